"""What the page's demo needs: networks as lists of parameters, and the course's symbols."""

import unicodedata
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from netlecture.core.study import Demo
from netlecture.script.symbols import symbol, use_notation
from netmath import Network, examples, interval, relu

_PRESETS: dict[str, list[tuple[str, list[Network], tuple[float, float]]]] = {
    "shallow": [
        ("Ten parameters", [examples.TEN_PARAMETERS], (0, 2)),
        ("Switching on", [examples.SWITCHING], (-2, 3)),
        ("First fold", [examples.FIRST_FOLD], (-1, 1)),
        ("Second fold", [examples.SECOND_FOLD], (-1, 1)),
        ("Four sweeps", [examples.FOUR_SWEEPS], (0, 1)),
    ],
    "compose": [
        ("Folding", [examples.FIRST_FOLD, examples.SECOND_FOLD], (-1, 1)),
        ("In the other order", [examples.SECOND_FOLD, examples.FIRST_FOLD], (-1, 1)),
        ("Four sweeps, twice", [examples.FOUR_SWEEPS, examples.FOUR_SWEEPS], (0, 1)),
    ],
}


def demo_of(networks: Sequence[Network], domain: Sequence[float]) -> Demo:
    if len(networks) not in (1, 2) or any(
        (one.sizes, one.activation) != ((1, 3, 1), relu) for one in networks
    ):
        raise ValueError("the demo shows one or two 1-3-1 ReLU networks")
    return Demo(tuple(map(_parameters, networks)), interval(domain))


def presets() -> dict[str, list[dict[str, Any]]]:
    return {
        tab: [{"name": name, **asdict(demo_of(networks, domain))} for name, networks, domain in row]
        for tab, row in _PRESETS.items()
    }


def symbols(notation: str) -> dict[str, Any]:
    """The demo's ten parameters, each as a letter, an index and its spoken name."""
    use_notation(notation)
    names = [
        *(one for d in (1, 2, 3) for one in (symbol("unit_bias", d), symbol("unit_weight", d, 1))),
        symbol("output_bias"),
        *(symbol("output_weight", d) for d in (1, 2, 3)),
    ]
    parameters = []
    for name in names:
        letter = name.written.rstrip("₀₁₂₃")
        index = unicodedata.normalize("NFKC", name.written.removeprefix(letter))
        word = name.spoken.split()[0].replace("ϕ", "phi").replace("′", " prime")
        parameters.append({"letter": letter, "index": index, "name": word})
    return {"parameters": parameters, "activation": symbol("activation", "|").written.split("|")}


def _parameters(network: Network) -> tuple[float, ...]:
    """θ₁₀, θ₁₁, θ₂₀, θ₂₁, θ₃₀, θ₃₁, ϕ₀, ϕ₁, ϕ₂, ϕ₃."""
    hidden, output = network.layers
    theta = [
        value for pair in zip(hidden.biases, hidden.weights[:, 0], strict=True) for value in pair
    ]
    return tuple(float(value) for value in (*theta, *output.biases, *output.weights[0]))
