"""The formulas for a network of any size, which grow by one term for each wire."""

from netlecture.notation import number
from netlecture.stage import *

from .facts import ROWS

_PLACE = (0, 3.1)
_SIZE = 52


class UnitSum:
    """What a hidden unit computes."""

    def __init__(self) -> None:
        bias, per_hour, per_millimetre = (number(value) for value in ROWS[0])
        terms = (
            f"+ @weight0_1({per_hour}) @input0_(x_1) + @weight1_1(({per_millimetre})) @input1_(x_2)"
        )
        self.formula = Equation(f"@bias1({bias}) {terms}", _PLACE, _SIZE)

    def name_bias(self) -> Paced:
        return self.formula.swap(bias1=sign("unit_bias", 1))

    def name_weight(self, index: int) -> Paced:
        return self.formula.swap(**{f"weight{index}_1": sign("unit_weight", 1, index + 1)})

    def third_term(self) -> Paced:
        return self.formula.extend(f"+ @weight2_1({sign('unit_weight', 1, 3)}) @input2_(x_3)")

    def numbered(self) -> list[Figure]:
        """Under each term, its input's number."""
        return [
            Formula(f"i = {number}").place((term.get_x(), _PLACE[1] - 0.72))
            for number, term in enumerate(self.terms(), 1)
        ]

    def terms(self) -> list[Figure]:
        return [self.formula.term(f"weight{index}_1", f"input{index}_") for index in range(3)]

    def gathered(self, unit: int | str = 1, applied: bool = False) -> Paced:
        return self.formula.rewrite(unit_source(unit, applied))


def unit_source(unit: int | str, applied: bool = True) -> str:
    bias, weight = sign("unit_bias", unit), sign("unit_weight", unit, "i")
    color = unit if isinstance(unit, int) else ""
    inside = f"@bias{color}({bias}) + @sigma(sum_i) @weight0_{color}({weight}) @input0_(x_i)"
    return f"@h{color}(h_{unit}) = {sign('relu', inside)}" if applied else inside


class OutputSum:
    """What an output computes."""

    def __init__(self) -> None:
        self.formula = Equation("", _PLACE, _SIZE)

    def bias(self) -> Paced:
        return self.formula.rewrite(f"@y(y_1) = @bias({sign('output_bias', 1)})")

    def term(self, unit: int) -> Paced:
        weight, name = f"weight{unit + 1}", f"h{unit + 1}"
        more = f"+ @{weight}({sign('output_weight', 1, unit + 1)}) @{name}(h_{unit + 1})"
        return self.formula.extend(more)

    def gathered(self, output: int | str) -> Paced:
        bias, weight = sign("output_bias", output), sign("output_weight", output, "d")
        return self.formula.rewrite(f"@y(y_{output}) = @bias({bias}) + @sum(sum_d {weight} h_d)")
