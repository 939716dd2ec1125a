import numpy as np
from manim import ReplacementTransform, TransformFromCopy, linear

from netlecture.notation import number, word
from netlecture.stage import (
    LARGE,
    SMALL,
    Appear,
    Box,
    Dim,
    Draw,
    Figure,
    Formula,
    Knob,
    Label,
    Lesson,
    Live,
    Morph,
    Plot,
    Pulse,
    Undim,
    Vanish,
    cross,
    decision_map,
    dots,
    lines,
    tick,
)
from netlecture.stage.formulas import pre_activation_formula
from netmath import (
    Network,
    best_linear_score,
    common_point,
    correct_count,
    datasets,
    least_squares,
    line_through,
    partition,
    separating_line,
)
from netmath.examples import XOR

DATA = datasets.xor()
POINTS, LABELS = DATA.inputs, DATA.targets[:, 0].astype(int)
HIDDEN = XOR.trace(POINTS).activations[0]
BEST = best_linear_score(POINTS, LABELS)
CROSSING = np.asarray(common_point(POINTS, LABELS))
FIT = least_squares(Network([([[0, 0]], [0])]), DATA)
HIDDEN_LINE = separating_line(HIDDEN, LABELS)
LEVEL = float(XOR(POINTS).mean())
VIEW = (-0.4, 1.4)


class Xor(Lesson):
    title = "The XOR problem"
    goal = "Explain why no linear model computes XOR, and how two hidden units do."

    def construct(self) -> None:
        self.truth_table()
        self.try_lines()
        self.why_not()
        self.hidden_units()

    def truth_table(self) -> None:
        self.chapter("Four points")
        top, self.footer = self.stage.rows(5.2, 0.45, gap=0.05)
        left, self.right = top.columns(1, 1)
        self.plot = self.square(left, "x")
        self.points = [
            self.marker(self.plot.point(*p), c) for p, c in zip(POINTS, LABELS, strict=True)
        ]
        self.rows = [self.row(index) for index in range(len(POINTS))]
        self.header = Figure(
            *(
                Formula(name, 40).place(self.cell(c, -1))
                for c, name in enumerate(["x_1", "x_2", "y"])
            ),
            lines([(self.cell(-0.45, -0.45), self.cell(3.9, -0.45))], self.theme.muted, 2),
        )
        with self.say("How much can one straight line do? Here is a tiny problem, called XOR."):
            self.play(Draw(self.plot), Draw(self.header), run_time=3)
        with self.say(
            "Two inputs are each 0 or 1. The output is 1 exactly when they differ."
        ) as step:
            self.play(Appear(*self.rows, lag_ratio=0.7), run_time=step.until("The output"))
            self.play(Pulse(*self.rows[1:3], lag_ratio=0.5), run_time=step.remaining)
        with self.say("Each row is a point in the plane: a square for 0, and a disc for 1."):
            for row, point in zip(self.rows, self.points, strict=True):
                self.play(TransformFromCopy(row[-1], point), run_time=1.1)

    def try_lines(self) -> None:
        self.chapter("Try a line")
        angle, x1, x2 = Knob(0.2), Knob(0.5), Knob(0.5)

        def model() -> Network:
            return line_through((x1.value, x2.value), angle.value)

        self.line = Live(lambda: decision_map(self.plot, partition(model(), [VIEW] * 2).decision()))
        self.score = Live(lambda: self.verdicts(model()))
        self.linear = Formula("y = phi.alt_0 + phi.alt_1 x_1 + phi.alt_2 x_2")
        self.linear.place((self.plot.box.center[0], self.footer.center[1]))
        with self.say(
            "A linear model draws one straight boundary. "
            "It answers 1 on one side, and 0 on the other."
        ) as step:
            self.play(Appear(self.linear, self.line))
            self.play(angle.to(-0.3, step.until("It answers")))
            self.play(Appear(self.score))
        with self.ask(
            "We may turn it and slide it as we like. Can any line get all four points right?",
            answer=f"No. The best line gets {BEST} of {len(POINTS)}.",
        ):
            self.play(angle.to(0.3, 2))
            self.play(x1.to(0.7, 2))
        with self.say(
            "Turn it, slide it, and watch the score. Fix one point, and another goes wrong."
        ):
            self.play(angle.to(np.pi / 4, 1.5), x1.to(0.25, 1.5), x2.to(0.25, 1.5))
            self.play(x1.to(1.15, 2), x2.to(1.15, 2))
            self.play(angle.to(7 * np.pi / 4, 3, linear), x1.to(0.75, 3), x2.to(0.25, 3))
        with self.say(f"It never passes {word(BEST)} out of {word(len(POINTS))}."):
            self.play(angle.to(13 * np.pi / 4, 3), x1.to(0.75, 3), x2.to(0.75, 3))

    def why_not(self) -> None:
        self.chapter("Why no line works")
        diagonals = [self.plot.path(POINTS[c == LABELS], self.color_of(c)) for c in (1, 0)]
        crossing = self.plot.dots(CROSSING[0], CROSSING[1], None, 0.13, "ring")
        name = Formula(f"({', '.join(map(number, CROSSING))})", SMALL)
        name.place(self.plot.point(*CROSSING) + (0.4, 0, 0), "left")
        with self.say(
            "Here is why. If both discs are on one side of a line, so is everything between them. "
            "The same goes for the squares."
        ) as step:
            self.play(Vanish(self.line, self.score), Dim(self.header, *self.rows))
            step.wait_for("discs")
            self.play(Pulse(*self.points[1:3]))
            self.play(Draw(diagonals[0]), run_time=step.until("The same"))
            self.play(Draw(diagonals[1]), run_time=step.remaining)
        with self.say("But these diagonals cross. That one point would have to lie on both sides."):
            self.play(Appear(crossing, name))
            self.play(Pulse(crossing), run_time=1.5)
        heading = Label("best fit", 32, self.theme.muted).place(self.cell(3.25, -1))
        fitted = [
            Formula(number(y), 40).place(self.cell(3.25, row))
            for row, y in enumerate(FIT(POINTS)[:, 0])
        ]
        with self.say(
            "Training does not help. "
            f"The least-squares fit gives up, "
            f"and answers {number(FIT.layers[0].biases[0])} everywhere."
        ) as step:
            self.play(Undim(self.header, *self.rows), Appear(heading))
            self.play(Appear(*fitted, lag_ratio=0.8), run_time=step.remaining)

    def hidden_units(self) -> None:
        self.chapter("Add two hidden units")
        space = self.square(self.right, "h")
        for label, d in ((space.x_label, 0), (space.y_label, 1)):
            label.set_fill(self.theme.unit(d))
        slots = self.footer.columns(5, 5, 3)
        units = [
            Formula(
                f'@h{d + 1}(h_{d + 1}) = "ReLU"[{pre_activation_formula(XOR, d, ["x_1", "x_2"])}]'
            ).place(slots[d].center)
            for d in range(2)
        ]
        cells = partition(XOR, [VIEW] * 2)
        halves = [
            self.plot.area(
                [cells.polygons[int(cells.patterns[:, d].argmax())]], self.theme.unit(d), 0.25
            )
            for d in range(2)
        ]
        with self.say(
            "So add two hidden units. The first measures how far x₁ exceeds x₂, "
            "and is zero otherwise. The second does the opposite."
        ) as step:
            self.play(Vanish(*self.everything(but=(self.plot, *self.points))))
            self.play(Draw(space), run_time=step.until("The first"))
            for unit, half, cue in zip(units, halves, ("The first", "The second"), strict=True):
                step.wait_for(cue)
                self.play(Draw(unit), Appear(half), run_time=2)
        moved = [self.marker(space.point(*h), c) for h, c in zip(HIDDEN, LABELS, strict=True)]
        with self.say(
            "Now plot each point at its two hidden values. The discs stay apart, "
            "but both squares land on the same spot."
        ) as step:
            for cue, indices in (("each point", (2, 1)), ("both squares", (0, 3))):
                step.wait_for(cue)
                for index in indices:
                    self.play(TransformFromCopy(self.points[index], moved[index]), run_time=1.6)
        output = Formula("y = @h1(h_1) + @h2(h_2)").place(slots[2].center)
        split = decision_map(space, partition(HIDDEN_LINE, [VIEW] * 2).decision())
        with self.say(
            "Here, one line is enough. Just add the two units: 0 for squares, 1 for discs."
        ) as step:
            self.play(Draw(split), run_time=step.until("Just add"))
            self.play(
                Morph(
                    Figure(*(u.part(f"h{d}") for d, u in enumerate(units, 1))), output, keep=True
                ),
                run_time=2,
            )
        back = decision_map(self.plot, cells.decision(LEVEL))
        with self.say(
            "Carry that boundary back to the inputs, and it becomes two lines, "
            f"with all {word(correct_count(XOR, DATA, LEVEL))} points right."
        ):
            self.play(Vanish(*halves))
            edges = [self.plot.lines(edge, width=5) for edge in cells.decision(LEVEL).boundary]
            self.play(*(TransformFromCopy(split[-1], edge) for edge in edges), run_time=2.5)
            self.play(Appear(*back[:-1]))
        with self.say(
            "That is what hidden units are for. They move the data until a line is enough."
        ) as step:
            step.wait_for("They move")
            travellers = [point.copy() for point in self.points]
            self.play(*map(ReplacementTransform, travellers, moved), run_time=2.5)

    def square(self, slot: Box, letter: str) -> Plot:
        return Plot(
            slot,
            VIEW,
            VIEW,
            x_name=f"{letter}_1",
            y_name=f"{letter}_2",
            x_ticks=(0, 1),
            y_ticks=(0, 1),
            equal=True,
        )

    def color_of(self, label: int) -> str:
        return self.theme.accent if label else self.theme.second

    def marker(self, place: np.ndarray, label: int) -> Figure:
        return dots(place, self.color_of(label), 0.16, "disc" if label else "square")

    def cell(self, column: float, row: float) -> np.ndarray:
        return self.right.at(0.12 + 0.19 * column, 0.68 - 0.16 * row)

    def row(self, index: int) -> Figure:
        label = LABELS[index]
        inputs = (
            Formula(number(x), 40).place(self.cell(c, index)) for c, x in enumerate(POINTS[index])
        )
        output = Formula(number(label), 40, self.color_of(label)).place(self.cell(2, index))
        return Figure(*inputs, output, self.marker(self.cell(2.45, index), label))

    def verdicts(self, model: Network) -> Figure:
        is_right = (model(POINTS)[:, 0] > 0) == LABELS
        marks = (
            tick(self.cell(3.4, row)) if right else cross(self.cell(3.4, row), self.theme.unit3)
            for row, right in enumerate(is_right)
        )
        total = Label(f"{correct_count(model, DATA)} of {len(POINTS)} right", LARGE)
        return Figure(*marks, total.place((self.cell(1.7, 0)[0], self.footer.top - 0.1)))
