"""What every explanation shares: its layout, the diagram, and the opening chapter."""

from collections.abc import Sequence

from netlecture.analysis.subject import Subject
from netlecture.explain.overview import Overview
from netlecture.explain.scales import Scale
from netlecture.explain.script import Script
from netlecture.notation import counted
from netlecture.stage import (
    BODY,
    SMALL,
    Appear,
    Box,
    Draw,
    Figure,
    Flow,
    Label,
    Lesson,
    Plot,
    Vanish,
)

_MOST_LAYERS_SHOWN = 4


class Explanation(Lesson):
    goal = "See how this network's units combine into the function that it computes."
    subject: Subject

    def setup(self) -> None:
        self.network, self.script = self.subject.network, Script(self.subject)
        top, self.footer = self.stage.rows(5.1, 0.5, gap=0.05)
        self.left, self.right = top.columns(5, 7, gap=0.5)
        self.overview = Overview(self.subject.model.network, self.left.inset(top=0.15, left=0.1))
        has_many = len(self.subject.domain) > 1
        self.input_names = [f"x_({i + 1})" if has_many else "x" for i in self.subject.varied]
        self._caption = Figure()
        self.on_the_right: list[Figure] = []

    def introduce(self) -> None:
        model = self.subject.model
        units = sum(model.network.widths)
        sizes = [
            counted(model.network.n_inputs, "input"),
            counted(units, "hidden unit"),
            counted(model.network.n_outputs, "output"),
        ]
        details = [counted(model.parameters, "parameter")]
        if units:
            details.append(f"{self.script.activation} activation")
        rows: list[Figure] = [
            Label(text, 42).place(self.right.at(0.2, 0.86 - 0.17 * row), "left")
            for row, text in enumerate(sizes + details)
        ]
        self.on_the_right = rows
        self.chapter("The network")
        with self.say(self.script.architecture()) as step:
            self.play(Draw(self.overview), run_time=2)
            self.play(Appear(*rows[: len(sizes)], lag_ratio=1), run_time=step.remaining)
        with self.say(self.script.parameters()) as step:
            self.play(Appear(*rows[len(sizes) :], lag_ratio=1))
            self.send_signal(step.remaining)

    def plot_of(self, scales: Sequence[Scale], names: Sequence[str], slot: Box) -> Plot:
        x_name, y_name = (scale.name(name) for scale, name in zip(scales, names, strict=True))
        title = "a slice through the inputs" if self.script.slice() else ""
        return Plot(slot, scales[0].span, scales[1].span, x_name=x_name, y_name=y_name, title=title)

    def layers_to_show(self) -> list[int]:
        layers = [k - 1 for k in self.overview.columns if 0 < k <= len(self.network.widths)]
        return layers[: _MOST_LAYERS_SHOWN - 1] + layers[_MOST_LAYERS_SHOWN - 1 :][-1:]

    def lamps_at(self, varied: Sequence[float]) -> Figure:
        point = self.subject.through.copy()
        point[list(self.subject.varied)] = varied
        return self.overview.lit(point)

    def replace_right(self, *figures: Figure) -> None:
        self.play(Vanish(*self.on_the_right), run_time=0.4)
        self.play(Appear(*figures), run_time=0.6)
        self.on_the_right = list(figures)

    def send_signal(self, seconds: float) -> None:
        for edges in self.overview.edges.values():
            self.play(Flow(edges), run_time=seconds / len(self.overview.edges))

    def caption(self, text: str) -> None:
        size = min(BODY, BODY * 0.95 * self.footer.width / Label(text).width)
        fresh = Label(text, max(size, SMALL), variables=True).place(self.footer.center)
        self.play(Vanish(self._caption), run_time=0.2)
        self.play(Appear(fresh), run_time=0.4)
        self._caption = fresh
