"""Chooses the reader for a file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from netlecture.core.catalog import NETWORK_SUFFIXES, TORCH_SUFFIXES, UNREAD_FORMATS
from netlecture.errors import InputError
from netlecture.readers.archives import read_npz, read_safetensors
from netlecture.readers.json_toml import read_json_or_toml
from netlecture.readers.keras_layers import read_keras
from netlecture.readers.model import MAX_BYTES, Model
from netlecture.readers.onnx_graph import read_onnx
from netlecture.readers.pytorch import read_checkpoint

_MAX_BYTES = {".json": 64 * 2**20, ".toml": 16 * 2**20}
_TYPED_SUFFIXES = (".json", ".toml")
_TYPED_DEFAULT = "The file names no activation, so it has the default, ReLU."
_ACTIVATION_NEEDED = (
    "holds weights, but not the activation or how the layers are joined. If they are a plain "
    "chain, name the activation between them, as in --activation relu (in a course file or in "
    'Python, activation = "relu"), or identity for none. Otherwise export the model to ONNX'
)


def read_network(
    path: str | Path, *, activation: str | None = None, order: Sequence[str] = ()
) -> Model:
    """The network in a file.

    A file of weights alone needs `activation`; for any other, it overrides the file's. `order`
    names the layers of a state dict, first to last. Raises `ValueError` with the file, the place
    and the cause.
    """
    try:
        model = _read(Path(path), order)
        if activation is not None:
            return _with_stated_activation(model, activation)
        if model.names_activation or not model.network.widths:
            return model
        if Path(path).suffix.lower() not in _TYPED_SUFFIXES:
            raise InputError(_ACTIVATION_NEEDED)
        return replace(model, notes=(*model.notes, _TYPED_DEFAULT))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None
    except ValueError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None


def _read(path: Path, order: Sequence[str]) -> Model:
    suffix, size = path.suffix.lower(), path.stat().st_size
    limit = _MAX_BYTES.get(suffix, MAX_BYTES)
    if not size:
        raise InputError("the file is empty; save the network again")
    if size > limit:
        raise InputError(
            f"is over the limit of {limit // 2**20} MB for {suffix} files; "
            "use a smaller network or a binary format"
        )
    match suffix:
        case ".safetensors":
            return read_safetensors(path, order)
        case ".npz":
            return read_npz(path, order)
        case _ if suffix in TORCH_SUFFIXES:
            return read_checkpoint(path, order)
        case ".json" | ".toml" | ".onnx" | ".keras" | ".h5" | ".hdf5" if order:
            raise InputError("records the order of its layers itself; leave out --order")
        case ".json" | ".toml":
            return read_json_or_toml(path)
        case ".onnx":
            return read_onnx(path)
        case ".keras" | ".h5" | ".hdf5":
            return read_keras(path)
    other = f"is not a network file; use one of {', '.join(NETWORK_SUFFIXES)}"
    raise InputError(UNREAD_FORMATS.get(suffix, other))


def _with_stated_activation(model: Model, name: str) -> Model:
    stated = model.with_activation(name)
    before, after = model.network, stated.network
    if (before.widths, before.activation) == (after.widths, after.activation):
        return stated
    if not model.names_activation or not before.widths:
        return stated
    note = f"The file's activation, {before.activation.name}, is replaced by {name}."
    return replace(stated, names_activation=False, notes=(*stated.notes, note))
