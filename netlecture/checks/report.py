"""Checks one lesson."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from netlecture.checks.inspector import Inspector
from netlecture.checks.sheets import CELL, Stills
from netlecture.core.timeline import Timeline
from netlecture.render.pace import Pace
from netlecture.render.playback import play
from netlecture.speech.narrator import Narrator
from netlecture.speech.spoken import unspeakable
from netlecture.stage.playing.lesson import Lesson
from netlecture.theme import Theme


@dataclass(frozen=True)
class Report:
    faults: list[str]
    timeline: Timeline
    pace: Pace
    sheets: list[Path]


def check_lesson(
    load: Callable[[], type[Lesson]],
    theme: Theme,
    narrator: Narrator | None = None,
    sheets: Path | None = None,
) -> Report:
    """`sheets` is the start of the contact sheets' names, such as sheets/xor-dark."""
    stills = Stills() if sheets else None
    inspector = Inspector(stills)
    timeline = play(load, inspector, theme, CELL, narrator or Narrator())
    seen = (
        (min(step, len(timeline.steps) - 1), f"{fault} ({detail})")
        for (step, fault), detail in inspector.faults.items()
    )
    faults = [
        f"step {timeline.steps[step].id or step + 1}: {fault}"
        for step, fault in sorted([*seen, *_unheard(timeline)])
    ]
    if director := inspector.director:
        faults += [f"the label {name!r} is not used" for name in director.unused_labels]
        faults += director.unused_values
    written = stills.write(timeline, sheets.parent, sheets.name) if stills and sheets else []
    return Report(faults, timeline, inspector.pace, written)


def _unheard(timeline: Timeline) -> Iterator[tuple[int, str]]:
    for index, step in enumerate(timeline.steps):
        for symbol in unspeakable(" ".join(sentence.spoken for sentence in step.sentences)):
            yield index, f'the voice cannot say "{symbol}" (give this step a spoken= form)'
