import csv
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from pytest import approx
from support import ROOT

import netmath as nm
from netlecture.stage import STAGE, Box
from scenes.shared import bike_plot, bikes
from scenes.shared.bike_plot import clock_ticks
from scenes.shared.bikes import DAYS_OFF, WORKING_DAYS


def test_the_bike_counts_are_hourly_averages():
    with (ROOT / "scenes/shared/bikes.csv").open() as file:
        rows = list(csv.DictReader(file))
    for kind, data in (("0", DAYS_OFF), ("1", WORKING_DAYS)):
        chosen = [row for row in rows if row["working_day"] == kind]
        means = [fmean(int(r["hires"]) for r in chosen if int(r["hour"]) == h) for h in range(24)]
        assert data.inputs[:, 0].tolist() == list(range(24))
        assert data.targets[:, 0] == approx(means)


@pytest.mark.parametrize(
    ("data", "joints"), [(DAYS_OFF, bikes.DAY_OFF_JOINTS), (WORKING_DAYS, bikes.RUSH_HOUR_JOINTS)]
)
def test_no_other_whole_hours_fit_better(data, joints):
    choices = np.array(list(combinations(range(23), len(joints))))
    hinges = np.maximum(np.arange(24.0)[:, None] - choices[:, None], 0)
    bases = np.linalg.qr(hinges - hinges.mean(axis=1, keepdims=True)).Q
    centred = data.targets[:, 0] - data.targets.mean()
    errors = np.sqrt((centred @ centred - ((centred @ bases) ** 2).sum(axis=1)) / 24)
    assert tuple(choices[errors.argmin()]) == joints
    assert bikes.typical_error(bikes.fitted(data, joints), data) == approx(errors.min())


def test_times_of_day_grow_finer_and_stay_within_the_day():
    assert list(clock_ticks((-0.4, 23.4)).values()) == ['"0:00"', '"6:00"', '"12:00"', '"18:00"']
    assert clock_ticks((7.1, 7.8)) == {7.25: '"7:15"', 7.5: '"7:30"', 7.75: '"7:45"'}


def test_the_bike_plots_ticks_heading_and_data_follow_it(monkeypatch):
    words = {"hour": '"{:g} h"', "hires": '"bikes"'}
    monkeypatch.setattr(bike_plot, "phrase", lambda name, *numbers: words[name].format(*numbers))
    plot = bike_plot.BikePlot(STAGE)
    averages = plot.averages()
    move = plot.to(Box(0, 6, -2, 1), x=(6.5, 10.5))
    move.begin()
    move.finish()
    assert [tick.name for tick in plot.x_tick_labels] == [f'"{h} h"' for h in (7, 8, 9, 10)]
    assert plot.box.top < plot.heading.get_center()[1] < 1
    corners = plot.point([7, 10], DAYS_OFF.targets[[7, 10], 0])
    assert averages.update().get_center() == approx(corners.mean(axis=0))


def test_a_network_moves_between_plain_and_rescaled_units():
    network, hours = nm.random_network([1, 4, 4, 1], 0, nm.sigmoid), np.arange(24.0)
    assert bikes.unscaled(network)(hours) == approx(300 * network((hours - 12) / 8))
    loss = nm.squared_loss(bikes.rescaled(bikes.FORECAST), bikes.SCALED_DAYS_OFF)
    assert 300 * loss**0.5 == approx(21, abs=0.5)
