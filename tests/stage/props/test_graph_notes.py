from pytest import approx

from netlecture.stage import Box, Plot
from netlecture.stage.props.graph_notes import region_note, slope_note

PLOT = Plot(Box(0, 6, -3, 3), (-2, 2), (-5, 3))


def test_a_slope_note_ends_back_on_its_line():
    _, fall = slope_note(PLOT, 0, 2, -3)
    assert fall.points[[0, 3]] == approx(PLOT.point(1, [2, -1]))


def test_a_region_note_spans_its_region():
    across = region_note(PLOT, (0, 1), "#FF0000").get_all_points()[:, 0]
    assert [across.min(), across.max()] == approx(PLOT.point([0, 1], 0)[:, 0])
