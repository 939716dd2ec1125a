"""The graph: three hinges, and the output that they add up to."""

import math
from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Interval, Network, relu, shallow

from . import facts
from .facts import FIRST, NETWORK, SECOND, SWITCHES, THIRD, UNITS
from .views import PLAIN

_NAME_PLACES = {FIRST: (2.3, 0.9), SECOND: (1.7, -0.75), THIRD: (0.45, 1.9)}


def _whole_numbers(span: Interval) -> range:
    return range(math.ceil(span[0]), math.floor(span[1]) + 1)


class Board:
    """The output is drawn as far as `drawn`, and the riders stand at `x`."""

    def __init__(self, x: Knob) -> None:
        self.x, self.drawn = x, Knob(-2.4)
        self.plot = Plot(*PLAIN, y_name="", x_ticks=[], y_ticks=_whole_numbers, through_zero=True)
        self.weights = [Knob(1) for _ in UNITS]
        self.switches = [Knob(SWITCHES[SECOND]) for _ in UNITS]
        self.hinges = [Live(partial(self._hinge, unit)) for unit in UNITS]
        self.rules = [Live(partial(self._rule, unit)) for unit in UNITS]
        self.names = [Live(partial(self._name, unit)) for unit in UNITS]
        self.marks = [Live(partial(self._mark, unit)) for unit in UNITS]
        self.output, self.tip = Live(self._output), Live(self._tip)
        self.riders, self.stretch = Live(self._riders), Live(self._stretch)
        self.lamps, self.flash = Live(self._lamps), Live(self._flash)
        self.joints = Live(lambda: self.plot.joints(NETWORK, radius=0.16))

    @property
    def network(self) -> Network:
        return facts.with_output_weights(*(weight.value for weight in self.weights))

    def sweep_to(self, x: float) -> tuple[Paced, Paced]:
        return self.x.to(x, rate_func=linear), self.drawn.to(x, rate_func=linear)

    def height(self, unit: int, x: float) -> float:
        """Of a weighted hinge."""
        return self.weights[unit].value * float(relu(x - self.switches[unit].value))

    def slope_label(self, network: Network, x: float, aside: float = 0.5) -> Figure:
        slope = facts.slope_at(network, x)
        return self._along(label("slope", slope, size=44), x, float(network(x)), slope, aside)

    def slope_sum(self, count: int) -> Formula:
        """Under a stretch, the weights of the `count` units that are on there."""
        terms = [
            f"@h{d + 1}({facts.weights[d]:{'g' if d == THIRD else '+g'}})" for d in UNITS[::-1]
        ]
        place = self.plot.point(SWITCHES[THIRD] + count - (0.35 if count == 3 else 0.5), 0)
        return Formula(" ".join(terms[:count]) or "0", 54).place(place - (0, 1.15, 0))

    def zigzagged(self, added: float) -> Figure:
        """The output with this many more units. The newest swings all that lies to its right."""
        joints = [*SWITCHES, *facts.NEXT_JOINTS]
        weights = np.concatenate([facts.weights, facts.NEXT_WEIGHTS])
        shares = np.clip(len(UNITS) + added - np.arange(len(joints)), 0, 1)
        network = shallow([(-x, 1) for x in joints], [0, *shares * weights])
        graph = Figure(self.plot.graph(network, width=9).at_depth(0.5))
        for unit in np.flatnonzero(shares).tolist():
            point, color = (
                self.plot.point(joints[unit], network(joints[unit])),
                current_theme().unit(unit),
            )
            side: Side = "below left" if weights[unit] > 0 else "above left"
            name = Formula(f"h_{unit + 1}", LARGE, color).beside(point, side, 0.15)
            graph.add(bead(point, color, 0.16), name)
        return graph

    def freeze_strip(self) -> Figure:
        return self.plot.band(facts.FREEZE, opacity=0.08, heights=(0, self.plot.y_range[1]))

    def links(self) -> Figure:
        """From each place where a unit switches, up to the output."""
        color, places = current_theme().unit, enumerate(SWITCHES[:THIRD])
        return Figure(*(self.plot.drop(x, 0, color(d), to=float(NETWORK(x))) for d, x in places))

    def joint_names(self) -> Figure:
        theme, names = current_theme(), Figure()
        for unit, offset in zip(UNITS, ((-0.42, 0.4), (-0.65, 0.35), (-0.6, 0.45)), strict=True):
            point = self.plot.point(SWITCHES[unit], NETWORK(SWITCHES[unit]))
            names.add(label("joint", size=40, color=theme.unit(unit)).place(point[:2] + offset))
        return names

    def _along(self, text: Formula | Label, x: float, y: float, slope: float, gap: float) -> Figure:
        """A text that lies along a line through (x, y), `gap` above it."""
        point = self.plot.point(x, y)
        across, up, _ = self.plot.point(x + 1, y + slope) - point
        text.place(point + (0, gap, 0))
        return text.backed(0.02).rotate(np.arctan2(up, across), about_point=point)

    def _hinge(self, unit: int) -> Figure:
        left, right = self.plot.x_range
        corners = [(x, self.height(unit, x)) for x in (left, self.switches[unit].value, right)]
        # The shorter a level part, the higher it lies, so that all three show.
        return self.plot.path(corners, current_theme().unit(unit), 6).at_depth(unit / 10)

    def _rule(self, unit: int) -> Figure:
        source = f"h_{unit + 1} = {sign('relu', unit_sum(NETWORK, 0, unit))}"
        text = Formula(source, LARGE, current_theme().unit(unit))
        return self._along(text, SWITCHES[unit] + 1, 1, 1, 0.5)

    def _name(self, unit: int) -> Formula:
        weight = round(self.weights[unit].value, 1)
        text = Formula(linear_sum([(weight, f"h_{unit + 1}")]), HUGE, current_theme().unit(unit))
        return text.place(self.plot.point(*_NAME_PLACES[unit])).backed(0.03)

    def _lamps(self) -> Figure:
        """One for each unit, in the order in which they come on."""
        theme, lamps = current_theme(), Figure()
        for unit, switch in enumerate(SWITCHES):
            centre, color = (-2.9 - 1.15 * unit, 2.9), theme.unit(unit)
            is_on = self.x.value > switch + 1e-6
            lamps.add(
                dots(centre, color, 0.34, "disc" if is_on else "ring"),
                Formula(f"h_{unit + 1}", 40, color).place(np.add(centre, (0, -0.75))),
            )
        return lamps

    def _mark(self, unit: int) -> Figure:
        """Where the unit switches."""
        point, color = self.plot.point(SWITCHES[unit], 0), current_theme().unit(unit)
        text = Formula(number(SWITCHES[unit]), LARGE, color).place(point + (-0.1, -0.48, 0))
        return Figure(self.plot.dots(SWITCHES[unit], 0, color, 0.1), text.backed(0.03))

    def _output(self) -> Figure:
        over = self.plot.x_range[0], self.drawn.value
        return self.plot.graph(self.network, width=9, over=over).at_depth(0.5)

    def _tip(self) -> Figure:
        return self.plot.bead(self.x.value, self.network(self.x.value))

    def _riders(self) -> Figure:
        x, theme = self.x.value, current_theme()
        heights = [self.height(unit, x) for unit in UNITS]
        ends = [(x, min(heights)), (x, max(*heights, float(self.network(x))))]
        return Figure(
            self.plot.path(ends, theme.muted, 2.5).at_depth(Depth.GUIDE),
            *(self.plot.dots(x, y, theme.unit(unit), 0.12) for unit, y in enumerate(heights)),
        )

    def _stretch(self) -> Figure:
        """A glow on the stretch around x, along which the same units stay on."""
        edges = np.sort([*self.plot.x_range, *SWITCHES])
        right = max(1, int(np.searchsorted(edges, self.x.value)))
        glow = self.plot.graph(NETWORK, width=21, over=(edges[right - 1], edges[right]))
        return glow.faded(0.22).at_depth(Depth.GUIDE)

    def _flash(self) -> Figure:
        """A glow that spreads from the last joint as x passes it."""
        x, color = SWITCHES[FIRST], current_theme().unit(FIRST)
        age = float(np.clip((self.x.value - x) / 0.7, 0, 1))
        glow = self.plot.dots(x, NETWORK(x), color, 0.8 * age**0.5)
        return glow.faded(0.7 * (1 - age)).at_depth(Depth.GUIDE)
