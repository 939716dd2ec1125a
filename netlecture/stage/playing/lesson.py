"""The base class of every lesson: a Manim scene that keeps a timeline of what is said."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from manim import Animation, DefaultSectionType, Mobject, Scene
from manim.utils.exceptions import EndSceneEarlyException

from netlecture.core.adaptation import Adaptation
from netlecture.speech.narrator import Narrator
from netlecture.stage.layout import STAGE, Box
from netlecture.stage.manim_hooks import LensCamera, WholeFrameScene
from netlecture.stage.motion import Vanish
from netlecture.stage.playing.cued_step import CuedStep
from netlecture.stage.playing.director import Director, director_of
from netlecture.stage.playing.lens import Focus
from netlecture.stage.playing.step import RunningStep

Value = TypeVar("Value")
_CLEARING = 0.35


class _FromDirector(Generic[Value]):
    """Like a property, but a scene may take the name for something of its own."""

    def __init__(self, read: Callable[[Director], Value]) -> None:
        self._read = read

    def __get__(self, scene: Scene | None, owner: type) -> Value:
        if scene is None:
            raise AttributeError("only a lesson that is being played has this")
        return self._read(director_of(scene))


class Lesson(WholeFrameScene):
    """The base of every lesson, and a Manim `Scene`. Subclass it, and write `construct`.

    A lesson with no script sets `title` and `goal` in its class.
    """

    title = ""
    goal = ""
    stage = STAGE
    _followed_by, _adaptation = "", Adaptation()
    theme = _FromDirector(lambda director: director.theme)
    frame = _FromDirector(lambda director: director.frame)
    """How many frames have been played."""
    steps_done = _FromDirector(lambda director: director.steps_done)
    is_explaining = _FromDirector(lambda director: director.is_explaining)
    timeline = _FromDirector(lambda director: director.timeline)

    def __init__(self, *args: Any, narrator: Narrator | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        director_of(self).narrator = narrator or Narrator()

    def chapter(self, title: str) -> None:
        """Start a chapter, in a lesson with no script."""
        director_of(self).start_chapter(title)

    def say(self, text: str, *, spoken: str | None = None) -> RunningStep:
        """Start a step, in a lesson with no script. Its `with` block plays while `text` is spoken.

        `spoken` replaces `text` for the voice alone.
        """
        return director_of(self).start_step(text, spoken)

    def ask(self, question: str, *, answer: str = "", spoken: str | None = None) -> RunningStep:
        """Like `say`, but the last sentence is shown at the top, and time to think follows."""
        return director_of(self).start_step(question, spoken, is_question=True, answer=answer)

    def step(self, name: str) -> CuedStep:
        """Start the step with this id in the lesson's script.toml, for a `with` block."""
        return director_of(self).start_scripted_step(name)

    def clear_to(self, *kept: Mobject) -> None:
        """Fade out all but these, now."""
        if others := _all_but(self.mobjects, (director_of(self).heading, *kept)):
            self.play(Vanish(*others), run_time=_CLEARING)

    def clearing(self, *kept: Mobject) -> Vanish:
        """Like `clear_to`, but an animation, to be played on a cue."""
        return Vanish(*self.everything(but=kept))

    def focus(self, *things: Mobject | Box, margin: float = 0.3) -> Animation:
        """An animation that moves the camera until these fill the frame; with none, back out."""
        lens = director_of(self).lens
        if not isinstance(self.renderer.camera, LensCamera):
            raise TypeError("focus needs the plain camera; move Manim's own as Manim does")
        return Focus(None, lens, things, margin)

    def everything(self, *, but: tuple[Mobject, ...] = ()) -> list[Mobject]:
        """All that is shown below the heading, as for `Vanish(*self.everything())`."""
        return _all_but(self.mobjects, (director_of(self).heading, *but))

    def play(self, *args: Any, **options: Any) -> None:
        director_of(self).end_step_outside_its_block()
        self.update_mobjects(0)
        super().play(*args, **options)

    def wait(
        self,
        duration: float = 1.0,
        stop_condition: Callable[[], bool] | None = None,
        frozen_frame: bool | None = None,
    ) -> None:
        director_of(self).wait(duration, stop_condition, frozen_frame)

    def next_section(
        self,
        name: str = "unnamed",
        section_type: str = DefaultSectionType.NORMAL,
        skip_animations: bool = False,
    ) -> None:
        director_of(self).start_section(skip_animations)
        super().next_section(name, section_type, skip_animations)

    def add_subcaption(self, content: str, duration: float = 1, offset: float = 0) -> None:
        director_of(self).add_subcaption(content, duration, offset)
        super().add_subcaption(content, duration, offset)

    def render(self, preview: bool = False) -> bool:
        director_of(self)
        return super().render(preview)

    def tear_down(self) -> None:
        with suppress(EndSceneEarlyException):
            director_of(self).finish()


def _all_but(shown: list[Mobject], kept: tuple[Mobject, ...]) -> list[Mobject]:
    kept_parts = {part for mobject in kept for part in mobject.get_family()}
    found: dict[Mobject, None] = {}

    def collect(mobject: Mobject) -> None:
        if mobject in kept_parts:
            return
        if kept_parts.isdisjoint(mobject.get_family()):
            if mobject.family_members_with_points() or mobject.updaters:
                found[mobject] = None
        else:
            for part in mobject.submobjects:
                collect(part)

    for mobject in shown:
        collect(mobject)
    return list(found)
