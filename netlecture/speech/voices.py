"""Finds a voice: a file, or a name in Piper's or Kokoro's model repository."""

import hashlib
import json
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from netlecture import cache

DEFAULT_VOICE = "en_US-john-medium"
_PIPER, _KOKORO = "rhasspy/piper-voices", "onnx-community/Kokoro-82M-v1.0-ONNX"
_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(x_low|low|medium|high)")
_KOKORO_NOT_ENGLISH = re.compile(r"[efhijpz][fm]_")
"""A Kokoro voice's name starts with a letter for its language, and one for its sex."""


class VoiceError(Exception):
    """The voice cannot be had; the message says why."""


class Engine(Protocol):
    def phonemes(self, text: str) -> list[str]: ...

    def say(self, text: str, rate: float) -> tuple[list[tuple[str, int]], bytes]:
        """Each phoneme with its first sample, if the voice knows that, and the 16-bit sound."""


@dataclass(frozen=True)
class Voice:
    """Voices with one `identity` say the same text in the same samples.

    Kokoro has one model, and a `style` file for each voice.
    """

    model: Path
    identity: str
    style: Path | None = None

    @property
    def config(self) -> Path:
        if self.style:
            return self.model.parents[1] / "tokenizer.json"
        return self.model.with_name(f"{self.model.name}.json")

    @property
    def files(self) -> tuple[Path, ...]:
        return (self.model, self.config, *filter(None, [self.style]))

    @property
    def sample_rate(self) -> int:
        from netlecture.speech.kokoro import SAMPLE_RATE

        rate = (
            SAMPLE_RATE
            if self.style
            else json.loads(self.config.read_bytes())["audio"]["sample_rate"]
        )
        return int(rate)

    def load(self) -> Engine:
        from netlecture.speech.kokoro import Kokoro
        from netlecture.speech.piper_voice import Piper

        if self.style:
            return Kokoro(self.model, self.config, self.style)
        return Piper(self.model, self.config)


def find_voice(name: str) -> Voice:
    if not all(map(find_spec, ("piper", "huggingface_hub", "onnx"))):
        raise VoiceError('Piper is not installed; run: pip install "netlecture[voice]"')
    path = Path(name.removeprefix("kokoro:")).expanduser().absolute()
    is_kokoro = path.suffix == ".bin" or name.startswith("kokoro:")
    if is_kokoro and _KOKORO_NOT_ENGLISH.match(path.name):
        raise VoiceError(
            "Kokoro is used for English only, with the voices af_, am_, bf_ and bm_; "
            "for another language, name a Piper voice, such as fr_FR-siwis-medium"
        )
    if path.suffix == ".bin":
        if not path.is_file():
            raise VoiceError(f"{path} is missing")
        return _from_the_hub(_KOKORO, ["onnx/model.onnx", "tokenizer.json"], path)
    if name.startswith("kokoro:"):
        (style,) = _fetched(_KOKORO, [f"voices/{name.removeprefix('kokoro:')}.bin"], again=False)
        return _from_the_hub(_KOKORO, ["onnx/model.onnx", "tokenizer.json"], style)
    if match := _NAME.fullmatch(name):
        locale, language, speaker, size = match.groups()
        file = f"{language}/{locale}/{speaker}/{size}/{name}.onnx"
        return _from_the_hub(_PIPER, [file, f"{file}.json"])
    if not path.is_file():
        raise VoiceError(
            f"it is neither an .onnx or .bin file, nor a name such as {DEFAULT_VOICE} "
            "or kokoro:af_heart"
        )
    return _verified(Voice(path, ""))


def _from_the_hub(repository: str, files: Sequence[str], style: Path | None = None) -> Voice:
    was_here = _already_downloaded(repository, files)
    try:
        return _verified(Voice(_fetched(repository, files, again=False)[0], "", style))
    except VoiceError:
        if not was_here or style:
            raise
        return _verified(Voice(_fetched(repository, files, again=True)[0], "", style))


def _already_downloaded(repository: str, files: Sequence[str]) -> list[Path]:
    # Looking for them here spares a build that has nothing to do the import of the whole client.
    from huggingface_hub.constants import HF_HUB_CACHE

    snapshots = Path(HF_HUB_CACHE, f"models--{repository.replace('/', '--')}", "snapshots")
    found = ([snapshot / file for file in files] for snapshot in sorted(snapshots.glob("*")))
    return next((paths for paths in found if all(map(Path.exists, paths))), [])


def _fetched(repository: str, files: Sequence[str], again: bool) -> list[Path]:
    if not again and (paths := _already_downloaded(repository, files)):
        return paths
    from huggingface_hub import hf_hub_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        return [Path(hf_hub_download(repository, file, force_download=again)) for file in files]
    except Exception as error:
        raise VoiceError(
            f"it could not be downloaded from {repository} ({type(error).__name__})"
        ) from None


def _verified(voice: Voice) -> Voice:
    if missing := [file for file in voice.files if not file.is_file()]:
        raise VoiceError(f"{missing[0]} is missing")
    engine = version("piper-tts"), version("onnxruntime")
    key = (engine, [(str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in voice.files])
    if identity := cache.recall(*key):
        return replace(voice, identity=identity.decode())
    try:
        voice.load()
    except Exception as error:
        file, kind = (voice.style, "Kokoro") if voice.style else (voice.model, "Piper")
        raise VoiceError(f"{file} is not a working {kind} voice ({type(error).__name__})") from None
    digest = hashlib.sha256()
    for file in voice.files:
        digest.update(file.read_bytes())
    digest.update(repr(engine).encode())
    cache.store(digest.hexdigest().encode(), *key)
    return replace(voice, identity=digest.hexdigest())
