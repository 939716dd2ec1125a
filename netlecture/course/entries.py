"""The entries of a course file's `lessons`."""

import re
from dataclasses import fields
from pathlib import Path
from typing import Any

import msgspec

from netlecture.core.catalog import Reading, Source, course_lessons, find
from netlecture.course.values import typed_line, typed_path
from netlecture.errors import InputError, at
from netlecture.text.documents import table

_LESSON_KEYS = ("file", "id", "title", *(field.name for field in fields(Reading)))
_LISTS: dict[str, tuple[Any, str]] = {
    "order": (tuple[str, ...], '["first", "last"]'),
    "classes": (tuple[str, ...], '["cat", "dog"]'),
    "inputs": (tuple[str, ...], '["hours", "absences"]'),
    "domain": (tuple[tuple[float, float], ...], "[-1, 1], or [[1, 7], [0, 2.5]]"),
    "vary": (tuple[str, ...], '[1, 2], or ["age", "height"]'),
    "hidden": (tuple[int, ...], "[8], or [8, 8]"),
    "at": (tuple[tuple[float, ...], ...], "[-2, 0, 1], or [[0, 1], [1, 1]]"),
    "through": (tuple[float, ...], "[0, 0, 1]"),
}


def lesson_entry(position: int, entry: Any, folder: Path) -> Source:
    with at(f"entry {position}"):
        keys = table({"file": str(entry)} if type(entry) in (str, int) else entry, "", _LESSON_KEYS)
        if "file" not in keys:
            raise InputError('needs a file, as in { file = "net.json" }')
        source = find(typed_line(keys.pop("file")).replace("\\", "/"), course_lessons(), folder)
        name, title = typed_line(keys.pop("id", source.id)), typed_line(keys.pop("title", ""))
        if name != source.id and not re.fullmatch(r"\w[\w .-]*", name):
            raise InputError(f"id: {name!r} names files, so use letters, digits, _ and -")
        if keys and not source.reading:
            raise InputError(f"{next(iter(keys))!r} applies to network files and tables only")
        return Source(name, source.path, source.reading and _reading(keys, folder), title)


def _reading(keys: dict[str, Any], folder: Path) -> Reading:
    for key, value in keys.items():
        with at(key):
            if key == "data":
                keys[key] = (folder / typed_path(value)).absolute()
            elif key in ("poor_fit", "lab_data", "numeric"):
                if not isinstance(value, bool):
                    raise InputError("must be true or false, without quotes")
            elif key in ("activation", "target", "sheet"):
                keys[key] = typed_line(_as_text(value))
            elif key in ("step_size", "steps", "seed"):
                if type(value) not in (int, float if key == "step_size" else int):
                    kind = "a number" if key == "step_size" else "a whole number"
                    raise InputError(f"must be {kind}, without quotes")
            elif key == "names":
                if not isinstance(value, dict):
                    raise InputError('must be a table such as { hr = "hour of day" }')
                keys[key] = tuple((column, typed_line(name)) for column, name in value.items())
            else:
                kind, example = _LISTS[key]
                if key in ("inputs", "classes", "order", "vary") and isinstance(value, list):
                    value = [_as_text(item) for item in value]
                if key == "at" and isinstance(value, list):
                    value = [item if isinstance(item, list) else [item] for item in value]
                is_one_range = (
                    key == "domain"
                    and isinstance(value, list)
                    and value
                    and not isinstance(value[0], list)
                )
                try:
                    keys[key] = msgspec.convert([value] if is_one_range else value, kind)
                except msgspec.ValidationError:
                    raise InputError(f"must be a list such as {example}") from None
    return Reading(**keys)


def _as_text(value: object) -> object:
    """A column, a class or a layer may be given by a number, without quotes."""
    return str(value) if type(value) is int else value
