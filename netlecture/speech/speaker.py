"""Speaks sentences with a voice, each only once."""

import json
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from netlecture.speech import cache
from netlecture.speech.spoken import speakable_part
from netlecture.speech.voices import Voice

if TYPE_CHECKING:
    from piper import PiperVoice

Samples = NDArray[np.int16]


class Speaker:
    def __init__(self, voice: Voice, rate: float) -> None:
        self._voice, self._rate = voice, rate
        config = json.loads(voice.config.read_bytes())
        self.sample_rate: int = config["audio"]["sample_rate"]

    def seconds(self, spoken: str) -> float:
        return len(self.samples(spoken)) / self.sample_rate

    def samples(self, spoken: str) -> Samples:
        key = (self._voice.identity, self._rate, speakable_part(spoken))
        sound = cache.recall(*key)
        if sound is None:
            sound = self._synthesised(speakable_part(spoken))
            cache.store(sound, *key)
        return np.frombuffer(sound, np.int16)

    def _synthesised(self, words: str) -> bytes:
        from piper import SynthesisConfig

        # Without noise, a sentence is the same on every run.
        config = SynthesisConfig(
            length_scale=self._piper.config.length_scale / self._rate,
            noise_scale=0,
            noise_w_scale=0,
            normalize_audio=False,
        )
        return b"".join(chunk.audio_int16_bytes for chunk in self._piper.synthesize(words, config))

    @cached_property
    def _piper(self) -> "PiperVoice":
        return self._voice.load()
