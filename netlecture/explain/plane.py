"""Explains a network of two inputs: any creases and regions, then its surface or its classes."""

import math
from functools import partial

import numpy as np
from manim import VMobject, linear

from netlecture.analysis.subject import MOST_CLASSES, Subject
from netlecture.explain import points
from netlecture.explain.coarse import FINE_CELLS, mesh_through, straight_creases, tiled_region_map
from netlecture.explain.data_steps import WithData
from netlecture.explain.narration import from_to, switching_units
from netlecture.explain.outputs import class_names
from netlecture.explain.overview import unit_color
from netlecture.explain.scales import in_units, scale_for
from netlecture.notation import compact
from netlecture.stage import (
    Appear,
    Depth,
    Dim,
    Draw,
    Figure,
    Knob,
    Live,
    Surface,
    Undim,
    Vanish,
    decision_map,
    region_map,
)
from netmath import Floats, Network, partition
from netmath.mesh import sampled_decision

_DETAILED_CELLS = 3000
"""Past this many, frames are slow to draw, so fewer of them change."""


def has_classes(subject: Subject) -> bool:
    if subject.evidence:
        return bool(subject.evidence.classes)
    has_class_scores = 1 < subject.network.n_outputs <= MOST_CLASSES
    is_classifier = subject.model.head in ("sigmoid", "softmax", "log_softmax")
    return subject.model.head == "sigmoid" or (
        has_class_scores and (is_classifier or not subject.is_smooth)
    )


def _bends(boundary: Floats, classes: int) -> bool:
    """Between neighbouring classes, a border that meets no crease is one segment."""
    return len(boundary) >= classes


class OverAPlane(WithData):
    def construct(self) -> None:
        self.scales = [scale_for(ends) for ends in self.subject.box]
        self.spans = [scale.span for scale in self.scales]
        self.shown = in_units(self.network, self.scales)
        self.plot = self.plot_of(self.scales, self.input_names, self.right.with_aspect(1.45))
        self.dots, self.drawn = self.data_on(self.plot, self.scales), list[Figure]()
        self.tints, self.passing = Figure(), list[VMobject]()
        if self.evidence:
            self.open_on(self.plot.copy(), self.dots.copy())
        self.introduce()
        self.plane()
        if not self.subject.is_smooth:
            self.cells = partition(self.shown, self.spans)
            self.is_fine = len(self.cells) > FINE_CELLS
            self.one_unit()
            self.creases()
            self.regions()
        question, answer = self.narration.plane_question(has_classes(self.subject))
        with self.predict(question, answer, "The plane stays in view.") as step:
            self.send_signal(step.remaining)
        if has_classes(self.subject):
            self.decision()
            return
        self.surface()
        if self.evidence:
            self.judge_on_a_diagonal()

    def plane(self) -> None:
        self.chapter("The plane of inputs")
        with self.tell(self.narration.ranges(), "The plane of inputs, beside the diagram.") as step:
            self.replace_right(self.plot, self.dots)
            self.headline(
                "a slice through the inputs" if self.narration.slice() else "the plane of inputs"
            )
            self.send_signal(step.remaining)

    def one_unit(self) -> None:
        if not self.network.widths or not (switches := switching_units(self.subject)).any():
            return
        unit, (weights, biases) = int(switches.argmax()), self.shown.layers[0]
        alone = partition(Network([(weights[[unit]], biases[[unit]])]), self.spans)
        color, lamp = unit_color(self.network, 0, unit), self.overview.lamp(1, unit)
        highest = alone.network(alone.polygons.corners).max()
        # Each veil covers the part that is above one more level, so together they deepen.
        cuts = [alone.decision(level) for level in np.linspace(0, highest, 10, endpoint=False)]
        on_side = Figure(
            *(
                self.plot.area([cut.polygons[int(cut.classes.argmax())]], color, 0.07)
                for cut in cuts
            )
        )
        crease = self.plot.lines(cuts[0].boundary, color)
        with self.tell(
            self.narration.one_unit(), "One unit is lit. A shading deepens away from its crease."
        ) as step:
            self.headline("one hidden unit")
            self.play(Appear(lamp))
            step.wait_for("is on over")
            self.play(Appear(*on_side, lag_ratio=0.7), run_time=step.until("It switches"))
            self.play(Draw(crease), run_time=step.remaining)
        self.drawn.append(crease)
        self.passing = [lamp, *on_side]

    def creases(self) -> None:
        first, reveal = 0, Draw if len(self.cells) < _DETAILED_CELLS else Appear
        for last in self.layers_to_show():
            lines = [shape for layer in range(first, last + 1) for shape in self.creases_of(layer)]
            with self.tell(
                self.narration.creases(first, last), "Creases are drawn across the plane."
            ) as step:
                frame = self.overview.frame_around(last + 1)
                if self.passing and not first:
                    self.play(Vanish(*self.passing), run_time=0.4)
                dimming = [Dim(self.dots)] if self.evidence and not first else []
                self.play(Draw(frame), *dimming, run_time=0.5)
                self.headline(f"creases up to hidden layer {last + 1}")
                self.play(
                    reveal(*lines, lag_ratio=0.5),
                    run_time=np.clip(step.remaining, 2, 8 if reveal is Draw else 3),
                )
                self.play(Vanish(frame), run_time=0.3)
            self.drawn += lines
            first = last + 1

    def regions(self) -> None:
        self.chapter("Regions")
        turn = Knob(0)
        probe = Live(lambda: self.probe(turn.value))
        if self.network.widths:
            with self.tell(
                "Follow one input around, and watch the diagram, where a filled unit is on. "
                "A unit switches only as we cross its crease. In between, the same units stay on, "
                "so the output changes at a steady rate. We call such a patch a linear region.",
                "A dot travels over the plane, and units light up in the diagram.",
            ) as step:
                self.add(probe)
                self.play(turn.to(2 * np.pi, step.duration, linear))
        tinted = tiled_region_map if self.is_fine else partial(region_map, merged=True)
        self.tints = tinted(self.plot, self.cells, 0.3)
        for shade, area in enumerate(self.tints if self.evidence else ()):
            # Colours would be taken for classes.
            area.set_fill(self.theme.ink, 0.02 + 0.03 * shade)
        with self.tell(self.narration.regions(), "Each region gets a tint of its own.") as step:
            self.remove(probe)
            self.headline(self.narration.count())
            seconds = step.remaining if len(self.cells) < _DETAILED_CELLS else 2.5
            self.play(Appear(*self.tints, lag_ratio=0.5), run_time=seconds)

    def decision(self) -> None:
        self.chapter("The decision boundary")
        level = self.evidence.level if self.evidence else 0
        if self.subject.is_smooth:
            decision = sampled_decision(self.shown, self.spans, level)
        else:
            decision = self.cells.decision(level)
        *areas, boundary = decision_map(self.plot, decision, 0.22)
        key = (
            points.class_key(self.names.classes, self.left, with_ring=True)
            if self.evidence
            else Figure()
        )
        classes = len(np.unique(decision.classes))
        text = self.narration.decision(classes, _bends(decision.boundary, classes))
        with self.tell(text, "Each class has its colour, with the boundary between them.") as step:
            faint = self.theme.tint(self.theme.muted, 0.75)
            greyed = (
                line.animate.set_stroke(faint, min(line.stroke_width, 1.8)) for line in self.drawn
            )
            self.play(
                Vanish(self.tints, self.overview) if self.evidence else Vanish(self.tints), *greyed
            )
            if self.evidence:
                self.play(Appear(*key[:-1]), Undim(self.dots))
            self.headline(
                "the answers on this slice" if self.narration.slice() else "the network's answers"
            )
            self.play(Appear(*areas, lag_ratio=0.5), run_time=2)
            if not self.evidence:
                self.play(Appear(class_names(self.plot, decision, self.network.n_outputs)))
            self.play(Draw(boundary), run_time=max(step.remaining, 3))
        if self.evidence:
            self.mark_mistakes(self.plot, self.places_in(self.scales), key)
        self.sum_up(self.plot.lines(decision.boundary, width=5))

    def surface(self) -> None:
        self.chapter("The surface")
        first = self.network.output(0)
        shown = in_units(first, self.scales)
        corners = (mesh_through(shown, self.cells) if self.is_fine else self.cells).polygons.corners
        heights = np.concatenate([shown(part) for part in np.array_split(corners, 64)])
        scale = scale_for(heights)
        shown = in_units(first, self.scales, scale)
        cells = mesh_through(shown, self.cells) if self.is_fine else partition(shown, self.spans)
        has_many = self.network.n_outputs > 1
        names = [
            *self.input_names,
            "y_1" if has_many else "y" if self.subject.model.head else self.names.target.typeset,
        ]
        # Names with units would crowd the surface out, so the caption gives its range instead.
        ticks = all(axis.is_plain for axis in (*self.scales, scale))
        azimuth = Knob(15)
        surface = Live(
            lambda: Surface(
                cells,
                self.room,
                azimuth.value,
                color=self.theme.muted,
                names=names,
                heights=scale.span,
                ticks=ticks,
            )
        )
        self.on_the_right += [self.tints, self.overview, *self.drawn]
        with self.tell(
            f"Let's lift every point to the height of the {'first ' * has_many}output. "
            "Each region becomes one flat facet, and the facets meet along the creases."
            + " They are too small to draw, so a mesh through the surface stands in."
            * self.is_fine,
            "The plane rises into a surface of flat facets, which turns.",
        ) as step:
            self.replace_right(surface)
            if not ticks:
                low, high = float(heights.min()), float(heights.max())
                self.headline(
                    f"height ≈ {compact(low)}"
                    if math.isclose(low, high)
                    else f"heights {from_to((low, high))}"
                )
            self.play(azimuth.to(60, step.remaining if len(cells) < _DETAILED_CELLS else 2))

    def creases_of(self, layer: int) -> list[Figure]:
        width = float(np.clip(30 / np.sqrt(len(self.cells)), 0.5, 4))
        count, creases = self.network.widths[layer], self.cells.creases
        if self.is_fine and not layer and count > 8:
            color = unit_color(self.network, 0, 0)
            return [self.plot.lines(straight_creases(self.cells), color, width)]
        return [
            self.plot.lines(
                creases.of(layer, unit), unit_color(self.network, layer, unit or 0), width
            )
            for unit in (range(count) if count <= 8 else [None])
        ]

    def probe(self, angle: float) -> Figure:
        """An input on a circle, and the units that it switches on."""
        low, high = np.transpose(self.spans)
        x1, x2 = low + (high - low) * (0.5 + 0.35 * np.array([np.cos(angle), np.sin(angle)]))
        lamps = self.lamps_at([self.scales[0].actual(x1), self.scales[1].actual(x2)])
        return Figure(self.plot.dots(x1, x2, None, 0.15).at_depth(Depth.BACKING), lamps)
