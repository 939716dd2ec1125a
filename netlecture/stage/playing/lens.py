"""The camera that moves in on things. Lines keep their width, and text and dots grow but little."""

import copy
from typing import Any

import numpy as np
from manim import Mobject, VMobject

from netlecture.stage import geometry
from netlecture.stage.layout import CAPTION_TOP, FRAME, STAGE, Box
from netlecture.stage.manim_hooks import Mobjectless
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Shape, anchors_of, is_pinned, scale_opacity
from netlecture.stage.text import GlyphRun
from netmath import Floats

CAPTION_COVER = "cover of the caption band"
_MOST_GROWTH = 1.3
_FADING_MARGIN = 0.1
_OVER_EVERYTHING = 1000
_AT_REST = np.array([0.0, 0.0, 1.0])


class Lens:
    def __init__(self) -> None:
        self.view = _AT_REST
        """The place at the frame's centre, and the share of the scene's width that is in view."""

    @property
    def is_at_rest(self) -> bool:
        return bool((self.view == _AT_REST).all())

    def seen(self, parts: list[Mobject]) -> list[Mobject]:
        """Stand-ins for these parts, where the frame shows them. Each knows its `original`."""
        if self.is_at_rest:
            return parts
        seen = [part if is_pinned(part) else self._stand_in(part) for part in parts]
        texts: dict[object, list[Mobject]] = {}
        for part in seen:
            if isinstance(part, GlyphRun) and not is_pinned(part):
                texts.setdefault(part.owner, []).append(part)
        for runs in texts.values():
            _fade_at_the_edge(runs, self._departure)
        return [*seen, self._caption_cover()]

    @property
    def _departure(self) -> float:
        """From 0 at rest to 1, just after the camera has set off."""
        return min(1.0, 30 * float(abs(self.view - _AT_REST).max()))

    def _stand_in(self, part: Mobject) -> Mobject:
        centre, zoom = geometry.in_space(self.view[:2]), 1 / self.view[2]
        stand_in, anchors = copy.copy(part), anchors_of(part)
        vars(stand_in).update(original=part, submobjects=[])
        if anchors is None:
            stand_in.points = (part.points - centre) * zoom
        else:
            growth = np.clip(zoom**0.4, 1, _MOST_GROWTH)
            stand_in.points = (anchors - centre) * zoom + (part.points - anchors) * growth
        return stand_in

    def _caption_cover(self) -> Shape:
        band = Box(FRAME.left - 1, FRAME.right + 1, FRAME.bottom - 1, CAPTION_TOP)
        points = geometry.outlines([[band.at(0, 0), band.at(1, 0), band.at(1, 1), band.at(0, 1)]])
        color = current_theme().background
        cover = Shape(points, fill=color, opacity=self._departure, depth=_OVER_EVERYTHING)
        return cover.named(CAPTION_COVER)


def original_of(part: Mobject) -> Mobject:
    original: Mobject = vars(part).get("original", part)
    return original


def _fade_at_the_edge(runs: list[Mobject], strength: float) -> None:
    """A text is shown whole, or not at all."""
    points = np.concatenate([run.points for run in runs])[:, :2]
    low, high = np.array([(FRAME.left, CAPTION_TOP), (FRAME.right, FRAME.top)])
    margin = min((points - low).min(), (high - points).min())
    if margin < _FADING_MARGIN:
        for run in runs:
            assert isinstance(run, VMobject)
            for name in ("fill_rgbas", "stroke_rgbas", "background_stroke_rgbas"):
                vars(run)[name] = vars(run)[name].copy()
            scale_opacity(run, 1 - strength * min(1, 1 - margin / _FADING_MARGIN))


class Focus(Mobjectless):
    """Moves the lens until these things fill the stage, or with none, back to rest."""

    tempo = 1.8
    moves_everything = True

    def __init__(
        self, _: None, lens: Lens, things: tuple[Mobject | Box, ...], margin: float, **options: Any
    ) -> None:
        super().__init__(**{"run_time": self.tempo, **options})
        self._lens, self._things, self._margin = lens, things, margin

    def begin(self) -> None:
        self._start, self._end = self._lens.view, self._view_of_things()

    def interpolate(self, alpha: float) -> None:
        share = self.rate_func(min(alpha, 1))
        self._lens.view = (
            self._end if share == 1 else self._start + share * (self._end - self._start)
        )

    def _view_of_things(self) -> Floats:
        if not self._things:
            return _AT_REST
        points = np.concatenate(
            [
                [thing.at(0, 0), thing.at(1, 1)]
                if isinstance(thing, Box)
                else thing.get_all_points()
                for thing in self._things
            ]
        )[:, :2]
        low, high, room = (
            points.min(axis=0),
            points.max(axis=0),
            STAGE.inset(*[self._margin] * 4),
        )
        share = max(*((high - low) / (room.width, room.height)), 1e-3)
        return np.append((low + high) / 2 - share * room.center[:2], share)
