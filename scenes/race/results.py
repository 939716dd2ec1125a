"""Who won: the mistakes, every start on one axis, and a close look at India."""

import numpy as np

from netlecture.stage import *

from .experiment import TEST
from .facts import FINALS, SIDES, TEST_WRONG, TRAINING_WRONG, starts
from .fields import scores
from .maps import NAMES, TRUTH, Lane, Map, color_of
from .setting import ATLAS

INDIAN_OCEAN = (50, 110), (3, 30)
ROWS = np.array([[starts + 1.5], [0]]) + np.arange(starts, 0, -1)


def result(lesson: Lesson, lanes: list[Lane], counter: Figure) -> None:
    ticks = {float(percent): f'"{percent}%"' for percent in range(6)}
    slot, rows, second = UNDER_HEADLINE.inset(1.7), (0, ROWS.max() + 0.8), lesson.theme.second
    plot = Plot(slot, (0, 5.9), rows, x_name="", y_name="", x_ticks=ticks, y_ticks=(), grid=False)
    wrong = PointKnob(TEST_WRONG)

    def runs(side: int) -> Figure:
        ends, rows, color = wrong.value[side], ROWS[side], color_of(side)
        stems = plot.lines(np.column_stack([0 * ends, rows, ends, rows]), color, 4)
        name = label(NAMES[side], size=LARGE, color=color).beside(plot.point(0, rows[2]), "left")
        median = Label(f"{np.median(ends):.1f}%", HUGE, color).place(plot.point(5.5, rows[2]))
        return Figure(stems, plot.dots(ends, rows, color, 0.14), name, median)

    with lesson.step("result") as step:
        misses = [((lane.final(TEST.inputs) > 0) != TEST.targets)[:, 0] for lane in lanes]
        marks = [lane.cells(TEST.inputs[misses[lane.side]], second, 2) for lane in lanes]
        step.at("test", Vanish(counter), Dim(*(lane.land for lane in lanes)))
        step.play(Appear(*marks), tempo=GENTLE)
        for lane, percent in zip(lanes, np.median(TEST_WRONG, axis=1), strict=True):
            share = Label(f"{percent:.1f}%", HUGE, second).beside(lane.box.at(1, 0.58), gap=0.4)
            step.at(NAMES[lane.side], Appear(share, label("wrong").beside(share, "below")))
        step.at("luck", lesson.clearing(), Appear(plot, title := headline("on_test")))
        step.play(Draw(Live(lambda: Figure(*map(runs, SIDES)))))
        step.at("every", Appear(gap := plot.band((TEST_WRONG[1].max(), TEST_WRONG[0].min()))))
        step.at("training", Vanish(title, gap), Appear(headline("on_training")))
        step.play(wrong.to(TRAINING_WRONG), tempo=STEADY)


def india(lesson: Lesson) -> None:
    green, atlas, share = lesson.theme.accent, Map(ATLAS, has_ticks=True), Knob(0)
    shallow, deep = (scores(network, INDIAN_OCEAN) for network in FINALS)
    truth = Live(lambda: Figure(atlas.fill(TRUTH, green, 0.4), atlas.coast(TRUTH, green, 3)))
    keys = [label(NAMES[n], size=HEADLINE, color=color_of(n)).place((3 * n, TOP[1])) for n in SIDES]
    true_key = label("true_land", size=HEADLINE, color=green).place((-3.5, TOP[1]))

    def claimed(side: int) -> tuple[Figure, Figure]:
        field = shallow + side * share.value * (deep - shallow)
        land = atlas.fill(field, color_of(side), 0.45, INDIAN_OCEAN)
        return land, atlas.coast(field, color_of(side), 7, INDIAN_OCEAN)

    with lesson.step("india") as step:
        step.at("in", lesson.clearing(), Appear(atlas, atlas.sea, truth, true_key))
        step.play(atlas.to(None, *INDIAN_OCEAN), tempo=SLOW)
        step.play(Appear(label("india", size=LARGE).place(atlas.point(78.5, 25))))
        land, coast = claimed(0)
        step.at("shallow", Appear(keys[0]), Draw(land, coast).taking(SLOW))
        step.at("deep", Appear(Live(lambda: Figure(*claimed(1))), keys[1]))
        lesson.remove(land)
        step.play(share.to(1), tempo=SLOW)
