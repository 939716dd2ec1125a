from random import Random

from netmath import Dataset, backpropagate, dead_units, leaky, shallow

from ..shared.drills import Drawn, equations, evaluation, formula, hinges, names, value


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
