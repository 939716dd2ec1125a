"""The targets of a build: what each depends on, and which task makes it."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from msgspec import structs

from netlecture.core.catalog import Source
from netlecture.core.manifest import Manifest, Video
from netlecture.core.quality import QUALITIES
from netlecture.core.study import LabLook, Study, problem_sets
from netlecture.course import Course
from netlecture.pipeline.dependencies import hashed
from netlecture.pipeline.footage import painter_states
from netlecture.pipeline.records import Details, Finish, Record, ShotRecord
from netlecture.pipeline.tasks import publish
from netlecture.pipeline.tasks.figures import figures
from netlecture.pipeline.tasks.films import highlight
from netlecture.pipeline.tasks.lab import lab
from netlecture.pipeline.tasks.study import exercises, study
from netlecture.pipeline.tasks.video import VideoSettings
from netlecture.pipeline.video import make_video
from netlecture.pipeline.workshop import Target, Workshop
from netlecture.publish.page_files import PageFiles
from netlecture.speech.voices import Voice
from netlecture.theme import THEMES

_DRAWING = ("manim", "manimpango", "av", "numpy", "pycairo", "pillow", "svgelements", "typst")
_MOST_SLIDES = 100
"""For lecture.pptx. PowerPoint stalls on a deck with hundreds of clips."""
_PUBLISHING = ("av", "jinja2", "pillow", "pylatexenc", "python-pptx", "typst")


def video_settings(source: Source, course: Course, voice: Voice | None) -> VideoSettings:
    return VideoSettings(
        source=course.in_sequence(source),
        theme=course.palette,
        quality=course.format,
        rate=course.speaking_rate,
        pronunciations=course.pronunciations,
        voice=voice,
        recordings=course.recordings_of(source),
        logo=course.logo,
        language=course.language,
        translations=[
            replace(one, steps={source.id: one.steps.get(source.id, {})}) for one in course.captions
        ],
    )


def video_target(source: Source, course: Course, voice: Voice | None, filed: Finish) -> Target:
    settings = video_settings(source, course, voice)
    key = {
        "settings": hashed(structs.replace(settings, voice=None)),
        "software": _software(_DRAWING),
        "voice": voice.identity if voice else "none",
    }
    return Target(f"videos/{source.id}", key, partial(make_video, settings, key["software"], filed))


def slides_target(video: Video, manifest: Manifest, digests: Mapping[str, str]) -> Target:
    alone = replace(manifest, title="", notation="", videos=[video])
    return _from_videos(f"slides/{video.id}", alone, digests, publish.slides)


def figures_target(source: Source, course: Course, video: Video, video_digest: str) -> Target:
    """Light, for paper. A dark course's own colours might not show on white."""
    theme = THEMES["light"] if course.palette.is_dark else course.palette
    settings = structs.replace(video_settings(source, course, None), theme=theme, translations=())
    key = {"settings": hashed(settings), "software": _software(_DRAWING), "video": video_digest}
    words = [step.text for step in video.timeline.steps]
    return Target(
        f"figures/{source.id}", key, lambda shop: shop.run(figures, settings, words, shop.staging)
    )


def highlight_target(
    source: Source, course: Course, video: Video, video_digest: str, shots: Sequence[ShotRecord]
) -> Target:
    """It is as large as its video, but no larger than a projector needs."""
    quality = min(video.quality, QUALITIES["1080p"], key=lambda one: one.height)
    settings = structs.replace(
        video_settings(source, course, None), quality=quality, translations=()
    )
    key = {"settings": hashed(settings), "software": _software(_DRAWING), "video": video_digest}

    async def make(shop: Workshop) -> Details:
        earlier = shop.earlier.details if shop.earlier else None
        # A loop that is copied still depends on the code that would have drawn it.
        shop.inputs.update(painter_states())
        return await shop.run(highlight, settings, video, shots, earlier, shop.out, shop.staging)

    return Target(f"highlights/{source.id}", key, make)


def study_target(source: Source, course: Course) -> Target:
    source = course.in_sequence(source)
    key = {
        "settings": hashed((source, course.seed)),
        "software": _software(("numpy",)),
    }
    return Target(
        f"study/{source.id}", key, lambda shop: shop.run(study, source, course.seed, shop.staging)
    )


def course_targets(
    course: Course,
    manifest: Manifest,
    digests: Mapping[str, str],
    studies: Mapping[str, Study],
    figures: Mapping[str, Record],
    highlights: Mapping[str, Record],
) -> list[Target]:
    """`figures` and `highlights` have a record for each lesson whose own go with its video."""
    notes = {name: replace(one, practice=(), lab=None) for name, one in studies.items()}
    steps_shown = {name: record.details.steps_shown for name, record in highlights.items()}
    is_playable = sum(len(video.timeline.steps) for video in manifest.videos) <= _MOST_SLIDES

    def with_files(records: Mapping[str, Record]) -> dict[str, str]:
        seals = {name: [s.digest for s in one.outputs.values()] for name, one in records.items()}
        return {name: hashed((digest, seals.get(name))) for name, digest in digests.items()}

    return [
        *([_from_videos("lecture.pptx", manifest, digests, publish.deck)] if is_playable else []),
        _from_videos("lecture.mp4", manifest, digests, publish.lecture),
        _from_videos(
            "handout.pdf",
            manifest,
            with_files(figures),
            publish.handout,
            notes,
            list(figures),
            course.logo,
        ),
        _from_videos(
            "highlights.pptx",
            manifest,
            with_files(highlights),
            publish.highlights_deck,
            notes,
            steps_shown,
            course.palette,
            course.logo,
        ),
        _exercises_target(manifest, studies),
    ]


def page_target(
    manifest: Manifest, studies: Mapping[str, Study], files: PageFiles, look: LabLook
) -> Target:
    key = {
        "settings": hashed((manifest, studies, files, look)),
        "software": _software(("jinja2",)),
    }
    return Target(
        "index.html",
        key,
        lambda shop: shop.run(publish.page, manifest, studies, files, look, shop.staging),
    )


def lab_target(
    manifest: Manifest, studies: Mapping[str, Study], look: LabLook, logo: Path | None
) -> Target:
    """The lab needs only the lessons' titles and set-ups, and nothing of their videos."""
    lessons = [(v.id, v.timeline.title, studies.get(v.id, Study()).lab) for v in manifest.videos]
    key = {
        "settings": hashed((manifest.title, manifest.notation, lessons, look, logo)),
        "software": _software(("jinja2", "numpy", "pillow", "xstatic-d3")),
    }
    return Target(
        "lab.html",
        key,
        lambda shop: shop.run(lab, manifest, studies, look, logo, shop.staging),
    )


def _exercises_target(manifest: Manifest, studies: Mapping[str, Study]) -> Target:
    """Exercises need only the lessons' titles and order, which their sets hold."""
    sets = problem_sets(manifest, studies)
    key = {
        "settings": hashed((manifest.title, manifest.author, manifest.language, sets)),
        "software": _software(_PUBLISHING),
    }
    return Target(
        "exercises.pdf", key, lambda shop: shop.run(exercises, sets, manifest, shop.staging)
    )


def _from_videos(
    name: str,
    manifest: Manifest,
    digests: Mapping[str, str],
    task: Callable[..., Details],
    *arguments: object,
) -> Target:
    """A target that a task of `publish` makes. `digests` stand for each lesson's files."""
    manifest = replace(manifest, description="")
    key = {
        "settings": hashed((manifest, [digests[v.id] for v in manifest.videos], arguments)),
        "software": _software(_PUBLISHING),
    }
    return Target(
        name,
        key,
        lambda shop: shop.run(task, *arguments, manifest, shop.out, shop.staging),
        is_from_videos=True,
    )


@cache
def _software(packages: tuple[str, ...]) -> str:
    """Our own files are tracked by path, so the key also holds where they are."""

    def installed(package: str) -> str:
        try:
            return version(package)
        except PackageNotFoundError:
            return ""

    return hashed((sys.version, __file__, [installed(package) for package in packages]))
