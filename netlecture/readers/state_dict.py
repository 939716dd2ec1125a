"""Named tensors to a network: which belong together, and in what order."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any

import numpy as np

from netlecture.errors import InputError, suggestion
from netlecture.readers.model import Model, check_size, real_numbers
from netmath import Floats, Network

_NAME = re.compile(r"(?:(.*)[._/])?(weights?|kernel|bias|biases)(?::0)?(?:[._]?(\d+))?")
_OF_TRAINING = re.compile(
    r"(^|[._/])(loss|losses|criterion|metrics?|acc|accuracy|epochs?|global_step|pos_weight"
    r"|class_weights?)([._/]|$)",
    re.IGNORECASE,
)
_MOST_ORDERS_TRIED = 20_000


def from_state_dict(
    stored: Mapping[str, Any],
    order: Sequence[str],
    as_array: Callable[[Any, str], Any] = real_numbers,
) -> Model:
    """The chain of layers that these tensors make.

    `as_array` decodes a stored tensor, given with its name. A reused tensor is one object under
    several names.
    """
    _refuse_batch_normalisation(stored)
    extras = sorted(name for name in stored if _is_left_from_training(name, stored[name], as_array))
    tensors = {name: as_array(stored[name], name) for name in stored if name not in extras}
    weights, biases = _by_layer(tensors)
    parameters = sum({id(stored[name]): np.size(tensors[name]) for name in tensors}.values())
    check_size(parameters, max(len(weights), len(order)))
    names = _as_given(order, weights) if order else _worked_out(weights)
    for before, after in pairwise(names):
        if len(weights[before]) != weights[after].shape[1]:
            raise InputError(
                f"layer {after!r} takes {weights[after].shape[1]} inputs, but {before!r} gives "
                f"{len(weights[before])}; if the order is wrong, give it with --order"
            )
    layers = [(weights[name], biases.get(name, np.zeros(len(weights[name])))) for name in names]
    notes = (f"Left out, as no part of the network: {', '.join(extras)}.",) if extras else ()
    return Model(Network(layers), parameters, notes=notes, names_activation=False)


def _is_left_from_training(name: str, tensor: Any, as_array: Callable[[Any, str], Any]) -> bool:
    """Whether the name is that of a loss or a metric, and the tensor is not a layer's."""
    if not _OF_TRAINING.search(name):
        return False
    match = _NAME.fullmatch(name)
    return not match or not (match[2].startswith("bias") or np.ndim(as_array(tensor, name)) > 1)


def _refuse_batch_normalisation(names: Iterable[str]) -> None:
    for name in sorted(names):
        if re.search("(running|moving)_(mean|var)|num_batches_tracked", name):
            raise InputError(
                f"the tensor {name!r} belongs to batch normalisation, and the file does not say "
                "where that applies; export the model to ONNX, which does"
            )


def _by_layer(tensors: Mapping[str, Any]) -> tuple[dict[str, Floats], dict[str, Floats]]:
    weights: dict[str, Floats] = {}
    biases: dict[str, Floats] = {}
    for name, tensor in sorted(tensors.items()):
        match = _NAME.fullmatch(name)
        is_bias = bool(match and match[2].startswith("bias"))
        if not match or np.ndim(tensor) != (1 if is_bias else 2):
            raise InputError(
                f"the tensor {name!r}, of shape {np.shape(tensor)}, is not the weight or bias of a "
                "linear layer; only plain fully connected networks can be read"
            )
        layer, values = (match[1] or "") + (match[3] or ""), real_numbers(tensor, name)
        if layer in (biases if is_bias else weights):
            raise InputError(f"the tensor {name!r} repeats another of layer {layer!r}; keep one")
        (biases if is_bias else weights)[layer] = values.T if match[2] == "kernel" else values
    if not weights:
        raise InputError("holds no weights; save the model's state_dict()")
    for layer, values in biases.items():
        if layer not in weights or len(weights[layer]) != len(values):
            raise InputError(
                f"layer {layer!r} has {len(values)} biases, but {len(weights.get(layer, ()))} rows "
                "of weights; it needs a row for each unit"
            )
    return weights, biases


def _as_given(order: Sequence[str], weights: Mapping[str, Floats]) -> list[str]:
    names = [name.removesuffix(".weight") for name in order]
    for name in names:
        if name not in weights:
            raise InputError(f"--order: no layer {name!r}; {suggestion(name, weights)}")
    if set(names) != set(weights):
        raise InputError(f"--order must name every layer: {','.join(weights)}")
    return names


def _worked_out(weights: Mapping[str, Floats]) -> list[str]:
    """Names that differ only in their numbers follow those numbers; shapes settle the rest."""
    series: dict[str, list[str]] = {}
    for name in sorted(weights, key=_numbers):
        series.setdefault(re.sub(r"\d+", "#", name), []).append(name)
    if len(series) == 1:
        return next(iter(series.values()))
    numbered = sorted(weights, key=_numbers)
    # As in hidden1, out2. An index after a dot counts within its own block, and so says less.
    is_counted = all(re.fullmatch(r"[^\d]*[^\d.]\d+", name) for name in weights)
    is_counted &= len({_numbers(name) for name in weights}) == len(weights)
    if is_counted and all(len(weights[a]) == weights[b].shape[1] for a, b in pairwise(numbered)):
        return numbered
    attempts = _chains([], list(series.values()), weights)
    tried = islice(attempts, _MOST_ORDERS_TRIED)
    found = list(islice((chain for chain in tried if len(chain) == len(weights)), 2))
    is_exhaustive = next(attempts, None) is None
    if len(found) == 1 and is_exhaustive:
        return found[0]
    if not found and is_exhaustive:
        shapes = ", ".join(f"{name} {w.shape[1]}→{len(w)}" for name, w in weights.items())
        raise InputError(
            f"the layers fit together in no order ({shapes}); save one plain chain of layers"
        )
    example = ",".join(found[0] if found else weights)
    raise InputError(
        f"the order of the layers is unclear; give it from first to last, as in --order {example}"
    )


def _chains(
    start: list[str], series: list[list[str]], weights: Mapping[str, Floats]
) -> Iterator[list[str]]:
    """Every way to continue `start` with fitting layers, the unfinished ones too."""
    yield start
    for index, names in enumerate(series):
        if names and (not start or len(weights[start[-1]]) == weights[names[0]].shape[1]):
            rest = [*series[:index], names[1:], *series[index + 1 :]]
            yield from _chains([*start, names[0]], rest, weights)


def _numbers(name: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", name)))
