"""A product is a set of files that workers make in a private folder."""

import os
import shutil
import time
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import gettempdir
from typing import Any, Generic, TypeAlias, TypeVar

from netlecture.adaptation import Translation
from netlecture.catalog import Source
from netlecture.errors import DiskError, is_disk_fault
from netlecture.pipeline.inputs import CHANGED, InputWatcher, digest
from netlecture.pipeline.workers import Job, Progress, Task
from netlecture.quality import Quality
from netlecture.render.shot import Plan
from netlecture.speech.voices import Voice
from netlecture.theme import Theme

Result = TypeVar("Result")
Seal: TypeAlias = list[Any]
"""A file's size, modification time and digest."""

Facts: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class VideoSettings:
    source: Source
    theme: Theme
    quality: Quality
    rate: float
    pronunciations: Mapping[str, str]
    voice: Voice | None = field(repr=False)
    recordings: Mapping[str, Path]
    logo: Path | None
    language: str
    translations: Sequence[Translation]


@dataclass(frozen=True)
class Drawing:
    """The lesson as it played while some shots were drawn, and when each of those settled."""

    plan: Plan
    settled: dict[int, int]


@dataclass(frozen=True)
class Record:
    """How a product was made."""

    key: dict[str, str]
    inputs: dict[str, str]
    outputs: dict[str, Seal]
    seconds: float
    facts: Facts = field(default_factory=dict)


@dataclass(frozen=True)
class Workshop:
    """What is left in `staging` is the product. `earlier` is its last record, if that is intact."""

    out: Path
    staging: Path
    scratch: Path
    earlier: Record | None
    cores: int
    ignored: tuple[Path, ...]
    """Files that workers read, but that the product's key covers already."""


@dataclass(frozen=True)
class Done(Generic[Result]):
    result: Result
    inputs: dict[str, str]
    seconds: float


Making: TypeAlias = Generator[list[Task[Any]], list[Done[Any]], Facts]
"""Yields tasks that may run side by side, and is sent their outcomes."""


@dataclass(frozen=True)
class Product:
    """It is made again when `key` changes, or any file that its workers read."""

    name: str
    key: dict[str, str]
    make: Callable[[Workshop], Making]


def job_for(product: Product, shop: Workshop) -> Job[Record]:
    shop.staging.mkdir()
    shop.scratch.mkdir()
    making, inputs, seconds = product.make(shop), dict[str, str](), 0.0
    try:
        tasks = next(making)
        while True:
            outcomes = yield [_Watched(task, shop.ignored) for task in tasks]
            for done in outcomes:
                seconds += done.seconds
                for name, content in done.inputs.items():
                    inputs[name] = content if inputs.get(name, content) == content else CHANGED
            tasks = making.send(outcomes)
    except StopIteration as finish:
        facts = finish.value
    shutil.rmtree(shop.scratch)
    files = sorted(path for path in shop.staging.rglob("*") if path.is_file())
    outputs = {path.relative_to(shop.staging).as_posix(): sealed(path) for path in files}
    return Record(product.key, inputs, outputs, seconds, facts)


@dataclass(frozen=True)
class _Watched:
    task: Task[Any]
    ignored: tuple[Path, ...]

    def __call__(self, progress: Progress) -> Done[Any]:
        watcher, started = InputWatcher(), time.process_time()
        try:
            result = self.task(progress)
        except OSError as error:
            if is_disk_fault(error):
                raise DiskError(os.strerror(error.errno or 0)) from None
            raise
        inputs = watcher.digests([*self.ignored, Path(gettempdir())])
        return Done(result, inputs, time.process_time() - started)


def sealed(path: Path) -> Seal:
    with path.open("rb+") as file:
        os.fsync(file)
    return [path.stat().st_size, path.stat().st_mtime_ns, digest(path)]
