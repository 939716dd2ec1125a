"""Files of named arrays: .npz and .safetensors."""

import re
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.model import MAX_BYTES, Model, optional_package
from netlecture.readers.state_dict import from_state_dict

WEIGHTS_EXTRA = "run: pip install 'netlecture[weights]'"
_FLOATS = {"F16": "<f2", "F32": "<f4", "F64": "<f8"}


def read_safetensors(path: Path, order: Sequence[str]) -> Model:
    safetensors = optional_package("safetensors", WEIGHTS_EXTRA)
    try:
        stored = safetensors.deserialize(path.read_bytes())
    except safetensors.SafetensorError as error:
        raise InputError(f"is damaged or cut off ({error}); save it again") from None
    return from_state_dict({name: _decoded(name, **tensor) for name, tensor in stored}, order)


def _decoded(name: str, dtype: str, shape: list[int], data: bytes) -> Any:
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
    is_listed = arrays and all(re.fullmatch(r"arr_\d+", name) for name in arrays)
    return from_state_dict(_named_as_keras(arrays) if is_listed else arrays, order)


def check_unpacked_size(path: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile:
        return
    if size > MAX_BYTES:
        raise InputError(f"unpacks to over {MAX_BYTES // 2**20} MB; use a smaller network")


def _array(name: str, member: Any) -> Any:
    try:
        return np.lib.format.read_array(member, allow_pickle=False)
    except ValueError:
        raise InputError(
            f"{name!r} is damaged, or holds Python objects, which are never loaded; "
            "save plain arrays, as with np.savez(file, *model.get_weights())"
        ) from None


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
