"""Two tries at moving the last peak: with the middle unit's bias, and with one of its wires."""

from functools import partial

import numpy as np

from netlecture.stage import *

from . import facts, wiring
from .facts import COMPOSED, CROSSINGS, MIDDLE, UNITS, WEIGHTS, changed, crossings, zigzag
from .graphs import HIGH_OUTPUT, LAST, ONE_ZIGZAG, TALL, Graphs, color_of

_SHALLOW_SEA, _SHORE = (-4.8, 3.4), -0.45


def _slide(graphs: Graphs, index: int) -> Figure:
    """A ring where a crossing was, and an arrow along zero to its bead."""
    tail, tip = graphs.upper.point([CROSSINGS[index], crossings(graphs.now)[index]], 0)
    inwards = np.clip((tip - tail) / 2, -0.2, 0.2)
    ring = dots(tail, radius=0.11, marker="ring")
    return Figure(ring, arrow(tail + 0.55 * inwards, tip - inwards, width=7, head=0.2))


def lower_the_bias(lesson: Lesson, graphs: Graphs) -> None:
    plot, color, peaks = graphs.upper, color_of(MIDDLE), graphs.joints[MIDDLE]
    kept = plot, graphs.lower, *graphs.middle, *graphs.repair, peaks, graphs.drops[MIDDLE]
    moved = [Live(partial(_slide, graphs, index)) for index in range(len(CROSSINGS))]
    bias = Readout(
        "bias", lambda: graphs.now.layers[1].biases[MIDDLE], (-1.2, 3.4), decimals=1, color=color
    )
    with lesson.step("predict") as step:
        step.play(lesson.clearing(*kept), *graphs.stack(_SHALLOW_SEA, HIGH_OUTPUT, _SHORE))
        step.at("bias", Appear(graphs.sea, bias))
        lesson.wait(2.2)
        marks = [plot.note(Formula("?", HUGE), x, 1.4) for x in CROSSINGS + (-0.25, 0.25, -0.25)]
        step.play(Vanish(bias), tempo=0.3)
        step.at("three", Appear(*marks, lag_ratio=0.5))

    def bias_to(value: float) -> Paced:
        return graphs.network.to(changed(WEIGHTS, value))

    with lesson.step("drag") as step:
        step.at("sink", Vanish(*marks), Appear(bias))
        step.play(bias_to(-3.8))
        step.at("right", Appear(moved[0], moved[2]), bias_to(-4.3))
        step.at("left", Appear(moved[1]), bias_to(-4.6))
        wider = graphs.stack((-6.8, 3.4), (-0.5, 18.5), _SHORE)
        step.at("far", lesson.clearing(*kept, graphs.sea, bias), *wider, tempo=0.9)
        step.play(bias_to(facts.DROWNING_BIAS), tempo=2.6)
        closer = graphs.stack(_SHALLOW_SEA, HIGH_OUTPUT, _SHORE)
        step.at("back", bias_to(facts.LATE_BIAS), *closer, tempo=GENTLE)
        step.at("all", Appear(*moved, lag_ratio=0.5), Pulse(peaks))
        step.at("need", Vanish(*moved), bias_to(-facts.drop), tempo=0.9)
        wanted = plot.graph(zigzag(facts.TARGET), lesson.theme.accent, 6, over=LAST, dashed=True)
        hillside = plot.graph(zigzag(COMPOSED), color, 6, over=LAST, dashed=True)
        step.at("tilt", Vanish(bias), Become(hillside, wanted), tempo=STEADY)


def untie(lesson: Lesson, graphs: Graphs) -> None:
    upper, lower, color = graphs.upper, graphs.lower, color_of(MIDDLE)
    kept = upper, lower, graphs.sea, *graphs.middle, *graphs.repair
    hinges, names = graphs.hinges([*map(lesson.theme.unit, UNITS)])
    bands = Live(lambda: Figure(upper.band(LAST), lower.band(LAST)))
    diagram, red = wiring.direct(wiring.FULL), lesson.theme.unit(2)
    triples = wiring.triples_beside(diagram, graphs, [color_of(0), red, color_of(2)])
    readout = graphs.triple(MIDDLE, (-1.2, 3.42), HUGE, red)
    with lesson.step("untie") as step:
        taller = graphs.stack((-4, 12.5), HIGH_OUTPUT, -1, TALL)
        step.play(lesson.clearing(*kept), *taller, Appear(bands), Dim(*graphs.middle), tempo=0.9)
        step.play(Draw(*hinges, lag_ratio=0.5), Appear(*names, lag_ratio=0.5), tempo=STEADY)
        step.at("third", Vanish(*hinges[:2], *names[:2]), Flow(hinges[2]))
        step.play(Undim(*graphs.middle), *graphs.stack(ONE_ZIGZAG, (-0.5, 13.8), 0.75))
        step.at("wire", lesson.clearing(), Appear(diagram, *triples), tempo=0.7)
        step.play(diagram.light(wiring.THE_WIRE), diagram.write(wiring.THE_WIRE), tempo=0.7)
        step.play(Flow(diagram.edges(1, 2, MIDDLE)))
        step.at("weight", Draw(underline(triples[MIDDLE].snapshot().part("last"), red)))
        step.at("others", Pulse(triples[0], triples[2]), tempo=GENTLE)
        step.play(lesson.clearing(triples[MIDDLE]), Become(triples[MIDDLE], readout), tempo=1)
        drop = Live(lambda: graphs.drop(crossings(graphs.now)[-1], 0, color))
        step.play(Appear(*kept, bands, drop, graphs.peak, hinges[2], names[2]))
        before = upper.graph(zigzag(COMPOSED), color, 3, over=LAST, dashed=True)
        step.at("turn", Appear(before), graphs.network.to(facts.tilted(2.6)), tempo=GRAND)
        step.play(graphs.network.to(facts.tilted(facts.TOO_FAR)), tempo=STEADY)
        step.at("there", graphs.network.to(facts.TARGET), tempo=1.6)
        off = upper.note(label("hinge_off", color=red), 6.9, 2.4)
        step.at("rest", Vanish(before), Appear(off))
        step.play(Flow(upper.path([(0, 0), (LAST[0], 0)])), tempo=GENTLE)
        step.at("still", Flow(lower.graph(COMPOSED, over=(0, LAST[0])), color=color), tempo=GENTLE)
