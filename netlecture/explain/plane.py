"""The steps for a function of two inputs: its creases and regions, and its classes or surface."""

from functools import cached_property

import numpy as np

from netlecture.explain import points
from netlecture.explain.coarse import mesh_through, straight_creases, tiled_region_map
from netlecture.explain.diagrams import diagram_of
from netlecture.explain.explanation import ROOM
from netlecture.explain.line import AlongALine
from netlecture.explain.outputs import unit_color
from netlecture.explain.scales import Scale, in_units, scale_for
from netlecture.explain.views import Scatter, plot_of
from netlecture.notation import compact, subscript
from netlecture.stage import (
    GENTLE,
    GRAND,
    HEADLINE,
    SLOW,
    STEADY,
    TOP,
    Appear,
    CuedStep,
    Depth,
    Draw,
    Figure,
    Flow,
    Knob,
    Label,
    Live,
    Plot,
    Pulse,
    Surface,
    Vanish,
    bead,
    decision_map,
    gradient,
    headline,
    label,
    linear,
    outline,
    region_map,
)
from netlecture.stage.playing.prompter import filled_label
from netmath import Floats, Interval, Network, Partition, partition
from netmath.mesh import sampled_decision

_DETAILED_CELLS = 3000
"""Past this many, frames are slow to draw, so fewer of them change."""
_MOST_COLORED = 8


class OverAPlane(AlongALine):
    @cached_property
    def scales(self) -> list[Scale]:
        return [scale_for(ends) for ends in self.case.box]

    @cached_property
    def spans(self) -> list[Interval]:
        return [scale.span for scale in self.scales]

    @cached_property
    def over(self) -> Network:
        """From what the axes show."""
        return in_units(self.case.network, self.scales)

    @cached_property
    def cells(self) -> Partition:
        return partition(self.over, self.spans)

    @property
    def rim(self) -> Floats:
        (left, right), (bottom, top) = self.spans
        return np.array(
            [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
        )

    @cached_property
    def axis_names(self) -> list[str]:
        return [points.typeset(self.case.names.input(index)) for index in self.case.subject.varied]

    @cached_property
    def plane(self) -> Plot:
        return plot_of(self.scales, self.axis_names, self.right)

    def play_plane(self, step: CuedStep) -> None:
        self.sliced = [headline("slice")] * (self.case.whole.n_inputs > 2)
        self.creased = list[Figure]()
        step.at("axes", *self.only(self.side_diagram, self.plane, *self.sliced))
        step.at("every")
        self.signal(step, self.side_diagram, range(len(self.over.layers)))

    def play_crease(self, step: CuedStep) -> None:
        unit, (weights, biases) = int(self.case.switches.argmax()), self.over.layers[0]
        alone = partition(Network([(weights[[unit]], biases[[unit]])]), self.spans)
        color, highest = unit_color(self.over, 0, unit), alone.network(alone.polygons.corners).max()
        if self.case.training:
            view, axes = self.view_of("map" if self.case.has_classes else "shades")
            assert isinstance(view, Scatter)
            plot, kept = view.plot, [axes, view.dots(self.case.drawn(held=False))]
        else:
            plot, kept = self.plane, [self.side_diagram, self.plane]
        # Each veil covers the part that is above one more level, so together they deepen.
        cuts = [alone.decision(level) for level in np.linspace(0, highest, 10, endpoint=False)]
        sides = [cuts[0].polygons[int(np.argmax(cuts[0].classes == one))] for one in (1, 0)]
        veils = [plot.area([cut.polygons[int(cut.classes.argmax())]], color, 0.06) for cut in cuts]
        self.creased, name = (
            [plot.lines(cuts[0].boundary, color, 6)],
            headline("unit", unit + 1, color=color),
        )
        step.at("unit", *self.only(*kept, name))
        step.at("crease", Draw(*self.creased), tempo=STEADY)
        on, off = (
            label(state, size=HEADLINE).place(_inside(plot, side)).backed()
            for state, side in zip(("on", "off"), sides, strict=True)
        )
        step.at("on", Appear(on, *veils, lag_ratio=0.3), tempo=GENTLE)
        step.at("off", Appear(off))

    def draw_creases(self, step: CuedStep, layers: range) -> None:
        lines = [shape for layer in layers for shape in self.creases_of(layer)]
        columns = Figure(*(self.side_diagram.column(layer + 1) for layer in layers))
        kept = self.side_diagram, self.plane, *self.creased, *self.sliced
        step.play(*self.only(*kept, outline(columns, padding=0.08)), tempo=0.3)
        reveal = Draw if len(self.cells) < _DETAILED_CELLS else Appear
        step.at("lines", reveal(*lines, lag_ratio=0.5), tempo=SLOW)
        self.creased += lines

    def play_creases(self, step: CuedStep) -> None:
        self.draw_creases(step, range(1))
        step.at("count", Pulse(self.side_diagram.column(1)))

    def play_bent(self, step: CuedStep) -> None:
        self.draw_creases(step, range(1, len(self.over.widths)))

    def creases_of(self, layer: int) -> list[Figure]:
        width = float(np.clip(30 / np.sqrt(len(self.cells)), 0.5, 4))
        count, creases = self.over.widths[layer], self.cells.creases
        if count <= _MOST_COLORED:
            groups = {unit: creases.of(layer, unit) for unit in range(count)}
        else:
            is_plain = not (layer or self.case.is_exact)
            groups = {0: straight_creases(self.cells) if is_plain else creases.of(layer)}
        return [
            self.plane.lines(segments, unit_color(self.over, layer, unit), width)
            for unit, segments in groups.items()
        ]

    def play_probe(self, step: CuedStep) -> None:
        angle, (low, high), subject = Knob(0), np.transpose(self.spans), self.case.subject

        def place() -> Floats:
            turn = np.array([np.cos(angle.value), np.sin(angle.value)])
            return np.asarray(low + (high - low) * (0.5 + 0.35 * turn))

        def inputs() -> Floats:
            point = subject.through.copy()
            point[list(subject.varied)] = [*map(Scale.actual, self.scales, place())]
            return point

        probe = Live(
            lambda: bead(self.plane.to_frame(place()), radius=0.16).at_depth(Depth.BACKING)
        )
        lit = diagram_of(self.case, self.left, inputs)
        step.at("go", *self.only(lit, self.plane, *self.creased, *self.sliced, probe), tempo=0.3)
        step.play(angle.to(2 * np.pi, rate_func=linear))

    def play_regions(self, step: CuedStep) -> None:
        if self.case.is_exact:
            tints = region_map(self.plane, self.cells, 0.3, merged=True)
        else:
            tints = tiled_region_map(self.plane, self.cells, 0.3)
        kept = self.side_diagram, self.plane, *self.creased
        step.at("tints", *self.only(*kept), tempo=0.3)
        step.play(Appear(*tints, lag_ratio=0.5), tempo=SLOW)
        step.at("count", Appear(count := headline("regions", self.case.subject.n_linear_regions)))
        self.region_count = count

    def play_turn(self, step: CuedStep) -> None:
        step.play(Vanish(self.region_count))
        self.signal(step, self.side_diagram, [len(self.over.widths)] * 3)

    def play_boundary(self, step: CuedStep) -> None:
        case, names, count = self.case, self.case.names.classes, self.over.n_outputs
        if case.subject.has_regions:
            decision = self.cells.decision(case.level)
        else:
            decision = sampled_decision(self.over, self.spans, case.level)
        *areas, boundary = decision_map(self.plane, decision, 0.24)
        self.finished = Figure(boundary)
        usual = [f"y{subscript(k + 1)}" for k in range(count)] if count > 1 else ["y < 0", "y > 0"]
        key = points.class_key(names or usual, self.left)
        muted = self.theme.tint(self.theme.muted, 0.75)
        greyed = (one.copy().set_stroke(muted, min(one.stroke_width, 1.8)) for one in self.creased)
        step.at("colours", *self.only(self.plane, key, *greyed, *self.sliced))
        step.play(Appear(*areas, lag_ratio=0.5), tempo=GENTLE)
        step.at("boundary", Draw(self.finished), tempo=SLOW)

    def play_surface(self, step: CuedStep) -> None:
        case, first = self.case, self.case.network.output(0)

        def facets(network: Network) -> Partition:
            return (partition if case.is_exact else mesh_through)(network, self.spans)

        plain = facets(in_units(first, self.scales))
        heights = np.concatenate(
            [plain.network(part) for part in np.array_split(plain.polygons.corners, 64)]
        )
        up, (low, high) = scale_for(heights), (heights.min(), heights.max())
        cells = facets(in_units(first, self.scales, up))
        shares = (cells.network(cells.polygons.centres)[:, 0] - up.span[0]) / np.ptp(up.span)
        blend = [self.theme.unit(0), self.theme.accent, self.theme.unit(1)]
        colors = [gradient(blend, share) for share in np.clip(shares, 0, 1).round(1)]
        is_target = case.names.target and not case.subject.model.head
        names = [*self.axis_names, points.typeset(case.names.target if is_target else "y")]
        # Names with units would crowd the surface out, so a headline gives its range instead.
        ticks, azimuth = all(axis.is_plain for axis in (*self.scales, up)), Knob(15)
        surface = Live(
            lambda: Surface(
                cells, ROOM, azimuth.value, color=colors, names=names, heights=up.span, ticks=ticks
            )
        )
        span = Label(filled_label("heights", compact(low, 4), compact(high, 4)), HEADLINE).place(
            TOP
        )
        step.at("lift", *self.only(surface, *(self.sliced if ticks else [span])), tempo=STEADY)
        step.at("turn", azimuth.to(60), tempo=None if len(cells) < _DETAILED_CELLS else GENTLE)
        self.azimuth, self.finished = azimuth, Figure()

    def play_summary(self, step: CuedStep) -> None:
        if self.finished.family_members_with_points():
            super().play_summary(step)
        elif self.case.has_classes:
            step.at("glint", Flow(self.plane.path(self.rim)), tempo=GRAND)
        else:
            step.at("glint", self.azimuth.to(20), tempo=GRAND)


def _inside(plot: Plot, polygon: Floats) -> Floats:
    """Its middle, kept clear of the axes."""
    box, (x, y, _) = plot.box.inset(0.55, 0.55, 0.4, 0.4), plot.point(*polygon.mean(axis=0))
    return np.asarray(np.clip([x, y], [box.left, box.bottom], [box.right, box.top]))
