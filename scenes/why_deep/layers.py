"""Two hinges make a triangle, layers double it, and each wave comes off a running total."""

from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from netlecture.stage import *
from netmath import Network, relu

from .facts import DEPTH, LAYERS, NETWORK, TRIANGLE, estimate, gap, wave
from .parabola import MIDDLE, Parabola, band, colored, fraction, wave_in

_ROOMY = (-0.04, 1.02), (-0.08, 1.05)
_axes = partial(Plot, y_name="", x_ticks=(0, 0.5, 1), y_ticks=(0, 1), grid=False, zero_line=True)


def looks(network: Network) -> dict[str, Any]:
    """In each layer, two units in the hinges' colours, and any third in the output's."""
    ink, unit, widths = current_theme().ink, current_theme().unit, network.widths
    colors = [[ink], *([unit(0), unit(2), ink][:width] for width in widths), [ink]]
    return {"names": [["x"], *([""] * width for width in widths), ["y"]], "colors": colors}


def diagram(network: Network, slot: Box, radius: float, **options: Any) -> NetworkDiagram:
    options |= looks(network)
    return NetworkDiagram(network, slot, radius=radius, content="activation", **options)


def triangle(step: CuedStep, lesson: Lesson) -> None:
    blue, red, yellow = lesson.theme.unit(0), lesson.theme.unit(2), lesson.theme.unit(1)
    plot = _axes(STAGE.inset(right=5.4), (-0.4, 1.45), (-0.45, 1.2), equal=True)
    network, turn = diagram(TRIANGLE, Box(1.4, 6.6, -1.5, 3.3), 0.6), Knob(0)
    source = f"@h1(2 thin {sign('relu', 'x')}) @h3(- thin 4 thin {sign('relu', 'x - 0.5')})"
    formula, first = Formula(source, BODY).place((4, -2)), plot.graph(lambda x: 2 * relu(x), blue)
    step.at("layers", lesson.clearing(), Appear(plot, network))
    step.at("first", Draw(first), network.write(Weight(1, 0, 0)), Appear(formula.part("h1")))
    second = Live(lambda: plot.graph(lambda x: turn.value * relu(x - 0.5), red))
    total = Live(lambda: plot.path([(0, 0), (0.5, 1), (1, 2 + turn.value / 2)], yellow, 8))
    step.at("second", Appear(second, total, formula.part("h3")), network.write(Weight(1, 1, 0)))
    step.play(turn.to(-4), Appear(plot.vertical(0.5)), tempo=GENTLE)
    closer = plot.to(Box(-6.6, 1, -2.94, 3), *_ROOMY, equal=False)
    step.at("made", lesson.clearing(plot, total, network, formula), closer)
    _double(step, lesson, plot, total)


def _double(step: CuedStep, lesson: Lesson, plot: Plot, first: Figure) -> None:
    other = _axes(Box(1.7, 6.6, -2.94, 3), *_ROOMY, x_name="", y_ticks=())
    yellow, pale, x, folds = lesson.theme.unit(1), lesson.theme.unit(3), Knob(0), Knob(2)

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

    names = label("both").place((-2.8, 3.35)), label("alone").place((4.3, 3.35))
    copied = Become(first, other.graph(wave(1), yellow), keep=True)
    step.at("feed", lesson.clearing(plot, first), Appear(other, names[1]), copied)
    trace = Live(lambda: plot.graph(wave(2), yellow, 7, over=(0, x.value)))
    step.at("up", Dim(first), Appear(Live(tracer), trace, names[0]), tempo=QUICK)
    step.play(x.to(0.5, rate_func=linear), tempo=6)
    step.at("down", x.to(1, rate_func=linear), tempo=SLOW)
    step.play(lesson.clearing(plot, trace), plot.to(UNDER_HEADLINE), tempo=1)
    lesson.remove(trace).add(folded := Live(teeth))
    for layer, cue in ((3, "more"), (4, "eight")):
        name = Appear(headline("layer", layer))
        step.at(cue, lesson.clearing(plot, folded), name, folds.to(layer).taking(GENTLE))


def drop(step: CuedStep, lesson: Lesson) -> None:
    gold, (blue, red, _), rail = lesson.theme.unit(1), looks(NETWORK)["colors"][1], 1.7
    xs, units = {k: 2.95 * k - 8.2 for k in LAYERS}, ((3.33, blue), (2.65, red))
    waves = {k: wave_in(Box(x + 0.65, x + 2.15, 2.55, 3.6), k) for k, x in xs.items()}
    hinges = [unit_icons((x, y), 0.3, color) for x in xs.values() for y, color in units]
    totals = [unit_icons((x, rail), 0.3, lesson.theme.ink) for x in xs.values()]
    stops = pairwise((-6.55, *xs.values(), 6.5))
    wires = [arrow((x + 0.35, rail), (after - 0.35, rail)) for x, after in stops]
    feeds = {k: arrow((x - 0.85, 3), (x - 0.3, 3), gold) for k, x in xs.items()}
    ends = Formula("x").place((-6.4, rail)), Formula("y").place((6.4, rail))
    graph = Parabola(Box(-5.9, 6.4, -2.94, 1.3), Knob(0), ruled=False, equal=False)
    curve = graph, graph.target, graph.square, Live(graph.rulers)
    total, name = (graph.output, graph.gaps), graph.note(label("total"), 0.25, 0.5, "above")
    step.at("carry", lesson.clearing(), Appear(ends[0].copy().set_y(3), feeds[1], *hinges, *curve))
    step.at("third", Appear(*totals, lag_ratio=0.5), tempo=STEADY)
    step.at("total", Draw(*wires, lag_ratio=1), Appear(*ends), tempo=STEADY)
    step.at("starts", Draw(graph.output), Appear(name, graph.gaps))
    step.at("positive", Flow(*wires, lag_ratio=1), tempo=GENTLE)
    step.at("layer_1", Vanish(name), Appear(waves[1]), Pulse(*hinges[:2]))
    for k, x in xs.items():
        pace, height, line = 1.2 if k < 3 else 0.6, gap(k - 1), estimate(k - 1)(wave(k).knots)
        if k > 1:
            step.at(f"layer_{k}", Draw(feeds[k]), Pulse(*hinges[2 * k - 2 : 2 * k]), tempo=pace / 2)
            step.play(Become(waves[k - 1], waves[k], keep=True), tempo=pace)
        if k < 3:
            step.at(f"off_{k}")
        copy = wave_in(Box(x + 0.65, x + 2.15, 1.15, 1.15 + height), k)
        down = arrow((x + 0.9, 2.45), (x + 0.9, rail + 0.05), gold)
        share = Formula(f"-{fraction(height)}", 32, gold).beside(down, gap=0.1)
        low, sunk = (band(graph, k, y, height) for y in (line, estimate(k).values))
        step.play(Become(waves[k], copy, keep=True), tempo=pace)
        step.play(Become(copy, low), Draw(down), Appear(share), tempo=pace)
        step.play(Become(low, sunk), graph.waves.to(k), tempo=pace)
        step.play(Vanish(sunk), tempo=0.25)
    step.at("close", lesson.clearing(*curve, *total), graph.to(MIDDLE, equal=True))
    step.at("zoom", graph.zoom.to(DEPTH), tempo=GRAND)
    before, after = (colored(f"@b({fraction(gap(k), '/')})", 80) for k in (DEPTH, DEPTH + 1))
    step.play(Appear(graph.callout(0.5, 0.375, before, "left"), tall := graph.gap(0.5, 0.25, 0.5)))
    step.at("cuts", Vanish(tall), graph.waves.to(DEPTH + 1), tempo=GENTLE)
    taken = band(graph, 1, estimate(1).values, gap(0))
    step.play(Appear(taken, graph.callout(0.75, 0.594, after, "right")))
