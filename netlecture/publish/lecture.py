"""lecture.mp4: all lessons in a row, with a chapter for each. The first of a part names it."""

from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from netlecture.core.manifest import Manifest
from netlecture.publish.captions import webvtt
from netlecture.publish.mp4 import Part, join, joined_cues


def write_lecture(folder: Path, manifest: Manifest, out: Path) -> list[str]:
    """Returns any warnings."""
    videos = manifest.joinable
    parts = [Part(out / v.file("mp4"), out / v.file("mp4"), v.timeline) for v in videos]
    starts = accumulate((video.timeline.frames for video in videos), initial=0)
    names = (
        f"{part} – {video.timeline.title}" if part and not index else video.timeline.title
        for part, members in replace(manifest, videos=videos).by_part()
        for index, video in enumerate(members)
    )
    chapters = list(zip(starts, names, strict=False))
    translations = list({one.tag: one for video in videos for one in video.translations}.values())
    join(folder / "lecture.mp4", manifest.title, parts, chapters, manifest.language, translations)
    timelines = [video.timeline for video in videos]
    (folder / "lecture.vtt").write_bytes(webvtt(joined_cues(timelines)).encode())
    for one in translations:
        text = webvtt(joined_cues(timelines, one.tag), one.label)
        (folder / f"lecture.{one.tag}.vtt").write_bytes(text.encode())
    others = ", ".join(video.id for video in manifest.videos if video not in videos)
    warning = f"leaves out lessons of another quality than the rest: {others}"
    return [warning] if others else []
