"""The steps in which two networks in a row become one, with direct wires."""

from collections.abc import Callable

import numpy as np

from netlecture.stage import *
from netmath import Network

from ..shared.in_a_row import FIRST, SECOND
from .facts import COMPOSED, TWINS, UNITS, WEIGHTS
from .graphs import Panel, color_of

FULL, RADIUS = Box(-6.4, 6.4, -2.85, 2.85), 0.6
NAMES = [["x"], *([f"{h}_{unit + 1}" for unit in UNITS] for h in ("h", "h'")), ["y'"]]


def colors() -> list[list[str]]:
    theme = current_theme()
    return [[theme.ink], [theme.muted] * len(UNITS), [*map(color_of, UNITS)], [theme.ink]]


def in_a_row(slot: Box) -> NetworkDiagram:
    ink, first, second, _ = colors()
    columns = [ink, first, ink, second, ink]
    return NetworkDiagram([FIRST, SECOND], slot, colors=columns, radius=RADIUS, decimals=None)


def direct(slot: Box, network: Callable[[], Network]) -> NetworkDiagram:
    return NetworkDiagram(network, slot, names=NAMES, colors=colors(), radius=RADIUS)


def without_y(diagram: NetworkDiagram) -> Paced:
    moved = {Node(2): None} | {Node(3, unit): Node(2, unit) for unit in UNITS}
    return diagram.grow(COMPOSED, moved, names=NAMES, colors=colors())


def _own_wire(diagram: NetworkDiagram, source: int, unit: int) -> tuple[Figure, Formula]:
    """A wire from the first layer to the second, which bows to miss y, and its weight."""
    start, end, shares = diagram.centre(1, source), diagram.centre(3, unit), np.linspace(0, 1, 25)
    corners, place = start + np.outer(shares, end - start), 6
    if source + unit == UNITS[-1]:
        corners[:, 1] += (-0.95, -0.75, 0.95)[unit] * np.sin(np.pi * shares) ** 4
        place = (7, 5, 7)[unit]
    weight = Formula(f"{WEIGHTS[source]:+g}", 38, color_of(unit)).place(corners[place]).backed()
    return path(corners, color_of(unit), 4.5), weight


def wire_directly(lesson: Lesson, diagram: NetworkDiagram) -> None:
    into_y, second_layer = diagram.weights(1), [Node(3, unit) for unit in UNITS]
    formula = Equation(f"y = {unit_sum(FIRST, 1, 0, NAMES[1])}")
    with lesson.step("neck") as step:
        step.play(lesson.clearing(), Appear(diagram))
        step.at("neck", diagram.light(*diagram.path_through(2, 0)))
        step.at("twins", diagram.light(), Appear(title := headline("same")))
        for x in TWINS:
            step.play(diagram.feed(x), diagram.fill("value"))
            step.play(Flow(diagram.edges(1)), Pulse(diagram.node(2), diagram.node(4)))
        step.at("sum", Vanish(title), diagram.fill("name"), diagram.light(*into_y), Appear(formula))
        for wire, cue in zip(into_y, ("first", "second", "third"), strict=True):
            step.at(cue, diagram.write(wire).taking(QUICK), Flow(diagram.edges(1, wire.source)))
        step.at("own", diagram.light(*into_y, *second_layer))
        step.play(Pulse(*diagram.column(3), lag_ratio=0.4))

    pairs = [(source, unit) for unit in UNITS for source in UNITS]
    wires, texts = zip(*(_own_wire(diagram, *pair) for pair in pairs), strict=True)
    goal = direct(FULL, lambda: COMPOSED)
    straight = [path([goal.centre(1, d), goal.centre(2, to)], color_of(to)) for d, to in pairs]
    first_layer, plot = [Node(1, d) for d in UNITS], Panel(Box(1.9, 6.55, -2.4, 2.2), (-0.5, 6.5))
    with lesson.step("direct") as step:
        step.at("first", *map(Become, map(diagram.text_of, into_y), texts), diagram.rub_out())
        step.play(diagram.light(*first_layer, second_layer[0]), Draw(*wires[:3]).taking(GENTLE))
        lit = diagram.light(*first_layer, *second_layer)
        step.at("others", lit, Draw(*wires[3:]), Appear(*texts[3:]))
        closing = without_y(diagram), diagram.light(), *map(Become, wires, straight)
        step.at("gone", Vanish(formula, *texts), *closing, tempo=GENTLE)
        lesson.remove(*straight)
        step.at("same", Flow(diagram.edges(1)))
        step.play(diagram.into(FULL.inset(right=5.2)))
        name = label("unchanged").beside(plot, "above")
        step.play(Appear(plot, name), Draw(plot.graph(COMPOSED)))
        step.at("special", Appear(title := headline("deep")))
        step.play(Pulse(diagram.column(1), diagram.column(2)))
        step.play(lesson.clearing(diagram, title), diagram.into(FULL))
        step.at("repeat")
        for unit, rise in enumerate((0.3, 0.42, -0.3)):
            weights = Formula(", ".join(map(number, WEIGHTS)), BODY, color_of(unit))
            weights.place(diagram.centre(2, unit) + (0.85, rise, 0), "left")
            lit = diagram.light(*diagram.weights(1, target=unit))
            step.play(lit, Appear(weights, outline(weights, color_of(unit), 0.09)), tempo=0.7)
        step.at("free", Vanish(title), diagram.light(*diagram.weights(1)), Appear(headline("free")))
        step.at("before", Flow(diagram.edges(1)), tempo=GENTLE)
