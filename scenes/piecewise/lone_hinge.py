"""One unit by itself: its arm swings, and its level side never moves."""

from netlecture.stage import *
from netmath import Network, shallow

from .drawing import Drawing, color_of
from .facts import FOOT, JOINTS


class LoneHinge:
    def __init__(self, drawing: Drawing) -> None:
        self._drawing, self.opened = drawing, Knob(0)
        self._plot = plot = drawing.plot
        self.joint, self.weight, self._color = Knob(JOINTS[FOOT]), Knob(1), color_of(FOOT)
        self.graph, self.reading = Live(self._graph), Live(self._reading)
        self.reach = Live(lambda: plot.under(self._network, self._color, 0.15))
        self.behind = Live(lambda: drawing.behind(self.joint.value))

    @property
    def _network(self) -> Network:
        return shallow([(-self.joint.value, 1)], [0, self.weight.value])

    def swing(self, weight: float) -> tuple[Paced, Paced]:
        return self.weight.to(weight), self._drawing.swing(FOOT, weight)

    def triangle(self) -> Figure:
        """One step along the arm, and what it climbs."""
        return self._plot.slope(self._network, self.joint.value + 1, run=label("step", size=40))

    def input_weight(self) -> Figure:
        return label("input_weight", 1, size=LARGE).place(self._plot.point(-5, -0.85), "left")

    def off(self) -> Figure:
        return label("off", size=LARGE).place(self._plot.point(self.joint.value - 2.1, 0.5))

    def _graph(self) -> Figure:
        """It opens out from the joint."""
        x, reach = self.joint.value, 0.01 + 16 * self.opened.value**2
        arms = self._plot.graph(self._network, self._color, 8, over=(x - reach, x + reach))
        return Figure(arms, self._plot.bead(x, 0, self._color))

    def _reading(self) -> Figure:
        text = label("output_weight", round(self.weight.value, 1), size=LARGE, color=self._color)
        return text.place(self._plot.point(-5, -1.5), "left")
