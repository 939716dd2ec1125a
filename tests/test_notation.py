import numpy as np
import pytest

from netlecture.notation import compact, equals, linear_sum, number, scientific
from netlecture.theme import THEMES, contrast


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (number(-0.04, 1), "0.0"),
        (number(-0.0), "0"),
        (number(-2.5), "−2.5"),
        (number(6**10), "60,466,176"),
        (number(2.51 * 0.6 - 1.02 * 0.4 - 1.22), "−0.122"),
        (scientific(np.float64(-1e-6)), "−10⁻⁶"),
        (compact(2.449e7), "2.45 × 10⁷"),
        (linear_sum([(2, "a"), (-3, ""), (0, "b"), (-1, "c")]), "2 a − 3 − c"),
        (linear_sum([(-1, "x")]), "−x"),
        (linear_sum([(0, "x")]), "0"),
        (equals(-0.122, -0.12), "≈"),
        (equals(0.1 + 0.2, 0.3), "="),
    ],
)
def test_numbers_are_written_as_on_a_blackboard(text, expected):
    assert text == expected


def test_nan_never_reaches_a_frame():
    with pytest.raises(ValueError, match="cannot show nan"):
        number(float("nan"))


def test_contrast_follows_wcag():
    assert contrast((0, 0, 0), (1, 1, 1)) == pytest.approx(21)
    assert contrast((0x76 / 255,) * 3, (1, 1, 1)) == pytest.approx(4.54, abs=0.01)
    assert [theme.weak_colors() for theme in THEMES.values()] == [{}, {}]
