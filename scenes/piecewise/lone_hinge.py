"""One unit by itself: its arm swings, and its level side never moves."""

from netlecture.stage import LARGE, Figure, Formula, Knob, Live, bead, current_theme, label
from netmath import Network, shallow

from .drawing import Drawing, color_of
from .facts import FOOT


class LoneHinge:
    def __init__(self, drawing: Drawing) -> None:
        self._plot = plot = drawing.plot
        self.joint, self.weight, self._color = Knob(4), Knob(1), color_of(FOOT)
        self.graph, self.reading = Live(self._graph), Live(self._reading)
        self.reach = Live(lambda: plot.under(self._network, self._color, 0.15))
        ink = current_theme().ink
        self.behind = Live(lambda: drawing.strip(plot.x_range[0], self.joint.value, ink))

    @property
    def _network(self) -> Network:
        return shallow([(-self.joint.value, 1)], [0, self.weight.value])

    def triangle(self) -> Figure:
        """One step along the arm, and what it climbs."""
        plot, x = self._plot, self.joint.value + 1
        return Figure(
            plot.path([(x, 1), (x + 1, 1), (x + 1, 2)], width=4),
            label("step", size=40).beside(plot.point(x + 0.55, 1), "below"),
            Formula("1", LARGE).beside(plot.point(x + 1, 1.5)),
        )

    def input_weight(self) -> Figure:
        return label("input_weight", 1, size=LARGE).place(self._plot.point(0.75, -0.85), "left")

    def off(self) -> Figure:
        return label("off", size=LARGE).place(self._plot.point(self.joint.value - 1.75, 0.5))

    def _graph(self) -> Figure:
        joint = bead(self._plot.point(self.joint.value, 0), self._color, 0.14)
        return Figure(self._plot.graph(self._network, self._color, 8), joint)

    def _reading(self) -> Figure:
        text = label("output_weight", round(self.weight.value, 1), size=LARGE, color=self._color)
        return text.place(self._plot.point(0.75, -1.5), "left")
