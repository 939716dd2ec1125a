"""A lecturer's data, and how a network does on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from netlecture.errors import InputError
from netlecture.notation import counted
from netlecture.readers import Model
from netmath import Bools, Floats, Interval, Ints, Network, dead_units

MOST_CLASSES = 18
_MOST_VALUES_AT_ONCE = 2**22
_MARGIN = 0.06


@dataclass(frozen=True, eq=False)
class Evidence:
    """Examples, and what the model makes of them.

    With `classes`, `targets` holds indices into them, and `numeric_labels` the numbers that the
    data uses for them, if it does. A name is empty if the file has no header. `left_out` counts
    the rows that were dropped for a missing value.
    """

    model: Model
    input_names: tuple[str, ...]
    target_name: str
    inputs: Floats
    targets: Floats
    classes: tuple[str, ...] = ()
    numeric_labels: tuple[float, ...] = ()
    left_out: int = 0
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.inputs)

    def rows(self, chosen: Bools | Ints) -> "Evidence":
        return self._with_same_level(inputs=self.inputs[chosen], targets=self.targets[chosen])

    def on(self, network: Network) -> "Evidence":
        """The same examples, and what another network makes of them."""
        return self._with_same_level(model=replace(self.model, network=network))

    def _with_same_level(self, **changes: Any) -> "Evidence":
        changed = replace(self, **changes)
        vars(changed)["level"] = self.level
        return changed

    @cached_property
    def _outputs(self) -> Floats:
        """A row for each example: values, or the scores of classes."""
        function = self.model.network if self.classes else self.model
        outputs = np.concatenate([function(part) for part in self._parts(self.inputs)])
        return outputs.reshape(len(self), self.model.network.n_outputs)

    @cached_property
    def predictions(self) -> Floats:
        """Values, or indices of classes."""
        return self.classes_at(self._outputs).astype(float) if self.classes else self._outputs[:, 0]

    @cached_property
    def level(self) -> float:
        """A single score above this means the second class: 0, unless the score was fitted to the
        two labels themselves, and then halfway between them."""
        if not self.classes or self.model.head or self.model.network.n_outputs > 1:
            return 0.0
        scores, is_second = self._outputs[:, 0], self.targets == 1
        for first, second in filter(None, (self.numeric_labels, (0, 1))):
            labels, halfway = np.where(is_second, second, first), (first + second) / 2
            is_fitted = first < second and np.mean((scores - labels) ** 2) < labels.var()
            right, right_at_zero = (np.sum((scores > cut) == is_second) for cut in (halfway, 0))
            if is_fitted and right >= right_at_zero:
                return halfway
        return 0.0

    def classes_at(self, scores: Floats) -> Ints:
        return np.asarray(
            scores.argmax(axis=1) if scores.shape[1] > 1 else scores[:, 0] > self.level, int
        )

    @property
    def threshold(self) -> float:
        """`level` as a value of the output, after any final sigmoid."""
        return 0.5 if self.model.head == "sigmoid" else self.level

    @property
    def is_wrong(self) -> Bools:
        return np.asarray(self.predictions != self.targets)

    @property
    def leads(self) -> Floats:
        """How far each example's true class is ahead of the best other. Below 0, it is wrong."""
        scores, labels = self._outputs, self.targets.astype(int)
        if scores.shape[1] == 1:
            scores = np.column_stack([np.full(len(self), self.level), scores])
        is_true = labels[:, None] == np.arange(scores.shape[1])
        return np.asarray(scores[is_true] - np.where(is_true, -np.inf, scores).max(axis=1))

    @property
    def faults(self) -> Floats:
        """Each example's squared error, or 1 for a wrong class."""
        return np.asarray(
            self.is_wrong if self.classes else (self.predictions - self.targets) ** 2, float
        )

    @property
    def correct(self) -> int:
        return int((~self.is_wrong).sum())

    @property
    def typical_error(self) -> float:
        return math.sqrt(np.mean((self.predictions - self.targets) ** 2))

    @property
    def error_of_the_mean(self) -> float:
        return float(self.targets.std())

    @property
    def dead_units(self) -> list[list[int]]:
        network = self.model.network
        dead = set.intersection(
            *(set(dead_units(network, part)) for part in self._parts(self.inputs))
        )
        return [
            sorted(unit for k, unit in dead if k == layer) for layer in range(len(network.widths))
        ]

    @property
    def domain(self) -> tuple[Interval, ...]:
        """A little more than the data covers, between round numbers."""
        low, high = self.inputs.min(axis=0), self.inputs.max(axis=0)
        spare = _MARGIN * np.where(high > low, high - low, np.maximum(abs(low), 1))
        digits = (-np.floor(np.log10(spare / 2))).astype(int).tolist()
        return tuple(
            (round(start, places), round(end, places))
            for start, end, places in zip(
                (low - spare).tolist(), (high + spare).tolist(), digits, strict=True
            )
        )

    @cached_property
    def centre(self) -> Floats:
        return np.asarray(np.median(self.inputs, axis=0))

    def most_telling(self, count: int) -> tuple[int, ...]:
        """The inputs that move the outputs most, when each alone goes from low to high."""
        network, centre, changes = self.model.network, self.centre, []
        indices = np.arange(len(centre))
        for ends in np.percentile(self.inputs, [10, 90], axis=0):
            probes = (
                np.where(part == indices, ends, centre) for part in self._parts(indices[:, None])
            )
            changes.append(np.concatenate([network(part) for part in probes]))
        ranked = np.argsort(-np.linalg.norm(changes[1] - changes[0], axis=1), kind="stable")
        return tuple(sorted(ranked[:count].tolist()))

    def _parts(self, rows: NDArray[Any]) -> list[NDArray[Any]]:
        values = len(rows) * sum(self.model.network.sizes)
        return np.array_split(rows, min(len(rows), math.ceil(values / _MOST_VALUES_AT_ONCE)) or 1)


def percentage(share: float) -> str:
    """Never rounded up to 100%."""
    return f"{min(round(100 * share, 1), 100 if share == 1 else 99.9):g}%"


def left_out_clause(rows: int) -> str:
    """What follows every score. Empty if all rows count."""
    return f", leaving out {counted(rows, 'incomplete row')}" if rows else ""


def evidence_of(
    model: Model, inputs: Floats, targets: NDArray[Any], given: Sequence[str] = ()
) -> Evidence:
    """The examples, with `targets`, which are numbers or labels, taken as values or as classes.

    `given` names the classes in the order of the outputs.
    """
    evidence = Evidence(model, ("",) * inputs.shape[1], "", inputs, np.empty(0))
    outputs, is_numeric = model.network.n_outputs, targets.dtype.kind in "fiu"
    distinct, rows = np.unique(targets, return_inverse=True)
    found = [f"{one:z.15g}" if is_numeric else str(one) for one in distinct.tolist()]
    is_binary = len(found) == 2 or (model.head == "sigmoid" and found in (["0"], ["1"]))
    if is_numeric and outputs == 1 and not (is_binary or given or model.classes):
        return replace(evidence, targets=targets.astype(float))
    classes, keys = _classes_and_keys(model, found, given)
    indices = np.array([keys.index(label) for label in found], float)[rows]
    has_every_number = is_numeric and sorted(found) == sorted(keys)
    numbers = tuple(map(float, keys)) if has_every_number else ()
    return replace(evidence, targets=indices, classes=classes, numeric_labels=numbers)


def _classes_and_keys(
    model: Model, found: list[str], given: Sequence[str]
) -> tuple[tuple[str, ...], list[str]]:
    """For each output, the name of its class, and the label that the data uses for it."""
    count = max(model.network.n_outputs, 2)
    indices = [str(index) for index in range(count)]
    stored = [] if list(model.classes) == indices else list(model.classes)
    order = list(given) or stored or (indices if set(found) <= set(indices) else found)
    if len(set(order)) != count or len(order) != count:
        source = "--classes names" if given else "has"
        raise InputError(
            f"{source} {counted(len(set(order)), 'different value')} ({first_few(order)}), but the "
            f"network tells {count} classes apart; check --target, or list them all with --classes"
        )
    # Classes that are stored as numbers may be given their names.
    for keys in (order, stored, indices):
        if set(found) <= set(keys):
            return tuple(order), keys
    unknown = next(label for label in found if label not in order)
    source = "--classes" if given else "the classes that the network's file stores"
    raise InputError(
        f"has {unknown[:40]!r}, which is not among {source} ({first_few(order)}); "
        "check --target, or list the data's own labels with --classes"
    )


def first_few(names: Sequence[str]) -> str:
    shown = ", ".join(name[:30] for name in names[:8])
    return f"{shown}, …" if len(names) > 8 else shown
