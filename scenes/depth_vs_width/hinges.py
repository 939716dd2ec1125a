"""Three hinges, of which one faces left, add up to four sweeps."""

import numpy as np

from netlecture.stage import *
from netmath import Interval, Network, PiecewiseLinear

from .facts import BIAS, DOMAIN, FOLD, JOINTS, LAST_PEAK, LAYER, WEIGHTS, ZIGZAG
from .graphs import column_colors, unit_colors

BESIDE, MAIN = Box(-6.6, -3.3, -2.4, 2.4), Box(-3.1, 6.61, -2.94, 3.65)


def _heights(span: Interval) -> list[float]:
    return [y for y in (-BIAS, -1, 0, 1, BIAS) if span[0] <= y <= span[1]]


def _numbering(plot: Plot, graph: PiecewiseLinear) -> list[Formula]:
    middles = plot.point(np.mean(graph.regions, axis=1), 0.55)
    return [
        Formula(str(n + 1), HUGE).beside(middle, "above left" if slope > 0 else "above right")
        for n, (middle, slope) in enumerate(zip(middles, graph.slopes, strict=True))
    ]


def _push(plot: Plot, unit: int) -> Figure:
    """A bar over the inputs at which a unit is on, with what it adds to the slope there."""
    left, right = plot.point((JOINTS[unit], 1) if unit else (0, JOINTS[unit]), 0)[:, 0]
    y, color = 2.3 + 0.55 * unit, unit_colors()[unit]
    slope = WEIGHTS[unit] * LAYER.layers[0].weights[unit, 0]
    text = label("adds" if slope > 0 else "takes", abs(slope), size=32, color=color)
    return Figure(path([(left, y), (right, y)], color, 7), text.place((left, y + 0.25), "left"))


def four_sweeps(lesson: Lesson) -> tuple[Plot, Figure]:
    """Gives the plot, and the zigzag on it."""
    colors, units = unit_colors(), [Node(1, unit) for unit in range(len(JOINTS))]
    diagram = NetworkDiagram(LAYER, Box(-5, 5, -2.5, 3), colors=column_colors(1), radius=0.6)
    plot = Plot(MAIN, DOMAIN, DOMAIN, y_name="", y_ticks=_heights, grid=False, zero_line=True)
    weights, bias, reach = PointKnob((-WEIGHTS[0], 0, 0)), Knob(0), Knob(0)

    def network() -> Network:
        return Network([LAYER.layers[0], ([weights.value], [bias.value])])

    def joint(unit: int) -> Live[Figure]:
        return Live(lambda: plot.bead(JOINTS[unit], network()(JOINTS[unit]), colors[unit], 0.12))

    def light(*lit: int) -> Animation:
        return diagram.light(*(wire for unit in lit for wire in diagram.path_through(1, unit)))

    hinge, beads = Live(lambda: plot.graph(network(), colors[0])), [*map(joint, range(len(units)))]
    line = Live(lambda: plot.graph(network(), over=(0, reach.value)).at_depth(Depth.LINE + 0.2))
    lift = Live(lambda: Figure(*plot.change(LAST_PEAK, 0, max(bias.value, 0.1), aside=0.5)))
    fold, numbers = plot.graph(FOLD), _numbering(plot, FOLD)
    starts = [plot.bead(x, FOLD(x), c, 0.1) for x, c in zip(FOLD.knots, colors, strict=False)]
    spent = label("spent", color=colors[0]).beside(plot.point(0.03, 0.05))
    with lesson.step("hinges") as step:
        step.play(lesson.clearing(), Appear(diagram))
        step.at("fold", diagram.into(BESIDE, 0.46))
        step.play(Appear(plot, *starts), Draw(fold))
        step.at("sweep", Appear(*numbers, lag_ratio=0.8), Flow(fold, color=colors[0]), tempo=SLOW)
        step.at("spent", Appear(spent), light(0))
        room = plot.to(MAIN.inset(top=1.5), y=(-BIAS, BIAS))
        step.at("left", Vanish(fold, *numbers, *starts, spent), room, tempo=0.8)
        step.play(Draw(hinge), Appear(beads[0]), diagram.fill("graph", *units, over=[DOMAIN]))
        step.at("flip", weights.to((WEIGHTS[0], 0, 0)))
        step.at("lift", bias.to(BIAS), Appear(lift))
        lesson.add(line)
        climb = reach.to(LAST_PEAK), plot.to(y=(0, BIAS)), Appear(Live(lambda: _push(plot, 0)))
        step.at("climb", Vanish(lift), *climb, tempo=GENTLE)
        step.at("down", Vanish(hinge), light(1), Appear(beads[1], Live(lambda: _push(plot, 1))))
        step.play(weights.to((*WEIGHTS[:2], 0)), plot.to(y=(-1, 1.25)), tempo=GRAND)
        step.at("up", light(2), Appear(beads[2], Live(lambda: _push(plot, 2))))
        step.play(weights.to(WEIGHTS), plot.to(y=(0, 1.25)), tempo=GENTLE)
        onward = plot.graph(lambda x: 2 - ZIGZAG(x), width=3, over=(LAST_PEAK, 1), dashed=True)
        step.at("stop", light(0), Draw(off := plot.vertical(LAST_PEAK, colors[0]), onward))
        step.at("fall", reach.to(1), light(1, 2), tempo=GENTLE)
        numbers = _numbering(plot, ZIGZAG)
        step.at("four", Vanish(off, onward), light(), Appear(*numbers, lag_ratio=1))
    return plot, Figure(line, *beads)
