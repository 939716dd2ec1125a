"""index.html: one file that holds its own styles, scripts and captions, and so works anywhere."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any
from urllib.parse import quote

from netlecture.core.manifest import Manifest, Video
from netlecture.core.study import Study
from netlecture.publish.captions import Cue, cues_of, webvtt
from netlecture.publish.mp4 import joined_cues
from netlecture.publish.snippets import own_label, snippets
from netlecture.publish.templating import filled
from netlecture.publish.transcript import voice_note
from netlecture.theme import THEMES

_WHOLE_COURSE = "*"


@dataclass(frozen=True)
class Package:
    """Some lessons for an LMS: no slides or full video, and only these documents."""

    first_number: int
    documents: Collection[str]


def course_page(
    manifest: Manifest, studies: Mapping[str, Study], package: Package | None = None
) -> bytes:
    studies = {video.id: studies.get(video.id, Study()) for video in manifest.videos}
    has_exercises = any(study.practice for study in studies.values())
    documents = ["handout.pdf", "exercises.pdf"] if has_exercises else ["handout.pdf"]
    whole = None if package else _whole_course(manifest)
    films = [_lesson(video, has_stills=not package) for video in manifest.videos]
    return filled(
        "page/index.html",
        course=manifest,
        studies=studies,
        package=package,
        first_number=package.first_number if package else 1,
        documents=package.documents if package else documents,
        whole=whole,
        seconds=sum(video.timeline.duration for video in manifest.videos),
        voice_note=voice_note(video.timeline for video in manifest.videos),
        themes={name: asdict(theme) for name, theme in THEMES.items()},
        snippets=snippets,
        tracks=_tracks,
        data={
            "lessons": films,
            "whole": whole and {"id": whole["id"], "fps": whole["fps"], "file": "lecture.mp4"},
        },
    )


def _lesson(video: Video, has_stills: bool) -> dict[str, Any]:
    timeline = video.timeline
    return {
        "id": video.id,
        "title": timeline.title,
        "fps": timeline.fps,
        "file": quote(video.file("mp4")),
        "steps": [
            {
                "start": step.start,
                "end": step.end,
                "settled": step.settled,
                "text": step.text,
                "isAnswer": timeline.is_answer(index),
                "still": has_stills and quote(video.slide_file(index, "jpg")),
            }
            for index, step in enumerate(timeline.steps)
        ],
    }


def _whole_course(manifest: Manifest) -> dict[str, Any]:
    videos = manifest.joinable
    timelines = [video.timeline for video in videos]
    starts = accumulate((timeline.frames for timeline in timelines), initial=0)
    return {
        "id": _WHOLE_COURSE,
        "fps": timelines[0].fps,
        "chapters": [
            {"start": start, "title": timeline.title}
            for start, timeline in zip(starts, timelines, strict=False)
        ],
        "tracks": [_track(videos[0].language, own_label(videos[0]), joined_cues(timelines))],
    }


def _tracks(video: Video) -> list[dict[str, str]]:
    return [
        _track(video.language, own_label(video), cues_of(video.timeline)),
        *(
            _track(one.tag, one.label, cues_of(video.timeline, 0, one.tag))
            for one in video.translations
        ),
    ]


def _track(language: str, label: str, cues: Sequence[Cue]) -> dict[str, str]:
    """Browsers refuse <track> files on file:// pages, so the cues come in the address."""
    source = "data:text/vtt;charset=utf-8," + quote(webvtt(cues), safe=" ,.:")
    return {"language": language, "label": label, "source": source}
