"""The network's diagram, which runs through the day and draws the graph beside it."""

import numpy as np

from netlecture.stage import *

from ..shared.bikes import DAY_OFF_JOINTS, FORECAST
from .day import Day
from .facts import LATE, RATES, UNITS, base
from .recipe import hinge

ALONE, ASIDE = (Box(-6.4, 6.4, -2.85, 2.5), 0.68), (Box(-6.65, -2.3, -2.5, 2.8), 0.42)
"""The diagram's slot, and its nodes' radius."""
BESIDE = Box(-2.1, STAGE.right, STAGE.bottom, STAGE.top)
_STOPS, _WAIT = np.repeat([0, *DAY_OFF_JOINTS, LATE], 2)[1:-1], 4
"""The hours that a run passes, and how many hours' worth of time it waits at each bend."""


def diagram(slot: Box, radius: float, hour: Knob | None = None) -> NetworkDiagram:
    names = [[phrase("time")], [""] * len(UNITS), [phrase("bikes")]]
    return NetworkDiagram(FORECAST, slot, hour, names=names, radius=radius, decimals=0)


def start_times(slot: Box, radius: float) -> Figure:
    """By each unit of a diagram in this slot, when it starts counting."""
    nodes, theme = diagram(slot, radius), current_theme()
    names = [label("from", DAY_OFF_JOINTS[d], size=SMALL, color=theme.unit(d)) for d in UNITS]
    # In the narrow slot, the lowest unit's wires leave no room above it.
    lifts = (radius + 0.3) * np.array([1, 1, -1.1 if slot == ASIDE[0] else 1])
    return Figure(*(names[d].place(nodes.centre(1, d) + (0, lifts[d], 0)) for d in UNITS))


def icons(nodes: NetworkDiagram) -> list[Figure]:
    box = Box(-0.48, 0.48, -0.25, 0.3)
    return [hinge(unit, box).shift(nodes.centre(1, unit)) for unit in UNITS]


def wired_numbers(nodes: NetworkDiagram) -> list[Formula]:
    """The base and the weights, where the diagram will write them."""
    end, theme = nodes.centre(2), current_theme()
    spots = [(nodes.centre(1, d) + end) / 2 + (0, (0.45, 0.3, -0.45)[d], 0) for d in UNITS]
    weights = [Formula(f"{RATES[d]}", 42, theme.unit(d)).place(spots[d]) for d in UNITS]
    return [Formula(f"{base}", 42).place(end + (-0.4, 1.05, 0)), *weights]


def encircled(count: Figure, nodes: NetworkDiagram, unit: int, done: Knob) -> Figure:
    """A term's count, which shrinks inside a ring as that closes to the unit's circle."""
    start, angles = count.get_center(), np.linspace(0, 2 * np.pi, 49)
    circle = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])

    def draw() -> Figure:
        share = done.value
        centre = start + share * (nodes.centre(1, unit) - start)
        radii = (1 - share) * np.array([0.62 * count.width, 0.6, 0]) + share * nodes.radius
        ring = path(centre + radii * circle, current_theme().unit(unit), 4.5)
        words = count.copy().scale(1 - 0.85 * share).move_to(centre).faded(max(0, 1 - 2 * share))
        return Figure(ring.faded(min(1, 5 * share)), *([words] if share < 0.5 else []))

    return Live(draw)


def hop(old: Figure, new: Formula, done: Knob) -> Figure:
    """A number on its way to its wire, just high enough to clear its circle."""
    start, end = old.get_center(), new.get_center()

    def draw() -> Figure:
        share = done.value
        lift = 0.95 * abs(np.sin(np.pi * share)) ** 0.6
        return new.copy().move_to(start + share * (end - start) + (0, lift, 0)).backed()

    return Live(draw)


def run(day: Day, hour: Knob) -> list[Paced]:
    """From midnight, with a wait at each bend. The diagram takes whole hours, so its sums hold."""
    times = _STOPS + _WAIT * (np.arange(len(_STOPS)) // 2)

    def clock(progress: float) -> float:
        return float(np.interp(progress * times[-1], times, _STOPS))

    return [
        day.reach.to(LATE, rate_func=lambda progress: clock(progress) / LATE),
        hour.to(LATE, rate_func=lambda progress: np.ceil(clock(progress)) / LATE),
    ]
