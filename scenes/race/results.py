"""The race, a close look at India, and who won."""

import numpy as np

from netlecture.stage import *

from .experiment import TEST, in_degrees
from .facts import FILMED_WRONG, KEY_STEPS, STOPS, TEST_WRONG
from .fields import WORLD, shores
from .maps import LANES, NAMES, TRUE_COAST, Lane

INDIAN_OCEAN = (51.5, 121), (5.5, 26.5)


def race_to_india(lesson: Lesson, lanes: list[Lane], maps: list[Figure]) -> None:
    def standings() -> Figure:
        key, keys = lanes[0].clock.value, range(len(KEY_STEPS))
        taken, *wrong = (np.interp(key, keys, values) for values in (KEY_STEPS, *FILMED_WRONG))
        shares = [one.aside(Label(f"{wrong[one.side]:.1f}%", HUGE, one.hue), 0.6) for one in lanes]
        return Figure(lanes[0].aside(label("step", round(taken), size=LARGE), 0), *shares)

    names = [lane.aside(label("in_training", color=lesson.theme.muted), 0.42) for lane in lanes]
    ghosts = [lane.lines(TRUE_COAST, width=1.2).faded(0.35) for lane in lanes]
    with lesson.step("race") as step:
        step.play(lesson.clearing(), Appear(*maps, *names, Live(standings)))
        step.at("earth", Appear(*ghosts), tempo=STEADY)
        for cue, key in STOPS.items():
            step.at(cue, *(lane.clock.to(key, rate_func=linear) for lane in lanes))
        step.at("done", Vanish(*ghosts), tempo=GRAND + GENTLE)
    with lesson.step("india") as step:
        wide = [lane.to(LANES[lane.side].inset(right=-3.6), *INDIAN_OCEAN) for lane in lanes]
        step.at("in", lesson.clearing(*maps), *wide, tempo=SLOW)
        name = label("true_land", color=lesson.theme.accent).place(lanes[0].point(86.5, 11))
        step.play(Appear(*(lane.truth for lane in lanes), name.backed()))
        for lane in lanes:
            coast = lane.lines(shores(lane.final)[1], lane.hue, 8)
            step.at(NAMES[lane.side], Draw(coast), tempo=GRAND)


def result(lesson: Lesson, lanes: list[Lane], maps: list[Figure]) -> None:
    second, ends = lesson.theme.second, 3.7 + 0.6 * np.sort(TEST_WRONG)
    is_missed = [((lane.final(TEST.inputs) > 0) != TEST.targets)[:, 0] for lane in lanes]
    rows = np.add.outer([lane.bottom for lane in LANES], np.linspace(1.05, 2, ends.shape[1]))
    bars = np.stack([0 * ends + 3.7, rows, ends, rows], axis=-1).reshape(2, -1, 2, 2)
    worst_deep = [[(ends[1, -1], row[0] - 0.2), (ends[1, -1], row[-1] + 0.2)] for row in rows]
    with lesson.step("result") as step:
        step.play(lesson.clearing(*maps), *(lane.to(LANES[lane.side], *WORLD) for lane in lanes))
        marks = [
            one.spots(in_degrees(TEST.inputs[is_missed[one.side]]), second, 2) for one in lanes
        ]
        step.at("test", Dim(*(lane.land for lane in lanes)), Appear(*marks), tempo=STEADY)
        for lane, percent in zip(lanes, np.median(TEST_WRONG, axis=1), strict=True):
            share = label("wrong", round(percent, 1), size=LARGE, color=second)
            step.at(NAMES[lane.side], Appear(lane.aside(share, 0.76)))
        step.at("luck", Draw(*(lines(bars[lane.side], lane.hue, 10) for lane in lanes)))
        step.at("every", Draw(lines(worst_deep, width=5)))
        own = [label("own", round(percent, 1), size=34) for percent in FILMED_WRONG[:, -1]]
        step.at("training", Appear(*(lane.aside(own[lane.side], 0.14) for lane in lanes)))
