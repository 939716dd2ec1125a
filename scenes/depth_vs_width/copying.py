"""Each sweep hands the next layer all of its inputs, and so gets a copy of its zigzag."""

import numpy as np

from netlecture.stage import *
from netmath import PiecewiseLinear

from . import facts
from .facts import DEEP_COUNTS, DOMAIN, FINE, GRAPHS, JOINTS, LAYER, ZIGZAG
from .graphs import Graph, column_colors, line_width, strips, unit_colors, unit_plot, zoom

UPPER, LOWER = Box(-5.3, 2.9, -2.5, 3.15).rows(1, 1.18, gap=0.2)
BESIDE, WHOLE = Box(2.95, 6.6, LOWER.bottom, LOWER.top), STAGE.inset(top=1.7)
UPHILL, DOWNHILL = 2, 3  # The sweeps that are followed.
START, END = ZIGZAG.regions[UPHILL]


class Relay:
    """Layer 1 above both layers together, with layer 2 beside them."""

    def __init__(self) -> None:
        self.both, self.last_height = unit_plot(LOWER), Knob(0)
        self.first = Plot(UPPER, DOMAIN, DOMAIN, y_name="", x_ticks=[], y_ticks=DOMAIN)
        self.first.remove(self.first.x_label)  # Its room stays, so that the two plots line up.
        self.second = Plot(BESIDE, DOMAIN, DOMAIN, x_name="", y_name="", y_ticks=[], grid=False)
        self.traced, self.dropped = ([Knob(0) for _ in ZIGZAG.regions] for _ in range(2))

    @derived
    def graphs(self) -> tuple[PiecewiseLinear, PiecewiseLinear]:
        return facts.shortened(self.last_height.value)

    def bend(self, height: float, angle: float = 0) -> np.ndarray:
        """The quarter turn that takes a height of layer 1 to the same input of layer 2."""
        up, across = self.first.point(0, DOMAIN)[:, 1], self.second.point(DOMAIN, 0)[:, 0]
        turn = np.array(arc((0, 0), height, 90, angle))[:, :2]
        return np.array((across[0], up[0]) + turn * (np.ptp(across), np.ptp(up)))

    def route(self, x: float, height: float) -> list[np.ndarray]:
        ends = self.first.point(x, height), self.second.point(height, ZIGZAG(height))
        return [ends[0][:2], *self.bend(height), ends[1][:2]]

    def rider(self, sweep: int, share: Knob, is_traced: bool = True) -> Live[Figure]:
        def draw() -> Figure:
            x, green = np.interp(share.value, DOMAIN, ZIGZAG.regions[sweep]), current_theme().accent
            route = self.route(x, height := float(ZIGZAG(x)))
            back = [route[-1], self.both.point(x, GRAPHS[1](x))[:2]]
            clear = GRAPHS[1](x) > 0.07  # Of the axis's name.
            parts = [self.first.path([(x, 0), (x, height)], green, 9), path(route, green, 3)]
            parts += [path(back, green, 3, dashed=True)] if is_traced and clear else []
            return Figure(*parts, dots([route[0], *back[: 1 + is_traced]], green))

        return Live(draw)

    def copies(self) -> Figure:
        """The joints that have dropped from their crossings, and the graph so far."""
        (layer, both), parts = self.graphs(), []
        for sweep, (left, right) in enumerate(layer.regions):
            reach = left + self.traced[sweep].value * (right - left)
            parts.append(Figure(self.both.graph(both, over=(left, reach))))
            joints = sorted(zip(JOINTS, unit_colors(), strict=True), reverse=sweep % 2 == 1)
            for n, (joint, color) in enumerate(joints):
                share = (joint - layer(left)) / (layer(right) - layer(left))
                if share <= 1 and (fall := min(self.dropped[sweep].value - n, 1)) > 0:
                    x = left + share * (right - left)
                    top, foot = self.first.point(x, joint), self.both.point(x, ZIGZAG(joint))
                    ends = [top, top + fall * (foot - top)]
                    line = path(ends, color, 2).at_depth(Depth.GUIDE)
                    parts.append(Figure(line, *(bead(end, color, 0.1) for end in ends)))
        return Figure(*parts)


def second_layer(lesson: Lesson, plot: Plot, relay: Relay) -> list[Figure]:
    """Gives all that the finished picture holds."""
    first, both, second = relay.first, relay.both, relay.second
    green, height, lean, page = lesson.theme.accent, Knob(0), Knob(90), Knob(0)
    traced, dropped = relay.traced, relay.dropped
    zigzag, alone = Live(lambda: first.graph(relay.graphs()[0])), Live(lambda: plot.graph(ZIGZAG))
    names = [label(n).place((-6.6, y), "left") for n, y in (("first", 1.85), ("both", -0.95))]
    name = label("input").place((second.box.center[0], -2.8))

    def turning_copy() -> Figure:
        xs = END + (START - END) * (1 - ZIGZAG.knots) * np.cos(np.pi * page.value)
        return both.path(np.column_stack([xs, ZIGZAG.values]), green, 7).at_depth(Depth.DOT)

    def strip(sweep: int) -> Figure:
        return Figure(*(one.band(ZIGZAG.regions[sweep]) for one in (first, both)))

    with lesson.step("second") as step:
        lesson.add(alone)
        step.play(lesson.clearing(plot, alone), plot.to(STAGE, y=DOMAIN), tempo=STEADY)
        step.at("in", Draw(inputs := plot.path([(0, 0), (1, 0)], green, 10)))
        step.at("out", Draw(upright := arrow(plot.point(1, 0), plot.point(1, 1), green, 10)))
        falling = Live(lambda: arrow(relay.bend(0)[0], relay.bend(1, lean.value)[-1], green, 10))
        step.at("feed", Vanish(inputs, plot), Become(alone, zigzag), Become(upright, falling))
        step.play(Appear(first, names[0], second), tempo=0.4)
        step.play(lean.to(0), tempo=1.2)
        lying = arrow(second.point(0, 0), second.point(1, 0), green, 10)
        step.play(Become(falling, lying), Appear(name), tempo=0.8)
        joints = list(zip(JOINTS, unit_colors(), strict=True))
        beads = [second.bead(x, ZIGZAG(x), color, 0.12) for x, color in joints]
        step.play(Draw(layer := second.graph(ZIGZAG)), Appear(*beads), tempo=0.8)
        levels = [path(relay.route(0, x)[::-1], color, 3) for x, color in joints]
        step.play(Vanish(lying), Draw(*levels), Appear(both, names[1]), tempo=2.5)
        band, riding = strip(UPHILL), relay.rider(UPHILL, height, is_traced=False)
        step.at("ride", Appear(band, riding), tempo=0.4)
        step.play(height.to(1), tempo=4)
        step.play(Vanish(riding), Appear(tracing := relay.rider(UPHILL, traced[UPHILL])), tempo=0.4)
        lesson.add(copies := Live(relay.copies))
        for n, cue in enumerate(("trace", "valley", "peak"), 1):
            step.at(cue, traced[UPHILL].to(ZIGZAG.knots[n]), tempo=1.4)
            step.play(dropped[UPHILL].to(n), Pulse(beads[n % 3]), tempo=1)
            if n == 1:
                step.at("turn", traced[UPHILL].to(0.25), tempo=1.5)
        step.at("whole", traced[UPHILL].to(1), tempo=1.2)
        step.play(Vanish(tracing), Become(layer, echo := Live(turning_copy), keep=True), tempo=2.2)
    with lesson.step("predict") as step:
        downhill = arrow(first.point(END, 1), first.point(1, 0), green, 7, 0.25)
        step.play(Vanish(echo), Become(band, band := strip(DOWNHILL)), Draw(downhill))
    with lesson.step("mirror") as step:
        step.play(Vanish(downhill), dropped[DOWNHILL].to(3, rate_func=linear), tempo=2.4)
        step.play(Appear(tracing := relay.rider(DOWNHILL, traced[DOWNHILL])), tempo=0.3)
        step.play(traced[DOWNHILL].to(1, rate_func=linear), tempo=3.5)
        step.play(Vanish(tracing), Appear(echo), tempo=0.3)
        step.play(page.to(1), tempo=GENTLE)
        step.at("rest", Vanish(echo, band), *(one.to(3) for one in dropped[:UPHILL]), tempo=GENTLE)
        step.play(*(one.to(1) for one in traced[:UPHILL]), tempo=GENTLE)
        step.at("count", Appear(Formula(f"4 times 4 = {facts.copies}", LARGE).place((5.2, 2.9))))
    return [first, second, zigzag, layer, copies, name, *names, *beads, *levels]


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
        step.play(lesson.clearing(plot, line), plot.to(WHOLE), tempo=STEADY)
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


def fall_short(lesson: Lesson, relay: Relay, picture: list[Figure], row: NetworkDiagram) -> None:
    plot, shape, green = relay.both, facts.TRIES[facts.SHOWN], lesson.theme.accent
    count = Live(lambda: label("count", relay.graphs()[1].n_regions, size=LARGE).place((5.2, 2.9)))
    sweep = Live(lambda: relay.first.graph(relay.graphs()[0], green, 9, over=(END, 1)))
    typical = label("typical", facts.typical, size=LARGE).place((3.2, 2.55))
    with lesson.step("random") as step:
        step.play(lesson.clearing(plot), plot.to(LOWER), tempo=0.7)
        step.play(Appear(*picture, count))
        step.at("three", Flow(*picture[-3:]), tempo=GENTLE)
        step.at("shorten", Appear(sweep), tempo=0.3)
        step.play(relay.last_height.to(facts.SHORT, rate_func=linear), tempo=3.5)
        step.at("random", lesson.clearing(plot), plot.to(WHOLE), tempo=0.8)
        name = label("random").place((3.2, 3.3))
        joints = [plot.bead(x, shape(x), radius=0.1) for x in shape.joints]
        step.play(Appear(row, name), Appear(*joints, lag_ratio=0.7), tempo=GENTLE)
        step.play(Draw(line := plot.graph(shape)))
        step.at("typical", Appear(typical))
        lesson.wait(2.8)
        step.play(Vanish(name, typical, line, *joints), Draw(Graph(plot, FINE).line))
        step.at("best", Appear(label("best", facts.regions, size=LARGE).place((3.2, 2.9))))
