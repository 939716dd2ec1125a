"""The chapter that follows the middle unit of the second layer."""

from netlecture.stage import *
from netmath import PiecewiseLinear

from . import facts, wiring
from .facts import COMPOSED, CROSSINGS, DOMAIN, MIDDLE, UNITS, WEIGHTS, changed, zigzag
from .graphs import KNOTS, ONE_ZIGZAG, WHOLE, Graphs, color_of, panels

_TERMS = [f"@first({WEIGHTS[0]:g} h_1)", f"@second({WEIGHTS[1]:+g} h_2)"]
_TERMS += [f"@third({WEIGHTS[2]:+g} h_3)", f"@bias({-facts.drop:+g})"]
_STRAIGHT = PiecewiseLinear(DOMAIN, (-2.5, 1.5))


def build_and_clip(lesson: Lesson, graphs: Graphs, diagram: NetworkDiagram) -> None:
    plot, line = graphs.upper, graphs.zigzags[MIDDLE]
    grey, color = lesson.theme.muted, color_of(MIDDLE)
    hinges, names = graphs.hinges([grey] * len(UNITS))
    equation, bent = Equation(_TERMS[0], color=color), zigzag(COMPOSED)
    graphs.network.value = changed([1, 0, 0], 0)
    with lesson.step("build") as step:
        graphed = diagram.fill("graph", *(Node(1, unit) for unit in UNITS), over=[DOMAIN])
        lit = diagram.light(*diagram.weights(1, target=MIDDLE))
        step.play(lesson.clearing(diagram), diagram.into(wiring.FULL), lit, graphed)
        step.at("hinges", Flow(diagram.edges(1, target=MIDDLE)), tempo=0.8)
        lesson.add(*(icons := [diagram.node(1, unit)[1].copy() for unit in UNITS]))
        step.play(Vanish(diagram), Appear(plot, *names), *map(Become, icons, hinges))
        step.at("first", Appear(line, equation), tempo=0.3)
        step.play(graphs.network.to(facts.RUNNING_SUMS[0]))
        for unit, cue in ((1, "second"), (2, "third")):
            pointing = Pulse(hinges[unit], names[unit]), Dim(hinges[unit - 1], names[unit - 1])
            step.at(cue, equation.extend(_TERMS[unit]), *pointing, tempo=0.9)
            step.play(graphs.network.to(facts.RUNNING_SUMS[unit]), tempo=GENTLE)
        step.play(Vanish(*hinges, *names), plot.into(WHOLE, (-3.8, 6.8)), tempo=1.5)
        step.at("bias", equation.extend(_TERMS[-1]), tempo=0.7)
        step.play(graphs.network.to(COMPOSED))
        name = plot.note(label("pre_activation", color=color), 4.3, 2.5, "right")
        step.at("name", plot.into(WHOLE, ONE_ZIGZAG), Appear(name), tempo=STEADY)
        straight = plot.path([(x, float(_STRAIGHT(x))) for x in KNOTS], grey)
        note = label("first_layer", color=grey).place(plot.point(8.6, 1.2))
        step.at("bent", Dim(line), Draw(straight), Appear(note))
        bending = Become(straight, copy := plot.graph(bent, color, 6.5))
        step.at("already", Vanish(note), bending, Undim(line), tempo=1.6)

    share, beads, paper = graphs.clipping[MIDDLE], graphs.crossings[MIDDLE].snapshot(), panels(plot)
    ghost, total = plot.graph(bent, color, 3, dashed=True), " ".join(_TERMS)
    lesson.remove(copy).add(ghost)
    with lesson.step("clip") as step:
        wrapping = equation.rewrite(f"""h'_2 = "ReLU"[{total}]""")
        step.at("clip", Vanish(name), wrapping, Appear(graphs.hills[MIDDLE]))
        step.play(share.to(1))
        step.at("cross", Pulse(ghost))
        for cue, joint, x in zip(("first", "down", "up"), beads, CROSSINGS, strict=True):
            step.at(cue, Appear(joint), Flow(plot.graph(bent, over=(x - 1.2, x + 1.2))))
        step.at("paper", Appear(*paper, lag_ratio=0.8), Pulse(*beads, lag_ratio=0.4))
        step.at("without", Vanish(*paper), tempo=STEADY)
        step.at("zero", equation.rewrite(total), share.to(0), tempo=STEADY)
        step.play(Pulse(*beads, lag_ratio=0.3))
    lesson.remove(ghost)
