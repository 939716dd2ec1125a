import pytest
from pytest import approx

from netlecture.stage import Box, Knob
from netlecture.stage.components.slider import Slider

SLOT = Box(1, 4, 0, 0.8)


def handle_after(value):
    knob = Knob(0)
    slider = Slider(knob, SLOT, "phi.alt_0", (-1, 3))
    knob.value = value
    slider.update(0)
    return slider.handle.get_center()[0], slider


def test_the_handle_follows_the_knob_in_proportion():
    low, quarter, high = (handle_after(value)[0] for value in (-1, 0, 3))
    assert (quarter - low) / (high - low) == approx(0.25)


def test_beyond_the_span_the_handle_stops_and_the_reading_goes_on():
    x, slider = handle_after(-7)
    assert x == approx(handle_after(-1)[0])
    assert slider.reading[0].name == "phi.alt_0 = −7.00"


@pytest.mark.parametrize("value", [-1, 3])
def test_it_stays_inside_its_slot(value):
    points = handle_after(value)[1].get_all_points()[:, :2]
    assert (points >= (SLOT.left - 1e-9, SLOT.bottom)).all()
    assert (points <= (SLOT.right + 1e-9, SLOT.top)).all()


def test_a_slider_without_decimals_shows_its_name_alone():
    assert Slider(Knob(2), SLOT, "w", (-1, 3), decimals=None).reading[0].name == "w"
