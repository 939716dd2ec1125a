import numpy as np

from netlecture.stage import *

from . import facts, repair, summary, tracing, wiring
from .facts import COMPOSED, FOLD, REDRAWN
from .graphs import BESIDE, HIGH_OUTPUT, LAST, LOWER, RIGHT, UPPER, WHOLE, Graphs, Panel, panels

_UNDER_SECOND = Box(-4.9, -1.3, -2.4, -1.5)


def _copies(plot: Plot, share: float) -> Figure:
    """The first two copies, this share of the way on to the last."""
    xs = facts.OUTPUT.knots[facts.OUTPUT.knots <= LAST[0]]
    twins = LAST[0] + FOLD(xs) / FOLD.slopes[-1]
    corners = np.column_stack([xs + share * (twins - xs), COMPOSED(xs)])
    return plot.path(corners, current_theme().unit(0), 8).at_depth(Depth.LINE + 0.5)


class TwoLayers(Lesson):
    def construct(self) -> None:
        in_a_row = Graphs(Panel(UPPER, (-0.5, 6.5), ticks=False), Panel(WHOLE, HIGH_OUTPUT))
        diagram = wiring.through_y(wiring.LEFT)
        self.puzzle(in_a_row, diagram)
        wiring.wire_directly(self, in_a_row, diagram)
        graphs = Graphs(Panel(BESIDE, (-4, 25)), Panel(LOWER.inset(left=3.3), (-2, 12.5)))
        tracing.add_up(self, graphs, tracing.build_and_clip(self, graphs, diagram))
        repair.lower_the_bias(self, graphs)
        repair.untie(self, graphs)
        with self.step("summary") as step:
            summary.compare(self, step, graphs)
            finished = summary.recap(self, step)
        with self.step("next") as step:
            diagram = NetworkDiagram(COMPOSED, STAGE.inset(bottom=3.2), names=wiring.NAMES)
            rest = self.clearing(finished.lower, finished.graph, finished.target)
            step.at("more", rest, finished.lower.into(LOWER, HIGH_OUTPUT), tempo=0.8)
            step.play(Appear(diagram))
            step.play(diagram.grow(facts.DEEPER))

    def puzzle(self, graphs: Graphs, diagram: NetworkDiagram) -> None:
        plot, peak, folding = graphs.lower, Knob(facts.old_height), Knob(0)
        knob = Slider(peak, _UNDER_SECOND, phrase("peak"), (5, 9), decimals=None, size=BODY)
        name = label("target", facts.new_height, size=LARGE, color=self.theme.accent)
        goal = plot.note(name, facts.NEW_PEAK, facts.new_height, "above left")
        copies, graphs.target_end.value = Live(lambda: _copies(plot, folding.value)), facts.OLD_PEAK
        with self.step("puzzle") as step:
            step.play(Appear(plot, *panels(plot)), Draw(graphs.graph), tempo=0.9)
            step.at("fold", Appear(copies), Dim(graphs.graph), tempo=0.3)
            step.play(folding.to(1), tempo=GENTLE)
            step.at("unfold", folding.to(0), tempo=GENTLE)
            step.at("change", Vanish(copies), Undim(graphs.graph), Appear(graphs.target))
            step.at("climbs", graphs.target_end.to(facts.NEW_PEAK), Appear(goal), tempo=0.8)
            step.at("instead", Appear(graphs.peak))
            step.at("high", graphs.target_end.to(facts.length), tempo=0.8)
            step.at("try", plot.into(RIGHT, HIGH_OUTPUT), Appear(graphs.error), tempo=0.9)
            step.play(Appear(diagram, knob))
            step.at("redraw", Vanish(goal), diagram.light(*diagram.weights(2), *diagram.weights(3)))
            step.play(peak.to(facts.new_height), graphs.network.to(REDRAWN), tempo=SLOW)
            marks = graphs.verdicts()
            step.at("spoilt", Draw(*reversed(marks), lag_ratio=0.6), tempo=GENTLE)
            undone = peak.to(facts.old_height), graphs.network.to(COMPOSED)
            step.at("ask", Vanish(*marks), diagram.light(), *undone, tempo=GENTLE)
            step.play(Appear(goal, Formula("?", HUGE).place(marks[-1].get_center())))
