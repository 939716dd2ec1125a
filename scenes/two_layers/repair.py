"""Two tries at moving the last peak: with the middle unit's bias, and with one of its wires."""

from functools import partial

import numpy as np

from netlecture.stage import *

from . import facts, wiring
from .facts import COMPOSED, CROSSINGS, DOMAIN, FOLD, MIDDLE, WEIGHTS, changed, crossings, zigzag
from .graphs import HIGH_OUTPUT, ONE_ZIGZAG, TALL, Graphs, Span, color_of

_SHALLOW_SEA, _SHORE, _LAST = (-4.8, 3.4), -0.45, FOLD.regions[-1]


def slider(knob: Knob, slot: Box, name: str = "weight", span: Span = (2, 3.2)) -> Slider:
    return Slider(knob, slot, phrase(name), span, color_of(MIDDLE), decimals=1, size=40)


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
        wanted = plot.graph(zigzag(facts.TARGET), lesson.theme.accent, 6, over=_LAST, dashed=True)
        hillside = plot.graph(zigzag(COMPOSED), color, 6, over=_LAST, dashed=True)
        step.at("tilt", Vanish(bias), Become(hillside, wanted), tempo=STEADY)


def untie(lesson: Lesson, graphs: Graphs) -> None:
    upper, lower, color = graphs.upper, graphs.lower, color_of(MIDDLE)
    kept = upper, lower, graphs.sea, *graphs.middle, *graphs.repair, graphs.joints[MIDDLE]
    (hinges, names), weight = graphs.hinges(), Knob(facts.old_weight)
    bands = Live(lambda: Figure(upper.band(_LAST), lower.band(_LAST)))

    def turn(value: float) -> list[Paced]:
        return [weight.to(value), graphs.network.to(facts.tilted(value))]

    with lesson.step("untie") as step:
        taller = graphs.stack((-4, 12.5), HIGH_OUTPUT, _SHORE, TALL)
        step.play(lesson.clearing(*kept), *taller, Appear(bands), tempo=0.9)
        step.play(Draw(*hinges, lag_ratio=0.5), Appear(*names, lag_ratio=0.5), tempo=STEADY)
        step.at("third", Vanish(*hinges[:2], *names[:2]), Flow(hinges[2]), Pulse(names[2]))
        step.at("wire", *graphs.stack(ONE_ZIGZAG, (-0.5, 13.8), 1.15, TALL), tempo=STEADY)
        inset = wiring.direct(Box(-4.9, -1.1, -0.62, 1.02))
        name = Formula("h_3", 32).beside(inset.node(1, 2), "left", 0.1)
        step.play(Appear(inset, name))
        step.play(inset.light(wiring.THE_WIRE), Flow(inset.edges(1, 2, MIDDLE)))
        step.at("weight", Appear(slider(weight, Box(-0.5, 2.6, -0.2, 0.7))))
        drop = Live(lambda: graphs.drop(crossings(graphs.now)[-1], 0, color))
        step.play(Draw(drop))
        before = upper.graph(zigzag(COMPOSED), color, 3, over=_LAST, dashed=True)
        step.at("turn", Vanish(hinges[2], names[2]), Appear(before), *turn(2.6), tempo=GRAND)
        step.play(*turn(facts.TOO_FAR), tempo=STEADY)
        step.at("there", *turn(facts.new_weight), tempo=1.6)
        others = DOMAIN[0], _LAST[0]
        off = upper.note(label("hinge_off"), 6.9, 2.4)
        step.at("rest", Vanish(before), Draw(hinges[2]), Appear(names[2], off), tempo=GENTLE)
        step.at("still", Flow(lower.graph(COMPOSED, over=others), color=color), tempo=GENTLE)
        alone = lesson.clearing(lower, *graphs.repair)
        step.play(alone, lower.into(TALL, (-0.5, 12.5)), tempo=STEADY)
        step.play(Draw(*graphs.verdicts(), lag_ratio=0.7), tempo=STEADY)
