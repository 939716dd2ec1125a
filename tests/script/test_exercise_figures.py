"""Figures are read back from their SVG, by their own axes, and compared with their words."""

import re

import numpy as np
import pytest
from exercise_oracle import numbers, points
from figure_oracle import boxes
from lxml import etree

from netlecture.script.figures import diagram, graph, plane
from netlecture.script.sketch import BLUE, GREEN, ORANGE
from netlecture.theme import THEMES, contrast, rgb
from netmath import Network, PiecewiseLinear, random_network, shallow

ZIGZAG = shallow([(-1, 1), (-3, 1)], (-2, 3, -4))


def labels(svg):
    """With the middle of each."""
    return [
        (one.text, float(one.get("x")), float(one.get("y")) - 4.5) for one in svg.iter("{*}text")
    ]


def in_axes(svg, pixels):
    ticks = [one for one in labels(svg) if re.fullmatch(r"[−\d.]+", one[0])]
    foot, left = max(y for *_, y in ticks), min(x for _, x, _ in ticks)
    across = np.polyfit(
        *zip(*[(x, float(*numbers(n))) for n, x, y in ticks if y == foot], strict=True), 1
    )
    up = np.polyfit(
        *zip(*[(y, float(*numbers(n))) for n, x, y in ticks if x == left], strict=True), 1
    )
    return [(round(np.polyval(across, x), 1), round(np.polyval(up, y), 1)) for x, y in pixels]


def corners(path):
    return [tuple(map(float, one)) for one in re.findall(r"([\d.]+),([\d.]+)", path.get("d"))]


def test_a_graph_is_drawn_where_its_words_and_its_axes_say():
    figure = graph(ZIGZAG, (-1, 6), dots=[(2, 5)])
    svg = etree.fromstring(figure.svg())
    line, dot = svg.find(f".//{{*}}path[@stroke='{BLUE}']"), svg.find(".//{*}circle")
    drawn = in_axes(svg, [*corners(line), (float(dot.get("cx")), float(dot.get("cy")))])
    assert drawn == points(figure.alt) == [(-1, -2), (1, -2), (3, 4), (6, 1), (2, 5)]


def test_a_plane_shades_the_positive_side_and_draws_each_crease_whole():
    creases = shallow([(-1, 1, 0), (-2, 0, 1)], (0, 1, 1))
    figure = plane(
        (0, 4), (0, 4), creases=creases, shaded=Network([([[-1, -1]], [3])]), squares=[(3, 1)]
    )
    svg = etree.fromstring(figure.svg())
    shading, square = svg.find(f".//{{*}}path[@fill='{BLUE}']"), svg.find(".//{*}rect")
    assert set(in_axes(svg, corners(shading))) == {(0, 0), (3, 0), (0, 3)}
    assert in_axes(svg, [(float(square.get("x")) + 6, float(square.get("y")) + 6)]) == [(3, 1)]
    *_, lines = svg.iterfind(f".//{{*}}path[@stroke='{BLUE}']")
    assert (
        in_axes(svg, corners(lines)) == points(figure.alt)[3:7] == [(1, 0), (1, 4), (0, 2), (4, 2)]
    )


def test_each_weight_of_a_diagram_stands_nearest_to_its_own_wire():
    weights = np.arange(1, 13)
    figure = diagram(
        Network([(weights[:6].reshape(3, 2), [0] * 3), (weights[6:].reshape(2, 3), [0] * 2)])
    )
    svg = etree.fromstring(figure.svg())
    places = {text: np.array(place) for text, *place in labels(svg)}
    wires = [corners(one) for one in svg.iter("{*}path")]
    told = boxes(figure.alt)
    assert told["h₂"] == (0, {"x₁": 3, "x₂": 4}) and len(wires) == 12

    def nearest_box(point):
        return min([*told, "x₁", "x₂"], key=lambda name: np.linalg.norm(places[name] - point))

    for target, (_, received) in told.items():
        for source, weight in received.items():
            wire = min(
                wires,
                key=lambda one: np.linalg.norm(np.mean(one[1:3], axis=0) - places[str(weight)]),
            )
            assert (nearest_box(wire[0]), nearest_box(wire[-1])) == (source, target)


def test_a_figure_can_be_inlined_in_either_theme_and_keeps_text_as_text():
    svg = graph({"<b>&": np.sin}, (0, 6), names=("</svg>", "y")).svg()
    assert {"<b>&", "</svg>"} < {one.text for one in etree.fromstring(svg).iter("{*}text")}
    assert " id=" not in svg and "currentColor" in svg
    for theme in THEMES.values():
        assert all(contrast(rgb(one), rgb(theme.background)) >= 3 for one in (BLUE, ORANGE, GREEN))


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: plane((2, 2), (0, 1)), "from a number to a larger one"),
        (lambda: graph(lambda x: x * np.nan, (0, 1)), "one finite number for each input"),
        (lambda: graph(dict.fromkeys("abcd", PiecewiseLinear([0, 1], [0, 1])), (0, 1)), "not 4"),
        (lambda: diagram(random_network([1, 50, 1], seed=0)), "for 4 in a layer"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(draw, message):
    with pytest.raises(ValueError, match=message):
        draw()
