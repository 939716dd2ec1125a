from netlecture.stage import *

from . import facts, one_unit, repair, whole_layer, wiring
from .facts import COMPOSED, OLD_PEAK, REDRAWN, TARGET
from .graphs import HIGH_OUTPUT, LOWER, TALL, UPPER, WHOLE, Graphs, Panel, panels


class TwoLayers(Lesson):
    def construct(self) -> None:
        in_a_row = Graphs(Panel(UPPER, (-0.5, 6.5), ()), Panel(WHOLE, (-0.5, 6.5)))
        self.puzzle(in_a_row)
        wiring.wire_directly(self, in_a_row, diagram := wiring.in_a_row(wiring.FULL))
        graphs = Graphs(Panel(WHOLE, (-4, 25)), Panel(LOWER, (-2, 12.5)))
        one_unit.build_and_clip(self, graphs, diagram)
        whole_layer.add_up(self, graphs)
        repair.lower_the_bias(self, graphs)
        repair.untie(self, graphs)
        whole_layer.count_the_most(self, graphs)
        self.sum_up(graphs)

    def puzzle(self, graphs: Graphs) -> None:
        plot, graphs.goal.value = graphs.lower, COMPOSED
        with self.step("puzzle") as step:
            step.play(Appear(plot, *panels(plot)), Draw(graphs.target).taking(GENTLE))
            step.at("change", plot.into(WHOLE, HIGH_OUTPUT), tempo=STEADY)
            step.play(graphs.goal.to(TARGET), tempo=GENTLE)
            step.play(Appear(label("target", color=self.theme.accent).place(plot.point(10, 7.8))))
            step.at("try", Draw(graphs.graph), Appear(graphs.error))
            step.play(graphs.network.to(REDRAWN))
            marks = graphs.verdicts()
            step.at("spoilt", Draw(*reversed(marks), lag_ratio=0.6), tempo=GENTLE)
            step.at("ask", Vanish(*marks), graphs.network.to(COMPOSED), tempo=GENTLE)
            step.play(Appear(Formula("?", GIANT).place(marks[-1].get_center())))

    def sum_up(self, free: Graphs) -> None:
        above, below = TALL.inset(left=3.6).rows(1, 1, gap=0.1)
        tied = Graphs(free.upper, Panel(above, HIGH_OUTPUT))
        row = wiring.in_a_row(Box(-6.6, -2.7, 1.5, 3.55))
        direct = wiring.direct(Box(-6.6, -2.7, -1.85, 0.2))
        low, high = float(COMPOSED(OLD_PEAK)), float(TARGET(facts.NEW_PEAK))
        peak, weight = Knob(low), Knob(facts.old_weight)
        y = Formula("y").beside(row.node(2), "above", 0.3)
        first = repair.slider(peak, Box(-6.2, -3.1, 0.5, 1.3), "peak", (5, 9))
        second = repair.slider(weight, Box(-6.2, -3.1, -2.85, -2.05))
        with self.step("summary") as step:
            step.play(self.clearing(free.lower), free.lower.into(below, HIGH_OUTPUT), tempo=0.7)
            free.network.value = COMPOSED
            step.play(Appear(tied.lower, *tied.repair, *free.repair, row, y, direct, first, second))
            step.at("tied", row.light(*row.path_through(2, 0)), Pulse(row.node(2)), tempo=0.7)
            step.play(peak.to(high), tied.network.to(REDRAWN), tempo=GENTLE)
            step.play(Draw(*tied.verdicts(), lag_ratio=0.5), tempo=0.8)
            step.at("free", direct.light(wiring.THE_WIRE), tempo=0.9)
            step.play(weight.to(facts.new_weight), free.network.to(TARGET), tempo=SLOW)
            step.play(Draw(*free.verdicts(), lag_ratio=0.5), tempo=STEADY)
        with self.step("next") as step:
            step.at("more", self.clearing(direct), direct.light(), direct.into(STAGE), tempo=STEADY)
            step.play(Flow(direct.edges(1)))
            step.play(direct.grow(facts.DEEPER), direct.into(STAGE, 0.28))
