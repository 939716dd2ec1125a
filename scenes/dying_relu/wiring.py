"""The network itself, in a column to the right of its fit."""

from functools import partial

import numpy as np

from netlecture.stage import Figure, Formula, Live, current_theme, dots, lines, outline, path

from . import facts
from .facts import EVENING, UNITS
from .history import History

_COLUMN = 5.35
_MIDDLE, _GAP, _RADIUS = 0.2, 1.5, 0.6
_ENDS = (_COLUMN - 1.2, _MIDDLE), (_COLUMN + 1.2, _MIDDLE)


def _centre(unit: int) -> tuple[float, float]:
    return _COLUMN, _MIDDLE + _GAP * (1 - unit)


class Wiring(Figure):
    def __init__(self, history: History) -> None:
        self._history = history
        self.nodes = [Live(partial(self._node, unit)) for unit in UNITS]
        edges = (
            lines([(_centre(d), end) for end in _ENDS], current_theme().unit(d), 3).at_depth(-1)
            for d in UNITS
        )
        names = (Formula(name, 34).place(end) for name, end in zip("xy", _ENDS, strict=True))
        super().__init__(*edges, dots(_ENDS, radius=0.28, marker="ring"), *names, *self.nodes)
        self.evening_mark = outline(self.nodes[EVENING], current_theme().unit(EVENING), 0.06)

    def _node(self, unit: int) -> Figure:
        """It holds the unit's own graph, which is level once the unit is dead."""
        color, centre = current_theme().unit(unit), _centre(unit)
        graph = self._history.network.trace(facts.SCALED.inputs).activations[0][:, unit]
        across = np.linspace(-0.7, 0.7, len(graph))
        corners = np.column_stack([across, 0.7 * graph / max(graph.max(), 0.3) - 0.25])
        return Figure(
            dots(centre, color, _RADIUS, "ring"),
            path(centre + _RADIUS * corners, color, 4).at_depth(1.5),
        )
