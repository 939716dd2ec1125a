"""Trains a small network on a table, and a straight line to compare it with.

Every choice is made on the training rows alone. The held-out ones are only ever scored.
"""

import hashlib
import math
import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

import netmath as nm
from netlecture.analysis.examples import Examples
from netlecture.cache import recall_or_make
from netlecture.core.catalog import Reading
from netlecture.errors import InputError
from netmath import Bools, Dataset, Floats, Ints, Network, TrainingRun

Shape = tuple[int, ...]

STARTS = 3
MOST_LAYERS, MOST_UNITS, MOST_STEPS = 3, 32, 100_000
_HELD_SHARE, _FOLDS, _BATCH = 0.25, 3, 128
_ROWS_FOR_ONE_FOLD, _MOST_JUDGED = 600, 2000
_STEP_SIZES = 0.003, 0.02, 0.1
_SHAPES: dict[int, list[Shape]] = {
    1: [(2,), (3,), (5,), (8,), (16,)],
    2: [(3,), (5,), (8,), (16,), (16, 16)],
}
_SHAPES_FOR_MANY: list[Shape] = [(3,), (5,), (8,), (16,)]
_SNAPSHOTS = 30


@dataclass(frozen=True, eq=False)
class Training:
    """The networks take the table's own units, and give values in them, or scores of classes."""

    is_held: Bools
    line: Network
    run: TrainingRun
    step_size: float
    losses: dict[Shape, float]
    """Of each shape that was tried, on training rows that were kept back from it."""
    enough: float
    """A loss up to this is as good as the least."""


@dataclass(frozen=True)
class _Trial:
    loss: float
    shape: Shape
    step_size: float
    steps: int


def trained(examples: Examples, reading: Reading) -> Training:
    """It is cached, since each task of a build needs it, and all must get the same."""
    _check_settings(reading)
    code = [Path(__file__), *sorted(Path(nm.__file__).parent.glob("*.py"))]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, code)))
    for array in (examples.inputs, examples.targets):
        digest.update(np.ascontiguousarray(array).data)
    settings = reading.hidden, reading.step_size, reading.steps, reading.seed
    key = digest.hexdigest(), np.__version__, examples.inputs.shape, len(examples.classes), settings
    stored = recall_or_make(lambda: pickle.dumps(train_afresh(examples, reading)), *key)
    training: Training = pickle.loads(stored)
    return training


def train_afresh(examples: Examples, reading: Reading) -> Training:
    is_held = held_out(examples, reading.seed)
    trainer = _Trainer(examples, ~is_held, reading.seed)
    shapes = _SHAPES.get(examples.inputs.shape[1], _SHAPES_FOR_MANY)
    shapes = [shape for shape in shapes if sum(shape) <= (~is_held).sum() / 2]
    step_sizes = [reading.step_size] if reading.step_size else _STEP_SIZES
    try:
        trials = trainer.trials([reading.hidden] if reading.hidden else shapes, step_sizes)
        enough = trainer.enough(trials)
        best = next(one for one in trials if one.loss <= enough)
        run = trainer.run(best, reading.steps)
    except nm.DivergenceError:
        raise InputError("training diverged; try a smaller --step-size") from None
    losses = {one.shape: one.loss for one in trials}
    return Training(is_held, trainer.line(), run, best.step_size, losses, enough)


def _check_settings(reading: Reading) -> None:
    if len(reading.hidden) > MOST_LAYERS or not all(1 <= n <= MOST_UNITS for n in reading.hidden):
        raise InputError(f"--hidden takes up to {MOST_LAYERS} layers of 1 to {MOST_UNITS} units")
    if reading.step_size is not None and not 0 < reading.step_size <= 100:
        raise InputError("--step-size must be above 0, and at most 100")
    if reading.steps is not None and not 1 <= reading.steps <= MOST_STEPS:
        raise InputError(f"--steps goes from 1 to {MOST_STEPS:,}")
    if reading.seed < 0:
        raise InputError("--seed must not be negative")


def held_out(examples: Examples, seed: int) -> Bools:
    """A random quarter of the rows, or of each class."""
    rng, is_held = np.random.default_rng(seed), np.zeros(len(examples.targets), bool)
    groups = examples.targets if examples.classes else np.zeros(len(is_held))
    for group in np.unique(groups):
        rows = rng.permutation(np.flatnonzero(groups == group))
        is_held[rows[: round(_HELD_SHARE * len(rows))]] = True
    return is_held


class _Trainer:
    """Works on columns with mean 0 and deviation 1."""

    def __init__(self, examples: Examples, is_kept: Bools, seed: int) -> None:
        inputs, targets = examples.inputs[is_kept], examples.targets[is_kept]
        self._means, self._spreads = inputs.mean(axis=0), _spread(inputs)
        inputs -= self._means
        inputs /= self._spreads
        classes, self._seed = len(examples.classes), seed
        self._offset = 0.0 if classes else float(targets.mean())
        self._unit = 1.0 if classes else float(_spread(targets))
        self._loss = {0: nm.squared_loss, 2: nm.logistic_loss}.get(classes, nm.softmax_loss)
        scaled = (targets - self._offset) / self._unit
        self._data = Dataset(inputs, np.eye(classes)[scaled.astype(int)] if classes > 2 else scaled)
        rows = np.random.default_rng(seed).permutation(len(targets))
        # Dealing out the sorted rows gives each fold its share of every class.
        rows = rows[np.argsort(targets[rows], kind="stable")]
        if len(rows) < _ROWS_FOR_ONE_FOLD:
            judged = [rows[first::_FOLDS] for first in range(_FOLDS)]
        else:
            judged = [rows[:: max(_FOLDS + 1, len(rows) // _MOST_JUDGED)]]
        self._folds = [(self._rows(np.setdiff1d(rows, one)), self._rows(one)) for one in judged]
        is_drawable = inputs.shape[1] <= 2
        self._most_steps = int(np.clip(len(rows) * (12 if is_drawable else 1), 300, 4000))

    def trials(self, shapes: Sequence[Shape], step_sizes: Sequence[float]) -> list[_Trial]:
        """Each shape, with the step size that suits the middle one."""
        trial = cache(self._trial)
        middle = shapes[len(shapes) // 2]
        step_size = min(step_sizes, key=lambda size: trial(middle, size).loss)
        return [trial(shape, step_size) for shape in shapes]

    def enough(self, trials: Sequence[_Trial]) -> float:
        """The fewer the rows, the more of a difference is luck."""
        rows, one_row = len(self._data), 0.15 if self._loss is nm.squared_loss else 4
        return (1.01 + 0.5 / math.sqrt(rows)) * min(one.loss for one in trials) + one_row / rows

    def run(self, trial: _Trial, steps: int | None = None) -> TrainingRun:
        # A falling step size covers half the ground, and comes to rest.
        steps = steps or 2 * trial.steps
        kept = np.unique(np.geomspace(1, steps, _SNAPSHOTS).round().astype(int)).tolist()
        runs = (
            self._train(trial.shape, self._data, trial.step_size, kept, start, is_final=True)
            for start in range(STARTS)
        )
        run = min(runs, key=lambda one: one.losses[-1])
        order = self._by_influence(run.final)
        networks = tuple(self._unscaled(_reordered(one, order)) for one in run.networks)
        return TrainingRun(run.steps, networks, run.losses)

    def line(self) -> Network:
        """Exact least squares where there are rows enough; otherwise stopped early, as it needs."""
        rows, inputs = self._data.inputs.shape
        if self._loss is nm.squared_loss and (inputs <= 2 or 10 * inputs <= min(rows, 1000)):
            return self._unscaled(nm.least_squares(self._start((), self._data, 0), self._data))
        (best,) = self.trials([()], _STEP_SIZES[1:])
        run = self._train((), self._data, best.step_size, [2 * best.steps], 0, is_final=True)
        return self._unscaled(run.final)

    def _trial(self, shape: Shape, step_size: float) -> _Trial:
        stops = np.unique(np.geomspace(10, self._most_steps, 10).round().astype(int)).tolist()
        losses = np.zeros(len(stops))
        for start, (learnt, judged) in enumerate(self._folds):
            run = self._train(shape, learnt, step_size, stops, start)
            losses += [self._loss(network, judged) for network in run.networks[1:]]
        return _Trial(losses.min() / len(self._folds), shape, step_size, stops[losses.argmin()])

    def _train(
        self,
        shape: Shape,
        data: Dataset,
        step_size: float,
        stops: list[int],
        start: int,
        is_final: bool = False,
    ) -> TrainingRun:
        return nm.train(
            self._start(shape, data, start),
            data,
            steps=stops[-1],
            step_size=step_size,
            optimiser="adam",
            loss=self._loss,
            batch_size=_BATCH if len(data) > 2 * _BATCH else None,
            seed=self._seed,
            schedule="falling" if is_final else "steady",
            precision="float32",
            snapshots_at=stops,
        )

    def _start(self, shape: Shape, data: Dataset, start: int) -> Network:
        """Each unit switches at one of the rows, and the output starts nearly level."""
        sizes, seed = [data.inputs.shape[1], *shape, data.targets.shape[1]], self._seed * STARTS
        *hidden, (weights, biases) = nm.random_network(sizes, seed + start).layers
        rng = np.random.default_rng(seed + start)
        rows = np.resize(rng.permutation(len(data)), sum(shape))
        if shape and sizes[0] == 1:
            # A hinge can hardly turn round, so half face each way.
            hidden[0] = hidden[0]._replace(weights=np.resize([[1.0], [-1.0]], (shape[0], 1)))
        network = Network([*hidden, (0.2 * weights * bool(shape), 0 * biases)])
        return nm.with_creases_through(network, data.inputs[rows]) if shape else network

    def _rows(self, rows: Ints) -> Dataset:
        return Dataset(self._data.inputs[rows], self._data.targets[rows])

    def _by_influence(self, network: Network) -> Ints:
        values = network.trace(self._data.inputs[:_MOST_JUDGED]).activations[0]
        return np.argsort(-values.std(axis=0) * np.linalg.norm(network.layers[1].weights, axis=0))

    def _unscaled(self, network: Network) -> Network:
        layers = [(weights, biases) for weights, biases in network.layers]
        weights = layers[0][0] / self._spreads
        layers[0] = weights, layers[0][1] - weights @ self._means
        layers[-1] = layers[-1][0] * self._unit, layers[-1][1] * self._unit + self._offset
        return Network(layers)


def _spread(values: Floats) -> Floats:
    return np.where(np.ptp(values, axis=0) > 0, values.std(axis=0), 1)


def _reordered(network: Network, order: Ints) -> Network:
    """With its first layer's units in this order."""
    first, second, *later = network.layers
    layers = (first.weights[order], first.biases[order]), (second.weights[:, order], second.biases)
    return Network([*layers, *later])
