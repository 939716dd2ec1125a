"""Two networks in a row: the first folds x from 0 to 12 into y, and the second draws on y."""

from netmath import Network, PiecewiseLinear, from_piecewise, shallow

LENGTH, TOP = 12, 6
"""The largest x, and the largest value of both y and y′."""
FIRST = shallow(theta=[(0, 1), (-3, 1), (-9, 1)], phi=(0, 2, -3, 3))


def drawing(peak: float) -> Network:
    """The second network, with its tall peak at this height."""
    return from_piecewise(PiecewiseLinear((0, 3, 5, TOP), (0, peak, 1, 4)))


SECOND = drawing(peak=TOP)
