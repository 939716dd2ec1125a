"""What happens when in a lesson, in whole frames. Publishers need only this and the video."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

RECORDED, SYNTHETIC = "recorded", "synthetic"


@dataclass(frozen=True)
class Sentence:
    """`text` is the caption, `said` what was written for the voice, and `spoken` that in words.

    `frames` and `said_frames` hold when each word of the first two starts.
    """

    start: int
    end: int
    text: str
    spoken: str = ""
    said: str = ""
    frames: tuple[int, ...] = ()
    said_frames: tuple[int, ...] = ()

    def delayed(self, frames: int) -> "Sentence":
        return self.retimed(lambda frame: frame + frames)

    def retimed(self, new_frame: Callable[[int], int]) -> "Sentence":
        return replace(
            self,
            start=new_frame(self.start),
            end=new_frame(self.end),
            frames=tuple(map(new_frame, self.frames)),
            said_frames=tuple(map(new_frame, self.said_frames)),
        )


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
    id: str = ""
    shows: str = ""
    voice: str = ""
    """RECORDED, SYNTHETIC, or none."""
    translations: Mapping[str, str] = field(default_factory=dict)
    """Its text, by language."""

    def delayed(self, frames: int) -> "Step":
        return self.retimed(lambda frame: frame + frames)

    def retimed(self, new_frame: Callable[[int], int]) -> "Step":
        return replace(
            self,
            start=new_frame(self.start),
            end=new_frame(self.end),
            settled=max(0, new_frame(self.settled)),
            sentences=tuple(sentence.retimed(new_frame) for sentence in self.sentences),
        )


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
    notes: tuple[str, ...] = ()
    """For the lesson's author."""

    @property
    def frames(self) -> int:
        return self.steps[-1].end

    @property
    def duration(self) -> float:
        return self.frames / self.fps

    @property
    def step_ids(self) -> list[str]:
        """A step that has no id goes by its number."""
        return [step.id or str(number) for number, step in enumerate(self.steps, 1)]

    @property
    def last_own_step(self) -> int:
        """The index of the last step, leaving aside one that only announces the next lesson."""
        return max(0, len(self.steps) - (2 if self.steps[-1].id == "next" else 1))

    def chapter_at(self, frame: int) -> Chapter:
        return [chapter for chapter in self.chapters if chapter.start <= frame][-1]

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for step in self.steps for sentence in step.sentences]

    def by_chapter(self) -> list[tuple[Chapter, list[Step]]]:
        groups = groupby(self.steps, lambda step: self.chapter_at(step.start))
        return [(chapter, list(steps)) for chapter, steps in groups]

    def clip(self, index: int) -> range:
        """A step's frames without its closing hold, but for a moment that players may cut off."""
        step = self.steps[index]
        return range(step.start, min(step.settled + 1 + self.fps // 5, step.end))

    def excerpt(self, ids: Collection[str]) -> "Timeline":
        """These steps alone. Those that were known by their numbers keep them as ids."""
        steps: list[Step] = []
        for name, step in zip(self.step_ids, self.steps, strict=True):
            if name in ids:
                start = steps[-1].end if steps else 0
                steps.append(replace(step, id=name).delayed(start - step.start))
        return replace(self, steps=tuple(steps), chapters=(Chapter(0, self.title),))

    def faster(self, speed: float) -> "Timeline":
        def sooner(frame: int) -> int:
            return int(frame / speed + 1e-6)

        return replace(
            self,
            steps=tuple(step.retimed(sooner) for step in self.steps),
            chapters=tuple(replace(one, start=sooner(one.start)) for one in self.chapters),
        )

    def is_answer(self, index: int) -> bool:
        return index > 0 and self.steps[index - 1].is_question

    def answer_to(self, question: Step) -> str:
        """The answer given with the question, or else what is said next."""
        later = (step.text for step in self.steps if step.start >= question.end and step.text)
        return question.answer or next(later, "")


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
