"""The arithmetic of one input's way through the network, above its diagram."""

from netlecture.stage import *

from .facts import LINES, OFFSET, SCALES, TRACE, result, sample

SUMS, ACTIVATIONS = TRACE.pre_activations[0], TRACE.activations[0]


def signed(value: float) -> str:
    """As a term that follows another."""
    return f"{'-' if value < 0 else '+'} med {number(abs(value))}"


class Working:
    def __init__(self, diagram: NetworkDiagram) -> None:
        self._diagram, self.line = diagram, Equation("")

    def bias(self, unit: int) -> Paced:
        term = f"bias{unit + 1}"
        origin = self._diagram.text_of(Bias(0, unit))
        return self.line.rewrite(f"@{term}({number(LINES[unit][0])})", **{term: origin})

    def product(self, unit: int) -> Paced:
        term = f"slope{unit + 1}"
        origins = {term: self._diagram.text_of(Weight(0, 0, unit)), "x": self._diagram.node(0)[1]}
        return self.line.extend(
            f"+ @{term}({number(LINES[unit][1])}) times @x({sample})", **origins
        )

    def sum(self, unit: int) -> list[Paced]:
        return [
            self.line.extend(f"= @sum{unit + 1}({number(SUMS[unit])})"),
            self._diagram.fill("sum", Node(1, unit)),
        ]

    def whole_sum(self, unit: int) -> list[Paced]:
        """In place of the last unit's."""
        bias, slope = (number(value) for value in LINES[unit])
        source = f"@bias{unit + 1}({bias}) + @slope{unit + 1}({slope}) times @x({sample})"
        return [self._diagram.light(Weight(0, 0, unit)), self.line.rewrite(source), *self.sum(unit)]

    def weighted(self, unit: int) -> list[Paced]:
        weight = signed(SCALES[unit]) if unit else number(SCALES[unit])
        product = f"thin @term{unit + 1}({weight} times {number(ACTIVATIONS[unit])})"
        return [self.line.extend(product), self._diagram.light(Weight(1, unit, 0))]

    def offset(self) -> list[Paced]:
        return [self.line.extend(f"thin @offset({signed(OFFSET)})"), self._diagram.light(Node(2))]

    def total(self) -> list[Paced]:
        shown = self._diagram.fill("value", Node(2)), self._diagram.light()
        return [self.line.extend(f"= @y({number(result)})"), *shown]
