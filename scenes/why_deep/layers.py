"""Two hinges make a triangle, layers double it, and each wave drops on to the graph."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Network, relu

from .facts import DEPTH, DOMAIN, LAYERS, NETWORK, TRIANGLE, gap, wave
from .parabola import Parabola
from .waves import fraction, wave_color, wave_in

_ROOMY = (-0.04, 1.02), (-0.08, 1.05)
_axes = partial(Plot, y_name="", x_ticks=(0, 0.5, 1), y_ticks=(0, 1), grid=False, zero_line=True)


def diagram(network: Network, slot: Box, radius: float) -> NetworkDiagram:
    """In each layer, two units in the hinges' colours, and any third in the output's."""
    ink, unit, widths = current_theme().ink, current_theme().unit, network.widths
    colors = [[ink], *([unit(0), unit(2), ink][:width] for width in widths), [ink]]
    names = [["x"], *([""] * width for width in widths), ["y"]]
    made = partial(NetworkDiagram, network, slot, names=names, colors=colors, radius=radius)
    return made(content="activation")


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
        bars = (
            plot.path([(at, 0), (at, height)], pale, 9),
            other.path([(0, 0), (height, 0)], pale, 9),
        )
        guides = other.drop(height, result, pale), path(ends, lesson.theme.muted, 2, dashed=True)
        return Figure(*bars, *guides, plot.bead(at, height, pale), dots(ends, yellow, 0.14))

    def teeth() -> Figure:
        """In the first half of each fold the top turns over, and in the second all is stretched."""
        layer, share = int(folds.value), 2 * (folds.value % 1)
        heights = wave(layer)(xs := wave(layer + 1).knots)
        turned = heights - 2 * min(share, 1) * relu(heights - 0.5)
        return plot.path(np.column_stack([xs, max(share, 1) * turned]), yellow, 7)

    names = label("both").place((-2.8, 3.35)), label("alone").place((4.3, 3.35))
    step.at(
        "feed", lesson.clearing(plot, first), Appear(other, *names, other.graph(wave(1), yellow))
    )
    trace = Live(lambda: plot.graph(wave(2), yellow, 7, over=(0, x.value)))
    step.play(Dim(first), Appear(Live(tracer), trace))
    step.at("up", x.to(0.5, rate_func=linear), tempo=6)
    step.at("down", x.to(1, rate_func=linear), tempo=SLOW)
    step.play(lesson.clearing(plot, trace), plot.to(UNDER_HEADLINE), tempo=1)
    lesson.remove(trace).add(folded := Live(teeth))
    for layer, cue in ((3, "more"), (4, "eight")):
        name = Appear(headline("layer", layer))
        step.at(cue, lesson.clearing(plot, folded), name, folds.to(layer).taking(GENTLE))


def _icons(network: NetworkDiagram, half: float) -> list[Figure]:
    tops = [network.node(layer).get_top() + (0, 0.25, 0) for layer in LAYERS]
    boxes = [Box(x - half, x + half, y, y + 1.2 * half) for x, y, _ in tops]
    return list(map(wave_in, boxes, LAYERS))


def drop(step: CuedStep, lesson: Lesson, graph: Parabola) -> None:
    network, aside = diagram(NETWORK, Box(-6.4, 6.4, -2.2, 2.2), 0.55), Box(0.1, 6.6, -2.4, 1.6)
    icons, small = _icons(network, 0.85), _icons(diagram(NETWORK, aside, 0.34), 0.48)
    rail = [Weight(0, 0, 2), *(Weight(k, 2, 2 if k < DEPTH else 0) for k in LAYERS)]
    totals, name = [Node(layer, 2) for layer in LAYERS], label("total", size=LARGE).place((0, -2.6))
    step.at("carry", lesson.clearing(), Appear(network, *icons))
    step.at("third", network.light(*totals))
    step.at("total", network.light(*rail), Appear(name))
    carrying = [network.edges(wire.layer, wire.source, wire.target) for wire in rail]
    step.at("positive", network.fill("graph", *totals, over=[DOMAIN], heights=DOMAIN))
    step.play(Flow(*carrying, lag_ratio=1), tempo=SLOW)
    step.play(Vanish(name), network.into(aside, 0.34), *map(Become, icons, small))
    step.play(Appear(*(curve := (graph, graph.target, graph.output, graph.gaps)), graph.square))
    for layer, cue in zip(LAYERS, ("one", "two", "three", ""), strict=True):
        fall, pace = Knob(0), STEADY if layer < 3 else 0.55
        falling, wires = Live(partial(graph.falling, layer, fall)), network.weights(layer - 1)
        if cue:
            step.at(cue)
        step.play(
            network.light(*(w for w in wires if max(w.source, w.target) < 2)), Appear(falling)
        )
        if layer < 3:
            step.at(f"{cue}_off")
        share = Formula(fraction(gap(layer - 1), "/"), BODY, wave_color())
        into_total = network.light(*network.weights(layer, target=rail[layer].target))
        share.beside(small[layer - 1], "above", 0.45)
        step.play(fall.to(1), into_total, Appear(share), tempo=pace)
        step.play(fall.to(2), tempo=pace)
        step.play(graph.waves.to(layer), tempo=pace)
        step.play(Vanish(falling), tempo=0.25)
    step.at("close", network.light(), tempo=GENTLE)
    corner = graph.to(STAGE, (0, 2**-DEPTH), (0, 4**-DEPTH), equal=False)
    step.play(lesson.clearing(*curve), corner, tempo=SLOW)
    before = graph.measure(1 / 32, gap(4), fraction(gap(4)))
    after = graph.measure(3 / 64, gap(5), fraction(gap(5)), "below right")
    step.at("zoom", Appear(before, count := headline("layers", 4)))
    lesson.add(graph.graph(lambda x: x / 16, lesson.theme.muted, 2, dashed=True))
    step.at("cuts", Vanish(count), Appear(headline("layers", 5)), graph.waves.to(5).taking(GENTLE))
    step.play(Appear(after))
