"""The input line as a strip of paper in space, which a network folds."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from netlecture.stage.knobs import Knob, current, derived
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, Shape, path
from netlecture.stage.space.perspective import Orbit, Perspective
from netmath import Floats, PiecewiseLinear


class PaperStrip:
    """The input line as a strip of paper in space, with a panel for each region of `fold`.

    Its knobs: each of `creases` goes from 0, flat, to 1, folded over. `stretch` takes the panels
    from their regions' widths to those of their outputs. `splay` is the angle in degrees that
    folded panels keep from lying flat. `scale` is the length of one step of x or y, though the
    strip shrinks to stay within `widest`, and `height` is the paper's. Draw it inside a `Live`.
    """

    def __init__(
        self,
        fold: PiecewiseLinear,
        camera: Orbit | Perspective,
        *,
        scale: float = 1,
        height: float = 1,
        widest: float = 12.6,
        colors: Sequence[str] = (),
    ) -> None:
        self._fold, self._camera, self._widest = fold, camera, widest
        self.colors = colors or [current_theme().unit(n % 3) for n in range(fold.n_regions)]
        self.creases = [Knob(0) for _ in fold.joints]
        self.stretch, self.splay = Knob(0), Knob(1)
        self.scale, self.height = Knob(scale), Knob(height)

    def panels(self, marks: Callable[[int], Iterable[Figure]] | None = None) -> Figure:
        """The paper. `marks(panel)` gives the shapes on a panel, which nearer ones then hide."""
        view, sheets = current(self._camera), []
        for panel, (low, high) in enumerate(self._fold.regions):
            corners = self._in_space([low, high, high, low], [0, 0, 1, 1])
            drawn = marks(panel) if marks else ()
            sheets.append(view.sheet(corners, self.colors[panel], *drawn, opacity=1))
        return Figure(*sheets)

    def point(self, x: ArrayLike, up: ArrayLike = 0.5) -> Floats:
        """Where on the frame the input x is, this share of the way up the paper."""
        return current(self._camera).project(self._in_space(x, up))

    def input_on(self, panel: int, y: ArrayLike) -> Floats:
        """The inputs on this panel that give these outputs."""
        fold = self._fold
        return np.asarray(
            fold.knots[panel] + np.subtract(y, fold.values[panel]) / fold.slopes[panel]
        )

    def print_on(
        self, panel: int, ys: ArrayLike, ups: ArrayLike, color: str | None = None, width: float = 7
    ) -> Shape:
        """A path on one panel, through these outputs and shares of the height."""
        return path(self.point(self.input_on(panel, ys), ups), color, width).named("graph")

    def _in_space(self, x: ArrayLike, up: ArrayLike) -> Floats:
        across, nearer = (np.interp(np.asarray(x), self._fold.knots, row) for row in self._plan())
        heights = (np.asarray(up) - 0.5) * self.height.value
        return np.stack(np.broadcast_arrays(across, heights, nearer), axis=-1)

    @derived
    def _plan(self) -> Floats:
        """The panels' ends from above, as a row of places across and a row towards the eye."""
        flat, stretched = np.diff(self._fold.knots), abs(np.diff(self._fold.values))
        lengths = self.scale.value * (flat + self.stretch.value * (stretched - flat))
        shares, splay = np.array([one.value for one in self.creases]), self.splay.value
        turns = shares * (180 - 2 * splay) * (-1.0) ** np.arange(len(shares))
        headings = np.radians(np.append(splay * shares.max(initial=0), turns).cumsum())
        ends = np.append(0, (lengths * np.exp(1j * headings)).cumsum())
        ends -= np.average((ends[:-1] + ends[1:]) / 2, weights=lengths)
        ends *= min(1, self._widest / 2 / abs(ends).max())
        return np.array([ends.real, ends.imag])
