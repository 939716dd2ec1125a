"""The steps that trace the last peak, from the hinges through the second layer to the output."""

from netlecture.stage import *

from . import facts, wiring
from .facts import COMPOSED, CROSSINGS, DOMAIN, MIDDLE, UNITS, WEIGHTS, changed, zigzag
from .graphs import BESIDE, HIGH_OUTPUT, KNOTS, ONE_ZIGZAG, UPPER, Graphs, color_of, panels

_TERMS = [f"@first({WEIGHTS[0]:g} h_1)", f"@second({WEIGHTS[1]:+g} h_2)"]
_TERMS += [f"@third({WEIGHTS[2]:+g} h_3)", f"@bias({-facts.drop:+g})"]


def build_and_clip(lesson: Lesson, graphs: Graphs, diagram: NetworkDiagram) -> NetworkDiagram:
    plot, line = graphs.upper, graphs.zigzags[MIDDLE]
    grey, color = lesson.theme.muted, color_of(MIDDLE)
    hinges, names = zip(*map(graphs.hinge, UNITS), strict=True)
    equation, bent = Equation(_TERMS[0], color=color), zigzag(COMPOSED)
    graphs.network.value = changed([1, 0, 0], 0)
    small = wiring.from_hinges(Box(-6.6, -3.3, -1.7, 2.1), to_output=True)
    wires = small.weights(0, target=MIDDLE)
    small.at_once(small.light(*wires))
    with lesson.step("build") as step:
        graphed = diagram.fill("graph", *(Node(1, unit) for unit in UNITS), over=[DOMAIN])
        lit = diagram.light(*diagram.weights(1, target=MIDDLE))
        step.play(lesson.clearing(diagram), diagram.into(wiring.FULL), lit, graphed)
        step.play(Pulse(diagram.node(2, MIDDLE)))
        step.at("hinges", Flow(diagram.edges(1, target=MIDDLE)), tempo=0.8)
        lesson.add(*(icons := [diagram.node(1, unit)[1].copy() for unit in UNITS]))
        step.play(Vanish(diagram), Appear(plot, *names), *map(Become, icons, hinges))
        step.play(Appear(small), tempo=0.3)
        step.at("first", Appear(line, equation), small.light(wires[0]), tempo=0.3)
        step.play(graphs.network.to(facts.RUNNING_SUMS[0]))
        for unit, cue in ((1, "second"), (2, "third")):
            pointing = Pulse(hinges[unit], names[unit]), Dim(hinges[unit - 1], names[unit - 1])
            step.at(
                cue, equation.extend(_TERMS[unit]), *pointing, small.light(wires[unit]), tempo=0.9
            )
            step.play(graphs.network.to(facts.RUNNING_SUMS[unit]), tempo=GENTLE)
        step.play(Vanish(*hinges, *names), plot.into(BESIDE, (-3.8, 6.8)), tempo=1.5)
        step.at("bias", equation.extend(_TERMS[-1]), small.light(*wires), tempo=0.7)
        step.play(graphs.network.to(COMPOSED))
        name = plot.note(label("pre_activation", color=color), 4.3, 2.5, "right")
        step.at("name", plot.into(BESIDE, ONE_ZIGZAG), Appear(name), tempo=STEADY)
        straight = plot.path([(x, x / 3 - 2.5) for x in KNOTS], grey)
        note = label("first_layer", color=grey).place(plot.point(8.6, 1.2))
        step.at("bent", Dim(line), Draw(straight), Appear(note))
        bending = Become(straight, copy := plot.graph(bent, color, 6.5))
        step.at("already", Vanish(note), bending, Undim(line), tempo=1.6)

    share, beads, paper = graphs.clipping[MIDDLE], graphs.crossings[MIDDLE].snapshot(), panels(plot)
    ghost, total = plot.graph(bent, color, 3, dashed=True), " ".join(_TERMS)
    lesson.remove(copy).add(ghost)
    with lesson.step("clip") as step:
        wrapping = equation.rewrite("h'_2 = " + sign("relu", total))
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
    return small


def add_up(lesson: Lesson, graphs: Graphs, small: NetworkDiagram) -> None:
    upper, lower, zigzags, hills = graphs.upper, graphs.lower, graphs.zigzags, graphs.hills
    weights, sums, old, new = facts.OUTPUT_WEIGHTS, facts.PARTIAL_OUTPUTS, *facts.PEAKS
    terms = [f"@unit{d + 1}({weights[d]:{'+g' if d else 'g'}} h'_{d + 1})" for d in UNITS]
    equation = Equation(terms[0], colors={f"unit{d + 1}": color_of(d) for d in UNITS})
    drops, words = graphs.drops, enumerate(("top", "middle", "bottom"))
    names = [upper.note(label(word, color=color_of(unit)), 7.4, 5.2) for unit, word in words]
    graphs.network.value, name = sums[0], lower.note(label("output"), 7.6, 10.5)
    ways = [small.path_through(1, unit) for unit in UNITS]
    with lesson.step("sum") as step:
        rising = upper.into(UPPER.inset(left=3.3), (-5.5, 6.5), ticks=False)
        step.play(lesson.clearing(upper, zigzags[MIDDLE], small), rising, tempo=STEADY)
        step.play(small.light(*small.weights(1)))
        step.play(Appear(lower, graphs.graph, name), Draw(zigzags[0], zigzags[2]))
        step.at("plain", Dim(*zigzags[1:]), Appear(hills[0], names[0]), small.light(*ways[0]))
        step.at("supplies", Appear(equation), graphs.network.to(sums[1]).taking(GENTLE))
        for unit, cue, bending in ((1, "middle", "bends"), (2, "last", "valleys")):
            gone = Vanish(zigzags[unit - 1], hills[unit - 1], names[unit - 1], *drops[1:unit])
            lit = small.light(*ways[unit]), Undim(zigzags[unit])
            step.at(cue, gone, *lit, Appear(hills[unit], names[unit]))
            step.play(graphs.clipping[unit].to(1), tempo=1)
            step.play(Draw(drops[unit]), equation.extend(terms[unit]), tempo=0.6)
            step.at(bending, graphs.network.to(sums[unit + 1]), tempo=GENTLE)
        alone, peaks = lesson.clearing(upper, lower, graphs.graph, small), graphs.peaks
        stacking = graphs.stack(ONE_ZIGZAG, HIGH_OUTPUT, within=BESIDE)
        step.at("peaks", alone, *stacking, small.light(*ways[MIDDLE]), Appear(peaks), tempo=0.8)
        graphs.clipping[MIDDLE].value = 0
        step.play(Appear(*graphs.middle))
        step.at("exactly", Draw(drops[MIDDLE]))
        step.at("climbs", Draw(climb := graphs.climb(-1)))
        fall = lower.graph(graphs.now, over=(old, old + 1))
        step.at("turns", Flow(drops[MIDDLE].snapshot()[-1], fall, lag_ratio=0.6))
        step.at("higher", Vanish(climb), Appear(graphs.target, graphs.error))
        later = arrow(upper.point(old + 0.16, 0), upper.point(new, 0), width=7)
        ends = upper.point(new, 0), lower.point(new, facts.new_height)
        wanted = path(ends, lesson.theme.accent, 3, dashed=True)
        step.at("crossing", Draw(later, wanted))
