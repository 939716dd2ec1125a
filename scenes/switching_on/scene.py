from functools import partial

from netlecture.stage import *

from . import facts, views
from .arrows import Cancelling, heights, one_step
from .board import Board
from .facts import CUT, FIRST, NETWORK, SECOND, SWITCHES, THIRD, UNITS, x_a, x_b, x_c
from .inside import LEFT_HALF, TERMS, WHOLE_FRAME, Inside, snipped, with_relu

CUES = ("first", "second", "third")
ALL_ON, SAMPLE = 2, 1.5
TOP_LEFT, BOTTOM_LEFT = (-5.7, 2.3), (-5.7, -2.2)


class SwitchingOn(Lesson):
    def construct(self) -> None:
        self.x = Knob(x_b)
        self.inside, self.board = Inside(self.x, WHOLE_FRAME, 0.76), Board(self.x)
        self.open_up()
        self.by_hand()
        self.hinges()
        self.sweep()
        self.freeze()
        self.cut()
        self.joints()
        self.close()

    def open_up(self) -> None:
        x, inside, diagram = self.x, self.inside, self.inside.diagram
        with self.step("puzzle") as step:
            step.play(Appear(diagram, inside.signals))
            step.play(Pulse(diagram.node(2)))
            step.at("rise", x.to(x_c))
            step.at("again", x.to(x_b), tempo=0.8)
            step.meanwhile(x.to(x_c, rate_func=linear), until="further")
            step.at("frozen", Appear(inside.frozen))
            step.at("further", Vanish(inside.frozen), x.to(ALL_ON))
            step.at("why", x.to(x_b), tempo=STEADY)
            step.meanwhile(x.to(x_c, rate_func=linear))
            step.play(Appear(inside.frozen))
        with self.step("inside") as step:
            step.at("open", Vanish(inside.frozen, inside.signals), x.to(ALL_ON))
            for unit, cue in enumerate(CUES):
                step.at(f"{cue}_unit", Appear(inside.rules[unit]), Flow(diagram.edges(0, 0, unit)))
            clipping = (inside.rules[d].rewrite(with_relu(d)) for d in UNITS)
            step.at("relu", *clipping, x.to(0.5), tempo=STEADY)
            step.at("clip", inside.rules[FIRST].swap(sum1=f"{0.5 - SWITCHES[FIRST]:g}"))
            step.play(Pulse(diagram.node(1, FIRST)))
            step.at(
                "weights", Vanish(*inside.rules), Appear(inside.total), x.to(ALL_ON), tempo=STEADY
            )
            for unit, cue in enumerate(CUES):
                step.at(
                    cue,
                    diagram.write(Weight(1, unit, 0)).taking(QUICK),
                    inside.total.extend(TERMS[unit]),
                )

    def by_hand(self) -> None:
        x, inside, diagram, start = self.x, self.inside, self.inside.diagram, self.frame

        def first_input() -> list[Paced]:
            return [Vanish(inside.total), diagram.rub_out(), Appear(inside.received), x.to(x_a)]

        with self.step("off") as step:
            step.at("input", *first_input(), tempo=STEADY)
            step.at("receive", Pulse(*inside.received.picture, lag_ratio=0.4))
            step.at("zero", Pulse(*diagram.column(1)))
            step.at("name", Appear(inside.states))
        if is_skipped := self.frame == start:
            # The course has skipped that step, so the picture must not jump.
            x.value = ALL_ON
            self.remove(inside.states, inside.received)
            self.add(inside.total, diagram.at_once(diagram.write(*diagram.weights(1))))
        with self.step("on") as step:
            if is_skipped:
                step.play(*first_input(), Appear(inside.states), tempo=STEADY)
            step.at("grows", x.to(SWITCHES[THIRD]))
            for unit in reversed(UNITS):
                step.at(CUES[unit], x.to(SWITCHES[unit] + 0.5), tempo=0.7)
                step.play(Pulse(inside.states.picture[unit]), tempo=0.6)
            step.at("one", x.to(0.5), tempo=GENTLE)
            step.at("all", x.to(x_a), tempo=0.8)
            step.play(x.to(ALL_ON))

    def hinges(self) -> None:
        board, plot = self.board, self.board.plot
        with self.step("hinges") as step:
            step.play(self.clearing(), Appear(plot))
            step.at("second", Draw(board.hinges[SECOND]), tempo=GENTLE)
            step.play(Appear(board.rules[SECOND]))
            step.at("level", Appear(board.marks[SECOND]))
            step.at("rising", Flow(plot.path([(0, 0), (3, 3)])))
            name = label("hinge", size=HUGE, color=self.theme.unit(SECOND))
            step.at("name", Appear(name.beside(plot.point(0, 0), "above left")))
            for unit, last, arrival in ((THIRD, SECOND, "sooner"), (FIRST, THIRD, "later")):
                leaving = [Vanish(name)] if unit == THIRD else []
                dimming = Dim(board.hinges[last])
                step.at(CUES[unit], *leaving, dimming, Appear(board.hinges[unit]))
                step.play(board.switches[unit].to(SWITCHES[unit]), tempo=GENTLE)
                step.play(Appear(board.rules[unit]))
                step.at(arrival, Appear(board.marks[unit]))
        with self.step("weights") as step:
            total = Equation(f"y = {' '.join(TERMS)}", BOTTOM_LEFT, 52, align="left")
            step.play(Vanish(*board.rules), plot.to(*views.HEIGHTS), Appear(total), tempo=STEADY)
            step.at("double", Appear(board.names[FIRST]), tempo=0.2)
            step.play(board.weights[FIRST].to(facts.weights[FIRST]), tempo=STEADY)
            step.at("flip", Undim(board.hinges[SECOND]), Dim(board.hinges[FIRST]), tempo=0.3)
            step.play(board.weights[SECOND].to(facts.weights[SECOND]), tempo=GENTLE)
            step.play(Appear(board.names[SECOND]))
            self.x.value, stack = SAMPLE, heights(board, SAMPLE)
            guide, sample = plot.vertical(SAMPLE), Formula(f"x = {SAMPLE}", 52)
            sample.beside(plot.point(SAMPLE, -0.55), "right", 0.4)
            step.at("sum", Vanish(*board.names), Undim(*board.hinges), Draw(guide))
            step.at("rest", Appear(sample))
            for unit in reversed(UNITS):
                step.at(CUES[unit], Draw(stack.arrows[unit]), tempo=0.4)
                step.play(stack.hung[unit].to(1), tempo=STEADY)
            step.play(Appear(board.tip))
            step.play(Pulse(board.tip))

    def sweep(self) -> None:
        board, plot = self.board, self.board.plot
        with self.step("sweep") as step:
            step.at(
                "start",
                self.clearing(plot, *board.marks, *board.hinges),
                plot.to(*views.WEIGHTED),
                Dim(*board.hinges),
            )
            self.x.value = board.drawn.value
            step.meanwhile(*board.sweep_to(SWITCHES[THIRD]), until="third")
            step.play(Appear(board.output, board.riders, board.tip, board.lamps))
            band = board.freeze_strip()
            for unit, until in ((THIRD, "second"), (SECOND, "first"), (FIRST, None)):
                step.at(CUES[unit])
                end = SWITCHES[unit] + (0.8 if unit == FIRST else 1)
                step.meanwhile(*board.sweep_to(end), until=until)
                step.play(Undim(board.hinges[unit]), Appear(board.names[unit]))
                if unit == SECOND:
                    step.at("freeze", Appear(band))

    def freeze(self) -> None:
        board, plot, x, arrows = self.board, self.board.plot, self.x, Cancelling(self.board)
        with self.step("flat") as step:
            kept = plot, board.output, board.tip, *board.hinges[SECOND:], *board.marks[:THIRD]
            closer = plot.to(*views.SIDE_BY_SIDE), board.drawn.to(x_c), x.to(0.3)
            step.at("closer", self.clearing(*kept), *closer, tempo=GENTLE)
            step.at("up", Vanish(board.tip), Dim(board.hinges[SECOND]), Appear(arrows.rising))
            step.play(x.to(0.85))
            step.at("down", x.to(0.35), Undim(board.hinges[SECOND]), tempo=0.7)
            step.play(Appear(arrows.falling))
            step.play(x.to(0.85))
            step.at("stack", Vanish(*board.hinges[SECOND:]), arrows.stacked.to(1), tempo=GENTLE)
            step.play(plot.to(*views.STACKED), tempo=STEADY)
            step.at("cancel", x.to(0.4))
            step.at("head", arrows.split.to(1), Appear(arrows.head_start), tempo=STEADY)
            step.at("gains", x.to(0.95))
            step.at("stays", Appear(arrows.total))
            step.at("tug")
            swings = (0.4, 0.9, 0.35, 1)
            beat = step.remaining / (len(swings) + 0.5)
            for end in swings:
                step.play(x.to(end), tempo=beat)

    def cut(self) -> None:
        board, plot = self.board, self.board.plot
        color, muted = self.theme.unit(THIRD), self.theme.muted
        with self.step("predict") as step:
            step.play(
                self.clearing(plot, board.output, *board.marks[:THIRD]),
                plot.to(*views.QUESTION),
                board.drawn.to(facts.DOMAIN[1]),
                tempo=STEADY,
            )
            parted = Knob(0)
            step.at("cut", Appear(wires := snipped(parted), board.marks[THIRD]))
            step.at("wire", parted.to(1), tempo=0.5)
            self.add(plot.graph(NETWORK, self.theme.ink, 4, dashed=True))
            step.play(Vanish(board.output), tempo=STEADY)
            climb = plot.graph(NETWORK, color, 11, over=(SWITCHES[THIRD], SWITCHES[SECOND]))
            step.at("climb", Draw(climb))
            band = board.freeze_strip()
            total = Equation(
                f"y = {' '.join(TERMS[:THIRD])} @term3(+ 0 dot h_3)", TOP_LEFT, 52, align="left"
            )
            step.at("band", Vanish(climb, wires), Appear(band, total))
        with self.step("without") as step:
            step.at("drop", Vanish(band), Appear(board.output), tempo=0.3)
            step.play(board.weights[THIRD].to(0), tempo=SLOW)
            xs = [0.4, 0.6, 0.8]
            pulls = plot.arrows(xs, 0, CUT(xs), self.theme.unit(SECOND), 9)
            slopes = Figure(board.slope_label(NETWORK, 0.5), board.slope_label(CUT, 0.5, -0.45))
            step.at("pull", Appear(slopes), Draw(pulls))
            last = Figure(board.slope_label(NETWORK, 1.4, -0.45), board.slope_label(CUT, 2.4))
            step.at("beyond", Dim(slopes, pulls), Appear(last))
            step.at("restore", Vanish(slopes, pulls, last), Draw(climb))
            xs = [-0.5, 0.25, 0.75, 1.25, 1.6]
            sunk = plot.graph(CUT, muted, 4, dashed=True)
            lifts = Live(lambda: plot.arrows(xs, CUT(xs), board.network(xs), color, 10))
            step.at("own", Vanish(climb))
            step.at("holding")
            self.add(sunk, lifts)
            restored = total.swap(term3="+ h_3").taking(QUICK)
            step.play(restored, board.weights[THIRD].to(facts.weights[THIRD]).taking(GENTLE))

    def joints(self) -> None:
        board, plot, x = self.board, self.board.plot, self.x
        with self.step("joints") as step:
            x.value = -1.5
            step.play(self.clearing(plot, board.output, *board.marks), plot.to(*views.STEPS))
            places = (-1.6, 0.45), (-0.5, 0.55), (0.45, -0.45), (1.4, 0.6)
            slopes = [Live(partial(board.slope_label, NETWORK, *place)) for place in places]
            sums = [Live(partial(board.slope_sum, count)) for count in range(len(places))]
            stride = plot.path([(-2, 0), (-1, 0)], self.theme.accent, 14).at_depth(1)
            step.at("step", Draw(stride), tempo=GENTLE)
            step.at("ask", Appear(board.lamps))
            step.at("none", Vanish(stride), Appear(board.stretch, sums[0]))
            step.at("slope_0", Appear(slopes[0]))
            arrows = Figure()
            for count, unit in enumerate(reversed(UNITS), 1):
                stack, view = (
                    one_step(board, unit),
                    views.LAST_STEP if unit == FIRST else views.STEPS,
                )
                step.at(
                    CUES[unit],
                    Vanish(arrows),
                    x.to(SWITCHES[unit] + 0.5),
                    plot.to(*view),
                    tempo=0.9,
                )
                for d, rise in stack.arrows.items():
                    if d == unit:
                        step.at(f"adds_{count}")
                    step.play(Appear(stack.ramps[d]), Draw(rise), tempo=0.7)
                    step.play(stack.hung[d].to(1), tempo=0.8)
                    step.play(Vanish(stack.ramps[d]), tempo=0.3)
                step.at(f"slope_{count}", Appear(slopes[count], sums[count]))
                arrows = Figure(*stack.arrows.values())
            step.at("corners", Vanish(board.stretch, arrows), plot.to(*views.WHOLE), tempo=STEADY)
            step.play(Draw(board.links()))
            step.at("joints", Vanish(*slopes), Appear(board.joints, board.joint_names()))

    def close(self) -> None:
        board, plot, x = self.board, self.board.plot, self.x
        inside = Inside(x, LEFT_HALF, 0.62)
        with self.step("summary") as step:
            kept = plot, board.output, board.joints, *board.marks
            step.at(
                "back", self.clearing(*kept), plot.to(*views.RIGHT_HALF), x.to(x_b), tempo=STEADY
            )
            step.play(Appear(inside.diagram, inside.signals, board.tip))
            step.at("crossing")
            step.meanwhile(x.to(x_c, rate_func=linear), until="moment")
            step.play(Appear(inside.frozen, band := board.freeze_strip()))
            step.at("moment", Vanish(inside.frozen, band), Appear(board.flash))
            step.play(x.to(ALL_ON))
        with self.step("next") as step:
            step.play(
                self.clearing(plot, board.output, board.joints),
                plot.to(*views.ZIGZAG),
                tempo=STEADY,
            )
            added = Knob(0)
            self.remove(board.output, board.joints)
            self.add(Live(lambda: board.zigzagged(added.value)))
            target = plot.graph(facts.NEXT_TARGET, self.theme.accent, 7, dashed=True)
            step.at("target", Draw(target), tempo=STEADY)
            for count in range(len(facts.NEXT_JOINTS)):
                step.play(added.to(count + 1), tempo=1.6)
