"""What the code says of each name: its signature, its docstring and its methods, as Markdown."""

import ast
import dataclasses
import inspect
import json
import textwrap
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, get_args

from netlecture import stage

PLUMBING = {
    *("prepare", "show", "factor", "reshape"),
    *("has_left", "show_when_asked", "Space.to_box", "Space.project", "Space.sight"),
    *("Space.seen", "Space.eye", "Perspective.seen"),
}
"""Methods that only the stage's own classes call."""

_THINGS: dict[str, Any] = vars(stage)
_FROM_MANIM = {
    "linear": "Manim's `rate_func` for an even speed. The usual one eases in and out.",
    "smoothstep": "Manim's function that eases a share from 0 to 1 in and out.",
    "Animation": "Manim's type of all that can be played, for annotations.",
}
_MANIM_BASES = {"Lesson": "Scene", "Paced": "Animation"}
"""Lessons never call these two, so their constructors are not shown."""
_WIDTH = 100


def entries(names: Sequence[str]) -> Iterator[str]:
    """The blocks that document these names. Constants that follow each other share a table."""
    listed: set[object] = set()
    for is_constant, run in groupby(names, _is_constant):
        if is_constant:
            yield _table(("Name", "Value", "Meaning"), [_constant(name) for name in run])
        else:
            for name in run:
                yield from _entry(name, listed)


def _is_constant(name: str) -> bool:
    thing = _THINGS[name]
    return name in _FROM_MANIM or not (inspect.isclass(thing) or inspect.isfunction(thing))


def _constant(name: str) -> tuple[str, str, str]:
    thing = _THINGS[name]
    if name in _FROM_MANIM:
        return f"`{name}`", "", _FROM_MANIM[name]
    values = ", ".join(f"`{_written(value)}`" for value in get_args(thing) or [thing])
    return f"`{name}`", values, _docstrings_of_constants()[name]


@cache
def _docstrings_of_constants() -> dict[str, str]:
    found = {}
    for path in Path(stage.__file__).parent.rglob("*.py"):
        for pair in pairwise(ast.parse(path.read_bytes()).body):
            match pair:
                case (
                    ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)),
                    ast.Expr(ast.Constant(str(docstring))),
                ):
                    found[name] = docstring
    return found


def _entry(name: str, listed: set[object]) -> Iterator[str]:
    thing = _THINGS[name]
    yield f"```python\n{_signature(name, thing)}\n```"
    yield _docstring(thing)
    if not inspect.isclass(thing):
        return
    methods = _methods(thing)
    if new := [one for one in methods.values() if one not in listed]:
        yield _table((f"Of `{name}`", "Gives or does"), [_method(one) for one in new])
    if repeated := [f"`.{key}`" for key, one in methods.items() if one in listed]:
        yield f"It also has {', '.join(repeated)}, as above."
    listed.update(new)


def _docstring(thing: Any) -> str:
    if not thing.__doc__:
        raise ValueError(f"{thing!r} needs a docstring")
    return inspect.cleandoc(thing.__doc__)


def _signature(name: str, thing: Any) -> str:
    if thing is stage.CuedStep:
        return "class CuedStep(Step)"
    if base := _MANIM_BASES.get(name):
        return f"class {name}({base})"
    if inspect.isclass(thing) and issubclass(thing, Enum):
        return " < ".join(f"{name}.{member.name}" for member in thing)
    parameters = _parameters(thing, with_types=True)
    if len(line := f"{name}({', '.join(parameters)})") <= _WIDTH:
        return line
    lines = [""]
    for parameter in parameters:
        if lines[-1] and len(f"    {lines[-1]} {parameter},") > _WIDTH:
            lines.append("")
        lines[-1] = f"{lines[-1]} {parameter},".lstrip()
    return "\n".join([f"{name}(", *(f"    {line}" for line in lines), ")"])


def _declared(thing: Any) -> Iterator[tuple[str, ast.expr | None, ast.expr | None]]:
    """Each parameter's name, type and default, as the source spells them.

    Python itself would write out each alias in full, and each constant as a number.
    """
    is_record = dataclasses.is_dataclass(thing) or hasattr(thing, "_fields")
    source = thing if is_record or inspect.isfunction(thing) else thing.__init__
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(source))).body
    if isinstance(definition, ast.FunctionDef):
        given = definition.args
        defaults = dict(zip(reversed(given.args), reversed(given.defaults), strict=False))
        by_keyword = dict(zip(given.kwonlyargs, given.kw_defaults, strict=True))
        for one in ast.walk(given):
            if isinstance(one, ast.arg):
                yield one.arg, one.annotation, defaults.get(one) or by_keyword.get(one)
    else:
        for one in ast.walk(definition):
            if isinstance(one, ast.AnnAssign):
                yield ast.unparse(one.target), one.annotation, one.value


def _type(annotation: ast.expr, owner: Any) -> str:
    """Without the knobs' base class, which lessons never meet. It calls what it holds Given."""
    held = {stage.PointKnob: "ArrayLike", stage.NetworkKnob: "Network", stage.Orbit: "Perspective"}
    spelt = ast.unparse(annotation).replace("'", '"').replace("Given", held.get(owner, ""))
    return spelt.replace("AnyKnob[Any, Any]", "Knob | PointKnob")


def _parameters(thing: Any, with_types: bool) -> list[str]:
    declared = {name: spelling for name, *spelling in _declared(thing)}
    written: list[str] = []
    for name, one in inspect.signature(thing).parameters.items():
        if name == "self":
            continue
        if one.kind is one.KEYWORD_ONLY and not any(text.startswith("*") for text in written):
            written.append("*")
        annotation, default = declared[name]
        text = str(one.replace(annotation=one.empty, default=one.empty))
        if with_types and annotation:
            text += f": {_type(annotation, thing)}"
        if default:
            spelt = ast.unparse(default)
            text += " = " if with_types else "="
            text += spelt if spelt in stage.__all__ else _written(one.default)
        written.append(text)
    return written


def _written(value: object) -> str:
    if isinstance(value, stage.Box):
        return f"Box{_written(tuple(round(edge, 2) for edge in dataclasses.astuple(value)))}"
    if isinstance(value, tuple):
        return f"({', '.join(map(_written, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return value.__name__ if inspect.isfunction(value) else repr(value)


def _methods(kind: type) -> dict[str, Any]:
    """Without Manim's, and without those of the bases that have an entry of their own."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("netlecture.")]
    manims = {name for base in kind.__mro__ if base not in ours for name in vars(base)}
    return {
        name: member
        for base in ours
        if base is kind or base not in (stage.Figure, stage.Paced, stage.Live)
        for name, member in vars(base).items()
        if (inspect.isfunction(member) or isinstance(member, property))
        and not name.startswith("_")
        and name not in manims
        and PLUMBING.isdisjoint((name, f"{kind.__name__}.{name}"))
    }


def _method(member: Any) -> tuple[str, str]:
    if isinstance(member, property):
        assert member.fget
        return f"`.{member.fget.__name__}`", _docstring(member.fget)
    parameters = ", ".join(_parameters(member, with_types=False))
    return f"`.{member.__name__}({parameters})`", _docstring(member)


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    cells = ([" ".join(cell.split()).removesuffix(".") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
