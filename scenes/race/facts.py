"""A shallow and a deep network of one size, trained on two spirals from many random starts.

Training magnifies rounding errors, so a seed may end differently on another machine. The starts
that are played are therefore chosen from the results, and no claim names a seed.
"""

from collections.abc import Sequence

import numpy as np

from netmath import (
    Dataset,
    Floats,
    Network,
    TrainingRun,
    accuracy,
    logistic_loss,
    parameter_count,
    random_network,
)
from netmath.datasets import two_spirals

from ..shared.remembered import train_each

shallow_units, wide_units, deep_units, deep_layers = 44, 150, 8, 3
SIDES = (0, 1)
SHAPES = ((2, shallow_units, 1), (2, *[deep_units] * deep_layers, 1))
WIDE_SHAPE = (2, wide_units, 1)
turns, easy_turns = 2.5, 1.25
steps, easy_steps = 2500, 500
STEP_SIZE, large_step = 0.01, 0.1
starts, few_starts = 15, 3
EARLY = 400
"""By this step, a typical deep network has found the arms."""
STALLED = 8
"""A run is stuck if its second half gains fewer percentage points than this."""


def training_points(turns: float) -> Dataset:
    return two_spirals(150, turns, 0.015)


def fresh_points(turns: float) -> Dataset:
    return two_spirals(1000, turns, 0.015, seed=1)


def percent(network: Network, data: Dataset) -> int:
    return round(100 * accuracy(network, data))


def scores(runs: Sequence[TrainingRun], data: Dataset, step: float = steps) -> Floats:
    return np.array([100 * accuracy(run.at(step), data) for run in runs])


def typical_seeds(final: Floats, early: Floats) -> tuple[int, int]:
    """The median shallow start, and the nearest to the median of the quicker deep ones."""
    distance = abs(final - np.median(final, axis=1, keepdims=True))
    quick = early[1] >= np.median(early[1])
    return int(distance[0].argmin()), int(np.where(quick, distance[1], np.inf).argmin())


def upset_seeds(final: Floats, halfway: Floats) -> tuple[int, int]:
    """The best shallow start, and the worst deep one that has stopped improving."""
    stuck = final[1] - halfway[1] < STALLED
    return int(final[0].argmax()), int(np.where(stuck, final[1], np.inf).argmin())


def _runs(
    shape: Sequence[int], starts: int, turns: float, steps: int, step_size: float, every: int
) -> list[TrainingRun]:
    return train_each(
        [random_network(shape, seed) for seed in range(starts)],
        training_points(turns),
        steps=steps,
        step_size=step_size,
        optimiser="adam",
        loss=logistic_loss,
        snapshot_every=every,
    )


def _few_starts(
    shape: Sequence[int], turns: float = turns, steps: int = steps, step_size: float = STEP_SIZE
) -> list[TrainingRun]:
    """The median first. Any of them may turn out to be that one, which is played."""
    runs = _runs(shape, few_starts, turns, steps, step_size, steps // 25)
    ranked = [runs[index] for index in np.argsort(scores(runs, fresh_points(turns)))]
    return [ranked.pop(few_starts // 2), *ranked]


# Until it has freed one large block, glibc hands every step's arrays back to the system, and
# the shallow runs take three times as long.
np.empty(1 << 21)

TRAINING, FRESH = training_points(turns), fresh_points(turns)
RUNS = [_runs(shape, starts, turns, steps, STEP_SIZE, 20) for shape in SHAPES]
WIDE = _few_starts(WIDE_SHAPE)
EASY = [_few_starts(shape, easy_turns, easy_steps) for shape in SHAPES]
HURRIED = [_few_starts(shape, step_size=large_step) for shape in SHAPES]

_AT_START, _EARLY, _HALFWAY, SCORES = (
    np.array([scores(runs, FRESH, step) for runs in RUNS]) for step in (0, EARLY, steps / 2, steps)
)
FIRST, UPSET = typical_seeds(SCORES, _EARLY), upset_seeds(SCORES, _HALFWAY)
FIRST_RACE, UPSET_RACE = ([RUNS[side][seeds[side]] for side in SIDES] for seeds in (FIRST, UPSET))
MIDDLES = np.argsort(SCORES)[:, starts // 2].tolist()
OVERLAP = SCORES.min(axis=1).max(), SCORES.max(axis=1).min()

budget, wide_budget = parameter_count(SHAPES[0]), parameter_count(WIDE_SHAPE)
training_count, fresh_count, step_ratio = len(TRAINING), len(FRESH), round(large_step / STEP_SIZE)
shallow_first, deep_first = (percent(run.final, FRESH) for run in FIRST_RACE)
shallow_upset, deep_upset = (percent(run.final, FRESH) for run in UPSET_RACE)
shallow_median, deep_median = (percent(RUNS[side][MIDDLES[side]].final, FRESH) for side in SIDES)
shallow_hurried, deep_hurried = (percent(runs[0].final, FRESH) for runs in HURRIED)
shallow_best = max(percent(run.final, FRESH) for run in RUNS[0])
shallow_trained = percent(FIRST_RACE[0].final, TRAINING)
wide_median = percent(WIDE[0].final, FRESH)
deep_wins = round(100 * np.mean(SCORES[1][:, None] > SCORES[0]))

CLAIMS = {
    "rivals": {"the budgets are equal": parameter_count(SHAPES[1]) == budget},
    "start": {"the answers are guesses": abs(_AT_START - 50).max() < 15},
    "race": {"deep finds the arms first": np.median(_EARLY[1]) > np.median(_EARLY[0]) + 10},
    "fresh": {"deep wins a typical race": deep_first > shallow_first},
    "upset": {
        "some shallow start beats a stuck deep one": shallow_upset > deep_upset,
        "most deep starts stop improving": np.median(SCORES[1] - _HALFWAY[1]) < STALLED,
    },
    "median": {
        "deep usually wins": deep_median > shallow_median + 5 and deep_wins > 70,
        "the ranges overlap": OVERLAP[1] > OVERLAP[0],
    },
    "predict": {"shallow misses training points": np.median(scores(RUNS[0], TRAINING)) < 95},
    "wide": {"the wide network catches up": wide_median > max(deep_median - 3, shallow_median + 5)},
    "easy": {
        "both are almost perfect": all(
            percent(runs[0].final, fresh_points(easy_turns)) >= 99 for runs in EASY
        )
    },
    "hurried": {
        "larger steps help the shallow network": shallow_hurried > shallow_median + 5,
        "they harm the deep one, which loses": deep_hurried < min(deep_median, shallow_hurried),
    },
}
