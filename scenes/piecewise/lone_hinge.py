"""One unit by itself: its arm swings, and its level side never moves."""

from netlecture.stage import LARGE, Figure, Formula, Knob, Live, Paced, bead, current_theme, label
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
        ink = current_theme().ink
        self.behind = Live(lambda: drawing.strip(plot.x_range[0], self.joint.value, ink))

    @property
    def _network(self) -> Network:
        return shallow([(-self.joint.value, 1)], [0, self.weight.value])

    def swing(self, weight: float) -> tuple[Paced, Paced]:
        return self.weight.to(weight), self._drawing.swing(FOOT, weight)

    def triangle(self) -> Figure:
        """One step along the arm, and what it climbs."""
        plot, x = self._plot, self.joint.value + 1
        return Figure(
            plot.path([(x, 1), (x + 1, 1), (x + 1, 2)], width=4),
            label("step", size=40).beside(plot.point(x + 0.55, 1), "below"),
            Formula("1", LARGE).beside(plot.point(x + 1, 1.5)),
        )

    def input_weight(self) -> Figure:
        return label("input_weight", 1, size=LARGE).place(self._plot.point(-5, -0.85), "left")

    def off(self) -> Figure:
        return label("off", size=LARGE).place(self._plot.point(self.joint.value - 2.1, 0.5))

    def _graph(self) -> Figure:
        """It opens out from the joint."""
        x, reach = self.joint.value, 0.01 + 16 * self.opened.value**2
        arms = self._plot.graph(self._network, self._color, 8, over=(x - reach, x + reach))
        return Figure(arms, bead(self._plot.point(x, 0), self._color, 0.14))

    def _reading(self) -> Figure:
        text = label("output_weight", round(self.weight.value, 1), size=LARGE, color=self._color)
        return text.place(self._plot.point(-5, -1.5), "left")
