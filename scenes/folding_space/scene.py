import numpy as np

import netmath as nm
from netlecture.stage import *

from .facts import DEEP, DISC, FOLDER, NEIGHBOURS, SLICE, SQUARE, THREE, WIDE, depth, level, shadows
from .marks import RIM, ringed
from .puzzle import ALONE, LEFT, PANEL, Puzzle, fold_formula
from .room import BOX, FACING, Room, view
from .spirals import Spirals
from .wedges import Wedges

BESIDE_THE_SPIRALS = Box(-6.6, -3.4, -2.1, 2.7)
WHOLE, CLOSE, CLOSER = (Box(-6, 6, *ends) for ends in ((-2.9, 3.3), (-2.75, 2.45), (-2.45, 3.2)))


class FoldingSpace(Lesson):
    def construct(self) -> None:
        puzzle, spirals = Puzzle(), Spirals()
        self.fold(puzzle)
        self.cut(puzzle)
        self.slice_off(room := self.lift(puzzle))
        diagram = self.learn(spirals)
        self.explain_shadows(room, spirals, diagram)
        self.unwind(spirals, diagram)

    def fold(self, puzzle: Puzzle) -> None:
        plot, theme = puzzle.plot, self.theme
        with self.step("ring") as step:
            step.play(Appear(puzzle.paper))
            tips = np.roll(RIM[::36], 1, axis=1) * np.resize([0.6, 0.25], 11)[:, None]
            step.at("shape", Draw(star := plot.path(tips, theme.accent, dashed=True)), tempo=GENTLE)
            step.at("scissors", Draw(snip := plot.path([(-1, -0.6), (1, 0.1)], width=7)))
            step.at("points", Vanish(star, snip), Appear(puzzle.points))
            step.at("discs", Pulse(puzzle.points.picture[1]))
            step.at("squares", Pulse(puzzle.points.picture[0]))
            step.at("line")
            step.meanwhile(puzzle.angle.to(4.4), until="same")
            step.play(Appear(puzzle.attempt))
            step.at("same", plot.to(LEFT), tempo=STEADY)
            diagram = NetworkDiagram(nm.line_through((0, 0), 1), PANEL.inset(1, 0.8, 1.2, 1))
            step.play(Appear(puzzle.names, diagram))
            step.at("sum", Flow(diagram.edges(0)), puzzle.angle.to(6.6))
        slot = PANEL.inset(bottom=1.8)
        hinges = Plot(slot, (-1, 1), (0, 1), x_name="x_1", y_name="", y_ticks=[0, 1], equal=True)
        first, second = fold_formula(0), fold_formula(1)
        with self.step("fold") as step:
            step.play(Vanish(diagram, puzzle.attempt), plot.to(ALONE))
            step.at("left", puzzle.folds.to(1), tempo=GRAND)
            step.at("units", plot.to(LEFT), tempo=STEADY)
            right = hinges.graph(nm.relu, theme.unit(0), 9)
            step.play(Appear(hinges, first.part("h1")), Draw(right))
            step.at("right", Pulse(right))
            left = hinges.graph(lambda x: nm.relu(-x), theme.unit(1), 9)
            step.at("other", Draw(left), Appear(first.part("h2")))
            step.at("sum", Draw(hinges.graph(np.abs)), Appear(first.without("h1", "h2")))
            step.at("bottom", Appear(second), puzzle.folds.to(2).taking(GRAND))
            step.at("corner", plot.to(x=(0, 1), y=(0, 1)), tempo=SLOW)
            step.at("cut", Draw(plot.path(level * np.eye(2), width=6)))

    def cut(self, puzzle: Puzzle) -> None:
        plot, probe, theme = puzzle.plot, puzzle.probe, self.theme
        sheet = plot, puzzle.names, puzzle.paper, puzzle.points
        rule = Equation(f"|x_1| + |x_2| = {number(level)}", PANEL.at(0.5, 0.8))
        total, working = Live(puzzle.total), Live(puzzle.working)
        with self.step("score") as step:
            puzzle.is_cut.value = True
            step.at("along", self.clearing(*sheet), tempo=0.3)
            step.meanwhile(probe.to((level - 0.2, 0.2)), until="formula")
            step.play(Appear(puzzle.walker, rule, total))
            formula = Equation(f"@name(y) = {number(level)} - |x_1| - |x_2|", PANEL.at(0.5, 0.8))
            step.at("formula", Vanish(rule, total), Appear(formula, working))
            disc = label("positive", size=LARGE, color=theme.accent).place(PANEL.at(0.5, 0.28))
            step.at("positive", probe.to((0.2, 0.1)), Appear(disc), tempo=STEADY)
            square = label("negative", size=LARGE, color=theme.second).place(PANEL.at(0.5, 0.12))
            step.at("negative", probe.to(abs(SQUARE)), Appear(square), tempo=STEADY)
            step.at("name", formula.swap(name=phrase("score")))
            step.at("sign", Pulse(disc, square, lag_ratio=0.6))
        with self.step("diamond") as step:
            step.at("open", self.clearing(*sheet), tempo=0.3)
            step.play(plot.to(ALONE, (-1, 1), (-1, 1)), tempo=STEADY)
            step.play(puzzle.folds.to(0, rate_func=linear), tempo=5)
            step.at("diamond", Flow(plot.path(level * RIM[::90]), color=theme.accent), tempo=SLOW)
            pointer = arrow((3.6, 1.45), plot.point(0.42, 0.22)).at_depth(Depth.BACKING)
            step.at("name", Draw(pointer), Appear(label("zero", size=40).place((4.95, 1.3))))
            step.at("called", Appear(label("boundary", size=40).place((4.95, 2))))

    def lift(self, puzzle: Puzzle) -> Room:
        plot, diagram = puzzle.plot, NetworkDiagram(FOLDER, PANEL)
        with self.step("three") as step:
            kept = plot, puzzle.paper, puzzle.points
            step.play(self.clearing(*kept), tempo=0.3)
            step.play(plot.to(LEFT), tempo=0.8)
            step.play(Appear(diagram))
            flat, room = Wedges(plot), Room(plot)
            square, landed = (
                Figure(ringed(at), dots(at, self.theme.second, marker="square"))
                for at in (plot.to_frame(SQUARE), room.at(THREE.trace(SQUARE).activations[0]))
            )
            self.add(flat.points)
            step.at("fewer", Appear(flat.paper), diagram.grow(THREE))
            step.play(Vanish(*kept))
            step.at("first", Draw(flat.creases[0]), Appear(flat.arrows[0], flat.walker), tempo=0.6)
            step.play(flat.probe.to((0.5, 0.8)))
            step.at("below", flat.probe.to((0.5, -0.4)), tempo=STEADY)
            step.at("others", Vanish(flat.walker), Draw(flat.creases[1], flat.arrows[1]))
            step.play(Draw(flat.creases[2], flat.arrows[2]))
            step.at("point", Draw(square), diagram.feed(SQUARE))
            measures = [flat.measure(unit, SQUARE) for unit in range(2)]
            step.at("values", Draw(*measures, lag_ratio=1), diagram.fill("value"))
            step.at("axes", Vanish(diagram), Appear(room.walls), Draw(room.axes), tempo=GENTLE)
            legs = room.leg(0), room.leg(1)
            step.at("go", Draw(legs[0]))
            step.at("then", Draw(legs[1]))
            step.at("lands", Become(square, landed, keep=True), tempo=GENTLE)
        with self.step("walls") as step:
            step.at("wedges", Vanish(*legs, *measures, *flat.arrows), Appear(flat.tints))
            off = Formula(f"{unit_name(2)} = 0", 40).place(plot.point(-0.78, 0.98))
            step.at("wedge", Draw(chosen := flat.outline(2)), Appear(off))
            self.add(room.sheet)
            step.at("wall", room.lifts[2].to(1), tempo=GRAND)
            step.at("others", Vanish(chosen, off, square, landed))
            for wedge in (0, 4):
                step.play(room.lifts[wedge].to(1), tempo=GENTLE)
            step.at("between", Draw(chosen := flat.outline(1)))
            step.play(room.lifts[1].to(1), tempo=SLOW)
            step.play(Vanish(chosen), room.lifts[3].to(1), room.lifts[5].to(1), tempo=SLOW)
            step.at("room", self.clearing(room.walls, room.axes, room.sheet), tempo=QUICK)
            step.play(room.camera.to(view(-25, WHOLE, points=BOX)), tempo=GENTLE)
            step.play(room.camera.to(view(-62, WHOLE, points=BOX)))
        return room

    def slice_off(self, room: Room) -> None:
        with self.step("predict") as step:
            step.at("near", room.camera.to(view(-52, CLOSE)), Vanish(room.walls), tempo=SLOW)
            step.at("flat", room.level.to(0.25), tempo=GENTLE)
            step.at("plane", room.level.to(SLICE), tempo=GENTLE)
            step.meanwhile(room.camera.to(view(-28, CLOSE)))
        with self.step("corner") as step:
            step.play(room.camera.to(view(-42, CLOSER)), tempo=GENTLE)
            step.at("sides", Draw(room.sides), tempo=STEADY)
            step.play(room.plane.to(0), tempo=STEADY)
            step.at("tips", Appear(room.tips))
            step.play(Pulse(*room.tips.picture, lag_ratio=0.5))
            step.at("flattened", room.opened.to(0.12), tempo=STEADY)
            step.play(room.opened.to(0), tempo=STEADY)
            step.at("open", Vanish(room.axes), room.opened.to(1), room.camera.to(FACING).taking(5))
            hexagon, numbers = room.hexagon()
            step.at("six", Draw(hexagon), Appear(*numbers, lag_ratio=1), tempo=GENTLE)

    def learn(self, spirals: Spirals) -> NetworkDiagram:
        def greys(network: nm.Network) -> list[list[str]]:
            hidden = [[self.theme.muted] * size for size in network.widths]
            return [[self.theme.ink] * 2, *hidden, [self.theme.ink]]

        diagram = NetworkDiagram(DEEP, BESIDE_THE_SPIRALS, colors=greys(DEEP), radius=0.17)
        with self.step("spirals") as step:
            self.add(spirals.paper, spirals.winding)
            step.play(self.clearing(spirals.paper, spirals.winding), tempo=QUICK)
            step.play(spirals.wound.to(1), tempo=SLOW)
            self.remove(spirals.winding)
            self.add(spirals.points)
            step.play(Draw(spirals.arms))
            step.at("network", spirals.aside.to(1.7), Appear(diagram), tempo=STEADY)
            step.at("train", Appear(spirals.learning), spirals.training.to(1, rate_func=linear))
            wide, narrow = diagram.grow(WIDE, colors=greys(WIDE)), spirals.learning
            step.at(
                "many", Vanish(narrow), wide, Appear(other := spirals.boundary(WIDE)), tempo=0.6
            )
            deep = diagram.grow(DEEP, colors=greys(DEEP))
            step.at("several", Vanish(other), deep, Appear(spirals.cut), tempo=STEADY)
        return diagram

    def explain_shadows(self, room: Room, spirals: Spirals, diagram: NetworkDiagram) -> None:
        sheet, screen = (spirals.paper, spirals.points, spirals.arms), Box(-1.2, 6.2, -2.4, 3.3)
        values = Matrix(DEEP.trace(DISC).activations[0], decimals=1).place((-2.5, 0.3))
        pair = Matrix(shadows(DISC)[1], decimals=1).place((-3.4, 0.3))
        room.opened.value, room.camera.value = 0, view(-30, screen)
        with self.step("shadow") as step:
            layer = outline(diagram.column(1), self.theme.ink)
            step.play(Vanish(spirals.cut), Draw(layer, spirals.disc), Appear(values))
            step.at("three", self.clearing(values), tempo=QUICK)
            step.play(Become(values, values.copy().place((-5.9, 0.3))), Appear(room.sheet))
            step.play(room.camera.to(view(-55, screen)))
            self.add(room.shadow)
            step.at("room", Vanish(room.sheet), tempo=GENTLE)
            step.play(Appear(label("shadow", size=LARGE).place((5.1, 3.1))))
            name = label("shadow").beside(pair, "above", 0.3)
            step.at("same", Draw(arrow((-5.1, 0.3), (-4.35, 0.3))), Appear(pair, name))
            step.at("hide", room.camera.to(view(-78, screen, 10)), tempo=STEADY)
            step.at("gap", room.camera.to(view(-135, screen, 0)), tempo=GENTLE)
            step.play(Draw(path(room.at(SLICE * np.eye(3)[:2]), width=6, dashed=True)))
            step.at("follow", self.clearing(), tempo=0.3)
            step.play(Appear(*sheet, spirals.grid, diagram), Draw(spirals.disc))
            self.rings = [ringed(at, self.theme.second) for at in spirals.flat(NEIGHBOURS)]
            step.at("between", Draw(*self.rings))

    def unwind(self, spirals: Spirals, diagram: NetworkDiagram) -> None:
        def progress() -> Figure:
            reached = int(np.clip(np.ceil(spirals.layer.value), 1, depth))
            name = label("layer", reached).place(BESIDE_THE_SPIRALS.at(0.5, 1.1))
            return Figure(outline(diagram.column(reached), self.theme.ink), name)

        with self.step("apart") as step:
            step.at("first", Vanish(*self.rings), Appear(position := Live(progress)))
            step.play(spirals.layer.to(1))
            step.at("second", spirals.layer.to(2))
            step.at("third", spirals.layer.to(3))
            step.at("open", Pulse(spirals.disc))
            x = spirals.cut.snapshot().get_x()
            name = label("zero").place((x + 0.25, STAGE.bottom + 0.1), "left")
            straight = Figure(path([(x, STAGE.top), (x, STAGE.bottom)], width=7), name)
            step.at("cut", Draw(straight), Appear(spirals.positive, spirals.negative))
        with self.step("unfold") as step:
            self.add(spirals.cut)
            step.play(Vanish(straight, spirals.grid), tempo=STEADY)
            step.at("undo", spirals.layer.to(2), tempo=2.5)
            step.play(spirals.layer.to(1), tempo=2.5)
            step.play(Vanish(position), spirals.layer.to(0), tempo=2.5)
            step.at("boundary", Vanish(spirals.disc), Pulse(spirals.cut))
            step.at("moral", Draw(last := outline(diagram.column(depth + 1), self.theme.ink)))
            hidden = Figure(*(diagram.column(n + 1) for n in range(depth)))
            step.at("hidden", Become(last, frame := outline(hidden, self.theme.ink)))
            step.play(Pulse(frame), tempo=2.5)
            step.play(Vanish(diagram, frame), spirals.aside.to(0), tempo=SLOW)
        with self.step("next"):
            pass
