import numpy as np

import netmath as nm
from netlecture.stage import *

from . import creases, repairs, results, setting
from .experiment import in_degrees
from .facts import FINISH, SIDES, STOPS
from .maps import FULL, LANES, WHOLE_FRAME, Lane


class Race(Lesson):
    def construct(self) -> None:
        setting.task(self)
        setting.rivals(self)
        setting.rules(self)
        lanes = [Lane(side, LANES[side], key=0) for side in SIDES]
        maps: list[Figure] = [part for lane in lanes for part in lane.picture]
        results.race_to_india(self, lanes, maps)
        results.result(self, lanes, maps)
        creases.predict(self, lanes, maps)
        creases.regions(self, Lane(0, FULL), lanes[1])
        repairs.straight(self, Lane(0, FULL, window=((52, 106), (4, 29))))
        creases.bent(self, deep := Lane(1, FULL))
        self.sum_up(deep)

    def sum_up(self, deep: Lane) -> None:
        tints, strengths = [self.theme.unit(n) for n in (0, 3, 4, 1)], PointKnob([0] * 4)

        def web() -> Figure:
            before, after, share = deep.neighbours()
            found = nm.partition(before.towards(after, share)).creases
            drawn = [(in_degrees(found.of(n)), tints[n], s) for n, s in enumerate(strengths.value)]
            return Figure(*(deep.lines(one, tint, 0.6 + s).faded(s) for one, tint, s in drawn if s))

        with self.step("summary") as step:
            undone = deep.to(FULL), deep.clock.to(FINISH)
            step.play(self.clearing(deep.sea, deep.land), *undone, tempo=SLOW)
            step.play(Dim(deep.land), Appear(Live(web)), tempo=STEADY)
            for n, cue in enumerate(("single", "second", "third", "fourth")):
                name = label("layer", n + 1, size=HEADLINE, color=tints[n])
                newest = strengths.to([0.35] * n + [1] + [0] * (3 - n))
                step.at(cue, Appear(name.place((3.2 * n - 4.8, TOP[1]))), newest, tempo=STEADY)
            step.at("nobody", self.clearing(deep.sea), deep.to(WHOLE_FRAME), tempo=QUICK)
            deep.clock.value, strengths.value = STOPS["go"], np.full(4, 0.55)
            step.play(Appear(Live(deep.landscape), Live(web)))
            step.play(deep.clock.to(FINISH, rate_func=linear), tempo=step.remaining - SLOW)
            step.play(strengths.to([0.3] * 4), tempo=GENTLE)
        with self.step("next") as step:
            for lit in np.eye(5, 4):
                step.play(strengths.to(0.3 + 0.5 * lit), tempo=0.8)
