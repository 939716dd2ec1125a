from random import Random

from netlecture.script.figures import diagram
from netmath import Network, collapsed, leaky, parameter_count, relu

from ..shared.drills import Drawn, evaluation, formula, names, small_network, sums, value


def _line(network: Network) -> str:
    return sums(collapsed(network))[0]


def collapse(random: Random) -> Drawn:
    network = small_network(random, (1, 2, 1))
    hidden, output = network.layers
    units = zip(names("h", 2), sums(network), strict=True)
    ((weights, biases),) = collapsed(network).layers
    return {
        "units": [f"{name} = {line}" for name, line in units],
        "output": sums(network, 1, "h")[0],
        "slopes": output.weights[0] * hidden.weights[:, 0],
        "constants": [*(output.weights[0] * hidden.biases), *output.biases],
        "slope": weights[0, 0],
        "constant": biases[0],
        "line": _line(network),
        "no_hidden_biases": _line(Network([(hidden.weights, [0, 0]), output])),
        "unweighted": _line(Network([hidden, ([[1, 1]], output.biases)])),
    }


def leak(random: Random) -> Drawn:
    leak, x = random.choice([0.1, 0.2]), random.randint(1, 4)
    network = small_network(random, (1, 2, 1)).with_activation(leaky(leak))
    if network.trace(x).pre_activations[0].prod() >= 0:
        return None
    return {
        **evaluation(network, x),
        "formula": formula(network, "activation"),
        "leak": leak,
        "plain": value(network.with_activation(relu), x),
        "upwards": value(network.with_activation(leaky(-leak)), x),
    }


def stack(random: Random) -> Drawn:
    network = small_network(random, (1, 2, 2, 1))
    first, second, last = (layer.weights for layer in network.layers)
    line = collapsed(network)
    return {
        "figure": diagram(network),
        "first": first[:, 0],
        "second": second @ first[:, 0],
        "slope": line.layers[0].weights[0, 0],
        "uncrossed": last[0] @ (second.diagonal() * first[:, 0]),
        "unweighted": (second @ first).sum(),
        "at_one": value(line, 1),
    }


def straightened(random: Random) -> Drawn:
    depth, width = random.randint(2, 6), random.randint(3, 12)
    return {"depth": depth, "width": width, "parameters": parameter_count((1, *[width] * depth, 1))}
