import numpy as np

from netmath import largest_error, square_network

x = 0.3
after_1, after_2 = (square_network(depth)(x).item() for depth in (1, 2))
wave_1, wave_2 = 4 * (x - after_1), 16 * (after_1 - after_2)
square, worst = x**2, round(largest_error(square_network(2), np.square, (0, 1)), 3)
