"""Values that can be animated, and pictures that follow them."""

import inspect
from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

from manim import Animation, Mobject, VMobject, smooth

from netlecture.stage.shapes import Figure, presence, scale_opacity

Picture = TypeVar("Picture", bound=VMobject)

_readings: list[dict["Knob", float]] = []


class Knob:
    """A number that `Live` pictures follow. Assign to `value`, or play `to`."""

    def __init__(self, value: float = 0.0) -> None:
        self._value = float(value)

    @property
    def value(self) -> float:
        if _readings:
            _readings[-1][self] = self._value
        return self._value

    @value.setter
    def value(self, value: float) -> None:
        self._value = float(value)

    def to(
        self, value: float, run_time: float = 1.0, rate_func: Callable[[float], float] = smooth
    ) -> Animation:
        return _Turn(None, self, value, run_time=run_time, rate_func=rate_func)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


class _Turn(Animation):
    def __init__(self, mobject: None, knob: Knob, end: float, **options: Any) -> None:
        super().__init__(mobject, introducer=True, **options)
        self.knob, self.end = knob, end

    def _setup_scene(self, scene: object) -> None:
        pass

    def begin(self) -> None:
        self.start = self.knob.value

    def interpolate(self, alpha: float) -> None:
        share = self.rate_func(alpha)
        self.knob.value = self.end if share == 1 else self.start + share * (self.end - self.start)


class Live(Figure, Generic[Picture]):
    """The picture that `draw` returns, updated in place whenever a knob that it read has moved."""

    def __init__(self, draw: Callable[[], Picture]) -> None:
        self._draw = draw
        self.picture = self._drawn()
        super().__init__(self.picture)
        self.z_index = min(part.z_index for part in self.picture.get_family())
        self.add_updater(_keep_up)

    def snapshot(self) -> Picture:
        """A copy of the picture as it is now, which follows nothing."""
        self._follow()
        return self.picture.copy()

    def _drawn(self) -> Picture:
        _readings.append({})
        try:
            return self._draw()
        finally:
            self._read = _readings.pop()

    def _follow(self) -> None:
        if any(knob.value != value for knob, value in self._read.items()):
            fresh = self._drawn()
            if presence(self) != 1:
                scale_opacity(fresh, presence(self))
            _take_over(self.picture, fresh)


def _keep_up(live: Mobject) -> None:
    assert isinstance(live, Live)
    live._follow()


# Manim asks for each updater's signature on every frame.
vars(_keep_up)["__signature__"] = inspect.signature(_keep_up)


def _take_over(old: Mobject, fresh: Mobject) -> None:
    """Give `old` the looks of `fresh`, keeping those of its parts that still correspond."""
    parts = list(fresh.submobjects)
    kept: dict[int, Mobject] = {}
    for index, (before, after) in enumerate(zip(old.submobjects, parts, strict=False)):
        if type(before) is type(after):
            if before is not after:
                _take_over(before, after)
            parts[index] = kept[id(after)] = before
    vars(old).clear()
    vars(old).update(vars(fresh))
    for name, value in vars(fresh).items() if kept else ():
        if type(value) is list or id(value) in kept:
            vars(old)[name] = _renamed(value, kept)
    old.submobjects = parts


def _renamed(value: Any, kept: dict[int, Mobject]) -> Any:
    if type(value) is list:
        return [_renamed(item, kept) for item in value]
    return kept.get(id(value), value)
