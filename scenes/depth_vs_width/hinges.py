"""Three hinges, of which one faces left, add up to four sweeps."""

import numpy as np

from netlecture.stage import *
from netmath import Network

from .facts import BIAS, DOMAIN, JOINTS, LAST_PEAK, LAYER, WEIGHTS, WIDTH, ZIGZAG
from .graphs import column_colors, unit_colors

CORNER = Box(-5.6, -1.9, 1.5, 3.65)


def four_sweeps(lesson: Lesson) -> tuple[Plot, Figure]:
    """Gives the plot, and the zigzag on it."""
    colors, weights, reach = unit_colors(), PointKnob((WEIGHTS[0], 0, 0)), Knob(0)
    diagram = NetworkDiagram(LAYER, Box(-5, 5, -2.5, 3), colors=column_colors(1), radius=0.6)
    plot = Plot(STAGE.inset(top=2.4), DOMAIN, DOMAIN, y_name="", y_ticks=DOMAIN, grid=False)

    def network(units: int | slice = slice(None), bias: float = BIAS) -> Network:
        kept = np.zeros(WIDTH)
        kept[units] = weights.value[units]
        return Network([LAYER.layers[0], ([kept], [bias])])

    def hinge(unit: int) -> Live[Figure]:
        bias = 0 if unit else BIAS  # The first hinge carries the output's bias.
        return Live(lambda: plot.graph(network(unit, bias), colors[unit], 4.5))

    def joint(unit: int) -> Live[Figure]:
        return Live(lambda: plot.bead(JOINTS[unit], network()(JOINTS[unit]), colors[unit], 0.12))

    def light(*lit: int) -> Animation:
        return diagram.light(*(wire for unit in lit for wire in diagram.path_through(1, unit)))

    hinges, beads = [*map(hinge, range(WIDTH))], [*map(joint, range(WIDTH))]
    whole = Live(lambda: plot.graph(ZIGZAG))
    line = Live(lambda: plot.graph(network(), None, 7, over=(0, reach.value)).at_depth(Depth.DOT))
    numbers = [
        Formula(str(n + 1), HUGE).beside(middle, "above right" if n % 2 else "above left")
        for n, middle in enumerate(plot.point(np.mean(ZIGZAG.regions, axis=1), 0.55))
    ]
    with lesson.step("hinges") as step:
        step.play(lesson.clearing(), Appear(diagram))
        step.at("sweeps", diagram.into(CORNER, 0.33), tempo=0.8)
        step.play(Appear(plot), Draw(whole), Appear(*numbers, lag_ratio=1), tempo=GENTLE)
        band = Live(lambda: plot.band(DOMAIN, lesson.theme.ink, 0.08, heights=DOMAIN))
        room = plot.to(STAGE, y=(-1.3, BIAS + 0.2)), Appear(band)
        step.at("trick", Vanish(*numbers), *room, tempo=1)
        step.at("left", Vanish(whole), light(0), Draw(hinges[0]), Appear(beads[0]), tempo=1.5)
        lesson.add(line)
        step.at("climb", reach.to(LAST_PEAK), tempo=GENTLE)
        for unit, cue in (1, "down"), (2, "up"):
            step.at(cue, light(unit), Draw(hinges[unit]), Appear(beads[unit]), tempo=0.6)
            step.play(weights.to(WEIGHTS * (np.arange(WIDTH) <= unit)), tempo=GENTLE)
        flat = plot.path([(LAST_PEAK, BIAS), (1, BIAS)], colors[0], 11)
        step.at("stop", light(0), Draw(flat, plot.drop(LAST_PEAK, BIAS, colors[0], to=1)))
        step.play(Appear(label("off", color=colors[0]).beside(flat, "below")))
        onward = plot.graph(lambda x: 2 - ZIGZAG(x), width=3, over=(LAST_PEAK, 1), dashed=True)
        step.play(Draw(onward), tempo=0.6)
        step.at("fall", Dim(onward), reach.to(1), light(), tempo=GENTLE)
    return plot, Figure(line, *beads)
