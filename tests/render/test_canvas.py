"""The fast path against Manim's own camera, pixel for pixel, on every frame.

Stencils round differently, so each comparison is made exactly without them, and closely with them.
"""

import av
import manim as m
import numpy as np
import pytest
from av.video.reformatter import VideoReformatter
from support import lesson

from netlecture.core.catalog import course_lessons, find
from netlecture.core.quality import Quality
from netlecture.render import stencils
from netlecture.render.canvas import Canvas
from netlecture.render.loading import lesson_from
from netlecture.render.outline import Outline
from netlecture.render.playback import play
from netlecture.render.tiles import Grid
from netlecture.render.yuv import ChangeFinder, YuvFrame, to_bt709
from netlecture.speech.narrator import Narrator
from netlecture.stage import Appear, Box, Knob, Label, Live, dots
from netlecture.theme import THEMES

SMALL = Quality(640, 360, 10)
GRID = Grid(SMALL.width, SMALL.height)
ALL_TILES = GRID.everything


class Comparison:
    def __init__(self, stride, tolerance):
        self.stride, self._tolerance, self.updates = stride, tolerance, []
        start = SMALL.width, SMALL.height, np.array([9, 80, 200, 255], np.uint8)
        self._finder, self._yuv = ChangeFinder(*start), YuvFrame(*start)
        self._canvas = Canvas(SMALL.width, SMALL.height)
        self._assembled = np.zeros_like(self._canvas.pixels)

    def show(self, scene, frames, is_moving):
        dirty = self._canvas.update(self._canvas.sketch(scene))
        self.updates.append(dirty)
        for strip in GRID.rectangles(dirty):
            self._assembled[strip] = self._canvas.pixels[strip]
        self._yuv.apply(self._finder.find(self._canvas.pixels, dirty))

        scene.renderer.static_image = None
        scene.renderer.update_frame(scene)
        stock = scene.renderer.get_frame()
        error = np.maximum(self._assembled, stock) - np.minimum(self._assembled, stock)
        assert error.max() <= self._tolerance, f"frame {scene.frame}"
        whole = to_bt709(av.VideoFrame.from_ndarray(self._assembled, "rgba"), VideoReformatter())
        assert np.array_equal(self._yuv.frame.to_ndarray(), whole.to_ndarray())


def compare(load, stride=1):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stencils, "_MOST_PIXELS", 0)
        play(load, Comparison(stride, 0), THEMES["dark"], SMALL, Narrator())
    viewer = Comparison(stride, 2)
    play(load, viewer, THEMES["dark"], SMALL, Narrator())
    return viewer.updates


def restacking(self):
    shapes = [
        m.Square(2, color=c, fill_opacity=0.8).shift(i * 0.5 * m.UR)
        for i, c in enumerate((m.RED, m.GREEN, m.BLUE))
    ]
    self.add(*shapes)
    for change in (
        lambda: self.bring_to_front(shapes[0]),
        lambda: shapes[1].set_z_index(2),
        lambda: self.bring_to_back(shapes[0]),
        lambda: self.add_foreground_mobject(shapes[0]),
        lambda: self.add(m.VGroup(shapes[2], shapes[0], shapes[2])),
    ):
        self.wait(0.1)
        change()


def removals_and_fades(self):
    circle, text = m.Circle(fill_opacity=0.5), m.Text("fade")
    self.play(m.Create(circle), m.Write(text))
    self.play(m.FadeOut(text, shift=m.UP), circle.animate.shift(9 * m.RIGHT))
    self.play(m.FadeIn(text))
    self.remove(text)


def thick_and_mitred(self):
    spike = m.VMobject(stroke_width=60, joint_type=m.LineJointType.MITER)
    spike.set_points_as_corners([(-2, 0.5, 0), (2, 0, 0), (-2, -0.5, 0)])
    capped = m.Line(stroke_width=120, cap_style=m.CapStyleType.SQUARE).shift(2 * m.DOWN)
    haloed = m.Triangle().set_stroke(m.RED, 50, background=True).shift(4 * m.LEFT)
    self.play(m.Rotate(spike, 3), m.Rotate(capped, 1), m.Rotate(haloed, 2), run_time=2)


def identical_shapes(self):
    twins = [m.Circle(fill_opacity=0.3) for _ in range(3)]
    for twin in twins:
        self.add(twin)
        self.wait(0.1)
    self.remove(twins[1])
    self.wait(0.1)
    self.play(twins[0].animate.shift(m.LEFT))


def new_background(self):
    self.add(m.Dot())
    self.play(m.Create(m.Circle()))
    self.camera.background_color = m.RED


def seeded_chaos(self):
    rng = np.random.default_rng(0)
    shapes = [
        m.Polygon(
            *rng.uniform(-2, 2, (4, 3)),
            color=m.ManimColor(rng.random(3)),
            fill_opacity=rng.random(),
            stroke_width=20 * rng.random(),
        )
        for _ in range(12)
    ]
    for _ in range(120):
        shape = shapes[rng.integers(len(shapes))]
        rng.choice(
            [self.add, self.remove, self.bring_to_back, lambda s: s.shift(rng.normal(0, 1, 3))]
        )(shape)
        self.wait(0.1)


def broken_paths(self):
    """Curves that meet, nearly meet or part, with points left over and points that are NaN."""
    rng = np.random.default_rng(0)
    shape = m.VMobject(stroke_width=25, fill_opacity=0.5, joint_type=m.LineJointType.MITER)
    self.add(shape)
    for _ in range(200):
        points = rng.uniform(-3, 3, (rng.integers(1, 20), 3))
        for start in range(4, len(points), 4):
            points[start] = points[start - 1] + rng.choice([0, 1e-7, 1e-3, 1])
        points[-1] = points[0] + rng.choice([0, 1e-7, 1, np.nan], p=[0.4, 0.2, 0.3, 0.1])
        shape.points = points
        self.wait(0.1)


@pytest.mark.parametrize(
    "script",
    [
        restacking,
        removals_and_fades,
        thick_and_mitred,
        identical_shapes,
        new_background,
        seeded_chaos,
        broken_paths,
    ],
)
def test_partial_redraws_match_stock_cairo(script):
    updates = compare(lambda: lesson(script))
    assert any(dirty != ALL_TILES for dirty in updates)
    assert sum(map(bool, updates)) > 1


def test_camera_moves_are_drawn_by_the_fast_path_as_stock_cairo_draws_them(monkeypatch):
    def script(self):
        x = Knob(0)
        self.add(
            Live(lambda: dots((x.value, 0))), Label("text").place((1, 1)), m.Circle(), m.Text("a")
        )
        self.play(self.focus(Box(-1, 2, -0.5, 1.5)))
        self.play(x.to(1))
        self.play(self.focus())

    monkeypatch.delattr(Canvas, "_replace_with")
    assert sum(0 < dirty < ALL_TILES for dirty in compare(lambda: lesson(script))) > 10


def image(self):
    picture = m.ImageMobject(np.uint8([[0, 100], [200, 255]])).scale_to_fit_height(2)
    self.play(m.Create(m.Circle()))
    self.play(picture.animate.shift(m.RIGHT))
    self.remove(picture)
    self.play(m.Create(m.Square()))


def gradient(self):
    self.play(m.Rotate(m.Square(fill_opacity=1).set_color([m.RED, m.BLUE])))


def moving_camera(self):
    self.add(m.Square())
    self.play(self.camera.frame.animate.scale(0.5).shift(m.RIGHT))


def three_dimensions(self):
    self.add(m.Cube())
    self.move_camera(phi=1, theta=0.5)


@pytest.mark.parametrize(
    "arguments",
    [
        (image,),
        (gradient,),
        (moving_camera, m.MovingCameraScene),
        (three_dimensions, m.ThreeDScene),
    ],
    ids=lambda arguments: arguments[0].__name__,
)
def test_what_marks_cannot_show_is_redrawn_whole(arguments):
    assert compare(lambda: lesson(*arguments)).count(ALL_TILES) >= 8


@pytest.mark.slow
def test_a_real_lesson_matches_stock_cairo():
    assert len(compare(lambda: lesson_from(find("folding", course_lessons())), stride=8)) > 100


@pytest.mark.parametrize(("room", "fewest", "most"), [(10_000, 1, 12), (100, 40, 50)])
def test_what_only_fades_is_not_traced_again_while_there_is_room(monkeypatch, room, fewest, most):
    def script(self):
        for x in (-1, 1):
            ring = dots((x, 0), radius=0.7, marker="ring")
            self.play(Appear(ring), run_time=2)
            self.remove(ring)

    class Painter:
        stride, canvas = 1, Canvas(SMALL.width, SMALL.height)

        def show(self, scene, frames, is_moving):
            self.canvas.update(self.canvas.sketch(scene))

    traced, trace = [], Outline.trace
    monkeypatch.setattr(Outline, "trace", lambda *given: traced.append(trace(*given)))
    # There is room for one ring's stencils, or for none.
    monkeypatch.setattr(stencils, "_MOST_PIXELS", room)
    play(lambda: lesson(script), Painter(), THEMES["dark"], SMALL, Narrator())
    assert fewest <= len(traced) <= most
