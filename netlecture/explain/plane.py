"""Explains a function of two inputs: creases layer by layer, regions, then its surface or classes."""

import numpy as np
from manim import linear

from netlecture.explain.curves import KEY_WIDTH, output_key, output_style
from netlecture.explain.opening import MOST_CURVES, Explanation
from netlecture.explain.overview import unit_color
from netlecture.explain.scales import ends_in_words, in_units, scale_for
from netlecture.notation import compact, subscript
from netlecture.stage import Appear, Dim, Draw, Figure, Knob, Live, Vanish, decision_map, region_map
from netlecture.stage.surface import Surface
from netmath import partition

_MOST_FACETS_TO_TURN = 2500
_MOST_CLASSES = 18


class OverAPlane(Explanation):
    def construct(self) -> None:
        self.scales = [scale_for(ends) for ends in self.subject.box]
        self.spans = [scale.span for scale in self.scales]
        self.shown = in_units(self.network, self.scales)
        self.introduce()
        if self.subject.is_smooth:
            self.cross_sections()
            return
        self.cells = partition(self.shown, self.spans)
        self.creases()
        self.regions()
        if 1 < self.network.n_outputs <= _MOST_CLASSES or self.subject.model.head == "sigmoid":
            self.decision()
        else:
            self.surface()

    def creases(self) -> None:
        self.plot = plot = self.plot_of(
            self.scales, self.input_names(), self.right.with_aspect(1.2)
        )
        self.chapter("Creases")
        first, second = (f"x{subscript(index + 1)}" for index in self.subject.varied)
        one, other = (ends_in_words(*ends) for ends in self.subject.box)
        ranges = (
            f"Both inputs run {one}."
            if one == other
            else f"Let {first} run {one}, and {second} {other}."
        )
        with self.say(self.slice_in_words() + ranges) as step:
            self.show_axes(plot)
            self.send_signal(step.remaining)
        self.drawn: list[Figure] = []
        start = 0
        for layer in self.layers_to_show():
            lines = [shape for k in range(start, layer + 1) for shape in self.creases_of(k)]
            with self.say(self.layers_in_words(start, layer)) as step:
                frame = self.overview.frame_around(layer + 1)
                self.play(Draw(frame), run_time=0.5)
                self.caption(f"creases up to hidden layer {layer + 1}")
                self.play(
                    (Draw if len(self.cells) < 3000 else Appear)(*lines, lag_ratio=0.5),
                    run_time=min(max(step.remaining, 2), 5),
                )
                self.play(Vanish(frame), run_time=0.3)
            self.drawn += lines
            start = layer + 1

    def creases_of(self, layer: int) -> list[Figure]:
        width = float(np.clip(30 / np.sqrt(len(self.cells)), 0.5, 4))
        units = range(self.network.widths[layer]) if self.network.widths[layer] <= 8 else [None]
        return [
            self.plot.lines(
                self.cells.creases.of(layer, unit),
                unit_color(self.network, layer, unit or 0),
                width,
            )
            for unit in units
        ]

    def layers_in_words(self, start: int, last: int) -> str:
        creases = self.cells.creases
        name = f"layer {last + 1}" if start == last else f"layers {start + 1} to {last + 1}"
        if not ((creases.layers >= start) & (creases.layers <= last)).any():
            return f"No unit of {name} adds a crease here."
        if not last:
            return "A unit of the first layer switches on along a straight line, which creases the plane."
        return f"Now {name}. These creases can bend wherever they cross an earlier one."

    def regions(self) -> None:
        self.chapter("Regions")
        turn = Knob(0)

        def probe() -> np.ndarray:
            shares = 0.5 + 0.35 * np.array([np.cos(turn.value), np.sin(turn.value)])
            return np.array(
                [
                    low + share * (high - low)
                    for share, (low, high) in zip(shares, self.subject.box, strict=True)
                ]
            )

        def marker() -> Figure:
            x1, x2 = (scale.shown(x) for scale, x in zip(self.scales, probe(), strict=True))
            return self.plot.dots(x1, x2, None, 0.12, "ring")

        moving = [Live(marker), Live(lambda: self.overview.lit(self.input_at(probe().tolist())))]
        if self.network.widths:
            with self.say(
                "A filled unit is on. Between creases, no unit switches, so the network is affine there."
            ) as step:
                self.add(*moving)
                self.play(turn.to(2 * np.pi, step.duration, linear))
        question, answer = self.question()
        with self.ask(question, answer=answer) as step:
            self.send_signal(step.remaining)
        self.tints = region_map(self.plot, self.cells, 0.4)
        with self.say(self.count_in_words().replace("So it", "It", 1)):
            self.play(Vanish(*moving), Appear(*self.tints, lag_ratio=0.3), run_time=2.5)
            self.count_caption()

    def decision(self) -> None:
        self.chapter("The decision boundary")
        decision = self.cells.decision()
        classes = len(np.unique(decision.classes))
        rule = "the largest output" if self.network.n_outputs > 1 else "the sign of the score"
        text = f"Take {rule} as the class. "
        text += (
            f"Then {classes} classes appear here. Their boundary is made of straight pieces, which bend only at creases or where classes meet."
            if classes > 1
            else "Then one class wins everywhere here, and there is no boundary."
        )
        *areas, boundary = decision_map(self.plot, decision, 0.3)
        with self.say(text) as step:
            self.play(Vanish(self.tints), Dim(*self.drawn))
            self.play(Appear(*areas, lag_ratio=0.5), run_time=2)
            self.play(Draw(boundary), run_time=min(step.remaining, 3))

    def surface(self) -> None:
        self.chapter("The surface")
        network = self.shown.output(0)
        height = scale_for(network(self.cells.polygons.corners))
        names = [
            *(s.name(n) for s, n in zip(self.scales, self.input_names(), strict=True)),
            height.name("y_1" if self.network.n_outputs > 1 else "y"),
        ]
        cells = partition(in_units(self.network.output(0), self.scales, height), self.spans)
        azimuth = Knob(15)
        surface = Live(
            lambda: Surface(cells, self.right, azimuth.value, names=names, heights=height.span)
        )
        which = "first output" if self.network.n_outputs > 1 else "output"
        with self.say(
            f"Lift every point to the height of the {which}. Each region becomes one flat facet of this surface."
        ) as step:
            self.play(Vanish(self.plot, self.tints, *self.drawn), run_time=0.6)
            self.play(Appear(surface), run_time=0.6)
            self.play(azimuth.to(60, step.remaining if len(cells) <= _MOST_FACETS_TO_TURN else 2))

    def cross_sections(self) -> None:
        self.chapter("Curves")
        count = min(self.network.n_outputs, MOST_CURVES)
        xs, levels = np.linspace(*self.spans[0], 161), np.linspace(*self.spans[1], 41)
        grid = np.stack(np.meshgrid(xs, levels), axis=-1)
        scale = scale_for(self.shown(grid)[..., :count], margin=0.08)
        network = in_units(self.network, self.scales, scale)
        plot = self.plot_of(
            [self.scales[0], scale],
            [self.input_names()[0], "y"],
            self.right.inset(right=KEY_WIDTH * (count > 1)),
        )
        level = Knob(levels[0])

        def section(at: float, width: float = 5) -> Figure:
            ys = network.slice([0, at], [1, 0]).trace(xs).outputs
            styles = (output_style(index, count) for index in range(count))
            return Figure(
                *(
                    plot.path(np.column_stack([xs, y]), color, width, dashed=dashed)
                    for y, (color, dashed) in zip(ys.T, styles, strict=False)
                )
            )

        first, second = (f"x{subscript(index + 1)}" for index in self.subject.varied)
        low, high = self.subject.box[1]
        curves = Live(lambda: section(level.value))
        with self.say(
            f"{self.slice_in_words()}Hold {second} at {compact(low)}, and draw the output against {first}.{self.outputs_in_words()}"
        ) as step:
            self.show_axes(plot)
            self.caption(f"{second} = {compact(low)}")
            self.play(
                Appear(output_key(plot.box, count)), Draw(curves), run_time=max(step.remaining, 2)
            )
        with self.ask(
            f"Now we will raise {second}. Will a corner ever appear?",
            answer="No: the activation is smooth.",
        ) as step:
            self.send_signal(step.remaining)
        with self.say(
            "The curve changes shape, but no corner appears, because the activation is smooth."
        ):
            self.caption(f"{second} {ends_in_words(low, high)}")
            for at in levels[5::5]:
                self.add(section(level.value, 2.5).faded())
                self.play(level.to(at, 0.8, linear))
