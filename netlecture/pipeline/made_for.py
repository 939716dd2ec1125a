"""Makes sure that a recording or a translation is used only for the words that it was made for.

A note says which words those are. For one that it does not have yet, the evidence is an earlier
output folder, then the words that the course was released with; failing both, it is new.
"""

import json
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from netlecture.core.adaptation import Adaptation, TranslatedStep, Translation
from netlecture.core.catalog import SCENES, Source, course_lessons
from netlecture.core.manifest import read_manifest
from netlecture.core.timeline import RECORDED, Step, Timeline
from netlecture.course import Course
from netlecture.course.word_notes import (
    WordNote,
    bare_words,
    reworded_since_notes_began,
    words_digest,
)
from netlecture.errors import Faults, InputError, suggestion
from netlecture.notation import listed
from netlecture.pipeline.dependencies import digest
from netlecture.pipeline.scripts import facts_of
from netlecture.script.translating import Original
from netlecture.script.words import load_script
from netlecture.system import command_line, route_to

_MANIFEST = "manifest.json"
_OTHER_WORDS = "was made for other words than {lesson} has now"
_UPGRADED = "may have been made for the words that {lesson} had before an upgrade"


@dataclass(frozen=True)
class _Piece:
    """A step's recording or translation.

    `words` are the step's, as far as the piece depends on them. `earlier_words` gives the caption
    that an earlier build used it for, and `stated_fit` is what the piece itself says, if anything.
    """

    step: str
    digest: str
    words: str
    earlier_words: Callable[[], str | None]
    stated_fit: bool | None = None


class LessonWords:
    """A lesson's present words, to hold its recordings and translations against.

    `captions` has the text of each step that plays, and `out` may hold an earlier build.
    """

    def __init__(
        self, course: Course, source: Source, captions: Mapping[str, str], out: Path | None = None
    ) -> None:
        self._course, self._source = course, course.in_sequence(source)
        self._captions = captions
        usual = [Path("renders"), *([course.file.with_name("renders")] if course.file else [])]
        self._outs = [out, *usual] if out else usual

    def check_recordings(self) -> None:
        note = recordings_note(self._course, self._source)
        if stale := self._stale(note, self._recordings(note)):
            place = self._course.recordings_folder(self._source)
            self._refuse(stale, f"{place}: the recording", "record again, or remove the file", [])

    def check_translation(self, translation: Translation) -> None:
        note = translation_note(self._course, translation)
        if stale := self._stale(note, self._translated(translation)):
            subject, flags = f"{translation.file}: the translation", [translation.language.tag]
            remedy = "translate again, without any `english`, or remove the step"
            self._refuse(stale, subject, remedy, ["--translation", *flags])

    def keep(self, steps: Sequence[str], translation: Translation | None) -> None:
        """Notes that these steps' recordings, or else translations, fit the present words."""
        if translation:
            note = translation_note(self._course, translation)
            kind, pieces = "translation", self._translated(translation)
        else:
            note = recordings_note(self._course, self._source)
            kind, pieces = "recording", self._recordings(note)
        by_step = {piece.step: piece for piece in pieces}
        for step in steps:
            if step not in by_step:
                advice = suggestion(step, by_step) if by_step else "it has none"
                raise InputError(f"{self._source.id} has no {kind} of a step {step!r}; {advice}")
            note.add(by_step[step].digest, by_step[step].words)
        note.save()

    def _stale(self, note: WordNote, pieces: Iterator[_Piece]) -> dict[str, list[str]]:
        """The steps whose pieces do not fit, by reason. The words of new ones are noted."""
        stale: dict[str, list[str]] = {}
        for piece in pieces:
            if reason := self._misfit(note, piece):
                stale.setdefault(reason, []).append(piece.step)
        note.save()
        return stale

    def _misfit(self, note: WordNote, piece: _Piece) -> str | None:
        present = {bare_words(piece.words), bare_words(self._captions[piece.step])}
        if noted := note.words_for(piece.digest):
            return _OTHER_WORDS if present.isdisjoint(map(bare_words, noted)) else None
        if piece.stated_fit is False:
            return _OTHER_WORDS
        if piece.stated_fit is None:
            earlier = piece.earlier_words()
            if earlier is not None and bare_words(earlier) not in present:
                note.add(piece.digest, earlier)
                return _OTHER_WORDS
            if earlier is None and note.is_older(piece.digest) and self._was_upgraded(piece.step):
                return _UPGRADED
        note.add(piece.digest, piece.words)
        return None

    def _was_upgraded(self, step: str) -> bool:
        folder, change = self._source.path.parent, self._source.adaptation.steps.get(step)
        if folder.parent != SCENES.resolve() or (change and change.say):
            return False
        return reworded_since_notes_began(folder.name, step, self._unadapted[step])

    @cached_property
    def _unadapted(self) -> dict[str, str]:
        script = load_script(self._source.path.parent, Adaptation(self._course.notation))
        return {name: step.text for name, step in script.steps.items()}

    def _recordings(self, note: WordNote) -> Iterator[_Piece]:
        files = self._course.recordings_of(self._source)
        for step, caption in self._captions.items():
            if file := files.get(step.lower()):
                content = digest(file)
                earlier = partial(self._recorded_earlier, step, file, note.is_older(content))
                yield _Piece(step, content, caption, earlier)

    def _recorded_earlier(self, step: str, file: Path, is_older: bool) -> str | None:
        """The present words, if the step has been recorded again since the earlier build."""
        from netlecture.speech.recordings import read_recording

        for out, timeline in self._earlier:
            recorded = {one.id: one for one in timeline.steps if one.voice == RECORDED}
            was_used = digest(file) in _input_digests(out, self._source.id)
            if not (was_used or (is_older and step in recorded)):
                continue
            # A recording sets the length of its step's speech, which tells the takes apart.
            frames = math.ceil(read_recording(file).seconds * timeline.fps)
            as_long = [one for one in recorded.values() if abs(_speech_frames(one) - frames) <= 1]
            own = recorded.get(step)
            if own and (own in as_long or (was_used and not as_long)):
                return own.text
            if was_used and as_long:
                return as_long[0].text
            if own and file.stat().st_mtime > (out / _MANIFEST).stat().st_mtime:
                return self._captions[step]
        return None

    def _translated(self, translation: Translation) -> Iterator[_Piece]:
        original, lesson = Original(self._source, facts_of(self._source)), self._source.id
        for step, entry in translation.steps.get(lesson, {}).items():
            if step in self._captions:
                text = entry.words_in(self._course.notation)
                yield _Piece(
                    step,
                    _entry_digest(lesson, step, entry, self._course.notation),
                    original.words_behind(step, text) or self._captions[step],
                    partial(self._translated_earlier, step, text, translation.language.tag),
                    entry.english == original.checksum(step) if entry.english else None,
                )

    def _translated_earlier(self, step: str, text: str, language: str) -> str | None:
        fixed_parts = re.split(r"\{[^{}]*\}", text)
        for _, timeline in self._earlier:
            one = next((one for one in timeline.steps if one.id == step), None)
            if one and (used := one.translations.get(language, one.text)) != one.text:
                is_same = all(bare_words(part) in bare_words(used) for part in fixed_parts)
                return one.text if is_same else self._captions[step]
        return None

    @cached_property
    def _earlier(self) -> list[tuple[Path, Timeline]]:
        manifests = ((out, read_manifest(out / _MANIFEST)) for out in self._outs)
        return [
            (out, video.timeline)
            for out, manifest in manifests
            for video in (manifest.videos if manifest else ())
            if video.id == self._source.id
        ]

    def _refuse(
        self, stale: Mapping[str, list[str]], subject: str, remedy: str, flags: list[str]
    ) -> None:
        source, course, faults = self._source, self._course, Faults()
        is_known = source in (*course.lessons, *course_lessons())
        name = source.id if is_known else route_to(source.path)
        if course.file != Path("course.toml"):
            flags = [*flags, "--course", str(course.file)]
        for reason, steps in stale.items():
            command = command_line("netlecture", "keep", name, *steps, *flags)
            faults.add(
                f"{subject} of {listed(steps)} {reason.format(lesson=source.id)}; "
                f"{remedy}. To keep what still fits, run: {command}"
            )
        faults.raise_any()


def recordings_note(course: Course, source: Source) -> WordNote:
    place = course.recordings_folder(source) / "words.json"
    note = WordNote(place, _spare_place(course, f"{source.id}.json"))
    note.start_with(map(digest, course.recordings_of(source).values()))
    return note


def translation_note(course: Course, translation: Translation) -> WordNote:
    assert translation.file
    place = translation.file.with_suffix(".words.json")
    note = WordNote(place, _spare_place(course, place.name))
    note.start_with(
        _entry_digest(lesson, step, entry, notation)
        for lesson, steps in translation.steps.items()
        for step, entry in steps.items()
        for notation in ("prince", "wb")
    )
    return note


def _spare_place(course: Course, name: str) -> Path:
    """For a note whose own folder is read-only."""
    assert course.file
    return course.file.with_name("noted-words") / name


def _entry_digest(lesson: str, step: str, entry: TranslatedStep, notation: str) -> str:
    return words_digest(f"{lesson} {step} {entry.english} {entry.words_in(notation)}")


def _speech_frames(step: Step) -> int:
    return step.sentences[-1].end - step.sentences[0].start if step.sentences else 0


def _input_digests(out: Path, lesson: str) -> list[str]:
    """Of the files that 92b84d8 read for a video, from its record, migrated or not."""
    with suppress(OSError, ValueError, AttributeError):
        record = json.loads((out / f".build/videos/{lesson}.json").read_bytes())
        details = record.get("details") or record.get("facts", {})
        return list(details.get("old_inputs") or record.get("inputs", {}).values())
    return []
