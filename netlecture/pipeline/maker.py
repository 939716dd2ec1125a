"""Makes targets side by side, and puts each in place. One that fails stops no other."""

import asyncio
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from netlecture.cache import cache_folder
from netlecture.core.manifest import Video
from netlecture.errors import FatalError, InputError, TaskError, is_disk_fault
from netlecture.pipeline.output import OutputFolder, shown
from netlecture.pipeline.pool import Pool, side_by_side
from netlecture.pipeline.progress import Display
from netlecture.pipeline.workshop import Target, Workshop


@dataclass
class Outcome:
    """The names of targets, and the videos that the folder has in the end."""

    written: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    videos: list[Video] = field(default_factory=list)
    is_behind: bool = False
    """Whether files that are made from the videos are left out of date."""


@dataclass
class Maker:
    """With `force`, nothing is copied from a target's earlier files."""

    folder: OutputFolder
    display: Display
    jobs: int
    force: bool
    in_keys: Sequence[Path] = ()
    """Files that workers read, but that the targets' keys cover already."""
    outcome: Outcome = field(default_factory=Outcome)

    def make(self, targets: Sequence[Target]) -> None:
        """Earlier ones go first."""
        if not targets:
            return
        turns = asyncio.Semaphore(self.jobs)

        async def in_turn(place: int, target: Target) -> None:
            # The last targets share out the cores that would stand idle.
            async with turns:
                cores = math.ceil(self.jobs / (len(targets) - place))
                await self._make_one(target, pool, cores, turns)

        with Pool(self.jobs) as pool, self.display.working_on(len(targets)):
            asyncio.run(side_by_side(*(in_turn(*pair) for pair in enumerate(targets))))

    @contextmanager
    def failing_alone(self, name: str) -> Iterator[None]:
        """Reports a fault as this target's, unless no other target would succeed either."""
        try:
            yield
        except (TaskError, InputError, OSError) as error:
            if isinstance(error, FatalError | BrokenPipeError) or is_disk_fault(error):
                raise
            if name not in self.outcome.failed:
                self.outcome.failed.append(name)
            self.display.failed(name, _described(error))

    async def _make_one(
        self, target: Target, pool: Pool, cores: int, turns: asyncio.Semaphore
    ) -> None:
        folder, name = self.folder, target.name
        shop = Workshop(
            pool,
            cores,
            turns,
            out=folder.path,
            staging=folder.new_staging(),
            scratch=folder.new_staging(),
            earlier=None if self.force else folder.intact_record(name),
            ignored=self._ignored_by(target),
            on_progress=partial(self.display.advance, name),
        )
        self.display.advance(name, 0)
        with self.failing_alone(name):
            record = await shop.make(target)
            folder.install(name, shop.staging, record)
            self.outcome.written.append(name)
        if name in self.outcome.written:
            # Windows reports a closed pipe as an ordinary OSError, which is not the target's fault.
            self.display.finished(name, record)

    def _ignored_by(self, target: Target) -> tuple[str, ...]:
        """Only what builds wrote: the output folder may also hold a lesson's inputs."""
        built = (
            f"{self.folder.path}/{file}"
            for name, record in self.folder.records.items()
            if target.is_from_videos or name == target.name
            for file in record.outputs
        )
        private = self.folder.private, cache_folder() / "kept", cache_folder() / "locks"
        return (*built, *map(str, (*private, *self.in_keys)))


def _described(error: Exception) -> str:
    if not isinstance(error, OSError) or not error.filename:
        return str(error)
    hint = "; is it open in another program?" if isinstance(error, PermissionError) else ""
    return f"cannot write {shown(Path(error.filename))}: {error.strerror}{hint}"
