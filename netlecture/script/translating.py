"""Gives a lesson's steps their words in other languages."""

import hashlib
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from netlecture.core.adaptation import Translation
from netlecture.core.catalog import SCRIPT, Source
from netlecture.core.timeline import Timeline
from netlecture.errors import at
from netlecture.script.file import StepEntry, read_script
from netlecture.script.passage import Values, passage

_TIMING = re.compile(r"\{(@[^{}]*|\.\.\.)\}")
_VALUE = re.compile(r"(?<!\{)\{\s*(\w+)(:\w+)?\s*\}")


def checksum(step: StepEntry) -> str:
    """Of a step's words as typed, apart from its cues, pauses and line breaks."""
    words = _TIMING.sub("", f"{step.say}{step.ask} {step.wb}")
    return hashlib.sha256(" ".join(words.split()).encode()).hexdigest()[:8]


class Original:
    """What a lesson's translations are made from: its steps as its script or its course has them.

    A lesson whose words are inline has none here.
    """

    def __init__(self, source: Source, facts: Mapping[str, object]) -> None:
        folder, self._notation = source.script_folder, source.adaptation.notation
        self.facts = facts
        self._steps = dict(read_script(folder / SCRIPT).steps) if folder else {}
        for name, change in source.adaptation.steps.items():
            if change.say:
                self._steps[name] = StepEntry(say=change.say)

    def checksum(self, step: str) -> str | None:
        return checksum(self._steps[step]) if step in self._steps else None

    def words_behind(self, step: str, translation: str) -> str | None:
        """The step's words, with those values filled in that the translation does not follow."""
        if not (typed := self._steps.get(step)):
            return None
        words = typed.wb if typed.wb and self._notation == "wb" else typed.say or typed.ask
        followed, values = {name for name, _ in _VALUE.findall(translation)}, Values(self.facts)
        filled = _VALUE.sub(
            lambda match: match[0] if match[1] in followed else passage(match[0], values).text,
            _TIMING.sub("", words),
        )
        return " ".join(filled.split())


def translated(
    timeline: Timeline,
    source: Source,
    facts: Mapping[str, object],
    translations: Sequence[Translation],
) -> Timeline:
    """A step without a current translation keeps its own words, and the notes say so."""
    for translation in translations:
        named = list(zip(timeline.step_ids, timeline.steps, strict=True))
        found, tag = (
            dict(_current(source, facts, translation, dict(named))),
            translation.language.tag,
        )
        steps = tuple(
            replace(step, translations={**step.translations, tag: found.get(name, step.text)})
            for name, step in named
        )
        timeline = replace(timeline, steps=steps)
        if left := ", ".join(name for name, step in named if step.text and name not in found):
            note = f"{translation.place} lacks the present words of {left}; they stay untranslated"
            timeline = replace(timeline, notes=(*timeline.notes, note))
    return timeline


def _current(
    source: Source, facts: Mapping[str, object], translation: Translation, played: Container[str]
) -> Iterator[tuple[str, str]]:
    """A lecturer's own file has been held against the words before any lesson is played."""
    original = Original(source, facts)
    values = Values(original.facts, translation.decimal_mark, translation.conjunction)
    for name, step in translation.steps.get(source.id, {}).items():
        if name in played and (translation.file or step.english == original.checksum(name)):
            with at(f"{translation.place}: steps.{source.id}.{name}"):
                words = step.words_in(source.adaptation.notation)
                yield name, passage(words, values, has_cues=True).text
