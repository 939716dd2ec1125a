"""Speaks sentences with a voice, each only once."""

import json
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from netlecture import cache
from netlecture.speech.alignment import starts_in
from netlecture.speech.spoken import speakable_part, spoken_words
from netlecture.speech.voices import Engine, Voice

Samples = NDArray[np.int16]


class Speaker:
    def __init__(self, voice: Voice, rate: float) -> None:
        self._voice, self._rate = voice, rate
        self.sample_rate = voice.sample_rate

    def seconds(self, spoken: str) -> float:
        return len(self.samples(spoken)) / self.sample_rate

    def samples(self, spoken: str) -> Samples:
        return np.frombuffer(self._recorded(spoken)[1], np.int16)

    def word_starts(self, spoken: str) -> list[float]:
        """In seconds, for each of `spoken_words`. Empty if the voice gives no timings."""
        return [start / self.sample_rate for start in json.loads(self._recorded(spoken)[0])]

    def _recorded(self, spoken: str) -> list[bytes]:
        """Where the words start, as JSON, and the sound."""
        key = ("timed speech", self._voice.identity, self._rate, spoken)
        content = cache.recall(*key)
        if content is None:
            starts, sound = self._synthesised(spoken)
            content = json.dumps(starts).encode() + b"\n" + sound
            cache.store(content, *key)
        return content.split(b"\n", 1)

    def _synthesised(self, spoken: str) -> tuple[list[int], bytes]:
        heard, sound = self._engine.say(speakable_part(spoken), self._rate)
        if not heard:
            return [], sound
        # Each word as it sounds alone, with the gap after it.
        words = [[*self._engine.phonemes(speakable_part(one)), " "] for one in spoken_words(spoken)]
        return [heard[index][1] for index in starts_in([one for one, _ in heard], words)], sound

    @cached_property
    def _engine(self) -> Engine:
        return self._voice.load()
