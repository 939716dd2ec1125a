"""A network of three hinges, whose graph is level where two of them cancel."""

import numpy as np

from netmath import Network, PiecewiseLinear, as_piecewise, shallow

NETWORK = shallow(theta=[(-1, 1), (0, 1), (1, 1)], phi=(0, 2, -1, 1))
DOMAIN = (-2, 3)
WORKED = (-2, 0, 1)
UNITS = FIRST, SECOND, THIRD = range(3)

(_SLOPES, _BIASES), (_WEIGHTS, _OFFSET) = NETWORK.layers
SWITCHES = -_BIASES / _SLOPES[:, 0]
FREEZE = (SWITCHES[SECOND], SWITCHES[FIRST])
NEXT_TARGET = PiecewiseLinear(
    [-1.8, -1, 0, 1, 2, 3, 4, 5, 6, 7], [0, 0, 1, 1, 3, 1.2, 2.5, 0.9, 2.2, 1.2]
)
NEXT_JOINTS, NEXT_WEIGHTS = NEXT_TARGET.knots[4:-1], np.diff(NEXT_TARGET.slopes)[3:]


def with_output_weights(*chosen: float) -> Network:
    return Network([NETWORK.layers[0], ([chosen], _OFFSET)])


def slope_at(network: Network, x: float) -> float:
    """Just to the right of x."""
    return float(as_piecewise(network, (x, x + 1)).slopes[0])


x_a, x_b, x_c = WORKED
y_a, y_b = NETWORK([x_a, x_b])
weights, received_a = _WEIGHTS[0], NETWORK.trace(x_a).pre_activations[0]
switch_1, switch_2, switch_3 = SWITCHES
slopes = as_piecewise(NETWORK, DOMAIN).slopes
slope_start, slope_one, slope_two, slope_all = slopes
change_3, change_2, change_1 = abs(np.diff(slopes))
head_start = NETWORK.trace(switch_2).activations[0][THIRD]
CUT = with_output_weights(*weights[:THIRD], 0)
cut_slope = slope_at(CUT, switch_2)

_RIGHT = np.linspace(switch_3, DOMAIN[1])[1:]
CLAIMS = {
    "puzzle": {
        "the output is frozen, and then climbs": (x_b, x_c) == FREEZE
        and y_b == NETWORK(x_c) < NETWORK(x_c + 1),
    },
    "inside": {
        "the output is twice the first unit, minus the second, plus the third": (
            [*_OFFSET, *weights] == [0, 2, -1, 1]
        ),
        "the units subtract 1, nothing, and add 1": _BIASES.tolist() == [-1, 0, 1],
    },
    "off": {"every unit receives a negative number at the first input": (received_a < 0).all()},
    "on": {"the third comes on, then the second, then the first": switch_3 < switch_2 < switch_1},
    "hinges": {"each hinge has a slope of 1": (_SLOPES == 1).all()},
    "sweep": {
        "the output is level, rises, is level, and takes off": (
            slope_start == slope_two == 0 < slope_one < slope_all
        )
    },
    "flat": {
        "one arrow grows as fast as the other": weights[THIRD] == -weights[SECOND],
        "the output stays at the head start": head_start == y_b,
    },
    "predict": {"the first climb goes": slope_at(CUT, switch_3) == 0},
    "without": {
        "the level stretch tips downhill": cut_slope < 0,
        "the last climb is half as steep": np.isclose(2 * slope_at(CUT, switch_1), slope_all),
        "the third unit holds up everything to its right": (NETWORK(_RIGHT) > CUT(_RIGHT)).all(),
    },
    "joints": {"each slope is a sum of weights": np.allclose(slopes[1:], weights[::-1].cumsum())},
}
