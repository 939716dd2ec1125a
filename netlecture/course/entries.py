"""The entries of a course file's `lessons`."""

import re
from pathlib import Path
from typing import Any

import msgspec

from netlecture.core.catalog import Reading, Source, course_lessons, find
from netlecture.course.values import typed_line, typed_path
from netlecture.errors import InputError, at
from netlecture.text.documents import table

_LESSON_KEYS = (
    "file",
    "id",
    "title",
    "activation",
    "order",
    "domain",
    "vary",
    "through",
    "data",
    "target",
    "classes",
    "inputs",
    "sheet",
    "poor_fit",
)
_LISTS: dict[str, tuple[Any, str]] = {
    "order": (tuple[str, ...], '["first", "last"]'),
    "classes": (tuple[str, ...], '["cat", "dog"]'),
    "inputs": (tuple[str, ...], '["hours", "absences"]'),
    "domain": (tuple[tuple[float, float], ...], "[-1, 1], or [[1, 7], [0, 2.5]]"),
    "vary": (tuple[int, ...], "[1, 2]"),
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
            raise InputError(f"{next(iter(keys))!r} applies to network files only")
        return Source(name, source.path, source.reading and _reading(keys, folder), title)


def _reading(keys: dict[str, Any], folder: Path) -> Reading:
    for key, value in keys.items():
        with at(key):
            if key == "data":
                keys[key] = (folder / typed_path(value)).absolute()
            elif key == "poor_fit":
                if not isinstance(value, bool):
                    raise InputError("must be true or false, without quotes")
            elif key in ("activation", "target", "sheet"):
                keys[key] = typed_line(_as_text(value))
            else:
                kind, example = _LISTS[key]
                if key in ("inputs", "classes", "order") and isinstance(value, list):
                    value = [_as_text(item) for item in value]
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
