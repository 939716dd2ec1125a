"""Functions that run in a worker.

Each imports what it needs when it is called. A target depends on all that its workers load, and
the process that starts them must load little, and never Manim.
"""

from collections.abc import Callable
from typing import TypeVar

Task = TypeVar("Task", bound=Callable[..., object])

WITHOUT_MANIM: set[object] = set()


def without_manim(task: Task) -> Task:
    """Marks a task that plays no lesson. On Windows and macOS, its worker starts much sooner."""
    WITHOUT_MANIM.add(task)
    return task
