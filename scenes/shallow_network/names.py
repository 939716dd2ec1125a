"""The whole formula, a row for each term, and the symbols that take the place of its numbers."""

import re

from netlecture.stage import *

from .facts import LINES, OFFSET, SCALES, UNITS
from .hinges import term_source
from .working import signed

_SIZE, _LEFT, _INDENT = 52, -6.4, 0.55
_ROW_HEIGHTS = (2.6, 1.1, -0.4, -1.9)


class Rows:
    def __init__(self) -> None:
        self.first = Equation(
            f"y = @bias({number(OFFSET)})", (_LEFT, _ROW_HEIGHTS[0]), _SIZE, align="left"
        )
        self.terms = [
            Equation(
                term_source(number(LINES[d][0]), number(LINES[d][1]), "relu", signed(SCALES[d])),
                (_LEFT + _INDENT, _ROW_HEIGHTS[d + 1]),
                _SIZE,
                align="left",
                color=current_theme().unit(d),
            )
            for d in UNITS
        ]
        self.all = self.first, *self.terms

    def underline(self, unit: int, *terms: str) -> Figure:
        row = self.terms[unit]
        left, right = row.term(*terms).get_left()[0], row.term(*terms).get_right()[0]
        height = _ROW_HEIGHTS[unit + 1] - 0.42
        return path([(left, height), (right, height)], width=5)

    def name_bias(self, unit: int) -> Paced:
        return self.terms[unit].swap(bias=sign("unit_bias", unit + 1))

    def name_weight(self, unit: int) -> Paced:
        return self.terms[unit].swap(slope=sign("unit_weight", unit + 1, 1))

    def name_scale(self, unit: int) -> Paced:
        return self.terms[unit].swap(scale=_named_scale(unit))

    def name_offset(self) -> Paced:
        return self.first.swap(bias=sign("output_bias"))

    def name_function(self, unit: int) -> Paced:
        bias, weight = sign("unit_bias", unit + 1), sign("unit_weight", unit + 1, 1)
        return self.terms[unit].rewrite(term_source(bias, weight, "activation", _named_scale(unit)))


def _named_scale(unit: int) -> str:
    return f"+ med {sign('output_weight', unit + 1)}"


class CloseUp:
    """One of the first unit's symbols, very large, with what its letter and its digits say."""

    def __init__(self, symbol: str, role: Label, at: tuple[float, float]) -> None:
        letter, *digits = re.findall(r"[^\W_]+", symbol)
        marked = " ".join(
            f"@{name}({d})" for name, d in zip(("unit", "role"), digits, strict=False)
        )
        color = current_theme().unit(0)
        formula = Formula(f"@letter({letter})_({marked})", GIANT, color).place(at, "left")
        self.letter, unit = formula.part("letter"), formula.part("unit")
        self.unit = Figure(unit, label("unit", 1).beside(unit, "below", 0.25))
        last = formula.part("role") if len(digits) > 1 else Figure()
        self.role = Figure(last, role.beside(last if len(digits) > 1 else unit, gap=0.35))
