"""The Kokoro voices, which sound more natural than Piper's, and take five times as long."""

import json
import re
from itertools import accumulate
from pathlib import Path

import numpy as np

from netlecture.speech.phonemes import sounded_out
from netlecture.speech.runtime import session_for

SAMPLE_RATE = 24_000
_SAMPLES_A_DURATION = 600
_DURATIONS = "/encoder/Clip_output_0"
_STYLE_SHAPE = (510, 1, 256)
# Kokoro learnt eSpeak's double sounds as single letters.
_RESPELLINGS = {
    "aɪ": "I",
    "aʊ": "W",
    "eɪ": "A",
    "oʊ": "O",
    "ɔɪ": "Y",
    "dʒ": "ʤ",
    "tʃ": "ʧ",
    "ɚ": "əɹ",
}


class Kokoro:
    def __init__(self, model: Path, tokenizer: Path, style: Path) -> None:
        import onnx
        from piper import PhonemeType, PiperConfig

        from netlecture.speech.espeak import VoiceWithESpeak

        self._styles = np.frombuffer(style.read_bytes(), "<f4").reshape(_STYLE_SHAPE)
        self._tokens: dict[str, int] = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        # Protobuf merges messages that follow each other, which saves parsing 300 MB.
        addition = onnx.ModelProto()
        addition.graph.output.add().name = _DURATIONS
        self._session = session_for(lambda: model.read_bytes() + addition.SerializeToString())
        # Starting eSpeak a second time in a process crashes it, so Piper's own is borrowed.
        accent = "en" if style.name.startswith(("bf_", "bm_")) else "en-us"
        config = PiperConfig(0, 1, SAMPLE_RATE, accent, {}, PhonemeType.ESPEAK)
        self._phonemizer = VoiceWithESpeak(self._session, config)

    def phonemes(self, text: str) -> list[str]:
        sounds = sounded_out(text, self._sounded)
        sounds = re.sub("|".join(_RESPELLINGS), lambda match: _RESPELLINGS[match[0]], sounds)
        return [sound for sound in sounds if sound in self._tokens]

    def say(self, text: str, rate: float) -> tuple[list[tuple[str, int]], bytes]:
        timed, sound = [], b""
        for sounds in _within_reach(self.phonemes(text)):
            inputs = {
                "input_ids": np.array([[0, *map(self._tokens.get, sounds), 0]], np.int64),
                "style": self._styles[len(sounds) - 1],
                "speed": np.array([rate], np.float32),
            }
            wave, durations = self._session.run(None, inputs)
            starts = [_SAMPLES_A_DURATION * int(n) for n in accumulate(durations.ravel())]
            # The model leads in with silence, which would make every sentence late.
            lead = max(starts[0] - 4 * _SAMPLES_A_DURATION, 0)
            offset = len(sound) // 2 - lead
            timed += [(one, offset + start) for one, start in zip(sounds, starts, strict=False)]
            sound += (
                (np.clip(wave.ravel()[lead : starts[-2]], -1, 1) * 32767).astype("<i2").tobytes()
            )
        return timed, sound

    def _sounded(self, words: str) -> str:
        return " ".join(map("".join, self._phonemizer.phonemize(words)))


def _within_reach(sounds: list[str]) -> list[list[str]]:
    """The model takes only so many at once."""
    most = _STYLE_SHAPE[0]
    if len(sounds) <= most:
        return [sounds] if sounds else []
    cut = max((index for index in range(most) if sounds[index] == " "), default=most - 1) + 1
    return [sounds[:cut], *_within_reach(sounds[cut:])]
