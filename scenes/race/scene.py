from functools import lru_cache

import numpy as np

import netmath as nm
from netlecture.stage import *
from netmath.regions import Creases

from . import creases, repairs, results, setting
from .experiment import in_degrees
from .facts import FINISH, SIDES, STOPS
from .maps import FULL, LANES, WHOLE_FRAME, Lane, title


class Race(Lesson):
    def construct(self) -> None:
        setting.task(self)
        setting.rivals(self)
        setting.rules(self)
        lanes = [Lane(side, LANES[side], Knob(0)) for side in SIDES]
        maps: list[Figure] = [part for lane in lanes for part in lane.picture]
        results.race_to_india(self, lanes, maps)
        results.result(self, lanes, maps)
        shallow, deep = (Lane(side, FULL, Knob(FINISH)) for side in SIDES)
        creases.predict(self, shallow, deep)
        creases.regions(self, shallow, deep)
        repairs.straight(self, shallow)
        creases.bent(self, deep := Lane(1, FULL, Knob(FINISH)))
        self.sum_up(deep)

    def sum_up(self, deep: Lane) -> None:
        tints, strengths = [self.theme.unit(n) for n in (0, 3, 4, 1)], PointKnob([0] * 4)

        @lru_cache(maxsize=1)
        def creases_between(before: nm.Network, after: nm.Network, share: float) -> Creases:
            return nm.partition(before.towards(after, share)).creases

        def web() -> Figure:
            found = creases_between(*deep.neighbours())
            drawn = [(in_degrees(found.of(n)), tints[n], s) for n, s in enumerate(strengths.value)]
            return Figure(*(deep.lines(one, tint, 0.6 + s).faded(s) for one, tint, s in drawn if s))

        with self.step("summary") as step:
            step.play(self.clearing(deep.sea, deep.land), deep.to(FULL), deep.clock.to(FINISH))
            step.at("single", Vanish(deep.land), Appear(name := title("one_layer"), Live(web)))
            step.play(Draw(ruled := Lane(0, FULL, Knob(FINISH)).ruled), tempo=GENTLE)
            for n, cue in enumerate(("first", "second", "third", "fourth")):
                step.at(cue, *([] if n else [Vanish(ruled, name)]))
                name = label("layer", n + 1, size=HEADLINE, color=tints[n])
                newest = strengths.to([0.4 - 0.09 * n] * n + [1] + [0] * (3 - n))
                step.play(Appear(name.place((3.2 * n - 4.8, TOP[1]))), newest, tempo=STEADY)
            self.wait(5)
            step.play(Appear(deep.landscape().faded(0.5)), tempo=GENTLE)
            step.at("nobody", self.clearing(deep.sea), deep.to(WHOLE_FRAME), tempo=QUICK)
            deep.clock.value, strengths.value = STOPS["go"], np.full(4, 0.55)
            step.play(Appear(Live(deep.landscape), Live(web)))
            step.play(deep.clock.to(FINISH, rate_func=linear), tempo=step.remaining - SLOW)
            step.play(strengths.to([0.3] * 4), tempo=GENTLE)
        with self.step("next") as step:
            for lit in np.eye(5, 4):
                step.play(strengths.to(0.3 + 0.5 * lit), tempo=0.8)
