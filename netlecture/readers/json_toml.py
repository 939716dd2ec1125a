"""Networks typed as JSON or TOML."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np

from netlecture.errors import InputError, at
from netlecture.readers.model import Model, check_size
from netlecture.text.documents import parse_document, table
from netmath import Floats, Interval, Network, interval


def read_json_or_toml(path: Path) -> Model:
    data = table(parse_document(path), "", ("layers", "activation", "domain"), {"layer": "layers"})
    entries = data.get("layers")
    if not isinstance(entries, list) or not entries:
        raise InputError("'layers' must list at least one layer, each with weights and biases")
    check_size(0, len(entries))
    layers = [_layer(entry, f"layer {number}") for number, entry in enumerate(entries, 1)]
    parameters = sum(
        weights.size + (0 if biases is None else biases.size) for weights, biases in layers
    )
    check_size(parameters)
    network = Network(
        (weights, np.zeros(len(weights)) if biases is None else biases)
        for weights, (_, biases) in zip(_matrices(layers), layers, strict=True)
    )
    domain, name = _domain(data.get("domain"), network.n_inputs), data.get("activation")
    model = Model(network, parameters, domain, names_activation=name is not None)
    with at("activation"):
        return model if name is None else model.with_activation(str(name))


def _layer(entry: object, place: str) -> tuple[Floats, Floats | None]:
    keys = table(entry, place, ("weights", "biases"), {"weight": "weights", "bias": "biases"})
    if "weights" not in keys:
        raise InputError(f"{place}: has no 'weights'; give a row of them for each unit")
    weights = _array(keys["weights"], f"{place}, weights")
    if keys.get("biases") is None:
        return weights, None
    biases = _array(keys["biases"], f"{place}, biases")
    if biases.size not in biases.shape:
        raise InputError(f"{place}, biases: must be a flat list, with one for each unit")
    return weights, biases.ravel()


def _array(value: Any, place: str) -> Floats:
    """A number, a list of numbers, or a list of rows."""
    items = value if isinstance(value, list) else [value]
    if not items:
        raise InputError(f"{place}: is empty; give at least one number")
    if not isinstance(items[0], list):
        return np.array([_number(item, place, n) for n, item in enumerate(items, 1)])
    for n, row in enumerate(items, 1):
        if not isinstance(row, list) or not row:
            raise InputError(f"{place}, row {n}: must be a list of numbers in brackets")
        if len(row) != len(items[0]):
            raise InputError(
                f"{place}, row {n}: has {len(row)} numbers, but row 1 has {len(items[0])}; "
                "make all rows the same length"
            )
    rows = ((f"{place}, row {n}", row) for n, row in enumerate(items, 1))
    return np.array(
        [[_number(item, where, n) for n, item in enumerate(row, 1)] for where, row in rows]
    )


def _number(value: Any, place: str, position: int) -> float:
    try:
        number = float(value.replace("−", "-") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if isinstance(value, bool) or not math.isfinite(number):
        shown = "NaN" if value != value else repr(value)[:30]
        raise InputError(
            f"{place}, entry {position}: {shown} is not a finite number; give one such as -0.5"
        )
    return number


def _matrices(layers: list[tuple[Floats, Floats | None]]) -> list[Floats]:
    """A flat list is a column or a row: whichever alone fits the biases and the neighbours."""
    readings: list[list[Floats]] = [[]]
    for number, (weights, biases) in enumerate(layers, 1):
        is_flat = weights.ndim == 1 and weights.size > 1
        shapes = [weights[:, None], weights[None]] if is_flat else [np.atleast_2d(weights)]
        options = [m for m in shapes if biases is None or len(m) == len(biases)]
        if biases is not None and not options:
            raise InputError(
                f"layer {number}: has {len(weights)} {'weights' if is_flat else 'rows of weights'} "
                f"but {len(biases)} biases; give one row and one bias for each unit"
            )
        longer = [[*r, m] for r in readings for m in options if not r or len(r[-1]) == m.shape[1]]
        if not longer:
            raise InputError(
                f"layer {number}: takes {options[-1].shape[1]} inputs, but layer {number - 1} "
                f"gives {len(readings[0][-1])}; each row needs a weight for each of those"
            )
        readings = longer
    if len(readings) > 1:
        raise InputError(
            "layer 1, weights: it is unclear whether the flat list is a row or a column; "
            "add biases, or put each unit's weights in brackets, as in [[1], [2]]"
        )
    return readings[0]


def _domain(value: Any, inputs: int) -> tuple[Interval, ...] | None:
    if value is None:
        return None
    is_one_pair = isinstance(value, list) and not any(isinstance(item, list) for item in value)
    pairs = [value] * inputs if is_one_pair else value
    if not isinstance(pairs, list) or len(pairs) != inputs:
        raise InputError(f"domain: must list a [low, high] for each of the {inputs} inputs")
    try:
        return tuple(interval(_with_open_ends(pair), bounded=inputs > 1) for pair in pairs)
    except ValueError as error:
        raise InputError(f"domain: {error}") from None


def _with_open_ends(pair: Any) -> Any:
    """JSON has no infinity, so null stands for it."""
    if not isinstance(pair, list) or len(pair) != 2:
        return pair
    return [-math.inf if pair[0] is None else pair[0], math.inf if pair[1] is None else pair[1]]


def write_network(network: Network, path: str | Path) -> None:
    """As JSON, for `netlecture inspect` and `explain`."""
    slope, name = network.activation.negative_slope, network.activation.name
    layers = [{"weights": w.tolist(), "biases": b.tolist()} for w, b in network.layers]
    activation = f"{name}({slope!r})" if name == "leaky_relu" else name
    Path(path).write_bytes(json.dumps({"activation": activation, "layers": layers}).encode())
