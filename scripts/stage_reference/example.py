"""One section of the reference, and the lesson that is made of its lines."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_OPENING = 'title = "An example"\n[steps.opening]\nsay = "The title leaves after this step."\n'
_LONG_STEP = f'[steps.example]\nsay = "{"These words leave time for every move. " * 8}"\n'
_SCENE = """\
{preamble}


class Example(Lesson):
    def construct(self):
        with self.step("opening"):
            pass
{lines}
"""


@dataclass(frozen=True)
class Example:
    """`function` holds the prose, as its docstring, and the lines.

    `names` are what the section documents, and `script` is what the lines need in script.toml.
    `moments` counts animations: 1 is the end of the first, and 1.5 is halfway through the second.
    With none, the picture shows the end of each.
    """

    function: Callable[..., None]
    chapter: str
    title: str
    names: Sequence[str]
    moments: Sequence[float]
    script: str

    @property
    def picture_name(self) -> str:
        return f"{self.function.__name__}.png"

    @property
    def prose(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def lines(self) -> str:
        source = inspect.getsource(self.function)
        (definition,) = ast.parse(source).body
        assert isinstance(definition, ast.FunctionDef)
        first = definition.body[1 if self.prose else 0]
        return textwrap.dedent("\n".join(source.splitlines()[first.lineno - 1 :]))

    def write_lesson(self, folder: Path) -> Path:
        """Makes `folder` a lesson that plays the lines, and returns its scene."""
        script, lines = f"{_OPENING}{self.script}\n", self.lines
        if "[steps." not in self.script:
            script += _LONG_STEP
            lines = 'with self.step("example") as step:\n' + textwrap.indent(lines, " " * 4)
        scene = _SCENE.format(preamble=preamble(), lines=textwrap.indent(lines, " " * 8))
        (folder / "script.toml").write_text(script, encoding="utf-8")
        (folder / "scene.py").write_text(scene, encoding="utf-8")
        return folder / "scene.py"


@dataclass(frozen=True)
class Chapter:
    title: str
    examples: list[Example]
    """Those of the whole page, which this chapter's are added to."""

    def example(
        self, title: str, names: str = "", *, moments: Sequence[float] = (), script: str = ""
    ) -> Callable[[Callable[..., None]], None]:
        def add(function: Callable[..., None]) -> None:
            typed = inspect.cleandoc(script)
            self.examples.append(
                Example(function, self.title, title, names.split(), moments, typed)
            )

        return add


@cache
def preamble() -> str:
    """What examples.py has between its docstring and its first chapter, but for its own needs."""
    source = Path(__file__).with_name("examples.py").read_text(encoding="utf-8")
    _, *lines = source.partition("\nEXAMPLES")[0].splitlines()
    return "\n".join(line for line in lines if not line.endswith("# not shown")).strip()
