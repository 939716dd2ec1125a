"""Our SVG against Cairo's own, both as Typst draws them."""

import weakref
from io import BytesIO

import cairo
import manim as m
import numpy as np
import pytest
import typst
from lxml import etree
from PIL import Image
from scipy.ndimage import binary_erosion
from support import lesson

from netlecture.render.playback import play
from netlecture.render.snapshot import FIGURE, LastPictures
from netlecture.speech.narrator import Narrator
from netlecture.stage import Label, dots
from netlecture.theme import THEMES

PAGE = b"""#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg")"""


def kept_of(construct, keep=lambda snapshot: snapshot):
    viewer = LastPictures(keep)
    return viewer.of(play(lambda: lesson(construct), viewer, THEMES["dark"], FIGURE, Narrator()))


def snapshot_of(make):
    (snapshot,) = kept_of(lambda self: self.add(*make()))
    return snapshot


def pixels(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGB"), np.int16)


def drawn(svg):
    inputs = {"svg": svg.decode()}
    return pixels(
        typst.compile(PAGE, format="png", ppi=144, sys_inputs=inputs, ignore_system_fonts=True)
    )


def assert_looks_as_cairos(snapshot):
    error = abs(drawn(snapshot.svg()) - drawn(snapshot._by_cairo(cairo.SVGSurface))).max(axis=2)
    # Rounding moves an edge a little, but a fault is more than a pixel thick.
    assert binary_erosion(error > 12).sum() < 30 and error.mean() < 0.15


def odd_shapes(seed):
    chance = np.random.default_rng(seed)

    def color():
        return m.ManimColor(chance.random(3))

    for place in chance.uniform(-3, 3, (12, 3)):
        corners = place + chance.uniform(-1, 1, (5, 3))
        shapes = (
            m.Polygon(*corners),
            m.VMobject().set_points_smoothly(corners),
            m.Annulus(0.3, 0.6).move_to(place),
        )
        shape = shapes[chance.integers(len(shapes))]
        shape.set_fill(color(), chance.choice([0, 0.4, 1]))
        shape.set_stroke(color(), chance.choice([0, 8]), chance.choice([0.5, 1]))
        shape.set_stroke(color(), chance.choice([0, 20]), 1, background=True)
        shape.joint_type = list(m.LineJointType)[chance.integers(4)]
        shape.cap_style = list(m.CapStyleType)[chance.integers(4)]
        yield from (shape, shape.copy().set_fill(color()).shift(m.RIGHT * 3))
    yield m.VMobject(stroke_width=30, cap_style=m.CapStyleType.ROUND).set_points([m.UP * 3.5] * 4)
    yield m.VMobject().set_points([(x, -3.8, 0) for x in (0, 4, -2, 1)])  # Overshoots its ends.
    yield Label("Two hinges").shift(m.LEFT * 5)


@pytest.mark.parametrize("seed", range(3))
def test_any_paths_look_as_in_cairos_svg(seed):
    assert_looks_as_cairos(snapshot_of(lambda: odd_shapes(seed)))


def test_a_repeated_shape_is_written_once_and_rounding_does_not_add_up():
    steps = np.linspace((-5, -3, 0), (5, 3, 0), 2000)
    stairs = m.VMobject(stroke_width=12).set_points_as_corners(steps)
    rings = [m.Circle(0.2).shift(m.RIGHT * x) for x in np.linspace(-5, 5, 20)]
    snapshot = snapshot_of(lambda: [stairs, *rings])
    assert_looks_as_cairos(snapshot)
    svg = etree.fromstring(snapshot.svg())
    assert (len(svg.findall(".//{*}path")), len(svg.findall(".//{*}use"))) == (2, 20)
    assert len(snapshot.svg()) < 12_000


def test_a_step_with_an_image_is_kept_small_and_drawn_whole():
    ramp = np.uint8(np.add.outer(np.arange(40), np.arange(40)) * 3)
    snapshot = snapshot_of(lambda: [m.ImageMobject(ramp).scale(8)])
    assert len(snapshot.raster) < 500_000 and pixels(snapshot.png()).max() > 220
    assert abs(drawn(snapshot.svg()) - pixels(snapshot.png())).mean() < 1


def test_each_step_gives_its_last_picture_and_is_then_let_go():
    def construct(self):
        for count in range(4):
            with self.say("More."):
                for side in (1, -1):
                    self.add(dots((count, side)))
                    self.wait(0.1)

    seen = []

    def keep(snapshot):
        held = sum(earlier() is not None for earlier in seen)
        seen.append(weakref.ref(snapshot))
        return len(snapshot.marks), held

    assert kept_of(construct, keep) == [(2, 0), (4, 0), (6, 0), (8, 0)]
