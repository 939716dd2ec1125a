"""The viewer that paints and encodes shots, each into a file of its own."""

from collections.abc import Callable, Container
from contextlib import ExitStack, nullcontext
from pathlib import Path

from PIL import Image

from netlecture.core.quality import Quality
from netlecture.render.canvas import Canvas, Pixels, Sketch
from netlecture.render.encoder import Encoder
from netlecture.render.logo import Logo
from netlecture.render.survey import Survey
from netlecture.stage.playing.lesson import Lesson

_BATCH_FRAMES, _BATCH_POINTS = 60, 2**21


class Film(Survey, ExitStack):
    """Writes N.mp4 for each shot that `claim` grants, and takes its digest.

    A shot starts afresh, so its bytes do not depend on which others are drawn. Frames are
    painted in batches, since each kind of work is quicker while the processor's cache is its own.
    """

    def __init__(
        self,
        folder: Path,
        quality: Quality,
        claim: Callable[[int], bool],
        *,
        followed: Container[int] = (),
        logo: Logo | None = None,
        poster: int | None = None,
        has_spare_core: Callable[[], bool] = lambda: False,
        on_frames: Callable[[int], None] = lambda frames: None,
    ) -> None:
        Survey.__init__(self, followed)
        ExitStack.__init__(self)
        self.settled: dict[int, int] = {}
        """For each shot that was drawn, the frame within it that last changed."""
        self._folder, self._quality, self._poster = folder, quality, poster
        self._claim, self._has_spare_core, self._on_frames = claim, has_spare_core, on_frames
        self._with_logo = logo.over if logo else nullcontext
        self._open_shot = -1
        self._tools: tuple[Canvas, Encoder] | None = None
        self._batch: list[tuple[Sketch | Pixels, int]] = []
        self._points_in_batch = 0

    @property
    def stride(self) -> int | None:
        return 1 if self._tools_for_this_shot() else super().stride

    def _take(self, lesson: Lesson, frames: int) -> None:
        if not (tools := self._tools_for_this_shot()):
            super()._take(lesson, frames)
            return
        sketch = tools[0].sketch(lesson)
        self._add_to_digest(sketch, frames)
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
                self.settled[self._open_shot] = encoder.frames
            with self._with_logo(canvas.pixels):
                encoder.write(canvas.pixels, dirty, frames)
            self._on_frames(frames)

    def _tools_for_this_shot(self) -> tuple[Canvas, Encoder] | None:
        if (shot := self._shot) != self._open_shot:
            self.close()
            self._open_shot = shot
            self._tools = self._set_up(shot) if self._claim(shot) else None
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
