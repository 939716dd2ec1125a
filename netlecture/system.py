"""Paths, commands, output and resources, in a form that suits Windows, macOS and Linux."""

import io
import os
import shlex
import subprocess
import sys
from pathlib import Path

_THREADS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")


def route_to(path: Path, start: Path = Path()) -> str:
    """The way from `start`, or the whole path if it is on another of Windows's drives."""
    try:
        return os.path.relpath(path, start)
    except ValueError:
        return str(path.absolute())


def command_line(*words: str | Path) -> str:
    """For the user to paste. Windows's Command Prompt knows only double quotes."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(map(str, words))


def print_any_character() -> None:
    """Output to a file or a pipe is in UTF-8. Windows would choose a code page without θ or −."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def compute_on_one_thread() -> None:
    """For libraries that are yet to be loaded, here or in a child.

    On small matrices more threads mostly spin, and their number could change how a sum is rounded.
    """
    os.environ.update(dict.fromkeys(_THREADS, "1"))


def release_freed_memory() -> None:
    """glibc keeps what is freed in the middle of its heap."""
    import ctypes

    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
