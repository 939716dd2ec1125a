"""The square as a sheet of paper, which is folded in half three times each way."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from .facts import SIDE, folds, layers, pressed_by
from .table import HEIGHT_SCALE, Tabletop, folding_color, paper_color

_THICKNESS = (0, 0.1, 0.2, 0.3, 0.33, 0.36, 0.4)
"""After each fold. It is exaggerated, so that the leaves can be seen."""
_MOST_LEAVES = 8
_SQUARE = Box(0, 1, 0, 1).corners


class Sheet:
    """`axes` has each fold's direction. `ramp` tilts the leaves, and `spread` scales their gaps."""

    def __init__(self, table: Tabletop, axes: list[int]) -> None:
        self.axes = axes
        self.table, self.folded, self.ramp, self.spread = table, Knob(0), Knob(0), Knob(1)
        self.paper, self.trace = Live(self._paper), Live(self._trace)

    def fold_to(self, count: int) -> Paced:
        return self.folded.to(count, rate_func=linear)

    def made(self) -> int:
        return int(self.folded.value + 0.25)

    def _paper(self) -> Figure:
        done = max(int(np.ceil(self.folded.value)) - 1, 0)
        share, axis = self.folded.value - done, self.axes[done]
        angle = np.pi * smoothstep(share)
        size = np.array([*(SIDE / 2 ** self.axes[:done].count(way) for way in (0, 1)), 0])
        size[axis] /= 2
        count = min(2**done, _MOST_LEAVES)
        thickness = np.interp(self.folded.value, range(folds + 1), _THICKNESS) * self.spread.value
        levels = thickness * np.arange(count) / (2 * count - 1)
        base = _SQUARE * size + levels[:, None, None] * (0, 0, 1)

        def turned(points: Floats, angle: float) -> Floats:
            """Where their mirror images in the hinge are, once lifted through this angle."""
            reach, drop = size[axis] - points[..., axis], points[..., 2] - thickness / 2
            turn = (reach + 1j * drop * HEIGHT_SCALE) * np.exp(1j * angle)
            moved = points.copy()
            moved[..., axis] = size[axis] + turn.real
            moved[..., 2] = thickness / 2 + turn.imag / HEIGHT_SCALE
            return moved

        leaves = (
            np.concatenate([base, turned(base, angle)[::-1]]) if share else _SQUARE[None] * SIDE
        )
        hinges = base[:, 3 if axis else 1]
        bends = np.stack([turned(hinges, part) for part in np.linspace(0, angle, 9)], axis=1)
        theme, white = current_theme(), paper_color()
        return self.table.space().paint(
            Facets(self._tilted(leaves), white, edges=theme.shade(white, 0.45), lit=0.5),
            Lines3D.through(self._tilted(bends), theme.muted, 2.5 * (1 - self.ramp.value)),
        )

    def _tilted(self, points: Floats) -> Floats:
        rise = self.ramp.value * points[..., :2].sum(axis=-1, keepdims=True)
        return np.asarray(points + rise * (0, 0, 1))

    def _trace(self) -> Figure:
        """Where the open sheet lay, and its creases. Those of the newest fold are bold."""
        theme, corners = current_theme(), self.table.point(_SQUARE * SIDE)
        parts = [
            area([corners], theme.muted, 0.1 if theme.is_dark else 0),
            path([*corners, corners[0]], theme.muted, 2),
        ]
        for fold in range(self.made()):
            ends = np.array([[(x, -0.35, 0), (x, SIDE, 0)] for x in pressed_by(fold % layers)])
            seen = self.table.point(ends[..., [1, 0, 2]] if fold >= layers else ends)
            is_newest = fold == self.made() - 1
            color = theme.tint(folding_color(), 1 if is_newest else 0.45)
            parts.append(lines(seen, color, 7 if is_newest else 3))
        return Figure(*parts).at_depth(Depth.GUIDE)
