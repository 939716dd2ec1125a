"""The viewer that applies the layout rules, five times a second and when things come to rest."""

from collections.abc import Iterator

import numpy as np
from manim import Camera, ManimColor, Mobject, VMobject

from netlecture.checks.contents import Sorter, Thing
from netlecture.checks.reading import Reading
from netlecture.checks.rules import Finding, boxes, out_of_bounds, unreadable
from netlecture.checks.sheets import Stills
from netlecture.render.marks import Mark, MarkMaker, changed_marks, drawn_mobjects
from netlecture.render.outline import Bounds
from netlecture.render.pace import Pace
from netlecture.stage.manim_hooks import LensCamera
from netlecture.stage.motion import Appear, Draw
from netlecture.stage.playing.director import Director, director_of
from netlecture.stage.playing.lens import CAPTION_COVER, original_of
from netlecture.stage.playing.lesson import Lesson
from netlecture.stage.shapes import presence
from netlecture.theme import rgb


class Inspector:
    stride = 6

    def __init__(self, stills: Stills | None) -> None:
        self.faults: dict[tuple[int, str], str] = {}
        """The detail of each (step, fault)."""
        self.pace = Pace()
        self.director: Director | None = None
        self._stills = stills
        self._maker, self._sorter, self._reading = MarkMaker(), Sorter(), Reading()
        self._marks: list[Mark] = []
        self._unchecked: set[Mark] = set()

    def show(self, lesson: Lesson, frames: int, is_moving: bool) -> None:
        self.director = director = director_of(lesson)
        drawn = drawn_mobjects(lesson)
        paths = [mobject for mobject in drawn if isinstance(mobject, VMobject)]
        marks = self._maker.marks(paths, line_scale=0.01)
        changed, self._marks = changed_marks(self._marks, marks), marks
        has_moved = bool(changed) and is_moving and director.is_explaining
        self.pace.add(frames, has_moved)
        if self._stills and frames:
            self._stills.keep(lesson, drawn, marks, has_moved)
        self._unchecked = changed | self._unchecked.intersection(marks)
        things = self._sorter.things_in(lesson, paths, marks) if self._unchecked else []
        findings = [found for thing in things if thing.mark in changed for found in boxes(thing)]
        findings += self._reading.follow(things, changed, frames, is_moving, director.fps)
        # Under Manim's moving and 3-D cameras, places in the scene are not places on the frame.
        if isinstance(lesson.renderer.camera, LensCamera):
            pictures = [one for one in drawn if not isinstance(one, VMobject) and _is_framed(one)]
            findings += [*_stray(pictures), *self._findings(lesson, things, is_moving)]
            findings += _out_of_view(lesson, paths) if not frames else []
        for fault, detail in findings:
            if all(fault != known for _, known in self.faults):
                self.faults[director.steps_done, fault] = detail

    def _findings(self, lesson: Lesson, things: list[Thing], is_moving: bool) -> Iterator[Finding]:
        if not things:
            return
        animations = (lesson.animations or []) if is_moving else []
        animated: set[object] = {
            part for animation in animations for part in animation.mobject.get_family()
        }
        moving = {thing for thing in things if original_of(thing.mobject) in animated}
        assert isinstance(lesson.camera, Camera)
        page = (*rgb(ManimColor(lesson.camera.background_color).to_hex()), 1.0)
        texts = [thing for thing in things if thing.text and thing not in moving]
        changes = _reaching([mark.reach for mark in self._unchecked], texts)
        texts = [texts[i] for i in np.flatnonzero(changes.any(axis=1))]
        nearness = dict(zip(texts, _reaching([one.reach for one in things], texts), strict=True))
        for thing in things:
            if thing.mark in self._unchecked and _is_framed(thing.mobject):
                yield from out_of_bounds(thing.name, thing.mark.outline.bounds)
            if thing in nearness:
                near = [things[i] for i in nearness[thing].nonzero()[0] if things[i] is not thing]
                yield from unreadable(thing, near, page, moving)
        self._unchecked = {thing.mark for thing in moving}


def _is_framed(part: Mobject) -> bool:
    """A camera that has moved in crops the scene on purpose."""
    return original_of(part) is part and part.name != CAPTION_COVER


def _out_of_view(lesson: Lesson, paths: list[VMobject]) -> Iterator[Finding]:
    """Text that has just been brought on where the camera does not show it."""
    arrivals = (one for one in lesson.animations or () if isinstance(one, Appear | Draw))
    arrived: set[object] = {
        part for animation in arrivals for part in animation.mobject.get_family()
    }
    for path in paths:
        if original_of(path) in arrived and presence(path) < presence(original_of(path)):
            yield f'the text "{path.name}" is off the frame', "the camera is looking elsewhere"


def _reaching(reaches: list[Bounds], texts: list[Thing]) -> np.ndarray:
    """A row for each text, which says of each of these bounds whether it comes near the text."""
    theirs = np.reshape(reaches, (-1, 4))
    own = np.reshape([text.reach for text in texts], (-1, 1, 4)) + np.array([-0.05, 0, 0.05, 0])
    is_near = (theirs[:, :2] < own[..., 2:]) & (theirs[:, 2:] > own[..., :2])
    return np.asarray(is_near.all(axis=2))


def _stray(pictures: list[Mobject]) -> Iterator[Finding]:
    for picture in pictures:
        (left, bottom, _), (right, top, _) = picture.points.min(axis=0), picture.points.max(axis=0)
        yield from out_of_bounds(f"the {picture.name}", (left, bottom, right, top))
