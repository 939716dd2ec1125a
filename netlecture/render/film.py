"""The viewer that paints and encodes every frame."""

from collections.abc import Callable
from dataclasses import replace

from netlecture.quality import Quality
from netlecture.render.canvas import Canvas
from netlecture.render.encoder import Encoder
from netlecture.render.pace import Pace
from netlecture.stage.lesson import Lesson
from netlecture.timeline import Timeline


class Film:
    """Each step starts on a key frame, so that slides can be cut without encoding again."""

    stride = 1

    def __init__(
        self, encoder: Encoder, quality: Quality, progress: Callable[[float], None]
    ) -> None:
        self.pace = Pace()
        self._encoder, self._progress, self._fps = encoder, progress, quality.fps
        self.canvas = Canvas(quality.width, quality.height)
        self._last_change: dict[int, int] = {}

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        if not frames:
            return
        step, dirty = lesson.steps_done, self.canvas.update(lesson)
        starts_step = step not in self._last_change
        if dirty or starts_step:
            self._last_change[step] = self.pace.frames
        self._encoder.take(self.canvas.pixels, dirty)
        self._encoder.write(frames, starts_step)
        self.pace.add(frames, bool(dirty) and is_moving and lesson.is_explaining)
        if self.pace.frames % self._fps < frames:
            self._progress(self.pace.frames / self._fps)

    def with_settling(self, timeline: Timeline) -> Timeline:
        steps = (
            replace(step, settled=self._last_change[index])
            for index, step in enumerate(timeline.steps)
        )
        return replace(timeline, steps=tuple(steps))
