"""The steps that show a lecturer's data, and how the network does on it."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from netlecture.explain import points
from netlecture.explain.data_narration import DataNarration
from netlecture.explain.explanation import Explanation
from netlecture.explain.scales import Scale, scale_for
from netlecture.stage import (
    Appear,
    Draw,
    Figure,
    Flow,
    Knob,
    Live,
    Plot,
    Pulse,
)
from netlecture.text.typst_source import quoted
from netmath import Floats


class WithData(Explanation):
    def setup(self) -> None:
        super().setup()
        if self.evidence:
            self.data_narration = DataNarration(self.subject, self.evidence, self.names)
            self.rows = points.sample_of(self.evidence)

    def open_on(self, plot: Plot, dots: Figure) -> None:
        key = [points.class_key(self.names.classes, self.left)] if self.names.classes else []
        self.chapter("The data")
        with self.tell(self.data_narration.opening(), "The examples appear as points.") as step:
            self.play(Appear(plot))
            self.play(Appear(*dots, lag_ratio=0.7), run_time=step.remaining / 2)
            if key:
                self.play(Appear(*key[0], lag_ratio=0.7), run_time=step.remaining / 2)

    def places_in(self, scales: Sequence[Scale]) -> Floats:
        assert self.evidence
        inputs = self.evidence.inputs[self.rows].T[list(self.subject.varied)]
        return np.column_stack(
            [scale.shown(one) for scale, one in zip(scales, inputs, strict=True)]
        )

    def data_on(self, plot: Plot, scales: Sequence[Scale]) -> Figure:
        """On a plane of two inputs."""
        if not self.evidence:
            return Figure()
        draw = points.class_points if self.evidence.classes else points.sized_points
        return draw(plot, self.places_in(scales), self.evidence.targets[self.rows])

    def mark_mistakes(self, plot: Plot, places: Floats, key: Figure) -> None:
        assert self.evidence
        is_wrong = self.evidence.is_wrong[self.rows]
        shows = (
            "Rings mark the examples that the network gets wrong."
            if is_wrong.any()
            else "No point is marked as wrong."
        )
        with self.tell(self.data_narration.mistakes(), shows) as step:
            if is_wrong.any():
                groups = np.array_split(np.flatnonzero(is_wrong), min(is_wrong.sum(), 12))
                self.play(Appear(key[-1]))
                marks = (
                    points.ringed(plot, places, self.evidence.targets[self.rows], group)
                    for group in groups
                )
                self.play(Appear(*marks, lag_ratio=0.6), run_time=step.until("It gets"))
            step.wait_for("It gets")
            self.headline(self.data_narration.score())
            step.wait_for("If these")
            self.play(Pulse(self._headline))
        if caveat := self.data_narration.slice_caveat():
            with self.tell(caveat, "The score pulses, and a glint runs round the slice.") as step:
                self.play(Pulse(self._headline))
                step.wait_for("The picture")
                self.play(
                    Flow(
                        plot.path(
                            np.array(list(product(plot.x_range, plot.y_range)))[[0, 1, 3, 2, 0]]
                        )
                    ),
                    run_time=step.remaining,
                )

    def mark_misses(
        self, plot: Plot, places: Floats, heights: Floats, curve: Floats, average: float
    ) -> None:
        """The sticks start at the average, and follow a line that bends from there into `curve`."""
        share = Knob(0)

        def sticks() -> Figure:
            ends, line = (average + share.value * (ys - average) for ys in (heights, curve[:, 1]))
            guess = plot.path(
                np.column_stack([curve[:, 0], line]), self.theme.second, 3, dashed=True
            )
            return Figure(points.misses(plot, places, ends), *[guess] * (share.value < 1))

        shows = "Sticks join the points to their average, and then shrink onto the predictions."
        with self.tell(self.data_narration.misses(), shows) as step:
            self.headline("always guessing the average")
            self.play(Draw(Live(sticks)), run_time=step.until("and we get"))
            step.wait_for("Now move")
            self.play(share.to(1, step.until("the typical error is")))
            self.headline(self.data_narration.score())

    def judge_on_a_diagonal(self) -> None:
        """For a fit that no single picture of its inputs can show."""
        assert self.evidence
        pairs = np.column_stack([self.evidence.predictions, self.evidence.targets])[self.rows]
        scale = scale_for(pairs, margin=0.06)
        names = [quoted("prediction"), self.names.target.typeset]
        plot, places = (
            self.plot_of([scale, scale], names, self.room.with_aspect(1.7)),
            scale.shown(pairs),
        )
        self.chapter("How good is it?")
        with self.tell(
            self.data_narration.diagonal(), "True values against predictions, with the diagonal."
        ) as step:
            self.clear_to()
            self.play(Appear(plot))
            self.play(
                Appear(*points.value_points(plot, places), lag_ratio=0.7),
                run_time=step.until("A perfect"),
            )
            self.play(Draw(plot.path(np.column_stack([scale.span] * 2))), run_time=2)
        self.mark_misses(
            plot,
            places,
            places[:, 0],
            np.column_stack([scale.span] * 2),
            float(scale.shown(self.evidence.targets.mean())),
        )
