"""A course's settings, and the course.toml that may hold them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from netlecture.core.adaptation import Adaptation, StepChange, Translation
from netlecture.core.catalog import (
    Source,
    course_description,
    course_lessons,
    course_parts,
    distinct,
    find,
    lesson_folder,
    or_example,
)
from netlecture.core.quality import QUALITIES, Quality, quality_name
from netlecture.course.entries import lesson_entry
from netlecture.course.recording_files import lesson_recordings_folder, recordings_in
from netlecture.course.steps import language_tag, read_translation, step_changes
from netlecture.course.values import typed_line, typed_path
from netlecture.errors import Faults, InputError, at, suggestion
from netlecture.script.symbols import NOTATIONS
from netlecture.script.vocabulary import reworded
from netlecture.text.documents import misplaced, nested_entries, parse_document, plain_key, table
from netlecture.theme import THEMES, Theme

_ALSO_OF_A_LESSON = ("title", "steps", "seed")
_KEYS = (
    "title",
    "author",
    "description",
    "lessons",
    "theme",
    "colors",
    "voice",
    "speaking_rate",
    "pronunciations",
    "quality",
    "notation",
    "words",
    "steps",
    "logo",
    "recordings",
    "language",
    "captions",
    "seed",
)
_ALIASES = {"colours": "colors", "rate": "speaking_rate", "lesson": "lessons", "step": "steps"}
_RATES = (0.5, 2.0)
_MOST_BYTES = 2**20


@dataclass(frozen=True)
class Course:
    """A `voice` of None is the default one, which a build may do without."""

    title: str = "Shallow and deep ReLU networks"
    author: str = ""
    description: str | None = None
    lessons: Sequence[Source] = field(default_factory=course_lessons)
    lists_lessons: bool = False
    theme: str = "dark"
    colors: Mapping[str, str] = field(default_factory=dict)
    voice: str | None = None
    speaking_rate: float = 1.0
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    quality: str = "1080p"
    notation: str = "prince"
    words: Mapping[str, str] = field(default_factory=dict)
    steps: Mapping[str, Mapping[str, StepChange]] = field(default_factory=dict)
    logo: Path | None = None
    recordings: Path | None = None
    language: str = "en"
    captions: Sequence[Translation] = ()
    file: Path | None = None
    seed: int = 0

    @property
    def palette(self) -> Theme:
        return replace(THEMES[self.theme], **self.colors)

    @property
    def format(self) -> Quality:
        return QUALITIES[self.quality]

    @property
    def parts(self) -> dict[str, str]:
        """The heading over each lesson. A course with a list of its own has none."""
        parts = {} if self.lists_lessons else course_parts()
        return {
            source.id: f"Part {number}: {reworded(title, self.words, is_template=False)}"
            for number, (title, sources) in enumerate(parts.items(), 1)
            for source in sources
        }

    def description_of(self, lessons: Collection[str]) -> str:
        """What a folder with these lessons is about. Only the built-in course has a default."""
        if self.description is not None:
            return self.description
        is_built_in = self.language.startswith("en") and not self.parts.keys().isdisjoint(lessons)
        return reworded(course_description(), self.words, is_template=False) if is_built_in else ""

    def select(self, names: Sequence[str]) -> list[Source]:
        """Lessons by id or by file, whether or not the course lists them."""
        known = [*self.lessons, *course_lessons()]
        return distinct(find(name, known, listed=len(self.lessons)) for name in names)

    def in_sequence(self, source: Source) -> Source:
        """The lesson as this course adapts it, told which one follows if its script could ask."""
        following = (after.id for before, after in pairwise(self.lessons) if before == source)
        changes, place = self.steps.get(source.id, {}), f"{self.file}: steps.{source.id}"
        return replace(
            source,
            followed_by=next(following, "") if lesson_folder(source.path) else "",
            adaptation=Adaptation(self.notation, self.words, changes, place),
        )

    def recordings_folder(self, source: Source) -> Path:
        """Where the lesson's recordings are, or would go."""
        assert self.recordings
        return lesson_recordings_folder(self.recordings, source.id, list(self.lessons) == [source])

    def recordings_of(self, source: Source) -> dict[str, Path]:
        """By the id of their step."""
        return recordings_in(self.recordings_folder(source)) if self.recordings else {}


def load_course(path: Path | None) -> Course:
    """From this file, or else from course.toml in the working folder if there is one."""
    if path is None and not Path("course.toml").exists():
        return Course()
    path = or_example(path or Path("course.toml"))
    with at(str(path)):
        try:
            if not path.is_file() or path.stat().st_size > _MOST_BYTES:
                raise InputError("is over 1 MB" if path.is_file() else "no such file")
            settings = table(parse_document(path), "", _KEYS, _ALIASES)
        except OSError as error:
            raise InputError(error.strerror) from None
        _refuse_misplaced(settings)
        faults = Faults()
        for key, value in settings.items():
            with faults.collecting(), at(key):
                settings[key] = _setting(key, value, path.parent)
        faults.raise_any()
        if "steps" in settings:
            with at("steps"):
                known = [*settings.get("lessons", ()), *course_lessons()]
                settings["steps"] = step_changes(settings["steps"], known)
    return Course(**settings, lists_lessons="lessons" in settings, file=path)


def _refuse_misplaced(settings: Mapping[str, Any]) -> None:
    """TOML puts a setting that is added at the end of the file into the last table."""
    faults = Faults()
    for heading, key, value in nested_entries(settings):
        setting = plain_key(key, _ALIASES)
        if heading in ("words", "pronunciations"):
            if not key.isupper() and _reads_as_setting(setting, value):
                faults.add(f"{misplaced(key, heading)}, or write {key.upper()} if it is a word")
        elif heading == "lessons.names" or (heading == "lessons" and setting in _ALSO_OF_A_LESSON):
            continue
        elif setting in _KEYS:
            faults.add(misplaced(key, heading))
    faults.raise_any()


def _reads_as_setting(key: str, value: object) -> bool:
    """True of theme = "light", but not of steps = "moves"."""
    if key not in _KEYS or not isinstance(value, str):
        return key in _KEYS
    if key in ("logo", "recordings", "captions", "steps"):
        return key != "steps"
    try:
        _setting(key, value, Path())
    except InputError:
        return False
    return True


def _setting(key: str, value: Any, folder: Path) -> Any:
    match key:
        case "theme":
            return _choice(value, THEMES)
        case "quality":
            return _choice(quality_name(value), QUALITIES)
        case "colors":
            colors = table(value, "", asdict(THEMES["dark"]))
            return {name: _color(name, color) for name, color in colors.items()}
        case "speaking_rate":
            if type(value) not in (int, float) or not _RATES[0] <= value <= _RATES[1]:
                raise InputError(f"must be a number from {_RATES[0]} to {_RATES[1]}, not {value!r}")
            return float(value)
        case "seed":
            if type(value) is not int:
                raise InputError(f"must be a whole number, such as 2027, not {value!r}")
            return value
        case "pronunciations":
            if not isinstance(value, dict) or not all(word.strip() for word in value):
                raise InputError('must be a table such as { Adam = "add um" }')
            return {word: typed_line(sound) for word, sound in value.items()}
        case "notation":
            return _choice(value, NOTATIONS)
        case "words":
            return _words(value)
        case "steps":
            return value
        case "logo" | "recordings":
            path, is_logo = folder / typed_path(value), key == "logo"
            if not (path.is_file() if is_logo else path.is_dir()):
                raise InputError(f"{path}: no such {'file' if is_logo else 'folder'}")
            return path.resolve()
        case "language":
            return language_tag(typed_line(value))
        case "captions":
            names = value if isinstance(value, list) else [value]
            found = (read_translation(str(typed_path(name)), folder) for name in names)
            return list({one.language.tag: one for one in found}.values())
        case "voice":
            name = typed_line(value)
            is_file = name.endswith((".onnx", ".bin"))
            return str(folder / typed_path(name.removeprefix("kokoro:"))) if is_file else name
        case "lessons":
            if not isinstance(value, list) or not value:
                raise InputError('must be a list such as ["xor", "my_lesson.py"]')
            return distinct(lesson_entry(n, entry, folder) for n, entry in enumerate(value, 1))
    return typed_line(value)


def _words(value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise InputError('must be a table such as { joint = "kink" }')
    words = {typed_line(old): typed_line(new) for old, new in value.items()}
    for old, new in words.items():
        if not old or not new:
            raise InputError(f"{old!r} = {new!r}: both need a word")
    return words


def _choice(value: object, choices: Collection[str]) -> str:
    name = typed_line(value).lower()
    if name not in choices:
        raise InputError(f"{value!r} is unknown; {suggestion(name, choices)}")
    return name


def _color(name: str, value: object) -> str:
    match = re.fullmatch(r"#?((?:[0-9A-F]{3}){1,2})", str(value).strip().upper())
    if not match or not isinstance(value, str):
        raise InputError(f'{name}: {value!r} is not a colour such as "#56B4E9"')
    return "#" + (match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))
