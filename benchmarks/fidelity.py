"""How close videos come to the lossless frames that Manim's own camera draws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import av
import numpy as np
from manim import Camera

from netlecture.core.catalog import Source
from netlecture.core.quality import QUALITIES
from netlecture.render.canvas import camera_pixels
from netlecture.render.loading import lesson_from
from netlecture.render.playback import play
from netlecture.speech.narrator import Narrator
from netlecture.stage import Lesson
from netlecture.theme import THEMES

EVERY = 29
"""One frame in so many is compared; a prime, so as not to fall in step with the animations."""


@dataclass(frozen=True)
class Fidelity:
    """Of the luma. A ghost block is 16 × 16, flat in the source, and somewhere 3 or more off."""

    psnr: float
    ghosts: float


def ghost_blocks(source: np.ndarray, decoded: np.ndarray) -> int:
    def blocks(luma: np.ndarray) -> np.ndarray:
        rows, columns = (size // 16 for size in luma.shape)
        whole = luma[: 16 * rows, : 16 * columns].reshape(rows, 16, columns, 16)
        return whole.swapaxes(1, 2).reshape(-1, 256)

    is_flat = np.ptp(blocks(source), axis=1) == 0
    return int((is_flat & (blocks(abs(decoded - source)).max(axis=1) >= 3)).sum())


def against_lossless(source: Source, videos: Sequence[tuple[Path, str]]) -> list[Fidelity]:
    """Each video is given with its colour matrix."""
    viewer = _Comparer([(_sampled(path), matrix) for path, matrix in videos])
    play(lambda: lesson_from(source), viewer, THEMES["dark"], QUALITIES["1080p"], Narrator())
    return [
        Fidelity(10 * np.log10(255**2 / squared_error), ghosts)
        for squared_error, ghosts in np.mean(viewer.scores, axis=0)
    ]


class _Comparer:
    stride = 1

    def __init__(self, videos: list[tuple[Iterator[np.ndarray], str]]) -> None:
        self._videos = videos
        self.scores: list[list[tuple[float, int]]] = []

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        assert isinstance(lesson.camera, Camera)
        for frame in range(lesson.frame, lesson.frame + frames):
            if frame % EVERY == 0:
                pixels = av.VideoFrame.from_ndarray(camera_pixels(lesson.camera, lesson), "rgba")
                pairs = (
                    (_luma(pixels.reformat(format="yuv420p", dst_colorspace=matrix)), next(video))
                    for video, matrix in self._videos
                )
                self.scores.append(
                    [(np.square(b - a, dtype="f4").mean(), ghost_blocks(a, b)) for a, b in pairs]
                )


def _luma(frame: av.VideoFrame) -> np.ndarray:
    return frame.to_ndarray()[: frame.height].astype(np.int16)


def _sampled(path: Path) -> Iterator[np.ndarray]:
    with av.open(str(path)) as container:
        yield from map(_luma, islice(container.decode(video=0), 0, None, EVERY))
