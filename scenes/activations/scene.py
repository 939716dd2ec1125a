from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import collapsed, relu

from ..shared.bikes import DAY, FORECAST, TURNED_FORECAST
from . import facts, graphs, stack
from .blend import Blend
from .copies import HingeCopy, original
from .ending import Sheet
from .facts import BEST_LINE, DEEPEST, ELU, LEAKY, SIGMOID, STEP_BY_STEP, TANH, UNITS, noon, wake
from .graphs import LEFT_HALF, LEFT_THIRD, RIGHT_HALF, TALL, USUAL, ActivationGraph, FitGraph
from .inside import EXPANDED, NEW, OPEN, Inside
from .noon_unit import NODE, NoonPull, NoonUnit
from .one_hour import TOP_RIGHT, OneHour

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
        fit, shape = FitGraph(blend), ActivationGraph(blend)
        self.smooth_steps(blend, fit, shape, self.silence(blend))
        self.gallery(blend, fit, shape)
        self.sum_up(blend, fit, shape)

    def wasteful(self, shape: ActivationGraph) -> None:
        plot, reading = shape.plot, Live(shape.reading)
        with self.step("activation") as step:
            step.play(Appear(*shape.whole[:2]), Draw(shape.graph).taking(GENTLE))
            step.play(Appear(shape.rider, reading))
            step.at("keep", shape.input.to(3))
            stamps = []
            for cue, z in (("clip", -1), ("two", -2), ("three", -3)):
                step.at(cue, shape.input.to(z))
                stamps.append(shape.point_at(z))
                self.add(stamps[-1])
            zeros = [Formula("0", LARGE, self.theme.unit(0)).beside(one, "above") for one in stamps]
            step.at("zero", Appear(*zeros, lag_ratio=0.5))
            step.at("away", Pulse(*stamps, *zeros))
            leaving = Vanish(shape.rider, reading, *stamps, *zeros)
            step.at("all", leaving, plot.to(x=(-4.2, 4.2), y=(-3.3, 3.3)), tempo=STEADY)
            blue, lost = self.theme.unit(0), [-1, -2, -3]
            through = plot.path([(0, 0), (-3.3, -3.3)], blue, 5, dashed=True)
            step.play(Draw(through, plot.arrows(lost, 0, lost, blue, 5)))

    def straighten(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        network, reading = (
            graphs.leaking_network(blend.leak),
            Live(lambda: graphs.what_passes(blend)),
        )
        angles, credit = [Live(partial(fit.angle, unit)) for unit in UNITS], fit.plot.credit()
        with self.step("units") as step:
            hinges = [network.node(1, unit)[1].copy() for unit in UNITS]
            copies = [Become(shape.graph, hinge, keep=True) for hinge in hinges[1:]]
            step.play(self.clearing(shape.graph), tempo=0.3)
            step.play(*copies, Become(shape.graph, hinges[0]))
            step.play(Appear(network, fit.plot, fit.data, credit), Draw(fit.output))
            step.at("bends", *shape.named("relu", LEFT_THIRD))
            for hinge, joint in zip(hinges, fit.joints, strict=True):
                step.play(Pulse(hinge), Appear(joint), tempo=0.6)
            self.remove(*hinges)
            step.at("room", Vanish(credit), fit.plot.to(y=TALL))
        with self.step("half") as step:
            step.play(Appear(fit.ghost, *angles, reading))
            step.at("lower", *shape.named("half", LEFT_THIRD), blend.leak.to(0.5).taking(GRAND))
            step.at("each", Pulse(*angles, lag_ratio=0.6), tempo=GENTLE)
        with self.step("straight") as step:
            step.at("all", *shape.named("all", LEFT_THIRD), blend.leak.to(1).taking(GRAND))
            step.at("lost", Vanish(*angles, *fit.joints, reading))
            step.play(Pulse(*(network.node(1, d)[1] for d in UNITS), lag_ratio=0.5), tempo=GENTLE)
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=GENTLE)

    def add_slopes(self, blend: Blend, fit: FitGraph) -> None:
        hour, (night, *later) = OneHour(fit.plot, blend), facts.VISITS
        bent, bare = (label(name, size=LARGE).place((-0.4, 3.45)) for name in ("with", "without"))
        with self.step("algebra") as step:
            step.play(self.clearing(fit.plot, fit.output), blend.leak.to(0), tempo=STEADY)
            step.play(fit.plot.to(STAGE, y=USUAL), tempo=STEADY)
            step.play(Appear(bent, hour.stairs), tempo=QUICK)
            step.at("bent", hour.laid.to(DAY[1], rate_func=linear), tempo=SLOW)
            step.at("night", Appear(hour.step, *hour.columns), tempo=QUICK)
            for unit, cue in enumerate(("morning", "afternoon", "evening")):
                step.at(cue, hour.start.to(later[unit]), tempo=0.8)
                step.play(Pulse(hour.columns[unit]), tempo=STEADY)
            step.at("bare", Vanish(bent, hour.stairs, hour.step), fit.plot.to(y=TALL), tempo=0.8)
            hour.laid.value = 0
            step.play(hour.corner.to(TOP_RIGHT), Appear(bare), tempo=0.8)
            step.play(blend.leak.to(1), tempo=GENTLE)
            step.at("first", Appear(hour.step), Pulse(hour.columns[0]), tempo=STEADY)
            step.play(hour.start.to(night), tempo=GENTLE)
            step.at("others", Pulse(*hour.columns[1:3], lag_ratio=0.7), tempo=SLOW)
            step.at("slope", hour.start.to(later[-1]), tempo=SLOW)
            step.play(Pulse(hour.columns[-1]), tempo=STEADY)
            self.add(hour.stairs)
            step.at("line", hour.laid.to(DAY[1], rate_func=linear), tempo=SLOW)
        with self.step("train") as step:
            step.play(blend.weights.to((45, -30, -25)))
            step.at("sum", blend.weights.to((60, -45, -40)))
            widening = fit.plot.to(STAGE, y=(USUAL[0], 950))
            step.at("training", self.clearing(*fit.whole), widening, tempo=0.8)
            step.at("tilt", Appear(fit.data), blend.to(facts.TILTED))
            step.at("slide", blend.to(BEST_LINE))
            step.at("closer", fit.plot.to(y=USUAL))
            step.play(Appear(label("best", size=LARGE).place(fit.plot.point(3.5, 190))))

    def collapse(self) -> None:
        diagram = stack.with_graphs(facts.stack(1))
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(diagram).taking(STEADY))
            step.play(diagram.fill("unknown"), diagram.fill("graph", *stack.column(1)))
            step.at("more", stack.deepen(diagram, 2))
            step.at("sum", Flow(diagram.edges(1)), tempo=GENTLE)
            step.at("many", stack.deepen(diagram, DEEPEST), tempo=STEADY)

        twice = facts.twice
        first, second = f"@h1({twice}(x - {wake}))", f"@h2(- (x - {noon}))"
        begun = f"{first} {second} = @line1({EXPANDED[0]})"
        algebra = Equation(first, (0, 3.3), 52)
        with self.step("collapse") as step:
            step.play(stack.deepen(diagram, 2), tempo=STEADY)
            inside, node = Inside(diagram), diagram.node(NEW.column, NEW.index)
            step.play(
                diagram.fill("name", NEW), Appear(inside.plot), self.focus(node), tempo=STEADY
            )
            # The camera comes back as the graph grows, so that the graph only seems to widen.
            step.play(self.clearing(inside.plot), inside.plot.to(*OPEN), self.focus(), tempo=STEADY)
            step.play(Draw(*inside.lines), tempo=STEADY)
            step.at("doubles", Appear(algebra), Flow(inside.lines[0]), tempo=STEADY)
            step.at("subtracts", algebra.extend(second), Flow(inside.lines[1]))
            doubling = inside.factors[0].to(twice).taking(GENTLE)
            step.at("doubling", doubling, algebra.rewrite(f"{begun} @rest2(- …)"))
            step.at("flip", inside.factors[1].to(-1), tempo=STEADY)
            taken = algebra.rewrite(f"{begun} @slope2(- x) @rest2(+ …)").taking(QUICK)
            step.at("away", taken, Draw(inside.arrows))
            stacking = inside.stacked.to(1).taking(GENTLE)
            step.at("rest", algebra.swap(rest2=f"+ {noon}"), stacking)
            step.at("add", algebra.extend(f"= x - {facts.remainder}"), Draw(inside.sum))
            total = Formula(f"x - {facts.remainder}", 42)
            step.play(Appear(inside.plot.at_end(lambda x: x - facts.remainder, total)), tempo=QUICK)
            shrinking = inside.plot.to(*inside.closed), self.focus(node)
            step.at("back", self.clearing(inside.plot, inside.sum), *shrinking, tempo=0.9)
            diagram.at_once(diagram.fill("graph", NEW))
            step.play(Appear(diagram).taking(QUICK), self.focus(), tempo=STEADY)
            self.remove(inside.plot, inside.sum)
            step.play(Appear(algebra), Draw(shortcut := stack.shortcut(diagram)))
            step.at("others", Vanish(shortcut))
            step.play(diagram.fill("graph", *stack.column(2)), tempo=STEADY)
            step.at("deeper", Vanish(algebra), stack.deepen(diagram, DEEPEST), tempo=STEADY + 0.3)
            for layer in range(2, DEEPEST + 1):
                nodes = stack.column(layer + 1) if layer < DEEPEST else [Node(layer + 1)]
                step.play(diagram.fill("graph", *nodes), Flow(diagram.edges(layer)), tempo=0.6)
            step.at("collapse", stack.closing(diagram, DEEPEST), tempo=4)
            wire, radius = stack.with_graphs(collapsed(facts.stack(DEEPEST)), diagram.radius), 1.3
            self.remove(*self.everything())
            step.play(wire.into(WIRE_SLOT, radius))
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
            step.play(Appear(*unit.zeros()), unit.hour.to(DAY[1]), tempo=STEADY)
            weighting = name.swap(h2=f"-{facts.pull_2} thin {sign('relu', line)}")
            day = FitGraph(blend, STAGE, top=980)
            pull = NoonPull(day.plot)
            step.at("weight", self.clearing(name), Appear(day.plot, day.data, pull.output))
            self.add(pull.before, pull.arrows)
            step.at("pull", weighting, pull.pulled.to(1).taking(GENTLE))
            step.at("still", Appear(Live(lambda: day.plot.band((DAY[0], noon), opacity=0.08))))
            self.wait(1.2)
            step.play(
                Vanish(pull.before, pull.arrows), day.plot.to(y=(USUAL[0], 620)), tempo=STEADY
            )
            step.play(Appear(pull.node, pull.hinge, pull.errors), tempo=QUICK)
            step.at("take", name.swap(h2=f"-{facts.pull_2} ({line})"))
            step.play(pull.leak.to(1), tempo=SLOW)
            restoring = name.swap(h2=f"-{facts.pull_2} thin {sign('relu', line)}")
            step.at("restore", restoring, pull.leak.to(0).taking(SLOW))
            step.play(
                Vanish(pull.errors),
                Appear(bead(pull.hinge.picture.points[3], unit.color, 0.15).at_depth(Depth.TEXT)),
                tempo=QUICK,
            )
            step.at("name", Appear(label("nonlinear", size=HUGE).place(NODE - (1.45, 0), "right")))
        return pull.hinge

    def smooth_steps(
        self, blend: Blend, fit: FitGraph, shape: ActivationGraph, last: Figure
    ) -> None:
        plot, ceiling = shape.plot, Live(lambda: shape.plot.horizontal(facts.ceiling))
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
            hinge = graphs.activation_axes(left, (-2, 3), (-0.52, 4.2))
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
        retrained = label("retrained", size=40).place((6.4, 3.45), "right")
        with self.step("gallery") as step:
            halves = (
                plot.to(LEFT_HALF, (-2.4, 2.4), (-1.4, 1.9), equal=True),
                fit.plot.to(RIGHT_HALF),
            )
            step.play(self.clearing(*shape.whole, *fit.whole), *halves, tempo=STEADY)
            shape.name = Figure()
            step.at(
                "tanh", *shape.introduced("tanh"), Appear(retrained), blend.to(TANH), tempo=STEADY
            )
            step.play(Draw(mark := Figure(plot.horizontal(-1), plot.horizontal(1))))
            step.at("centred", Appear(shape.point_at(0)))
            for name, network, span in (("leaky_relu", LEAKY, (-2.4, 0)), ("elu", ELU, (-1, 0.5))):
                leaving = self.clearing(*shape.whole, *fit.whole, shape.name, retrained)
                step.at(name, leaving, *shape.introduced(name), blend.to(network), tempo=STEADY)
                step.play(Draw(mark := plot.graph(network.activation, blue, 12, over=span)))
            step.at("five", Vanish(mark), tempo=QUICK)
            step.play(*shape.introduced("relu"), blend.to(TURNED_FORECAST), tempo=GENTLE)
            step.at("relu", Flow(shape.graph, color=blue), tempo=STEADY)

    def sum_up(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        with self.step("summary") as step:
            step.at("straighten", *shape.named("straight"), blend.to(BEST_LINE), tempo=SLOW)
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=STEADY)
            blend.weights.value = np.zeros(len(UNITS))
            step.play(self.clearing(*fit.whole, shape.graph), blend.to(FORECAST), tempo=STEADY)
            hinge = original(FitGraph(blend, STAGE).plot)
            step.play(Become(shape.graph, hinge), fit.plot.to(STAGE), tempo=STEADY)
            self.add(first := label("first", size=LARGE).place((0, 3.4)))
            for unit in UNITS:
                copy = HingeCopy(fit.plot, unit)
                adding = blend.weights.to(facts.RATES * (np.array(UNITS) <= unit))
                moves = {
                    "slide": copy.slide(),
                    "flip": [copy.flip()],
                    "stretch": [copy.stretch()],
                    "add": [copy.add(), adding],
                }
                if facts.RATES[unit] > 0:
                    del moves["flip"]
                for name, move in moves.items():
                    # The second copy is the first to need every move, so the words go with it.
                    if unit == 1 and name != "add":
                        step.at(name)
                    word = label(name, size=LARGE, color=self.theme.unit(unit)).place((4.8, 3.4))
                    self.add(copy.picture, word)
                    step.play(*move, tempo=1.3 if name in ("slide", "add") else 0.9)
                    self.remove(word)
                self.add(fit.joints[unit])
                step.play(Vanish(copy.picture), tempo=0.3)
            step.at("bend", Pulse(*fit.joints, lag_ratio=0.5), tempo=GENTLE)
            step.at("this", Pulse(hinge), Flow(hinge, color=self.theme.accent), tempo=STEADY)
        with self.step("next") as step:
            step.play(Vanish(hinge, first))
            sheet = Sheet(fit.plot)
            self.remove(fit.output, *fit.joints).add(sheet.edge, sheet.surface)
            step.at("swing", Vanish(fit.plot, fit.data), Appear(sheet.axes), tempo=0.3)
            step.play(sheet.camera.to(sheet.swung), tempo=GENTLE)
            step.at("several", sheet.depth.to(0.7), tempo=SLOW)
