"""lab.toml as it is typed, before its names are looked up."""

from typing import Any

import msgspec

from netlecture.errors import InputError, suggestion

ONE_INPUT, TWO_INPUTS, RACE = "one input", "two inputs", "width against depth"
FOLDING, DIGITS = "folding", "digits"

LIMITS = {
    "width": (1, 32),
    "depth": (1, 10),
    "step_size": (1e-5, 100),
    "wide_step_size": (1e-5, 100),
    "scale": (0.01, 100),
    "wide_scale": (0.01, 100),
    "batch": (1, 1000),
    "steps": (1, 1_000_000),
    "seed": (0, 1_000_000),
}
CHOICES = {
    "activation": ("relu", "leaky", "sigmoid", "tanh", "elu", "none"),
    "optimiser": ("adam", "descent"),
    "schedule": ("steady", "falling"),
}
MOST_ROWS, MOST_CLASSES, MOST_EDITED, MOST_HINGES = 50_000, 6, 40, 12

_TRAINING = ("train", "data", *(name for name in (*LIMITS, *CHOICES) if "wide_" not in name))
CONTROLS = {
    ONE_INPUT: ("drag", "units", "weights", "input", *_TRAINING),
    TWO_INPUTS: ("paint", "weights", "input", *_TRAINING),
    RACE: ("wide_step_size", "wide_scale", *_TRAINING),
    FOLDING: ("drag", "weights", "input", "activation", "data"),
    DIGITS: ("input", "off"),
}


class Settings(msgspec.Struct, frozen=True):
    width: int = 8
    depth: int = 1
    activation: str = "relu"
    optimiser: str = "adam"
    schedule: str = "steady"
    step_size: float = 0.01
    batch: int = 64
    steps: int = 20_000
    seed: int = 0
    scale: float = 1
    wide_step_size: float = 0.03
    wide_scale: float = 30


class Scaling(msgspec.Struct, frozen=True):
    """Training sees (x − middle) / input, and the target / output."""

    middle: float | str
    input: float | str
    output: float | str


class LabFile(msgspec.Struct, frozen=True):
    bench: str
    say: str = ""
    network: str | list[str] = []
    data: str = ""
    held_out: str = ""
    curve: bool = False
    classes: list[str] = []
    domain: str | list[Any] = []
    axes: list[str] = []
    input: float | str | list[float] = []
    controls: list[str] = []
    equations: list[int] = []
    settings: dict[str, Any] = {}
    scaling: Scaling | None = None
    goals: list[dict[str, Any]] = []


def check_choice(value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"there is no {value!r} here; {suggestion(value, choices)}")


def check_setting(name: str, value: Any) -> None:
    if name in CHOICES:
        check_choice(value, CHOICES[name])
    elif not LIMITS[name][0] <= value <= LIMITS[name][1]:
        raise InputError(f"goes from {LIMITS[name][0]:g} to {LIMITS[name][1]:,}, not {value}")
