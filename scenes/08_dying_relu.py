from functools import partial

import numpy as np
from manim import ReplacementTransform, linear

from netlecture.notation import linear_sum, number, word
from netlecture.stage import (
    BODY,
    Appear,
    Dim,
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
    Undim,
    Vanish,
)
from netlecture.stage.legend import Key, legend
from netlecture.stage.props.activation_views import activation_name
from netmath import Activation, Network, leaky, relu
from netmath.experiments.dying_relu import (
    DATA,
    DEAD,
    DOMAIN,
    INPUTS,
    LEAK,
    LEAKY,
    START,
    STEPS,
    pre_activations,
    revival_step,
    run,
)

UNITS = range(START.widths[0])
X_RANGE, Z_RANGE, TICKS = (-1.1, 1.1), (-1.5, 1.5), (-1, 0, 1)


def slow_start(t: float) -> float:
    """Most of the learning happens in the first few dozen steps."""
    return t**4


class DyingRelu(Lesson):
    title = "The dying ReLU"
    goal = "See why a unit that is off for every input stops learning, and how a leak revives it."

    def construct(self) -> None:
        self.steps, self.leak = Knob(0), Knob(0)
        body, self.footer = self.stage.rows(4.7, 0.8, gap=0.1)
        self.slots = body.columns(1, 1, 1.08, gap=0.3)
        self.a_silent_unit()
        self.train_with_relu()
        self.no_gradient()
        self.train_with_a_leak()

    def a_silent_unit(self) -> None:
        self.chapter("A unit that is always off")
        axes = partial(Plot, x=X_RANGE, x_ticks=TICKS, y_ticks=TICKS)
        self.fit = fit = axes(self.slots[0], y=X_RANGE, y_name='"output" y')
        self.plot = plot = axes(self.slots[1], y=Z_RANGE, y_name='"pre-activation" z')
        points = [
            fit.dots(x, y, self.theme.muted, 0.08, "square")
            for x, y in zip(INPUTS, DATA.targets[:, 0], strict=True)
        ]
        self.graph = Live(lambda: fit.graph(self.network(), over=DOMAIN))
        self.units = [Live(partial(self.unit_line, d)) for d in UNITS]
        self.formulas = [Live(partial(self.unit_formula, d)) for d in UNITS]
        slot = self.slots[2].inset(0.2, 0, 0.1, 0.05)
        named, x = NetworkDiagram(START, slot), Knob(DOMAIN[0])
        with self.say(
            "What happens to a unit that never switches on? "
            f"Let's fit these {word(len(DATA))} points, with {word(len(UNITS))} ReLU units."
        ) as step:
            self.play(Appear(fit, plot), Draw(named), run_time=step.until("Let's"))
            self.play(Appear(*points, lag_ratio=0.4), run_time=1.5)
            self.play(Draw(self.graph), run_time=step.remaining)
        keys = [Key("on", self.theme.ink, "disc"), Key("off", self.theme.muted, "ring")]
        self.key = legend(keys, self.slots[2].at(0.87, 0.1), stacked=True)
        with self.say(
            "Each unit starts from a line, its pre-activation. "
            "Where the line is above zero, the unit is on. Below zero, it is off."
        ) as step:
            for d in UNITS:
                self.play(
                    Flow(named.edges(0, target=d)), Draw(self.units[d]), Appear(self.formulas[d])
                )
            step.wait_for("Where")
            below = plot.between(np.zeros_like, lambda x: Z_RANGE[0], self.theme.muted, 0.13)
            self.play(Draw(plot.horizontal(0)), Appear(self.key), run_time=step.until("Below"))
            self.play(Appear(below))
        self.diagram = Live(lambda: NetworkDiagram(START, slot, x.value))
        cursor = Live(lambda: Figure(fit.vertical(x.value), plot.vertical(x.value)))
        with self.say(
            "Two of the units are on for some inputs, and off for others. "
            "But h₃ is off for every training input: its output is always 0."
        ) as step:
            self.play(Vanish(named), Appear(self.diagram, cursor), run_time=0.5)
            self.play(x.to(DOMAIN[1], step.until("But"), linear))
            self.play(Dim(*self.units[:DEAD]), run_time=0.5)
            self.play(x.to(DOMAIN[0], step.remaining, linear))
            self.play(Vanish(cursor), Undim(*self.units[:DEAD]), run_time=0.5)

    def train_with_relu(self) -> None:
        self.chapter("Train it")
        self.losses = Plot(
            self.slots[2],
            (-0.04 * STEPS, STEPS),
            (0.005, 1),
            x_name='"training step"',
            y_name='"loss (log scale)"',
            x_ticks=(0, STEPS // 2, STEPS),
            log_y=True,
        )
        with self.ask(
            "Now we run gradient descent. In training, will the line of h₃ rise, sink or stay put?",
            answer="It stays put: its gradient is exactly zero, so its weights never change.",
        ) as step:
            self.play(Vanish(self.diagram, self.key), run_time=0.5)
            self.play(Draw(self.losses), run_time=step.until("In training"))
            self.play(Flow(self.units[DEAD].picture[0]), run_time=step.remaining)
        progress = Live(lambda: self.loss_curve(relu, self.steps.value))
        with self.say(
            "The other two units move, and the loss falls. "
            "But h₃ stays exactly where it was. Its weights are frozen."
        ) as step:
            self.add(progress)
            self.play(self.steps.to(STEPS, step.duration, slow_start))
            self.remove(progress)
            self.relu_loss = Figure(self.loss_curve(relu, STEPS), self.loss_name(relu))
            self.add(self.relu_loss)
        with self.say("With a unit missing, the fit is poor, and the loss stalls.") as step:
            misses = self.misses()
            self.play(Draw(*misses, lag_ratio=0.3), run_time=step.until("and the"))
            self.play(Flow(self.relu_loss[0]), run_time=step.remaining)
            self.play(Vanish(*misses), run_time=0.4)

    def no_gradient(self) -> None:
        self.chapter("No slope, no gradient")
        color = self.theme.unit(DEAD)
        self.hinge_axes = axes = Plot(
            self.slots[2],
            Z_RANGE,
            (-0.3, 1.5),
            x_name="z",
            y_name="h_3 = a[z_3]",
            x_ticks=TICKS,
            y_ticks=(0, 1),
        )
        zs = pre_activations(START)[DEAD]
        hinge = Live(lambda: axes.graph(self.activation(), self.theme.muted))
        landed = Live(lambda: axes.dots(zs, self.activation()(zs), color, 0.07, "ring"))
        self.slope = Live(lambda: self.slope_mark(float(zs.mean())))
        self.hinge = (axes, hinge, landed, self.slope)
        self.rule = self.chain_rule("a'[z_3]")
        with self.say(
            "Here is why. The gradient of its bias has a term for each training input, "
            "and each term is multiplied by the activation's slope."
        ) as step:
            self.play(Vanish(self.losses, self.relu_loss, *self.formulas), run_time=0.5)
            self.play(Appear(axes), Draw(hinge), run_time=step.until("The gradient"))
            self.play(Appear(self.rule), run_time=1.5)
            step.wait_for("multiplied")
            self.play(Pulse(self.rule.part("slope3")), Flow(hinge), run_time=step.remaining)
        with self.say(
            f"All {word(len(DATA))} inputs land on the flat side, where the slope is 0. "
            "So the gradient is 0, and the same goes for its other weights."
        ) as step:
            copies, target = self.plot.dots(INPUTS, zs, color, 0.07, "ring"), landed.snapshot()
            self.play(ReplacementTransform(copies, target), run_time=2)
            self.remove(target)
            self.add(landed)
            self.play(Draw(self.slope), run_time=step.until("So the"))
            self.play(self.rewrite("0", "= 0"), run_time=1.5)
        with self.say(
            "No gradient, no change, and so no gradient next time. The unit is dead. "
            "A bad start can do this, or one step that is too large."
        ) as step:
            self.play(Flow(self.units[DEAD].picture[0]), run_time=step.until("The unit"))
            self.verdict = Label("dead", 34, color).place(self.plot.point(-0.1, -1.2))
            self.play(Appear(self.verdict))

    def train_with_a_leak(self) -> None:
        self.chapter("A leak revives it")
        with self.say(
            "Go back to the same start, and use leaky ReLU. "
            f"The left side now has slope {number(LEAK)}, "
            "so a little gradient gets through."
        ) as step:
            self.play(self.steps.to(0, 2, lambda t: 1 - slow_start(1 - t)), Vanish(self.verdict))
            step.wait_for("The left")
            self.play(self.leak.to(LEAK, step.until("so a")))
            self.play(self.rewrite(number(LEAK), "!= 0"), run_time=1.5)
        progress = Live(lambda: self.loss_curve(LEAKY, self.steps.value))
        with self.say(
            "Train again. At first the loss stalls, just as before. "
            "But this time the line of h₃ moves, and one end creeps upwards."
        ) as step:
            self.play(Vanish(*self.hinge, self.rule), run_time=0.5)
            self.play(Appear(self.losses, self.relu_loss, progress, *self.formulas), run_time=0.6)
            self.play(self.steps.to(100, 2, slow_start))
            self.play(self.steps.to(revival_step(), step.remaining + 0.5, linear))
        with self.say(
            f"After about {number(round(revival_step(), -2))} steps, it crosses zero. "
            "The unit is back on, the fit bends towards the data, and the loss drops."
        ) as step:
            self.play(self.steps.to(revival_step() + 50, step.until("The unit"), linear))
            self.play(self.steps.to(STEPS, step.remaining + 1, lambda t: t**2))
            self.play(Appear(self.loss_name(LEAKY)), run_time=0.5)
        frozen = self.plot.graph(
            START.up_to(0).output(DEAD), self.theme.unit(DEAD), 3, over=DOMAIN, dashed=True
        )
        stuck = self.fit.graph(run(relu).final, self.theme.second, 4, over=DOMAIN, dashed=True)
        ink = self.theme.ink
        outcomes = [Key("ReLU: h₃ stays dead", ink, "dashed"), Key("leaky ReLU: h₃ revives", ink)]
        key = legend(outcomes, self.footer.center, size=BODY)
        with self.say(
            "So a ReLU that is off for all the training data gets no gradient, and stays dead. "
            "A leak gives it a way back."
        ) as step:
            self.play(Dim(*self.units[:DEAD]), Vanish(*self.formulas), run_time=0.8)
            self.play(Draw(stuck, frozen), Appear(key[0]), Flow(self.relu_loss[0]), run_time=3)
            step.wait_for("A leak")
            self.play(Appear(key[1]), run_time=0.5)
            self.play(
                Flow(self.graph, self.units[DEAD].picture[0], progress), run_time=step.remaining
            )

    def activation(self) -> Activation:
        return leaky(self.leak.value)

    def network(self) -> Network:
        training = run(LEAKY if self.leak.value else relu)
        return training.at(self.steps.value).with_activation(self.activation())

    def unit_line(self, d: int) -> Figure:
        network, color = self.network(), self.theme.unit(d)
        zs = pre_activations(network)[d]
        return Figure(
            self.plot.path(np.column_stack([INPUTS, zs])[[0, -1]], color, 4),
            self.plot.dots(INPUTS[zs > 0], zs[zs > 0], color, 0.08),
            self.plot.dots(INPUTS[zs <= 0], zs[zs <= 0], color, 0.07, "ring"),
        )

    def unit_formula(self, d: int) -> Formula:
        weights, biases = self.network().layers[0]
        line = linear_sum([(biases[d], ""), (weights[d, 0], "x")], 2)
        slot = self.footer.columns(*[1] * len(UNITS))[d]
        formula = Formula(f"h_{d + 1} = a[{line}]", 34, self.theme.unit(d))
        return formula.place(slot.at(0.02, 0.45), "left")

    def misses(self) -> list[Figure]:
        pairs = zip(INPUTS, DATA.targets[:, 0], self.network()(INPUTS), strict=True)
        return [self.fit.lines([(x, y), (x, target)], self.theme.second) for x, target, y in pairs]

    def loss_curve(self, activation: Activation, steps: float) -> Figure:
        training = run(activation)
        shown = steps * np.linspace(0, 1, 150) ** 2
        corners = np.column_stack([shown, np.interp(shown, training.steps, training.losses)])
        return self.losses.path(corners, self.run_color(activation), dashed=activation == relu)

    def loss_name(self, activation: Activation) -> Label:
        name = Label(activation_name(activation), 30, self.run_color(activation))
        final = run(activation).losses[-1]
        if activation == relu:
            return name.place(self.losses.point(STEPS, final) + (0, 0.3, 0), "right")
        return name.place(self.losses.point(0, final) + (0.1, -0.08, 0), "left")

    def run_color(self, activation: Activation) -> str:
        return self.theme.second if activation == relu else self.theme.accent

    def slope_mark(self, z: float) -> Figure:
        axes, color = self.hinge_axes, self.theme.unit(DEAD)
        slope = float(self.activation().derivative(z))
        return Label(f"slope {number(round(slope, 2))}", 32, color).place(axes.point(z, 0.22))

    def chain_rule(self, slope: str, result: str = "") -> Formula:
        source = (
            f'"gradient of bias" = sum "error" dot "output weight" dot @slope3({slope}) {result}'
        )
        return Formula(source).place(self.footer.at(0.14, 0.45), "left")

    def rewrite(self, slope: str, result: str) -> Morph:
        old, self.rule = self.rule, self.chain_rule(slope, result)
        return Morph(old, self.rule)
