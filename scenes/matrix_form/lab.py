"""Places for the input, and the tiny layer with its sheet slid clear of both axes."""

import numpy as np

from netmath import Network

from .facts import BIASES, INPUT, MERGED, NETWORK, SPAN, SQUARE, WEIGHTS

STEPPED = np.add(INPUT, (1, -2))
across, up = WEIGHTS @ STEPPED + BIASES
old_across, old_up = WEIGHTS @ INPUT + BIASES
IN_THE_CORNER = MERGED[0]
_LOWEST = (SPAN[1] * SQUARE @ WEIGHTS.T).min(axis=0)
SLID = Network([(WEIGHTS, 1 - _LOWEST), NETWORK.layers[1]])
