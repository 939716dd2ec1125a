from random import Random

import numpy as np

from netlecture.script.figures import plane
from netmath import Network, max_shallow_regions, parameter_count, partition, shallow

from ..shared.drills import Drawn, equations, point, sums, wholes

_FAR = ((-200, 200), (-200, 200))


def _regions(lines: list[list[int]]) -> int:
    return len(partition(shallow(lines, [1] * (len(lines) + 1)), _FAR).polygons)


def regions(random: Random) -> Drawn:
    upright, level = random.randint(2, 3), random.randint(2, 4)
    lines = [[-place, 1, 0] for place in sorted(wholes(random, -3, 3, upright))]
    lines += [[-place, 0, 1] for place in sorted(wholes(random, -3, 3, level))]
    lines.append([random.randint(-2, 2), 1, random.choice([-1, 1])])
    counts = [1, *(_regions(lines[: n + 1]) for n in range(len(lines)))]
    network = shallow(lines, [1] * (len(lines) + 1))
    return {
        "units": equations(network),
        "sums": sums(network),
        "crossings": np.diff(counts) - 1,
        "added": np.diff(counts),
        "regions": counts[-1],
        "one_input": max_shallow_regions(len(lines)),
        "most": max_shallow_regions(len(lines), 2),
        "patterns": 2 ** len(lines),
    }


def size(random: Random) -> Drawn:
    inputs, units, outputs = random.randint(2, 5), random.randint(4, 9), random.randint(2, 4)
    total, hidden = parameter_count((inputs, units, outputs)), parameter_count((inputs, units))
    return {
        "inputs": inputs,
        "units": units,
        "outputs": outputs,
        "hidden": hidden,
        "last": total - hidden,
        "total": total,
        "weights": total - units - outputs,
        "one_bias": total - outputs + 1,
        "separate": outputs * parameter_count((inputs, units, 1)),
    }


def crease(random: Random) -> Drawn:
    (start,), (slant,) = wholes(random, -3, 3, 1), wholes(random, -2, 2, 1)
    side = random.choice([-1, 1])

    def unit(turn: int, lean: int) -> Network:
        return shallow([turn * side * np.array([-start, 1, -lean * slant])], (0, 1))

    return {
        "figure": plane((-5, 5), (-5, 5), shaded=unit(1, 1).up_to(0)),
        "on_axis": point((start, 0)),
        "above": point((start + slant, 1)),
        "shaded": point((start + side, 0)),
        "inside": sums(unit(1, 1))[0],
        "right": equations(unit(1, 1))[0],
        "other_side": equations(unit(-1, 1))[0],
        "other_slant": equations(unit(1, -1))[0],
        "both": equations(unit(-1, -1))[0],
    }


def shared(random: Random) -> Drawn:
    units, outputs = random.randint(4, 15), random.randint(3, 6)
    return {
        "units": units,
        "outputs": outputs,
        "unshared": units * outputs,
        "one_input": max_shallow_regions(units),
    }
