"""The largest gap against the number of parameters, for one hidden layer and for many."""

from itertools import pairwise

import numpy as np

from netlecture.stage import *

from .facts import DEEP, SHALLOW, TOLERANCE, deep_price, first_win, shallow, shallow_price


def chart(step: CuedStep, lesson: Lesson) -> None:
    orange, pale, reach = lesson.theme.unit(4), lesson.theme.unit(3), Knob(DEEP[0][0])
    x, y = phrase("parameters"), phrase("gap")
    ticks = {10.0**-k: f"{10.0**-k:.{k}f}" for k in range(1, 7)}
    plot = Plot(STAGE, (0, 125), (2e-7, 0.13), x_name=x, y_name=y, y_ticks=ticks, log_y=True)

    def stair(start: tuple[int, float], end: tuple[int, float], color: str) -> Figure:
        corners = plot.to_frame([start, (start[0], end[1]), end])
        cost = Formula(f"+{end[0] - start[0]}", BODY, color).beside(corners[1:], "below", 0.1)
        return Figure(path(corners, color, 3), cost)

    def bill(price: int, color: str) -> Figure:
        text = plot.note(Formula(number(price), HUGE, color), price, TOLERANCE, "above right")
        return Figure(plot.bead(price, TOLERANCE, color), plot.drop(price, TOLERANCE, color), text)

    def deep() -> Figure:
        prices, gaps = np.transpose(DEEP)
        tip = reach.value, np.exp(np.interp(reach.value, prices, np.log(gaps)))
        done = np.count_nonzero(prices <= reach.value)
        layers = plot.dots(prices[:done], gaps[:done], pale)
        return Figure(plot.path([*DEEP[:done], tip], pale), layers)

    step.at("chart", lesson.clearing(), Appear(plot))
    step.at("lines", Pulse(*reversed(plot.y_tick_labels), lag_ratio=0.7), tempo=SLOW)
    name = plot.note(label("shallow", color=orange), 85, 2e-4, "above right")
    step.at("wide", Draw(Live(lambda: plot.path(SHALLOW, orange))), Appear(name), tempo=GENTLE)
    stairs = [stair(shallow(regions), shallow(2 * regions), orange) for regions in (4, 8, 16)]
    step.at("double", Draw(stairs[0]))
    step.at("slow", Draw(*stairs[1:], lag_ratio=1), tempo=GENTLE)
    name = plot.note(label("deep", color=pale), *DEEP[1], "above right")
    step.at("deep", Vanish(*stairs), Appear(Live(deep), name))
    step.play(reach.to(DEEP[first_win - 2][0]), tempo=GENTLE)
    step.at("steady", reach.to(DEEP[first_win - 1][0], rate_func=linear), tempo=0.8)
    for start, end in pairwise(DEEP[first_win - 1 :]):
        stairs.append(stair(start, end, pale))
        step.play(reach.to(end[0], rate_func=linear), Appear(stairs[-1]), tempo=0.9)
    step.at("million", Vanish(*stairs[3:]), Draw(Live(lambda: plot.horizontal(TOLERANCE))))
    step.play(plot.to(x=(0, 1250)), tempo=GENTLE)
    step.play(Appear(bill(shallow_price, orange)))
    step.at("ours", Appear(bill(deep_price, pale)))
