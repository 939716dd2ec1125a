"""Animations that change things in place, and so work on `Live` pictures too."""

from bisect import bisect_right
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from manim import Group, Mobject, Scene, VMobject, there_and_back
from manim.utils.bezier import partial_bezier_points

from netlecture.stage import geometry
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import (
    DIMMED,
    Depth,
    Figure,
    Shape,
    presence,
    round_opacity,
    scale_opacity,
)
from netlecture.stage.tempo import QUICK, STEADY, Paced
from netmath import Floats

_INVISIBLE = 1e-4
"""Opacity is scaled, never set, so it must not reach zero."""


class InPlace(Paced):
    """Animates several mobjects without copying or regrouping them. `lag_ratio` staggers them."""

    def __init__(self, *mobjects: Mobject, **options: Any) -> None:
        for thing in mobjects:
            if not isinstance(thing, Mobject):
                raise TypeError(
                    f"{type(self).__name__} takes pictures, and a {type(thing).__name__} is not "
                    "one; give its parts, as in fit.graph, space.axes() or *shapes"
                )
        super().__init__(
            Group(*mobjects), introducer=True, suspend_mobject_updating=False, **options
        )
        self.targets = mobjects
        if self.lag_ratio and len(mobjects) > 1:
            self.tempo *= 1 + self.lag_ratio * (len(mobjects) - 1)

    def _setup_scene(self, scene: Scene) -> None:
        shown = set(scene.get_mobject_family_members())
        scene.add(*(target for target in self.targets if target not in shown))

    def begin(self) -> None:
        self.mobject.update(0)
        self.prepare()
        self.interpolate(0)

    def update_mobjects(self, dt: float) -> None:
        pass

    def interpolate_mobject(self, alpha: float) -> None:
        for index in range(len(self.targets)):
            self.show(index, self.get_sub_alpha(alpha, index, len(self.targets)))

    def prepare(self) -> None:
        """Note how things stand as the animation begins."""

    def show(self, index: int, progress: float) -> None:
        raise NotImplementedError


class _Fade(InPlace):
    tempo = QUICK

    def prepare(self) -> None:
        self._applied = [1.0] * len(self.targets)
        self._before = [presence(target) for target in self.targets]

    def show(self, index: int, progress: float) -> None:
        self._apply(index, max(self.factor(self._before[index], progress), _INVISIBLE))

    def factor(self, before: float, progress: float) -> float:
        raise NotImplementedError

    def clean_up_from_scene(self, scene: Scene) -> None:
        for target in self.targets:
            round_opacity(target)

    def _apply(self, index: int, factor: float) -> None:
        if factor != self._applied[index]:
            scale_opacity(self.targets[index], factor / self._applied[index])
            self._applied[index] = factor


class Appear(_Fade):
    """Fades things in. With `lag_ratio=0.5`, each starts when the last is half done."""

    def factor(self, before: float, progress: float) -> float:
        return progress


class Vanish(_Fade):
    """Fades things out and removes them. They can `Appear` again later."""

    leaves_first = True

    def _setup_scene(self, scene: Scene) -> None:
        pass

    def factor(self, before: float, progress: float) -> float:
        return 1 - progress

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(*(part for target in self.targets for part in target.get_family()))
        for index in range(len(self.targets)):
            self._apply(index, 1.0)
        super().clean_up_from_scene(scene)


class Dim(_Fade):
    """Fades things until they are faint, so that they stay as context."""

    def factor(self, before: float, progress: float) -> float:
        return 1 + progress * (DIMMED / before - 1)


class Undim(_Fade):
    """Brings dimmed things back to full strength."""

    def factor(self, before: float, progress: float) -> float:
        return 1 + progress * (1 / before - 1)


class _Reshaping(InPlace):
    """Changes paths for a while. One that a `Live` redraws meanwhile is taken up afresh."""

    def prepare(self) -> None:
        self._parts = [_paths(target) for target in self.targets]
        self._rest: dict[VMobject, _Rest] = {}

    def show(self, index: int, progress: float) -> None:
        for part in self._parts[index]:
            if part not in self._rest or "resting_points" not in vars(part):
                self._rest[part] = _Rest(_Route(part.points), part.fill_rgbas, part.stroke_width)
                vars(part)["resting_points"] = part.points
            self.reshape(part, self._rest[part], index, progress)

    def finish(self) -> None:
        super().finish()
        for part in self._rest:
            vars(part).pop("resting_points", None)

    def reshape(self, part: VMobject, rest: "_Rest", index: int, progress: float) -> None:
        raise NotImplementedError


class Draw(_Reshaping):
    """Draws lines from start to end at an even speed. What has no stroke fades in."""

    tempo = STEADY

    def reshape(self, part: VMobject, rest: "_Rest", index: int, progress: float) -> None:
        part.fill_rgbas = rest.fill * (1, 1, 1, progress)
        if part.get_stroke_width():
            part.points = rest.route.stretch(0, progress)


class Pulse(_Reshaping):
    """Swells things for a moment, as they are named."""

    tempo = STEADY

    def __init__(self, *mobjects: Mobject, **options: Any) -> None:
        super().__init__(*mobjects, **{"rate_func": there_and_back, **options})

    def _setup_scene(self, scene: Scene) -> None:
        pass

    def prepare(self) -> None:
        super().prepare()
        self._centres = [target.get_center() for target in self.targets]
        self._sizes = [max(target.width, target.height, 1e-9) for target in self.targets]

    def reshape(self, part: VMobject, rest: "_Rest", index: int, progress: float) -> None:
        swell, points = progress * min(0.6, 0.22 / self._sizes[index]), rest.route.points
        part.stroke_width = rest.width * (1 + progress)
        if part.get_fill_opacity() and part.z_index >= Depth.LINE:
            part.points = points + swell * (points - self._centres[index])


class Flow(InPlace):
    """Sends a bright dash along each line, as a signal along the edges of a diagram."""

    tempo = STEADY

    def __init__(self, *mobjects: Mobject, color: str | None = None, **options: Any) -> None:
        self._routes = [part for mobject in mobjects for part in _paths(mobject)]
        ink = color or current_theme().ink
        self._sparks = [Shape(np.empty((0, 3)), stroke=ink, width=9) for _ in self._routes]
        super().__init__(Figure(*self._sparks), **options)

    def show(self, index: int, progress: float) -> None:
        head = 1.3 * progress
        for route, spark in zip(self._routes, self._sparks, strict=True):
            spark.points = _Route(route.points).stretch(max(head - 0.3, 0), min(head, 1))

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(*self.targets)


def _paths(mobject: Mobject) -> list[VMobject]:
    return [part for part in mobject.family_members_with_points() if isinstance(part, VMobject)]


class _Route:
    """A path, measured along its length."""

    def __init__(self, points: Floats) -> None:
        self.points = points

    @cached_property
    def _distances(self) -> list[float]:
        legs = np.linalg.norm(np.diff(self.points.reshape(-1, 4, 3), axis=1), axis=2)
        return [0.0, *legs.sum(axis=1).cumsum().tolist()]

    def stretch(self, start: float, end: float) -> Floats:
        """The part between two shares of its length."""
        if (start, end) == (0, 1):
            return self.points
        if end <= start:
            return geometry.straight_curves([])
        (first, begin), (last, stop) = self._place(start), self._place(end)
        kept = self.points[4 * first : 4 * last + 4].copy()
        if last == first or begin:
            kept[:4] = partial_bezier_points(kept[:4], begin, stop if last == first else 1)
        if last > first:
            kept[-4:] = partial_bezier_points(kept[-4:], 0, stop)
        return kept

    def _place(self, share: float) -> tuple[int, float]:
        """The curve that holds this share of the length, and how far along that curve it is."""
        distances = self._distances
        distance = max(share, 0) * distances[-1]
        curve = bisect_right(distances, distance) - 1
        if curve == len(distances) - 1:
            return curve - 1, 1.0
        return curve, (distance - distances[curve]) / (distances[curve + 1] - distances[curve])


class _Rest(NamedTuple):
    route: _Route
    fill: Floats
    width: float
