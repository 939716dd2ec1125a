"""The network's diagram, which runs through the day and draws the graph beside it."""

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import Network

from ..shared.bikes import DAY_OFF_JOINTS, FORECAST
from .day import Day
from .facts import LATE, PUSHES, RATES, UNITS, WAITED, base
from .recipe import hinge

ALONE, ASIDE = (Box(-6.4, 6.4, -2.85, 2.5), 0.68), (Box(-6.6, -0.7, -2.1, 2.4), 0.5)
"""The diagram's slot, and its nodes' radius."""
TALL = Box(-6.6, -0.7, -2.5, 3.1), 0.65
BESIDE = Box(-0.4, STAGE.right, STAGE.bottom, STAGE.top)
_STOPS, _WAIT = np.repeat([0, *DAY_OFF_JOINTS, LATE], 2)[1:-1], 3
"""The hours that a run passes, and how many hours' worth of time it waits at each bend."""


def diagram(slot: Box, radius: float, hour: Knob | None = None) -> NetworkDiagram:
    names = [[phrase("time")], [""] * len(UNITS), [phrase("bikes")]]
    return NetworkDiagram(FORECAST, slot, hour, names=names, radius=radius, decimals=0)


def start_times(slot: Box, radius: float) -> Figure:
    """Over each unit of a diagram in this slot, when it starts counting."""
    nodes, theme = diagram(slot, radius), current_theme()
    names = [label("from", DAY_OFF_JOINTS[d], size=SMALL, color=theme.unit(d)) for d in UNITS]
    return Figure(*(names[d].place(nodes.centre(1, d) + (0, radius + 0.3, 0)) for d in UNITS))


def icons(nodes: NetworkDiagram) -> list[Figure]:
    box = Box(-0.48, 0.48, -0.25, 0.3)
    return [hinge(unit, box).shift(nodes.centre(1, unit)) for unit in UNITS]


def waiting_numbers(left: float) -> list[Formula]:
    """The base and the weights, in a row over the diagram."""
    weights = [Formula(f"{RATES[d]}", LARGE, current_theme().unit(d)) for d in UNITS]
    row = [Formula(f"{base}", LARGE), *weights]
    return [one.place((left + 1.2 * place, 3.4)) for place, one in enumerate(row)]


def run(day: Day, hour: Knob) -> list[Paced]:
    """From midnight, with a wait at each bend. The diagram takes whole hours, so its sums hold."""
    times = _STOPS + _WAIT * (np.arange(len(_STOPS)) // 2)

    def clock(progress: float) -> float:
        return float(np.interp(progress * times[-1], times, _STOPS))

    return [
        day.reach.to(LATE, rate_func=lambda progress: clock(progress) / LATE),
        hour.to(LATE, rate_func=lambda progress: np.ceil(clock(progress)) / LATE),
    ]


def signal(nodes: NetworkDiagram, unit: int, along: Knob) -> Figure:
    """A count on its wire, which goes into the weight and comes out multiplied."""
    start, end = nodes.centre(1, unit), nodes.centre(2)

    def draw() -> Figure:
        share = along.value
        source = f"{WAITED[unit]} times" if share < 0.5 else number(PUSHES[unit])
        text = Formula(source, LARGE, current_theme().unit(unit))
        text.place(start + share * (end - start)).backed()
        return Figure() if abs(share - 0.5) < 0.12 else Figure(text)

    return Live(draw)


def second_input(nodes: NetworkDiagram) -> list[Paced]:
    hidden, output = FORECAST.layers
    wider = Network([(np.pad(hidden.weights, ((0, 0), (0, 1))), hidden.biases), output])
    names = [[phrase("time"), phrase("kind")], [""] * len(UNITS), [phrase("bikes")]]
    return [nodes.grow(wider, names=names), nodes.feed((0, 0)), nodes.fill("name")]
