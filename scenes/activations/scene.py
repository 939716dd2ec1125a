from netlecture.stage import *
from netmath import relu, sigmoid

from ..shared.bikes import FORECAST
from . import facts
from .blend import Blend
from .ending import UNDER_THE_ROW, InTheRow, Sheet
from .facts import BEST_LINE, DEEPEST, ELU, LEAKY, SIGMOID, STEP_BY_STEP, TANH, UNITS, noon, wake
from .graphs import (
    FORMULAS,
    LEFT_THIRD,
    TALL,
    USUAL,
    ActivationGraph,
    FitGraph,
    activation_axes,
)
from .inside import NEW, OPEN, Inside
from .one_hour import BESIDE_THE_HOUR, BOTH_SIGNS, OneHour
from .stack import Layers, column, one_wire

WIRE_SLOT = Box(-5.8, 5.8, -2.6, 2)
STEP_RANGES = (-6.5, 6.5), (-0.15, 1.2)


class Activations(Lesson):
    def construct(self) -> None:
        blend = Blend()
        fit, shape = FitGraph(blend), ActivationGraph(blend)
        self.wasteful(shape)
        self.straighten(blend, fit, shape)
        self.add_slopes(blend, fit)
        self.collapse()
        fit, shape.name = FitGraph(blend), Figure()
        self.bend_back(blend, fit, shape)
        self.smooth_steps(blend, fit, shape)
        self.gallery(blend, fit, shape)
        self.sum_up(blend, fit, shape)

    def wasteful(self, shape: ActivationGraph) -> None:
        plot, reading = shape.plot, shape.reading()
        with self.step("activation") as step:
            step.play(Appear(*shape.whole[:2]), Draw(shape.graph).taking(GENTLE))
            step.play(Appear(shape.rider, reading))
            step.at("keep", shape.input.to(3))
            step.at("clip", shape.input.to(-1))
            stamps = [shape.point_at(z) for z in (-1, -2, -3)]
            self.add(stamps[0])
            step.at("two", shape.input.to(-2))
            self.add(stamps[1])
            step.at("three", shape.input.to(-3))
            self.add(stamps[2])
            zeros = [Formula("0", LARGE, self.theme.unit(0)).beside(one, "above") for one in stamps]
            step.at("zero", Appear(*zeros, lag_ratio=0.5))
            step.at("away", Pulse(*stamps, *zeros))
            leaving = Vanish(shape.rider, reading, *stamps, *zeros)
            step.at("all", leaving, plot.to(x=(-4.2, 4.2), y=(-3.3, 3.3)), tempo=STEADY)
            blue, lost = self.theme.unit(0), [-1, -2, -3]
            through = plot.path([(0, 0), (-3.3, -3.3)], blue, 5, dashed=True)
            step.play(Draw(through, plot.arrows(lost, 0, lost, blue, 5)))

    def straighten(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        with self.step("units") as step:
            step.play(self.clearing(*shape.whole), shape.aside())
            step.at(
                "units",
                *shape.named("relu"),
                Appear(fit.plot, fit.data, fit.credit),
                Draw(fit.output),
            )
            step.at("bends", Appear(*fit.joints, lag_ratio=1))
            step.at("room", Vanish(fit.credit), fit.plot.to(y=TALL))
        with self.step("half") as step:
            key = label("changes").place((3.6, 2.3))
            step.play(Appear(key, fit.ghost, *(changes := fit.changes())))
            step.at("lower", Vanish(*changes), blend.leak.to(0.5).taking(SLOW))
            step.play(*shape.named("half"), Appear(*(changes := fit.changes())))
            earlier = [
                label("was", rate, size=32, color=self.theme.muted).beside(change, "above", 0.15)
                for rate, change in zip(facts.RATES, changes, strict=True)
            ]
            step.at("each", Appear(*earlier, lag_ratio=0.8))
        with self.step("straight") as step:
            step.at("all", Vanish(*changes, *earlier), blend.leak.to(1).taking(GRAND))
            step.play(*shape.named("all"), Appear(*(changes := fit.changes())))
            step.at("lost", Vanish(key, *changes, *fit.joints), tempo=STEADY)
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=GENTLE)

    def add_slopes(self, blend: Blend, fit: FitGraph) -> None:
        hour = OneHour(fit.plot, blend)
        bent, bare = (label(name, size=LARGE).place((-0.6, 3.5)) for name in ("with", "without"))
        with self.step("algebra") as step:
            widening = fit.plot.to(BESIDE_THE_HOUR, y=BOTH_SIGNS)
            step.play(self.clearing(fit.plot, fit.output), widening, tempo=STEADY)
            step.play(Draw(*hour.terms, lag_ratio=0.4), Appear(hour.band))
            step.at("bent", blend.leak.to(0).taking(GENTLE))
            step.play(Appear(bent))
            step.at("night", Appear(*hour.tally))
            for unit, cue in enumerate(("morning", "afternoon", None)):
                sliding = hour.start.to(facts.VISITS[unit + 1]).taking(0.8)
                if cue:
                    step.at(cue, sliding)
                else:
                    step.play(sliding)
                step.play(hour.lifted[unit].to(1), tempo=STEADY)
            step.at("bare", blend.leak.to(1).taking(GENTLE))
            step.play(Vanish(bent, hour.band), Appear(bare))
            hour.start.value = 0
            step.at("first", Appear(hour.band))
            step.meanwhile(hour.start.to(22, rate_func=linear), until="line")
            step.play(Flow(hour.terms[0]), tempo=GENTLE)
            step.at("others", Flow(*hour.terms[1:]), tempo=GENTLE)
            step.at("slope", Appear(total := hour.sum()))
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=GENTLE)
        with self.step("train") as step:
            step.play(Vanish(total), blend.weights.to((45, -30, -25)))
            step.at("sum", blend.weights.to((60, -45, -40)))
            widening = fit.plot.to(STAGE, y=(USUAL[0], 950))
            step.at("training", self.clearing(*fit.whole), widening, tempo=0.8)
            step.at("tilt", Appear(fit.data), blend.to(facts.TILTED))
            step.at("slide", blend.to(BEST_LINE))
            step.at("closer", fit.plot.to(y=USUAL))
            step.play(Appear(label("best", size=LARGE).place(fit.plot.point(3.5, 190))))

    def collapse(self) -> None:
        one, two, deep = Layers(1), Layers(2), Layers(DEEPEST)
        diagram = Layers(1).diagram
        one.held = dict(one.graphs)
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(diagram), Draw(*one.graphs.values()))
            one.held[one.output] = one.unknowns[one.output]
            asking = Become(one.graphs[one.output], one.held[one.output])
            step.play(asking, tempo=QUICK)
            step.at("more", *two.grow_from(one, diagram), tempo=GENTLE)
            step.play(Appear(*two.new_since(one)))
            step.at("sum", Flow(diagram.edges(1)), tempo=GENTLE)
            step.at("many", *deep.grow_from(two, diagram), tempo=STEADY)
            step.play(Appear(*deep.new_since(two)))

        twice = facts.twice
        algebra = Equation(f"@h1({twice}(x - {wake}))", (0, 3.3), HUGE)
        with self.step("collapse") as step:
            step.play(*two.grow_from(deep, diagram), tempo=STEADY)
            inside, node = Inside(two), two.diagram.node(NEW.column, NEW.index)
            step.play(Vanish(two.held[NEW]), Appear(inside.plot), self.focus(node), tempo=STEADY)
            # The camera comes back as the graph grows, so that the graph only seems to widen.
            step.play(self.clearing(inside.plot), inside.plot.to(*OPEN), self.focus(), tempo=STEADY)
            step.play(Draw(*inside.lines), tempo=STEADY)
            step.at("doubles", inside.factors[0].to(twice), Appear(algebra), tempo=GENTLE)
            subtracting = algebra.extend(f"@h2(- (x - {noon}))")
            step.at("subtracts", inside.factors[1].to(-1).taking(GENTLE), subtracting)
            step.play(Draw(inside.arrows))
            slopes = algebra.extend(f"= @slope(({twice} - 1) x)")
            step.at("slopes", slopes, inside.stacked.to(1).taking(GENTLE))
            step.at("rest", algebra.extend(f"@rest(- {facts.DOUBLED} + {noon})"), Draw(inside.sum))
            start = inside.plot.point(0, facts.rest)
            rest = Figure(
                bead(start), Formula(str(facts.rest), 42).beside(start, "below right", 0.2)
            )
            step.play(Appear(rest), tempo=STEADY)
            step.play(algebra.swap(rest=f"- {facts.remainder}"))
            step.at("add", algebra.swap(slope="x"), Vanish(inside.arrows))
            shrinking = inside.plot.to(*inside.closed), self.focus(node)
            step.at("back", self.clearing(inside.plot, inside.sum), *shrinking, tempo=0.9)
            two.held[NEW] = two.graphs[NEW]
            self.remove(inside.plot, inside.sum).add(two.held[NEW])
            outside = [picture for one, picture in two.held.items() if one != NEW]
            step.play(Appear(diagram, *outside).taking(QUICK), self.focus(), tempo=STEADY)
            step.play(Appear(algebra), Draw(shortcut := two.shortcut()))
            step.at("others", Vanish(shortcut))
            step.play(*two.reveal(column(2)[1:]))
            step.at("deeper", Vanish(algebra), *deep.grow_from(two, diagram), tempo=STEADY)
            step.play(Appear(*deep.new_since(two)), tempo=0.3)
            for layer in range(2, DEEPEST + 1):
                nodes = column(layer + 1) if layer < DEEPEST else [deep.output]
                step.play(*deep.reveal(nodes), Flow(diagram.edges(layer)), tempo=0.6)
            step.at("collapse")
            closed, wire = Knob(0), one_wire(deep.diagram.radius)
            self.remove(diagram, *deep.held.values()).add(closing := deep.closing(closed))
            step.play(closed.to(1), tempo=4)
            self.remove(closing).add(wire, deep.graphs[deep.output])
            graph, radius = deep.graphs[deep.output], 1.3
            large = graph.copy().scale(radius / wire.radius, about_point=wire.centre(1))
            large.shift((WIRE_SLOT.right - radius, WIRE_SLOT.center[1], 0) - wire.centre(1))
            step.play(wire.into(WIRE_SLOT, radius), Become(graph, large))
            weight = label("weight", size=HUGE).place(wire.edges(0).get_center() - (0, 0.65, 0))
            bias = label("bias", size=HUGE).place(wire.centre(1) + (0, 2.4, 0))
            into_node = arrow(wire.centre(1) + (0, 2, 0), wire.centre(1) + (0, radius + 0.05, 0))
            step.play(Appear(weight, bias, into_node))

    def bend_back(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        blend.weights.value, blend.leak.value = facts.RATES.astype(float), 0
        with self.step("nonlinear") as step:
            step.play(self.clearing(), *shape.named("straight"), Appear(*fit.whole, *shape.whole))
            step.at("back", Appear(fit.retrained), blend.to(FORECAST).taking(GENTLE))
            step.play(*shape.named("relu"), Appear(shape.point_at(0), *fit.joints))
            off, on = fit.on_and_off(1)
            step.at("morning", Appear(off))
            step.at("evening", Appear(on))
            growing = shape.plot.to(UNDER_HEADLINE, (-4.2, 4.2), (-1.2, 3.3))
            step.at("name", self.clearing(*shape.whole), growing)
            step.play(Appear(label("nonlinear", size=70).place((-2.3, 1.6))))
            step.at(
                "graph", Draw(shape.plot.path([(0, 0), (-2, -2)], self.theme.muted, dashed=True))
            )

    def smooth_steps(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        plot, ceiling = shape.plot, shape.level(facts.ceiling)
        left, right = UNDER_HEADLINE.columns(1, 1, gap=0.8)
        with self.step("sigmoid") as step:
            self.clear_to(*shape.whole)
            step.at(
                "curve", blend.to(SIGMOID), plot.to(None, *STEP_RANGES, equal=False), tempo=GENTLE
            )
            formula = Formula(FORMULAS["sigmoid"], HUGE).place(plot.point(-3.6, 0.66))
            step.play(Appear(formula, headline("sigmoid")))
            shape.input.value = -2
            step.at("low", Appear(shape.rider), shape.input.to(-5), tempo=STEADY)
            step.play(Appear(shape.height(-5, "above")))
            step.at("high", Appear(ceiling), shape.input.to(5), tempo=STEADY)
            step.play(Appear(shape.height(5, "below")))
            step.at("step", shape.input.to(-2), tempo=GENTLE)
            step.play(shape.input.to(2), tempo=GENTLE)
            hinge = activation_axes(left, (-2, 3), (-0.52, 4.2))
            step.at("contrast", self.clearing(*shape.whole, ceiling), plot.to(right), tempo=0.9)
            slope, height = (
                label(name, size=LARGE).place((slot.center[0], 3.4))
                for name, slot in (("new_slope", left), ("new_height", right))
            )
            step.play(Appear(hinge, hinge.vertical(0), slope), Draw(hinge.graph(relu, width=8)))
            step.at(
                "settles", Appear(height), Flow(shape.graph, color=self.theme.unit(0)), tempo=GENTLE
            )
        with self.step("steps") as step:
            step.play(self.clearing(*shape.whole), plot.to(LEFT_THIRD))
            naming = shape.named("sigmoid", with_formula=True)
            step.play(*naming, Appear(fit.plot, fit.data), blend.to(STEP_BY_STEP[0]), tempo=QUICK)
            step.at("level", Draw(fit.output))
            shown = Figure()
            for unit, cue in enumerate(("night", "morning", "evening")):
                step.at(
                    cue,
                    Vanish(shown),
                    Appear(shown := fit.push(unit)),
                    blend.to(STEP_BY_STEP[unit + 1]).taking(SLOW),
                )
            step.at("smooth", Vanish(shown))
            step.at("shapes", Draw(*map(fit.stretch, UNITS), lag_ratio=0.7))

    def gallery(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        plot, blue = shape.plot, self.theme.unit(0)
        with self.step("gallery") as step:
            step.play(self.clearing(*shape.whole, shape.name, *fit.whole), shape.aside())
            before = plot.graph(sigmoid, self.theme.muted, 3, dashed=True).at_depth(Depth.GUIDE)
            step.at("tanh", Appear(before, fit.retrained), blend.to(TANH).taking(STEADY))
            step.play(*shape.named("tanh", with_formula=True))
            levels = plot.horizontal(facts.tanh_floor, blue), plot.horizontal(facts.ceiling, blue)
            step.at("levels", Draw(*levels))
            marks = Figure(before, *levels)
            for name, network, span in (("leaky_relu", LEAKY, (-2.4, 0)), ("elu", ELU, (-1, 0.5))):
                step.at(name, Vanish(*marks), blend.to(network).taking(STEADY))
                step.play(*shape.named(name, with_formula=True))
                step.play(
                    Draw(*(marks := Figure(plot.graph(network.activation, blue, 12, over=span))))
                )
            step.at("smooth", Vanish(*marks), Draw(fit.ghost))
            step.at("relu", blend.to(FORECAST).taking(STEADY))
            step.play(Vanish(fit.ghost), *shape.named("relu", with_formula=True))
            rival = label("sigmoid", size=32, color=self.theme.muted).place(plot.point(-1.3, 0.85))
            step.at("later", Draw(before), Appear(rival))

    def sum_up(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        first, *others = row = [InTheRow(index, fit.plot) for index in range(len(facts.FITS))]
        fits, names = [one.output for one in others], [one.name for one in row]
        with self.step("summary") as step:
            lowering, rising = fit.plot.to(UNDER_THE_ROW), Become(shape.graph, first.shape)
            step.play(self.clearing(*fit.whole, shape.graph), rising, lowering, tempo=STEADY)
            step.play(
                Appear(*(one.axes for one in row), *names),
                Draw(*(one.shape for one in others), *fits),
            )
            retrained = label("retrained").place((6.4, 0.95), "right")
            straightening = [one.straight.to(1) for one in row]
            step.at(
                "straighten",
                Appear(retrained).taking(QUICK),
                blend.to(BEST_LINE),
                *straightening,
                tempo=SLOW,
            )
            step.play(Vanish(*fits))
            step.at("weights", blend.to(facts.ASKEW), tempo=STEADY)
            step.play(blend.to(BEST_LINE), tempo=STEADY)
            resting = [part for one in others for part in (one.axes, one.name, one.shape)]
            step.at("bend", Dim(*resting), blend.to(FORECAST), first.straight.to(0), tempo=GENTLE)
            step.play(Appear(*fit.joints, lag_ratio=1), tempo=0.9)
            step.play(self.clearing(*fit.whole, *fit.joints), fit.plot.to(STAGE))
        sheet = Sheet(fit.plot)
        with self.step("next") as step:
            step.play(Pulse(*fit.joints, lag_ratio=0.5))
            self.remove(fit.output, *fit.joints).add(sheet.edge, sheet.surface)
            step.at("swing", Vanish(fit.plot, fit.data), Appear(sheet.axes), tempo=0.3)
            step.play(sheet.camera.to(sheet.swung), tempo=GENTLE)
            step.at("several", sheet.depth.to(0.4), tempo=SLOW)
