"""The chapter that adds up the second layer, and counts the output's regions."""

from itertools import pairwise

import numpy as np

from netlecture.stage import *

from . import facts, wiring
from .facts import CUTS, FOLD, MIDDLE, OUTPUT_WEIGHTS, PARTIAL_OUTPUTS, UNITS, WIDE
from .graphs import ALL_ZIGZAGS, KNOTS, LOWER, UPPER, WHOLE, Graphs, Span, color_of, stripes

_CUTTING_ZIGZAGS, _LOW_OUTPUT = (-3.5, 5), (-0.5, 8.3)


def _numbers(plot: Plot, regions: list[tuple[float, float]], y: float) -> Paced:
    places = plot.point(np.mean(regions, axis=1), y)
    return Appear(
        *(Formula(number(n), 40).place(at) for n, at in enumerate(places, 1)), lag_ratio=0.3
    )


def add_up(lesson: Lesson, graphs: Graphs) -> None:
    upper, lower, zigzags, hills = graphs.upper, graphs.lower, graphs.zigzags, graphs.hills
    terms = [f"@unit{d + 1}({OUTPUT_WEIGHTS[d]:{'+g' if d else 'g'}} h'_{d + 1})" for d in UNITS]
    equation = Equation(terms[0], colors={f"unit{d + 1}": color_of(d) for d in UNITS})
    words = enumerate(("top", "middle", "bottom"))
    names = [upper.note(label(word, color=color_of(unit)), 7.7, 5.2) for unit, word in words]
    graphs.network.value, name = PARTIAL_OUTPUTS[0], lower.note(label("output"), 7.6, 10.5)
    with lesson.step("sum") as step:
        step.play(
            lesson.clearing(upper, zigzags[MIDDLE]),
            upper.into(UPPER, ALL_ZIGZAGS, ticks=()),
            tempo=STEADY,
        )
        step.play(Appear(lower, graphs.graph, name), Draw(zigzags[0], zigzags[2]))
        step.at("plain", Dim(*zigzags[1:]), Appear(hills[0], names[0]))
        step.play(Draw(drops := graphs.old_lines), Appear(graphs.old_joints))
        step.at("passes", Appear(equation), graphs.network.to(PARTIAL_OUTPUTS[1]))
        for unit, cue, bending in ((1, "middle", "bends"), (2, "last", "valleys")):
            gone = Vanish(drops, hills[unit - 1], names[unit - 1])
            shown = Undim(zigzags[unit]), Appear(hills[unit], names[unit], graphs.crossings[unit])
            faint = Dim(zigzags[unit - 1], *graphs.crossings[1:unit])
            step.at(cue, gone, faint, *shown, equation.extend(terms[unit]), tempo=0.8)
            step.play(Draw(drops := graphs.drops[unit]))
            step.play(Appear(graphs.joints[unit]))
            step.at(bending, graphs.network.to(PARTIAL_OUTPUTS[unit + 1]), tempo=SLOW)
        whole = equation.rewrite(f"y' = {' '.join(terms)}"), lower.into(LOWER, _LOW_OUTPUT)
        bright = Undim(*zigzags[:2], graphs.crossings[MIDDLE])
        step.at("count", Vanish(drops, hills[2], names[2], name), bright, *whole, tempo=0.8)
        step.play(Appear(graphs.stripes), _numbers(lower, facts.OUTPUT.regions, 7.5))


def count_the_most(lesson: Lesson, graphs: Graphs) -> None:
    plot, layer, region = graphs.upper, (*graphs.zigzags, *graphs.crossings), FOLD.regions[1]
    output = graphs.lower, graphs.graph, graphs.old_joints, graphs.stripes, *graphs.joints

    def over(x: float | Span, text: object) -> Live[Formula]:
        return Live(lambda: Formula(str(text), LARGE).place((plot.point(np.mean(x), 0)[0], 3.35)))

    with lesson.step("most") as step:
        step.at(
            "straight", lesson.clearing(plot, *layer), plot.into(WHOLE, ALL_ZIGZAGS), tempo=STEADY
        )
        veils = Figure(
            *(plot.band(span, lesson.theme.background, 0.75) for span in FOLD.regions[::2])
        )
        veils.stretch(1.01, 0).at_depth(Depth.BACKING)
        step.play(
            Appear(veils, *map(plot.vertical, region), graphs.crossings[0], headline("one_region"))
        )
        step.play(Flow(*(plot.graph(facts.zigzag(graphs.now, d), over=region) for d in UNITS)))
        step.at("cut", graphs.network.to(facts.MORE), tempo=GENTLE)
        cuts = list(
            pairwise(sorted([*region, *(facts.crossings(facts.MORE, d)[1] for d in UNITS)]))
        )
        step.play(Appear(stripes(plot, cuts)), _numbers(plot, cuts, 5.5))
        stacking = plot.into(UPPER, _CUTTING_ZIGZAGS, ticks=())
        step.at("twelve", lesson.clearing(plot, *layer), stacking, tempo=0.9)
        step.play(Appear(*output, graphs.old_lines, *(over(span, CUTS) for span in FOLD.regions)))
        step.at("level", *graphs.stack(_CUTTING_ZIGZAGS, (-0.5, 6.8), WIDE))
        step.play(Appear(level := over(WIDE[0] / 2, 1)))
        total = over(11.8, f"= {facts.more_regions}")
        step.at("more", Appear(*(over(x, "+") for x in KNOTS[:-1]), total))
        graphs.network.value = facts.TILTING[0]
        step.at("sweep", Vanish(level, total), graphs.network.to(facts.TILTING[1]))
        step.at("limit", Appear(over(WIDE[0] / 2, CUTS), over(11.8, f"= {facts.most_regions}")))
        diagram = wiring.in_a_row(Box(-4.6, 4.6, 0.4, 2.9))
        step.at("tied", Vanish(plot, *layer, graphs.old_lines), Appear(diagram))
        step.play(Pulse(diagram.node(2)), Flow(diagram.edges(1), diagram.edges(2)))
        step.at("direct", wiring.without_y(diagram))
