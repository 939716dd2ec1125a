"""Pictures that follow knobs."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

import numpy as np
from manim import Mobject, VMobject

from netlecture.stage.knobs import Readings, have_moved, noting_readings
from netlecture.stage.manim_hooks import with_known_signature
from netlecture.stage.placement import mapping_between, resting_points
from netlecture.stage.shapes import Figure, presence, scale_opacity
from netmath import Floats

Picture = TypeVar("Picture", bound=VMobject)


class Live(Figure, Generic[Picture]):
    """The picture that `draw` returns, updated in place whenever a knob that it read has moved.

    Once shifted, scaled or rotated, it stays so.
    """

    redraws_itself = True

    def __init__(self, draw: Callable[[], Picture]) -> None:
        self._draw = draw
        self.picture, self._read = self._drawn()
        super().__init__(self.picture)
        self.z_index = min(part.z_index for part in self.picture.get_family())
        self._placement: Floats | None = None
        self._as_drawn = _fingerprint(self.picture)
        self.add_updater(_keep_up)

    def snapshot(self) -> Picture:
        """A copy of the picture as it is now, which follows nothing."""
        self._follow()
        return self.picture.copy()

    def resume_updating(self, recursive: bool = True) -> Self:
        # Manim's transforms animate copies, which have followed the knobs meanwhile.
        if self.updating_suspended and have_moved(self._read):
            self._note_placement({})
        return super().resume_updating(recursive)

    def _drawn(self) -> tuple[Picture, Readings]:
        with noting_readings() as readings:
            return self._draw(), readings

    def _follow(self) -> None:
        if not have_moved(self._read):
            return
        self._note_placement(self._read)
        fresh, self._read = self._drawn()
        if self._placement is not None:
            # `draw` may return parts that it keeps, and those must not move twice.
            fresh = fresh.copy()
            for part in fresh.family_members_with_points():
                part.points = part.points @ self._placement[:3] + self._placement[3]
        if presence(self) != 1:
            scale_opacity(fresh, presence(self))
        _take_over(self.picture, fresh)
        self._as_drawn = _fingerprint(self.picture)

    def _note_placement(self, settings: Readings) -> None:
        """Compares with a new drawing, which has moved too if it follows axes that did."""
        if _fingerprint(self.picture) == self._as_drawn:
            return
        now = {knob: knob.value for knob in settings}
        for knob, value in settings.items():
            knob.value = value
        unmoved, _ = self._drawn()
        for knob, value in now.items():
            knob.value = value
        if (mapping := mapping_between(unmoved, self.picture)) is not None:
            self._placement = None if np.allclose(mapping, np.eye(4, 3)) else mapping
            self._as_drawn = _fingerprint(self.picture)


@with_known_signature
def _keep_up(live: Mobject) -> None:
    assert isinstance(live, Live)
    live._follow()


def _fingerprint(picture: Mobject) -> bytes:
    """The points of its first path."""
    if len(points := resting_points(picture)):
        return points.tobytes()
    return next(filter(None, map(_fingerprint, picture.submobjects)), b"")


def _take_over(old: Mobject, fresh: Mobject) -> None:
    """Give `old` the looks of `fresh`, keeping those of its parts that still correspond."""
    parts = list(fresh.submobjects)
    kept: dict[Mobject, Mobject] = {}
    for index, (before, after) in enumerate(zip(old.submobjects, parts, strict=False)):
        if type(before) is type(after):
            if before is not after:
                _take_over(before, after)
            parts[index] = kept[after] = before
    old.__dict__ = vars(fresh).copy()
    for name, value in vars(fresh).items() if kept else ():
        if isinstance(value, (list, Mobject)):
            vars(old)[name] = _renamed(value, kept)
    old.submobjects = parts


def _renamed(value: Any, kept: dict[Mobject, Mobject]) -> Any:
    if type(value) is list:
        return [_renamed(item, kept) for item in value]
    return kept.get(value, value) if isinstance(value, Mobject) else value
