import numpy as np

from netlecture.notation import linear_sum, number
from netlecture.stage import (
    GENTLE,
    LARGE,
    QUICK,
    SLOW,
    STEADY,
    Appear,
    Dim,
    Draw,
    Equation,
    Figure,
    Flow,
    Formula,
    Knob,
    Lesson,
    Live,
    Pulse,
    Undim,
    Vanish,
    cross,
    label,
    linear,
    phrase,
)

from . import facts
from .board import PLAIN, QUESTION, WEIGHTED, WHOLE, Board
from .cancelling import SIDE_BY_SIDE, STACKED, Cancelling
from .facts import FIRST, FREEZE, NETWORK, SECOND, SWITCHES, THIRD, UNITS, x_a, x_b, x_c, x_d
from .inside import TERMS, UNIT_NODES, Inside, worked_sum

CUES = ("first", "second", "third")
ALL_ON = 2
UNDER_DIAGRAM = (-5.8, -1.45)


class SwitchingOn(Lesson):
    def construct(self) -> None:
        self.x = Knob(x_b)
        self.inside, self.board = Inside(self.x), Board(self.x)
        self.diagram = self.inside.diagram
        self.open_up()
        self.by_hand()
        self.hinges()
        self.sweep()
        self.freeze()
        self.cut()
        self.joints()
        self.close()

    def open_up(self) -> None:
        x, inside, diagram = self.x, self.inside, self.diagram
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
                diagram.fill("sum", *UNIT_NODES),
                x.to(0.5),
                tempo=STEADY,
            )
            step.at("clip", Pulse(diagram.node(1, FIRST)))
            step.play(diagram.fill("value"))
            step.at("weights", Appear(inside.total), x.to(ALL_ON), tempo=STEADY)
            for unit, cue in enumerate(CUES):
                step.at(
                    cue, diagram.write(*diagram.weights(1, unit)), inside.total.extend(TERMS[unit])
                )

    def by_hand(self) -> None:
        x, inside, diagram, start = self.x, self.inside, self.diagram, self.frame
        with self.step("off") as step:
            step.at("input", diagram.fill("sum", *UNIT_NODES), x.to(x_a), tempo=STEADY)
            step.at("receive", Flow(diagram.edges(0)))
            step.play(Pulse(*diagram.column(1), lag_ratio=0.7))
            step.at("zero", diagram.fill("value"), tempo=STEADY)
            step.at("plot", Pulse(diagram.node(2)))
        if self.frame == start:
            # The course has skipped that step, so the input must not jump.
            x.value = ALL_ON
        with self.step("on") as step:
            step.play(Appear(inside.states), x.to(-0.5))
            step.at("b", x.to(x_b), tempo=0.8)
            step.play(Pulse(diagram.node(1, THIRD)))
            step.at("plot_b", Flow(diagram.edges(1, THIRD)), Appear(inside.working))
            step.at("c", x.to(x_c), inside.working.rewrite(worked_sum(x_c)), tempo=STEADY)
            step.play(Pulse(diagram.node(1, THIRD)))
            step.at("sum", Pulse(diagram.node(1, SECOND)))
            step.play(Flow(diagram.edges(1, SECOND)), Pulse(inside.working.term("h2")))
            step.at("plot_c", Pulse(diagram.node(2)))
            step.at("between", Vanish(inside.working), x.to(np.mean(FREEZE)), tempo=GENTLE)

    def hinges(self) -> None:
        board, diagram = self.board, self.diagram
        with self.step("hinges") as step:
            step.play(self.clearing(diagram), diagram.rub_out(), diagram.fill("name"), tempo=QUICK)
            step.play(diagram.shrunk.to(1), tempo=STEADY)
            step.play(Appear(board.plot))
            step.at(
                "second",
                diagram.light(UNIT_NODES[SECOND]),
                Draw(board.hinges[SECOND]),
                tempo=GENTLE,
            )
            step.play(Appear(board.rules[SECOND]))
            step.at("level", Appear(board.marks[SECOND]))
            step.at("rising", Flow(board.plot.path([(0, 0), (3, 3)])))
            name = label("hinge", size=LARGE, color=self.theme.unit(SECOND))
            step.at("name", Appear(name.beside(board.plot.point(0, 0), "above left")))
            for unit, arrival in ((THIRD, "sooner"), (FIRST, "later")):
                step.at(
                    CUES[unit],
                    diagram.light(UNIT_NODES[unit]),
                    Appear(board.hinges[unit]),
                    *([Vanish(name)] if unit == THIRD else []),
                )
                step.play(board.switches[unit].to(SWITCHES[unit]), tempo=GENTLE)
                step.play(Appear(board.rules[unit]))
                step.at(arrival, Appear(board.marks[unit]))
        with self.step("weights") as step:
            self.total = total = Equation(
                f"y = {' '.join(TERMS)}", UNDER_DIAGRAM, LARGE, align="left"
            )
            step.play(
                Vanish(*board.rules, *board.marks),
                board.view(WEIGHTED),
                diagram.light(),
                Appear(board.names[FIRST], board.names[THIRD]),
                tempo=STEADY,
            )
            step.at("double", Appear(total), board.weights[FIRST].to(facts.weights[FIRST]))
            step.at(
                "flip",
                Pulse(total.term("term2")),
                board.weights[SECOND].to(facts.weights[SECOND]),
                tempo=SLOW,
            )
            step.play(Appear(board.names[SECOND]))
            self.x.value = 1.3
            self.heights = board.heights()
            step.at("sum", diagram.fill("value"), Draw(*self.heights, lag_ratio=0.7), tempo=GENTLE)
            added = board.added_heights().place(np.add(UNDER_DIAGRAM, (0.37, -0.7)), "left")
            step.at("added", Appear(board.tip, added), Pulse(diagram.node(2)))
            self.heights.add(added)

    def sweep(self) -> None:
        board, plot = self.board, self.board.plot
        with self.step("sweep") as step:
            step.at("start", Vanish(self.heights, board.tip), tempo=0.3)
            self.x.value = board.drawn.value
            step.meanwhile(*board.sweep_to(SWITCHES[THIRD], rate_func=linear), until="third")
            step.play(Appear(board.output, board.riders, board.tip, *board.marks))
            step.at("third", *board.sweep_to(SWITCHES[SECOND], rate_func=linear))
            step.at("second")
            step.meanwhile(*board.sweep_to(SWITCHES[FIRST], rate_func=linear), until="first")
            band = board.freeze_strip()
            step.at("freeze", Appear(band))
            step.at("first")
            step.meanwhile(*board.sweep_to(1.7, rate_func=linear), until="end")
            step.play(Vanish(band))
            step.at(
                "end",
                Vanish(self.total, *board.names, *board.marks),
                board.view(WHOLE),
                *board.sweep_to(x_d),
                tempo=GENTLE,
            )
            reading = Formula(f"({number(x_d)}, {number(facts.y_d)})", LARGE)
            step.play(Appear(reading.beside(plot.point(x_d, facts.y_d), "left", 0.35)))

    def freeze(self) -> None:
        board, x, arrows = self.board, self.x, Cancelling(self.board)
        with self.step("flat") as step:
            kept = board.plot, board.output, board.tip, *board.hinges[SECOND:]
            step.at(
                "closer",
                self.clearing(*kept),
                board.view(SIDE_BY_SIDE),
                board.drawn.to(x_c),
                x.to(0.1),
                tempo=GENTLE,
            )
            step.at("up", Vanish(board.tip), Appear(arrows.rising))
            step.play(x.to(0.85))
            step.at("down", x.to(0.35), tempo=0.7)
            step.play(Appear(arrows.falling))
            step.play(x.to(0.9))
            step.at("stack", arrows.stacked.to(1), tempo=GENTLE)
            step.play(Vanish(board.hinges[SECOND]), board.view(STACKED), tempo=STEADY)
            step.at("cancel", Appear(arrows.total), x.to(0.4), tempo=GENTLE)
            step.play(x.to(0.9), tempo=SLOW)
            step.play(x.to(0.4))
            step.at("balance", x.to(0.8))
            step.at("tug", Pulse(arrows.rising.picture[0], arrows.falling.picture[0]))
            step.play(x.to(0.5))

    def cut(self) -> None:
        board, plot, diagram = self.board, self.board.plot, self.diagram
        third, color = board.hinges[THIRD], self.theme.unit(THIRD)
        with self.step("predict") as step:
            step.play(
                self.clearing(plot, board.output, third),
                board.view(QUESTION),
                Appear(*board.hinges[:THIRD]),
                board.drawn.to(x_d + 1),
                tempo=STEADY,
            )
            step.at(
                "cut",
                Appear(self.total, *board.names, *board.marks),
                diagram.fill("name"),
                Appear(diagram),
            )
            scissors = cross(diagram.edges(1, THIRD).get_center(), size=0.17)
            step.play(Draw(scissors), Dim(third), self.total.swap(term3="+ 0 dot h_3"))
            climb = plot.graph(
                NETWORK, color, 11, over=(SWITCHES[THIRD], SWITCHES[SECOND])
            ).at_depth(0.6)
            step.at("climb", Draw(climb))
            band = board.freeze_strip()
            step.at("band", Vanish(climb), Appear(band))
        with self.step("without") as step:
            ghost = plot.graph(NETWORK, self.theme.muted, 4, dashed=True)
            lifted = Live(lambda: plot.between(facts.CUT, board.network, color, 0.22))
            tipped, last = board.slope_label(2), board.slope_label(3)
            before = last.snapshot()
            self.add(ghost)
            step.at(
                "drop",
                Vanish(band, *board.names, *board.marks),
                board.weights[THIRD].to(0),
                tempo=SLOW,
            )
            step.at(
                "pull",
                Appear(tipped),
                Draw(
                    pulls := plot.arrows(
                        [0.5, 0.75, 1], 0, facts.CUT([0.5, 0.75, 1]), self.theme.unit(SECOND), 6
                    )
                ),
            )
            step.at("beyond", Appear(before, last))
            step.at(
                "restore",
                Vanish(scissors, pulls, tipped, before, last),
                Undim(third),
                self.total.swap(term3="+ h_3"),
                tempo=STEADY,
            )
            sunk = plot.graph(facts.CUT, self.theme.muted, 4, dashed=True)
            self.add(lifted, sunk)
            step.play(board.weights[THIRD].to(facts.weights[THIRD]), tempo=SLOW)
            self.remove(ghost)
            xs = np.arange(-0.5, 1.6, 0.5)
            props = plot.arrows(xs, facts.CUT(xs), NETWORK(xs), color, 6)
            step.at("holding", Draw(*props, lag_ratio=0.5), tempo=GENTLE)
            self.evidence = Figure(lifted, sunk, props)

    def joints(self) -> None:
        board, x = self.board, self.x
        slopes = [board.slope_label(stretch) for stretch in range(len(facts.slopes))]
        name = phrase("slope_name")
        total = Equation(f"{name} = @sum(0)", UNDER_DIAGRAM, LARGE, align="left")
        with self.step("joints") as step:
            x.value = -1.5
            step.play(Vanish(self.evidence, self.total), board.view(WEIGHTED), tempo=STEADY)
            step.play(Appear(*board.names))
            step.at("slopes", self.diagram.fill("value"), Appear(board.tip))
            step.play(Pulse(*board.hinges[::-1], lag_ratio=0.8))
            step.at("none", Appear(board.stretch, total, slopes[0]))
            terms = ""
            for count, unit in enumerate(UNITS[::-1], 1):
                weight = linear_sum([(facts.weights[unit], "")])
                plus = "+" if terms and facts.weights[unit] > 0 else ""
                terms += f" @term{unit + 1}({plus} {weight})"
                result = f" @result(= {number(facts.slopes[count])})" if count > 1 else ""
                step.at(
                    CUES[unit],
                    x.to(SWITCHES[unit] + (0.7 if unit == FIRST else 0.5)),
                    total.rewrite(f"{name} ={terms}{result}"),
                    tempo=0.9,
                )
                step.play(Appear(slopes[count]))
            self.links = board.links()
            step.at(
                "corners", Vanish(board.stretch, board.tip), Appear(*board.marks), Draw(self.links)
            )
            step.at(
                "joints", Vanish(*slopes, total), Appear(board.joints, names := board.joint_names())
            )
            self.links.add(names)

    def close(self) -> None:
        board, x = self.board, self.x
        with self.step("summary") as step:
            step.at("tour", Vanish(self.links), x.to(-0.9), tempo=0.8)
            step.meanwhile(x.to(0.95, rate_func=linear), until="together")
            step.play(Appear(board.stretch, board.riders, board.tip))
            step.at("together", x.to(1.55), tempo=STEADY)
            step.at("cancel", x.to(0.5), tempo=STEADY)
            kept = board.plot, board.output, board.joints, board.tip, self.diagram
            step.at("bend", self.clearing(*kept), board.view(PLAIN), x.to(-1.3), tempo=1)
            self.add(board.flashes)
            step.play(x.to(1.8, rate_func=linear))
        with self.step("next") as step:
            step.play(
                Vanish(self.diagram, board.tip, board.flashes),
                Pulse(*board.joints.picture, lag_ratio=0.5),
            )
            target = board.plot.graph(facts.NEXT_TARGET, self.theme.accent, 7, dashed=True)
            step.at("target", Draw(target), tempo=SLOW)
