"""Decides when each sentence and word is heard, from the voice or else from reading speed."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from netlecture.core.timeline import Sentence
from netlecture.speech.alignment import starts_in
from netlecture.speech.sentences import sentences
from netlecture.speech.spoken import speaking_effort, spoken_form, spoken_words

if TYPE_CHECKING:
    from netlecture.speech.recordings import Recording

_EFFORT_A_SECOND = 15.1
_CAPTION_CHARACTERS_A_SECOND = 18.5
_PAUSE_AFTER_SENTENCE = 0.3


@dataclass(frozen=True)
class Narrator:
    """`measure` gives the seconds of a spoken form, and `word_starts` those to each word."""

    measure: Callable[[str], float] | None = None
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    rate: float = 1.0
    word_starts: Callable[[str], list[float]] | None = None
    recordings: Mapping[str, "Recording"] = field(default_factory=dict)

    def place(
        self,
        text: str,
        spoken: str | None,
        start: int,
        fps: int,
        recording: "Recording | None" = None,
    ) -> tuple[Sentence, ...]:
        """The sentences of `text`, one after another from frame `start`."""
        written = sentences(text)
        said = written if spoken is None else sentences(spoken)
        if len(said) != len(written):
            written, said = [" ".join(written)], [" ".join(said)]
        if recording and written:
            return tuple(_as_recorded(recording, written, said, start, fps))
        placed = []
        for caption, words in zip(written, said, strict=True):
            form = spoken_form(words, self.pronunciations)
            seconds = max(
                self._seconds(form) + _PAUSE_AFTER_SENTENCE,
                len(caption) / _CAPTION_CHARACTERS_A_SECOND,
            )
            sentence = Sentence(start, start + math.ceil(seconds * fps), caption, form, words)
            placed.append(self._with_word_frames(sentence, fps))
            start = sentence.end
        return tuple(placed)

    def _seconds(self, spoken: str) -> float:
        if self.measure:
            return self.measure(spoken)
        return reading_seconds(spoken) / self.rate

    def _with_word_frames(self, sentence: Sentence, fps: int) -> Sentence:
        times = self.word_starts(sentence.spoken) if self.word_starts else []
        if not times:
            return replace(sentence, said_frames=_estimated_frames(sentence, sentence.said))

        def frames(text: str) -> tuple[int, ...]:
            pieces = [_bare(spoken_form(word, self.pronunciations)) for word in text.split()]
            places = starts_in(_bare(sentence.spoken), pieces)
            return tuple(sentence.start + round(times[place] * fps) for place in places)

        return replace(sentence, said_frames=frames(sentence.said), frames=frames(sentence.text))


def reading_seconds(spoken: str) -> float:
    """About how long a spoken form takes at the usual pace."""
    return speaking_effort(spoken) / _EFFORT_A_SECOND


def _as_recorded(
    recording: "Recording", written: list[str], said: list[str], start: int, fps: int
) -> Iterator[Sentence]:
    times = recording.sentence_starts([speaking_effort(spoken_form(one)) + 5 for one in said])
    frames = [start + math.ceil(time * fps) for time in (*times, recording.seconds)]
    for (begin, end), caption, words in zip(pairwise(frames), written, said, strict=True):
        sentence = Sentence(begin, end, caption, "", words)
        yield replace(sentence, said_frames=_estimated_frames(sentence, words))


def caption_frames(sentence: Sentence) -> tuple[int, ...]:
    """When the voice reaches each word of the caption."""
    return sentence.frames or _estimated_frames(sentence, sentence.text)


@lru_cache(maxsize=1024)
def _estimated_frames(sentence: Sentence, text: str) -> tuple[int, ...]:
    whole = speaking_effort(spoken_form(text)) + _PAUSE_AFTER_SENTENCE * _EFFORT_A_SECOND
    efforts = (speaking_effort(spoken_form(text[: m.start()])) for m in re.finditer(r"\S+", text))
    return tuple(
        sentence.start + round((sentence.end - sentence.start) * e / whole) for e in efforts
    )


def _bare(spoken: str) -> list[str]:
    return [word.strip('.,;:!?()"').lower() for word in spoken_words(spoken)]
