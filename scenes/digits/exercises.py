from itertools import pairwise
from random import Random

import numpy as np

from netlecture.script.figures import plane
from netmath import parameter_count, relu, shallow

from ..shared.drills import Drawn, value, wholes, without_biases

_FULL_INK = 16


def size(random: Random) -> Drawn:
    side, (first, second), classes = random.randint(6, 12), wholes(random, 12, 32, 2), 10
    sizes = (side**2, first, second, classes)
    total = parameter_count(sizes)
    return {
        "side": side,
        "pixels": side**2,
        "first": first,
        "second": second,
        "classes": classes,
        "by_layer": [parameter_count(pair) for pair in pairwise(sizes)],
        "total": total,
        "weights": total - sum(sizes[1:]),
        "one_output": parameter_count((*sizes[:-1], 1)),
        "one_row": parameter_count((side, *sizes[1:])),
    }


def feature(random: Random) -> Drawn:
    counts = np.array([4 * n for n in wholes(random, 1, 4, 4)])
    weights, bias = np.array(wholes(random, -4, 6, 4)), -random.randint(1, 2)
    pixels, unit = counts / _FULL_INK, shallow([(bias, *weights)], (0, 1))
    if not value(unit, *pixels):
        return None
    return {
        "counts": counts,
        "full": _FULL_INK,
        "weights": weights,
        "bias": bias,
        "pixels": pixels,
        "products": weights * pixels,
        "value": value(unit, *pixels),
        "raw": value(unit, *counts),
        "unbiased": value(without_biases(unit), *pixels),
        "in_favour": value(shallow([(bias, *relu(weights))], (0, 1)), *pixels),
    }


def crossing(random: Random) -> Drawn:
    left, *rights = random.sample(range(10), 3)
    rights.sort()
    row = [(right, left) for right in range(10)]
    columns = [(right, other) for right in rights for other in range(10)]
    unit, table = shallow([(-1, 1, 1)], (0, 1)), (-0.5, 9.5)
    lit = [cell for cell in row if value(unit, 1, cell in columns)]
    return {
        "figure": plane(
            table, table, discs=row, squares=columns, names=("right digit", "left digit")
        ),
        "left": left,
        "first": rights[0],
        "second": rights[1],
        "cells": [f"{down} + {across}" for across, down in lit],
        "transposed": [f"{across} + {down}" for across, down in lit],
    }


def two_steps(random: Random) -> Drawn:
    left, right = random.randint(0, 4), random.randint(0, 4)
    return {
        "left": left,
        "right": right,
        "same": [f"{left} + {right}", f"{left + 5} + {right + 5}"],
        "crossed": [f"{left} + {right + 5}", f"{left + 5} + {right}"],
        "one_end": (left + right) % 10,
        "other_end": (left + right + 5) % 10,
    }
