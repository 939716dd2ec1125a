"""Decides how long each sentence takes, from the voice or, without one, from reading speed."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from netlecture.speech.spoken import sentences, speaking_effort, spoken_form
from netlecture.timeline import Sentence

_EFFORT_A_SECOND = 15.1
_CAPTION_CHARACTERS_A_SECOND = 18.5
_PAUSE_AFTER_SENTENCE = 0.3


@dataclass(frozen=True)
class Narrator:
    """`measure` gives the seconds that the voice takes over a spoken form."""

    measure: Callable[[str], float] | None = None
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    rate: float = 1.0

    def place(self, text: str, spoken: str | None, start: int, fps: int) -> tuple[Sentence, ...]:
        """The sentences of `text`, one after another from frame `start`."""
        written = sentences(text)
        said = written if spoken is None else sentences(spoken)
        if len(said) != len(written):
            written, said = [" ".join(written)], [" ".join(said)]
        placed = []
        for caption, words in zip(written, said, strict=True):
            form = spoken_form(words, self.pronunciations)
            seconds = max(
                self._seconds(form) + _PAUSE_AFTER_SENTENCE,
                len(caption) / _CAPTION_CHARACTERS_A_SECOND,
            )
            placed.append(Sentence(start, start + math.ceil(seconds * fps), caption, form))
            start = placed[-1].end
        return tuple(placed)

    def _seconds(self, spoken: str) -> float:
        if self.measure:
            return self.measure(spoken)
        return speaking_effort(spoken) / _EFFORT_A_SECOND / self.rate


def frame_of(sentence: Sentence, index: int) -> int:
    """About when the voice reaches character `index` of the sentence's text."""
    before, whole = (
        speaking_effort(spoken_form(t)) for t in (sentence.text[:index], sentence.text)
    )
    pause = _PAUSE_AFTER_SENTENCE * _EFFORT_A_SECOND
    return sentence.start + round((sentence.end - sentence.start) * before / (whole + pause))
