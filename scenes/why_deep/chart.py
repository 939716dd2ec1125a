"""What a smaller gap costs, for one hidden layer and for many."""

import numpy as np

from netlecture.stage import *
from netmath import random_network, square_network

from .facts import DEEP, SHALLOW, TOLERANCE, deep_price, shallow_price
from .layers import diagram, looks
from .parabola import Parabola


def price(step: CuedStep, lesson: Lesson, graph: Parabola) -> None:
    wides = [random_network([1, 2**k, 1], seed=0) for k in (2, 3, 4)]
    deeps, waves = [square_network(k) for k in (2, 3, 4)], graph.waves
    greys = [[lesson.theme.ink], [lesson.theme.muted] * 4, [lesson.theme.ink]]
    wide = NetworkDiagram(wides[0], Box(-6.6, -2.9, -2.2, 3.6), colors=greys, radius=0.29)
    deep = diagram(deeps[0], Box(1.1, 6.6, -1.6, 3), 0.34)
    left = [label("bill", one.n_parameters, size=LARGE).place((-4.6, -2.65)) for one in wides]
    right = [label("bill", one.n_parameters, size=LARGE).place((3.85, -2.65)) for one in deeps]
    joints = Live(lambda: graph.dots(xs := np.arange(0, 1, 0.5 ** round(waves.value)), xs**2))
    between = graph.to(Box(-2.7, 1.1, -1.6, 2.6)), graph.zoom.to(0), waves.to(2)
    step.play(lesson.clearing(graph, graph.target, graph.output), *between, tempo=STEADY)
    step.play(Appear(wide, deep, left[0], right[0]))
    step.at("joints", Appear(joints), Pulse(*wide.column(1), lag_ratio=0.3))
    for k, cue in ((1, "double"), (2, "again")):
        step.at(cue, wide.grow(wides[k]), Become(left[k - 1], left[k]), waves.to(k + 2), tempo=1.2)
    step.at("layer", deep.grow(deeps[1], **looks(deeps[1])), Become(right[0], right[1]), tempo=1.2)
    step.at("weights", deep.light(*deep.weights(2)))
    step.at("biases", Pulse(*deep.column(3), lag_ratio=0.5))
    step.play(deep.light(), deep.grow(deeps[2], **looks(deeps[2])), Become(right[1], right[2]))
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
    step.at("wide", spent.to(125).taking(SLOW), Appear(name))
    step.at("deep", reach.to(deep_price, rate_func=linear), tempo=GRAND)
    step.at("million", Draw(Live(lambda: plot.horizontal(TOLERANCE))))
    step.play(plot.to(x=(0, 1250)), spent.to(1250), tempo=GENTLE)
    for cue, cost, color in (("theirs", shallow_price, orange), ("ours", deep_price, pale)):
        text = plot.note(Formula(number(cost), HUGE, color), cost, TOLERANCE, "above right")
        step.at(cue, Appear(plot.bead(cost, TOLERANCE, color), text))
