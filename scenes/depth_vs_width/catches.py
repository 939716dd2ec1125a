"""The deep network's joints are tied together, and the wide network's are free."""

from functools import partial

from netlecture.stage import *

from . import facts, graphs
from .facts import DEEP, DEPTH, DOMAIN, FINE, GROUPS, LIFT, LOWERED, RAISED, RETUNED, TARGET, ZIGZAG
from .graphs import Graph, column_colors, price_bar, strips, unit_plot, wide_and_deep, zoom

FOUR_COPIES, VALLEY = (FINE.knots[RAISED - 6], FINE.knots[RAISED + 10]), FINE.knots[RAISED]


def _marks(graph: Graph, knots: list[int]) -> Live[Figure]:
    return Live(lambda: graph.plot.dots(graph.shape.knots[knots], graph.shape.values[knots]))


def tied_together(lesson: Lesson) -> tuple[Graph, Figure]:
    green, violet, (red, yellow) = lesson.theme.accent, lesson.theme.second, wide_and_deep()
    left, right = STAGE.inset(top=1.6).columns(4, 9, gap=0.2)
    plot, own = unit_plot(right), unit_plot(left, x_name="")
    graph, others = Graph(plot, FINE, yellow), [knot for knot in GROUPS[0] if knot != RAISED]
    diagram = NetworkDiagram(DEEP, Box(-1.9, 2.7, 2.25, 3.65), colors=column_colors(DEPTH))
    layer, name = Graph(own, ZIGZAG), label("last_layer", size=LARGE).place((-4.5, 2.6))
    wish, copies = Live(lambda: plot.dots(VALLEY, LIFT, green, 0.17, "ring")), strips(plot, 3)
    sides = (0, FINE.knots[RAISED - 2]), (FINE.knots[RAISED + 2], 1)  # Of the copy that is fixed.
    errors = [Live(partial(plot.between, RETUNED[1], FINE, violet, 0.8, over=x)) for x in sides]

    def handle(knot: int) -> Live[Figure]:
        color = graphs.unit_colors()[knot % 3]
        return Live(lambda: own.bead(layer.shape.knots[knot], layer.shape.values[knot], color, 0.2))

    def retune(n: int) -> tuple[Animation, Animation]:
        return layer.to(facts.LAST_LAYERS[n]), graph.to(RETUNED[n])

    def score(name: str, count: int, height: float, color: str) -> Label:
        return label(name, count, size=LARGE, color=color).place((3.7, height), "left")

    with lesson.step("catch") as step:
        step.play(lesson.clearing(), Appear(plot, graph.line, diagram), tempo=0.4)
        step.play(zoom(plot, FOUR_COPIES), Appear(copies, own, layer.line, name), tempo=GENTLE)
        step.at("wish", Appear(wish), Draw(up := plot.arrows(VALLEY, 0.14, LIFT - 0.06, green)))
        last = diagram.light(*diagram.weights(DEPTH - 1), *diagram.weights(DEPTH))
        step.at("knob", last, Appear(handle(2)))
        step.at("raise", Vanish(up), *retune(1), tempo=GENTLE)
        step.at("copies", Appear(*errors), tempo=STEADY)
        fixed, spoilt = score("fixed", 1, 3.25, green), score("spoilt", facts.spoilt, 2.45, violet)
        step.at("all", Vanish(copies), Appear(fixed, spoilt), zoom(plot, DOMAIN), tempo=SLOW)
        lesson.wait(3)
        step.play(zoom(plot, FOUR_COPIES), tempo=1.5)
        step.at("other", Vanish(fixed, spoilt, *errors), Appear(copies), tempo=0.2)
        for n, knot in (1, 3), (2, 1):
            lesson.add(handle(knot), group := _marks(graph, GROUPS[n]))
            step.play(*retune(n + 1), tempo=1.4)
            lesson.remove(group)
        step.at("knobs", diagram.light(), Appear(score("knobs", facts.price, 3.25, yellow)))
        every = _marks(graph, list(range(1, facts.regions)))
        step.at("wishes", Appear(every, score("wishes", facts.joints, 2.45, green)))
        bar = price_bar("wide_price", facts.wide_price, 3.1, red)
        wider = plot.to(UNDER_HEADLINE.inset(top=0.2)), graph.to(FINE, red).taking(STEADY)
        step.at("wide", lesson.clearing(plot, graph.line, wish, copies), Draw(bar), *wider)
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
        whole = plot.to(STAGE.inset(top=1.7), FINE.knots[[160, 192]].tolist())
        raised = price_bar("deep_price", facts.price, 2.25, yellow)
        step.at("need", Vanish(wide.plot, wide.line, *marks), whole, Become(bar, raised), tempo=1)
        target = plot.graph(facts.PATTERN, green, 18).faded(0.5).at_depth(Depth.GUIDE)
        step.play(Draw(target), tempo=1)
        step.at("bargain", deep.to(facts.PATTERN), tempo=0.7)
        step.play(Pulse(raised[1]))
    with lesson.step("next") as step:
        step.at("repeat", Appear(strips(plot, 3)), tempo=GENTLE)
