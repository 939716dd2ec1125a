"""The viewer that takes a digest of what each shot's frames draw, without painting them."""

import hashlib
from collections.abc import Container

from netlecture.render.canvas import Pixels, Sketch, digest_of, sketch_of
from netlecture.render.marks import MarkMaker
from netlecture.render.storyboard import Storyboard
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.lesson import Lesson


class Survey:
    """Sees every frame of the `followed` shots, and passes quickly over the others."""

    def __init__(self, followed: Container[int]) -> None:
        self.storyboard = Storyboard()
        self.digests: dict[int, str] = {}
        """For each shot whose frames were all seen."""
        self._followed, self._maker = followed, MarkMaker()
        self._lesson: Lesson | None = None

    @property
    def stride(self) -> int | None:
        return 1 if self._shot in self._followed else self.storyboard.stride

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        self._lesson = lesson
        self.storyboard.show(lesson, frames, is_moving)
        if frames:
            self._take(lesson, frames)

    @property
    def _shot(self) -> int:
        return director_of(self._lesson).steps_done if self._lesson else 0

    def _take(self, lesson: Lesson, frames: int) -> None:
        if self._shot in self._followed:
            self._add_to_digest(sketch_of(lesson, self._maker), frames)

    def _add_to_digest(self, sketch: Sketch | Pixels, frames: int) -> None:
        so_far = self.digests.get(self._shot, ""), frames, digest_of(sketch)
        self.digests[self._shot] = hashlib.sha256(repr(so_far).encode()).hexdigest()
