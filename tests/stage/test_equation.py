import pytest
from pytest import approx
from support import checked

from netlecture.stage import LARGE, Equation, Formula, Label, dots


def test_a_swap_changes_one_term_and_ends_as_the_new_formula():
    def script(self):
        equation = Equation('y = @a(2) "f"(@b((x + 1)) ")")', (0, 0))
        self.play(equation.swap(b="z"))
        self.wait(3)
        expected = Formula('y = @a(2) "f"(@b(z) ")")', LARGE).place((0, 0))
        for name in ("a", "b", ""):
            assert equation.term(name).get_all_points() == approx(
                expected.part(name).get_all_points()
            )

    assert checked(script).faults == []


def test_the_old_term_has_gone_before_the_new_one_shows():
    equation = Equation("@a(1)", (0, 0))
    swap = equation.swap(a="2")
    swap.begin()
    for tenth in range(11):
        swap.interpolate(tenth / 10)
        glyphs = equation.family_members_with_points()
        assert len(glyphs) == 2 and sum(glyph.fill_rgbas[0, 3] > 0 for glyph in glyphs) <= 1


def test_a_new_term_can_set_out_from_another_text():
    equation, source = Equation("y =", (0, 0)), Formula("7").place((4, 2))
    growth = equation.extend("@x(7)", x=source)
    growth.begin()
    assert equation.get_top()[1] == approx(source.get_top()[1])


def test_an_unknown_term_is_named():
    with pytest.raises(ValueError, match="no term 'b'"):
        Equation("@a(1)").swap(b="2")


@pytest.mark.parametrize("side", ["left", "right", "above", "below", "above left", "below right"])
def test_a_text_goes_beside_a_thing(side):
    dot = dots((1, 1), radius=0.5)
    text = Label("1234").beside(dot, side, gap=0.3)
    gaps = {
        "left": dot.get_left()[0] - text.get_right()[0],
        "right": text.get_left()[0] - dot.get_right()[0],
        "above": text.get_bottom()[1] - dot.get_top()[1],
        "below": dot.get_bottom()[1] - text.get_top()[1],
    }
    assert {name for name, gap in gaps.items() if abs(gap - 0.3) < 0.05} == set(side.split())
