"""The Piper voices."""

import json
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from netlecture.speech.phonemes import sounded_out
from netlecture.speech.runtime import session_for


class Piper:
    def __init__(self, model: Path, config: Path) -> None:
        from piper import PiperConfig

        from netlecture.speech.espeak import VoiceWithESpeak

        settings = PiperConfig.from_dict(json.loads(config.read_bytes()))
        self._voice = VoiceWithESpeak(session_for(lambda: _with_timings(model)), settings)

    def phonemes(self, text: str) -> list[str]:
        sentences = self._voice.phonemize(self._prepared(text))
        return [phoneme for sentence in sentences for phoneme in sentence]

    def say(self, text: str, rate: float) -> tuple[list[tuple[str, int]], bytes]:
        from piper import SynthesisConfig

        # Without noise, a sentence is the same on every run.
        config = SynthesisConfig(
            length_scale=self._voice.config.length_scale / rate,
            noise_scale=0,
            noise_w_scale=0,
            normalize_audio=False,
        )
        chunks = list(self._voice.synthesize(self._prepared(text), config, include_alignments=True))
        sound = b"".join(chunk.audio_int16_bytes for chunk in chunks)
        if not all(chunk.phoneme_alignments for chunk in chunks):
            return [], sound
        heard = [part for chunk in chunks for part in chunk.phoneme_alignments or ()]
        starts = accumulate((int(part.num_samples) for part in heard), initial=0)
        return [(part.phoneme, start) for part, start in zip(heard, starts, strict=False)], sound

    def _prepared(self, text: str) -> str:
        return f"[[{sounded_out(text, self._sounded)}]]" if "[[" in text else text

    def _sounded(self, words: str) -> str:
        return " ".join(map("".join, self._voice.phonemize(words)))


def _with_timings(model: Path) -> bytes:
    import onnx
    from piper.patch_voice_with_alignment import add_alignment_output

    graph = onnx.load(model)
    # Some voices give their phonemes' lengths already, and some cannot.
    with suppress(ValueError):
        add_alignment_output(graph)
    return bytes(graph.SerializeToString())
