"""A challenge's goals: their sentences, their bounds and their solutions."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np

from netlecture.errors import InputError, at
from netlecture.lab.file import (
    CHOICES,
    DIGITS,
    FOLDING,
    LIMITS,
    MOST_EDITED,
    MOST_HINGES,
    RACE,
    Settings,
    check_choice,
    check_setting,
)
from netlecture.lab.names import Names
from netlecture.lab.packing import packed_network, units_of_parameters
from netlecture.notation import counted
from netlecture.script.passage import Values, passage
from netlecture.script.vocabulary import reworded
from netlecture.text.documents import converted, table
from netmath import Network

MEASURES = {
    "typical_error": ("data with a number as its target",),
    "largest_error": ("data with a number as its target",),
    "held_out_error": ("data with a number as its target", "held_out"),
    "loss": ("data",),
    "wrong": ("data with classes",),
    "held_out_wrong": ("data with classes", "held_out"),
    "lead": ("data with classes", "held_out", f"the bench {RACE}"),
    "first_gradient": ("data",),
    **dict.fromkeys(("steps", "step_size", "diverged", "revived_units"), ("data",)),
    **dict.fromkeys(("units", "layers", "parameters", "input"), ()),
    **dict.fromkeys(("regions", "dead_units", "active_units", "output", "slope"), ("a graph",)),
    "pre_activation": ("a graph",),
    **dict.fromkeys(("joint", "nearest_joint"), ("one input",)),
    "twins": (f"the bench {FOLDING}",),
    **dict.fromkeys(("answer", "answer_error", "units_off"), (f"the bench {DIGITS}",)),
}
"""What each one needs of a set-up."""
_LIMITS = ("below", "above", "at_most", "at_least")


class _Bound(msgspec.Struct, frozen=True):
    at: float | str | list[float | str] = []
    below: float | str | None = None
    above: float | str | None = None
    at_most: float | str | None = None
    at_least: float | str | None = None
    equals: float | str | None = None
    within: float | str = 0


@dataclass(frozen=True)
class GoalReader:
    """`setup` has the goals that were read so far."""

    setup: Mapping[str, Any]
    names: Names
    words: Mapping[str, str]

    def sentence(self, typed: str, numbers: Mapping[str, float] | None = None) -> str:
        """`numbers` come before those of lab.py and facts.py."""
        numbers = numbers or {}
        used = re.findall(r"(?<!\{)\{\s*(\w+)", typed)
        values = {name: numbers[name] if name in numbers else self.names[name] for name in used}
        return passage(reworded(typed, self.words), Values(values, file="the lab")).text

    def goal(self, typed: object) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """The goal, and the moves of its solution."""
        keys = table(typed, "", ("say", "start", "activation", "solution", *MEASURES))
        say, solution = keys.pop("say", None), keys.pop("solution", None)
        if not isinstance(say, str) or not say.strip():
            raise InputError("needs say, the sentence that sets the goal")
        if activation := keys.pop("activation", ""):
            with at("activation"):
                check_choice(str(activation), CHOICES["activation"])
        with at("start"):
            start = self._start(keys.pop("start", []))
        if not keys:
            raise InputError("needs a bound, such as typical_error = { below = 15 }")
        bounds, numbers = [], dict[str, float]()
        for measure, entries in keys.items():
            with at(measure):
                for place, entry in enumerate(_listed(entries), 1):
                    bound, said = self._bound(measure, entry)
                    stem = measure if place == 1 else f"{measure}_{place}"
                    numbers |= {stem + ending: value for ending, value in said.items()}
                    bounds.append(bound)
        with at("say"):
            goal = {"say": self.sentence(say, numbers), "bounds": bounds, "activation": activation}
        goal["start"] = start
        if not solution:
            raise InputError("needs a solution, such as solution = { train = 500 }")
        with at("solution"):
            return goal, [self._move(move) for move in _listed(solution)]

    def networks(self, typed: object) -> list[dict[str, Any]]:
        return [packed_network(self.names.of_kind(str(one), Network)) for one in _listed(typed)]

    def setting(self, name: str, typed: object) -> Any:
        if isinstance(typed, str) and name in LIMITS:
            number = self.names.number(typed)
            typed = int(number) if number.is_integer() else number
        value = getattr(converted({name: typed}, Settings), name)
        check_setting(name, value)
        return value

    def _start(self, typed: object) -> list[dict[str, Any]]:
        networks, own = self.networks(typed), self.setup["networks"]
        if networks and not self.setup["goals"]:
            raise InputError("the first goal starts from network")
        if networks and [one["sizes"] for one in networks] != [one["sizes"] for one in own]:
            raise InputError("needs the same shape as network")
        return networks

    def _bound(self, measure: str, entry: object) -> tuple[dict[str, Any], dict[str, float]]:
        """The bound, and its numbers by the endings of their names in a sentence."""
        if lacking := [need for need in MEASURES[measure] if need not in self._offers]:
            raise InputError(f"needs {lacking[0]}")
        typed = converted(entry if isinstance(entry, dict) else {"equals": entry}, _Bound)
        given = ((key, getattr(typed, key)) for key in (*_LIMITS, "equals"))
        limits = {key: self.names.number(value) for key, value in given if value is not None}
        if not limits:
            raise InputError(f"needs equals, or one of {', '.join(_LIMITS)}")
        place = [self.names.number(one) for one in _listed(typed.at)]
        self._check_place(measure, place)
        within = self.names.number(typed.within)
        said = {"": next(iter(limits.values())), "_within": within}
        said |= {f"_{key}": value for key, value in limits.items()}
        said |= dict(zip(("_at", "_at_2"), place, strict=False))
        if "equals" in limits:
            middle = limits.pop("equals")
            limits |= {"at_least": middle - within, "at_most": middle + within}
        return {"measure": measure, "at": place, **limits}, said

    def _check_place(self, measure: str, place: list[float]) -> None:
        inputs = len(self.setup["input"])
        counts = {"joint": (1,), "nearest_joint": (1,), "input": (0, 1)}
        counts |= dict.fromkeys(("output", "slope", "active_units"), (0, inputs))
        counts["pre_activation"] = (1, 1 + inputs)
        if len(place) not in (allowed := counts.get(measure, (0,))):
            raise InputError(f"at: takes {counted(allowed[-1], 'number')} here")

    @property
    def _offers(self) -> set[str]:
        setup = self.setup
        if setup["bench"] == DIGITS:
            return {f"the bench {DIGITS}"}
        has_data = bool(setup["data"]) or "paint" in setup["controls"]
        offers = {
            f"the bench {setup['bench']}": True,
            "a graph": True,
            "one input": len(setup["domain"]) == 1,
            "data": has_data,
            "held_out": setup["heldOut"],
            "data with classes": has_data and setup["classes"],
            "data with a number as its target": has_data and not setup["classes"],
        }
        return {name for name, is_offered in offers.items() if is_offered}

    def _move(self, typed: object) -> dict[str, Any]:
        """Each of its keys needs a control that shows."""
        settings = Settings.__struct_fields__
        keys = table(typed, "", (*settings, "network", "input", "off", "train"))
        move: dict[str, Any] = {"settings": {}}
        for key, value in keys.items():
            with at(key):
                if key == "network":
                    move["networks"] = self.networks(value)
                    self._check_by_hand(move["networks"])
                    continue
                if key not in self.setup["controls"]:
                    raise InputError("is not among the controls; add it to them")
                if key in settings:
                    move["settings"][key] = self.setting(key, value)
                else:
                    numbers = self.names.numbers(value)
                    move[key] = numbers[0] if key == "train" else numbers
        return move

    def _check_by_hand(self, networks: list[dict[str, Any]]) -> None:
        controls, starts = self.setup["controls"], self.setup["networks"]
        if len(networks) != max(len(starts), 1):
            raise InputError(f"the bench has {max(len(starts), 1)}, not {len(networks)}")
        for place, network in enumerate(networks):
            inputs, *widths, _ = network["sizes"]
            is_hinged = inputs == len(widths) == 1 and widths[0] <= MOST_HINGES
            if not (self._can_type(network) or ("drag" in controls and is_hinged)):
                raise InputError(
                    f"to be made by hand, it needs the control drag (up to {MOST_HINGES} units "
                    f"in one layer) or weights (up to {MOST_EDITED} parameters, "
                    "and only those of equations, if that is given)"
                )
            settings = self.setup["settings"]
            old = (
                starts[place]["sizes"][1:-1] if starts else [settings["width"]] * settings["depth"]
            )
            can_widen = "width" in controls or ("units" in controls and is_hinged)
            if (len(widths) != len(old) and "depth" not in controls) or (
                set(widths) != set(old) and not can_widen
            ):
                raise InputError("has another shape than the start, and no control changes that")
            if network["activation"] != settings["activation"] and "activation" not in controls:
                raise InputError("has another activation, and no control changes that")

    def _can_type(self, network: dict[str, Any]) -> bool:
        shown, starts = self.setup["equations"], self.setup["networks"]
        if not shown or network["sizes"] != starts[0]["sizes"]:
            return "weights" in self.setup["controls"] and len(network["parameters"]) <= MOST_EDITED
        is_kept = np.isclose(network["parameters"], starts[0]["parameters"])
        return bool((is_kept | np.isin(units_of_parameters(network["sizes"]), shown)).all())


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
