from dataclasses import astuple
from functools import partial

import numpy as np
from manim import Mobject

from netlecture.notation import counted, number, word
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
    Undim,
    Vanish,
    dots,
    path,
)
from netlecture.stage.props.arrangement import unit_lamps
from netlecture.stage.props.input_plane import input_plane
from netlecture.stage.props.unit_equations import (
    hidden_equation,
    output_equation,
    pre_activation,
    unit_name,
    weighted_sum,
)
from netlecture.stage.surface import Surface
from netlecture.theme import blend
from netmath import Network, partition
from netmath.experiments.multivariate import (
    NETWORK,
    SECOND_OUTPUT,
    THREE_INPUTS,
    clipped_unit,
    partial_sum,
)

CELLS = partition(NETWORK)
UNITS = range(NETWORK.widths[0])
EXAMPLE = (1, 0.5)
UNIT_HEIGHTS, OUTPUT_HEIGHTS = (-1.7, 1.3), (0, 2.2)


def between(one: Box, other: Box, share: float) -> Box:
    return Box(*(a + share * (b - a) for a, b in zip(astuple(one), astuple(other), strict=True)))


class Multivariate(Lesson):
    title = "More inputs, more outputs"
    goal = "See hidden units crease planes, and write a shallow network of any size."

    def construct(self) -> None:
        self.one_unit()
        self.three_units()
        self.add_up()
        self.two_outputs()
        self.any_size()

    def one_unit(self) -> None:
        self.chapter("A unit creases a plane")
        self.top, self.footer = self.stage.rows(5, 0.55, gap=0.05)
        self.left, self.right = self.stage.columns(1, 1.15)
        upper, lower = self.left.rows(1, 1, gap=0)
        self.asides = [*upper.columns(1, 1, gap=0), lower.columns(1, 2, 1, gap=0)[1]]
        self.turn, self.spread = Knob(-12), Knob(0)
        self.clips = [Knob(0) for _ in UNITS]
        self.units = [Live(partial(self.unit, d)) for d in UNITS]
        above, below = self.left.rows(4, 1.2, gap=0.2)
        diagram = NetworkDiagram(NETWORK, above.inset(0.3, 0.3, 0.1, 0.1), radius=0.5)
        line = Formula(pre_activation(NETWORK, 0), 38).place(below.center)
        rule = Formula(f'@h1(h_1) = "ReLU"[{line.name}]', 38).place(below.center)
        with self.say("What does a network look like when it has two inputs?") as step:
            self.play(Draw(diagram), Appear(self.units[0].picture.axes), run_time=step.duration)
        x1, x2 = EXAMPLE
        z = float(clipped_unit(0, 0)(EXAMPLE)[0])
        stem = self.stem(z)
        with self.say(
            "Each hidden unit weights both inputs, and adds a bias. "
            f"At x₁ = {number(x1)} and x₂ = {number(x2)}, the first unit gets {number(z)}."
        ) as step:
            self.play(Flow(diagram.edges(0, target=0)), run_time=1.5)
            self.play(Appear(line))
            step.wait_for("At x₁")
            self.play(Draw(*stem, lag_ratio=0.9), run_time=step.remaining)
        with self.say(
            "Do that for every input, and you get a tilted plane. "
            "It passes through zero along a line."
        ) as step:
            self.play(Appear(self.units[0].picture.facets), Vanish(stem[-1]), run_time=1.2)
            self.add(self.units[0])
            self.play(Vanish(*stem[:-1]), run_time=0.4)
            self.play(self.turn.to(-30, step.remaining))
        with self.say(
            "ReLU lifts the negative part to zero. "
            "That leaves a crease, with the unit active on only one side."
        ) as step:
            self.play(Morph(line, rule), self.clips[0].to(1, 2.5))
            self.play(self.turn.to(-12, step.remaining))
        self.leaving: list[Mobject] = [diagram, rule]

    def three_units(self) -> None:
        self.chapter("Creased planes add up")
        self.rules = [
            Formula(f'"ReLU"[{pre_activation(NETWORK, d)}]', 29).place(slot.center)
            for d, slot in enumerate(self.footer.columns(1, 1, 1, gap=0.1))
        ]
        with self.say(
            "The other two units have planes of their own, and each gets its own crease."
        ) as step:
            self.play(Vanish(*self.leaving), run_time=0.4)
            self.play(self.spread.to(1, 1.2))
            self.play(Appear(*self.units[1:], *self.rules), run_time=0.8)
            self.play(*(clip.to(1, step.remaining) for clip in self.clips[1:]))
        with self.ask(
            "The output weights these three, and adds them. "
            "How many flat pieces will the sum have?",
            answer=f"{len(CELLS)}: three lines that cross in a triangle. "
            "One of the on/off patterns never occurs.",
        ) as step:
            self.play(self.turn.to(-30, step.duration))

    def add_up(self) -> None:
        shares, self.lit = [Knob(0) for _ in UNITS], Knob(-1)
        self.moved, self.tilt = Knob(0), Knob(32)
        self.total = Live(lambda: self.sum_so_far([share.value for share in shares]))
        formula = Live(
            lambda: weighted_sum(partial_sum([share.value for share in shares]), "y").place(
                (self.right.center[0], self.footer.center[1])
            )
        )
        names = [Formula(unit_name(d)).place(self.asides[d].at(0.5, 0.08)) for d in UNITS]
        with self.say(
            "Start level, at the bias, and add the units one at a time. "
            "Each brings its crease, and its weight sets the bend."
        ) as step:
            self.play(Vanish(*self.rules), self.spread.to(2, 1.2), self.turn.to(-15, 1.2))
            self.play(Appear(self.total, formula, *names), Dim(*self.units), run_time=0.8)
            for share, unit in zip(shares, self.units, strict=True):
                self.play(Undim(unit), run_time=0.3)
                self.play(share.to(1, 1.8))
        plan = input_plane(self.left)
        creases = [plan.lines(CELLS.creases.of(0, d), self.theme.unit(d), 5) for d in UNITS]
        with self.say(
            f"Seen from above, the creases cut the input square into {word(len(CELLS))} regions."
        ):
            self.play(Vanish(*self.units, *names), run_time=0.5)
            self.play(Appear(plan), run_time=0.5)
            self.play(Draw(*creases, lag_ratio=0.7), run_time=1.5)
            numbers = self.count_off(plan)
        with self.say(
            "Each region is a convex polygon, and the filled dots show its active units. "
            "Above it, the surface is one flat facet."
        ) as step:
            lamps = unit_lamps(plan, CELLS)
            self.play(Vanish(*numbers), run_time=0.5)
            self.play(Appear(*lamps, lag_ratio=0.5), run_time=2)
            self.play(self.turn.to(-65, step.remaining + 0.5))
        self.leaving = self.everything(but=(self.total,))

    def two_outputs(self) -> None:
        self.chapter("Two outputs")
        change, halves = Knob(0), self.top.columns(1, 1)
        left, right = (slot.center for slot in self.footer.columns(1, 1))

        def other() -> Network:
            return NETWORK.towards(SECOND_OUTPUT, change.value)

        second = Live(lambda: self.output(other(), halves[1], "y_2"))
        formula = Live(lambda: weighted_sum(other(), "y_2").place(right))
        with self.say(
            "A second output reads the same hidden units, with weights of its own. "
            "So its surface can look quite different."
        ) as step:
            self.play(Vanish(*self.leaving), run_time=0.4)
            self.play(self.moved.to(1, 1.5), self.turn.to(-15, 1.5))
            self.play(Appear(second, formula, weighted_sum(NETWORK, "y_1").place(left)))
            self.play(change.to(1, step.remaining))
        with self.say(
            "But look straight down. The outputs share their units, so they share their creases."
        ):
            self.play(self.tilt.to(90, 3.5), self.turn.to(0, 3.5))

    def any_size(self) -> None:
        self.chapter("Any number of each")
        top, bottom = self.stage.rows(4.2, 1.3, gap=0.1)
        left, right = top.columns(1, 1.25)
        diagram = NetworkDiagram(THREE_INPUTS, left.inset(0.6, 0.6, 0.7, 0.05))
        n_inputs, n_units, n_outputs = THREE_INPUTS.sizes
        rows = [row.at(0.02, 0.5) for row in right.rows(*[1] * (n_units + n_outputs), gap=0)]
        hidden = [hidden_equation(d, n_inputs) for d in range(n_units)]
        outputs = [output_equation(j, n_units) for j in range(n_outputs)]
        for equation, row in zip([*hidden, *outputs], rows, strict=True):
            equation.place(row, "left")
        first, second = (w.size + b.size for w, b in THREE_INPUTS.layers)
        count = Label(
            f"{first} + {second} = {counted(THREE_INPUTS.n_parameters, 'parameter')}", 42
        ).place(bottom.center)
        with self.say(
            "With three inputs we cannot draw the surface, but the recipe is the same. "
            "Each hidden unit has a bias and a weight for every input, "
            "and then an activation, such as ReLU."
        ) as step:
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Draw(diagram), run_time=step.until("Each hidden") - 0.5)
            for d in UNITS:
                node = diagram.node(1, d)
                self.play(
                    Flow(diagram.edges(0, target=d)), Morph(node, hidden[d], keep=True), run_time=2
                )
        with self.say(
            "Each output has a bias, and a weight for every unit. "
            f"That makes {THREE_INPUTS.n_parameters} parameters."
        ) as step:
            for j, equation in enumerate(outputs):
                node = diagram.node(2, j)
                self.play(
                    Flow(diagram.edges(1, target=j)), Morph(node, equation, keep=True), run_time=1.5
                )
            self.play(Appear(count))
        self.generalise(diagram, hidden[-1], outputs[-1], count, bottom)
        self.turn.value, self.tilt.value = -55, 30
        with self.say(
            "Whatever the size, each unit makes one flat crease, and every output is a weighted "
            "sum of the same units."
        ) as step:
            self.play(Vanish(*hidden, *outputs), run_time=0.5)
            surface = Live(lambda: self.output(NETWORK, right.inset(right=1), "y"))
            size = Formula(f"D_i = {NETWORK.n_inputs}", 34).place(right.at(1, 0.5), "right")
            self.play(Appear(surface, size), run_time=0.7)
            self.play(self.turn.to(-15, step.remaining))

    def generalise(
        self, diagram: NetworkDiagram, hidden: Figure, last: Figure, count: Label, slot: Box
    ) -> None:
        left, right = (half.center for half in slot.columns(1, 1))
        unit = Formula("h_d = a[theta_(d 0) + sum_(i=1)^(D_i) theta_(d i) x_i]").place(left)
        output = Formula("y_j = phi.alt_(j 0) + sum_(d=1)^D phi.alt_(j d) h_d").place(right)
        sizes = [
            Formula(text, 34).place((diagram.centre(column)[0], slot.top + 0.4))
            for column, text in enumerate(
                ("bold(x) in RR^(D_i)", 'D "units"', "bold(y) in RR^(D_o)")
            )
        ]
        with self.say(
            "In general, there are Dᵢ inputs, and each hidden unit sums over them. "
            "Each of the Dₒ outputs sums over the D hidden units.",
        ) as step:
            self.play(Vanish(count), Appear(sizes[0]), run_time=0.7)
            self.play(Morph(hidden, unit, keep=True), run_time=2.5)
            step.wait_for("Each of")
            self.play(Morph(last, output, keep=True), Appear(*sizes[1:]), run_time=2.5)

    def unit(self, d: int) -> Surface:
        """Unit d, as `spread` takes it from the right, to its place in a row, and then aside."""
        spread, clip, color = self.spread.value, self.clips[d].value, self.theme.unit(d)
        in_row = self.top.columns(1, 1, 1, gap=0.1)[d]
        settled = max(spread - 1, 0)
        slot = between(in_row, self.right if spread < 1 else self.asides[d], abs(spread - 1))
        cells, is_large = partition(clipped_unit(d, clip)), spread <= 1
        off = blend(color, self.theme.muted, clip)
        return Surface(
            cells,
            slot,
            self.turn.value,
            elevation=28 + 17 * min(spread, 1),
            heights=(UNIT_HEIGHTS[0] * (1 - settled), UNIT_HEIGHTS[1] + settled),
            color=[color if is_on else off for is_on in cells.patterns[:, 0]],
            creases=[color] if clip else [],
            names=("x_1", "x_2", unit_name(d) if clip else "") if is_large else [""] * 3,
            ticks=spread < 0.5,
        )

    def stem(self, z: float) -> Figure:
        foot, head = self.units[0].picture.point(*EXAMPLE, [UNIT_HEIGHTS[0], z])
        value = Formula(number(z), 34, self.theme.unit(0)).place(head + (0, 0.4, 0))
        return Figure(
            dots(foot),
            path([foot, head], width=3, dashed=True),
            dots(head, self.theme.unit(0), 0.11),
            value,
        )

    def sum_so_far(self, shares: list[float]) -> Surface:
        moved = self.moved.value
        home = Box(self.right.left, self.right.right, self.top.bottom, self.top.top)
        slot = between(home, self.top.columns(1, 1)[0], moved)
        return self.output(partial_sum(shares), slot, "y_1" if moved else "y")

    def output(self, network: Network, slot: Box, name: str) -> Surface:
        theme = self.theme
        cells = partition(network)
        return Surface(
            cells,
            slot,
            self.turn.value,
            elevation=self.tilt.value,
            heights=OUTPUT_HEIGHTS,
            color=[theme.accent if i == self.lit.value else theme.muted for i in range(len(cells))],
            creases=[theme.unit(d) for d in UNITS],
            names=("x_1", "x_2", name),
        )

    def count_off(self, plan: Plot) -> list[Label]:
        centres, numbers = CELLS.polygons.centres, list[Label]()
        turns = np.arctan2(*centres.T)
        for cell in np.lexsort((turns, CELLS.patterns.any(axis=1))).tolist():
            self.lit.value = cell
            patch = plan.area([CELLS.polygons[cell]], self.theme.accent, 0.25)
            numbers.append(Label(str(len(numbers) + 1)).place(plan.point(*centres[cell])))
            self.add(patch)
            self.play(Appear(numbers[-1]), run_time=0.55)
            self.remove(patch)
        self.lit.value = -1
        return numbers
