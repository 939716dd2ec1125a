import numpy as np

from netlecture.stage import *

from . import facts, repair, tracing, wiring
from .facts import COMPOSED, FOLD, MIDDLE, REDRAWN, TARGET, TIED, UNITS
from .graphs import HIGH_OUTPUT, LAST, LOWER, RIGHT, UPPER, WHOLE, Graphs, Panel, color_of, panels

_UNDER_SECOND, _WIRES = Box(-4.9, -1.3, -2.4, -1.5), Box(-6.6, -1.5, -2.7, 3.4)
_FAILURE, _SUCCESS = Box(-5.95, -0.3, -2.94, 0.75), Box(0.9, 6.55, -2.94, 0.75)
_OVER_FAILURE, _OVER_SUCCESS = Box(-5.9, -0.7, 0.95, 3.65), Box(0.95, 6.15, 0.95, 3.65)


def _copies(plot: Plot, share: float) -> Figure:
    """The first two copies, this share of the way on to the last."""
    xs = facts.OUTPUT.knots[facts.OUTPUT.knots <= LAST[0]]
    twins = LAST[0] + FOLD(xs) / FOLD.slopes[-1]
    corners = np.column_stack([xs + share * (twins - xs), COMPOSED(xs)])
    return plot.path(corners, current_theme().unit(0), 8).at_depth(Depth.LINE + 0.5)


class TwoLayers(Lesson):
    def construct(self) -> None:
        in_a_row = Graphs(Panel(UPPER, (-0.5, 6.5), ()), Panel(WHOLE, HIGH_OUTPUT))
        diagram = wiring.through_y(wiring.LEFT)
        self.puzzle(in_a_row, diagram)
        wiring.wire_directly(self, in_a_row, diagram)
        graphs = Graphs(Panel(WHOLE, (-4, 25)), Panel(LOWER, (-2, 12.5)))
        tracing.build_and_clip(self, graphs, diagram)
        tracing.add_up(self, graphs)
        repair.lower_the_bias(self, graphs)
        self.compare(graphs, diagram := repair.untie(self, graphs))
        with self.step("next") as step:
            step.at("more", self.clearing(diagram), diagram.into(STAGE))
            step.play(Flow(diagram.edges(1)))
            step.play(diagram.grow(facts.DEEPER), diagram.into(STAGE, 0.28))

    def puzzle(self, graphs: Graphs, diagram: NetworkDiagram) -> None:
        plot, peak, folding = graphs.lower, Knob(facts.old_height), Knob(0)
        knob = Slider(peak, _UNDER_SECOND, phrase("peak"), (5, 9), decimals=None, size=BODY)
        name = label("target", facts.new_height, size=LARGE, color=self.theme.accent)
        goal = plot.note(name, facts.NEW_PEAK, facts.new_height, "above left")
        copies, graphs.target_end.value = Live(lambda: _copies(plot, folding.value)), facts.OLD_PEAK
        with self.step("puzzle") as step:
            step.play(Appear(plot, *panels(plot)), Draw(graphs.graph), tempo=0.9)
            step.at("fold", Appear(copies), Dim(graphs.graph), tempo=0.3)
            step.play(folding.to(1), tempo=SLOW)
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

    def compare(self, graphs: Graphs, diagram: NetworkDiagram) -> None:
        upper, lower, network, line = graphs.upper, graphs.lower, graphs.network, graphs.zigzags
        kept = upper, lower, graphs.graph, graphs.peak, graphs.last_drop, graphs.crossings[MIDDLE]
        longer, climb = Live(lambda: graphs.slide(-1)), Live(lambda: graphs.climb(-1))
        names = (label(word, color=color_of(0)) for word in ("gentler", "steep"))
        gentler, steep = (lower.note(name, 9.9, 1.4, "right") for name in names)
        with self.step("summary") as step:
            closer = graphs.stack((-5.3, 5.3), (-0.3, 9.5), 0.3, RIGHT.inset(top=-0.6), (9, 11.45))
            stay = self.clearing(*kept, line[MIDDLE], graphs.tilts[MIDDLE], diagram)
            step.play(stay, *closer, diagram.into(_WIRES), diagram.light(), tempo=1.6)
            graphs.clipping[-1].value = 0
            step.play(Appear(*line[::2], *graphs.tilts[::2]))
            step.at("back", wiring.just_the_middle(diagram, with_y=True), network.to(COMPOSED))
            weight = wiring.weight_on(diagram, graphs, 0, HUGE)
            step.at("weight", diagram.light(Weight(0, 2, 0), *diagram.weights(1)), Appear(weight))
            step.play(Flow(diagram.edges(0, 2), diagram.edges(1), lag_ratio=0.7))
            step.at("turn", Appear(graphs.before).taking(QUICK), network.to(TIED), tempo=SLOW)
            step.at("longer", Draw(longer))
            step.at("gentler", Flow(line[0]), Draw(climb), Appear(gentler))
            step.at("level", Draw(over := arrow(*lower.point(facts.PEAKS, 7.2))))
            self.wait(3)
            step.play(Vanish(gentler, longer, over), network.to(COMPOSED), tempo=STEADY)
            direct = wiring.just_the_middle(diagram), diagram.light(Weight(0, 2, MIDDLE))
            step.at("free", Vanish(weight), *direct, tempo=0.7)
            step.play(Appear(wiring.weight_on(diagram, graphs, MIDDLE, HUGE)))
            step.at("apart", network.to(TARGET), tempo=SLOW)
            step.at("steep", Flow(line[0], climb), Appear(steep))
            step.at("lasts", Draw(longer))
            step.at("rises", Draw(lower.arrows(facts.OLD_PEAK, facts.old_height, facts.new_height)))
            failure = Graphs(upper, Panel(_FAILURE, HIGH_OUTPUT))
            outwards = {Node(k, unit): Node(k + 1, unit) for k in (0, 1) for unit in UNITS}
            step.at("buy", self.clearing(lower, graphs.graph, diagram), tempo=0.3)
            whole = diagram.grow(COMPOSED, outwards, names=wiring.NAMES, colors=wiring.colors())
            moving = diagram.light(), diagram.into(_OVER_FAILURE), lower.into(_SUCCESS, HIGH_OUTPUT)
            step.play(whole, *moving, tempo=STEADY)
            step.play(diagram.into(_OVER_SUCCESS), tempo=0.8)
            both = failure.lower, *failure.repair, graphs.target, graphs.error
            step.play(Appear(*both, wiring.through_y(_OVER_FAILURE)))
            step.play(failure.network.to(REDRAWN), tempo=STEADY)
            step.play(Draw(*failure.verdicts(), *graphs.verdicts(), lag_ratio=0.6), tempo=GENTLE)
