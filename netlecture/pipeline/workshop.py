"""A target is a set of files that is made, recorded and replaced as one. A workshop makes one."""

import asyncio
import os
import shutil
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import ParamSpec, TypeVar

from netlecture.errors import DiskError, is_disk_fault
from netlecture.pipeline.dependencies import CHANGED, store_inputs
from netlecture.pipeline.pool import Pool, side_by_side
from netlecture.pipeline.records import Details, Record, seal_files
from netlecture.pipeline.tasks import WITHOUT_MANIM

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Target:
    """It is made again when `key` changes, or any file that its workers read."""

    name: str
    key: dict[str, str]
    make: Callable[["Workshop"], Awaitable[Details]]
    is_from_videos: bool = False
    """Whether it is made from other targets' files. Its key then stands for those."""


@dataclass
class Workshop:
    """Runs a target's tasks, and notes what they read. They leave its files in `staging`."""

    pool: Pool
    cores: int
    """How many of its tasks are worth running at once."""
    turns: asyncio.Semaphore
    """Each target waits for one, so one is free only when a core has no target left to make."""
    out: Path
    staging: Path
    scratch: Path
    earlier: Record | None
    """The target's last record, if its files are intact."""
    ignored: tuple[str, ...]
    """Files and folders that workers read, but that the target's key covers already."""
    on_progress: Callable[[float], None]
    inputs: dict[str, str] = field(default_factory=dict)
    """Of the tasks that have ended so far."""
    seconds: float = 0

    async def make(self, target: Target) -> Record:
        self.staging.mkdir()
        self.scratch.mkdir()
        details = await target.make(self)
        shutil.rmtree(self.scratch)
        return Record(
            key=target.key,
            input_lists=store_inputs(self.inputs),
            outputs=seal_files(self.staging),
            seconds=self.seconds,
            details=details,
        )

    async def run(
        self, task: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Calls the function in a worker."""
        watched = partial(_watch, partial(task, *args, **kwargs), self.ignored)
        needs_manim = task not in WITHOUT_MANIM
        result, inputs, seconds = await self.pool.run(watched, self.on_progress, needs_manim)
        self.seconds += seconds
        for name, content in inputs.items():
            self.inputs[name] = content if self.inputs.get(name, content) == content else CHANGED
        return result

    async def run_on_free_cores(
        self, most: int, task: Callable[..., Result], *args: object
    ) -> list[Result]:
        """Calls the function on each of its cores, and on any that falls idle meanwhile."""

        async def run_and_dismiss() -> list[Result]:
            result = await self.run(task, *args)
            for offer in offers:
                offer.cancel()
            return [result]

        async def run_if_offered(offer: asyncio.Task[bool]) -> list[Result]:
            await asyncio.wait([offer])
            return [] if offer.cancelled() else await run_and_dismiss()

        own = min(most, self.cores)
        offers = [asyncio.create_task(self.turns.acquire()) for _ in range(most - own)]
        try:
            runs = *(run_and_dismiss() for _ in range(own)), *map(run_if_offered, offers)
            return [result for results in await side_by_side(*runs) for result in results]
        finally:
            for offer in offers:
                if not offer.cancel() and not offer.cancelled():
                    self.turns.release()


def _watch(
    task: Callable[[], Result], ignored: tuple[str, ...]
) -> tuple[Result, dict[str, str], float]:
    """Runs in the worker. Returns the task's result, what it read, and the time that it took."""
    from netlecture.pipeline.watcher import InputWatcher

    watcher, started = InputWatcher([*ignored, gettempdir()]), time.process_time()
    try:
        result = task()
    except OSError as error:
        if is_disk_fault(error):
            raise DiskError(os.strerror(error.errno or 0)) from None
        raise
    return result, watcher.finish(), time.process_time() - started
