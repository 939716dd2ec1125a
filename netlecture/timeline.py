"""What happens when in a lesson, in whole frames. Publishers need only this and the video."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    text: str
    spoken: str


@dataclass(frozen=True)
class Step:
    """One `say` or `ask`. From frame `settled` on, the picture no longer changes."""

    start: int
    end: int
    text: str
    sentences: tuple[Sentence, ...] = ()
    is_question: bool = False
    answer: str = ""
    settled: int = 0


@dataclass(frozen=True)
class Chapter:
    start: int
    title: str


@dataclass(frozen=True)
class Timeline:
    """The steps follow each other without gaps from frame 0."""

    title: str
    goal: str
    fps: int
    steps: tuple[Step, ...]
    chapters: tuple[Chapter, ...]

    @property
    def frames(self) -> int:
        return self.steps[-1].end

    @property
    def duration(self) -> float:
        return self.frames / self.fps

    def chapter_at(self, frame: int) -> Chapter:
        return [chapter for chapter in self.chapters if chapter.start <= frame][-1]

    def answer_to(self, question: Step) -> str:
        """The answer given with the question, or else what is said next."""
        later = (step.text for step in self.steps if step.start >= question.end and step.text)
        return question.answer or next(later, "")

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Timeline":
        steps = tuple(
            Step(**{**step, "sentences": tuple(Sentence(**each) for each in step["sentences"])})
            for step in data["steps"]
        )
        chapters = tuple(Chapter(**chapter) for chapter in data["chapters"])
        return cls(**{**data, "steps": steps, "chapters": chapters})


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
