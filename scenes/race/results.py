"""The race, a close look at India, and who won."""

import numpy as np

from netlecture.stage import *

from .experiment import TEST, in_degrees
from .facts import FILMED_WRONG, KEY_STEPS, STOPS, TEST_WRONG, TRAINING_WRONG, starts
from .fields import WORLD, shores
from .maps import FULL, LANES, NAMES, TRUE_COAST, TRUTH, Lane, title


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
    green, ocean = lesson.theme.accent, ((51.5, 121), (5.5, 26.5))
    with lesson.step("india") as step:
        wide = [lane.to(LANES[lane.side].inset(right=-3.6), *ocean) for lane in lanes]
        step.at("in", lesson.clearing(*maps), *wide, tempo=SLOW)
        name = label("true_land", color=green).place(lanes[0].point(86.5, 11)).backed()
        land = [lane.fill(TRUTH, green, 0.45).at_depth(Depth.FILL - 1) for lane in lanes]
        step.play(Appear(*land, *(lane.lines(TRUE_COAST, green, 2.5) for lane in lanes), name))
        for lane in lanes:
            coast = lane.lines(shores(lane.final)[1], lane.hue, 8)
            step.at(NAMES[lane.side], Draw(coast), tempo=GRAND)


def result(lesson: Lesson, lanes: list[Lane], maps: list[Figure]) -> None:
    missed = [TEST.inputs[((one.final(TEST.inputs) > 0) != TEST.targets)[:, 0]] for one in lanes]
    axis = Plot(FULL, (3.4, 5.1), (2, 4), x_name=phrase("axis"), y_name="", y_ticks=())
    gap, fall = (TEST_WRONG[1].max(), TEST_WRONG[0].min()), Knob(0)

    def runs(share: float = 0) -> Figure:
        x, y = TEST_WRONG + share * (TRAINING_WRONG - TEST_WRONG), np.linspace(2.2, 3.2, starts)
        return Figure(*(axis.dots(x[one.side], y - 2 * share, one.hue, 0.16) for one in lanes))

    with lesson.step("result") as step:
        step.play(lesson.clearing(*maps), *(lane.to(LANES[lane.side], *WORLD) for lane in lanes))
        marks = [one.spots(in_degrees(missed[one.side]), lesson.theme.second, 2) for one in lanes]
        step.at("test", Dim(*(lane.land for lane in lanes)), Appear(*marks), tempo=STEADY)
        for lane in lanes:
            step.at(NAMES[lane.side], Appear(lane.wrong(0.5, HUGE)))
        names = [label(NAMES[one.side], size=HUGE, color=one.hue) for one in lanes]
        notes = map(axis.note, names, TEST_WRONG.mean(axis=1), (3.7, 3.7))
        step.at("luck", lesson.clearing(), Appear(axis, title("hidden"), *notes, Live(runs)))
        verdict = label("gap", size=LARGE).place(axis.point(sum(gap) / 2, 2.7))
        step.at("every", Appear(Live(lambda: axis.band(gap, heights=(2.05, 3.35))), verdict))
        step.at("training", Vanish(verdict), axis.to(x=(2.4, 5.1), y=(0, 4)), tempo=STEADY)
        step.play(Appear(axis.note(label("seen"), 4.7, 0.7), Live(lambda: runs(fall.value))))
        step.play(fall.to(1), tempo=GENTLE)
