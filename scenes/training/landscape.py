"""The loss over two knobs: a lit bowl, which from above is a map with equal scales."""

import numpy as np

from netlecture.stage import *
from netmath import Floats

from . import facts
from .facts import BIAS, BOTTOM, CURVATURE, PAIR, PAIR_STEPS, WEIGHT, bike_scale
from .learner import Clock
from .sliders import color_of

OBLIQUE = Perspective((0, -0.6), turn=8, tilt=24, distance=40, zoom=0.84)
ROUND = Perspective((-0.1, -0.17), turn=14, tilt=44, distance=40, zoom=0.8)
FACING = {
    BIAS: Perspective((0.3, -1.08), turn=86, tilt=9, distance=40, zoom=1.15),
    WEIGHT: Perspective((-0.1, -1.2), turn=2, tilt=11, distance=60, zoom=0.98),
}
# The slightest turn keeps the bias's axis on the right, where the other cameras have it.
ABOVE = Perspective((-0.7, 0.58), turn=1e-6, tilt=90, distance=FAR)
START = PAIR_STEPS[0]
_SIZE, _HEIGHT = np.array([11.2, 5.1]), 3.3
_WIDE_SCALE, _CLOSE_SCALE = 4, 10
_RINGS = np.arange(1, 8) / 5
"""Their sizes, as shares of the ring through the start."""
_STRIPS = 2
"""Of facets, from one ring to the next."""
_ARROW = 0.4
"""An arrow's length, for a slope of 1."""
_TRIAL = 0.135
"""How long the trial step is drawn."""
_ANGLES = np.linspace(0, 2 * np.pi, 97)
_ROUNDING = np.linalg.cholesky(CURVATURE)
_START_SPOKE = complex(*((START - BOTTOM) @ _ROUNDING))

_LEAST = facts.loss_of(facts.changed(PAIR, BOTTOM))


def on_ring(size: Floats | float, angle: Floats | float) -> Floats:
    """Settings of one loss. The start has a size of 1 and an angle of 0."""
    spokes = _START_SPOKE * size * np.exp(1j * angle)
    return np.asarray(BOTTOM + np.stack([spokes.real, spokes.imag], -1) @ np.linalg.inv(_ROUNDING))


def loss_at(places: Floats) -> Floats:
    return np.asarray(_LEAST + np.square((places - BOTTOM) @ _ROUNDING).sum(axis=-1) / 2)


def _floor(centre: Floats, scale: float) -> Floats:
    """The lowest settings, the highest, and the floor's size on the frame."""
    return np.array([centre - _SIZE / 2 / scale, centre + _SIZE / 2 / scale, _SIZE])


WIDE, CLOSE = _floor(BOTTOM, _WIDE_SCALE), _floor(START + (0.12, 0.085), _CLOSE_SCALE)
_RIM = float(loss_at(on_ring(_RINGS[-1], 0)))
_IN_BIKES = np.array([bike_scale, bike_scale, bike_scale**2])


def _in_bikes(places: Floats, losses: Floats | float) -> Floats:
    coordinates = np.broadcast_arrays(places[..., 0], places[..., 1], losses)
    return np.asarray(np.stack(coordinates, axis=-1) * _IN_BIKES)


class Landscape:
    def __init__(self) -> None:
        self.camera, self.clock = Orbit(ABOVE), Clock(2)
        self.raised, self.lit = Knob(0), Knob(1)
        self.nudge, self.floor, self.sliced = PointKnob((0, 0)), PointKnob(WIDE), Knob(0)
        self.axes, self.ball = Live(lambda: self.space().axes()), Live(self._ball)
        self.bowl, self.trail = Live(self._bowl), Live(self._trail)
        self.arrow = Live(lambda: self._arrow((1, 1), current_theme().ink, 9))
        at, color = (STAGE.left, TOP[1]), current_theme().second
        self.reading = Readout("loss", lambda: round(bike_scale**2 * self._loss()), at, color=color)
        self.swing = Knob(-1.5)
        self.trial, self.drop = Live(self._trial), Live(self._drop)

    def slice_along(self, knob: int) -> Animation:
        """Cuts the bowl through the ball, and takes away the nearer part."""
        low, high, _ = WIDE.copy()
        if knob == BIAS:
            high[0] = START[0]
        else:
            low[1] = START[1]
        return self.floor.to([low, high, (high - low) * _WIDE_SCALE])

    def flatten(self) -> list[Animation]:
        """Mends the bowl, and turns it into a map."""
        fading = (knob.to(0) for knob in (self.sliced, self.lit, self.raised))
        return [self.camera.to(ABOVE), self.floor.to(WIDE), *fading]

    @property
    def place(self) -> Floats:
        counts = np.arange(len(PAIR_STEPS))
        walked = [np.interp(self.clock.step, counts, knob) for knob in PAIR_STEPS.T]
        return np.asarray(walked + self.nudge.value)

    @derived
    def space(self) -> Space:
        """Its axes are in bikes."""
        low, high, size = self.floor.value
        spans = _IN_BIKES[:, None] * np.transpose([(*low, _LEAST - 0.01), (*high, _RIM)])
        return Space(
            self.camera,
            spans.tolist(),
            (*size, max(_HEIGHT * self.raised.value, 1e-6)),
            names=(phrase("output_weight"), phrase("bias"), phrase("loss_name")),
            ticks=(None, None, {at: f'"{number(at)}"' for at in (20_000, 30_000, 40_000)}),
            mesh=(2, 2),
        )

    def on_floor(self, places: Floats) -> Floats:
        return self._in_space(places, _LEAST - 0.01)

    def cut(self, knob: int) -> tuple[Figure, Figure]:
        """The valley at the edge of a slice, and its tangent at the ball."""
        alone, slope, color = np.equal(PAIR, knob), float(facts.GRADIENT[knob]), color_of(knob)
        places = START + np.outer(np.linspace(-1, 2, 601), alone)
        places = places[loss_at(places) <= _RIM]
        edge = path(self._in_space(places, loss_at(places)), current_theme().second, 9)
        moves = np.array([-1, 1]) * 0.3 / np.hypot(1, 3 * slope)
        ends = self._in_space(START + np.outer(moves, alone), loss_at(START) + slope * moves)
        return edge, path(ends, color, 6).at_depth(0.5)

    def move(self, knob: int) -> Live[Figure]:
        """One knob's arrow."""
        return Live(lambda: self._arrow(np.equal(PAIR, knob).tolist(), color_of(knob), 7))

    def slope(self, knob: int) -> Live[Label]:
        """That knob's slope, at the tip of its arrow."""
        slope = round(bike_scale * float(facts.GRADIENT[knob]))
        offset = (-0.4, 0.45, 0) if knob == BIAS else (0.25, 0, 0)

        def words() -> Label:
            tip = self._in_space(START + self._downhill() * np.equal(PAIR, knob), self._loss())
            text = label("slope", slope, size=40, color=color_of(knob))
            return text.place(tip + offset, "left").backed()

        return Live(words)

    def compass(self) -> Figure:
        """Where the trial step can end."""
        rim = self.on_floor(arc(START, _TRIAL))
        words = label("trial", color=current_theme().accent).place((6.6, TOP[1]), "right")
        return Figure(path(rim, current_theme().muted, 3, dashed=True), words)

    def _trial(self) -> Figure:
        tail, tip = self.on_floor(START + np.outer((0, _TRIAL), facts.heading(self.swing.value)))
        return arrow(tail, tip, current_theme().accent, 9, 0.24).at_depth(0.7)

    def _drop(self) -> Label:
        drop, color = round(facts.trial_drop(self.swing.value)), current_theme().accent
        words = ("falls" if drop > 0 else "rises", abs(drop)) if drop else ("same",)
        at = self.on_floor(START) + (1.7, 0, 0)
        return label(*words, size=LARGE, color=color).place(at, "left").backed(0.15)

    def _in_space(self, places: Floats, losses: Floats | float) -> Floats:
        return self.space().to_frame(_in_bikes(places, losses))

    def corner(self) -> Figure:
        """The other two sides of the rectangle that the two moves span."""
        corners = self.place + self._downhill() * np.array([(1, 0), (1, 1), (0, 1)])
        return path(self.on_floor(corners), current_theme().muted, 3, dashed=True)

    def ring(self) -> Live[Figure]:
        """The one through the start."""
        places = on_ring(1, _ANGLES)
        ring = Lines3D.through(_in_bikes(places, loss_at(places)), current_theme().second, 8)
        return Live(lambda: self.space().paint(ring, cropped=True).at_depth(-0.4))

    def right_angle(self) -> Figure:
        down = self._downhill() / np.linalg.norm(self._downhill())
        sideways = np.array([-down[1], down[0]])
        corners = self.place + 0.045 * np.array([down, down + sideways, sideways])
        return path(self.on_floor(corners), width=4)

    def _loss(self) -> float:
        return float(loss_at(self.place))

    def _downhill(self) -> Floats:
        return -_ARROW * facts.gradient_of(facts.changed(PAIR, self.place))[PAIR]

    def _arrow(self, shares: tuple[float, float], color: str, width: float) -> Figure:
        ends = self.place + np.outer((0, 1), self._downhill() * shares)
        tail, tip = self._in_space(ends, self._loss())
        return arrow(tail, tip, color, width, 0.24).at_depth(0.5)

    def _ball(self) -> Figure:
        foot, ball = self.on_floor(self.place), self._in_space(self.place, self._loss())
        guide = path([foot, ball], width=3, dashed=True).at_depth(-0.6)
        return Figure(guide, bead(ball, radius=0.15))

    def _trail(self) -> Figure:
        return dots(self.on_floor(PAIR_STEPS[: int(self.clock.step) + 1]), radius=0.055)

    def _bowl(self) -> Figure:
        """Unlit, it is a map, with a plain tint between each two rings."""
        theme, lit, whole = current_theme(), self.lit.value, 1 - self.sliced.value
        places = on_ring(np.linspace(0, _RINGS[-1], _STRIPS * len(_RINGS) + 1)[:, None], _ANGLES)
        grid = _in_bikes(places, loss_at(places) if lit else _LEAST)
        rings = grid[_STRIPS::_STRIPS]
        strength, contrast = (0.5 + 0.15 * whole, 0.85) if theme.is_dark else (0.3, 0.4)
        strengths = (1 - lit) * (0.03 + 0.2 * _RINGS) + lit * strength
        tints = np.array([theme.tint(theme.second, one) for one in strengths.round(2)])
        if lit:
            colors = tints.repeat(_STRIPS * (len(_ANGLES) - 1)).tolist()
            sheet = Facets(quads(grid), colors, lit=contrast * lit)
        else:
            sheet = Facets(rings[::-1, 1:], tints[::-1].tolist(), lit=0)
        contours = Lines3D.through(rings, theme.tint(theme.second, 0.8), 2.5 * whole)
        return self.space().paint(sheet, contours, cropped=True)
