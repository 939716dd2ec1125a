"""The viewer that paints and encodes shots, each into a file of its own."""

from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from pathlib import Path

from PIL import Image

from netlecture.quality import Quality
from netlecture.render.canvas import Canvas, Pixels, Sketch
from netlecture.render.encoder import Encoder
from netlecture.render.logo import Logo
from netlecture.render.storyboard import ENDS_ONLY, Storyboard
from netlecture.stage.director import director_of
from netlecture.stage.lesson import Lesson

_BATCH_FRAMES, _BATCH_POINTS = 60, 2**21


class Film(ExitStack):
    """Writes N.mp4 for each shot that `claim` grants, and passes quickly over the others.

    A shot starts afresh, so its bytes do not depend on which others are drawn. Frames are
    painted in batches, since each kind of work is quicker while the processor's cache is its own.
    """

    def __init__(
        self,
        folder: Path,
        quality: Quality,
        logo: Logo | None,
        poster: int,
        claim: Callable[[int], bool],
        has_spare_core: Callable[[], bool],
        on_frames: Callable[[int], None],
    ) -> None:
        super().__init__()
        self.storyboard = Storyboard()
        self.settled: dict[int, int] = {}
        """For each shot that was drawn, the frame within it that last changed."""
        self._folder, self._quality, self._poster = folder, quality, poster
        self._claim, self._has_spare_core, self._on_frames = claim, has_spare_core, on_frames
        self._with_logo = logo.over if logo else nullcontext
        self._lesson: Lesson | None = None
        self._shot = -1
        self._tools: tuple[Canvas, Encoder] | None = None
        self._batch: list[tuple[Sketch | Pixels, int]] = []
        self._points_in_batch = 0

    @property
    def stride(self) -> int:
        return 1 if self._tools_for_this_shot() else ENDS_ONLY

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        self._lesson = lesson
        self.storyboard.show(lesson, frames, is_moving)
        if frames and (tools := self._tools_for_this_shot()):
            sketch = tools[0].sketch(lesson)
            self._batch.append((sketch, frames))
            if isinstance(sketch, Sketch):
                self._points_in_batch += sum(len(mark.outline.points) for mark in sketch.marks)
            is_full = len(self._batch) >= _BATCH_FRAMES or self._points_in_batch >= _BATCH_POINTS
            # The camera's pixels cannot wait: it paints the next frame over them.
            if is_full or not isinstance(sketch, Sketch):
                self._paint_batch(*tools)

    def _paint_batch(self, canvas: Canvas, encoder: Encoder) -> None:
        batch, self._batch, self._points_in_batch = self._batch, [], 0
        for sketch, frames in batch:
            if dirty := canvas.update(sketch):
                self.settled[self._shot] = encoder.frames
            with self._with_logo(canvas.pixels):
                encoder.write(canvas.pixels, dirty, frames)
            self._on_frames(frames)

    def _tools_for_this_shot(self) -> tuple[Canvas, Encoder] | None:
        shot = director_of(self._lesson).steps_done if self._lesson else 0
        if shot != self._shot:
            self.close()
            self._shot, self._tools = shot, self._set_up(shot) if self._claim(shot) else None
        return self._tools

    def _set_up(self, shot: int) -> tuple[Canvas, Encoder]:
        canvas, folder = Canvas(self._quality.width, self._quality.height), self._folder
        if shot == self._poster:
            self.callback(self._save_poster, canvas)
        encoder = Encoder(folder / f"{shot}.mp4", self._quality, self._has_spare_core)
        self.enter_context(encoder)
        self.callback(self._paint_batch, canvas, encoder)
        return canvas, encoder

    def _save_poster(self, canvas: Canvas) -> None:
        pixels = canvas.whole_picture()
        with self._with_logo(pixels):
            Image.fromarray(pixels).convert("RGB").save(self._folder / "poster.png")
