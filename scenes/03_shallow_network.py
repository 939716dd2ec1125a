from functools import partial

import numpy as np
from manim import DL, DR, Mobject, ReplacementTransform

from netlecture.notation import counted, linear_sum, listed, number, word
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
    Pulse,
    Undim,
    Vanish,
    arrow,
    lines,
    outline,
)
from netlecture.stage.props.parameter_names import (
    GENERAL_SUM,
    parameter_tags,
    symbolic_line,
    symbolic_sum,
)
from netlecture.stage.props.stacking import Slab
from netlecture.stage.props.sum_board import SumBoard, Zoom
from netmath import as_piecewise
from netmath.examples import TEN_PARAMETERS as NETWORK
from netmath.experiments.assembly import CROSSINGS, DOMAIN, OFFSET, THETA, WEIGHTS, term, total

GRAPH = as_piecewise(NETWORK, DOMAIN)
UNITS = range(len(WEIGHTS))
SAMPLE = 1.25
CLOSE, WIDE = (-1.3, 1.3), (-2.6, 4)
NAMES = [f"@h{d + 1}(h_{d + 1})" for d in UNITS]
TERMS = list(zip(WEIGHTS, NAMES, strict=True))
FUNCTION = "y = f[x, bold(phi.alt)]"


def numeric_line(d: int) -> str:
    """With the part names of `symbolic_line`, so that each symbol turns into its value."""
    offset, slope = THETA[d]
    rise = f"@slope{d + 1}({number(abs(slope))}) x"
    return linear_sum([(1, f"@offset{d + 1}({number(offset)})"), (np.sign(slope), rise)])


def underline(part: Figure, color: str) -> Figure:
    return lines([[part.get_corner(side) - (0, 0.1, 0) for side in (DL, DR)]], color)


class ShallowNetwork(Lesson):
    title = "Inside a shallow network"
    goal = "Follow a network from ten parameters to its graph: lines, clipped, scaled and added."

    def construct(self) -> None:
        self.meet_the_network()
        self.count_parameters()
        self.clip()
        self.scale()
        self.stack()
        self.one_input()
        self.shift()
        self.joints()
        self.recipe()

    def meet_the_network(self) -> None:
        self.chapter("Diagram and formula")
        self.desk, self.footer = self.stage.rows(4.8, 0.7, gap=0.1)
        left, right = self.desk.columns(1.25, 1, gap=0.9)
        diagram = NetworkDiagram(NETWORK, left.inset(left=0.3, bottom=0.15, top=0.4), radius=0.46)
        aside = diagram.centre(1, 1) * (1, 0, 0)
        rows = [(right.left, diagram.centre(1, d)[1]) for d in UNITS]
        sums = [
            Formula(symbolic_line(d), 44).place(np.add(rows[d], (1.75, 0)), "left") for d in UNITS
        ]
        units = [
            Formula(f"{NAMES[d]} = a[{symbolic_line(d)}]", 44).place(rows[d], "left") for d in UNITS
        ]
        self.board = SumBoard(self.desk, DOMAIN, Zoom(CLOSE, WIDE), Zoom(WIDE, (-1.25, 1)), units)
        with self.say(
            "How does a neural network turn one number into another? "
            f"This shallow one has an input, one layer of {word(len(UNITS))} hidden units, "
            "and an output."
        ) as step:
            self.play(Draw(diagram.shift(-aside)), run_time=step.until("This"))
            self.play(Pulse(*map(diagram.column, range(3)), lag_ratio=1), run_time=step.remaining)
        with self.say("Each unit starts with a straight line: an offset, plus a slope times x."):
            self.play(diagram.animate.shift(aside))
            self.tags = parameter_tags(diagram)
            for d in UNITS:
                tags = Figure(self.tags[f"offset{d + 1}"], self.tags[f"slope{d + 1}"])
                self.play(Flow(diagram.edges(0, target=d)), Appear(*tags), run_time=0.7)
                self.play(Morph(tags, sums[d], keep=True))
        with self.say(
            "It passes the result through an activation function, a.",
            spoken="It passes the result through an activation function, called [[ˈeɪ]].",
        ):
            for d in UNITS:
                self.play(Morph(sums[d], units[d]), Pulse(diagram.node(1, d)))
        self.rule = Formula(f"y = {symbolic_sum(NAMES)}", 40).place(self.footer.center)
        tags = Figure(self.tags["height"], *(self.tags[f"weight{d + 1}"] for d in UNITS))
        with self.say("The output weights the units, and adds them to an offset of its own."):
            self.play(Flow(diagram.edges(1)), Appear(*tags), run_time=1.8)
            self.play(Morph(Figure(tags, diagram.column(1)), self.rule, keep=True), run_time=2.2)

    def count_parameters(self) -> None:
        written = symbolic_sum([f"thin a[{symbolic_line(d)}]" for d in UNITS])
        full = Formula(f"{FUNCTION} = {written}").place(self.footer.center)
        with self.say(
            f"Written out in full, that is {word(NETWORK.n_parameters)} parameters. "
            "Together we call them ϕ, and the network f[x, ϕ]."
        ):
            self.play(Morph(self.rule, full), run_time=1.5)
            for count, (name, tag) in enumerate(self.tags.items(), 1):
                tally = Label(counted(count, "parameter"), color=self.theme.accent)
                tally.place(self.desk.at(0, 0.1), "left")
                frames = (outline(tag, padding=0.1), underline(full.part(name), self.theme.accent))
                self.add(tally)
                self.play(Draw(*frames), run_time=0.45)
                self.remove(tally, *frames)
            self.add(tally)
        self.rule = full

    def clip(self) -> None:
        self.chapter("Lines, clipped and scaled")
        self.clipped, self.scaled = [Knob(0) for _ in UNITS], [Knob(0) for _ in UNITS]
        board = self.board
        curves = [Live(partial(self.curve, d)) for d in UNITS]
        with self.say(
            f"Give them values, and draw the {word(len(UNITS))} lines. "
            "These are the pre-activations."
        ) as step:
            self.play(Vanish(*self.everything(but=(self.rule, *self.board.headers))), run_time=0.5)
            self.play(*(board.head_term(d, numeric_line(d)) for d in UNITS), run_time=1.3)
            self.play(Appear(*(Live(partial(board.term_plot, d)) for d in UNITS)), run_time=0.6)
            self.play(Draw(*curves, lag_ratio=0.7), run_time=step.remaining)
        plots = [board.term_plot(d) for d in UNITS]
        ghosts = [plots[d].graph(term(d, 0, 0), self.theme.muted, 2.5, dashed=True) for d in UNITS]
        with self.say(
            "Our activation is ReLU, which replaces anything negative by zero. "
            "The clipped lines are the hidden units."
        ) as step:
            self.add(Figure(*ghosts).at_depth(Depth.GUIDE))
            for d in UNITS:
                unit = board.head_term(d, f"{NAMES[d]} = a[{numeric_line(d)}]")
                self.play(self.clipped[d].to(1), unit, run_time=step.duration / len(UNITS))
        corners = [Live(partial(self.corner, d)) for d in UNITS]
        places = [
            Formula(f"x = {number(x)}", 32, self.theme.unit(d)).place(
                plots[d].point(x + 0.4 * np.sign(THETA[d][1]), -0.2)
            )
            for d, x in enumerate(CROSSINGS)
        ]
        with self.say(
            f"Each has a corner where its line crosses zero: at {listed(map(number, CROSSINGS))}."
        ) as step:
            step.wait_for("crosses")
            self.play(Appear(*map(Figure, corners, places), lag_ratio=1), run_time=step.remaining)
        self.notes = (*ghosts, *places)

    def scale(self) -> None:
        first, second, third = map(number, WEIGHTS)
        with self.say(
            f"Next, the weights scale the units: the first by {first}, the second by {second}, "
            f"which turns it upside down, and the third by {third}. No corner moves."
        ) as step:
            self.play(Vanish(*self.notes), run_time=0.4)
            self.play(self.board.term_zoom.knob.to(1, 1.5))
            for d, cue in enumerate(("the first", "the second", "the third")):
                step.wait_for(cue)
                weight = Pulse(self.rule.part(f"weight{d + 1}"))
                header = self.board.head_term(d, linear_sum([TERMS[d]]))
                self.play(self.scaled[d].to(1), header, weight, run_time=1.7)

    def stack(self) -> None:
        self.chapter("Stack them up")
        with self.ask(
            f"Now we will add these {word(len(UNITS))} graphs. "
            "How many straight pieces will the sum have?",
            answer=f"{word(GRAPH.n_regions).title()}: each unit brings one joint.",
        ):
            moves = (self.board.head_term(d, linear_sum([TERMS[d]]), squeezed=True) for d in UNITS)
            self.play(self.board.squeeze.to(1), *moves, run_time=2)
            self.play(Draw(Live(self.board.sum_plot)), run_time=1.5)
        narration = [
            "Lay down the first.",
            "Stack the second on top of it. It is negative, so it pulls the right side down.",
            "The third goes on top of that, and pushes the left side up. "
            f"The sum has {word(GRAPH.n_regions)} pieces.",
        ]
        self.layers: list[Mobject] = []
        self.latest: list[Mobject] = []
        for d, text in enumerate(narration):
            with self.say(text):
                self.add_layer(d)

    def one_input(self) -> None:
        heights = [float(term(d)(SAMPLE)) for d in UNITS]
        plots, plot = [self.board.term_plot(d) for d in UNITS], self.board.sum_plot()
        parts = [f"@h{d + 1}({number(abs(height))})" for d, height in enumerate(heights)]
        signs, result = np.sign(heights), total(len(UNITS))(SAMPLE)
        values = [
            Formula(linear_sum([(signs[d], parts[d])]), 30).place(plots[d].point(0.85, 3.5))
            for d in UNITS
        ]
        working = Formula(f"{linear_sum(zip(signs, parts, strict=True))} = {number(result)}", 32)
        arrows = [
            arrow(plots[d].point(SAMPLE, 0), plots[d].point(SAMPLE, heights[d])) for d in UNITS
        ]
        point = plot.dots(SAMPLE, result, None, 0.12, "ring")
        with self.say(
            f"At each x, the heights just add. At {SAMPLE}, they come to {number(result)}."
        ):
            self.play(Draw(*map(Figure, arrows, values), lag_ratio=0.7), run_time=2.5)
            self.play(
                Morph(Figure(*values), working.place(plot.point(1, -1.3)), keep=True), run_time=2
            )
            self.play(Appear(point))
        self.layers += [*values, *arrows, working, point]

    def shift(self) -> None:
        shifted = Knob(0)
        output = Live(lambda: self.board.sum_plot().graph(total(len(UNITS), shifted.value)))
        with self.say(
            f"Last, ϕ₀ shifts the whole graph, here by {number(OFFSET)}. "
            "Zoom in: this is the network's output."
        ) as step:
            self.play(Vanish(*self.layers, *self.latest), Appear(output))
            header = self.board.head_sum(f"y = {linear_sum([(OFFSET, ''), *TERMS])}")
            self.play(shifted.to(1), header, Pulse(self.rule.part("height")), run_time=2.5)
            step.wait_for("Zoom")
            self.play(self.board.sum_zoom.knob.to(1, 2.5))

    def joints(self) -> None:
        self.chapter("Joints and regions")
        plot = self.board.sum_plot()
        with self.say("Each unit's corner has become a joint, at the very same x.") as step:
            for d, x in enumerate(CROSSINGS):
                color = self.theme.unit(d)
                joint = ReplacementTransform(self.corner(d), plot.dots(x, GRAPH(x), color, 0.11))
                self.play(joint, Draw(plot.vertical(x, color)), run_time=step.duration / len(UNITS))
        with self.say(
            f"{word(len(GRAPH.joints)).title()} joints cut the inputs into {word(GRAPH.n_regions)} "
            "regions, with one straight piece on each."
        ) as step:
            for count, span in enumerate(GRAPH.regions, 1):
                tally = Label(str(count), 34).place(plot.point(np.mean(span), -1.05))
                piece = Flow(plot.graph(GRAPH, over=span), color=self.theme.accent)
                self.play(Appear(tally), piece, run_time=step.duration / GRAPH.n_regions)

    def recipe(self) -> None:
        general = Formula(f"{FUNCTION} = {GENERAL_SUM}", 40).place(self.footer.center)
        results = [m for m in self.everything() if m.get_left()[0] > self.board.sum_slot.left - 0.1]
        with self.say(
            "With any number of units, the recipe is the same. "
            "Draw lines, clip them, scale them, and add them up."
        ) as step:
            self.play(Morph(self.rule, general), run_time=2)
            undone = (knob.to(0) for knob in (*self.clipped, *self.scaled))
            self.play(Dim(*results, *self.board.headers), *undone)
            step.wait_for("clip")
            self.play(*(knob.to(1, 0.9) for knob in self.clipped))
            self.play(*(knob.to(1) for knob in self.scaled), Undim(*self.board.headers))
            self.play(Undim(*results))

    def add_layer(self, d: int) -> None:
        """Carry a term across, and rest it on the sum so far."""
        plot, color, lifted = self.board.sum_plot(), self.theme.unit(d), Knob(0)
        across, resting = Slab.of(plot, term(d)), Slab.of(plot, term(d), on=[total(d)])
        slab = Live(lambda: across.towards(resting, lifted.value).drawn(color))
        carried = across.drawn(color, arrows=False)
        header = self.board.head_sum(linear_sum(TERMS[: d + 1]), joining=d)
        self.play(ReplacementTransform(self.curve(d), carried), header, run_time=1.5)
        self.play(Vanish(carried), Appear(slab), run_time=0.4)
        if d:
            self.play(lifted.to(1, 2.2))
        so_far = plot.graph(total(d + 1)).at_depth(Depth.DOT)
        self.play(Draw(so_far), Vanish(*self.latest), run_time=0.8)
        shading, _, *arrows = slab.snapshot()
        self.remove(slab)
        self.add(shading, *arrows)
        self.layers.append(shading)
        self.latest = [*arrows, so_far]

    def curve(self, d: int) -> Figure:
        unit = term(d, self.clipped[d].value, self.scaled[d].value)
        return Slab.of(self.board.term_plot(d), unit).drawn(self.theme.unit(d), arrows=False)

    def corner(self, d: int) -> Figure:
        return self.board.term_plot(d).dots(CROSSINGS[d], 0, self.theme.unit(d), 0.11)
