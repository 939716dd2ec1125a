"""The arguments that `make bench` hands to each benchmark, and the results kept between runs."""

import argparse
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from netlecture.core.catalog import Source, course_lessons, find

Result = TypeVar("Result")


@contextmanager
def lessons_and_folder(description: str | None) -> Iterator[tuple[list[Source], Path]]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("lessons", nargs="*", help="by default, the whole course")
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="DIR",
        help="keep each result here, and measure only what is missing; "
        "empty it after changing the code",
    )
    arguments, known = parser.parse_args(), course_lessons()
    named = [find(name, known) for name in arguments.lessons if name != "all"]
    with TemporaryDirectory() as scratch:
        folder = (arguments.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        yield named or known, folder


def kept(path: Path, measure: Callable[[], Result]) -> Result:
    if not path.exists():
        path.write_bytes(pickle.dumps(measure()))
    result: Result = pickle.loads(path.read_bytes())
    return result
