"""The lesson's deep network on plain pixels, and which of its readers matter for 2 + 7."""

import numpy as np

from netmath import Dataset, Network

from .facts import DEEP, MEAN, NEAT

(_WEIGHTS, _BIASES), *_LATER = DEEP.layers
_LAYERS = [(_WEIGHTS, _BIASES - _WEIGHTS @ np.tile(MEAN, 2)), *_LATER]
ADDER = Network((weights.round(4), biases.round(4)) for weights, biases in _LAYERS)
PICTURES = Dataset(NEAT, np.arange(len(NEAT)))

_VALUES = ADDER.trace(np.append(NEAT[2], NEAT[7])).activations[0]


def _lead_without(units: list[int]) -> float:
    scores = Network(ADDER.layers[1:])(np.where(np.isin(range(len(_VALUES)), units), 0, _VALUES))
    return float(scores[9] - scores[:9].max())


def _chosen(count: int, sign: int) -> list[int]:
    """One at a time, the units whose loss helps the right answer most, or with −1 least."""
    units: list[int] = []
    for _ in range(count):
        others = (unit for unit in range(len(_VALUES)) if unit not in units)
        units.append(max(others, key=lambda unit: sign * _lead_without([*units, unit])))
    return units


NEEDED, SPARE = _chosen(3, -1), _chosen(15, 1)
