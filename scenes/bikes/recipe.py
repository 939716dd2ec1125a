"""The formula, the hinges that its counts draw, and the diagram that they become."""

from netlecture.stage import *
from netmath import Floats

from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST
from .facts import LATE, RATES, UNITS, WAITED, base

OUTPUT = Node(2)
GROWING, FINISHED = 44, 56
"""The formula's font sizes."""
TRACE = Box(3.7, 6.6, -2.95, -1.45)


def term(unit: int, weight: float, size: float = GROWING, is_short: bool = False) -> Formula:
    """A row of the formula; or, if short, a part of its one-line form."""
    count = "dots.c" if is_short else phrase("since", DAY_OFF_JOINTS[unit])
    source = f"@weight({'-' if unit else '+'} thin {abs(weight):.0f}) times ({count})"
    place = (-4.4 + 3.3 * unit, 3.4) if is_short else (size / 9 - 9.5, 2.85 - size / 68 * unit)
    return Formula(source, size, current_theme().unit(unit)).place(place, "left")


def formula(size: float, is_short: bool = False) -> list[Formula]:
    """Each unit's term, and last the base."""
    terms = [term(unit, RATES[unit], size, is_short) for unit in UNITS]
    place = terms[0].get_left()[0] - 0.2, 3.4 if is_short else 2.85
    return [*terms, Formula(f"{base}", size).place(place, "right")]


def hinge(unit: int, box: Box, hour: float | None = None) -> Figure:
    """A unit's count through the day, with a bead at `hour`. All share one scale."""
    start, color = DAY_OFF_JOINTS[unit], current_theme().unit(unit)

    def point(at: float) -> Floats:
        return box.at(at / LATE, max(at - start, 0) / (LATE - DAY_OFF_JOINTS[0]))

    beads = [] if hour is None else [bead(point(hour), radius=0.08).at_depth(Depth.TEXT)]
    line = path([point(at) for at in (0, start, LATE)], color, 7).at_depth(Depth.BACKING)
    return Figure(line, *beads)


def panel(unit: int) -> tuple[Plot, Label]:
    """Axes for a unit's hinge, and their heading."""
    slot, start = Box(-6.6, 6.6, -2.94, 0.1).columns(1, 1, 1, gap=0.6)[unit], DAY_OFF_JOINTS[unit]
    ticks = {float(start): phrase("hour", start)}
    plot = Plot(
        slot,
        DAY,
        (0, LATE - DAY_OFF_JOINTS[0]),
        x_name="",
        y_name="",
        x_ticks=ticks,
        y_ticks=(0, 5, 10, 15),
        grid=False,
    )
    name = label("since", start, size=32, color=current_theme().unit(unit))
    return plot, name.beside(plot.box.at(0.5, 1), "above", 0.1)


def diagram() -> NetworkDiagram:
    names = [[phrase("time")], [""] * len(UNITS), [phrase("bikes")]]
    slot = Box(-6.4, 5.9, -2.9, 2.85)
    return NetworkDiagram(FORECAST, slot, names=names, radius=0.82, decimals=0)


def icon(centre: Floats, unit: int, hour: float | None = None) -> Figure:
    x, y, _ = centre
    start = label("hour", DAY_OFF_JOINTS[unit], size=SMALL).place((x - 0.12, y + 0.3))
    return hinge(unit, Box(x - 0.6, x + 0.6, y - 0.4, y + 0.25), hour).add(start)


def product(unit: int) -> Formula:
    source = f"{WAITED[unit]} times " + (f"({RATES[unit]})" if unit else f"{RATES[unit]}")
    place = 0.8, (2.45, -0.42, -2.45)[unit]
    return Formula(source, 40, current_theme().unit(unit)).place(place, "left")
