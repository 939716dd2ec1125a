import numpy as np

import netmath as nm
from netlecture.stage import *

from .facts import DEEP, FOLDER, NEAR, RUN, SLICE, SQUARE, THREE, TWINS, WIDE, depth, level
from .marks import CENTRE, RADIUS, RIM, WHOLE, plain_diagram, ringed
from .puzzle import LEFT, PANEL, Puzzle, table_view
from .room import CUT, SHEET, Room, facing, view
from .spirals import MIDDLE, Spirals

RAISED, LOW, RIGHT = WHOLE.inset(bottom=0.5), WHOLE.inset(top=0.7), Box(-0.7, 6.5, -2.5, 2.75)


class FoldingSpace(Lesson):
    def construct(self) -> None:
        room, spirals = Room(facing(LEFT.center, LEFT.width / 2), 1), Spirals(DEEP, MIDDLE)
        self.fold(puzzle := Puzzle())
        self.cut(puzzle)
        self.lift(puzzle, room)
        self.slice_off(room)
        self.unwind(spirals, self.learn(spirals))

    def fold(self, puzzle: Puzzle) -> None:
        camera, theme = puzzle.camera, self.theme
        with self.step("ring") as step:
            step.play(Appear(puzzle.paper, puzzle.points))
            piece = path(puzzle.at(0.5 * RIM), theme.accent, dashed=True)
            step.at("piece", Draw(piece), tempo=GENTLE)
            step.at("scissors", Draw(snip := path(puzzle.at([(-1, -0.8), (1, -0.4)]), width=7)))
            step.at("discs", Vanish(snip), Pulse(puzzle.points.picture[1]))
            step.at("squares", Pulse(puzzle.points.picture[0]))
            step.at("line", Vanish(piece), Appear(puzzle.attempt))
            step.play(puzzle.angle.to(4.4))
            step.at("same", camera.to(table_view(LEFT.inset(0, 0, 0.7, 0.4))), tempo=STEADY)
            diagram = NetworkDiagram(nm.line_through((0, 0), 1), PANEL.inset(1, 0.8, 1.2, 1))
            step.play(Appear(diagram))
            step.at("sum", Flow(diagram.edges(0)), puzzle.angle.to(6.6))
        slot = Box(-1, 6.4, -1.3, 3.2)
        hinges = Plot(slot, (-1, 1), (0, 1), x_name="x_1", y_name="", y_ticks=[0, 1], equal=True)
        rule = Formula(f"|x_1| = @h1({sign('relu', 'x_1')}) + @h2({sign('relu', '-x_1')})")
        rule.place((2.7, -2.1))
        with self.step("fold") as step:
            step.play(Vanish(diagram, puzzle.attempt), camera.to(table_view(RAISED, 0, -16, 27)))
            step.at("left", puzzle.folds.to(1), tempo=GRAND)
            step.at("units", camera.to(table_view(LEFT.inset(0, 1.6, 0.8), 1)), tempo=STEADY)
            right = hinges.graph(nm.relu, theme.unit(0), 9)
            left = hinges.graph(lambda x: nm.relu(-x), theme.unit(1), 9)
            step.play(Appear(hinges, rule.part("h1")), Draw(right))
            step.at("right", Pulse(right))
            step.at("other", Draw(left), Appear(rule.part("h2")))
            step.at("sum", Draw(hinges.graph(np.abs)), Appear(rule.without("h1", "h2")))
            step.at("bottom", self.clearing(puzzle.paper, puzzle.points), tempo=0.3)
            step.play(camera.to(table_view(RAISED.inset(bottom=0.3), 1, 42, 27)), tempo=1.5)
            step.meanwhile(camera.to(table_view(LOW.inset(top=1.1), 2, 30, 45)), until="corner")
            step.play(puzzle.folds.to(2), tempo=GRAND)
            step.at("corner", camera.to(table_view(RAISED, 2)), tempo=GENTLE)
            step.at("cut", Draw(puzzle.cut))

    def cut(self, puzzle: Puzzle) -> None:
        camera, theme = puzzle.camera, self.theme
        slot = STAGE.inset(right=6.2, top=0.25)
        plot = Plot(slot, (0, 1), (0, 1), x_name="|x_1|", y_name="|x_2|", equal=True, grid=False)
        rule = Formula(f"|x_1| + |x_2| = {number(level)}", LARGE).place(top := PANEL.at(0.5, 0.88))
        formula = Equation(f"@name(y) = {number(level)} - |x_1| - |x_2|", top)
        disc = label("positive", size=LARGE, color=theme.accent).place(PANEL.at(0.5, 0.48))
        square = label("negative", size=LARGE, color=theme.second).place(PANEL.at(0.5, 0.08))
        with self.step("score") as step:
            step.at("along", camera.to(table_view(plot.box, 2)), tempo=0.9)
            step.play(Appear(plot, rule))
            step.play(Flow(path(puzzle.at(level * np.eye(2))), color=theme.accent), tempo=GENTLE)
            step.at("formula", Vanish(rule), Appear(formula))
            step.at("positive", Appear(puzzle.worked(NEAR, theme.accent, 0.61), disc))
            step.at("negative", Appear(puzzle.worked(TWINS[1], theme.second, 0.21), square))
            step.at("name", formula.swap(name=phrase("score")))
            step.at("sign", Pulse(disc, square, lag_ratio=0.6))
        with self.step("diamond") as step:
            step.at("open", self.clearing(*puzzle.whole), tempo=0.3)
            step.play(camera.to(table_view(WHOLE, 2, -14, 55)), tempo=STEADY)
            puzzle.followed.value = 1
            step.play(puzzle.folds.to(1), tempo=2.6)
            step.play(puzzle.folds.to(0), camera.to(table_view(WHOLE, 0, 0, 62)), tempo=2.6)
            puzzle.followed.value = 0
            step.at("diamond", Flow(path(puzzle.at(level * RIM[::90])), color=theme.accent))
            step.at("lift", Appear(puzzle.piece), tempo=0.3)
            aside = camera.to(table_view(WHOLE.inset(-0.5, 4.9), 0, 0, 62))
            step.play(puzzle.lifted.to(1), aside, tempo=SLOW)
            pointer = arrow((2.2, -1.9), puzzle.at((0.33, -0.35))).at_depth(Depth.BACKING)
            step.at("name", Draw(pointer), Appear(label("zero", size=LARGE).place((4.3, -1.7))))
            step.at("called", Appear(label("boundary", size=40).place((4.3, -2.45))))

    def lift(self, puzzle: Puzzle, room: Room) -> None:
        diagram, probe = NetworkDiagram(FOLDER, PANEL), PointKnob((0.42, 0.3))
        empty = Room(view(-42, 22, PANEL.inset(right=0.4)), 0)
        creases = [room.crease(n) for n in range(3)]
        with self.step("three") as step:
            step.play(self.clearing(*puzzle.whole, puzzle.piece), tempo=0.2)
            step.play(puzzle.camera.to(table_view(LEFT)), puzzle.lifted.to(0), tempo=0.9)
            step.play(Vanish(puzzle.piece), Appear(diagram), tempo=QUICK)
            pairs = [outline(Figure(*diagram.column(1)[n : n + 2]), padding=0.06) for n in (0, 2)]
            step.at("pairs", Draw(*pairs, lag_ratio=1))
            step.at("rarely", Vanish(*pairs), tempo=GENTLE)
            step.at("sheet", Appear(area([room.place(RIM)], self.theme.muted), room.points))
            step.play(Vanish(*puzzle.whole))
            step.at("fewer", diagram.grow(THREE))
            walker = Live(lambda: room.measure(0, probe.value))
            step.at("first", Draw(creases[0]), Appear(walker), Dim(room.points), tempo=0.6)
            step.play(probe.to((0.42, 0.75)))
            step.at("below", probe.to((0.42, -0.3)), tempo=STEADY)
            step.at("others", Vanish(walker), Draw(*creases[1:], lag_ratio=1), tempo=GENTLE)
            step.at("point", Draw(square := room.marked(SQUARE)), diagram.feed(SQUARE))
            measures = [room.measure(unit, SQUARE) for unit in range(2)]
            values = diagram.fill("value", *(Node(1, unit) for unit in range(3)))
            step.at("values", Draw(*measures, lag_ratio=1), values)
            step.at("axes", Vanish(diagram), Appear(empty.grid), Draw(*empty.axes), tempo=GENTLE)
            step.at("go", Draw(empty.leg(0)))
            step.at("then", Draw(empty.leg(1)))
            step.at("lands", Become(square, empty.marked(SQUARE), keep=True), tempo=GENTLE)
        with self.step("walls") as step:
            step.play(Appear(room.sheet), Undim(room.points), tempo=0.3)
            step.play(self.clearing(room.sheet, room.points), tempo=0.4)
            step.play(room.camera.to(facing()), tempo=STEADY)
            step.at("wedge", Draw(chosen := room.outline(1)))
            heights = Figure(*(room.measure(0, twin) for twin in TWINS))
            step.at("height", Draw(heights, rings := Live(lambda: ringed(room.place(TWINS)))))
            step.at("same", Appear(room.twins))
            step.at("fan", Vanish(heights), room.fans.to((0, 1, 1)), tempo=GRAND)
            step.play(Vanish(chosen), Appear(room.axes[0]))
            closer = room.camera.to(view(-45, 27, RAISED.inset(bottom=0.15), SHEET))
            step.at("others", Vanish(rings, room.twins), room.fans.to(np.zeros(3)), closer, tempo=3)
            step.at("between", Appear(*room.axes[1:]), tempo=0.4)
            step.play(room.camera.to(view(-28, 18, WHOLE)), Draw(chosen := room.outline(2)))
            off = Formula(f"{unit_name(2)} = 0", LARGE).beside(room.at((0.8, 1, 0)), "left", 0.4)
            step.at("zero", Appear(off, room.grid))
            step.at("wall", Draw(rest := Figure(room.outline(0), room.outline(4))))
            step.at("room", Vanish(chosen, rest, off), room.camera.to(view(-62, 18, WHOLE)))

    def slice_off(self, room: Room) -> None:
        terms = " - ".join([number(SLICE), *map(unit_name, range(3))])
        rule = Formula(f"{phrase('score')} = {terms}", 40).place((STAGE.left, 0.9), "left")
        with self.step("predict") as step:
            step.at("near", Pulse(room.points.picture[1]))
            step.play(room.camera.to(view(-70, 18, RIGHT.inset(top=-0.7), CUT)), tempo=GENTLE)
            step.at("flat", Appear(room.plane, rule), Draw(room.sides), tempo=STEADY)
            step.play(room.camera.to(view(-141, 13, RIGHT.inset(top=-0.7), CUT)), tempo=GRAND)
            step.play(room.gap.to(0.14), tempo=GENTLE)
            step.play(room.gap.to(0), tempo=GENTLE)
            step.play(room.camera.to(view(-58, 18, RIGHT, CUT)), tempo=GENTLE)
            step.meanwhile(room.camera.to(view(-32, 18, RIGHT, CUT)))
        with self.step("corner") as step:
            step.play(Vanish(room.grid, room.plane, rule), tempo=QUICK)
            step.play(room.camera.to(view(-42, 22, RAISED, SHEET)))
            step.at("sides", Flow(room.sides.snapshot(), color=self.theme.accent), tempo=GENTLE)
            step.at("tips", Appear(room.tips))
            step.play(Pulse(*room.tips.picture, lag_ratio=0.5))
            step.at("flattened", room.fans.to([0.12] * 3), tempo=STEADY)
            step.play(room.fans.to((0, 0, 0)), tempo=STEADY)
            step.at("open", Vanish(*room.axes), room.fans.to((1, 1, 1)), room.camera.to(facing()))
            places = enumerate(room.place(0.6 * RIM[30::60]), 1)
            numbers = (Formula(str(n), 40).place(at) for n, at in places)
            step.at("six", Appear(*numbers, lag_ratio=1), tempo=GENTLE)

    def learn(self, spirals: Spirals) -> Figure:
        """Returns the key, which has a lamp for each hidden layer."""
        diagram, now = plain_diagram(DEEP, Box(-6.3, -2.3, -0.9, 2.7), radius=0.13), Knob(0)
        columns, at = [diagram.column(n).copy() for n in range(depth + 2)], (-6.3, -1.8)
        wiring = Figure(*(diagram.edges(n).copy() for n in range(depth + 1)))
        with self.step("spirals") as step:
            self.add(spirals.paper, spirals.winding)
            step.play(self.clearing(spirals.paper, spirals.winding), tempo=QUICK)
            step.play(spirals.wound.to(1), tempo=SLOW)
            self.remove(spirals.winding).add(spirals.points)
            step.play(Draw(spirals.arms))
            step.at("network", spirals.spot.to((2.2, CENTRE[1], RADIUS)), tempo=STEADY)
            step.play(Appear(*columns, wiring))
            crosses = Live(lambda: spirals.mistakes(RUN.at(now.value)))
            count = Readout("wrong", lambda: len(spirals.mistakes(RUN.at(now.value))), at)
            step.at("wrong", Appear(crosses, count))
            step.at("train", now.to(RUN.steps[-1], rate_func=lambda t: (t + t**12) / 2))
            step.at("right", Draw(outline(count)))
        room, spots = Room(view(-25, 22, RAISED, SHEET), 0), [(x, 2.7) for x in (-6.2, -5.6, -5)]
        rims = (Figure(path(arc(at, 0.23), self.theme.muted)) for at in spots)
        key = Figure(*rims, label("layer").place((-5.6, 3.3)))
        with self.step("shadow") as step:
            step.play(Draw(*(outline(one) for one in columns[1:-1]), lag_ratio=1), tempo=GENTLE)
            step.at("three", self.clearing(), tempo=0.3)
            step.play(Appear(room.sheet, room.points, *room.axes))
            step.play(room.camera.to(view(-45, 30, RAISED, SHEET)))
            self.add(room.shadow)
            step.at("room", Vanish(room.sheet, *room.axes), tempo=GENTLE)
            step.play(Appear(label("shadow", size=LARGE).place((4.4, 2.6))))
            step.at("surrounded", Pulse(*room.points.picture, lag_ratio=1), tempo=GENTLE)
            step.at("turn", room.camera.to(view(-135, 0, RAISED, SHEET)), tempo=SLOW)
            step.play(Draw(path(room.at(SLICE * np.eye(3)[:2]), width=6, dashed=True)), tempo=0.6)
            step.at("same", self.clearing(), tempo=0.3)
            step.play(Appear(spirals.paper, spirals.points, spirals.arms, *columns, wiring))
            shrink = [Become(*pair) for pair in zip(columns[1:-1], key[:-1], strict=True)]
            back = spirals.spot.to(MIDDLE)
            step.at("each", Vanish(wiring, columns[0], columns[-1]), *shrink, back, tempo=STEADY)
            step.at("follow", Appear(key[-1]), Draw(spirals.disc))
            step.at("between", Draw(spirals.neighbours))
        return key

    def unwind(self, spirals: Spirals, key: Figure) -> None:
        lamps = [dots(rim.get_center(), self.theme.unit(0), 0.18) for rim in key[:-1]]
        with self.step("apart") as step:
            for n, (cue, seconds) in enumerate({"first": 4, "second": 4, "third": 9}.items()):
                step.at(cue, Appear(lamps[n]), Draw(spirals.creases[n]), tempo=1.8)
                step.play(spirals.layer.to(n + 1), tempo=seconds)
            x = spirals.cut.snapshot().get_x()
            gap = area([Box(x - 0.5, x + 0.5, STAGE.bottom, STAGE.top).corners], self.theme.ink)
            step.at("open", Pulse(spirals.disc))
            step.at("turned", Appear(gap), tempo=STEADY)
            name = label("zero").place((x + 0.25, STAGE.bottom + 0.1), "left")
            straight = Figure(path([(x, STAGE.top), (x, STAGE.bottom)], width=7), name)
            step.at("cut", Vanish(gap), Draw(straight), tempo=GENTLE)
        with self.step("unfold") as step:
            step.play(Appear(spirals.cut, spirals.sides))
            step.play(Vanish(straight, spirals.paper, spirals.disc, spirals.neighbours))
            step.at("undo")
            for n in reversed(range(depth)):
                step.play(spirals.layer.to(n), tempo=4)
                step.play(Vanish(lamps[n], spirals.creases[n]), tempo=1)
            step.at("boundary", Pulse(spirals.cut), Vanish(key))
            step.at("hidden", spirals.layer.to(depth), tempo=SLOW)
            step.play(Pulse(spirals.cut))
            step.play(spirals.layer.to(0), tempo=SLOW)
        wide = Spirals(WIDE, (-2.7, 0, 2.05))
        slots = {WIDE: Box(-6.6, -4.9, -2.6, 2.6), DEEP: Box(-0.2, 2.4, -2.2, 2.2)}
        diagrams = [plain_diagram(*pair, radius=0.15) for pair in slots.items()]
        names = [label("wide", 1, *WIDE.widths, size=LARGE).place((-3.6, 3.1))]
        names.append(label("deep", depth, DEEP.widths[0], size=LARGE).place((3.2, 3.1)))
        with self.step("next") as step:
            step.play(spirals.spot.to((4.55, 0, 2.05)), tempo=0.8)
            step.play(Appear(wide.sides, wide.points, wide.arms, wide.cut, *diagrams, *names))
