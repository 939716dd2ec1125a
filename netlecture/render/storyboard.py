"""The viewer that notes what each shot looks like, without painting it."""

import hashlib
import pickle
import random

import numpy as np

from netlecture.core.timeline import Timeline
from netlecture.render.canvas import digest_of, sketch_of
from netlecture.render.marks import MarkMaker
from netlecture.render.playback import glimpsed_frame
from netlecture.render.shot import Plan, Shot
from netlecture.stage.playing.director import director_of
from netlecture.stage.playing.lesson import Lesson


class Storyboard:
    """What it notes is the same whether it sees every frame, or only glimpses each animation.

    If the two do differ, then the lesson's frames depend on those before them.
    """

    stride = None

    def __init__(self) -> None:
        self.shots: list[Shot] = []
        self._maker, self._picture = MarkMaker(), b""
        self._poster, self._labels, self._needs_every_frame = 0, "", False
        self._frames_into_animation, self._chance = 0, b""

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        director = director_of(lesson)
        if director.steps_done == len(self.shots):
            self.shots.append(Shot(0, self._picture.hex()))
            self._labels = director.labels
        if not director.is_past_poster:
            self._poster = director.steps_done
        total, look = self.shots[-1].frames + frames, self.shots[-1].look
        seen = self._in_motion(lesson, frames) if is_moving else self._at_rest(lesson, frames)
        if seen:
            look = hashlib.sha256(repr((look, total, seen)).encode()).hexdigest()
        self.shots[-1] = Shot(total, look)

    def plan(self, timeline: Timeline) -> Plan:
        shots = tuple(self.shots)
        return Plan(timeline, shots, self._poster, self._labels, self._needs_every_frame)

    def _in_motion(self, lesson: Lesson, frames: int) -> bytes | None:
        if not self._frames_into_animation:
            self._chance = _state_of_chance()
        self._frames_into_animation += frames
        if self._frames_into_animation != glimpsed_frame(lesson):
            return None
        # A fade scales opacity frame by frame, so its last bits depend on the frames played.
        return digest_of(sketch_of(lesson, self._maker), is_exact=False)

    def _at_rest(self, lesson: Lesson, frames: int) -> tuple[bytes, list[float]]:
        has_used_chance = self._frames_into_animation and self._chance != _state_of_chance()
        self._needs_every_frame |= has_used_chance or _runs_on_time(lesson)
        self._frames_into_animation = 0
        self._picture = digest_of(sketch_of(lesson, self._maker))
        return self._picture, [] if frames else [one.run_time for one in lesson.animations or ()]


def _state_of_chance() -> bytes:
    return pickle.dumps((random.getstate(), np.random.get_state()))


def _runs_on_time(lesson: Lesson) -> bool:
    return bool(lesson.updaters) or any(
        part.updaters and part.has_time_based_updater()
        for part in lesson.get_mobject_family_members()
    )
