from netlecture.stage import Box
from netlecture.stage.props.dying_panels import DyingPanels
from netmath import relu
from netmath.experiments.dying_relu import run


def test_only_the_frozen_unit_keeps_an_exact_formula():
    panels = DyingPanels(Box(-6, 6, -3, 3))
    signs = [panels.unit_formula(run(relu).final, unit).name.split()[1] for unit in range(3)]
    assert signs == ["≈", "≈", "="]
