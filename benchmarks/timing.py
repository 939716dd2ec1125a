"""The cost of a command, with every process that it starts. Linux only."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Cost:
    """In seconds, and in bytes for the largest of the processes."""

    cpu: float
    wall: float
    memory: int


def timed(module_and_arguments: list[str], folder: Path) -> Cost:
    """Runs a Python module in a folder, which also holds netlecture's cache."""
    # Workers outlive their parent by a moment; adopting them keeps them in our accounts.
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
    folder.mkdir(parents=True, exist_ok=True)
    # It runs as a user would run it, without the benchmark's own limit on threads.
    env = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    env["NETLECTURE_CACHE"] = str(folder.absolute() / "cache")
    command, started = [sys.executable, "-m", *module_and_arguments], time.monotonic()
    with (folder / "log.txt").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
    _, status, usage = os.wait4(process.pid, 0)
    wall, usages = time.monotonic() - started, [usage]
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(module_and_arguments)} failed:\n{Path(log.name).read_text()}")
    with suppress(ChildProcessError):
        while True:
            usages.append(os.wait3(0)[2])
    cpu = sum(one.ru_utime + one.ru_stime for one in usages)
    return Cost(cpu, wall, 1024 * max(one.ru_maxrss for one in usages))
