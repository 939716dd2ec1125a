"""The output folder. Only the process that holds its lock gives files their final names."""

import json
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from netlecture.build.inputs import digest
from netlecture.build.products import Product, Record
from netlecture.errors import InputError
from netlecture.manifest import videos_in

_TOP_LEVEL_FILES = ("manifest.json", "index.html", "handout.pdf", "lecture.mp4", "lecture.pptx")


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.private = self.path / ".build"
        self._staging = self.private / "staging"
        self._input_digest = cache(digest)

    @contextmanager
    def locked(self, on_wait: Callable[[], None]) -> Iterator[None]:
        lock = FileLock(self.private / "lock")
        try:
            self.private.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                on_wait()
                lock.acquire()
            shutil.rmtree(self._staging, ignore_errors=True)
            self._staging.mkdir(exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot write to {self.path}: {error.strerror}") from None
        try:
            yield
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)
            lock.release()

    def refuse_if_foreign(self) -> None:
        """A folder that no build has used may hold someone's own lecture.pptx or index.html."""
        if self.private.exists() or videos_in(self.path / "manifest.json") is not None:
            return
        for name in _TOP_LEVEL_FILES:
            if (self.path / name).exists():
                raise InputError(f"{self.path / name} would be overwritten; choose another --out")

    def new_staging(self) -> Path:
        return self._staging / uuid.uuid4().hex

    def record(self, name: str) -> Record | None:
        try:
            return Record(**json.loads(self._record_path(name).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def recorded(self, group: str) -> list[str]:
        return sorted(path.stem for path in (self.private / group).glob("*.json"))

    def is_fresh(self, product: Product) -> bool:
        record = self.record(product.name)
        return (
            record is not None
            and all(record.key.get(name) == value for name, value in product.key.items())
            and all(
                self._input_digest(Path(path)) == known for path, known in record.inputs.items()
            )
            and all(self.is_intact(file, seal) for file, seal in record.outputs.items())
        )

    def is_intact(self, file: str, seal: list[Any]) -> bool:
        path, (size, modified, content) = self.path / file, seal
        try:
            status = path.stat()
        except OSError:
            return False
        return bool(status.st_size == size) and (
            status.st_mtime_ns == modified or digest(path) == content
        )

    def install(self, name: str, staging: Path, record: Record) -> None:
        """The record goes last: after a kill in between, the files no longer match the old one."""
        before = self.record(name)
        for file in record.outputs:
            (self.path / file).parent.mkdir(parents=True, exist_ok=True)
            (staging / file).replace(self.path / file)
        for file in (before.outputs.keys() if before else set()) - record.outputs.keys():
            (self.path / file).unlink(missing_ok=True)
        self.write(self._record_path(name), json.dumps(asdict(record)))

    def write(self, path: Path, text: str) -> bool:
        """Returns whether that changed the file."""
        if path.is_file() and path.read_bytes() == text.encode():
            return False
        partial = self.new_staging()
        partial.write_bytes(text.encode())
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.replace(path)
        return True

    def _record_path(self, name: str) -> Path:
        return self.private / f"{name}.json"
