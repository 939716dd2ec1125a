"""Structural similarity (SSIM) of videos to the frames that Manim's own camera draws."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import av
import numpy as np
from manim import Camera

from netlecture.catalog import Source
from netlecture.quality import QUALITIES
from netlecture.render.canvas import Pixels, camera_pixels
from netlecture.render.loading import lesson_from
from netlecture.render.playback import play
from netlecture.speech.narrator import Narrator
from netlecture.stage import Lesson
from netlecture.theme import THEMES

EVERY = 47
"""One frame in so many is compared; a prime, so as not to fall in step with key frames."""


def ssim(one: Pixels, other: Pixels) -> float:
    """Of the luma, over 8×8 windows 4 pixels apart, as x264 and FFmpeg measure it."""
    a, b = (pixels[..., :3] @ np.array([0.2126, 0.7152, 0.0722]) for pixels in (one, other))

    def local_mean(values: np.ndarray) -> np.ndarray:
        blocks = values.reshape(len(values) // 4, 4, -1, 4).mean(axis=(1, 3))
        return np.asarray(
            (blocks[1:, 1:] + blocks[:-1, 1:] + blocks[1:, :-1] + blocks[:-1, :-1]) / 4
        )

    mean_a, mean_b = local_mean(a), local_mean(b)
    product, squares = mean_a * mean_b, mean_a**2 + mean_b**2
    covariance, variances = local_mean(a * b) - product, local_mean(a * a + b * b) - squares
    c1, c2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2
    return float(
        np.mean((2 * product + c1) * (2 * covariance + c2) / (squares + c1) / (variances + c2))
    )


def ssim_against_lossless(source: Source, videos: Sequence[tuple[Path, str]]) -> list[float]:
    """Each video is given with its colour matrix."""
    viewer = _Comparer([_sampled(path, matrix) for path, matrix in videos])
    play(lambda: lesson_from(source), viewer, THEMES["dark"], QUALITIES["1080p"], Narrator())
    return list(np.mean(viewer.scores, axis=0))


class _Comparer:
    stride = 1

    def __init__(self, videos: list[Iterator[Pixels]]) -> None:
        self._videos = videos
        self.scores: list[list[float]] = []

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        assert isinstance(lesson.camera, Camera)
        for frame in range(lesson.frame, lesson.frame + frames):
            if frame % EVERY == 0:
                lossless = camera_pixels(lesson.camera, lesson)
                self.scores.append([ssim(lossless, next(video)) for video in self._videos])


def _sampled(path: Path, matrix: str) -> Iterator[Pixels]:
    with av.open(str(path)) as container:
        for frame in islice(container.decode(video=0), 0, None, EVERY):
            yield np.asarray(frame.to_ndarray(format="rgb24", src_colorspace=matrix), np.uint8)
