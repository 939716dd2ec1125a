"""What a smaller gap costs, for one hidden layer and for many."""

import numpy as np

from netlecture.stage import *
from netmath import square_network

from .facts import DEEP, SHALLOW, TOLERANCE, deep_price, gap, shallow_price
from .layers import diagram, looks
from .parabola import Parabola, colored, fraction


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
    def reading() -> Formula:
        name, k = phrase("shared" if depth.value > 3 else "gap"), round(depth.value)
        return colored(f"@b({name} quad {fraction(gap(k))})", 42).place((-0.2, 3.35), "left")

    def grow(k: int) -> list[Animation]:
        deeper, slot = square_network(k), Box(-0.9 * k - 1.2, 0.9 * k + 1.2, -2.9, -0.5)
        return [depth.to(k), deep.grow(deeper, **looks(deeper)), deep.into(slot)]

    depth, deep = Knob(2), diagram(square_network(3), Box(-3.9, 3.9, -2.9, -0.5), 0.3)
    graph, row = Parabola(STAGE, depth, equal=False), Live(lambda: _row(depth.value))
    orange, pale, bought = lesson.theme.unit(4), lesson.theme.unit(3), list[Figure]()
    texts = label("shallow", color=orange).place((-5.6, 3.35), "left"), Live(reading)
    step.play(lesson.clearing(), Appear(graph, graph.target, graph.gaps, graph.output, *texts))
    for k, cue, new in ((2, "joints", slice(4)), (3, "double", slice(1, 8, 2))):
        xs = np.arange(2**k)[new] / 2**k
        units = [unit_icons((0.68 * n - 0.34 * (2**k - 1), 1.7), 0.3, orange) for n in range(2**k)]
        bought += [unit_icons(graph.point(x, x**2), 0.12, orange) for x in xs]
        step.at(cue, depth.to(k), Appear(graph.dots(xs, xs**2, orange, 0.1)), tempo=0.8)
        step.play(*map(Become, bought, units if k == 2 else units[::2] + units[new]), tempo=1.8)
        bought = units
    step.play(Appear(row), tempo=0.4)
    title = label("deep", color=pale).place((-5.6, 0), "left")
    step.at("deep_network", lesson.clearing(row, *texts), Appear(deep, title), tempo=QUICK)
    step.at("layer", *grow(4), tempo=1.4)
    step.at("weights", deep.light(*deep.weights(3)))
    step.at("biases", Pulse(*deep.column(4), lag_ratio=0.5))
    step.play(deep.light(), *grow(5), tempo=1.8)
    step.play(*grow(6), tempo=1.8)

    x, y, spent, reach = phrase("parameters"), phrase("gap"), Knob(24), Knob(24)
    ticks = {10.0**-k: f"{10.0**-k:.{k}f}" for k in range(1, 7)}
    plot = Plot(STAGE, (0, 125), (2e-7, 0.13), x_name=x, y_name=y, y_ticks=ticks, log_y=True)

    def curve(points: list[tuple[int, float]], most: float, color: str) -> Figure:
        prices, gaps = np.transpose(points)
        tip = most, np.exp(np.interp(most, prices, np.log(gaps)))
        return plot.path([*(point for point in points if point[0] < most), tip], color)

    wide = Live(lambda: curve(SHALLOW, spent.value, orange))
    steep = Live(lambda: curve(DEEP, reach.value, pale))
    name = plot.note(label("deep", color=pale), *DEEP[1], "above right")
    step.at("chart", lesson.clearing(), Appear(plot, wide, steep, name))
    step.play(reach.to(DEEP[2][0]), spent.to(DEEP[2][0]), tempo=GENTLE)
    step.at("lines", Pulse(*reversed(plot.y_tick_labels), lag_ratio=0.7), tempo=GENTLE)
    name = plot.note(label("best", color=orange), 70, 2.6e-4, "above right")
    step.at("wide", spent.to(125).taking(GENTLE), Appear(name))
    step.at("deep", reach.to(deep_price, rate_func=linear), tempo=GRAND)
    step.at("million", Draw(Live(lambda: plot.horizontal(TOLERANCE))))
    step.play(plot.to(x=(0, 1250)), spent.to(1250), tempo=GENTLE)
    for cue, cost, color in (("theirs", shallow_price, orange), ("ours", deep_price, pale)):
        text = plot.note(Formula(number(cost), HUGE, color), cost, TOLERANCE, "above right")
        step.at(cue, Appear(plot.bead(cost, TOLERANCE, color), text))
