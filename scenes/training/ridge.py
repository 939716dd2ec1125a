"""The loss along the straight path from the stuck network to the good one."""

import numpy as np

from netlecture.stage import *
from netmath import Floats, PiecewiseLinear

from ..shared.bikes import DAY
from . import facts
from .day import HIRES, HOURS
from .facts import PATH_LOSSES, SHARES

_LOSS, _FOOT = PiecewiseLinear(SHARES, PATH_LOSSES), -0.008


class Ridge:
    """A share of 0 is the stuck network, and 1 the good one."""

    def __init__(self) -> None:
        self.plot = Plot(
            STAGE,
            _LOSS.domain,
            (_FOOT, 0.27),
            x_name=phrase("path"),
            y_name=phrase("loss_name"),
            x_ticks=[],
            y_ticks=[0],
            grid=False,
        )
        self.share, self.reach = Knob(0), Knob(0.12)
        self.ground = Live(self._ground)
        self.traveller = Live(lambda: self.marker(self.share.value))

    def sketch(self, share: float) -> Figure:
        """The dots and the network's graph, small, above its place on the path."""
        network, corners = facts.in_bikes(facts.on_path(share)), np.linspace(*DAY, 93)
        origin, scale = (self._point(share)[0] - 1.25, 1.65), (2.7 / DAY[1], 1 / 220)
        return Figure(
            dots(origin + np.column_stack([HOURS, HIRES]) * scale, current_theme().accent, 0.05),
            path(origin + np.column_stack([corners, network(corners)]) * scale, width=5),
        )

    def marker(self, share: float) -> Figure:
        ball = self._point(share) + (0, 0.19, 0)
        stalk = path(np.array([ball, (ball[0], 1.45, 0)]), current_theme().muted, 3, dashed=True)
        return Figure(self.sketch(share), stalk.at_depth(Depth.GUIDE), bead(ball, radius=0.19))

    def reading(self, share: float, error: int) -> Label:
        words = label("error", error, color=current_theme().second)
        return words.beside((self._point(share)[0], 0.95, 0), "left" if share else "right")

    def level(self) -> Figure:
        return path(self._point(0) + np.outer((-1, 1), (1.1, 0, 0)), width=6).at_depth(0.5)

    def _point(self, share: float) -> Floats:
        return self.plot.point(share, _LOSS(share))

    def _ground(self) -> Figure:
        color, walked = current_theme().second, (SHARES[0], self.reach.value)
        earth = self.plot.between(_LOSS, lambda _: _FOOT, color, 0.22, over=walked)
        return Figure(earth, self.plot.graph(_LOSS, color, 7, over=walked))
