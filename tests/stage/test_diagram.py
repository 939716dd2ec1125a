import numpy as np
import pytest
from pytest import approx
from support import checked

import netmath as nm
from netlecture.stage import (
    STAGE,
    Bias,
    Box,
    Formula,
    Knob,
    NetworkDiagram,
    NetworkKnob,
    Node,
    Weight,
)
from netlecture.stage.text import GlyphRun
from netmath.examples import SWITCHING


def texts(picture):
    return [part.name for part in picture.get_family() if isinstance(part, GlyphRun)]


def plays(script):
    assert checked(script).faults == []


def test_it_follows_its_input_and_its_network():
    x, network = Knob(0.5), NetworkKnob(SWITCHING)
    diagram = NetworkDiagram(network, STAGE, at=x)
    x.value = 3
    assert diagram.update().node(2)[1].name == "5.0"
    network.value = nm.shallow([(-1, 1), (0, 1), (1, 1)], (0, 1, 1, 1))
    assert diagram.update().node(2)[1].name == "9.0"


def test_each_parameter_is_written_at_its_own_arrow():
    def script(self):
        diagram = NetworkDiagram(nm.shallow([(1, 2), (3, 4)], (5, 6, 7)), STAGE.inset(top=1.5))
        self.play(diagram.write(*diagram.weights(), *diagram.biases()))
        order = [Bias(0, 0), Weight(0, 0, 0), Bias(0, 1), Weight(0, 0, 1), Bias(1, 0)]
        assert [diagram.text_of(one).name for one in order] == list("12345")
        for wire in diagram.weights():
            middle = diagram.text_of(wire).get_center()
            nearest = min(
                diagram.weights(),
                key=lambda w: np.linalg.norm(
                    diagram.edges(w.layer, w.source, w.target).get_center() - middle
                ),
            )
            assert nearest == wire
        self.play(diagram.write(Weight(1, 1, 0), Bias(0, 1), form="symbol"))
        assert {"phi.alt_(2)", "theta_(2 0)"} < set(texts(diagram))
        self.wait(2)

    plays(script)


def test_a_weight_that_sits_on_its_wire_has_a_sign():
    def script(self):
        diagram = NetworkDiagram(nm.examples.XOR, STAGE.inset(top=1))
        self.play(diagram.write(*diagram.weights()))
        written = [diagram.text_of(wire).name for wire in diagram.weights()]
        assert written == ["+1", "−1", "−1", "+1", "1", "1"]
        self.wait(2)

    plays(script)


def test_a_text_that_flies_to_an_arrow_leaves_the_stage():
    def script(self):
        diagram, two = NetworkDiagram(SWITCHING, STAGE.inset(top=1)), Formula("2").place((5, 2))
        self.add(diagram, two).play(diagram.write(Weight(1, 0, 0), taken_from=[two]))
        assert two not in self.get_mobject_family_members() and "2" in texts(diagram)

    plays(script)


def test_changes_that_are_played_together_all_happen():
    def script(self):
        diagram, slot = NetworkDiagram(SWITCHING, STAGE.inset(top=1)), Box(0, 6, -2, 2)
        self.play(diagram.into(slot), diagram.feed(3), diagram.light(*diagram.path_through(1, 0)))
        assert diagram.node(0).get_left()[0] == approx(slot.left, abs=0.01)
        assert diagram.node(0)[1].name == "3.0"
        lit, dim = (diagram.edges(0, target=unit)[0].stroke_width for unit in (0, 1))
        assert lit > 2 * dim

    plays(script)


def test_growing_moves_the_nodes_that_it_is_told_to():
    def script(self):
        diagram = NetworkDiagram(nm.random_network([1, 6, 1], 0), STAGE.inset(top=1))
        self.add(diagram)
        start = diagram.centre(1, 5)
        growth = diagram.grow([SWITCHING, SWITCHING], {Node(1, 5): Node(3, 2)})
        growth.begin()
        growth.interpolate(0.5)
        halfway = [part.get_center() for part in diagram if part.name == "node"]
        self.play(growth)
        assert [len(diagram.column(k)) for k in range(5)] == [1, 3, 1, 3, 1]
        middle = (start + diagram.centre(3, 2)) / 2
        assert min(np.linalg.norm(centre - middle) for centre in halfway) < 1e-6

    plays(script)


def test_networks_in_a_row_pass_their_values_on():
    diagram = NetworkDiagram([SWITCHING, SWITCHING], STAGE, at=3)
    assert [diagram.node(column)[1].name for column in (2, 4)] == ["5.0", "9.0"]


def test_a_long_column_shows_its_ends_and_its_count():
    diagram = NetworkDiagram(nm.random_network([2, 800, 1], 0), STAGE)
    assert len(diagram.column(1)) == 8 and "800" in texts(diagram)
    assert len(diagram.node(1, 799)) and len(diagram.edges(0)) == 16


def test_a_nodes_graph_is_its_hinge():
    def script(self):
        diagram = NetworkDiagram(SWITCHING, STAGE.inset(top=1))
        self.play(diagram.fill("graph", Node(1, 0), over=[(-2, 2)]))
        (left, low, _), (joint, level, _), (right, high, _) = diagram.node(1)[1].points[[0, 3, 7]]
        assert (
            (joint - left) / (right - left) == approx(3 / 4) and low == approx(level) and high > low
        )

    plays(script)


@pytest.mark.parametrize(("content", "advice"), [("value", "no input yet"), ("graph", "over=")])
def test_what_it_cannot_show_yet_is_refused(content, advice):
    with pytest.raises(ValueError, match=advice):
        NetworkDiagram(SWITCHING, STAGE).fill(content)
