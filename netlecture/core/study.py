"""What goes with a lesson's video: its pitfalls, its exercises and its set-up for the lab."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from string import ascii_uppercase

from netlecture.core.manifest import Manifest
from netlecture.core.notes import Notes
from netlecture.theme import THEMES, Theme

VERSION_LETTERS = ascii_uppercase


@dataclass(frozen=True)
class Choice:
    """`mistake` says what leads to this choice, and is empty for the right one."""

    text: str
    mistake: str = ""
    value: float | None = None
    """The number that `text` shows, in an exercise whose answer is typed."""

    @property
    def is_right(self) -> bool:
        return not self.mistake


@dataclass(frozen=True)
class Exercise:
    name: str
    question: str
    choices: tuple[Choice, ...]
    working: tuple[str, ...]
    figure: str = ""
    """SVG to inline under the question, or empty. It has no ids, and its ink is `currentColor`."""
    figure_alt: str = ""
    tolerance: float | None = None
    """If the answer is typed: how far a number may be from a choice's `value`, and count as it."""
    marks: int = 1

    @property
    def is_numeric(self) -> bool:
        """Whether a number is typed. The choices are then not shown, and only give feedback."""
        return self.tolerance is not None

    @property
    def answer(self) -> Choice:
        return next(choice for choice in self.choices if choice.is_right)

    def shuffled(self, random: Random) -> "Exercise":
        choices = list(self.choices)
        random.shuffle(choices)
        return replace(self, choices=tuple(choices))


@dataclass(frozen=True)
class LabSetup:
    """What the lab opens with, and the data that it names, each as JSON for the lab's scripts."""

    description: str
    tables: str


@dataclass(frozen=True)
class LabLook:
    """What the lab takes from the course. `logo` is a data: address, or empty."""

    theme: Theme = THEMES["dark"]
    words: dict[str, str] = field(default_factory=dict)
    logo: str = ""


@dataclass(frozen=True)
class Study:
    """All of this is published, so it holds nothing of the graded quiz."""

    pitfalls: tuple[str, ...] = ()
    practice: tuple[Exercise, ...] = ()
    lab: LabSetup | None = None
    notes: Notes | None = None
    key_move: str = ""


@dataclass(frozen=True)
class ProblemSet:
    """A lesson's exercises, under its number in the course."""

    number: int
    title: str
    exercises: tuple[Exercise, ...]


@dataclass(frozen=True)
class QuizSection:
    """A lesson's part of the graded quiz. Each question is a tuple of its versions."""

    number: int
    title: str
    questions: tuple[tuple[Exercise, ...], ...]

    def on_paper(self, index: int) -> ProblemSet:
        """A question with too few versions starts again from its first."""
        chosen = (versions[index % len(versions)] for versions in self.questions)
        return ProblemSet(self.number, self.title, tuple(chosen))


def fingerprint(sections: Sequence[QuizSection]) -> str:
    """Tells one quiz from another, and nothing of the seed that made it."""
    return hashlib.sha256(repr(list(sections)).encode()).hexdigest()


def problem_sets(manifest: Manifest, studies: Mapping[str, Study]) -> list[ProblemSet]:
    return [
        ProblemSet(number, video.timeline.title, study.practice)
        for number, video in enumerate(manifest.videos, 1)
        if (study := studies.get(video.id)) and study.practice
    ]
