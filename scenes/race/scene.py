import numpy as np

from netlecture.stage import *
from netmath import Floats

from . import creases, results, setting, units
from .facts import KEY_STEPS, SIDES, STOPS
from .maps import FULL, Lane

LANES = Box(-4.7, 4.4, 0.47, 3.92), Box(-4.7, 4.4, -3.0, 0.45)
UNDER_THE_QUESTION = Box(-4.1, 3.8, 0.05, 3.1), Box(-4.1, 3.8, -3.0, 0.05)


class Race(Lesson):
    def construct(self) -> None:
        setting.task(self)
        setting.rivals(self)
        setting.rules(self)
        clock = Knob(0)
        self.race([Lane(side, clock, LANES[side]) for side in SIDES], clock)
        results.india(self)
        small, deep = (Lane(side, clock, UNDER_THE_QUESTION[side]) for side in SIDES)
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(*small.picture, small.tag, *deep.picture, deep.tag))
        creases.regions(self, shallow := Lane(0, clock, FULL), deep)
        creases.straight(self, shallow)
        creases.bent(self, deep)
        self.sum_up(Lane(1, clock, FULL), clock)

    def race(self, lanes: list[Lane], clock: Knob) -> None:
        def count() -> Figure:
            taken = round(np.interp(clock.value, range(len(KEY_STEPS)), KEY_STEPS))
            heading = label("step", color=self.theme.muted).place((5.6, 0.75))
            return Figure(heading, Label(number(taken), LARGE).place((5.6, 0.1)))

        with self.step("race") as step:
            shown = [part for lane in lanes for part in (*lane.picture, lane.tag)]
            step.at("start", self.clearing(), Appear(*shown, counter := Live(count)))
            for cue, key in STOPS.items():
                step.at(cue, clock.to(key, rate_func=linear))
            step.at("done", Pulse(counter))
        results.result(self, lanes, counter)

    def sum_up(self, deep: Lane, clock: Knob) -> None:
        layer = Knob(0)

        def creases_of(index: int, sums: Floats) -> Figure:
            strength = 0.4 * (1 - abs(layer.value - index))
            drawn = [deep.coast(one.T, self.theme.ink, 1.2) for one in sums.T if strength > 0]
            return Figure(*drawn).faded(max(strength, 0))

        def moving_creases() -> Figure:
            before, after, share = deep.neighbours()
            layers = before.towards(after, share).trace(units.COARSE).pre_activations
            return Figure(*(creases_of(index, sums) for index, sums in enumerate(layers)))

        with self.step("summary") as step:
            self.add(*deep.picture)
            step.play(self.clearing(*deep.picture), deep.to(FULL.inset(top=-0.7)), tempo=GENTLE)
            step.at("replay", Vanish(deep.land))
            clock.value = STOPS["go"]
            step.meanwhile(clock.to(STOPS["coasts"], rate_func=linear), until="rest")
            step.play(Appear(deep.land, moving := Live(moving_creases)))
            step.at("layers", layer.to(3, rate_func=linear), tempo=GRAND)
            step.at("rest", Vanish(moving), tempo=STEADY)
        with self.step("next"):
            pass
