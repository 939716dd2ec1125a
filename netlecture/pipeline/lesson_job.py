"""The order of work on one lesson: plan it, draw the shots that changed, and put it together."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

from netlecture.catalog import SCRIPT, lesson_folder
from netlecture.manifest import Video
from netlecture.pipeline import makers
from netlecture.pipeline.inputs import CHANGED, hashed
from netlecture.pipeline.products import Done, Drawing, Making, VideoSettings, Workshop
from netlecture.pipeline.workers import Task
from netlecture.render.shot import Plan

_SPEECH = Path(__file__).parents[1] / "speech"


@dataclass(frozen=True)
class _Reel:
    """Where a shot's frames are. `settled` counts from the first of them."""

    file: Path
    frames: range
    settled: int


def make_video(settings: VideoSettings, software: str, shop: Workshop) -> Making:
    planning, *_ = yield [partial(makers.plan, settings), *_helpers(settings, shop)]
    plan: Plan = planning.result
    code = hashed((software, settings.theme, settings.quality, _code(planning.inputs, settings)))
    keys = [hashed((code, shot, n == plan.poster)) for n, shot in enumerate(plan.shots)]
    video = Video(
        settings.source.id,
        plan.timeline,
        settings.quality,
        bool(settings.voice or settings.recordings),
        language=settings.language,
        translations=tuple(one.language for one in settings.translations),
    )
    earlier = _earlier_reels(shop)
    reels = {n: earlier[key] for n, key in enumerate(keys) if key in earlier}
    poster = shop.out / video.file("png") if plan.poster in reels else shop.scratch / "poster.png"

    drawn = None if plan.runs_on_time else (yield from _in_shots(settings, plan, reels, shop))
    if drawn is None:
        plan, reels = yield from _whole(settings, plan, shop)
        keys, poster = [], shop.scratch / "poster.png"
    shots = [(reels | (drawn or {}))[n] for n in range(len(plan.shots))]

    steps = zip(plan.timeline.steps, shots, strict=False)
    settled = tuple(replace(step, settled=step.start + reel.settled) for step, reel in steps)
    video = replace(video, timeline=replace(plan.timeline, steps=settled))
    pieces = [(reel.file, reel.frames) for reel in shots]
    (made,) = yield [partial(makers.video, video, pieces, _sound(shop), poster, shop.staging)]
    return {
        "video": video.to_json(),
        "source": str(settings.source.path),
        "shots": [[key, len(r.frames), r.settled] for key, r in zip(keys, shots, strict=False)],
        "drawn": sum(reel.file.parent == shop.scratch for reel in shots),
        "warnings": made.result,
    }


def _helpers(settings: VideoSettings, shop: Workshop) -> list[Task[None]]:
    """After a first build, the facts are most likely cached."""
    folder = lesson_folder(settings.source.path)
    if shop.earlier or not folder:
        return []
    return [partial(makers.help_with_facts, folder)] * (shop.cores - 1)


def _in_shots(
    settings: VideoSettings, plan: Plan, kept: Mapping[int, _Reel], shop: Workshop
) -> Generator[list[Task[Any]], list[Done[Any]], dict[int, _Reel] | None]:
    """The other shots; or None, if leaving frames out turns out to change the lesson."""
    wanted = [n for n in range(len(plan.shots)) if n not in kept]
    draw = partial(makers.draw, settings, plan, wanted, shop.scratch)
    # The sound comes last, to use the core that runs out of shots first.
    *drawings, _ = yield [
        *[draw] * min(len(wanted), shop.cores),
        partial(makers.sound, settings, plan.timeline, _sound(shop)),
    ]
    if any(drawing.result.plan.shots != plan.shots for drawing in drawings):
        return None
    return {n: reel for drawing in drawings for n, reel in _reels(drawing.result, shop).items()}


def _whole(
    settings: VideoSettings, plan: Plan, shop: Workshop
) -> Generator[list[Task[Any]], list[Done[Any]], tuple[Plan, dict[int, _Reel]]]:
    (drawing,) = yield [partial(makers.draw, settings, plan, None, shop.scratch)]
    plan = drawing.result.plan
    yield [partial(makers.sound, settings, plan.timeline, _sound(shop))]
    return plan, _reels(drawing.result, shop)


def _reels(drawing: Drawing, shop: Workshop) -> dict[int, _Reel]:
    return {
        n: _Reel(shop.scratch / f"{n}.mp4", range(drawing.plan.shots[n].frames), settled)
        for n, settled in drawing.settled.items()
    }


def _earlier_reels(shop: Workshop) -> dict[str, _Reel]:
    if not shop.earlier or CHANGED in shop.earlier.inputs.values():
        return {}
    facts = shop.earlier.facts
    shots = facts.get("shots", [])
    starts = accumulate((frames for _, frames, _ in shots), initial=0)
    return {
        key: _Reel(shop.out / facts["video"]["video"], range(start, start + frames), settled)
        for (key, frames, settled), start in zip(shots, starts, strict=False)
    }


def _code(inputs: Mapping[str, str], settings: VideoSettings) -> list[str]:
    """The script's steps and the voice reach the picture only through what a shot's look covers."""
    return [
        digest
        for name, digest in inputs.items()
        if Path(name).name != SCRIPT
        and Path(name).parent != _SPEECH
        and Path(name) not in settings.recordings.values()
    ]


def _sound(shop: Workshop) -> Path:
    return shop.scratch / "sound.m4a"
