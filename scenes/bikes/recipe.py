"""The network's diagram, in which a unit holds its count of hours, and a wire its weight."""

from functools import partial

from netlecture.notation import number
from netlecture.stage import *

from ..shared.bikes import DAY_OFF_JOINTS, FORECAST
from .day import Day
from .facts import RATES, UNITS, WAITED

_SLOT = Box(-6.2, 6.2, -2.3, 2.9)
OUTPUT = Node(2)


def diagram_at(hour: Knob | float, radius: float = 0.68) -> NetworkDiagram:
    names = [[phrase("time")], [""] * len(UNITS), [phrase("bikes")]]
    return NetworkDiagram(FORECAST, _SLOT, hour, names=names, radius=radius, decimals=0)


def counters(hour: Knob) -> Live[Figure]:
    """The units, and last the input, with no wires."""
    return Live(lambda: Figure(*diagram_at(hour.value).column(1), diagram_at(hour.value).node(0)))


def counters_over_bends(day: Day, hour: Knob) -> list[Figure]:
    def counter(unit: int) -> Figure:
        bend = day.plot.point(DAY_OFF_JOINTS[unit], FORECAST(DAY_OFF_JOINTS[unit]))
        place = bend + (0.5 * (unit - 1), 0.85, 0)
        return diagram_at(hour.value, 0.48).node(1, unit).move_to(place)

    return [Live(partial(counter, unit)) for unit in UNITS]


def unit_names(diagram: NetworkDiagram) -> list[Label]:
    return [
        label("since", hour, size=34, color=current_theme().unit(unit)).place(
            diagram.centre(1, unit) + (-0.95, 0.3 if unit < 2 else -0.3, 0), "right"
        )
        for unit, hour in enumerate(DAY_OFF_JOINTS)
    ]


def layer_name(diagram: NetworkDiagram, name: str, column: int) -> Label:
    return label(name, size=LARGE).place((diagram.centre(column)[0], -2.72))


def product(unit: int) -> Equation:
    weight = number(RATES[unit]) if RATES[unit] > 0 else f"({number(RATES[unit])})"
    source = f"{WAITED[unit]} times {weight}"
    place = (1.4, -2.45) if unit == 2 else (1.4, 2.55)
    return Equation(source, place, HUGE, align="left", color=current_theme().unit(unit))
