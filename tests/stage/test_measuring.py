import numpy as np
from pytest import approx

import netmath as nm
from netlecture.stage import STAGE, Fit, Formula, Knob, Plot


def axes():
    return Plot(STAGE, (0, 4), (0, 8))


def test_a_slope_is_measured_over_one_step():
    plot = axes()
    run, rise, size, name = plot.slope(lambda x: 7 - 2 * x, 1, run=Formula("1"))
    assert run.points[[0, 3]] == approx(plot.point([1, 2], 5))
    assert rise.points[[0, 3]] == approx(plot.point(2, [5, 3]))
    assert size.name == "−2" and name.get_bottom()[1] > run.get_top()[1]


def test_a_change_is_an_arrow_and_its_signed_amount():
    plot = axes()
    arrow, amount = plot.change(2, 1, 3, side="left", aside=0.5)
    assert arrow.points[[0, 3]] == approx(plot.point(2, [1, 4]) + (0.5, 0, 0))
    assert amount.name == "+3" and amount.get_right()[0] < arrow.get_left()[0]
    assert plot.change(2, 4, -3)[1].name == "−3"


def test_a_gap_points_at_both_heights():
    plot = axes()
    assert np.array([half.points[3] for half in plot.gap(3, 6, 1)]) == approx(plot.point(3, [6, 1]))


def test_a_bead_shows_only_inside_the_axes():
    plot = axes()
    assert plot.bead(4, 8).get_center() == approx(plot.point(4, 8))
    assert not len(plot.bead(4, 8.1).get_all_points())


def test_a_note_follows_its_plot():
    plot = axes()
    note = plot.note(Formula("0"), 1, 2)
    zoom = plot.to(x=(0, 2))
    zoom.begin()
    zoom.finish()
    assert note.update().get_center() == approx(plot.point(1, 2), abs=0.03)


def test_a_fit_follows_a_function_that_reads_a_knob():
    plot, level = axes(), Knob(0)
    fit = Fit(plot, nm.Dataset([1, 2], [1, 7]), lambda x: level.value + 0 * x)
    assert fit.typical_error() == approx(5)
    level.value = 4
    assert fit.typical_error() == approx(3)
    assert fit.errors.update().picture.points[[0, 3]] == approx(plot.point(1, [1, 4]))


def test_an_area_is_cut_to_a_range_of_inputs():
    plot = axes()
    cut = plot.area([[(0, 0), (4, 0), (4, 8)]], "#FFFFFF", over=(1, 2))
    assert cut.get_corner((1, 1, 0)) == approx(plot.point(2, 4))
    assert cut.get_corner((-1, -1, 0)) == approx(plot.point(1, 0), abs=1e-5)
