"""Each sweep hands the next layer all of its inputs, and so gets a copy of its zigzag."""

from netlecture.stage import *

from .facts import DEEP_COUNTS, DOMAIN, GRAPHS, JOINTS, LAYER, ZIGZAG
from .graphs import Graph, column_colors, strips, unit_colors, zoom

LEFT, RIGHT = UNDER_HEADLINE.columns(1, 1, gap=0)
SWEEP = 2  # The one that is followed. It rises.
START, END = ZIGZAG.regions[SWEEP]


def _copy(plot: Plot, sweep: int, share: float) -> Figure:
    """Both layers' output over the first `share` of a sweep, with the second layer's joints."""
    left, right = ZIGZAG.regions[sweep]
    beads = [
        plot.bead(left + along * (right - left), ZIGZAG(joint), color, 0.11)
        for joint, color in zip(JOINTS, unit_colors(), strict=True)
        if (along := joint if ZIGZAG.slopes[sweep] > 0 else 1 - joint) <= share
    ]
    return Figure(plot.graph(GRAPHS[1], over=(left, left + share * (right - left))), *beads)


def _clear_of_the_axis(guide: Figure, height: float) -> Figure:
    """Fades a guide as it comes down, before it would cross the axis's name."""
    return guide.faded(min(1, max(1e-3, 12 * height - 0.5)))


def _handing(first: Plot, second: Plot, height: float, is_traced: bool) -> Figure:
    """A height under the sweep, lying as the second layer's input, and its way there or back."""
    x, output = START + height * (END - START), float(ZIGZAG(height))
    green = current_theme().accent
    upright = first.path([(x, 0), (x, height)], green, 10)
    bars = upright, second.path([(0, 0), (height, 0)], green, 10)
    if is_traced:
        ends = first.point(x, output), second.point(height, output)
        guide = path([*ends, second.point(height, 0)], width=2, dashed=True)
        return Figure(*bars, _clear_of_the_axis(guide, output), *map(bead, ends))
    turn = arc(second.point(0, 0), height * second.box.height, 90, 0)
    guide = path([first.point(x, height)[:2], *(corner[:2] for corner in turn)], green, 2.5)
    beads = first.bead(x, height, green), second.bead(height, 0, green, 0.1)
    return Figure(*bars, _clear_of_the_axis(guide, height), *beads)


def second_layer(step: CuedStep, lesson: Lesson, plot: Plot, zigzag: Figure) -> None:
    green, height, traced, rest, lean = lesson.theme.accent, Knob(0), Knob(0), Knob(0), Knob(90)
    second = Plot(RIGHT, DOMAIN, DOMAIN, x_name="", y_name="", y_ticks=[], grid=False, equal=True)
    foot, side = second.point(0, 0), second.box.height
    outputs = Live(lambda: arrow(foot, arc(foot, side, 180, lean.value)[-1], green, 10, 0.2))
    names = [label("layer", n, size=HEADLINE).place((x, TOP[1])) for n, x in ((1, -3.3), (2, 3.4))]
    rider = Live(lambda: _handing(plot, second, height.value, is_traced=False))
    handed = Readout("handed", lambda: traced.value or height.value, (0.8, TOP[1]), decimals=2)
    step.play(lesson.clearing(plot, *zigzag), plot.to(LEFT, y=DOMAIN, equal=True), tempo=STEADY)
    inputs = plot.path([(0, 0), (1, 0)], green, 10)
    step.at("in", Draw(inputs), Appear(names[0]))
    step.at("out", Draw(outputs, level := path([plot.point(0, 1), foot + (0, side, 0)], green, 2)))
    step.at("feed", Vanish(inputs, level), lean.to(0), tempo=1.5)
    beads = [second.bead(x, ZIGZAG(x), c, 0.12) for x, c in zip(JOINTS, unit_colors(), strict=True)]
    step.play(Appear(second, names[1], *beads), Draw(second.graph(ZIGZAG)))
    step.at("ride", Vanish(names[1], outputs), Appear(plot.band((START, END)), rider, handed))
    step.play(height.to(1), tempo=GRAND)
    step.at("trace", Vanish(rider, names[0], *zigzag[1:]), Dim(zigzag[0]), height.to(0), tempo=0.2)
    shares = [traced if sweep == SWEEP else rest for sweep in range(ZIGZAG.n_regions)]
    copies = Live(lambda: Figure(*(_copy(plot, n, one.value) for n, one in enumerate(shares))))
    lesson.add(copies, Live(lambda: _handing(plot, second, traced.value, is_traced=True)))
    step.play(traced.to(1, rate_func=linear), tempo=GRAND)
    widen = plot.to(STAGE.inset(top=1.7), equal=False), Appear(strips(plot, 1))
    step.at("rest", lesson.clearing(plot, zigzag[0], copies), *widen, tempo=0.8)
    step.play(rest.to(1, rate_func=linear), tempo=SLOW)


def stack_layers(lesson: Lesson, plot: Plot, zigzag: Figure) -> None:
    product = Equation("4 times 4", (3.15, 2.9), align="right")
    totals = [label("total", n, size=LARGE).place((3.3, 2.9), "left") for n in DEEP_COUNTS]
    row = NetworkDiagram([LAYER] * 2, Box(-6.2, -0.4, 2.2, 3.65), colors=column_colors(2, True))
    with lesson.step("second") as step:
        second_layer(step, lesson, plot, zigzag)
        step.at("count", Vanish(zigzag[0]), Appear(product, totals[1], row))
    graph, x = Graph(plot, GRAPHS[1]), Knob(0)
    rider = Live(lambda: plot.bead(x.value, GRAPHS[1](x.value), lesson.theme.accent, 0.12))

    def deepen(count: int) -> None:
        link = Node(2 * count - 2)
        grown = row.grow([LAYER] * count, {link: link}, colors=column_colors(count, in_a_row=True))
        step.play(grown, product.extend("times 4"), graph.to(GRAPHS[count - 1]), tempo=GENTLE)

    with lesson.step("third") as step:
        lesson.add(graph.line)
        step.play(lesson.clearing(plot, graph.line, product, totals[1], row), tempo=0.3)
        step.play(Appear(shades := strips(plot, 2), rider), x.to(1, rate_func=linear).taking(SLOW))
        step.at("third", Vanish(totals[1], rider), tempo=0.2)
        deepen(3)
        step.at("count", Appear(totals[2]))
        lesson.wait(2.5)
        step.play(zoom(plot, (START, END)))
        step.at("fourth", Vanish(totals[2], shades), tempo=0.2)
        deepen(4)
        step.play(Appear(totals[3]))
        step.play(zoom(plot, DOMAIN))
