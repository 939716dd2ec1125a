"""Values that can be animated."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Generic, Self, TypeAlias, TypeVar, TypeVarTuple

import numpy as np
from manim import smooth
from numpy.typing import ArrayLike

from netlecture.stage.manim_hooks import Mobjectless
from netlecture.stage.tempo import Paced
from netmath import Floats, Network

Value = TypeVar("Value")
Given = TypeVar("Given")
Owner = TypeVar("Owner")
Arguments = TypeVarTuple("Arguments")
Readings: TypeAlias = dict["AnyKnob[Any, Any]", Any]

_readings: list[Readings] = []


@contextmanager
def noting_readings() -> Iterator[Readings]:
    """Each knob that is read meanwhile, with its value."""
    _readings.append({})
    try:
        yield _readings[-1]
    finally:
        _readings.pop()


def have_moved(readings: Readings) -> bool:
    """Until it finds one that has, this counts as reading the knobs again."""
    return any(knob.has_left(value) for knob, value in readings.items())


def derived(
    method: Callable[[Owner, *Arguments], Value],
) -> Callable[[Owner, *Arguments], Value]:
    """Keeps a method's result for each of its arguments, until a knob that it read has moved.

    Several pictures can then share one computation. All get the same object, so it must not be
    changed, nor shown.
    """

    @wraps(method)
    def kept_method(owner: Owner, /, *arguments: *Arguments) -> Value:
        kept = vars(owner).setdefault("_derived", {})
        key = method.__qualname__, arguments
        if key not in kept or have_moved(kept[key][1]):
            with noting_readings() as readings:
                kept[key] = method(owner, *arguments), readings
            if _readings:
                _readings[-1].update(readings)
        result: Value = kept[key][0]
        return result

    return kept_method


class AnyKnob(Generic[Value, Given]):
    def __init__(self, value: Given) -> None:
        self._value = self._checked(value)

    @property
    def value(self) -> Value:
        """Its value now. Assign to this to change it at once."""
        if _readings:
            _readings[-1][self] = self._value
        return self._value

    @value.setter
    def value(self, value: Given) -> None:
        self._value = self._checked(value)

    def to(
        self, value: Given, run_time: float = 1.0, rate_func: Callable[[float], float] = smooth
    ) -> Paced:
        """An animation to this value. In a script's step it lasts until the next cue."""
        return _Turn(None, self, self._checked(value), run_time=run_time, rate_func=rate_func)

    def has_left(self, value: Value) -> bool:
        return self.value is not value

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def _checked(self, value: Given) -> Value:
        raise NotImplementedError

    def _between(self, start: Any, end: Any, share: float) -> Any:
        return start + share * (end - start)


class Knob(AnyKnob[float, float]):
    """A number that `Live` pictures follow."""

    def __init__(self, value: float = 0.0) -> None:
        super().__init__(value)

    def has_left(self, value: float) -> bool:
        return self.value != value

    def _checked(self, value: float) -> float:
        return float(value)


class PointKnob(AnyKnob[Floats, ArrayLike]):
    """A knob that holds a point, or any other array of numbers."""

    def has_left(self, value: Floats) -> bool:
        return self.value is not value and not np.array_equal(self.value, value)

    def _checked(self, value: ArrayLike) -> Floats:
        point = np.array(value, dtype=np.float64)
        point.flags.writeable = False
        return point


class NetworkKnob(AnyKnob[Network, Network]):
    """A knob that holds a network. All its parameters move at once, so its shape must stay."""

    def _checked(self, value: Network) -> Network:
        return value

    def _between(self, start: Network, end: Network, share: float) -> Network:
        return start.towards(end, share)


def current(setting: "Value | AnyKnob[Value, Any]") -> Value:
    """A knob's value, or a fixed value as it is."""
    return setting.value if isinstance(setting, AnyKnob) else setting


class _Turn(Mobjectless):
    def __init__(self, mobject: None, knob: AnyKnob[Any, Any], end: Any, **options: Any) -> None:
        super().__init__(mobject, **options)
        self.knob, self.end = knob, end

    def begin(self) -> None:
        self.start = self.knob.value

    def interpolate(self, alpha: float) -> None:
        # An animation that is shorter than its companions is asked for more than all of itself.
        share = self.rate_func(min(alpha, 1))
        self.knob.value = (
            self.end if share == 1 else self.knob._between(self.start, self.end, share)
        )
