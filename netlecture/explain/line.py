"""The steps for a function of one input: its units, a sweep, and its joints."""

from functools import cached_property

import numpy as np

from netlecture.explain.data_steps import WithData
from netlecture.explain.diagrams import diagram_of
from netlecture.explain.graphs import Graphs, joint_marks
from netlecture.explain.outputs import (
    leaving_room_for_key,
    output_color,
    output_curves,
    output_key,
    unit_color,
)
from netlecture.explain.points import typeset
from netlecture.explain.scales import Scale, in_units, scale_for
from netlecture.explain.story import MOST_UNITS_DRAWN
from netlecture.explain.views import plot_of
from netlecture.stage import (
    GENTLE,
    GRAND,
    SLOW,
    STEADY,
    Appear,
    CuedStep,
    Draw,
    Figure,
    Flow,
    Knob,
    Live,
    NetworkDiagram,
    Plot,
    Pulse,
    Vanish,
    headline,
    linear,
    outline,
)
from netmath import Floats, Network, as_piecewise

_MOST_REGIONS_SHADED = 400


class AlongALine(WithData):
    @cached_property
    def across(self) -> Scale:
        return scale_for(self.case.box[0])

    @cached_property
    def along(self) -> Network:
        """From what the axis shows."""
        return in_units(self.case.network, [self.across])

    @cached_property
    def graphs(self) -> Graphs:
        return Graphs(self.across.span, self.case.subject.is_smooth, sum(self.along.sizes))

    @cached_property
    def side_diagram(self) -> NetworkDiagram:
        return diagram_of(self.case, self.left)

    def axes_for(self, up: Scale, name: str, outputs: int = 1) -> Plot:
        names = [typeset(self.case.names.input(self.case.subject.varied[0])), name]
        plot = plot_of([self.across, up], names, leaving_room_for_key(self.right, outputs))
        if up.span[0] < 0 < up.span[1] and not up.offset:
            plot.add(plot.path([(x, 0) for x in plot.x_range], self.theme.muted, 1.5).named("grid"))
        return plot

    def play_hinge(self, step: CuedStep) -> None:
        unit, (weights, biases) = int(self.case.switches.argmax()), self.along.layers[0]
        weight, bias, color = weights[unit, 0], biases[unit], unit_color(self.along, 0, unit)
        xs = np.insert(self.across.span, 1, -bias / weight)
        sums, bent = weight * xs + bias, Knob(0)
        up = scale_for(sums, margin=0.06)
        plot = self.axes_for(up, "h")

        def graph() -> Figure:
            heights = sums + bent.value * (self.along.activation(sums) - sums)
            return plot.path(np.column_stack([xs, up.shown(heights)]), color, 7)

        step.play(*self.only(self.side_diagram, plot, headline("unit", unit + 1, color=color)))
        step.at("sum", Draw(hinge := Live(graph)), tempo=GENTLE)
        self.add(plot.path(np.column_stack([xs, up.shown(sums)]), color, 2, dashed=True))
        step.at("bend", bent.to(1), tempo=GENTLE)
        step.at("joint", Appear(bead := plot.bead(xs[1], float(up.shown(0)), color)))
        step.at("name", Flow(hinge.snapshot()))
        step.play(Pulse(bead))

    def draw_units(self, step: CuedStep, layer: int) -> None:
        xs = self.graphs.samples_for(self.along.up_to(layer + 1))
        values = self.along.trace(xs).activations[layer]
        chosen = np.argsort(-np.ptp(values, axis=0), kind="stable")[:MOST_UNITS_DRAWN]
        graphs = {d: self.graphs.of(self.along.unit(layer, d)) for d in sorted(chosen)}
        up = scale_for(np.vstack([0, *(ys for _, ys in graphs.values())]), margin=0.04)
        plot, column = self.axes_for(up, "h"), self.side_diagram.column(layer + 1)
        curves = [
            plot.path(np.column_stack([xs, up.shown(ys)]), unit_color(self.along, layer, d), 4.5)
            for d, (xs, ys) in graphs.items()
        ]
        frame = outline(column, padding=0.08)
        step.at("graphs", *self.only(self.side_diagram, plot, frame, headline("layer", layer + 1)))
        self.play(Draw(*curves, lag_ratio=0.5), run_time=SLOW)

    def play_layer(self, step: CuedStep) -> None:
        self.draw_units(step, 0)
        step.at("count", Pulse(self.side_diagram.column(1)))

    def play_layers(self, step: CuedStep) -> None:
        self.signal(step, self.side_diagram, range(1, len(self.along.widths)))
        self.draw_units(step, len(self.along.widths) - 1)

    @cached_property
    def output(self) -> tuple[Plot, Floats, Floats, Figure]:
        """Its axes, its corners across and up, and all that goes with the axes."""
        case, (xs, values), outputs = self.case, self.graphs.of(self.along), self.along.n_outputs
        has_rows = case.shows_rows and case.view == "curve"
        rows = case.drawn() if has_rows else None
        up = scale_for(np.append(values, rows.targets if rows else []), margin=0.08)
        is_target = case.names.target and not (case.has_classes or case.subject.model.head)
        plot = self.axes_for(up, typeset(case.names.target if is_target else "y"), outputs)
        parts = [plot, output_key(plot, outputs)]
        if rows:
            places = self.across.shown(rows.inputs[:, 0]), up.shown(rows.targets)
            parts.append(plot.dots(*places, self.theme.accent, 0.06).faded(0.6))
        if case.subject.points and not case.subject.is_slice:
            worked = case.worked_inputs
            for column in up.shown(case.whole.trace(worked).outputs).T[: values.shape[1]]:
                parts.append(plot.dots(self.across.shown(worked[:, 0]), column, None, 0.11, "ring"))
        return plot, xs, up.shown(values), Figure(*parts)

    def play_where(self, step: CuedStep) -> None:
        step.play(*self.only(self.side_diagram, self.output[-1]))
        self.signal(step, self.side_diagram, [len(self.along.widths)] * 3)

    def play_sweep(self, step: CuedStep) -> None:
        (plot, xs, ys, axes), subject = self.output, self.case.subject
        x = Knob(xs[0])

        def inputs() -> Floats:
            point = subject.through.copy()
            point[subject.varied[0]] = self.across.actual(x.value)
            return point

        def traced() -> Figure:
            passed = np.append(xs[xs < x.value], x.value)
            heights = np.column_stack([np.interp(passed, xs, column) for column in ys.T])
            tips = heights[-1] if xs[0] + np.ptp(xs) / 50 < x.value < xs[-1] else []
            beads = (plot.bead(x.value, y, output_color(k, len(tips))) for k, y in enumerate(tips))
            return Figure(output_curves(plot, passed, heights), *beads)

        diagram = (
            diagram_of(self.case, self.left, inputs) if self.case.is_hinged else self.side_diagram
        )
        sliced = [headline("slice")] * (len(subject.domain) > 1)
        self.sliced, self.finished = sliced, output_curves(plot, xs, ys)
        step.at("go", *self.only(diagram, axes, Live(traced), *sliced), tempo=0.3)
        step.play(x.to(xs[-1], rate_func=linear))

    def play_count(self, step: CuedStep) -> None:
        plot, xs, ys, _ = self.output
        graph, marks = as_piecewise(self.along, plot.x_range), joint_marks(plot, self.along, xs, ys)
        shaded = graph.regions[1::2] if graph.n_regions <= _MOST_REGIONS_SHADED else []
        step.at("joints", Appear(*marks, lag_ratio=1), tempo=GRAND)
        step.at("regions", Appear(Figure(*(plot.band(span, opacity=0.1) for span in shaded))))
        step.play(Flow(self.finished, color=self.theme.unit(0)), tempo=GENTLE)
        count = headline("regions", self.case.subject.n_linear_regions)
        step.at("count", Vanish(*self.sliced), Appear(count))

    def play_summary(self, step: CuedStep) -> None:
        step.at(
            "glint", Flow(self.finished, color=self.theme.unit(0)), tempo=step.remaining - STEADY
        )
