"""The output folder. All of it may be published, and only the holder of its lock changes it.

A file is ours while it matches a seal that a build recorded. No other file is ever destroyed: one
that has to go is moved to a folder beside this one.
"""

import os
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import msgspec
from filelock import FileLock, Timeout

from netlecture.core.manifest import Manifest, Video, read_manifest
from netlecture.core.study import LabLook, Study
from netlecture.errors import InputError
from netlecture.pipeline import files
from netlecture.pipeline.dependencies import InputChecker, digest
from netlecture.pipeline.records import (
    FolderState,
    Record,
    Seal,
    ShotRecord,
    as_stored,
    read_record,
    seal_files,
    seal_of,
)
from netlecture.pipeline.salvage import is_as_recorded, salvaged
from netlecture.publish.page_files import PageFiles, page_files

MANIFEST, ZIPS = "manifest.json", "lms"
COURSE_FILES = (
    "index.html",
    "handout.pdf",
    "highlights.pptx",
    "lecture.mp4",
    "lecture.pptx",
    "exercises.pdf",
    "lab.html",
)
_FOLDERS = ("videos", "slides", "figures", "highlights", "networks")
_GRADED_FILES = ("solutions.pdf", "quiz.xml", "quiz-qti.zip", "exercises.pdf")
_PRIVATE, _STATE = ".build", "state"


class OutputFolder:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = Path(os.path.abspath(path))  # noqa: PTH100 - a link keeps its own name
        if self.path.resolve() != path.resolve():
            self.path = path.resolve()
        self.private = self.path / _PRIVATE
        self.as_typed, self._tell = path, tell
        self._staging = self.private / "staging"
        self._inputs = InputChecker()

    @cached_property
    def records(self) -> dict[str, Record]:
        """By their target's name: KIND/ID for a lesson's, and a file's name for the course's."""
        found = {name: read_record(path) for name, path in self._record_files().items()}
        return {name: record for name, record in found.items() if record}

    @property
    def state(self) -> FolderState | None:
        try:
            return msgspec.json.decode((self.private / _STATE).read_bytes(), type=FolderState)
        except (OSError, ValueError):
            return None

    @property
    def is_ours(self) -> bool:
        return self.private.is_dir() or read_manifest(self.path / MANIFEST) is not None

    def refuse_if_unusable(self) -> None:
        """A folder that no build has used may hold someone's own lecture.pptx or index.html."""
        for path in (self.path / name for name in (MANIFEST, *COURSE_FILES)):
            if path.exists() and not self.is_ours:
                raise InputError(f"{path} would be overwritten; choose another --out")
        for path in (self.as_typed / name for name in _FOLDERS):
            if path.is_symlink() and not path.exists():
                raise InputError(f"{path} is a link to {path.readlink()}, which is not there")

    @contextmanager
    def locked(self) -> Iterator[None]:
        with ExitStack() as afterwards:
            try:
                was_ours = self.is_ours
                self.private.mkdir(parents=True, exist_ok=True)
                afterwards.enter_context(self._acquired_lock())
                shutil.rmtree(self._staging, ignore_errors=True)
                self._staging.mkdir(exist_ok=True)
            except OSError as error:
                raise InputError(f"cannot write to {self.path}: {error.strerror}") from None
            afterwards.callback(shutil.rmtree, self._staging, ignore_errors=True)
            # Another build may have changed them while this one waited.
            vars(self).pop("records", None)
            if was_ours:
                self._make_publishable()
            self._make_inner_folders_publishable()
            yield

    def new_staging(self) -> Path:
        return self._staging / uuid.uuid4().hex

    def intact_record(self, name: str) -> Record | None:
        record = self.records.get(name)
        if not record or record.incoming:
            return None
        return record if all(self.is_intact(*one) for one in record.outputs.items()) else None

    def has_same_inputs(self, name: str) -> bool:
        """Whether all that the target's workers read is known to be unchanged."""
        record = self.records.get(name)
        return bool(
            record and record.input_lists and self._inputs.are_unchanged(record.input_lists)
        )

    def has_key(self, name: str, key: Mapping[str, str]) -> bool:
        """Whether the target's files are intact, and its key has these parts."""
        record = self.intact_record(name)
        return record is not None and key.items() <= record.key.items()

    def is_intact(self, file: str, seal: Seal) -> bool:
        try:
            status = os.stat(f"{self.path}/{file}")  # noqa: PTH116 - a course has 2,000 files
        except OSError:
            return False
        return status.st_size == seal.size and (
            status.st_mtime_ns == seal.modified_ns or digest(self.path / file) == seal.digest
        )

    def studies(self, videos: Sequence[Video]) -> dict[str, Study]:
        records = {video.id: self.records.get(f"study/{video.id}") for video in videos}
        return {name: r.details.study for name, r in records.items() if r and r.details.study}

    @property
    def look(self) -> LabLook:
        """The course's colours, words and logo, as the lab was made with them."""
        lab = self.records.get("lab.html")
        return (lab and lab.details.lab_look) or LabLook()

    def page_files(self, manifest: Manifest) -> PageFiles:
        notes = self.records.get("handout.pdf")
        return page_files(self.path, manifest, notes.details.pages if notes else {})

    def going_with(self, kind: str, video_digests: Mapping[str, str]) -> dict[str, Record]:
        """By lesson, the records of its figures or its highlight, if those fit its video."""
        return {
            name: self.records[f"{kind}/{name}"]
            for name, video in video_digests.items()
            if self.has_key(f"{kind}/{name}", {"video": video})
            and self.records[f"{kind}/{name}"].outputs
        }

    def shots_of(self, lesson: str) -> tuple[ShotRecord, ...]:
        record = self.records.get(f"videos/{lesson}")
        return record.details.shots if record else ()

    def install(self, name: str, staging: Path, record: Record) -> None:
        """Puts a target's files in place. If that is cut short, the target is out of date, and
        both its old and its new files are known as ours."""
        for other in [one for one in self.records if one.casefold() == name.casefold()]:
            if other != name:
                # A disk that ignores case has the same files under both names.
                self.remove(other)
        before = self.records.get(name, Record(outputs={}))
        ours = self._unchanged_files(before)
        if name != ZIPS and _digests(before.outputs) != _digests(record.outputs):
            self._remove_zips()
        outputs = before.outputs | ours
        self._write(name, Record(outputs=outputs, incoming=record.outputs, details=before.details))
        for file in sorted({*before.outputs, *before.incoming} - record.outputs.keys()):
            self._discard(file, file in ours)
        for file, seal in record.outputs.items():
            if file not in ours and digest(self.path / file) != seal.digest:
                self._clear_the_way(file)
        for file in record.outputs:
            files.move(staging / file, self.path / file)
        self._write(name, record)

    def remove(self, name: str) -> None:
        """Deletes a target's files and its record. Files that were changed are set aside."""
        if record := self.records.get(name):
            if name != ZIPS:
                self._remove_zips()
            ours = self._unchanged_files(record)
            for file in sorted({*record.outputs, *record.incoming}):
                self._discard(file, file in ours)
            files.delete(self._record_path(name), self.private)
            del self.records[name]

    def set_aside(self, file: str, reason: str) -> None:
        """Moves a file or folder out of this one, if it is there, and says why."""
        if os.path.lexists(self.path / file):
            self._tell(
                f"{self.as_typed / file} {reason}, so it is kept as {shown(self.move_out(file))}"
            )

    def move_out(self, file: str) -> Path:
        """Moves a file or folder into `kept`, and returns its place there."""
        place = files.free_place(self.kept, Path(file))
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(self.path / file, place)
        files.delete_empty_folders((self.path / file).parent, self.path)
        return place

    @property
    def kept(self) -> Path:
        """Beside this folder, or beside another output folder that this one is in."""
        outer = [folder for folder in self.path.parents if _is_output_folder(folder)]
        outermost = outer[-1] if outer else self.path
        return outermost.with_name(f"{outermost.name}-kept") / self.path.relative_to(outermost)

    def write_manifest(self, manifest: Manifest) -> bool:
        """Returns whether that changed the file."""
        content, path = manifest.text().encode(), self.path / MANIFEST
        is_same = path.is_file() and path.read_bytes() == content
        if not is_same or not self.intact_record(MANIFEST):
            staging = self.new_staging()
            staging.mkdir()
            (staging / MANIFEST).write_bytes(content)
            self.install(MANIFEST, staging, Record(outputs=seal_files(staging)))
        return not is_same

    def write_state(self, state: FolderState) -> None:
        if state != self.state:
            self._write_private(self.private / _STATE, msgspec.json.encode(state))

    def clean(self) -> tuple[int, list[str]]:
        """Deletes our files. Returns their number, and the recorded files that were changed."""
        deleted, changed = 0, []
        with self.locked():
            for name, record in self.records.items():
                ours = self._unchanged_files(record)
                for file in ours:
                    files.delete(self.path / file, self.path)
                deleted += len(ours)
                changed += [file for file in record.outputs if (self.path / file).exists()]
                files.delete(self._record_path(name), self.private)
            (self.private / _STATE).unlink(missing_ok=True)
        # While a deck or a page remains, .build/ shows the next build that it may work here.
        if not any((self.path / name).exists() for name in (MANIFEST, *COURSE_FILES)):
            files.delete(self.private / "lock", self.path)
        return deleted, sorted(changed)

    def _make_publishable(self) -> None:
        """Clears the folder of what earlier releases left in it that students must not get."""
        unread = {n: path for n, path in self._record_files().items() if n not in self.records}
        if self.state and not unread:
            return
        vouched_for = {file for record in self.records.values() for file in record.outputs}
        for file in (*_GRADED_FILES, *self._zips_with_exercises()):
            if file not in vouched_for:
                self.set_aside(file, "may give a graded quiz away")
        self.set_aside("replaced", "is not for publishing")
        manifest = self.path / MANIFEST
        if MANIFEST not in self._record_files() and is_as_recorded(
            manifest, self.private / "videos"
        ):
            self._write(MANIFEST, Record(outputs={MANIFEST: seal_of(manifest)}))
        for name, path in unread.items():
            # A pending record is a second one for some target's files.
            if not name.startswith("pending-") and (record := salvaged(path, self.path)):
                self._write(name, record)
            else:
                path.unlink()

    def _make_inner_folders_publishable(self) -> None:
        """An output folder within this one, such as preview/, is published with it."""
        for records in self.path.glob(f"*/{_PRIVATE}/videos"):
            inner = OutputFolder(self.as_typed / records.parents[1].name, self._tell)
            if not inner.state and not inner.path.is_symlink():
                with inner.locked():
                    pass

    def _zips_with_exercises(self) -> Iterator[str]:
        for path in sorted(self.path.glob(f"{ZIPS}/*.zip")):
            try:
                with ZipFile(path) as archive:
                    has_exercises = "exercises.pdf" in archive.namelist()
            except BadZipFile:
                continue
            if has_exercises:
                yield f"{ZIPS}/{path.name}"

    def _remove_zips(self) -> None:
        """Zips go before anything that they could hold changes."""
        if any(self.path.glob(f"{ZIPS}/course*.zip")):
            self.remove(ZIPS)
            for path in sorted(self.path.glob(f"{ZIPS}/course*.zip")):
                self.set_aside(f"{ZIPS}/{path.name}", "is out of date")
            self._tell(f"The zips in {self.as_typed / ZIPS} were out of date; run netlecture pack.")

    def _unchanged_files(self, record: Record) -> dict[str, Seal]:
        return {
            file: seal
            for file, seal in (*record.outputs.items(), *record.incoming.items())
            if digest(self.path / file) == seal.digest and not (self.path / file).is_symlink()
        }

    def _discard(self, file: str, is_ours: bool) -> None:
        if is_ours:
            files.delete(self.path / file, self.path)
        else:
            self.set_aside(file, "is not as a build left it")

    def _clear_the_way(self, file: str) -> None:
        """Sets aside what has this file's name, or the name of one of its folders."""
        blocked = [parent for parent in Path(file).parents if not (self.path / parent).is_dir()]
        for name in (*blocked, file):
            self._discard(str(name), is_ours=False)

    def _acquired_lock(self) -> ExitStack:
        lock, release = FileLock(self.private / "lock"), ExitStack()
        try:
            lock.acquire(blocking=False)
        except Timeout:
            self._tell(f"Waiting for another build in {self.path}")
            lock.acquire()
        release.callback(lock.release)
        return release

    def _write(self, name: str, record: Record) -> None:
        record = as_stored(record)
        self._write_private(self._record_path(name), msgspec.json.encode(record))
        self.records[name] = record

    def _write_private(self, path: Path, content: bytes) -> None:
        partial = self.new_staging()
        partial.write_bytes(content)
        files.move(partial, path)

    def _record_files(self) -> dict[str, Path]:
        paths = sorted([*self.private.glob("*.json"), *self.private.glob("*/*.json")])
        return {
            path.relative_to(self.private).as_posix().removesuffix(".json"): path for path in paths
        }

    def _record_path(self, name: str) -> Path:
        return self.private / f"{name}.json"


def _is_output_folder(path: Path) -> bool:
    """Other tools have a .build/ too. Staging is there while a first build holds the lock."""
    return any((path / _PRIVATE / name).is_dir() for name in ("videos", "staging"))


def _digests(seals: Mapping[str, Seal]) -> dict[str, str]:
    return {file: seal.digest for file, seal in seals.items()}


def shown(path: Path) -> Path:
    """For a message: from the working folder, if it is in that."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
