"""Moving and deleting files, so that a kill leaves none half written and none lost."""

import errno
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path


def move(source: Path, target: Path) -> None:
    """Replaces `target` in one step, also on another disk. An error names `target`."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            source.replace(target)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            _move_across_disks(source, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None


def _move_across_disks(source: Path, target: Path) -> None:
    partial = target.with_name(f".{target.name}.partial")
    try:
        shutil.copy2(source, partial)
        with partial.open("rb+") as file:
            os.fsync(file)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    source.unlink()


def delete(file: Path, within: Path) -> None:
    """Deletes the file, and the folders that this leaves empty."""
    file.unlink(missing_ok=True)
    delete_empty_folders(file.parent, within)


def delete_empty_folders(folder: Path, within: Path) -> None:
    with suppress(OSError):
        while folder != within:
            folder.rmdir()
            folder = folder.parent


def free_place(folder: Path, wanted: Path) -> Path:
    """`wanted` in the folder, with a number after each part of it that is taken."""
    for depth, part in enumerate(map(Path, wanted.parts), 1):
        names = (f"{part.stem}-{n}{part.suffix}" if n > 1 else part for n in count(1))
        is_parent = depth < len(wanted.parts)
        folder /= next(
            name
            for name in names
            if not os.path.lexists(folder / name) or (is_parent and (folder / name).is_dir())
        )
    return folder
