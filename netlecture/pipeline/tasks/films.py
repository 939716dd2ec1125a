"""Short films of a lesson: its highlight, or some of its steps, with or without the voice."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from netlecture.core.catalog import Source
from netlecture.core.manifest import Video
from netlecture.core.selection import Place, chosen_places
from netlecture.core.timeline import Timeline
from netlecture.errors import InputError
from netlecture.pipeline.dependencies import hashed
from netlecture.pipeline.records import Details, ShotRecord
from netlecture.pipeline.tasks.video import VideoSettings, play_to, sound
from netlecture.render import cutting
from netlecture.render.cutting import Cut, Move

if TYPE_CHECKING:
    from PIL.Image import Image

    from netlecture.render.reel import Recorder

_MOST_HASTE = 1.5


def highlight(
    settings: VideoSettings,
    video: Video,
    shots: Sequence[ShotRecord],
    earlier: Details | None,
    out: Path,
    folder: Path,
) -> Details:
    """Writes the loop and a still of its end, unless the lesson no longer has its video's steps.

    If the cut and the video's `shots` of those steps are as they were, the files are copied.
    """
    from netlecture.publish.stills import JPEG

    settings = _for_highlight(settings)
    timeline, cut, notes = _highlight_cut(settings)
    if [step.text for step in timeline.steps] != [step.text for step in video.timeline.steps]:
        return Details()
    takes = [(t.place if isinstance(t, Move) else t.name, n) for t, n in cut.in_whole_frames()]
    steps = tuple(dict.fromkeys(take.step for take, _ in takes if isinstance(take, Place)))
    by_step = dict(zip(timeline.step_ids, shots, strict=False))
    seen = [(by_step[step].look, by_step[step].digest) for step in steps if shots]
    footage = hashed((takes, seen, settings.quality)) if shots else ""
    film, still = (video.highlight_file(suffix) for suffix in ("mp4", "jpg"))
    (folder / film).parent.mkdir()
    if earlier and footage and earlier.footage == footage:
        for file in (film, still):
            shutil.copyfile(out / file, folder / file)
    else:
        _record_loop(settings, cut, folder / film).save(folder / still, **JPEG)
    return Details(warnings=tuple(notes), steps_shown=steps, footage=footage)


def write_highlight(settings: VideoSettings, speed: float, path: Path) -> list[str]:
    settings = _for_highlight(settings)
    _, cut, notes = _highlight_cut(settings)
    _record_loop(settings, cut.faster(speed), path)
    return notes


def write_silent(settings: VideoSettings, chosen: str, speed: float, path: Path) -> None:
    """It is timed as if for the quickest of voices, and so is never longer than with any."""
    settings = replace(settings, voice=None, rate=float("inf"), translations=())
    timeline, moves = _moves(settings)
    places = set(chosen_places(chosen, cues_of(settings.source, timeline)))
    loop, played = (
        cutting.as_loop(moves, places, timeline.fps),
        cutting.as_played(moves, places),
    )
    if not loop.takes:
        raise InputError(f"nothing is shown in {chosen}")
    _record_loop(settings, loop.within(played.frames).faster(speed), path)


def write_narrated(settings: VideoSettings, chosen: str, speed: float, path: Path) -> None:
    from netlecture.publish.mp4 import Part, join
    from netlecture.render.encoder import Encoder
    from netlecture.speech.soundtrack import change_speed

    if "@" in chosen:
        raise InputError("a cue would cut the voice off; name whole steps, or add --voice none")
    timeline, moves = _moves(settings)
    places = set(chosen_places(chosen, cues_of(settings.source, timeline)))
    excerpt = timeline.excerpt({place.step for place in places})
    part = Part(path.with_name("picture.mp4"), path.with_name("sound.m4a"), excerpt.faster(speed))
    with Encoder(part.picture, settings.quality) as file:
        _record(settings, cutting.as_played(moves, places).faster(speed), file, has_heading=True)
    sound(settings, excerpt, part.sound)
    if speed != 1:
        change_speed(part.sound, speed)
    languages = [translation.language for translation in settings.translations]
    join(path, timeline.title, [part], [(0, timeline.title)], settings.language, languages)


def cues_of(source: Source, timeline: Timeline) -> dict[str, list[str]]:
    """For each step that is played."""
    from netlecture.pipeline.scripts import script_of

    script = script_of(source)
    cues = script.cues if script else {}
    return {step: cues.get(step, []) for step in timeline.step_ids}


def _for_highlight(settings: VideoSettings) -> VideoSettings:
    """A highlight owes nothing to the voice."""
    return replace(settings, voice=None, recordings={}, rate=1.0, translations=())


def _highlight_cut(settings: VideoSettings) -> tuple[Timeline, Cut, list[str]]:
    from netlecture.pipeline.scripts import script_of

    (timeline, moves), script = _moves(settings), script_of(settings.source)
    loop, notes = cutting.as_loop(moves, script.highlight if script else (), timeline.fps), []
    if not loop.takes:
        loop = cutting.loop_around(script.key_move if script else "", moves, timeline.fps)
    elif loop.frames > _MOST_HASTE * cutting.LONGEST_LOOP * timeline.fps:
        notes.append(
            f"its highlight has {loop.frames / timeline.fps:.0f} s of motion, and is sped up to "
            f"fit {cutting.LONGEST_LOOP} s; name fewer steps"
        )
    return timeline, cutting.as_highlight(loop, timeline.fps), notes


def _moves(settings: VideoSettings) -> tuple[Timeline, list[Move]]:
    from netlecture.render.reel import MoveList

    viewer = MoveList()
    timeline = play_to(viewer, settings)
    return timeline, viewer.of(timeline)


def _record_loop(settings: VideoSettings, cut: Cut, path: Path) -> "Image":
    from netlecture.render.gif import gif_writer
    from netlecture.render.loop_encoder import loop_encoder

    with (gif_writer if path.suffix == ".gif" else loop_encoder)(path, settings.quality) as file:
        return _record(settings, cut, file, has_heading=False)


def _record(settings: VideoSettings, cut: Cut, file: "Recorder", has_heading: bool) -> "Image":
    """Returns the picture that the last move ends on."""
    from netlecture.render.logo import Logo
    from netlecture.render.reel import Reel

    if not any(frames and isinstance(take, Move) for take, frames in cut.in_whole_frames()):
        raise InputError("that is too short for a film; name more steps, or lower --speed")
    logo = Logo(settings.logo, settings.theme, settings.quality) if settings.logo else None
    reel = Reel(cut, file, settings.quality, logo, has_heading)
    play_to(reel, settings)
    return reel.finish()
