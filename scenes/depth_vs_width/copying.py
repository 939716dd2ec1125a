"""Each sweep hands the next layer all of its inputs, and so gets a copy of its zigzag."""

import numpy as np

from netlecture.stage import *

from . import facts
from .facts import DEEP_COUNTS, DOMAIN, FINE, GRAPHS, JOINTS, LAYER, ZIGZAG
from .graphs import Graph, column_colors, line_width, strips, unit_colors, zoom

LEFT, RIGHT = STAGE.inset(top=1.15).columns(7.5, 5.7, gap=0)
UPHILL, DOWNHILL = 2, 3  # The sweeps that are followed.
START, END = ZIGZAG.regions[UPHILL]


def _along(sweep: int, share: float) -> float:
    return float(np.interp(share, (0, 1), ZIGZAG.regions[sweep]))


def _copy(plot: Plot, sweep: int, share: float) -> Figure:
    """Both layers' output over the first `share` of a sweep, with the second layer's joints."""
    beads = [
        plot.bead(_along(sweep, along), ZIGZAG(joint), color, 0.12)
        for joint, color in zip(JOINTS, unit_colors(), strict=True)
        if (along := 1 - joint if sweep % 2 else joint) <= share
    ]
    return Figure(plot.graph(GRAPHS[1], over=(_along(sweep, 0), _along(sweep, share))), *beads)


def _handing(first: Plot, second: Plot, x: float, is_traced: bool) -> Figure:
    """The first layer's height, lying as the second's input, and its way there or back."""
    green, height, output = current_theme().accent, float(ZIGZAG(x)), float(GRAPHS[1](x))
    bars = first.path([(x, 0), (x, height)], green, 9), second.path([(0, 0), (height, 0)], green, 9)
    beads = [first.bead(x, height, green, 0.1), second.bead(height, 0, green, 0.1)]
    if is_traced:
        ends = first.point(x, output), second.point(height, output)
        guide = path([*ends, second.point(height, 0)], width=2, dashed=True)
        beads += [bead(end, radius=0.08) for end in ends]
    else:
        turn = arc(second.point(0, 0), height * second.box.height, 90, 0)
        guide = path([first.point(x, height)[:2], *(corner[:2] for corner in turn)], green, 2.5)
    # The guide fades as it comes down, before it would cross the axis's name.
    strength = np.clip(12 * (output if is_traced else height) - 0.5, 1e-3, 1)
    return Figure(*bars, guide.faded(strength), *beads)


def second_layer(lesson: Lesson, plot: Plot, zigzag: Figure) -> None:
    green, height, lean, page = lesson.theme.accent, Knob(0), Knob(90), Knob(0)
    shares = [Knob(0) for _ in ZIGZAG.regions]
    second = Plot(RIGHT, DOMAIN, DOMAIN, x_name="", y_name="", y_ticks=[], grid=False, equal=True)
    foot, side = second.point(0, 0), second.box.height
    outputs = Live(lambda: arrow(foot, arc(foot, side, 180, lean.value)[-1], green, 10, 0.2))
    names = [label("layer", n).place((x, 2.85)) for n, x in ((1, -2.9), (2, 3.75))]
    beads = [second.bead(x, ZIGZAG(x), c, 0.12) for x, c in zip(JOINTS, unit_colors(), strict=True)]

    def rider(sweep: int, share: Knob, is_traced: bool = True) -> Live[Figure]:
        return Live(lambda: _handing(plot, second, _along(sweep, share.value), is_traced))

    def turning_copy() -> Figure:
        xs = END + (START - END) * (1 - ZIGZAG.knots) * np.cos(np.pi * page.value)
        return plot.path(np.column_stack([xs, ZIGZAG.values]), green, 7).at_depth(Depth.DOT)

    with lesson.step("second") as step:
        step.play(lesson.clearing(plot, *zigzag), plot.to(LEFT, y=DOMAIN), tempo=STEADY)
        step.at("in", Draw(inputs := plot.path([(0, 0), (1, 0)], green, 10)), Appear(names[0]))
        level = path([plot.point(0, 1), foot + (0, side, 0)], green, 2)
        step.at("out", Draw(outputs, level))
        step.at("feed", Vanish(inputs, level), lean.to(0), tempo=1.5)
        step.play(Appear(second, names[1], *beads), Draw(layer := second.graph(ZIGZAG)))
        band, riding = plot.band((START, END)), rider(UPHILL, height, is_traced=False)
        step.at("ride", Vanish(outputs, *zigzag[1:]), Appear(band, riding), tempo=0.4)
        step.play(height.to(1), tempo=4)
        tracing, both = rider(UPHILL, shares[UPHILL]), label("both").place((-2.9, 2.85))
        step.play(Vanish(riding, names[0]), Dim(zigzag[0]), Appear(tracing, both), tempo=0.4)
        lesson.add(Live(lambda: Figure(*(_copy(plot, n, s.value) for n, s in enumerate(shares)))))
        step.at("trace", shares[UPHILL].to(facts.PEAK), tempo=1.8)
        step.at("turn", Pulse(beads[1]), shares[UPHILL].to(0.22), tempo=1.5)
        for cue, unit in ("valley", 2), ("peak", 0):
            step.at(cue, shares[UPHILL].to(JOINTS[unit]), tempo=1.4)
            step.play(Pulse(beads[unit]), tempo=0.6)
        step.at("whole", shares[UPHILL].to(1), tempo=1.2)
        step.play(Vanish(tracing), Become(layer, echo := Live(turning_copy), keep=True), tempo=2.2)
    with lesson.step("predict") as step:
        downhill = arrow(plot.point(END, 1), plot.point(1, 0), green, 7, 0.25)
        step.play(Vanish(echo), Become(band, band := plot.band((END, 1))), Draw(downhill))
    with lesson.step("mirror") as step:
        tracing = rider(DOWNHILL, shares[DOWNHILL])
        step.play(Vanish(downhill), Appear(tracing), tempo=0.3)
        step.play(shares[DOWNHILL].to(1, rate_func=linear), tempo=5.5)
        step.play(Vanish(tracing), Appear(echo), tempo=0.3)
        step.play(page.to(1), tempo=GENTLE)
        step.at("rest", Vanish(echo, band), Appear(strips(plot, 1)), tempo=0.3)
        for sweep in range(UPHILL):
            lesson.add(tracing := rider(sweep, shares[sweep]))
            step.play(shares[sweep].to(1, rate_func=linear), tempo=1.7)
            lesson.remove(tracing)
        count = Formula(f"4 times 4 = {facts.copies}", LARGE).place((-2.9, 2.95))
        step.at("count", Vanish(zigzag[0], both), Appear(count))


def stack_layers(lesson: Lesson, plot: Plot) -> NetworkDiagram:
    product, added = Equation("4 times 4", (3.15, 2.9), align="right"), Knob(1)
    totals = [label("total", n, size=LARGE).place((3.3, 2.9), "left") for n in DEEP_COUNTS]
    row = NetworkDiagram([LAYER] * 2, Box(-6.2, -0.4, 2.2, 3.65), colors=column_colors(2, True))

    def splitting() -> Figure:
        """The next layer's graph, as far as it has come, and then the last one's."""
        front = np.interp(added.value % 1, (0, 1), plot.x_range)
        parts = (int(np.ceil(added.value)), (0, front)), (int(added.value), (front, 1))
        widths = [line_width(plot, count) for count in DEEP_COUNTS]
        return Figure(*(plot.graph(GRAPHS[n], width=widths[n], over=span) for n, span in parts))

    def deepen(count: int) -> None:
        link = Node(2 * count - 2)
        grown = row.grow([LAYER] * count, {link: link}, colors=column_colors(count, in_a_row=True))
        step.play(grown.taking(1), product.extend("times 4"), added.to(count - 1).taking(2.6))

    with lesson.step("third") as step:
        lesson.add(line := Live(splitting))
        step.play(lesson.clearing(plot, line), plot.to(STAGE.inset(top=1.7)), tempo=STEADY)
        step.play(Appear(shades := strips(plot, 2), row, product, totals[1]))
        step.at("third", Vanish(totals[1]), tempo=0.2)
        deepen(3)
        step.at("count", Appear(totals[2]))
        lesson.wait(1.8)
        step.play(zoom(plot, (START, END)))
        step.at("fourth", Vanish(totals[2], shades), tempo=0.2)
        deepen(4)
        step.play(Appear(totals[3]), zoom(plot, DOMAIN))
    return row


def at_random(lesson: Lesson, plot: Plot, row: NetworkDiagram) -> None:
    graph, shape = Graph(plot, FINE), facts.TRIES[facts.SHOWN]
    rails = plot.lines([[(0, y), (1, y)] for y in DOMAIN], lesson.theme.accent, 6)
    joints = [plot.bead(x, shape(x), radius=0.09) for x in shape.joints]
    name = label("random").place((3.2, 3.3))
    typical = label("typical", facts.typical, size=LARGE).place((3.2, 2.55))
    best = label("best", facts.regions, size=LARGE).place((3.2, 2.9))
    with lesson.step("random") as step:
        lesson.add(graph.line)
        step.play(lesson.clearing(plot, row, graph.line), Draw(rails).taking(GENTLE))
        step.at("random", Appear(name), graph.to(shape).taking(3.5))
        step.at("units", Appear(*joints, lag_ratio=0.7), tempo=GENTLE)
        step.at("typical", Appear(typical))
        step.at("best", Vanish(name, typical, *joints), graph.to(FINE), tempo=1.5)
        step.play(Appear(best))
