"""The cost of a command, with every process that it starts. Linux only."""

import ctypes
import mmap
import os
import select
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36
_SECONDS_BETWEEN_LOOKS = 0.02
_NOT_A_USERS = "OPENBLAS_NUM_THREADS", "PYTHONDONTWRITEBYTECODE"


@dataclass(frozen=True)
class Cost:
    """In seconds, and in bytes for the largest of the processes."""

    cpu: float
    wall: float
    memory: int


class Run(ExitStack):
    """A Python module, run in a folder that also holds netlecture's cache, a turn at a time.

    Between turns it is suspended, and its clock stands still.
    """

    def __init__(self, module_and_arguments: list[str], folder: Path) -> None:
        super().__init__()
        # Workers outlive their parent by a moment; adopting them keeps them in our accounts.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
        # It runs as a user would run it, without the benchmark's own limit on threads.
        env = {name: value for name, value in os.environ.items() if name not in _NOT_A_USERS}
        env["NETLECTURE_CACHE"] = str(folder.absolute() / "cache")
        self.cost: Cost | None = None
        self._name, self._log = " ".join(module_and_arguments), folder / "log.txt"
        command, started = [sys.executable, "-m", *module_and_arguments], time.monotonic()
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, cwd=folder, env=env, stdout=log, stderr=log, process_group=0
            )
        self._signal(signal.SIGSTOP)
        self._wall = time.monotonic() - started
        self._exit = os.pidfd_open(self._process.pid)
        self.callback(os.close, self._exit)
        self.callback(self._signal, signal.SIGKILL)

    def take_turn(self, seconds: float | None) -> None:
        if self.cost:
            return
        started = time.monotonic()
        self._signal(signal.SIGCONT)
        has_ended = any(select.select([self._exit], [], [], seconds))
        self._wall += time.monotonic() - started
        if has_ended:
            self.cost = self._accounts()
        else:
            self._signal(signal.SIGSTOP)

    def finish(self) -> Cost:
        self.take_turn(None)
        assert self.cost
        return self.cost

    def finish_watched(self, last_words: str = "") -> tuple[Cost, int]:
        """Also returns the most bytes that its processes held together.

        A command that runs until Ctrl-C is given that once it has printed `last_words`.
        """
        started, together = time.monotonic(), 0
        self._signal(signal.SIGCONT)
        while not any(select.select([self._exit], [], [], _SECONDS_BETWEEN_LOOKS)):
            together = max(together, _resident_bytes(self._process.pid))
            if last_words and last_words in self._log.read_text():
                self._signal(signal.SIGINT)
                last_words = ""
        self._wall += time.monotonic() - started
        self.cost = self._accounts()
        return self.cost, max(together, self.cost.memory)

    def _signal(self, number: int) -> None:
        if self._process.returncode is None:
            os.killpg(self._process.pid, number)

    def _accounts(self) -> Cost:
        _, status, usage = os.wait4(self._process.pid, 0)
        self._process.returncode, usages = os.waitstatus_to_exitcode(status), [usage]
        if self._process.returncode:
            sys.exit(f"{self._name} failed:\n{self._log.read_text()}")
        with suppress(ChildProcessError):
            while True:
                usages.append(os.wait4(-self._process.pid, 0)[2])
        cpu = sum(one.ru_utime + one.ru_stime for one in usages)
        return Cost(cpu, self._wall, 1024 * max(one.ru_maxrss for one in usages))


def _resident_bytes(pid: int) -> int:
    """Of a process and its descendants. A page that two of them share counts twice."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = " ".join(one.read_text() for one in Path(f"/proc/{pid}").glob("task/*/children"))
    except OSError:
        return 0
    return pages * mmap.PAGESIZE + sum(_resident_bytes(int(child)) for child in children.split())


def timed(module_and_arguments: list[str], folder: Path) -> Cost:
    with Run(module_and_arguments, folder) as run:
        return run.finish()
