import numpy as np

import netmath as nm
from netlecture.stage import *

from . import facts
from .facts import DEEP, FOLDER, NEAR, RUN, SLICE, SQUARE, THREE, TWINS, depth, level
from .marks import CENTRE, RADIUS, RIM, WHOLE, ringed
from .puzzle import LEFT, PANEL, Puzzle, table_view
from .room import Room, facing, view
from .spirals import Spirals

RAISED, LOW, BETWEEN = WHOLE.inset(bottom=0.5), WHOLE.inset(top=0.7), WHOLE.inset(0, 0, 0.5, 0.7)
SMALLER, WALL_CUT = Box(-6.1, -0.5, -2.8, 2.8), SLICE * np.eye(2, 3)


class FoldingSpace(Lesson):
    def construct(self) -> None:
        room, spirals = Room(facing(SMALLER.center, SMALLER.width / 2), 1), Spirals()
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
        rule = Formula(f"@h2({sign('relu', '-x_1')}) + @h1({sign('relu', 'x_1')}) = |x_1|", LARGE)
        rule.place((0.55, 3.2))
        right = Live(lambda: rule.part("h1").copy().shift((puzzle.apart.value, 0, 0)))
        left = Live(lambda: rule.part("h2").copy().shift((-puzzle.apart.value, 0, 0)))
        name = Formula(f"|x_1| = {phrase('distance')}", LARGE).place((0, -2.7))
        span = np.linspace(TWINS[0], TWINS[1], 3)
        twins = Live(lambda: Figure(path(puzzle.at(span), width=7), ringed(puzzle.at(TWINS))))
        with self.step("fold") as step:
            step.play(Vanish(diagram, puzzle.attempt), camera.to(table_view(BETWEEN)))
            step.at("single", Appear(puzzle.kept[0], puzzle.lost[0], right))
            step.play(Vanish(puzzle.paper, puzzle.points), tempo=0.3)
            step.at("flatten", puzzle.flattened.to((1, 0)), tempo=2.5)
            step.at("pair", puzzle.apart.to(2.2), tempo=STEADY)
            step.play(Appear(puzzle.kept[1], puzzle.lost[1], left))
            step.at("right", Flow(puzzle.kept[0].picture[0][1], color=theme.unit(0)))
            step.at("other", puzzle.flattened.to((1, 1)), tempo=GENTLE)
            step.at("sum", Vanish(*puzzle.lost), puzzle.apart.to(0), tempo=STEADY)
            step.play(Appear(rule.without("h1", "h2"), name), Draw(twins))
            step.at("folds", Vanish(name), camera.to(table_view(BETWEEN, 0, -16, 27)), tempo=STEADY)
            step.play(puzzle.folds.to(1), tempo=3.6)
            step.at("bottom", Appear(puzzle.paper, puzzle.points), tempo=0.2)
            step.play(self.clearing(puzzle.paper, puzzle.points), tempo=0.3)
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
        diagram, probe, theme = NetworkDiagram(FOLDER, PANEL), PointKnob((0.42, 0.3)), self.theme
        space = Room(view(-45, 24, Box(-1.7, 5.7, -2.5, 3.3)), 0)
        disc = Live(lambda: area([room.place(RIM)], theme.muted))
        triple = Formula(f"(@h1({facts.first_value}), @h2({facts.second_value}), @h3(0))", LARGE)
        with self.step("three") as step:
            step.play(self.clearing(*puzzle.whole, puzzle.piece), tempo=0.2)
            step.play(puzzle.camera.to(table_view(SMALLER)), puzzle.lifted.to(0), tempo=0.9)
            step.play(Vanish(puzzle.piece), Appear(diagram), tempo=QUICK)
            pairs = [outline(Figure(*diagram.column(1)[n : n + 2]), padding=0.06) for n in (0, 2)]
            step.at("pairs", Draw(*pairs, lag_ratio=1))
            step.at("rarely", Vanish(*pairs), tempo=GENTLE)
            step.at("sheet", Appear(disc, room.points))
            step.play(Vanish(*puzzle.whole))
            step.at("fewer", diagram.grow(THREE))
            walker = Live(lambda: room.measure(0, probe.value))
            step.at("first", Draw(room.creases[0]), Appear(walker), Dim(room.points), tempo=0.6)
            step.play(probe.to((0.42, 0.75)))
            step.at("below", probe.to((0.42, -0.3)), tempo=STEADY)
            step.at("others", Vanish(walker), Draw(*room.creases[1:], lag_ratio=1), tempo=GENTLE)
            step.at("point", Draw(room.square), diagram.feed(SQUARE))
            measures = [room.measure(unit, SQUARE) for unit in range(2)]
            values = diagram.fill("value", *(Node(1, unit) for unit in range(3)))
            step.at("values", Draw(*measures, lag_ratio=1), values)
            step.at("axes", Vanish(diagram, *measures), room.camera.to(facing((-4.4, 1.1), 1.75)))
            step.play(Appear(triple.place((-4.4, -1.4))), Draw(*space.axes), tempo=STEADY)
            step.at("go", Draw(up := space.leg(0)))
            step.at("then", Draw(across := space.leg(1)))
            step.at("lands", Become(room.square, space.square, keep=True), tempo=GENTLE)
        with self.step("walls") as step:
            step.play(Appear(room.sheet), Undim(room.points), tempo=0.3)
            step.play(Vanish(up, across, triple, space.square, *room.creases, disc), tempo=0.4)
            onto = (one.camera.to(facing((0, 0.05), 3)) for one in (room, space))
            step.play(*onto, space.fans.to((1, 1, 1)), tempo=GENTLE)
            self.remove(*space.axes).add(*room.axes)
            step.at("wedge", Draw(chosen := room.outline(1)))
            step.at("crease", Draw(crease := path(room.place(RIM[:181:180]), theme.unit(0), 8)))
            heights = Figure(*(room.measure(0, twin) for twin in TWINS))
            step.at("same", Draw(heights, rings := Live(lambda: ringed(room.place(TWINS)))))
            step.at("fan", Vanish(heights, crease), room.fans.to((0, 1, 1)))
            closer = room.camera.to(view(-45, 27, RAISED))
            step.at("others", Vanish(rings, chosen), room.fans.to(np.zeros(3)), closer, tempo=3)
            step.at("between", room.camera.to(view(-24, 16, RAISED)), Draw(wall := room.outline(2)))
            step.at("vary", Draw(legs := Figure(room.leg(0)[0], room.leg(1)[0])), tempo=GENTLE)
            step.at("wall", Draw(rest := Figure(room.outline(0), room.outline(4))))
            step.at("room", Vanish(wall, rest, legs), room.camera.to(view(-58, 20, RAISED)))

    def slice_off(self, room: Room) -> None:
        terms, corner = " - ".join([number(SLICE), *map(unit_name, range(3))]), Box(-6, 3, -2.6, 2)
        rule = Formula(f"{phrase('score')} = {terms}", 40).place((STAGE.left, 2.5), "left").pinned()
        with self.step("predict") as step:
            step.at("near", Vanish(room.square), Pulse(room.points.picture[1]))
            step.play(room.camera.to(view(-14, 10, RAISED)), tempo=GENTLE)
            step.at("line", Draw(line := Live(lambda: path(room.at(WALL_CUT), width=7))))
            step.play(Appear(zero := label("zero", size=LARGE).place((-2.6, 1.4))))
            close = self.focus(path(corner.corners), margin=0)
            step.at("flat", Vanish(zero, *room.axes), room.camera.to(view(-45, 16, RAISED)), close)
            step.at("plane", Appear(room.plane, rule), Draw(room.sides), tempo=STEADY)
            step.play(room.camera.to(view(-139, 8, RAISED.inset(1))), tempo=3.5)
            step.play(room.gap.to(0.12), tempo=1.5)
            step.play(room.gap.to(0), tempo=1.5)
            step.play(room.camera.to(view(-52, 18, BETWEEN)), self.focus(), tempo=2.5)
            step.play(Appear(*room.axes), tempo=QUICK)
            step.meanwhile(room.camera.to(view(-36, 18, BETWEEN)))
        with self.step("corner") as step:
            step.play(Vanish(room.plane, rule, line), room.camera.to(view(-42, 22, RAISED)))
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
        colors, now, at = [[self.theme.muted] * size for size in DEEP.sizes], Knob(0), (-6.4, -2.6)
        diagram = NetworkDiagram(DEEP, Box(-6.6, -3.4, -1.6, 2.2), colors=colors, radius=0.13)
        layers = [outline(diagram.column(n + 1), self.theme.unit(n)) for n in range(depth)]
        with self.step("spirals") as step:
            self.add(spirals.paper, spirals.winding)
            step.play(self.clearing(spirals.paper, spirals.winding), tempo=QUICK)
            step.play(spirals.wound.to(1), tempo=SLOW)
            self.remove(spirals.winding).add(spirals.points)
            step.play(Draw(spirals.arms))
            step.at("network", Appear(diagram))
            crosses = Live(lambda: spirals.mistakes(RUN.at(now.value)))
            count = Readout("wrong", lambda: len(spirals.mistakes(RUN.at(now.value))), at)
            step.at("wrong", Appear(crosses, count))
            step.at("train", now.to(RUN.steps[-1], rate_func=lambda t: (t + t**12) / 2))
            step.at("right", Draw(outline(count)))
        room, spots = Room(view(-25, 22, RAISED), 0), [(x, 2.7) for x in (-6.2, -5.6, -5)]
        rims = (Figure(path(arc(at, 0.23), self.theme.unit(n))) for n, at in enumerate(spots))
        key = Figure(*rims, label("layer").place((-5.6, 3.3)))
        with self.step("shadow") as step:
            step.play(Draw(*layers, lag_ratio=1), tempo=GENTLE)
            step.at("three", self.clearing(), tempo=0.3)
            step.play(Appear(room.shadow, room.sheet, room.points, *room.axes))
            step.play(room.camera.to(view(-45, 30, RAISED)))
            step.at("room", Vanish(room.sheet, *room.axes), tempo=GENTLE)
            step.play(Appear(label("shadow", size=LARGE).place((4.4, 2.6))))
            step.at("surrounded", Pulse(*room.points.picture, lag_ratio=1), tempo=GENTLE)
            step.at("turn", room.camera.to(view(-135, 0, RAISED)), tempo=SLOW)
            step.play(Draw(path(room.at(WALL_CUT), width=6, dashed=True)), tempo=0.6)
            step.at("same", self.clearing(), tempo=0.3)
            step.play(Appear(spirals.paper, spirals.points, spirals.arms, diagram, *layers))
            step.at("each", Vanish(diagram), *map(Become, layers, key[:-1]), tempo=STEADY)
            step.at("follow", Appear(key[-1]), Draw(spirals.disc))
            step.at("between", Draw(spirals.neighbours))
        return key

    def unwind(self, spirals: Spirals, key: Figure) -> None:
        theme, stop = self.theme, spirals.stop
        lamps = [dots(key[n].get_center(), theme.unit(n), 0.18) for n in range(depth)]
        with self.step("apart") as step:
            for n, cue in enumerate(["first", "second", "third"]):
                step.at(cue, Appear(lamps[n]), Draw(spirals.creases[n]), tempo=1.8)
                step.play(stop.to(n + 1), tempo=3.5)
            step.at("tangle", Pulse(spirals.neighbours, spirals.disc, lag_ratio=0.5))
            step.at("turn", stop.to(depth + 1), tempo=GRAND)
            x = spirals.cut.snapshot().get_x()
            gap = area([Box(x - 0.45, x + 0.45, STAGE.bottom, STAGE.top).corners], theme.ink)
            step.play(Appear(gap.at_depth(Depth.GUIDE)))
            step.at("open", Pulse(spirals.disc))
            name = label("zero").place((x - 0.2, 3.35), "right")
            straight = Figure(path([(x, STAGE.top), (x, STAGE.bottom)], width=7), name)
            step.at("cut", Vanish(gap), Draw(straight), tempo=GENTLE)
        with self.step("unfold") as step:
            step.play(Appear(spirals.cut, *spirals.sides))
            step.at("undo", Vanish(straight, spirals.paper, spirals.disc, spirals.neighbours))
            for n in reversed(range(depth)):
                step.play(stop.to(n), tempo=4 if n == depth - 1 else 3)
                step.play(Vanish(lamps[n], spirals.creases[n]), tempo=0.7)
            step.at("boundary", Vanish(key), Flow(spirals.cut.snapshot(), color=theme.accent))
            step.at("hidden", stop.to(depth + 1), tempo=SLOW)
            step.play(stop.to(0), tempo=SLOW)
            line = CENTRE + RADIUS * spirals.boundary
            step.play(Draw(path(line, width=18), path(line, theme.background, 9)), tempo=2.5)
            self.clear().add(green := spirals.piece(0), rest := spirals.piece(1))
            step.play(Become(green, raised := green.copy().scale(1.04).shift((0.35, 0, 0))))
            aside = raised.copy().scale(0.96).shift((2.3, 0, 0)), rest.copy().shift((-2.7, 0, 0))
            step.play(*map(Become, (raised, rest), aside), tempo=2.5)
        with self.step("next") as step:
            step.at("spirals", Flow(*(one[1] for one in aside), color=theme.ink), tempo=GENTLE)
