"""The step being played, which ties animations to moments of the narration."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Self

from manim import Scene

from netlecture.core.timeline import Step
from netlecture.script.vocabulary import reworded
from netlecture.speech.narrator import caption_frames

_SHORTEST_MOVE = 0.5


class RunningStep:
    """What `say` and `ask` return. Times are seconds, for use as a `run_time`."""

    def __init__(
        self,
        scene: Scene,
        planned: Step,
        fps: int,
        end: Callable[[], None],
        written: str = "",
        vocabulary: Mapping[str, str] | None = None,
    ) -> None:
        """`written` is the step's text before a course's `vocabulary` replaced words in it."""
        self.planned, self.is_open = planned, False
        self.cue = ""
        """The last that the voice has reached."""
        self._written, self._vocabulary = " ".join(written.split()), vocabulary or {}
        self._scene, self._fps, self._end = scene, fps, end

    def __enter__(self) -> Self:
        self.is_open = True
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        self.is_open = False
        if error_type is None:
            self._end()

    @property
    def duration(self) -> float:
        """How long the whole speech takes."""
        return max((self.planned.end - self.planned.start) / self._fps, _SHORTEST_MOVE)

    @property
    def remaining(self) -> float:
        """How much of the speech is left, but at least half a second."""
        return max(self.planned.end / self._fps - self._scene.time, _SHORTEST_MOVE)

    def until(self, words: str) -> float:
        """How long until the voice reaches `words`, but at least half a second."""
        return max(self._time_of(words) - self._scene.time, _SHORTEST_MOVE)

    def wait_for(self, words: str) -> None:
        """Hold the picture until the voice reaches `words`."""
        self._scene.wait(max(self._time_of(words) - self._scene.time, 0))

    def _time_of(self, words: str) -> float:
        """Whole words are preferred, and what is said to what is written."""
        for wanted in map(re.escape, (self._reworded(words), words)):
            for pattern in (rf"(?<!\w){wanted}(?!\w)", wanted):
                for text, frames in self._timed_texts():
                    if frames and (match := re.search(pattern, text)):
                        word = text.count(" ", 0, match.start() + 1)
                        return frames[word] / self._fps
        # The course has replaced a phrase that lies only partly in `words`.
        before, found, _ = self._written.partition(words)
        if not (found and (frames := self._caption_frames)):
            raise ValueError(f"{words!r} is not said in {self.planned.text!r}")
        return frames[min(self._reworded(before).count(" "), len(frames) - 1)] / self._fps

    def _reworded(self, text: str) -> str:
        return reworded(text, self._vocabulary, is_template=False)

    @property
    def _caption_frames(self) -> list[int]:
        return [frame for one in self.planned.sentences for frame in caption_frames(one)]

    def _timed_texts(self) -> Iterator[tuple[str, list[int]]]:
        sentences = self.planned.sentences
        said = " ".join(sentence.said for sentence in sentences)
        yield said, [frame for sentence in sentences for frame in sentence.said_frames]
        yield self.planned.text, self._caption_frames
