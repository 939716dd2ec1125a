"""Networks and data in the form that the lab's scripts read."""

import base64
import hashlib
import json
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from netlecture.errors import InputError
from netmath import Dataset, Network

_LEAKS = {0: "relu", 0.1: "leaky", 1: "none"}

Table = list[dict[str, Any]]


def packed_network(network: Network) -> dict[str, Any]:
    slope, name = network.activation.negative_slope, network.activation.name
    if slope not in _LEAKS and name not in ("sigmoid", "tanh", "elu"):
        raise InputError(
            f"the lab has no {name}{f' of slope {slope:g}' if slope else ''}; "
            "it has relu, leaky(0.1), leaky(1), sigmoid, tanh and elu"
        )
    return {
        "sizes": network.sizes,
        "activation": name if slope is None else _LEAKS[slope],
        "parameters": [v for layer in network.layers for p in layer for v in p.ravel().tolist()],
    }


def units_of_parameters(sizes: Sequence[int]) -> list[int]:
    """For each packed parameter, its unit's number, counted from 1 through to the output."""
    owners, first = [], 1
    for inputs, size in pairwise(sizes):
        units = range(first, first + size)
        owners += [*(unit for unit in units for _ in range(inputs)), *units]
        first += size
    return owners


def packed_data(data: Dataset) -> tuple[str, Table]:
    """A name for the content, and each column as its distinct values and which each row has."""
    table = []
    for column in np.column_stack([data.inputs, data.targets]).T:
        values, picks = np.unique(column, return_inverse=True)
        content = picks.astype("<u2" if len(values) > 256 else "u1").tobytes()
        rounded = [float(f"{value:.12g}") for value in values]
        table.append({"values": rounded, "picks": base64.b64encode(content).decode()})
    return hashlib.sha256(json.dumps(table).encode()).hexdigest()[:12], table
