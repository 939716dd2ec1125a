"""The steps in which two networks in a row become one, with direct wires."""

import numpy as np

from netlecture.stage import *
from netmath import Network

from ..shared.in_a_row import FIRST, SECOND
from .facts import ADDING, COMPOSED, FOLD, MIXING, UNITS, WEIGHTS
from .graphs import HIGH_OUTPUT, RIGHT, Graphs, Panel, color_of

FULL, RADIUS = Box(-6.4, 6.4, -2.85, 2.85), 0.6
LEFT = Box(-6.6, -1.3, -1.1, 2.9)
NAMES = [["x"], *([f"{h}_{unit + 1}" for unit in UNITS] for h in ("h", "h'")), ["y'"]]


def colors(with_y: bool = False) -> list[list[str]]:
    ink, hinges = [current_theme().ink], [*map(current_theme().unit, UNITS)]
    return [ink, hinges, *([ink] if with_y else []), [*map(color_of, UNITS)], ink]


def through_y(slot: Box) -> NetworkDiagram:
    return NetworkDiagram([FIRST, SECOND], slot, colors=colors(with_y=True), radius=RADIUS)


def from_hinges(slot: Box, *, with_y: bool = False, to_output: bool = False) -> NetworkDiagram:
    """The wires from the first layer to the second, each in the colour of the node it leaves."""
    layers = [FIRST.layers[1], SECOND.layers[0]] if with_y else [MIXING]
    networks = [Network([one]) for one in layers + [ADDING] * to_output]
    names = [NAMES[1], *[["y"]] * with_y, *NAMES[2:]]
    end = len(networks) + 1
    return NetworkDiagram(networks, slot, names=names[:end], colors=colors(with_y)[1:][:end])


def weight_on(diagram: NetworkDiagram, graphs: Graphs, to: int, size: float) -> Live[Formula]:
    """The weight from the third hinge, on its wire to this node of the next column."""
    at, text = 0.45 * diagram.centre(0, 2) + 0.55 * diagram.centre(1, to), "{:.2g}".format
    return Live(lambda: Formula(text(graphs.now.layers[1].weights[to, 2]), size).place(at).backed())


def _own_wire(diagram: NetworkDiagram, source: int, unit: int) -> tuple[Figure, Formula]:
    """A wire from the first layer to the second, which bows to miss y, and its weight."""
    start, end, shares = diagram.centre(1, source), diagram.centre(3, unit), np.linspace(0, 1, 25)
    corners, place = start + np.outer(shares, end - start), 6
    if source + unit == UNITS[-1]:
        corners[:, 1] += (-0.95, -0.75, 0.95)[unit] * np.sin(np.pi * shares) ** 4
        place = (7, 5, 7)[unit]
    weight = Formula(f"{WEIGHTS[source]:+g}", 38, color_of(unit)).place(corners[place]).backed()
    return path(corners, color_of(unit), 4.5), weight


def _cut(graphs: Graphs, level: Knob) -> list[Live[Figure]]:
    """A level line through y, the drops from its crossings, and the outputs that they reach."""
    color, twins = current_theme().unit(0), FOLD.preimages

    def across(plot: Plot, height: float) -> Figure:
        beads = (plot.bead(x, height, color) for x in twins(level.value))
        return Figure(plot.path([(x, height) for x in plot.x_range], color, 3), *beads)

    drops = Live(lambda: Figure(*(graphs.drop(x, level.value, color) for x in twins(level.value))))
    line = Live(lambda: across(graphs.upper, level.value))
    return [line, drops, Live(lambda: across(graphs.lower, float(SECOND(level.value))))]


def wire_directly(lesson: Lesson, graphs: Graphs, diagram: NetworkDiagram) -> None:
    upper, lower, level = graphs.upper, graphs.lower, Knob(2)
    line, drops, outputs = _cut(graphs, level)
    into_y, second_layer = diagram.weights(1), [Node(3, unit) for unit in UNITS]
    formula = Equation(f"y = {unit_sum(FIRST, 1, 0, NAMES[1])}")
    with lesson.step("neck") as step:
        stacking = graphs.stack((-0.5, 6.5), HIGH_OUTPUT, within=RIGHT)
        centred = diagram.into(LEFT.inset(top=0.9, bottom=-0.9)), diagram.light(Node(2))
        step.play(lesson.clearing(lower, *graphs.repair, diagram), *stacking, *centred, tempo=0.8)
        y, symbol = upper.graph(FOLD, width=6), upper.at_end(FOLD, Formula("y", LARGE))
        output = label("output").place(lower.point(8.9, 9.3))
        step.at("neck", Appear(upper, symbol, output), Draw(y), Pulse(diagram.node(2)))
        step.at("twins", Draw(line), Appear(headline("same")), tempo=0.9)
        step.play(Draw(drops), tempo=0.8)
        step.play(Appear(outputs))
        step.at("slide", level.to(5.6), tempo=GRAND)
        step.play(level.to(3.6), tempo=GENTLE)
        step.at("sum", lesson.clearing(diagram), diagram.into(FULL), diagram.light(*into_y))
        step.play(Appear(formula))
        for wire, cue in zip(into_y, ("first", "second", "third"), strict=True):
            step.at(cue, diagram.write(wire).taking(QUICK), Flow(diagram.edges(1, wire.source)))
        step.at("own", diagram.light(*into_y, *second_layer))
        step.play(Pulse(*diagram.column(3), lag_ratio=0.4))

    pairs = [(source, unit) for unit in UNITS for source in UNITS]
    wires, texts = zip(*(_own_wire(diagram, *pair) for pair in pairs), strict=True)
    goal, title = NetworkDiagram(COMPOSED, FULL, radius=RADIUS), headline("deep")
    straight = [path([goal.centre(1, d), goal.centre(2, to)], color_of(to)) for d, to in pairs]
    first_layer, out_of_y = [Node(1, d) for d in UNITS], diagram.weights(2)
    side = Graphs(upper, Panel(RIGHT.inset(top=0.2), HIGH_OUTPUT))
    beside, three = (side.lower, *side.repair), ", thick ".join(map(number, WEIGHTS))
    with lesson.step("direct") as step:
        step.at("ones", diagram.light(*into_y, *out_of_y), diagram.write(*out_of_y), tempo=0.7)
        step.play(Flow(diagram.edges(2)))
        step.at("first", *map(Become, map(diagram.text_of, into_y), texts), diagram.rub_out())
        step.play(diagram.light(*first_layer, second_layer[0]), Draw(*wires[:3]).taking(GENTLE))
        lit = diagram.light(*first_layer, *second_layer)
        step.at("others", lit, Draw(*wires[3:]), Appear(*texts[3:]))
        moved = {Node(2): None} | {Node(3, unit): Node(2, unit) for unit in UNITS}
        without_y = diagram.grow(COMPOSED, moved, names=NAMES, colors=colors())
        closing = without_y, diagram.light(), *map(Become, wires, straight)
        step.at("gone", Vanish(formula, *texts), *closing, tempo=GENTLE)
        lesson.remove(*straight)
        step.at("same", Flow(diagram.edges(1)))
        step.play(diagram.into(FULL.inset(right=7.6)))
        step.play(Appear(*beside, label("unchanged").place(side.lower.point(5, 9))))
        step.at("special", lesson.clearing(diagram), diagram.into(FULL), Appear(title))
        step.play(Pulse(diagram.column(1), diagram.column(2)))
        step.at("repeat")
        for unit, rise in enumerate((0.3, 0.4, -0.3)):
            place = goal.centre(2, unit) + (0.8, rise, 0)
            triple = Formula(three, LARGE, color_of(unit)).place(place, "left")
            step.play(diagram.light(*diagram.weights(1, target=unit)), Appear(triple), tempo=0.7)
        step.at("free", Vanish(title), diagram.light(*diagram.weights(1)), Appear(headline("free")))
        step.at("which", lesson.clearing(diagram), diagram.into(FULL.inset(right=7.6)))
        step.play(Appear(*beside, side.peak))
        step.at("trace", Flow(diagram.edges(1)))
