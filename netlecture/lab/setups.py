"""Makes a set-up from what is typed in a lab.toml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import msgspec
import numpy as np

from netlecture.core.adaptation import Adaptation
from netlecture.core.study import LabSetup
from netlecture.errors import InputError, at
from netlecture.lab.file import (
    CONTROLS,
    DIGITS,
    FOLDING,
    LIMITS,
    MOST_CLASSES,
    MOST_EDITED,
    MOST_ROWS,
    ONE_INPUT,
    RACE,
    TWO_INPUTS,
    LabFile,
    Settings,
    check_choice,
)
from netlecture.lab.goals import GoalReader
from netlecture.lab.names import Names
from netlecture.lab.packing import packed_data, units_of_parameters
from netlecture.script.modules import module_in
from netlecture.script.symbols import use_notation
from netlecture.script.vocabulary import reworded
from netlecture.text.documents import converted, parse_document
from netmath import Dataset, interval

_INPUTS = {ONE_INPUT: 1, FOLDING: 1, TWO_INPUTS: 2, RACE: 2, DIGITS: 64}
_AXES = {ONE_INPUT: ["x", "y"], FOLDING: ["x", "y", "y′"], DIGITS: []}


@dataclass(frozen=True)
class Challenge:
    """`solutions` has the moves that meet each goal. They are never published."""

    setup: LabSetup
    solutions: list[list[dict[str, Any]]]


def lesson_challenge(folder: Path, adaptation: Adaptation) -> Challenge | None:
    """From lab.toml, or else from DEMO in facts.py."""
    use_notation(adaptation.notation)
    path, facts = folder / "lab.toml", partial(module_in, folder, "facts")
    if path.is_file():
        with at(str(path)):
            names = Names(partial(module_in, folder, "lab"), facts)
            return challenge(parse_document(path), names, adaptation.words)
    if not (demo := getattr(facts(), "DEMO", None)):
        return None
    try:
        networks, domain = demo
        named = SimpleNamespace(DOMAIN=domain, **{f"N{k}": one for k, one in enumerate(networks)})
        typed = {
            "bench": ONE_INPUT if len(networks) == 1 else FOLDING,
            "say": "Drag a joint, or move the input, and watch the output.",
            "network": [f"N{k}" for k in range(len(networks))],
            "domain": "DOMAIN",
            "controls": ["drag", "input"],
        }
        return challenge(typed, Names(lambda: named), adaptation.words)
    except (TypeError, ValueError):
        raise InputError(
            f"{folder / 'facts.py'}: DEMO must be one or two networks with one input "
            "and a domain, as in DEMO = [NETWORK], (0, 2)"
        ) from None


def challenge(
    typed: Mapping[str, Any],
    names: Names,
    words: Mapping[str, str],
    are_names_reworded: bool = True,
) -> Challenge:
    file, setup = converted(typed, LabFile), dict[str, Any]()
    reader = GoalReader(setup, names, words)
    with at("bench"):
        check_choice(file.bench, tuple(CONTROLS))
    with at("controls"):
        for control in file.controls:
            check_choice(control, CONTROLS[file.bench])
        if "train" in file.controls and not (file.data or "paint" in file.controls):
            raise InputError("train needs data")
        if "paint" in file.controls and (len(file.classes) != 2 or file.data):
            raise InputError("paint needs two classes, and no data")
    with at("network"):
        networks = _checked_networks(reader.networks(file.network), file)
    with at("equations"):
        _check_equations(file, networks)
    data, tables = {}, {}
    for key, name in (("data", file.data), ("held_out", file.held_out)):
        with at(key):
            setup["data" if key == "data" else "heldOut"] = ""
            if name:
                data[key] = _checked_data(names.of_kind(name, Dataset), file)
                content, table = packed_data(data[key])
                setup["data" if key == "data" else "heldOut"], tables[content] = content, table
    with at("domain"):
        domain = _domain(file, names, data.get("data"))
    with at("settings"):
        settings = _settings(file, reader, networks)
    with at("scaling"):
        setup["scaling"] = _scaling(file, names)
    with at("axes"):
        axes = _one_each(file.axes, _AXES.get(file.bench, ["x₁", "x₂", "y"]))
    with at("input"):
        middles = [0.0, 0.0] if file.bench == DIGITS else [(low + high) / 2 for low, high in domain]
        marked = _one_each(names.numbers(file.input), middles)
    with at("say"):
        say = reader.sentence(file.say)
    if not (say or file.goals):
        raise InputError("needs [[goals]], or else say, a sentence about what to try")
    words = words if are_names_reworded else {}
    setup |= {
        "bench": file.bench,
        "say": say,
        "axes": [reworded(name, words, is_template=False) for name in axes],
        "classes": [reworded(name, words, is_template=False) for name in file.classes],
        "domain": domain,
        "networks": networks,
        "settings": settings,
        "controls": file.controls,
        "isCurve": file.curve,
        "equations": file.equations,
        "input": marked,
        "goals": [],
    }
    solutions = []
    for number, entry in enumerate(file.goals, 1):
        with at(f"goal {number}"):
            goal, moves = reader.goal(entry)
        setup["goals"].append(goal)
        solutions.append(moves)
    texts = (msgspec.json.encode(part).decode() for part in (setup, tables))
    return Challenge(LabSetup(*texts), solutions)


def _one_each(typed: list[Any], usual: list[Any]) -> list[Any]:
    if typed and len(typed) != len(usual):
        raise InputError(f"needs {len(usual)} entries on this bench, not {len(typed)}")
    return typed or usual


def _checked_networks(networks: list[dict[str, Any]], file: LabFile) -> list[dict[str, Any]]:
    counts = {FOLDING: (2,), RACE: (0,), DIGITS: (1,)}.get(file.bench, (0, 1))
    if len(networks) not in counts:
        raise InputError(f"this bench takes {counts[-1] or 'none'}, not {len(networks)}")
    classes = len(file.classes)
    ends = (
        (128, 10) if file.bench == DIGITS else (_INPUTS[file.bench], classes if classes > 2 else 1)
    )
    for network in networks:
        inputs, *widths, outputs = network["sizes"]
        if (inputs, outputs) != ends:
            raise InputError(
                f"has {inputs} in and {outputs} out, but this bench needs {ends[0]} and {ends[1]}"
            )
        is_too_wide = file.bench != DIGITS and max(widths, default=0) > LIMITS["width"][1]
        if is_too_wide or not 1 <= len(widths) <= LIMITS["depth"][1]:
            raise InputError(
                f"needs 1 to {LIMITS['depth'][1]} hidden layers of up to {LIMITS['width'][1]} units"
            )
        if network["activation"] != networks[0]["activation"]:
            raise InputError("both need the same activation")
    return networks


def _check_equations(file: LabFile, networks: list[dict[str, Any]]) -> None:
    if not file.equations:
        return
    if len(networks) != 1 or "weights" not in file.controls:
        raise InputError("needs one network, and the control weights")
    owners = units_of_parameters(networks[0]["sizes"])
    if not set(file.equations) <= set(owners):
        raise InputError(f"the units and the output are numbered from 1 to {owners[-1]}")
    if (count := sum(unit in file.equations for unit in owners)) > MOST_EDITED:
        raise InputError(f"these have {count} parameters; the limit is {MOST_EDITED}")


def _checked_data(data: Dataset, file: LabFile) -> Dataset:
    inputs, classes = _INPUTS[file.bench], len(file.classes)
    if (data.inputs.shape[1], data.targets.shape[1]) != (inputs, 1):
        raise InputError(
            f"has {data.inputs.shape[1]} input and {data.targets.shape[1]} target columns, "
            f"but this bench needs {inputs} and 1"
        )
    if len(data) > MOST_ROWS:
        raise InputError(f"has {len(data):,} rows; the limit is {MOST_ROWS:,}")
    if classes and (inputs != 2 or not 2 <= classes <= MOST_CLASSES):
        raise InputError(f"classes need two inputs, and from 2 to {MOST_CLASSES} names")
    if classes and not set(data.targets.ravel()) <= set(range(classes)):
        raise InputError(f"with {classes} classes, each target is one of 0 to {classes - 1}")
    if file.bench == DIGITS and set(data.targets.ravel()) != set(range(10)):
        raise InputError("needs a picture of each digit")
    return data


def _domain(file: LabFile, names: Names, data: Dataset | None) -> list[tuple[float, float]]:
    if file.bench in (RACE, DIGITS) and data is None:
        raise InputError("this bench needs data")
    if file.bench == DIGITS:
        return []
    inputs = _INPUTS[file.bench]
    typed = names[file.domain] if isinstance(file.domain, str) else file.domain
    if isinstance(typed, list) and not typed:
        if data is None:
            raise InputError("is needed where there is no data, as in domain = [0, 2]")
        typed = np.column_stack([data.inputs.min(axis=0), data.inputs.max(axis=0)])
    try:
        spans = np.broadcast_to(np.asarray(typed, float), (inputs, 2))
        return [interval(span.tolist(), bounded=True) for span in spans]
    except (TypeError, ValueError):
        raise InputError("must be [low, high], or one such pair for each input") from None


def _scaling(file: LabFile, names: Names) -> dict[str, float] | None:
    if file.scaling is None:
        return None
    if file.bench != ONE_INPUT:
        raise InputError(f"needs the bench {ONE_INPUT}")
    scaling = {key: names.number(one) for key, one in msgspec.structs.asdict(file.scaling).items()}
    if min(scaling["input"], scaling["output"]) <= 0:
        raise InputError("input and output must be above 0")
    return scaling


def _settings(file: LabFile, reader: GoalReader, networks: list[dict[str, Any]]) -> dict[str, Any]:
    """A network brings its own shape and activation."""
    settings = msgspec.structs.asdict(Settings())
    for name, typed in file.settings.items():
        check_choice(name, tuple(settings))
        with at(name):
            settings[name] = reader.setting(name, typed)
    for network in networks[:1]:
        _, *widths, _ = network["sizes"]
        settings |= {"width": widths[0], "depth": len(widths), "activation": network["activation"]}
    return settings
