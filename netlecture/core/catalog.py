"""Finds lessons by id or by path, without importing them."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from netlecture.core.adaptation import Adaptation
from netlecture.errors import InputError, suggestion

TORCH_SUFFIXES = (".pt", ".pth", ".ckpt", ".tar", ".bin")
NETWORK_SUFFIXES = (
    ".json",
    ".toml",
    ".safetensors",
    ".npz",
    ".onnx",
    *TORCH_SUFFIXES,
    ".keras",
    ".h5",
    ".hdf5",
)
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".xlsx")
_PICKLED = (
    "is a pickle, and loading one can run code. If you trust it, load it in Python, and save it "
    "with netlecture.readers: write_network(from_sklearn(model), 'net.json'), or from_torch"
)
UNREAD_FORMATS = {
    **dict.fromkeys((".joblib", ".pkl", ".pickle", ".sav"), _PICKLED),
    **dict.fromkeys((".xls", ".ods", ".numbers"), "is not read; save its table as .xlsx or CSV"),
    ".nnet": "is in the NNet format, which is not read; convert it with NNet's own nnet2onnx.py",
}
SCENE, SCRIPT, EXERCISES, NOTES = "scene.py", "script.toml", "exercises.toml", "notes.toml"
_PACKAGE = Path(__file__).parents[1]
SCENES, EXAMPLES = (
    _PACKAGE / f"_{name}" if (_PACKAGE / "_scenes").is_dir() else _PACKAGE.parent / name
    for name in ("scenes", "examples")
)
EXPLANATION = _PACKAGE / "explain"


@dataclass(frozen=True)
class Reading:
    """How to read a network file or a table, and what to show of it. Inputs count from 1."""

    activation: str | None = None
    order: tuple[str, ...] = ()
    domain: tuple[tuple[float, float], ...] = ()
    """One range for all inputs, or one for each."""
    vary: tuple[str, ...] = ()
    """Inputs, by name or number."""
    through: tuple[float, ...] = ()
    data: Path | None = None
    target: str = ""
    classes: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    """The columns of `data` that the network takes, in its order."""
    sheet: str = ""
    poor_fit: bool = False
    """Whether to go on with data that does not seem to belong to the network."""
    names: tuple[tuple[str, str], ...] = ()
    """Each pairs a column with what to call it."""
    at: tuple[tuple[float, ...], ...] = ()
    """Inputs to work through."""
    lab_data: bool = False
    """Whether the rows are published, in the lab."""
    numeric: bool = False
    hidden: tuple[int, ...] = ()
    step_size: float | None = None
    steps: int | None = None
    seed: int = 0


@dataclass(frozen=True)
class Source:
    """A scene file, or, with a `reading`, a network file or a table to be explained."""

    id: str
    path: Path
    reading: Reading | None = None
    title: str = ""
    followed_by: str = field(default="", compare=False)
    """The id of the next lesson of the course."""
    adaptation: Adaptation = field(default_factory=Adaptation, compare=False)

    @property
    def is_table(self) -> bool:
        return self.path.suffix.lower() in TABLE_SUFFIXES

    @property
    def script_folder(self) -> Path | None:
        """Where its script.toml is, if it has one."""
        return EXPLANATION if self.reading else lesson_folder(self.path)


def course_parts() -> dict[str, list[Source]]:
    parts = _outline()["parts"]
    return {part["title"]: [source_at(SCENES / name) for name in part["lessons"]] for part in parts}


def course_description() -> str:
    return " ".join(_outline()["description"].split())


def course_cover() -> list[str]:
    """The ids of the lessons whose highlights the course page would rather open with."""
    return list(_outline()["cover"])


def _outline() -> dict[str, Any]:
    return tomllib.loads((SCENES / "course.toml").read_text(encoding="utf-8"))


def course_lessons() -> list[Source]:
    return [source for part in course_parts().values() for source in part]


def lesson_folder(path: Path) -> Path | None:
    """The folder, if this is the scene of a lesson that has one."""
    return path.parent if path.name == SCENE and path.with_name(SCRIPT).is_file() else None


def or_example(path: Path) -> Path:
    """examples/NAME also finds the installed copy, so that the manual works in any folder."""
    installed = EXAMPLES / path.name
    return (
        installed
        if path.parent == Path("examples") and not path.exists() and installed.is_file()
        else path
    )


def source_at(path: Path) -> Source:
    path = or_example(path)
    if path.is_dir() or path.name == SCRIPT:
        folder = path if path.is_dir() else path.parent
        if not ((folder / SCENE).is_file() and (folder / SCRIPT).is_file()):
            raise InputError(f"{folder}: is a folder, but not one with {SCENE} and {SCRIPT}")
        path = folder / SCENE
    suffix = path.suffix.lower()
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    if suffix in UNREAD_FORMATS:
        raise InputError(f"{path}: {UNREAD_FORMATS[suffix]}")
    if suffix not in (".py", *NETWORK_SUFFIXES, *TABLE_SUFFIXES):
        raise InputError(
            f"{path}: is neither a scene (.py) nor a network file ({', '.join(NETWORK_SUFFIXES)}) "
            f"nor a table ({', '.join(TABLE_SUFFIXES)})"
        )
    if re.search("[\ud800-\udfff]", path.name):
        raise InputError(f"{path}: its name is not valid text in this locale; rename the file")
    return Source(id_of(path), path.resolve(), None if suffix == ".py" else Reading())


def id_of(path: Path) -> str:
    name = path.resolve().parent.name if lesson_folder(path) else path.stem
    if path.suffix.lower() == ".tar":
        name = re.sub(r"(?<=.)\.(pth?|ckpt)$", "", name, flags=re.IGNORECASE)
    return re.sub(r"^\d+[_ -](?=.)", "", name)


def find(
    name: str, known: Sequence[Source], folder: Path = Path(), listed: int | None = None
) -> Source:
    """The lesson with this id, or in this file. A copy in `folder` goes before its original.

    The first `listed` lessons also answer to their numbers.
    """
    is_folder_here = lesson_folder(folder / name / SCENE)
    for source in () if is_folder_here else known:
        if source.id == name or (source.path.stem == name and not lesson_folder(source.path)):
            return source
    if not Path(name).suffix and not (folder / name).exists():
        by_number = {str(number): source for number, source in enumerate(known[:listed], 1)}
        by_id = {source.id.casefold(): source for source in reversed(known)}
        if meant := by_id.get(name.casefold()) or by_number.get(name.lstrip("0")):
            return meant
        ids = dict.fromkeys(source.id for source in known)
        raise InputError(f"no lesson {name!r}; {suggestion(name, ids)}")
    found = source_at(folder / Path(name).expanduser())
    return next((source for source in known if source.path == found.path), found)


def distinct(sources: Iterable[Source]) -> list[Source]:
    """Each once. Two lessons with one id would overwrite each other's videos."""
    by_id: dict[str, Source] = {}
    for source in sources:
        first = by_id.setdefault(source.id.casefold(), source)
        if first != source:
            raise InputError(
                f"{first.path} and {source.path} both have the id {source.id!r}; rename one"
            )
    return list(by_id.values())
