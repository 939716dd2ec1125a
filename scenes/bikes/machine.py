"""The network's diagram, which runs through the day and draws the graph beside it."""

import numpy as np

from netlecture.stage import *

from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST
from .day import Day
from .facts import LATE, UNITS

ALONE, ASIDE = (Box(-6.4, 6.4, -2.85, 2.5), 0.68), (Box(-6.65, -2.3, -2.5, 2.8), 0.42)
"""The diagram's slot, and its nodes' radius."""
BESIDE = Box(-2.1, STAGE.right, STAGE.bottom, STAGE.top)
NUMBERS: list[Weight | Bias] = [Bias(1, 0), *(Weight(1, d, 0) for d in UNITS)]
_STOPS, _WAIT = np.repeat([0, *DAY_OFF_JOINTS, LATE], 2)[1:-1], 4
"""The hours that a run passes, and how many hours' worth of time it waits at each bend."""


def diagram(slot: Box, radius: float) -> NetworkDiagram:
    """Each unit holds the graph of its count, and the base and the weights are written in."""
    names = [[phrase("time")], [""] * len(UNITS), [phrase("bikes")]]
    nodes = NetworkDiagram(FORECAST, slot, names=names, radius=radius, decimals=0)
    graphs = nodes.fill("graph", *(Node(1, d) for d in UNITS), over=[DAY], heights=(-5, 17))
    return nodes.at_once(graphs, nodes.write(*NUMBERS))


def start_times(slot: Box, radius: float) -> Figure:
    """By each unit of a diagram in this slot, when it starts counting."""
    nodes, theme = diagram(slot, radius), current_theme()
    names = [label("from", DAY_OFF_JOINTS[d], size=SMALL, color=theme.unit(d)) for d in UNITS]
    # In the narrow slot, the lowest unit's wires leave no room above it.
    lifts = (radius + 0.3) * np.array([1, 1, -1.1 if slot == ASIDE[0] else 1])
    return Figure(*(names[d].place(nodes.centre(1, d) + (0, lifts[d], 0)) for d in UNITS))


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
