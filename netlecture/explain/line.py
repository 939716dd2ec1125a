"""Explains a function of one input: its units layer by layer, a sweep, its joints and its count."""

import numpy as np
from manim import linear

from netlecture.explain.curves import KEY_WIDTH, output_key, output_style
from netlecture.explain.opening import MOST_CURVES, Explanation
from netlecture.explain.overview import unit_color
from netlecture.explain.scales import ends_in_words, in_units, scale_for
from netlecture.notation import compact, counted, listed, number
from netlecture.stage import Appear, Draw, Figure, Flow, Knob, Live, Plot
from netmath import Network, activation_intervals
from netmath._arrays import Floats, Interval

_MOST_UNITS_DRAWN = 8
_SAMPLES = 401


class AlongALine(Explanation):
    def construct(self) -> None:
        self.window = self.choose_window()
        self.x_scale = scale_for(self.window)
        self.shown = in_units(self.network, [self.x_scale])
        self.introduce()
        for layer in self.layers_to_show():
            self.units(layer)
        self.sweep()
        if self.subject.has_regions:
            self.joints()

    def units(self, layer: int) -> None:
        width = self.network.widths[layer]
        xs = self.sample_points(self.shown.up_to(layer + 1))
        values = self.shown.trace(xs).activations[layer]
        chosen = np.argsort(-np.ptp(values, axis=0), kind="stable")[:_MOST_UNITS_DRAWN]
        scale = scale_for(np.append(values[:, chosen], 0), margin=0.04)
        plot = self.plot_of(
            [self.x_scale, scale],
            [*self.input_names(), f"h_({layer + 1})" if len(self.network.widths) > 1 else "h"],
        )
        curves = [
            plot.path(
                np.column_stack([xs, scale.shown(values[:, d])]),
                unit_color(self.network, layer, d),
                4,
            )
            for d in sorted(chosen.tolist())
        ]
        opening = "" if layer else self.slice_in_words()
        self.chapter(f"Hidden layer {layer + 1}")
        with self.say(opening + self.layer_in_words(layer)) as step:
            frame = self.overview.frame_around(layer + 1)
            self.show_axes(plot)
            self.play(Draw(frame), run_time=0.5)
            self.caption(
                f"hidden layer {layer + 1}: "
                + f"{len(curves)} of " * (width > len(curves))
                + counted(width, "unit")
            )
            self.play(Draw(*curves, lag_ratio=0.5), run_time=max(step.remaining, 2))
        self._leaving = [plot, frame, *curves]

    def layer_in_words(self, layer: int) -> str:
        if self.subject.is_smooth:
            source = "the layer before" if layer else "the input"
            text = (
                f"In layer {layer + 1}, each unit weights {source}, and bends the result smoothly."
            )
        elif not layer:
            verb = "bends" if self.network.activation.negative_slope else "clips"
            text = f"In the first layer, each unit takes a straight line, and {verb} it at zero."
        else:
            before, after = (
                len(activation_intervals(self.network.up_to(k), self.subject.box[0]))
                for k in (layer, layer + 1)
            )
            places = (
                f"at {counted(after - before, 'new place')}"
                if after > before
                else "at no new place"
            )
            text = f"Layer {layer + 1} mixes the units before it. Its own units switch {places}."
        if self.network.widths[layer] > _MOST_UNITS_DRAWN:
            text += f" These are the {_MOST_UNITS_DRAWN} that vary most."
        return text

    def sweep(self) -> None:
        count = min(self.network.n_outputs, MOST_CURVES)
        xs = self.sample_points(self.shown)
        values = self.shown.trace(xs).outputs[:, :count]
        self.y_scale = scale_for(values, margin=0.08)
        self.xs, self.ys = xs, self.y_scale.shown(values)
        slot = self.right.inset(right=KEY_WIDTH * (count > 1))
        self.plot = plot = self.plot_of(
            [self.x_scale, self.y_scale], [*self.input_names(), "y"], slot
        )
        smooth = (
            "Now the last layer adds them up. Will the graph have any corners?",
            "No: the activation is smooth.",
        )
        question, answer = smooth if self.subject.is_smooth else self.question()
        self.chapter("Sweep the input")
        with self.ask(
            self.slice_in_words() * (not self.network.widths) + question, answer=answer
        ) as step:
            self.show_axes(plot)
            self.caption(counted(self.network.n_outputs, "output"))
            self.play(Appear(output_key(plot.box, count)), run_time=0.3)
            self.send_signal(step.remaining)
        x = Knob(xs[0])
        moving = [Live(lambda: self.traced(plot, x.value))]
        text = f"Sweep the input {ends_in_words(*self.window)}."
        if self.subject.is_smooth:
            text += " The activation is smooth, so the output is a curve without corners."
        elif self.network.widths:
            text += " A filled unit is on. The graph can bend only where a unit switches."
            moving.append(
                Live(
                    lambda: self.overview.lit(
                        self.input_at([self.x_scale.offset + self.x_scale.unit * x.value])
                    )
                )
            )
        if np.ptp(self.ys, axis=0).max() < 1e-6 * np.ptp(self.y_scale.span):
            text += " Here the output never changes."
        with self.say(text + self.outputs_in_words()) as step:
            self.add(*moving)
            self.play(x.to(xs[-1], max(step.duration, 6), linear))

    def joints(self) -> None:
        joints = self.subject.function.joints
        places = self.x_scale.shown(joints[(joints >= self.window[0]) & (joints <= self.window[1])])
        radius = float(np.clip(0.35 / np.sqrt(len(places) + 1), 0.03, 0.1))
        text = (
            f"The graph has {counted(len(joints), 'joint')}"
            if len(joints)
            else "The graph has no joint"
        )
        names = [compact(joint) for joint in joints[:6]]
        if 0 < len(joints) == len(set(names)) <= 5:
            is_exact = all(np.isclose(float(f"{joint:.3g}"), joint, 1e-9, 0) for joint in joints)
            text += f", at {'about ' * (not is_exact)}{listed(names)}"
        if len(places) < len(joints):
            text += f", {number(len(joints) - len(places))} of them beyond this view"
        self.chapter("Count the regions")
        with self.say(f"{text}. {self.count_in_words()}") as step:
            color, edges = (
                self.theme.accent if self.ys.shape[1] == 1 else self.theme.unit1,
                np.concatenate([self.xs[:1], places, self.xs[-1:]]),
            )
            groups = [group for group in np.array_split(places, 12) if len(group)]
            marks = [
                Figure(
                    *(
                        self.plot.dots(group, np.interp(group, self.xs, y), color, radius)
                        for y in self.ys.T
                    )
                )
                for group in groups
            ]
            low, high = self.plot.y_range
            strips = [
                [(a, low), (b, low), (b, high), (a, high)]
                for a, b in zip(edges[::2], edges[1::2], strict=False)
            ]
            self.play(
                Appear(
                    *marks,
                    self.plot.area(strips[: 1000 * (len(strips) <= 1000)], self.theme.ink, 0.08),
                    lag_ratio=0.6,
                ),
                run_time=step.until("So it has"),
            )
            self.count_caption()
            self.play(
                Flow(self.plot.path(np.column_stack([self.xs, self.ys[:, 0]])), color=color),
                run_time=step.remaining,
            )

    def traced(self, plot: Plot, x: float) -> Figure:
        xs = np.append(self.xs[self.xs < x], x)
        parts = []
        for index, values in enumerate(self.ys.T):
            color, dashed = output_style(index, self.ys.shape[1])
            ys = np.interp(xs, self.xs, values)
            parts.append(plot.path(np.column_stack([xs, ys]), color, 4.5, dashed=dashed))
            parts.append(plot.dots([x] if x < self.xs[-1] else [], ys[-1], color, 0.11, "ring"))
        return Figure(*parts)

    def sample_points(self, network: Network) -> Floats:
        """Every corner of the graph of `network` and of its units, or a fine grid if it is smooth."""
        if self.subject.is_smooth:
            return np.linspace(*self.x_scale.span, _SAMPLES)
        return activation_intervals(network, self.x_scale.span).knots

    def choose_window(self) -> Interval:
        """The domain if it is bounded; otherwise where things happen, without far outliers."""
        low, high = self.subject.box[0]
        if np.isfinite([low, high]).all():
            return low, high
        weights, biases = self.network.layers[0]
        slopes = weights[:, 0][weights[:, 0] != 0]
        if self.subject.is_smooth:
            centres = -biases[weights[:, 0] != 0] / slopes
            events = np.concatenate([centres - 2 / abs(slopes), centres + 2 / abs(slopes)])
        else:
            events = activation_intervals(self.network, (low, high)).knots
        events = np.append(events, [low, high])
        events = events[np.isfinite(events) & (events >= low) & (events <= high)]
        if len(events) > 6:
            first, third = np.percentile(events, [25, 75])
            reach = (2.5 if len(events) < 30 else 1) * (third - first)
            events = events[(events >= first - reach) & (events <= third + reach)]
        start, end = (events.min(), events.max()) if len(events) else (0, 0)
        spare = 0.2 * (end - start) or abs(start) or 1
        step = 10 ** np.floor(np.log10(spare))
        return max(low, np.floor((start - spare) / step) * step), min(
            high, np.ceil((end + spare) / step) * step
        )
