"""What every explanation shares. Each step of its story is played by the method of that name."""

from collections.abc import Iterable

import numpy as np
from manim import Mobject

from netlecture.explain.diagrams import NamedDiagram
from netlecture.explain.story import Story
from netlecture.stage import (
    GENTLE,
    HUGE,
    STEADY,
    UNDER_HEADLINE,
    Animation,
    Appear,
    Box,
    CuedStep,
    Draw,
    Figure,
    Flow,
    Knob,
    Label,
    Lesson,
    Live,
    NetworkDiagram,
    Plot,
    Pulse,
    headline,
    label,
    phrase,
)

ROOM = UNDER_HEADLINE.inset(top=0.1)
_MOST_FLOWS = 4


class Explanation(Lesson):
    story: Story

    def construct(self) -> None:
        for name in self.story.steps:
            with self.step(name) as step:
                getattr(self, f"play_{name.partition('-')[0]}")(step)

    def setup(self) -> None:
        self.case = self.story.case
        width = float(np.clip(1.1 * len(self.case.whole.sizes), 3.2, 4.6))
        self.left, self.right = ROOM.columns(width, ROOM.width - width, gap=0.5)
        self.left = self.left.inset(bottom=0.15)
        self.named = NamedDiagram(self.case, UNDER_HEADLINE.inset(bottom=0.1))
        self.names = self.named.names()

    def only(self, *things: Mobject) -> list[Animation]:
        """The animations after which just these are on the stage."""
        shown = set(self.get_mobject_family_members())
        new = [one for one in things if one not in shown and (one.submobjects or one.has_points())]
        return [self.clearing(*things), *([Appear(*new)] if new else [])]

    def signal(self, step: CuedStep, diagram: NetworkDiagram, layers: Iterable[int]) -> None:
        for layer in [*layers][:_MOST_FLOWS]:
            step.play(Flow(diagram.edges(layer)), tempo=STEADY)

    def play_network(self, step: CuedStep) -> None:
        diagram, last = self.named.diagram, len(self.case.whole.widths)
        step.at("diagram", *self.only(diagram, self.names), tempo=STEADY)
        step.at("sums")
        self.signal(step, diagram, range(max(last, 1)))
        step.at("output")
        self.signal(step, diagram, [last, last])

    def play_parameters(self, step: CuedStep) -> None:
        step.at("count", Appear(headline("parameters", self.case.subject.model.parameters)))

    def play_activation(self, step: CuedStep) -> None:
        activation, bent, color = self.case.whole.activation, Knob(0), self.theme.unit(0)
        slot, sums = Box(-5.5, 3.3, ROOM.bottom, 3.5), np.linspace(-3, 3, 121)
        plot = Plot(
            slot, (-3, 3), (-2, 3), x_name=phrase("sum"), y_name=phrase("passed"), zero_line=True
        )

        def graph() -> Figure:
            heights = sums + bent.value * (activation(sums) - sums)
            return plot.path(np.column_stack([sums, heights]), color, 8)

        name = Label(str(self.story.values["activation"]), HUGE, color).place((5, 1.5))
        step.at("graph", *self.only(plot), tempo=0.4)
        step.play(Draw(Live(graph)), tempo=STEADY)
        if not self.case.is_hinged:
            step.at("right", bent.to(0.5), tempo=STEADY)
            step.at("left", bent.to(1), tempo=GENTLE)
            step.play(Appear(name))
            return
        step.at("right", Appear(plot.band((0, 3), color, 0.12)))
        step.at("left", bent.to(1), tempo=GENTLE)
        off, on = (label(name, size=46) for name in ("off", "on"))
        step.play(Appear(plot.note(off, -1.5, 2.2), plot.note(on, 0.9, 2.2), name))

    def play_note(self, step: CuedStep) -> None:
        diagram = self.named.diagram
        step.play(*self.only(diagram, self.names))
        varied = set(self.case.subject.varied) & set(self.named.inputs)
        if step.planned.id == "note-slice" and varied:
            step.play(Pulse(*(diagram.node(0, index) for index in sorted(varied))), tempo=STEADY)
        self.signal(step, diagram, [*range(len(self.case.whole.layers))] * 2)
