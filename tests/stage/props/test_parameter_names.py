from netlecture.stage import Box, Formula, NetworkDiagram
from netlecture.stage.props.parameter_names import (
    numeric_line,
    parameter_tags,
    symbolic_line,
    symbolic_sum,
)
from netmath.examples import TEN_PARAMETERS


def test_each_parameter_has_a_tag_in_the_order_of_the_formula():
    tags = parameter_tags(NetworkDiagram(TEN_PARAMETERS, Box(-3, 3, -2, 2)))
    formula = Formula(symbolic_sum([f"a[{symbolic_line(d)}]" for d in range(3)]))
    places = [formula.part(name).get_center()[0] for name in tags]
    assert len(places) == TEN_PARAMETERS.n_parameters
    assert places == sorted(places)


def test_a_slope_of_one_is_not_written():
    assert numeric_line(1, -1, 1).split() == ["@bias2(−1)", "+", "x"]
    assert numeric_line(2, 1.2, -0.8).split() == ["@bias3(1.2)", "−", "@slope3(0.8)", "x"]
