import numpy as np
from pytest import approx
from support import checked

import netmath as nm
from netlecture.stage import UNDER_HEADLINE, Box, Fit, Label, Live, NetworkKnob, Plot
from netlecture.theme import THEMES
from netmath.examples import SWITCHING


def test_axes_end_as_if_they_had_been_made_there_and_live_pictures_follow():
    def script(self):
        plot, slot = Plot(UNDER_HEADLINE, (0, 10), (0, 100)), Box(0, 6, -2, 2)
        dot = Live(lambda: plot.dots(1, 2))
        self.add(plot, dot).play(plot.to(slot, (0, 2), (0, 3)))
        made_there = Plot(slot, (0, 2), (0, 3))
        assert plot.get_all_points() == approx(made_there.get_all_points())
        assert dot.get_center() == approx(made_there.point(1, 2))

    assert checked(script).faults == []


def test_axes_end_on_the_same_points_however_many_frames_are_played():
    def after(frames):
        plot = Plot(UNDER_HEADLINE, (0, 10), (0, 100), title="A title")
        move = plot.to(Box(0, 6, -2, 2), (0, 2), (0, 3))
        move.begin()
        for frame in range(1, frames + 1):
            move.interpolate(frame / frames)
        return plot.get_all_points().tobytes()

    assert after(1) == after(2) == after(45)


def test_equal_scales_stay_equal_on_the_way():
    plot = Plot(UNDER_HEADLINE, (0, 10), (0, 1), equal=True)
    move = plot.to(x=(0, 1), y=(0, 4))
    move.begin()
    for share in (0.3, 0.6, 1):
        move.interpolate(share)
        across, up, _ = plot.point(1, 1) - plot.point(0, 0)
        assert across == approx(up)


def test_a_joint_has_the_colour_of_its_unit_and_a_label_goes_at_a_graphs_end():
    plot = Plot(UNDER_HEADLINE.inset(right=2), (-2, 3), (0, 6))
    beads = [bead[1] for bead in plot.joints(SWITCHING)]
    assert [bead.get_center() for bead in beads] == approx(plot.point([-1, 0, 1], [0, 1, 1]))
    assert [bead.get_fill_color().to_hex() for bead in beads] == [
        THEMES["dark"].unit(unit) for unit in (2, 1, 0)
    ]
    text = plot.at_end(SWITCHING, Label("10"))
    assert text.get_left() == approx(plot.point(3, 5) + (0.2, 0, 0), abs=0.05)


def test_a_fit_follows_its_knob():
    plot, data = Plot(UNDER_HEADLINE, (-2, 3), (0, 9)), nm.Dataset([-2, 3], [3, 9])
    network = NetworkKnob(SWITCHING)
    fit = Fit(plot, data, network)
    assert fit.typical_error() == approx(np.sqrt((3**2 + 4**2) / 2))
    network.value = nm.shallow([(-1, 1), (0, 1), (1, 1)], (0, 1, 1, 1))
    assert fit.typical_error() == approx(np.sqrt(3**2 / 2))
    assert fit.errors.snapshot().points[[0, 3]] == approx(plot.point(-2, [3, 0]))


def test_ticks_that_depend_on_the_range_follow_it():
    plot = Plot(
        UNDER_HEADLINE, (0, 8), (0, 4), x_ticks=lambda span: {span[1] / 2: "a", span[1]: "b"}
    )
    move = plot.to(x=(0, 1))
    move.begin()
    move.finish()
    places = [label.get_x() for label in plot.x_tick_labels]
    assert places == approx(plot.point([0.5, 1], 0)[:, 0], abs=0.01)


def test_ticks_do_not_pile_up_in_a_deep_zoom():
    plot = Plot(UNDER_HEADLINE, (0, 100), (0, 4))
    move = plot.to(x=(51, 52))
    move.begin()
    for share in np.linspace(0, 1, 30):
        move.interpolate(share)
        assert all(np.diff([label.get_x() for label in plot.x_tick_labels]) > 0.6)
