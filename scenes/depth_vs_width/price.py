"""What a layer costs, what that buys in depth and in width, and the rule."""

import numpy as np

import netmath as nm
from netlecture.stage import *

from .facts import DEEP_COUNTS, DEPTH, LAYER, PRICES, STACKS, WIDE_COUNTS, WIDTH, layer_price
from .graphs import column_colors, unit_colors, wide_and_deep

HEADROOM, ROUNDS, ROWS = 1.1, (1, 2, 3), (-1.2, -2.45)


def _biases(diagram: NetworkDiagram, column: int, colors: list[str]) -> list[Figure]:
    tips = [diagram.centre(column, n) + (0.27, 0.5, 0) for n in range(len(colors))]
    return [arrow(tip + (0.25, 0.42, 0), tip, c, 6) for tip, c in zip(tips, colors, strict=True)]


def count_parameters(lesson: Lesson) -> None:
    diagram = NetworkDiagram(LAYER, Box(-6, 6, -1.9, 3.1), colors=column_colors(1), radius=0.52)
    bill = Equation(f"@first({PRICES[0]}) @name({phrase('parameters')})", (0, -2.6), HUGE)
    with lesson.step("price") as step:
        step.play(lesson.clearing(), Appear(diagram))
        biases = _biases(diagram, 1, unit_colors()) + _biases(diagram, 2, [lesson.theme.ink])
        step.at("one", Flow(diagram.edges(0), diagram.edges(1)), Draw(*biases), tempo=GENTLE)
        step.at("ten", Appear(bill))
        step.at("insert", Vanish(*biases), diagram.grow(STACKS[1], colors=column_colors(2)))
        biases = _biases(diagram, 2, unit_colors())
        step.at("units", Pulse(diagram.column(2)))
        step.at("unit", diagram.light(*diagram.weights(1, target=0)), tempo=0.3)
        step.play(Flow(diagram.edges(1, target=0)))
        step.at("plus", Appear(biases[0]))
        step.at("each", diagram.light(*diagram.weights(1)), Appear(*biases[1:]))
        more = f"@first({PRICES[0]}) @more(+ {layer_price}) @name({phrase('parameters')})"
        step.at("twelve", bill.rewrite(more))


def spend(lesson: Lesson) -> None:
    plot = Plot(
        STAGE,
        x=(0, 55),
        y=(0, HEADROOM * 2 * DEEP_COUNTS[1]),
        x_name=phrase("parameters"),
        y_name=phrase("regions"),
        x_ticks=[0, *PRICES],
        y_ticks=lambda span: np.linspace(0, round(span[1] / HEADROOM), 5).tolist(),
        grid=False,
    )
    wide, deep, (red, yellow) = Knob(0), Knob(0), wide_and_deep()

    def curve(counts: list[int], rounds: float, color: str) -> Figure:
        along = np.append(np.arange(int(rounds) + 1), rounds)
        x, y = (np.interp(along, (0, *ROUNDS), values) for values in (PRICES, counts))
        marks = plot.dots(x[1:-1], y[1:-1], color, 0.12, "square" if color == red else "disc")
        return Figure(plot.path(np.column_stack([x, y]), color), marks)

    def note(source: str, counts: list[int], rounds: float, color: str | None) -> Live[Formula]:
        x, y = (float(np.interp(rounds, (0, *ROUNDS), values)) for values in (PRICES, counts))
        text = Formula(source, BODY if rounds % 1 else LARGE, color)
        return plot.note(text, x, y, "below right" if color == red else "above left")

    def grow(design: NetworkDiagram, network: nm.Network, color: str) -> Animation:
        return design.grow(network, colors=[[color] * size for size in network.sizes])

    slots = (Box(-5.7, -3.8, -0.2, 3.1), red), (Box(-3.5, -0.2, 1.4, 3.1), yellow)
    designs = [NetworkDiagram(LAYER, s, colors=[[c], [c] * 3, [c]], radius=0.16) for s, c in slots]
    price = Formula(f"+ {layer_price}")
    paid = [plot.note(price, x + layer_price / 2, 0, "below", 0.17) for x in PRICES[:-1]]
    added = [note(f"+ {WIDTH + 1}", WIDE_COUNTS, n - 0.5, red) for n in ROUNDS]
    factors = [note(f"times {WIDTH + 1}", DEEP_COUNTS, n - 0.5, yellow) for n in ROUNDS]
    widths = [note(str(WIDE_COUNTS[n]), WIDE_COUNTS, n, red) for n in ROUNDS[:-1]]
    depths = [note(str(DEEP_COUNTS[n]), DEEP_COUNTS, n, yellow) for n in ROUNDS[:-1]]
    name = Formula(phrase("wide", WIDE_COUNTS[-1]), LARGE, red)
    widths.append(plot.note(name, PRICES[-1], WIDE_COUNTS[-1], "right", 0.25))
    depths.append(note(phrase("deep", DEEP_COUNTS[-1]), DEEP_COUNTS, 3, yellow))
    four = note(str(DEEP_COUNTS[0]), DEEP_COUNTS, 0, None)
    with lesson.step("chart") as step:
        step.play(lesson.clearing(), Appear(plot))
        start = Live(lambda: plot.bead(PRICES[0], DEEP_COUNTS[0]))
        step.at("start", Appear(start, four, *designs))
        lesson.add(Live(lambda: curve(WIDE_COUNTS, wide.value, red)))
        lesson.add(Live(lambda: curve(DEEP_COUNTS, deep.value, yellow)))
        for n, cue in enumerate(("wide", "again", "thrice")):
            wider = grow(designs[0], nm.random_network((1, WIDE_COUNTS[n + 1] - 1, 1), 0), red)
            step.at(cue, wide.to(n + 1), wider, Appear(paid[n]), tempo=0.8 if n else SLOW)
            step.play(Appear(added[n], widths[n]), tempo=0.3)
        step.at("deep", deep.to(1), grow(designs[1], STACKS[1], yellow), Pulse(paid[0]), tempo=2)
        step.play(Appear(factors[0], depths[0]))
        for n, cue, leaving in (2, "second", [*added, *widths[:2]]), (3, "third", []):
            growth = plot.to(y=(0, HEADROOM * DEEP_COUNTS[n])), grow(designs[1], STACKS[n], yellow)
            step.at(cue, *map(Vanish, leaving), deep.to(n), *growth, tempo=1.8)
            step.play(Appear(factors[n - 1], depths[n - 1]), tempo=0.3)
        step.at("moral", Pulse(*paid))
        step.at("multiply", Pulse(*factors))
    ten = plot.x_tick_labels[1].copy()
    generalise(lesson, designs[1], Figure(ten, *paid), Figure(four, *factors))


def generalise(lesson: Lesson, diagram: NetworkDiagram, prices: Figure, factors: Figure) -> None:
    """The chart's prices and factors line up under its deep diagram, and turn into formulas."""
    bound = Equation("", (-3.2, ROWS[0]), HUGE, align="left", color=wide_and_deep()[1])
    paid = Equation("", (-3.2, ROWS[1]), HUGE, align="left")
    rows = zip(("regions", "parameters"), ROWS, strict=True)
    names = [label(name, size=LARGE).place((-6.55, y), "left") for name, y in rows]
    later = " ".join(f"@{term}(+ {layer_price})" for term in "bcd")
    with lesson.step("rule") as step:
        lesson.add(*prices)
        step.play(lesson.clearing(diagram, *prices, *factors), tempo=0.3)
        sums, products = (dict(zip("abcd", row, strict=True)) for row in (prices, factors))
        adding = paid.rewrite(f"@a({PRICES[0]}) {later}", **sums)
        multiplying = bound.rewrite("@a(4) @b(times 4) @c(times 4) @d(times 4)", **products)
        lesson.remove(*prices, *factors).add(paid, bound)
        step.play(adding, multiplying, diagram.into(Box(-6.1, 6.1, 0, 2.9), 0.4), tempo=1.2)
        left, right = diagram.centre(1)[0] - 0.5, diagram.centre(DEPTH)[0] + 0.5
        span = path([(left, 2.95), (left, 3.1), (right, 3.1), (right, 2.95)])
        step.at("depth", Draw(span), Appear(headline("layers"), *names), tempo=0.4)
        name = label("units", size=HEADLINE).place((right + 0.3, 0.1), "left")
        step.at("width", Draw(outline(diagram.column(DEPTH), padding=0.08)), Appear(name))
        step.at("first", diagram.light(*diagram.weights(0), *diagram.weights(DEPTH)))
        step.at("cost", paid.swap(a="3 D + 1"))
        wires = (wire for layer in range(1, DEPTH) for wire in diagram.weights(layer))
        counted = f"@a(3 D + 1) @count(+ (K - 1)) @each(times {layer_price})"
        step.at("later", diagram.light(*wires), paid.rewrite(counted), tempo=0.8)
        step.at("each", paid.swap(each="D (D + 1)"))
        step.at("times", diagram.light(), bound.rewrite("@a(4)^K"), tempo=0.9)
        step.at("base", bound.swap(a="(D + 1)"))
        step.at("condition", Appear(label("at_most").place((0.6, -0.95), "left")))
        step.at("reached", Appear(label("reached").place((0.6, -1.5), "left")))
