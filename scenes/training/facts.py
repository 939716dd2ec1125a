"""Plain gradient descent on the days off: on the output bias, on two knobs, and on all ten."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from netmath import Floats, Network, backpropagate, shallow, squared_loss

from ..shared.bikes import (
    BIKE_SCALE,
    DAYS_OFF,
    HOUR_SCALE,
    MIDDLE_HOUR,
    SCALED_DAYS_OFF,
    TURNED_FORECAST,
    typical_error,
)
from ..shared.remembered import train, train_each

middle_hour, hour_scale, bike_scale = MIDDLE_HOUR, HOUR_SCALE, BIKE_SCALE
step_size, large_step, steps = 0.1, 1.1, 2000
start_bias, NOON = 100, 12
SCALED = SCALED_DAYS_OFF


# Settings are the rescaled network's parameters: each unit's bias and weight, then the output's.
BIAS, WEIGHT = 6, 9
PAIR = [WEIGHT, BIAS]


def network_of(settings: Floats) -> Network:
    return shallow(settings[:BIAS].reshape(-1, 2).tolist(), settings[BIAS:].tolist())


def settings_of(network: Network) -> Floats:
    (weights, biases), (output_weights, output_bias) = network.layers
    return np.hstack([np.column_stack([biases, weights]).ravel(), output_bias, *output_weights])


def in_bikes(settings: Floats) -> Network:
    """The same network, from hours to bikes."""
    biases, weights = settings[:BIAS].reshape(-1, 2).T
    units = np.column_stack([hour_scale * biases - middle_hour * weights, weights])
    output = settings[BIAS:] * bike_scale / (1, hour_scale, hour_scale, hour_scale)
    return network_of(np.append(units, output))


def start_with(joints: ArrayLike, facing: ArrayLike, output_weights: ArrayLike) -> Floats:
    """Joints are in hours, and output weights in bikes an hour."""
    biases = np.multiply(facing, np.subtract(middle_hour, joints)) / hour_scale
    output = np.append(start_bias, np.multiply(output_weights, hour_scale)) / bike_scale
    return np.append(np.column_stack([biases, np.asarray(facing)]), output)


def joints_of(settings: Floats) -> Floats:
    return middle_hour - hour_scale * settings[0:BIAS:2] / settings[1:BIAS:2]


def loss_of(settings: Floats) -> float:
    return squared_loss(network_of(settings), SCALED)


def gradient_of(settings: Floats) -> Floats:
    return settings_of(Network(backpropagate(network_of(settings), SCALED)))


def error_of(loss: ArrayLike) -> Floats:
    """The typical error in bikes, for a rescaled loss."""
    return np.asarray(bike_scale * np.sqrt(loss))


START = start_with((2.5, 9.5, 13.5), (-1, -1, 1), (13, 3, -8))
STUCK_START = start_with((13.5, 16.5, 18.5), (1, -1, 1), (-2, -4, -5))


def changed(which: Sequence[int], values: ArrayLike) -> Floats:
    """The start, with these knobs set otherwise."""
    settings = START.copy()
    settings[list(which)] = values
    return settings


def lifted(bias: float) -> Floats:
    """The start, with its output bias at this many bikes."""
    return changed([BIAS], bias / bike_scale)


def loss_at(bias: float) -> float:
    return squared_loss(in_bikes(lifted(bias)), DAYS_OFF)


def slope_at(bias: float) -> float:
    return float(backpropagate(in_bikes(lifted(bias)), DAYS_OFF)[1].biases[0])


def descent(which: list[int], size: float, count: int) -> Floats:
    """Where these knobs go, step by step, while the others are held."""
    places = [START[which]]
    for _ in range(count):
        places.append(places[-1] - size * gradient_of(changed(which, places[-1]))[which])
    return np.array(places)


def random_start(seed: int) -> Floats:
    random = np.random.default_rng(seed)
    return start_with(random.uniform(2, 21, 3), random.choice([-1, 1], 3), random.normal(0, 6, 3))


def trial_drop(turns: float) -> float:
    """In bikes squared, after a step of 1 as shown, at this angle from downhill."""
    moved = changed(PAIR, START[PAIR] + heading(turns) / bike_scale)
    return bike_scale**2 * (loss_of(START) - loss_of(moved))


def heading(turns: float) -> Floats:
    """Over the two knobs, the direction at this angle from downhill."""
    angle = np.angle(complex(*-GRADIENT[PAIR])) + 2 * np.pi * turns
    return np.array([np.cos(angle), np.sin(angle)])


def on_path(share: float) -> Floats:
    """The settings this far along the straight line from the stuck network to the good one."""
    return settings_of(STUCK.final) * (1 - share) + END * share


SMALL_STEPS = bike_scale * descent([BIAS], step_size, 16)[:, 0]
LEAPS = bike_scale * descent([BIAS], large_step, 3)[:, 0]
PAIR_STEPS = descent(PAIR, step_size, 200)
GRADIENT = gradient_of(START)
# In output parameters the loss is a quadratic, so this curvature is exact, and the same everywhere.
CURVATURE = np.array(
    [(gradient_of(changed(PAIR, START[PAIR] + move)) - GRADIENT)[PAIR] for move in np.eye(2)]
)
BOTTOM = START[PAIR] - np.linalg.solve(CURVATURE, GRADIENT[PAIR])

RUN = train(network_of(START), SCALED, steps=steps, step_size=step_size)
STUCK = train(network_of(STUCK_START), SCALED, steps=steps, step_size=step_size, snapshot_every=4)
_LONGER = train(STUCK.final, SCALED, steps=9 * steps, step_size=step_size, snapshot_every=steps)
OTHER_RUNS = train_each(
    (network_of(random_start(seed)) for seed in range(20)),
    SCALED,
    steps=steps,
    step_size=step_size,
    snapshot_every=steps,
)
END = settings_of(RUN.final)
SHARES = np.linspace(-0.16, 1.16, 133)
PATH_LOSSES = np.array([loss_of(on_path(share)) for share in SHARES])

knobs, UNITS = RUN.final.n_parameters, RUN.final.widths[0]
ERRORS = (in_bikes(START)(DAYS_OFF.inputs) - DAYS_OFF.targets)[:, 0]
shortfall = round(-ERRORS[NOON])
start_loss, start_slope = round(loss_at(start_bias)), round(slope_at(start_bias))
start_error, final_error, stuck_error = (
    round(float(error_of(loss))) for loss in (RUN.losses[0], RUN.losses[-1], STUCK.losses[-1])
)
steepness = abs(start_slope)
first_move, large_move = (round(path[1] - path[0]) for path in (SMALL_STEPS, LEAPS))
BEST_BIAS = round(start_bias - ERRORS.mean())
to_bottom = BEST_BIAS - start_bias
weight_slope, bias_slope = (round(bike_scale * slope) for slope in GRADIENT[PAIR].tolist())
lowest_forecast = round(float(in_bikes(END)(joints_of(END)[0])))
_OTHER_ERRORS = error_of([run.losses[-1] for run in OTHER_RUNS])

CLAIMS = {
    "square": {"the network is short at noon": shortfall > 100},
    "slope": {
        "a nudge lowers the loss by about the steepness": (
            abs(start_loss - loss_at(start_bias + 1) - steepness) < 3
        ),
        "downhill is to the right": start_slope < 0,
    },
    "step": {
        "the steps shrink": (np.diff(SMALL_STEPS, 2) < 0).all(),
        "the knob settles at the bottom": abs(SMALL_STEPS[-1] - BEST_BIAS) < 5,
    },
    "overshoot": {
        "the first leap passes the bottom": LEAPS[1] > BEST_BIAS,
        "each leap is worse": (np.diff([loss_at(bias) for bias in LEAPS]) > 0).all(),
    },
    "two": {
        "the slice is the old valley": bias_slope == start_slope,
        "both should go up, the weight by less": bias_slope < 1.5 * weight_slope < 0,
    },
    "arrow": {
        "along the ring the loss does not change": round(trial_drop(-0.25)) == 0,
        "it falls most along the arrow": max(np.arange(36) / 36, key=trial_drop) == 0,
        "the steps reach the middle": np.allclose(PAIR_STEPS[-1], BOTTOM, atol=0.01),
    },
    "blind": {"the loss falls at every step": (np.diff(RUN.losses) < 0).all()},
    "walk": {
        "the joints find the dawn, the end of the climb and the evening": (
            np.allclose(joints_of(END), (6, 11.5, 17), atol=0.5)
        ),
        "it catches the dip in the night": np.diff(in_bikes(END)(np.array([0, 5, 8]))).prod() < 0,
        "it is as good as the best by hand": (
            final_error <= round(typical_error(TURNED_FORECAST, DAYS_OFF))
        ),
    },
    "stuck": {
        "it goes downhill too": (np.diff(STUCK.losses) < 1e-7).all(),
        "the ground is level": (
            abs(gradient_of(settings_of(STUCK.final))).max() < abs(GRADIENT).max() / 200
        ),
        "a ridge parts the valleys": PATH_LOSSES[abs(SHARES - 0.5) < 0.5].max()
        > 2 * STUCK.losses[-1],
        "it lies at the foot of its valley": abs(SHARES[PATH_LOSSES[SHARES < 0.5].argmin()]) < 0.02,
        "its valley is shallower": stuck_error > 3 * final_error,
        "ten times as many steps do not help": error_of(_LONGER.losses[-1]) > stuck_error - 1,
        "it pays to try several starts": _OTHER_ERRORS.min() < final_error + 2,
    },
}
