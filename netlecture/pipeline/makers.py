"""What workers call. Each imports its own code late: a product depends on all that its worker
loads, and a build with nothing to do should load little."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from netlecture.catalog import Source
from netlecture.errors import InputError
from netlecture.manifest import Manifest, Video
from netlecture.pipeline.products import Drawing, Facts, VideoSettings
from netlecture.pipeline.workers import Progress
from netlecture.render.shot import Plan
from netlecture.study import ProblemSet, Study
from netlecture.timeline import Timeline


def plan(settings: VideoSettings, progress: Progress) -> Plan:
    from netlecture.pipeline import picture

    return picture.plan(settings)


def help_with_facts(folder: Path, progress: Progress) -> None:
    """Takes a share of any training that the plan waits for. It is the plan that reports faults."""
    from netlecture.script.modules import module_in

    with suppress(Exception, SystemExit):
        module_in(folder, "facts")


def draw(
    settings: VideoSettings,
    planned: Plan,
    wanted: Collection[int] | None,
    folder: Path,
    progress: Progress,
) -> Drawing:
    from netlecture.pipeline import picture

    return picture.draw(settings, planned, wanted, folder, progress)


def sound(settings: VideoSettings, timeline: Timeline, path: Path, progress: Progress) -> None:
    from netlecture.speech.recordings import read_recording
    from netlecture.speech.soundtrack import write_soundtrack
    from netlecture.speech.speaker import Speaker

    speaker = Speaker(settings.voice, settings.rate) if settings.voice else None
    recordings = {name: read_recording(file) for name, file in settings.recordings.items()}
    write_soundtrack(path, timeline, speaker, recordings)


def video(
    video: Video,
    shots: Sequence[tuple[Path, range]],
    sound: Path,
    poster: Path,
    folder: Path,
    progress: Progress,
) -> list[str]:
    from netlecture.pipeline.video import write_video

    return write_video(folder, video, shots, sound, poster)


def export(
    settings: VideoSettings, steps: str | None, path: Path, progress: Progress
) -> list[str] | InputError:
    """Returns any notes, or why the steps cannot be had."""
    from netlecture.pipeline import export

    try:
        return export.export(settings, steps, path)
    except InputError as error:
        return error


def figures(settings: VideoSettings, folder: Path, progress: Progress) -> Facts:
    from netlecture.pipeline.figures import write_figures

    write_figures(folder, settings)
    return {}


def study(source: Source, seed: int, folder: Path, progress: Progress) -> Facts:
    from netlecture.pipeline.studying import study_of

    return {"study": asdict(study_of(source, seed))}


def slides(manifest: Manifest, out: Path, folder: Path, progress: Progress) -> Facts:
    from netlecture.publish.slides import write_slides

    write_slides(folder, manifest, out)
    return {}


def deck(manifest: Manifest, out: Path, folder: Path, progress: Progress) -> Facts:
    from netlecture.publish.deck import write_deck

    write_deck(folder / "lecture.pptx", manifest.title, manifest.author, manifest.videos, out)
    return {}


def lecture(manifest: Manifest, out: Path, folder: Path, progress: Progress) -> Facts:
    from netlecture.publish.lecture import write_lecture

    return {"warnings": write_lecture(folder, manifest, out)}


def handout(
    studies: Mapping[str, Study],
    with_figures: Collection[str],
    manifest: Manifest,
    out: Path,
    folder: Path,
    progress: Progress,
) -> Facts:
    from netlecture.publish.handout import write_handout

    return {"warnings": write_handout(folder, manifest, out, studies, with_figures)}


def page(
    studies: Mapping[str, Study], manifest: Manifest, out: Path, folder: Path, progress: Progress
) -> Facts:
    from netlecture.publish.page import course_page

    (folder / "index.html").write_bytes(course_page(manifest, studies))
    return {}


def exercises(
    sets: Sequence[ProblemSet], manifest: Manifest, folder: Path, progress: Progress
) -> Facts:
    if not sets:
        return {}
    from netlecture.publish.moodle import write_moodle_quiz
    from netlecture.publish.qti import write_qti
    from netlecture.publish.worksheets import write_worksheets

    write_moodle_quiz(folder, manifest, sets)
    write_qti(folder, sets)
    return {"warnings": write_worksheets(folder, manifest, sets)}
