"""Files of named arrays: .npz and .safetensors."""

import math
import re
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.model import MAX_BYTES, Model, check_size, optional_package
from netlecture.readers.state_dict import from_state_dict

WEIGHTS_EXTRA = 'run: pip install "netlecture[weights]"'
_LETTERED = re.compile(r"(?:(w|coefs?)|b|intercepts?)_*(\d+)", re.IGNORECASE)
_FLOATS = {"F16": "<f2", "F32": "<f4", "F64": "<f8"}


def read_safetensors(path: Path, order: Sequence[str]) -> Model:
    safetensors = optional_package("safetensors", WEIGHTS_EXTRA)
    try:
        stored = dict(safetensors.deserialize(path.read_bytes()))
        with safetensors.safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
    except safetensors.SafetensorError as error:
        raise InputError(f"is damaged or cut off ({error}); save it again") from None
    # save_model stores a reused tensor once, and lists its other names in the metadata.
    reused = {
        name: stored[kept]
        for name, kept in metadata.items()
        if kept in stored and name.endswith(("weight", "bias"))
    }
    check_size(sum(math.prod(tensor["shape"]) for tensor in (reused | stored).values()))
    return from_state_dict(reused | stored, order, _decoded)


def _decoded(tensor: dict[str, Any], name: str) -> Any:
    dtype, shape, data = tensor["dtype"], tensor["shape"], tensor["data"]
    if dtype == "BF16":
        # A bfloat16 is the upper half of a float32.
        return (np.frombuffer(data, "<u2").astype(np.uint32) << 16).view(np.float32).reshape(shape)
    if dtype not in _FLOATS:
        raise InputError(
            f"the tensor {name!r} holds {dtype}; only floating-point linear layers can be read"
        )
    return np.frombuffer(data, _FLOATS[dtype]).reshape(shape)


def read_npz(path: Path, order: Sequence[str]) -> Model:
    check_unpacked_size(path)
    arrays = {}
    try:
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                with archive.open(name) as member:
                    arrays[name.removesuffix(".npy")] = _array(name, member)
    except (zipfile.BadZipFile, zlib.error, EOFError, MemoryError, RuntimeError):
        raise InputError("is damaged, cut off or not an .npz file; save it again") from None
    if arrays and all(map(_LETTERED.fullmatch, arrays)):
        return _either_way_round(arrays, order)
    is_listed = arrays and all(re.fullmatch(r"arr_\d+", name) for name in arrays)
    return from_state_dict(_named_as_keras(arrays) if is_listed else arrays, order)


def check_unpacked_size(path: Path, remedy: str = "use a smaller network") -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile:
        return
    if size > MAX_BYTES:
        raise InputError(f"unpacks to over {MAX_BYTES // 2**20} MB; {remedy}")


def _array(name: str, member: Any) -> Any:
    try:
        return np.lib.format.read_array(member, allow_pickle=False)
    except ValueError:
        raise InputError(
            f"{name!r} is damaged, or holds Python objects, which are never loaded; "
            "save plain arrays, as with np.savez(file, *model.get_weights())"
        ) from None


def _either_way_round(arrays: dict[str, Any], order: Sequence[str]) -> Model:
    """W1, b1, W2, b2 may be stored outputs × inputs or inputs × outputs; the shapes must say."""
    models, faults = [], []
    for kind in ("weight", "kernel"):
        named = {}
        for name, array in arrays.items():
            (is_matrix, layer), is_flat = _LETTERED.findall(name)[0], 1 in array.shape
            flattened = array.ravel() if is_flat and not is_matrix else array
            named[f"{kind if is_matrix else 'bias'}{layer}"] = flattened
        try:
            models.append(from_state_dict(named, order))
        except InputError as error:
            faults.append(error)
    if not models or len(named) < len(arrays):
        raise faults[0] if faults else InputError("has two arrays for one layer; keep one")
    if len(models) > 1 and any(a.size > 1 for n, a in named.items() if n.startswith("kernel")):
        raise InputError(
            "the shapes fit both ways round; name the matrices weight1, weight2, ... if they are "
            "outputs × inputs, or kernel1, kernel2, ... if they are inputs × outputs"
        )
    return models[0]


def _named_as_keras(arrays: dict[str, Any]) -> dict[str, Any]:
    """get_weights() lists each layer's kernel, of shape (in, out), and then any bias."""
    named, layer = {}, ""
    for name in sorted(arrays, key=lambda name: int(name[4:])):
        array = arrays[name]
        if array.ndim == 2:
            layer = name
            named[f"{layer}.kernel"] = array
        elif array.ndim == 1 and layer and array.shape == arrays[layer].shape[1:]:
            named[f"{layer}.bias"], layer = array, ""
        else:
            raise InputError(
                f"{name!r}, of shape {array.shape}, is not the kernel (in, out) or the bias of a "
                "Dense layer; save Keras's get_weights(), or use PyTorch's state-dict names"
            )
    return named
