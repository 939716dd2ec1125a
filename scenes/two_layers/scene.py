from netlecture.stage import *

from ..shared.in_a_row import FIRST, SECOND
from . import facts, one_unit, repair, whole_layer, wiring
from .facts import COMPOSED, REDRAWN, TARGET, TIED, UNITS
from .graphs import HIGH_OUTPUT, LAST, LOWER, RIGHT, TALL, UPPER, WHOLE, Graphs, Panel, panels

_UNDER_SECOND = Box(-4.9, -1.3, -2.4, -1.5)


class TwoLayers(Lesson):
    def construct(self) -> None:
        in_a_row = Graphs(Panel(UPPER, (-0.5, 6.5), ()), Panel(RIGHT, HIGH_OUTPUT))
        colors = wiring.colors(with_y=True)
        diagram = NetworkDiagram([FIRST, SECOND], wiring.LEFT, colors=colors, radius=wiring.RADIUS)
        self.puzzle(in_a_row, diagram)
        wiring.wire_directly(self, in_a_row, diagram)
        graphs = Graphs(Panel(WHOLE, (-4, 25)), Panel(LOWER, (-2, 12.5)))
        one_unit.build_and_clip(self, graphs, diagram)
        whole_layer.add_up(self, graphs)
        repair.lower_the_bias(self, graphs)
        repair.untie(self, graphs)
        self.compare(graphs)
        with self.step("next") as step:
            step.at("more", self.clearing(), Appear(direct := wiring.direct(STAGE)))
            step.play(Flow(direct.edges(1)))
            step.play(direct.grow(facts.DEEPER), direct.into(STAGE, 0.28))

    def puzzle(self, graphs: Graphs, diagram: NetworkDiagram) -> None:
        plot, peak, graphs.goal.value = graphs.lower, Knob(facts.old_height), COMPOSED
        knob = Slider(peak, _UNDER_SECOND, phrase("peak"), (5, 9), decimals=None, size=BODY)
        name = label("target", color=self.theme.accent).place(plot.point(10.35, 10.2))
        with self.step("puzzle") as step:
            step.play(Appear(diagram, plot, *panels(plot)), Draw(graphs.graph).taking(GENTLE))
            step.at("change", Appear(graphs.target, graphs.peak))
            step.play(graphs.goal.to(TARGET), tempo=STEADY)
            wanted = Formula(number(facts.new_height), LARGE, self.theme.accent)
            wanted.beside(plot.point(facts.NEW_PEAK, facts.new_height), "above left", 0.14)
            step.play(Appear(name, wanted, graphs.error))
            step.at("try", Appear(knob), diagram.light(*diagram.weights(2), *diagram.weights(3)))
            step.at("redraw", Vanish(wanted, name), tempo=0.3)
            step.play(peak.to(facts.new_height), graphs.network.to(REDRAWN), tempo=SLOW)
            marks = graphs.verdicts()
            step.at("spoilt", Draw(*reversed(marks), lag_ratio=0.6), tempo=GENTLE)
            undone = peak.to(facts.old_height), graphs.network.to(COMPOSED)
            step.at("ask", Vanish(*marks), diagram.light(), *undone, tempo=GENTLE)
            step.play(Appear(wanted, Formula("?", HUGE).place(marks[-1].get_center())))

    def compare(self, graphs: Graphs) -> None:
        plot, network, regions = graphs.lower, graphs.network, facts.REPAIRED.regions
        diagram = wiring.direct(wiring.LEFT.inset(top=-0.7, bottom=0.3))
        red = self.theme.unit(2)
        names, triples = wiring.triples_below(graphs, red)
        with self.step("summary") as step:
            closer = plot.into(RIGHT.inset(top=-0.6), HIGH_OUTPUT, (8.6, 12), range(9, 13))
            step.play(self.clearing(plot, *graphs.repair, graphs.peak), closer, tempo=STEADY)
            step.play(Appear(diagram, *triples, *names))
            moved = {Node(2, unit): Node(3, unit) for unit in UNITS}
            tying = diagram.grow([FIRST, SECOND], moved, colors=wiring.colors(True, marked=True))
            step.at("back", tying, network.to(COMPOSED), tempo=GENTLE)
            step.at("weight", diagram.light(into_y := Weight(1, 2, 0)))
            place = diagram.edges(1, 2).get_center() + (0.15, -0.3, 0)
            weight = Live(lambda: Formula(graphs.weights(0)[-1], LARGE, red).place(place, "left"))
            step.play(Appear(weight), Flow(diagram.edges(1, 2)))
            before = plot.graph(COMPOSED, self.theme.muted, 4, over=LAST, dashed=True)
            step.at("turn", Appear(before), network.to(TIED), tempo=SLOW)
            step.at("level", Flow(graphs.peak.snapshot()[0]))
            step.at("alike", diagram.light(into_y, *diagram.weights(2)), tempo=0.4)
            frame = outline(Figure(*(one.snapshot().part("last") for one in triples)), red, 0.07)
            step.play(Flow(diagram.edges(2)), Draw(frame))
            stretched = plot.graph(TIED, width=6, over=LAST)
            shape = plot.graph(COMPOSED, self.theme.muted, 6, over=(LAST[0], 11.25))
            step.at("shape", Become(shape, stretched), tempo=GENTLE)
            self.remove(stretched)
            untying = wiring.without_y(diagram, marked=True), diagram.light(wiring.THE_WIRE)
            step.at("free", Vanish(weight, frame, before), *untying)
            step.at("apart", network.to(TARGET), tempo=GRAND)
            whole = plot.into(TALL, (-0.5, 12.5))
            step.at("count", self.clearing(plot, *graphs.repair), whole, tempo=STEADY)
            stripes = [plot.band(span, opacity=0.13) for span in regions[::2]]
            places = plot.point([sum(span) / 2 for span in regions], 11.7)
            counts = [Formula(str(n + 1), LARGE).place(at) for n, at in enumerate(places)]
            step.play(Appear(*stripes), Appear(*counts, lag_ratio=0.3), tempo=STEADY)
            step.at("freedom", Vanish(*stripes, *counts), Appear(*panels(plot)))
            step.play(Draw(*graphs.verdicts(), lag_ratio=0.7), tempo=SLOW)
