"""Shares an output folder's lessons out among as few zips as fit a size."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from netlecture.core.manifest import read_manifest
from netlecture.errors import InputError
from netlecture.notation import number
from netlecture.pipeline.output import MANIFEST, ZIPS, OutputFolder
from netlecture.pipeline.records import Record, seal_files
from netlecture.publish.lms_zip import LmsZip, files_of


def pack(out: Path, limit: float, tell: Callable[[str], None]) -> dict[Path, LmsZip]:
    """The zips replace those of the last run."""
    folder, nothing = OutputFolder(out, tell), f"{out} has no lessons; run netlecture render first"
    if not (out / MANIFEST).is_file():
        raise InputError(nothing)
    with folder.locked():
        manifest = read_manifest(out / MANIFEST)
        if not manifest or not manifest.videos:
            raise InputError(nothing)
        if not folder.state or folder.state.is_behind:
            raise InputError(
                f"the handout, the exercises and the page of {out} may not match its videos; "
                "run netlecture render first, without --videos-only"
            )
        for video in manifest.videos:
            for file in (out / name for name in files_of(video) if not (out / name).is_file()):
                raise InputError(f"{file} is missing; render {video.id} again")
        studies, lessons = folder.studies(manifest.videos), range(len(manifest.videos))
        whole = LmsZip(out, manifest, studies, lessons, folder.page_files(manifest), folder.look)
        parts = [_with_extras(part, limit) for part in _split(whole, limit)]
        names = [f"lms/course-{n}-of-{len(parts)}.zip" for n in range(1, len(parts) + 1)]
        zips = dict(zip(names if len(parts) > 1 else ["lms/course.zip"], parts, strict=True))
        staging = folder.new_staging()
        (staging / "lms").mkdir(parents=True)
        for name, part in zips.items():
            part.write(staging / name)
        folder.install(ZIPS, staging, Record(outputs=seal_files(staging)))
    return {out / name: part for name, part in zips.items()}


def megabytes(size: float) -> str:
    return f"{number(math.ceil(size / 1e4) / 100 if size < 1e7 else math.ceil(size / 1e5) / 10)} MB"


def _split(whole: LmsZip, limit: float) -> list[LmsZip]:
    """Lessons stay in order, so filling each zip in turn gives the fewest."""
    singles = [replace(whole, lessons=range(place, place + 1)) for place in whole.lessons]
    too_large = [
        f"{video.id} ({megabytes(size)})"
        for video, single in zip(whole.manifest.videos, singles, strict=True)
        if (size := single.size) > limit
    ]
    if too_large:
        raise InputError(
            f"too large for a zip of {megabytes(limit)}, even alone: {', '.join(too_large)}. "
            "Render with a lower --quality, such as 720p or draft, or skip steps in course.toml"
        )
    parts = singles[:1]
    for single in singles[1:]:
        longer = replace(whole, lessons=range(parts[-1].lessons.start, single.lessons.stop))
        parts[-1:] = [longer] if longer.size <= limit else [parts[-1], single]
    return parts


def _with_extras(part: LmsZip, limit: float) -> LmsZip:
    """Each kind goes in if there is room for it, and what students need most goes first."""
    kinds = {
        "exercises.pdf": ["exercises.pdf"],
        "handout.pdf": ["handout.pdf"],
        "stills": [video.highlight_file("jpg") for video in part.videos],
        "loops": [video.highlight_file("mp4") for video in part.videos],
    }
    for kind, names in kinds.items():
        if present := [name for name in names if name in part.files]:
            fuller = replace(part, extras={**part.extras, kind: present})
            part = fuller if fuller.size <= limit else part
    return part
