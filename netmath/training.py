"""Fitting networks to data. A run depends only on its start, its settings and its seed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import Literal

import numpy as np

from netmath._arrays import Floats, Immutable, Ints, read_only, whole_number
from netmath._backward import BackwardPass, with_ones
from netmath.datasets import Dataset, Examples, as_dataset
from netmath.gradients import Loss, _check_shapes, squared_loss
from netmath.network import Network

_WATCHED = 1024
"""With batches, a snapshot's loss is measured on at most this many examples."""
_SNAPSHOTS_WITH_BATCHES = 100
_BLOW_UP = 1e8
"""A loss this many times its starting value has diverged."""


class DivergenceError(ArithmeticError):
    """Training blew up."""


@dataclass(frozen=True, eq=False)
class TrainingRun(Immutable):
    """Snapshots: after `steps[i]` steps the network was `networks[i]`, with loss `losses[i]`."""

    steps: Ints
    networks: tuple[Network, ...]
    losses: Floats

    @property
    def final(self) -> Network:
        return self.networks[-1]

    def at(self, step: float) -> Network:
        """The network at any step; between snapshots, its parameters move in a straight line."""
        position = float(np.interp(step, self.steps, np.arange(len(self.steps))))
        before = min(int(position), len(self.steps) - 2)
        return self.networks[before].towards(self.networks[before + 1], position - before)


def train(
    network: Network,
    data: Examples,
    *,
    steps: int,
    step_size: float,
    optimiser: Literal["descent", "adam"] = "descent",
    loss: Loss = squared_loss,
    batch_size: int | None = None,
    seed: int = 0,
    schedule: Literal["steady", "falling"] = "steady",
    precision: Literal["float64", "float32"] = "float64",
    snapshot_every: int | None = None,
    snapshots_at: Collection[int] | None = None,
) -> TrainingRun:
    """Takes each step on all the data, or on the next `batch_size` examples of a seeded shuffle.

    A falling step size goes in a straight line from `step_size` towards zero. The start and the
    end are kept, and so is each step, or with batches a hundred of them, unless others are named.
    """
    _check_choice("optimiser", optimiser, "descent", "adam")
    _check_choice("schedule", schedule, "steady", "falling")
    _check_choice("precision", precision, "float64", "float32")
    if not 0 < step_size < np.inf:
        raise ValueError(f"the step size must be positive and finite, not {step_size}")
    data = as_dataset(data)
    _check_shapes(network, data)
    size = len(data) if batch_size is None else whole_number(batch_size, "batch_size")
    size, is_batched = min(size, len(data)), size < len(data)
    kept = _kept_steps(whole_number(steps, "steps"), snapshot_every, snapshots_at, is_batched)
    watched = data.split(_WATCHED, seed=seed)[0] if is_batched and len(data) > _WATCHED else data

    backward = BackwardPass(network, loss._slope, size, precision)
    adam = _Adam(backward.parameters) if optimiser == "adam" else None
    taken, networks, losses = [0], [network], [loss(network, watched)]
    with np.errstate(over="ignore", invalid="ignore"):
        for step, batch in zip(range(1, steps + 1), _batches(data, size, seed, precision)):  # noqa: B905
            rate = float(step_size * (1 - (step - 1) / steps if schedule == "falling" else 1))
            gradient = backward.gradient(*batch)
            backward.parameters -= adam.move(gradient, step, rate) if adam else rate * gradient
            is_kept = step in kept or step == steps
            if (is_kept or step % 16 == 0) and not np.isfinite(backward.parameters).all():
                raise _diverged(step, step_size)
            if is_kept:
                taken.append(step)
                networks.append(
                    Network(backward.layers_of(backward.parameters), network.activation)
                )
                losses.append(loss(networks[-1], watched))
                if not losses[-1] <= _BLOW_UP * max(losses[0], 1e-3):
                    raise _diverged(step, step_size)
    return TrainingRun(read_only(np.array(taken)), tuple(networks), read_only(np.array(losses)))


def least_squares(network: Network, data: Examples) -> Network:
    """`network` with the output layer that gives the least squared error; the rest is kept."""
    data = as_dataset(data)
    trace = network.trace(data.inputs)
    features = (trace.inputs, *trace.activations)[-1]
    design = np.column_stack([features, np.ones(len(data))])
    solution = np.linalg.lstsq(design, data.targets, rcond=None)[0]
    return Network([*network.layers[:-1], (solution[:-1].T, solution[-1])], network.activation)


class _Adam:
    """Keeps sums of past gradients and of their squares, in which old steps fade."""

    def __init__(self, parameters: Floats) -> None:
        self._sum, self._squares = np.zeros_like(parameters), np.zeros_like(parameters)

    def move(self, gradient: Floats, step: int, rate: float) -> Floats:
        self._sum *= 0.9
        self._sum += gradient
        self._squares *= 0.999
        self._squares += gradient * gradient
        if step % 64 == 0:
            # A dead unit's sum would fade into subnormal numbers, on which processors are slow.
            self._sum[abs(self._sum) < 1e-30] = 0
        to_mean, to_root = 0.1 / (1 - 0.9**step), (0.001 / (1 - 0.999**step)) ** 0.5
        move = np.sqrt(self._squares)
        move += 1e-8 / to_root
        np.divide(self._sum, move, move)
        move *= rate * to_mean / to_root
        return move


def _batches(
    data: Dataset, size: int, seed: int, precision: str
) -> Iterator[tuple[Floats, Floats]]:
    """Each pass through the data has a new order, and leaves out what does not fill a batch."""
    rows, targets = with_ones(data.inputs, precision), data.targets.astype(precision)
    if size == len(data):
        yield from repeat((rows, targets))
    rng = np.random.default_rng(seed)
    while True:
        for chosen in rng.permutation(len(data))[: len(data) // size * size].reshape(-1, size):
            yield rows.take(chosen, axis=0), targets.take(chosen, axis=0)


def _kept_steps(
    steps: int, every: int | None, at: Collection[int] | None, is_batched: bool
) -> Collection[int]:
    if at is not None and every is not None:
        raise ValueError("give snapshot_every or snapshots_at, but not both")
    if at is not None:
        return {whole_number(step, "a step in snapshots_at", least=0) for step in at}
    usual = max(steps // _SNAPSHOTS_WITH_BATCHES, 1) if is_batched else 1
    return range(0, steps, usual if every is None else whole_number(every, "snapshot_every"))


def _check_choice(name: str, choice: str, one: str, other: str) -> None:
    if choice not in (one, other):
        raise ValueError(f"the {name} is {one!r} or {other!r}, not {choice!r}")


def _diverged(step: int, step_size: float) -> DivergenceError:
    return DivergenceError(f"training diverged by step {step}; try a step size below {step_size:g}")
