"""The order of work on one video: plan it, draw the shots that changed, and put it together."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path

from netlecture.core.catalog import lesson_folder
from netlecture.core.manifest import Video
from netlecture.pipeline.footage import Archive, Footage
from netlecture.pipeline.origin import remember_origin
from netlecture.pipeline.pool import side_by_side
from netlecture.pipeline.records import Details, Finish
from netlecture.pipeline.tasks import video as tasks
from netlecture.pipeline.tasks.video import EVERY_SHOT, Drawing, VideoSettings
from netlecture.pipeline.workshop import Workshop
from netlecture.render.shot import Plan

_DRAWN_TWICE = (
    "its pictures depend on the frames before them, so it was drawn again, on one core; "
    "it would build sooner if each picture were drawn from knobs alone"
)


@dataclass(frozen=True)
class _Cut:
    """All of a plan's shots: those that are kept from the last video, and those that are new."""

    plan: Plan
    kept: dict[int, Footage]
    drawn: dict[int, Footage]


async def make_video(
    settings: VideoSettings, software: str, filed: Finish, shop: Workshop
) -> Details:
    origin = remember_origin(settings.source.path, shop.out)
    archive = Archive(settings, software, shop)
    plan = await _plan(settings, shop)
    cut = None if plan.needs_every_frame else await _cut_in_parts(settings, plan, archive, shop)
    notes = () if cut or plan.needs_every_frame else (_DRAWN_TWICE,)
    cut = cut or await _cut_in_order(settings, plan, archive, shop)
    plan, kept, drawn = cut.plan, cut.kept, cut.drawn
    shots = [(kept | drawn)[n] for n in range(len(plan.shots))]

    video = _video_of(settings, plan, shots)
    poster = shop.out / video.file("png") if plan.poster in kept else shop.scratch / "poster.png"
    pieces = [(shot.file, shot.frames) for shot in shots]
    warnings = await shop.run(tasks.assemble, video, pieces, _sound(shop), poster, shop.staging)
    return Details(
        warnings=(*warnings, *notes),
        video=video.entry(),
        origin=origin,
        filed_finish=filed,
        shots=archive.records(plan, shots),
        shots_drawn=len(drawn),
    )


async def _plan(settings: VideoSettings, shop: Workshop) -> Plan:
    """In a first build, spare cores share the training and the speech. Later, most is cached."""
    spare = 0 if shop.earlier or not lesson_folder(settings.source.path) else shop.cores - 1
    helpers = [shop.run(tasks.help_to_plan, settings, slice(n, None, spare)) for n in range(spare)]
    plan: Plan = (await side_by_side(shop.run(tasks.plan, settings), *helpers))[0]
    return plan


async def _cut_in_parts(
    settings: VideoSettings, plan: Plan, archive: Archive, shop: Workshop
) -> _Cut | None:
    """Shares the shots out. Returns None if leaving frames out turns out to change the lesson."""
    kept = archive.reworded(plan)
    doubtful = [n for n in archive.lookalikes(plan) if n not in kept]
    shares = filter(None, (doubtful[first :: shop.cores] for first in range(shop.cores)))
    for survey in await side_by_side(*(shop.run(tasks.survey, settings, one) for one in shares)):
        if not _went_as_planned(survey, plan):
            return None
        kept |= archive.with_frames(plan, survey.digests)
    wanted = [n for n in range(len(plan.shots)) if n not in kept]
    most = min(len(wanted), shop.pool.cores)
    drawings, _ = await side_by_side(
        shop.run_on_free_cores(most, tasks.draw, settings, plan, wanted, shop.scratch),
        _sound_last(settings, plan, shop),
    )
    if not all(_went_as_planned(drawing, plan) for drawing in drawings):
        return None
    drawn = {n: shot for drawing in drawings for n, shot in _new_footage(drawing, shop).items()}
    return _Cut(plan, kept, drawn)


async def _sound_last(settings: VideoSettings, plan: Plan, shop: Workshop) -> None:
    """It queues behind the drawing, to use the core that runs out of shots first."""
    await asyncio.sleep(0)
    await shop.run(tasks.sound, settings, plan.timeline, _sound(shop))


async def _cut_in_order(
    settings: VideoSettings, plan: Plan, archive: Archive, shop: Workshop
) -> _Cut:
    """Plays every frame in one worker, for a lesson whose frames depend on those before."""
    plan, kept = replace(plan, needs_every_frame=True), {}
    if not archive.is_empty:
        drawing = survey = await shop.run(tasks.survey, settings, EVERY_SHOT)
        kept = archive.with_frames(survey.plan, survey.digests)
        if kept and (wanted := survey.digests.keys() - kept):
            drawing = await shop.run(tasks.draw, settings, plan, wanted, shop.scratch)
        if drawing.digests != survey.digests:
            # It plays differently each time, so shots of two runs would not join up.
            kept = {}
    if not kept:
        drawing = await shop.run(tasks.draw, settings, plan, EVERY_SHOT, shop.scratch)
    await shop.run(tasks.sound, settings, drawing.plan.timeline, _sound(shop))
    return _Cut(replace(drawing.plan, needs_every_frame=True), kept, _new_footage(drawing, shop))


def _went_as_planned(drawing: Drawing, plan: Plan) -> bool:
    return drawing.plan.shots == plan.shots and not drawing.plan.needs_every_frame


def _new_footage(drawing: Drawing, shop: Workshop) -> dict[int, Footage]:
    shots, digests = drawing.plan.shots, drawing.digests
    return {
        n: Footage(shop.scratch / f"{n}.mp4", range(shots[n].frames), settled, digests[n])
        for n, settled in drawing.settled.items()
    }


def _video_of(settings: VideoSettings, plan: Plan, shots: list[Footage]) -> Video:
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


def _sound(shop: Workshop) -> Path:
    return shop.scratch / "sound.m4a"
