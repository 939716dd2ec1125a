"""A function that jumps, and the ramp that is the best that hinges can do."""

from netlecture.stage import *
from netmath import Network, shallow

from . import facts
from .facts import LEFT_CASE, RAMP_WIDTHS, RIGHT_CASE, foot, height


class Cliff:
    def __init__(self) -> None:
        slot = Box(-6.75, 0.9, -2.94, 3.8)
        self.plot = plot = Plot(
            slot, (-1.5, 1.5), (-0.3, 2.4), y_name="", y_ticks=range(3), equal=True, zero_line=True
        )
        self.width, accent = Knob(RAMP_WIDTHS[0]), current_theme().accent
        self.left = Live(lambda: self._case(LEFT_CASE, (plot.x_range[0], 0)))
        self.right = Live(lambda: self._case(RIGHT_CASE, (0, plot.x_range[1])))
        self.ends = Live(
            lambda: Figure(
                plot.dots(0, foot, accent, 0.12, "ring"), plot.dots(0, height, accent, 0.17)
            )
        )
        self.ramp = Live(lambda: plot.graph(self._network, width=7).at_depth(0.5))
        self.joints, self.slope, self.gap = map(Live, (self._joints, self._slope, self._gap))
        self.hinges = Live(self._hinges)
        left, right = (
            linear_sum([(slope, "x"), (start, "")]) for slope, start in (LEFT_CASE, RIGHT_CASE)
        )
        when = phrase("if")
        source = (
            f"y = cases(gap: #0.6em, @left({left}) & quad @left({when} x < 0),"
            f" @right({right}) & quad @right({when} x >= 0))"
        )
        self.formula = Formula(source, 48, colors={"left": accent, "right": accent}).place(
            (3.75, 0.9)
        )

    @property
    def _network(self) -> Network:
        return facts.ramp(self.width.value)

    def magnify(self) -> Paced:
        """An animation that stretches x alone, as the ramp would otherwise look upright."""
        return self.plot.to(STAGE, x=(-0.16, 0.11), equal=False)

    def heights(self) -> list[Label]:
        """Where the left line ends, and where the right one starts."""
        return [
            label("height", y, size=LARGE).beside(self.plot.point(0, y), "above left", 0.2)
            for y in (foot, height)
        ]

    def _case(self, line: tuple[int, int], over: tuple[float, float]) -> Figure:
        corners = [(x, line[0] * x + line[1]) for x in over]
        return self.plot.path(corners, current_theme().accent, 11)

    def _joints(self) -> Figure:
        color, xs = current_theme().unit, enumerate((-self.width.value, 0))
        return Figure(*(self.plot.bead(x, self._network(x), color(d), 0.1) for d, x in xs))

    def _hinges(self) -> Figure:
        """The two that make the ramp, and the arm of the earlier one that draws the left line."""
        theme, weights, hinges = current_theme(), facts.weights_of(self._network)[1:], Figure()
        for unit, (joint, weight) in enumerate(zip((-self.width.value, 0), weights, strict=True)):
            hinge = self.plot.graph(shallow([(-joint, 1)], [0, weight]), theme.unit(unit), 6)
            hinges.add(hinge.at_depth(-unit / 10))
        arm = [(x, LEFT_CASE[0] * x + LEFT_CASE[1]) for x in self.plot.x_range]
        return hinges.add(self.plot.path(arm, theme.unit(2), 6).at_depth(-0.2))

    def earlier(self) -> Label:
        text = label("earlier", size=44, color=current_theme().unit(2))
        return text.beside(self.plot.point(0.06, foot), "below")

    def _gap(self) -> Figure:
        """The error: what lies between the ramp and the target."""
        x = -self.width.value
        corners = [(x, float(self._network(x))), (0, foot), (0, height)]
        return self.plot.area([corners], current_theme().second, 0.45)

    def _slope(self) -> Figure:
        text = label("slope", round(facts.ramp_slope(self.width.value), 1), size=LARGE)
        return text.beside(self.plot.point(-0.7 * self.width.value, 1.6), "left", 0.3)
