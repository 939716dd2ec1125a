"""What a lesson's author is told after a likely mistake."""

import pytest
from support import scene

import netmath as nm
from netlecture.checks.report import check_lesson
from netlecture.render.loading import lesson_in
from netlecture.stage import (
    STAGE,
    Appear,
    Bias,
    Fit,
    Label,
    NetworkDiagram,
    Node,
    Plot,
    Weight,
    path,
)
from netlecture.theme import THEMES

NET = nm.shallow([(0, 1), (-1, 1)], (0, 1, -2))
COLUMNS = "its columns have 1, 2, 1 nodes"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda diagram: diagram.node(1, 2), COLUMNS),
        (lambda diagram: diagram.node(-1), COLUMNS),
        (lambda diagram: diagram.light(Node(3)), COLUMNS),
        (lambda diagram: diagram.fill("name", Node(1, 2)), COLUMNS),
        (lambda diagram: diagram.write(Weight(0, 1, 0)), COLUMNS),
        (lambda diagram: diagram.write(Bias(1, 1)), COLUMNS),
        (lambda diagram: diagram.fill("values"), "not one of 'name', 'value'"),
        (lambda diagram: diagram.write(Bias(0, 0), form="symbols"), "not one of 'number'"),
        (lambda diagram: Label("a").beside(diagram, "top"), "not one of .*'above'"),
        (lambda diagram: Label("a").place((0, 0), "centre"), "not one of .*'center'"),
        (lambda diagram: path([(0, 0), (1, 1)], "red"), "'red' is no colour"),
    ],
)
def test_a_wrong_argument_is_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake(NetworkDiagram(NET, STAGE))


def test_a_fit_takes_a_pair_and_is_played_in_parts():
    fit = Fit(Plot(STAGE, (0, 2), (0, 2)), ([0, 1], [0.5, 1.5]), NET)
    assert fit.typical_error() == 0.5
    with pytest.raises(TypeError, match=r"a Fit is not one.*fit\.graph"):
        Appear(fit)


def test_a_picture_played_bare_is_told_how_to_appear(tmp_path):
    (tmp_path / "script.toml").write_text('title = "Bare"\n[steps.one]\nsay = "Look."\n')
    script = 'with self.step("one") as step:\n    step.play(Label("a"))'
    path = scene(tmp_path / "scene.py", script)
    with pytest.raises(TypeError, match=r"play Appear\(picture\)"):
        check_lesson(lambda: lesson_in(path), THEMES["dark"])
