"""Says where in a lesson's own files an error arose."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from netlecture.core.catalog import lesson_folder
from netlecture.errors import InputError, TaskError, is_disk_fault


@contextmanager
def failures_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        if is_disk_fault(error):
            raise
        raise TaskError(_described(error, path)) from None


def _described(error: BaseException, path: Path) -> str:
    """The error, after the last line of the lesson that led to it."""
    cause, own = f"{type(error).__name__}: {error}", lesson_folder(path) or path
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {type(error).__name__}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    files = ((call, Path(call.filename)) for call in frames)
    calls = [call for call, file in files if file.is_relative_to(own) or file.parent == path.parent]
    if isinstance(error, InputError) and (not calls or str(error).startswith(str(own))):
        return str(error)
    if not calls:
        return f"{path}: {cause}"
    return f"{calls[-1].filename}:{calls[-1].lineno}: {cause}\n    {calls[-1].line}"
