import numpy as np

from netlecture.stage import *
from netmath import Floats, relu, sigmoid

from ..shared.bikes import DAY, WORKING_DAYS
from . import facts, gaps
from .arch import CLOSE, OVER_THE_HINGES, Arch
from .boxes import BESIDE_THE_GAUGE, Chain, MeasuredBox, around, box_color, boxes
from .curves import JUMP_AT, jagged, jumping, pole, where_pole_reaches
from .day import WHOLE_DAY, Day, Window, Zigzags
from .facts import BOX, CHAINS, CHORD, NARROWING, TOLERANCES, UNLUCKY, ZIGZAGS
from .layer import RADIUS, large_hinge, place, row, running_sum

SMOOTH_DAY: Window = (WHOLE_DAY[0], (-190, 690))
MIDDAY: Window = ((9.6, 15.2), (110, 350))
NOON: Window = ((11.2, 13.6), (175, 305))
MORNING: Window = ((2, 9.5), (-45, 620))
MORNING_CLIMB: Window = ((3.4, 9.2), (0, 560))
AT_THE_JUMP: Window = ((11.4, 14.6), (140, 460))
OVER_THE_ROW = STAGE.inset(bottom=0.85)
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
        self.count_the_cost(network, self.state_the_theorem(network))
        self.sum_up(network)
        self.lift_a_unit()

    def play_the_game(self) -> None:
        day, plot, accent = self.day, self.day.plot, self.theme.accent
        data, credit = plot.averages(WORKING_DAYS), plot.credit(lift=-5)
        name = label("hires", color=accent).place(plot.point(12.2, 600))
        winner = plot.graph(facts.WINNER)
        reach = Live(lambda: plot.gap(12.3, *day.tube_at(12.3), accent))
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
            self.wait(1)
            step.play(Vanish(*stack, *arch.hinges, arch.old_gap, arch.new_hinge, arch.old_chord))
            step.at("narrow", day.zoom(CLOSE), day.tolerance.to(facts.ARCH_TOLERANCE), tempo=0.9)
            step.at("again", Appear(arch.last_pins), arch.network.stage.to(2), tempo=STEADY)

    def roughen(self) -> None:
        day, split = self.day, Zigzags(self.day, facts.UNLUCKY_SPLIT)
        knots, (floor, roof) = facts.UNLUCKY_SPLIT[1].knots, facts.extent(jagged, *UNLUCKY)
        close = around(UNLUCKY, 0.03, 0.05, 0)[0], (floor - 65, roof + 75)
        with self.step("jagged") as step:
            self.clear_to(day.plot, day.curve)
            step.play(day.zoom(WHOLE_DAY), tempo=GENTLE)
            day.tolerance.value = TOLERANCES[0]
            step.at("rough", day.roughness.to(1), tempo=STEADY)
            step.at("closer", day.zoom(close), tempo=SLOW)
            step.play(Appear(day.tube, self.limit))
            ends = Live(lambda: day.beads(UNLUCKY, jagged(UNLUCKY)))
            middle = Live(lambda: day.beads(knots[1], split.now()(knots[1])))
            gap = Live(lambda: gaps.measured(day, split.now()))
            step.at("chord", Draw(split.graph), Appear(ends, gap), tempo=0.7)
            self.add(Live(lambda: day.breach(split.now())))
            step.at("split", Appear(middle), split.stage.to(1), tempo=STEADY)
            x, high, low = day.widest_gap(facts.UNLUCKY_SPLIT[1])
            breach = (x - 0.2, x + 0.2), (low - 18, high + 40)
            step.play(Vanish(self.limit), day.zoom(breach), tempo=GENTLE)
            was = label("was", round(facts.UNLUCKY_GAPS[0]), size=LARGE, color=self.theme.ink)
            was.place(day.plot.point(x, low) + np.array([1.1, -0.5, 0]), "left")
            outside = label("outside", size=LARGE, color=self.theme.second)
            pointer = day.plot.arrows(x, high + 23, high + 3, self.theme.second)
            step.play(Appear(was, pointer, outside.place(day.plot.point(x, high + 30))))

    def one_box(self) -> tuple[Figure, Figure]:
        day, (floor, roof) = self.day, facts.extent(jagged, *BOX)
        box, meaning = MeasuredBox(day, jagged, NARROWING[0], floor), headline("meaning")
        wide = around(NARROWING[0], 0.05, 0.05, 0.11)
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
            step.at("continuous", Appear(meaning))
            step.at("enough", box.stretch.to(NARROWING[2]), tempo=4)
            step.at("below", box.stretch.to(BOX), tempo=SLOW)
            step.play(Pulse(box.height, box.tolerance))
            step.at("zoom")
            step.play(Vanish(meaning), day.zoom(near, BESIDE_THE_GAUGE), tempo=SLOW)
            step.at("chord", Draw(line))

        shade = Live(lambda: gaps.shaded(day, CHORD))
        gap = Live(lambda: day.plot.gap(*day.widest_gap(CHORD)))
        with self.step("predict") as step:
            step.at("redraw", day.wiggle.to(1), tempo=GENTLE)
            step.at("stay", Pulse(box.box))
            step.at("gap", Appear(shade, gap))

        ends, (bound, reading) = Live(lambda: day.beads(BOX, jagged(BOX))), gaps.inequality(day)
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
        network, hinges, landed = Zigzags(day, ZIGZAGS, width=4.5), Knob(0), Knob(0)
        count = Readout("boxes", chain.count, CORNER, size=42, color=box_color())
        name = label("layer", facts.boxes, color=box_color()).place((1.2, -1.05))
        chords = Live(lambda: plot.graph(ZIGZAGS[0], width=3, dashed=True).at_depth(0.5))
        total = Live(lambda: running_sum(plot, hinges.value))
        hidden = Live(lambda: row(landed.value))

        def lay_hinge(index: int, seconds: float, cue: str | None = None) -> None:
            drop = Knob(0)
            hinge = Live(lambda: large_hinge(plot, index, hinges.value - index, drop.value))
            step.play(Appear(hinge), tempo=0.4)
            if cue:
                step.at("stay", Flow(total, color=box_color()), tempo=STEADY)
                step.at(cue)
            step.play(hinges.to(index + 1), tempo=seconds)
            self.wait(seconds / 4)
            step.play(drop.to(1), tempo=0.6)
            self.remove(hinge)
            landed.value = index + 1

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
            three = around((edges[0], edges[3]), 0.2, 0.1, 0.06)
            step.play(Vanish(count, chord), day.zoom(three, STAGE.inset(bottom=2.6)), tempo=STEADY)
            step.play(Vanish(plot), Dim(day.curve), Appear(total), tempo=0.4)
            self.add(hidden)
            step.at("hinge")
            lay_hinge(0, 0.8)
            lay_hinge(1, 2.4, "swing")
            lay_hinge(2, 2)
            step.at(
                "network",
                day.zoom(WHOLE_DAY, OVER_THE_ROW, lambda time: 1 - (1 - time) ** 2),
                *(
                    knob.to(facts.boxes, rate_func=lambda time: time**2)
                    for knob in (hinges, landed)
                ),
                tempo=SLOW,
            )
            step.play(Appear(name), Undim(day.curve), tempo=0.4)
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
        tight = JUMP_AT - 0.015, JUMP_AT + 0.015
        box = MeasuredBox(
            day, jumping, (JUMP_AT - 1.2, JUMP_AT + 1.2), facts.extent(jumping, *tight)[0]
        )
        rungs = np.arange(float(pole(DAY[0])), 700, 0.99 * TOLERANCES[1])
        edges, climbed = where_pole_reaches(rungs).tolist(), Knob(1)
        ladder = Live(lambda: boxes(plot, pole, edges[: int(climbed.value) + 1], 5))

        def following(box: int) -> Window:
            """The last few boxes, and what is left of the way to the day's end."""
            left = DAY[1] - edges[max(box - 3, 0)]
            across = DAY[1] - 1.04 * left, DAY[1] + 0.04 * left
            return across, (max(rungs[box] - 105, 15), max(rungs[box] + 30, 150))

        wall, chain = Live(self.missing_end), Chain(day, CHAINS[1], (0, 0), width=2)
        tip = Knob(DAY[0] + 0.01)
        pen = Live(lambda: day.pen(tip.value))
        with self.step("jump") as step:
            self.clear_to(day.plot, day.curve, day.tube)
            step.play(day.zoom(AT_THE_JUMP, BESIDE_THE_GAUGE), tempo=1.6)
            step.at("jump", day.jump.to(1), tempo=STEADY)
            step.at("split", Appear(box.box, box.height, box.tolerance))
            step.play(box.stretch.to(tight), tempo=GENTLE)
            crossing = plot.graph(facts.CROSSING).at_depth(0.5)
            step.at("never", Draw(crossing), tempo=0.8)
            outside = label("outside", size=42, color=self.theme.second)
            outside.place(plot.point(JUMP_AT + 0.08, 282), "left")
            step.play(Appear(day.breach(facts.CROSSING), outside))
            step.at("pole")
            self.clear_to(day.plot, day.curve)
            step.play(day.zoom(WHOLE_DAY), day.jump.to(0), day.blow_up.to(1), tempo=GENTLE)
            step.at("end", Appear(wall))
            step.play(day.zoom(following(1)), tempo=1)
            step.at("shrink", Appear(ladder), tempo=0.3)
            for last in range(2, 10):
                climbed.value = last
                step.play(day.zoom(following(last), ease=linear), tempo=0.45)
            step.play(day.zoom(WHOLE_DAY), climbed.to(len(edges) - 1), tempo=1.5)
            step.at("rule", Vanish(ladder, wall), day.blow_up.to(0), tempo=STEADY)
            step.play(Dim(day.curve), Appear(self.ends()), tempo=0.4)
            step.at("pen", Appear(pen), tempo=0.2)
            step.play(tip.to(DAY[1]), tempo=3.2)
            step.play(Vanish(pen), Undim(day.curve), tempo=0.4)
            self.add(chain.boxes)
            step.at("enough", chain.reach.to(DAY), tempo=SLOW)

    def missing_end(self) -> Figure:
        foot = self.day.plot.point(DAY[1], self.day.plot.y_range[0])
        return Figure(self.day.walls(DAY[1]), dots(foot, radius=0.14, marker="ring"))

    def ends(self) -> Figure:
        day = self.day
        return Figure(day.walls(*DAY), day.beads(DAY, jagged(DAY)))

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
            exists = self.clause("exists", (14, -48), (14, float(ZIGZAGS[0](14))), ink)
            step.at("exists", Appear(exists), Draw(network.graph).taking(GENTLE))
            step.at("whole", Flow(network.graph), tempo=SLOW)
        return exists

    def count_the_cost(self, network: Zigzags, exists: Figure) -> None:
        day, size, slot = self.day, network.stage, UNDER_HEADLINE.inset(bottom=0.85)

        def needed() -> int:
            return max(facts.boxes, len(facts.box_edges(day.tolerance.value)) - 1)

        def crowded() -> Figure:
            return row(facts.UNITS[round(size.value)], RADIUS - 0.05 * size.value)

        limit = Readout(
            "tolerance", lambda: day.tolerance.value, (-5.6, TOP[1]), color=self.theme.accent
        )
        price = Readout("price", needed, (0.2, TOP[1]), color=box_color())
        with self.step("cost") as step:
            step.at("exists", Draw(underline(exists[0], self.theme.ink, 0.06)))
            step.at("room")
            self.clear_to(day.plot, day.curve, day.tube, network.graph)
            step.play(day.zoom(WHOLE_DAY, slot), Appear(Live(crowded), limit, price), tempo=0.8)
            for stage, (cue, window) in enumerate((("thinner", MIDDAY), ("more", NOON)), 1):
                thinner = day.tolerance.to(TOLERANCES[stage])
                step.at(cue, thinner, size.to(stage), day.zoom(window, slot), tempo=GENTLE)

    def sum_up(self, network: Zigzags) -> None:
        day, chain = self.day, Chain(self.day, CHAINS[0], BOX, width=2)
        laid = Live(
            lambda: day.plot.graph(ZIGZAGS[0], width=4, over=[*chain.reach.value]).at_depth(0.5)
        )
        with self.step("summary") as step:
            self.clear_to(day.plot, day.curve, day.tube, network.graph)
            wider = day.tolerance.to(TOLERANCES[0]), network.stage.to(0)
            step.play(day.zoom(WHOLE_DAY, OVER_THE_ROW), *wider, tempo=GENTLE)
            close = day.zoom(around(BOX, 0.3, 0.3, 2.5), OVER_THE_ROW)
            step.at("zoom", Vanish(network.graph), close, tempo=SLOW)
            step.at("box", Draw(chain.boxes))
            step.at("chord", Draw(laid), Appear(Live(lambda: row(chain.count()))))
            step.at("out")
            # The height opens out first, so that neither peak is cut off as it comes into view.
            for window, ease, seconds in (
                (MORNING, lambda time: time**1.5, 4),
                (WHOLE_DAY, lambda time: 1 - (1 - time) ** 2, 3),
            ):
                move = day.zoom(window, OVER_THE_ROW, ease)
                step.play(move, chain.reach.to(window[0], rate_func=move.rate_func), tempo=seconds)
            step.play(Vanish(chain.boxes), tempo=STEADY)

    def lift_a_unit(self) -> None:
        lifted, softness, start = Knob(0), Knob(0), place(8)

        def activation(z: Floats) -> Floats:
            return relu(z) + softness.value * (sigmoid(7 * z) - relu(z))

        def chosen() -> Figure:
            centre = start + lifted.value * ((0, 0.3, 0) - start)
            return unit_icons(centre, RADIUS + 2.5 * lifted.value, box_color(), activation)

        name = label("relu", size=HUGE, color=box_color()).place((-0.7, 1.1))
        with self.step("next") as step:
            self.add(unit := Live(chosen))
            step.at("lift", self.clearing(unit), lifted.to(1), tempo=0.9)
            step.play(Appear(name), tempo=0.3)
            step.at("other", Vanish(name), softness.to(1), tempo=GENTLE)
