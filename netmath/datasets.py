"""Small data sets. The random ones are seeded."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Floats, Immutable, finite_array, whole_number
from netmath.approximation import Target


@dataclass(frozen=True, eq=False, init=False)
class Dataset(Immutable):
    """A row of `inputs` and a row of `targets` for each example. Flat lists become one column."""

    inputs: Floats
    targets: Floats

    def __init__(self, inputs: ArrayLike, targets: ArrayLike) -> None:
        xs, ys = finite_array(inputs, "inputs"), finite_array(targets, "targets")
        if not (0 < xs.ndim <= 2 and 0 < ys.ndim <= 2 and len(xs) == len(ys) > 0):
            raise ValueError(
                f"inputs of shape {xs.shape} and targets of shape {ys.shape} do not give "
                "one row for each example"
            )
        object.__setattr__(self, "inputs", xs.reshape(len(xs), -1))
        object.__setattr__(self, "targets", ys.reshape(len(ys), -1))

    def __len__(self) -> int:
        return len(self.inputs)

    def split(self, *counts: int, seed: int = 0) -> list["Dataset"]:
        """Deals the shuffled examples into sets of these sizes, and a last one of all the rest."""
        ends = np.cumsum([whole_number(count, "the size of a set") for count in counts], dtype=int)
        if sum(counts) >= len(self):
            raise ValueError(f"{len(self)} examples leave none for a last set, after {sum(counts)}")
        order = np.random.default_rng(seed).permutation(len(self))
        return [Dataset(self.inputs[rows], self.targets[rows]) for rows in np.split(order, ends)]


Examples: TypeAlias = Dataset | tuple[ArrayLike, ArrayLike]


def as_dataset(data: Examples) -> Dataset:
    if isinstance(data, Dataset):
        return data
    if not isinstance(data, tuple | list) or len(data) != 2:
        raise TypeError("the data must be a Dataset, or a pair (inputs, targets)")
    return Dataset(*data)


def xor() -> Dataset:
    pairs = [(a, b) for a in (0, 1) for b in (0, 1)]
    return Dataset(pairs, [a != b for a, b in pairs])


def noisy_samples(target: Target, count: int, noise: float, seed: int) -> Dataset:
    """One input from each of `count` equal parts of [0, 1], with normal noise on the target."""
    rng = np.random.default_rng(seed)
    xs = (np.arange(whole_number(count, "count")) + rng.random(count)) / count
    return Dataset(xs, target(xs) + rng.normal(0, noise, count))


def disc_and_ring(count: int = 60, seed: int = 0) -> Dataset:
    """`count` points of class 1 within radius 0.35, and as many of class 0 from 0.7 to 0.95."""
    rng = np.random.default_rng(seed)
    turns = (np.arange(whole_number(count, "count")) + rng.random((2, count))) / count
    radii = np.array([0.35 * np.sqrt(rng.uniform(0.03, 1, count)), rng.uniform(0.7, 0.95, count)])
    return _two_classes(radii * np.exp(2j * np.pi * turns))


def two_spirals(
    count: int = 60, turns: float = 1.25, noise: float = 0.01, seed: int = 0
) -> Dataset:
    """Two interleaved arms of `count` points each, inside [−1, 1]²."""
    rng = np.random.default_rng(seed)
    along = np.linspace(0.02, 1, whole_number(count, "count")) ** 0.65
    arm = (0.08 + 0.82 * along) * np.exp(2j * np.pi * turns * along)
    return _two_classes(np.array([arm, -arm]) + rng.normal(0, noise, (2, count, 2)) @ (1, 1j))


def _two_classes(points: ArrayLike) -> Dataset:
    flat = np.ravel(points)
    return Dataset(np.column_stack([flat.real, flat.imag]), np.repeat([1, 0], len(flat) // 2))
