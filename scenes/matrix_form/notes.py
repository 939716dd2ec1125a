from .facts import BIASES, INPUT, SUMS, VALUES, WEIGHTS

(top_left, top_right), (low_left, low_right) = WEIGHTS
x_1, x_2 = INPUT
biases, products, sums, values = BIASES, SUMS - BIASES, SUMS, VALUES
