"""handout.pdf: a page of notes for each lesson, and then a sheet of their formulas."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from netlecture.core.manifest import Manifest, Video, figure_file
from netlecture.core.notes import Notes
from netlecture.core.study import Study
from netlecture.core.timeline import clock
from netlecture.publish.typst_pdf import Printed, write_pdf
from netlecture.text.runs import runs


@dataclass(frozen=True)
class Handout:
    """A lesson that is not `with_figures` is pictured by its slides."""

    out: Path
    manifest: Manifest
    studies: Mapping[str, Study]
    with_figures: Collection[str]
    logo: Path | None

    def write(self, path: Path) -> Printed:
        """What it reports is the page on which each lesson starts."""
        pictures = {"logo.png": self.logo} if self.logo else {}
        lessons = [self._lesson(video, pictures) for video in self.manifest.videos]
        content = {"lessons": lessons, "has_logo": bool(self.logo)}
        return write_pdf(path, "handout.typ", self.manifest, content, pictures)

    def _lesson(self, video: Video, pictures: dict[str, Path]) -> dict[str, Any]:
        """Adds the lesson's pictures to `pictures`."""
        study, timeline = self.studies.get(video.id, Study()), video.timeline
        notes, figures = study.notes or Notes(), []
        for index, caption in _figures(video, study):
            has_figure = video.id in self.with_figures
            file = figure_file(video.id, index) if has_figure else video.slide_file(index, "jpg")
            pictures[name := f"{len(pictures)}{Path(file).suffix}"] = self.out / file
            step = timeline.steps[index]
            alt = step.shows or f"The picture for: {step.text or timeline.title}"
            figures.append({"file": name, "alt": alt, "caption": runs(caption)})
        return {
            "id": video.id,
            "title": timeline.title,
            "goal": timeline.goal,
            "part": video.part,
            "length": clock(timeline.duration),
            "figures": figures,
            "idea": [runs(one) for one in notes.idea],
            "transcript": [] if notes.idea else _transcript(video),
            "formulas": [{"name": runs(one.name), "maths": one.maths} for one in notes.formulas],
            "definitions": [[runs(text) for text in pair] for pair in notes.definitions],
            "example": [runs(one) for one in notes.example],
            "mistakes": [[runs(text) for text in pair] for pair in notes.mistakes],
            "pitfalls": [] if notes.mistakes else [runs(one) for one in study.pitfalls],
        }


def _figures(video: Video, study: Study) -> list[tuple[int, str]]:
    """Each step's index and caption. A course may skip the steps that the notes name."""
    ids = video.timeline.step_ids
    named = study.notes.figures if study.notes else ()
    key = ids.index(study.key_move) if study.key_move in ids else video.timeline.last_own_step
    return [(ids.index(step), caption) for step, caption in named if step in ids] or [(key, "")]


def _transcript(video: Video) -> list[dict[str, str]]:
    timeline = video.timeline
    openings = {c.start: c.title for c in timeline.chapters if c.title != timeline.title}
    return [
        {
            "chapter": openings.get(step.start, ""),
            "text": step.text,
            "answer": step.answer,
        }
        for step in timeline.steps[: timeline.last_own_step + 1]
        if step.text
    ]
