"""A knob's turn that is spread over many other animations, as a camera's slow orbit is."""

from manim import Animation, smooth, smoothstep

from netlecture.stage.manim_hooks import Mobjectless


class Drift:
    """Plays `turn` a stretch at a time, so that it is complete at the frame `end`."""

    def __init__(self, turn: Animation, end: int) -> None:
        if not isinstance(turn, Mobjectless):
            raise TypeError("only knobs and cameras can turn meanwhile")
        if turn.rate_func is smooth:
            turn.rate_func = smoothstep
        turn.begin()
        self._turn, self._end, self._share = turn, end, 0.0

    @property
    def is_complete(self) -> bool:
        return self._share == 1

    def stretch(self, frame: int, seconds: float, fps: int) -> Animation:
        start, frames_left = self._share, max(self._end - frame, 1)
        end = start + (1 - start) * max(1, round(seconds * fps)) / frames_left
        self._share = 1.0 if end > 1 - 1e-9 else end
        return Stretch(None, self._turn, start, end, run_time=seconds)

    def complete(self) -> None:
        if not self.is_complete:
            self._turn.interpolate(1)


class Stretch(Mobjectless):
    def __init__(self, _: None, turn: Animation, start: float, end: float, run_time: float) -> None:
        super().__init__(run_time=run_time)
        self._turn, self._start, self._end = turn, start, end
        self.moves_everything = getattr(turn, "moves_everything", False)

    def begin(self) -> None:
        pass

    def interpolate(self, alpha: float) -> None:
        share = self._start + min(alpha, 1) * (self._end - self._start)
        self._turn.interpolate(1 if share > 1 - 1e-9 else share)
