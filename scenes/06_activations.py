from collections.abc import Sequence
from functools import partial

from manim import ReplacementTransform

from netlecture.notation import linear_sum, number, word
from netlecture.stage import (
    Appear,
    Box,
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
    outline,
    path,
)
from netlecture.stage.formulas import pre_activation_formula
from netlecture.stage.props.activation_views import (
    activation_name,
    derivative_formula,
    derivative_graph,
    value_formula,
)
from netlecture.stage.props.plot_strip import plot_strip
from netlecture.stage.step import RunningStep
from netmath import Activation, Network, as_piecewise, collapsed, leaky
from netmath.experiments.activations import DOMAIN, GALLERY, STACK, ZIGZAG, between

JOINTS = as_piecewise(STACK, DOMAIN).joints
NAMES = [["@name1(h_1)", "@name2(h_2)"], ["h'_1", "h'_2"], ["y"]]
PARTS = [["h1", "h2"], ["p", "q"], ["y"]]
INPUTS = [["x"], ["@h1(h_1)", "@h2(h_2)"], ["@p(h'_1)", "@q(h'_2)"]]
UNITS = [(layer, unit) for layer, size in enumerate(STACK.sizes[1:]) for unit in range(size)]
TICKS = (-2, 0, 2)
Z_RANGE, A_RANGE, Y_RANGE = (-3, 3), (-1.3, 3), (-3.2, 3.2)


def weighted_sum(layer: int, unit: int, inputs: Sequence[str]) -> str:
    weights, biases = STACK.layers[layer]
    return linear_sum([*zip(weights[unit], inputs, strict=True), (biases[unit], "")])


def own_sum(layer: int, unit: int) -> str:
    written = weighted_sum(layer, unit, INPUTS[layer])
    return written if layer else f"@{PARTS[0][unit]}({written})"


def affine(layer: int, unit: int) -> str:
    """A unit in terms of x, once the activation is gone."""
    return pre_activation_formula(collapsed(STACK.up_to(layer)), unit)


class Activations(Lesson):
    title = "Activation functions"
    goal = "See why a network needs an activation function, and how five common ones shape it."

    def construct(self) -> None:
        self.a_stack_of_layers()
        self.take_it_away()
        self.multiply_out()
        self.five_activations()
        self.side_by_side()

    def a_stack_of_layers(self) -> None:
        self.chapter("A stack of layers")
        left, self.page, right = self.stage.columns(3.9, 4.5, 4.1, gap=0.35)
        self.top, bottom = left.rows(2.2, 3.2)
        large, self.diagram = self.drawn(self.stage.inset(1.5, 1.5), 0.7), self.drawn(self.top, 0.4)
        self.lines = {
            (k, d): self.line(k, d, own_sum(k, d), activated=k < len(STACK.widths))
            for k, d in UNITS
        }
        self.leak = Knob(0)
        self.inset = inset = Plot(
            bottom, (-2, 2), (-2, 2), x_name="z", y_name="a[z]", y_ticks=(-2, 0, 2)
        )
        self.plot = Plot(right, DOMAIN, Y_RANGE, x_ticks=range(-2, 3), y_ticks=range(-3, 4))
        self.hinge = Live(lambda: inset.graph(leaky(self.leak.value), self.theme.accent))
        self.graph = Live(lambda: self.plot.graph(self.stack()))
        self.joints = self.plot.dots(JOINTS, STACK(JOINTS), self.theme.accent)
        with self.say("Why does a network need an activation function?") as step:
            self.play(Draw(large), run_time=step.duration)
        with self.say(
            f"This one has {word(len(STACK.widths))} hidden layers. "
            "Each unit takes a weighted sum, and passes it through the activation, a[·]."
        ):
            self.play(ReplacementTransform(large, self.diagram), Appear(inset, self.plot))
            for (k, d), line in self.lines.items():
                self.play(Flow(self.diagram.edges(k, target=d)), Appear(line), run_time=1)
        with self.say(f"With ReLU, the network's graph has {word(len(JOINTS))} joints."):
            self.play(Draw(self.hinge))
            self.play(Draw(self.graph), run_time=1.5)
            self.play(Appear(self.joints), run_time=0.5)

    def take_it_away(self) -> None:
        self.chapter("Take the activation away")
        hidden = [(k, d) for k, d in UNITS if k < len(STACK.widths)]
        with self.ask(
            "Now keep every weight, but take the activation away. "
            "With no activation, what shape is the graph?",
            answer=f"A straight line, y = {affine(*UNITS[-1])}: affine maps compose to another.",
        ) as step:
            step.wait_for("take")
            marks = (self.lines[unit].part("a") for unit in hidden)
            self.play(
                Pulse(*marks),
                Dim(self.hinge, self.graph, self.joints),
                run_time=step.until("With no"),
            )
            self.play(
                *(self.rewrite(k, d, own_sum(k, d)) for k, d in hidden), run_time=step.remaining
            )
        with self.say("Each unit now passes its sum on unchanged, and the graph goes straight."):
            self.play(Vanish(self.joints), Undim(self.hinge, self.graph), run_time=0.5)
            self.play(self.leak.to(1, 3.5))

    def multiply_out(self) -> None:
        with self.say(
            "The algebra shows why. Put the first layer into the second, and tidy up: "
            "a multiple of x, plus a constant. We call that affine."
        ) as step:
            step.wait_for("Put")
            self.substitute(1, step.until("tidy"))
        with self.say("Put those into the output, and the same thing happens.") as step:
            self.substitute(2, step.until("same"))
        single = NetworkDiagram(collapsed(STACK), self.top, radius=self.diagram.radius)
        *hidden, result = self.lines.values()
        bent = [
            plot.graph(function, self.theme.muted, 3.5, dashed=True)
            for plot, function in ((self.inset, STACK.activation), (self.plot, STACK))
        ]
        with self.say(
            "However many layers we stack, they collapse to one affine map. "
            "All the bending comes from the activation."
        ) as step:
            edges = Figure(
                *(edge for k in range(len(STACK.layers)) for edge in self.diagram.edges(k))
            )
            self.play(Vanish(self.diagram.column(1), self.diagram.column(2)), Dim(*hidden))
            self.play(edges.animate.stretch(0, 1), run_time=1.5)
            self.play(Vanish(edges), Appear(single.edges(0)), run_time=0.6)
            self.play(Draw(outline(result)), run_time=1)
            step.wait_for("All the")
            self.play(Draw(*bent), run_time=step.remaining)

    def five_activations(self) -> None:
        self.chapter("Five activations")
        self.tabs, middle, self.footer = self.stage.rows(0.4, 3.75, 1.05, gap=0.2)
        slots, self.position = middle.columns(1, 1, 1), Knob(0)
        accent = self.theme.accent
        axes = partial(Plot, x=Z_RANGE, x_name="z", x_ticks=TICKS)
        values = axes(slots[0], y=A_RANGE, y_name='"activation" a[z]', y_ticks=range(-1, 4))
        slopes = axes(slots[1], y=(-0.1, 1.1), y_name='"derivative" a\'[z]', y_ticks=(0, 0.5, 1))
        outputs = axes(slots[2], x=DOMAIN, y=Y_RANGE, x_name="x", y_name='"network output" y')
        self.value = Live(lambda: values.graph(self.shown(), accent))
        self.slope = Live(lambda: derivative_graph(slopes, self.shown(), self.theme.second))
        self.output = Live(lambda: outputs.graph(ZIGZAG.with_activation(self.shown())))
        self.names = [
            Label(activation_name(activation), 34).place(tab.center)
            for activation, tab in zip(GALLERY, self.tabs.columns(*[1] * len(GALLERY)), strict=True)
        ]
        self.marker, self.formulas = self.marker_at(0), self.formulas_of(GALLERY[0])
        with self.say(
            "So which activation should we use? ReLU has slope 0 on the left, and 1 on the right. "
            f"With it, a new network of {word(ZIGZAG.widths[0])} units draws this zigzag."
        ) as step:
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Appear(*self.names, values, slopes, outputs))
            self.play(Draw(self.marker, self.value), Appear(self.formulas[0]), run_time=1.2)
            self.play(Draw(self.slope), Appear(self.formulas[1]), run_time=step.until("With it"))
            self.play(Draw(self.output), Appear(self.zigzag_formula()), run_time=step.remaining)
        with self.say(
            "Leaky ReLU keeps a small slope on the left, "
            f"here {number(GALLERY[1].derivative(-1))}. "
            "The same weights still give straight pieces."
        ) as step:
            self.turn_to(1, step, "The same")
        with self.say(
            "The sigmoid squeezes every input to between 0 and 1. "
            "Its derivative is a low bump, and the output is a smooth curve."
        ) as step:
            self.turn_to(2, step, "Its derivative", "the output")
        with self.say(
            "The tanh function has the same shape, but runs from −1 to 1, "
            "and is steeper in the middle. The output swings further."
        ) as step:
            self.turn_to(3, step, "and is steeper", "The output")
        with self.say(
            "And ELU matches ReLU on the right, but eases down towards −1 on the left. "
            "Its slope has no jump, so the corners are rounded."
        ) as step:
            self.turn_to(4, step, "Its slope", "so the")

    def side_by_side(self) -> None:
        self.chapter("Side by side")
        _, upper, lower, footer = self.stage.rows(0.45, 2.1, 2.3, 0.6, gap=0.06)
        tops = plot_strip(
            upper,
            len(GALLERY),
            Z_RANGE,
            A_RANGE,
            x_name="z",
            y_name="a[z]",
            x_ticks=TICKS,
            y_ticks=(0, 2),
        )
        bottoms = plot_strip(
            lower,
            len(GALLERY),
            DOMAIN,
            Y_RANGE,
            x_name="x",
            y_name="y",
            x_ticks=(-1, 0, 1),
            y_ticks=TICKS,
        )
        curves = [p.graph(a, self.theme.accent) for p, a in zip(tops, GALLERY, strict=True)]
        graphs = [p.graph(ZIGZAG.with_activation(a)) for p, a in zip(bottoms, GALLERY, strict=True)]
        with self.say("Here is one set of weights, under all five activations.") as step:
            self.play(Vanish(*self.everything(but=tuple(self.names))), run_time=0.5)
            moves = (
                name.animate.set_x(plot.box.center[0])
                for name, plot in zip(self.names, tops, strict=True)
            )
            self.play(Appear(*tops, *bottoms), *moves, run_time=0.6)
            self.play(Draw(*curves, lag_ratio=0.5), Draw(*graphs, lag_ratio=0.5), run_time=3)
        straight = sum(activation.is_piecewise_linear for activation in GALLERY)
        with self.say(
            "Every one bends the graph. "
            "But only ReLU and leaky ReLU are made of straight pieces, "
            "so only they give a piecewise linear output."
        ) as step:
            self.play(Draw(self.bracket(bottoms[straight:], footer, "curved")), run_time=1.5)
            self.play(Flow(*curves[:straight]), run_time=step.until("so only"))
            self.play(
                Draw(*map(self.corners, bottoms[:straight], GALLERY)),
                Draw(self.bracket(bottoms[:straight], footer, "piecewise linear")),
                run_time=step.remaining,
            )

    def stack(self) -> Network:
        return STACK.with_activation(leaky(self.leak.value))

    def drawn(self, slot: Box, radius: float) -> NetworkDiagram:
        ink, first = self.theme.ink, [self.theme.unit(0), self.theme.unit(1)]
        colors = [[ink], first, [ink, ink], [ink]]
        return NetworkDiagram(STACK, slot, colors=colors, radius=radius)

    def line(self, layer: int, unit: int, right: str, activated: bool = False) -> Formula:
        if activated:
            right = f"@a(a)[{right}]"
        height = 0.92 - 0.15 * UNITS.index((layer, unit)) - 0.1 * layer
        formula = Formula(f"{NAMES[layer][unit]} = {right}", 32, colors={"a": self.theme.accent})
        return formula.place(self.page.at(0.05, height), "left")

    def rewrite(self, layer: int, unit: int, right: str, *sources: Figure) -> Morph:
        """Copies of `sources` travel into the new line."""
        old, self.lines[layer, unit] = self.lines[layer, unit], self.line(layer, unit, right)
        return Morph(Figure(old, *(source.copy() for source in sources)), self.lines[layer, unit])

    def substitute(self, layer: int, run_time: float) -> None:
        before, units = PARTS[layer - 1], range(STACK.sizes[layer + 1])
        inputs = [f"@{part}(({affine(layer - 1, d)}))" for d, part in enumerate(before)]
        sources = [self.lines[layer - 1, d].part(part) for d, part in enumerate(before)]
        moves = (self.rewrite(layer, d, weighted_sum(layer, d, inputs), *sources) for d in units)
        self.play(*moves, run_time=run_time)
        self.wait(1.2)
        tidied = (self.rewrite(layer, d, f"@{PARTS[layer][d]}({affine(layer, d)})") for d in units)
        self.play(*tidied, run_time=1.8)

    def shown(self) -> Activation:
        return between(GALLERY, self.position.value)

    def marker_at(self, index: int) -> Figure:
        tab = self.tabs.columns(*[1] * len(GALLERY))[index]
        return path([tab.at(0.05, -0.2), tab.at(0.95, -0.2)], self.theme.accent, 5)

    def formulas_of(self, activation: Activation) -> list[Formula]:
        left, middle, _ = self.footer.columns(1, 1, 1)
        return [
            Formula(f"a[z] = {value_formula(activation)}", 32).place(left.center),
            Formula(f"a'[z] = {derivative_formula(activation)}", 32).place(middle.center),
        ]

    def zigzag_formula(self) -> Figure:
        slot, weights = self.footer.columns(1, 1, 1)[2], ZIGZAG.layers[1].weights[0]
        terms = [(w, f"a[{pre_activation_formula(ZIGZAG, d)}]") for d, w in enumerate(weights)]
        return Figure(
            Formula(f"y = {linear_sum(terms[:-1])}", 32).place(slot.at(0.06, 0.72), "left"),
            Formula(f"+ med {linear_sum(terms[-1:])}", 32).place(slot.at(0.24, 0.25), "left"),
        )

    def turn_to(self, index: int, step: RunningStep, *cues: str) -> None:
        """Morph to an activation, then trace its derivative and the output at their cues."""
        old, self.formulas = self.formulas, self.formulas_of(GALLERY[index])
        self.play(
            self.position.to(index, 3),
            self.marker.animate.move_to(self.marker_at(index)),
            *(Morph(a, b, run_time=1.5) for a, b in zip(old, self.formulas, strict=True)),
        )
        for cue, curve in zip(cues, (self.slope, self.output)[-len(cues) :], strict=True):
            step.wait_for(cue)
            self.play(Flow(curve, color=self.theme.accent), run_time=1.6)

    def corners(self, plot: Plot, activation: Activation) -> Figure:
        graph = as_piecewise(ZIGZAG.with_activation(activation), DOMAIN)
        return plot.dots(graph.joints, graph(graph.joints), self.theme.accent, 0.08)

    def bracket(self, plots: Sequence[Plot], slot: Box, text: str) -> Figure:
        span = Box(plots[0].box.left, plots[-1].box.right, slot.bottom, slot.top)
        corners = [span.at(0, 1), span.at(0, 0.82), span.at(1, 0.82), span.at(1, 1)]
        return Figure(path(corners, self.theme.muted, 3), Label(text, 32).place(span.at(0.5, 0.3)))
