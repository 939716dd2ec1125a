"""Copies one of the course's lessons, with all that it takes from scenes/shared."""

import ast
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from netlecture.core.catalog import SCENES

_SHARED = SCENES / "shared"


def copy_lesson(original: Path, folder: Path) -> None:
    """The shared files go into `folder`/shared, and the copy imports them from there."""
    for file in _files_in(original):
        content = file.read_bytes()
        if file.suffix == ".py":
            content = re.sub(rb"(?m)^(\s*from )\.(\.shared\b)", rb"\1\2", content)
        (folder / file.name).write_bytes(content)
    for file in _shared_files_for(original):
        (folder / "shared").mkdir(exist_ok=True)
        shutil.copyfile(file, folder / "shared" / file.name)


def _files_in(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.iterdir()))


def _shared_files_for(lesson: Path) -> set[Path]:
    """The modules that it imports, those that they import, and the data that any of them names."""
    available = {file.name: file for file in _files_in(_SHARED)}
    needed: set[Path] = set()
    unread = list(lesson.glob("*.py"))
    while unread:
        found = {available[name] for name in _names_in(unread.pop()) if name in available}
        unread += [file for file in found - needed if file.suffix == ".py"]
        needed |= found
    return needed


def _names_in(module: Path) -> Iterator[str]:
    """What might be the names of shared files."""
    is_shared = module.parent == _SHARED
    package = "." if is_shared else "..shared."
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = "." * node.level + ".".join(filter(None, (node.module, alias.name)))
                if whole.startswith(package):
                    yield whole.removeprefix(package).partition(".")[0] + ".py"
        elif is_shared and isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
