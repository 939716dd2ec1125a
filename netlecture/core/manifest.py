"""manifest.json: the videos of an output folder, with all that publishers need to know of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import msgspec

from netlecture.core.adaptation import Language
from netlecture.core.quality import QUALITIES, Quality
from netlecture.core.timeline import SYNTHETIC, Chapter, Sentence, Step, Timeline
from netlecture.errors import InputError

FORMAT = 1


# The entries are the file's own shape, with times in seconds. A key with a default is one that the
# first release did not write.
class SentenceEntry(msgspec.Struct, frozen=True):
    start: float
    end: float
    text: str
    words: tuple[float, ...] = ()


class StepEntry(msgspec.Struct, frozen=True, kw_only=True):
    start: float
    end: float
    text: str
    settled: float
    question: bool
    answer: str
    id: str = ""
    shows: str = ""
    voice: str | None = None
    translations: dict[str, str] = {}
    sentences: tuple[SentenceEntry, ...]


class ChapterEntry(msgspec.Struct, frozen=True):
    start: float
    title: str


class TranslationEntry(msgspec.Struct, frozen=True):
    language: str
    name: str
    machine_translated: bool
    captions: str


class LessonEntry(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    title: str
    goal: str
    part: str = ""
    video: str
    captions: str
    poster: str
    transcript: str
    duration: float
    narrated: bool
    language: str = "en"
    translations: tuple[TranslationEntry, ...] = ()
    width: int
    height: int
    fps: int
    chapters: tuple[ChapterEntry, ...]
    steps: tuple[StepEntry, ...]


class _Versioned(msgspec.Struct, frozen=True):
    format: int


class _ManifestFile(_Versioned, frozen=True, kw_only=True):
    title: str
    author: str
    description: str = ""
    notation: str = "prince"
    lessons: list[LessonEntry]


@dataclass(frozen=True)
class Video:
    id: str
    timeline: Timeline
    quality: Quality
    narrated: bool
    part: str = ""
    """The heading of the part of the course that it is in."""
    language: str = "en"
    translations: tuple[Language, ...] = ()

    def file(self, suffix: str) -> str:
        """Relative to the manifest."""
        return f"videos/{self.id}.{suffix}"

    def slide_file(self, step: int, suffix: str) -> str:
        return f"slides/{self.id}/{step + 1:02}.{suffix}"

    def highlight_file(self, suffix: str) -> str:
        return highlight_file(self.id, suffix)

    @property
    def deck(self) -> str:
        return f"slides/{self.id}.pptx"

    def entry(self) -> LessonEntry:
        timeline = self.timeline

        def seconds(frame: int) -> float:
            return round(frame / timeline.fps, 4)

        steps = tuple(
            StepEntry(
                start=seconds(step.start),
                end=seconds(step.end),
                text=step.text,
                settled=seconds(step.settled),
                question=step.is_question,
                answer=step.answer,
                id=name,
                shows=step.shows,
                voice=step.voice,
                translations=dict(step.translations),
                sentences=tuple(
                    SentenceEntry(
                        seconds(s.start), seconds(s.end), s.text, tuple(map(seconds, s.frames))
                    )
                    for s in step.sentences
                ),
            )
            for name, step in zip(timeline.step_ids, timeline.steps, strict=True)
        )
        return LessonEntry(
            id=self.id,
            title=timeline.title,
            goal=timeline.goal,
            part=self.part,
            video=self.file("mp4"),
            captions=self.file("vtt"),
            poster=self.file("png"),
            transcript=self.file("txt"),
            duration=seconds(timeline.frames),
            narrated=self.narrated,
            language=self.language,
            translations=tuple(
                TranslationEntry(t.tag, t.name, t.is_machine_translated, self.file(f"{t.tag}.vtt"))
                for t in self.translations
            ),
            width=self.quality.width,
            height=self.quality.height,
            fps=self.quality.fps,
            chapters=tuple(ChapterEntry(seconds(c.start), c.title) for c in timeline.chapters),
            steps=steps,
        )

    @classmethod
    def from_entry(cls, entry: LessonEntry) -> "Video":
        def frame(seconds: float) -> int:
            return round(seconds * entry.fps)

        def voice_of(step: StepEntry) -> str:
            if step.voice is not None:
                return step.voice
            return SYNTHETIC if entry.narrated and step.text else ""

        steps = tuple(
            Step(
                start=frame(step.start),
                end=frame(step.end),
                text=step.text,
                sentences=tuple(
                    Sentence(
                        frame(s.start), frame(s.end), s.text, frames=tuple(map(frame, s.words))
                    )
                    for s in step.sentences
                ),
                is_question=step.question,
                answer=step.answer,
                settled=frame(step.settled),
                id=step.id,
                shows=step.shows,
                voice=voice_of(step),
                translations=step.translations,
            )
            for step in entry.steps
        )
        chapters = tuple(Chapter(frame(c.start), c.title) for c in entry.chapters)
        return cls(
            entry.id,
            Timeline(entry.title, entry.goal, entry.fps, steps, chapters),
            Quality(entry.width, entry.height, entry.fps),
            entry.narrated,
            entry.part,
            entry.language,
            tuple(Language(t.language, t.name, t.machine_translated) for t in entry.translations),
        )


@dataclass(frozen=True)
class Manifest:
    title: str
    author: str
    videos: Sequence[Video]
    notation: str = "prince"
    description: str = ""

    @property
    def language(self) -> str:
        return self.videos[0].language

    @property
    def joinable(self) -> list[Video]:
        """Those of one quality, which can be joined without encoding again.

        It is the commonest, or the best of the commonest. Drafts count only if all are drafts.
        """
        counts = Counter(video.quality for video in self.videos)
        quality = max(counts, key=lambda one: (one != QUALITIES["draft"], counts[one], one.height))
        return [video for video in self.videos if video.quality == quality]

    def by_part(self) -> list[tuple[str, list[Video]]]:
        return [(part, list(videos)) for part, videos in groupby(self.videos, attrgetter("part"))]

    def text(self) -> str:
        file = _ManifestFile(
            format=FORMAT,
            title=self.title,
            author=self.author,
            description=self.description,
            notation=self.notation,
            lessons=[video.entry() for video in self.videos],
        )
        return msgspec.json.format(msgspec.json.encode(file), indent=1).decode() + "\n"


def highlight_file(lesson: str, suffix: str) -> str:
    return f"highlights/{lesson}.{suffix}"


def figure_file(lesson: str, step: int) -> str:
    return f"figures/{lesson}/{step + 1:02}.svg"


def read_manifest(path: Path) -> Manifest | None:
    """None if the manifest is missing or damaged."""
    try:
        content = path.read_bytes()
        version = msgspec.json.decode(content, type=_Versioned).format
        if version <= FORMAT:
            file = msgspec.json.decode(content, type=_ManifestFile)
            videos = [Video.from_entry(entry) for entry in file.lessons]
            return Manifest(file.title, file.author, videos, file.notation, file.description)
    except (OSError, ValueError, msgspec.DecodeError):
        return None
    raise InputError(f"{path}: has format {version}; upgrade netlecture, or use another --out")
