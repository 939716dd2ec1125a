from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Floats, relu, sigmoid

from ..shared.bikes import DAY
from . import facts
from .arch import CLOSE, OVER_THE_HINGES, Arch
from .boxes import (
    BESIDE_THE_GAUGE,
    Chain,
    MeasuredBox,
    around,
    box_color,
    boxes,
    comparison,
    measured_gap,
    shaded_gaps,
    widest_at,
)
from .curves import HIRES, HOURS, JUMP_AT, jagged, jumping, pole, smooth, where_pole_reaches
from .day import HEADED, SLOT, WHOLE_DAY, Day, Window, Zigzags
from .facts import ARCH, BOX, BOX_STARTS, CHAINS, PEAK, TOLERANCES, UNLUCKY, ZIGZAGS

SMOOTH_DAY: Window = (WHOLE_DAY[0], (-190, 690))
UNDER_THE_THEOREM: Window = (WHOLE_DAY[0], (-60, 730))
MIDDAY: Window = ((9.3, 15.4), (115, 350))
NEIGHBOURS: Window = ((10.4, 15.4), (120, 300))
EVENING_CLIMB: Window = ((10.4, 18.6), (130, 630))
AT_THE_JUMP: Window = ((11.4, 14.6), (140, 460))
AT_THE_POLE: Window = ((18.5, 23.3), (0, 760))
UP_THE_POLE: Window = ((21.5, 23.1), (380, 1400))
CORNER = np.array([SLOT.left + 0.65, 2.55])
"""Where readings start, in the empty corner above the small hours."""
NEXT_LINE = np.array([0, -0.65])


class Approximation(Lesson):
    def construct(self) -> None:
        self.day = Day(SMOOTH_DAY)
        self.axes = self.day.plot, self.day.ticks
        self.limit = Readout(
            "tolerance", lambda: self.day.tolerance.value, CORNER, size=42, color=self.theme.accent
        )
        self.play_the_game()
        self.split_the_arch()
        self.roughen()
        self.chain(*self.one_box())
        self.lose()
        network = Zigzags(self.day, ZIGZAGS, width=4)
        self.count_the_cost(network, self.state_the_theorem(network))
        self.sum_up(network)

    def play_the_game(self) -> None:
        day, plot, accent = self.day, self.day.plot, self.theme.accent
        data = plot.dots(HOURS, HIRES, accent)
        name = label("hires", color=accent).place(plot.point(12.2, 600))
        credit = label("credit", size=SMALL, color=self.theme.muted)
        credit.place(plot.point(23, -140), "right")
        winner = plot.graph(facts.WINNER)
        reach = Live(lambda: self.reach_of_tube(12.3))
        with self.step("rush") as step:
            step.play(Appear(*self.axes, data, name, credit))
            step.at("curve", Draw(day.curve), tempo=SLOW)
            step.at("straight", Vanish(data), Draw(winner), tempo=SLOW)
            step.at("tube", Vanish(name, credit), Appear(self.limit, reach))
            step.play(day.tolerance.to(facts.OPENING_TOLERANCE), tempo=GENTLE)
            step.at("band", Appear(day.tube), tempo=STEADY)
            step.at("win", Flow(winner), tempo=SLOW)
            step.at("any", Vanish(winner), day.roughness.to(1), tempo=STEADY)
            step.at("thin", day.tolerance.to(TOLERANCES[0]), tempo=STEADY)
            step.at("stop", Vanish(reach), day.roughness.to(0), tempo=STEADY)

    def reach_of_tube(self, x: float) -> Figure:
        """Arrows from the curve, one tolerance up and one down."""
        day = self.day
        height = smooth(x) + day.roughness.value * (jagged(x) - smooth(x))
        walls = height + np.array([-1, 1]) * day.tolerance.value
        return day.plot.arrows(x, height, walls, self.theme.accent, 5)

    def split_the_arch(self) -> None:
        day, arch = self.day, Arch(self.day)
        with self.step("target") as step:
            step.at("pin", Appear(*arch.pins, lag_ratio=0.3))
            step.at("join", Draw(arch.network.graph), tempo=GENTLE)
            step.at("network", Appear(*arch.hinges, lag_ratio=0.7))
            step.at("worst", Vanish(self.limit), Appear(arch.gaps))
            step.play(day.zoom(OVER_THE_HINGES, HEADED), tempo=SLOW)
            step.at("closer", Pulse(arch.network.graph))

        with self.step("predict") as step:
            step.at("gap", Vanish(day.tube), Appear(arch.old_gap))
            step.at("joint", Appear(arch.ring))
            halves = [arch.width(foot, PEAK, "half") for foot in ARCH]
            step.at("halves", Draw(*halves, lag_ratio=0.5))

        with self.step("quarter") as step:
            step.at("unit", Vanish(*halves, arch.old_gap))
            step.play(Appear(arch.new_hinge, arch.new_pin, *arch.weights))
            self.add(arch.old_chord)
            step.meanwhile(arch.network.stage.to(1), until="settle")
            step.at("lift", Pulse(arch.weights[0], arch.weights[2]))
            step.at("settle", Vanish(arch.ring), Appear(arch.old_gap))
            step.at("left", Appear(arch.new_gap))
            hinges = Vanish(*arch.hinges, arch.new_hinge, *arch.weights)
            step.play(hinges, day.zoom(CLOSE), tempo=STEADY)
            bar, stack = arch.stack()
            step.at("stack", *(Become(bar, copy, keep=True) for copy in stack), tempo=STEADY)
            half = arch.width(ARCH[0], PEAK, "half")
            step.at("why", Vanish(*stack), Draw(half))
            slopes = arch.slopes_at_the_feet()
            step.at("slope", Appear(*slopes))
            step.play(Appear(arch.tangent), arch.touching.to(PEAK), tempo=GENTLE)
            step.at("again", Vanish(half, arch.tangent, *slopes), Appear(arch.last_pins), tempo=0.2)
            step.play(arch.network.stage.to(2), tempo=1)

    def roughen(self) -> None:
        day, split = self.day, Zigzags(self.day, facts.UNLUCKY_SPLIT)
        knots, (floor, roof) = facts.UNLUCKY_SPLIT[1].knots, facts.extent(jagged, *UNLUCKY)
        with self.step("jagged") as step:
            self.clear_to(*self.axes, day.curve)
            step.play(day.zoom(WHOLE_DAY), tempo=GENTLE)
            step.at("rough", day.roughness.to(1), tempo=STEADY)
            step.at("closer", day.zoom(around(UNLUCKY, 0.15, 0.15, 0.25)), tempo=SLOW)
            shade = Live(lambda: shaded_gaps(day.plot, split.now()))
            ends = day.beads(UNLUCKY, jagged(UNLUCKY))
            middle = Live(lambda: day.beads(knots[1], split.now()(knots[1])))
            gaps = []
            for zigzag in facts.UNLUCKY_SPLIT:
                x = widest_at(zigzag)
                level = roof + 6 if jagged(x) > zigzag(x) else floor - 6
                gaps.append(measured_gap(day, zigzag, x, level))
            step.at("chord", Draw(split.graph), Appear(ends, shade, gaps[0]), tempo=0.7)
            step.at("split", Vanish(gaps[0]), Appear(middle), split.stage.to(1), tempo=STEADY)
            step.play(Appear(gaps[1]))
            before = label("before", round(facts.UNLUCKY_GAPS[0]), color=self.theme.muted)
            step.play(Appear(before.beside(gaps[1][-1], "right", 0.35)))

    def one_box(self) -> tuple[Figure, Figure]:
        day, chord = self.day, facts.chords(jagged, BOX)
        box = MeasuredBox(day, jagged, (BOX_STARTS[0], BOX[1]))
        wide, nearer = (around((start, BOX[1]), 0.1, 0.04, 0.12) for start in BOX_STARTS[:2])
        line = Live(lambda: day.plot.graph(chord, width=6).at_depth(0.5))
        ends = Live(lambda: day.beads(BOX, jagged(BOX)))
        x, (floor, roof) = Knob(BOX[0] + 0.05), facts.extent(jagged, *BOX)
        nearest = around(BOX, 0.08, 0.04, 0)[0], (floor - 5, floor + TOLERANCES[0] + 1)
        gap = Live(lambda: measured_gap(day, chord, x.value, roof + 7))
        shade = Live(lambda: shaded_gaps(day.plot, chord))
        meaning = headline("meaning")
        with self.step("box") as step:
            self.clear_to(*self.axes, day.curve)
            step.play(day.zoom(wide, BESIDE_THE_GAUGE), tempo=1.6)
            step.at("draw", Draw(box.box))
            step.play(Appear(box.height))
            step.at("tolerance", Appear(box.tolerance))
            step.at("taller", Pulse(box.box))
            step.at("narrow", box.stretch.to((BOX_STARTS[1], BOX[1])), tempo=6)
            step.at("nearer", day.zoom(nearer, BESIDE_THE_GAUGE))
            step.at("continuous", Appear(meaning))
            step.at("enough", box.stretch.to((BOX_STARTS[2], BOX[1])))
            step.at("below", box.stretch.to(BOX), tempo=SLOW)
            step.at("nearest", Vanish(meaning), day.zoom(nearest, BESIDE_THE_GAUGE))
            step.at("chord", Draw(line))
            step.at("ends", Appear(ends))
            step.play(Pulse(*ends.picture))
            step.at("whole", Pulse(line))
            step.at("curve", Draw(stretch := self.bright_stretch()), tempo=STEADY)
            step.at("gap", Vanish(stretch), Appear(shade, gap))
            step.play(x.to(BOX[1] - 0.05), tempo=3.4)
            step.play(x.to(widest_at(chord)), tempo=STEADY)
            step.at("inside", Appear(comparison(facts.gap_of(chord, jagged), roof - floor)))
        return box.box, line

    def bright_stretch(self) -> Figure:
        xs = facts.samples_of(*BOX)
        return self.day.plot.path(np.column_stack([xs, jagged(xs)]), self.theme.accent, 11)

    def chain(self, first: Figure, chord: Figure) -> None:
        day, edges = self.day, CHAINS[0]
        chain, finer = Chain(day, edges, BOX), Chain(day, CHAINS[1], (0, 0), width=2)
        after = edges[edges.index(BOX[1]) + 1 :]
        network = Zigzags(day, ZIGZAGS, width=4.5)
        count = Readout("boxes", chain.count, CORNER + NEXT_LINE, size=42, color=box_color())
        recount = Readout("boxes", finer.count, CORNER + NEXT_LINE, size=42, color=box_color())
        units = label("units", facts.boxes, size=42).place(CORNER + 2 * NEXT_LINE, "left")
        with self.step("tube") as step:
            self.clear_to(*self.axes, day.curve, first, chord)
            step.meanwhile(chain.reach.to((BOX[0], after[0])), until="more")
            self.add(chain.boxes)
            step.at("next", day.zoom(NEIGHBOURS), tempo=STEADY)
            step.at("more", chain.reach.to((BOX[0], after[1])))
            step.meanwhile(chain.reach.to((BOX[0], 18.05)), until="all")
            step.at("steep", Vanish(first), day.zoom(EVENING_CLIMB), tempo=STEADY)
            step.at("all", day.zoom(WHOLE_DAY), chain.reach.to(DAY), tempo=GENTLE)
            step.play(Appear(count))
            step.at("chords", Draw(network.graph), tempo=GENTLE)
            self.remove(chord)
            step.at("inside", Vanish(chain.boxes), Appear(day.tube, self.limit, units))
            step.at("thinner", Vanish(count, units), day.tolerance.to(TOLERANCES[1]), tempo=1)
            self.add(finer.boxes)
            step.at("mend", Appear(recount).taking(QUICK), finer.reach.to(DAY, run_time=GENTLE))
            step.play(network.stage.to(1), tempo=1)

    def lose(self) -> None:
        day, plot = self.day, self.day.plot
        box = MeasuredBox(day, jumping, (JUMP_AT - 1.2, JUMP_AT + 1.2))
        rungs = np.arange(float(pole(DAY[0])), 1700, 0.99 * TOLERANCES[1])
        edges, climbed = where_pole_reaches(rungs).tolist(), Knob(4)
        ladder = Live(lambda: boxes(plot, pole, edges[: int(climbed.value) + 1], 3))
        count = Readout("boxes", lambda: int(climbed.value), CORNER, size=42, color=box_color())
        wall, chain = Live(lambda: day.walls(DAY[1])), Chain(day, CHAINS[1], (0, 0), width=2)
        with self.step("jump") as step:
            self.clear_to(*self.axes, day.curve, day.tube)
            step.play(day.zoom(AT_THE_JUMP, BESIDE_THE_GAUGE), tempo=1.6)
            step.at("jump", day.jump.to(1), tempo=STEADY)
            step.at("split", Appear(box.box, box.height, box.tolerance))
            step.play(box.stretch.to((JUMP_AT - 0.01, JUMP_AT + 0.01)), tempo=SLOW)
            crossing = plot.graph(facts.CROSSING).at_depth(0.5)
            step.at("never", Vanish(box.box, box.height), Draw(crossing), tempo=GENTLE)
            step.at("leave", Appear(self.breach()))
            step.at("pole")
            self.clear_to(*self.axes, day.curve)
            step.play(day.zoom(AT_THE_POLE), day.jump.to(0), day.blow_up.to(1), tempo=GENTLE)
            step.play(Appear(wall, ladder, count))
            step.meanwhile(climbed.to(len(edges) - 1, rate_func=linear), until="rule")
            step.at("finish", day.zoom(UP_THE_POLE), tempo=SLOW)
            step.at(
                "rule",
                Vanish(ladder, count, wall),
                day.zoom(WHOLE_DAY),
                day.blow_up.to(0),
                tempo=1.5,
            )
            self.add(chain.boxes)
            step.play(chain.reach.to(DAY), tempo=SLOW)
            step.at("ends", Appear(self.ends()))

    def breach(self) -> Figure:
        """The part of the crossing that is outside the tube."""
        xs = facts.samples_of(*facts.ACROSS_THE_JUMP)
        xs = xs[abs(facts.CROSSING(xs) - jumping(xs)) > TOLERANCES[1]]
        plot, color = self.day.plot, self.theme.second
        part = plot.graph(facts.CROSSING, color, 12, over=(xs[0], xs[-1])).at_depth(0.6)
        words = label("outside", size=42, color=color)
        return Figure(part, words.place(plot.point(JUMP_AT + 0.08, 282), "left"))

    def ends(self) -> Figure:
        day, accent = self.day, self.theme.accent
        return Figure(day.walls(*DAY), day.beads(DAY, jagged(DAY), accent))

    def state_the_theorem(self, network: Zigzags) -> Figure:
        day, name, ends = self.day, headline("theorem"), Live(self.ends)
        rows = (("continuous", "interval"), ("above_zero", "exists"), ("inside",))
        clauses = {one: headline(one) for row in rows for one in row}
        statement = {}
        for index, row in enumerate(rows):
            left = CORNER[0] + 0.2
            for one in row:
                statement[one] = label(one).place((left, TOP[1] - 0.5 * index), "left")
                left += statement[one].width + 0.17
        with self.step("theorem") as step:
            self.clear_to(*self.axes, day.curve)
            step.play(day.zoom(UNDER_THE_THEOREM, HEADED), tempo=0.8)
            step.play(Appear(name))
            day.tolerance.value = 0
            step.at("continuous", Vanish(name), Appear(clauses["continuous"]), Pulse(day.curve))
            step.at(
                "interval", Vanish(clauses["continuous"]), Appear(clauses["interval"]), Draw(ends)
            )
            step.at("included", Pulse(*ends.picture[1]))
            step.at(
                "tolerance", Vanish(clauses["interval"]), Appear(clauses["above_zero"], day.tube)
            )
            step.play(day.tolerance.to(TOLERANCES[0]), tempo=GENTLE)
            step.at(
                "exists",
                Vanish(clauses["above_zero"]),
                Appear(clauses["exists"]),
                Draw(network.graph).taking(GENTLE),
            )
            step.at(
                "inside",
                Vanish(clauses["exists"]),
                Appear(clauses["inside"]),
                Flow(network.graph).taking(GENTLE),
            )
            step.at("whole", Vanish(clauses["inside"]), Appear(*statement.values()))
        return statement["exists"]

    def count_the_cost(self, network: Zigzags, exists: Figure) -> None:
        day = self.day
        untrained, large = headline("untrained"), headline("large")
        combs = [Live(partial(self.comb, edges)) for edges in CHAINS]
        counts = [
            label("cost", limit, units, size=BODY).place(CORNER + index * NEXT_LINE, "left")
            for index, (limit, units) in enumerate(zip(TOLERANCES, facts.UNITS, strict=True))
        ]
        with self.step("cost") as step:
            step.play(Draw(underline(exists, self.theme.ink, 0.06)))
            step.at("train")
            self.clear_to(*self.axes, day.curve, day.tube, network.graph)
            step.play(Appear(untrained))
            step.at("large", Vanish(untrained), Appear(large, counts[0]), Draw(combs[0]))
            for stage, cue in enumerate(("half", "again"), start=1):
                step.at(cue, day.tolerance.to(TOLERANCES[stage]), tempo=1)
                step.at(
                    f"{cue}_count",
                    Vanish(combs[stage - 1]),
                    network.stage.to(stage),
                    Draw(combs[stage]),
                    Appear(counts[stage]),
                    tempo=1,
                )
            step.at("cleverer", Vanish(large, *counts), day.zoom(MIDDAY, HEADED), tempo=SLOW)
            step.at("bargain", Appear(headline("bargain"), *counts))

    def comb(self, edges: list[float]) -> Figure:
        """A stroke for each unit, under the start of its chord."""
        low, high = self.day.plot.y_range
        strokes = [[(x, low), (x, low + 0.06 * (high - low))] for x in edges[:-1]]
        return self.day.plot.lines(strokes, box_color(), 2.2)

    def sum_up(self, network: Zigzags) -> None:
        day, last = self.day, facts.LAST_BOX
        chain, chord = Chain(day, CHAINS[2], last), facts.chords(jagged, last)
        line = Live(lambda: day.plot.graph(chord, width=6).at_depth(0.5))
        laid = Live(
            lambda: day.plot.graph(ZIGZAGS[2], width=4, over=[*chain.reach.value]).at_depth(0.5)
        )
        with self.step("summary") as step:
            self.clear_to(*self.axes, day.curve, network.graph)
            step.at(
                "zoom", Vanish(network.graph), day.zoom(around(last, 0.3, 0.3, 3.5)), tempo=SLOW
            )
            step.at("box", Draw(chain.boxes))
            step.at("chord", Draw(line))
            self.add(laid)
            near = (last[0] - 1, last[1] + 1)
            step.at("out", day.zoom(around(near, 0, 0, 0.3)), chain.reach.to(near), tempo=SLOW)
            step.play(Vanish(line, chain.boxes).taking(QUICK))
            step.play(day.zoom(WHOLE_DAY), chain.reach.to(DAY), tempo=SLOW)

        softness, blue = Knob(0), self.theme.unit(0)

        def activation(hours: Floats) -> Floats:
            z = (hours - 11.5) / 11.5
            return 600 * (relu(z) + softness.value * (sigmoid(7 * z) - relu(z)))

        hinge = Live(lambda: day.plot.graph(activation, blue, 10, over=DAY).at_depth(0.8))
        place = day.plot.point(12.5, 560)
        name = label("relu", size=HUGE, color=blue).place(place)
        with self.step("next") as step:
            step.play(Vanish(*self.axes), Dim(day.curve, laid), Draw(hinge), Appear(name))
            step.at("other", Vanish(name), softness.to(1), tempo=SLOW)
