"""The network's formulas, with its numbers in them, and for any size."""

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


def first_sum() -> str:
    """The first unit's weighted sum, in which each number and each input is a term."""
    first, per_hour, per_millimetre = map(number, ROWS[0])
    return f"@bias1({first}) {input_term(0, per_hour)} {input_term(1, f'({per_millimetre})')}"


def input_term(index: int, factor: str) -> str:
    return f"+ @weight{index}_1({factor}) @input{index}_(x_{index + 1})"


def any_unit(unit: int | str, applied: bool = True) -> str:
    offset, factor = sign("unit_bias", unit), sign("unit_weight", unit, "i")
    color = unit if isinstance(unit, int) else ""
    inside = f"@bias{color}({offset}) + @sigma(sum_i) @weight0_{color}({factor}) @input0_(x_i)"
    return f"@h{color}(h_{unit}) = {sign('relu', inside)}" if applied else inside


def output_term(unit: int) -> str:
    return f"+ @weight{unit + 1}({sign('output_weight', 1, unit + 1)}) {unit_name(unit)}"


def any_output(output: int | str, with_sum: bool = True) -> str:
    start = f"@y(y_{output}) = @bias({sign('output_bias', output)})"
    return f"{start} + @sum(sum_d {sign('output_weight', output, 'd')} h_d)" if with_sum else start
