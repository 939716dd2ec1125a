from itertools import combinations

import cairo
import numpy as np
import pytest

import netmath as nm
from netlecture.render.outline import Outline
from netlecture.stage import Box, Knob, Live
from netlecture.stage.space.surface import Surface
from netlecture.theme import rgb

SLOT = Box(-1, 6, -2.5, 2.5)
SQUARE = ((-1, 1), (-1, 1))
TENT = nm.shallow([(0, 1, 0), (0, -1, 1)], (0, -1, 0.5))


def scaled(factor, offset=0.0):
    return TENT.then(nm.Network([([[factor]], [offset])]))


def extent(mobject):
    points = mobject.get_all_points()[:, :2]
    return points.min(axis=0), points.max(axis=0)


@pytest.mark.parametrize(
    ("network", "domain"),
    [
        (TENT, SQUARE),
        (scaled(0), SQUARE),
        (scaled(0, -3e5), SQUARE),
        (scaled(1e-6), SQUARE),
        (scaled(1e6), SQUARE),
        (scaled(1e-2, 1e3), SQUARE),
        (TENT, ((-1e-6, 3e-6), (-2e6, 5e6))),
        (TENT, ((1000, 1000.5), (-7, -6))),
        (nm.Network([([[1, 2]], [3])]), SQUARE),
    ],
)
def test_it_fills_its_slot_with_named_axes_at_every_angle(network, domain):
    cells = nm.partition(network, domain)
    for azimuth in range(0, 360, 15):
        surface = Surface(cells, SLOT, azimuth)
        low, high = extent(surface)
        assert (low >= (SLOT.left, SLOT.bottom)).all() and (high <= (SLOT.right, SLOT.top)).all()
        assert high[0] - low[0] > SLOT.width / 2
        labels = surface.axes[2:]
        assert [label.name for label in labels[:3]] == ["x_1", "x_2", "y"]
        for (a, b), (c, d) in combinations(map(extent, labels), 2):
            assert (a > d).any() or (c > b).any()


def test_the_ends_of_a_narrow_range_are_told_apart():
    surface = Surface(nm.partition(scaled(1e-2, 1e3), SQUARE), SLOT, heights=(999.98, 1000.02))
    assert {"999.98", "1,000.02"} <= {label.name for label in surface.axes}


@pytest.mark.parametrize("azimuth", [0, 37, 90, 160, 250])
def test_the_nearest_facet_is_the_one_seen(azimuth):
    network = nm.random_network([2, 10, 10, 1], 4)
    cells = nm.partition(network, SQUARE)
    colors = [f"#{cell:06X}" for cell in range(len(cells))]
    surface = Surface(cells, SLOT, azimuth, elevation=8, color=colors)
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    context.scale(1000, 1000)
    outlines = [(shape, Outline(shape)) for shape in surface.facets]

    def painted_last(point):
        for shape, outline in reversed(outlines):
            outline.trace(context)
            if context.in_fill(*point[:2]):
                return tuple(shape.stroke_rgbas[0, :3])

    away = np.array([np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))])
    hidden = 0
    for cell in np.flatnonzero(cells.polygons.areas > 2e-3):
        centre = cells.polygons.centres[cell]
        ray = centre - np.linspace(0, 3, 6000)[:, None] * away
        ray = ray[(abs(ray) <= 1).all(axis=1)]
        seen = surface.point(*ray.T, network(ray)[:, 0])
        sides = np.sign(seen[1:, 1] - seen[0, 1])
        is_hidden = len(set(sides)) > 1
        hidden += is_hidden
        assert (painted_last(seen[0]) != rgb(colors[cell])) == is_hidden
    assert hidden


def test_a_crease_lies_on_the_surface_in_its_units_colour():
    surface = Surface(nm.partition(TENT, SQUARE), SLOT, elevation=60, creases=["#FF0000"])
    creases = [shape for shape in surface.facets if shape.name == "crease"]
    assert {tuple(shape.stroke_rgbas[0, :3]) for shape in creases} == {(1, 0, 0)}
    ends = {tuple(point.round(6)) for shape in creases for point in shape.points[[0, -1]]}
    assert ends <= {tuple(p) for p in surface.point(0, [-1, 0, 1], [0, 0, 0.5]).round(6)}


def test_thousands_of_facets_share_a_few_paths():
    cells = nm.partition(nm.random_network([2, 40, 40, 1], 0), SQUARE)
    azimuth = Knob(20)
    live = Live(lambda: Surface(cells, SLOT, azimuth.value))
    before = live.get_all_points()
    azimuth.value = 50
    assert not np.array_equal(live.snapshot().get_all_points(), before)
    assert len(live.picture.facets) < len(cells) / 8 and len(cells) > 1500
    assert len(live.picture.facets.get_all_points()) == 4 * len(cells.polygons.corners)
