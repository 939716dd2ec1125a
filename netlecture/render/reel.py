"""The viewers for a short film: one lists a lesson's moves, and one films a cut of them."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from fractions import Fraction
from typing import Protocol

import numpy as np
from manim import Camera
from PIL import Image

from netlecture.core.quality import Quality
from netlecture.core.selection import Place
from netlecture.core.timeline import Timeline
from netlecture.render.canvas import Canvas, Pixels, view_of
from netlecture.render.cutting import Cut, Join, Kind, Move
from netlecture.render.logo import Logo
from netlecture.render.playback import ENDS_ONLY
from netlecture.render.tiles import Grid
from netlecture.stage.motion import Vanish
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.drift import Stretch
from netlecture.stage.playing.lesson import Lesson


class Recorder(Protocol):
    def write(self, pixels: Pixels, tiles: int, frames: int) -> None:
        """Adds a picture, which is like the last outside `tiles`, for so many frames."""


class MoveList:
    """A viewer is shown each move's end at rest, and so can count them."""

    stride = ENDS_ONLY

    def __init__(self) -> None:
        self._seen: list[tuple[int, str, Kind, int]] = []
        self._frames = 0

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        self._frames += frames
        if not is_moving:
            director, kind = director_of(lesson), _kind(lesson, has_moved=not frames)
            step, cue = director.steps_done, director.cue
            if not cue and self._seen and self._seen[-1][0] == step:
                # The pause after a step belongs to its last cue.
                cue = self._seen[-1][1]
            self._seen.append((step, cue, kind, self._frames))
            self._frames = 0

    def of(self, timeline: Timeline) -> list[Move]:
        # The closing hold extends the last step.
        ids = [*timeline.step_ids, timeline.step_ids[-1]]
        return [
            Move(number, Place(ids[step], cue), kind, frames)
            for number, (step, cue, kind, frames) in enumerate(self._seen)
        ]


def _kind(lesson: Lesson, has_moved: bool) -> Kind:
    if not director_of(lesson).is_explaining:
        return Kind.ASIDE
    if not has_moved:
        return Kind.REST
    own = [one for one in lesson.animations or () if not isinstance(one, Stretch)]
    if not own:
        return Kind.DRIFT
    return Kind.CLEARING if all(isinstance(one, Vanish) for one in own) else Kind.MOTION


class Reel:
    """A move that is to be shorter or longer is played again at that pace, so it stays smooth."""

    def __init__(
        self, cut: Cut, recorder: Recorder, quality: Quality, logo: Logo | None, has_heading: bool
    ) -> None:
        self._takes = deque(take for take in cut.in_whole_frames() if take[1])
        self._recorder, self._has_heading = recorder, has_heading
        self._canvas = Canvas(quality.width, quality.height)
        self._all_tiles = Grid(quality.width, quality.height).everything
        self._with_logo = logo.over if logo else nullcontext
        self._first_picture: Pixels | None = None
        self._background = b""
        self._number = self._frames_seen = self._frames_written = 0

    @property
    def stride(self) -> int | Fraction:
        take = self._playing()
        return Fraction(take[0].frames, take[1]) if take else ENDS_ONLY

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        take = self._playing()
        self._number += not is_moving
        if not take:
            return
        move, length = take
        if is_moving:
            # A wait for a condition shows every frame, whatever the stride.
            self._frames_seen += frames
            if self._frames_written < min(length, (self._frames_seen + 1) * length / move.frames):
                self._film(lesson, 1)
            return
        if self._frames_written < length:
            self._film(lesson, length - self._frames_written)
        self._takes.popleft()
        self._frames_seen = self._frames_written = 0
        while self._takes and self._takes[0][0] in (Join.CLOSING, Join.FADE_OUT):
            self._join(self._canvas.whole_picture())

    def finish(self) -> Image.Image:
        """Closes a loop, and returns the picture that its last move ends on."""
        if self._takes and self._first_picture is not None:
            self._join(self._first_picture)
        pixels = self._canvas.whole_picture()
        with self._with_logo(pixels):
            return Image.fromarray(pixels).convert("RGB")

    def _playing(self) -> tuple[Move, int] | None:
        """The next move of the cut, if the lesson has come to it."""
        moves = ((take, length) for take, length in self._takes if isinstance(take, Move))
        take = next(moves, None)
        return take if take and take[0].number == self._number else None

    def _film(self, lesson: Lesson, frames: int) -> None:
        with nullcontext() if self._has_heading else _without_heading(lesson):
            tiles = self._canvas.update(self._canvas.sketch(lesson))
        if self._first_picture is None:
            self._first_picture = self._canvas.whole_picture().copy()
            camera = lesson.renderer.camera
            assert isinstance(camera, Camera)
            self._background = view_of(camera)[2].tobytes()
        while isinstance(self._takes[0][0], Join):
            self._join(self._canvas.whole_picture())
            tiles = self._all_tiles
        self._write(self._canvas.pixels, tiles, frames)
        self._frames_written += frames

    def _join(self, picture: Pixels) -> None:
        join, frames = self._takes.popleft()
        if join in (Join.OPENING, Join.CLOSING):
            self._write(picture, self._all_tiles, frames)
            return
        whole = Image.fromarray(picture)
        blank = Image.new("RGBA", whole.size, tuple(self._background))
        ends = (whole, blank) if join is Join.FADE_OUT else (blank, whole)
        for frame in range(1, frames + 1):
            self._write(np.array(Image.blend(*ends, frame / frames)), self._all_tiles, 1)

    def _write(self, pixels: Pixels, tiles: int, frames: int) -> None:
        with self._with_logo(pixels):
            self._recorder.write(pixels, tiles, frames)


@contextmanager
def _without_heading(lesson: Lesson) -> Iterator[None]:
    shown, hidden = lesson.mobjects, director_of(lesson).heading.get_family()
    lesson.mobjects = [mobject for mobject in shown if mobject not in hidden]
    yield
    lesson.mobjects = shown
