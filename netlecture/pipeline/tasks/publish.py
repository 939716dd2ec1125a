"""The tasks that work from the finished videos in `out`. Each writes into `folder`."""

from collections.abc import Collection, Mapping
from pathlib import Path

from netlecture.core.manifest import Manifest
from netlecture.core.study import LabLook, Study
from netlecture.pipeline.records import Details
from netlecture.pipeline.tasks import without_manim
from netlecture.publish.page_files import PageFiles


@without_manim
def slides(manifest: Manifest, out: Path, folder: Path) -> Details:
    from netlecture.publish.slides import write_slides

    write_slides(folder, manifest, out)
    return Details()


@without_manim
def deck(manifest: Manifest, out: Path, folder: Path) -> Details:
    from netlecture.publish.deck import write_deck

    write_deck(folder / "lecture.pptx", manifest.title, manifest.author, manifest.videos, out)
    return Details()


@without_manim
def lecture(manifest: Manifest, out: Path, folder: Path) -> Details:
    from netlecture.publish.lecture import write_lecture

    return Details(warnings=tuple(write_lecture(folder, manifest, out)))


@without_manim
def handout(
    studies: Mapping[str, Study],
    with_figures: Collection[str],
    manifest: Manifest,
    out: Path,
    folder: Path,
) -> Details:
    from netlecture.publish.handout import write_handout

    return Details(warnings=tuple(write_handout(folder, manifest, out, studies, with_figures)))


@without_manim
def page(
    manifest: Manifest, studies: Mapping[str, Study], files: PageFiles, look: LabLook, folder: Path
) -> Details:
    from netlecture.publish.page import course_page

    (folder / "index.html").write_bytes(course_page(manifest, studies, files, look))
    return Details()
