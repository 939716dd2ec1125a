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
    running_sum,
    shaded_gaps,
)
from .curves import HIRES, HOURS, JUMP_AT, jagged, jumping, pole, where_pole_reaches
from .day import WHOLE_DAY, Day, Window, Zigzags
from .facts import BOX, CHAINS, CHORD, NARROWING, TOLERANCES, UNLUCKY, ZIGZAGS
from .layer import dropping, layer, radius_of, row, units, wiring

SMOOTH_DAY: Window = (WHOLE_DAY[0], (-190, 690))
MIDDAY: Window = ((9.6, 15.2), (110, 350))
BETWEEN_THE_PEAKS: Window = ((9.3, 15.9), (0, 640))
MORNING_CLIMB: Window = ((3.4, 9.2), (0, 560))
AT_THE_JUMP: Window = ((11.4, 14.6), (140, 460))
OVER_THE_ROW = STAGE.inset(bottom=0.85)
OVER_THE_NETWORK = STAGE.inset(bottom=2.1)
ROW_LEVEL, LAYER_LEVEL = -2.58, -1.68
CORNER = np.array([STAGE.left + 0.95, 2.7])
"""Where readings start, in the empty corner above the small hours."""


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
        network = Zigzags(self.day, ZIGZAGS, width=3)
        hidden = Live(lambda: layer(network.stage.value, ROW_LEVEL))
        self.count_the_cost(network, hidden, self.state_the_theorem(network))
        self.sum_up(network, hidden)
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

        with self.step("quarter") as step:
            step.at("gap", Appear(arch.old_gap))
            step.at("unit", Vanish(arch.old_gap), Appear(arch.new_hinge, arch.new_pin))
            self.add(arch.old_chord)
            step.at("lift", arch.network.stage.to(1), tempo=GENTLE)
            step.at("left", Appear(arch.old_gap, arch.new_gap))
            bar, stack = arch.stack()
            step.at("stack", *(Become(bar, copy, keep=True) for copy in stack), tempo=STEADY)
            step.at("inside", Flow(arch.network.graph), tempo=GENTLE)
            step.play(Vanish(*stack, *arch.hinges, arch.old_gap, arch.new_hinge, arch.old_chord))
            step.at("narrow", day.zoom(CLOSE), day.tolerance.to(facts.ARCH_TOLERANCE), tempo=0.9)
            step.at("again", Appear(arch.last_pins), arch.network.stage.to(2), tempo=STEADY)

    def roughen(self) -> None:
        day, split = self.day, Zigzags(self.day, facts.UNLUCKY_SPLIT)
        knots, (floor, roof) = facts.UNLUCKY_SPLIT[1].knots, facts.extent(jagged, *UNLUCKY)
        close = around(UNLUCKY, 0.03, 0.05, 0)[0], (floor - 105, roof + 75)
        with self.step("jagged") as step:
            self.clear_to(day.plot, day.curve)
            step.play(day.zoom(WHOLE_DAY), tempo=GENTLE)
            day.tolerance.value = TOLERANCES[0]
            step.at("rough", day.roughness.to(1), tempo=STEADY)
            step.at("closer", day.zoom(close), tempo=SLOW)
            step.play(Appear(day.tube, self.limit))
            ends = day.beads(UNLUCKY, jagged(UNLUCKY))
            middle = Live(lambda: day.beads(knots[1], split.now()(knots[1])))
            gaps = [measured_gap(day, zigzag, floor - 84) for zigzag in facts.UNLUCKY_SPLIT]
            step.at("chord", Draw(split.graph), Appear(ends, gaps[0]), tempo=0.7)
            self.add(Live(lambda: day.breach(split.now())))
            step.at("split", Vanish(gaps[0]), Appear(middle), split.stage.to(1), tempo=STEADY)
            outside = label("outside", size=LARGE, color=self.theme.second)
            step.play(Appear(gaps[1], outside.beside(gaps[1][-1], "right", 0.4)))

    def one_box(self) -> tuple[Figure, Figure]:
        day, (floor, roof) = self.day, facts.extent(jagged, *BOX)
        box, meaning = MeasuredBox(day, jagged, NARROWING[0]), headline("meaning")
        wide, nearer = (around(stretch, 0.2, 0.1, 0.12) for stretch in NARROWING[:2])
        near = around(BOX, 0.1, 0.06, 0)[0], (floor - 7, floor + TOLERANCES[0] + 1)
        line = Live(lambda: day.plot.graph(CHORD, width=7).at_depth(0.5))
        with self.step("box") as step:
            self.clear_to(day.plot, day.curve)
            step.play(day.zoom(wide, BESIDE_THE_GAUGE), tempo=1.6)
            step.at("draw", Draw(box.box))
            step.play(Appear(box.height))
            step.at("tolerance", Appear(box.tolerance))
            step.at("taller", Pulse(box.box))
            step.at("narrow", box.stretch.to(NARROWING[1]), tempo=6)
            step.at("nearer", day.zoom(nearer, BESIDE_THE_GAUGE))
            step.at("continuous", Appear(meaning))
            step.at("enough", box.stretch.to(NARROWING[2]))
            step.at("below", box.stretch.to(BOX), tempo=SLOW)
            step.play(Vanish(meaning), day.zoom(near, BESIDE_THE_GAUGE), tempo=GENTLE)
            step.at("chord", Draw(line))

        shade = Live(lambda: shaded_gaps(day, CHORD))
        gap = Live(lambda: day.gap_arrow(*day.widest_gap(CHORD), self.theme.ink))
        with self.step("predict") as step:
            step.at("redraw", day.wiggle.to(1), tempo=GENTLE)
            step.at("stay", Pulse(box.box))
            step.at("gap", Appear(shade, gap))

        ends, (bound, reading) = Live(lambda: day.beads(BOX, jagged(BOX))), inequality(day)
        whole_tube = around(BOX, 0.15, 0.15, 0)[0], (floor - 66, roof + 66)
        with self.step("trapped") as step:
            step.meanwhile(day.wiggle.to(4, rate_func=linear), until="ends")
            step.at("wild", Vanish(box.height, box.tolerance), tempo=0.3)
            filled = day.zoom(around(BOX, 0.03, 0.03, 0.04), UNDER_HEADLINE)
            step.play(filled, Appear(bound, reading), tempo=STEADY)
            step.at("ends", Vanish(shade, gap, reading), Appear(ends))
            step.play(Pulse(*ends.picture))
            step.at("whole", Flow(line, color=box_color()), tempo=GENTLE)
            step.at("curve", day.wiggle.to(5), tempo=GENTLE)
            step.at("gap", Appear(shade, gap, reading), tempo=0.3)
            step.play(day.wiggle.to(6), tempo=GENTLE)
            back = day.zoom(whole_tube, UNDER_HEADLINE)
            self.wait(1.5)
            step.play(back, day.wiggle.to(7), tempo=GENTLE)
            day.tolerance.value = 0
            self.add(day.tube)
            step.at("grow", Vanish(shade), day.tolerance.to(TOLERANCES[0]), tempo=STEADY)
            step.at("inside", Flow(line), tempo=STEADY)
        return box.box, line

    def chain(self, first: Figure, chord: Figure) -> None:
        day, plot, edges = self.day, self.day.plot, CHAINS[0]
        chain, finer = Chain(day, edges, BOX), Chain(day, CHAINS[1], (MIDDAY[0][0],) * 2)
        after = edges[edges.index(BOX[1]) + 1 :]
        network, hinges, dropped = Zigzags(day, ZIGZAGS, width=4.5), Knob(0), Knob(0)
        count = Readout("boxes", chain.count, CORNER, size=42, color=box_color())
        name = label("layer", facts.boxes, color=box_color()).place((STAGE.left, -2.75), "left")
        chords = Live(lambda: plot.graph(ZIGZAGS[0], width=3, dashed=True).at_depth(0.5))
        total = Live(lambda: running_sum(plot, hinges.value))

        def hinge_units() -> Figure:
            joints = edges[: max(int(np.ceil(hinges.value)), 1)]
            return dropping(plot.point(joints, jagged(joints)), LAYER_LEVEL, dropped.value)

        with self.step("tube") as step:
            self.clear_to(plot, day.curve, first, chord)
            step.meanwhile(chain.reach.to((BOX[0], after[0])), until="more")
            self.add(chain.boxes)
            step.at("next", day.zoom(around((BOX[0], after[1]), 0.4, 0.4, 0.1)), tempo=STEADY)
            step.at("more", chain.reach.to((BOX[0], after[1])))
            step.meanwhile(chain.reach.to((BOX[0], 8.5)), until="all")
            step.at("steep", Vanish(first), day.zoom(MORNING_CLIMB), tempo=STEADY)
            step.at("all", day.zoom(WHOLE_DAY), chain.reach.to(DAY), tempo=GENTLE)
            step.play(Appear(count))
            step.at("chords", Draw(chords), tempo=GENTLE)
            three = around((edges[0], edges[3]), 0.08, 0.1, 0.12)
            step.play(Vanish(count, chord), day.zoom(three, STAGE.inset(bottom=1.5)), tempo=GENTLE)
            step.play(Vanish(plot), Dim(day.curve), Appear(total, Live(hinge_units)), tempo=0.4)
            step.at("hinge")
            for index in (1, 2, 3):
                step.play(hinges.to(index), tempo=1.6)
                step.play(dropped.to(index), tempo=0.9)
            step.play(
                day.zoom(WHOLE_DAY, OVER_THE_NETWORK, lambda time: 1 - (1 - time) ** 2),
                Appear(plot),
                hinges.to(facts.boxes, rate_func=lambda time: time**2),
                dropped.to(facts.boxes - 1, rate_func=lambda time: time**2),
                tempo=GRAND,
            )
            step.play(dropped.to(facts.boxes + 6, rate_func=linear), tempo=0.4)
            step.at(
                "network",
                Vanish(plot),
                Appear(wiring(LAYER_LEVEL), name),
                Undim(day.curve),
                tempo=0.8,
            )
            self.add(network.graph)
            step.at("inside", Vanish(chain.boxes, chords, total), Appear(day.tube, self.limit))
            step.play(Flow(network.graph), tempo=GENTLE)
            self.wait(0.8)
            self.clear_to(day.curve, day.tube, network.graph)
            step.play(day.zoom(MIDDAY), Appear(plot), tempo=GENTLE)
            step.at("thinner", Appear(self.limit), day.tolerance.to(TOLERANCES[1]), tempo=1)
            self.add(finer.boxes)
            step.at("mend", finer.reach.to(MIDDAY[0]), tempo=GENTLE)
            step.play(network.stage.to(1), tempo=1)

    def lose(self) -> None:
        day, plot = self.day, self.day.plot
        box = MeasuredBox(day, jumping, (JUMP_AT - 1.2, JUMP_AT + 1.2))
        rungs = np.arange(float(pole(DAY[0])), 700, 0.99 * TOLERANCES[1])
        edges, climbed = where_pole_reaches(rungs).tolist(), Knob(1)
        ladder = Live(lambda: boxes(plot, pole, edges[: int(climbed.value) + 1], 5))

        def following(box: int) -> Window:
            """The last few boxes, and what is left of the way to the day's end."""
            left = DAY[1] - edges[max(box - 3, 0)]
            across = DAY[1] - 1.04 * left, DAY[1] + 0.04 * left
            return across, (max(rungs[box] - 105, 15), max(rungs[box] + 30, 150))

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
            step.play(day.zoom(following(1)), day.jump.to(0), day.blow_up.to(1), tempo=1.1)
            step.at("shrink", Appear(wall, ladder), tempo=0.3)
            for last in range(2, 13):
                climbed.value = last
                step.play(day.zoom(following(last), ease=linear), tempo=0.48)
            step.at("open", day.zoom(WHOLE_DAY), climbed.to(len(edges) - 1), tempo=1.5)
            missing = label("no_value", size=LARGE).place(plot.point(22.4, 10), "right")
            step.play(Appear(missing))
            step.at("rule", Vanish(ladder, wall, missing), day.blow_up.to(0), tempo=GENTLE)
            step.play(Draw(day.walls(*DAY)))
            step.at("ends", Appear(self.ends()[1]))
            self.add(chain.boxes)
            step.at("enough", chain.reach.to(DAY), tempo=SLOW)

    def missing_end(self) -> Figure:
        foot = self.day.plot.point(DAY[1], self.day.plot.y_range[0])
        circle = dots(foot, self.theme.ink, 0.16), dots(foot, self.theme.background, 0.115)
        return Figure(self.day.walls(DAY[1]), *circle)

    def ends(self) -> Figure:
        day = self.day
        return Figure(day.walls(*DAY), day.beads(DAY, day.plot.y_range[0]))

    def clause(
        self, name: str, at: tuple[float, float], to: tuple[float, float], color: str
    ) -> Figure:
        """A label, with an arrow to what it names. Both places are on the plot."""
        start, tip = self.day.plot.point(*at), self.day.plot.point(*to)
        tail = start + np.array([0, 0.32 * np.sign(tip[1] - start[1]), 0])
        return Figure(label(name, color=color).place(start), arrow(tail, tip, color))

    def state_the_theorem(self, network: Zigzags) -> Figure:
        day, plot, ends = self.day, self.day.plot, Live(self.ends)
        accent, ink = self.theme.accent, self.theme.ink
        with self.step("theorem") as step:
            self.clear_to(plot, day.curve)
            step.play(day.zoom(SMOOTH_DAY, UNDER_HEADLINE), Appear(headline("theorem")), tempo=1)
            day.tolerance.value = 0
            curve = self.clause("continuous", (3.7, 540), (3.7, float(jagged(3.7)) + 8), accent)
            step.at("continuous", Appear(curve), Flow(day.curve).taking(GENTLE))
            span = plot.path([(x, SMOOTH_DAY[1][0]) for x in DAY], ink, 8)
            words = label("interval").place(plot.point(np.mean(DAY), -135))
            step.at("interval", Appear(words), Draw(span))
            step.at("included", Appear(ends))
            wall = float(jagged(12.4)) + TOLERANCES[0]
            tube = self.clause("above_zero", (12.4, 620), (12.4, wall), accent)
            step.at("tolerance", Appear(tube, day.tube))
            step.play(day.tolerance.to(TOLERANCES[0]), tempo=STEADY)
            exists = self.clause("exists", (14, 10), (14, float(ZIGZAGS[0](14))), ink)
            step.at("exists", Appear(exists), Draw(network.graph).taking(GENTLE))
            step.at("whole", Flow(network.graph), tempo=SLOW)
        return exists

    def count_the_cost(self, network: Zigzags, hidden: Figure, exists: Figure) -> None:
        day, size = self.day, network.stage
        with self.step("cost") as step:
            step.at("exists", Draw(underline(exists[0], self.theme.ink, 0.06)))
            step.at("room")
            self.clear_to(day.plot, day.curve, day.tube, network.graph)
            step.play(day.zoom(WHOLE_DAY, OVER_THE_ROW), Appear(hidden), tempo=0.8)
            step.at("thinner", day.tolerance.to(TOLERANCES[1]), size.to(1), tempo=GENTLE)
            step.at("more", day.tolerance.to(TOLERANCES[2]), size.to(2), tempo=GENTLE)

    def sum_up(self, network: Zigzags, hidden: Figure) -> None:
        day, last, edges = self.day, facts.LAST_BOX, np.array(CHAINS[2])
        chain = Chain(day, CHAINS[2], last, width=2)
        laid = Live(
            lambda: day.plot.graph(ZIGZAGS[2], width=3, over=[*chain.reach.value]).at_depth(0.5)
        )

        def in_use() -> Figure:
            start, end = chain.reach.value
            is_laid = (edges[1:] > start) & (edges[:-1] < end)
            return units(row(2, ROW_LEVEL)[is_laid], radius_of(2))

        with self.step("summary") as step:
            step.play(Flow(network.graph), tempo=GENTLE)
            close = day.zoom(around(last, 0.3, 0.3, 2), OVER_THE_ROW)
            step.at("zoom", Vanish(network.graph), Dim(hidden), close, tempo=SLOW)
            step.at("box", Draw(chain.boxes))
            step.at("chord", Draw(laid), Appear(Live(in_use)))
            step.at("out")
            # The height opens out first, so that neither peak is cut off as it comes into view.
            for window, ease, seconds in (
                (BETWEEN_THE_PEAKS, lambda time: time**1.5, 5),
                (WHOLE_DAY, lambda time: 1 - (1 - time) ** 2, 3),
            ):
                move = day.zoom(window, OVER_THE_ROW, ease)
                step.play(move, chain.reach.to(window[0], rate_func=move.rate_func), tempo=seconds)
            step.play(Vanish(chain.boxes), tempo=STEADY)

    def lift_a_unit(self) -> None:
        lifted, softness, start = Knob(0), Knob(0), row(2, ROW_LEVEL)[facts.UNITS[2] // 2]

        def chosen() -> Figure:
            centre = start + lifted.value * ((0, 0.3, 0) - start)
            return units(centre, radius_of(2) + 2.7 * lifted.value, softness.value)

        name = label("relu", size=HUGE, color=box_color()).place((-0.7, 1.1))
        with self.step("next") as step:
            self.add(unit := Live(chosen))
            step.at("lift", self.clearing(unit), lifted.to(1), tempo=0.9)
            step.play(Appear(name), tempo=0.3)
            step.at("other", Vanish(name), softness.to(1), tempo=GENTLE)
