"""The ten knobs: as numbers in the network's formula, and one at a time as a large dial."""

from functools import partial

from manim import Animation

from netlecture.notation import number
from netlecture.stage import (
    Appear,
    Dim,
    Figure,
    Formula,
    Live,
    Undim,
    Vanish,
    current_theme,
    derived,
    label,
    outline,
    sign,
)
from netmath import Network

from . import facts
from .facts import SPARE, UNITS, error, network_of
from .parameter import Parameter, Unit

LEFT = 2.15
_SIZE = 40
_MIDDLE = LEFT + 2.2


class Controls:
    def __init__(self, start: Network) -> None:
        self.height = Parameter("output_bias")
        kinds = ("unit_bias", "unit_weight", "output_weight")
        self.units = [Unit(*(Parameter(kind, unit) for kind in kinds)) for unit in UNITS]
        self.spare = Unit(*(Parameter(kind, SPARE) for kind in kinds))
        self.spare.bias.value, self.spare.input_weight.value = facts.night, -1
        self.every_unit = [*self.units, self.spare]
        self.biases, self.input_weights, self.output_weights = zip(*self.units, strict=True)
        self.all = (self.height, *(knob for unit in self.units for knob in unit))
        for knob, value in self._settings(start).items():
            knob.value = value
        self.rows: list[Figure] = [Live(self._first_row)]
        self.rows += [Live(partial(self._row, unit)) for unit in UNITS]
        self.spare_row = Live(partial(self._row, SPARE))
        self.error = Live(self._error)
        self.slopes = [Live(partial(self._slope, unit)) for unit in UNITS]
        self.dials = Live(self._dials)
        self._held: list[Figure] = []

    @property
    @derived
    def network(self) -> Network:
        columns = ([knob.value for knob in column] for column in zip(*self.every_unit, strict=True))
        return network_of(self.height.value, *columns)

    def turn_to(self, network: Network, *knobs: Parameter) -> list[Animation]:
        """Give these knobs, or all of them, the values that they have in `network`."""
        settings = self._settings(network)
        return [knob.to(settings[knob]) for knob in knobs or settings]

    def attend_to(self, *units: int) -> list[Animation]:
        """Dim the other units' rows of the formula."""
        return [(Undim if unit in units else Dim)(self.rows[unit + 1]) for unit in UNITS]

    def take(self, knob: Parameter) -> list[Animation]:
        return self._hold(self._box(knob), Live(lambda: knob.in_hand(LEFT, -1.18)))

    def point_at(self, *knobs: Parameter) -> list[Animation]:
        return self._hold(*map(self._box, knobs))

    def let_go(self) -> list[Animation]:
        return self._hold()

    def as_it_was(self, unit: int) -> Figure:
        """Its row as it is now, to show later below the formula."""
        row = self._row(unit).shift((0, -2.95 + 0.58 * unit, 0))
        return Figure(label("before", size=40).place((LEFT, -1.3), "left"), row)

    def number_of(self, knob: Parameter) -> Figure:
        """Where it stands in the formula."""
        if knob.unit is None:
            return self._first_row().part("value")
        weight, hinge = self._terms(knob.unit)
        return weight if knob.kind == "output_weight" else hinge.part(knob.kind)

    def _hold(self, *marks: Figure) -> list[Animation]:
        before, self._held = self._held, list(marks)
        return [Vanish(*before)] * bool(before) + [Appear(*marks)] * bool(marks)

    def _box(self, knob: Parameter) -> Figure:
        return Live(lambda: outline(self.number_of(knob), knob.color, 0.055))

    def _settings(self, network: Network) -> dict[Parameter, float]:
        hidden, output = network.layers
        units = zip(hidden.biases, hidden.weights[:, 0], output.weights[0], strict=True)
        values = [output.biases[0], *(value for unit in units for value in unit)]
        return {self.spare.output_weight: 0} | dict(
            zip((*self.all, *self.spare), values, strict=False)
        )

    def _dials(self) -> Figure:
        """In the order of the formula."""
        dials = Figure(self.height.dial((LEFT + 0.45, -1.1), 0.3))
        for row, (bias, slope, weight) in enumerate(self.units):
            for column, knob in enumerate((weight, bias, slope)):
                dials.add(knob.dial((LEFT + 1.7 + 1.05 * column, -1.1 - 0.75 * row), 0.3))
        return dials

    def _error(self) -> Figure:
        words = label("error", error(self.network), size=42, color=current_theme().second)
        return words.place((LEFT, 2.35), "left")

    def _slope(self, unit: int) -> Figure:
        """The slope before this unit's joint, its bend, and the slope after."""
        *earlier, bend = (one.bend for one in self.units[: unit + 1])
        before, after = number(sum(earlier)), number(sum(earlier) + bend)
        source = f'"{label("slope").name}:" {before} {_added(bend, 0, f"h{unit + 1}")} = {after}'
        return Formula(source, 42).place((LEFT, -2.3), "left")

    def _first_row(self) -> Formula:
        return Formula(f"y = @value({self.height.written})", _SIZE).place((LEFT, 1.57), "left")

    def _row(self, unit: int) -> Figure:
        return Figure(*self._terms(unit))

    def _terms(self, unit: int) -> tuple[Formula, Formula]:
        bias, slope, weight = self.every_unit[unit]
        level, seam = 0.99 - 0.58 * unit, LEFT + 0.8
        line = f"med @unit_bias({bias.written}) {_added(slope.shown, 1, 'unit_weight')} med x"
        colors = {"unit_bias": bias.color, "unit_weight": slope.color}
        factor = Formula(signed(weight.shown), _SIZE, weight.color)
        hinge = Formula(sign("relu", line), _SIZE, colors=colors)
        return factor.place((seam, level), "right"), hinge.place((seam + 0.13, level), "left")


def _added(value: float, decimals: int, part: str) -> str:
    return f"{'−' if value < 0 else '+'} @{part}({number(abs(value), decimals)})"


def progress() -> Figure:
    source = f"{facts.error_start} -> {facts.error_fit}"
    return Formula(source, 84, current_theme().second).place((_MIDDLE, -1.6))


def signed(value: float) -> str:
    return "+" * (value >= 0) + number(value, 0)


def role(name: str, *numbers: float) -> Figure:
    """What the knob in hand does, below its dial."""
    return label(name, *numbers, size=48).place((_MIDDLE, -2.3))


def roles() -> list[Figure]:
    names = ("sets_height", "sets_joints", "sets_bends", "sets_both")
    return [
        label(name, size=40).place((LEFT, -0.95 - 0.56 * row), "left")
        for row, name in enumerate(names)
    ]
