"""Reads JSON and TOML as people type and save them."""

import codecs
import json
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import nullcontext
from itertools import cycle
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from netlecture.errors import Faults, InputError, at, suggestion

Kind = TypeVar("Kind")
MAX_NESTING = 20
_PLAIN_WORDS = {
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "Object missing required field": "needs",
    "`": "",
}
_STRINGS_AND_COMMENTS = re.compile(
    r"""("{3}.*?"{3}|'{3}.*?'{3}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#[^\n]*)""", re.DOTALL
)
_ESCAPE = re.compile(
    r"""\\(?:["\\\s]|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|r\\n|t(?![a-zA-Z])"""
    r"|n(?!(?:abla|u|eq?|eg|ot|otin|orm)\b)|(?P<unmeant>\w+|.))"
)
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "\u00a0": " ", "\u202f": " "})


def parse_document(path: Path) -> Any:
    """The file's data. Errors name the place, but not the file."""
    pieces = _STRINGS_AND_COMMENTS.split(re.sub(r"\r\n?", "\n", _decoded(path.read_bytes())))
    pieces[::2] = (piece.translate(_TYPOGRAPHY) for piece in pieces[::2])
    _check_nesting("".join(pieces[::2]))
    text = "".join(pieces)
    try:
        if path.suffix.lower() != ".json":
            _check_backslashes(pieces)
            return tomllib.loads(text)
        if not text.strip():
            raise InputError("the file is empty")
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        is_cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        remedy = "the file ends too soon; is it cut off?" if is_cut else _syntax_advice(pieces)
        raise InputError(
            f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}); {remedy}"
        ) from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"not valid TOML: {error}; {_syntax_advice(pieces)}") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("a number has too many digits") from None


def table(
    value: object, place: str, keys: Collection[str], aliases: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """A table with none but these keys, in any case, and with - or a space for _."""
    faults = Faults()
    with at(place) if place else nullcontext():
        found = _known_keys(value, keys, aliases, faults)
        faults.raise_any()
    return found


def converted(value: object, kind: type[Kind], aliases: Mapping[str, str] | None = None) -> Kind:
    """A table as a struct or a dataclass, with its keys and their types checked."""
    faults = Faults()
    fields = sound_fields(value, kind, faults, aliases)
    faults.raise_any()
    return _as_type(fields, kind)


def sound_fields(
    value: object, kind: type, faults: Faults, aliases: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """The entries of a table that suit the fields of `kind`. The others go to `faults`."""
    types, fields = get_type_hints(kind), {}
    for key, item in _known_keys(value, types, aliases, faults).items():
        with faults.collecting():
            fields[key] = _as_type(item, types[key], key)
    return fields


def plain_key(typed: str, aliases: Mapping[str, str] | None = None) -> str:
    key = re.sub("[- ]", "_", typed.strip().lower())
    return (aliases or {}).get(key, key)


def nested_entries(data: Mapping[str, Any], heading: str = "") -> Iterator[tuple[str, str, Any]]:
    """The heading, key and value of each entry of the tables within `data`."""
    for key, value in data.items():
        items = value if isinstance(value, list) else [value]
        tables = [item for item in items if isinstance(item, dict)]
        for inner in tables:
            yield from nested_entries(inner, f"{heading}.{key}" if heading else key)
        if heading and not tables:
            yield heading, key, value


def misplaced(key: str, heading: str) -> str:
    """The fault of typing one of a file's own keys after a table has begun."""
    return f"{key} stands below [{heading}], and so is part of it; move it above the first [table]"


def _known_keys(
    value: object, keys: Collection[str], aliases: Mapping[str, str] | None, faults: Faults
) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"expected a table with keys such as {next(iter(keys))!r}")
    found = {}
    for typed, item in value.items():
        key = plain_key(typed, aliases)
        if key not in keys:
            faults.add(f"unknown key {typed!r}; {suggestion(key, keys)}")
        elif key in found:
            faults.add(f"{key!r} is given twice; keep one")
        else:
            found[key] = item
    return found


def _as_type(value: object, kind: type[Kind], key: str = "") -> Kind:
    import msgspec

    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause, _, within = str(error).partition(" - at `$")
        for jargon, plain in _PLAIN_WORDS.items():
            cause = cause.replace(jargon, plain)
        cause = cause[0].lower() + cause[1:]
        place = key + within.rstrip("`").removesuffix("[...]")
        raise InputError(f"{place}: {cause}" if place else cause) from None


def _check_backslashes(pieces: list[str]) -> None:
    """In TOML's double quotes, \\theta is a tab and "heta", and \\alpha is an error."""
    line, faults = 1, Faults()
    for is_string, piece in zip(cycle([False, True]), pieces):
        for escape in _ESCAPE.finditer(piece) if is_string and piece.startswith('"') else ():
            if escape["unmeant"]:
                place = line + piece.count("\n", 0, escape.start())
                faults.add(
                    f"line {place}: the backslash in {escape[0]} starts an escape; type a symbol "
                    "itself, such as θ, write / in a path, or double the backslash"
                )
        line += piece.count("\n")
    faults.raise_any()


def _syntax_advice(pieces: list[str]) -> str:
    """Names the slip, if it is one that comes of a word processor or of pasting."""
    code = "".join(
        "\n" * piece.count("\n") if is_string else piece
        for is_string, piece in zip(cycle([False, True]), pieces)
    )
    for number, line in enumerate(code.split("\n"), 1):
        if line.lstrip().startswith("```"):
            return f"line {number} is a Markdown fence; delete the lines that start with ```"
        if quote := re.search("[“”„‘’«»]", line):
            return f'line {number} has the curly quote {quote[0]}; use straight ones, "like this"'
    return "check the commas, quotes and brackets"


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).lstrip(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise InputError(
            f"line {line}: not {encoding.upper()} text; save the file as UTF-8"
        ) from None


def _check_nesting(code: str) -> None:
    depth = 0
    for bracket in re.findall(r"[][{}]", code):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise InputError(f"brackets are nested more than {MAX_NESTING} deep")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"{key!r} is given twice; keep one")
        found[key] = value
    return found
