"""Notices edits to a lesson's files, and guesses which step an edit is in."""

import asyncio
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from netlecture.core.catalog import SCRIPT, lesson_folder
from netlecture.pipeline.dependencies import CHANGED

_SECONDS_BETWEEN_LOOKS = 0.04
_STEP_OPENING = re.compile(rb"""^\s*\[steps\.["']?([^]"']+)|\.step\(\s*["']([^"']+)""")


@dataclass(frozen=True)
class Edit:
    step: str
    """The id of the step whose lines were edited, if they are in one."""


class Files:
    """A lesson's own files, and any others that it turns out to read."""

    def __init__(self, scene: Path) -> None:
        self._scene, self._folder = scene, lesson_folder(scene)
        self._others: set[Path] = set()
        self._seen = self._look()
        self._lines = self._read_lines()

    def add(self, states: Mapping[str, str]) -> None:
        """Takes the inputs of a task. One that changed while it ran counts as an edit."""
        for file, state in ((Path(name).absolute(), state) for name, state in states.items()):
            if file not in self._seen and file.is_file():
                self._others.add(file)
                self._seen[file] = None if state == CHANGED else _stamp(file)

    async def next_edit(self) -> Edit:
        while self._look() == self._seen:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        # An editor may save in several writes.
        while (now := self._look()) != self._seen:
            self._seen = now
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        before, self._lines = self._lines, self._read_lines()
        return Edit(next(filter(None, map(_edited_step, before, self._lines)), ""))

    def _look(self) -> dict[Path, object]:
        own: Iterable[Path] = self._folder.glob("[!.#]*") if self._folder else ()
        code_and_words = (file for file in own if file.suffix in (".py", ".toml"))
        return {file: _stamp(file) for file in (self._scene, *code_and_words, *self._others)}

    def _read_lines(self) -> list[list[bytes]]:
        files = [self._folder / SCRIPT, self._scene] if self._folder else []
        return [_lines_of(file) for file in files]


def _lines_of(file: Path) -> list[bytes]:
    try:
        return file.read_bytes().splitlines()
    except OSError:
        return []


def _stamp(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:
        return "missing"
    return status.st_ino, status.st_size, status.st_mtime_ns


def _edited_step(before: list[bytes], after: list[bytes]) -> str:
    """The last step that opens at or before the first line that differs."""
    step = ""
    for old, new in zip_longest(before, after):
        if opening := _STEP_OPENING.search(new or b""):
            step = (opening[1] or opening[2]).decode(errors="replace")
        if old != new:
            return step
    return ""
