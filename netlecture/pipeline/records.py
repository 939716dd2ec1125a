"""What .build/ keeps of each target: how it was made, and which files came of it."""

import os
from pathlib import Path

import msgspec

from netlecture.manifest import LessonEntry
from netlecture.pipeline.dependencies import digest
from netlecture.study import Study


class Seal(msgspec.Struct, frozen=True, array_like=True):
    """A file as a build left it."""

    size: int
    modified_ns: int
    digest: str


class ShotRecord(msgspec.Struct, frozen=True, array_like=True):
    """A shot of a finished video, which a later build copies if it has one with the same key."""

    key: str
    frames: int
    settled: int


class Details(msgspec.Struct, frozen=True, omit_defaults=True):
    """What making a target gives besides its files."""

    warnings: tuple[str, ...] = ()
    video: LessonEntry | None = None
    source: str = ""
    shots: tuple[ShotRecord, ...] = ()
    shots_drawn: int = 0
    study: Study | None = None


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """`inputs` has a digest for each file that the workers read, and `seconds` is their time."""

    key: dict[str, str] = {}
    inputs: dict[str, str] = {}
    outputs: dict[str, Seal]
    seconds: float = 0
    details: Details = msgspec.field(default_factory=Details, name="facts")


def read_record(path: Path) -> Record | None:
    """None if the record is missing or damaged."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=Record)
    except (OSError, msgspec.DecodeError):
        return None


def seal_files(folder: Path) -> dict[str, Seal]:
    """Flushes each file in the folder to the disk, and returns the seals by relative name."""
    seals = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        with path.open("rb+") as file:
            os.fsync(file)
        seals[path.relative_to(folder).as_posix()] = seal_of(path)
    return seals


def seal_of(path: Path) -> Seal:
    status = path.stat()
    return Seal(status.st_size, status.st_mtime_ns, digest(path))
