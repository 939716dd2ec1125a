"""What a build prints: a line for each target, and on a terminal a bar with the time left."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from netlecture.core.timeline import clock
from netlecture.pipeline.records import Record

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

_ENOUGH_TO_GO_BY = 0.15


class Display:
    def __init__(self) -> None:
        self._done = self._total = 0
        self._live: Progress | None = None
        self._row: TaskID | None = None
        self._shares: dict[str, float] = {}
        self._started = 0.0

    def note(self, text: str) -> None:
        print(text, flush=True)

    def warn(self, text: str) -> None:
        print(f"warning: {text}", file=sys.stderr, flush=True)

    @contextmanager
    def working_on(self, count: int) -> Iterator[None]:
        self._done, self._total, self._shares, self._started = 0, count, {}, time.monotonic()
        if not sys.stdout.isatty():
            yield
            return
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = (TimeElapsedColumn(), BarColumn(), TextColumn("{task.description}", markup=False))
        with Progress(*columns, transient=True, refresh_per_second=4) as self._live:
            self._row = self._live.add_task("", total=count)
            yield

    def finished(self, name: str, record: Record) -> None:
        line = f"{self._counted(name)} {name}"
        if video := record.details.video:
            line += f" ({clock(video.duration)})"
            if self._done < self._total and (left := self._time_left):
                line += f"; {left}"
        self.note(line)
        for warning in record.details.warnings:
            self.warn(f"{name}: {warning}")

    def failed(self, name: str, message: str) -> None:
        count = f"{self._counted(name)} " if name in self._shares else ""
        print(f"{count}{name} FAILED: {message}", file=sys.stderr, flush=True)

    def _counted(self, name: str) -> str:
        self._shares.pop(name, None)
        self._done += 1
        return f"[{self._done}/{self._total}]"

    @property
    def _completed(self) -> float:
        return self._done + sum(self._shares.values())

    @property
    def _time_left(self) -> str:
        """From the pace so far, once there is enough to go by."""
        if self._completed < _ENOUGH_TO_GO_BY:
            return ""
        pace = (time.monotonic() - self._started) / self._completed
        return f"about {clock(pace * (self._total - self._completed))} left"

    def advance(self, name: str, share: float) -> None:
        self._shares[name] = min(self._shares.get(name, 0) + share, 1)
        if self._live and self._row is not None:
            words = "; ".join(filter(None, [self._time_left, ", ".join(self._shares)]))
            self._live.update(self._row, completed=self._completed, description=words)
