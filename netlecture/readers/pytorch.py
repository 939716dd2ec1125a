"""PyTorch checkpoints and modules."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.archives import check_unpacked_size
from netlecture.readers.chain import SOFTPLUS_THRESHOLD, Chain
from netlecture.readers.model import Model, check_size, optional_package, real_numbers
from netlecture.readers.state_dict import from_state_dict
from netmath import Floats, Network, activation_named, leaky

_INSTALL = "run: pip install torch (with uv, install netlecture again --with torch)"
_REMEDY = f"{_INSTALL}, or save the network as .safetensors"
_SAVE_WEIGHTS = "save the network with torch.save(model.state_dict(), file)"
# torch cannot list what a file of its older format names, so there this is the one extra allowed.
_NUMPY_SCALAR = ("numpy.dtype", "numpy.core.multiarray.scalar", "numpy._core.multiarray.scalar")


def read_checkpoint(path: Path, order: Sequence[str]) -> Model:
    torch = optional_package("torch", _REMEDY)
    if torch.__version__ < (2, 6):
        raise InputError(
            "torch before 2.6 cannot load this safely; upgrade it, or use .safetensors"
        )
    saved = _loaded(torch, path)
    found = dict(_state_dicts(torch, saved, ()))
    if len(found) > 1:
        places = ", ".join(".".join(keys) for keys in found)
        raise InputError(f"holds several networks ({places}); {_SAVE_WEIGHTS}")
    if not found:
        raise InputError(
            "holds no state dict, and Python objects such as a whole model are not loaded, "
            f"since that could run code; {_SAVE_WEIGHTS}"
        )
    ((keys, state),) = found.items()
    check_size(sum(value.numel() for value in state.values() if torch.is_tensor(value)))
    model = from_state_dict(_with_reuse_shown(torch, state), order, partial(_values, torch))
    if not keys:
        return model
    note = f"The network is the checkpoint's entry {'.'.join(keys)!r}"
    if unused := [str(k) for k, v in saved.items() if isinstance(v, torch.Tensor | _Unloaded)]:
        note += f"; not applied: {', '.join(unused)}"
    return replace(model, notes=(f"{note}.", *model.notes))


class _Unloaded:
    """Takes the place of each class and function that a checkpoint names and torch distrusts."""

    def __init__(self, *arguments: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


def _loaded(torch: Any, path: Path) -> Any:
    """The checkpoint, with NumPy values, settings and other objects left as `_Unloaded`."""
    check_unpacked_size(path)
    content, serialization = path.read_bytes(), torch.serialization
    try:
        distrusted = (
            serialization.get_unsafe_globals_in_checkpoint(io.BytesIO(content))
            if zipfile.is_zipfile(path)
            else _NUMPY_SCALAR
        )
        with (
            warnings.catch_warnings(action="ignore"),
            serialization.safe_globals([(_Unloaded, name) for name in distrusted]),
        ):
            return torch.load(io.BytesIO(content), map_location="cpu", weights_only=True)
    except Exception:
        raise InputError(
            "is damaged, is not a PyTorch file, or holds Python objects whose loading could run "
            f"code; {_SAVE_WEIGHTS}"
        ) from None


def _with_reuse_shown(torch: Any, state: Mapping[Any, Any]) -> dict[str, Any]:
    """The state dict, in which tensors that share their memory are one object."""
    first_seen: dict[object, Any] = {}
    named = {}
    for name, value in state.items():
        is_dense = torch.is_tensor(value) and value.layout == torch.strided
        memory = (value.data_ptr(), value.shape, value.stride()) if is_dense else name
        named[str(name)] = first_seen.setdefault(memory, value)
    return named


def _state_dicts(
    torch: Any, saved: Any, keys: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Mapping[Any, Any]]]:
    if not isinstance(saved, Mapping) or len(keys) > 3:
        return
    if any("weight" in str(key) and torch.is_tensor(v) and v.ndim > 1 for key, v in saved.items()):
        yield keys, saved
        return
    for key, value in saved.items():
        yield from _state_dicts(torch, value, (*keys, str(key)))


def _values(torch: Any, tensor: Any, name: str) -> Floats:
    if (
        not torch.is_tensor(tensor)
        or tensor.layout != torch.strided
        or tensor.is_quantized
        or tensor.is_complex()
        or tensor.is_meta
    ):
        raise InputError(f"the entry {name!r} is not a plain tensor; save only the state_dict()")
    return real_numbers(tensor.detach().cpu().double().numpy(), name)


def from_torch(module: Any) -> Network:
    """The function that a `torch.nn.Sequential` computes in evaluation mode.

    Raises `ValueError`, naming the module, for anything that a `Network` cannot express.
    """
    torch, chain = optional_package("torch", _INSTALL), Chain()
    _add(torch, chain, "", module)
    model = chain.model()
    if model.head:
        raise InputError(f"a Network cannot end in {model.head}; convert model[:-1] for the scores")
    return model.network


def _add(torch: Any, chain: Chain, place: str, module: Any) -> None:
    nn, name = torch.nn, type(module).__name__
    if place:
        name += f" (module {place})"

    def values(attribute: str, absent: float = 0) -> Floats:
        tensor = getattr(module, attribute)
        return (
            np.full(1, absent) if tensor is None else _values(torch, tensor, f"{place}.{attribute}")
        )

    # By exact type, since a subclass may compute something else.
    match type(module):
        case _ if module._forward_hooks or module._forward_pre_hooks:
            raise InputError(f"{name} has forward hooks, which may change what it computes")
        case nn.Sequential:
            for index, part in enumerate(module):
                _add(torch, chain, f"{place}.{index}".lstrip("."), part)
        case nn.Linear:
            chain.linear(name, values("weight"))
            chain.bias(name, values("bias"))
        case nn.BatchNorm1d if module.track_running_stats:
            variance = values("running_var") + module.eps
            chain.normalise(
                name, values("running_mean"), variance, values("weight", 1), values("bias")
            )
        case nn.ReLU | nn.Sigmoid | nn.Tanh | nn.ELU if getattr(module, "alpha", 1) == 1:
            chain.activate(name, activation_named(type(module).__name__))
        case nn.SiLU:
            chain.activate(name, activation_named("silu"))
        case nn.Softplus if module.beta == 1 and module.threshold >= SOFTPLUS_THRESHOLD:
            chain.activate(name, activation_named("softplus"))
        case nn.GELU:
            form = "gelu" if module.approximate == "none" else "gelu_tanh"
            chain.activate(name, activation_named(form))
        case nn.LeakyReLU:
            chain.activate(name, leaky(module.negative_slope))
        case nn.Softmax | nn.LogSoftmax:
            chain.finish_with(name, type(module).__name__)
        case nn.Identity | nn.Dropout | nn.Flatten:
            pass
        case _:
            raise InputError(
                f"{name} is not supported; use a Sequential of Linear layers and one activation"
            )
