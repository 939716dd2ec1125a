"""Plays a lesson on Manim's renderer hook, handing each frame to a viewer instead of a file."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from manim import Camera, Scene, config, tempconfig
from manim.renderer.cairo_renderer import CairoRenderer

from netlecture.core.quality import QUALITIES, Quality
from netlecture.core.timeline import Timeline
from netlecture.notation import listed
from netlecture.speech.narrator import Narrator
from netlecture.speech.typed_maths import ambiguities
from netlecture.stage.layout import FRAME
from netlecture.stage.palette import use_theme
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.lesson import Lesson
from netlecture.theme import Theme

ENDS_ONLY = 10**6


class Viewer(Protocol):
    @property
    def stride(self) -> int | Fraction | None:
        """While things move, it sees one frame in so many, or with None, the `glimpsed_frame`.

        It always sees an animation's last frame.
        """

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        """The lesson as it stands fills the next `frames` frames."""


def play(
    load: Callable[[], type[Lesson]],
    viewer: Viewer,
    theme: Theme,
    quality: Quality,
    narrator: Narrator,
) -> Timeline:
    with manim_settings(theme, quality):
        kind = load()
        notes = _restore_format(quality)
        lesson = kind()
        lesson.renderer = _ViewerRenderer(lesson.renderer.camera, viewer, quality.fps)
        director = director_of(lesson)
        director.narrator = narrator
        lesson.setup()
        lesson.construct()
        lesson.tear_down()
        director.finish()
        timeline = director.timeline
        doubts = (
            f"step {step.id or number}: {doubt}"
            for number, step in enumerate(timeline.steps, 1)
            for sentence in step.sentences
            for doubt in ambiguities(sentence.said)
        )
        return replace(timeline, notes=(*notes, *doubts))


def glimpsed_frame(lesson: Lesson) -> int:
    """A frame within the running animation. It is past the middle, where a swing may pass zero."""
    return math.ceil(0.6 * _frames_of_animation(lesson))


def _frames_of_animation(lesson: Lesson) -> int:
    return max(1, round(lesson.duration * director_of(lesson).fps))


def rehearse(load: Callable[[], type[Lesson]], theme: Theme, narrator: Narrator) -> Timeline:
    """Plays a lesson for its timeline alone."""
    return play(load, _Nobody(), theme, QUALITIES["draft"], narrator)


class _Nobody:
    stride = ENDS_ONLY

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        pass


def _format(quality: Quality) -> dict[str, Any]:
    return {"pixel_width": quality.width, "pixel_height": quality.height, "frame_rate": quality.fps}


def _restore_format(quality: Quality) -> tuple[str, ...]:
    """Undoes a scene file's choice of size and frame rate, and returns a note if it made one."""
    changed = [
        f"config.{name}" for name, value in _format(quality).items() if config[name] != value
    ]
    for name, value in _format(quality).items():
        config[name] = value
    if config.frame_height != FRAME.height:
        shape = quality.width / quality.height
        config.frame_width = max(config.frame_width, config.frame_height * shape)
        config.frame_height = config.frame_width / shape
    if not changed:
        return ()
    return (f"the scene's {listed(changed)} gave way to the course's quality; see --quality",)


@contextmanager
def manim_settings(theme: Theme, quality: Quality) -> Iterator[None]:
    # Manim's text caches break when two processes share them, so each run has its own.
    with TemporaryDirectory(prefix="netlecture-") as media:
        settings = {**_format(quality), "media_dir": media, "seed": 0, "verbosity": "ERROR"}
        with tempconfig(settings):
            use_theme(theme)
            try:
                yield
            finally:
                use_theme(None)


class _ViewerRenderer(CairoRenderer):
    finds_what_moved = True

    def __init__(self, camera: object, viewer: Viewer, fps: int) -> None:
        assert isinstance(camera, Camera), "lessons need Manim's Cairo renderer"
        super().__init__()
        self.camera, self.file_writer = camera, _NoFiles()
        self._viewer, self._fps, self._frames = viewer, fps, 0

    def play(self, scene: Scene, *animations: Any, **options: Any) -> None:
        assert isinstance(scene, Lesson)
        scene.compile_animation_data(*animations, **options)
        scene.begin_animations()
        frames = _frames_of_animation(scene)
        if scene.is_current_animation_frozen_frame():
            self._show(scene, frames, is_moving=False)
        else:
            self._animate(scene, frames)
        self.num_plays += 1

    def _animate(self, lesson: Lesson, frames: int) -> None:
        stride = frames if director_of(lesson).is_skipping else self._viewer.stride
        stride = 1 if lesson.stop_condition else stride or glimpsed_frame(lesson)
        shown = 0
        for count in range(1, math.ceil(frames / stride) + 1):
            frame = min(count * stride, frames)
            lesson.update_to_time(lesson.duration * frame / frames)
            self._show(lesson, int(frame) - shown, is_moving=True)
            shown = int(frame)
            if lesson.stop_condition and lesson.stop_condition():
                break
        for animation in lesson.animations or ():
            animation.update_mobjects(0)
            animation.finish()
            animation.clean_up_from_scene(lesson)
        lesson.update_mobjects(0)
        self._show(lesson, 0, is_moving=False)

    def _show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        if not director_of(lesson).is_skipping:
            self._viewer.show(lesson, frames, is_moving)
            self._frames += frames
            self.time = self._frames / self._fps


class _NoFiles:
    """Stands in for Manim's file writer."""

    def __init__(self) -> None:
        self.subcaptions: list[object] = []

    def next_section(self, *args: object, **options: object) -> None:
        pass

    def add_sound(self, *args: object, **options: object) -> None:
        raise NotImplementedError("a lesson's sound is its narration; use say() for add_sound()")
