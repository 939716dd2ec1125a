"""Runs each task in a process of its own, so that one crash or leak cannot touch another.

A task is a plain function, with arguments and a result that can be pickled.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Awaitable, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, Self, TypeVar

from netlecture.errors import FatalError, InputError, TaskError
from netlecture.system import compute_on_one_thread, print_any_character

Result = TypeVar("Result")

_PRELOAD = "netlecture.pipeline.preload"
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
        self.cores = cores
        self._free_cores = asyncio.Semaphore(cores)
        # On Windows, asyncio cannot wait on a worker's pipe, so a thread does.
        self._threads = ThreadPoolExecutor(cores)
        # A worker that is stopped cannot clear up, so its temporary files go where we can.
        self._temporary = tempfile.TemporaryDirectory(
            prefix="netlecture-", ignore_cleanup_errors=True
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._threads.shutdown(wait=False)
        self._temporary.cleanup()

    async def run(
        self,
        task: Callable[[], Result],
        on_progress: Callable[[float], None] = lambda share: None,
        needs_manim: bool = True,
    ) -> Result:
        """Returns the task's result. Raises its `InputError`, or a `TaskError` for any other."""

        async def on_pipe(call: Callable[..., object], *arguments: object) -> Any:
            try:
                return await loop.run_in_executor(self._threads, call, *arguments)
            except (EOFError, OSError):
                raise _death(process) from None

        loop = asyncio.get_running_loop()
        async with self._free_cores:
            # A thread may still be reading when this is cancelled, so the pipe closes itself.
            pipe, process = _start(self._temporary.name, needs_manim)
            try:
                # A large task would wait for ever on a worker that died while it was starting.
                await on_pipe(_receive, pipe, process)
                await on_pipe(pipe.send, task)
                while isinstance(message := await on_pipe(_receive, pipe, process), _Progress):
                    on_progress(message.share)
            finally:
                process.kill()
                process.join()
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
    needs_manim: bool = True,
) -> None:
    """Passes each task's name, and its result or its failure, to `on_done` as it ends."""

    async def run(name: str) -> None:
        result: Result | TaskError
        try:
            result = await pool.run(tasks[name], needs_manim=needs_manim)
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


def _start(temporary: str, needs_manim: bool) -> tuple[Connection, BaseProcess]:
    compute_on_one_thread()
    # With a safe path, a lesson named numbers.py cannot stand in for the standard module.
    os.environ.update(_KEEP_FREED_MEMORY, PYTHONSAFEPATH="1")
    context: Any = multiprocessing.get_context(_start_method(sys.platform))
    context.set_forkserver_preload([_PRELOAD])
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(theirs, temporary, needs_manim), daemon=True)
    try:
        with theirs, _starting_deaf_to_ctrl_c():
            worker.start()
    except (EOFError, OSError) as error:
        raise _not_started(f"{type(error).__name__}: {error}") from None
    return ours, worker


def _start_method(platform: str) -> str:
    """Windows cannot fork, and macOS may abort a fork of a process that has loaded Manim."""
    return "forkserver" if platform == "linux" else "spawn"


@contextmanager
def _starting_deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C is for the parent, which stops the workers itself. This holds even while Python
    starts in them, and the parent misses no Ctrl-C meanwhile."""
    if sys.platform == "win32":
        import _winapi
        from unittest.mock import patch

        # A new process group ignores Ctrl-C, but multiprocessing has no switch for that.
        def create(*arguments: Any, usual: Any = _winapi.CreateProcess) -> Any:
            flags = arguments[5] | _winapi.CREATE_NEW_PROCESS_GROUP
            return usual(*arguments[:5], flags, *arguments[6:])

        with patch.object(_winapi, "CreateProcess", create):
            yield
    else:
        # The first worker would start this, which lifts the block.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _receive(pipe: Connection, process: BaseProcess) -> object:
    """On Windows, the pipe stays open if the worker ends before it has taken its end over."""
    wait([pipe, process.sentinel])
    if not pipe.poll():
        raise EOFError
    return pipe.recv()


def _not_started(cause: object) -> FatalError:
    return FatalError(f"cannot start a worker: {cause}")


def _death(process: BaseProcess) -> TaskError:
    process.join()
    code = process.exitcode or 0
    if code >= 0:
        return TaskError(f"its worker quit with status {code}")
    name = signal.Signals(-code).name
    hint = "; if memory ran out, try --jobs 1" if name == "SIGKILL" else ""
    return TaskError(f"its worker was killed by {name}{hint}")


def _work(pipe: Connection, temporary: str, needs_manim: bool) -> None:
    global _to_parent
    _to_parent = pipe
    tempfile.tempdir = temporary
    print_any_character()
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        pipe.send("ready")
        # This comes first, since unpickling a task may import Manim.
        failure = import_module(_PRELOAD).failure if needs_manim else None
        task = pipe.recv()
        if failure:
            raise _not_started(failure)
        result = task()
    except (TaskError, InputError) as error:
        result = error
    except Exception as error:
        result = TaskError(f"{type(error).__name__}: {error}")
    print(end="", flush=True)
    # The parent may have been killed just now.
    with suppress(OSError):
        pipe.send(result)


def _leave_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(1)
