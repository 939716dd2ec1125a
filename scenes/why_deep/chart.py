"""What a smaller gap costs, for one hidden layer and for many."""

import numpy as np

from netlecture.stage import *
from netmath import square_network

from .facts import DEEP, SHALLOW, TOLERANCE, deep_price, gap, shallow, shallow_price
from .layers import diagram, looks
from .parabola import fraction


def _row(doublings: float) -> Figure:
    """One layer, whose units split in two. It is cut off at the frame, which a diagram never is."""
    count, orange = 2 ** int(np.ceil(doublings)), current_theme().unit(4)
    places, spread = np.arange(count) - (count - 1) / 2, 1 + doublings - np.ceil(doublings)
    xs = 0.68 * (spread * places + (1 - spread) * (np.floor(places / 2) + 0.5))
    fans = [[(0, 1.7 + 1.05 * way), (x, 1.7 + 0.3 * way)] for x in xs for way in (-1, 1)]
    units = unit_icons([(x, 1.7) for x in xs if abs(x) < 6.81], 0.3, orange)
    ends = dots([(0, 0.55), (0, 2.85)], radius=0.16)
    return Figure(lines(Box(-7.1, 7.1, 0, 3).crop_lines(fans), orange, 1.5), units, ends)


def price(step: CuedStep, lesson: Lesson) -> None:
    def texts() -> Figure:
        k, theme = round(depth.value), lesson.theme
        wide = label("wide_bill", shallow(2**k)[0], color=theme.unit(4)).place((-6.6, 3.35), "left")
        bill = label("deep_bill", DEEP[k - 1][0], color=theme.unit(3)).place((-6.6, -0.35), "left")
        shared = Formula(f"{phrase('shared')} quad {fraction(gap(k))}", 42, theme.second)
        return Figure(wide, bill, shared.place((1.5, 0), "left"))

    def grow(k: int) -> list[Animation]:
        deeper, slot = square_network(k), Box(-0.9 * k - 1.2, 0.9 * k + 1.2, -2.9, -0.7)
        return [depth.to(k), deep.grow(deeper, **looks(deeper)), deep.into(slot)]

    depth, deep = Knob(1), diagram(square_network(1), Box(-2.1, 2.1, -2.9, -0.7), 0.3)
    step.play(lesson.clearing(), Appear(Live(lambda: _row(depth.value)), deep, Live(texts)))
    step.at("joints", *grow(2), tempo=1.4)
    step.at("double", *grow(3), tempo=1.4)
    step.at("layer", *grow(4), tempo=1.4)
    step.at("weights", deep.light(*deep.weights(3)))
    step.at("biases", Pulse(*deep.column(4), lag_ratio=0.5))
    step.play(deep.light(), *grow(5), tempo=1.8)
    step.play(*grow(6), tempo=1.8)
    _chart(step, lesson)


def _chart(step: CuedStep, lesson: Lesson) -> None:
    orange, pale, spent, reach = lesson.theme.unit(4), lesson.theme.unit(3), Knob(24), Knob(24)
    x, y = phrase("parameters"), phrase("gap")
    ticks = {10.0**-k: f"{10.0**-k:.{k}f}" for k in range(1, 7)}
    plot = Plot(STAGE, (0, 125), (2e-7, 0.13), x_name=x, y_name=y, y_ticks=ticks, log_y=True)

    def curve(points: list[tuple[int, float]], most: float, color: str) -> Figure:
        prices, gaps = np.transpose(points)
        tip = most, np.exp(np.interp(most, prices, np.log(gaps)))
        return plot.path([*(point for point in points if point[0] < most), tip], color)

    wide = Live(lambda: curve(SHALLOW, spent.value, orange))
    deep = Live(lambda: curve(DEEP, reach.value, pale))
    name = plot.note(label("deep", color=pale), *DEEP[1], "above right")
    step.at("chart", lesson.clearing(), Appear(plot, wide, deep, name))
    step.play(reach.to(DEEP[2][0]), spent.to(DEEP[2][0]), tempo=GENTLE)
    step.at("lines", Pulse(*reversed(plot.y_tick_labels), lag_ratio=0.7), tempo=GENTLE)
    name = plot.note(label("shallow", color=orange), 85, 2e-4, "above right")
    inset, sunk = Plot(Box(2.2, 6.4, 1.2, 3.5), (0, 1), (-0.13, 1), y_name=""), Knob(0)
    line = Live(lambda: inset.graph(lambda x: x - sunk.value, orange))
    curved = inset.graph(np.square, lesson.theme.accent)
    step.at("straddle", Appear(line, curved, rim := outline(curved, lesson.theme.muted, 0.35)))
    step.play(sunk.to(gap(0) / 2), tempo=GENTLE)
    step.at("wide", spent.to(125).taking(GENTLE), Appear(name))
    step.at("deep", Vanish(line, curved, rim), reach.to(deep_price, rate_func=linear), tempo=GRAND)
    step.at("million", Draw(Live(lambda: plot.horizontal(TOLERANCE))))
    step.play(plot.to(x=(0, 1250)), spent.to(1250), tempo=GENTLE)
    for cue, cost, color in (("theirs", shallow_price, orange), ("ours", deep_price, pale)):
        text = plot.note(Formula(number(cost), HUGE, color), cost, TOLERANCE, "above right")
        step.at(cue, Appear(plot.bead(cost, TOLERANCE, color), text))
