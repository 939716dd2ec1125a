from netlecture.stage import *
from netmath import Network

from . import facts, one_unit, whole_layer, wiring
from .facts import COMPOSED, FOLD, MIDDLE, NEW_PEAK, OLD_PEAK, TARGET, VARIED, WEIGHTS, zigzag
from .graphs import ALL_ZIGZAGS, HIGH_OUTPUT, LOWER, ONE_ZIGZAG, WHOLE, Graphs, Panel, panels, slide


class TwoLayers(Lesson):
    def construct(self) -> None:
        self.target = NetworkKnob(COMPOSED)
        self.puzzle(Graphs(Panel(WHOLE, (-0.5, 6.5))))
        diagram, graphs = wiring.in_a_row(wiring.FULL), Graphs(Panel(LOWER, (-2, 12.5)))
        wiring.wire_directly(self, diagram)
        one_unit.build_and_clip(self, graphs, diagram)
        one_unit.lower_the_bias(self, graphs)
        whole_layer.add_up(self, graphs)
        whole_layer.count_the_most(self, graphs)
        self.untie(graphs)
        self.sum_up(graphs)

    def target_on(self, plot: Plot) -> Live[Figure]:
        accent = self.theme.accent
        return Live(lambda: plot.graph(self.target.value, accent, 15).faded(0.75).at_depth(-0.2))

    def puzzle(self, graphs: Graphs) -> None:
        plot, green, violet = graphs.lower, self.theme.accent, self.theme.second
        with self.step("puzzle") as step:
            step.play(Appear(plot, *panels(plot)), Draw(self.target_on(plot)).taking(GENTLE))
            step.at("change", plot.into(WHOLE, HIGH_OUTPUT), tempo=STEADY)
            step.play(self.target.to(TARGET), tempo=GENTLE)
            step.play(Appear(label("target", color=green).place(plot.point(10, 7.8))))
            missed = Live(lambda: plot.between(graphs.now, TARGET, violet, 0.5))
            step.at("try", Draw(graphs.graph), Appear(missed))
            step.play(graphs.network.to(facts.REDRAWN))
            *others, last = plot.point([1.2, 6, 10.3], 10.2)
            marks = tick(last, green, 0.28), *(cross(at, violet, 0.25) for at in others)
            step.at("spoilt", Draw(*marks, lag_ratio=0.6), tempo=GENTLE)
            step.at("ask", Vanish(*marks), graphs.network.to(COMPOSED), tempo=GENTLE)
            step.play(Appear(Formula("?", GIANT).place(last)))

    def untie(self, graphs: Graphs) -> None:
        upper, lower, color = graphs.upper, graphs.lower, self.theme.unit(MIDDLE, layer=1)
        unit = graphs.zigzags[MIDDLE], graphs.hills[MIDDLE], graphs.crossings[MIDDLE]
        last, wire = FOLD.regions[-1], Weight(1, 2, MIDDLE)

        def rounded() -> Network:
            return facts.changed(graphs.now.layers[1].weights[MIDDLE].round(1), -facts.drop)

        def formula() -> Formula:
            weight = number(rounded().layers[1].weights[MIDDLE, -1], 1)
            source = f"{WEIGHTS[0]:g} h_1 {WEIGHTS[1]:+g} h_2 + @w({weight}) h_3 - {facts.drop:g}"
            return Formula(source, LARGE, colors={"w": color}).place((-2.8, 3.35))

        with self.step("untie") as step:
            step.at("back", self.clearing(lower), *graphs.stack(ONE_ZIGZAG, HIGH_OUTPUT), tempo=0.8)
            graphs.network.value = COMPOSED
            step.play(Appear(upper, *unit, target := self.target_on(lower)), Draw(graphs.graph))
            drop = Live(lambda: graphs.drop(facts.crossings(graphs.now)[-1], 0, color))
            step.at("which", Appear(graphs.joints[MIDDLE]), Draw(drop))
            hinge = Live(lambda: upper.graph(COMPOSED.unit(0, 2), self.theme.muted, 5))
            bands = Live(lambda: Figure(upper.band(last), lower.band(last)))
            on = upper.note(label("hinge_on", size=30), 10.3, 3.1)
            step.at("hinge", Draw(hinge), Appear(bands, on))
            top, bottom = Box(1.9, 6.55, -2.94, 3.65).rows(3, 4, gap=0.1)
            closer = lower.into(bottom, HIGH_OUTPUT, last, (last[0], OLD_PEAK, NEW_PEAK, last[1]))
            step.at("wire", Vanish(hinge), upper.into(top, ONE_ZIGZAG, last, ()), closer, tempo=1)
            diagram = wiring.direct(Box(-6.6, 1, -2.7, 2.6), rounded)
            marking = diagram.light(wire), diagram.write(wire)
            step.play(Appear(diagram, Live(formula)), *marking, tempo=QUICK)
            step.play(Flow(diagram.edges(1, 2, MIDDLE)))
            before = upper.graph(zigzag(COMPOSED), color, 3, dashed=True)
            old_peak = lower.graph(COMPOSED, width=3, dashed=True)
            turning = graphs.network.to(TARGET).taking(GRAND)
            step.at("turn", Appear(before, old_peak), turning)
            was = label("slope", FOLD.slopes[-1], size=30).place(upper.point(10.6, 1.6))
            now = label("slope", facts.NEW_SLOPE).place(upper.point(10.2, -3.2))
            step.at("slower", Flow(upper.graph(zigzag(TARGET))), Appear(was, now))
            step.play(Draw(moved := slide(upper, OLD_PEAK, NEW_PEAK)))
            longer = lower.graph(TARGET, color, 12, over=(OLD_PEAK, NEW_PEAK))
            step.at("rise", Draw(longer.at_depth(Depth.LINE + 0.5)))
            gone = Vanish(diagram, before, old_peak, moved, longer, was, now)
            step.at("rest", gone, *graphs.stack(ONE_ZIGZAG, HIGH_OUTPUT), tempo=STEADY)
            step.play(Draw(hinge), Appear(upper.note(label("hinge_off", size=30), 6.6, 3.1)))
            step.at("still", graphs.network.to(COMPOSED), tempo=1.3)
            step.play(graphs.network.to(TARGET), tempo=1.6)
            others = self.clearing(lower, graphs.graph, target)
            step.at("fit", others, lower.into(WHOLE.inset(top=-0.6), HIGH_OUTPUT), tempo=STEADY)

    def sum_up(self, graphs: Graphs) -> None:
        upper, lower, network = graphs.upper, graphs.lower, graphs.network
        with self.step("summary") as step:
            top = upper.into(WHOLE.inset(bottom=3.42, top=-0.6), ALL_ZIGZAGS, ticks=())
            step.play(self.clearing(lower, graphs.graph), lower.into(LOWER, HIGH_OUTPUT), tempo=0.7)
            bends = graphs.old_lines, graphs.old_joints, *graphs.zigzags
            step.play(top, Appear(upper, *bends), tempo=QUICK)
            step.at("own")
            for line, varied in zip(graphs.zigzags, VARIED, strict=True):
                step.play(network.to(varied), Pulse(line), tempo=STEADY)
            step.at("cross", Vanish(graphs.old_lines), Appear(*graphs.crossings))
            step.play(Draw(*graphs.drops))
            step.play(Appear(*graphs.joints))
            step.at("copies", network.to(COMPOSED), tempo=STEADY)
            step.at("differ", network.to(VARIED[-1]), tempo=GENTLE)
        with self.step("next") as step:
            diagram = wiring.direct(STAGE, lambda: COMPOSED)
            step.at("more", self.clearing(), Appear(diagram))
            step.play(Flow(diagram.edges(1)))
            step.play(diagram.grow(facts.DEEPER), diagram.into(STAGE, 0.28))
