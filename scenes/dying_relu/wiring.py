"""The network, with a dial for each of its ten knobs."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY
from .facts import DEAD, EVENING, FROZEN, MOVES, TILT, knobs_of
from .state import State

WIRES = Weight(0, 0, EVENING), Weight(1, EVENING, 0)


class Wiring:
    """A weight's dial sits on its wire, and a bias's under its node, in the order of `knobs_of`."""

    def __init__(self, state: State) -> None:
        self._state, self._reach, theme = state, abs(MOVES), current_theme()
        self._reach[FROZEN] = 2 * TILT, 12, 30
        self.diagram = diagram = NetworkDiagram(state.network, Box(0, 6.6, -2.1, 2.95), radius=0.5)
        diagram.at_once(diagram.fill("graph", Node(1, 0), Node(1, 1), Node(1, 2), over=[DAY]))
        units = np.array([diagram.centre(1, unit) for unit in range(3)])
        start, end, below = diagram.centre(0), diagram.centre(2), (0, -0.85, 0)
        places = *(start + units) / 2, *(units + below), *(units + end) / 2, end + below
        colors = [*map(theme.unit, range(3))] * 3 + [theme.ink]
        dials = list(map(self._dial, range(10), places, colors))
        self.own = [dials[index] for index in FROZEN]
        self.others = [dial for dial in dials if dial not in self.own]

    def _dial(self, index: int, centre: Floats, color: str) -> Figure:
        def draw() -> Figure:
            moved = (knobs_of(self._state.network()) - knobs_of(DEAD))[index]
            angle = 2.6 * np.tanh(moved / self._reach[index])
            tip = centre + 0.27 * np.array([np.sin(angle), np.cos(angle), 0])
            face = dots(centre, current_theme().tint(color, 0.3), 0.28)
            return Figure(face, path([centre, tip], width=6).at_depth(Depth.BACKING))

        return Live(draw)
