from netlecture.stage.props.unit_lines import unit_arithmetic
from netmath import Network

NETWORK = Network([([[1, -3], [2, 1]], [1, 0]), ([[5, 2]], [-4])])


def test_a_hidden_unit_is_clipped_and_the_output_is_not():
    hidden, output = (unit_arithmetic(NETWORK, [-1, 2], k, 0, "v", "#FFFFFF") for k in (0, 1))
    assert hidden.name.endswith("= a[−6] = @unit(0)")
    assert output.name == "@unit(v) = −4 + 5 dot 0 + 2 dot 0 = @unit(−4)"
