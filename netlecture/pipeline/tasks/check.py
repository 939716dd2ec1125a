"""The task of `netlecture check`."""

from dataclasses import dataclass
from pathlib import Path

from netlecture.core.catalog import Source, lesson_folder
from netlecture.core.timeline import clock
from netlecture.script.failures import failures_explained
from netlecture.speech.narrator import Narrator
from netlecture.theme import Theme


@dataclass(frozen=True)
class Verdict:
    faults: list[str]
    notes: tuple[str, ...]
    summary: str


def verdict_on(source: Source, theme: Theme, narrator: Narrator, sheets: Path | None) -> Verdict:
    from netlecture.checks.report import check_lesson
    from netlecture.render.loading import lesson_from
    from netlecture.script.notes import lesson_notes
    from netlecture.script.words import load_script

    with failures_explained(source.path):
        if folder := lesson_folder(source.path):
            lesson_notes(load_script(folder, source.adaptation), source.adaptation)
        report = check_lesson(lambda: lesson_from(source), theme, narrator, sheets)
    timeline, pace = report.timeline, report.pace
    summary = (
        f"about {clock(timeline.duration)}, {len(timeline.steps)} steps, "
        f"{pace.moving_share:.0%} moving, still for at most "
        f"{pace.longest_still / timeline.fps:.1f} s"
    )
    if report.sheets:
        summary += f"; sheets {report.sheets[0]} to {report.sheets[-1].name}"
    return Verdict(report.faults, timeline.notes, summary)
