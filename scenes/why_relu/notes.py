import numpy as np

from netmath import relu, sigmoid

received = np.array([0.5, 1, 2])
sigmoid_slopes = sigmoid.derivative(received).round(3)
sigmoid_share = round(float(sigmoid.derivative(received).prod()), 4)
relu_share = relu.derivative(received).prod()
