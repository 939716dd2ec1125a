"""script.toml as it is typed, before its values are filled in."""

import re
from pathlib import Path
from typing import Any

import msgspec

from netlecture.errors import Faults, InputError, at, suggestion
from netlecture.text.documents import misplaced, parse_document, plain_key, sound_fields


class StepEntry(msgspec.Struct, frozen=True):
    say: str = ""
    ask: str = ""
    answer: str = ""
    shows: str = ""
    chapter: str = ""
    spoken: str = ""
    wb: str = ""
    """What is said instead, in the notation of w and b."""
    before: str = ""
    """The step plays only when the lesson with this id comes next."""


class ScriptFile(msgspec.Struct, frozen=True):
    title: str
    goal: str = ""
    key_move: str = ""
    """The step that ends on the picture which sums the lesson up."""
    highlight: str = ""
    """The steps of its short silent loop, as `export --step` takes them."""
    pitfalls: list[str] = []
    labels: dict[str, str] = {}
    steps: dict[str, StepEntry] = {}


def read_script(path: Path) -> ScriptFile:
    script, faults = read_faulty_script(path)
    with at(str(path)):
        faults.raise_any()
    return script


def read_faulty_script(path: Path) -> tuple[ScriptFile, Faults]:
    """As much of a script as is sound, and the faults of the rest, which do not name the file."""
    with at(str(path)):
        data, faults = parse_document(path), Faults()
        keys = {plain_key(key): key for key in data}
        tables = data.pop(keys.get("steps"), {})
        if not isinstance(tables, dict):
            raise InputError("steps: each is a table with an id, such as [steps.opening]")
    if not str(data.get(keys.get("title"), "")).strip():
        faults.add("needs title")
    fields = {"title": "", **sound_fields(data, ScriptFile, faults)}
    steps = {name: _step(name, entries, faults) for name, entries in tables.items()}
    script = ScriptFile(**fields, steps=steps)
    if script.key_move and script.key_move not in steps:
        advice = suggestion(script.key_move, steps)
        faults.add(f"key_move: the script has no step {script.key_move!r}; {advice}")
    return script, faults


def _step(name: str, entries: Any, script_faults: Faults) -> StepEntry:
    step, faults = StepEntry(), Faults()
    with script_faults.collecting(), at(f"step {name!r}"):
        if not re.fullmatch(r"[^\W\d][\w-]*", name):
            faults.add("an id starts with a letter, and has only letters, digits, _ and -")
        for key in ScriptFile.__struct_fields__:
            if isinstance(entries, dict) and entries.pop(key, None) is not None:
                faults.add(misplaced(key, f"steps.{name}"))
        step = StepEntry(**sound_fields(entries, StepEntry, faults))
        # A misspelt key would also count as a missing one.
        faults.raise_any()
        if bool(step.say.strip()) == bool(step.ask.strip()):
            faults.add("needs either say or ask")
        if bool(step.ask) != bool(step.answer):
            faults.add("ask and answer go together")
        if (name == "next") != bool(step.before):
            faults.add('the step "next", and no other, names a lesson, as in before = "xor"')
        faults.raise_any()
    return step
