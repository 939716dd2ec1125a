from collections.abc import Sequence
from fractions import Fraction
from functools import partial

import numpy as np
from manim import Transform, linear

from netlecture.notation import counted, equals, number, scientific, superscript, word
from netlecture.stage import (
    SMALL,
    Appear,
    Box,
    Draw,
    Figure,
    Formula,
    Knob,
    Label,
    Lesson,
    Live,
    Morph,
    Plot,
    Vanish,
    arrow,
)
from netlecture.stage.legend import Key, legend
from netlecture.stage.props.activation_views import (
    activation_name,
    derivative_graph,
    tangent,
    value_formula,
)
from netlecture.stage.props.gradient_chain import GradientChain
from netlecture.stage.props.pipeline import pipeline
from netlecture.stage.props.unit_grid import unit_grid
from netlecture.stage.shapes import Marker
from netmath import Activation, relu, sigmoid, tanh
from netmath.experiments import why_relu as lab
from netmath.experiments.why_relu import DEPTH, DOMAIN, WIDTH

Z_RANGE, Z_TICKS = (-5, 5), (-4, 0, 4)
MARKERS: dict[Activation, Marker] = {sigmoid: "square", relu: "disc"}
PEAK = Fraction(lab.steepest_slope(sigmoid)).limit_denominator(100)
LEFT_OVER = scientific(float(lab.best_case(sigmoid)[-1]), 1)
POWER = f"{PEAK.denominator}{superscript(-DEPTH)}"
LAYERS = np.arange(1, DEPTH + 1)


class WhyRelu(Lesson):
    title = "Why ReLU?"
    goal = (
        "See gradients fade through sigmoids and survive through ReLUs, which are cheap and sparse."
    )

    def construct(self) -> None:
        self.colors = {sigmoid: self.theme.second, tanh: self.theme.muted, relu: self.theme.accent}
        self.saturation()
        self.ten_layers()
        self.real_gradients()
        self.cheap()
        self.sparse()

    def saturation(self) -> None:
        self.chapter("Saturation")
        z = {sigmoid: Knob(0), tanh: Knob(0), relu: Knob(-3)}
        columns = dict(zip(z, self.stage.columns(1, 1, 1), strict=True))
        plots = {a: self.plot_pair(a, slot) for a, slot in columns.items()}
        riders = {a: Live(partial(self.rider, a, *plots[a], z[a])) for a in plots}
        with self.say("Early networks used sigmoid or tanh. Why did ReLU take over?"):
            self.play(Appear(*(plot for pair in plots.values() for plot in pair)), run_time=0.6)
            curves = (upper.graph(a, self.colors[a]) for a, (upper, _) in plots.items())
            self.play(Draw(*curves, lag_ratio=0.8), run_time=3)
        with self.say(
            "Training follows slopes, so watch the tangent. "
            "Away from zero, on either side, the sigmoid goes flat. We say it saturates."
        ) as step:
            slopes = (derivative_graph(p, a, self.colors[a]) for a, (_, p) in plots.items())
            self.play(Draw(*slopes), Appear(riders[sigmoid]), run_time=step.until("Away"))
            self.play(z[sigmoid].to(4, 2))
            self.play(z[sigmoid].to(-4, step.remaining))
        with self.say("The tanh function is steeper in the middle, but it saturates too.") as step:
            self.play(Appear(riders[tanh]))
            self.play(z[tanh].to(3, step.remaining))
        with self.say(
            "ReLU is flat where it is off. But once it is on, the slope stays 1, however far we go."
        ) as step:
            self.play(Appear(riders[relu]), run_time=0.6)
            self.play(z[relu].to(0, step.until("it is on"), linear))
            self.play(z[relu].to(2.6, step.remaining, linear))
        with self.say(f"Even at its steepest, the sigmoid's slope is only {PEAK}."):
            self.play(z[sigmoid].to(0, 2.2))
            self.play(Draw(plots[sigmoid][1].horizontal(float(PEAK))))

    def ten_layers(self) -> None:
        self.chapter("Ten layers")
        chain, places = GradientChain(self.stage, DEPTH), range(1, DEPTH + 1)
        reached, color = Knob(0), self.colors[sigmoid]
        shares = lab.best_case(sigmoid)
        bars = Live(lambda: chain.bars(shares[: round(reached.value) + 1], color))
        tally = Live(lambda: self.tally(chain, round(reached.value)))
        icons = [chain.icon(k, sigmoid, color) for k in places]
        factors = [chain.factor(k, str(PEAK)) for k in places]
        with self.say(
            "That matters in a deep network. The gradient travels backwards from the output, "
            "and each layer multiplies it by the activation's slope."
        ) as step:
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Appear(chain.plot, chain.output(), bars), run_time=0.8)
            layers = (Figure(chain.link(k), icon) for k, icon in zip(places, icons, strict=True))
            self.play(Draw(*layers, lag_ratio=0.5), run_time=step.until("and each"))
            self.play(Appear(*factors, lag_ratio=0.5), run_time=step.remaining)
        with self.ask(
            f"Take the best case, {PEAK} every time. "
            f"How much gradient is left after {word(DEPTH)} layers?",
            answer=f"{POWER} ≈ {LEFT_OVER}: the slopes contribute about a millionth, at most.",
        ) as step:
            self.add(tally)
            self.play(reached.to(2, step.duration, linear))
        with self.say("Only about one part in a million. The gradient all but vanishes.") as step:
            self.play(reached.to(DEPTH, step.until("The gradient"), linear))
            total = Formula(f"= {POWER} ≈ {LEFT_OVER}", 42, color)
            self.play(Appear(total.place(chain.plot.point(-5.66, 0.72), "left")))
        with self.say("Through ReLUs that are on, every factor is 1, and nothing is lost.") as step:
            color, slope = self.colors[relu], number(lab.steepest_slope(relu))
            self.play(
                Vanish(tally, total),
                *(Transform(icons[k - 1], chain.icon(k, relu, color)) for k in places),
                *(Morph(factors[k - 1], chain.factor(k, slope)) for k in places),
                run_time=step.until("every"),
            )
            shrunk = bars.snapshot()
            self.remove(bars)
            self.play(Transform(shrunk, chain.bars(lab.best_case(relu), color)), run_time=2.5)

    def real_gradients(self) -> None:
        self.chapter("Real gradients")
        plot, muted = self.gradient_plot(self.stage), self.theme.muted
        units = unit_grid(np.ones((DEPTH, WIDTH), bool), plot.box, muted)
        start, end = (plot.box.at(across, 1) + (0, 0.38, 0) for across in (0.77, 0.4))
        backwards = Figure(
            arrow(start, end, muted),
            Label("backpropagation", 32, muted).place(start + (0.2, 0, 0), "left"),
        )
        with self.say(
            "But the weights multiply in too, so let's measure. "
            f"Here is backpropagation through {word(DEPTH)} layers of {WIDTH} units, "
            "with random weights."
        ) as step:
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Draw(units, plot.x_tick_labels, plot.x_label), run_time=2)
            step.wait_for("backpropagation")
            self.play(Draw(backwards), run_time=step.remaining)
        with self.say(
            "On this scale, each grid line is a factor of ten. "
            "With sigmoids, the gradient shrinks at every layer."
        ) as step:
            axes = (part for part in plot if part not in (plot.x_tick_labels, plot.x_label))
            self.play(Vanish(units), Appear(*axes), run_time=1.5)
            step.wait_for("With")
            self.play(Draw(*self.gradients(plot, sigmoid), lag_ratio=1), run_time=step.remaining)
        ends = [plot.point(1, lab.layer_gradients(a)[0]) for a in (sigmoid, relu)]
        ratio = number(float(f"{lab.first_layer_ratio():.1g}"))
        gap = Figure(
            arrow(ends[0] + (0, 0.2, 0), ends[1] - (0, 0.2, 0)),
            Formula(f'≈ {ratio} "times"', 40).place(np.mean(ends, axis=0) + (0.2, 0.3, 0), "left"),
        )
        with self.say(
            "With ReLU and the same weights, it holds up. "
            f"The first layer gets about {ratio} times as much."
        ) as step:
            self.play(
                Draw(*self.gradients(plot, relu), lag_ratio=1), run_time=step.until("The first")
            )
            self.play(Draw(gap), run_time=2)

    def cheap(self) -> None:
        self.chapter("Cheap and sparse")
        z, (upper, lower) = Knob(1.5), self.stage.rows(1, 1, gap=0.3)
        stages = ("negate", "exponential", "add 1", "divide")

        def shown() -> float:
            return round(z.value, 1)

        long = Live(lambda: self.working(sigmoid, upper, stages, lab.sigmoid_stages(shown())))
        short = Live(
            lambda: self.working(relu, lower, ["compare with 0"], [shown(), float(relu(shown()))])
        )
        with self.say(
            "ReLU is also cheap. A sigmoid needs an exponential and a division. "
            "ReLU needs one comparison."
        ) as step:
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Appear(self.definition(sigmoid, upper), self.definition(relu, lower)))
            self.play(Appear(*long.picture, lag_ratio=0.8), run_time=step.until("ReLU needs"))
            self.play(Appear(*short.picture, lag_ratio=0.8))
            self.add(long, short)
        with self.say("And for a negative input, ReLU gives exactly zero.") as step:
            self.play(z.to(-1.5, step.duration))

    def sparse(self) -> None:
        self.x = Knob(DOMAIN[0])
        body, footer = self.stage.rows(5, 0.5, gap=0.1)
        slots = dict(zip((sigmoid, relu), body.columns(1.15, 1, gap=0.7), strict=True))
        grids = {a: Live(partial(self.units, a, slot)) for a, slot in slots.items()}
        counts = {a: Live(partial(self.zero_count, a, slot)) for a, slot in slots.items()}
        readout = Live(
            lambda: Formula(f'"input" x = {number(self.x.value, 1)}').place(
                footer.at(0.17, 0.5), "left"
            )
        )
        keys = [
            Key("not zero", self.theme.ink, "disc"),
            Key("exactly zero", self.theme.muted, "ring"),
        ]
        key = legend(keys, (slots[relu].center[0], footer.center[1]))
        with self.say(
            f"Here are those {word(DEPTH)} layers again, as the input changes. "
            "No sigmoid is ever zero, but many of the ReLUs are."
        ) as step:
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Appear(*grids.values(), *counts.values(), readout, key))
            self.play(self.x.to(DOMAIN[1], step.remaining, linear))
        share = f"{lab.zero_share(relu):.0%}"
        average = self.caption(relu, f"about {share} zeros on average", slots[relu])
        with self.say(f"On average, about {share} are zero. The activations are sparse.") as step:
            self.play(Morph(counts[relu], average))
            self.play(self.x.to(0.5, step.remaining))
        plot = self.gradient_plot(Box(body.left, slots[sigmoid].right, footer.bottom, body.top))
        with self.say(
            "So ReLU is cheap and sparse. Above all, it lets the gradient reach the early layers."
        ) as step:
            self.play(Vanish(grids[sigmoid], counts[sigmoid], readout), run_time=0.5)
            self.play(Appear(plot))
            curves = (Draw(*self.gradients(plot, a), lag_ratio=1) for a in slots)
            self.play(*curves, run_time=step.remaining)

    def plot_pair(self, activation: Activation, slot: Box) -> tuple[Plot, Plot]:
        """Every activation gets the same scales, so that steepness can be compared by eye."""
        upper, lower = slot.rows(3.4, 2.15, gap=0.1)
        axes = partial(Plot, x=Z_RANGE, x_name="z", x_ticks=Z_TICKS)
        name = f'"{activation_name(activation)}"[z]'
        values = axes(upper, y=(-1.2, 3), y_name=name, y_ticks=range(-1, 4))
        lower = lower.inset(left=values.box.left - slot.left - 0.315)
        return values, axes(lower, y=(-0.1, 1.1), y_name='"slope"', y_ticks=(0, 1))

    def rider(self, activation: Activation, upper: Plot, lower: Plot, z: Knob) -> Figure:
        slope = float(activation.derivative(z.value))
        reading = Formula(f"{equals(slope, round(slope, 2))} {number(slope, 2)}", 34)
        return Figure(
            tangent(upper, activation, z.value),
            lower.dots(z.value, slope, None, 0.1, "ring"),
            reading.place(lower.box.at(0, 1) + (0.62, 0.38, 0), "left"),
        )

    def tally(self, chain: GradientChain, layers: int) -> Figure:
        if not layers:
            return Figure()
        left = PEAK**layers
        fraction = f"{left.numerator} / {number(left.denominator)}"
        source = f'"after {counted(layers, "layer")}:" quad {fraction}'
        text = Formula(source, 42).place(chain.plot.point(-DEPTH - 0.35, 0.72), "left")
        top = chain.plot.point(-layers, float(left))
        return Figure(text, arrow(top + (0, 0.6, 0), top + (0, 0.12, 0)))

    def gradient_plot(self, slot: Box) -> Plot:
        return Plot(
            slot,
            (0.5, DEPTH + 0.5),
            (1e-6, 1.5),
            x_name='"hidden layer"',
            y_name='"gradient size (log scale)"',
            x_ticks=LAYERS.tolist(),
            y_ticks=[10.0**power for power in range(-6, 1)],
            log_y=True,
        )

    def gradients(self, plot: Plot, activation: Activation) -> list[Figure]:
        """A piece for each layer, from the last back to the first, and then the curve's name."""
        sizes, color = lab.layer_gradients(activation), self.colors[activation]
        points = np.column_stack([LAYERS, sizes])
        pieces = [
            Figure(
                plot.path(points[k : k + 2][::-1], color),
                plot.dots(LAYERS[k], sizes[k], color, 0.1, MARKERS[activation]),
            )
            for k in reversed(range(DEPTH))
        ]
        offset = (0, 0.35, 0) if activation == relu else (0.6, -0.45, 0)
        name = Label(activation_name(activation), 34, color)
        return [*pieces, name.place(plot.to_frame(points[DEPTH // 2]) + offset)]

    def definition(self, activation: Activation, slot: Box) -> Formula:
        source = f'"{activation_name(activation)}"[z] = {value_formula(activation)}'
        return Formula(source, 40, self.colors[activation]).place(slot.at(0, 0.76), "left")

    def working(
        self, activation: Activation, slot: Box, stages: Sequence[str], values: Sequence[float]
    ) -> Figure:
        return pipeline(stages, values, slot.rows(2, 1)[1], self.colors[activation])

    def units(self, activation: Activation, slot: Box) -> Figure:
        field = slot.inset(bottom=0.45, top=0.55).with_aspect(1.4)
        is_on = lab.hidden_values(activation, self.x.value) != 0
        ends = (
            Label(f"layer {k}", SMALL, self.theme.muted).place(
                field.at((k - 0.5) / DEPTH, 0) - (0, 0.27, 0)
            )
            for k in (1, DEPTH)
        )
        return Figure(unit_grid(is_on, field, self.colors[activation]), *ends)

    def zero_count(self, activation: Activation, slot: Box) -> Label:
        is_zero = lab.hidden_values(activation, self.x.value) == 0
        return self.caption(activation, f"{is_zero.sum()} of {is_zero.size} are zero", slot)

    def caption(self, activation: Activation, text: str, slot: Box) -> Label:
        label = Label(f"{activation_name(activation)}: {text}", 34, self.colors[activation])
        return label.place(slot.at(0.5, 1) - (0, 0.2, 0))
