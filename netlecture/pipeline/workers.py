"""Runs each task in a process of its own, so that one crash or leak cannot touch another."""

import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeAlias, TypeVar

from netlecture.errors import FatalError, TaskError

Result = TypeVar("Result")
Progress: TypeAlias = Callable[[float], None]
"""Takes the further share of its job that a task has done."""

Task: TypeAlias = Callable[[Progress], Result]
Job: TypeAlias = Generator[list[Task[Any]], list[Any], Result]
"""Yields tasks that may run side by side, and is sent their results."""

_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
# glibc would hand each large array back to the system, and fault the next one in page by page.
# That slows a voice most.
_KEEP_FREED_MEMORY = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(2**30)}


def _not_started(cause: object) -> FatalError:
    return FatalError(f"cannot start a worker: {cause}")


@dataclass(frozen=True)
class Finished(Generic[Result]):
    name: str
    result: Result | TaskError


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(tasks: Mapping[str, Task[Result]], cores: int) -> Iterator[Finished[Result]]:
    def alone(task: Task[Result]) -> Job[Result]:
        results: list[Result] = yield [task]
        return results[0]

    return run_jobs({name: alone(task) for name, task in tasks.items()}, cores)


def run_jobs(
    jobs: Mapping[str, Job[Result]],
    cores: int,
    on_progress: Callable[[str, float], None] = lambda name, share: None,
) -> Generator[Finished[Result], None, None]:
    """Yields each job as it ends. Earlier jobs go first, and no worker outlives its parent."""
    context, batches = _context(), [_Batch(name, job) for name, job in jobs.items()]
    running: dict[Connection, tuple[_Batch, int, BaseProcess]] = {}
    # A worker that is stopped cannot clear up, so its temporary files go where we can.
    scratch = tempfile.TemporaryDirectory(prefix="netlecture-", ignore_cleanup_errors=True)
    try:
        while batches:
            while len(running) < cores and (batch := next(filter(_Batch.has_work, batches), None)):
                index, task = batch.waiting.pop(0)
                pipe, process = _start(context, task, scratch.name)
                running[pipe] = batch, index, process
                on_progress(batch.name, 0)
            ready = wait(list(running))
            pipe = next(pipe for pipe in running if pipe in ready)
            batch, index, process = running[pipe]
            try:
                is_final, message = pipe.recv()
            except (EOFError, OSError):
                is_final, message = True, _death(process)
            if not is_final:
                on_progress(batch.name, message)
                continue
            _stop(pipe, running.pop(pipe)[2])
            if isinstance(message, FatalError):
                raise message
            if finished := batch.receive(index, message):
                for other in [other for other in running if running[other][0] is batch]:
                    _stop(other, running.pop(other)[2])
                batches.remove(batch)
                yield finished
    finally:
        for pipe, (_, _, process) in running.items():
            _stop(pipe, process)
        scratch.cleanup()


class _Batch:
    """The tasks that a job is waiting for."""

    def __init__(self, name: str, job: Job[Any]) -> None:
        self.name, self._job = name, job
        self._expect(next(job))

    def has_work(self) -> bool:
        return bool(self.waiting)

    def receive(self, index: int, result: object) -> Finished[Any] | None:
        if isinstance(result, TaskError):
            return Finished(self.name, result)
        self._results[index] = result
        if len(self._results) == self._count:
            try:
                self._expect(self._job.send([self._results[n] for n in range(self._count)]))
            except StopIteration as finish:
                return Finished(self.name, finish.value)
        return None

    def _expect(self, tasks: list[Task[Any]]) -> None:
        self.waiting, self._count = list(enumerate(tasks)), len(tasks)
        self._results: dict[int, object] = {}


def _context() -> Any:
    # With a safe path, a lesson named numbers.py cannot stand in for the standard module.
    os.environ.update(dict.fromkeys((*_ONE_THREAD, "PYTHONSAFEPATH"), "1") | _KEEP_FREED_MEMORY)
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload(["netlecture.pipeline.preload"])
    return context


def _start(context: Any, task: Task[Any], scratch: str) -> tuple[Connection, BaseProcess]:
    receiver, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(task, sender, scratch), daemon=True)
    try:
        worker.start()
    except (EOFError, OSError) as error:
        raise _not_started(f"{type(error).__name__}: {error}") from None
    sender.close()
    return receiver, worker


def _stop(pipe: Connection, process: BaseProcess) -> None:
    process.kill()
    process.join()
    pipe.close()


def _death(process: BaseProcess) -> TaskError:
    process.join()
    code = process.exitcode or 0
    cause = (
        f"was killed by {signal.Signals(-code).name}" if code < 0 else f"quit with status {code}"
    )
    hint = "; if memory ran out, try --jobs 1" * (code == -9)
    return TaskError(f"its worker {cause}{hint}")


def _work(task: Task[object], pipe: Connection, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        from netlecture.pipeline.preload import failure

        if failure:
            raise _not_started(failure)
        result = task(lambda share: pipe.send((False, share)))
    except TaskError as error:
        result = error
    except Exception as error:
        result = TaskError(f"{type(error).__name__}: {error}")
    print(end="", flush=True)
    # Ctrl-C can end the parent while this worker is still being started.
    with suppress(BrokenPipeError):
        pipe.send((True, result))


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(1)
