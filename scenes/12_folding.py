import numpy as np
from manim import ReplacementTransform

from netlecture.notation import counted, word
from netlecture.stage import (
    Appear,
    Box,
    Draw,
    Figure,
    Flow,
    FoldedLine,
    Formula,
    Knob,
    Label,
    Lesson,
    Live,
    NetworkDiagram,
    Plot,
    Pulse,
    Vanish,
    dots,
    number_line,
    shallow_formula,
)
from netmath import Network, as_piecewise, max_shallow_regions, most_regions_network
from netmath.examples import FIRST_FOLD, SECOND_FOLD

DOMAIN = (-1, 1)
FIRST, SECOND = as_piecewise(FIRST_FOLD, DOMAIN), as_piecewise(SECOND_FOLD, DOMAIN)
COMPOSED = FIRST_FOLD.then(SECOND_FOLD)
BOTH = as_piecewise(COMPOSED, DOMAIN)
UNITS = sum(COMPOSED.widths)
ONE_LAYER = most_regions_network(UNITS, 1).slice([0.5], [0.5])
STRIP, PAPER_HEIGHT = 7.6, 2.7


class Folding(Lesson):
    title = "Composing networks folds the input"
    goal = "See one network fold its input, so that a second network's regions are repeated."

    def construct(self) -> None:
        self.two_networks()
        self.fold()
        self.unfold()
        self.count()

    def two_networks(self) -> None:
        self.chapter("Two networks in a row")
        top, self.footer = self.stage.rows(5, 0.5, gap=0.1)
        self.slots = top.columns(1, 1, 1.35, gap=0.3)
        self.desk = Box(self.slots[1].left + 0.1, top.right, top.bottom, top.top)
        one = NetworkDiagram(FIRST_FOLD, Box(-6, 0.55, -1.9, 2.4), radius=0.55)
        names, ink = [["y"], ["h'_1", "h'_2", "h'_3"], ["y'"]], self.theme.ink
        two = NetworkDiagram(
            SECOND_FOLD, Box(-0.55, 6, -1.9, 2.4), names=names, colors=[[ink] * 3] * 3, radius=0.55
        )
        labels = [
            Label(f"{which} network", 34, self.theme.muted).place((x, -2.5))
            for which, x in (("first", -2.72), ("second", 2.72))
        ]
        with self.say(
            "What happens when one network feeds another? "
            f"Here are two, each with {word(FIRST_FOLD.widths[0])} hidden units."
        ):
            self.play(Draw(one, two, lag_ratio=0.8), run_time=2.5)
            self.play(Appear(*labels))
            for edges in (one.edges(0), one.edges(1), two.edges(0), two.edges(1)):
                self.play(Flow(edges, color=self.theme.accent), run_time=0.6)

    def fold(self) -> None:
        self.chapter("The first network folds")
        self.first = first = self.axes(0, "x", "y", "first network")
        self.formula = Formula(f"y = {shallow_formula(FIRST_FOLD)}", 32).place(self.footer.center)
        pieces = self.pieces(first, FIRST_FOLD)
        with self.say(
            f"Between −1 and 1, the first network has {word(FIRST.n_regions)} regions. "
            "Its output sweeps the whole range: up, down, and up again."
        ) as step:
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Appear(first, self.formula))
            self.play(Appear(*self.bands(first), lag_ratio=0.6), run_time=step.until("Its output"))
            self.play(Draw(*pieces, lag_ratio=1), run_time=step.remaining)
        self.folded, self.lowered = Knob(0), Knob(0)
        self.strip = Live(self.paper)
        self.x_scale = self.ruler("input x", STRIP)
        with self.say("Think of the inputs as a strip of paper.") as step:
            self.play(Draw(self.strip), Appear(self.x_scale), run_time=step.duration)
        y_scale = self.ruler("output y", 4)
        with self.say(
            "The network stretches the strip, and folds it back over itself, twice."
        ) as step:
            self.play(Vanish(self.x_scale), run_time=0.5)
            self.play(self.folded.to(1, step.remaining))
            self.play(Appear(y_scale), run_time=0.5)
        self.y = Knob(0.1)
        self.level = Live(self.level_line)
        pins = Live(lambda: dots(self.paper().point(self.inputs()), radius=0.1))
        with self.say(
            f"So {word(len(self.inputs()))} different inputs land on each output. "
            "Whatever comes next cannot tell them apart."
        ):
            self.play(Appear(self.level, pins))
            self.play(self.y.to(0.75, 2))
            self.play(self.y.to(-0.6, 2.5))
        self.leaving = (pins, y_scale)

    def unfold(self) -> None:
        self.chapter("The second network is copied")
        pins, y_scale = self.leaving
        formula = Formula(f"y' = {shallow_formula(SECOND_FOLD, 'y', colored=False)}", 32)
        foot = self.desk.at(0.5, 0.42)
        slot = Box(foot[0] - 2.63, foot[0] + 2.38, foot[1] - 0.45, self.desk.top)
        above = Plot(
            slot, DOMAIN, DOMAIN, x_name="y", y_name="y'", x_ticks=(-1, 0, 1), y_ticks=(-1, 0, 1)
        )
        graph = above.graph(SECOND)
        with self.say(
            f"Next comes the second network. It takes y as its input, "
            f"and has {word(SECOND.n_regions)} regions of its own."
        ) as step:
            self.play(Vanish(pins, y_scale, self.level, self.formula), self.lowered.to(1))
            self.play(Appear(above, formula.place(self.footer.center)))
            self.play(Draw(graph), run_time=step.remaining)
        with self.ask(
            "Now run one after the other. How many regions will the composition have?",
            answer=f"{FIRST.n_regions} × {SECOND.n_regions} = {BOTH.n_regions} on [−1, 1]: "
            "each layer of the fold gets its own copy of the second network.",
        ):
            self.play(Flow(self.first.graph(FIRST)), run_time=2)
            self.play(Flow(graph, color=self.theme.accent), run_time=2)
        drawing = Live(lambda: self.paper().drawing(BOTH, DOMAIN, PAPER_HEIGHT))
        sheets = Live(lambda: self.paper().sheets(PAPER_HEIGHT))
        with self.say(
            "Lay its graph over the folded strip, and press it through every layer."
        ) as step:
            self.play(Vanish(above), Appear(sheets))
            copies = drawing.snapshot()
            self.remove(graph)
            self.play(
                *(ReplacementTransform(graph.copy(), c) for c in copies), run_time=step.remaining
            )
            self.remove(*copies)
            self.add(drawing)
        with self.say(
            f"Then unfold. We get {word(FIRST.n_regions)} copies, and the middle one is mirrored."
        ) as step:
            self.play(self.folded.to(0, 4), self.lowered.to(0.7, 4))
            self.play(Pulse(drawing.picture[1]), Appear(self.x_scale))
        self.second = self.axes(1, "y", "y'", "second network")
        self.composed = self.axes(2, "x", "y'", "composed")
        with self.say("This is the graph of the two networks together."):
            self.play(Vanish(self.strip, sheets, self.x_scale, formula), run_time=0.6)
            copies = drawing.snapshot()
            self.remove(drawing)
            self.play(
                *map(ReplacementTransform, copies, self.pieces(self.composed, COMPOSED)),
                run_time=1.6,
            )
            self.middle = Figure(self.second, self.second.graph(SECOND))
            self.play(Appear(self.composed, *self.bands(self.composed), self.middle))

    def count(self) -> None:
        self.chapter("Count the regions")
        product = f"{FIRST.n_regions} × {SECOND.n_regions} = {counted(BOTH.n_regions, 'region')}"
        totals = [
            self.total(self.first, counted(FIRST.n_regions, "region")),
            self.total(self.second, counted(SECOND.n_regions, "region")),
        ]
        with self.say(
            f"Count the pieces. {word(FIRST.n_regions).title()} copies of {word(SECOND.n_regions)} "
            f"make {word(BOTH.n_regions)} regions."
        ):
            self.count_off(self.composed, COMPOSED)
            self.play(Appear(*totals, self.total(self.composed, product), lag_ratio=0.4))
        shown = [m for m in self.everything() if m.get_center()[0] < self.slots[2].left]
        slot = self.slots[0].inset(0.3, 0.3, 0.1, 0.1)
        diagram = NetworkDiagram(ONE_LAYER, slot)
        flat = Plot(
            self.slots[1], DOMAIN, (0, 1), x_ticks=(-1, 0, 1), y_ticks=(0, 1), title="one layer"
        )
        limit = self.total(flat, f"at most {max_shallow_regions(UNITS)}")
        shallow = (diagram, flat, flat.graph(ONE_LAYER))
        with self.say(
            f"Put the same {word(UNITS)} units in a single layer, and each adds just one joint. "
            f"That makes at most {word(max_shallow_regions(UNITS))} regions."
        ):
            self.play(Vanish(*shown), run_time=0.6)
            self.play(Draw(*shallow, lag_ratio=0.5), run_time=3)
            self.count_off(flat, ONE_LAYER)
            self.play(Appear(limit), run_time=0.5)
        with self.say(
            "Units side by side add regions. Layers can multiply them, "
            "because a fold lets every later joint be used again."
        ) as step:
            step.wait_for("Layers")
            self.play(Vanish(*shallow, limit), run_time=0.5)
            self.play(Appear(*shown, self.level, Live(self.outputs)), run_time=0.7)
            self.play(self.y.to(0.8, 3))
            self.play(self.y.to(0.1, 1.5))

    def axes(self, slot: int, x: str, y: str, title: str) -> Plot:
        ticks = (-1, 0, 1)
        return Plot(
            self.slots[slot],
            DOMAIN,
            DOMAIN,
            x_name=x,
            y_name=y,
            x_ticks=ticks,
            y_ticks=ticks,
            title=title,
        )

    def pieces(self, plot: Plot, network: Network) -> list[Figure]:
        return [
            plot.graph(network, self.theme.unit(i), over=span)
            for i, span in enumerate(FIRST.regions)
        ]

    def bands(self, plot: Plot) -> list[Figure]:
        return [plot.band(span, self.theme.unit(i)) for i, span in enumerate(FIRST.regions)]

    def paper(self) -> FoldedLine:
        lowered = self.lowered.value
        centre = self.desk.at(0.5, 0.52 - 0.33 * lowered)
        return FoldedLine(FIRST, centre, self.folded.value, length=STRIP, gap=0.4 - 0.33 * lowered)

    def ruler(self, name: str, length: float) -> Figure:
        return number_line(self.desk.at(0.5, 0.22), length, (-1, 0, 1), name)

    def inputs(self) -> np.ndarray:
        return FIRST.preimages(self.y.value)

    def level_line(self) -> Figure:
        y = self.y.value
        return Figure(self.first.horizontal(y), self.first.dots(self.inputs(), y, radius=0.1))

    def outputs(self) -> Figure:
        y, xs = self.y.value, self.inputs()
        return Figure(
            self.second.dots(y, SECOND(y), radius=0.1), self.composed.dots(xs, BOTH(xs), radius=0.1)
        )

    def total(self, plot: Plot, text: str) -> Label:
        return Label(text).place((plot.box.center[0], self.footer.center[1]))

    def count_off(self, plot: Plot, network: Network) -> None:
        for count, span in enumerate(as_piecewise(network, DOMAIN).regions, 1):
            piece, tally = (
                plot.graph(network, self.theme.accent, 9, over=span),
                self.total(plot, str(count)),
            )
            self.add(tally)
            self.play(Draw(piece), run_time=0.4)
            self.remove(piece, tally)
