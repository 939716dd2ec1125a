"""The network's formulas, with its numbers in them."""

from netlecture.notation import linear_sum, number
from netlecture.stage import *
from netmath import Floats

from .facts import ROWS, UNITS, bias, weight


def unit_formula(unit: int, rain_weight: float | None) -> str:
    """Without a weight for the rain, it has no term for it."""
    line = f"@bias({number(ROWS[unit, 0])}) + x_1"
    if rain_weight is not None:
        line += f" {'-' if rain_weight < 0 else '+'} @rain({number(abs(rain_weight))} x_2)"
    return f"{unit_name(unit)} = {sign('relu', line)}"


def switching(hour: str, rain: str) -> str:
    """The morning unit's pre-activation, set to zero."""
    return f"{number(bias)} + @hour1({hour}) - {number(-weight)} {rain} = 0"


def output_formula(name: str, numbers: Floats, units: int = len(UNITS)) -> str:
    terms = [(numbers[0], ""), *((numbers[d + 1], unit_name(d)) for d in range(units))]
    return f"{phrase(name)} = {linear_sum(terms)}"
