"""Joins ES modules into one script, since a page on file:// cannot import any."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from netlecture.script.vocabulary import reworded

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[./\w]*/(\w+)\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|async function|class) (\w+))", re.MULTILINE)
_SENTENCE = re.compile(r'(\bt\(\s*)("(?:[^"\\]|\\.)*")')


def linked(entry: Path, words: Mapping[str, str]) -> str:
    """An expression that runs a module after its imports, and gives each one's exports by name.

    It knows named imports of files with distinct names, and `export` before a declaration. Each
    literal that is passed to `t` is put in the course's `words`.
    """
    bodies: dict[str, str] = {}

    def in_own_words(match: re.Match[str]) -> str:
        sentence = reworded(json.loads(match[2]), words, is_template=False)
        return match[1] + json.dumps(sentence).replace("<", "\\u003c")

    def add(file: Path) -> None:
        source = file.read_text(encoding="utf-8")
        for _, path, name in _IMPORT.findall(source):
            if name not in bodies:
                add(file.parent / path)
        body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = modules.\3;", source))
        exports = ", ".join(_EXPORT.findall(source))
        bodies[file.stem] = f"{_SENTENCE.sub(in_own_words, body)}return {{ {exports} }};"

    add(entry)
    modules = "".join(
        f"modules.{name} = (() => {{\n{body}\n}})();\n" for name, body in bodies.items()
    )
    return f'(() => {{\n"use strict";\nconst modules = {{}};\n{modules}return modules;\n}})()'
