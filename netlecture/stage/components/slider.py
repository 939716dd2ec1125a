"""A slider that shows the value of a knob."""

from collections.abc import Sequence

import numpy as np

from netlecture.notation import number
from netlecture.stage.knobs import Knob
from netlecture.stage.layout import Box
from netlecture.stage.live import Live
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Depth, Figure, dots, lines
from netlecture.stage.text import Formula
from netmath import Floats, interval

_HANDLE_RADIUS = 0.11
_HALF_GAP = 0.21
"""How far the reading lies above the middle of the slot, and the track below it."""


class Slider(Figure):
    """The reading `name` = value above a track, as wide as `slot` and 0.75 high.

    `name` is Typst mathematics. The track is inked from zero, or from its end nearest zero, to
    the handle. Beyond `span` the handle stops, and the reading goes on. With `decimals=None`,
    the reading is the name alone.
    """

    def __init__(
        self,
        knob: Knob,
        slot: Box,
        name: str,
        span: Sequence[float],
        color: str | None = None,
        *,
        decimals: int | None = 2,
        size: float = 30,
    ) -> None:
        theme = current_theme()
        self._slot, self._span = slot, interval(span, bounded=True)
        low, high = self._span
        rules = [(self.point(low), self.point(high))]
        if low < 0 < high:
            rules.append((self.point(0) - (0, 0.08, 0), self.point(0) + (0, 0.08, 0)))
        track = lines(rules, theme.tint(theme.muted, 0.6), 3).at_depth(Depth.GUIDE).named("track")

        def setting() -> Figure:
            value = "" if decimals is None else f" = {number(knob.value, decimals)}"
            reading = Formula(name + value, size, color)
            return Figure(
                reading.place(slot.at(0, 0.5) + (_HANDLE_RADIUS, _HALF_GAP, 0), "left"),
                lines([(self.point(0), self.point(knob.value))], color, 6),
                dots(self.point(knob.value), color, _HANDLE_RADIUS).named("handle"),
            )

        self._setting = Live(setting)
        super().__init__(track, self._setting)

    @property
    def reading(self) -> Figure:
        """The text above the track."""
        return Figure(self._setting.picture[0])

    @property
    def handle(self) -> Figure:
        """The dot on the track."""
        return Figure(self._setting.picture[2])

    def point(self, value: float) -> Floats:
        """Where the handle is at this value."""
        slot = self._slot
        x = np.interp(value, self._span, (slot.left + _HANDLE_RADIUS, slot.right - _HANDLE_RADIUS))
        return np.array([x, slot.center[1] - _HALF_GAP - 0.06, 0])
