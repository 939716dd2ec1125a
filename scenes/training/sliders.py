"""The ten knobs, in two columns: the hidden layer's, and the output's."""

from collections.abc import Callable, Sequence

from netlecture.stage import *

from . import facts
from .facts import BIAS
from .learner import Learner

_UNITS = (0, 0, 1, 1, 2, 2, None, 0, 1, 2)
_REAL_SPANS = [(-20, 20), (-2, 2)] * facts.UNITS + [(0, 400)] + [(-60, 60)] * facts.UNITS


def following(
    read: Callable[[], float],
    slot: Box,
    name: str,
    span: Sequence[float],
    color: str | None = None,
    decimals: int = 0,
) -> Live[Slider]:
    """A slider for a number that is worked out from knobs."""
    return Live(lambda: Slider(Knob(read()), slot, name, span, color, decimals=decimals, size=BODY))


def color_of(knob: int) -> str:
    unit = _UNITS[knob]
    return current_theme().ink if unit is None else current_theme().unit(unit)


def _name(knob: int) -> str:
    if knob < BIAS:
        unit = knob // 2 + 1
        return sign("unit_weight", unit, 1) if knob % 2 else sign("unit_bias", unit)
    return sign("output_bias") if knob == BIAS else sign("output_weight", knob - BIAS)


def real_sliders(learner: Learner) -> list[Live[Slider]]:
    """In hours and bikes, beside the graph."""

    def slider(knob: int, slot: Box) -> Live[Slider]:
        def read() -> float:
            return float(facts.settings_of(learner.network)[knob])

        return following(read, slot, _name(knob), _REAL_SPANS[knob], color_of(knob), 1)

    left, right = Box(0, 6.6, -2.9, 2.95).columns(1, 1)
    slots = [*left.rows(*[1] * 6, gap=0), *right.rows(*[1] * 6, gap=0)[1:5]]
    return [slider(*one) for one in enumerate(slots)]
