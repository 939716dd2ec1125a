"""Runs each task in a process of its own, so that one crash or leak cannot touch another.

A task is a plain function, with arguments and a result that can be pickled.
"""

import asyncio
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, Self, TypeVar

from netlecture.errors import FatalError, InputError, TaskError

Result = TypeVar("Result")

_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
# glibc would hand each large array back to the system, and fault the next one in page by page.
# That slows a voice most.
_KEEP_FREED_MEMORY = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(2**30)}

_to_parent: Connection | None = None
"""Set in a worker only."""


class _Progress(NamedTuple):
    share: float


class Pool:
    """At most `cores` workers at a time, in the order asked for. None outlives its parent."""

    def __init__(self, cores: int) -> None:
        self._free_cores = asyncio.Semaphore(cores)
        # A worker that is stopped cannot clear up, so its temporary files go where we can.
        self._temporary = tempfile.TemporaryDirectory(
            prefix="netlecture-", ignore_cleanup_errors=True
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._temporary.cleanup()

    async def run(
        self, task: Callable[[], Result], on_progress: Callable[[float], None] = lambda share: None
    ) -> Result:
        """Returns the task's result. Raises its `InputError`, or a `TaskError` for any other."""
        async with self._free_cores:
            pipe, process = _start(task, self._temporary.name)
            try:
                while isinstance(message := await _receive(pipe, process), _Progress):
                    on_progress(message.share)
            finally:
                process.kill()
                process.join()
                pipe.close()
        if isinstance(message, TaskError | InputError):
            raise message
        result: Result = message
        return result


async def side_by_side(*work: Awaitable[Any]) -> list[Any]:
    """Returns the results in order. The first to fail stops the others."""
    running = [asyncio.ensure_future(one) for one in work]
    try:
        return await asyncio.gather(*running)
    finally:
        for one in running:
            one.cancel()
        await asyncio.gather(*running, return_exceptions=True)


def run_alone(task: Callable[[], Result]) -> Result:
    """`Pool.run`, for a command that has only one task."""
    with Pool(1) as pool:
        return asyncio.run(pool.run(task))


def run_each(
    tasks: Mapping[str, Callable[[], Result]],
    cores: int,
    on_done: Callable[[str, Result | TaskError], None],
) -> None:
    """Passes each task's name, and its result or its failure, to `on_done` as it ends."""

    async def run(name: str) -> None:
        result: Result | TaskError
        try:
            result = await pool.run(tasks[name])
        except FatalError:
            raise
        except (TaskError, InputError) as error:
            result = TaskError(str(error))
        on_done(name, result)

    with Pool(cores) as pool:
        asyncio.run(side_by_side(*map(run, tasks)))


def report_progress(share: float) -> None:
    """Tells the parent that this task has done a further share of its target."""
    if _to_parent:
        _to_parent.send(_Progress(share))


def _start(task: Callable[[], object], temporary: str) -> tuple[Connection, BaseProcess]:
    # With a safe path, a lesson named numbers.py cannot stand in for the standard module.
    os.environ.update(dict.fromkeys((*_ONE_THREAD, "PYTHONSAFEPATH"), "1") | _KEEP_FREED_MEMORY)
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context: Any = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload(["netlecture.pipeline.preload"])
    receiver, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(task, sender, temporary), daemon=True)
    try:
        worker.start()
    except (EOFError, OSError) as error:
        raise _not_started(f"{type(error).__name__}: {error}") from None
    sender.close()
    return receiver, worker


async def _receive(pipe: Connection, process: BaseProcess) -> Any:
    loop, is_readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(pipe.fileno(), is_readable.set)
    try:
        await is_readable.wait()
    finally:
        loop.remove_reader(pipe.fileno())
    try:
        return pipe.recv()
    except (EOFError, OSError):
        raise _death(process) from None


def _not_started(cause: object) -> FatalError:
    return FatalError(f"cannot start a worker: {cause}")


def _death(process: BaseProcess) -> TaskError:
    process.join()
    code = process.exitcode or 0
    if code >= 0:
        return TaskError(f"its worker quit with status {code}")
    hint = "; if memory ran out, try --jobs 1" if code == -signal.SIGKILL else ""
    return TaskError(f"its worker was killed by {signal.Signals(-code).name}{hint}")


def _work(task: Callable[[], object], pipe: Connection, temporary: str) -> None:
    global _to_parent
    _to_parent = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = temporary
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        from netlecture.pipeline.preload import failure

        if failure:
            raise _not_started(failure)
        result = task()
    except (TaskError, InputError) as error:
        result = error
    except Exception as error:
        result = TaskError(f"{type(error).__name__}: {error}")
    print(end="", flush=True)
    # Ctrl-C can end the parent while this worker is still being started.
    with suppress(BrokenPipeError):
        pipe.send(result)


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(1)
