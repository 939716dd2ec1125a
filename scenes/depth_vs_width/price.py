"""The parameters and the regions of K layers, counted on the diagram."""

from netlecture.stage import *

from .facts import DEPTH, LAYER, PRICES, STACKS, WIDTH, layer_price, regions
from .graphs import column_colors, unit_colors, wide_and_deep

TAGS, MARGIN = -1.35, -3.2  # The height of the prices, and where the finished formulas start.


def _biases(diagram: NetworkDiagram, column: int, colors: list[str]) -> list[Figure]:
    tips = [diagram.centre(column, n) + (0.25, 0.45, 0) for n in range(len(colors))]
    return [arrow(tip + (0.25, 0.42, 0), tip, c, 6) for tip, c in zip(tips, colors, strict=True)]


def _tag(diagram: NetworkDiagram, layer: int, source: str = f"+ {layer_price}") -> Formula:
    middle = (diagram.centre(layer)[0] + diagram.centre(layer + 1)[0]) / 2
    return Formula(source, LARGE, wide_and_deep()[1] if layer else None).place((middle, TAGS))


def _one_layer(step: CuedStep, diagram: NetworkDiagram, formula: Equation) -> None:
    blue, biases = unit_colors()[0], _biases(diagram, 1, unit_colors())
    (last,) = _biases(diagram, 2, [current_theme().ink])
    count = Equation(f"{WIDTH} times 3", (-1.6, TAGS), align="left")
    step.at("one", diagram.light(*diagram.path_through(1, 0)))
    step.at("in", Appear(label("weight_in", color=blue).place((-3.4, 2.4))))
    step.at("own", Appear(biases[0], label("bias", color=blue).beside(biases[0])))
    step.at("out", Appear(label("weight_out", color=blue).place((3.4, 2.4))))
    step.play(diagram.light(), Appear(*biases[1:], count))
    step.at("bias", Appear(last, label("bias").beside(last, "above")), count.extend("+ 1"))
    step.at("ten", Appear(formula))
    step.at("here", count.extend(f"= {PRICES[0]}"))


def count_parameters(lesson: Lesson) -> tuple[NetworkDiagram, Equation]:
    diagram = NetworkDiagram(LAYER, Box(-6.1, 6.1, -0.85, 3.1), colors=column_colors(1))
    colors = dict.fromkeys(["layer", "times"], wide_and_deep()[1])
    formula = Equation("@first(3 D + 1)", (0, -2.4), HUGE, colors=colors)
    whole = "@first(3 D + 1) @plus(+) @times({}) @layer(D (D + 1))"
    with lesson.step("price") as step:
        step.play(lesson.clearing(), Appear(diagram))
        _one_layer(step, diagram, formula)
        grown = diagram.grow([LAYER] * 2, {Node(2): Node(2)}, colors=column_colors(2, True))
        step.at("insert", lesson.clearing(diagram, formula), grown)
        moved = {Node(2): None} | {Node(3, unit): Node(2, unit) for unit in range(WIDTH)}
        step.at("direct", diagram.grow(STACKS[1], moved, colors=column_colors(2)))
        biases, first = _biases(diagram, 2, unit_colors()), _tag(diagram, 0, str(PRICES[0]))
        step.at("unit", diagram.light(*diagram.weights(1, target=0)), Appear(first))
        step.play(Flow(diagram.edges(1, target=0)), tempo=GENTLE)
        step.at("plus", Appear(biases[0]))
        twelve = _tag(diagram, 1, f"+ {WIDTH} times {WIDTH + 1}")
        step.at("twelve", diagram.light(*diagram.weights(1)), Appear(*biases[1:], twelve))
        step.at("product", Vanish(twelve), Appear(_tag(diagram, 1)), tempo=0.3)
        step.at("general", formula.extend("@plus(+) @layer(D (D + 1))"))
        for later, cue in (2, "again"), (3, "next"):
            grown = diagram.grow(STACKS[later], colors=column_colors(later + 1))
            paid = formula.rewrite(whole.format(later))
            step.at(cue, lesson.clearing(diagram, formula), grown, diagram.light(), paid, tempo=0.7)
            tags = [_tag(diagram, layer + 1) for layer in range(later)]
            step.play(Appear(_tag(diagram, 0, str(PRICES[0])), *tags), tempo=0.2)
        sizes = Formula(f"D = {WIDTH}, quad K = {DEPTH}", HEADLINE).place(TOP)
        step.at("depth", Appear(_tag(diagram, DEPTH, f"= {PRICES[-1]}"), sizes))
        step.at("times", formula.swap(times="(K - 1)"), Pulse(*tags))
    return diagram, formula


def count_regions(lesson: Lesson, diagram: NetworkDiagram, price: Equation) -> None:
    yellow, factors = wide_and_deep()[1], "@base((D + 1))" + " (D + 1)" * (DEPTH - 1)
    bound = Equation(factors, (MARGIN, -2.3), HUGE, align="left", color=yellow)
    texts = f"{WIDTH + 1}", *[f"times {WIDTH + 1}"] * (DEPTH - 1), f"= {regions}"
    with lesson.step("rule") as step:
        room = diagram.into(Box(-6.1, 6.1, 0.9, 3.6)), price.into((MARGIN, -1.1), align="left")
        step.play(lesson.clearing(diagram, price), *room)
        places = [(diagram.centre(column + 1)[0], 0.35) for column in range(len(texts))]
        counts = [Formula(t, LARGE, yellow).place(at) for t, at in zip(texts, places, strict=True)]
        paid = label("parameters", size=LARGE).place((MARGIN - 0.5, -1.1), "right")
        step.at("times", Appear(paid), Appear(*counts, lag_ratio=0.6))
        step.play(Appear(label("regions", size=LARGE).place((MARGIN - 0.5, -2.3), "right"), bound))
        step.at("power", bound.rewrite("@base((D + 1))^K"), tempo=GENTLE)
        step.at("condition", Appear(label("at_most").place((0.4, -2), "left")))
        step.at("reached", Appear(label("reached").place((0.4, -2.6), "left")))
