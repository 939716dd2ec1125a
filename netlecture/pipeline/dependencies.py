"""What a target depends on: files, folder listings, and files that were looked for in vain.

The lists name local paths, so they are kept in the user's cache. A record has only their digests.
"""

import hashlib
import json
import os
import site
import stat
import sys
import sysconfig
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from netlecture.cache import recall, store

MISSING, FOLDER, CHANGED = "missing", "folder", "changed during the build"
_OURS = tuple(f"{Path(__file__).parents[2] / name}{os.sep}" for name in ("netlecture", "netmath"))
# Windows counts the whole environment among the folders of packages.
_INSTALLED = tuple(
    f"{folder}{os.sep}"
    for folder in (*site.getsitepackages(), site.getusersitepackages())
    if folder != sys.prefix
)
_SYSTEM = tuple(
    f"{folder}{os.sep}"
    for folder in (*map(sysconfig.get_path, ("stdlib", "scripts")), "/proc", "/sys", "/dev", "/etc")
)


def digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return MISSING


def hashed(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


def is_installed(name: str) -> bool:
    """Whether the file belongs to an installed package other than ours."""
    return name.startswith(_INSTALLED) and not name.startswith(_OURS)


def is_system(name: str) -> bool:
    """Whether the file belongs to Python or the operating system. Those are not followed."""
    return name.startswith(_SYSTEM) and not name.startswith((*_INSTALLED, *_OURS))


def state_of(name: str) -> str:
    """A text that changes when the input does. A name that ends in a slash is a listing."""
    try:
        if name.endswith(os.sep):
            return hashed(sorted({path.name for path in Path(name).iterdir()} - {"__pycache__"}))
        status = os.stat(name)  # noqa: PTH116 - thousands of these decide how quick an idle build is
    except (OSError, ValueError):
        return MISSING
    if not stat.S_ISREG(status.st_mode):
        return FOLDER
    return f"{status.st_size} {status.st_mtime_ns}" if is_installed(name) else digest(Path(name))


def store_inputs(inputs: Mapping[str, str]) -> tuple[str, ...]:
    """Stores the states by name, and returns the digests by which `InputChecker` finds them.

    Installed files get a list of their own, which many targets share.
    """
    digests = []
    for installed in (False, True):
        part = {name: state for name, state in inputs.items() if is_installed(name) == installed}
        content = json.dumps(part, sort_keys=True).encode()
        digests.append(hashlib.sha256(content).hexdigest())
        store(content, "inputs", digests[-1])
    return tuple(digests)


def recall_inputs(lists: tuple[str, ...]) -> dict[str, str] | None:
    """What `store_inputs` stored, unless the cache has lost it."""
    states: dict[str, str] = {}
    for list_digest in lists:
        if (content := recall("inputs", list_digest)) is None:
            return None
        states |= json.loads(content)
    return states


class InputChecker:
    """Looks at each list and each file once, so a build needs a new one."""

    def __init__(self) -> None:
        self._state_of = cache(state_of)
        self._verdicts: dict[str, bool] = {}

    def are_unchanged(self, lists: tuple[str, ...]) -> bool:
        """False also if the cache has lost a list."""
        return all(map(self._is_unchanged, lists))

    def _is_unchanged(self, list_digest: str) -> bool:
        if list_digest not in self._verdicts:
            states = recall_inputs((list_digest,))
            self._verdicts[list_digest] = states is not None and all(
                self._state_of(name) == state for name, state in states.items()
            )
        return self._verdicts[list_digest]
