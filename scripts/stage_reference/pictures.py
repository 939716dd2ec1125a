"""The picture that an example makes: some moments of its lesson, next to each other."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from manim import Camera, Wait
from PIL import Image, ImageOps

from netlecture.core.quality import Quality
from netlecture.render.canvas import Sheet, View, view_of
from netlecture.render.loading import lesson_in
from netlecture.render.marks import Mark, MarkMaker, drawn_mobjects
from netlecture.render.playback import play
from netlecture.speech.narrator import Narrator
from netlecture.stage import Lesson
from netlecture.theme import THEMES

_THEME, _FRAME = THEMES["dark"], Quality(1280, 720, 30)
_MARGIN, _GAP = 24, 4
_WIDEST_SIDE_BY_SIDE = 2.2
"""Moments that are flatter than this go one under another."""
_COLORS = 96

Still = tuple[list[Mark], View]


class _Animations:
    """The viewer that keeps the frames of each animation, but for waits and the title's."""

    stride = 3

    def __init__(self) -> None:
        self.finished: list[list[Still]] = []
        self._running: list[Still] = []
        self._maker = MarkMaker()

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        is_waiting = any(isinstance(one, Wait) for one in lesson.animations or ())
        if is_waiting or not lesson.is_explaining:
            return
        camera = lesson.renderer.camera
        assert isinstance(camera, Camera)
        marks = self._maker.seen_by(camera, drawn_mobjects(lesson))
        assert marks is not None, "the examples draw only paths"
        self._running.append((marks, view_of(camera)))
        if not is_moving:
            self.finished.append(self._running)
            self._running = []

    def at(self, moment: float) -> Still:
        index = math.ceil(moment) - 1
        stills = self.finished[index]
        return stills[math.ceil((moment - index) * len(stills)) - 1]


def picture_of(scene: Path, moments: Sequence[float]) -> Image.Image:
    seen = _Animations()
    play(lambda: lesson_in(scene), seen, _THEME, _FRAME, Narrator())
    stills = [seen.at(moment) for moment in moments or range(1, len(seen.finished) + 1)]
    frames = np.array([Sheet(_FRAME.width, _FRAME.height).show(*still) for still in stills])
    _, (_, _, background) = stills[0]
    is_drawn = (frames.view(np.uint32)[..., 0] != background).any(axis=0)
    bounds = Image.fromarray(is_drawn).getbbox()
    cropped = (Image.fromarray(frame).convert("RGB").crop(bounds) for frame in frames)
    return _joined([ImageOps.expand(one, _MARGIN, _THEME.background) for one in cropped])


def save(picture: Image.Image, path: Path) -> None:
    picture.quantize(_COLORS, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def _joined(panels: Sequence[Image.Image]) -> Image.Image:
    width, height = panels[0].size
    is_flat = width > _WIDEST_SIDE_BY_SIDE * height
    across, down = (0, height + _GAP) if is_flat else (width + _GAP, 0)
    size = width + across * (len(panels) - 1), height + down * (len(panels) - 1)
    sheet = Image.new("RGB", size, _THEME.tint(_THEME.muted, 0.5))
    for index, panel in enumerate(panels):
        sheet.paste(panel, (index * across, index * down))
    return sheet
