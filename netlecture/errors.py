"""Faults that are reported to the user in one line each, without a traceback."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """Something that the user typed or saved is wrong. The exit status is 2."""


class InputErrors(InputError):
    """Several things are wrong. Each argument is one fault, and gets a line."""

    def __str__(self) -> str:
        return "\n".join(self.args)


class TaskError(Exception):
    """A worker's task failed; the message is ready for the user."""


class FatalError(TaskError):
    """No other task would succeed either."""


class DiskError(FatalError):
    """Files cannot be written."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts the place before the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputErrors(*(f"{place}: {fault}" for fault in error.args)) from None


class Faults:
    """Collects faults in the input, so that the user learns of all of them at once."""

    def __init__(self) -> None:
        self._found: list[str] = []

    def add(self, fault: str) -> None:
        self._found.append(fault)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """An `InputError` ends this block only."""
        try:
            yield
        except InputError as error:
            self._found += error.args

    def raise_any(self) -> None:
        if self._found:
            raise InputErrors(*dict.fromkeys(self._found))


def suggestion(word: str, choices: Iterable[str]) -> str:
    """'did you mean ...?' when a choice is close to `word`, and otherwise the choices."""
    known = list(choices)
    nearest = get_close_matches(word.lower(), known, n=1, cutoff=0.65)
    return f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(known)}"


def is_disk_fault(error: BaseException) -> bool:
    faults = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)
    return isinstance(error, OSError) and error.errno in faults


def describe_os_error(error: OSError) -> str:
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}"
