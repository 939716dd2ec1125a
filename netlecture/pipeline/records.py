"""What .build/ keeps. It is published with the rest, so it holds no path and nothing secret."""

import hashlib
import os
from pathlib import Path

import msgspec
from msgspec.structs import replace

from netlecture.core.manifest import LessonEntry
from netlecture.core.study import LabLook, Study
from netlecture.pipeline.dependencies import digest
from netlecture.pipeline.origin import Origin


class Seal(msgspec.Struct, frozen=True, array_like=True):
    """A file as a build left it."""

    size: int
    modified_ns: int
    digest: str


class ShotRecord(msgspec.Struct, frozen=True, array_like=True):
    """A shot of a finished video, which a later build may copy; see `footage.Archive`."""

    look: str
    recipe: str
    digest: str
    frames: int
    settled: int


class Finish(msgspec.Struct, frozen=True):
    """How finished a video a course asks for. The defaults are those of a course."""

    quality: str = "1080p"
    has_voice: bool = True
    has_recordings: bool = False


class Details(msgspec.Struct, frozen=True, omit_defaults=True):
    """What making a target gives besides its files. Warnings are shown, and not stored."""

    warnings: tuple[str, ...] = ()
    video: LessonEntry | None = None
    origin: Origin | None = None
    filed_finish: Finish = Finish()
    """What the course file asked for, whatever the flags did."""
    old_inputs: tuple[str, ...] = ()
    """Digests of the files that an earlier release read for a video, such as its recordings."""
    shots: tuple[ShotRecord, ...] = ()
    shots_drawn: int = 0
    steps_shown: tuple[str, ...] = ()
    """By a highlight."""
    footage: str = ""
    """A digest of all that decides a highlight's frames."""
    pages: dict[str, int] = {}
    """Where each lesson's notes start."""
    study: Study | None = None
    lab_look: LabLook | None = None


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """How a target was made. With no `key` it is out of date, but says which files are ours."""

    key: dict[str, str] = {}
    input_lists: tuple[str, ...] = ()
    """See `dependencies.store_inputs`."""
    outputs: dict[str, Seal]
    incoming: dict[str, Seal] = {}
    """The files that were being put in the place of `outputs`, if that was cut short."""
    seconds: float = 0
    details: Details = Details()
    checksum: str = ""


class FolderState(msgspec.Struct, frozen=True, kw_only=True):
    """Which course an output folder belongs to."""

    course_file: Origin | None
    listed: tuple[str, ...]
    """The `lessons` of that file, at the last build."""
    seed: int
    is_behind: bool
    """Whether any file that is made from the videos is out of date."""


def as_stored(record: Record) -> Record:
    """The record as it will be read back, with its checksum."""
    record = replace(record, details=replace(record.details, warnings=()))
    record = msgspec.json.decode(msgspec.json.encode(record), type=Record)
    return replace(record, checksum=_checksum(record))


def read_record(path: Path) -> Record | None:
    """None unless the record is whole, and in today's form."""
    try:
        record = msgspec.json.decode(path.read_bytes(), type=Record)
    except (OSError, ValueError):
        return None
    return record if record.checksum == _checksum(record) else None


def _checksum(record: Record) -> str:
    return hashlib.sha256(msgspec.json.encode(replace(record, checksum=""))).hexdigest()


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
