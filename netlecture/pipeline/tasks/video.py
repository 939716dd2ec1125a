"""The tasks of one video: plan its shots, draw them, make its sound, and put those together."""

import shutil
import sys
from collections.abc import Collection, Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from netlecture.core.adaptation import Translation
from netlecture.core.catalog import Source
from netlecture.core.manifest import Video
from netlecture.core.quality import Quality
from netlecture.core.timeline import RECORDED, SYNTHETIC, Timeline
from netlecture.pipeline.pool import report_progress
from netlecture.pipeline.tasks import without_manim
from netlecture.render.shot import Plan
from netlecture.speech.voices import Voice
from netlecture.theme import Theme

if TYPE_CHECKING:
    from netlecture.render.playback import Viewer
    from netlecture.speech.narrator import Narrator

EVERY_SHOT = range(sys.maxsize)


class VideoSettings(msgspec.Struct, frozen=True, kw_only=True):
    """All that a course decides about one lesson's video."""

    source: Source
    theme: Theme
    quality: Quality
    rate: float
    pronunciations: Mapping[str, str]
    voice: Voice | None
    recordings: Mapping[str, Path]
    logo: Path | None
    language: str
    translations: Sequence[Translation]

    @property
    def is_narrated(self) -> bool:
        return bool(self.voice or self.recordings)


class Drawing(msgspec.Struct, frozen=True):
    """The lesson as it played while some shots were followed frame by frame, or drawn."""

    plan: Plan
    digests: dict[int, str]
    """Of the frames of each of those shots."""
    settled: dict[int, int] = {}
    """When each shot that was drawn last changed."""


def plan(settings: VideoSettings) -> Plan:
    """Plays the lesson without painting it, to learn its timing and what each shot looks like."""
    return survey(settings, ()).plan


def survey(settings: VideoSettings, shots: Container[int]) -> Drawing:
    """Plays every frame of these shots, without painting any."""
    from netlecture.render.survey import Survey

    viewer = Survey(shots)
    return Drawing(viewer.storyboard.plan(play_to(viewer, settings)), viewer.digests)


def help_to_plan(settings: VideoSettings, share: slice) -> None:
    """Caches some of the training and the speech that the plan waits for.

    The plan speaks from the start, and this from the end. It is the plan that reports faults.
    """
    from netlecture.pipeline.scripts import script_of

    with suppress(Exception, SystemExit):
        script, narrator = script_of(settings.source), _narrator(settings)
        for step in list(script.steps.values())[::-1][share] if script else ():
            if not (step.is_skipped or step.before or step.id.lower() in settings.recordings):
                narrator.place(step.text, step.said, 0, settings.quality.fps)


def draw(settings: VideoSettings, planned: Plan, wanted: Collection[int], folder: Path) -> Drawing:
    """Draws those of the wanted shots that no other worker has claimed.

    A lesson that needs every frame has this worker alone, which plays the other shots too.
    """
    from netlecture.render.film import Film
    from netlecture.render.logo import Logo

    total = sum(shot.frames for n, shot in enumerate(planned.shots) if n in wanted)
    unreported, is_alone = 0, planned.needs_every_frame

    def token(shot: int) -> Path:
        return folder / f"{shot}.claimed"

    def claim(shot: int) -> bool:
        return shot in wanted and (is_alone or _is_first_to_make(token(shot)))

    def none_is_left() -> bool:
        return is_alone or token(max(wanted)).exists()

    def count(frames: int) -> None:
        nonlocal unreported
        unreported += frames
        if unreported >= settings.quality.fps:
            report_progress(unreported / total)
            unreported = 0

    if not is_alone and none_is_left():
        return Drawing(planned, {})
    with Film(
        folder,
        settings.quality,
        claim,
        followed=EVERY_SHOT if is_alone else (),
        logo=Logo(settings.logo, settings.theme, settings.quality) if settings.logo else None,
        poster=planned.poster,
        has_spare_core=none_is_left,
        on_frames=count,
    ) as film:
        timeline = play_to(film, settings)
    return Drawing(film.storyboard.plan(timeline), film.digests, film.settled)


@without_manim
def sound(settings: VideoSettings, timeline: Timeline, path: Path) -> None:
    from netlecture.speech.recordings import read_recording
    from netlecture.speech.soundtrack import write_soundtrack
    from netlecture.speech.speaker import Speaker

    speaker = Speaker(settings.voice, settings.rate) if settings.voice else None
    recordings = {name: read_recording(file) for name, file in settings.recordings.items()}
    write_soundtrack(path, timeline, speaker, recordings)


@without_manim
def assemble(
    video: Video, shots: Sequence[tuple[Path, range]], sound: Path, poster: Path, folder: Path
) -> tuple[str, ...]:
    """Writes the video with its captions, poster and transcript. Returns any warnings."""
    from netlecture.publish import captions
    from netlecture.publish.mp4 import Part, join, splice
    from netlecture.publish.transcript import transcript
    from netlecture.speech.spoken import unspeakable

    timeline, picture = video.timeline, sound.with_name("picture.mp4")
    splice(picture, shots, timeline.fps)
    (folder / video.file("mp4")).parent.mkdir()
    chapters = [(chapter.start, chapter.title) for chapter in timeline.chapters]
    join(
        folder / video.file("mp4"),
        timeline.title,
        [Part(picture, sound, timeline)],
        chapters,
        video.language,
        video.translations,
    )
    shutil.copyfile(poster, folder / video.file("png"))
    cues = captions.cues_of(timeline)
    texts = {
        "vtt": captions.webvtt(cues),
        "srt": captions.srt(cues),
        "txt": transcript(timeline),
        **{
            f"{one.tag}.vtt": captions.webvtt(
                captions.cues_of(timeline, language=one.tag), one.label
            )
            for one in video.translations
        },
    }
    for suffix, text in texts.items():
        (folder / video.file(suffix)).write_bytes(text.encode())
    skipped = unspeakable(" ".join(s.spoken for s in timeline.sentences)) if video.narrated else []
    return (
        *timeline.notes,
        *(f'the voice skips "{symbol}"; give that step a spoken= form' for symbol in skipped),
    )


def play_to(viewer: "Viewer", settings: VideoSettings) -> Timeline:
    """Plays the lesson to this viewer, at the pace of its narration."""
    from netlecture.pipeline.scripts import facts_of
    from netlecture.render.loading import lesson_from
    from netlecture.render.playback import play
    from netlecture.script.failures import failures_explained
    from netlecture.script.translating import translated
    from netlecture.speech.recordings import read_recording

    source, narrator = settings.source, _narrator(settings)
    with failures_explained(source.path):
        recordings = {name: read_recording(path) for name, path in settings.recordings.items()}
        narrator = replace(narrator, recordings=recordings)
        timeline = play(
            lambda: lesson_from(source), viewer, settings.theme, settings.quality, narrator
        )
        timeline = _with_voices(timeline, settings)
        return translated(timeline, source, facts_of(source), settings.translations)


def _narrator(settings: VideoSettings) -> "Narrator":
    from netlecture.speech.narrator import Narrator
    from netlecture.speech.speaker import Speaker

    narrator = Narrator(None, settings.pronunciations, settings.rate)
    if not settings.voice:
        return narrator
    speaker = Speaker(settings.voice, settings.rate)
    return replace(narrator, measure=speaker.seconds, word_starts=speaker.word_starts)


def _with_voices(timeline: Timeline, settings: VideoSettings) -> Timeline:
    """Says whose voice each step has, and notes those that a lecturer has not recorded."""
    steps = tuple(
        replace(step, voice=SYNTHETIC)
        if settings.voice and any(sentence.spoken for sentence in step.sentences)
        else step
        for step in timeline.steps
    )
    named = zip(timeline.step_ids, steps, strict=True)
    unrecorded = [name for name, step in named if step.text and step.voice != RECORDED]
    notes = timeline.notes
    if unrecorded and settings.recordings:
        fate = "the synthetic voice speaks" if settings.voice else "there is silence"
        notes += (f"{fate} where there is no recording: {', '.join(unrecorded)}",)
    return replace(timeline, steps=steps, notes=notes)


def _is_first_to_make(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True
