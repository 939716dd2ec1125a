"""The two fits of a day off, the morning unit's lines, and the tries at a working day."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats, Network, as_piecewise, max_shallow_regions, relu, shallow

from ..shared.bikes import (
    DAY,
    DAY_OFF_JOINTS,
    DAYS_OFF,
    FORECAST,
    RUSH_HOUR_JOINTS,
    TURNED_FORECAST,
    WORKING_DAYS,
    fitted,
    typical_error,
)

DAWN, NOON, EVENING = UNITS = range(3)


def joints(network: Network) -> Floats:
    """Where each unit's pre-activation is zero. Halfway round, the morning's is zero anywhere."""
    weights, biases = facings(network), network.layers[0].biases
    return np.divide(-biases, weights, out=DAY_OFF_JOINTS[DAWN] + 0.0 * biases, where=weights != 0)


def facings(network: Network) -> Floats:
    """The input weights."""
    return network.layers[0].weights[:, 0]


def with_output(network: Network, bias: float, weights: ArrayLike) -> Network:
    return Network([network.layers[0], (np.reshape(weights, (1, -1)), [bias])])


def built_from(*used: int) -> Network:
    """The better fit, with an output weight of zero for all but these units."""
    return with_output(TURNED_FORECAST, height, WEIGHTS * np.isin(UNITS, used))


def with_morning(bias: float, weight: float, output_weight: float) -> Network:
    """The first fit, with other numbers for its morning unit."""
    (weights, biases), output = FORECAST.layers
    lines = [(bias, weight), *zip(biases[NOON:], weights[NOON:, 0], strict=True)]
    return shallow(lines, [output.biases[0], output_weight, *output.weights[0, NOON:]])


def nudged(seed: int) -> Network:
    """The better fit, with each of its numbers a little off."""
    signs = np.random.default_rng(seed).choice([-1, 1], 10)
    rows = BY_UNIT + signs[1:].reshape(3, 3) * (0.2, 0.03, 2)
    return shallow(rows[:, :2].tolist(), [height + 10 * signs[0], *rows[:, 2]])


def _slopes(network: Network) -> Floats:
    return as_piecewise(network, DAY).slopes


def _worst_miss(network: Network) -> float:
    return float(abs(network(WORKING_DAYS.inputs) - WORKING_DAYS.targets).max())


def _hires(span: Sequence[float]) -> Floats:
    return HIRES[(span[0] <= _HOURS) & (span[1] >= _HOURS)]


_HOURS, HIRES = DAYS_OFF.inputs[:, 0], DAYS_OFF.targets[:, 0]
units, parameters = len(UNITS), FORECAST.n_parameters
error_fit, error_turned = (round(typical_error(n, DAYS_OFF)) for n in (FORECAST, TURNED_FORECAST))

bias_1, single = int(FORECAST.layers[0].biases[DAWN]), int(facings(FORECAST)[DAWN])
joint_1, double = round(joints(FORECAST)[DAWN]), 2 * single
sooner, LOWER_BIAS = -bias_1 / double, bias_1 - 3
output_weight = int(FORECAST.layers[1].weights[0, DAWN])
halved, SLIDES = output_weight / 2, (3, 9, joint_1)
SLID = [with_morning(-double * joint, double, halved) for joint in SLIDES]
FLIPPED = fitted(DAYS_OFF, DAY_OFF_JOINTS, facing=(-1, 1, 1))
MORNING = DAY_OFF_JOINTS[:EVENING]

TURNED_JOINTS, WEIGHTS = joints(TURNED_FORECAST), TURNED_FORECAST.layers[1].weights[0]
height = int(TURNED_FORECAST.layers[1].biases[0])
night_weight, morning_weight = int(WEIGHTS[DAWN]), int(WEIGHTS[NOON])
night_rise, morning_drop = round(-_slopes(TURNED_FORECAST)[0]), round(_slopes(TURNED_FORECAST)[1])
NIGHT, AFTERNOON = (DAY[0], joint_1), (TURNED_JOINTS[NOON], TURNED_JOINTS[EVENING])
BY_UNIT = np.column_stack([TURNED_FORECAST.layers[0].biases, facings(TURNED_FORECAST), WEIGHTS])
HALF_TURNED = shallow((BY_UNIT[:, :2] * [[1e-6], [1e-6], [1]]).tolist(), [height, *WEIGHTS])
"""Between the two fits, where two input weights pass through zero and their hinges lie flat."""

TRIES = [
    fitted(WORKING_DAYS, (11, 15, 17)),
    fitted(WORKING_DAYS, (5, 8, 10)),
    fitted(WORKING_DAYS, (8, 15, 17), facing=(1, -1, -1)),
]
"""The last is the best that three joints on whole hours can do, whichever way they face."""
# The new unit comes last, and the others keep their order, so that no joint passes another.
FOUR_UNITS = fitted(WORKING_DAYS, (8, 10, 18, 5))
FIVE_UNITS = fitted(WORKING_DAYS, [RUSH_HOUR_JOINTS[n] for n in (1, 2, 4, 0, 3)])
regions, needed = max_shallow_regions(units), len(_slopes(FIVE_UNITS))

_LINE, _NIGHT_HIRES = bias_1 + single * _HOURS, _hires(NIGHT)
CLAIMS = {
    "knobs": {
        "from over a hundred to almost nothing": HIRES[0] > 100 and _NIGHT_HIRES.min() < 15,
        "the graph is level all night": np.ptp(FORECAST(np.arange(joint_1 + 1))) < 1e-6,
    },
    "inside": {"the line crosses zero at the joint": bias_1 + single * joint_1 == 0},
    "slide": {
        "a lower bias crosses later": joint_1 < -LOWER_BIAS / single,
        "half the time": 2 * sooner == joint_1,
    },
    "repair": {
        "exactly our old fit": np.allclose(SLID[-1](_HOURS), FORECAST(_HOURS)),
        "level before the joint": all(abs(_slopes(one)[0]) < 1e-6 for one in SLID),
    },
    "turn": {"on before the joint": np.array_equal(relu(-_LINE) > 0, joint_1 > _HOURS)},
    "level": {
        "all off in the afternoon": np.allclose(TURNED_FORECAST(np.array(AFTERNOON)), height),
        "the night tilts": abs(_slopes(FLIPPED)[0]) > 5,
        "the climb is lost": abs(_slopes(FLIPPED)[1]) < 1e-6,
        "every unit is off in the morning": not relu(
            np.outer(MORNING, facings(FLIPPED)) + FLIPPED.layers[0].biases
        ).any(),
        "all face right": (facings(FORECAST) > 0).all(),
        "the afternoon is nearly level": np.ptp(_hires(AFTERNOON)) < np.ptp(_NIGHT_HIRES) / 3,
    },
    "outwards": {
        "the afternoon's height": abs(_hires(AFTERNOON).mean() - height) < 5,
        "left, left and right": facings(TURNED_FORECAST).tolist() == [-1, -1, 1],
        "half past six, and just before noon": TURNED_JOINTS[:EVENING].tolist() == [6.5, 11.5],
        "the evening goes down": WEIGHTS[EVENING] < 0,
        "the drop is the weight": morning_drop == -morning_weight,
        "more than cancels": night_weight - morning_drop == night_rise > 0,
        "the error falls": error_turned < 0.6 * error_fit,
    },
    "count": {
        "each try has four regions": all(len(_slopes(one)) == regions for one in TRIES),
        "each try misses something": min(map(_worst_miss, TRIES)) > 120,
        "five regions, and then six": (len(_slopes(FOUR_UNITS)), needed) == (5, 6),
    },
    "summary": {"two hinges turned": (facings(TURNED_FORECAST) != facings(FORECAST)).sum() == 2},
}
