"""The lab's networks. An output above zero means a disc."""

from netmath import Network

from .facts import NETWORK, threshold

(_DIFFERENCES, _BIASES), (_SUM, _) = NETWORK.layers
START, SOLVED = (
    Network([(_DIFFERENCES * [[1], [second]], _BIASES), (_SUM, [-threshold])]) for second in (0, 1)
)
