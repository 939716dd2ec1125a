"""Joins ES modules into one script, since a page on file:// cannot import any."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from netlecture.script.vocabulary import reworded

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|class) (\w+))", re.MULTILINE)
_SENTENCE = re.compile(r'(\bt\(\s*)("(?:[^"\\]|\\.)*")')


def linked(entry: Path, words: Mapping[str, str]) -> str:
    """An expression that runs a module after its imports, and gives each one's exports by name.

    It knows named imports from the same folder, and `export` before a declaration. Each literal
    that is passed to `t` is put in the course's `words`.
    """
    bodies: dict[str, str] = {}

    def in_own_words(match: re.Match[str]) -> str:
        sentence = reworded(json.loads(match[2]), words, is_template=False)
        return match[1] + json.dumps(sentence).replace("<", "\\u003c")

    def add(name: str) -> None:
        source = entry.with_stem(name).read_text(encoding="utf-8")
        for _, needed in _IMPORT.findall(source):
            if needed not in bodies:
                add(needed)
        body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = modules.\2;", source))
        exports = ", ".join(_EXPORT.findall(source))
        bodies[name] = f"{_SENTENCE.sub(in_own_words, body)}return {{ {exports} }};"

    add(entry.stem)
    modules = "".join(
        f"modules.{name} = (() => {{\n{body}\n}})();\n" for name, body in bodies.items()
    )
    return f'(() => {{\n"use strict";\nconst modules = {{}};\n{modules}return modules;\n}})()'
