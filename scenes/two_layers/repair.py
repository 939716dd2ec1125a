"""Two tries at moving the last peak: with the middle unit's bias, and with one of its wires."""

from functools import partial

from netlecture.stage import *

from . import facts, wiring
from .facts import COMPOSED, CROSSINGS, DOMAIN, MIDDLE, UNITS, WEIGHTS, changed, zigzag
from .graphs import HIGH_OUTPUT, LAST, NEAR_X, NEAR_Y, ONE_ZIGZAG, TALL, Graphs, color_of

_WIRES, _SHALLOW_SEA, _SHORE = Box(-6.6, -2.9, -2.7, 3.4), (-4.7, 3.4), 0.2


def lower_the_bias(lesson: Lesson, graphs: Graphs) -> None:
    plot, color, peaks = graphs.upper, color_of(MIDDLE), graphs.peaks
    kept = plot, graphs.lower, *graphs.middle, graphs.graph, peaks, graphs.drops[MIDDLE]
    moved = [Live(partial(graphs.slide, copy)) for copy in range(len(CROSSINGS))]
    sea = Live(lambda: plot.band(DOMAIN, lesson.theme.unit(0), heights=(plot.y_range[0], 0)))
    bias = Readout(
        "bias", lambda: graphs.now.layers[1].biases[MIDDLE], (-1.2, 3.4), decimals=1, color=color
    )
    with lesson.step("predict") as step:
        step.play(lesson.clearing(*kept), *graphs.stack(_SHALLOW_SEA, HIGH_OUTPUT, _SHORE))
        step.at("bias", Appear(sea, bias))
        lesson.wait(2.2)
        marks = [plot.note(Formula("?", HUGE), x, 1.4) for x in CROSSINGS + (-0.25, 0.25, -0.25)]
        step.play(Vanish(bias), tempo=0.3)
        step.at("three", Appear(*marks, lag_ratio=0.5))

    def bias_to(value: float) -> Paced:
        return graphs.network.to(changed(WEIGHTS, value))

    with lesson.step("drag") as step:
        step.at("sink", Vanish(*marks), Appear(bias, graphs.before))
        step.play(bias_to(-3.7))
        step.at("right", Appear(*moved[::2]), bias_to(-4.1))
        step.at("left", Appear(moved[1]), bias_to(-4.5))
        name = graphs.lower.note(label("mirrored", color=color_of(0)), 6.6, 7.5, "right")
        step.at("mirrored", Appear(name), Draw(graphs.climb(1)).taking(GENTLE))
        peak = graphs.now(facts.crossings(graphs.now)[1])
        step.at("rises", Draw(graphs.lower.arrows(CROSSINGS[1], facts.old_height, peak)))
        wider = graphs.stack((-6.8, 3.4), (-0.5, 18.5), _SHORE)
        step.at("far", lesson.clearing(*kept, sea, bias, graphs.before), *wider, tempo=0.9)
        step.play(bias_to(facts.DROWNING_BIAS), tempo=SLOW)
        closer = graphs.stack(_SHALLOW_SEA, HIGH_OUTPUT, _SHORE)
        step.at("back", bias_to(facts.LATE_BIAS), *closer, tempo=GENTLE)
        step.at("all", Appear(*moved, lag_ratio=0.5), tempo=STEADY)
        step.at("need", Vanish(*moved, graphs.before), bias_to(-facts.drop), tempo=0.9)
        wanted = plot.graph(zigzag(facts.TARGET), lesson.theme.accent, 6, over=LAST, dashed=True)
        hillside = plot.graph(zigzag(COMPOSED), color, 6, over=LAST, dashed=True)
        goal = Become(hillside, wanted), Appear(graphs.target, graphs.error)
        step.at("tilt", Vanish(bias, sea), *goal, tempo=STEADY)


def untie(lesson: Lesson, graphs: Graphs) -> None:
    upper, lower, color = graphs.upper, graphs.lower, color_of(MIDDLE)
    line, beads = graphs.zigzags[MIDDLE], graphs.crossings[MIDDLE]
    hinges, names = zip(*map(graphs.hinge, UNITS), strict=True)
    border, diagram = Live(lambda: upper.vertical(LAST[0])), wiring.from_hinges(_WIRES)
    room = TALL.inset(left=3.9)
    top, ours, bottom = map(partial(wiring.weight_on, diagram, graphs), UNITS, (BODY, HUGE, BODY))
    whole = partial(graphs.stack, ONE_ZIGZAG, HIGH_OUTPUT, 0.85, room)
    with lesson.step("untie") as step:
        step.play(lesson.clearing(upper, line), upper.into(TALL, (-4, 12.5)), Appear(border))
        step.play(Draw(*hinges, lag_ratio=0.5), Appear(*names, lag_ratio=0.5), tempo=STEADY)
        step.at("third", Vanish(*hinges[:-1], *names[:-1]), Pulse(names[-1]))
        step.play(Flow(upper.graph(COMPOSED.unit(0, 2), over=LAST), color=color))
        step.at("wire", Vanish(border), whole()[0], tempo=0.9)
        step.play(whole()[1], tempo=0.3)
        step.play(Appear(diagram, *graphs.repair, beads))
        step.play(diagram.light(Weight(0, 2, MIDDLE)))
        step.play(Flow(diagram.edges(0, 2, MIDDLE), color=color))
        step.at("weight", Appear(ours))
        step.at("others", diagram.light(*diagram.weights(0, 2)), Appear(top, bottom))
        lesson.wait(2)
        step.play(diagram.light(Weight(0, 2, MIDDLE)), Vanish(top, bottom, hinges[-1], names[-1]))
        step.play(*graphs.stack((-3.3, 2), NEAR_Y, 1.5, room, NEAR_X), tempo=GENTLE)
        step.play(Appear(graphs.last_drop, graphs.peak, Live(graphs.tilt), graphs.before))
        step.at("turn", graphs.network.to(facts.tilted(2.6)), tempo=GRAND)
        step.play(graphs.network.to(facts.tilted(facts.TOO_FAR)), tempo=STEADY)
        step.at("there", graphs.network.to(facts.TARGET), tempo=1.6)
        step.at("rest", Vanish(graphs.peak), *whole(), tempo=STEADY)
        step.play(Appear(hinges[-1], names[-1], upper.note(label("hinge_off"), 7, 2.4)))
        step.play(Flow(upper.path([(0, 0), (LAST[0], 0)]), color=color), tempo=GENTLE)
        step.at("still", Flow(lower.graph(COMPOSED, over=(0, LAST[0])), color=color), tempo=GENTLE)
