"""Contact sheets: for each step, a frame from the middle of its motion and its last frame."""

import glob
import textwrap
from collections.abc import Callable
from pathlib import Path

import numpy as np
from manim import Camera, Mobject
from PIL import Image

from netlecture.core.quality import Quality
from netlecture.core.timeline import Timeline, clock
from netlecture.render.canvas import Sheet, View, camera_pixels, view_of
from netlecture.render.marks import Mark, MarkMaker
from netlecture.stage.layout import FRAME
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.lesson import Lesson
from netlecture.stage.text import Label

CELL = Quality(960, 540, 30)
_STEPS_A_SHEET = 3
_LABEL_HEIGHT = 66
_PAPER = "#3A4150"


class Stills:
    def __init__(self) -> None:
        self._sheet = Sheet(CELL.width, CELL.height)
        self._maker = MarkMaker()
        self._pairs: list[list[Image.Image]] = []
        self._moving: list[Callable[[], Image.Image]] = []
        self._last: Callable[[], Image.Image] | None = None

    def keep(
        self, lesson: Lesson, drawn: list[Mobject], marks: list[Mark], has_moved: bool
    ) -> None:
        if director_of(lesson).steps_done > len(self._pairs):
            self._finish_step()
        camera = lesson.renderer.camera
        assert isinstance(camera, Camera)
        if self._maker.seen_by(camera, drawn) is None:
            picture = Image.fromarray(camera_pixels(camera, lesson)).convert("RGB")
            self._last = lambda: picture
        else:
            view = view_of(camera)
            self._last = lambda: self._painted(marks, view)
        if has_moved:
            self._moving.append(self._last)

    def write(self, timeline: Timeline, folder: Path, name: str) -> list[Path]:
        self._finish_step()
        # The closing hold extends the last step, so it supplies that step's last frame.
        self._pairs[len(timeline.steps) - 1][1] = self._pairs[-1][1]
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob(f"{glob.escape(name)}-[0-9][0-9].png"):
            stale.unlink()
        rows = [self._row(timeline, index) for index in range(len(timeline.steps))]
        paths = []
        for page, first in enumerate(range(0, len(rows), _STEPS_A_SHEET), 1):
            paths.append(folder / f"{name}-{page:02}.png")
            sheet = np.vstack(rows[first : first + _STEPS_A_SHEET])
            Image.fromarray(sheet).save(paths[-1], compress_level=2)
        return paths

    def _finish_step(self) -> None:
        assert self._last
        middle = self._moving[len(self._moving) // 2] if self._moving else self._last
        self._pairs.append([middle(), self._last()])
        self._moving = []

    def _painted(self, marks: list[Mark], view: View) -> Image.Image:
        return Image.fromarray(self._sheet.show(marks, view)).convert("RGB")

    def _row(self, timeline: Timeline, index: int) -> np.ndarray:
        step, (middle, last) = timeline.steps[index], self._pairs[index]
        seconds = (step.end - step.start) / timeline.fps
        name = step.id or f"Step {index + 1}"
        text = f"{name}, {clock(step.start / timeline.fps)}, {seconds:.1f} s: {step.text}"
        row = Image.new("RGB", (2 * CELL.width + 6, CELL.height + _LABEL_HEIGHT), _PAPER)
        row.paste(_label(text), (0, 0))
        row.paste(middle, (0, _LABEL_HEIGHT))
        row.paste(last, (CELL.width + 6, _LABEL_HEIGHT))
        return np.asarray(row)


def _label(text: str) -> Image.Image:
    width, height = FRAME.width, FRAME.width * _LABEL_HEIGHT / (2 * CELL.width)
    runs = [
        run
        for index, line in enumerate(textwrap.wrap(text, 165, max_lines=2))
        for run in Label(line, 17, "#FFFFFF")
        .place((FRAME.left + 0.08, height / 2 - 0.13 - 0.22 * index), "left")
        .submobjects
    ]
    paper = np.frombuffer(bytes.fromhex(_PAPER[1:] + "FF"), np.uint32)[0]
    sheet = Sheet(2 * CELL.width, _LABEL_HEIGHT)
    return Image.fromarray(
        sheet.show(MarkMaker().marks(runs, 0.01), (width, height, paper))
    ).convert("RGB")
