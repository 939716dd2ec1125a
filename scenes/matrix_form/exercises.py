from random import Random

import numpy as np

from netlecture.script.figures import diagram
from netlecture.script.symbols import symbol
from netmath import Network, random_network

from ..shared.drills import Drawn, names, point, small_network, wholes, without_biases


def layer(random: Random) -> Drawn:
    network, inputs = small_network(random, (2, 2, 1)), wholes(random, -3, 4, 2)
    (weights, biases), last = network.layers
    trace = network.trace(inputs)
    transposed = Network([(weights.T, biases), last]).trace(inputs)
    return {
        "rows": [point(row) for row in weights],
        "biases": point(biases),
        "inputs": point(inputs),
        "products": point(weights @ inputs),
        "sums": point(trace.pre_activations[0]),
        "values": point(trace.activations[0]),
        "transposed": point(transposed.activations[0]),
        "unbiased": point(without_biases(network).trace(inputs).activations[0]),
    }


def shape(random: Random) -> Drawn:
    sizes, index = wholes(random, 2, 9, 5), random.randint(1, 2)
    shapes = [layer.weights.shape for layer in random_network(sizes, seed=0).layers]
    (rows, columns), earlier = shapes[index], shapes[index - 1]
    return {
        "inputs": sizes[0],
        "widths": sizes[1:-1],
        "outputs": sizes[-1],
        "matrix": symbol("layer_weights", index).written,
        "source": index,
        "target": index + 1,
        "rows": rows,
        "columns": columns,
        "earlier_rows": earlier[0],
        "earlier_columns": earlier[1],
    }


def entry(random: Random) -> Drawn:
    weights = np.array(wholes(random, -9, 9, 12))
    matrices = weights[:6].reshape(3, 2), weights[6:].reshape(2, 3)
    network = Network((one, wholes(random, -9, 9, len(one))) for one in matrices)
    index, (row, column) = random.randint(0, 1), random.sample(range(2), 2)
    return {
        "figure": diagram(network),
        "matrix": symbol("layer_weights", index).written,
        "layer": index,
        "row": row + 1,
        "column": column + 1,
        "source": names("xh"[index], 2)[column],
        "target": names("hy"[index], 2)[row],
        "weight": matrices[index][row, column],
        "transposed": matrices[index][column, row],
        "other_matrix": matrices[1 - index][row, column],
        "bias": network.layers[index].biases[row],
    }


def three_moves(random: Random) -> Drawn:
    weights, depth = np.reshape(wholes(random, -4, 4, 4), (2, 2)), random.randint(2, 6)
    if np.linalg.matrix_rank(weights) < 2:
        return None
    return {
        "depth": depth,
        "matrices": depth + 1,
        "rows": [point(row) for row in weights],
        "biases": point(wholes(random, -6, 6, 2)),
        "column": point(weights[:, 0]),
        "row": point(weights[0]),
    }
