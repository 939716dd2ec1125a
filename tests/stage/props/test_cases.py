import re

from netlecture.stage.props.cases import cases
from netmath.experiments.hinges import Line


def test_the_regions_cover_every_input_once():
    formula = cases([Line(2, 1), Line(-3, 1), Line(1, -3)], [0, 1], 40)
    assert re.findall(r"_region\((.*?)\)", formula.name) == ["x < 0", "0 <= x < 1", "x >= 1"]
