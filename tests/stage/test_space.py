from itertools import pairwise

import cairo
import numpy as np
import pytest
from pytest import approx
from support import checked

import netmath as nm
from netlecture.render.canvas import Sheet
from netlecture.render.marks import MarkMaker
from netlecture.render.outline import Outline
from netlecture.stage import (
    FAR,
    UNDER_HEADLINE,
    Box,
    Facets,
    Figure,
    Orbit,
    PaperStrip,
    Perspective,
    Space,
    arc,
    camera_for,
    gradient,
)
from netlecture.stage.geometry import segments_inside

RANGES = [(0, 10), (0, 2), (0, 4)]
RIDGE = nm.shallow([(0, 0, 1), (-0.5, 0, 1), (-1, 0, 1)], (0, 8, -16, 8))
"""Along the front, and level behind it."""
FOLD = nm.PiecewiseLinear([0, 3, 9, 12], [0, 6, 0, 6])


def test_from_the_front_depth_vanishes_and_from_above_height_does():
    front, above = (Space(Perspective(tilt=t, distance=1e9), RANGES, (10, 4, 3)) for t in (0, 90))
    assert front.point(10, [0, 2], 4) == approx(np.array([(5, 3, 0)] * 2))
    assert above.point(10, 2, [0, 4]) == approx(np.array([(5, 2, 0)] * 2))


@pytest.mark.parametrize(("turn", "hides_the_back"), [(0, True), (20, True), (180, False)])
def test_a_ridge_hides_what_lies_behind_it(turn, hides_the_back):
    space = Space(Perspective(turn=turn, tilt=15), RANGES)
    shapes = space.surface(RIDGE, ["#FF0000", "#00FF00", "#0000FF"]).family_members_with_points()
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    context.scale(1000, 1000)

    def covers(shape):
        Outline(shape).trace(context)
        return shape.name == "surface" and context.in_fill(*space.point(5, 1.5, 0)[:2])

    seen = [shape for shape in shapes if covers(shape)][-1]
    assert seen.fill_rgbas[0, :3].argmax() == (0 if hides_the_back else 2)


def test_a_section_has_the_networks_corners():
    space = Space(Perspective(turn=-20, tilt=30), RANGES)
    assert space.along(RIDGE, (4, 0), (4, 2)) == approx(
        space.point(4, [0, 0.5, 1, 2], [0, 4, 0, 0])
    )


def test_an_orbit_moves_evenly_between_views():
    camera = Orbit(Perspective((0, 0), turn=0, tilt=10, zoom=1))
    move = camera.to(Perspective((2, 0), turn=40, tilt=30, zoom=2), rate_func=float)
    move.begin()
    move.interpolate(0.5)
    assert camera.value == Perspective((1, 0), 20, 20, 20, 1.5)


def test_segments_are_cut_to_a_polygon():
    triangle = np.array([(0, 0), (2, 0), (0, 2)], dtype=float)
    segments = np.array(
        [[(-1, 1), (3, 1)], [(3, 0), (3, 3)], [(0.2, 0.2), (0.5, 0.2)]], dtype=float
    )
    assert segments_inside(segments, triangle) == approx(np.array([[(0, 1), (1, 1)], segments[2]]))


def test_a_flat_strip_is_the_input_line_and_a_folded_one_is_the_output():
    strip, xs = PaperStrip(FOLD, Perspective(distance=1e6 * FAR)), np.linspace(0, 12, 25)
    assert strip.point(xs)[:, 0] == approx(xs - 6)
    for knob in (*strip.creases, strip.stretch):
        knob.value = 1
    strip.splay.value = 0
    assert strip.point(xs)[:, 0] == approx(FOLD(xs) - 3)
    assert [strip.input_on(panel, 2) for panel in range(3)] == [1, 7, 10]


def test_a_strip_never_outgrows_its_width():
    strip = PaperStrip(FOLD, Perspective(distance=1e6 * FAR), scale=5, widest=10)
    assert strip.panels().width == approx(10)


@pytest.mark.parametrize("slot", [UNDER_HEADLINE, UNDER_HEADLINE.columns(1, 1)[0]])
@pytest.mark.parametrize("turn", [-45, -20, 0, 5, 20, 70])
@pytest.mark.parametrize("tilt", [0, 15, 28, 90])
def test_the_camera_for_a_slot_keeps_a_space_inside_it_and_readable(slot, turn, tilt):
    plateau = nm.shallow([(0, 1, 0)], (1.7, 0.1))

    def construct(self):
        space = Space(camera_for(slot, turn, tilt), [(-1, 2), (-1, 2), (-5, 2)])
        self.add(picture := Figure(space.axes(), space.surface(plateau))).wait(0.2)
        assert slot.left <= picture.get_left()[0] and picture.get_right()[0] <= slot.right
        assert slot.bottom <= picture.get_bottom()[1] and picture.get_top()[1] <= slot.top
        assert max(picture.width / slot.width, picture.height / slot.height) > 0.6

    assert checked(construct).faults == []


@pytest.mark.parametrize("draw", [Space.surface, Space.terrain])
def test_a_surface_below_the_floor_is_refused_with_its_heights(draw):
    space = Space(Perspective(), [(0, 10), (0, 2), (1, 4)])
    with pytest.raises(ValueError, match="runs from 0 to 4, so it sinks below the floor at 1"):
        draw(space, RIDGE)


def test_a_framing_view_fits_the_points_to_the_slot_wherever_it_looked_before():
    points, slot = np.random.default_rng(0).normal(size=(20, 3)), Box(1, 7, -1, 1)
    seen = Perspective((3, 2), 30, 20, zoom=5).framing(points, slot).project(points)
    assert (seen.min(axis=0) + seen.max(axis=0)) / 2 == approx(slot.center)
    assert np.ptp(seen[:, 1]) == approx(slot.height)


def test_a_box_crops_lines_and_polygons():
    box = Box(0, 2, 0, 1)
    assert box.crop_lines([[(-1, 0.5), (1, 0.5)], [(3, 0), (3, 1)]]).tolist() == [
        [[0, 0.5], [1, 0.5]]
    ]
    corners = box.crop_polygon([(1, -1), (5, -1), (5, 3), (1, 3)])
    assert sorted(corners.tolist()) == [[1, 0], [1, 1], [2, 0], [2, 1]]


def test_an_arc_runs_from_one_angle_to_the_other():
    corners = arc((1, 1), 2, 180, 0)
    assert corners[[0, len(corners) // 2, -1], :2] == approx(np.array([(-1, 1), (1, 3), (3, 1)]))


def test_a_gradient_passes_through_its_colours_and_stops_at_its_ends():
    stops = ["#000000", "#FE0000", "#FFFFFF"]
    found = [gradient(stops, share) for share in (-1, 0.25, 0.5, 2)]
    assert found == ["#000000", "#7F0000", "#FE0000", "#FFFFFF"]


def from_above(facets):
    """The middle of the unit square, painted on black."""
    space = Space(Perspective(tilt=90, distance=1e9), [(0, 1)] * 3, (4, 4, 1))
    marks = MarkMaker().marks(space.paint(facets).family_members_with_points(), 0.01)
    return Sheet(301, 301).show(marks, (3, 3, np.uint32(0xFF000000)))[..., :3]


def test_no_hairline_shows_between_facets_whichever_way_round_they_run():
    fan = np.array([[(0.5, 0.47, 0), *side] for side in pairwise(arc((0.5, 0.5), 1)[::4])])
    fan[::3] = fan[::3, ::-1]
    pixels = from_above(Facets(fan, ["#FF0000", "#FF0000", "#FF00FF", "#FFFF00"] * 4, lit=0))
    assert pixels[..., 0].min() >= 245


def test_edges_that_cross_are_both_drawn():
    halves = [[(0, 0, 0), (1, 1, 0), (1, 0, 0)], [(1, 0, 0), (0, 1, 0), (0, 0, 0)]]
    pixels = from_above(Facets(halves, "#FF0000", edges="#00FF00", opacity=0.1))
    assert pixels[[50, 50, 250, 250], [50, 250, 50, 250], 1].min() > 200
