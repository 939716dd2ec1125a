"""The deep network's joints are tied together, and the wide network's are free."""

import numpy as np

from netlecture.stage import *
from netmath import PiecewiseLinear

from . import facts
from .facts import DEEP, DEPTH, DOMAIN, FINE, GROUPS, LIFT, LOWERED, RAISED, RETUNED, TARGET
from .graphs import Graph, column_colors, price_bar, strips, unit_plot, wide_and_deep, zoom

FOUR_COPIES, VALLEY = (FINE.knots[RAISED - 6], FINE.knots[RAISED + 10]), FINE.knots[RAISED]


def _marks(graph: Graph, knots: list[int]) -> Live[Figure]:
    return Live(lambda: graph.plot.dots(graph.shape.knots[knots], graph.shape.values[knots]))


def _shaded_copies(plot: Plot, valleys: list[int], color: str) -> Live[Figure]:
    edges = [np.interp((k - 1.8, k + 1.8), range(len(FINE.knots)), FINE.knots) for k in valleys]
    boxes = [[(a, 0), (b, 0), (b, 1), (a, 1)] for a, b in edges]
    return Live(lambda: plot.area(boxes, color, 0.3))


def tied_together(lesson: Lesson) -> tuple[Graph, Figure]:
    green, violet, (red, yellow) = lesson.theme.accent, lesson.theme.second, wide_and_deep()
    plot = unit_plot(STAGE.inset(top=1.9))
    graph, others = Graph(plot, FINE, yellow), [knot for knot in GROUPS[0] if knot != RAISED]
    diagram = NetworkDiagram(DEEP, Box(-6.3, -1.9, 2.1, 3.65), colors=column_colors(DEPTH))
    knobs, slots = [Knob(0), Knob(1), Knob(1)], Box(-1.4, 3, 2.2, 2.95).columns(1, 1, 1)
    sliders = [Slider(k, s, "", DOMAIN, decimals=None) for k, s in zip(knobs, slots, strict=True)]
    name = label("last_layer").place((-1.4, 3.05), "left")
    wish = Live(lambda: plot.dots(VALLEY, LIFT, green, 0.17, "ring"))
    shades = _shaded_copies(plot, [RAISED], green), _shaded_copies(plot, others, violet)

    def score(name: str, count: int, height: float, color: str) -> Label:
        return label(name, count, size=LARGE, color=color).place((3.7, height), "left")

    with lesson.step("catch") as step:
        step.play(lesson.clearing(), Appear(plot, graph.line, diagram), tempo=0.4)
        step.play(zoom(plot, FOUR_COPIES), Appear(copies := strips(plot, 3)), tempo=GENTLE)
        step.at("wish", Appear(wish), Draw(up := plot.arrows(VALLEY, 0.14, LIFT - 0.06, green)))
        last = diagram.light(*diagram.weights(DEPTH - 1), *diagram.weights(DEPTH))
        step.at("knob", last, Appear(name, sliders[0]))
        step.at("raise", Vanish(up), knobs[0].to(LIFT), graph.to(RETUNED[1]), tempo=GENTLE)
        lifts = plot.arrows(FINE.knots[RAISED + np.array([-4, 4, 8])], 0, LIFT - 0.03, violet, 6)
        step.at("copies", Vanish(copies), Appear(*shades, lifts), tempo=STEADY)
        fixed, spoilt = score("fixed", 1, 3.25, green), score("spoilt", facts.spoilt, 2.45, violet)
        step.at("all", Vanish(lifts), Appear(fixed, spoilt), zoom(plot, DOMAIN), tempo=SLOW)
        lesson.wait(3)
        step.play(zoom(plot, FOUR_COPIES), tempo=1.5)
        step.at("other", Vanish(fixed, spoilt, *shades), Appear(*sliders[1:], copies), tempo=0.2)
        for n in 1, 2:
            lesson.add(group := _marks(graph, GROUPS[n]))
            step.play(knobs[n].to(LOWERED), graph.to(RETUNED[n + 1]), tempo=1.4)
            lesson.remove(group)
        step.at("knobs", diagram.light(), Appear(score("knobs", facts.price, 3.25, yellow)))
        every = _marks(graph, list(range(1, facts.regions)))
        step.at("wishes", Appear(every, score("wishes", facts.joints, 2.45, green)))
        bar = price_bar("wide_price", facts.wide_price, 3.1, red)
        kept = plot, graph.line, wish, copies
        step.at(
            "wide",
            lesson.clearing(*kept),
            Draw(bar),
            plot.to(UNDER_HEADLINE.inset(top=0.2)),
            graph.to(FINE, red),
            tempo=GENTLE,
        )
        step.at("alone", graph.to(TARGET), tempo=1.5)
        step.at("rest", Appear(Live(lambda: plot.dots(FINE.knots[others], 0, green, 0.12))))
    return graph, bar


def sum_up(lesson: Lesson, wide: Graph, wide_bar: Figure) -> None:
    plot = unit_plot(Box(STAGE.left, STAGE.right, STAGE.bottom, -0.5), FOUR_COPIES)
    green, yellow, peak = lesson.theme.accent, wide_and_deep()[1], GROUPS[1][43]
    deep, bar = Graph(plot, FINE, yellow), price_bar("deep_price", facts.price, -0.3, yellow)
    marks = _marks(wide, [peak]), _marks(deep, GROUPS[1])
    with lesson.step("summary") as step:
        above = wide.plot.to(Box(STAGE.left, STAGE.right, 0.45, 2.9))
        step.play(lesson.clearing(wide.plot, wide.line, wide_bar), above, wide.to(FINE), tempo=0.8)
        step.play(Appear(plot, deep.line, bar, marks[0]))
        step.play(wide.to(facts.with_one_moved(peak, LOWERED)), tempo=GENTLE)
        step.at("deep", Appear(marks[1]))
        step.at("pattern", deep.to(facts.retuned(1, 0, LOWERED)), tempo=GENTLE)
        wider = (zoom(one.plot, facts.ZIGZAG.regions[2]) for one in (wide, deep))
        step.at("bargain", Vanish(*marks), *wider, tempo=SLOW)
        step.play(Pulse(bar[1]))
    with lesson.step("next") as step:
        step.play(lesson.clearing(plot, deep.line), plot.to(STAGE, DOMAIN), tempo=STEADY)
        step.play(deep.to(PiecewiseLinear(FINE.knots, FINE.knots**2), green), tempo=2.5)
        step.play(Draw(plot.graph(np.square, green, 7)))
