"""The cells of the world map, and how the two networks are started and trained on them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

import netmath as nm

LAND = np.array(Image.open(Path(__file__).with_name("land.png")).convert("L")) > 127
"""One-degree cells, in rows from the north. From Natural Earth's 1:110m land (public domain)."""
_DOWN, _ACROSS = ((np.arange(count) + 0.5) / count * 2 for count in LAND.shape)
_MIDDLES = np.stack(np.meshgrid(_ACROSS - 1, 1 - _DOWN), axis=-1).reshape(-1, 2)
TRAINING, TUNING, TEST = nm.Dataset(_MIDDLES, LAND.ravel()).split(30_000, 10_000)
STEPS, BATCH = 60_000, 128
Rival = tuple[tuple[int, ...], float, float]
RIVALS: list[Rival] = [((2, 825, 1), 0.03, 30), ((2, 32, 32, 32, 32, 1), 0.005, 3)]
"""Each one's sizes, step size and scale, which benchmarks/race_settings.py compares with others."""


def in_degrees(inputs: nm.Floats) -> nm.Floats:
    return inputs * (180, 70) + (0, 10)


def as_inputs(degrees: ArrayLike) -> nm.Floats:
    return np.asarray(np.subtract(degrees, (0, 10)) / (180, 70))


def run(rival: Rival, seed: int, snapshots: Sequence[int] = ()) -> partial[nm.TrainingRun]:
    """The call that trains one start, in which every crease passes through a random point."""
    sizes, step_size, scale = rival
    points = np.random.default_rng([seed, 1]).uniform(-1, 1, (sum(sizes[1:-1]), 2))
    drawn = nm.with_creases_through(nm.random_network(sizes, seed, bias_deviation=0), points)
    (weights, biases), second, *rest = drawn.layers
    layers = (scale * weights, scale * biases), (second.weights / scale, second.biases), *rest
    call = partial(nm.train, nm.Network(layers), TRAINING, loss=nm.logistic_loss, steps=STEPS)
    call = partial(call, optimiser="adam", step_size=step_size, schedule="falling")
    return partial(call, batch_size=BATCH, seed=seed, precision="float32", snapshots_at=snapshots)
