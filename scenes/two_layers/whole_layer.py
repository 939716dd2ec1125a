"""The step that adds up the second layer."""

from netlecture.stage import *

from .facts import COMPOSED, MIDDLE, NEW_PEAK, OLD_PEAK, OUTPUT_WEIGHTS, PARTIAL_OUTPUTS, UNITS
from .graphs import HIGH_OUTPUT, LAST, ONE_ZIGZAG, UPPER, Graphs, color_of


def add_up(lesson: Lesson, graphs: Graphs) -> None:
    upper, lower, zigzags, hills = graphs.upper, graphs.lower, graphs.zigzags, graphs.hills
    terms = [f"@unit{d + 1}({OUTPUT_WEIGHTS[d]:{'+g' if d else 'g'}} h'_{d + 1})" for d in UNITS]
    equation = Equation(terms[0], colors={f"unit{d + 1}": color_of(d) for d in UNITS})
    words = enumerate(("top", "middle", "bottom"))
    names = [upper.note(label(word, color=color_of(unit)), 7.7, 5.2) for unit, word in words]
    graphs.network.value, name = PARTIAL_OUTPUTS[0], lower.note(label("output"), 7.6, 10.5)
    with lesson.step("sum") as step:
        rising = upper.into(UPPER, (-5.5, 6.5), ticks=())
        step.play(lesson.clearing(upper, zigzags[MIDDLE]), rising, tempo=STEADY)
        step.play(Appear(lower, graphs.graph, name), Draw(zigzags[0], zigzags[2]))
        step.at("plain", Dim(*zigzags[1:]), Appear(hills[0], names[0], equation))
        step.play(graphs.network.to(PARTIAL_OUTPUTS[1]))
        for unit, cue, bending in ((1, "middle", "bends"), (2, "last", "valleys")):
            gone = Vanish(
                *(one[unit - 1] for one in (zigzags, hills, names)), *graphs.drops[1:unit]
            )
            step.at(cue, gone, Undim(zigzags[unit]), Appear(hills[unit], names[unit]), tempo=0.5)
            step.play(graphs.clipping[unit].to(1), tempo=1)
            step.play(Draw(graphs.drops[unit]), equation.extend(terms[unit]), tempo=0.6)
            step.at(bending, graphs.network.to(PARTIAL_OUTPUTS[unit + 1]), tempo=GENTLE)
        alone, peaks = lesson.clearing(upper, lower, graphs.graph), graphs.joints[MIDDLE]
        step.at("peaks", alone, *graphs.stack(ONE_ZIGZAG, HIGH_OUTPUT), Appear(peaks), tempo=0.8)
        graphs.clipping[MIDDLE].value = 0
        step.play(Appear(*graphs.middle), Pulse(peaks))
        step.at("exactly", Draw(graphs.drops[MIDDLE]))
        climb = lower.graph(COMPOSED, color_of(MIDDLE), 10, over=(LAST[0], OLD_PEAK))
        step.at("climbs", Draw(climb.at_depth(Depth.LINE + 0.5)))
        fall = lower.graph(COMPOSED, over=(OLD_PEAK, OLD_PEAK + 1))
        step.at("turns", Flow(graphs.drops[MIDDLE].snapshot()[-1], fall, lag_ratio=0.6))
        step.at("higher", Vanish(climb), Appear(graphs.target, graphs.error))
        later = arrow(upper.point(OLD_PEAK + 0.16, 0), upper.point(NEW_PEAK, 0), width=7)
        ends = upper.point(NEW_PEAK, 0), lower.point(NEW_PEAK, graphs.goal.value(NEW_PEAK))
        wanted = path(ends, lesson.theme.accent, 3, dashed=True)
        step.at("crossing", Draw(later, wanted))
