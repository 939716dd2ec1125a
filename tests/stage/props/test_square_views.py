from pytest import approx

from netlecture.stage.layout import STAGE
from netlecture.stage.props.square_views import SquareViews


def test_the_next_wave_reaches_the_top_of_the_gap_and_is_used_up_by_subtracting():
    views = SquareViews()
    views.depth.value = views.quarterings.value = 2
    plot, gap = views.gap(STAGE)
    wave = views.wave_under(plot, 3)
    assert wave.get_top()[1] == approx(gap.picture[1].get_top()[1])
    views.depth.value = 3
    assert wave.snapshot().height == approx(0)


def test_the_readouts_change_when_the_wave_gets_its_name():
    views = SquareViews()
    views.layer.value, views.stretched.value = 5, 1
    plot, wave = views.wave(STAGE)
    readouts = views.readouts(plot, plot, plot, 0)
    for folded, name, count in ((0.5, "", 8), (1, "g_5", 16)):
        views.folded.value = folded
        assert wave.snapshot()[-1].name == name
        assert readouts.snapshot()[0].name == f'{count} "triangles"'
