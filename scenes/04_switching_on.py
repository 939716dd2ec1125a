from itertools import pairwise

import numpy as np
from manim import linear

from netlecture.notation import linear_sum, listed, number, subscript, word
from netlecture.stage import (
    SMALL,
    Appear,
    Draw,
    Figure,
    Flow,
    Formula,
    Knob,
    Label,
    Lesson,
    Live,
    Morph,
    NetworkDiagram,
    Plot,
    Pulse,
    Vanish,
)
from netmath import activation_intervals, as_piecewise
from netmath.examples import SWITCHING as NETWORK

DOMAIN = (-2, 3)
GRAPH = as_piecewise(NETWORK, DOMAIN)
SWITCHES = activation_intervals(NETWORK, DOMAIN)
HIDDEN, OUTPUT = NETWORK.layers
WEIGHTS = OUTPUT.weights[0]
UNITS = range(len(WEIGHTS))


def activations(x: float) -> list[float]:
    return list(NETWORK.trace(x).activations[0])


def y_at(x: float) -> str:
    return number(float(NETWORK(x)))


class SwitchingOn(Lesson):
    title = "Hidden units switch on"
    goal = "Compute a network's output by hand, and see each unit bend the graph as it switches on."

    def construct(self) -> None:
        self.meet_the_network()
        self.four_inputs()
        self.sweep()
        self.slopes()

    def meet_the_network(self) -> None:
        self.chapter("The network")
        left, right = self.stage.columns(1, 1, gap=0.6)
        top, self.sums = left.rows(3.1, 1.1, gap=0.3)
        self.x = Knob(DOMAIN[0])
        self.plot = Plot(right, DOMAIN, (-0.5, 5), x_ticks=range(-2, 4), y_ticks=range(6))
        self.named = NetworkDiagram(NETWORK, top, radius=0.52)
        self.diagram = Live(lambda: NetworkDiagram(NETWORK, top, self.shown_x(), radius=0.52))
        weighted = linear_sum((WEIGHTS[d], f"@h{d + 1}(h_{d + 1})") for d in UNITS)
        self.rule = Formula(f"y = {weighted}").place(self.sums.at(0.03, 0.8), "left")
        self.units = [
            Formula(self.definition(d), 42).place(right.at(0.2, 0.91 - 0.26 * d), "left")
            for d in UNITS
        ]
        with self.say("What happens inside a network as its input grows?") as step:
            self.play(Draw(self.named), run_time=step.duration)
        with self.say(
            f"This one has {word(len(UNITS))} hidden units. Each shifts x, then applies ReLU, "
            "which keeps a positive number and turns a negative one into zero."
        ) as step:
            for d in UNITS:
                self.play(Flow(self.named.edges(0, target=d)), run_time=0.8)
                self.play(Morph(self.named.node(1, d), self.units[d], keep=True), run_time=1.3)
            self.play(Pulse(*self.units, lag_ratio=0.4), run_time=step.remaining)
        with self.say("The output weights the three units, and adds them up.") as step:
            self.play(Flow(self.named.edges(1)), run_time=1.2)
            self.play(Morph(self.named.column(1), self.rule, keep=True), run_time=step.remaining)

    def four_inputs(self) -> None:
        self.chapter("Four inputs, by hand")
        self.working = Live(self.arithmetic)
        inputs = Live(self.unit_values)
        with self.say(
            "Try x = −2. Every shifted input is negative, so all three units are off, "
            f"and y = {y_at(-2)}."
        ) as step:
            self.play(Vanish(self.named), Appear(self.diagram))
            self.play(Flow(self.diagram.picture.edges(0)), Appear(inputs), run_time=2)
            step.wait_for("and y")
            self.play(Appear(self.working))
        with self.say(f"At x = 0, only h₃ is positive. It is on, and y = {y_at(0)}."):
            self.play(self.x.to(0, 2))
            self.play(Pulse(self.diagram.picture.node(1, 2)))
            self.play(Flow(self.diagram.picture.edges(1, source=2)), run_time=1.5)
        with self.ask(
            "Next comes x = 1, where a second unit is on. Will y rise, fall or stay the same?",
            answer=f"It stays at {y_at(1)}: h₃ gains exactly as much as h₂ takes away.",
        ) as step:
            step.wait_for("second unit")
            self.play(Pulse(self.diagram.picture.node(1, 1), self.units[1]), run_time=1.5)
            self.play(Pulse(self.diagram.picture.node(2)), run_time=1.5)
        with self.say(f"It stays at {y_at(1)}. What h₃ gains, h₂ takes away.") as step:
            self.play(self.x.to(1, 2.5))
            self.play(Flow(*(self.diagram.picture.edges(1, source=d) for d in (1, 2))))
        with self.say(f"At x = 3 all three are on, and y climbs to {y_at(3)}.") as step:
            self.play(self.x.to(3, 2.5))
            self.play(Flow(self.diagram.picture.edges(1)), run_time=step.remaining)
        tried = np.array([-2, 0, 1, 3])
        self.tried = [self.plot.dots(x, NETWORK(x), self.theme.muted) for x in tried]
        with self.say(
            f"That gives {word(len(tried))} points of the graph. What lies between them?"
        ):
            self.play(Vanish(*self.units, inputs), run_time=0.5)
            self.play(Appear(self.plot), run_time=0.7)
            self.play(Appear(*self.tried, lag_ratio=0.6), self.x.to(DOMAIN[0]), run_time=2.5)

    def sweep(self) -> None:
        self.chapter("Sweep the input")
        plot, x = self.plot, self.x
        trace = Live(lambda: plot.graph(NETWORK, over=(DOMAIN[0], x.value)))
        self.cursor = Live(lambda: plot.dots(x.value, NETWORK(x.value), None, 0.13, "ring"))
        first, second, third = (number(joint) for joint in GRAPH.joints)
        narration = [
            "Sweep x from the left. With every unit off, the graph is flat.",
            f"At {first}, {self.unit_at(0)} switches on, and the graph turns upwards.",
            f"At {second}, {self.unit_at(1)} switches on. Its weight is negative, "
            "so the graph levels out.",
            f"And at {third}, {self.unit_at(2)} switches on, and bends it up again.",
        ]
        self.add(trace, self.cursor)
        for piece, (text, (_, end)) in enumerate(zip(narration, GRAPH.regions, strict=True)):
            with self.say(text) as step:
                if piece:
                    self.play(Draw(self.switch(piece - 1)), run_time=0.8)
                self.play(x.to(end, step.remaining, linear))
        self.remove(trace)
        self.add(plot.graph(NETWORK))

    def slopes(self) -> None:
        self.chapter("The slopes")
        middles = [(low + high) / 2 for low, high in pairwise(GRAPH.knots)]
        labels = [
            Label(number(slope), 34).place(self.plot.point(x, 4.4))
            for x, slope in zip([-1.4, *middles[1:-1], 1.5], GRAPH.slopes, strict=True)
        ]
        name = Label("slope", SMALL, self.theme.muted).place(self.plot.point(-1.5, 3.6))
        with self.say(
            f"Each unit adds its weight to the slope: {listed(number(s) for s in GRAPH.slopes)}."
        ) as step:
            self.play(self.x.to(middles[0], step.until("slope")), Appear(name), Vanish(*self.tried))
            for middle, label in zip(middles, labels, strict=True):
                self.play(self.x.to(middle), Appear(label), run_time=0.9)
        with self.say(
            "So flat need not mean off. Here two units are on, and their slopes cancel."
        ) as step:
            self.play(self.x.to(0.1), Appear(self.plot.band(GRAPH.regions[2])), run_time=1.5)
            self.play(self.x.to(0.9, step.remaining))
        with self.say(
            "Wherever a unit switches, the graph gets a joint. Between joints, it is straight."
        ):
            self.play(self.x.to(middles[2], 1.5))
            self.play(Flow(self.plot.graph(NETWORK), color=self.theme.accent), run_time=3)

    def shown_x(self) -> float:
        """Rounded first, so that the arithmetic on screen is exact."""
        return round(self.x.value, 1)

    def definition(self, d: int) -> str:
        inner = linear_sum([(HIDDEN.weights[d, 0], "x"), (HIDDEN.biases[d], "")])
        return f'@h{d + 1}(h_{d + 1}) = "ReLU"[{inner}]'

    def unit_values(self) -> Figure:
        trace = NETWORK.trace(self.shown_x())
        return Figure(
            *(
                Formula(
                    f'= "ReLU"[{number(z, 1)}] = @h{d + 1}({number(h, 1)})', 34, self.theme.muted
                ).place(self.units[d].part("").get_left() * (1, 1, 0) - (0.02, 0.6, 0), "left")
                for d, z, h in zip(
                    UNITS, trace.pre_activations[0], trace.activations[0], strict=True
                )
            )
        )

    def arithmetic(self) -> Formula:
        x = self.shown_x()
        terms = [(WEIGHTS[d], f"@h{d + 1}({number(activations(x)[d], 1)})") for d in UNITS]
        line = f"= {linear_sum(terms, times=' dot ')} = {number(float(NETWORK(x)), 1)}"
        return Formula(line).place(self.sums.at(0.085, 0.22), "left")

    def unit_at(self, joint: int) -> str:
        return f"h{subscript(SWITCHES.switching_unit(GRAPH.joints[joint]) + 1)}"

    def switch(self, joint: int) -> Figure:
        x = GRAPH.joints[joint]
        d = SWITCHES.switching_unit(x)
        color = self.theme.unit(d)
        name = Formula(f"h_{d + 1}", 34, color).place(self.plot.point(x, 5) + (0, 0.38, 0))
        return Figure(self.plot.vertical(x, color), self.plot.dots(x, GRAPH(x), color, 0.1), name)
