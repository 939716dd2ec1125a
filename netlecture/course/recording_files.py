"""Finds each lesson's files in the folder of recordings."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from netlecture.errors import InputError, InputErrors

_SOUND = (
    ".wav", ".mp3", ".m4a", ".aac", ".flac", ".ogg", ".oga", ".opus", ".aif", ".aiff", ".caf",
    ".wma", ".webm", ".mka", ".amr", ".3gp",
)  # fmt: skip
_NOT_SOUND = (".txt", ".md", ".json", ".pdf", ".docx", ".ini", ".db", ".aup3", ".pkf", ".asd")
_SET_ASIDE = (".", "_")


def lesson_recordings_folder(root: Path, lesson: str, is_only_lesson: bool) -> Path:
    """Tent/ and 01_tent/ serve as tent/. A course of one lesson needs no folder for it."""
    named = [one for one in _folders(root) if _plain(lesson) in _names_of(one)]
    exact = [one for one in named if _plain(one.name) == _plain(lesson)]
    found = exact or named
    if len(found) > 1:
        raise InputError(f"{found[0]} and {found[1].name} are for the same lesson; merge them")
    if not found and is_only_lesson and any(map(_is_sound, root.iterdir())):
        return root
    return found[0] if found else root / lesson


def recordings_in(folder: Path) -> dict[str, Path]:
    """By the id of their step, in lower case. FFmpeg reads too many formats to list them."""
    found: dict[str, Path] = {}
    for file in sorted(folder.glob("[!.]*")):
        if not file.is_file() or file.suffix.lower() in _NOT_SOUND:
            continue
        if (other := found.setdefault(file.stem.strip().lower(), file)) != file:
            raise InputError(f"{other} and {file.name} are for the same step; remove one")
    return found


def refuse_strays(root: Path, lesson_folders: Collection[Path]) -> None:
    """Raises for sound files outside these folders, with one line for each place."""
    faults = [
        f"{folder}: no lesson uses {', '.join(names)}; a recording goes in "
        f"{root.name}/LESSON/STEP.wav, and other sound in a folder whose name starts with _"
        for folder, names in _sound_files(root)
        if folder not in lesson_folders
    ]
    if faults:
        raise InputErrors(*faults)


def _sound_files(root: Path) -> Iterator[tuple[Path, list[str]]]:
    for folder, inner, files in os.walk(root):
        inner[:] = sorted(name for name in inner if not name.startswith(_SET_ASIDE))
        if names := sorted(name for name in files if _is_sound(Path(name))):
            yield Path(folder), names


def _is_sound(path: Path) -> bool:
    return path.suffix.lower() in _SOUND and not path.name.startswith(".")


def _folders(root: Path) -> list[Path]:
    return sorted(path for path in root.glob("[!.]*") if path.is_dir())


def _names_of(folder: Path) -> tuple[str, str]:
    return _plain(folder.name), re.sub(r"^\d+\.?_+", "", _plain(folder.name))


def _plain(name: str) -> str:
    return re.sub(r"[ -]", "_", name.strip().casefold())
