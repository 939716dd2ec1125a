from netlecture.stage import *
from netmath import Network, relu, sigmoid

from ..shared.bikes import FORECAST
from . import facts
from .blend import Blend
from .facts import BEST_LINE, DEEPEST, ELU, LEAKY, SIGMOID, STEP_BY_STEP, TANH, UNITS, noon, wake
from .graphs import (
    LEFT_CORNER,
    RIGHT_CORNER,
    TALL,
    USUAL,
    ActivationGraph,
    FitGraph,
    activation_axes,
)
from .one_hour import BESIDE_THE_HOUR, BOTH_SIGNS, OneHour
from .stack import Layers, column, one_wire

FORMULAS = {
    "sigmoid": '"sig"[z] = 1 / (1 + e^(-z))',
    "tanh": '"tanh"[z] = 2 thin "sig"[2z] - 1',
    "leaky_relu": f"cases(z & quad z > 0, {facts.leak} z & quad z <= 0)",
    "elu": "cases(z & quad z > 0, e^z - 1 & quad z <= 0)",
    "relu": "cases(z & quad z > 0, 0 & quad z <= 0)",
}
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
        self.bend_back(blend, fit, shape)
        self.smooth_steps(blend, fit, shape)
        self.gallery(blend, shape)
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
        panel, name = shape.panel(), shape.caption("relu")
        with self.step("units") as step:
            step.play(self.clearing(*shape.whole), shape.into(LEFT_CORNER))
            step.at("units", Appear(panel, name, fit.plot, fit.data, fit.credit), Draw(fit.output))
            step.at("bends", Appear(*fit.joints, lag_ratio=1))
            step.at("room", Vanish(fit.credit), fit.plot.to(y=TALL))
            step.play(shape.into(RIGHT_CORNER), tempo=STEADY)
        with self.step("half") as step:
            step.play(Appear(*fit.changes, key := label("changes").place((-0.3, 2.9))))
            half = shape.caption("half")
            step.at("lower", Vanish(name), Appear(half), blend.let_through(0.5).taking(GRAND))
            step.at("each", Appear(*(earlier := fit.earlier_changes()), lag_ratio=0.8))
        with self.step("straight") as step:
            step.at(
                "all", Vanish(half, *earlier), Appear(shape.caption("all")), blend.let_through(1)
            )
            step.at("gone", Vanish(*fit.joints), tempo=STEADY)
            step.at("lost", Vanish(key, *fit.changes))
            step.at("line", Flow(fit.output, color=self.theme.accent), tempo=GENTLE)

    def add_slopes(self, blend: Blend, fit: FitGraph) -> None:
        hour = OneHour(fit.plot, blend)
        with self.step("algebra") as step:
            step.play(self.clearing(fit.plot), fit.plot.to(BESIDE_THE_HOUR, y=BOTH_SIGNS))
            blend.restore()
            step.at("write", Draw(*hour.terms, lag_ratio=0.4))
            step.play(Appear(hour.band, *hour.frame))
            for unit, cue in enumerate(("first", "second", "third")):
                straightening = blend.let_through(1, unit + 1).taking(SLOW)
                step.at(cue, Appear(hour.arrows[unit]), straightening)
            step.at("slope", Appear(hour.total, total := hour.sum()), hour.start.to(21))
            step.at("line", Draw(fit.output), tempo=GENTLE)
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

        wires, new = (Weight(1, 0, 0), Weight(1, 1, 0)), Node(2, 0)
        twice, doubled = facts.twice, facts.doubled
        algebra = Equation(f"@times({twice}) @h1({unit_name(0)})", (0, 3.2), 70)
        names = [two.name_of(unit) for unit in (0, 1)]
        with self.step("collapse") as step:
            step.at("take", *two.grow_from(deep, diagram), tempo=STEADY)
            step.play(diagram.light(*wires, Node(0)), Appear(*names))
            step.at("doubles", diagram.write(wires[0]), Appear(algebra))
            step.at(
                "subtracts", diagram.write(*wires), algebra.extend(f"@less(-) @h2({unit_name(1)})")
            )
            for unit, (cue, hour) in enumerate((("substitute", wake), ("other", noon))):
                swap = algebra.swap(**{f"h{unit + 1}": f"(x - {hour})"})
                step.at(cue, names[unit].rewrite(f"x - {hour}"), swap)
            step.at("expand", algebra.swap(h1=f"x - {doubled}"))
            step.at("minus", algebra.swap(h2=f"x + {noon}"))
            step.at("add", algebra.extend(f"= @result(x - {facts.remainder})"))
            step.at("line", *two.reveal([new]))
            step.at("direct", Vanish(*names), Draw(shortcut := two.shortcut()))
            step.at("others", Vanish(shortcut), diagram.light(), diagram.rub_out())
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
            step.play(wire.write(*wire.weights(), *wire.biases()), Appear(weight, bias))

    def bend_back(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        panel = shape.panel()
        blend.restore()
        with self.step("nonlinear") as step:
            step.play(self.clearing(), Appear(*shape.whole), shape.into(LEFT_CORNER), tempo=STEADY)
            step.play(Appear(*fit.whole, panel, name := shape.caption("straight")))
            bending = blend.to(FORECAST).taking(SLOW)
            step.at("back", Vanish(name), Appear(shape.caption("relu")), bending)
            step.play(Appear(*fit.joints))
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
            step.play(self.clearing(*shape.whole), plot.to(LEFT_CORNER))
            step.play(
                Appear(shape.panel(), shape.caption("sigmoid"), fit.plot, fit.data),
                blend.to(STEP_BY_STEP[0]),
                tempo=QUICK,
            )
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

    def gallery(self, blend: Blend, shape: ActivationGraph) -> None:
        plot = shape.plot

        def notes(network: Network) -> list[Figure]:
            name = network.activation.name
            source = (
                FORMULAS[name]
                if network is TANH
                else f"{sign('activation', 'z')} = {FORMULAS[name]}"
            )
            formula = Formula(source, LARGE).place(plot.point(-2.3, 1.65))
            reason = label(f"why_{name}", size=LARGE, color=self.theme.unit(0))
            return [headline(name), formula, reason.place(plot.point(2.4, -0.5))]

        with self.step("gallery") as step:
            growing = plot.to(UNDER_HEADLINE, (-4.6, 4.6), (-1.4, 2.4), equal=True)
            step.play(self.clearing(*shape.whole), growing)
            ghost = plot.graph(sigmoid, self.theme.muted, 3, dashed=True).at_depth(Depth.GUIDE)
            levels = plot.horizontal(facts.tanh_floor), plot.horizontal(facts.ceiling)
            *titles, reason = notes(TANH)
            step.at("tanh", Appear(ghost, *titles, *levels), blend.to(TANH).taking(SLOW))
            step.at("centred", Appear(reason))
            ghost = plot.graph(relu, self.theme.muted, 3, dashed=True).at_depth(Depth.GUIDE)
            *titles, reason = notes(LEAKY)
            step.at("leaky", self.clearing(*shape.whole), blend.to(FORECAST), tempo=0.7)
            step.play(Appear(ghost, *titles), blend.to(LEAKY).taking(GENTLE))
            step.at("follow", Appear(reason))
            *titles, reason = notes(ELU)
            step.at(
                "elu",
                self.clearing(*shape.whole, ghost),
                Appear(*titles),
                blend.to(ELU).taking(SLOW),
            )
            step.at(
                "abrupt", Appear(reason), Flow(shape.graph, color=self.theme.unit(0)).taking(GENTLE)
            )
            *titles, reason = notes(FORECAST)
            step.at(
                "relu",
                self.clearing(*shape.whole),
                Appear(*titles),
                blend.to(FORECAST).taking(STEADY),
            )
            step.at("cheap", Appear(reason))
            step.at("later", Draw(plot.graph(sigmoid, self.theme.muted, 4, dashed=True)))
            step.play(Appear(label("sigmoid", color=self.theme.muted).place(plot.point(3.8, 1.25))))

    def sum_up(self, blend: Blend, fit: FitGraph, shape: ActivationGraph) -> None:
        name = shape.caption("relu")
        with self.step("summary") as step:
            step.at("fits", self.clearing(*shape.whole), shape.into(LEFT_CORNER), tempo=0.8)
            step.play(Appear(panel := shape.panel(), name, *fit.whole))
            for network in facts.FITS:
                step.play(
                    Vanish(name),
                    Appear(name := shape.caption(network.activation.name)),
                    blend.to(network),
                    tempo=0.7,
                )
                self.wait(0.5)
            step.at(
                "straighten",
                Vanish(name),
                Appear(name := shape.caption("straight")),
                blend.to(BEST_LINE).taking(SLOW),
            )
            step.at("bend", blend.to(facts.ASKEW))
            step.at(
                "nonlinear",
                Vanish(name),
                Appear(name := shape.caption("relu")),
                blend.to(FORECAST).taking(SLOW),
            )
            step.play(Appear(*fit.joints, lag_ratio=0.5))
        with self.step("next") as step:
            step.play(
                Vanish(*shape.whole, panel, name, fit.data), Pulse(*fit.joints, lag_ratio=0.5)
            )
            ring = dots(fit.joints[1].get_center(), self.theme.unit(1), 0.42, "ring").set_fill(
                opacity=0
            )
            axis, words = fit.second_axis()
            step.at("several", Draw(ring, axis), Appear(words))
