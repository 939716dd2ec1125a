from functools import partial

from netlecture.stage import *
from netmath import relu, sigmoid

from ..shared.bikes import DAY, DAY_OFF_JOINTS, FORECAST
from . import facts
from .blend import Blend
from .ending import Sheet
from .facts import BEST_LINE, DEEPEST, ELU, LEAKY, SIGMOID, STEP_BY_STEP, TANH, UNITS, noon, wake
from .graphs import (
    LEFT_HALF,
    LEFT_THIRD,
    RIGHT_HALF,
    TALL,
    USUAL,
    WHOLE_DAY,
    ActivationGraph,
    FitGraph,
    SmallNetwork,
    activation_axes,
)
from .inside import NEW, OPEN, Inside
from .noon_unit import NoonUnit
from .one_hour import BESIDE_THE_HOUR, CLOSE_HOURS, OneHour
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
        fit, shape = FitGraph(blend, y_ticks=[0, 400]), ActivationGraph(blend)
        self.smooth_steps(blend, fit, shape, self.silence(blend))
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
        network, angles = SmallNetwork(blend), [Live(partial(fit.angle, unit)) for unit in UNITS]
        with self.step("units") as step:
            copies = [Become(shape.graph, hinge, keep=True) for hinge in network.hinges[1:]]
            step.play(self.clearing(shape.graph), tempo=0.3)
            step.play(*copies, Become(shape.graph, network.hinges[0]))
            step.play(Appear(network.frame, fit.plot, fit.data, fit.credit), Draw(fit.output))
            step.at("bends", *shape.named("relu", LEFT_THIRD))
            for hinge, joint in zip(network.hinges, fit.joints, strict=True):
                step.play(Pulse(hinge), Appear(joint), tempo=0.6)
            step.at("room", Vanish(fit.credit), fit.plot.to(y=TALL))
        with self.step("half") as step:
            step.play(Appear(fit.ghost, *angles))
            step.at("lower", *shape.named("half", LEFT_THIRD), blend.leak.to(0.5).taking(GRAND))
            step.at("each", Pulse(*angles, lag_ratio=0.6), tempo=GENTLE)
        with self.step("straight") as step:
            step.at("all", *shape.named("all", LEFT_THIRD), blend.leak.to(1).taking(GRAND))
            step.at("lost", Vanish(*angles, *fit.joints))
            step.play(Pulse(*network.hinges, lag_ratio=0.5), tempo=GENTLE)
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=GENTLE)

    def add_slopes(self, blend: Blend, fit: FitGraph) -> None:
        hour, (night, morning, afternoon) = OneHour(fit.plot, blend), facts.VISITS
        bent, bare = (label(name, size=LARGE).place((-0.9, 3.5)) for name in ("with", "without"))
        with self.step("algebra") as step:
            step.play(self.clearing(fit.plot, fit.ghost), tempo=QUICK)
            blend.leak.value = 0
            widening = fit.plot.to(BESIDE_THE_HOUR, y=(-950, 1190))
            step.play(Appear(fit.output), widening, tempo=STEADY)
            self.remove(fit.ghost)
            step.play(Draw(*hour.terms, lag_ratio=0.4), Appear(hour.band, bent))
            closer = fit.plot.to(x=CLOSE_HOURS, y=(-350, 640))
            step.at("bent", closer, Dim(fit.output), tempo=GENTLE)
            step.at("night", Appear(*hour.tally))
            for unit, (cue, start) in enumerate((("morning", morning), ("afternoon", afternoon))):
                step.at(cue, hour.start.to(start).taking(0.8), hour.light(unit))
                step.play(hour.lifted[unit].to(1), tempo=STEADY)
            straightening = blend.leak.to(1), fit.plot.to(y=(-450, 1100))
            step.at("bare", Vanish(bent), Appear(bare), hour.light(*UNITS), tempo=0.6)
            step.play(*straightening, tempo=GENTLE)
            step.at("first", hour.light(0), hour.start.to(night).taking(SLOW))
            step.at("others", hour.light(1, 2))
            step.at("slope", hour.light(), Undim(fit.output), Appear(total := hour.sum()))
            step.play(hour.start.to(afternoon), tempo=GRAND)
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=GENTLE)
        with self.step("train") as step:
            step.play(Vanish(total), hour.light(*UNITS), blend.weights.to((45, -30, -25)))
            step.at("sum", blend.weights.to((60, -45, -40)))
            widening = fit.plot.to(STAGE, WHOLE_DAY, (USUAL[0], 950))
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

    def silence(self, blend: Blend) -> Figure:
        """Gives the noon unit's hinge, which stays for the next step."""
        blend.weights.value, blend.leak.value = facts.RATES.astype(float), 0
        day, unit = FitGraph(blend, STAGE), NoonUnit()
        line, plot = f"x - {noon}", unit.plot
        name = Equation(f"@h2({line})", (0, 3.4), LARGE)
        with self.step("nonlinear") as step:
            step.play(self.clearing(), Appear(*day.whole), tempo=0.8)
            step.play(blend.to(FORECAST), tempo=STEADY)
            step.play(Appear(*day.joints))
            step.at("unit", Pulse(day.joints[1]), tempo=0.7)
            step.play(self.clearing(day.joints[1]), Become(day.joints[1], unit.joint), Appear(plot))
            step.at("morning", Draw(unit.line), Appear(name, unit.dots), tempo=STEADY)
            self.add(unit.hinge)
            step.at("silence", name.swap(h2=sign("relu", line)), unit.hour.to(noon + 1).taking(2.5))
            step.play(Appear(*(zeros := unit.zeros())), unit.hour.to(DAY[1]), tempo=STEADY)
            weighting = name.swap(h2=f"-{facts.pull_2} thin {sign('relu', line)}")
            step.at(
                "weight",
                Vanish(unit.line, unit.dots, *zeros),
                weighting,
                *unit.weighted(),
                tempo=STEADY,
            )
            output = label("output", size=40).place(plot.point(8.2, 420))
            step.play(Appear(unit.pull, output))
            step.at("pull", unit.pulled.to(1), tempo=GENTLE)
            step.at("still", Appear(Live(lambda: plot.band((DAY[0], noon), opacity=0.08))))
            restoring = name.swap(h2=sign("relu", line)), *unit.unweighted()
            step.at("treat", Vanish(unit.pull, output), *restoring, tempo=GENTLE)
            step.at(
                "inputs", Appear(unit.dots, label("off", size=LARGE).place(plot.point(4, -2.8)))
            )
            step.play(Appear(label("on", size=LARGE).place(plot.point(18, -2.8))), Flow(unit.hinge))
            step.at("name", Appear(label("nonlinear", size=70).place(plot.point(6, 6.5))))
            step.at("graph", Draw(unit.line), tempo=STEADY)
            step.play(Pulse(unit.joint))
        return unit.hinge

    def smooth_steps(
        self, blend: Blend, fit: FitGraph, shape: ActivationGraph, last: Figure
    ) -> None:
        plot, ceiling = shape.plot, shape.level(facts.ceiling)
        left, right = UNDER_HEADLINE.columns(1, 1, gap=0.8)
        with self.step("sigmoid") as step:
            step.play(self.clearing(last), Become(last, shape.graph), Appear(*shape.whole[:2]))
            step.at(
                "curve", blend.to(SIGMOID), plot.to(None, *STEP_RANGES, equal=False), tempo=GENTLE
            )
            formula = Formula('"sig"[z] = 1 / (1 + e^(-z))', 34).place(plot.point(-4, 0.7))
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
            naming = shape.named("sigmoid", LEFT_THIRD)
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
            halves = (
                plot.to(LEFT_HALF, (-2.4, 2.4), (-2.2, 2.2), equal=True),
                fit.plot.to(RIGHT_HALF),
            )
            step.play(self.clearing(*shape.whole, *fit.whole), *halves, tempo=STEADY)
            shape.name = Figure()
            mark: Figure = plot.graph(sigmoid, self.theme.muted, 3, dashed=True)
            step.at(
                "tanh",
                *shape.named("tanh"),
                Appear(mark, fit.retrained),
                blend.to(TANH),
                tempo=GENTLE,
            )
            step.at("centred", Appear(shape.point_at(0)))
            for name, network, span in (("leaky_relu", LEAKY, (-2.4, 0)), ("elu", ELU, (-1, 0.5))):
                leaving = self.clearing(*shape.whole, *fit.whole, shape.name, fit.retrained)
                step.at(name, leaving, *shape.named(name), blend.to(network), tempo=STEADY)
                step.play(Draw(mark := plot.graph(network.activation, blue, 12, over=span)))
            step.at("smooth", Vanish(mark), Draw(fit.ghost))
            step.at("relu", *shape.named("relu"), blend.to(FORECAST), tempo=GENTLE)
            step.play(Vanish(fit.ghost))

    def sum_up(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        with self.step("summary") as step:
            step.at("straighten", *shape.named("straight"), blend.to(BEST_LINE), tempo=SLOW)
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=STEADY)
            self.wait(1.2)
            step.play(*shape.named("relu"), blend.to(FORECAST), tempo=STEADY)
            step.play(Vanish(fit.retrained))
            step.at("place", blend.joints.to([hour - 2 for hour in DAY_OFF_JOINTS]), tempo=0.8)
            step.at("scale", blend.weights.to(0.6 * facts.RATES), tempo=0.8)
            step.play(blend.joints.to(DAY_OFF_JOINTS), blend.weights.to(facts.RATES), tempo=STEADY)
            step.at("bend")
            for unit in UNITS:
                step.play(Appear(shape.copy_to(fit, unit, flown := Knob(0))), tempo=0.3)
                step.play(flown.to(1), tempo=1.4)
        with self.step("next") as step:
            self.add(*fit.joints)
            step.play(self.clearing(*fit.whole, *fit.joints), fit.plot.to(STAGE), tempo=GENTLE)
            sheet = Sheet(fit.plot)
            self.remove(fit.output, *fit.joints).add(sheet.edge, sheet.surface)
            step.at("swing", Vanish(fit.plot, fit.data), Appear(sheet.axes), tempo=0.3)
            step.play(sheet.camera.to(sheet.swung), tempo=GENTLE)
            step.at("several", sheet.depth.to(0.7), tempo=SLOW)
