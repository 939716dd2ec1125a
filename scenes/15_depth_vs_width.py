from itertools import pairwise

import numpy as np
from manim import ReplacementTransform, linear

from netlecture.notation import counted, number, word
from netlecture.stage import (
    Appear,
    Box,
    Draw,
    Figure,
    Flow,
    Formula,
    Knob,
    Label,
    Lesson,
    Live,
    Morph,
    Plot,
    Vanish,
    shallow_formula,
)
from netlecture.stage.props.sketch import network_sketch
from netlecture.stage.shapes import Marker
from netmath import Network, as_piecewise, most_regions_network, parameter_count, stacked
from netmath.examples import FOUR_SWEEPS
from netmath.experiments.depth_vs_width import budget, random_region_counts

DOMAIN = (0, 1)
NARROW = FOUR_SWEEPS.widths[0]
MODEST = budget(NARROW, 2)
ROWS = [most_regions_network(width, 1) for width in range(NARROW, MODEST.shallow)]
STACKS = [stacked(FOUR_SWEEPS, depth) for depth in (1, 2, 3, 4)]
SWEEPS = as_piecewise(FOUR_SWEEPS, DOMAIN).regions
WIDTH, DEPTH, SAMPLES, BIN = 10, 5, 1000, 5
BUDGETS = [budget(WIDTH, depth) for depth in range(1, DEPTH + 1)]
LARGE = BUDGETS[-1]


def regions(network: Network) -> int:
    return as_piecewise(network, DOMAIN).n_regions


class DepthVsWidth(Lesson):
    title = "Depth against width"
    goal = "Compare the regions that the same parameters can buy in a wide and in a deep network."

    def construct(self) -> None:
        self.wide, self.deep = self.theme.second, self.theme.accent
        self.top, self.footer = self.stage.rows(4.4, 1.1, gap=0.14)
        self.left, self.right = self.top.columns(1, 1.5, gap=0.7)
        self.units, self.layers = Knob(NARROW), Knob(1)
        self.two_ways_to_spend()
        self.go_wide()
        self.go_deep()
        self.keep_stacking()
        self.chart()
        self.random_networks()

    def two_ways_to_spend(self) -> None:
        self.chapter("Spend on width")
        left, right = self.stage.inset(0.4, 0.4, 0.1).columns(1, 1, gap=1.4)
        both = (
            self.priced(ROWS[-1].widths[0], 1, left, self.wide),
            self.priced(NARROW, 2, right, self.deep),
        )
        with self.say(
            f"With {MODEST.parameters} parameters to spend, should a network be wide, or deep? "
            "Let's count the straight pieces, or regions, that each can make."
        ) as step:
            self.play(Draw(*both, lag_ratio=0.8), run_time=step.until("Let's"))

    def go_wide(self) -> None:
        self.plot = Plot(self.right, DOMAIN, DOMAIN, x_ticks=(0, 0.5, 1), y_ticks=(0, 1))
        self.graph, self.count = self.plot.graph(ROWS[0], self.wide), self.counter(regions(ROWS[0]))
        self.network = self.growing(self.wide)
        with self.say("Start wide, with one input and one output. Each unit can add one joint."):
            self.play(Vanish(*self.everything()), run_time=0.5)
            self.play(Draw(self.network), Appear(self.plot))
            self.play(Draw(self.graph), Appear(self.count), run_time=3)
        cost = ROWS[1].n_parameters - ROWS[0].n_parameters
        with self.say(
            f"So another unit costs {word(cost)} parameters, and gives just one more region. "
            f"Our {MODEST.parameters} parameters buy {word(MODEST.shallow)} regions."
        ):
            for network in ROWS[1:]:
                # The new piece grows from the right-hand end.
                self.graph.add_line_to(self.graph.get_end())
                self.become(network, self.wide, 1.2)
                self.wait(0.4)
            self.play(Appear(self.rule(0, "shallow", "D + 1", "3 D + 1", self.wide)))

    def go_deep(self) -> None:
        self.chapter("Spend on depth")
        self.formula = Formula(f"y = {shallow_formula(FOUR_SWEEPS, colored=False)}", 32, self.deep)
        self.formula.place(self.footer.at(0.5, 0.2))
        pieces = [self.plot.graph(FOUR_SWEEPS, self.deep, over=span) for span in SWEEPS]
        with self.say(
            f"Now go back to {word(NARROW)} units. With these weights, the output sweeps "
            f"the whole range, from 0 to 1, {word(len(SWEEPS))} times."
        ) as step:
            self.play(self.units.to(NARROW, 1.5), Vanish(self.graph, self.count))
            wide, self.network = self.network, self.growing(self.deep)
            self.count = self.counter(len(SWEEPS))
            self.play(Vanish(wide), Appear(self.network, self.formula))
            self.play(Draw(*pieces, lag_ratio=1), run_time=step.remaining)
            self.play(Appear(self.count), run_time=0.5)
        with self.ask(
            "Spend the rest on a second layer, which applies the same function again. "
            "How many regions will there be now?",
            answer=f"{MODEST.deep}: each of the {len(SWEEPS)} sweeps makes a copy of all "
            f"{len(SWEEPS)} regions. One layer of the same cost has at most {MODEST.shallow}.",
        ):
            self.play(self.layers.to(2, 3), self.recount("?"))
            self.play(Flow(self.network.picture[0]), run_time=2)
        with self.say(
            "Each sweep hands on every value from 0 to 1, so it gets a full copy of the zigzag. "
            f"That is {MODEST.deep} regions against {MODEST.shallow}, for the same cost."
        ):
            for piece, span in zip(pieces, SWEEPS, strict=True):
                copy, band = self.plot.graph(STACKS[1], self.deep, over=span), self.plot.band(span)
                self.add(band)
                self.play(piece.animate.become(copy), run_time=1.7)
                self.remove(band)
            self.play(self.recount(regions(STACKS[1]), f", against {MODEST.shallow}"))
        self.remove(*pieces)
        self.graph = self.plot.graph(STACKS[1], self.deep)
        self.add(self.graph)

    def keep_stacking(self) -> None:
        third, fourth = STACKS[2:]
        cost = fourth.n_parameters - third.n_parameters
        with self.say(
            f"Each further layer adds {cost} parameters, but multiplies the regions by "
            f"{word(len(SWEEPS))}. First {regions(third)}, and then {regions(fourth)}."
        ) as step:
            step.wait_for("adds")
            self.become(third, self.deep, 3.5)
            step.wait_for("and then")
            self.become(fourth, self.deep, 2.5)
        rule = self.rule(1, "deep", "(D + 1)^K", "3 D + 1 + (K − 1) D (D + 1)", self.deep)
        condition = Formula("(D > 2)", 32, self.deep).place(self.footer.at(0.068, 0.2), "left")
        with self.say(
            "With K hidden layers of D units, the limit is (D + 1)ᴷ regions. "
            "It can be reached whenever D is more than two, and every extra layer costs the same."
        ) as step:
            self.play(Vanish(self.formula), run_time=1.5)
            self.play(Appear(rule[0]), Morph(self.count, rule[1], keep=True), run_time=3)
            step.wait_for("whenever")
            self.play(Appear(condition))
            step.wait_for("and every")
            self.play(Morph(self.network.picture[1], rule[2], keep=True), run_time=2)

    def chart(self) -> None:
        self.chapter("Regions against parameters")
        self.growth = plot = Plot(
            self.right,
            (0, 720),
            (1, 1e6),
            x_name='"parameters"',
            y_name='"regions"',
            x_ticks=(0, 200, 400, 600),
            y_ticks=(1, 1e2, 1e4, 1e6),
            log_y=True,
        )
        rows = [budget(width, 1) for width in range(1, LARGE.shallow)]
        shallow = plot.path([(row.parameters, row.shallow) for row in rows], self.wide)
        shallow_name = Label("shallow", 32, self.wide).place(plot.point(330, 15))
        deep_name = Formula(f'"deep," D = {WIDTH}', 32, self.deep).place(plot.point(190, 5e4))
        with self.say(
            "Chart the most regions against the parameters, on a logarithmic axis. "
            "A shallow network creeps along the bottom."
        ) as step:
            self.play(Vanish(self.plot, self.graph, self.count, self.network), run_time=0.5)
            self.units.value, self.layers.value = 1, 1
            wide = Live(lambda: self.priced(self.units.value, 1, self.left, self.wide))
            self.play(Appear(plot, wide))
            self.play(Draw(shallow), self.units.to(len(rows)), run_time=step.remaining)
            self.play(Appear(shallow_name), run_time=0.5)
        points = [(stack.parameters, stack.deep) for stack in BUDGETS]
        with self.say(
            f"A deep one, with {word(WIDTH)} units a layer, climbs in a straight line. "
            "On this axis, that is exponential growth."
        ):
            self.play(Vanish(wide), run_time=0.4)
            self.units.value = WIDTH
            self.play(Appear(self.network, plot.dots(*points[0], self.deep)), run_time=0.6)
            for depth, leg in enumerate(pairwise(points), 2):
                climb = Draw(plot.path(leg, self.deep), plot.dots(*leg[1], self.deep))
                self.play(self.layers.to(depth), climb, run_time=1.5)
            self.play(Appear(deep_name), run_time=0.5)
        with self.say(
            f"{word(DEPTH).title()} layers take {LARGE.parameters} parameters, and can make "
            f"{number(LARGE.deep)} regions. A shallow network gets at most {LARGE.shallow}."
        ) as step:
            self.play(Draw(plot.vertical(LARGE.parameters)), run_time=step.until("and can"))
            self.play(Draw(self.flag(LARGE.deep, self.deep, "disc")), run_time=1.5)
            step.wait_for("A shallow")
            self.play(Draw(self.flag(LARGE.shallow, self.wide, "square", lift=0.15)), run_time=1.5)

    def random_networks(self) -> None:
        self.chapter("The best case is rare")
        counts, drawn = random_region_counts(WIDTH, DEPTH, SAMPLES), Knob(0)
        edges = np.arange(0, 101, BIN)
        plot = Plot(
            self.left,
            (0, edges[-1]),
            (0, 260),
            x_name='"regions"',
            y_name='"random networks"',
            x_ticks=(0, 50, 100),
            y_ticks=(0, 100, 200),
        )

        def histogram() -> Figure:
            heights, _ = np.histogram(counts[: round(drawn.value)], edges)
            return plot.bars(edges[:-1] + BIN / 2, heights, self.theme.muted, 0.85 * BIN)

        with self.say(
            "But that takes carefully chosen weights. Give the same deep network random weights, "
            f"{number(SAMPLES)} times, and count its regions."
        ) as step:
            self.play(Flow(self.network.picture[0]), run_time=2)
            step.wait_for("Give")
            self.play(Vanish(self.network), run_time=0.5)
            self.play(Appear(plot, Live(histogram)), run_time=0.5)
            self.play(drawn.to(SAMPLES, step.remaining, linear))
        typical = round(float(np.median(counts)))
        with self.say(
            f"The typical count is only about {typical}. "
            "Depth multiplies what a network can do, but the weights must make use of it."
        ):
            marker = plot.dots(typical, 240, self.theme.ink, 0.1, "diamond")
            flag = self.flag(typical, self.theme.ink, "diamond", '"random" ≈ ', -0.2)
            self.play(Draw(plot.vertical(typical, self.theme.ink), marker), run_time=1.5)
            self.play(ReplacementTransform(marker.copy(), flag[0]), run_time=2)
            self.play(Appear(flag[1]))
            gap = [(LARGE.parameters, typical), (LARGE.parameters, LARGE.deep)]
            self.play(Flow(self.growth.path(gap), color=self.deep), run_time=2.5)

    def priced(self, width: float, depth: float, slot: Box, color: str) -> Figure:
        above, below = slot.inset(top=0.45).rows(6, 1, gap=0.1)
        units, layers = round(width), round(depth)
        price = counted(parameter_count([1, *[units] * layers, 1]), "parameter")
        shape = Formula(f'"width" D = {units} wide "depth" K = {layers}', 32, self.theme.muted)
        return Figure(
            network_sketch(width, depth, above, color),
            Label(price).place(below.center),
            shape.place(slot.at(0.5, 1) - (0, 0.2, 0)),
        )

    def growing(self, color: str) -> Live[Figure]:
        return Live(lambda: self.priced(self.units.value, self.layers.value, self.left, color))

    def counter(self, count: int | str, remark: str = "") -> Label:
        return Label(f"{count} regions{remark}", 40).place(self.plot.box.at(0.5, 1) + (0, 0.4, 0))

    def recount(self, count: int | str, remark: str = "") -> Morph:
        old, self.count = self.count, self.counter(count, remark)
        return Morph(old, self.count)

    def become(self, network: Network, color: str, run_time: float) -> None:
        count = regions(network)
        old, self.graph = self.graph, self.plot.graph(network, color, min(5.5, 24 / count**0.5))
        growth = self.units.to(network.widths[0]), self.layers.to(len(network.widths))
        self.play(
            *growth, ReplacementTransform(old, self.graph), self.recount(count), run_time=run_time
        )

    def rule(self, row: int, name: str, count: str, price: str, color: str) -> Figure:
        one, two, three = (self.footer.at(across, 0.75 - 0.55 * row) for across in (0, 0.2, 0.5))
        return Figure(
            Label(name, 32, color).place(one, "left"),
            Formula(f'"up to" {count} "regions"', 32, color).place(two, "left"),
            Formula(f'"from" {price} "parameters"', 32, color).place(three, "left"),
        )

    def flag(
        self, count: int, color: str, marker: Marker, prefix: str = "", lift: float = 0
    ) -> Figure:
        place = self.growth.point(LARGE.parameters, count) + (0.2, lift, 0)
        label = Formula(prefix + number(count), 32, color).place(place, "left")
        return Figure(self.growth.dots(LARGE.parameters, count, color, 0.1, marker), label)
