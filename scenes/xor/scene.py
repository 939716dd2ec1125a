import numpy as np

from netlecture.stage import *

from . import facts, number_line
from . import plane as views
from .cuts import AROUND_THE_SQUARE, Cut
from .diagonals import Verdicts, diagonal, diagonals, on_diagonal, spine
from .facts import BENT, DISCS, LABELS, NETWORK, POINTS, SQUARES, SQUASHED
from .number_line import ALONE, DIFFERENCE, HALVES, NumberLine
from .opening import Hires, meanings, swap_rows
from .plane import Plane, difference, rectified, written
from .points import EVERY, Points, class_color, class_name, ring, subtraction
from .side_by_side import Differences, working

SQUASH_SECONDS = 6


class Xor(Lesson):
    def construct(self) -> None:
        self.plane = Plane()
        self.points, self.names = Points(self.plane), self.plane.names("inputs")
        self.grid, self.verdicts = Live(lambda: diagonals(self.plane)), Verdicts(self.plane)
        self.busy_or_quiet()
        self.no_line()
        self.number_line = NumberLine(0, ALONE)
        self.squash(self.carry(self.two_units(self.one_difference())))
        self.bend()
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
        plane, points, line = self.plane, self.points, self.number_line
        with self.step("one") as step:
            step.play(self.clearing(*self.scenery))
            step.at("room", plane.view.to(views.OVER_A_LINE), tempo=GENTLE)
            self.add(*map(points.ghost, EVERY))
            offsets = ((0.35, 0.5), (-0.6, 0.1), (0.5, 0.5), (0.5, 0.1))
            texts = [Formula(subtraction(point, 0), 52, self.theme.unit(0)) for point in POINTS]
            sums = list(map(points.beside, EVERY, texts, offsets))
            on_line = plane.from_frame(line.point(DIFFERENCE))
            square = path(plane.to_frame(POINTS[[0, 1, 3, 2, 0]]), self.theme.muted, 2)
            name = Formula(difference(0), LARGE).place((6.6, -2.65), "right")
            step.at("subtract", Vanish(*self.scenery[1:]), Draw(line.axis), Appear(name, square))
            step.at("squares", *points.to(on_line, SQUARES), tempo=STEADY)
            step.play(Appear(*(sums[k] for k in SQUARES)))
            for cue, case in zip(("plus", "minus"), DISCS, strict=True):
                step.at(cue, Appear(sums[case]), *points.to(on_line, [case]), tempo=STEADY)
            left, right = plane.from_frame(line.point((-0.5, 0.5)))[:, 0]
            cut = Cut(points, (1, 0, left), plane.under(number_line.STRIP))
            step.at("stuck", Pulse(*(points.markers.picture[k] for k in SQUARES)))
            step.at("threshold", Appear(cut.line, cut.mistakes))
            step.play(cut.numbers.to((1, 0, right)))
        with self.step("relu") as step:
            step.play(self.clearing(points.markers, line.axis, name), tempo=QUICK)
            self.remove(points.markers).add(line.cases)
            step.at("negative", Draw(negative := ring(points.places[DISCS[1]])))
            risen = {k / 6: Knob(0) for k in range(1, 8)}
            pinned, lifted = ([line.sample(s * z, risen[z]) for z in risen] for s in (-1, 1))
            step.at("zero", Vanish(negative), Appear(*pinned, lag_ratio=0.5), tempo=STEADY)
            zero = Formula("0", HUGE, self.theme.unit(0))
            step.play(
                Appear(zeros := Figure(*(zero.copy().place(line.point(-z, 0.16)) for z in risen)))
            )
            step.at("positive", Appear(*lifted, line.guide), tempo=QUICK)
            step.play(*(knob.to(1) for knob in risen.values()), tempo=GENTLE)
            step.at("shape", Draw(line.hinge), tempo=STEADY)
            bikes, bend = number_line.bikes()
            step.at("bikes", Vanish(zeros, *pinned, *lifted), Appear(bikes), tempo=0.8)
            step.at("waits", Draw(bend), tempo=GENTLE)
            short = Formula('"ReLU"', GIANT, self.theme.unit(0)).place((-3.7, 1.9))
            long = label("relu", size=LARGE).place((-3.7, 0.9))
            step.at("name", Vanish(bikes, bend), Appear(short, long))
        return name

    def two_units(self, name: Figure) -> list[Formula]:
        first, second = self.number_line, NumberLine(1, HALVES[1])
        formulas, named = (
            [Formula(source(d), 52).place((HALVES[d][0], 2.4)) for d in (0, 1)]
            for source in (rectified, lambda d: f"{unit_name(d)} = {rectified(d)}")
        )
        names = [Formula(difference(0), LARGE).place((x, -2.65)) for x, _, _ in HALVES]
        with self.step("differences") as step:
            graph = first.axis, first.guide, first.hinge, first.cases
            step.play(self.clearing(*graph, name), Appear(formulas[0]))
            step.at("first", first.lifted.to(1), tempo=1.5)
            step.at("rest", Pulse(*(first.cases.picture[k] for k in (DISCS[1], *SQUARES))))
            step.at("detector", Draw(detected := ring(first.point(1, 1), self.theme.unit(0))))
            step.at("second", Vanish(detected, name), first.view.to(HALVES[0]), tempo=1)
            step.play(Appear(formulas[1], second.axis, second.cases, *names))
            step.at("copy", Become(first.hinge, second.hinge, keep=True), tempo=1)
            step.at("mirror", second.facing.to(-1), tempo=1.5)
            step.play(second.lifted.to(1), Appear(second.guide), tempo=STEADY)
        with self.step("units") as step:
            step.at("name", Appear(label("hidden", size=HUGE).place((0, 3.4))))
            step.at("weighted", Pulse(*(text.part(f"d{d + 1}") for d, text in enumerate(formulas))))
            step.at("relu", Flow(first.hinge, second.hinge), tempo=STEADY)
            step.at("call", *map(Become, formulas, named))
        return named

    def carry(self, formulas: list[Formula]) -> Differences:
        plane, points = self.plane, self.points
        plain = [Formula(difference(d), 52).place((HALVES[d][0], 3.4)) for d in (0, 1)]
        other, flown = Differences(plane), [Knob(0) for _ in EVERY]
        with self.step("carry") as step:
            plane.view.value = views.LEFT_PANEL
            points.reset()
            step.play(self.clearing(*formulas), tempo=QUICK)
            raised = [text.copy().shift((0, 1, 0)) for text in formulas]
            step.play(*map(Become, formulas, raised), tempo=QUICK)
            step.play(Appear(*self.scenery))
            step.at("plot", Appear(other.paper, *other.axes))
            step.at("plain", *map(Become, raised, plain), tempo=STEADY)
            self.wait(0.8)
            step.play(*map(Become, plain, other.names("differences")), tempo=GENTLE)
            self.add(*map(other.copy_of, EVERY, flown))
            right, left = DISCS
            step.at("first", Draw(chosen := ring(points.places[right])), tempo=QUICK)
            shown = [chosen]
            for unit, cue in enumerate(("across", "down")):
                shown += [text := working(POINTS[right], unit), way := other.way(right, unit)]
                step.at(cue, Appear(text), Draw(way))
            step.at("go", flown[right].to(1), tempo=GENTLE)
            for case, cue in zip((left, *SQUARES), ("second", "merge", "land"), strict=True):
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

    def cut_and_undo(self) -> None:
        plane, points, cut = self.plane, self.points, Cut(self.points, facts.CUT)
        rule = f"{unit_name(0)} + {unit_name(1)} > {number(facts.threshold)}"
        verdicts, ell = self.verdicts, Live(lambda: spine(plane, 9))
        with self.step("cut") as step:
            step.play(Appear(ell), *self.renamed("units"), tempo=QUICK)
            step.play(self.clearing(*self.scenery, ell), tempo=QUICK)
            step.at("squares", Draw(shared := ring(plane.to_frame((0, 0)), class_color(0))))
            segment = path(points.places[list(DISCS)], class_color(1), 10)
            step.at("segment", Draw(segment), tempo=GENTLE)
            step.at("cut", Draw(cut.line), tempo=GENTLE)
            busy_if = label("busy_if", size=HUGE, color=class_color(1)).place((3.6, 2.2))
            rule_text = written(Formula(rule, 72), (3.6, 1.1))
            step.at("rule", Vanish(segment, shared), Appear(busy_if, rule_text))
            step.at("score", Pulse(*points.markers.picture))
        with self.step("undo") as step:
            step.play(Vanish(busy_if, rule_text), Appear(verdicts.line), tempo=STEADY)
            self.remove(ell)
            step.at("dots", Appear(verdicts.marks))
            step.at("backwards", Vanish(cut.line), plane.view.to(views.WIDE), tempo=1.5)
            step.at("unbend", *self.bending(0), *self.renamed("differences"), tempo=SLOW)
            step.at("unsquash", Vanish(*self.names))
            back = plane.squashed.to(0), plane.view.to(views.WHOLE_SQUARE), *points.to(POINTS)
            step.at("opens", *back, tempo=SQUASH_SECONDS)
            self.names = plane.names("inputs")
            step.play(Appear(*self.names), tempo=QUICK)
            step.at("band", Appear(verdicts.regions), tempo=STEADY)
            step.play(Appear(*self.class_names((0, (0.5, 0.5)), (1, (-0.7, 0.7)), (1, (1.7, 0.4)))))

    def sum_up(self) -> None:
        plane, points, cut = self.plane, self.points, Cut(self.points, facts.CUT)
        diagram = NetworkDiagram(NETWORK, STAGE.inset(0.6, 0.6), radius=0.85, decimals=None)
        with self.step("network") as step:
            step.play(self.clearing(), Appear(diagram), tempo=0.8)
            step.at("hidden", Pulse(diagram.column(1)))
            step.at("output", Pulse(diagram.column(2)))
            step.at("weights", diagram.write(*diagram.weights()))
            painted = self.verdicts.line, self.verdicts.regions
            cases = points.markers, *map(points.name, EVERY)
            self.wait(3.5)
            step.play(self.clearing(), Appear(plane.bare_axes, *painted, *cases), tempo=0.8)
            step.at("squash", *self.squashing(), plane.view.to(views.WIDE), tempo=SLOW)
            step.at("bend", *self.bending(), plane.view.to(views.WHOLE_SQUARE), tempo=SLOW)
            step.at("cut", Draw(cut.line), Appear(*plane.names("units")), tempo=GENTLE)
            step.at("bent", Flow(spine(plane)), tempo=GENTLE)
            busy, quiet = self.class_names((1, (1.3, 0.7)), (0, (-0.5, 0.3)))
            step.at("busy", Appear(busy))
            step.at("quiet", Appear(quiet))
        with self.step("next") as step:
            step.at("bends", Flow(spine(plane, 9)), tempo=GENTLE)
