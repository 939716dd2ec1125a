"""The output folder. Only the process that holds its lock gives files their final names.

A file is ours while it matches a seal that a build recorded. No other file is ever destroyed.
"""

import os
import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from netlecture.errors import InputError
from netlecture.manifest import Manifest, Video, read_manifest
from netlecture.pipeline.dependencies import digest, hashed
from netlecture.pipeline.records import Record, Seal, read_record, seal_files, seal_of
from netlecture.study import Study

MANIFEST = "manifest.json"
_TOP_LEVEL_FILES = (
    MANIFEST,
    "index.html",
    "handout.pdf",
    "lecture.mp4",
    "lecture.pptx",
    "exercises.pdf",
    "solutions.pdf",
    "quiz.xml",
    "quiz-qti.zip",
)


class OutputFolder:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path.absolute()
        self.private = self.path / ".build"
        self._as_typed, self._tell = path, tell
        self._staging = self.private / "staging"
        self._input_digest = cache(digest)

    @contextmanager
    def locked(self) -> Iterator[None]:
        lock = FileLock(self.private / "lock")
        try:
            self.private.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                self._tell(f"Waiting for another build in {self.path}")
                lock.acquire()
            shutil.rmtree(self._staging, ignore_errors=True)
            self._staging.mkdir(exist_ok=True)
            self._adopt_unrecorded_manifest()
        except OSError as error:
            raise InputError(f"cannot write to {self.path}: {error.strerror}") from None
        try:
            yield
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)
            lock.release()

    def refuse_if_foreign(self) -> None:
        """A folder that no build has used may hold someone's own lecture.pptx or index.html."""
        if self.private.exists() or read_manifest(self.path / MANIFEST):
            return
        for name in _TOP_LEVEL_FILES:
            if (self.path / name).exists():
                raise InputError(f"{self.path / name} would be overwritten; choose another --out")

    def new_staging(self) -> Path:
        return self._staging / uuid.uuid4().hex

    def record(self, name: str) -> Record | None:
        return read_record(self._record_path(name))

    def recorded(self, group: str) -> list[str]:
        return sorted(path.stem for path in (self.private / group).glob("*.json"))

    def intact_record(self, name: str) -> Record | None:
        record = self.record(name)
        outputs = record.outputs.items() if record else ()
        return record if all(self.is_intact(file, seal) for file, seal in outputs) else None

    def is_fresh(self, name: str, key: Mapping[str, str]) -> bool:
        record = self.intact_record(name)
        return (
            record is not None
            and all(record.key.get(part) == value for part, value in key.items())
            and all(
                self._input_digest(Path(path)) == known for path, known in record.inputs.items()
            )
        )

    def is_intact(self, file: str, seal: Seal) -> bool:
        path = self.path / file
        try:
            status = path.stat()
        except OSError:
            return False
        return status.st_size == seal.size and (
            status.st_mtime_ns == seal.modified_ns or digest(path) == seal.digest
        )

    def studies(self, manifest: Manifest) -> dict[str, Study]:
        records = {video.id: self.record(f"study/{video.id}") for video in manifest.videos}
        return {name: r.details.study for name, r in records.items() if r and r.details.study}

    def figure_digests(self, video_digests: Mapping[str, str]) -> dict[str, str]:
        """A digest of each lesson's figures, if they were made for the video that it has now."""
        return {
            name: hashed([seal.digest for seal in record.outputs.values()])
            for name, video in video_digests.items()
            if (record := self.intact_record(f"figures/{name}")) and record.key["video"] == video
        }

    def install(self, name: str, staging: Path, record: Record) -> None:
        """The record takes its name last. After a kill in between, the target is stale,
        but its new files are still known as ours."""
        pending = self.private / f"pending-{staging.name}.json"
        partial = self.new_staging()
        partial.write_bytes(msgspec.json.encode(record))
        _move(partial, pending)
        before = self.record(name)
        ours = self._unchanged([before, *map(read_record, self.private.glob("pending-*.json"))])
        outdated = (before.outputs.keys() if before else set()) - record.outputs.keys()
        for file in sorted({*record.outputs, *outdated} - ours):
            self._set_aside(file)
        for file in record.outputs:
            _move(staging / file, self.path / file)
        for file in outdated & ours:
            (self.path / file).unlink()
        _move(pending, self._record_path(name))

    def write_manifest(self, text: str) -> bool:
        """Returns whether that changed the file."""
        if (self.path / MANIFEST).is_file() and (
            self.path / MANIFEST
        ).read_bytes() == text.encode():
            return False
        staging = self.new_staging()
        staging.mkdir()
        (staging / MANIFEST).write_bytes(text.encode())
        self.install(MANIFEST, staging, Record(outputs=seal_files(staging)))
        return True

    def clean(self) -> tuple[int, list[str]]:
        """Deletes our files. Returns their number, and the recorded files that were changed."""
        with self.locked():
            found = {path: read_record(path) for path in self.private.rglob("*.json")}
            records = {path: record for path, record in found.items() if record}
            ours = self._unchanged(records.values())
            files = {file for record in records.values() for file in record.outputs}
            _delete([*(self.path / file for file in ours), *records], within=self.path)
            changed = sorted(file for file in files - ours if (self.path / file).exists())
        # While a deck or a page remains, .build/ shows the next build that it may work here.
        if not any((self.path / name).exists() for name in _TOP_LEVEL_FILES):
            _delete([self.private / "lock"], within=self.path)
        return len(ours), changed

    def _adopt_unrecorded_manifest(self) -> None:
        """Older output folders have a record of every file but this one."""
        path = self.path / MANIFEST
        if not self.record(MANIFEST) and (manifest := read_manifest(path)):
            records = (self.record(f"videos/{video.id}") for video in manifest.videos)
            as_recorded = [
                r and r.details.video and Video.from_entry(r.details.video) for r in records
            ]
            if as_recorded == manifest.videos:
                record = Record(outputs={MANIFEST: seal_of(path)})
                self._record_path(MANIFEST).write_bytes(msgspec.json.encode(record))

    def _unchanged(self, records: Iterable[Record | None]) -> set[str]:
        return {
            file
            for record in records
            for file, seal in (record.outputs if record else {}).items()
            if digest(self.path / file) == seal.digest and not (self.path / file).is_symlink()
        }

    def _set_aside(self, file: str) -> None:
        """Moves what stands in this file's way into replaced/."""
        in_the_way = [*(p for p in Path(file).parents if not (self.path / p).is_dir()), Path(file)]
        for name in (name for name in in_the_way if os.path.lexists(self.path / name)):
            place = _free_place(self.path, "replaced" / name)
            _move(self.path / name, self.path / place)
            self._tell(
                f"{self._as_typed / name} is not as a build left it, "
                f"so it is kept as {self._as_typed / place}"
            )

    def _record_path(self, name: str) -> Path:
        return self.private / f"{name}.json"


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _free_place(folder: Path, wanted: Path) -> Path:
    """`wanted`, with a number after each part of it that is taken."""
    place = Path()
    for depth, part in enumerate(map(Path, wanted.parts), 1):
        names = (f"{part.stem}-{n}{part.suffix}" if n > 1 else part for n in count(1))
        is_parent = depth < len(wanted.parts)
        place /= next(
            name
            for name in names
            if not os.path.lexists(folder / place / name)
            or (is_parent and (folder / place / name).is_dir())
        )
    return place


def _delete(files: Iterable[Path], within: Path) -> None:
    """And the folders that this leaves empty."""
    for file in files:
        file.unlink(missing_ok=True)
        with suppress(OSError):
            for folder in file.relative_to(within).parents[:-1]:
                (within / folder).rmdir()
