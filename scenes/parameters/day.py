"""The network's graph over the hires of a day off, with its errors, joints and bends."""

from functools import partial

import numpy as np

from netlecture.stage import (
    SMALL,
    Box,
    Depth,
    Figure,
    Formula,
    Knob,
    Live,
    arrow,
    current_theme,
    derived,
    label,
)
from netmath import as_piecewise

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF
from . import facts
from .controls import LEFT, Controls, signed
from .facts import CLIMB, SPARE, UNITS, bends, joints
from .parameter import color_of

_TOP = 480
_MARKED = (*UNITS, SPARE)
_TICKS, _NAME_AT = (0, 6, 12, 18), 22
_CLEARANCE = 0.88


def paper(narrow: float, raised: float) -> BikePlot:
    right = np.interp(narrow, (0, 1), (6.8, LEFT - 0.1))
    bottom = np.interp(raised, (0, 1), (-2.45, 0.15))
    return BikePlot(Box(-6.6, float(right), float(bottom), 3.25), _TOP, hours=())


class Day:
    """`narrow` makes room for the formula, and `raised` for a panel below.

    `marked` counts the units whose joints show.
    """

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.narrow, self.raised, self.marked = Knob(0), Knob(0), Knob(0)
        self.axes = Figure(
            Live(lambda: paper(self.narrow.value, self.raised.value)),
            Live(self._ticks),
            self.plot.credit(),
        )
        self.dots = Live(lambda: self.plot.averages(DAYS_OFF, 0.09 - 0.02 * self.raised.value))
        self.graph = Live(lambda: self.plot.graph(controls.network, width=7, over=DAY))
        self.errors = Live(lambda: self.plot.errors(controls.network, DAYS_OFF, 4))
        self.joints = Live(lambda: Figure(*map(self._joint, _MARKED)))
        self.bends = [Live(partial(self._bend, unit)) for unit in UNITS]
        self.picture = (self.axes, self.dots, self.graph, self.joints)
        self.regions = Live(self._regions)

    @property
    @derived
    def plot(self) -> BikePlot:
        return paper(self.narrow.value, self.raised.value)

    def stretch(self, first: int, last: int) -> Figure:
        """A band over these hours, to point at them."""
        return self.plot.band((first - 0.4, last + 0.4), current_theme().accent, 0.13)

    def climb(self) -> Figure:
        return self.plot.graph(facts.FIT, current_theme().accent, 5, over=CLIMB, dashed=True)

    def head_start(self) -> Figure:
        """From the graph across to the morning's dots."""
        level = facts.FIT(CLIMB[0] + 2.5)
        tail, tip = self.plot.point([facts.early + 2.9, CLIMB[0] + 2.1], level)
        return arrow(tail, tip, width=6)

    def _shown(self, unit: int) -> float:
        return float(np.clip(self.marked.value - unit, 0, 1))

    def _under(self, hour: float) -> tuple[float, float]:
        return float(self.plot.point(hour, 0)[0]), self.plot.box.bottom - 0.3

    def _ticks(self) -> Figure:
        """Each gives way to the time of a joint that comes near."""
        muted, places = current_theme().muted, joints(self._controls.network)
        ticks = [label("hour", hour, size=SMALL, color=muted) for hour in _TICKS]
        ticks.append(label("hours", size=SMALL))
        xs, y = self.plot.point([*_TICKS, _NAME_AT], 0)[:, 0], self._under(0)[1]
        marked = self.plot.point([places[unit] for unit in _MARKED if self._shown(unit)], 0)
        gaps = abs(xs - marked[:, :1]).min(axis=0, initial=np.inf)
        strengths = np.clip((gaps - _CLEARANCE) / 0.08, 0, 1)
        return Figure(
            *(
                tick.place((x, y)).faded(strength) if strength else Figure()
                for tick, x, strength in zip(ticks, xs, strengths, strict=True)
            )
        )

    def _joint(self, unit: int) -> Figure:
        """A ring, until the graph bends there."""
        if not (strength := self._shown(unit)):
            return Figure()
        network, color = self._controls.network, color_of(unit)
        x, is_bent = joints(network)[unit], abs(bends(network)[unit]) > 0.5
        bias, slope, _ = self._controls.every_unit[unit]
        hour, half = divmod(round(-2 * bias.shown / slope.shown), 2)
        time = label("half_hour" if half else "hour", hour, size=34, color=color)
        return Figure(
            self.plot.path([(x, 0), (x, float(network(x)))], color, 3.5, dashed=True),
            self.plot.dots(x, network(x), color, 0.14, "disc" if is_bent else "ring").at_depth(1.5),
            time.place(self._under(x)),
        ).faded(strength)

    def _bend(self, unit: int) -> Figure:
        """An hour after the joint: from where the graph was heading, to where it is."""
        network, color = self._controls.network, color_of(unit)
        x, bend = joints(network)[unit], bends(network)[unit]
        reached = float(network(x + 1))
        corners = [(x, float(network(x))), (x + 1, reached - bend), (x + 1, reached)]
        size = Formula(signed(self._controls.units[unit].bend), 38, color)
        tail, tip = self.plot.to_frame(corners[1:])
        beside = self.plot.point(x + 1, reached - bend / 2) + (0.16, 0.2 * (unit > 0), 0)
        return Figure(
            self.plot.path(corners[:2], current_theme().ink, 3, dashed=True),
            arrow(tail, tip, color, 6).at_depth(Depth.DOT + 0.2),
            size.place(beside, "left").backed(0.04),
        )

    def _regions(self) -> Figure:
        shown = Figure()
        for count, (start, end) in enumerate(as_piecewise(self._controls.network, DAY).regions, 1):
            shown.add(self.plot.band((start, end), opacity=0.04 + 0.08 * (count % 2)))
            shown.add(Formula(str(count), 42).place(self.plot.point((start + end) / 2, 432)))
        return shown
