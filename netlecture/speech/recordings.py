"""A lecturer's own voice: a sound file for each step."""

import hashlib
import pickle
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from netlecture.cache import recall_or_make
from netlecture.errors import InputError

RATE = 48_000
_WINDOW = RATE // 50
_INAUDIBLE = 10 ** (-55 / 20)
_BELOW_SPEECH = 10 ** (-25 / 20)
_SHORTEST_SOUND, _SHORTEST_PAUSE, _MARGIN = 4, 10, 6
"""In windows. A shorter sound is a click, such as the button's."""
_LONGEST_BUMP, _LONG_PAUSE = 40, 60
"""In windows."""
_MOST_MINUTES = 10
_SOFTWARE = av.__version__, np.__version__, Path(__file__).read_bytes()

Sound = NDArray[np.float32]
Runs = NDArray[np.intp]
"""A row for each stretch of sound: its first window, and the one after its last."""


@dataclass(frozen=True, eq=False)
class Recording:
    """A file's speech, which is decoded only as it is needed.

    `mix` weighs the channels into one, whose peak is 1. `span` holds the samples that are kept, and
    `resumptions` are the seconds within it at which speech follows a pause.
    """

    path: Path
    mix: Sound
    span: range
    resumptions: tuple[float, ...]

    @property
    def seconds(self) -> float:
        return len(self.span) / RATE

    def pieces(self) -> Iterator[NDArray[np.int16]]:
        """Mono and trimmed, a second at a time."""
        start, stop = self.span.start, self.span.stop
        for channels in _decoded(self.path):
            piece = _mixed(channels, self.mix)[max(start, 0) : max(stop, 0)]
            yield (piece * 32767).astype(np.int16)
            start, stop = start - channels.shape[1], stop - channels.shape[1]

    def sentence_starts(self, shares: Sequence[float]) -> list[float]:
        """Each sentence, of about this share of the speech, starts after the nearest pause."""
        starts = [0.0]
        for index, share in enumerate(shares[:-1]):
            length = (self.seconds - starts[-1]) * share / sum(shares[index:])
            starts.append(_nearest(starts[-1] + length, self.resumptions, min(length / 2, 2)))
        return starts


def read_recording(path: Path) -> Recording:
    """It is cached, since each task of a build needs every recording's timing."""
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
    except OSError as error:
        raise _unreadable(path, error.strerror) from None
    stored = recall_or_make(lambda: pickle.dumps(_measured(path)), _SOFTWARE, digest)
    return Recording(path, *pickle.loads(stored))


def _measured(path: Path) -> tuple[Sound, range, tuple[float, ...]]:
    mix, length = _mix_and_length(path)
    samples = np.empty(length, np.float32)
    for start, channels in zip(range(0, length, RATE), _decoded(path), strict=False):
        samples[start : start + RATE] = _mixed(channels, mix)
    windows = samples[: length // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
    if not len(windows):
        raise _silent(path)
    # In parts, since the deviation copies all that it is given.
    levels = np.concatenate([part.std(axis=1) for part in np.array_split(windows, 20)])
    speech, noise = np.percentile(levels, [97, 3])
    is_loud = levels > max(_INAUDIBLE, speech * _BELOW_SPEECH, min(2 * noise, speech / 4))
    runs = np.flatnonzero(np.diff(is_loud, prepend=False, append=False)).reshape(-1, 2)
    runs = runs[runs[:, 1] - runs[:, 0] >= _SHORTEST_SOUND]
    if not len(runs):
        raise _silent(path)
    runs = _without_bumps(runs, windows)
    first, last = max(runs[0, 0] - _MARGIN, 0), runs[-1, 1] + 2 * _MARGIN
    after_pauses = runs[1:, 0][_pauses(runs) >= _SHORTEST_PAUSE]
    resumptions = tuple(((after_pauses - first) * _WINDOW / RATE).tolist())
    span = range(length)[first * _WINDOW : last * _WINDOW]
    kept = samples[span.start : span.stop]
    return mix / max(kept.max(), -kept.min()), span, resumptions


def _pauses(runs: Runs) -> NDArray[np.intp]:
    return runs[1:, 0] - runs[:-1, 1]


def _without_bumps(runs: Runs, windows: Sound) -> Runs:
    """Leaves out the noises that a long pause parts from the first and the last word."""
    groups = np.split(runs, np.flatnonzero(_pauses(runs) >= _LONG_PAUSE) + 1)
    spoken = [group for group in groups if _is_speech(windows[group[0, 0] : group[-1, 1]])]
    if not spoken:
        return runs
    first, last = map(int, np.searchsorted(runs[:, 0], [spoken[0][0, 0], spoken[-1][-1, 0]]))
    return runs[first : last + 1]


def _is_speech(windows: Sound) -> bool:
    """Even the shortest word has a vowel. A thump is too low, a rustle has no pitch, and a knock
    rings at one frequency."""
    if len(windows) > _LONGEST_BUMP:
        return True
    pairs = np.hstack([windows[:-1], windows[1:]]) * np.hanning(2 * _WINDOW)
    power = abs(np.fft.rfft(pairs, 4 * _WINDOW)) ** 2
    total, hertz = power.sum(axis=1), np.fft.rfftfreq(4 * _WINDOW, 1 / RATE)
    in_band = power * ((hertz > 250) & (hertz < 4000))
    likeness = np.fft.irfft(in_band)
    has_pitch = likeness[:, RATE // 400 : RATE // 70].max(axis=1) > 0.33 * likeness[:, 0]
    off_peak = power * (abs(hertz - hertz[power.argmax(axis=1), None]) > 60)
    is_vowel = has_pitch & (np.minimum(in_band.sum(axis=1), off_peak.sum(axis=1)) > 0.05 * total)
    return bool(is_vowel.sum() >= 3)


def _decoded(path: Path) -> Iterator[Sound]:
    """A second at a time, with a row of samples for each channel."""
    resampler = av.AudioResampler("fltp", rate=RATE, frame_size=RATE)
    try:
        with path.open("rb") as file, av.open(file, "r") as container:
            if not container.streams.audio:
                raise InputError(f"{path}: has no sound in it")
            for frame in chain(container.decode(audio=0), [None]):
                for part in resampler.resample(frame):
                    yield np.asarray(part.to_ndarray(), np.float32)
    except (av.FFmpegError, OSError) as error:
        raise _unreadable(path, error.strerror) from None


def _mix_and_length(path: Path) -> tuple[Sound, int]:
    """A channel that is wired the other way round is turned over, or it would cancel the voice."""
    products, length = np.zeros((1, 1)), 0
    for channels in _decoded(path):
        if not np.isfinite(channels).all():
            raise InputError(f"{path}: is damaged: some samples are not numbers; export it again")
        products = products + np.matmul(channels, channels.T, dtype=float)
        length += channels.shape[1]
        if length > _MOST_MINUTES * 60 * RATE:
            raise InputError(f"{path}: is over {_MOST_MINUTES} minutes; a file is one step")
    signs = np.where(products[products.diagonal().argmax()] >= 0, 1, -1)
    return (signs / len(signs) ** 0.5).astype(np.float32), length


def _mixed(channels: Sound, mix: Sound) -> Sound:
    return np.asarray((mix[:, None] * channels).sum(axis=0))


def _unreadable(path: Path, cause: str | None) -> InputError:
    return InputError(f"{path}: is damaged, or is not a sound file ({cause})")


def _silent(path: Path) -> InputError:
    return InputError(f"{path}: is silent; record it again, or remove it")


def _nearest(time: float, choices: Collection[float], reach: float) -> float:
    near = (choice for choice in choices if abs(choice - time) < reach)
    return min(near, key=lambda choice: abs(choice - time), default=time)
