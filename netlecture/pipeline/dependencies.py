"""Notes which files a task depends on, by watching what its process loads and opens."""

import hashlib
import os
import site
import sys
import sysconfig
import time
from collections.abc import Iterable
from pathlib import Path

CHANGED = "changed during the build"
_OURS = [Path(__file__).parents[2] / package for package in ("netlecture", "netmath")]
_STEERS_ONLY = _OURS[0] / "cli"


def digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "missing"


def hashed(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


class InputWatcher:
    """Installed packages are left out: their versions are part of each target's key."""

    def __init__(self) -> None:
        self._opened: set[str] = set()
        self._started = time.time_ns()
        sys.addaudithook(self._note)

    def digests(self, ignored: Iterable[Path]) -> dict[str, str]:
        modules = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
        names = {*self._opened, *(name for name in modules if isinstance(name, str))}
        installed = [
            sysconfig.get_path("stdlib"),
            *site.getsitepackages(),
            site.getusersitepackages(),
        ]
        system = [*installed, sysconfig.get_path("scripts"), "/proc", "/sys", "/dev", "/etc"]
        foreign = tuple(f"{folder}{os.sep}" for folder in system)
        ours = tuple(f"{folder}{os.sep}" for folder in _OURS)
        excluded = tuple(f"{folder}{os.sep}" for folder in (*ignored, _STEERS_ONLY))
        paths = (
            Path(name)
            for name in sorted(names)
            if (name.startswith(ours) or not name.startswith(foreign))
            and not f"{name}{os.sep}".startswith(excluded)
            and not name.endswith(".pyc")
        )
        return {str(path): self._digest(path) for path in paths if path.is_file()}

    def _digest(self, path: Path) -> str:
        was_edited = self._started < path.stat().st_mtime_ns <= time.time_ns()
        return CHANGED if was_edited else digest(path)

    def _note(self, event: str, arguments: tuple[object, ...]) -> None:
        if event == "open":
            file, _, flags = arguments
            is_read = isinstance(flags, int) and not flags & (os.O_WRONLY | os.O_RDWR)
            if is_read and isinstance(file, str | os.PathLike):
                self._opened.add(str(Path(file).absolute()))
