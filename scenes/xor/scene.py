import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netmath import relu

from . import facts, number_line
from . import plane as views
from .cuts import AROUND_THE_SQUARE, Cut
from .diagonals import Verdicts, diagonal, diagonals, on_diagonal
from .facts import BENT, DISCS, LABELS, NETWORK, POINTS, SQUARES, SQUASHED
from .number_line import DIFFERENCE
from .opening import Hires, meanings, swap_rows
from .plane import Plane, difference, rectified, written
from .points import EVERY, Points, addition, class_color, class_name, ring, subtraction
from .side_by_side import Differences, working

SQUASH_SECONDS = 6
FORMULA_PLACES = ((3.9, 3.42), (-3.9, 3.42))
"""Each unit's formula is on the side of the disc that it detects."""


class Xor(Lesson):
    def construct(self) -> None:
        self.plane = Plane()
        self.points, self.names = Points(self.plane), self.plane.names("inputs")
        self.grid, self.verdicts = Live(lambda: diagonals(self.plane)), Verdicts(self.plane)
        self.busy_or_quiet()
        self.no_line()
        self.squash(self.carry(self.two_units(self.one_difference())))
        self.bend()
        self.cut_and_undo()
        self.sum_up()
        self.look_ahead()

    @property
    def scenery(self) -> list[Figure]:
        return [self.points.markers, self.plane.paper, *self.plane.axes, *self.names]

    def renamed(self, stage: str, axes: tuple[int, ...] = (0, 1)) -> list[Become]:
        old, new = list(self.names), self.plane.names(stage)
        for axis in axes:
            self.names[axis] = new[axis]
        return [Become(old[axis], new[axis]) for axis in axes]

    def squashing(self) -> list[Paced]:
        return [self.plane.squashed.to(1), *self.points.to(SQUASHED)]

    def bending(self, share: int = 1) -> list[Paced]:
        turns = [knob.to(share) for knob in self.plane.clipped]
        return turns + self.points.to(BENT if share else SQUASHED)

    def class_names(self, *places: tuple[int, tuple[float, float]]) -> list[Label]:
        return [written(class_name(busy, HUGE), self.plane.to_frame(at)) for busy, at in places]

    def busy_or_quiet(self) -> None:
        plane, points, hires = self.plane, self.points, Hires(self.points)
        with self.step("rush") as step:
            step.play(Appear(hires.plot, hires.plot.credit()).taking(QUICK), Draw(*hires.curves))
            step.at("early", Appear(hires.hours[0]))
            step.at("late", Appear(hires.hours[1]))
            step.at("working", Dim(hires.curves[0]), Appear(*hires.cases(1), lag_ratio=1))
            step.at("off", Undim(hires.curves[0]), Dim(hires.curves[1]))
            step.at("reversed", Appear(*hires.cases(0), lag_ratio=1))
            step.at("harmless", Undim(hires.curves[1]))
        with self.step("table") as step:
            step.play(Vanish(*hires.curves), tempo=STEADY)
            verdicts = map(Become, hires.counts, hires.classes())
            step.at("classes", Become(Figure(*hires.beads), points.markers), *verdicts)
            step.at(
                "inputs", self.clearing(points.markers), *points.to(hires.in_columns()), tempo=1
            )
            step.play(Appear(plane.axes[0], self.names[0], meanings(plane, 0)))
            self.remove(points.markers).add(swapping := swap_rows(points, swapped := Knob(0)))
            upright = Appear(plane.axes[1], self.names[1], meanings(plane, 1))
            step.at("kind", swapped.to(1).taking(SLOW), upright)
            points.reset()
            self.remove(swapping).add(points.markers)
            step.play(Appear(plane.paper))
            step.at("table", Appear(*map(points.inputs, DISCS), lag_ratio=1))
            step.play(Appear(*map(points.inputs, SQUARES)))
            step.at("name", Appear(label("xor", size=GIANT).place(plane.to_frame((0.5, 0.5)))))

    def no_line(self) -> None:
        plane, cut = self.plane, Cut(self.points, facts.FIRST_TRY, AROUND_THE_SQUARE)
        busy_if = label("busy_if", size=52, color=class_color(1)).place((4.6, 2.6))
        with self.step("line") as step:
            step.play(self.clearing(*self.scenery), plane.view.to(views.BESIDE_A_RULE))
            step.at("weights", Appear(cut.weighted_sum((4.6, 1.6))))
            step.at("totals", Appear(totals := cut.totals()))
            step.at("threshold", Appear(busy_if, cut.threshold((4.6, 0.7))))
            step.at("line", Draw(cut.line), tempo=GENTLE)
            sides = self.class_names((1, (0.6, 0.55)), (0, (-0.45, 0.12)))
            step.at("sides", Appear(*sides, lag_ratio=2))
            step.at("three", Appear(cut.mistakes, cut.score((4.6, -1.2))))
            step.at("turn", Vanish(*sides, totals), cut.numbers.to(facts.TURNED))
            step.at("slide", cut.numbers.to(facts.SLID))
            step.at("always", cut.numbers.to(facts.BOTH_DISCS), tempo=SLOW)
        with self.step("why") as step:
            step.play(
                self.clearing(*self.scenery, cut.line), plane.view.to(views.SQUARE), tempo=1.5
            )
            quiet, busy = (
                path(plane.to_frame(POINTS[k == LABELS]), class_color(k), 10) for k in (0, 1)
            )
            step.at("discs", Draw(busy))
            step.at("quiet", Vanish(busy), cut.numbers.to(facts.BOTH_SQUARES))
            step.at("squares", Draw(quiet))
            step.at("cross", Vanish(cut.line), Appear(busy))
            middle = plane.to_frame(POINTS.mean(axis=0))
            both = label("both_sides", size=52).place(middle + (2.5, 0), "left")
            pointer = arrow(middle + (2.3, 0), middle + (0.45, 0), width=5)
            step.play(Appear(bead(middle, radius=0.2), both), Draw(pointer))
            step.at("name", Appear(label("inseparable", size=HUGE).place((2.9, 3.3))))

    def one_difference(self) -> Figure:
        plane, points, axis = self.plane, self.points, number_line.level_axis()
        with self.step("one") as step:
            step.play(self.clearing(*self.scenery))
            step.at("room", plane.view.to(views.OVER_A_LINE), tempo=GENTLE)
            self.add(*map(points.ghost, EVERY))
            offsets = ((0.35, 0.5), (-0.6, 0.1), (0.5, 0.5), (0.5, 0.1))
            texts = [Formula(subtraction(point, 0), 52, self.theme.unit(0)) for point in POINTS]
            sums = list(map(points.beside, EVERY, texts, offsets))
            on_line = plane.from_frame(number_line.point(DIFFERENCE))
            square = path(plane.to_frame(POINTS[[0, 1, 3, 2, 0]]), self.theme.muted, 2)
            name = number_line.level_name()
            step.at("subtract", Vanish(*self.scenery[1:]), Draw(axis), Appear(name, square))
            step.at("squares", *points.to(on_line, SQUARES), tempo=STEADY)
            step.play(Appear(*(sums[k] for k in SQUARES)))
            for cue, case in zip(("plus", "minus"), DISCS, strict=True):
                step.at(cue, Appear(sums[case]), *points.to(on_line, [case]), tempo=STEADY)
            left, right = plane.from_frame(number_line.point((-0.5, 0.5)))[:, 0]
            cut = Cut(points, (1, 0, left), plane.from_frame(number_line.STRIP))
            step.at("stuck", Pulse(*(points.markers.picture[k] for k in SQUARES)))
            step.at("threshold", Appear(cut.line, cut.mistakes))
            step.play(cut.numbers.to((1, 0, right)))
        with self.step("relu") as step:
            step.play(self.clearing(points.markers, axis, name), tempo=QUICK)
            step.at("negative", Draw(negative := ring(points.places[DISCS[1]])))
            step.at("positive", Draw(positive := ring(points.places[DISCS[0]], self.theme.unit(0))))
            hinge, time = number_line.morning_unit()
            step.at("waits", Vanish(negative, positive), Draw(hinge).taking(GENTLE), Appear(time))
            step.at("plain", Vanish(time), Become(hinge, number_line.hinge()), tempo=GENTLE)
            short = Formula('"ReLU"', GIANT, self.theme.unit(0)).place((-3.7, 1.9))
            long = label("relu", size=LARGE).place((-3.7, 0.9))
            step.at("name", Appear(relu_name := Figure(short, long)))
        return relu_name

    def two_units(self, relu_name: Figure) -> list[Formula]:
        plane, points, facing = self.plane, self.points, Knob(1)
        formulas, named = (
            [written(Formula(source(d), 52), FORMULA_PLACES[d]) for d in (0, 1)]
            for source in (rectified, lambda d: f"{unit_name(d)} = {rectified(d)}")
        )
        lifted = plane.from_frame(number_line.point(DIFFERENCE, BENT.sum(axis=1)))
        lifts = [number_line.lift(d) for d in (0, 1)]
        with self.step("differences") as step:
            step.play(Vanish(relu_name), Appear(formulas[0], number_line.height_guide()))
            step.at("first", *points.to(lifted, DISCS[:1]), Draw(lifts[0]), tempo=1.5)
            step.at("rest", Pulse(*(points.markers.picture[k] for k in (DISCS[1], *SQUARES))))
            step.at("detector", Draw(detected := ring(points.places[DISCS[0]], self.theme.unit(0))))
            step.at("second", Vanish(detected), Appear(formulas[1]))
            self.add(
                Live(lambda: number_line.hinge(1, facing.value).faded(min(1, 9 - 9 * facing.value)))
            )
            step.at("mirror", facing.to(-1), tempo=GENTLE)
            step.play(*points.to(lifted, DISCS[1:]), Draw(lifts[1]), tempo=1.5)
        with self.step("units") as step:
            step.at("name", Appear(name := label("hidden", size=LARGE).place((0, 2.8))))
            sum_marks = [underline(formulas[d].part(f"d{d + 1}"), self.theme.ink) for d in (0, 1)]
            step.at("weighted", Draw(*(mark.at_depth(Depth.TEXT) for mark in sum_marks)))
            step.at("relu", Vanish(*sum_marks), Pulse(*(text.part("") for text in formulas)))
            step.at("call", *map(Become, formulas, named))
            total = Formula(f"{unit_name(0)} + {unit_name(1)}", HUGE).place((0, 2.7))
            step.at("sum", Vanish(name, *lifts), Appear(total), Draw(number_line.vee()))
            for cue, cases in (("discs", DISCS), ("squares", SQUARES)):
                step.at(cue, Pulse(*(points.markers.picture[k] for k in cases)))
            level = plane.from_frame(number_line.point(0, facts.threshold))[1]
            cut = Cut(points, (0, 1, level), plane.from_frame([(-6.6, -1.9), (6.6, 2.4)]))
            sides = (written(class_name(k, HUGE), (-5.5, 1.5 * k - 0.65)) for k in (0, 1))
            step.at("xor", Appear(cut.line, *sides))
        return named

    def carry(self, formulas: list[Formula]) -> Differences:
        plane, points, cut = self.plane, self.points, Cut(self.points, facts.CUT, AROUND_THE_SQUARE)
        plain = [written(Formula(difference(d), 52), FORMULA_PLACES[d]) for d in (0, 1)]
        other, flown = Differences(plane), [Knob(0) for _ in EVERY]
        with self.step("carry") as step:
            step.play(self.clearing(points.markers, *formulas), tempo=QUICK)
            step.play(plane.view.to(views.UNDER_FORMULAS), *points.to(POINTS), tempo=STEADY)
            step.play(Appear(*self.scenery[1:], cut.line, cut.mistakes))
            step.at(
                "grid",
                Vanish(cut.line, cut.mistakes),
                plane.view.to(views.LEFT_PANEL),
                tempo=GENTLE,
            )
            step.play(Appear(other.paper, *other.axes))
            step.at("plain", *map(Become, formulas, plain))
            step.at("axes", *map(Become, plain, other.names("differences")), tempo=GENTLE)
            self.add(*map(other.copy_of, EVERY, flown))
            shown: list[Figure] = []
            for case, cues in zip(
                DISCS, ("first across down go", "second left up away"), strict=True
            ):
                choose, *coordinates, fly = cues.split()
                step.at(
                    choose, Vanish(*shown), Draw(chosen := ring(points.places[case])), tempo=QUICK
                )
                shown = [chosen]
                for unit, cue in enumerate(coordinates):
                    shown += [text := working(POINTS[case], unit), way := other.way(case, unit)]
                    step.at(cue, Appear(text), Draw(way))
                step.at(fly, flown[case].to(1), tempo=GENTLE)
            for case, cue in zip(SQUARES, ("merge", "land"), strict=True):
                old, shown = shown, [working(POINTS[case], unit) for unit in (0, 1)]
                step.at(cue, Vanish(*old), Appear(*shown), tempo=QUICK)
                step.play(flown[case].to(1), tempo=GENTLE)
            step.at("origin", Vanish(*shown))
        return other

    def squash(self, other: Differences) -> None:
        plane, points, cut = self.plane, self.points, Cut(self.points, (1, -1, -1))
        pairs = [points.pair(DISCS[0], (0.55, 0.45)), points.pair(DISCS[1], (-0.7, 0))]
        chosen, along, flown = 0.5, Knob(-0.15), Knob(0)
        line = other.collapsing(chosen, (-0.65, 0.75), flown)

        def walker() -> Figure:
            inputs = on_diagonal(chosen, along.value)
            shown = inputs[1].round(1) + np.array([chosen, 0])
            sums = (working(shown.round(1), unit) for unit in (0, 1))
            return Figure(bead(plane.to_frame(inputs), radius=0.16), *sums)

        with self.step("squash") as step:
            step.play(Draw(through_squares := diagonal(plane, 0, 10)), tempo=GENTLE)
            step.play(Appear(self.grid), tempo=STEADY)
            step.play(Vanish(through_squares), Appear(line, Live(walker)), tempo=QUICK)
            step.at("walk", along.to(0.65), tempo=SLOW)
            step.at("lands", flown.to(1), tempo=SLOW)
            step.at(
                "all",
                self.clearing(*self.scenery, self.grid),
                plane.view.to(views.WIDE),
                tempo=GENTLE,
            )
            step.at("squash", *self.squashing(), tempo=SQUASH_SECONDS)
            step.play(*self.renamed("differences"), Appear(*pairs), tempo=0.8)
            step.at("cut", Appear(cut.line, cut.mistakes))
            step.play(cut.numbers.to((1, -1, 1)), tempo=SLOW)
        with self.step("predict") as step:
            self.clear_to(*self.scenery, self.grid, *pairs)
            step.play(plane.view.to(views.UNDER_A_QUESTION), tempo=STEADY)

    def bend(self) -> None:
        plane, points = self.plane, self.points
        with self.step("bend") as step:
            step.play(plane.view.to(views.WIDE), tempo=QUICK)
            for axis, (negative, slide) in enumerate((("left", "first"), ("below", "second"))):
                step.at(negative, Appear(side := plane.negative_side(axis)))
                moves = plane.clipped[axis].to(1), *points.to(BENT, [DISCS[1 - axis]])
                step.at(slide, Vanish(side[1:]), *moves, tempo=SLOW)
                step.play(Vanish(side[0]), *self.renamed("units", (axis,)), tempo=0.8)
            step.at("corner", plane.view.to(views.CORNER), tempo=GENTLE)
            step.play(*self.renamed("rectified"))

    def cut_and_undo(self) -> None:
        plane, points, cut = self.plane, self.points, Cut(self.points, facts.CUT)
        rule = f"{unit_name(0)} + {unit_name(1)} > {number(facts.threshold)}"
        with self.step("cut") as step:
            step.at("cut", self.clearing(*self.scenery, self.grid), Draw(cut.line), tempo=GENTLE)
            busy_if = label("busy_if", size=HUGE, color=class_color(1)).place((4.3, 2.5))
            step.at("rule", Appear(busy_if, written(Formula(rule, 64), (4.3, 1.5))))
            offsets = {DISCS[0]: (0.55, 0.5), DISCS[1]: (0.55, 0), SQUARES[0]: (-0.6, 0.55)}
            sums = [points.beside(k, addition(k), offset) for k, offset in offsets.items()]
            step.play(Appear(*sums, lag_ratio=1))
            step.at("score", Appear(cut.score((4.3, 0.2))))
        verdicts = self.verdicts
        with self.step("undo") as step:
            self.clear_to(*self.scenery, self.grid, cut.line)
            step.play(Appear(verdicts.line), *self.renamed("units"), tempo=STEADY)
            step.play(Vanish(self.grid))
            step.at("dots", Appear(verdicts.marks))
            step.at("backwards", Vanish(cut.line), plane.view.to(views.WIDE), tempo=1.5)
            step.at("unbend", *self.bending(0), *self.renamed("differences"), tempo=SLOW)
            back = plane.squashed.to(0), plane.view.to(views.WHOLE_SQUARE)
            step.at(
                "unsquash",
                *back,
                *points.to(on_diagonal(DIFFERENCE)),
                *self.renamed("inputs"),
                tempo=GENTLE,
            )
            step.at("opens", verdicts.opened[0].to(1.2), tempo=GRAND)
            step.play(verdicts.opened[1].to(1.2), tempo=GRAND)
            self.add(verdicts.regions)
            step.at("band", verdicts.flooded.to(1.45), *points.to(POINTS), tempo=SLOW)
            step.play(Appear(*self.class_names((0, (0.5, 0.5)), (1, (-0.7, 0.7)), (1, (1.7, 0.4)))))

    def sum_up(self) -> None:
        plane, points, cut = self.plane, self.points, Cut(self.points, facts.CUT)
        verdicts = self.verdicts
        painted = verdicts.line, verdicts.marks, verdicts.regions
        diagram = NetworkDiagram(NETWORK, Box(-6.8, -0.3, -2.3, 2.7), radius=0.6, decimals=None)
        captions = [
            label(name, size=LARGE).place((x, 3.2))
            for name, x in (("squash", -5.3), ("bend", -3.5), ("cut", -1.9))
        ]
        with self.step("network") as step:
            for knob in (*verdicts.opened, verdicts.flooded):
                knob.value = 2.2
            self.clear_to(*self.scenery, *painted)
            step.play(plane.view.to(views.BESIDE_THE_NETWORK), tempo=STEADY)
            step.play(Appear(diagram))
            step.play(diagram.write(*diagram.weights()))
            step.at("hidden", diagram.light(*diagram.weights(0)), Appear(captions[0]))
            step.at("squash", *self.squashing(), *self.renamed("differences"))
            units = diagram.light(Node(1, 0), Node(1, 1))
            step.at("relu", units, Appear(captions[1]), *self.bending(), *self.renamed("units"))
            step.at("sum", diagram.light(*diagram.weights(1)), Appear(captions[2]), Draw(cut.line))
            self.wait(2.5)
            step.play(self.clearing(), tempo=QUICK)
            plane.view.value, self.names = np.array(views.WHOLE_SQUARE), plane.names("inputs")
            for knob in (plane.squashed, *plane.clipped):
                knob.value = 0
            points.reset()
            cases = meanings(plane, 0), meanings(plane, 1)
            step.play(Appear(*self.scenery, verdicts.line, verdicts.regions, *cases), tempo=QUICK)
            step.at("replay", Vanish(*cases, *self.names), tempo=0.3)
            step.play(*self.squashing(), plane.view.to(views.WIDE), tempo=2.5)
            step.at("bent", *self.bending(), plane.view.to(views.CORNER), tempo=2.5)
            self.names = plane.names("units")
            step.at("ordinary", Draw(cut.line), Appear(*self.names))
            for cue, name in zip(
                ("busy", "quiet"), self.class_names((1, (0.7, 0.6)), (0, (-0.5, 0.25))), strict=True
            ):
                step.at(cue, Appear(name))

    def look_ahead(self) -> None:
        plane, position = self.plane, Knob(-0.8)

        def unit(d: int) -> Figure:
            """Its name, which is lit while it is on, and its value as a bar along its axis."""
            value = float(relu(position.value * (1 - 2 * d)))
            name = Formula(unit_name(d), GIANT).place(plane.to_frame(((1.6, 0.22), (0.25, 1.1))[d]))
            bar = path(plane.to_frame([(0, 0), value * np.eye(2)[d]]), self.theme.unit(d), 20)
            return Figure(name.faded(min(1, 0.25 + 2 * value)), bar)

        def probe() -> Figure:
            place = plane.to_frame(plane.moved(on_diagonal(position.value)))
            return bead(place, radius=0.2).at_depth(Depth.BACKING)

        with self.step("next") as step:
            ell = path(plane.to_frame([(0, 1.36), (0, 0), (2.34, 0)]), self.theme.muted, 8)
            step.play(self.clearing(self.points.markers, plane.paper, *plane.axes), tempo=QUICK)
            step.play(Appear(ell, Live(lambda: Figure(unit(0), unit(1), probe()))), tempo=QUICK)
            step.at("sweep", position.to(0.8), tempo=GRAND)
            step.at("back", position.to(-0.6), tempo=GRAND)
