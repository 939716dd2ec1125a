"""Keras models that are one chain of dense layers."""

from pathlib import Path
from typing import Any

import numpy as np

from netlecture.errors import InputError
from netlecture.readers.chain import Chain
from netlecture.readers.keras_file import KerasLayer, layers_in
from netlecture.readers.model import Model
from netmath import activation_named, leaky, relu

_ONLY_IN_TRAINING = ("Dropout", "AlphaDropout", "GaussianDropout", "GaussianNoise")
_AS_IN_NETMATH = ("relu", "sigmoid", "tanh", "elu", "softplus", "gelu", "silu", "swish")
_KERAS_FUNCTIONS = ("keras.ops", "keras.ops.nn", "keras.activations")
# A call such as keras.ops.relu(x) in a functional model is stored as a layer, Relu.
_ACTIVATION_LAYERS = ("ELU", "Elu", "Relu", "Sigmoid", "Silu", "Softmax", "Softplus", "Tanh")
_LEAK_BY_NAME, _LEAST_DEVIATION = 0.2, 1e-7


def read_keras(path: Path) -> Model:
    chain = Chain()
    for layer in layers_in(path):
        name = f"the {layer.kind} layer {layer.config['name']!r}"
        try:
            _add(chain, name, layer)
        except (LookupError, TypeError):
            raise InputError(f"{name} is damaged; save the model again") from None
    return chain.model()


def _add(chain: Chain, name: str, layer: KerasLayer) -> None:
    config, arrays = layer.config, layer.arrays
    match layer.kind:
        case "Dense" if len(arrays) == 1 + config.get("use_bias", True):
            chain.linear(name, arrays[0].T)
            for biases in arrays[1:]:
                chain.bias(name, biases)
            _activate(chain, name, config["activation"])
        case "Activation":
            _activate(chain, name, config["activation"])
        case "ReLU" if config.get("max_value") is None and not config.get("threshold"):
            slope = config.get("negative_slope")
            chain.activate(name, leaky(_as_typed(slope)) if slope else relu)
        case "LeakyReLU" | "LeakyRelu":
            chain.activate(
                name, leaky(_as_typed(config.get("negative_slope", config.get("alpha"))))
            )
        case "Gelu":
            chain.activate(name, activation_named("gelu_tanh" if config["approximate"] else "gelu"))
        case "LogSoftmax":
            chain.finish_with(name, "log_softmax")
        case kind if kind in _ACTIVATION_LAYERS and config.get("alpha", 1) == 1:
            _activate(chain, name, kind.lower())
        case "BatchNormalization":
            # After these, renormalisation stores three arrays that only training uses.
            stored = list(arrays)
            gain = stored.pop(0) if config.get("scale", True) else np.ones(1)
            bias = stored.pop(0) if config.get("center", True) else np.zeros(1)
            if len(stored) != (5 if config.get("renorm") else 2):
                raise InputError(f"{name} stores arrays that are not known; export it to ONNX")
            chain.normalise(name, stored[0], stored[1] + config["epsilon"], gain, bias)
        case "Normalization":
            mean, variance = arrays[:2] or (
                np.array(config[key], float) for key in ("mean", "variance")
            )
            deviation = np.maximum(np.sqrt(variance), _LEAST_DEVIATION)
            if config.get("invert"):
                chain.rescale(name, deviation, mean)
            else:
                chain.rescale(name, 1 / deviation, -mean / deviation)
        case "Rescaling":
            chain.rescale(name, np.array(config["scale"], float), np.array(config["offset"], float))
        case kind if kind in ("InputLayer", "Flatten", "Identity", *_ONLY_IN_TRAINING):
            pass
        case _:
            raise InputError(f"{name} is not supported; use Dense layers and one activation")


def _activate(chain: Chain, name: str, activation: Any) -> None:
    """Adds an activation that is stored as a name, as a function of Keras's, or as a layer."""
    match activation:
        case "linear" | None:
            pass
        case "softmax" | "log_softmax":
            chain.finish_with(name, activation)
        case "leaky_relu":
            chain.activate(name, leaky(_LEAK_BY_NAME))
        case str() if activation in _AS_IN_NETMATH:
            chain.activate(name, activation_named(activation))
        case {"class_name": "function", "module": "keras.ops" | "keras.ops.nn", "config": "gelu"}:
            # Unlike the activation of the same name, this one approximates by default.
            chain.activate(name, activation_named("gelu_tanh"))
        case {"class_name": "function", "module": module, "config": called} if (
            module in _KERAS_FUNCTIONS
        ):
            _activate(chain, name, called)
        case {"class_name": str(kind), "config": dict(config)} if kind != "__lambda__":
            kind = activation.get("registered_name") or kind
            _add(chain, f"the activation {kind} of {name}", KerasLayer(kind, config, []))
        case {"config": str(called)} | str(called):
            raise InputError(f"{name} has the activation {called!r}, which is not supported")
        case _:
            raise InputError(f"{name} has code of its own as its activation; export it to ONNX")


def _as_typed(slope: Any) -> float:
    return float(str(np.float32(float(slope))))
