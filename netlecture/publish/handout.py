"""handout.pdf: a figure and the words for each step, and the pitfalls, with answers at the back."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from netlecture.core.manifest import Manifest, Video, figure_file
from netlecture.core.study import Study
from netlecture.core.timeline import clock
from netlecture.publish.typst_pdf import write_pdf


def write_handout(
    folder: Path,
    manifest: Manifest,
    out: Path,
    studies: Mapping[str, Study],
    with_figures: Collection[str],
) -> list[str]:
    """A lesson without figures is pictured by its slides. Returns any warnings."""
    lessons, pictures = [], dict[str, Path]()
    for video in manifest.videos:
        names = []
        for step in range(len(video.timeline.steps)):
            has_figure = video.id in with_figures
            file = out / (
                figure_file(video.id, step) if has_figure else video.slide_file(step, "jpg")
            )
            names.append(f"{len(pictures)}{file.suffix}")
            pictures[names[-1]] = file
        lessons.append(_lesson(video, names, studies.get(video.id, Study())))
    return write_pdf(
        folder / "handout.pdf", "handout.typ", manifest, {"lessons": lessons}, pictures
    )


def _lesson(video: Video, pictures: list[str], study: Study) -> dict[str, Any]:
    timeline = video.timeline
    openings = {c.start: c.title for c in timeline.chapters if c.title != timeline.title}
    pages: list[list[dict[str, Any]]] = [[]]
    for step, picture in zip(timeline.steps, pictures, strict=True):
        # The closing step only announces the lesson that is printed next anyway.
        if step.id == "next":
            continue
        pages[-1].append(
            {
                "chapter": openings.get(step.start, ""),
                "picture": picture,
                "alt": step.shows or f"The picture for: {step.text or timeline.title}",
                "text": step.text,
                "is_question": step.is_question,
            }
        )
        if step.is_question:
            pages.append([])
    questions = [step for step in timeline.steps if step.is_question]
    return {
        "title": timeline.title,
        "goal": timeline.goal,
        "part": video.part,
        "length": clock(timeline.duration),
        "pages": pages,
        "pitfalls": study.pitfalls,
        "answers": [{"question": q.text, "answer": timeline.answer_to(q)} for q in questions],
    }
