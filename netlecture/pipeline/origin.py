"""Tells whether a lesson or a course file is the one that an output folder was made from."""

import os
from pathlib import Path

import msgspec

from netlecture.cache import recall, store
from netlecture.core.catalog import EXAMPLES, SCENES, SCRIPT, lesson_folder
from netlecture.pipeline.dependencies import MISSING, digest, hashed
from netlecture.system import route_to


class Origin(msgspec.Struct, frozen=True):
    """Digests of a file's place, of the way to it from the output folder, and of its content.

    Any one of them identifies the file, so it may be edited or moved, or the folder may be.
    """

    place: str = ""
    route: str = ""
    content: str = ""

    @property
    def path(self) -> Path | None:
        """Where the file was, if this machine's cache knows."""
        stored = recall("origin", self.place)
        return Path(os.fsdecode(stored)) if stored else None

    def is_of(self, path: Path, out: Path) -> bool:
        other = origin_of(path, out)
        if self.content and self.content == other.content:
            return True
        if self.place != other.place:
            return self.route == other.route
        # Places ignore case, but some disks can hold both Two.py and two.py.
        before = self.path
        return _is_shipped(path) or not before or not before.exists() or before.samefile(path)


def origin_of(path: Path, out: Path) -> Origin:
    path = path.resolve()
    # An upgrade may put the lessons that come with netlecture elsewhere.
    place = path.parts[-2:] if _is_shipped(path) else str(path).casefold()
    files = [path, path.with_name(SCRIPT)] if lesson_folder(path) else [path]
    content = [digest(file) for file in files]
    return Origin(
        place=hashed(place),
        route=hashed(route_to(path, out.resolve()).casefold()),
        content="" if MISSING in content else hashed(content),
    )


def remember_origin(path: Path, out: Path) -> Origin:
    """Returns the file's origin, and lets that find the file again."""
    origin = origin_of(path, out)
    if origin.path != path.resolve():
        store(bytes(path.resolve()), "origin", origin.place)
    return origin


def _is_shipped(path: Path) -> bool:
    return any(path.resolve().is_relative_to(folder.resolve()) for folder in (SCENES, EXAMPLES))
