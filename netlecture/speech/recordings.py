"""A lecturer's own voice: a sound file for each step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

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

Runs = NDArray[np.intp]
"""A row for each stretch of sound: its first window, and the one after its last."""


@dataclass(frozen=True, eq=False)
class Recording:
    """Mono, and trimmed. `resumptions` are the seconds at which speech follows a pause."""

    samples: NDArray[np.float32]
    resumptions: tuple[float, ...]

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def sentence_starts(self, shares: Sequence[float]) -> list[float]:
        """Each sentence, of about this share of the speech, starts after the nearest pause."""
        starts = [0.0]
        for index, share in enumerate(shares[:-1]):
            length = (self.seconds - starts[-1]) * share / sum(shares[index:])
            starts.append(_nearest(starts[-1] + length, self.resumptions, min(length / 2, 2)))
        return starts


def read_recording(path: Path) -> Recording:
    samples = _mono(_channels(path))
    windows = samples[: len(samples) // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
    levels = windows.std(axis=1) if len(windows) else np.zeros(1)
    speech, noise = np.percentile(levels, [97, 3])
    is_loud = levels > max(_INAUDIBLE, speech * _BELOW_SPEECH, min(2 * noise, speech / 4))
    runs = np.flatnonzero(np.diff(is_loud, prepend=False, append=False)).reshape(-1, 2)
    runs = runs[runs[:, 1] - runs[:, 0] >= _SHORTEST_SOUND]
    if not len(runs):
        raise InputError(f"{path}: is silent; record it again, or remove it")
    runs = _without_bumps(runs, windows)
    first, last = max(runs[0, 0] - _MARGIN, 0), runs[-1, 1] + 2 * _MARGIN
    after_pauses = runs[1:, 0][_pauses(runs) >= _SHORTEST_PAUSE]
    resumptions = tuple(((after_pauses - first) * _WINDOW / RATE).tolist())
    return Recording(samples[first * _WINDOW : last * _WINDOW], resumptions)


def _pauses(runs: Runs) -> NDArray[np.intp]:
    return runs[1:, 0] - runs[:-1, 1]


def _without_bumps(runs: Runs, windows: NDArray[np.float32]) -> Runs:
    """Leaves out the noises that a long pause parts from the first and the last word."""
    groups = np.split(runs, np.flatnonzero(_pauses(runs) >= _LONG_PAUSE) + 1)
    spoken = [group for group in groups if _is_speech(windows[group[0, 0] : group[-1, 1]])]
    if not spoken:
        return runs
    first, last = map(int, np.searchsorted(runs[:, 0], [spoken[0][0, 0], spoken[-1][-1, 0]]))
    return runs[first : last + 1]


def _is_speech(windows: NDArray[np.float32]) -> bool:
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


def _channels(path: Path) -> NDArray[np.float32]:
    """A row of samples for each channel."""
    resampler, parts, length = av.AudioResampler("fltp", rate=RATE), [], 0
    try:
        with path.open("rb") as file, av.open(file, "r") as container:
            if not container.streams.audio:
                raise InputError(f"{path}: has no sound in it")
            for frame in chain(container.decode(audio=0), [None]):
                for part in resampler.resample(frame):
                    parts.append(part.to_ndarray())
                    length += part.samples
                if length > _MOST_MINUTES * 60 * RATE:
                    raise InputError(f"{path}: is over {_MOST_MINUTES} minutes; a file is one step")
    except (av.FFmpegError, OSError) as error:
        raise InputError(f"{path}: is damaged, or is not a sound file ({error.strerror})") from None
    channels = np.hstack(parts or [np.zeros((1, 0))], dtype=np.float32)
    if not np.isfinite(channels).all():
        raise InputError(f"{path}: is damaged: some samples are not numbers; export it again")
    return channels


def _mono(channels: NDArray[np.float32]) -> NDArray[np.float32]:
    """A channel that is wired the other way round is turned over, or it would cancel the voice."""
    loudest = channels[np.square(channels).sum(axis=1).argmax()]
    mixed = np.zeros(len(loudest), np.float32)
    for channel in channels:
        mixed += channel if (channel * loudest).sum() >= 0 else -channel
    return mixed / np.float32(len(channels) ** 0.5)


def _nearest(time: float, choices: Collection[float], reach: float) -> float:
    near = (choice for choice in choices if abs(choice - time) < reach)
    return min(near, key=lambda choice: abs(choice - time), default=time)
