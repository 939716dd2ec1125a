"""Plays a lesson: once for its plan, and again for the shots that have to be drawn."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from netlecture.pipeline.products import Drawing, VideoSettings
from netlecture.pipeline.workers import Progress
from netlecture.render.film import Film
from netlecture.render.loading import lesson_from
from netlecture.render.logo import Logo, read_logo
from netlecture.render.playback import Viewer, play
from netlecture.render.shot import Plan
from netlecture.render.storyboard import Storyboard
from netlecture.script.failures import failures_explained
from netlecture.script.translating import translated
from netlecture.speech.narrator import Narrator
from netlecture.speech.recordings import read_recording
from netlecture.speech.speaker import Speaker
from netlecture.timeline import RECORDED, SYNTHETIC, Timeline


def plan(settings: VideoSettings) -> Plan:
    if settings.logo:
        # What a plan reads is what its shots depend on.
        read_logo(settings.logo)
    storyboard = Storyboard()
    return storyboard.plan(played(settings, storyboard))


def draw(
    settings: VideoSettings,
    planned: Plan,
    wanted: Collection[int] | None,
    folder: Path,
    progress: Progress,
) -> Drawing:
    """Draws those of the wanted shots that no other worker has claimed; with None, all."""
    total = sum(shot.frames for n, shot in enumerate(planned.shots) if not wanted or n in wanted)
    unreported = 0

    def token(shot: int) -> Path:
        return folder / f"{shot}.claimed"

    def claim(shot: int) -> bool:
        return wanted is None or (shot in wanted and _is_first_to_make(token(shot)))

    def none_is_left() -> bool:
        return not wanted or token(max(wanted)).exists()

    def count(frames: int) -> None:
        nonlocal unreported
        unreported += frames
        if unreported >= settings.quality.fps:
            progress(unreported / total)
            unreported = 0

    logo = Logo(settings.logo, settings.theme, settings.quality) if settings.logo else None
    with Film(folder, settings.quality, logo, planned.poster, claim, none_is_left, count) as film:
        timeline = played(settings, film)
    return Drawing(film.storyboard.plan(timeline), film.settled)


def _is_first_to_make(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def played(settings: VideoSettings, viewer: Viewer) -> Timeline:
    source, narrator = settings.source, Narrator(None, settings.pronunciations, settings.rate)
    if settings.voice:
        speaker = Speaker(settings.voice, settings.rate)
        narrator = replace(narrator, measure=speaker.seconds, word_starts=speaker.word_starts)
    with failures_explained(source.path):
        recordings = {name: read_recording(path) for name, path in settings.recordings.items()}
        narrator = replace(narrator, recordings=recordings)
        timeline = play(
            lambda: lesson_from(source), viewer, settings.theme, settings.quality, narrator
        )
        return translated(_with_voices(timeline, settings), source, settings.translations)


def _with_voices(timeline: Timeline, settings: VideoSettings) -> Timeline:
    """Says whose voice each step has, and notes those that a lecturer has not recorded."""
    steps = tuple(
        replace(step, voice=SYNTHETIC)
        if settings.voice and any(sentence.spoken for sentence in step.sentences)
        else step
        for step in timeline.steps
    )
    unrecorded = [s.id or str(n) for n, s in enumerate(steps, 1) if s.text and s.voice != RECORDED]
    fate = "the synthetic voice speaks" if settings.voice else "there is silence"
    note = f"{fate} where there is no recording: {', '.join(unrecorded)}"
    notes = [note] * bool(unrecorded and settings.recordings)
    return replace(timeline, steps=steps, notes=(*timeline.notes, *notes))
