"""The bike forecast with a second input, the rain, and a second output, the bikes returned."""

import numpy as np
from numpy.typing import ArrayLike

from netmath import Dataset, Floats, Network, as_piecewise, least_squares, partition, shallow

from ..shared import bikes

RAIN_WEIGHTS = (-2, -1.5, 0.5)
RETURNS = np.array([40, 20, 22, -72])
"""The second output's bias and weights. These, and the rain's weights, are invented."""
RAIN = (0, 2)

_FITTED = bikes.FORECAST.layers
HIRES = np.append(_FITTED[1].biases, _FITTED[1].weights)
ROWS = np.column_stack([_FITTED[0].biases, _FITTED[0].weights, RAIN_WEIGHTS])
"""Each unit's bias, and its weights for the hour and the rain."""
UNWEIGHTED_ROWS = ROWS * (1, 1, 0)
CROSSED_ROWS = np.array([(-5, 1, -4.5), (-18, 1, 5.5), (3.6, 0.18, -12)])
CROSSED_NUMBERS = (190, -7, 15, -14)
UNITS, FLOOR = range(len(ROWS)), (bikes.DAY, RAIN)
EVENING = UNITS[-1]
GENTLER = np.append(RETURNS[:-1], -45)
GUESSED_DELAY = 2
WITH_A_LATE_UNIT = np.vstack([ROWS, ROWS[0] - (GUESSED_DELAY, 0, 0)])
LATE_RETURNS = np.array([40, 0, 9, -72, 33])
"""The returns start to rise on the fourth unit's crease, and not on the first's."""


def output(numbers: ArrayLike, rows: Floats = ROWS) -> Network:
    """From an output's bias and weights."""
    return shallow(rows.tolist(), np.asarray(numbers).tolist())


def switch_hour(row: Floats, rain: float) -> float:
    """When the unit with this bias and these weights switches on."""
    return float(as_piecewise(at_rain(shallow([row.tolist()], (0, 1)), rain)).joints[0])


def only_first(numbers: Floats, units: int) -> Floats:
    """An output's bias, and its weights with all but so many set to zero."""
    return np.where(np.arange(len(numbers)) <= units, numbers, 0)


def at_rain(network: Network, rain: float) -> Network:
    """A network of the hour alone."""
    return network.slice((0, rain), [(1, 0)])


def _joints_at(network: Network, rain: float) -> Floats:
    return as_piecewise(at_rain(network, rain), bikes.DAY).joints


def with_ends(inputs: int, outputs: int) -> Network:
    """The same units. A third input is only ever shown with symbols, so its weights are zero."""
    weights = np.column_stack([ROWS[:, 1:], np.zeros(len(ROWS))])[:, :inputs]
    ends = np.array([HIRES, RETURNS])[:outputs]
    return Network([(weights, ROWS[:, 0]), (ends[:, 1:], ends[:, 0])])


def with_a_late_unit() -> Network:
    """Only the second output has a weight on it."""
    weights = [np.append(HIRES[1:], 0), LATE_RETURNS[1:]]
    rows = WITH_A_LATE_UNIT
    return Network([(rows[:, 1:], rows[:, 0]), (weights, (HIRES[0], RETURNS[0]))])


def landscape(units: int) -> Network:
    """Two round hills, as nearly as so many random creases can make them."""
    rng, (low, high) = np.random.default_rng(_SEEDS[units]), np.transpose(FLOOR)
    angles, places = np.pi * (np.arange(units) + 0.5) / units, rng.uniform(0.1, 0.9, (units, 2))
    normals = np.column_stack([np.cos(2 * angles), np.sin(2 * angles)])
    rows = np.column_stack([-(normals * places).sum(axis=1), normals / (high - low)])
    grid = np.mgrid[0:1:30j, 0:1:20j].reshape(2, -1).T
    hills = sum(
        height * np.exp(-(((grid - centre) / (0.19, 0.36)) ** 2).sum(axis=1))
        for centre, height in (((0.3, 0.55), 330), ((0.73, 0.45), 250))
    )
    return least_squares(
        output(np.zeros(units + 1), rows), Dataset(low + grid * (high - low), 50 + hills)
    )


def peak_at(numbers: Floats, rain: float) -> tuple[float, float]:
    """Its hour and its height."""
    graph = as_piecewise(at_rain(output(numbers), rain), bikes.DAY)
    return graph.knots[graph.values.argmax()], graph.values.max()


FORECAST = with_ends(1, 1)
CELLS, CROSSED = partition(output(HIRES), FLOOR), partition(output(HIRES, CROSSED_ROWS), FLOOR)

_SEEDS = {20: 557, 60: 50}
"""For each number of units, a draw of creases that fits the hills well."""
several, many = _SEEDS
bias, weight, second_weights = ROWS[0, 0], RAIN_WEIGHTS[0], RETURNS[1:]
STARTS = [switch_hour(ROWS[0], rain) for rain in range(3)]
dry_start, damp_start, wet_start = STARTS
delay, crossed_regions = damp_start - dry_start, CROSSED.n_linear_regions

_DRY, _WET = (_joints_at(output(HIRES), rain) for rain in RAIN)
_DELAYS = _WET - _DRY
CLAIMS = {
    "forecast": {"there is a joint for each unit": len(_DRY) == len(UNITS) == 3},
    "weight": {"a millimetre takes away as much as it delays": delay == -weight > 0},
    "others": {
        "noon waits less, and evening comes earlier": _DELAYS[0] > _DELAYS[1] > 0 > _DELAYS[2]
    },
    "add": {"one unit bends it up, and two down": np.sign(HIRES[1:]).tolist() == [1, -1, -1]},
    "regions": {
        "rain shortens the busy part": np.ptp(_WET) < np.ptp(_DRY),
        "rain lowers it": peak_at(HIRES, RAIN[1])[1] < peak_at(HIRES, 0)[1],
    },
    "second": {
        "hires peak at noon, and returns in the evening": (
            (peak_at(HIRES, 0)[0], peak_at(RETURNS, 0)[0]) == (12, _DRY[EVENING])
        )
    },
    "rise": {
        "the creases match": np.allclose(
            CELLS.creases.segments, partition(output(RETURNS), FLOOR).creases.segments
        )
    },
    "more": {"crossing makes more regions": crossed_regions > len(CELLS)},
}
