"""A step of a script, whose animations start on its cues."""

from collections.abc import Callable

from manim import Animation, Mobject, Scene, linear, smooth, smoothstep
from manim.animation.animation import prepare_animation

from netlecture.core.timeline import Step
from netlecture.errors import InputError, suggestion
from netlecture.script.words import StepWords
from netlecture.stage.manim_hooks import Playable, hold
from netlecture.stage.motion import Appear
from netlecture.stage.playing.drift import Drift
from netlecture.stage.playing.step import RunningStep
from netlecture.stage.shapes import Figure
from netlecture.stage.tempo import QUICK, Paced

_SHORTEST = 0.15
_LEAVING = 0.3
_REST = 0.8


class CuedStep(RunningStep):
    """One step of the script, whose animations start on its cues. Times are in seconds."""

    def __init__(
        self,
        scene: Scene,
        planned: Step,
        fps: int,
        end: Callable[[], None],
        words: StepWords,
        place: str,
    ) -> None:
        super().__init__(scene, planned, fps, end)
        frames = [frame for sentence in planned.sentences for frame in sentence.said_frames]
        self._cues = {name: [*frames, planned.end][word] for name, word in words.cues.items()}
        self._names, self._place = list(self._cues), place
        self._question: Figure | None = None
        self._drifts: list[Drift] = []

    def at(self, cue: str, *animations: Playable, tempo: float | None = None) -> None:
        """Wait until the voice reaches the cue, and then `play`."""
        if cue not in self._cues:
            advice = suggestion(cue, self._names) if self._names else "it has none"
            fault = "is played twice" if cue in self._names else f"is not in the script; {advice}"
            raise InputError(f"{self._place}: the cue {cue!r} {fault}")
        if cue != (due := next(iter(self._cues))):
            raise InputError(f"{self._place}: the cue {due!r} must be played before {cue!r}")
        self._hold_until(self._cues[cue])
        del self._cues[cue]
        self.cue = cue
        self.play(*animations, tempo=tempo)

    def play(self, *animations: Playable, tempo: float | None = None) -> None:
        """Play these now, together. Each takes `tempo` or its own, but ends by the next cue.

        Knobs turn until then. What vanishes does so before the rest begins.
        """
        if any(isinstance(one, Mobject) for one in animations):
            raise TypeError("a picture is not an animation; play Appear(picture) or Draw(picture)")
        ready = [prepare_animation(one) for one in animations]
        leaving = [one for one in ready if isinstance(one, Paced) and one.leaves_first]
        if 0 < len(leaving) < len(ready):
            self._play_within([*leaving], _LEAVING, self._time_left / 3)
            ready = [one for one in ready if one not in leaving]
        if ready:
            self._play_within(ready, tempo, self._time_left)

    def meanwhile(self, *turns: Animation, until: str | None = None) -> None:
        """Turn these knobs from now to the step's end, or to a cue, while other things play."""
        if until is not None and until not in self._cues:
            raise InputError(f"{self._place}: the cue {until!r} is not still to come")
        end = self.planned.end if until is None else self._cues[until]
        self._drifts += [Drift(turn, end) for turn in turns]

    def show_when_asked(self, question: Figure) -> None:
        self._question = question

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        if error_type is None:
            if self._cues:
                raise InputError(f"{self._place}: the cue {next(iter(self._cues))!r} is not used")
            self._hold_until(self.planned.end)
            if self._question:
                self._play_within([], None, QUICK)
            for drift in self._drifts:
                drift.complete()
        super().__exit__(error_type, *details)

    @property
    def _frame(self) -> int:
        return round(self._scene.time * self._fps)

    @property
    def _asked_at(self) -> int:
        return self.planned.sentences[-1].start

    @property
    def _time_left(self) -> float:
        """Until the next cue, the question or the end of the speech."""
        is_waiting = self._question and self._frame < self._asked_at
        stops = [*self._cues.values(), self._asked_at if is_waiting else self.planned.end]
        return (min(stops) - self._frame) / self._fps

    def _hold_until(self, frame: int) -> None:
        if self._question and self._asked_at < frame:
            self._hold(self._asked_at - self._frame)
            self._play_within([], None, (frame - self._frame) / self._fps)
        self._hold(frame - self._frame)

    def _hold(self, frames: int) -> None:
        if frames > 0 and (drifting := self._drifting(frames / self._fps)):
            self._scene.play(*drifting)
        else:
            hold(self._scene, max(0, frames), self._fps)

    def _drifting(self, seconds: float) -> list[Animation]:
        """The part of each drift that falls within the next so many seconds."""
        going = (drift for drift in self._drifts if not drift.is_complete)
        return [drift.stretch(self._frame, seconds, self._fps) for drift in going]

    def _play_within(self, animations: list[Animation], tempo: float | None, limit: float) -> None:
        for animation in animations:
            own = animation.tempo if isinstance(animation, Paced) else animation.run_time
            if animation.rate_func is smooth:
                # Manim's default does most of a move in a third of its time.
                animation.rate_func = smoothstep
            # A steady sweep runs on into the next; all else comes to rest, to be looked at.
            rest = 0 if animation.rate_func is linear else min(_REST, limit / 5)
            animation.run_time = max(min(tempo or own, limit - rest), _SHORTEST)
        if self._question and (self._frame >= self._asked_at or not animations):
            animations.append(Appear(self._question, run_time=max(min(QUICK, limit), _SHORTEST)))
            self._question = None
        longest = max(animation.run_time for animation in animations)
        self._scene.play(*animations, *self._drifting(longest))
