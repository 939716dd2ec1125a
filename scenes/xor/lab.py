"""The lab's networks. An output above zero means a disc."""

from netmath import datasets, shallow

DATA = datasets.xor()
START = shallow([(0, 1, -1), (0, 0, 0)], (-0.5, 1, 1))
SOLVED = shallow([(0, 1, -1), (0, -1, 1)], (-0.5, 1, 1))
