"""The steps that add up the second layer, and count the output's regions."""

import numpy as np

from netlecture.stage import *
from netmath import as_piecewise

from . import facts, wiring
from .facts import CUTS, MIDDLE, MOST, OUTPUT_WEIGHTS, PARTIAL_OUTPUTS, UNITS, WIDE
from .graphs import HIGH_OUTPUT, KNOTS, ONE_ZIGZAG, TALL, UPPER, Graphs, Span, color_of

_CUTTING_ZIGZAGS, _LOW_OUTPUT, _BENDS = (-3.5, 5), (-0.5, 8.8), KNOTS[:-1]


def _stripes(plot: Plot, regions: list[tuple[float, float]], heights: Span | None = None) -> Figure:
    return Figure(*(plot.band(span, opacity=0.13, heights=heights) for span in regions[::-2]))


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
        step.at("plain", Dim(*zigzags[1:]), Appear(hills[0], names[0]))
        grey, bends = lesson.theme.muted, KNOTS[1:-1]
        drops = Live(lambda: Figure(*(graphs.drop(x, facts.FOLD(x).item(), grey) for x in bends)))
        beads = Live(lambda: Figure(*(lower.bead(x, graphs.now(x), grey) for x in bends)))
        step.play(Draw(drops), Appear(beads))
        step.at("passes", Appear(equation), graphs.network.to(PARTIAL_OUTPUTS[1]))
        for unit, cue, bending in ((1, "middle", "bends"), (2, "last", "valleys")):
            gone = Vanish(drops, hills[unit - 1], names[unit - 1])
            shown = Undim(zigzags[unit]), Appear(hills[unit], names[unit], graphs.crossings[unit])
            faint = Dim(zigzags[unit - 1], *graphs.crossings[1:unit])
            step.at(cue, gone, faint, *shown, equation.extend(terms[unit]), tempo=0.8)
            step.play(Draw(drops := graphs.drops[unit]))
            step.play(Appear(graphs.joints[unit]))
            step.at(bending, graphs.network.to(PARTIAL_OUTPUTS[unit + 1]), tempo=SLOW)
        whole = equation.rewrite(f"y' = {' '.join(terms)}")
        bright = Undim(*zigzags[:2], graphs.crossings[MIDDLE])
        step.at("pattern", Vanish(drops, hills[2], names[2], name), whole, bright)
        peaks, crossings = graphs.joints[MIDDLE], graphs.crossings[MIDDLE]
        alone = lesson.clearing(upper, lower, graphs.graph, zigzags[MIDDLE], peaks, crossings)
        step.at("peaks", alone, *graphs.stack(ONE_ZIGZAG, HIGH_OUTPUT), tempo=0.8)
        step.play(Pulse(peaks))
        step.at("exactly", Appear(hills[MIDDLE]), Draw(graphs.drops[MIDDLE]))
        step.at("move", Appear(graphs.target, graphs.error))
        tail, tip = upper.point(facts.OLD_PEAK + np.array([0.2, 1]), 0)
        step.at("crossing", Draw(arrow(tail, tip, width=7)))


def count_the_most(lesson: Lesson, graphs: Graphs) -> None:
    upper, lower, regions = graphs.upper, graphs.lower, facts.REPAIRED.regions
    middles = np.mean([[WIDE[0], *_BENDS], [*_BENDS, WIDE[1]]], axis=0)

    def counts(texts: list[str], xs: Span) -> list[Formula]:
        places = lower.point(xs, lower.y_range[1] - 0.9)
        return [Formula(text, LARGE).place(at) for text, at in zip(texts, places, strict=True)]

    with lesson.step("most") as step:
        numbers = counts([str(n + 1) for n in range(len(regions))], np.mean(regions, 1).tolist())
        step.play(lesson.clearing(lower, graphs.graph), Appear(_stripes(lower, regions)))
        step.play(Appear(*numbers, lag_ratio=0.3), tempo=STEADY)
        stacking = graphs.stack(_CUTTING_ZIGZAGS, _LOW_OUTPUT, 0.5, TALL, WIDE)
        step.at("each", lesson.clearing(lower), *stacking, tempo=0.6)
        graphs.network.value = MOST
        lines = Live(lambda: Figure(*map(upper.vertical, _BENDS)))
        step.play(Appear(upper, lines), Draw(*graphs.zigzags), tempo=0.9)
        step.play(Appear(*graphs.crossings, lag_ratio=0.7), tempo=STEADY)
        step.at("other", Draw(graphs.graph), tempo=STEADY)
        stripes = _stripes(lower, as_piecewise(MOST, WIDE).regions, (0, 6.5))
        step.play(Appear(stripes, *graphs.joints))
        fours = counts([str(CUTS)] * len(middles), middles.tolist())
        step.play(Appear(*fours, lag_ratio=0.6), tempo=STEADY)
        signs = counts(["+"] * len(_BENDS) + [f"= {facts.most_regions}"], [*_BENDS, 11.7])
        step.at("limit", Appear(*signs))
        diagram = wiring.in_a_row(Box(-2.6, 2.6, 2.15, 3.65))
        strip = Box(TALL.left, TALL.right, 0.45, 2.15)
        step.at("tied", upper.into(strip, _CUTTING_ZIGZAGS, WIDE, ()), tempo=0.6)
        step.play(Appear(diagram))
        step.play(Pulse(diagram.node(2)), Flow(diagram.edges(1), diagram.edges(2)))
        step.at("direct", wiring.without_y(diagram))
