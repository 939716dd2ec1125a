"""Array types, and the checks that every public function applies to its arguments."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Bools: TypeAlias = NDArray[np.bool_]
Interval: TypeAlias = tuple[float, float]

WHOLE_LINE: Interval = (-np.inf, np.inf)
TOLERANCE = 1e-12
"""A sum counts as zero when it is this small beside the sizes of its terms."""


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.setflags(write=False)
    return array


class Immutable:
    """Keeps an object's arrays read-only through pickling and copying, which NumPy does not."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        _freeze(tuple(state.values()))
        vars(self).update(state)


def _freeze(value: object) -> None:
    if isinstance(value, np.ndarray):
        read_only(value)
    elif isinstance(value, tuple):
        for item in value:
            _freeze(item)


def finite_array(values: ArrayLike, name: str) -> Floats:
    """A read-only copy of `values`, which must be a rectangular array of finite numbers."""
    try:
        array = np.array(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"{name} must be numbers, in rows of equal length") from None
    if np.count_nonzero(np.isfinite(array)) < array.size:
        place = tuple(np.argwhere(~np.isfinite(np.atleast_1d(array)))[0])
        index = "".join(f"[{i}]" for i in place)
        raise ValueError(f"{name}{index} is {np.atleast_1d(array)[place]}; it must be finite")
    return read_only(array)


def interval(domain: Sequence[float], *, bounded: bool = False) -> Interval:
    try:
        low, high = (float(end) for end in np.ravel(domain))
    except (TypeError, ValueError):
        raise ValueError(f"a domain is a pair (low, high), not {domain!r}") from None
    if not low < high:
        raise ValueError(f"the domain [{low:g}, {high:g}] is empty: low must be less than high")
    if bounded and not np.isfinite([low, high]).all():
        raise ValueError(f"the domain [{low:g}, {high:g}] must have finite ends")
    return low, high


def whole_number(value: int, name: str, least: int = 1) -> int:
    if not isinstance(value, int | np.integer) or value < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {value!r}")
    return int(value)


def without_rounding(sums: Floats, term_sizes: Floats) -> Floats:
    """`sums`, with exact zeros where the terms cancel but for rounding, as 0.1 + 0.2 − 0.3."""
    return np.where((abs(sums) <= TOLERANCE * term_sizes) & np.isfinite(term_sizes), 0.0, sums)
