"""Plain gradient descent on the days-off data: first on the output bias alone, then on all ten."""

import numpy as np

from netmath import Dataset, Floats, Network, backpropagate, shallow, squared_loss

from ..shared.bikes import DAY, DAY_OFF_JOINTS, DAYS_OFF, WORKING_DAYS, fitted, typical_error
from ..shared.remembered import train

middle_hour, hour_scale, bike_scale = 12, 8, 300
step_size, large_step, steps = 0.1, 1.1, 3000
start_bias, NOON, NIGHT = 100, 12, 4
START_JOINTS, START_BENDS = (2.5, 7.5, 20.5), (6, -12, 5)


def scaled(data: Dataset) -> Dataset:
    return Dataset((data.inputs - middle_hour) / hour_scale, data.targets / bike_scale)


SCALED = scaled(DAYS_OFF)


def network_of(settings: Floats) -> Network:
    """From each unit's bias, weight and output weight in turn, and then the output bias."""
    units = settings[:-1].reshape(-1, 3)
    return shallow(units[:, :2].tolist(), [settings[-1], *units[:, 2]])


def settings_of(network: Network) -> Floats:
    (weights, biases), (output_weights, output_bias) = network.layers
    return np.append(np.column_stack([biases, weights, output_weights.T]), output_bias)


def in_bikes(settings: Floats) -> Network:
    """The same network, from hours to bikes."""
    scaling = Network([([[1 / hour_scale]], [-middle_hour / hour_scale])])
    return scaling.then(network_of(settings)).then(Network([([[bike_scale]], [0])]))


def joints_of(settings: Floats) -> Floats:
    return middle_hour - hour_scale * settings[0:-1:3] / settings[1:-1:3]


def loss_of(settings: Floats) -> float:
    """In bikes squared."""
    return squared_loss(network_of(settings), SCALED) * bike_scale**2


def losses_of(trials: Floats) -> Floats:
    """For many settings at once, as the outputs of one network that has all their units."""
    biases, weights, output_weights = trials[:, :-1].reshape(-1, 3).T
    owners = np.arange(len(biases)) * len(trials) // len(biases)
    outputs = (output_weights * (owners == np.arange(len(trials))[:, None]), trials[:, -1])
    errors = Network([(weights[:, None], biases), outputs])(SCALED.inputs) - SCALED.targets
    return np.asarray(np.mean(errors**2, axis=0) * bike_scale**2)


def gradient_of(settings: Floats) -> Floats:
    """The slopes of `loss_of`, for a nudge that would move the output bias by one bike."""
    return settings_of(Network(backpropagate(network_of(settings), SCALED))) * bike_scale


def lifted(bias: float) -> Floats:
    """The start, with its output bias at this many bikes."""
    units = [
        ((middle_hour - joint) / hour_scale, 1, bend * hour_scale / bike_scale)
        for joint, bend in zip(START_JOINTS, START_BENDS, strict=True)
    ]
    return np.append(units, bias / bike_scale)


def slope_at(bias: float) -> float:
    return float(gradient_of(lifted(bias))[-1])


def bias_descent(size: float, count: int) -> list[float]:
    biases: list[float] = [start_bias]
    for _ in range(count):
        biases.append(biases[-1] - size * slope_at(biases[-1]))
    return biases


START = lifted(start_bias)
RUN = train(network_of(START), SCALED, steps=steps, step_size=step_size)
END = settings_of(RUN.final)
RETRAINING = train(RUN.final, scaled(WORKING_DAYS), steps=600, step_size=step_size)
SMALL_STEPS, LEAPS = bias_descent(step_size, 16), bias_descent(large_step, 3)

knobs, width = RUN.final.n_parameters, RUN.final.widths[0]
ERRORS = (in_bikes(START)(DAYS_OFF.inputs) - DAYS_OFF.targets)[:, 0].round()
shortfall, night_error = -ERRORS[NOON], ERRORS[NIGHT]
noon_square = round(shortfall**2)
start_loss, final_loss = round(loss_of(START)), round(loss_of(END))
start_slope = round(slope_at(start_bias))
steepness = abs(start_slope)
nudge_change = round(loss_of(lifted(start_bias + 1))) - start_loss
first_move, large_move = (round(path[1] - path[0]) for path in (SMALL_STEPS, LEAPS))
best_bias = round(bias_descent(0.5, 1)[-1])
to_bottom = best_bias - start_bias
final_error = round(typical_error(in_bikes(END), DAYS_OFF))
hand_error = round(typical_error(fitted(DAYS_OFF, DAY_OFF_JOINTS), DAYS_OFF))

DEMO = [in_bikes(END)], DAY
CLAIMS = {
    "square": {
        "the guess is too low at noon, and too high at night": min(shortfall, night_error) > 0
    },
    "slope": {"a nudge lowers the loss by about the steepness": abs(nudge_change + steepness) < 3},
    "step": {
        "the steps shrink": (np.diff(SMALL_STEPS, 2) < 0).all(),
        "the knob settles at the bottom": abs(SMALL_STEPS[-1] - best_bias) < 5,
    },
    "overshoot": {
        "the first leap passes the bottom": LEAPS[1] > best_bias,
        "each leap is worse": (np.diff([loss_of(lifted(bias)) for bias in LEAPS]) > 0).all(),
    },
    "walk": {
        "every step goes downhill": (np.diff(RUN.losses) < 0).all(),
        "the joints end at morning, noon and evening": (
            abs(joints_of(END) - DAY_OFF_JOINTS) < 1
        ).all(),
    },
    "next": {"the working day is missed": RETRAINING.losses[-1] > 10 * RUN.losses[-1]},
}
