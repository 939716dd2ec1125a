"""index.html: one file that holds its own styles, scripts and captions, and so works anywhere."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any
from urllib.parse import quote

from netlecture.core.catalog import course_cover
from netlecture.core.manifest import Manifest, Video
from netlecture.core.study import LabLook, Study
from netlecture.notation import counted, number
from netlecture.publish.captions import Cue, cues_of, webvtt
from netlecture.publish.linking import linked
from netlecture.publish.mp4 import joined_cues
from netlecture.publish.page_files import PageFiles
from netlecture.publish.snippets import caption_files, own_label, snippets
from netlecture.publish.templating import filled
from netlecture.publish.transcript import voice_note
from netlecture.theme import MIN_CONTRAST, THEMES, Theme, blend, contrast, rgb

_SCRIPT = Path(__file__).parent / "templates/page/main.js"
_WHOLE_COURSE = "*"
_LOOPS_ON_THE_COVER = 4
_LARGE_BYTES = 10**6


@dataclass(frozen=True)
class _Lesson:
    """The addresses are quoted, and empty where there is nothing to link to."""

    number: int
    video: Video
    study: Study
    link: str
    still: str
    loop: str
    notes: str
    lab: str


def course_page(
    manifest: Manifest,
    studies: Mapping[str, Study],
    files: PageFiles,
    look: LabLook,
    first_number: int = 1,
    reports_to_lms: bool = False,
) -> bytes:
    lessons = {
        video.id: _lesson(place, video, studies.get(video.id, Study()), files)
        for place, video in enumerate(manifest.videos, first_number)
    }
    whole = _whole_course(manifest) if "lecture.mp4" in files else None
    return filled(
        "page/index.html",
        course=manifest,
        lessons=lessons,
        cover=_cover(lessons),
        whole=whole,
        files=files,
        look=look,
        schemes={name: asdict(_colors(look.theme, usual)) for name, usual in THEMES.items()},
        seconds=sum(video.timeline.duration for video in manifest.videos),
        voice_note=voice_note(video.timeline for video in manifest.videos),
        script=linked(_SCRIPT, {}),
        caption_files=caption_files,
        counted=counted,
        running_time=_running_time,
        size_of=lambda name: _size(files.sizes.get(name, 0)),
        snippets=snippets,
        tracks=_tracks,
        unbroken=_unbroken,
        data={
            "title": manifest.title,
            "lessons": [_film(video, files) for video in manifest.videos],
            "whole": whole and whole["film"],
            "reportsToLms": reports_to_lms,
        },
    )


def _lesson(place: int, video: Video, study: Study, files: PageFiles) -> _Lesson:
    still, loop = map(video.highlight_file, ("jpg", "mp4"))
    page, link = files.notes_pages.get(video.id), f"#lesson={quote(video.id)}"
    notes = f"handout.pdf#page={page}" if page else "handout.pdf"
    return _Lesson(
        place,
        video,
        study,
        link,
        still=quote(still if still in files else video.file("png")),
        loop=quote(loop) if loop in files else "",
        notes=notes if "handout.pdf" in files else "",
        lab=f"lab.html{link}" if study.lab and "lab.html" in files else "",
    )


def _cover(lessons: Mapping[str, _Lesson]) -> list[_Lesson]:
    """Those whose loops the page opens with, or else one for its still."""
    ranked = [lessons[one] for one in dict.fromkeys((*course_cover(), *lessons)) if one in lessons]
    return [lesson for lesson in ranked if lesson.loop][:_LOOPS_ON_THE_COVER] or ranked[:1]


def _colors(own: Theme, usual: Theme) -> Theme:
    """The course's colours, for a reader who prefers a page as dark or as light as `usual`."""
    theme = own
    if own.is_dark != usual.is_dark:
        default = THEMES["dark" if own.is_dark else "light"]
        theme = usual if own.accent == default.accent else replace(usual, accent=own.accent)
    return replace(
        theme, accent=_readable(theme.accent, theme), muted=_readable(theme.muted, theme)
    )


def _readable(color: str, theme: Theme) -> str:
    """As little nearer to the ink as lets it be read on the page's panels."""
    panel = rgb(theme.tint(theme.ink, 0.06))
    shades = (blend(color, theme.ink, share / 20) for share in range(20))
    return next((one for one in shades if contrast(rgb(one), panel) >= MIN_CONTRAST), theme.ink)


def _running_time(seconds: float) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def _size(size: int) -> str:
    """Empty for a file too small to think twice about."""
    if size < _LARGE_BYTES:
        return ""
    value, unit = (size / 1e9, "GB") if size >= 1e9 else (size / 1e6, "MB")
    return f"{number(round(value, 1 if value < 10 else 0))} {unit}"


def _unbroken(text: str) -> str:
    """Keeps a short bracket, such as (4, −2) or [x − 3], on one line."""
    return re.sub(r"[(\[][^()\[\]]{1,16}[)\]]", lambda found: found[0].replace(" ", "\xa0"), text)


def _film(video: Video, files: PageFiles) -> dict[str, Any]:
    timeline, has_stills = video.timeline, video.slide_file(0, "jpg") in files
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
                "still": quote(video.slide_file(index, "jpg")) if has_stills else "",
            }
            for index, step in enumerate(timeline.steps)
        ],
    }


def _whole_course(manifest: Manifest) -> dict[str, Any]:
    videos = manifest.joinable
    timelines = [video.timeline for video in videos]
    starts = accumulate((timeline.frames for timeline in timelines), initial=0)
    return {
        "link": f"#lesson={quote(_WHOLE_COURSE)}",
        "film": {
            "id": _WHOLE_COURSE,
            "title": "The whole course",
            "fps": timelines[0].fps,
            "file": "lecture.mp4",
            "steps": [],
        },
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
