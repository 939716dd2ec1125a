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
    current_theme,
    unit_icons,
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


def strokes_of(diagram):
    """The start and end of every wire that is drawn."""
    wires = [part.points.reshape(-1, 4, 3) for part in diagram if part.name == "edge"]
    return np.concatenate(wires)[:, [0, 3]]


def test_a_wide_network_can_show_every_unit_and_wire_in_few_shapes():
    sizes = [2, 32, 32, 1]
    diagram = NetworkDiagram(nm.random_network(sizes, 0), STAGE, most_shown=32)
    nodes = [(k, d) for k, size in enumerate(sizes) for d in range(size)]
    centres = np.array([diagram.centre(*node) for node in nodes])
    nearest = np.linalg.norm(strokes_of(diagram)[:, :, None] - centres, axis=-1).argmin(axis=-1)
    joined = sorted((nodes[a][0], nodes[b][0]) for a, b in nearest)
    assert joined == [(0, 1)] * 64 + [(1, 2)] * 1024 + [(2, 3)] * 32
    assert len(diagram.family_members_with_points()) < 200


def test_a_path_through_a_dense_layer_can_be_lit():
    def script(self):
        diagram = NetworkDiagram(nm.random_network([8, 8, 8], 0), STAGE.inset(top=1))
        self.play(diagram.light(Weight(0, 1, 6)))
        brightest = max((p for p in diagram if p.name == "edge"), key=lambda p: p.stroke_width)
        assert brightest.get_center() == approx((diagram.centre(0, 1) + diagram.centre(1, 6)) / 2)

    plays(script)


def test_graphs_with_one_scale_keep_their_ratio_of_slopes():
    network = nm.shallow([(0, 1), (0, 3)], (0, 1, -1))
    diagram = NetworkDiagram(network, STAGE, content="graph", over=[(0, 1)], heights=(-4, 4))
    assert diagram.node(1, 1)[1].height == approx(3 * diagram.node(1, 0)[1].height)


def test_text_grows_with_the_nodes_and_stays_inside_them():
    small, large = (NetworkDiagram(SWITCHING, STAGE, 3, radius=r).node(0)[1] for r in (0.45, 0.9))
    assert large.height == approx(2 * small.height)
    circle, text, _ = NetworkDiagram(SWITCHING, STAGE, 12345, radius=0.9).node(0)
    assert text.width < circle.width


def test_no_unit_has_the_colour_of_the_data_or_the_error():
    theme = current_theme()
    for layer in (0, 1):
        colors = {theme.unit(d, layer) for d in range(6)}
        assert len(colors) == 6 and not colors & {theme.accent, theme.second}


def test_a_downward_diagram_with_small_ends_fills_its_slot():
    diagram = NetworkDiagram(SWITCHING, Box(-4, 4, -2, 2), end_radius=0.3, downward=True)
    assert diagram.centre(0) == approx((0, 1.7, 0)) and diagram.centre(2) == approx((0, -1.7, 0))
    assert diagram.centre(1, 0)[0] < 0 < diagram.centre(1, 2)[0]


def test_what_a_node_holds_goes_with_it_as_the_network_grows():
    def script(self):
        diagram = NetworkDiagram(SWITCHING, STAGE.inset(top=1))
        self.play(diagram.fill("unknown", Node(2)))
        self.play(diagram.grow(nm.random_network([1, 3, 3, 1], 0)))
        assert texts(diagram.node(3)) == ["?"] and texts(diagram).count("?") == 1
        self.wait(2)

    plays(script)


def test_units_show_the_activation_that_a_knob_sets():
    leak = Knob(0)
    diagram = NetworkDiagram(
        lambda: nm.Network(SWITCHING.layers, nm.leaky(leak.value)), STAGE, content="activation"
    )
    hinge = diagram.node(1)[1].height
    assert unit_icons((0, 0), diagram.radius)[1].height == approx(hinge)
    leak.value = 1
    assert diagram.update().node(1)[1].height == approx(2 * hinge)


def test_a_change_can_be_made_without_playing_it():
    diagram = NetworkDiagram(SWITCHING, STAGE)
    assert diagram.at_once(diagram.feed(3), diagram.fill("value")).node(2)[1].name == "5.0"


def test_a_name_stays_in_its_circle_all_through_a_move():
    diagram = NetworkDiagram(SWITCHING, Box(-6, -2, -2, 2))
    move = diagram.into(Box(2, 6, -2, 2))
    for progress in (0.15, 0.4, 0.85):
        move.show(0, progress)
        circles = np.array([part.get_center() for part in diagram if part.name == "node"])
        names = [part.get_center() for part in diagram if part.submobjects]
        assert len(names) == len(circles) == 5
        assert all(np.linalg.norm(circles - name, axis=1).min() < 0.15 for name in names)
