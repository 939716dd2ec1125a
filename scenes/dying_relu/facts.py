"""One start on the days-off data, trained with small steps, after a large one, and with a leak."""

import numpy as np

from netmath import (
    Dataset,
    Floats,
    Network,
    backpropagate,
    dead_units,
    leaky,
    shallow,
    squared_loss,
)

from ..shared.bikes import DAY, DAYS_OFF, records
from ..shared.remembered import train

middle_hour, hour_scale, magnification = 12, 8, 100
step_size, large_step, steps, leak = 0.05, 1, 2000, 0.1
BIKE_SCALE, PROBE, NUDGE, NUDGE_DOWN = 300, 20, 15, -10
EVENING = 2
"""The unit that dies."""

HOURS = DAYS_OFF.inputs[:, 0]
SCALED = Dataset((HOURS - middle_hour) / hour_scale, DAYS_OFF.targets / BIKE_SCALE)
NEW_DAY = Dataset(records(False).inputs[: len(HOURS)], records(False).targets[: len(HOURS)])


def in_bikes(network: Network) -> Network:
    """The same network, from hours to bikes."""
    (weights, biases), (output_weights, output_bias) = network.layers
    hidden = (weights / hour_scale, biases - weights[:, 0] * middle_hour / hour_scale)
    output = (output_weights * BIKE_SCALE, output_bias * BIKE_SCALE)
    return Network([hidden, output], network.activation)


def loss_of(network: Network) -> float:
    return squared_loss(network, SCALED) * BIKE_SCALE**2


def line_of(network: Network, hours: Floats = HOURS) -> Floats:
    """The evening unit's pre-activation, as it is shown."""
    return in_bikes(network).trace(hours).pre_activations[0][:, EVENING] * magnification


def bias_of(network: Network) -> float:
    return float(network.layers[0].biases[EVENING] * magnification)


def joints_of(network: Network) -> Floats:
    weights, biases = network.layers[0]
    return middle_hour - hour_scale * biases / weights[:, 0]


def nudged_by(network: Network, lift: float, tilt: float = 0) -> Network:
    """With the evening unit's bias and weight raised by these amounts, as they are shown."""
    (weights, biases), output = network.layers
    unit = np.eye(len(biases))[EVENING] / magnification
    hidden = (weights + tilt * unit[:, None], biases + lift * unit)
    return Network([hidden, output], network.activation)


def gradient_of(network: Network) -> Floats:
    """The loss's slopes for the evening unit's bias, weight and output weight."""
    (weights, biases), (output_weights, _) = backpropagate(network, SCALED)
    return np.array([biases[EVENING], weights[EVENING, 0], output_weights[0, EVENING]])


START = shallow(
    [(w * (middle_hour - at) / hour_scale, w) for at, w in [(5.5, -1), (11.5, -1), (17.5, 0.6)]],
    (1, 1.5, -1.2, -2.3),
)
HEALTHY = train(START, SCALED, steps=steps, step_size=step_size)
LEAP = train(START, SCALED, steps=1, step_size=large_step)
STUCK = train(LEAP.final, SCALED, steps=steps - 1, step_size=step_size)
DEAD, LEAKING = STUCK.final, STUCK.final.with_activation(leaky(leak))
REVIVAL = train(LEAKING, SCALED, steps=steps, step_size=step_size)

UNITS, hours = range(START.widths[0]), len(HOURS)
healthy_loss, stuck_loss, revived_loss = (
    round(loss_of(run.final)) for run in (HEALTHY, STUCK, REVIVAL)
)
received = round(line_of(DEAD)[PROBE])
nudged = round(line_of(nudged_by(DEAD, NUDGE))[PROBE])
leaked, leaked_after = (round(leak * given, 1) for given in (received, nudged))
revival = next(step for step, net in enumerate(REVIVAL.networks) if line_of(net).max() > 0)
TO_WAKE = -line_of(DEAD).max()
TO_VALLEY = min(range(magnification), key=lambda lift: loss_of(nudged_by(DEAD, lift)))

DEMO = [DEAD], (SCALED.inputs.min(), SCALED.inputs.max())
CLAIMS = {
    "healthy": {"three bends in the day": (np.diff([0, *joints_of(HEALTHY.final), 23]) > 3).all()},
    "broken": {"the evening is wrong": stuck_loss > 10 * healthy_loss},
    "inside": {"the unit pulls the fit down": START.layers[1].weights[0, EVENING] < 0},
    "live": {"down is better": loss_of(nudged_by(START, NUDGE_DOWN)) < loss_of(START)},
    "death": {"just this unit dies": dead_units(LEAP.final, SCALED.inputs) == [(0, EVENING)]},
    "predict": {"the live joints stay in the day": all(j > DAY[0] for j in joints_of(DEAD))},
    "still": {
        "the nudge changes nothing": loss_of(nudged_by(DEAD, NUDGE)) == loss_of(DEAD),
    },
    "plateau": {
        "waking lowers the loss": loss_of(nudged_by(DEAD, TO_VALLEY)) < stuck_loss / 2,
        "the gradient is zero": not gradient_of(DEAD).any(),
    },
    "leak": {"downhill is towards the valley": gradient_of(LEAKING)[0] < 0},
    "through": {
        "a tenth gets through": leak == 0.1,
        "the fit is worse at first": loss_of(LEAKING) > stuck_loss,
        "the nudge lowers the loss": loss_of(nudged_by(LEAKING, NUDGE)) < loss_of(LEAKING),
    },
    "revival": {
        "the bend comes back": abs(joints_of(REVIVAL.final) - joints_of(HEALTHY.final)).max() < 1
    },
}
