"""Each unit's line as it is clipped and scaled, and the hinges as they are added, on one plot."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Network, PiecewiseLinear, as_piecewise, shallow

from .facts import DOMAIN, JOINTS, LINES, SCALES, UNITS, peak, sample, term, total

WRITING_PLACE, DIAGRAM_PLACE = (-5.6, 1.6), Box(-5.6, -1.2, 2.3, 3.2)
"""In the corner of the plot that no graph reaches."""
_CURTAIN_GAP = 0.25


def term_source(bias: str, slope: str, function: str = "", scale: str = "") -> str:
    """A unit's line, inside any function, after any weight."""
    line = f"@bias({bias}) + @slope({slope}) @x(x)"
    clipped = f"@clip({sign(function, line)})" if function else line
    return f"@scale({scale}) thin {clipped}" if scale else clipped


def shade_under(plot: Plot, graph: Network | PiecewiseLinear) -> Figure:
    return plot.under(graph, current_theme().ink, 0.07)


def slope_name(plot: Plot, network: Network, x: float, side: Side, color: str | None) -> Label:
    name = label("slope", float(network(x + 1) - network(x)), color=color)
    return name.beside(plot.point(x, network(x)), side, 0.15)


def division(unit: int, size: float) -> Formula:
    """How many steps the unit's line takes to reach zero."""
    bias, slope = LINES[unit]
    source = f"{number(-bias)} div {number(slope)} = {number(JOINTS[unit])}"
    return Formula(source, size, current_theme().unit(unit))


def stairs(plot: Plot, bias: float, slope: float) -> list[Figure]:
    """One for each step of x, until the line with this bias and slope reaches zero."""
    xs = np.minimum(np.arange(np.ceil(-bias / slope - 1e-9) + 1), -bias / slope)
    return plot.stairs(lambda x: bias + slope * x, xs, width=4)


def curve_of(plot: Plot, network: Network, end: float | None = None) -> Figure:
    """The graph, shaded, and its joints, as far as the input `end`."""
    graph = as_piecewise(network, (plot.x_range[0], plot.x_range[1] if end is None else end))
    return Figure(shade_under(plot, graph), plot.graph(graph, width=8), plot.joints(network))


class Hinge:
    def __init__(self, plot: Plot, unit: int) -> None:
        self._plot, self._unit, self.color = plot, unit, current_theme().unit(unit)
        self.clipped, self.scaled = Knob(0), Knob(0)
        self.graph = Live(lambda: plot.graph(self._function(), self.color, 7))
        self.shade = Live(lambda: plot.under(self._function(), self.color))
        self.joint = Live(lambda: plot.bead(JOINTS[unit], 0, self.color, 0.12))
        self.parts = self.graph, self.shade, self.joint
        alone = shallow([LINES[unit]], (0, SCALES[unit]))
        ink, name = [current_theme().ink], [f"h_{unit + 1}"]
        self.diagram = NetworkDiagram(
            alone, DIAGRAM_PLACE, names=[["x"], name, ["y"]], colors=[ink, [self.color], ink]
        )
        self._numbers = number(LINES[unit][0]), number(LINES[unit][1])
        source = term_source(*self._numbers)
        self.formula = Equation(source, WRITING_PLACE, align="left", color=self.color)

    def wire_up(self) -> Paced:
        """Its own part of the diagram, with the numbers that make its line."""
        return self.diagram.write(Bias(0, 0), Weight(0, 0, 0)).taking(QUICK)

    def clip(self) -> list[Paced]:
        clipped = term_source(*self._numbers, "relu")
        return [self.clipped.to(1).taking(GENTLE), self.formula.rewrite(clipped)]

    def scale(self) -> list[Paced]:
        scaled = term_source(*self._numbers, "relu", number(SCALES[self._unit]))
        written = self.diagram.write(Bias(0, 0), *self.diagram.weights())
        return [self.scaled.to(1).taking(GENTLE), self.formula.rewrite(scaled), written]

    def name(self) -> Live[Label]:
        """At the end of the finished hinge."""
        text = partial(label, "unit", self._unit + 1, color=self.color)
        return Live(lambda: self._plot.at_end(term(self._unit), text()))

    def bias_mark(self) -> Figure:
        mark = self._plot.arrows(0, 0, LINES[self._unit][0], width=6)
        name = label("bias", LINES[self._unit][0])
        return Figure(mark, name.beside(mark.get_bottom() + (0.1, -0.1, 0), "below right"))

    def slope_mark(self, x: float) -> Figure:
        name = label("weight", LINES[self._unit][1])
        return self._plot.slope(term(self._unit, 0, 0), x, run=Formula("1"), rise=name)

    def heights(self, xs: list[float]) -> Figure:
        return self._plot.arrows(xs, 0, self._function()(xs), width=5)

    def _function(self) -> Network:
        return term(self._unit, self.clipped.value, self.scaled.value)


class Sum:
    """The white graph of the terms so far, and the arrows that carry each term on to it."""

    def __init__(self, plot: Plot) -> None:
        self._plot, self.network = plot, NetworkKnob(total(2))
        self.lifted, self.sample_lifted = [Knob(0) for _ in UNITS], Knob(0)
        self.graph = Live(lambda: plot.graph(self.network.value, width=8).at_depth(0.5))
        self.shade = Live(lambda: shade_under(plot, self.network.value))
        self.joints = Live(lambda: plot.joints(self.network.value, radius=0.14))

    def sample_arrow(self, unit: int) -> Figure:
        """Side by side, so that the way up and the way down can both be seen."""
        x = sample + (0.07 if unit else -0.07)
        return Live(lambda: self._arrows(unit, [sample], self.sample_lifted.value, 8, [x]))

    def curtain(self, unit: int) -> Figure:
        xs = np.arange(DOMAIN[1], JOINTS[unit], -_CURTAIN_GAP).tolist()
        return Live(lambda: self._arrows(unit, xs, self.lifted[unit].value, 3.5, xs))

    def one_step(self) -> list[Figure]:
        """From the peak, one step along, what the first hinge gains and the second loses."""
        plot, theme, x = self._plot, current_theme(), peak + 1
        start, gained, end = float(total(1)(peak)), float(total(1)(x)), float(total(2)(x))
        run = plot.path([(peak, start), (x, start)], width=4, dashed=True)
        one = Formula("1", LARGE).beside(run.get_right() - (0.3, 0, 0), "below", 0.06)
        gain = plot.arrows(x - 0.03, start, gained, theme.unit(0), 10)
        loss = plot.arrows(x + 0.04, gained, end, theme.unit(1), 10)
        gain_name = Formula(f"+ {number(gained - start)}", LARGE, theme.unit(0))
        loss_name = Formula(number(end - gained), LARGE, theme.unit(1))
        return [
            Figure(run, one.backed(0.04)),
            Figure(gain, gain_name.beside(gain.get_top(), "left", 0.3)),
            Figure(loss, loss_name.beside(loss, gap=0.1).backed(0.04)),
        ]

    def _arrows(
        self, unit: int, xs: list[float], lifted: float, width: float, drawn_at: list[float]
    ) -> Figure:
        starts, color = lifted * total(unit)(xs), current_theme().unit(unit)
        return self._plot.arrows(drawn_at, starts, starts + term(unit)(xs), color, width)
