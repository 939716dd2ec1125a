import pytest

from netlecture.stage import Box
from netlecture.stage.props.composition_plots import CompositionPlots
from netmath.examples import SECOND_FOLD
from netmath.experiments.composition import FIRST, reaching


@pytest.mark.parametrize(("reach", "text"), [(1, "3 × 3 = 9 regions"), (0.3, "6 regions")])
def test_the_total_is_a_product_only_when_that_is_true(reach, text):
    plots = CompositionPlots(Box(-6, 6, -2, 2).columns(1, 1, 1), FIRST)
    assert plots.totals(reaching(reach), SECOND_FOLD)[2].name == text
