"""Networks that give the last digit of the sum of two handwritten digits, and their units.

digits.csv.gz holds 1,797 pictures, each as 64 pixels from 0 to 16 and then its label. It is
E. Alpaydin and C. Kaynak, Optical Recognition of Handwritten Digits, UCI Machine Learning
Repository, doi:10.24432/C50P49, under CC BY 4.0, as scikit-learn ships it.
"""

from functools import partial
from pathlib import Path

import numpy as np

import netmath as nm
from netmath import Dataset, Floats, Network

from ..shared.remembered import remembered_each

inputs, pairs, starts, first_units, wide_units = 128, 30_000, 3, 24, 300
DIGITS, STEP_SIZES, SHALLOW_UNITS, SECOND_UNITS = np.arange(10), (0.01, 0.02), 36, 48
ANSWERS = (DIGITS[:, None] + DIGITS) % 10

_ROWS = np.loadtxt(Path(__file__).with_name("digits.csv.gz"), delimiter=",")
SEEN, TUNING, NEW = Dataset(_ROWS[:, :-1] / 16, _ROWS[:, -1]).split(1100, 300)
MEAN, HANDS = SEEN.inputs.mean(axis=0), [NEW.inputs[NEW.targets[:, 0] == n] for n in DIGITS]
_COMMONEST = [hand[(hand - hand.mean(axis=0)).var(axis=1).argsort()] for hand in HANDS]
NEAT = np.array([_COMMONEST[n][k] for n, k in enumerate((6, 12, 19, 8, 0, 2, 2, 12, 4, 11))])
# Each digit's clearest handwritings: those most like its neat one.
CLEAR = np.array([HANDS[n][(HANDS[n] - NEAT[n]).var(axis=1).argsort()[:21]] for n in DIGITS])


def joined(left: Floats, right: Floats) -> Floats:
    return np.concatenate(np.broadcast_arrays(left - MEAN, right - MEAN), axis=-1)


def sums(pictures: Dataset, count: int, seed: int) -> Dataset:
    chosen = np.random.default_rng(seed).integers(len(pictures), size=(2, count))
    answers = pictures.targets[chosen, 0].sum(axis=0).astype(int) % 10
    return Dataset(joined(*pictures.inputs[chosen]), np.eye(10)[answers])


def training(widths: list[int], size: float, seed: int) -> partial[nm.TrainingRun]:
    start = nm.random_network([inputs, *widths, 10], seed, bias_deviation=0)
    return partial(
        nm.train, start, TRAINING, steps=20_000, step_size=size, loss=nm.softmax_loss, seed=seed,
        optimiser="adam", batch_size=64, schedule="falling", precision="float32", snapshots_at=(),
    )  # fmt: skip


TRAINING, TEST = sums(SEEN, pairs, seed=1), sums(NEW, 10_000, seed=3)
_KINDS = ([SHALLOW_UNITS], STEP_SIZES[0]), ([first_units, SECOND_UNITS], STEP_SIZES[1])
_CALLS = [training(*kind, seed) for kind in _KINDS for seed in range(starts)]
LINEAR, *_ALL = (run.final for run in remembered_each([training([], 0.001, 0), *_CALLS]))
_RIGHT = partial(nm.accuracy, data=TEST)
SHALLOWS, DEEPS = sorted(_ALL[:starts], key=_RIGHT), sorted(_ALL[starts:], key=_RIGHT)
RIVALS = SHALLOW, DEEP = SHALLOWS[starts // 2], DEEPS[starts // 2]
WRONG = np.array([[100 - 100 * _RIGHT(n) for n in side] for side in (SHALLOWS, DEEPS)])
RATES = shallow_wrong, deep_wrong = [round(wrong) for wrong in WRONG[:, starts // 2]]
linear_right = round(100 * _RIGHT(LINEAR))
_PLAIN = CLEAR[3:8, :12].swapaxes(0, 1).reshape(-1, 64)
_SAID = np.array([n(joined(_PLAIN[:, None], _PLAIN).reshape(-1, inputs)).argmax(1) for n in RIVALS])
_IS_RIGHT = np.tile(ANSWERS[3:8, 3:8], (12, 12)).ravel() == _SAID
_FIRST_SLIP = (_IS_RIGHT[1] & ~_IS_RIGHT[0]).argmax()
HARD_SUM, SAID = _PLAIN[[*divmod(_FIRST_SLIP, len(_PLAIN))]], _SAID[:, _FIRST_SLIP]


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


def scores(units: float) -> Floats:
    """Each cell's ten scores, when only so many second-layer units are added up, in ORDER."""
    (weights, biases), added = DEEP.layers[-1], np.clip(units - ORDER.argsort(), 0, 1)
    return np.asarray(SECOND.transpose(1, 2, 0) * added @ weights.T + biases)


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
STYLES, PARTNERS = CLEAR[row_digit, [0, 17, 11, 12, 19, 3]], CLEAR[COLUMN, [0, 20, 16, 1]]
SEVERAL = (SIDES != 0) & (np.sort(np.where(SIDES < 0, IN_ROW, IN_COLUMN), axis=0)[-2] > 0.25)
TO_NINE = DEEP.layers[-1].weights[9]
ORDER = (-TO_NINE * SECOND[:, ANSWERS == 9].sum(axis=1) / (SECOND.sum(axis=(1, 2)) + 1)).argsort()
_MIXING = TARTANS - TARTANS.mean(axis=1, keepdims=True) - TARTANS.mean(axis=2, keepdims=True)
TARTAN = TARTANS[(_MIXING.std(axis=(1, 2)) / (TARTANS.max(axis=(1, 2)) + 1)).argmax()]
NINE_WINS = scores(SECOND_UNITS).argmax(axis=-1) == 9
OPENING, OPENING_READERS = joined(NEAT[2], NEAT[7]), [ROW_READERS[2], COLUMN_READERS[7]]

_ALONG, _VALUES = reading(READER, STYLES[0], NEAT), DEEP.trace(OPENING).activations
_ARE_ON, UNITS_DRAWN = _VALUES[0][OPENING_READERS].all(), min(5, int(sum(_VALUES[1] > 0)))
CLAIMS = {
    "task": {"it says 4 for 7 + 7": DEEP(joined(NEAT[7], NEAT[7])).argmax() == 4},
    "table": {"our weighted sum does no better than guessing": linear_right <= 12},
    "rivals": {
        "the deep network has fewer parameters": DEEP.n_parameters < SHALLOW.n_parameters,
        "only the deep one gets that sum right": _IS_RIGHT[:, _FIRST_SLIP].tolist() == [0, 1],
        "every deep start makes under 0.6 of the mistakes": WRONG[1].max() < 0.6 * WRONG[0].min(),
    },
    "row": {
        "the table is mostly one row": IN_ROW[row_digit, READER] > 0.6,
        "the unit is on for that digit": (reading(READER, STYLES, NEAT[COLUMN]) > 0).all(),
        "the right digit hardly matters": _ALONG.std() < _ALONG.mean() / 4,
    },
    "readers": {
        "another is a row, and one a column": min(IN_ROW[ROW].max(), IN_COLUMN[COLUMN].max()) > 0.5,
        "each side has readers": min((SIDES < 0).sum(), (SIDES > 0).sum()) >= 6,
        "several answer to more than one digit": 2 < SEVERAL.sum() < readers / 2,
    },
    "reuse": {"on average, nine wins all along its diagonal": NINE_WINS[ANSWERS == 9].all()},
    "shallow": {"its units watch both digits": np.count_nonzero(sides(SHALLOW)) <= 3},
    "course": {"both readers are on, and it says 9": _ARE_ON and DEEP(OPENING).argmax() == 9},
}
