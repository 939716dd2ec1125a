from functools import reduce
from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

from netmath import Network, as_piecewise, elu, leaky, relu, shallow, sigmoid, tanh

ACTIVATIONS = {"relu": relu, "leaky": leaky(0.1), "sigmoid": sigmoid, "tanh": tanh, "elu": elu}
DEGENERATE = [
    [0] * 10,
    [-1, 1, -2, 2, 1, -1, 0, 2, -1, 0],
    [0, 1, 0, -1, 1, 0, 0, 1, -1, 5],
    [-0.3, 1, -0.3, 1, -0.3, 1, 0, 0.1, 0.2, -0.3],
    [2, 1, -2, 1, -0.1, 0.3, 0, 1, 1, 1],
]


def composed(parameters, activation):
    parts = (shallow(np.reshape(p[:6], (3, 2)), p[6:], ACTIVATIONS[activation]) for p in parameters)
    return reduce(Network.then, parts)


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_the_scripts_mathematics_agrees_with_netmath(page, activation):
    rng = np.random.default_rng(0)
    singles = [
        *DEGENERATE,
        *rng.integers(-2, 3, (150, 10)).tolist(),
        *(rng.integers(-6, 7, (150, 10)) / 10).tolist(),
    ]
    cases = [[p] for p in singles] + [[p, q] for p, q in pairwise(singles)]
    results = page.evaluate(
        """([cases, a]) => cases.map(networks => ({
            joints: model.regions(networks, a, [-2, 2])?.slice(1).map(piece => piece.from),
            values: [-2, 0.3, 1].map(x => model.output(networks, a, x)),
        }))""",
        [cases, activation],
    )
    for case, result in zip(cases, results, strict=True):
        network = composed(case, activation)
        assert result["values"] == pytest.approx(network([-2, 0.3, 1]), abs=1e-9), case
        if network.activation.is_piecewise_linear:
            assert result["joints"] == pytest.approx(as_piecewise(network, (-2, 2)).joints), case
        else:
            assert result["joints"] is None


def test_a_slider_changes_the_count_and_the_address_keeps_the_state(page):
    count = page.locator("#shallow .count strong")
    expect(count).to_have_text("4 regions on [0, 2]")
    page.get_by_role("slider", name="theta 1 0").press("Home")
    expect(count).to_have_text("3 regions on [0, 2]")
    page.get_by_role("spinbutton", name="phi 2").fill("0")
    expect(count).to_have_text("2 regions on [0, 2]")
    page.reload()
    expect(count).to_have_text("2 regions on [0, 2]")
    expect(page.get_by_role("spinbutton", name="theta 1 0")).to_have_value("-3")
    page.get_by_role("combobox", name="Activation").select_option("tanh")
    expect(count).to_have_text("A smooth curve")


def test_the_second_tab_composes_by_keyboard(page):
    page.locator("#tab-shallow").press("ArrowRight")
    count = page.locator("#compose .count strong").last
    expect(count).to_have_text("9 regions on [−1, 1]")
    page.get_by_role("button", name="Four sweeps, twice").press("Enter")
    expect(count).to_have_text("16 regions on [0, 1]")


def test_bad_numbers_in_a_link_or_a_field_are_ignored(page):
    page.goto(page.url + "#demo=shallow&net1=1,2,NaN&a=constructor&domain=3,1&x=1e999")
    field = page.get_by_role("spinbutton", name="Highest x")
    field.fill("-5")
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#shallow .count strong")).to_have_text("4 regions on [0, 2]")
    assert "NaN" not in page.inner_html("#demo")
