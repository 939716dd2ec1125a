"""Explains a function of one input: its units layer by layer, a sweep, its joints and its count."""

from itertools import pairwise

import numpy as np
from manim import linear

from netlecture.explain import points
from netlecture.explain.data_steps import WithData
from netlecture.explain.explanation import between
from netlecture.explain.graphs import Graphs, joint_marks
from netlecture.explain.narration import switching_units
from netlecture.explain.outputs import (
    leaving_room_for_key,
    output_color,
    output_curves,
    output_key,
)
from netlecture.explain.overview import unit_color
from netlecture.explain.scales import Scale, in_units, scale_for
from netlecture.explain.window import window_for
from netlecture.notation import counted
from netlecture.stage import Appear, Box, Dim, Draw, Figure, Flow, Knob, Live, Plot, Vanish
from netmath import Floats, as_piecewise

_MOST_UNITS_DRAWN, _MOST_UNITS_ADDED = 8, 128
_MOST_REGIONS_SHADED = 400
_STRIPS = 1200


class AlongALine(WithData):
    def construct(self) -> None:
        self.window = window_for(self.subject)
        self.x_scale = scale_for(self.window)
        self.shown = in_units(self.network, [self.x_scale])
        self.graphs = Graphs(self.x_scale.span, self.subject.is_smooth, sum(self.network.sizes))
        self.prepare_output()
        if self.evidence:
            self.open_on_the_data()
        self.introduce()
        self.one_unit()
        for layer in self.layers_to_show():
            self.units(layer)
        self.ask_about_the_output()
        self.add_up()
        self.sweep()
        if self.subject.has_regions:
            self.count()
        if self.names.classes:
            self.classify()
        elif self.shows_the_fit:
            assert self.evidence
            self.chapter("How good is it?")
            heights = self.y_scale.shown(self.evidence.predictions[self.rows])
            average = float(self.y_scale.shown(self.evidence.targets.mean()))
            self.mark_misses(self.plot, self.places, heights, self.curve, average)
        if not self.names.classes:
            self.sum_up(self.plot.path(self.curve))
        if self.evidence and not (self.names.classes or self.shows_the_fit):
            self.judge_on_a_diagonal()

    def prepare_output(self) -> None:
        evidence, subject = self.evidence, self.subject
        self.xs, values = self.graphs.of(self.shown)
        self.shows_the_fit = bool(
            evidence and not (evidence.classes or subject.is_slice or subject.model.head)
        )
        targets = evidence.targets[self.rows] if evidence and self.shows_the_fit else np.empty(0)
        self.y_scale = scale_for(np.append(values, targets), margin=0.08)
        self.ys = self.y_scale.shown(values)
        self.curve = np.column_stack([self.xs, self.ys[:, 0]])
        if evidence:
            across = self.x_scale.shown(evidence.inputs[self.rows, subject.varied[0]])
            self.places = np.column_stack([across, self.y_scale.shown(evidence.targets[self.rows])])

    def open_on_the_data(self) -> None:
        assert self.evidence
        if self.names.classes:
            plot, places = self.rows_of_classes()
            self.open_on(plot, points.class_points(plot, places, self.evidence.targets[self.rows]))
            return
        targets = self.evidence.targets[self.rows]
        scale = self.y_scale if self.shows_the_fit else scale_for(targets, margin=0.08)
        plot = self.plot_of(
            [self.x_scale, scale], [*self.input_names, self.names.target.typeset], self.room
        )
        self.open_on(
            plot,
            points.value_points(plot, np.column_stack([self.places[:, 0], scale.shown(targets)])),
        )

    def rows_of_classes(self) -> tuple[Plot, Floats]:
        """Each class has a row, in which its points are scattered so as not to hide each other."""
        assert self.evidence
        rows = Scale(0, 1, (-0.5, len(self.names.classes) - 0.5))
        plot = self.plot_of([self.x_scale, rows], [*self.input_names, ""], self.right, y_ticks=[])
        scatter = np.random.default_rng(0).uniform(-0.25, 0.25, len(self.rows))
        return plot, np.column_stack(
            [self.places[:, 0], self.evidence.targets[self.rows] + scatter]
        )

    def one_unit(self) -> None:
        if not self.narration.has_pieces or not (switches := switching_units(self.subject)).any():
            return
        unit, (weights, biases) = int(switches.argmax()), self.shown.layers[0]
        weight, bias, color = weights[unit, 0], biases[unit], unit_color(self.network, 0, unit)
        xs = np.insert(self.x_scale.span, 1, -bias / weight)
        sums, share = weight * xs + bias, Knob(0)
        scale = scale_for(sums, margin=0.06)
        plot = self.plot_of([self.x_scale, scale], [*self.input_names, "h"], self.right)

        def graph() -> Figure:
            heights = sums + share.value * (self.network.activation(sums) - sums)
            return plot.path(np.column_stack([xs, scale.shown(heights)]), color)

        line = plot.path(np.column_stack([xs, scale.shown(sums)]), color, 2, dashed=True)
        self.chapter("One unit")
        with self.tell(
            self.opening() + self.narration.one_unit(), "A line is bent up where it is negative."
        ) as step:
            self.replace_right(plot, self.overview.lamp(1, unit))
            self.headline("one hidden unit")
            self.play(Draw(bent := Live(graph)), run_time=step.until("keeps a positive"))
            self.add(line)
            self.play(share.to(1, step.until("gets a corner")))
        self.on_the_right += [line, bent]

    def opening(self) -> str:
        """What is said before the first graph."""
        return "" if self.on_the_right else self.narration.slice()

    def add_up(self) -> None:
        self.sum_so_far = Figure()
        if self.network.n_outputs > 1 or not 0 < sum(self.network.widths[-1:]) <= _MOST_UNITS_ADDED:
            return
        xs = self.graphs.samples_for(self.shown)
        terms = self.shown.trace(xs).activations[-1] * self.shown.layers[-1].weights[0]
        average = np.trapezoid(terms, xs, axis=0) / np.ptp(xs)
        groups = np.array_split(
            (terms - average)[:, np.ptp(terms, axis=0) > 0], _MOST_UNITS_DRAWN, axis=1
        )
        parts = np.array([0 * xs, *(group.sum(axis=1) for group in groups if group.size)])
        level, added = average.sum() + self.shown.layers[-1].biases[0], Knob(0)

        def graph() -> Figure:
            heights = level + np.clip(added.value + 1 - np.arange(len(parts)), 0, 1) @ parts
            return self.plot.path(np.column_stack([xs, self.y_scale.shown(heights)]), width=4.5)

        with self.tell(
            self.narration.adding_up(), "A level line bends as each unit is added."
        ) as step:
            self.replace_right(self.use_axes(self.right))
            self.sum_so_far = Live(graph)
            self.play(Draw(self.sum_so_far))
            self.headline("adding the units")
            for count in range(1, len(parts)):
                self.play(added.to(count, max(step.remaining / (len(parts) - count), 1)))

    def units(self, layer: int) -> None:
        xs = self.graphs.samples_for(self.shown.up_to(layer + 1))
        values = self.shown.trace(xs).activations[layer]
        chosen = np.argsort(-np.ptp(values, axis=0), kind="stable")[:_MOST_UNITS_DRAWN]
        graphs = {d: self.graphs.of(self.shown.unit(layer, d)) for d in sorted(chosen)}
        scale = scale_for(np.vstack([0, *(ys for _, ys in graphs.values())]), margin=0.04)
        plot = self.plot_of([self.x_scale, scale], [*self.input_names, "h"], self.right)
        curves = [
            plot.path(np.column_stack([xs, scale.shown(ys)]), unit_color(self.network, layer, d), 4)
            for d, (xs, ys) in graphs.items()
        ]
        width = self.network.widths[layer]
        some = f"{len(curves)} of " if len(curves) < width else ""
        self.chapter(f"Hidden layer {layer + 1}")
        shows = f"The graphs of {counted(len(curves), 'unit')} of layer {layer + 1}."
        with self.tell(self.opening() + self.narration.units(layer, len(curves)), shows) as step:
            self.replace_right(plot, self.overview.frame_around(layer + 1))
            self.headline(f"hidden layer {layer + 1}: {some}{counted(width, 'unit')}")
            self.play(Draw(*curves, lag_ratio=0.5), run_time=max(step.remaining, 2))
        self.on_the_right += curves

    def use_axes(self, slot: Box) -> Figure:
        """Makes `self.plot` the output's, and returns it with its key and any data."""
        outputs, name = (
            self.network.n_outputs,
            self.names.target.typeset if self.shows_the_fit else "y",
        )
        self.plot = plot = self.plot_of(
            [self.x_scale, self.y_scale],
            [*self.input_names, name],
            leaving_room_for_key(slot, outputs),
        )
        data = [points.value_points(plot, self.places)] if self.shows_the_fit else []
        return Figure(plot, output_key(plot, outputs), *data)

    def ask_about_the_output(self) -> None:
        question, answer = self.narration.question()
        self.chapter("Sweep the input")
        with self.predict(self.opening() + question, answer, "The units stay in view.") as step:
            if not self.on_the_right:
                self.replace_right(self.use_axes(self.right))
            self.send_signal(step.remaining)

    def sweep(self) -> None:
        x, share = Knob(self.xs[0]), Knob(0)
        is_flat = bool(np.ptp(self.ys, axis=0).max() < 1e-6 * np.ptp(self.y_scale.span))

        def widening() -> Figure:
            axes = self.use_axes(between(self.right, self.room, share.value))
            return Figure(axes, output_curves(self.plot, self.xs, self.ys))

        shows = "The output is traced from left to right, and then fills the frame."
        with self.tell(self.narration.sweep(self.window, is_flat), shows) as step:
            if self.sum_so_far.submobjects:
                self.play(Dim(self.sum_so_far))
            else:
                self.replace_right(self.use_axes(self.right))
            self.headline("a slice through the inputs" if self.subject.is_slice else "the output")
            trace, lamps = Live(lambda: self.traced(x.value)), Figure()
            if self.subject.has_regions:
                lamps = Live(lambda: self.lamps_at([self.x_scale.actual(x.value)]))
            self.add(trace, lamps)
            self.play(x.to(self.xs[-1], max(step.remaining, 8), linear))
            self.play(Vanish(self.overview, lamps), run_time=0.4)
            self.remove(trace, self.sum_so_far, *self.on_the_right)
            self.add(moving := Live(widening))
            self.play(share.to(1, 1.2))
            self.remove(moving)
            self.add(widening())

    def count(self) -> None:
        graph = as_piecewise(self.shown, self.x_scale.span)
        shaded = graph.regions[1::2] if graph.n_regions <= _MOST_REGIONS_SHADED else []
        self.chapter("Count the regions")
        with self.tell(self.narration.joints(self.window), "A mark appears on each joint.") as step:
            marks = joint_marks(self.plot, self.shown, self.xs, self.ys, self.shows_the_fit)
            self.play(Appear(*marks, lag_ratio=0.6), run_time=step.duration)
        with self.tell(self.narration.regions(), "Every other region is shaded.") as step:
            self.play(Appear(Figure(*(self.plot.band(span, opacity=0.08) for span in shaded))))
            self.headline(self.narration.count())
            self.play(
                Flow(self.plot.path(self.curve), color=self.theme.unit1), run_time=step.remaining
            )

    def classify(self) -> None:
        assert self.evidence
        plot, places = self.rows_of_classes()
        edges = np.linspace(*self.x_scale.span, _STRIPS + 1)
        scores = self.shown.trace((edges[1:] + edges[:-1]) / 2).outputs
        labels = self.evidence.classes_at(scores)
        starts = np.flatnonzero(np.diff(labels, prepend=-1))
        bands = [
            plot.band((edges[start], edges[end]), points.class_style(labels[start])[0], 0.22)
            for start, end in pairwise([*starts, _STRIPS])
        ]
        key = points.class_key(self.names.classes, self.left, with_ring=True)
        dots = points.class_points(plot, places, self.evidence.targets[self.rows])
        self.chapter("The classes")
        with self.tell(
            self.narration.decision(len(set(labels))), "Bands of colour show the answers."
        ):
            self.clear_to()
            self.play(Appear(plot, dots, *key[:-1]))
            self.play(Appear(*bands, lag_ratio=0.7), run_time=3)
        self.mark_mistakes(plot, places, key)

    def traced(self, x: float) -> Figure:
        xs = np.append(self.xs[self.xs < x], x)
        ys = np.column_stack([np.interp(xs, self.xs, column) for column in self.ys.T])
        tips = ys[-1] if x < self.xs[-1] else []
        rings = (
            self.plot.dots(x, y, output_color(i, len(tips)), 0.11, "ring")
            for i, y in enumerate(tips)
        )
        return Figure(output_curves(self.plot, xs, ys), *rings)
