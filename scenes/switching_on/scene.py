from netlecture.stage import (
    GENTLE,
    HUGE,
    QUICK,
    SLOW,
    STEADY,
    Appear,
    Dim,
    Draw,
    Equation,
    Figure,
    Flow,
    Knob,
    Lesson,
    Live,
    Pulse,
    Undim,
    Vanish,
    label,
    linear,
)

from . import facts
from .arrows import Cancelling, heights, one_step
from .board import HEIGHTS, QUESTION, RIGHT_HALF, SIDE_BY_SIDE, STACKED, STEPS, WEIGHTED, Board
from .facts import CUT, FIRST, NETWORK, SECOND, SWITCHES, THIRD, UNITS, x_a, x_b, x_c
from .inside import LEFT_HALF, TERMS, WHOLE_FRAME, Inside

CUES = ("first", "second", "third")
ALL_ON, SAMPLE = 2, 1.5
TOP_LEFT = (-5.7, 2.3)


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
            step.at(
                "relu",
                *(inside.rules[d].rewrite(inside.with_relu(d)) for d in UNITS),
                Appear(inside.received),
                x.to(0.5),
                tempo=STEADY,
            )
            step.at("clip", Pulse(inside.received.picture[FIRST]))
            step.play(Pulse(diagram.node(1, FIRST)))
            step.at("weights", Appear(inside.total), x.to(ALL_ON), tempo=STEADY)
            for unit, cue in enumerate(CUES):
                step.at(
                    cue, diagram.write(*diagram.weights(1, unit)), inside.total.extend(TERMS[unit])
                )

    def by_hand(self) -> None:
        x, inside, diagram, start = self.x, self.inside, self.inside.diagram, self.frame
        with self.step("off") as step:
            step.at("input", x.to(x_a), tempo=STEADY)
            step.at("receive", Pulse(*inside.received.picture, lag_ratio=0.4))
            step.at("zero", Pulse(*diagram.column(1)))
            step.at("name", Appear(inside.states))
        if is_skipped := self.frame == start:
            # The course has skipped that step, so the picture must not jump.
            x.value = ALL_ON
            self.remove(inside.states)
        with self.step("on") as step:
            if is_skipped:
                step.play(Appear(inside.states), x.to(x_a), tempo=STEADY)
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
            self.total = total = Equation(f"y = {' '.join(TERMS)}", TOP_LEFT, 52, align="left")
            step.play(Vanish(*board.rules), plot.to(*HEIGHTS), Appear(total), tempo=STEADY)
            step.at("double", Appear(board.names[FIRST]), tempo=0.2)
            step.play(board.weights[FIRST].to(facts.weights[FIRST]), tempo=STEADY)
            step.at("flip", Undim(board.hinges[SECOND]), Dim(board.hinges[FIRST]), tempo=0.3)
            step.play(board.weights[SECOND].to(facts.weights[SECOND]), tempo=GENTLE)
            step.play(Appear(board.names[SECOND]))
            self.x.value, stack = SAMPLE, heights(board, SAMPLE)
            guide = plot.vertical(SAMPLE)
            step.at("sum", Vanish(*board.names), Undim(*board.hinges), Draw(guide))
            step.at("third", Vanish(guide), Dim(*board.hinges[:THIRD]), Draw(stack.arrows[THIRD]))
            for unit in (SECOND, FIRST):
                named = Dim(board.hinges[unit + 1]), Undim(board.hinges[unit])
                step.at(CUES[unit], *named, Draw(stack.arrows[unit]), tempo=0.4)
                step.play(stack.hung[unit].to(1), tempo=STEADY)
            step.play(Dim(board.hinges[FIRST]), Appear(board.tip))
            step.play(Pulse(board.tip))

    def sweep(self) -> None:
        board, plot = self.board, self.board.plot
        with self.step("sweep") as step:
            step.at("start", self.clearing(plot, *board.hinges, *board.marks), plot.to(*WEIGHTED))
            self.x.value = board.drawn.value
            step.meanwhile(*board.sweep_to(SWITCHES[THIRD], rate_func=linear), until="third")
            step.play(Appear(board.output, board.riders, board.tip, board.lamps))
            band = board.freeze_strip()
            for unit, until in ((THIRD, "second"), (SECOND, "first"), (FIRST, None)):
                step.at(CUES[unit])
                end = SWITCHES[unit] + (0.8 if unit == FIRST else 1)
                step.meanwhile(*board.sweep_to(end, rate_func=linear), until=until)
                step.play(Undim(board.hinges[unit]), Appear(board.names[unit]))
                if unit == SECOND:
                    step.at("freeze", Appear(band))

    def freeze(self) -> None:
        board, plot, x, arrows = self.board, self.board.plot, self.x, Cancelling(self.board)
        with self.step("flat") as step:
            kept = plot, board.output, board.tip, *board.hinges[SECOND:]
            closer = plot.to(*SIDE_BY_SIDE), board.drawn.to(x_c), x.to(0.1)
            step.at("closer", self.clearing(*kept), *closer, tempo=GENTLE)
            step.at("up", Vanish(board.tip), Dim(board.hinges[SECOND]), Appear(arrows.rising))
            step.play(x.to(0.85))
            step.at("down", x.to(0.35), Undim(board.hinges[SECOND]), tempo=0.7)
            step.play(Appear(arrows.falling))
            step.play(x.to(0.85))
            step.at("stack", arrows.stacked.to(1), tempo=GENTLE)
            step.play(
                Vanish(board.hinges[SECOND]), plot.to(*STACKED), Appear(*board.marks), tempo=STEADY
            )
            step.at("cancel", x.to(0.5))
            step.at("balance", Appear(arrows.total))
            step.at("tug")
            swings = (0.6, 0.4, 0.8, 0.2, 1, 0.1)
            beat = step.remaining / (len(swings) + 0.5)
            for end in swings:
                step.play(x.to(end), tempo=beat)

    def cut(self) -> None:
        board, plot = self.board, self.board.plot
        color, muted = self.theme.unit(THIRD), self.theme.muted
        with self.step("predict") as step:
            step.play(
                self.clearing(plot, board.output, board.hinges[THIRD], *board.marks),
                plot.to(*QUESTION),
                Appear(*board.hinges[:THIRD], self.total),
                board.drawn.to(facts.DOMAIN[1]),
                tempo=STEADY,
            )
            step.at("cut", *board.naming(THIRD), tempo=QUICK)
            ghost = plot.graph(NETWORK, self.theme.ink, 4, dashed=True)
            self.add(ghost)
            step.play(self.total.swap(term3="+ 0 dot h_3"))
            step.play(Vanish(board.output, board.hinges[THIRD]), tempo=STEADY)
            climb = plot.graph(NETWORK, color, 11, over=(SWITCHES[THIRD], SWITCHES[SECOND]))
            step.at("climb", Draw(climb))
            band = board.freeze_strip()
            step.at("band", Vanish(climb), Appear(band))
        with self.step("without") as step:
            step.at("drop", Vanish(band, *board.hinges[:THIRD]), Appear(board.output), tempo=0.3)
            step.play(board.weights[THIRD].to(0), tempo=SLOW)
            xs = [0.4, 0.6, 0.8]
            pulls = plot.arrows(xs, 0, CUT(xs), self.theme.unit(SECOND), 9)
            slopes = Figure(board.slope_label(NETWORK, 0.5), board.slope_label(CUT, 0.5, -0.45))
            step.at("pull", Appear(slopes), Draw(pulls))
            last = Figure(board.slope_label(NETWORK, 1.4, -0.45), board.slope_label(CUT, 2.4))
            step.at("beyond", Dim(slopes, pulls), Appear(last))
            step.at("restore", Undim(slopes))
            xs = [-0.5, 0.25, 0.75, 1.25, 1.6]
            sunk = plot.graph(CUT, muted, 4, dashed=True)
            lifts = Live(lambda: plot.arrows(xs, CUT(xs), board.network(xs), color, 10))
            step.play(Vanish(pulls))
            step.at("holding", Vanish(slopes, last))
            self.add(sunk, lifts)
            restored = self.total.swap(term3="+ h_3").taking(QUICK)
            step.play(restored, board.weights[THIRD].to(facts.weights[THIRD]).taking(SLOW))

    def joints(self) -> None:
        board, plot, x = self.board, self.board.plot, self.x
        with self.step("joints") as step:
            x.value = -1.5
            step.play(self.clearing(plot, board.output, *board.marks), plot.to(*STEPS))
            step.at("slopes", Appear(*board.hinges, board.lamps))
            for unit in reversed(UNITS):
                step.play(*board.naming(unit), tempo=STEADY)
            places = (-1.6, 0.45), (-0.5, 0.55), (0.45, -0.45), (1.5, 0.6)
            slopes = [board.slope_label(NETWORK, *place) for place in places]
            step.at("none", Vanish(*board.hinges), Appear(board.stretch, slopes[0]))
            steps = Figure()
            for slope, unit in zip(slopes[1:], reversed(UNITS), strict=True):
                step.at(CUES[unit], Vanish(steps), tempo=0.2)
                x.value, steps = SWITCHES[unit] + 0.5, one_step(board, unit)
                step.play(Draw(*steps, lag_ratio=1), tempo=0.4 * len(steps))
                step.play(Appear(slope))
            self.links = board.links()
            step.at("corners", Vanish(board.stretch, steps), Draw(self.links))
            step.at("joints", Vanish(*slopes), Appear(board.joints, names := board.joint_names()))
            self.links.add(names)

    def close(self) -> None:
        board, plot, x = self.board, self.board.plot, self.x
        inside = Inside(x, LEFT_HALF, 0.62)
        with self.step("summary") as step:
            step.at("tour", Vanish(self.links), x.to(-0.95), tempo=0.5)
            step.meanwhile(x.to(0.95, rate_func=linear), until="back")
            step.play(Appear(board.stretch, board.tip, *board.hinges))
            step.play(Dim(board.hinges[FIRST]), Undim(*board.hinges[SECOND:]))
            kept = plot, board.output, board.joints, board.tip, *board.marks
            step.at("back", self.clearing(*kept), plot.to(*RIGHT_HALF), x.to(x_b), tempo=STEADY)
            step.play(Appear(inside.diagram, inside.signals))
            step.at("crossing")
            step.meanwhile(x.to(x_c, rate_func=linear), until="moment")
            step.play(Appear(inside.frozen, band := board.freeze_strip()))
            step.at("moment", Vanish(inside.frozen, band), Appear(board.flash))
            step.play(x.to(ALL_ON))
        with self.step("next") as step:
            step.play(self.clearing(plot, board.output, board.joints), plot.to(*STEPS))
            target = plot.graph(facts.NEXT_TARGET, self.theme.accent, 7, dashed=True)
            step.at("target", Draw(target), tempo=STEADY)
            reach = Knob(1)
            self.remove(board.output, board.joints)
            self.add(Live(lambda: board.zigzagged(reach.value)))
            for knot in range(2, 6):
                step.play(reach.to(knot), tempo=0.9)
