"""Plays a lesson on Manim's renderer hook, handing each frame to a viewer instead of a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from manim import Scene, tempconfig
from manim.renderer.cairo_renderer import CairoRenderer

from netlecture.quality import Quality
from netlecture.speech.narrator import Narrator
from netlecture.stage.lesson import Lesson
from netlecture.stage.palette import use_theme
from netlecture.theme import Theme
from netlecture.timeline import Timeline


class Viewer(Protocol):
    stride: int
    """While things move, the viewer sees one frame in so many."""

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
        lesson = load()(renderer=_ViewerRenderer(viewer, quality.fps), narrator=narrator)
        lesson.setup()
        lesson.construct()
        lesson.tear_down()
        return lesson.timeline


@contextmanager
def manim_settings(theme: Theme, quality: Quality) -> Iterator[None]:
    # Manim's text caches break when two processes share them, so each run has its own.
    with TemporaryDirectory(prefix="netlecture-") as media:
        settings = {
            "pixel_width": quality.width,
            "pixel_height": quality.height,
            "frame_rate": quality.fps,
            "media_dir": media,
            "seed": 0,
            "verbosity": "ERROR",
        }
        use_theme(theme)
        try:
            with tempconfig(settings):
                yield
        finally:
            use_theme(None)


class _ViewerRenderer(CairoRenderer):
    def __init__(self, viewer: Viewer, fps: int) -> None:
        super().__init__()
        self._viewer, self._fps, self._frames = viewer, fps, 0

    def init_scene(self, scene: Scene, *settings: Any, **named: Any) -> None:
        self.camera = scene.camera_class()
        self.file_writer = _NoFiles()

    def play(self, scene: Scene, *animations: Any, **options: Any) -> None:
        assert isinstance(scene, Lesson)
        scene.compile_animation_data(*animations, **options)
        scene.begin_animations()
        if scene.is_current_animation_frozen_frame():
            self._show(scene, int(scene.duration * self._fps), is_moving=False)
        else:
            self._animate(scene)
        self.num_plays += 1

    def _animate(self, lesson: Lesson) -> None:
        frames = max(1, round(lesson.duration * self._fps))
        stride = 1 if lesson.stop_condition else self._viewer.stride
        shown = 0
        for frame in [*range(stride, frames, stride), frames]:
            lesson.update_to_time(lesson.duration * frame / frames)
            self._show(lesson, frame - shown, is_moving=True)
            shown = frame
            if lesson.stop_condition and lesson.stop_condition():
                break
        for animation in lesson.animations or ():
            animation.finish()
            animation.clean_up_from_scene(lesson)
        lesson.update_mobjects(0)
        self._show(lesson, 0, is_moving=False)

    def _show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        self._viewer.show(lesson, frames, is_moving)
        self._frames += frames
        self.time = self._frames / self._fps


class _NoFiles:
    """Stands in for Manim's file writer."""

    def next_section(self, *args: object, **options: object) -> None:
        pass

    def add_sound(self, *args: object, **options: object) -> None:
        raise NotImplementedError("a lesson's sound is its narration; use say() for add_sound()")
