"""Notes what a task depends on, by watching its process. It is for a worker, and is never undone.

Python reports the files that it opens and the folders that it lists. It does not report a test
for a file, or what native code opens. So any `Path` that is turned into text counts too, and so
does any name that is given to one of `_TAKE_A_FILE`.
"""

import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path, PurePath
from types import ModuleType
from typing import Any

from netlecture.pipeline.dependencies import CHANGED, is_installed, is_system, state_of

_TAKE_A_FILE = {
    # On Windows, these tests do not go through stat.
    "os": ["stat", "path.exists", "path.lexists", "path.isfile", "path.isdir"],
    "av": ["open"],
    "h5py": ["File.__init__"],
    "onnxruntime": ["InferenceSession.__init__"],
    "safetensors": ["safe_open"],
}
_SEPARATORS = os.sep + (os.altsep or "")
_STEERS_ONLY = Path(__file__).parents[1] / "cli"

_loaded_beforehand: dict[str, str] = {}


def note_loaded_libraries() -> None:
    """Takes the state of their files now, so that no process forked from this one has to."""
    _loaded_beforehand.update({one: state_of(one) for one in _module_files() if is_installed(one)})


class InputWatcher:
    """`ignored` are files and folders that do not count."""

    def __init__(self, ignored: Iterable[str]) -> None:
        self._ignored = {*map(os.path.normpath, ignored), str(_STEERS_ONLY)}
        self._started, self._first_folder = time.time_ns(), Path.cwd()
        self._first_sight: dict[str, object] = {}
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._is_paused = False
        sys.addaudithook(self._on_event)
        self._spy_on_paths()
        for name in _TAKE_A_FILE.keys() & sys.modules.keys():
            self._spy_on(sys.modules[name])
        sys.meta_path.insert(0, _Finder(self._spy_after_import))
        sys.meta_path.append(_Finder(self._on_failed_import))

    def finish(self) -> dict[str, str]:
        """Returns the state of each input, by its name."""
        self._is_paused = True
        modules = set(filter(self._counts, _module_files() - _loaded_beforehand.keys()))
        only_written = self._written - self._read
        os.chdir(self._first_folder)
        names = modules | self._first_sight.keys() - only_written
        return {name: self._state(name) for name in names} | _loaded_beforehand

    def _state(self, name: str) -> str:
        state = state_of(name)
        sight = _sight_of(name)
        was_edited = isinstance(sight, tuple) and self._started < sight[-1] <= time.time_ns()
        return CHANGED if was_edited or self._first_sight.get(name, sight) != sight else state

    def _counts(self, name: str) -> bool:
        place = os.path.abspath(name)  # noqa: PTH100 - links are not to be followed
        if is_system(place + os.sep) or place.endswith((".pyc", "__pycache__")):
            return False
        while place not in self._ignored:
            place, separator, _ = place.rpartition(os.sep)
            if not separator:
                return True
        return False

    def _note(self, file: object, ending: str = "") -> str:
        """Returns the name under which it is noted."""
        if self._is_paused or not isinstance(file, str | bytes | os.PathLike):
            return ""
        self._is_paused = True
        try:
            # A relative name stays so, and stands for another file in another working folder.
            name = os.fsdecode(file).rstrip(_SEPARATORS) or os.curdir
            if Path.cwd() != self._first_folder and not Path(name).is_absolute():
                name = str(Path(name).absolute())
            name += ending
            if name not in self._first_sight and self._counts(name):
                self._first_sight[name] = _sight_of(name)
            return name
        finally:
            self._is_paused = False

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            file, _, flags = arguments
            (self._written if flags & os.O_WRONLY else self._read).add(self._note(file))
        elif event in ("os.listdir", "os.scandir"):
            # The import system lists whole folders, but only the modules that it finds matter.
            caller = sys._getframe(1).f_globals.get("__name__", "")
            if "importlib" not in caller:
                self._note(arguments[0] or os.curdir, os.sep)

    def _on_failed_import(self, name: str, folders: Sequence[str] | None) -> None:
        for folder in folders or sys.path:
            for ending in (".py", f"{os.sep}__init__.py"):
                self._note(f"{folder or os.curdir}{os.sep}{name.rpartition('.')[2]}{ending}")

    def _spy_on_paths(self) -> None:
        as_text = PurePath.__str__

        def spy(path: PurePath) -> str:
            self._note(text := as_text(path))
            return text

        PurePath.__str__ = spy  # type: ignore[assignment, method-assign]

    def _spy_on(self, module: ModuleType) -> None:
        for function in _TAKE_A_FILE[module.__name__]:
            *owners, name = function.split(".")
            owner: object = reduce(getattr, owners, module)
            setattr(owner, name, self._noting_its_file(getattr(owner, name)))

    def _noting_its_file(self, original: Callable[..., object]) -> Callable[..., object]:
        def spy(*arguments: object, **options: object) -> object:
            if not self._is_paused:
                given = (*arguments, *options.values())
                self._note(next((one for one in given if isinstance(one, str | os.PathLike)), None))
            return original(*arguments, **options)

        return spy

    def _spy_after_import(self, name: str, folders: Sequence[str] | None) -> ModuleSpec | None:
        spec: Any = PathFinder.find_spec(name) if name in _TAKE_A_FILE else None
        if not spec or not spec.loader:
            return None
        load = spec.loader.exec_module

        def load_and_spy(module: ModuleType) -> None:
            load(module)
            self._spy_on(module)

        spec.loader.exec_module = load_and_spy
        return spec  # type: ignore[no-any-return]


class _Finder:
    """Lets a function stand in `sys.meta_path`."""

    def __init__(self, find: Callable[[str, Sequence[str] | None], ModuleSpec | None]) -> None:
        self._find = find

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return self._find(name, path)


def _module_files() -> set[str]:
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return {name for name in files if isinstance(name, str)}


def _sight_of(name: str) -> object:
    """Quick to get, and different after an edit, or once another file is moved into its place."""
    try:
        status = os.stat(name)  # noqa: PTH116 - a Path would drop the slash of a listing
    except (OSError, ValueError):
        return None
    if stat.S_ISREG(status.st_mode):
        # On Windows, ctime is when the file was made.
        changed = status.st_mtime_ns if sys.platform == "win32" else status.st_ctime_ns
        return status.st_ino, status.st_size, changed
    return state_of(name)
