"""The base class of every lesson: a Manim scene that keeps a timeline of what is said."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
from manim import Camera, ManimColor, Mobject, Scene, Wait, config, linear
from tqdm import tqdm

from netlecture.speech.narrator import Narrator
from netlecture.stage.heading import countdown, question_line, title_line
from netlecture.stage.layout import STAGE
from netlecture.stage.live import Knob, Live
from netlecture.stage.motion import Appear, Vanish
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure
from netlecture.stage.step import RunningStep
from netlecture.timeline import Chapter, Step, Timeline

_PAUSE_AFTER_SPEECH = 0.3
_THINKING_TIME = 3.0
_FINAL_HOLD = 2.0


class Lesson(Scene):
    """Subclass this, give it a `title` and a `goal`, and write `construct` as a script."""

    title = ""
    goal = ""
    stage = STAGE

    def __init__(self, *args: Any, narrator: Narrator | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.theme = current_theme()
        assert isinstance(self.camera, Camera), "lessons need Manim's Cairo renderer"
        self.camera.background_color = ManimColor(self.theme.background)
        self.is_explaining = True
        """False while only the heading moves, which does not count as the lesson's motion."""
        self._narrator = narrator or Narrator()
        self._fps = round(config.frame_rate)
        self._steps: list[Step] = []
        self._chapters: list[Chapter] = []
        self._running: RunningStep | None = None
        self.title = " ".join(self.title.split()) or type(self).__name__
        self._heading = self._title = title_line(self.title)
        self.add(self._title)

    def chapter(self, title: str) -> None:
        self._end_step()
        self._chapters = [c for c in self._chapters if c.start < self.frame]
        self._chapters.append(Chapter(self.frame, " ".join(title.split())))

    def say(self, text: str, *, spoken: str | None = None) -> RunningStep:
        """Start a step. Animations in its `with` block play while `text` is spoken.

        `spoken` replaces `text` for the voice alone.
        """
        return self._start_step(text, spoken)

    def ask(self, question: str, *, answer: str = "", spoken: str | None = None) -> RunningStep:
        """Like `say`, but the last sentence replaces the title, and time to think follows."""
        return self._start_step(question, spoken, is_question=True, answer=answer)

    def everything(self, *, but: tuple[Mobject, ...] = ()) -> list[Mobject]:
        """All that is shown below the heading, as for `Vanish(*self.everything())`."""
        kept = {part for mobject in (self._heading, *but) for part in mobject.get_family()}
        found: dict[Mobject, None] = {}

        def collect(mobject: Mobject) -> None:
            if mobject in kept:
                return
            if kept.isdisjoint(mobject.get_family()):
                if mobject.family_members_with_points() or mobject.updaters:
                    found[mobject] = None
            else:
                for part in mobject.submobjects:
                    collect(part)

        for mobject in self.mobjects:
            collect(mobject)
        return list(found)

    @property
    def frame(self) -> int:
        """How many frames have been played."""
        return round(self.time * self._fps)

    @property
    def steps_done(self) -> int:
        return len(self._steps)

    @property
    def timeline(self) -> Timeline:
        opening = [] if self._chapters and not self._chapters[0].start else [Chapter(0, self.title)]
        chapters = [c for c in (*opening, *self._chapters) if c.start < self.frame]
        return Timeline(self.title, self.goal, self._fps, tuple(self._steps), tuple(chapters))

    def play(self, *args: Any, **options: Any) -> None:
        if self._running and not self._running.is_open:
            self._end_step()
        self.update_mobjects(0)
        super().play(*args, **options)

    def wait(
        self,
        duration: float = 1.0,
        stop_condition: Callable[[], bool] | None = None,
        frozen_frame: bool | None = None,
    ) -> None:
        if frames := round(duration * self._fps):
            # Manim rounds a hold down, so the spare quarter keeps it at this many frames.
            self.play(Wait((frames + 0.25) / self._fps, stop_condition, frozen_frame))

    def get_time_progression(self, run_time: float, *args: Any, **options: Any) -> Any:
        """A whole number of frames, of which the last shows the animation complete."""
        frames = 1 if self.renderer.skip_animations else max(1, round(run_time * self._fps))
        return tqdm(np.linspace(0, run_time, frames + 1)[1:], disable=True)

    def get_moving_and_static_mobjects(
        self, animations: Any
    ) -> tuple[list[Mobject], list[Mobject]]:
        # A live picture gains and loses parts, so stock Manim must look them up on each frame.
        moving, static = super().get_moving_and_static_mobjects(animations)
        inner = {part for m in moving if isinstance(m, Live) for part in m.get_family()[1:]}
        return [m for m in moving if m not in inner], static

    def tear_down(self) -> None:
        self._end_step()
        self.wait(_FINAL_HOLD)
        last = self._steps.pop() if self._steps else Step(0, 0, "")
        self._steps.append(replace(last, end=self.frame))

    def _start_step(
        self, text: str, spoken: str | None, is_question: bool = False, answer: str = ""
    ) -> RunningStep:
        if self._running and self._running.is_open:
            raise RuntimeError("a step cannot start inside another; end the `with` block first")
        self._end_step()
        sentences = self._narrator.place(text, spoken, self.frame, self._fps)
        end = sentences[-1].end if sentences else self.frame
        step = Step(self.frame, end, " ".join(text.split()), sentences, is_question, answer)
        self._running = running = RunningStep(self, step, self._fps, self._end_step)
        is_shown = is_question and sentences
        with self._aside(running):
            self._show_heading(question_line(sentences[-1].text) if is_shown else self._title)
        return running

    def _end_step(self) -> None:
        running, self._running = self._running, None
        if running:
            step = running.planned
            if step.sentences:
                self.wait(max(0.0, (step.end - self.frame) / self._fps + _PAUSE_AFTER_SPEECH))
            if step.is_question:
                with self._aside(running):
                    self._leave_time_to_think()
        else:
            step = Step(self._steps[-1].end if self._steps else 0, 0, "")
        if self.frame > step.start:
            if running:
                self.wait(1 / self._fps)
            self._steps.append(replace(step, end=self.frame))

    @contextmanager
    def _aside(self, running: RunningStep) -> Iterator[None]:
        running.is_open, self.is_explaining = True, False
        yield
        running.is_open, self.is_explaining = False, True

    def _show_heading(self, heading: Figure) -> None:
        if heading is not self._heading:
            self.play(Vanish(self._heading), run_time=0.15)
            self.play(Appear(heading), run_time=0.2)
            self._heading = heading

    def _leave_time_to_think(self) -> None:
        time_left = Knob(1)
        bar = countdown(time_left)
        self.add(bar)
        self.play(time_left.to(0, _THINKING_TIME, linear))
        self.remove(bar)
