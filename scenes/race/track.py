"""Two planes side by side, with the rules of the race between them."""

from collections.abc import Callable, Sequence
from functools import partial

from manim import Animation, linear

from netlecture.notation import number
from netlecture.stage import (
    Appear,
    Figure,
    Knob,
    Label,
    Live,
    Vanish,
    current_theme,
    derived,
    label,
    outline,
)
from netmath import Dataset, Network, TrainingRun

from . import facts
from .boundary import territory
from .facts import SIDES
from .plane import Plane

PLANES = Plane(-4.05, -0.2, 2.7), Plane(4.05, -0.2, 2.7)
NAME_LINE, TOP_LINE = 2.85, 3.5
_RULE_HEIGHTS = {"parameters": 1.85, "step_size": 0.5, "step": -0.85, "scored": -2.2}


def name_of(side: int, words: Label) -> Figure:
    return words.place((PLANES[side].box.left, NAME_LINE), "left")


def rule(name: str, value: Label) -> Figure:
    height = _RULE_HEIGHTS[name]
    heading = label(name, size=36, color=current_theme().muted)
    return Figure(heading.place((0, height + 0.26)), value.place((0, height - 0.26)))


def step_size_rule(size: float) -> Figure:
    return rule("step_size", Label(number(size), 44))


def boxed(thing: Figure) -> Figure:
    return outline(thing, current_theme().ink, 0.13)


class Track:
    """What stays from one race to the next."""

    def __init__(self) -> None:
        self.turns = Knob(facts.turns)
        self.names = [name_of(0, label("shallow", size=46)), name_of(1, label("deep", size=46))]
        self.points = [Live(partial(self._points, side)) for side in SIDES]
        self.budget = rule("parameters", label("each", facts.budget, size=44))
        self.step_size = step_size_rule(facts.STEP_SIZE)
        self.parts = [*self.names, self.budget, self.step_size]

    def _points(self, side: int) -> Figure:
        return PLANES[side].spirals(facts.training_points(self.turns.value))


class Marking:
    """Both networks' scores and mistakes on some points."""

    def __init__(self, network: Callable[[int], Network], data: Dataset, name: Label) -> None:
        self._network, self._data = network, data
        self.name = rule("scored", name)
        self.scores = [Live(partial(self._score, side)) for side in SIDES]
        self.crosses = [Live(partial(self._crosses, side)) for side in SIDES]
        self.parts = [self.name, *self.scores, *self.crosses]

    def _score(self, side: int) -> Figure:
        words = label("accuracy", facts.percent(self._network(side), self._data), size=46)
        return words.place((PLANES[side].box.right, NAME_LINE), "right")

    def _crosses(self, side: int) -> Figure:
        return PLANES[side].mistakes(self._network(side), self._data)


class Heat:
    """One run of each network."""

    def __init__(
        self, runs: Sequence[TrainingRun], step: float = 0, turns: float = facts.turns
    ) -> None:
        self._runs, self.step = runs, Knob(step)
        seen, fresh = facts.training_points(turns), facts.fresh_points(turns)
        self.maps = [Live(partial(self._map, side)) for side in SIDES]
        self.counter = Live(lambda: rule("step", Label(number(round(self.step.value)), 44)))
        self.training = Marking(self._network, seen, label("training", size=36))
        self.fresh = Marking(self._network, fresh, label("fresh", size=40))
        self.fresh_points = [plane.spirals(fresh) for plane in PLANES]
        self.running = [*self.maps, self.counter, self.training.name, *self.training.scores]
        self.verdict = [*self.maps, *self.fresh.scores, *self.fresh.crosses]

    def run_to(self, step: float) -> Animation:
        return self.step.to(step, rate_func=linear)

    def finish(self) -> Animation:
        return self.step.to(self._runs[0].steps[-1], rate_func=lambda share: share**1.6)

    def swap_points(self, track: Track) -> list[Animation]:
        leaving = Vanish(*track.points, *self.training.parts)
        return [leaving, Appear(*self.fresh_points, self.fresh.name)]

    def test(self, track: Track) -> list[Animation]:
        return [*self.swap_points(track), Appear(*self.fresh.scores, *self.fresh.crosses)]

    @derived
    def _network(self, side: int) -> Network:
        return self._runs[side].at(self.step.value)

    def _map(self, side: int) -> Figure:
        return PLANES[side].answers(territory(self._network(side)))
