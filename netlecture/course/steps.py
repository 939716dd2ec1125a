"""The tables [steps.LESSON.STEP] of a course file and of a translation."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from netlecture.core.adaptation import Language, StepChange, TranslatedStep, Translation
from netlecture.core.catalog import SCENES, SCRIPT, Source
from netlecture.errors import Faults, InputError, at, suggestion
from netlecture.script.file import read_script
from netlecture.text.documents import (
    converted,
    misplaced,
    nested_entries,
    parse_document,
    plain_key,
)

Entry = TypeVar("Entry")
_SHIPPED = SCENES / "captions"


def step_changes(typed: object, known: Sequence[Source]) -> dict[str, dict[str, StepChange]]:
    lessons = {source.id: source for source in reversed(known)}
    changes = dict(_by_lesson_and_step(typed, StepChange, {"ask": "say"}))
    faults = Faults()
    for name, steps in changes.items():
        with faults.collecting():
            if name not in lessons:
                raise InputError(f"no lesson {name!r}; {suggestion(name, lessons)}")
            with at(name):
                _check(steps, lessons[name])
    faults.raise_any()
    return changes


def _check(changes: Mapping[str, StepChange], source: Source) -> None:
    folder = source.script_folder
    steps = read_script(folder / SCRIPT).steps if folder else {}
    if not steps:
        raise InputError("only a lesson with a script has steps to change")
    faults = Faults()
    for name, change in changes.items():
        if name not in steps:
            faults.add(f"no step {name!r}; {suggestion(name, steps)}")
        elif change.answer and not steps[name].ask:
            faults.add(f"{name}: has an answer, but the step is not a question")
    faults.raise_any()
    if steps.keys() - {"next"} <= {name for name, change in changes.items() if change.skip}:
        raise InputError("every step is skipped; leave the lesson out of `lessons` instead")


class _TranslationFile(msgspec.Struct):
    name: str
    machine_translated: bool = False
    decimal_mark: str = "."
    conjunction: str = "and"
    steps: dict[str, Any] = {}


def read_translation(name: str, folder: Path) -> Translation:
    """One that comes with the course, or a file that is named after its language."""
    is_file = name.lower().endswith(".toml")
    path = folder / name if is_file else _SHIPPED / f"{name.lower()}.toml"
    if not path.is_file():
        shipped = ", ".join(sorted(path.stem for path in _SHIPPED.glob("*.toml")))
        advice = f"the course has {shipped}; for another, name its file, such as fr.toml"
        raise InputError(f"{path}: no such file" if is_file else f"no {name!r}; {advice}")
    with at(str(path)):
        tag, data = language_tag(path.stem), parse_document(path)
        for heading, key, _ in nested_entries(data):
            if plain_key(key) in _TranslationFile.__struct_fields__:
                raise InputError(misplaced(key, heading))
        file = converted(data, _TranslationFile)
        if not file.name.strip():
            raise InputError('needs the name of its language, as in name = "Français"')
        with at("steps"):
            steps = {
                lesson: {name: step for name, step in entries.items() if step.say.strip()}
                for lesson, entries in _by_lesson_and_step(
                    file.steps, TranslatedStep, {"ask": "say"}
                )
            }
    language = Language(tag, " ".join(file.name.split()), file.machine_translated)
    own_file = path if is_file else None
    return Translation(language, file.decimal_mark, file.conjunction, steps, path.name, own_file)


def language_tag(typed: str) -> str:
    import langcodes

    if not langcodes.tag_is_valid(typed):
        raise InputError(f"{typed!r} is not a language's tag, such as de or pt-BR")
    return langcodes.standardize_tag(typed)


def _by_lesson_and_step(
    typed: object, kind: type[Entry], aliases: Mapping[str, str]
) -> Iterator[tuple[str, dict[str, Entry]]]:
    advice = "must be tables such as [steps.folding.unfold]"
    if not isinstance(typed, dict) or not all(isinstance(one, dict) for one in typed.values()):
        raise InputError(advice)
    for lesson, steps in typed.items():
        entries = {}
        for name, keys in steps.items():
            with at(f"{lesson}.{name}"):
                if not isinstance(keys, dict):
                    raise InputError(advice)
                entries[name] = converted(keys, kind, aliases)
        yield lesson, entries
