"""The evening unit's bias, stepped with care, stepped too far, and brought back by a leak."""

import numpy as np
from numpy.typing import ArrayLike

from netmath import Activation, Floats, Network, backpropagate, leaky, relu, shallow, squared_loss

from ..shared import bikes
from ..shared.bikes import DAY, DAYS_OFF, SCALED_DAYS_OFF, TURNED_FORECAST, rescaled, unscaled
from ..shared.remembered import train

middle_hour, hour_scale, bike_scale = bikes.MIDDLE_HOUR, bikes.HOUR_SCALE, bikes.BIKE_SCALE
step_size, large_step, scaled_step = 0.0003, 0.0035, 0.1
START, SPAN, EDGE = -13, (-29, -12.5), -DAY[1]
STEPS, HOME, LEAK, LARGE_LEAK, NUDGE, TILT = 3000, 340, 0.01, 0.1, 1, 0.08
EVENING = 2
"""The unit that dies."""

HOURS, LAST = DAYS_OFF.inputs[:, 0], DAY[1]
BEST = float(TURNED_FORECAST.layers[0].biases[EVENING])
PULL = float(TURNED_FORECAST.layers[1].weights[0, EVENING])


def network_with(bias: float, weight: float = 1, pull: float = PULL) -> Network:
    """The forecast, with the evening unit's bias, input weight and output weight set to these."""
    (weights, biases), (pulls, base) = TURNED_FORECAST.layers
    units = [*zip(biases[:EVENING], weights[:EVENING, 0], strict=True), (bias, weight)]
    return shallow(units, [*base, *pulls[0, :EVENING], pull])


def leaking(network: Network, leak: float) -> Network:
    """With a leak in the evening unit alone, which a fourth unit, facing left, supplies."""
    (weights, biases), (pulls, base) = network.layers
    units = np.vstack([weights, -weights[EVENING]]), np.append(biases, -biases[EVENING])
    return Network([units, ([np.append(pulls, -leak * pulls[0, EVENING])], base)])


def loss_at(bias: ArrayLike, leak: float = 0) -> Floats:
    return np.asarray(((_MISSES + PULL * leaky(leak)(np.add.outer(bias, HOURS))) ** 2).mean(-1))


def slope_at(bias: float, leak: float = 0) -> float:
    slopes = backpropagate(leaking(network_with(bias), leak), DAYS_OFF)[0].biases
    return float(slopes[EVENING] - slopes[-1])


def descent(bias: float, size: float, count: int, leak: float = 0) -> Floats:
    """Where the bias goes, step by step, while the other knobs are held."""
    biases = [bias]
    for _ in range(count):
        biases.append(biases[-1] - size * slope_at(biases[-1], leak))
    return np.array(biases)


def knobs_of(network: Network) -> Floats:
    """Three input weights, three biases, three output weights and the output's bias."""
    return np.concatenate([part.ravel() for layer in network.layers for part in layer])


def _steepened(network: Network, factor: float) -> Network:
    """The same function, from lines that are this many times as steep."""
    (weights, biases), (pulls, base) = network.layers
    return Network([(weights * factor, biases * factor), (pulls / factor, base)])


class Twin:
    """One step of this size on the bias alone, and then careful steps on all ten knobs."""

    def __init__(self, size: float, activation: Activation = relu) -> None:
        self.bias = float(descent(START, size, 1)[-1])
        start = _steepened(rescaled(network_with(self.bias)), 1 / hour_scale)
        start = start.with_activation(activation)
        self.run = train(start, SCALED_DAYS_OFF, steps=STEPS - 1, step_size=scaled_step)
        self.final = self.at(STEPS)

    def at(self, step: float) -> Network:
        if step <= 1:
            return network_with(START + step * (self.bias - START))
        return _steepened(unscaled(self.run.at(step - 1)), hour_scale)


CAREFUL, RECKLESS = Twin(step_size), Twin(large_step)
LANDED, FAR_SLOPE = RECKLESS.bias, -19.5
WALK, CREEP = descent(START, step_size, 12), descent(LANDED, step_size, HOME, LEAK)
DEAD, CLOCK = network_with(LANDED), np.arange(len(CREEP))

received, nudged = (round(LAST + LANDED + lift, 1) for lift in (0, NUDGE))
leaked, leaked_nudged = (round(LARGE_LEAK * one, 2) for one in (received, nudged))
_FREE, _LATE = Twin(large_step, leaky(LEAK)).run, (LAST - middle_hour) / hour_scale
free_revival = next(n for n in range(0, STEPS, 100) if _FREE.at(n).unit(0, EVENING)(_LATE) > 0)
revival = int(np.argmax(CREEP > EDGE))
MOVES, FROZEN = knobs_of(RECKLESS.final) - knobs_of(DEAD), [2, 5, 8]
_MISSES, _BIASES = (DEAD(DAYS_OFF.inputs) - DAYS_OFF.targets)[:, 0], np.linspace(*SPAN, 166)
_LEAKED, _RAISED = (
    leaking(network_with(bias), LARGE_LEAK)(HOURS) for bias in (LANDED, LANDED + NUDGE)
)

CLAIMS = {
    "pair": {
        "the first fits the day": bikes.typical_error(CAREFUL.final, DAYS_OFF) < 15,
        "the second does not": bikes.typical_error(RECKLESS.final, DAYS_OFF) > 50,
    },
    "knob": {"the unit pulls down": PULL < 0, "it starts too early": slope_at(START) > 0},
    "valley": {
        "half past four is best": abs(_BIASES[loss_at(_BIASES).argmin()] + 16.5) < 0.05,
        "the plateau is level": np.ptp(loss_at(_BIASES[_BIASES < EDGE])) == 0,
    },
    "leap": {
        "careful steps settle": abs(WALK[-1] - BEST) < 0.1,
        "the far slope points back": slope_at(FAR_SLOPE) < 0,
        "the leap lands on the plateau": LANDED < EDGE - 2,
    },
    "inside": {"the line is below zero at every hour": (HOURS + LANDED < -1).all()},
    "still": {
        "the nudge changes nothing": loss_at(LANDED + NUDGE) == loss_at(LANDED),
        "the slope is exactly zero": slope_at(LANDED) == 0,
    },
    "others": {
        "the tilted line is below zero": (1 + TILT) * LAST + LANDED < -1,
        "only the other seven move": np.isclose(MOVES, 0).nonzero()[0].tolist() == FROZEN,
        "they lower the loss": squared_loss(RECKLESS.final, DAYS_OFF) < 0.7 * loss_at(LANDED),
    },
    "leak": {
        "raising the bias lowers the forecast": (_RAISED < _LEAKED).all(),
        "it is too high all day": (DAYS_OFF.targets[:, 0] < _RAISED).all(),
        "most of all in the evening": HOURS[(_RAISED - DAYS_OFF.targets[:, 0]).argmax()] > -BEST,
        "all ten knobs take far longer": free_revival > 5 * revival,
        "the plateau tilts to the valley": slope_at(LANDED, LARGE_LEAK) < -100,
        "a hundredth is enough": LEAK == 1 / 100 and slope_at(LANDED, LEAK) < -10,
    },
    "revival": {"it creeps": revival > 100, "the evening comes back": abs(CREEP[-1] - BEST) < 0.1},
}
