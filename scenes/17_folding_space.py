from itertools import product

import numpy as np
from manim import linear

from netlecture.notation import number, word
from netlecture.stage import (
    Appear,
    Depth,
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
    decision_map,
    dots,
)
from netlecture.stage.paper import Paper
from netlecture.stage.props.input_plane import input_plane
from netmath import correct_count, partition, shallow
from netmath.experiments import folding_space as experiment
from netmath.experiments.folding_space import CUT, CUT_LEVEL, DISC_AND_RING, FOLDS, SPIRALS

MIRROR_IMAGES = np.array(list(product((-0.85, 0.85), (-0.7, 0.7))))
WIDTHS = experiment.SPIRAL_START.widths
LAYERS = range(len(WIDTHS))


def lingering(time: float) -> float:
    """A pace that dwells on the early steps of training, where most of the change is."""
    return float(time**2.2)


class FoldingSpace(Lesson):
    title = "Folding the plane"
    goal = "See how folds turn one straight cut into a closed boundary, and training finds its own."

    def construct(self) -> None:
        self.no_line_works()
        self.fold()
        self.cut_and_unfold()
        self.train()
        self.creases()
        self.sum_up()

    def no_line_works(self) -> None:
        self.chapter("A disc inside a ring")
        self.left, self.right = self.stage.columns(1, 1)
        self.folds, self.zoom, angle = Knob(0), Knob(0), Knob(0)
        self.plane = Live(self.zoomed)
        self.paper = Live(lambda: Paper(self.zoomed(), self.folds.value, DISC_AND_RING))
        key = [self.key(row) for row in range(2)]
        with self.say(
            "How can a network, made of straight pieces, separate classes like these? "
            "One fills a disc, and the other forms a ring around it."
        ) as step:
            self.play(Appear(self.plane))
            self.play(Draw(self.paper), run_time=step.until("One fills"))
            self.play(Appear(*key, lag_ratio=0.8), run_time=step.remaining)
        attempt = Live(lambda: self.attempt(angle.value))
        with self.say(
            "No straight line separates them. Any side that holds the disc holds part of the ring."
        ) as step:
            self.play(Appear(attempt), run_time=0.6)
            self.play(angle.to(4, step.remaining))
        self.leaving = (attempt, *key)

    def fold(self) -> None:
        self.chapter("Fold twice")
        top, *self.rows = self.right.rows(3.3, 0.7, 0.7, 0.7, gap=0.08)
        graph = Plot(
            top, (-1, 1), (0, 1), x_name="x_1", y_name="|x_1|", x_ticks=(-1, 0, 1), y_ticks=(0, 1)
        )
        hinges = [
            graph.graph(shallow([(0, sign)], (0, 1)), self.theme.unit(d))
            for d, sign in enumerate((1, -1))
        ]
        first, second = self.absolute(1), self.absolute(2)
        with self.say(
            "So change the plane instead. Add ReLU[x₁] to ReLU[−x₁], and you get |x₁|."
        ) as step:
            self.play(Vanish(*self.leaving), run_time=0.6)
            self.play(Appear(graph), run_time=step.until("Add"))
            self.play(Draw(hinges[0]), Appear(first.part("h1")), run_time=step.until("ReLU[−"))
            self.play(Draw(hinges[1]), Appear(first.part("h2")), run_time=step.until("and you"))
            total = graph.graph(shallow([(0, 1), (0, -1)], (0, 1, 1)), width=6.5)
            self.play(Draw(total), Appear(first.part("")), run_time=step.remaining)
        pins, x = Live(self.pins), MIRROR_IMAGES[-1, 0]
        twins = Figure(graph.horizontal(x), graph.dots([-x, x], x, None, 0.11, "ring"))
        with self.say(
            "That folds the plane like paper. The left half lands on the right, "
            "and mirror images become one point."
        ) as step:
            self.play(Appear(pins, twins))
            self.play(self.folds.to(1, step.remaining))
        with self.say("Do the same with x₂, and the bottom folds onto the top.") as step:
            self.play(Morph(first, second, keep=True), run_time=1.4)
            self.play(self.folds.to(2, 3))
        self.leaving = (pins, twins)

    def cut_and_unfold(self) -> None:
        self.chapter("Cut once, and unfold")
        decision = partition(FOLDS.then(CUT)).decision()
        cut = input_plane(self.left, 0).path([(0, CUT_LEVEL), (CUT_LEVEL, 0)], width=6)
        rule = Formula(f'"cut:" quad |x_1| + |x_2| = {number(CUT_LEVEL)}')
        uncut = self.paper
        self.paper = Live(lambda: Paper(self.zoomed(), self.folds.value, DISC_AND_RING, decision))
        with self.say(
            "Now the disc is packed into the corner, and the ring lies further out. "
            "One straight cut separates them."
        ) as step:
            self.play(Vanish(*self.leaving), run_time=0.5)
            self.play(self.zoom.to(1, 2.5))
            step.wait_for("One straight")
            self.play(Draw(cut), Appear(rule.place(self.rows[2].center)), run_time=step.remaining)
        with self.ask(
            "The cut goes through every layer of the paper. Unfolded, what shape is the cut?",
            answer="A diamond around the disc: one copy of the cut in each quarter.",
        ) as step:
            self.play(Appear(self.paper), Vanish(uncut, cut), run_time=1.5)
            step.wait_for("what shape")
            self.play(Flow(cut, color=self.theme.accent), run_time=step.remaining)
        with self.say(
            "Let's see. Unfold once, and it is a wedge. "
            "Unfold again, and it closes into a diamond. "
            f"One cut has been used {word(len(decision.boundary))} times."
        ) as step:
            self.play(self.zoom.to(0, 1.2))
            self.play(self.folds.to(1, 2.3))
            self.play(self.folds.to(0, 2.8))
            sides = self.zoomed().lines(decision.boundary)
            self.play(Flow(sides, color=self.theme.accent), run_time=step.remaining)

    def train(self) -> None:
        self.chapter("Learn two spirals")
        run, scores = experiment.spiral_run(), experiment.spiral_scores()
        self.spirals = plot = input_plane(self.right, shaded=False)
        self.points = plot.classes(SPIRALS, 0.055)
        top, self.below = self.left.rows(3, 2.5, gap=0.15)
        ink = [self.theme.ink]
        colors = [ink * 2, *([self.theme.unit(k)] * WIDTHS[k] for k in LAYERS), ink]
        self.diagram = NetworkDiagram(run.final, top.inset(0.5, 0.5), colors=colors)
        self.step, self.last_step = Knob(0), int(run.steps[-1])
        chart = Plot(
            self.below,
            (0, self.last_step),
            (0, len(SPIRALS)),
            x_name='"step"',
            y_name='"correct"',
            y_ticks=(0, len(SPIRALS) // 2, len(SPIRALS)),
        )
        with self.say(
            "We chose those folds by hand. For two spirals, let a network find its own creases. "
            f"It has {word(len(WIDTHS))} hidden layers of {word(WIDTHS[0])} units."
        ) as step:
            step.wait_for("For two")
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Appear(plot, self.points, lag_ratio=0.5), run_time=1.2)
            self.play(Draw(self.diagram), Appear(chart), run_time=step.remaining)
        self.boundary = Live(
            lambda: decision_map(plot, partition(run.at(self.step.value)).decision(), 0.14)
        )
        curve = np.column_stack([run.steps, scores])
        progress = Live(lambda: chart.path(curve[: round(self.step.value) + 1], width=4))
        tally = Live(
            lambda: Label(f"{scores[round(self.step.value)]} of {len(SPIRALS)}", 34).place(
                chart.box.at(1, 1) + (0, 0.38, 0), "right"
            )
        )
        with self.say(
            "The weights start at random. As training goes on, the boundary winds in between "
            f"the arms, until all {scores[-1]} points are on the correct side."
        ) as step:
            self.play(Appear(self.boundary, progress, tally))
            step.wait_for("As training")
            self.play(self.step.to(self.last_step, step.remaining + 1, lingering))
        self.leaving = (chart, progress, tally)

    def creases(self) -> None:
        self.chapter("Creases, layer by layer")
        plot, cells = self.spirals, partition(experiment.spiral_run().final)
        self.drawn = drawn = self.crease_lines()
        texts = ("straight", "bent by layer 1", "bent by layers 1 and 2")
        notes = [
            Label(f"layer {k + 1}: {text}", 36, self.theme.unit(k)).place(
                self.below.at(0.08, 0.75 - 0.3 * k), "left"
            )
            for k, text in enumerate(texts)
        ]
        with self.say(
            "Look inside. Each unit creases the plane where it switches on, "
            "and the first layer's creases are straight lines."
        ) as step:
            self.play(Vanish(*self.leaving, self.boundary), Dim(self.points))
            self.play(Flow(self.diagram.edges(0)), Appear(notes[0]), run_time=1.2)
            self.play(Draw(drawn[0]), run_time=step.remaining)
        unit = experiment.most_bent_unit(cells, 1)
        example = plot.lines(cells.creases.of(1, unit), self.theme.unit(1), 6)
        bends = dots(plot.to_frame(experiment.bends(cells, 1, unit)), marker="ring")
        with self.say(
            "A second-layer unit works on a plane that is already creased. "
            "So its own crease bends where it meets an earlier one."
        ) as step:
            self.play(Flow(self.diagram.edges(1, target=unit)), run_time=1.2)
            self.play(Draw(example), run_time=step.until("bends"))
            self.play(Appear(bends, notes[1]))
        with self.say(
            "Here is the rest of that layer. The third layer's creases are bent by both."
        ) as step:
            self.play(Vanish(example, bends), Draw(drawn[1]), run_time=step.until("The third"))
            self.play(Dim(drawn[0], drawn[1]), Appear(notes[2]), run_time=0.5)
            self.play(Draw(drawn[2]), run_time=2.8)
        with self.say(
            "The boundary is straight within each region, and turns only at a crease."
        ) as step:
            self.play(Dim(drawn[2]), run_time=0.5)
            self.play(Draw(self.boundary), run_time=step.remaining)
            self.play(Undim(self.points), run_time=0.5)
        self.leaving = (self.diagram, *notes)

    def sum_up(self) -> None:
        titles = [
            Label(text, 34).place(plot.box.at(0.58, 1) + (0, 0.38, 0))
            for plot, text in ((self.zoomed(), "folded by hand"), (self.spirals, "learned"))
        ]
        with self.say(
            "Chosen or learned, the idea is the same. Hidden layers crease and fold the plane, "
            "until one straight cut is enough."
        ):
            self.folds.value = 2
            self.play(Vanish(*self.leaving, *self.drawn, self.boundary), run_time=0.6)
            self.step.value = 0
            moving = Live(lambda: self.crease_lines().faded(0.5))
            self.play(Appear(self.plane, self.paper, self.boundary, moving), run_time=0.7)
            self.play(self.folds.to(0, 6, linear), self.step.to(self.last_step, 6, lingering))
            self.play(Appear(*titles))

    def zoomed(self) -> Plot:
        return input_plane(self.left, self.zoom.value - 1, shaded=False)

    def key(self, row: int) -> Figure:
        place = self.right.at(0.25, 0.74 - 0.16 * row)
        color = self.theme.second if row else self.theme.accent
        return Figure(
            dots(place, color, 0.13, "square" if row else "disc"),
            Label("outer ring" if row else "inner disc", 42, color).place(
                place + (0.45, 0, 0), "left"
            ),
        )

    def attempt(self, angle: float) -> Figure:
        line = experiment.line_past_the_disc(angle)
        score = f"{correct_count(line, DISC_AND_RING)} of {len(DISC_AND_RING)} correct"
        return Figure(
            decision_map(self.plane.picture, partition(line).decision()),
            Label(score, 46).place(self.right.at(0.22, 0.32), "left"),
        )

    def absolute(self, axis: int) -> Formula:
        x = f"x_{axis}"
        terms = f'@h1("ReLU"[{x}]) + @h2("ReLU"[-{x}])'
        colors = {"h1": self.theme.ink, "h2": self.theme.ink} if axis == 2 else {}
        return Formula(f"|{x}| = {terms}", colors=colors).place(self.rows[axis - 1].center)

    def pins(self) -> Figure:
        centres = Paper(self.plane.picture, self.folds.value).point(MIRROR_IMAGES)
        return dots(centres, None, 0.11, "ring").at_depth(Depth.DOT + 0.5)

    def crease_lines(self) -> Figure:
        creases = partition(experiment.spiral_run().at(self.step.value)).creases
        return Figure(
            *(
                self.spirals.lines(creases.of(k), self.theme.unit(k), 2.8 - 0.6 * k).at_depth(
                    Depth.GUIDE
                )
                for k in LAYERS
            )
        )
