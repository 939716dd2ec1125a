"""The viewer that notes what each shot looks like, without painting it."""

import hashlib

from manim import Camera

from netlecture.render.canvas import camera_pixels, view_of
from netlecture.render.marks import Mark, MarkMaker, drawn_mobjects
from netlecture.render.shot import Plan, Shot
from netlecture.stage.director import director_of
from netlecture.stage.lesson import Lesson
from netlecture.timeline import Timeline

ENDS_ONLY = 10**6


class Storyboard:
    """What it notes is the same whether it sees every frame, or only the ends of animations."""

    stride = ENDS_ONLY

    def __init__(self) -> None:
        self.shots: list[Shot] = []
        self._maker, self._picture = MarkMaker(), ""
        self._digests: dict[Mark, bytes] = {}
        self._poster, self._runs_on_time = 0, False

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        director = director_of(lesson)
        if director.steps_done == len(self.shots):
            self.shots.append(Shot(0, self._picture + director.labels))
        if not director.is_past_poster:
            self._poster = director.steps_done
        total, look = self.shots[-1].frames + frames, self.shots[-1].look
        if not is_moving:
            self._picture = self._digest(lesson)
            self._runs_on_time |= _runs_on_time(lesson)
            lengths = [] if frames else [one.run_time for one in lesson.animations or ()]
            look = hashlib.sha256(repr((look, total, lengths, self._picture)).encode()).hexdigest()
        self.shots[-1] = Shot(total, look)

    def plan(self, timeline: Timeline) -> Plan:
        return Plan(timeline, tuple(self.shots), self._poster, self._runs_on_time)

    def _digest(self, lesson: Lesson) -> str:
        camera = lesson.renderer.camera
        assert isinstance(camera, Camera)
        marks, known = self._maker.seen_by(camera, drawn_mobjects(lesson)), self._digests
        if marks is None:
            return hashlib.sha256(camera_pixels(camera, lesson).data).hexdigest()
        self._digests = {mark: known.get(mark) or _digest_of(mark) for mark in marks}
        parts = repr(view_of(camera)).encode(), *(self._digests[mark] for mark in marks)
        return hashlib.sha256(b"".join(parts)).hexdigest()


def _digest_of(mark: Mark) -> bytes:
    looks = mark.fill, mark.stroke, mark.width, mark.behind, mark.behind_width, mark.join, mark.cap
    return hashlib.sha256(mark.outline.points.tobytes("F") + repr(looks).encode()).digest()


def _runs_on_time(lesson: Lesson) -> bool:
    return bool(lesson.updaters) or any(
        part.updaters and part.has_time_based_updater()
        for part in lesson.get_mobject_family_members()
    )
