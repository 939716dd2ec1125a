from netlecture.stage import *
from netmath import Network, as_piecewise

from . import facts, graphs, paper
from .facts import BOTH, DOMAIN, FIRST, FOLD, SECOND, copies, half, one_layer, shared_output
from .paper import AS_A_SCREEN, AT_AN_ANGLE, RAISED, InkedPaper, direction, face_on

LARGE_DIAGRAM = Box(-6.2, 6.2, -1.9, 2.7)
UNDER_ICONS, OVER_THE_SECOND = Box(-6.2, 6.2, -2.9, 1.3), Box(1, 4.8, 1.5, 3.7)
SIDE, MAIN = UNDER_HEADLINE.columns(3, 5, gap=0.4)
UPPER_GRAPH, LOWER_GRAPH = Box(-6.5, 6.4, 1.85, 3.15), Box(-6.2, 6.2, -2.9, 0.75)
FOOT = -2.45
"""The height of a ruler under the paper."""
AJAR = 0.32
"""How far a screen's folds stay closed when it stands open."""


class Folding(Lesson):
    def construct(self) -> None:
        self.orbit, self.foot = Orbit(face_on((0, 0))), Knob(FOOT)
        strip = InkedPaper(FOLD, SECOND, self.orbit)
        plot, notes = self.first_network(self.two_networks())
        self.draw_once(strip, self.fold(strip, plot, notes))
        self.open_up(strip)
        self.count(strip)
        self.ten_and_ten()
        self.wire_directly()

    def two_networks(self) -> NetworkDiagram:
        theme, places = self.theme, PointKnob(facts.FIRST_TRY)
        colors = [theme.unit(unit, layer) for layer in (0, 1) for unit in range(3)]
        diagram = NetworkDiagram(
            one_layer(places.value),
            SIDE.inset(right=1.3, bottom=0.15, top=0.3),
            names=[["x"], [""] * facts.units, [""]],
            colors=[[theme.ink], colors, [theme.ink]],
            radius=0.36,
        )
        plot = graphs.axes(MAIN.inset(left=-1.2, top=0.4), "")

        def attempt() -> Network:
            return one_layer(places.value)

        graph = Live(lambda: Figure(plot.graph(attempt(), width=6), plot.joints(attempt(), colors)))
        missed = Live(lambda: plot.between(attempt(), BOTH, theme.second, 0.55))
        with self.step("budget") as step:
            step.play(Appear(plot), Draw(graphs.pattern(plot)).taking(GENTLE))
            step.play(Appear(*(wanted := graphs.numbered(plot, BOTH, theme.accent)), lag_ratio=0.3))
            step.at("units", Appear(diagram))
            lighting = Pulse(*diagram.column(1), lag_ratio=0.3)
            step.at("layer", Vanish(*wanted), Draw(graph).taking(GENTLE), lighting)
            made = graphs.numbered(plot, as_piecewise(attempt(), DOMAIN))
            step.at("count", Appear(*made, lag_ratio=0.4), Appear(missed))
            step.at("move", Vanish(*made), places.to(facts.SECOND_TRY), tempo=GRAND)
            name = label("missed", color=theme.second).beside(plot.point(3.3, 4.4), "above")
            step.play(Appear(name))
        with self.step("repeat") as step:
            step.play(Vanish(graph, missed, name))
            step.play(Draw(shape := graphs.stretch_of(plot, 0)))
            step.at("copy", Become(shape, graphs.stretch_of(plot, 2), keep=True), tempo=SLOW)
            doubt = Formula("?", HUGE).place(plot.point(6, 2.6))
            step.at("middle", Appear(plot.band(FOLD.regions[1], opacity=0.08), doubt))
            step.at("wired", Pulse(*diagram.column(1), lag_ratio=0.3))

        moved = {Node(1, unit + 3): Node(3, unit) for unit in range(3)}
        with self.step("rewire") as step:
            self.clear_to(diagram)
            splitting = diagram.grow([FIRST, SECOND], moved), diagram.into(LARGE_DIAGRAM, 0.6)
            step.at("split", *splitting, tempo=SLOW)
            for index, cue in enumerate(("first", "second")):
                name = label(cue, size=LARGE).beside(diagram.column(2 * index + 1), "below", 0.35)
                step.at(cue, Appear(name), Flow(diagram.edges(2 * index)))
                step.play(Flow(diagram.edges(2 * index + 1)))
                step.play(Pulse(diagram.node(2 * index + 2)))
            step.at("shape", self.clearing(diagram), diagram.into(UNDER_ICONS))
            step.play(Draw(graphs.shape_icon(OVER_THE_SECOND)), tempo=GENTLE)
            doubt = Formula("?", GIANT).beside(diagram.column(1), "above", 0.7)
            step.at("job", Appear(doubt), diagram.light(*diagram.weights(0), *diagram.weights(1)))
        return diagram

    def first_network(self, diagram: NetworkDiagram) -> tuple[Plot, Figure]:
        plot, x, y = graphs.axes(MAIN, "y"), Knob(DOMAIN[0]), Knob(5)
        graph = Live(lambda: plot.graph(FOLD, width=8, over=(DOMAIN[0], x.value)))
        units, title = [Node(1, unit) for unit in range(3)], headline("first")
        slopes = [graphs.slope_name(plot, unit) for unit in range(3)]
        with self.step("first") as step:
            self.clear_to(diagram)
            second_network = dict.fromkeys([Node(3, 0), Node(3, 1), Node(3, 2), Node(4)])
            shrinking = diagram.grow(FIRST, second_network), diagram.into(SIDE, 0.46)
            step.play(*shrinking, diagram.light(), tempo=STEADY)
            step.play(Appear(plot, title, graph), diagram.fill("graph", *units, over=[DOMAIN]))
            for unit, cue in enumerate(("up", "down", "again")):
                wires = (wire for d in range(unit + 1) for wire in diagram.path_through(1, d))
                step.at(cue, diagram.light(*wires), Appear(graphs.region_start(plot, unit)))
                step.play(x.to(FOLD.knots[unit + 1]), tempo=GENTLE)
                step.play(Appear(slopes[unit]))
                if not unit:
                    drop, refusal = graphs.jump(plot)
                    step.at("jump", Draw(drop))
                    step.at("never", Draw(refusal), tempo=QUICK)
                    step.play(Vanish(drop, refusal), tempo=STEADY)
            step.at("regions", diagram.light(), Appear(*graphs.bands(plot), lag_ratio=1))

        level = Live(lambda: graphs.level(plot, y.value))
        with self.step("same") as step:
            step.play(Vanish(diagram, title, *slopes), plot.to(UNDER_HEADLINE), tempo=STEADY)
            step.at("level", Appear(level), y.to(shared_output))
            drops = [graphs.drop_line(plot, x) for x in facts.twins]
            inputs = [Formula(number(x)).beside(plot.point(x, -0.5), "below") for x in facts.twins]
            step.at("back", Draw(*drops, lag_ratio=0.6), Appear(*inputs, lag_ratio=1.5))
            step.at("apart", Appear(title := headline("same")), Pulse(level))
            step.at("flaw", Flow(level.picture[0]), tempo=GENTLE)
            return plot, Figure(title, *inputs)

    def fold(self, strip: InkedPaper, plot: Plot, notes: Figure) -> Figure:
        y, (middle, _, _) = Knob(shared_output), plot.box.center
        strip.splay.value, strip.scale.value, strip.height.value = 17, plot.box.width / 12, 0.1
        self.orbit.value = face_on((middle, plot.box.bottom))
        numbers = Live(lambda: paper.numbers_on(strip, y.value))
        with self.step("fold") as step:
            step.at("paper", Vanish(notes), Appear(strip.sheets))
            lifting = self.orbit.to(face_on((middle, -2.2))), strip.height.to(1.15)
            step.play(plot.to(STAGE.inset(bottom=2.35)), *lifting, tempo=GENTLE)
            step.play(Appear(numbers))
            step.at("forwards", Draw(direction(strip, 0, "forwards")))
            step.at("backwards", Draw(direction(strip, 1, "backwards")))
            others = self.clearing(strip.sheets, numbers)
            step.at("back", others, self.orbit.to(RAISED), strip.scale.to(0.78), tempo=STEADY)
            step.play(strip.creases[0].to(1), tempo=GRAND)
            step.play(strip.scale.to(1.3), tempo=STEADY)
            reminder = graphs.reminder(Box(2.6, 6.8, -2.2, 0.4))
            step.at("turns", Appear(reminder), Pulse(numbers.picture[int(facts.second_fold)]))
            step.at("over", strip.creases[1].to(1), tempo=GRAND)

        needle = Live(lambda: paper.pin(strip, y.value, FOOT))
        axis = paper.y_ruler(strip, self.foot)
        panels = strip.sheets.picture
        with self.step("stretch") as step:
            step.play(strip.scale.to(1.75), tempo=STEADY)
            step.play(Pulse(*(numbers.picture[int(x)] for x in facts.twins), lag_ratio=0.6))
            step.at("cover", Appear(axis))
            step.at("short", Pulse(panels[1]))
            step.at("outer", Pulse(panels[0], panels[2]))
            steep = label("slope", facts.stretch, color=strip.colors[0])
            steep.beside(strip.point(DOMAIN[0]), "left", 0.6)
            step.at("steep", Appear(steep), Pulse(reminder[1], reminder[3]))
            stretching = strip.stretch.to(1), strip.splay.to(11)
            step.at("even", Vanish(steep, reminder), *stretching, tempo=GRAND)
            step.at("land", Draw(needle))
            step.at("ruler", Pulse(needle.picture[1]))
            step.at("slide", y.to(4), tempo=GENTLE)
            step.at("meaning", y.to(shared_output), tempo=GENTLE)
            step.play(Appear(headline("folds_input")))
        return axis

    def draw_once(self, strip: InkedPaper, axis: Figure) -> None:
        x = Knob(facts.twins[0])
        needle = Live(lambda: strip.pinned(float(FOLD(x.value)), self.foot.value))
        with self.step("print") as step:
            self.clear_to(strip.sheets, axis)
            step.play(*strip.posed(paper.TO_DRAW_ON, scale=1.6, height=4.9), tempo=SLOW)
            step.at("takes", Appear(headline("second")), Pulse(axis))
            strip.beaded.value, heights = 1, strip.height_ruler()
            step.at("graph", Appear(heights), Draw(wanted := strip.wanted()))
            start = bead(strip.on_drawing(copies - 1, 0), self.theme.unit(0, layer=1), 0.13)
            step.at("units", Appear(start).taking(QUICK), strip.inked.to(1, rate_func=linear))
            name = label("twins", size=LARGE).beside(
                strip.on_drawing(copies - 1, shared_output) - (0, 2, 0)
            )
            step.at("pin", Vanish(wanted, start), Draw(needle), Appear(name))
            step.at("print", Vanish(heights, name))
            step.at("soak", strip.seen.to(0))

        flat = PaperStrip(FOLD, face_on((0, -2.2)), height=0.35, scale=0.95)
        ticks = paper.ruler(flat.point(DOMAIN), -2.38, DOMAIN, "x")
        with self.step("trace") as step:
            rising = *strip.posed(paper.OVER_A_RULER, scale=1.6, height=3.7), self.foot.to(-0.65)
            step.play(self.clearing(strip.sheets, axis, needle), *rising, tempo=STEADY)
            step.play(
                Appear(flat.panels(), ticks, Live(lambda: bead(flat.point(x.value), radius=0.16)))
            )
            step.play(x.to(DOMAIN[0]), tempo=STEADY)
            for panel, cue in enumerate(("forwards", "backwards", "again")):
                sliding = x.to(FOLD.knots[panel + 1], rate_func=linear)
                step.at(cue, strip.seen.to(panel).taking(QUICK), sliding)
        with self.step("predict") as step:
            turning = strip.posed(AT_AN_ANGLE, scale=1.2, height=4)
            step.at("close", self.clearing(strip.sheets), *turning)

    def open_up(self, strip: InkedPaper) -> None:
        y = Knob(0.4)
        riders = Live(lambda: Figure(*(bead(strip.on_drawing(n, y.value)) for n in range(copies))))
        with self.step("fan") as step:
            fanning = strip.posed(paper.FANNED, scale=1.6, height=2.5, splay=12.5)
            step.play(*fanning, strip.solidity.to(0.7), strip.pen.to(6))
            step.at("pin", Draw(skewer := strip.skewer(shared_output)))
            closing = strip.posed(AT_AN_ANGLE, scale=1.2, height=4)
            step.at("close", Vanish(skewer), *closing, strip.solidity.to(1), strip.pen.to(8))
        with self.step("unfold") as step:
            opening = strip.creases[0].to(AJAR), strip.splay.to(1), self.orbit.to(AS_A_SCREEN)
            step.at("first", *opening, tempo=GRAND)
            step.at("second", strip.creases[1].to(AJAR), tempo=GRAND)
            step.at("middle", Draw(direction(strip, 1, "mirrored")))
            step.at("marks", Appear(riders))
            step.play(y.to(5.6))

    def count(self, strip: InkedPaper) -> None:
        plot, peak = graphs.axes(UNDER_HEADLINE, "y'"), Knob(facts.top)

        def both() -> Network:
            return FIRST.then(facts.drawing(peak.value))

        graph, bands = Live(lambda: plot.graph(both(), width=8)), graphs.bands(plot)
        with self.step("count") as step:
            self.clear_to(strip.sheets)
            flattening = (knob.to(0) for knob in (*strip.creases, strip.stretch, strip.beaded))
            step.at("flat", *flattening, *strip.filling(plot.box))
            step.at("axes", Appear(plot, graph, *bands))
            step.play(Vanish(strip.sheets))
            step.at("target", Draw(goal := graphs.pattern(plot)), tempo=GENTLE)
            step.at("count", Vanish(goal), Appear(*graphs.numbered(plot, BOTH), lag_ratio=0.5))
            product = headline("product", copies, facts.second_regions, facts.regions)
            step.at("total", Appear(product))

        top, bottom = STAGE.inset(right=1).rows(1, 1, gap=0)
        upper, x = graphs.axes(top, "y"), Knob(0.3)
        upper.remove(upper.x_tick_labels, upper.x_label)
        with self.step("compare") as step:
            step.play(self.clearing(plot, graph, *bands), plot.to(bottom), tempo=STEADY)
            step.play(Appear(upper, upper.graph(FOLD, width=6), *graphs.bands(upper)))
            watched, neighbour = (graphs.Switching(upper, plot, unit) for unit in (1, 2))
            step.at("level", Draw(watched.line), Appear(Live(lambda: watched.lamp(x.value))))
            for place, drop, cue in zip(
                watched.places, watched.drops, ("copies", "off", "again"), strict=True
            ):
                step.at(cue, x.to(place + 0.15), tempo=1.6)
                step.play(Draw(drop), tempo=0.8)
            step.at("others", Draw(neighbour.line, *neighbour.drops, lag_ratio=0.3))
            folds = zip(plot.point(FOLD.joints, BOTH(FOLD.joints)), (1, 2), strict=True)
            beads = (bead(place, self.theme.unit(unit), graphs.LARGE_BEAD) for place, unit in folds)
            edge = upper.path([(end, 0) for end in DOMAIN], self.theme.unit(0, layer=1), 4)
            step.at("edge", Draw(edge))
            step.at("folds", Appear(*beads, lag_ratio=1))
            step.at("once", Pulse(*(drop[2] for drop in watched.drops)))
        with self.step("tied") as step:
            joints = Live(lambda: plot.joints(both(), radius=graphs.LARGE_BEAD))
            self.add(joints).clear_to(plot, graph, joints, *bands)
            step.play(plot.to(STAGE), tempo=STEADY)
            step.at("drag", peak.to(3), tempo=SLOW)
            step.at("repeat", peak.to(facts.top), tempo=SLOW)

    def ten_and_ten(self) -> None:
        plot, theme = graphs.bare_axes(UNDER_HEADLINE.inset(bottom=1, top=1)), self.theme
        zigzag, title = plot.graph(facts.MANY_IN_ONE_LAYER), headline("one_layer")
        ink, one, other = [theme.ink], [theme.unit(0)] * half, [theme.unit(1, 1)] * half
        diagram = NetworkDiagram(
            [facts.MANY_FOLDS, facts.MANY_DRAWN], UNDER_HEADLINE, colors=[ink, one, ink, other, ink]
        )
        with self.step("ten") as step:
            step.at("wide", self.clearing(), Appear(title))
            step.play(Draw(zigzag), tempo=SLOW)
            step.at("split", self.clearing(), Appear(diagram))
            for layer in range(4):
                step.play(Flow(diagram.edges(layer)), tempo=0.8)

        self.orbit.value = Perspective((0, 0.5), tilt=11, distance=40)
        strip = InkedPaper(as_piecewise(facts.MANY_FOLDS, (0, 1)), facts.MANY_DRAWN, self.orbit)
        strip.scale.value, strip.height.value, strip.splay.value = 12.4, 3.4, 1
        with self.step("summary") as step:
            step.at("fold", Vanish(diagram), Appear(strip.sheets))
            closing = (crease.to(1) for crease in strip.creases)
            step.play(*closing, strip.scale.to(64), strip.height.to(3.7), tempo=GRAND)
            step.at("draw", strip.inked.to(1, rate_func=linear), tempo=GENTLE)
            opening = (crease.to(0) for crease in strip.creases)
            flat = strip.filling(UNDER_HEADLINE.inset(0.41, 0.41, 0.27, 0.27))
            step.at("open", *opening, *flat, strip.pen.to(3.5), tempo=6)
            step.play(Appear(total := Equation(phrase("two_layers"), size=HEADLINE)))
            under = total.into(LOWER_GRAPH.at(0.5, 1.11))
            step.at("moral", *strip.filling(LOWER_GRAPH), under, tempo=STEADY)
            above = graphs.bare_axes(UPPER_GRAPH)
            step.play(Appear(title, above.graph(facts.MANY_IN_ONE_LAYER, width=5)))
            step.at("multiply", Pulse(total))

    def wire_directly(self) -> None:
        diagram = NetworkDiagram([FIRST, SECOND], LARGE_DIAGRAM, radius=0.6)
        moved = {Node(3, unit): Node(2, unit) for unit in range(3)}
        names = [["x"], *([f"{h}_{d}" for d in (1, 2, 3)] for h in ("h", "h'")), ["y'"]]
        with self.step("next") as step:
            self.clear_to()
            step.play(Appear(diagram))
            step.at("neck", diagram.light(*diagram.path_through(2, 0)))
            step.at("direct", diagram.light(), diagram.grow(facts.COMPOSED, moved, names=names))
