"""Networks that give the last digit of the sum of two handwritten digits, and their units.

digits.csv.gz holds 1,797 pictures, each as 64 pixels from 0 to 16 and then its label. It is
E. Alpaydin and C. Kaynak, Optical Recognition of Handwritten Digits, UCI Machine Learning
Repository, doi:10.24432/C50P49, under CC BY 4.0, as scikit-learn ships it.
"""

from pathlib import Path

import numpy as np

import netmath as nm
from netmath import Dataset, Floats, Network

from ..shared.remembered import remembered

inputs, pairs, starts, shallow_units, first_units, wide_units = 128, 30_000, 5, 36, 24, 300
DIGITS, STEP_SIZES, SECOND_UNITS = np.arange(10), (0.01, 0.02), 48
ANSWERS = (DIGITS[:, None] + DIGITS) % 10

_ROWS = np.loadtxt(Path(__file__).with_name("digits.csv.gz"), delimiter=",")
SEEN, TUNING, NEW = Dataset(_ROWS[:, :-1] / 16, _ROWS[:, -1]).split(1100, 300)
MEAN, HANDS = SEEN.inputs.mean(axis=0), [NEW.inputs[NEW.targets[:, 0] == n] for n in DIGITS]
_COMMONEST = [hand[(hand - hand.mean(axis=0)).var(axis=1).argsort()] for hand in HANDS]
NEAT = np.array([_COMMONEST[n][k] for n, k in enumerate((6, 12, 19, 8, 0, 2, 2, 12, 4, 11))])


def joined(left: Floats, right: Floats) -> Floats:
    return np.concatenate(np.broadcast_arrays(left - MEAN, right - MEAN), axis=-1)


def sums(pictures: Dataset, count: int, seed: int) -> Dataset:
    chosen = np.random.default_rng(seed).integers(len(pictures), size=(2, count))
    answers = pictures.targets[chosen, 0].sum(axis=0).astype(int) % 10
    return Dataset(joined(*pictures.inputs[chosen]), np.eye(10)[answers])


def trained(widths: list[int], step_size: float, seed: int, _source: bytes = b"") -> Network:
    start = nm.random_network([inputs, *widths, 10], seed, bias_deviation=0)
    return nm.train(
        start, TRAINING, steps=20_000, step_size=step_size, optimiser="adam", loss=nm.softmax_loss,
        batch_size=64, seed=seed, schedule="falling", precision="float32", snapshots_at=(),
    ).final  # fmt: skip


def _best_first(widths: list[int], step_size: float, count: int = starts) -> list[Network]:
    # This file stands for the training pairs in the cache's key, since they take seconds to hash.
    source = Path(__file__).read_bytes().partition(b"def _best_first")[0] + SEEN.inputs.tobytes()
    networks = (remembered(trained, widths, step_size, seed, source) for seed in range(count))
    return sorted(networks, key=lambda network: -nm.accuracy(network, TEST))


TRAINING, TEST = sums(SEEN, pairs, seed=1), sums(NEW, 10_000, seed=3)
LINEAR, SHALLOWS = _best_first([], 0.001, 1)[0], _best_first([shallow_units], STEP_SIZES[0])
DEEPS = _best_first([first_units, SECOND_UNITS], STEP_SIZES[1])
RIVALS = SHALLOW, DEEP = SHALLOWS[starts // 2], DEEPS[starts // 2]
WRONG = np.array([[100 - 100 * nm.accuracy(n, TEST) for n in side] for side in (SHALLOWS, DEEPS)])
RATES = shallow_wrong, deep_wrong = [round(wrong) for wrong in WRONG[:, starts // 2]]
linear_right = round(100 * nm.accuracy(LINEAR, TEST))
LEARNT = [round(100 * nm.accuracy(network, TRAINING)) for network in RIVALS]
SLIPS = np.array([n(TEST.inputs).argmax(axis=1) != TEST.targets.argmax(axis=1) for n in RIVALS])
_HUNDREDS = np.random.default_rng(0).integers(len(TEST), size=(3000, 100))
HUNDRED = _HUNDREDS[abs(SLIPS[:, _HUNDREDS].sum(axis=2).T - RATES).sum(axis=1).argmin()]


def tables(network: Network, layer: int = 0) -> Floats:
    """Each unit's mean value on new handwriting, by unit, left digit and right digit."""
    hands = np.array([hand[: min(map(len, HANDS))] for hand in HANDS])
    cells = joined(hands[:, None], np.roll(hands, 1, axis=1)).reshape(-1, inputs)
    values = network.trace(cells).activations[layer].T
    return np.asarray(values.reshape(len(values), 10, 10, -1).mean(axis=3))


def sides(network: Network) -> Floats:
    """For each first-layer unit, −1 or 1 if the left or right picture gives 90% of its variance."""
    left, right = ((NEW.inputs @ w.T).var(axis=0) for w in np.hsplit(network.layers[0].weights, 2))
    return np.asarray(np.sign(right - left) * (np.maximum(left, right) > 0.9 * (left + right)))


def reading(unit: int, left: Floats, right: Floats) -> Floats:
    return DEEP.trace(joined(left, right).reshape(-1, inputs)).activations[0][:, unit]


def share_of_nine(units: float) -> Floats:
    """For each cell, nine's softmax share when only so many second-layer units are added up."""
    (weights, biases), added = DEEP.layers[-1], np.clip(units - np.arange(SECOND_UNITS), 0, 1)
    scores = SECOND.transpose(1, 2, 0) * added @ weights.T + biases
    return np.asarray(np.exp(scores[..., 9] - np.logaddexp.reduce(scores, axis=-1)))


# Training differs between processors, so rules choose the units that are shown.
FIRST, SECOND, TARTANS, SIDES = tables(DEEP), tables(DEEP, 1), tables(SHALLOW), sides(DEEP)
IN_ROW, IN_COLUMN = (FIRST.sum(axis).T / (FIRST.sum((1, 2)) + 1e-9) for axis in (2, 1))
ROW_READERS, COLUMN_READERS = IN_ROW.argmax(axis=1), IN_COLUMN.argmax(axis=1)
FAVOURITES = np.where(SIDES < 0, IN_ROW.argmax(axis=0), IN_COLUMN.argmax(axis=0))
# The lesson's own 2 gets a head start, and the script's "a" does not go with "eight".
row_digit = int((IN_ROW.max(axis=1) + 0.2 * (DIGITS == 2) - (DIGITS == 8)).argmax())
ROW = int((IN_ROW.max(axis=1) - (abs(DIGITS - row_digit) < 2)).argmax())
COLUMN = int((IN_COLUMN.max(axis=1) + 0.2 * (9 - row_digit == DIGITS)).argmax())
READER, PARTNER, readers = ROW_READERS[row_digit], COLUMN_READERS[COLUMN], np.count_nonzero(SIDES)
_BY_READING = HANDS[row_digit][reading(READER, HANDS[row_digit], MEAN).argsort()]
STYLES = _BY_READING[np.linspace(len(_BY_READING) // 4, len(_BY_READING) - 1, 6).astype(int)]
_LIT = SECOND / (SECOND.max(axis=(1, 2), keepdims=True) + 1e-9)
_ROWS_AND_COLUMNS = np.minimum(*((_LIT > 0.6).any(axis).sum(axis=1) for axis in (1, 2)))
CROSSING = (_LIT[:, row_digit, COLUMN] + (_ROWS_AND_COLUMNS > 1) - 4 * _LIT.mean((1, 2))).argmax()
_MIXING = TARTANS - TARTANS.mean(axis=1, keepdims=True) - TARTANS.mean(axis=2, keepdims=True)
TARTAN = (_MIXING.std(axis=(1, 2)) / (TARTANS.max(axis=(1, 2)) + 1)).argmax()
LEADS = {2: 1, 7: 3}, {2: -2, 7: 2}
"""An invented weighted sum: how far each left and right picture puts nine ahead of four."""

_ALONG = reading(READER, STYLES[-2], NEAT)
_IS_NINE = share_of_nine(SECOND_UNITS) > 0.5
CLAIMS = {
    "task": {"it says 4 for 7 + 7": DEEP(joined(NEAT[7], NEAT[7])).argmax() == 4},
    "table": {"a weighted sum does no better than guessing": linear_right <= 12},
    "rivals": {
        "the deep network has fewer parameters": DEEP.n_parameters < SHALLOW.n_parameters,
        "both learn most of their training pairs": min(LEARNT) > 85,
        "every deep start makes at most half the mistakes": WRONG[1].max() <= WRONG[0].mean() / 2,
    },
    "row": {
        "the table is mostly one row": IN_ROW[row_digit, READER] > 0.6,
        "the unit is on for that digit": (reading(READER, STYLES, NEAT[COLUMN]) > 0).all(),
        "the right digit hardly matters": _ALONG.std() < _ALONG.mean() / 4,
    },
    "readers": {
        "another is a row, and one a column": min(IN_ROW[ROW].max(), IN_COLUMN[COLUMN].max()) > 0.5,
        "each side has readers": min((SIDES < 0).sum(), (SIDES > 0).sum()) >= 6,
    },
    "reuse": {"nine wins all along its diagonal": _IS_NINE[ANSWERS == 9].all()},
    "shallow": {"its units watch both digits": np.count_nonzero(sides(SHALLOW)) <= 3},
}
