"""The parameters and the regions of four layers, and then of K."""

from itertools import product

from netlecture.stage import *

from .facts import DEEP, DEPTH, LAYER, PRICES, STACKS, WIDTH, layer_price, price, regions
from .graphs import column_colors, unit_colors, wide_and_deep

SLOT, ROWS = Box(-6.1, 6.1, -0.7, 3.1), (-1.4, -2.45)


def _biases(diagram: NetworkDiagram, column: int, colors: list[str]) -> list[Figure]:
    tips = [diagram.centre(column, n) + (0.25, 0.45, 0) for n in range(len(colors))]
    return [arrow(tip + (0.25, 0.42, 0), tip, c, 6) for tip, c in zip(tips, colors, strict=True)]


def _row_names(size: float) -> list[Label]:
    names = zip(("parameters", "regions"), ROWS, strict=True)
    return [label(name, size=size).place((-6.55, y), "left") for name, y in names]


def _straightening(heights: list[float], reach: float, share: float) -> Figure:
    """The nine paths through the node between two layers, on their way to being direct wires."""
    wires = []
    for start, (end, color) in product(heights, zip(heights, unit_colors(), strict=True)):
        bend = heights[1] + share * ((start + end) / 2 - heights[1])
        wires.append(path([(-reach, start), (0, bend), (reach, end)], color))
    return Figure(*wires)


def count_parameters(lesson: Lesson) -> None:
    diagram, layers, pull = NetworkDiagram(LAYER, SLOT, colors=column_colors(1)), Knob(1), Knob(0)
    left, names, yellow = diagram.centre(0)[0], _row_names(BODY), wide_and_deep()[1]

    def under(column: int, source: str, row: int = 0) -> Live[Formula]:
        def tag() -> Formula:
            x = left * (1 - 2 * column / (layers.value + 1))
            return Formula(source, HUGE, yellow if row else None).place((x, ROWS[row]))

        return Live(tag)

    with lesson.step("price") as step:
        step.play(lesson.clearing(), Appear(diagram))
        biases = _biases(diagram, 1, unit_colors()) + _biases(diagram, 2, [lesson.theme.ink])
        step.at("one", Flow(diagram.edges(0), diagram.edges(1)), Draw(*biases), tempo=GENTLE)
        step.at("ten", Appear(names[0], under(1, str(PRICES[0]))))
        grown = diagram.grow([LAYER] * 2, {Node(2): Node(2)}, colors=column_colors(2, True))
        step.at("insert", Vanish(*biases), grown, layers.to(3), tempo=1)
        ys, gap = [diagram.centre(1, n)[1] for n in range(WIDTH)], diagram.radius
        wires = Live(lambda: _straightening(ys, -left * layers.value / 6 - gap, pull.value))
        outer = diagram.light(*diagram.weights(0), *diagram.weights(3))
        step.at("direct", outer, Appear(wires), tempo=0.5)
        step.play(pull.to(1), tempo=GENTLE)
        moved = {Node(2): None} | {Node(3, unit): Node(2, unit) for unit in range(WIDTH)}
        grown = diagram.grow(STACKS[1], moved, colors=column_colors(2))
        step.play(grown, diagram.light(), layers.to(2), tempo=1)
        step.play(Vanish(wires), tempo=0.3)
        biases = _biases(diagram, 2, unit_colors())
        step.at("unit", diagram.light(*diagram.weights(1, target=0)))
        step.play(Flow(diagram.edges(1, target=0)), tempo=GENTLE)
        step.at("plus", Appear(biases[0]))
        twelve = Appear(*biases[1:], under(2, f"+ {layer_price}"))
        step.at("twelve", diagram.light(*diagram.weights(1)), twelve)
        for count, cue in (3, "again"), (4, "next"):
            grown = diagram.grow(STACKS[count - 1], colors=column_colors(count))
            step.at(cue, *map(Vanish, biases), diagram.light(), grown, layers.to(count), tempo=1)
            biases = []
            step.play(Appear(under(count, f"+ {layer_price}")))
        step.play(Appear(under(DEPTH + 1, f"= {price}")))
        factors = "4", *["times 4"] * (DEPTH - 1), f"= {regions}"
        row = [under(n + 1, factor, 1) for n, factor in enumerate(factors)]
        step.play(Appear(names[1], *row, lag_ratio=0.6), tempo=1.6)


def generalise(lesson: Lesson) -> None:
    diagram = NetworkDiagram(DEEP, Box(-6.1, 6.1, -0.2, 2.9), colors=column_colors(DEPTH))
    first, later = f"@first({PRICES[0]}) @plus(+)", " + ".join([str(layer_price)] * (DEPTH - 1))
    paid = Equation(f"{first} @each({later}) @sum(= {price})", (-3.2, ROWS[0]), HUGE, align="left")
    factors = f"@base(4) @rest(times 4 times 4 times 4 = {regions})"
    bound = Equation(factors, (-3.2, ROWS[1]), HUGE, align="left", color=wide_and_deep()[1])
    left, right = diagram.centre(1)[0] - 0.5, diagram.centre(DEPTH)[0] + 0.5
    span = path([(left, 2.95), (left, 3.1), (right, 3.1), (right, 2.95)])
    column = outline(diagram.column(DEPTH), padding=0.08)
    with lesson.step("rule") as step:
        step.play(lesson.clearing(), Appear(diagram, paid, bound, *_row_names(LARGE)), tempo=0.4)
        step.at("depth", Draw(span), Appear(headline("layers")), tempo=0.4)
        name = label("units", size=HEADLINE).place((right + 0.3, 0), "left")
        step.at("width", Draw(column), Appear(name))
        step.at("first", diagram.light(*diagram.weights(0), *diagram.weights(DEPTH)))
        step.at("cost", paid.rewrite(f"@first(3 D + 1) @plus(+) @each({later})"))
        wires = (wire for layer in range(1, DEPTH) for wire in diagram.weights(layer))
        counted = f"@first(3 D + 1) @plus(+) @count((K - 1)) @each(times {layer_price})"
        step.at("later", diagram.light(*wires), paid.rewrite(counted), tempo=0.8)
        step.at("each", paid.swap(each="D (D + 1)"))
        step.at("times", diagram.light(), bound.rewrite("@base(4)^K"), tempo=0.9)
        step.at("base", bound.swap(base="(D + 1)"))
        step.at("condition", Appear(label("at_most").place((0.6, -2.25), "left")))
        step.at("reached", Appear(label("reached").place((0.6, -2.8), "left")))
