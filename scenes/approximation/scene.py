import numpy as np

from netlecture.stage import *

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
    inequality,
    measured_gap,
    shaded_gaps,
)
from .curves import HIRES, HOURS, JUMP_AT, jagged, jumping, pole, where_pole_reaches
from .day import WHOLE_DAY, Day, Window, Zigzags
from .facts import ARCH, BOX, BOX_STARTS, CHAINS, CHORD, PEAK, TOLERANCES, UNLUCKY, ZIGZAGS
from .layer import MOST, RADIUS, dropping, layer, row, units, wiring

SMOOTH_DAY: Window = (WHOLE_DAY[0], (-190, 690))
MIDDAY: Window = ((9.6, 15.2), (110, 350))
BETWEEN_THE_PEAKS: Window = ((9.3, 15.9), (0, 640))
NEIGHBOURS: Window = ((10.4, 15.4), (120, 300))
EVENING_CLIMB: Window = ((10.4, 18.6), (130, 630))
AT_THE_JUMP: Window = ((11.4, 14.6), (140, 460))
AT_THE_POLE: Window = ((18.5, 23.3), (0, 760))
UP_THE_POLE: Window = ((21.5, 23.1), (0, 1400))
UNDER_THE_THEOREM, OVER_THE_ROW = STAGE.inset(top=1.85), STAGE.inset(bottom=0.6)
OVER_THE_NETWORK = STAGE.inset(bottom=2.1)
ROW_LEVEL, LAYER_LEVEL = -2.7, -1.68
CORNER = np.array([STAGE.left + 0.95, 2.7])
"""Where readings start, in the empty corner above the small hours."""
NEXT_LINE = np.array([0, -0.65])


class Approximation(Lesson):
    def construct(self) -> None:
        self.day = Day(SMOOTH_DAY)
        self.limit = Readout(
            "tolerance", lambda: self.day.tolerance.value, CORNER, size=42, color=self.theme.accent
        )
        self.play_the_game()
        self.split_the_arch()
        self.roughen()
        self.chain(*self.one_box())
        self.lose()
        network = Zigzags(self.day, [ZIGZAGS[0], *facts.THRIFTY], width=4)
        self.count_the_cost(network, self.state_the_theorem(network))
        self.sum_up()
        self.lift_a_unit()

    def play_the_game(self) -> None:
        day, plot, accent = self.day, self.day.plot, self.theme.accent
        data = plot.dots(HOURS, HIRES, accent)
        name = label("hires", color=accent).place(plot.point(12.2, 600))
        credit = label("credit", size=SMALL, color=self.theme.muted)
        credit.place(plot.point(23, -140), "right")
        winner = plot.graph(facts.WINNER)
        reach = Live(lambda: self.reach_of_tube(12.3))
        with self.step("rush") as step:
            step.play(Appear(day.plot, data, name, credit))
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
        height = day.height(x)
        walls = height + np.array([-1, 1]) * day.tolerance.value
        return day.plot.arrows(x, height, walls, self.theme.accent, 5)

    def split_the_arch(self) -> None:
        day, arch = self.day, Arch(self.day)
        with self.step("target") as step:
            step.at("pin", Appear(*arch.pins, lag_ratio=0.3))
            step.at("join", Draw(arch.network.graph), tempo=GENTLE)
            step.at("network", Appear(*arch.hinges, lag_ratio=0.7))
            step.at("worst", Appear(arch.breach))
            step.play(day.zoom(OVER_THE_HINGES, UNDER_HEADLINE), tempo=SLOW)
            step.at("closer", Pulse(arch.network.graph))

        with self.step("predict") as step:
            step.at("gap", Appear(arch.old_gap))
            step.at("joint", Appear(arch.ring))
            halves = [arch.width(foot, PEAK, "half") for foot in ARCH]
            step.at("halves", Draw(*halves, lag_ratio=0.5))

        with self.step("quarter") as step:
            step.at(
                "unit",
                Vanish(*halves, arch.old_gap),
                Appear(arch.new_hinge, arch.new_pin),
                tempo=QUICK,
            )
            self.add(arch.old_chord)
            step.meanwhile(arch.network.stage.to(1), until="left")
            step.at("lift", Pulse(*arch.hinges[2:4]))
            step.at("left", Vanish(arch.ring), Appear(arch.old_gap, arch.new_gap))
            bar, stack = arch.stack()
            step.at("stack", *(Become(bar, copy, keep=True) for copy in stack), tempo=STEADY)
            long, short = arch.shades()
            step.at("why", Vanish(*stack, arch.old_gap), Appear(long), tempo=QUICK)
            step.play(Become(long, short), tempo=GENTLE)
            hinges = Vanish(short, *arch.hinges, arch.new_hinge, arch.old_chord)
            step.at("inside", hinges, Flow(arch.network.graph), tempo=STEADY)
            step.at("narrow", day.zoom(CLOSE), day.tolerance.to(facts.ARCH_TOLERANCE), tempo=0.9)
            step.at("again", Appear(arch.last_pins), arch.network.stage.to(2), tempo=STEADY)

    def roughen(self) -> None:
        day, split = self.day, Zigzags(self.day, facts.UNLUCKY_SPLIT)
        knots, (floor, roof) = facts.UNLUCKY_SPLIT[1].knots, facts.extent(jagged, *UNLUCKY)
        close = around(UNLUCKY, 0.1, 0.1, 0)[0], (floor - 30, roof + 50)
        with self.step("jagged") as step:
            self.clear_to(day.plot, day.curve)
            step.play(day.zoom(WHOLE_DAY), tempo=GENTLE)
            day.tolerance.value = facts.UNLUCKY_TOLERANCE
            step.at("rough", day.roughness.to(1), tempo=STEADY)
            step.at("closer", day.zoom(close), tempo=SLOW)
            step.play(Appear(day.tube, self.limit))
            ends = day.beads(UNLUCKY, jagged(UNLUCKY))
            middle = Live(lambda: day.beads(knots[1], split.now()(knots[1])))
            gaps = [measured_gap(day, zigzag, roof + 36) for zigzag in facts.UNLUCKY_SPLIT]
            step.at("chord", Draw(split.graph), Appear(ends, gaps[0]), tempo=0.7)
            self.add(Live(lambda: day.breach(split.now())))
            step.at("split", Vanish(gaps[0]), Appear(middle), split.stage.to(1), tempo=STEADY)
            outside = label("outside", size=LARGE, color=self.theme.second)
            step.play(Appear(gaps[1], outside.beside(gaps[1][-1], "left", 0.4)))

    def one_box(self) -> tuple[Figure, Figure]:
        day, (floor, roof) = self.day, facts.extent(jagged, *BOX)
        box = MeasuredBox(day, jagged, (BOX_STARTS[0], BOX[1]))
        wide, nearer = (around((start, BOX[1]), 0.1, 0.04, 0.12) for start in BOX_STARTS[:2])
        line = Live(lambda: day.plot.graph(CHORD, width=7).at_depth(0.5))
        ends, shade = (
            Live(lambda: day.beads(BOX, jagged(BOX))),
            Live(lambda: shaded_gaps(day, CHORD)),
        )
        gap = Live(lambda: day.gap_arrow(*day.widest_gap(CHORD), self.theme.ink))
        meaning, (bound, reading) = headline("meaning"), inequality(day)
        nearest = around(BOX, 0.03, 0.03, 0.04)
        with self.step("box") as step:
            self.clear_to(day.plot, day.curve)
            day.tolerance.value = TOLERANCES[0]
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
            gauge = Vanish(meaning, box.height, box.tolerance)
            self.wait(2)
            step.play(gauge, day.zoom(nearest, UNDER_HEADLINE), tempo=GENTLE)
            step.play(Vanish(day.plot), Appear(bound), tempo=0.3)
            step.at("chord", Draw(line))
            step.at("question", Appear(shade, gap))
            step.at("ends", Vanish(shade, gap), Appear(ends))
            step.play(Pulse(*ends.picture))
            step.at("whole", Pulse(line))
            xs = facts.samples_of(*BOX)
            stretch = day.plot.path(np.column_stack([xs, jagged(xs)]), self.theme.accent, 11)
            step.at("curve", Draw(stretch), tempo=STEADY)
            step.at("gap", Vanish(stretch), Appear(shade, gap, reading), tempo=0.3)
            for shape in range(1, len(facts.WIGGLES)):
                step.play(day.wiggle.to(shape), tempo=GENTLE)
            day.tolerance.value = 0
            self.add(day.tube)
            step.at("inside", Vanish(shade), day.tolerance.to(TOLERANCES[1]), tempo=GENTLE)
            whole_tube = around(BOX, 0.15, 0.15, 0)[0], (floor - 66, roof + 66)
            step.play(
                day.zoom(whole_tube, UNDER_HEADLINE),
                Appear(day.plot),
                day.tolerance.to(TOLERANCES[0]),
                tempo=GENTLE,
            )
        return box.box, line

    def chain(self, first: Figure, chord: Figure) -> None:
        day, edges = self.day, CHAINS[0]
        chain, finer = Chain(day, edges, BOX), Chain(day, CHAINS[1], (MIDDAY[0][0],) * 2)
        after = edges[edges.index(BOX[1]) + 1 :]
        network, dropped = Zigzags(day, ZIGZAGS, width=4.5), Knob(0)
        count = Readout("boxes", chain.count, CORNER + NEXT_LINE, size=42, color=box_color())
        name = label("layer", facts.boxes, color=box_color()).place((STAGE.left, -2.75), "left")
        with self.step("tube") as step:
            self.clear_to(day.plot, day.curve, first, chord)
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
            step.play(day.zoom(WHOLE_DAY, OVER_THE_NETWORK), tempo=0.8)
            starts = day.plot.point(edges[:-1], jagged(edges[:-1]))
            hidden = Live(lambda: dropping(starts, LAYER_LEVEL, dropped.value))
            step.at("drop", Vanish(day.plot), Appear(hidden), tempo=0.3)
            step.play(dropped.to(1, rate_func=linear), tempo=GENTLE)
            step.at("network", Appear(wiring(facts.boxes, LAYER_LEVEL), name), tempo=0.8)
            step.at("inside", Vanish(chain.boxes, count), Appear(day.tube, self.limit))
            self.wait(2.5)
            self.clear_to(day.curve, day.tube, network.graph)
            step.play(day.zoom(MIDDAY), Appear(day.plot), tempo=GENTLE)
            step.at("thinner", Appear(self.limit), day.tolerance.to(TOLERANCES[1]), tempo=1)
            self.add(finer.boxes)
            step.at("mend", finer.reach.to(MIDDAY[0]), tempo=GENTLE)
            step.play(network.stage.to(1), tempo=1)

    def lose(self) -> None:
        day, plot = self.day, self.day.plot
        box = MeasuredBox(day, jumping, (JUMP_AT - 1.2, JUMP_AT + 1.2))
        rungs = np.arange(float(pole(DAY[0])), 1700, 0.99 * TOLERANCES[1])
        edges, climbed = where_pole_reaches(rungs).tolist(), Knob(4)
        ladder = Live(lambda: boxes(plot, pole, edges[: int(climbed.value) + 1], 3))
        count = Readout("boxes", lambda: int(climbed.value), CORNER, size=42, color=box_color())
        wall, chain = Live(self.missing_end), Chain(day, CHAINS[1], (0, 0), width=2)
        with self.step("jump") as step:
            self.clear_to(day.plot, day.curve, day.tube)
            step.play(day.zoom(AT_THE_JUMP, BESIDE_THE_GAUGE), tempo=1.6)
            step.at("jump", day.jump.to(1), tempo=STEADY)
            step.at("split", Appear(box.box, box.height, box.tolerance))
            step.play(box.stretch.to((JUMP_AT - 0.015, JUMP_AT + 0.015)), tempo=GENTLE)
            crossing = plot.graph(facts.CROSSING).at_depth(0.5)
            step.at("never", Draw(crossing), tempo=STEADY)
            outside = label("outside", size=42, color=self.theme.second)
            outside.place(plot.point(JUMP_AT + 0.08, 282), "left")
            step.at("leave", Appear(day.breach(facts.CROSSING), outside))
            step.at("pole")
            self.clear_to(day.plot, day.curve)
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
            step.play(Draw(day.walls(*DAY)))
            step.at("ends", Appear(self.ends()[1]))
            self.add(chain.boxes)
            step.at("enough", chain.reach.to(DAY), tempo=SLOW)

    def missing_end(self) -> Figure:
        foot = self.day.plot.point(DAY[1], 0)
        circle = dots(foot, self.theme.ink, 0.16), dots(foot, self.theme.background, 0.115)
        return Figure(self.day.walls(DAY[1]), *circle)

    def ends(self) -> Figure:
        day = self.day
        return Figure(day.walls(*DAY), day.beads(DAY, day.plot.y_range[0]))

    def state_the_theorem(self, network: Zigzags) -> Figure:
        day, name, ends = self.day, headline("theorem"), Live(self.ends)
        rows = (("continuous", "interval"), ("above_zero", "exists"), ("inside", "everywhere"))
        clauses = {}
        for index, (first, second) in enumerate(rows):
            start = (STAGE.left + 0.2, TOP[1] - 0.05 - 0.62 * index)
            clauses[first] = label(first, size=44).place(start, "left")
            after = (start[0] + clauses[first].width + 0.2, start[1])
            clauses[second] = label(second, size=44).place(after, "left")
        with self.step("theorem") as step:
            self.clear_to(day.plot, day.curve)
            step.play(day.zoom(WHOLE_DAY, UNDER_THE_THEOREM), tempo=0.8)
            step.play(Appear(name))
            day.tolerance.value = 0
            step.at("continuous", Vanish(name), Appear(clauses["continuous"]), Pulse(day.curve))
            step.at("interval", Appear(clauses["interval"]), Draw(ends))
            step.at("included", Pulse(*ends.picture[1]))
            step.at("tolerance", Appear(clauses["above_zero"], day.tube))
            step.play(day.tolerance.to(TOLERANCES[0]), tempo=GENTLE)
            step.at("exists", Appear(clauses["exists"]), Draw(network.graph).taking(GENTLE))
            step.at("inside", Appear(clauses["inside"]))
            step.at("whole", Appear(clauses["everywhere"]), Flow(network.graph).taking(SLOW))
        return clauses["exists"]

    def count_the_cost(self, network: Zigzags, exists: Figure) -> None:
        day, stage = self.day, network.stage

        def count(counts: list[int]) -> int:
            return round(float(np.interp(stage.value, range(4), counts)))

        ours, fewer = ([facts.boxes, *counts] for counts in (facts.UNITS, facts.FEWER_UNITS))
        hidden = Live(lambda: layer(count(fewer), ROW_LEVEL))
        top = CORNER - NEXT_LINE
        wasteful = Readout("ours", lambda: count(ours), top, size=BODY, color=box_color())
        thrifty = Readout("chosen", lambda: count(fewer), CORNER, size=BODY)
        chain = Chain(day, CHAINS[0], DAY, width=2)
        with self.step("cost") as step:
            step.play(Draw(underline(exists, self.theme.ink, 0.06)))
            step.at("room")
            self.clear_to(day.plot, day.curve, day.tube, network.graph)
            step.play(day.zoom(WHOLE_DAY, OVER_THE_ROW), tempo=0.8)
            step.at("boxes", Appear(chain.boxes, hidden, wasteful))
            step.at("chosen", Vanish(chain.boxes), Appear(thrifty), stage.to(1), tempo=GENTLE)
            step.at("thinner", day.tolerance.to(TOLERANCES[1]), stage.to(2), tempo=GENTLE)
            step.at("limit", day.tolerance.to(TOLERANCES[2]), stage.to(3), tempo=GENTLE)

    def sum_up(self) -> None:
        day, last = self.day, facts.LAST_BOX
        chain = Chain(day, CHAINS[2], last, width=2)
        laid = Live(
            lambda: day.plot.graph(ZIGZAGS[2], width=4, over=[*chain.reach.value]).at_depth(0.5)
        )
        with self.step("summary") as step:
            self.clear_to(day.plot, day.curve)
            step.at("zoom", day.zoom(around(last, 0.3, 0.3, 3.5), OVER_THE_ROW), tempo=SLOW)
            step.at("box", Draw(chain.boxes))
            step.at("chord", Draw(laid))
            step.at("out")
            # The height opens out first, so that neither peak is cut off as it comes into view.
            for window, ease, seconds in (
                (BETWEEN_THE_PEAKS, lambda time: time**1.5, 5),
                (WHOLE_DAY, lambda time: 1 - (1 - time) ** 2, 3),
            ):
                move = day.zoom(window, ease=ease)
                step.play(move, chain.reach.to(window[0], rate_func=move.rate_func), tempo=seconds)
            step.play(Vanish(chain.boxes), tempo=STEADY)

    def lift_a_unit(self) -> None:
        day, lifted, softness = self.day, Knob(0), Knob(0)
        centres, hidden = row(MOST, ROW_LEVEL), layer(facts.UNITS[2], ROW_LEVEL)
        others = units(np.delete(centres, MOST // 2, axis=0))

        def chosen() -> Figure:
            centre = (0, ROW_LEVEL + 3.35 * lifted.value, 0)
            return units(centre, RADIUS + 2.7 * lifted.value, softness.value)

        name = label("relu", size=HUGE, color=box_color()).place((-0.7, 1.5))
        with self.step("next") as step:
            step.play(day.zoom(WHOLE_DAY, OVER_THE_ROW), tempo=0.6)
            step.play(Appear(row_of_units := Figure(others, hidden[1]), unit := Live(chosen)))
            step.at("lift", self.clearing(row_of_units, unit), lifted.to(1), tempo=1.6)
            step.play(Appear(name))
            step.at("other", Vanish(name), softness.to(1), tempo=SLOW)
