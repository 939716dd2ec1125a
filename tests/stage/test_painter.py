import cairo
import numpy as np
import pytest
from pytest import approx

from netlecture.render.outline import Outline
from netlecture.stage import Facets, Lines3D, Perspective, Plane3D, Space, quads

PRIMARIES = ["#FF0000", "#00FF00", "#0000FF"]
RED, GREEN, BLUE = PRIMARIES
SQUARE = np.array([(-1.0, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
CONTEXT = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
CONTEXT.scale(1000, 1000)


def space_from(turn, tilt):
    return Space(Perspective(turn=turn, tilt=tilt, distance=12), [(-2, 2)] * 3, (4, 4, 4))


def coats_at(space, picture, point):
    """The primaries that are painted where this point is seen, from the first to the last."""
    found = []
    for shape in picture.family_members_with_points():
        Outline(shape).trace(CONTEXT)
        CONTEXT.set_line_width(shape.stroke_width / 100)
        covers = CONTEXT.in_fill if shape.fill_rgbas[0, 3] else CONTEXT.in_stroke
        if covers(*space.point(*point)[:2]):
            found.append(PRIMARIES[shape.fill_rgbas[0, :3].argmax()])
    return found


def first_hit(triangles, eye, target):
    edges = triangles[:, 1:] - triangles[:, :1]
    rays = np.broadcast_to(eye - target, (len(triangles), 1, 3))
    systems = np.concatenate([edges, rays], axis=1).transpose(0, 2, 1)
    u, v, reach = np.linalg.solve(systems, (eye - triangles[:, 0])[..., None])[..., 0].T
    return np.where((u > 0) & (v > 0) & (u + v < 1), reach, np.inf).argmin()


@pytest.mark.parametrize("bands", [(), (-1, -0.3, 0.4, 1)])
@pytest.mark.parametrize("view", [(20, 15), (130, 40), (-70, -25), (200, 10)])
def test_a_crumpled_sheet_shows_the_facet_that_a_ray_from_the_eye_meets_first(
    view, bands, monkeypatch
):
    # A ray may pass within a pixel of an edge, where facets overlap on purpose.
    monkeypatch.setattr("netlecture.stage.space.painter._OVERLAP", 0)
    rng, space = np.random.default_rng(0), space_from(*view)
    x, y = np.meshgrid(*[np.linspace(-2, 2, 6)] * 2)
    squares = quads(np.dstack([x, y, rng.uniform(-1.5, 1.5, x.shape)]))
    triangles = np.concatenate([squares[:, :3], squares[:, [2, 3, 0]]])
    colors = rng.choice(PRIMARIES, len(triangles)).tolist()
    picture = space.paint(Facets(triangles, colors, bands=bands))
    turn, tilt = np.radians(view)
    eye = 12 * np.array([np.sin(turn), -np.cos(turn), np.tan(tilt)]) * np.cos(tilt) - (0, 0, 2)
    for target in (0.31, 0.33, 0.36) @ triangles[::2]:
        assert coats_at(space, picture, target)[-1] == colors[first_hit(triangles, eye, target)]


@pytest.mark.parametrize(("tilt", "veiled"), [(80, -1), (-80, 1)])
def test_a_plane_veils_just_the_part_of_a_sheet_that_is_beyond_it(tilt, veiled):
    space, ramp = space_from(10, tilt), SQUARE + SQUARE[:, :1] * (0, 0, 1)
    picture = space.paint(Facets([ramp], RED), Plane3D((0, 0, 2), 0, BLUE))
    assert coats_at(space, picture, (veiled / 2, 0, veiled / 2)) == [RED, BLUE]
    assert coats_at(space, picture, (-veiled / 2, 0, -veiled / 2)) == [BLUE, RED]


def test_a_plane_ends_at_the_box():
    space = space_from(30, 20)
    points = space.paint(Plane3D((1, 1, 1), 5)).get_all_points()
    corners = space.point(*(2 - np.eye(3)))
    assert [points.min(axis=0), points.max(axis=0)] == approx(np.sort(corners, axis=0)[[0, -1]])
    assert not space.paint(Plane3D((1, 1, 1), 7), Plane3D((0, 0, 0), 1)).submobjects


@pytest.mark.parametrize(("height", "seen"), [(0.3, GREEN), (0, GREEN), (-0.3, RED)])
def test_marks_show_on_a_sheet_and_above_it_but_not_below(height, seen):
    space, point = space_from(20, 70), (0, 0, height)
    mark = Lines3D([[(-2, 0, height), (2, 0, height)]], GREEN)
    assert coats_at(space, space.paint(mark, Facets([SQUARE], RED)), point)[-1] == seen


def test_a_facet_that_is_squashed_to_a_line_still_shows_its_edge():
    space = space_from(20, 30)
    picture = space.paint(Facets([SQUARE * (1, 0, 0), SQUARE[:3] * 0], RED, edges=GREEN))
    assert set(coats_at(space, picture, (0.5, 0, 0))) == {GREEN}


def test_facets_with_too_few_colours_are_refused():
    with pytest.raises(ValueError, match="3 polygons, but 2 colours"):
        space_from(0, 30).paint(Facets([SQUARE] * 3, [RED, BLUE]))


def test_a_bold_line_behind_a_banded_wall_shows_nowhere():
    space, wall = space_from(0, 30), SQUARE[:, [0, 2, 1]]
    line = Lines3D([[(-0.5, 0.5, -0.5), (0.5, 0.5, -0.3)]], GREEN, 9)
    picture = space.paint(Facets([wall], RED, bands=np.linspace(-1, 1, 60)), line)
    for height in np.linspace(-0.5, -0.3, 40):
        assert coats_at(space, picture, (0, 0.5, height))[-1] == RED


def test_in_one_plane_the_later_facet_is_on_top_even_when_others_are_cropped_or_cut():
    space, sheets = space_from(20, 60), Facets([3 * SQUARE, SQUARE], [RED, GREEN])
    picture = space.paint(sheets, Plane3D((1, 0, 0), -1.5, BLUE), cropped=True)
    assert coats_at(space, picture, (0, 0, 0)) == [RED, GREEN]
    assert coats_at(space, picture, (1.9, 0, 0)) == [RED]
    assert coats_at(space, picture, (2.1, 0, 0)) == []
