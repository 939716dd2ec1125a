"""What the names in a lab.toml stand for."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from numbers import Real
from typing import Any, TypeVar

import numpy as np

from netlecture.errors import InputError

Kind = TypeVar("Kind")


class Names:
    """Each source is loaded only if those before it lack a name, since facts may be slow."""

    def __init__(self, *sources: Callable[[], object]) -> None:
        self._sources = sources

    def __getitem__(self, name: str) -> Any:
        for values in self._each():
            if name in values:
                return values[name]
        known = [key for values in self._each() for key in values if not key.startswith("_")]
        near = get_close_matches(name, known, n=1)
        advice = f"; did you mean {near[0]!r}?" if near else ""
        raise InputError(f"neither lab.py nor facts.py has {name!r}{advice}")

    def of_kind(self, name: str, kind: type[Kind]) -> Kind:
        if not isinstance(value := self[name], kind):
            raise InputError(f"{name} must be a {kind.__name__}, but is a {type(value).__name__}")
        return value

    def number(self, typed: float | str) -> float:
        value = self[typed] if isinstance(typed, str) else typed
        if not isinstance(value, Real) or not abs(float(value)) < 1e30:
            raise InputError(f"{typed} must be a finite number")
        return float(value)

    def numbers(self, typed: Any) -> list[float]:
        """From a number or a list, or the name of either."""
        listed = np.ravel(self[typed] if isinstance(typed, str) else typed)
        return [self.number(one) for one in listed.tolist()]

    def _each(self) -> Iterator[Mapping[str, Any]]:
        return (vars(module) for load in self._sources if (module := load()))
