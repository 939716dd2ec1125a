"""Lets eSpeak, which gives Piper and Kokoro their phonemes, find its data wherever that is.

eSpeak ends the process if the data's path has 160 bytes or more on macOS, or an accent on
Windows. So it gets only the folder's name, and runs in the folder above.
"""

from contextlib import chdir
from pathlib import Path

from onnxruntime import InferenceSession
from piper import PiperConfig, PiperVoice
from piper.phonemize_espeak import ESPEAK_DATA_DIR


class VoiceWithESpeak(PiperVoice):
    def __init__(self, session: InferenceSession, config: PiperConfig) -> None:
        super().__init__(session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))

    def phonemize(self, text: str) -> list[list[str]]:
        with chdir(ESPEAK_DATA_DIR.parent):
            return super().phonemize(text)
