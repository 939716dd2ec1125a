"""What every explanation shares: its layout, its diagram and its headline."""

import re
from collections.abc import Sequence
from dataclasses import astuple, replace

import numpy as np

from netlecture.analysis.subject import Subject
from netlecture.explain.names import Names
from netlecture.explain.narration import Narration
from netlecture.explain.overview import Overview
from netlecture.explain.scales import Scale
from netlecture.notation import counted
from netlecture.stage import (
    SMALL,
    Appear,
    Box,
    Depth,
    Draw,
    Figure,
    Flow,
    Knob,
    Label,
    Lesson,
    Live,
    Plot,
    Vanish,
)
from netlecture.stage.axes import Ticks, round_ticks
from netlecture.stage.playing.step import RunningStep

_MOST_LAYERS_SHOWN = 4
_HEADLINE_SIZE, _HEADLINE_HEIGHT = 40, 3.45


class Explanation(Lesson):
    goal = "See how this network's units combine into the function that it computes."
    subject: Subject

    def setup(self) -> None:
        self.network, self.evidence = self.subject.network, self.subject.evidence
        self.names = Names(self.subject)
        self.narration = Narration(self.subject, self.names)
        self.room = self.stage.inset(top=0.6)
        width = float(np.clip(1.15 * len(self.network.sizes), 3.6, 5))
        self.left, self.right = self.room.columns(width, self.room.width - width, gap=0.4)
        self.overview = self.diagram_in(self.left)
        self.input_names = [name.typeset for name in self.names.inputs]
        self._headline = Figure()
        self.on_the_right: list[Figure] = []

    def tell(self, text: str, shows: str) -> RunningStep:
        step = self.say(text, spoken=_sayable(text))
        step.planned = replace(step.planned, shows=shows)
        return step

    def predict(self, question: str, answer: str, shows: str) -> RunningStep:
        self.headline("")
        step = self.ask(question, answer=answer, spoken=_sayable(question))
        step.planned = replace(step.planned, shows=shows)
        return step

    def introduce(self) -> None:
        model, wide = self.subject.model, self.room.inset(left=1.2, right=1.2)
        large = self.diagram_in(wide)
        self.chapter("The network")
        with self.tell(self.narration.architecture(), "A diagram of the network's layers.") as step:
            self.clear_to()
            self.play(Draw(large), run_time=2)
            self.send_signal(step.remaining, large)
        with self.tell(self.narration.parameters(), "A signal passes through the diagram.") as step:
            activation = f", {self.narration.activation} activation" if model.network.widths else ""
            self.headline(counted(model.parameters, "parameter") + activation)
            self.send_signal(step.remaining, large)
        self._opening_diagram = large, wide

    def move_the_diagram_aside(self, large: Overview, wide: Box) -> None:
        share = Knob(0)
        moving = Live(lambda: self.diagram_in(between(wide, self.left, share.value)))
        self.remove(large)
        self.add(moving)
        self.play(share.to(1, 1.2))
        self.remove(moving)
        self.add(self.overview)

    def sum_up(self, shape: Figure) -> None:
        with self.tell(
            self.narration.summing_up(), "A glint runs over the finished picture."
        ) as step:
            self.play(Flow(shape, color=self.theme.unit1), run_time=step.duration)

    def diagram_in(self, slot: Box) -> Overview:
        return Overview(self.subject.model.network, slot.inset(top=0.15, left=0.1), self.left)

    def plot_of(
        self, scales: Sequence[Scale], names: Sequence[str], slot: Box, y_ticks: Ticks = None
    ) -> Plot:
        """Zero is marked on each axis that reaches it. The ticks do not depend on the slot."""
        x_name, y_name = (scale.name(name) for scale, name in zip(scales, names, strict=True))
        across, up = (scale.span for scale in scales)
        x_ticks = round_ticks(across, self.right.width / 1.3)
        plot = Plot(
            slot, across, up, x_name=x_name, y_name=y_name, x_ticks=x_ticks, y_ticks=y_ticks
        )
        if up[0] < 0 < up[1] and not scales[1].offset and y_ticks is None:
            plot.add(
                plot.lines([(across[0], 0), (across[1], 0)], self.theme.muted, 1.5)
                .at_depth(Depth.GRID)
                .named("grid")
            )
        return plot

    def layers_to_show(self) -> list[int]:
        layers = [k - 1 for k in self.overview.columns if 0 < k <= len(self.network.widths)]
        return layers[: _MOST_LAYERS_SHOWN - 1] + layers[_MOST_LAYERS_SHOWN - 1 :][-1:]

    def lamps_at(self, varied: Sequence[float]) -> Figure:
        point = self.subject.through.copy()
        point[list(self.subject.varied)] = varied
        return self.overview.lit(point)

    def replace_right(self, *figures: Figure) -> None:
        if self.on_the_right:
            self.play(Vanish(*self.on_the_right), run_time=0.4)
        else:
            self.move_the_diagram_aside(*self._opening_diagram)
        self.play(Appear(*figures), run_time=0.6)
        self.on_the_right = list(figures)

    def send_signal(self, seconds: float, diagram: Overview | None = None) -> None:
        layers = (diagram or self.overview).edges.values()
        for edges in layers:
            self.play(Flow(edges), run_time=seconds / len(layers))

    def headline(self, text: str) -> None:
        """Where the title was. Without a text it takes no time, as a question follows at once."""
        if not text:
            self.remove(self._headline)
            return
        size = min(
            _HEADLINE_SIZE,
            _HEADLINE_SIZE * 0.95 * self.room.width / Label(text, _HEADLINE_SIZE).width,
        )
        fresh = Label(text, max(size, SMALL), variables=not self.evidence).place(
            (0, _HEADLINE_HEIGHT)
        )
        if self._headline in self.mobjects:
            self.play(Vanish(self._headline), run_time=0.2)
        self.play(Appear(fresh), run_time=0.4)
        self._headline = fresh


def between(one: Box, other: Box, share: float) -> Box:
    return Box(*(a + share * (b - a) for a, b in zip(astuple(one), astuple(other), strict=True)))


def _sayable(text: str) -> str:
    """A column's name may hold any symbol."""
    return re.sub(r"[_#$\\<>|*^~{}\[\]@]", " ", text)
