"""The viewer that collects some steps as an animated GIF."""

from pathlib import Path

from PIL import Image

from netlecture.core.quality import Quality
from netlecture.render.canvas import Canvas
from netlecture.render.playback import ENDS_ONLY
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.lesson import Lesson

GIF = Quality(800, 450, 20)
"""A GIF counts time in hundredths of a second, which this frame rate divides."""

_LONGEST_PAUSE, _PAUSE_AT_THE_END = 1200, 2500


class Flipbook:
    """With no narration to wait for, it cuts long pauses short."""

    def __init__(self, steps: range) -> None:
        self._steps, self._canvas = steps, Canvas(GIF.width, GIF.height)
        self._lesson: Lesson | None = None
        self._pages: list[Image.Image] = []
        self._milliseconds: list[int] = []

    @property
    def stride(self) -> int:
        return 1 if self._is_wanted else ENDS_ONLY

    @property
    def _is_wanted(self) -> bool:
        return (director_of(self._lesson).steps_done if self._lesson else 0) in self._steps

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        self._lesson = lesson
        if not (frames and self._is_wanted):
            return
        if self._canvas.update(self._canvas.sketch(lesson)):
            page = Image.fromarray(self._canvas.whole_picture()).convert("RGB")
            self._pages.append(page.quantize(256, Image.Quantize.FASTOCTREE))
            self._milliseconds.append(0)
        shown = self._milliseconds[-1] + frames * 1000 // GIF.fps
        self._milliseconds[-1] = min(shown, _LONGEST_PAUSE)

    def save(self, path: Path) -> None:
        first, *rest = self._pages
        durations = [*self._milliseconds[:-1], _PAUSE_AT_THE_END]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)
