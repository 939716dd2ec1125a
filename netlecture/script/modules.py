"""Makes a lesson's folder a Python package, wherever it is, so that `from . import facts` works.

Its parent is the course's own scenes/, which gives any lesson `from ..shared import ...`.
"""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from netlecture.core.catalog import SCENES

_ROOT = "netlecture_scenes"


def package_of(folder: Path) -> str:
    name = f"{_ROOT}.lesson_{hashlib.sha256(bytes(folder.resolve())).hexdigest()[:12]}"
    for package, place in ((_ROOT, SCENES), (name, folder.resolve())):
        if package not in sys.modules:
            spec = ModuleSpec(package, None, is_package=True)
            spec.submodule_search_locations = [str(place)]
            sys.modules[package] = module_from_spec(spec)
    return name


def module_in(folder: Path, name: str) -> ModuleType | None:
    if not (folder / f"{name}.py").is_file():
        return None
    with without_bytecode():
        return import_module(f"{package_of(folder)}.{name}")


@contextmanager
def without_bytecode() -> Iterator[None]:
    """Cached bytecode misses an edit within one second that keeps the file's size."""
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before
