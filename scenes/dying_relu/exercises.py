from random import Random

import numpy as np

from netlecture.script.figures import graph
from netmath import Dataset, PiecewiseLinear, backpropagate, dead_units, leaky, shallow

from ..shared.drills import (
    Drawn,
    equations,
    evaluation,
    formula,
    hinges,
    names,
    units_at,
    value,
    wholes,
)


def dead(random: Random) -> Drawn:
    end = random.randint(4, 8)
    steep = random.randint(2, 3)
    lines = {
        "dead": (-steep * (end + random.randint(1, 2)), steep),
        "late": (-(steep + 2) * (end - 1), steep + 2),
        "falling": (random.randint(2, 5), -steep),
        "low": (-random.randint(1, 3), 1),
    }
    order = random.sample(list(lines), len(lines))
    network = shallow([lines[name] for name in order], [1] * 5)
    units = equations(network)
    ((_, found),) = dead_units(network, range(end + 1))
    highest = network.trace([0, end]).pre_activations[0].max(axis=0)
    return {
        **dict(zip(order, units, strict=True)),
        "dead": units[found],
        "units": units,
        "dead_name": names("h", len(lines))[found],
        "end": end,
        "highest": highest,
    }


def revival(random: Random) -> Drawn:
    leak, x, target = random.choice([0.1, 0.2]), random.randint(1, 3), random.randint(2, 6)
    plain = hinges([x + 5 * random.randint(1, 2)], [random.randint(2, 5)])
    network, data = plain.with_activation(leaky(leak)), Dataset([x], [target])
    slope, without = (backpropagate(one, data)[0].biases[0] for one in (network, plain))
    return {
        **evaluation(network, x),
        "formula": formula(network, "activation"),
        "leak": leak,
        "target": target,
        "miss": value(network, x) - target,
        "weight": network.layers[1].weights[0, 0],
        "slope": slope,
        "without": without,
        "as_if_on": slope / leak,
        "downhill": -slope,
    }


def sunk(random: Random) -> Drawn:
    scale, end = random.choice([1, 2, 5, 10]), random.choice([6, 8, 10, 12])
    depths = wholes(random, -8, -1, 4)
    ends = [depths[:2], [depths[2], random.randint(1, 4)], [random.randint(1, 4), depths[3]]]
    heights = scale * np.array(random.sample(ends, len(ends)))
    network = shallow([(left, (right - left) / end) for left, right in heights], [1] * 4)
    ((_, found),) = dead_units(network, [0, end])
    lines = {
        name: PiecewiseLinear([0, end], pair)
        for name, pair in zip(names("h", 3), heights, strict=True)
    }
    return {
        "figure": graph(lines, (0, end), (-8 * scale, 4 * scale), names=("x", "pre-activation")),
        "name": names("h", 3)[found],
        "end": end,
        "left": heights[found, 0],
        "right": heights[found, 1],
        "rise": -heights[found].max(),
        "lower_end": -heights[found].min(),
        "mostly_off": -scale * min(depths[2:]),
    }


def plateau(random: Random) -> Drawn:
    end, slope = random.randint(5, 23), random.randint(1, 4)
    joint = end + random.randint(2, 5)
    network = units_at([joint], [slope], [0, 1])
    return {
        "unit": equations(network)[0],
        "end": end,
        "joint": joint,
        "beyond": joint + 1,
        "highest": value(network.up_to(0), end),
    }
