"""Three hinges, of which one faces left, add up to four sweeps."""

import numpy as np

from netlecture.stage import *

from .facts import DOMAIN, JOINTS, LAYER, WIDTH, ZIGZAG
from .graphs import column_colors, unit_colors

NODES, GRAPH = STAGE.columns(5.2, 7.8, gap=0.2)


def four_sweeps(lesson: Lesson) -> Plot:
    colors, reach, slope = unit_colors(), Knob(0), Knob(ZIGZAG.slopes[0])
    diagram = NetworkDiagram(LAYER, STAGE, colors=column_colors(1), radius=0.8, end_radius=0.4)
    plot = Plot(GRAPH, DOMAIN, (-0.15, 1.15), y_name="", x_ticks=DOMAIN, y_ticks=DOMAIN)

    def heading(x: float) -> np.ndarray:
        start, ahead = plot.point([x, x + 1], ZIGZAG(x) + np.array([0, slope.value]))
        return np.array([start, start + 0.7 * (ahead - start) / np.linalg.norm(ahead - start)])

    def rider(unit: int) -> Figure:
        """A bead on the hinge in a unit's node, at the x that the graph has reached."""
        corners = diagram.node(1, unit)[1].get_all_points()[:, :2]
        values = LAYER.trace(np.array([[reach.value], [0], [1]])).activations[0][:, unit]
        offset = np.ptp(corners, axis=0) * (reach.value, values[0] / values.max())
        return bead(corners.min(axis=0) + offset, radius=0.08).at_depth(Depth.TEXT)

    def light(unit: int) -> Animation:
        return diagram.light(*diagram.path_through(1, unit))

    def turn(unit: int, sweep: int) -> None:
        lesson.add(path(heading(JOINTS[unit]), lesson.theme.muted, 3, dashed=True))
        joint = plot.bead(JOINTS[unit], ZIGZAG(JOINTS[unit]), colors[unit])
        step.play(Appear(joint), slope.to(ZIGZAG.slopes[sweep]), tempo=0.9)

    tip = Live(lambda: arrow(heading(reach.value)[0], heading(reach.value)[1], None, 6, 0.22))
    whole = plot.graph(ZIGZAG)
    numbers = [
        Formula(str(n + 1), HUGE).beside(middle, "above right" if n % 2 else "below right")
        for n, middle in enumerate(plot.point(np.mean(ZIGZAG.regions, axis=1), 0.45))
    ]
    with lesson.step("hinges") as step:
        step.play(lesson.clearing(), Appear(diagram))
        step.at("trip", diagram.into(NODES), tempo=0.8)
        step.play(Appear(plot), Draw(whole), tempo=SLOW)
        step.at("sweeps", Appear(*numbers, lag_ratio=1), tempo=GENTLE)
        units = (Node(1, unit) for unit in range(WIDTH))
        step.at("trick", Vanish(*numbers), Dim(whole), diagram.fill("graph", *units, over=[DOMAIN]))
        step.at("left", light(0), diagram.write(*diagram.weights(1, source=0)), tempo=0.6)
        step.play(Appear(Live(lambda: Figure(*map(rider, range(WIDTH)))), tip))
        lesson.add(Live(lambda: plot.graph(ZIGZAG, None, 7, over=(0, reach.value))))
        step.at("climb", reach.to(JOINTS[1]), tempo=SLOW)
        for unit, cue in (1, "down"), (2, "up"):
            step.at(cue, light(unit))
            turn(unit, unit)
            step.play(reach.to(ZIGZAG.knots[unit + 1]), tempo=GENTLE)
        off = label("off", color=colors[0]).beside(diagram.node(1, 0), "right")
        step.at("stop", light(0), Appear(off.shift((-0.1, 0.55, 0))))
        step.at("gone")
        turn(0, 3)
        step.at("fall", Vanish(tip), reach.to(1), tempo=GENTLE)
    return plot
