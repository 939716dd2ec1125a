from pytest import approx

import netmath as nm
from netlecture.stage import Box, Plot
from netlecture.stage.props.arrangement import cut_pieces, region_bars, unit_lamps
from netlecture.stage.props.input_plane import input_plane
from netmath.experiments.shallow_limits import STAR, splits

SLOT = Box(-3, 3, -3, 3)


def test_a_split_under_way_is_drawn_in_part():
    plot = input_plane(SLOT)
    _, strokes = cut_pieces(plot, splits(), 2.5)
    assert len(strokes) == 3
    assert strokes[2].points[-1] == approx(plot.to_frame(splits()[2].segment.mean(axis=0)))


def test_a_bar_counts_only_finished_regions():
    bars = region_bars(Plot(SLOT, (-1, 5), (0, 12)), [1, 2, 4, 7, 11], 5.9)
    assert [part.name for part in bars if part.name != "bars"] == ["1", "2", "4", "5"]


def test_lamps_are_filled_for_the_units_that_are_on():
    cells = nm.partition(STAR)
    shown = [[lamp.name == "dot" for lamp in row] for row in unit_lamps(input_plane(SLOT), cells)]
    assert shown == (STAR.up_to(0)(cells.polygons.centres) > 0).tolist()
