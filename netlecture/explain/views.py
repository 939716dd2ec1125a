"""The pictures in which rows are held against a network. None puts a row where it does not lie."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from netlecture.analysis.evidence import Evidence
from netlecture.explain import points
from netlecture.explain.case import Case
from netlecture.explain.graphs import Graphs
from netlecture.explain.outputs import unit_color, unit_colors
from netlecture.explain.scales import Scale, in_units, scale_for
from netlecture.notation import number
from netlecture.stage import (
    SMALL,
    Box,
    Depth,
    Figure,
    Plot,
    colored_joints,
    current_theme,
    decision_map,
    label,
    phrase,
)
from netlecture.stage.axes import Ticks, round_ticks
from netlecture.text.typst_source import quoted
from netmath import Floats, Network, activation_intervals, as_piecewise, partition
from netmath.mesh import sampled_decision
from netmath.regions import Decision

_BANDS, _VEIL, _MOST_COLORED = 7, 0.15, 8
_STRIPS, _MOST_LANE_NAMES, _ROOM = 1200, 12, 1.12


def plot_of(scales: Sequence[Scale], names: Sequence[str], slot: Box, ticks: Ticks = None) -> Plot:
    """`names` are Typst mathematics, and `ticks` are for the upright axis."""
    x_name, y_name = (scale.name(name) for scale, name in zip(scales, names, strict=True))
    across, up = (scale.span for scale in scales)
    return Plot(
        slot,
        across,
        up,
        x_name=x_name,
        y_name=y_name,
        x_ticks=round_ticks(across, max(slot.width / 1.9, 4)),
        y_ticks=ticks,
        grid=False,
    )


class View:
    """Each picture takes rows with a network of their own, as `Evidence.on` gives them."""

    plot: Plot

    def __init__(self, case: Case) -> None:
        self.case, self.theme = case, current_theme()
        self.radius = float(np.clip(0.85 / np.sqrt(len(case.sample)), 0.05, 0.11))

    def places(self, rows: Evidence) -> Floats:
        raise NotImplementedError

    def backdrop(self) -> Figure:
        """What is shown with the axes."""
        return Figure()

    def dots(self, rows: Evidence) -> Figure:
        places = self.places(rows)
        if rows.classes:
            return points.class_points(self.plot, places, rows.targets, self.radius)
        return Figure(self.plot.dots(places[:, 0], places[:, 1], self.theme.accent, self.radius))

    def rule(self, network: Network) -> Figure:
        """The network's answers between the rows, where those can be drawn."""
        return Figure()

    def bends(self, network: Network) -> Figure:
        return Figure()

    def errors(self, rows: Evidence) -> Figure:
        if not rows.classes:
            return Figure()
        return Figure(points.rings(self.plot, self.places(rows)[rows.is_wrong], self.radius))

    def _sticks(self, places: Floats, heights: Floats) -> Figure:
        ends = np.stack([places, np.column_stack([places[:, 0], heights])], axis=1)
        width = 2 + 30 * (self.radius - 0.05)
        return Figure(self.plot.lines(ends, self.theme.second, 2 * width).at_depth(Depth.GUIDE))

    def _lanes(self, slot: Box) -> tuple[Scale, Ticks]:
        names = self.case.names.classes
        length, stride = 16 if slot.width > 8 else 10, 1 + (len(names) > _MOST_LANE_NAMES)
        named = range(0, len(names), stride)
        ticks: Ticks = {-k: quoted(points.shortened(names[k], length)) for k in named}
        return Scale(0, 1, (0.5 - len(names), 0.5)), ticks

    def _lane_heights(self, rows: Evidence) -> Floats:
        """Scattered, so that dots do not hide each other. A row keeps its height."""
        return np.random.default_rng(len(rows)).uniform(-0.3, 0.3, len(rows)) - rows.targets

    def _name(self, index: int | None) -> str:
        names = self.case.names
        return points.typeset(names.target or "y" if index is None else names.input(index))


class Against(View):
    """The targets, or a lane for each class, against any measure of the rows."""

    def __init__(
        self, case: Case, slot: Box, measure: Callable[[Evidence], Floats], name: str
    ) -> None:
        super().__init__(case)
        self._measure, drawn = measure, case.drawn()
        self.across, self.up = self._scales(drawn)
        if drawn.classes:
            lanes, ticks = self._lanes(slot)
            self.plot = plot_of([self.across, lanes], [name, ""], slot, ticks)
        else:
            self.plot = plot_of([self.across, self.up], [name, self._name(None)], slot)

    def _scales(self, drawn: Evidence) -> tuple[Scale, Scale]:
        return scale_for(self._measure(drawn), 0.05), scale_for(drawn.targets, 0.08)

    def places(self, rows: Evidence) -> Floats:
        heights = self._lane_heights(rows) if rows.classes else self.up.shown(rows.targets)
        return np.column_stack([self.across.shown(self._measure(rows)), heights])


class Curve(Against):
    """One input, and a number to predict."""

    def __init__(self, case: Case, slot: Box) -> None:
        name = points.typeset(case.names.input(0))
        super().__init__(case, slot, lambda rows: rows.inputs[:, 0], name)

    def _scales(self, drawn: Evidence) -> tuple[Scale, Scale]:
        rules = [drawn.predictions, *(drawn.on(one).predictions for one in _lines_of(self.case))]
        return scale_for(self.case.subject.domain[0]), scale_for([drawn.targets, *rules], 0.08)

    def rule(self, network: Network) -> Figure:
        graphs = Graphs(self.across.span, self.case.subject.is_smooth, sum(network.sizes))
        xs, ys = graphs.of(in_units(network, [self.across], self.up))
        return Figure(self.plot.path(np.column_stack([xs, ys])))

    def bends(self, network: Network) -> Figure:
        return self.plot.joints(
            in_units(network, [self.across], self.up), unit_colors(network), 0.15
        )

    def as_far_as(self, network: Network, share: float) -> Figure:
        """The graph up to this share of the way across, and then how it would go on, unbent."""
        shown, (low, high) = in_units(network, [self.across], self.up), self.across.span
        graph, x = as_piecewise(shown, (low, high)), low + max(share, 1e-6) * (high - low)
        slope = np.ravel(graph.slopes)[np.searchsorted(graph.joints, x)]
        onward = [(x, float(graph(x))), (high, float(graph(x) + slope * (high - x)))]
        joints = colored_joints(shown, (low, x), unit_colors(network))
        beads = (self.plot.bead(at, float(graph(at)), color, 0.15) for at, color in joints)
        passed = self.plot.graph(graph, over=(low, x))
        return Figure(passed, self.plot.path(onward, width=3, dashed=True), *beads)

    def errors(self, rows: Evidence) -> Figure:
        return self._sticks(self.places(rows), self.up.shown(rows.predictions))


class Lanes(Curve):
    """One input, and classes."""

    def rule(self, network: Network) -> Figure:
        edges = np.linspace(*self.across.span, _STRIPS + 1)
        scores = in_units(network, [self.across]).trace((edges[1:] + edges[:-1]) / 2).outputs
        labels = self.case.evidence.classes_at(scores)
        starts = np.flatnonzero(np.diff(labels, prepend=-1))
        return Figure(
            *(
                self.plot.band(
                    (edges[start], edges[end]), points.class_style(labels[start])[0], 0.2
                )
                for start, end in pairwise([*starts, _STRIPS])
            )
        )

    def bends(self, network: Network) -> Figure:
        joints = activation_intervals(in_units(network, [self.across]), self.across.span).knots[
            1:-1
        ]
        ends = [[(x, height) for height in self.plot.y_range] for x in joints]
        return Figure(self.plot.lines(ends, self.theme.ink, 2, dashed=True))

    def errors(self, rows: Evidence) -> Figure:
        return View.errors(self, rows)


class Scatter(View):
    """Two of the inputs. With those alone, a network's answers can be drawn behind the rows."""

    def __init__(self, case: Case, slot: Box, columns: Sequence[int] = (0, 1)) -> None:
        super().__init__(case)
        self._columns = list(columns)
        self.scales = [scale_for(case.subject.domain[index]) for index in columns]
        self.spans = [scale.span for scale in self.scales]
        self.plot = plot_of(self.scales, [self._name(index) for index in columns], slot)
        low, high = np.percentile(case.seen.targets, [2.5, 97.5])
        self.levels = np.linspace(low, high, _BANDS + 2)[1:-1]

    def places(self, rows: Evidence) -> Floats:
        columns = zip(self.scales, rows.inputs.T[self._columns], strict=True)
        return np.column_stack([scale.shown(column) for scale, column in columns])

    def dots(self, rows: Evidence) -> Figure:
        if rows.classes:
            return super().dots(rows)
        (x, y), bands = self.places(rows).T, np.searchsorted(self.levels, rows.targets)
        radius = 1.25 * self.radius
        shaded = (
            self.plot.dots(x[bands == band], y[bands == band], self.shade(band), radius)
            .at_depth(Depth.DOT + 0.1)
            .named("fill")
            for band in np.unique(bands)
        )
        return Figure(self.plot.dots(x, y, self.theme.ink, radius + 0.016), *shaded)

    def shade(self, band: int) -> str:
        """The colour that so many veils make."""
        return self.theme.tint(self.theme.accent, 1 - (1 - _VEIL) ** (band + 1))

    def rule(self, network: Network) -> Figure:
        decide = self._decider(in_units(network, self.scales))
        if self.case.has_classes:
            return decision_map(self.plot, decide(self.case.level), 0.16, 4.5)
        above = (
            [one.polygons[k] for k in np.flatnonzero(one.classes).tolist()]
            for one in map(decide, self.levels)
        )
        lowest = self.plot.band(self.plot.x_range, self.theme.accent, _VEIL)
        return Figure(lowest, *(self.plot.area(one, self.theme.accent, _VEIL) for one in above))

    def _decider(self, shown: Network) -> Callable[[float], Decision]:
        if shown.widths and not (self.case.training or self.case.is_exact):
            return lambda level: sampled_decision(shown, self.spans, level)
        return partition(shown, self.spans).decision

    def bends(self, network: Network) -> Figure:
        creases = partition(in_units(network, self.scales), self.spans).creases
        if len(self.case.names.classes) > 2 or sum(network.widths) > _MOST_COLORED:
            # Further classes take the units' colours.
            groups = [(creases.segments, self.theme.tint(self.theme.ink, 0.6), 1.6)]
        else:
            units = ((k, d) for k, width in enumerate(network.widths) for d in range(width))
            groups = [(creases.of(*unit), unit_color(network, *unit), 2.6) for unit in units]
        return Figure(*(self.plot.lines(*group).at_depth(Depth.GUIDE) for group in groups))


class Diagonal(View):
    """True values against predictions."""

    def __init__(self, case: Case, slot: Box) -> None:
        super().__init__(case)
        drawn = case.drawn()
        rules = [drawn.predictions, *(drawn.on(one).predictions for one in _lines_of(case))]
        self._scale = scale_for([drawn.targets, *rules], 0.06)
        names = [phrase("prediction"), self._name(None)]
        self.plot = plot_of([self._scale] * 2, names, slot.with_aspect(1.35))

    def backdrop(self) -> Figure:
        ends, muted = np.column_stack([self._scale.span] * 2), self.theme.muted
        name = label("perfect", size=SMALL, color=muted).beside(
            self.plot.point(*ends[1]), "above left"
        )
        return Figure(self.plot.path(ends, muted, 4, dashed=True), name)

    def places(self, rows: Evidence) -> Floats:
        places = self._scale.shown(np.column_stack([rows.predictions, rows.targets]))
        return np.clip(places, *self._scale.span)

    def errors(self, rows: Evidence) -> Figure:
        places = self.places(rows)
        return self._sticks(places, places[:, 0])


class Leads(View):
    """How far each row's true class is ahead, on a scale that leaves room round zero."""

    def __init__(self, case: Case, slot: Box) -> None:
        super().__init__(case)
        drawn = case.drawn()
        leads = np.append(drawn.leads, [drawn.on(one).leads for one in _lines_of(case)])
        self._unit = 10 ** np.floor(np.log10(np.median(abs(leads)) or 1))
        high = _ROOM * float(np.arcsinh(abs(leads) / self._unit).max()) or 1
        low = min(-0.4 * high, _ROOM * float(np.arcsinh(leads / self._unit).min()))
        self._span = low, high
        lanes, names = self._lanes(slot)
        marks = [0, *(sign * 10.0**power for power in range(3) for sign in (-1, 1))]
        ticks = {np.arcsinh(mark): number(mark * self._unit) for mark in marks}
        self.plot = Plot(
            slot.inset(top=0.45),
            self._span,
            lanes.span,
            x_name=phrase("lead"),
            y_name="",
            x_ticks={x: text for x, text in ticks.items() if low <= x <= high and len(text) < 7},
            y_ticks=names,
            grid=False,
        )

    def backdrop(self) -> Figure:
        plot, top = self.plot, self.plot.point(0, self.plot.y_range[1])
        names = (
            label("wrong").beside(top, "above left"),
            label("correct").beside(top, "above right"),
        )
        split = plot.path([(0, height) for height in plot.y_range], width=3)
        return Figure(split, plot.band((self._span[0], 0), self.theme.muted, 0.14), *names)

    def places(self, rows: Evidence) -> Floats:
        across = np.clip(np.arcsinh(rows.leads / self._unit), *np.divide(self._span, _ROOM))
        return np.column_stack([across, self._lane_heights(rows)])


VIEWS: dict[str, Callable[[Case, Box], View]] = {
    "curve": Curve,
    "lanes": Lanes,
    "map": Scatter,
    "shades": Scatter,
    "diagonal": Diagonal,
    "leads": Leads,
}


def _lines_of(case: Case) -> list[Network]:
    return [case.training.line] if case.training else []
