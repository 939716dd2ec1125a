"""Two hinges make a triangle, layers double it, and each wave comes off a running total."""

from functools import partial
from typing import Any

import numpy as np

from netlecture.stage import *
from netmath import Network, relu

from .facts import DEPTH, LAYERS, NETWORK, TRIANGLE, estimate, gap, wave
from .parabola import MIDDLE, Parabola, band, colored, fraction, wave_color, wave_in

_ROOMY, _ASIDE = ((-0.04, 1.02), (-0.08, 1.05)), Box(1.5, 6.4, -2.6, 3.1)
_axes = partial(Plot, y_name="", x_ticks=(0, 0.5, 1), y_ticks=(0, 1), grid=False, zero_line=True)


def looks(network: Network) -> dict[str, Any]:
    """In each layer, two units in the hinges' colours, and any third in the output's."""
    ink, unit, widths = current_theme().ink, current_theme().unit, network.widths
    colors = [[ink], *([unit(0), unit(2), ink][:width] for width in widths), [ink]]
    return {"names": [["x"], *([""] * width for width in widths), ["y"]], "colors": colors}


def diagram(network: Network, slot: Box, radius: float) -> NetworkDiagram:
    return NetworkDiagram(network, slot, radius=radius, content="activation", **looks(network))


def triangle(step: CuedStep, lesson: Lesson) -> None:
    blue, red, yellow = lesson.theme.unit(0), lesson.theme.unit(2), wave_color()
    plot = _axes(STAGE.inset(right=5.4), (-0.4, 1.45), (-0.45, 1.2), equal=True)
    network, turn = diagram(TRIANGLE, Box(1.4, 6.6, -1.5, 3.3), 0.6), Knob(0)
    source = '@h1(2 thin "ReLU"[x]) @h3(- thin 4 thin "ReLU"[x - 0.5])'
    formula = Formula(source, BODY).place((4, -2))
    step.at("first", lesson.clearing(), Appear(plot, network))
    first = plot.graph(lambda x: 2 * relu(x), blue)
    step.play(Draw(first), network.write(Weight(1, 0, 0)), Appear(formula.part("h1")))
    step.at("half", Appear(plot.bead(0.5, 1), plot.vertical(0.5), plot.horizontal(1)))
    step.at("turn", Draw(plot.path([(0.5, 1), (1, 0)], yellow, 3, dashed=True)))
    step.at("from", Appear(plot.note(label("slope", 2, color=blue), 0.25, 0.55, "left")))
    step.at("to", Appear(plot.note(label("slope", -2, color=yellow), 0.98, 0.25, "right")))
    second = Live(lambda: plot.graph(lambda x: turn.value * relu(x - 0.5), red))
    total = Live(lambda: plot.path([(0, 0), (0.5, 1), (1, 2 + turn.value / 2)], yellow, 8))
    step.at("second", Appear(second, total, formula.part("h3")), network.write(Weight(1, 1, 0)))
    step.at("weight", turn.to(-4), tempo=GENTLE)
    step.play(Appear(plot.note(label("slope", -4, color=red), 0.6, -0.25, "right")))
    closer = plot.to(Box(-6.6, 1, -2.94, 3), *_ROOMY, equal=False)
    step.at("made", lesson.clearing(plot, total, network, formula), closer)
    _double(step, lesson, plot, total)


def _double(step: CuedStep, lesson: Lesson, plot: Plot, first: Figure) -> None:
    other = _axes(Box(1.7, 6.6, -2.94, 3), *_ROOMY, x_name="", y_ticks=())
    yellow, pale, x, folds = wave_color(), lesson.theme.unit(3), Knob(0), Knob(2)

    def tracer() -> Figure:
        at, height, result = x.value, float(wave(1)(x.value)), float(wave(2)(x.value))
        ends = other.point(height, result), plot.point(at, result)
        bars = [plot.point(at, [0, height]), other.point([0, height], 0)]
        guides = other.drop(height, result, pale), path(ends, lesson.theme.muted, 2, dashed=True)
        return Figure(lines(bars, pale, 9), *guides, dots(ends, yellow, 0.14))

    def teeth() -> Figure:
        """In the first half of each fold the top turns over, and in the second all is stretched."""
        layer, share = int(folds.value), 2 * (folds.value % 1)
        heights = wave(layer)(xs := wave(layer + 1).knots)
        turned = heights - 2 * min(share, 1) * relu(heights - 0.5)
        return plot.path(np.column_stack([xs, max(share, 1) * turned]), yellow, 7)

    alone = other.graph(wave(1), yellow)
    names = label("both").place((-2.8, 3.35)), label("alone").place((4.3, 3.35))
    step.at("feed", lesson.clearing(plot, first), Appear(other, *names, alone))
    trace = Live(lambda: plot.graph(wave(2), yellow, 7, over=(0, x.value)))
    step.play(Dim(first), Appear(Live(tracer), trace))
    step.at("up", x.to(0.5, rate_func=linear), tempo=6)
    step.at("down", x.to(1, rate_func=linear), tempo=SLOW)
    step.play(lesson.clearing(plot, trace), plot.to(UNDER_HEADLINE), tempo=1)
    lesson.remove(trace).add(folded := Live(teeth))
    for layer, cue in ((3, "more"), (4, "eight")):
        name = Appear(headline("layer", layer))
        step.at(cue, lesson.clearing(plot, folded), name, folds.to(layer).taking(GENTLE))


def _two_paths(step: CuedStep, lesson: Lesson, network: NetworkDiagram, icon: Figure) -> Figure:
    """Enlarges the first two layers. Gives the shrunken copy of the wave."""
    gold, colors = wave_color(), looks(NETWORK)["colors"][1]
    units = list(zip((2.7, 0.9, -2.1), colors, strict=True))
    large = Figure(*(unit_icons((x, y), 0.7, color) for x in (-5.7, 5.7) for y, color in units))
    made, onward = (wave_in(Box(x, x + 2.6, 0.5, 3.1), 1) for x in (-3.7, 1.1))
    lesson.add(nodes := Figure(*network.column(1), *network.column(2)).copy())
    step.at("one", lesson.clearing(nodes, icon), Become(nodes, large), Become(icon, made), tempo=1)
    joins = [arrow((-4.9, y), (-3.6, 1.2 + y / 3), color) for y, color in units[:2]]
    rail = arrow((-4.9, -2.1), (4.9, -2.1), width=6), label("total").place((2.4, -2.6))
    step.play(Draw(*joins, *rail), Become(made, onward, keep=True), tempo=1.5)
    splits = [arrow((3.6, 1.2 + y / 3), (4.9, y), color) for y, color in units[:2]]
    name = label("full", color=gold).place((0, 2.3))
    step.play(Draw(arrow((-1.2, 1.8), (1.2, 1.8), gold, 6), name, *splits), tempo=0.6)
    step.at("one_off", Become(made, small := wave_in(Box(-3.7, -1.1, -1.15, -0.5), 1), keep=True))
    down = [arrow((-2.4, y), (-2.4, y - 0.7), gold, 6) for y in (0.35, -1.3)]
    notes = Formula(r"times 1\/4", LARGE, gold).beside(down[0]), colored("-").beside(down[1])
    step.play(Draw(*down), Appear(*notes), tempo=0.8)
    lesson.wait(2)
    return small


def drop(step: CuedStep, lesson: Lesson) -> Parabola:
    def above(layer: int, half: float, foot: float = 0, height: float = 1) -> Figure:
        x, y, _ = network.node(layer).get_top() + (0, 0.15 + foot, 0)
        return wave_in(Box(x - half, x + half, y, y + height), layer)

    network = diagram(NETWORK, Box(-6.4, 6.4, -2.2, 2.3), 0.55)
    rail = [Weight(0, 0, 2), *(Weight(k, 2, 2 if k < DEPTH else 0) for k in LAYERS)]
    icons = [above(k, 0.85) for k in LAYERS]
    step.at("carry", lesson.clearing(), Appear(network, *icons))
    step.at("third", network.light(*(Node(layer, 2) for layer in LAYERS)))
    step.at("total", network.light(*rail), Appear(label("total", size=LARGE).place((0, -2.6))))
    carrying = [network.edges(wire.layer, wire.source, wire.target) for wire in rail]
    step.at("positive", Flow(*carrying, lag_ratio=1), tempo=GENTLE)
    copy = _two_paths(step, lesson, network, icons[0])
    network = diagram(NETWORK, Box(-6.6, 0.9, -2.9, 1.7), 0.44)
    icons, graph = [above(k, 0.57) for k in LAYERS], Parabola(_ASIDE, Knob(0), ruled=False)
    curve = graph, graph.target, graph.output, graph.gaps, graph.square, Live(graph.rulers)
    step.play(lesson.clearing(copy), Become(copy, copy := above(1, 0.57, 1.15, 1 / 4)))
    step.play(Appear(network, *icons, *curve))
    for k in LAYERS:
        pace, height, line = 1.0 if k < 3 else 0.55, gap(k - 1), estimate(k - 1)(wave(k).knots)
        if k in (2, 3):
            step.at(f"layer_{k}")
        if k > 1:
            hinges = (w for w in network.weights(k - 1) if max(w.source, w.target) < 2)
            step.play(network.light(*hinges), Pulse(icons[k - 1]), tempo=pace)
            copy = above(k, 0.57, 1.15, height)
            step.play(Become(icons[k - 1], copy, keep=True), tempo=pace)
        high, low, sunk = (band(graph, k, y, height) for y in (1.03, line, estimate(k).values))
        into_total = network.light(*network.weights(k, target=rail[k].target))
        share = Formula(fraction(height), BODY, wave_color()).beside(icons[k - 1], "above")
        step.play(Become(copy, high), into_total, tempo=pace)
        step.play(Become(high, low), Appear(share), tempo=pace)
        step.play(Become(low, sunk), graph.waves.to(k), tempo=pace)
        step.play(Vanish(sunk), tempo=0.25)
    step.at("close", lesson.clearing(*curve), graph.to(MIDDLE))
    step.at("zoom", graph.zoom.to(DEPTH), tempo=GRAND)
    before, after = (colored(f"@b({fraction(gap(k), '/')})", 80) for k in (DEPTH, DEPTH + 1))
    step.play(Appear(graph.callout(0.5, 0.375, before, "left"), graph.gap(0.5, 0.25, 0.5)))
    step.at("cuts", graph.waves.to(DEPTH + 1), tempo=GENTLE)
    taken = band(graph, 1, estimate(1).values, gap(0))
    step.play(Appear(taken, graph.callout(0.75, 0.594, after, "right")))
    return graph
