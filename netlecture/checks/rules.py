"""The layout rules. Each yields (fault, detail); a fault is reported once a step."""

from collections.abc import Iterator

import cairo
import numpy as np
from manim import Mobject

from netlecture.checks.contents import Thing
from netlecture.render.marks import Color
from netlecture.render.outline import Bounds
from netlecture.stage.geometry import shares_inside
from netlecture.stage.layout import CAPTION_TOP, FRAME
from netlecture.stage.shapes import Depth
from netlecture.stage.text import SMALL
from netlecture.stage.typeset import missing_characters
from netlecture.theme import MIN_CONTRAST, contrast
from netmath import Floats

Finding = tuple[str, str]
_FAINT_LINE_CONTRAST = 1.5
"""A line with less contrast than this, such as a grid line, does not get in the way of reading."""

_PROBE = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
_PROBE.scale(100, 100)


def out_of_bounds(name: str, bounds: Bounds) -> Iterator[Finding]:
    left, bottom, right, top = bounds
    if left < FRAME.left or right > FRAME.right or top > FRAME.top or bottom < FRAME.bottom:
        yield (
            f"{name} is off the frame",
            f"x {left:.2f} to {right:.2f}, y {bottom:.2f} to {top:.2f}",
        )
    elif bottom < CAPTION_TOP:
        yield (
            f"{name} is in the caption band",
            f"down to y = {bottom:.2f}; keep above {CAPTION_TOP:.2f}",
        )


def boxes(thing: Thing) -> Iterator[Finding]:
    if not thing.words.isascii():
        is_manims = isinstance(thing.text, Mobject)
        if missing := missing_characters(thing.words, system_fonts=is_manims):
            named = ", ".join(f'"{c}" (U+{ord(c):04X})' for c in missing)
            yield f"no font has {named}, in {thing.name}", "install one, or use other characters"


def unreadable(
    text: Thing, near: list[Thing], page: Color, moving: set[Thing]
) -> Iterator[Finding]:
    """`near` holds the other things that reach the text. Those in transit may cross it."""
    if text.font_size < SMALL - 0.5:
        yield f"{text.name} is too small", f"size {text.font_size:.0f}; use {SMALL} or more"
    left, bottom, right, top = text.mark.outline.bounds
    where = f"near ({(left + right) / 2:z.1f}, {(bottom + top) / 2:z.1f})"
    box = text.glyph_bounds[len(text.glyph_bounds) // 2]
    centre = (box[:2] + box[2:]) / 2
    fills = [other for other in near if not other.text and _covers(other, centre)]
    ground = _laid_over(page, [fill for fill in fills if fill.order < text.order])
    above = [fill for fill in fills if fill.order > text.order and fill not in moving]
    if any(fill.mark.fill[3] == 1 and _is_relabelled(text, fill, near) for fill in above):
        return
    ratio = contrast(_laid_over(ground, [text, *above])[:3], _laid_over(ground, above)[:3])
    if ratio < MIN_CONTRAST and not text.is_dimmed and moving.isdisjoint(fills):
        yield f"{text.name} has too little contrast", f"{ratio:.1f}:1, under {MIN_CONTRAST}:1"
    hidden_below = max((fill.order for fill in fills if fill.mark.fill[3] > 0.95), default=-1)
    for other in near:
        if other in moving:
            continue
        if other.text:
            if _collide(text, other):
                yield " overlaps ".join(sorted([text.name, other.name])), where
        elif other.order >= hidden_below and _crosses(other, text, ground):
            yield f"{other.name} runs through {text.name}", where


def _is_relabelled(text: Thing, cover: Thing, near: list[Thing]) -> bool:
    """Whether the same text is drawn again over what hides it."""
    return any(o.text and o.order > cover.order and _is_a_copy(text, o) for o in near)


def _is_a_copy(one: Thing, other: Thing) -> bool:
    a, b = one.glyph_bounds, other.glyph_bounds
    return a.shape == b.shape and np.allclose(a, b, atol=1e-3)


def _collide(one: Thing, other: Thing) -> bool:
    a, b = one.glyph_bounds, other.glyph_bounds
    if one.text is other.text or _is_a_copy(one, other):
        return False
    overlaps = np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])
    return bool((overlaps > (-0.02, 0)).all(axis=2).any())


def _crosses(shape: Thing, text: Thing, ground: Color) -> bool:
    mark = shape.mark
    is_solid = mark.fill[3] > 0.5 and shape.mobject.z_index >= Depth.LINE
    color = mark.stroke if mark.width else mark.fill if is_solid else (0, 0, 0, 0)
    if contrast(_blended(ground, color)[:3], ground[:3]) < _FAINT_LINE_CONTRAST:
        return False
    # The sideways padding closes the gaps between letters.
    padding = np.array([0.03, 0]) + mark.width / 2
    low, high = text.glyph_bounds[:, :2] - padding, text.glyph_bounds[:, 2:] + padding
    segments = shape.segments
    is_near = (segments.max(axis=1) > low.min(axis=0)) & (segments.min(axis=1) < high.max(axis=0))
    enters, leaves = shares_inside(segments[is_near.all(axis=1), None], low, high)
    return bool((enters < leaves).any())


def _covers(shape: Thing, point: Floats) -> bool:
    if not shape.mark.fill[3]:
        return False
    shape.mark.outline.trace(_PROBE)
    return _PROBE.in_fill(point[0], point[1])


def _laid_over(ground: Color, things: list[Thing]) -> Color:
    for thing in things:
        ground = _blended(ground, thing.mark.fill)
    return ground


def _blended(ground: Color, color: Color) -> Color:
    red, green, blue = (g + color[3] * (c - g) for g, c in zip(ground[:3], color[:3], strict=True))
    return red, green, blue, 1.0
