from netlecture.notation import number
from netlecture.stage import *
from netmath import relu

from . import facts, number_line
from . import plane as views
from .cuts import AROUND_THE_SQUARE, Cut, band, band_names, marks
from .facts import BENT, DISCS, LABELS, NETWORK, POINTS, SQUARES, SQUASHED
from .number_line import DIFFERENCE
from .opening import Hires, meanings, swap_rows
from .plane import INPUTS, Plane, difference, rectified, written
from .points import (
    EVERY,
    OUTWARDS,
    Points,
    addition,
    class_color,
    class_name,
    ring,
    subtraction,
    values,
)

SQUASH_SECONDS = 6
FORMULA_PLACES = ((3.9, 3.42), (-3.9, 3.42))
"""Each unit's formula is on the side of the disc that it detects."""


class Xor(Lesson):
    def construct(self) -> None:
        self.plane = Plane()
        self.points, self.names = Points(self.plane), self.plane.names("inputs")
        self.ghosts = [self.points.ghost(case) for case in EVERY]
        self.band = Live(lambda: band(self.plane))
        self.busy_or_quiet()
        self.no_line()
        self.one_difference()
        pairs = self.carry(self.two_units())
        self.squash(pairs)
        self.bend(pairs)
        self.cut_and_undo()
        self.sum_up()

    @property
    def scenery(self) -> list[Figure]:
        return [self.points.markers, self.plane.paper, *self.plane.axes, *self.names]

    def renamed(self, stage: str, axes: tuple[int, ...] = (0, 1)) -> list[Become]:
        old, new = list(self.names), self.plane.names(stage)
        for axis in axes:
            self.names[axis] = new[axis]
        return [Become(old[axis], new[axis]) for axis in axes]

    def busy_or_quiet(self) -> None:
        plane, points, hires = self.plane, self.points, Hires(self.points)
        with self.step("rush") as step:
            step.play(Appear(hires.plot, hires.plot.credit()))
            step.at("early", Appear(hires.hours[0]))
            step.at("late", Appear(hires.hours[1]))
            step.at("working", Draw(hires.curves[1]))
            step.play(Appear(*hires.cases(1), lag_ratio=1))
            step.at("off", Draw(hires.curves[0]))
            step.at("reversed", Appear(*hires.cases(0), lag_ratio=1))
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
            for knob, point in zip(points.knobs, POINTS, strict=True):
                knob.value = point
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
            step.at("totals", Appear(cut.totals()))
            step.at("threshold", Appear(busy_if, cut.threshold((4.6, 0.7))))
            step.at("line", Draw(cut.line), tempo=GENTLE)
            sides = [
                written(class_name(busy), plane.to_frame(at))
                for busy, at in ((1, (0.55, 0.55)), (0, (0.22, -0.12)))
            ]
            step.at("sides", Appear(*sides, lag_ratio=2))
            step.at("three", Appear(cut.mistakes, cut.score((4.6, -1.2))))
            step.at("turn", Vanish(*sides), cut.numbers.to(facts.TURNED))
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

    def one_difference(self) -> None:
        plane, points, axis = self.plane, self.points, number_line.level_axis()
        with self.step("one") as step:
            step.play(self.clearing(*self.scenery))
            step.at("room", plane.view.to(views.OVER_A_LINE), tempo=GENTLE)
            self.add(*self.ghosts)
            offsets = ((0.35, 0.5), (-0.6, 0.1), (0.5, 0.5), (0.5, 0.1))
            sums = [points.beside(k, subtraction(k, 0), offsets[k]) for k in EVERY]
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
        (hours, hinge), graph = number_line.morning_unit(), number_line.relu_graph()
        with self.step("relu") as step:
            step.play(
                Vanish(cut.line, cut.mistakes), Draw(negative := ring(points.places[DISCS[1]]))
            )
            step.at("recall", self.clearing(points.markers, axis, name), Appear(hours))
            step.at("waits", Draw(hinge), tempo=SLOW)
            step.at("plain", Vanish(hours), Become(hinge, graph), tempo=GENTLE)
            step.play(Appear(number_line.upright_axis()))
            step.at("negative", Appear(negative, number_line.reading(-1)))
            on_graph = plane.from_frame(number_line.point(DIFFERENCE, relu(DIFFERENCE)))
            step.at("positive", Vanish(negative), *points.to(on_graph), tempo=1)
            step.play(Appear(number_line.rise(), number_line.reading(1)))
            short = Formula('"ReLU"', GIANT, self.theme.unit(0)).place((-3.7, 2.5))
            step.at(
                "name", Appear(short, label("relu", size=LARGE).place((-3.7, 1.5)), lag_ratio=2)
            )

    def two_units(self) -> list[Formula]:
        plane, points = self.plane, self.points
        formulas, named = (
            [written(Formula(source(d), 52), FORMULA_PLACES[d]) for d in (0, 1)]
            for source in (rectified, lambda d: f"{unit_name(d)} = {rectified(d)}")
        )
        with self.step("differences") as step:
            self.clear_to(points.markers)
            step.play(plane.view.to(views.UNDER_FORMULAS), *points.to(POINTS), Appear(formulas[0]))
            one, both = (
                [points.beside(k, values(k, units), OUTWARDS[k]) for k in EVERY] for units in (1, 2)
            )
            sums = [points.beside(k, addition(k), OUTWARDS[k]) for k in EVERY]
            rings = [ring(points.places[DISCS[d]], self.theme.unit(d)) for d in (0, 1)]
            step.at("first", Appear(*self.scenery[1:], one[DISCS[0]]))
            step.at("rest", Appear(*(one[k] for k in EVERY if k != DISCS[0])))
            step.at("detector", Draw(rings[0]))
            step.at("second", Appear(formulas[1]))
            step.at("again", *map(Become, one, both), Draw(rings[1]))
        with self.step("units") as step:
            name = label("hidden", size=LARGE).place(plane.to_frame((0.5, 0.5)))
            step.at("name", Appear(name))
            sum_marks = [underline(formulas[d].part(f"d{d + 1}"), self.theme.ink) for d in (0, 1)]
            step.at("weighted", Draw(*(mark.at_depth(Depth.TEXT) for mark in sum_marks)))
            step.at("relu", Vanish(*sum_marks), Pulse(*(text.part("") for text in formulas)))
            step.at("call", *map(Become, formulas, named))
            total = Formula(f"{unit_name(0)} + {unit_name(1)}", 64).place(name.get_center())
            step.at("sum", Vanish(name, *rings), Appear(total))
            for cue, cases in (("discs", DISCS), ("squares", SQUARES)):
                step.at(cue, *(Become(both[k], sums[k]) for k in cases))
            step.at("xor", Pulse(*(text.part("sum") for text in sums)))
        return named

    def carry(self, formulas: list[Formula]) -> list[Figure]:
        plane, points, cut = self.plane, self.points, Cut(self.points, facts.CUT, AROUND_THE_SQUARE)
        pairs = [points.pair(DISCS[0], (0.55, 0.45)), points.pair(DISCS[1], (-0.7, 0))]
        plain = [written(Formula(difference(d), 52), FORMULA_PLACES[d]) for d in (0, 1)]
        with self.step("carry") as step:
            step.play(self.clearing(*self.scenery, *formulas), Draw(cut.line), Appear(cut.mistakes))
            step.at("grid", Vanish(cut.line, cut.mistakes), plane.view.to(views.WIDE), tempo=GENTLE)
            step.play(Appear(plane.grid))
            self.add(*self.ghosts)
            step.at("plain", *map(Become, formulas, plain))
            step.at("axes", Vanish(*plain), *self.renamed("changing"))
            inputs = ", quad ".join(
                f"{name} = {number(x)}" for name, x in zip(INPUTS, POINTS[DISCS[0]], strict=True)
            )
            given = points.beside(DISCS[0], Formula(inputs, LARGE), (0.5, 0.6))
            step.at("first", Appear(given), Draw(chosen := ring(points.places[DISCS[0]])))
            first, second = ([points.working(case, d) for d in (0, 1)] for case in DISCS)
            step.at("across", Draw(first[0]))
            step.at("down", Draw(first[1]))
            step.at("go", Vanish(chosen), *points.to(SQUASHED, DISCS[:1]), tempo=GENTLE)
            step.play(Vanish(given, *first), Appear(pairs[0]))
            step.at("second", Draw(*second, lag_ratio=0.7))
            step.at("away", *points.to(SQUASHED, DISCS[1:]), tempo=1.5)
            step.play(Appear(pairs[1]))
            zeros = [
                points.beside(k, subtraction(k, 0), offset)
                for k, offset in zip(SQUARES, ((-0.5, 0.55), (0.5, -0.45)), strict=True)
            ]
            step.at("merge", Vanish(*second), Appear(*zeros))
            step.at("land", *points.to(SQUASHED, SQUARES), tempo=GENTLE)
            step.at("origin", Vanish(*zeros))
        return pairs

    def squash(self, pairs: list[Figure]) -> None:
        plane, cut = self.plane, Cut(self.points, (1, -1, -1))
        with self.step("squash") as step:
            step.play(Pulse(plane.grid), *self.renamed("differences"))
            step.at("squash", plane.squashed.to(1), tempo=SQUASH_SECONDS)
            self.remove(*self.ghosts)
            step.at("cut", Appear(cut.line, cut.mistakes, cut.score((-5, -1.3))))
            step.play(cut.numbers.to((1, -1, 1)), tempo=SLOW)
        with self.step("predict") as step:
            self.clear_to(*self.scenery, plane.grid, *pairs)
            step.play(plane.view.to(views.UNDER_A_QUESTION), tempo=STEADY)

    def bend(self, pairs: list[Figure]) -> None:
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
            step.at("cut", self.clearing(*self.scenery, plane.grid), Draw(cut.line), tempo=GENTLE)
            busy_if = label("busy_if", size=HUGE, color=class_color(1)).place((4.3, 2.5))
            step.at("rule", Appear(busy_if, written(Formula(rule, 64), (4.3, 1.5))))
            offsets = {DISCS[0]: (0.55, 0.5), DISCS[1]: (0.55, 0), SQUARES[0]: (-0.6, 0.55)}
            sums = [points.beside(k, addition(k), offset) for k, offset in offsets.items()]
            step.play(Appear(*sums, lag_ratio=1))
            step.at("score", Appear(cut.score((4.3, 0.2))))
        with self.step("undo") as step:
            self.clear_to(*self.scenery, plane.grid, cut.line)
            step.play(*self.renamed("units"))
            step.at("dots", Appear(crossings := Live(lambda: marks(plane))))
            step.play(Pulse(crossings))
            step.at("backwards", Vanish(cut.line), plane.view.to(views.WIDE), tempo=1.5)
            straighten = (knob.to(0) for knob in plane.clipped)
            step.at(
                "unbend",
                *straighten,
                *points.to(SQUASHED),
                *self.renamed("differences"),
                tempo=SLOW,
            )
            self.add(self.band)
            step.at("unsquash", Pulse(crossings))
            step.at("opens", plane.squashed.to(0), *points.to(POINTS), tempo=SQUASH_SECONDS)
            self.remove(crossings)
            step.play(*self.renamed("inputs"), tempo=QUICK)
            step.at("band", Appear(band_names(plane)))

    def sum_up(self) -> None:
        plane, points, cut = self.plane, self.points, Cut(self.points, facts.CUT)
        diagram = NetworkDiagram(NETWORK, Box(-6.8, -0.3, -2.3, 2.7), radius=0.6, decimals=None)
        captions = [
            label(name, size=LARGE).place((x, 3.2))
            for name, x in (("squash", -5.3), ("bend", -3.5), ("cut", -1.9))
        ]
        with self.step("network") as step:
            step.play(
                self.clearing(*self.scenery, plane.grid, self.band),
                plane.view.to(views.BESIDE_THE_NETWORK),
                tempo=STEADY,
            )
            step.play(Appear(diagram))
            step.play(diagram.write(*diagram.weights()))
            first_layer = diagram.light(*diagram.weights(0))
            step.at("hidden", first_layer, Appear(captions[0]), *self.renamed("differences"))
            step.at("squash", plane.squashed.to(1), *points.to(SQUASHED))
            bend = (
                *(knob.to(1) for knob in plane.clipped),
                *points.to(BENT),
                *self.renamed("units"),
            )
            step.at("relu", diagram.light(Node(1, 0), Node(1, 1)), Appear(captions[1]), *bend)
            step.at("sum", diagram.light(*diagram.weights(1)), Appear(captions[2]), Draw(cut.line))
            step.at("never", Vanish(diagram, *captions), plane.view.to(views.CORNER), tempo=SLOW)
            step.at("bent", Pulse(plane.grid))
            sides = ((1, (0.6, 0.6)), (0, (-0.5, 0.25)))
            words = [written(class_name(busy, HUGE), plane.to_frame(at)) for busy, at in sides]
            step.at("ordinary", Pulse(cut.line), Appear(*words))
        with self.step("next") as step:
            x = PointKnob(POINTS[DISCS[1]])
            lit = NetworkDiagram(NETWORK, Box(0.6, 6.6, -0.6, 3.5), at=x, radius=0.55)
            probe = Live(
                lambda: bead(plane.to_frame(plane.moved(x.value)), radius=0.16).at_depth(
                    Depth.BACKING
                )
            )
            step.play(Vanish(*words, cut.line), Appear(lit, probe))
            step.at("sweep", x.to(POINTS[DISCS[0]]), tempo=GRAND)
