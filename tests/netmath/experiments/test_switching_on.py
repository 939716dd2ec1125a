import pytest

from netmath.examples import SWITCHING


@pytest.mark.parametrize(
    ("x", "units_on", "y"),
    [(-2, [], 0), (0, [3], 1), (0.5, [2, 3], 1), (1, [2, 3], 1), (3, [1, 2, 3], 5)],
)
def test_the_inputs_worked_by_hand(x, units_on, y):
    hidden = SWITCHING.trace(x).activations[0]
    assert [d for d, h in enumerate(hidden, 1) if h > 0] == units_on
    assert SWITCHING(x) == y
