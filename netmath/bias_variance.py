"""Bias and variance, measured by fitting one model to many fresh data sets."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from netmath._arrays import Floats, Immutable, read_only, whole_number
from netmath.approximation import Target, approximate
from netmath.datasets import Dataset, Examples, as_dataset, noisy_samples
from netmath.free_joints import fit_joints
from netmath.gradients import squared_loss
from netmath.network import Network
from netmath.training import least_squares

_GRID_POINTS = 240


@dataclass(frozen=True, eq=False)
class Refits(Immutable):
    """`networks[i]` was fitted to `datasets[i]`; `fits[i]` is its output on `grid`.

    The three parts of the error are averages over the grid.
    """

    datasets: tuple[Dataset, ...]
    networks: tuple[Network, ...]
    grid: Floats
    truth: Floats
    fits: Floats
    noise_variance: float

    @property
    def average(self) -> Network:
        """The mean of the fits, with a unit for each different unit among them."""
        units = np.vstack([np.column_stack(network.layers[0]) for network in self.networks])
        _, firsts, kinds = np.unique(units, axis=0, return_index=True, return_inverse=True)
        weights, biases = zip(*(network.layers[1] for network in self.networks), strict=True)
        order = np.argsort(firsts)
        means = np.bincount(kinds.ravel(), np.hstack(weights)[0])[order] / len(self.networks)
        hidden = units[firsts[order]]
        return Network([(hidden[:, :-1], hidden[:, -1]), ([means], np.mean(biases, axis=0))])

    @property
    def bias_squared(self) -> float:
        return float(np.mean((self.fits.mean(axis=0) - self.truth) ** 2))

    @property
    def variance(self) -> float:
        return float(self.fits.var(axis=0).mean())

    @property
    def expected_error(self) -> float:
        return self.bias_squared + self.variance + self.noise_variance

    @property
    def training_error(self) -> float:
        """The mean squared error of the fits, each on its own data set."""
        return float(np.mean(list(map(squared_loss, self.networks, self.datasets))))


def refit(
    target: Target,
    units: int,
    *,
    points: int = 15,
    noise: float = 0.3,
    repeats: int = 400,
    seed: int = 0,
) -> Refits:
    """Fit the output weights of `units` evenly spaced hinges to `repeats` data sets on [0, 1].

    One seed gives the same data sets whatever the number of units.
    """
    model = approximate(target, units)
    seeds = np.random.default_rng(seed).integers(2**62, size=whole_number(repeats, "repeats", 2))
    datasets = tuple(noisy_samples(target, points, noise, int(each)) for each in seeds)
    networks = tuple(least_squares(model, data) for data in datasets)
    grid = read_only((np.arange(_GRID_POINTS, dtype=np.float64) + 0.5) / _GRID_POINTS)
    fits = read_only(np.array([network(grid) for network in networks]))
    return Refits(datasets, networks, grid, read_only(np.array(target(grid))), fits, noise**2)


def refit_records(
    records: Examples,
    most_units: int,
    places: ArrayLike | None = None,
    *,
    repeats: int = 100,
    seed: int = 0,
) -> tuple[Refits, ...]:
    """`fit_joints` on `repeats` data sets, each of which draws one of the records at every input.

    The result has an entry for each width, from 1. The truth at an input is the mean of its
    records, and the noise is their scatter about it.
    """
    records = as_dataset(records)
    grid = read_only(np.unique(records.inputs[:, 0]))
    rows = [np.flatnonzero(records.inputs[:, 0] == x) for x in grid]
    rng = np.random.default_rng(seed)
    drawn = np.transpose([rng.choice(one, whole_number(repeats, "repeats", 2)) for one in rows])
    datasets = tuple(Dataset(records.inputs[one], records.targets[one]) for one in drawn)
    truth = read_only(np.array([records.targets[one].mean() for one in rows]))
    noise = float(np.mean([records.targets[one].var() for one in rows]))
    by_width = zip(*(fit_joints(data, most_units, places) for data in datasets), strict=True)
    return tuple(
        Refits(datasets, fits, grid, truth, read_only(np.array([f(grid) for f in fits])), noise)
        for fits in by_width
    )
