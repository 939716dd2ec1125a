"""The same weight turned down in both wirings, and then what a second layer does."""

from netlecture.stage import *

from . import facts, wiring
from .facts import COMPOSED, MIDDLE, TARGET, TIED
from .graphs import HIGH_OUTPUT, NEAR_X, NEAR_Y, ONE_ZIGZAG, TALL, Graphs, Panel, color_of, panels

_TIED, _FREE = Box(-6.2, -0.4, -2.94, 0.55), Box(0.75, 6.55, -2.94, 0.55)
_OVER_TIED, _OVER_FREE = Box(-6.5, -2.0, 0.7, 3.1), Box(1.7, 5.6, 0.7, 3.1)


def compare(lesson: Lesson, step: CuedStep, free: Graphs) -> None:
    tied, ours = Graphs(free.upper, Panel(_TIED, NEAR_Y, x=NEAR_X)), color_of(MIDDLE)
    left, right = wiring.from_hinges(_OVER_TIED, with_y=True), wiring.from_hinges(_OVER_FREE)
    old, new = wiring.weight_on(left, tied, 0, 42), wiring.weight_on(right, free, MIDDLE, 42)
    names = label("tied").place((_TIED.center[0], 3.4)), label("direct").place((3.65, 3.4))
    plot, height, top = free.lower, facts.old_height, facts.OUTPUT_WEIGHTS[0]
    window = Live(lambda: plot.band(NEAR_X, opacity=0.15, heights=NEAR_Y))
    close_up = Live(lambda: label("close_up").place(plot.point(NEAR_X[0] + 1.25, 8.9)))
    step.play(lesson.clearing(plot, free.graph), free.network.to(COMPOSED), tempo=0.8)
    step.play(Appear(window, close_up))
    step.play(plot.into(_FREE, NEAR_Y, NEAR_X), tempo=GENTLE)
    both = tied.lower, tied.graph, tied.peak, tied.before, free.peak, free.before
    step.at("pair", Vanish(window, close_up), Appear(*both, left, right, *names), tempo=0.7)
    lit = left.light(Weight(0, 2, 0), *left.weights(1)), right.light(Weight(0, 2, MIDDLE))
    step.at("weight", *lit, Appear(old, new))
    switch = label("switch", facts.drop, size=SMALL, color=ours).beside(left.node(2, MIDDLE))
    step.at("tied", Flow(left.edges(0, 2), left.edges(1), lag_ratio=0.7), Appear(switch))
    product = Formula(f"{top:g} times {facts.drop:g} = {height}", LARGE)
    step.at("same", Appear(tied.lower.note(product, sum(facts.PEAKS) / 2, 8.4)))
    step.at("slides", tied.network.to(TIED), tempo=GENTLE)
    step.play(Draw(arrow(*tied.lower.point(facts.PEAKS, height + 0.9))))
    step.at("free", Flow(right.edges(0, 2, MIDDLE)), Pulse(names[1]))
    step.at("only", free.network.to(TARGET), tempo=SLOW)
    step.at("rises", Draw(plot.arrows(facts.OLD_PEAK, height, facts.new_height)))


def recap(lesson: Lesson, step: CuedStep) -> Graphs:
    graphs = Graphs(Panel(TALL, ONE_ZIGZAG), Panel(TALL, HIGH_OUTPUT))
    upper, lower, ours = graphs.upper, graphs.lower, color_of(MIDDLE)
    graphs.network.value, xs = TARGET, facts.crossings(TARGET)
    diagram = NetworkDiagram(TARGET, wiring.FULL, names=wiring.NAMES, radius=wiring.RADIUS)
    step.at("recap", lesson.clearing(), Appear(diagram))
    step.play(diagram.light(*diagram.weights(1)), Flow(diagram.edges(1)))
    name = upper.note(label("pre_activation", color=ours), 4.3, 2.7, "right")
    step.at("bent", Vanish(diagram), Appear(upper, name), Draw(graphs.zigzags[MIDDLE]))
    ghost = upper.graph(facts.zigzag(TARGET), ours, 3, dashed=True)
    step.at("joints", Vanish(name), Appear(ghost, *graphs.middle[1:]))
    sides: list[Side] = ["above left", "above right", "above left"]
    joints = (upper.note(label("joint"), x, 0, at) for x, at in zip(xs, sides, strict=True))
    step.play(graphs.clipping[MIDDLE].to(1), Appear(*joints, lag_ratio=0.5), tempo=GENTLE)
    step.at("differ", lesson.clearing(), Appear(lower, *panels(lower), graphs.target))
    step.play(Draw(graphs.graph))
    differs = lower.note(label("differs", size=LARGE), facts.length - 0.6, 10.3, "left")
    step.play(Appear(graphs.before, graphs.peaks, graphs.peak, differs))
    return graphs
