import numpy as np
import pytest
from pytest import approx
from support import checked

from netlecture.render.marks import drawn_mobjects
from netlecture.stage import (
    Appear,
    Become,
    Box,
    Figure,
    Formula,
    Knob,
    Label,
    Live,
    NetworkKnob,
    Perspective,
    PointKnob,
    Table,
    dots,
    lines,
    unit_sum,
)
from netlecture.stage.layout import STAGE
from netmath import shallow

DETAIL = Box(1, 2, 1, 1.25)


def test_focus_fills_the_stage_and_keeps_sizes_readable():
    def script(self):
        line, words, dot = (
            lines([[(1, 1), (2, 1)]]),
            Label("near").place((1.8, 1.3)),
            dots((1.1, 1.1)),
        )
        far, note = Label("far").place((-4, 0)), Label("note").place((-4, -2)).pinned()
        self.add(line, dot, words, far, note)
        self.play(self.focus(DETAIL, margin=0))
        seen = {vars(part).get("original", part): part for part in drawn_mobjects(self)}
        assert seen[line].width == approx(STAGE.width) and seen[line].stroke_width == 4
        assert 36 <= seen[words[0]].font_size <= 47 and seen[dot].width < 0.25
        assert seen[far[0]].get_fill_opacity() == 0 and far[0].get_fill_opacity() == 1
        assert seen[note[0]] is note[0]
        self.play(self.focus())
        assert line in drawn_mobjects(self)

    assert checked(script).faults == []


@pytest.mark.parametrize(
    ("fault", "things"),
    [
        ("is too small", lambda: [Label("tiny", 12).place((1.5, 1.1))]),
        ("overlaps", lambda: [Label("one").place((1.5, 1.1)), Label("two").place((1.51, 1.1))]),
        ("runs through", lambda: [Label("one").place((1.5, 1.1)), lines([[(1.5, 0), (1.5, 2)]])]),
        ("is off the frame", lambda: [Label("elsewhere").place((-3, 0))]),
        ("is in the caption band", lambda: [Label("low").place((0, -3.05)).pinned()]),
    ],
)
def test_the_check_still_checks_after_the_camera_has_moved(fault, things):
    def script(self):
        self.play(self.focus(DETAIL))
        self.play(Appear(*things()))

    assert fault in " ".join(checked(script).faults)


def test_become_moves_corresponding_parts_and_hands_over_to_a_live_picture():
    def script(self):
        x, halfway = Knob(2), []
        old = Live(lambda: Figure(dots((-2, 0)), Label("a").place((-2, 1))))
        new = Live(
            lambda: Figure(
                dots((x.value, 0)), Label("a").place((2, 1)), lines([[(0, -1), (1, -1)]])
            )
        )
        self.add(old)
        self.add_updater(lambda dt: halfway.append(sorted(p.get_x() for p in drawn_mobjects(self))))
        self.play(Become(old, new), run_time=2)
        assert halfway[4] == approx([halfway[4][0], 0, 0, 0.5], abs=0.03)
        self.play(x.to(3))
        assert self.everything() == [new] and new.picture[0].get_x() == approx(3)
        self.clear_to(new.picture[1])
        assert self.everything() == [new.picture[1]]

    assert checked(script).faults == []


def test_knobs_turn_points_and_networks():
    point, network = PointKnob((0, 0)), NetworkKnob(shallow([(0, 1)], (0, 1)))
    live = Live(lambda: dots((point.value[0], float(network.value(1)))))
    for turn in (point.to((4, 2)), network.to(shallow([(0, 1)], (0, 3)))):
        turn.begin()
        turn.interpolate(0.5)
    assert live.snapshot().get_center() == approx((2, 2, 0))


def test_nearer_sheets_are_larger_and_on_top_and_shade_follows_the_slant():
    view, square = (
        Perspective(distance=10),
        np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]),
    )
    near, far = (view.sheet(square + (0, 0, z), "#56B4E9") for z in (5, -10))
    assert (near.width, far.width) == approx((4, 1)) and near[0].z_index > far[0].z_index
    lit, shaded = (Perspective(turn=turn).sheet(square, "#56B4E9")[0] for turn in (30, -30))
    assert lit.fill_rgbas[0, :3].sum() > shaded.fill_rgbas[0, :3].sum()


def test_a_table_lines_up_its_columns():
    table = Table(
        Box(-3, 3, -2, 2), ["a", Label("long head")], [["1", "2"], ["100", "3"]], align="right"
    )
    assert table.rows[0][0].get_right()[0] == approx(table.rows[1][0].get_right()[0], abs=0.03)
    assert table.columns[0].get_right()[0] < table.head[1].get_left()[0]
    assert isinstance(table.rows[1][1], Formula) and table.rows[1][1] is table.columns[1][1]


def test_a_units_sum_is_written_from_its_weights():
    network = shallow([(0.5, -1), (0, 2)], (1, -3, 1))
    assert unit_sum(network, 0, 0) == "0.5 − x"
    assert unit_sum(network, 1, 0, ["a", "b"], bias_first=True, times="·") == "1 − 3·a + b"
