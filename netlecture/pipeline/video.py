"""The order of work on one video: plan it, draw the shots that changed, and put it together."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from netlecture.catalog import SCRIPT, lesson_folder
from netlecture.manifest import Video
from netlecture.pipeline.dependencies import CHANGED, FOLDER, MISSING, hashed, is_installed
from netlecture.pipeline.origin import remember_origin
from netlecture.pipeline.pool import side_by_side
from netlecture.pipeline.records import Details, Finish, ShotRecord
from netlecture.pipeline.tasks import video as tasks
from netlecture.pipeline.tasks.video import Drawing, VideoSettings
from netlecture.pipeline.workshop import Workshop
from netlecture.render.shot import Plan

_SPEECH = Path(__file__).parents[1] / "speech"


@dataclass(frozen=True)
class _Footage:
    """Where a shot's frames are. `settled` counts from the first of them."""

    file: Path
    frames: range
    settled: int


async def make_video(
    settings: VideoSettings, software: str, filed: Finish, shop: Workshop
) -> Details:
    origin = remember_origin(settings.source.path, shop.out)
    plan = await _plan(settings, shop)
    code = hashed((software, settings.theme, settings.quality, _code(shop.inputs, settings)))
    keys = [hashed((code, shot, n == plan.poster)) for n, shot in enumerate(plan.shots)]
    earlier = _earlier_footage(shop)
    kept = {n: earlier[key] for n, key in enumerate(keys) if key in earlier}

    drawn = None if plan.runs_on_time else await _draw_other_shots(settings, plan, kept, shop)
    if drawn is None:
        keys, kept = [], {}
        plan, drawn = await _draw_every_frame(settings, plan, shop)
    shots = [(kept | drawn)[n] for n in range(len(plan.shots))]

    video = _video_of(settings, plan, shots)
    poster = shop.out / video.file("png") if plan.poster in kept else shop.scratch / "poster.png"
    pieces = [(shot.file, shot.frames) for shot in shots]
    warnings = await shop.run(tasks.assemble, video, pieces, _sound(shop), poster, shop.staging)
    if CHANGED in shop.inputs.values():
        keys = []
    return Details(
        warnings=warnings,
        video=video.entry(),
        origin=origin,
        filed_finish=filed,
        shots=tuple(
            ShotRecord(key, len(shot.frames), shot.settled)
            for key, shot in zip(keys, shots, strict=False)
        ),
        shots_drawn=len(drawn),
    )


async def _plan(settings: VideoSettings, shop: Workshop) -> Plan:
    """In a first build, spare cores share any training. After that, it is most likely cached."""
    work = [shop.run(tasks.plan, settings)]
    helpers = []
    if not shop.earlier and (folder := lesson_folder(settings.source.path)):
        helpers = [shop.run(tasks.help_with_facts, folder) for _ in range(shop.cores - 1)]
    plan: Plan = (await side_by_side(*work, *helpers))[0]
    return plan


async def _draw_other_shots(
    settings: VideoSettings, plan: Plan, kept: Mapping[int, _Footage], shop: Workshop
) -> dict[int, _Footage] | None:
    """Returns None if leaving frames out turns out to change the lesson."""
    wanted = [n for n in range(len(plan.shots)) if n not in kept]
    workers = range(min(len(wanted), shop.cores))
    # The sound comes last, to use the core that runs out of shots first.
    *drawings, _ = await side_by_side(
        *(shop.run(tasks.draw, settings, plan, wanted, shop.scratch) for _ in workers),
        shop.run(tasks.sound, settings, plan.timeline, _sound(shop)),
    )
    if any(drawing.plan.shots != plan.shots for drawing in drawings):
        return None
    return {n: shot for drawing in drawings for n, shot in _new_footage(drawing, shop).items()}


async def _draw_every_frame(
    settings: VideoSettings, plan: Plan, shop: Workshop
) -> tuple[Plan, dict[int, _Footage]]:
    drawing = await shop.run(tasks.draw, settings, plan, None, shop.scratch)
    await shop.run(tasks.sound, settings, drawing.plan.timeline, _sound(shop))
    return drawing.plan, _new_footage(drawing, shop)


def _new_footage(drawing: Drawing, shop: Workshop) -> dict[int, _Footage]:
    return {
        n: _Footage(shop.scratch / f"{n}.mp4", range(drawing.plan.shots[n].frames), settled)
        for n, settled in drawing.settled.items()
    }


def _earlier_footage(shop: Workshop) -> dict[str, _Footage]:
    """The shots of the last video, by key."""
    earlier = shop.earlier
    if not earlier or not earlier.details.video:
        return {}
    file, shots = shop.out / earlier.details.video.video, earlier.details.shots
    starts = accumulate((shot.frames for shot in shots), initial=0)
    return {
        shot.key: _Footage(file, range(start, start + shot.frames), shot.settled)
        for shot, start in zip(shots, starts, strict=False)
    }


def _video_of(settings: VideoSettings, plan: Plan, shots: list[_Footage]) -> Video:
    steps = tuple(
        replace(step, settled=step.start + shot.settled)
        for step, shot in zip(plan.timeline.steps, shots, strict=False)
    )
    return Video(
        settings.source.id,
        replace(plan.timeline, steps=steps),
        settings.quality,
        settings.is_narrated,
        language=settings.language,
        translations=tuple(one.language for one in settings.translations),
    )


def _code(inputs: Mapping[str, str], settings: VideoSettings) -> list[str]:
    """The script's steps and the voice reach the picture only through what a shot's look covers."""
    return [
        digest
        for name, digest in sorted(inputs.items())
        if digest not in (MISSING, FOLDER)
        and not is_installed(name)
        and Path(name).name != SCRIPT
        and Path(name).parent != _SPEECH
        and Path(name) not in settings.recordings.values()
    ]


def _sound(shop: Workshop) -> Path:
    return shop.scratch / "sound.m4a"
