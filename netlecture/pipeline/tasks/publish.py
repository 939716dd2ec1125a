"""The tasks that work from the finished videos in `out`. Each writes into `folder`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from netlecture.core.manifest import Manifest, highlight_file
from netlecture.core.quality import QUALITIES
from netlecture.core.study import LabLook, Study
from netlecture.pipeline.records import Details
from netlecture.pipeline.tasks import without_manim
from netlecture.publish.page_files import PageFiles
from netlecture.theme import THEMES, Theme, is_dark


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
    logo: Path | None,
    manifest: Manifest,
    out: Path,
    folder: Path,
) -> Details:
    from netlecture.publish.handout import Handout

    with TemporaryDirectory() as scratch:
        drawn = _logo_on(THEMES["light"], logo, Path(scratch))
        printed = Handout(out, manifest, studies, with_figures, drawn).write(folder / "handout.pdf")
    return Details(warnings=tuple(printed.warnings), pages=dict(printed.report))


@without_manim
def highlights_deck(
    studies: Mapping[str, Study],
    steps_shown: Mapping[str, Sequence[str]],
    theme: Theme,
    logo: Path | None,
    manifest: Manifest,
    out: Path,
    folder: Path,
) -> Details:
    from netlecture.publish.highlights_deck import HighlightsDeck
    from netlecture.publish.stills import background_of

    if not steps_shown:
        return Details()
    # The loops may have been made with other colours than this build's.
    background = background_of(out / highlight_file(next(iter(steps_shown)), "jpg"))
    if is_dark(background) != theme.is_dark:
        theme = THEMES["dark" if is_dark(background) else "light"]
    theme = replace(theme, background=background)
    with TemporaryDirectory() as scratch:
        drawn = _logo_on(theme, logo, Path(scratch))
        deck = HighlightsDeck(out, manifest, studies, steps_shown, theme, drawn)
        deck.write(folder / "highlights.pptx", Path(scratch))
    return Details()


def _logo_on(theme: Theme, logo: Path | None, scratch: Path) -> Path | None:
    """As a PNG that shows on the theme's background."""
    if not logo:
        return None
    from netlecture.render.logo import Logo

    Logo(logo, theme, QUALITIES["4k"]).image.save(scratch / "logo.png")
    return scratch / "logo.png"


@without_manim
def page(
    manifest: Manifest, studies: Mapping[str, Study], files: PageFiles, look: LabLook, folder: Path
) -> Details:
    from netlecture.publish.page import course_page

    (folder / "index.html").write_bytes(course_page(manifest, studies, files, look))
    return Details()
