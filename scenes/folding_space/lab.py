"""The ring's network, with only its first fold."""

from netmath import Network

from .facts import FOLDER, THREE

_HINGES, (_WEIGHTS, _LEVEL) = FOLDER.layers
ONE_FOLD = Network([_HINGES, (_WEIGHTS * (1, 1, 0, 0), _LEVEL)])
pairs, fewest = FOLDER.widths[0], THREE.widths[0]
