"""Why the deep network won: how many creases there are, and where they can go."""

import numpy as np

import netmath as nm
from netlecture.stage import *

from . import facts, units
from .experiment import in_degrees
from .facts import CELLS, PATCH, STRAIGHT, deep_regions, shallow_regions
from .fields import scores
from .maps import FULL, Lane

LINES = units.straight_creases(facts.SHALLOW)


class Tweak:
    """A trained map that follows one unit's output weight, with all that changes marked."""

    def __init__(self, lane: Lane, unit: int, reach: float) -> None:
        self._lane, self._reach, self.sums = lane, reach, units.sums(lane.final, unit)
        self._trained = lane.final.layers[-1].weights[0, unit]
        self._weight, self.mending = Knob(self._trained), Knob(0)
        span, slot = self._trained + np.array([-1.2, 1.2]) * reach, Box(1.5, 6.4, 3.05, 3.85)
        self.slider = Slider(self._weight, slot, phrase("weight"), span, size=34)
        self.on = lane.fill(self.sums, current_theme().ink, 1).faded(0.14).at_depth(Depth.GRID)
        self.land = Live(self._land)

    def turn(self, share: float) -> Animation:
        return self._weight.to(self._trained + share * self._reach)

    def _land(self) -> Figure:
        lane, trained = self._lane, scores(self._lane.final)
        field = trained + (self._weight.value - self._trained) * self.sums.clip(0)
        field += self.mending.value * facts.MENDING
        gained, lost = np.minimum(field, -trained), np.minimum(-field, trained)
        marks = lane.fill(gained, current_theme().second, 0.9), lane.fill(lost, lane.hue, 0.25)
        return Figure(lane.landscape(field, lane.hue), *marks)


def _title(name: str, lane: Lane, *numbers: float) -> Label:
    return label(name, *numbers, size=HEADLINE, color=lane.hue).place((-6.6, TOP[1]), "left")


def regions(lesson: Lesson, shallow: Lane, deep: Lane) -> None:
    with lesson.step("regions") as step:
        step.at("deep", lesson.clearing(*deep.picture), deep.to(FULL), tempo=STEADY)
        bent = deep.lines(in_degrees(CELLS.creases.segments), width=0.9).faded(0.6)
        step.play(Appear(bent, _title("deep_regions", deep, deep_regions)), tempo=STEADY)
        step.at("shallow", lesson.clearing(), Appear(*shallow.picture))
        step.play(Draw(shallow.lines(LINES, width=0.9).faded(0.6)), tempo=GENTLE)
        step.play(Appear(_title("shallow_regions", shallow, shallow_regions)))
        fewer = _title("fewer", deep, deep_regions, shallow_regions)
        step.at("both", lesson.clearing(), Appear(*deep.picture, bent, fewer))
        step.at("where", Dim(deep.land), tempo=GENTLE)


def straight(lesson: Lesson, lane: Lane) -> None:
    unit, reach = Tweak(lane, STRAIGHT, facts.STRAIGHT_TURN), Knob(0.04)
    ends = start, end = LINES[STRAIGHT]
    india = start + (end - start) * (units.INDIA[0] - start[0]) / (end - start)[0]
    crease = Live(lambda: lane.path(india + reach.value * (ends - india), width=6))
    name = label("india", size=HEADLINE).beside(lane.point(*india), "above", 0.4).backed()
    on = label("on", size=HUGE).place(lane.point(-155, -45)).backed()
    with lesson.step("straight") as step:
        step.play(lesson.clearing(), Appear(lane.sea, unit.land, _title("one_unit", lane)))
        step.at("one", Appear(crease, name, lane.bead(*india)))
        step.at("across", reach.to(1, rate_func=lambda share: share**2))
        step.at("on", Appear(unit.on, on))
        step.at("turn", Appear(unit.slider))
        step.play(unit.turn(1))
        step.at("far", unit.turn(-1), tempo=GENTLE)
        step.play(unit.turn(1))
        step.at("cancel", Draw(lane.lines(LINES, width=0.7).faded(0.25)))
        step.play(unit.mending.to(1))


def bent(lesson: Lesson, lane: Lane) -> None:
    patch, ink = Tweak(lane, PATCH, facts.PATCH_TURN), lesson.theme.ink
    earlier = [lane.lines(in_degrees(CELLS.creases.of(n)), width=1.5).faded(0.5) for n in (0, 1)]
    with lesson.step("bent") as step:
        shown: list[Figure] = [_title("layer", lane, 1)]
        step.at("first", lesson.clearing(), Appear(*lane.picture, *shown))
        step.play(Draw(earlier[0]))
        for layer, cue in ((1, "second"), (2, "third")):
            unit = lane.final.up_to(layer).output(units.winding(lane.final, layer))
            x, y = in_degrees(nm.partition(unit).decision().boundary.reshape(-1, 2)).T
            title = _title("layer", lane, layer + 1)
            step.at(cue, Vanish(*shown), Appear(title, *earlier[1:layer]))
            step.play(Draw(crease := lane.coast(scores(unit), lane.hue, 7)), tempo=GENTLE)
            step.play(Appear(bends := lane.dots(x, y, radius=0.075 / layer**0.5)))
            shown = [title, crease, bends]
        step.at("fourth", Vanish(*earlier, *shown), Appear(patch.land, _title("layer", lane, 4)))
        lesson.remove(lane.land)
        step.play(Draw(lane.coast(patch.sums, ink, 6)), tempo=SLOW)
        step.at("on", Appear(patch.on), tempo=STEADY)
        step.at("turn", Appear(patch.slider))
        for share in (1, -1, 0):
            step.play(patch.turn(share), tempo=1.8)
