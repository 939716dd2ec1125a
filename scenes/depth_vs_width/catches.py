"""Random weights make few regions, and the best weights make regions that are tied together."""

import numpy as np

from netlecture.stage import *
from netmath import PiecewiseLinear

from . import facts
from .facts import DEEP, DEPTH, FINE, GROUPS, RAISED, RETUNED, SHOWN, TARGET
from .graphs import Graph, column_colors, strips, unit_colors, unit_plot, wide_and_deep, zoom

ONE_COPY, SOME_COPIES = ((FINE.knots[RAISED - n], FINE.knots[RAISED + n]) for n in (3, 16))


def at_random(lesson: Lesson) -> Graph:
    plot, network, colors = unit_plot(STAGE.inset(top=3.7)), NetworkKnob(DEEP), unit_colors()
    diagram = NetworkDiagram(DEEP, Box(-5.5, 5.5, 0.2, 3), colors=column_colors(DEPTH), radius=0.29)
    chosen, graph = Graph(plot, FINE).line, Graph(plot, facts.TRIES[SHOWN[0]])
    ends = {w: diagram.edges(w.layer, w.source, w.target)[0].points[:4] for w in diagram.weights()}

    def as_thick_as_its_weight(wire: Weight) -> Figure:
        sizes = abs(network.value.layers[wire.layer].weights)
        color = colors[wire.source if wire.layer == DEPTH else wire.target]
        return path(ends[wire], color, 9 * sizes[wire.target, wire.source] / sizes.max())

    def counted(name: str) -> Figure:
        joints = plot.dots(graph.shape.joints, graph.shape.values[1:-1])
        step.play(Appear(marks := Figure(joints, headline(name, graph.shape.n_regions))), tempo=0.2)
        lesson.wait(1.2)
        return marks

    with lesson.step("predict") as step:
        step.play(lesson.clearing(), Appear(plot, diagram), Draw(chosen).taking(SLOW))
        step.at("chosen", Appear(Live(lambda: Figure(*map(as_thick_as_its_weight, ends)))))
        step.at("random", Vanish(chosen))
        for seed in SHOWN[2::-1]:
            step.play(network.to(facts.RANDOM[seed]), tempo=0.7)
        beads = map(bead, plot.point(facts.PLACES[SHOWN[0]][:, 0], 0), colors * DEPTH)
        step.at("joints", Appear(*beads, lag_ratio=0.4), tempo=GENTLE)
    with lesson.step("random") as step:
        step.at("one", lesson.clearing(plot), plot.to(UNDER_HEADLINE), Draw(graph.line), tempo=0.7)
        for seed in SHOWN[1:-1]:
            step.play(Vanish(counted("random")), graph.to(facts.TRIES[seed]), tempo=QUICK)
        step.at("typical", Vanish(counted("random")), graph.to(facts.TRIES[SHOWN[-1]]), tempo=0.8)
        joints, count = counted("typical")
        levels = map(plot.horizontal, facts.JOINTS, colors)
        step.at("why", Vanish(count), Draw(*levels), Appear(name := headline("next_joints")))
        tallest = graph.shape.regions[np.argmax(abs(np.diff(graph.shape.values)))]
        step.at("seldom", Draw(best := plot.graph(graph.shape, width=14, over=tallest)))
        yellow = wide_and_deep()[1]
        step.at("best", Vanish(name, joints, best), graph.to(FINE, yellow), tempo=GENTLE)
        step.play(Appear(headline("chosen", facts.regions, color=yellow)))
    return graph


def _marks(graph: Graph, knots: list[int]) -> Live[Figure]:
    return Live(lambda: graph.plot.dots(graph.shape.knots[knots], graph.shape.values[knots]))


def tied_together(lesson: Lesson, graph: Graph) -> None:
    plot, green, (red, yellow) = graph.plot, lesson.theme.accent, wide_and_deep()
    score = label("wishes", facts.joints, size=HEADLINE, color=green).place((-2.5, TOP[1]))
    few = label("deep_knobs", facts.price, size=HEADLINE, color=yellow).place((2.5, TOP[1]))
    many = label("wide_knobs", facts.wide_price, size=HEADLINE, color=red).place((2.5, TOP[1]))
    wished = PointKnob(FINE.values[1:-1])

    def wishes() -> Figure:
        radius = min(0.16, 0.05 / float(np.ptp(plot.x_range)) ** 0.45)
        return plot.dots(TARGET.joints, wished.value, green, radius, "ring")

    def misses() -> Figure:
        ends = np.column_stack([graph.shape.knots, graph.shape.values, TARGET.knots, TARGET.values])
        return plot.lines(ends[1:-1], lesson.theme.second, 5)

    with lesson.step("catch") as step:
        step.play(lesson.clearing(plot, graph.line))
        step.at("target", Dim(graph.line), Appear(Live(wishes)))
        step.play(wished.to(TARGET.values[1:-1]), tempo=SLOW)
        step.at("count", Appear(score))
        step.at("knobs", Appear(few))
        step.at("knob", zoom(plot, ONE_COPY), Undim(graph.line), tempo=1.6)
        step.play(Appear(shades := strips(plot, 3), group := _marks(graph, GROUPS[0])), tempo=0.2)
        step.at("raise", graph.to(RETUNED[1]), tempo=1.5)
        step.at("all", zoom(plot, SOME_COPIES), tempo=GENTLE)
        for shape in RETUNED[:2]:  # Down and up once more, now that the copies are in view.
            step.play(graph.to(shape), tempo=1.1)
        for n, cue in (1, "other"), (2, "groups"):
            old, group = group, _marks(graph, GROUPS[n])
            step.at(cue, Vanish(old), Appear(group), graph.to(RETUNED[n + 1]).taking(1))
        step.at("never", Vanish(group), Appear(errors := Live(misses)))
        step.at("wide", Vanish(few, shades), Appear(many), graph.to(TARGET, red).taking(SLOW))
        step.at("every", Vanish(errors), zoom(plot, facts.DOMAIN), tempo=GENTLE)


def sum_up(lesson: Lesson, graph: Graph) -> None:
    plot, heights, (red, yellow) = graph.plot, TARGET.values.copy(), wide_and_deep()
    wide, deep = headline("width", color=red), headline("depth", color=yellow)
    with lesson.step("summary") as step:
        step.play(lesson.clearing(plot, graph.line), tempo=0.2)
        step.play(zoom(plot, SOME_COPIES), Appear(wide), tempo=1)
        for knot, height in (RAISED - 3, 1), (RAISED, 0), (RAISED + 9, 1):
            heights[knot] = height
            lesson.add(mark := _marks(graph, [knot]))
            step.play(graph.to(PiecewiseLinear(TARGET.knots, heights)), tempo=0.8)
            lesson.remove(mark)
        step.at("deep", Vanish(wide), Appear(deep), graph.to(FINE, yellow).taking(STEADY))
        step.at("pattern", graph.to(RETUNED[1]), tempo=GENTLE)
        step.at("bargain", Vanish(deep), plot.to(STAGE, facts.ZIGZAG.regions[2]), tempo=GRAND)
    with lesson.step("next") as step:
        step.play(graph.to(FINE), tempo=GENTLE)
