"""Explains a smooth network of two inputs, through curves along one of them."""

import numpy as np
from manim import linear

from netlecture.explain.data_steps import WithData
from netlecture.explain.narration import NO_CORNERS, from_to
from netlecture.explain.outputs import MOST_CURVES, leaving_room_for_key, output_curves, output_key
from netlecture.explain.scales import in_units, scale_for
from netlecture.notation import compact
from netlecture.stage import Draw, Figure, Knob, Live


class InSections(WithData):
    def construct(self) -> None:
        if self.evidence:
            scales = [scale_for(ends) for ends in self.subject.box]
            plot = self.plot_of(scales, self.input_names, self.room.with_aspect(1.7))
            self.open_on(plot, self.data_on(plot, scales))
        self.introduce()
        self.prepare_plot()
        self.chapter("Curves")
        level, ends = Knob(self.levels[0]), self.subject.box[1]
        first, second = self.narration.inputs
        with self.tell(
            f"{self.narration.slice()}Hold {second} at {compact(ends[0])}, "
            f"and draw the output against {first}.{self.narration.outputs_left_out()}",
            "A curve of the output against one input.",
        ) as step:
            self.replace_right(self.plot, output_key(self.plot, self.network.n_outputs))
            self.headline(f"{second} = {compact(ends[0])}")
            self.play(
                Draw(Live(lambda: self.section(level.value))), run_time=max(step.remaining, 2)
            )
        question = f"Now suppose that we raise {second}. Will a corner ever appear?"
        with self.predict(question, NO_CORNERS, "The curve stays in view.") as step:
            self.send_signal(step.remaining)
        text = "The curve moves, but no corner appears, because the activation is smooth."
        with self.tell(text, "The curve moves, and leaves faint copies behind."):
            self.headline(f"{second} {from_to(ends)}")
            for at in self.levels[5::5]:
                self.add(self.section(level.value, 2.5).faded())
                self.play(level.to(at, 0.8, linear))
        if self.evidence:
            self.judge_on_a_diagonal()

    def prepare_plot(self) -> None:
        scales = [scale_for(ends) for ends in self.subject.box]
        self.xs, self.levels = np.linspace(*scales[0].span, 161), np.linspace(*scales[1].span, 41)
        grid = np.stack(np.meshgrid(self.xs, self.levels), axis=-1)
        height = scale_for(in_units(self.network, scales)(grid)[..., :MOST_CURVES], margin=0.08)
        self.shown = in_units(self.network, scales, height)
        slot = leaving_room_for_key(self.right, self.network.n_outputs)
        self.plot = self.plot_of([scales[0], height], [self.input_names[0], "y"], slot)

    def section(self, level: float, width: float = 5) -> Figure:
        ys = self.shown.slice([0, level], [1, 0]).trace(self.xs).outputs
        return output_curves(self.plot, self.xs, ys, width)
