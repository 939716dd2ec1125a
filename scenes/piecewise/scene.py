from netlecture.notation import number
from netlecture.stage import (
    GENTLE,
    GIANT,
    HUGE,
    LARGE,
    QUICK,
    SLOW,
    STEADY,
    Appear,
    Become,
    Box,
    Draw,
    Figure,
    Flow,
    Formula,
    Lesson,
    Live,
    PointKnob,
    Pulse,
    Vanish,
    dots,
    label,
)
from netlecture.stage.playing.cued_step import CuedStep
from netmath import Network

from . import facts
from .cliff import Cliff
from .drawing import (
    BEHIND,
    FIRST_PEAK,
    ONE_HINGE,
    PEAK_STEP,
    QUESTION,
    VALLEY_STEP,
    WHOLE_PEAK,
    WIDE,
    Drawing,
    color_of,
)
from .facts import FOOT, JOINTS, KNOTS, PEAK, SHOULDER, SKYLINE, SUMMIT, VALLEY
from .lone_hinge import LoneHinge
from .mountains import roofs
from .one_step import OneStep, change_of_slope, mountainside

LEFT_SKY, RIGHT_SKY = (-3.6, 2.55), (3.9, 2.9)


class Piecewise(Lesson):
    def construct(self) -> None:
        self.drawing = drawing = Drawing()
        self.scenery = drawing.mountains.rock, drawing.mountains.ridge
        self.guess()
        self.one_hinge()
        self.first_peak()
        self.valley()
        self.the_rest()
        self.cliff()
        self.close()

    def guess(self) -> None:
        drawing, mountains = self.drawing, self.drawing.mountains
        with self.step("skyline") as step:
            step.play(Appear(mountains.rock), Draw(mountains.ridge), tempo=GENTLE)
            step.at(
                "guess",
                mountains.lit.to(KNOTS[0]),
                Appear(drawing.plot, drawing.output, drawing.caption(), *drawing.units),
                tempo=STEADY,
            )
            step.play(drawing.network.to(facts.GUESS), Appear(*drawing.joints), tempo=STEADY)
            for cue, unit, peak, network in (
                ("far", facts.FOR_FAR_PEAK, facts.FAR_PEAK, facts.ON_FAR_PEAK),
                ("near", facts.FOR_NEAR_PEAK, facts.NEAR_PEAK, facts.ON_NEAR_PEAK),
            ):
                frame = dots(drawing.in_row(unit), self.theme.ink, 0.46).at_depth(0)
                step.at(cue, Appear(frame, mountains.ring(peak)))
                step.play(drawing.network.to(network), tempo=GENTLE)
                step.play(Vanish(frame), tempo=0.2)
            x = JOINTS[facts.FAR_PEAK]
            miss = drawing.plot.arrows(x, SKYLINE(x) + 0.3, network(x) - 0.25, self.theme.second, 9)
            step.at("lost", Draw(miss))

    def one_hinge(self) -> None:
        drawing, hinge = self.drawing, LoneHinge(self.drawing)
        with self.step("hinge") as step:
            first, *others = drawing.units
            step.at(
                "hinge",
                self.clearing(drawing.plot, first),
                drawing.view(ONE_HINGE),
                Appear(drawing.squares),
                *hinge.swing(1),
                tempo=STEADY,
            )
            self.add(hinge.graph)
            step.play(Pulse(first), hinge.opened.to(1), tempo=GENTLE)
            triangle, input_weight = hinge.triangle(), hinge.input_weight()
            step.at("input", Appear(input_weight))
            step.at("arm", Draw(triangle))
            step.at("weight", Vanish(triangle), Appear(hinge.reading))
            step.play(*hinge.swing(2), tempo=STEADY)
            step.at("down", *hinge.swing(-0.3), tempo=GENTLE)
            step.at("damage", Appear(hinge.reach), *hinge.swing(0.4), tempo=GENTLE)
            off = hinge.off()
            step.at("still", Appear(hinge.behind, off))
            step.at("whatever", *hinge.swing(2), tempo=STEADY)
            step.play(*hinge.swing(-1), tempo=STEADY)
            step.play(*hinge.swing(0.5), tempo=STEADY)
            step.at(
                "plan",
                Vanish(off, input_weight, hinge.reading, hinge.reach),
                drawing.view(WIDE),
                drawing.network.to(facts.LEVEL),
                Appear(*self.scenery, *others),
                tempo=STEADY,
            )
            step.at("rightwards", hinge.joint.to(JOINTS[-1]), drawing.mountains.lit.to(JOINTS[-1]))

    def first_peak(self) -> None:
        drawing = self.drawing
        uphill, downhill = (
            drawing.slope(FOOT, -1.2, 2.4, named=True),
            drawing.slope(PEAK, 2.5, 3.1, named=True),
        )
        with self.step("first") as step:
            step.at(
                "level",
                self.clearing(drawing.plot, drawing.squares, *self.scenery, *drawing.units),
                drawing.view(FIRST_PEAK),
                drawing.mountains.lit.to(KNOTS[0]),
                drawing.mountains.haze.to(1),
                Appear(drawing.output),
            )
            step.at("hinge", Appear(drawing.joints[FOOT], drawing.first_hinge))
            step.play(Pulse(drawing.joints[FOOT], drawing.units[FOOT]))
            triangle = mountainside(drawing)
            step.at("slope", Draw(triangle))
            step.play(Appear(uphill))
            step.at("swing", Vanish(triangle), drawing.swing(FOOT), tempo=GENTLE)
            step.play(drawing.light(FOOT), tempo=STEADY)
        with self.step("predict") as step:
            step.at("past", drawing.view(QUESTION), tempo=STEADY)
            step.play(
                Flow(drawing.plot.graph(facts.up_to(FOOT), over=(0, 2)), color=color_of(FOOT))
            )
            step.at("hinge", Appear(drawing.joints[PEAK]), drawing.asking.to(1), tempo=QUICK)
            step.play(Pulse(drawing.units[PEAK]))
            face = drawing.plot.graph(SKYLINE, over=(JOINTS[PEAK], JOINTS[VALLEY]))
            step.at("climb", Appear(downhill), Flow(face))
        with self.step("change") as step:
            one = OneStep(drawing, JOINTS[PEAK], [(1.8, 4.6), (2.38, 5.1), (2.5, 3.55)])
            drawing.asking.value = 0
            target = Live(
                lambda: (
                    label("slope", facts.descent, size=44, color=self.theme.accent)
                    .place(drawing.plot.point(1.44, 0.7))
                    .backed()
                )
            )
            step.play(
                Vanish(uphill, downhill), drawing.view(WHOLE_PEAK), Appear(target), tempo=STEADY
            )
            step.at("try", drawing.swing(PEAK, facts.descent), tempo=GENTLE)
            over = JOINTS[PEAK], JOINTS[VALLEY] + 1
            miss = drawing.plot.between(
                drawing.network.value, SKYLINE, self.theme.second, 0.45, over=over
            )
            step.at("miss", Appear(miss))
            again = drawing.plot.graph(
                facts.up_to(FOOT), color_of(FOOT), 13, over=(JOINTS[FOOT], 3)
            )
            step.at("still", Vanish(miss), Draw(again.at_depth(0.6)), tempo=GENTLE)
            step.at("step", Vanish(again), drawing.view(PEAK_STEP), tempo=0.9)
            step.play(Draw(one.tread, one.arrows[FOOT]))
            step.at("pull", Draw(one.arrows[PEAK]))
            step.at("net", Draw(one.total))
            step.at(
                "level", Vanish(one.total, one.arrows[PEAK]), drawing.swing(PEAK, 0), tempo=STEADY
            )
            self.add(one.jobs)
            step.at("cancel", drawing.swing(PEAK, facts.levelling), tempo=SLOW)
            step.at("climb", drawing.swing(PEAK), tempo=SLOW)
            step.play(drawing.light(PEAK), tempo=STEADY)
            step.at("rule", Pulse(drawing.units[PEAK]))
            step.at("change", Appear(label("rule", size=42).place((-2.7, 3.4))))
            step.at("difference", Appear(change_of_slope(PEAK, LEFT_SKY)))

    def valley(self) -> None:
        drawing = self.drawing
        kept = (
            drawing.plot,
            drawing.squares,
            drawing.output,
            *drawing.joints[:VALLEY],
            *drawing.units,
        )
        slopes = (
            drawing.slope(PEAK, 2.05, 3.15, named=True),
            drawing.slope(VALLEY, 2.8, 2.4, named=True),
        )
        one = OneStep(
            drawing, JOINTS[VALLEY], [(2.66, 2.6), (2.85, -1.3), (3.82, -1.6), (4.02, 1.5)]
        )
        with self.step("valley") as step:
            step.play(
                self.clearing(*kept, *self.scenery),
                drawing.view(VALLEY_STEP),
                Appear(drawing.joints[VALLEY]),
                tempo=GENTLE,
            )
            step.at("slopes", Appear(slopes[0]))
            step.at("leave", Appear(slopes[1]))
            working = change_of_slope(VALLEY, (3, 3.4))
            step.at("weight", Appear(working))
            step.at("swing", drawing.swing(VALLEY), tempo=SLOW)
            step.at(
                "arrows",
                Vanish(working, *slopes),
                Pulse(*drawing.units[: VALLEY + 1], lag_ratio=0.4),
            )
            step.play(Draw(one.tread), tempo=QUICK)
            step.at("first", Draw(one.arrows[FOOT]))
            step.at("down", Draw(one.arrows[PEAK]))
            step.at("up", Draw(one.arrows[VALLEY]))
            step.at("net", Draw(one.total))
        with self.step("kept") as step:
            step.at(
                "swing",
                Vanish(*one.arrows, one.total, one.tread),
                drawing.view(BEHIND),
                drawing.light(VALLEY),
                tempo=0.9,
            )
            behind = drawing.strip(drawing.plot.x_range[0], JOINTS[VALLEY], color_of(VALLEY))
            step.play(Appear(behind), drawing.swing(VALLEY, 6), tempo=STEADY)
            step.play(drawing.swing(VALLEY, 3), tempo=GENTLE)
            off = label("third_off", size=LARGE, color=color_of(VALLEY)).place(LEFT_SKY)
            step.at("zero", Appear(off).taking(QUICK), drawing.swing(VALLEY))
            self.leftovers = Figure(behind, off)

    def the_rest(self) -> None:
        drawing = self.drawing
        slopes = (
            drawing.slope(VALLEY, 2.7, 2.5),
            drawing.slope(SHOULDER, 3.95, 4.2),
            drawing.slope(SUMMIT, 6.2, 4.2),
        )
        with self.step("summit") as step:
            step.play(
                Vanish(self.leftovers, drawing.squares),
                drawing.view(WIDE),
                drawing.mountains.haze.to(0),
                tempo=GENTLE,
            )
            working = drawing.difference(SHOULDER)
            step.at("shoulder", Appear(*slopes[:2], drawing.joints[SHOULDER]))
            step.at(
                "steepen",
                Appear(working).taking(QUICK),
                drawing.swing(SHOULDER),
                drawing.light(SHOULDER),
            )
            step.at(
                "summit",
                Vanish(slopes[0]),
                Appear(drawing.joints[SUMMIT]),
            )
            step.play(Vanish(working), drawing.swing(SUMMIT), drawing.light(SUMMIT), tempo=STEADY)
            step.play(Appear(slopes[2]))
            working = drawing.difference(SUMMIT)
            step.at("add", Appear(working))
        with self.step("run") as step:
            self.wait(STEADY)
            step.play(Vanish(working, *slopes[1:]))
            rest = range(SUMMIT + 1, facts.units)
            beat = 0.64 * step.remaining / (len(rest) + 0.5)
            for unit in rest:
                step.play(Appear(drawing.joints[unit]), tempo=0.25 * beat)
                step.play(drawing.swing(unit), drawing.light(unit), tempo=0.75 * beat)
            step.at("done", Appear(drawing.caption()), Pulse(*drawing.units, lag_ratio=0.3))
        with self.step("name") as step:
            pieces = (
                drawing.plot.graph(SKYLINE, self.theme.accent, 12, over=(a, b)).at_depth(0.6)
                for a, b in SKYLINE.regions
            )
            step.play(Flow(Figure(*pieces), color=self.theme.accent))
            step.at("name", Appear(label("name", size=HUGE).place(RIGHT_SKY)))
            span = PointKnob(SKYLINE.regions[FOOT])
            region = Live(lambda: drawing.region(*span.value))
            step.at("region", Appear(region))
            for cue, piece in (("straight", PEAK), ("called", VALLEY)):
                step.at(cue, span.to(SKYLINE.regions[piece]), tempo=QUICK)

    def cliff(self) -> None:
        cliff, drawing, mountains = Cliff(), self.drawing, self.drawing.mountains
        with self.step("cliff") as step:
            step.play(
                self.clearing(drawing.plot, mountains.rock),
                drawing.view(FIRST_PEAK),
                Appear(*mountains.faces),
                tempo=STEADY,
            )
            step.play(mountains.slip.to(facts.height - facts.foot), tempo=0.8)
            step.at("cases", Vanish(drawing.plot, mountains.rock), tempo=QUICK)
            step.play(
                *map(Become, mountains.faces, (cliff.left, cliff.right)),
                Appear(cliff.plot, cliff.formula),
                tempo=STEADY,
            )
            low, high = cliff.heights()
            step.at("left", Pulse(cliff.formula.part("left")), Appear(low, cliff.ends))
            step.at("right", Pulse(cliff.formula.part("right")), Appear(high))
            step.at("ramp", Vanish(low, high), Draw(cliff.ramp), Appear(cliff.joints), tempo=GENTLE)
            step.play(Appear(cliff.gap, cliff.slope))
            step.at("steep", cliff.width.to(facts.RAMP_WIDTHS[1]), tempo=STEADY)
            step.at("magnify", Vanish(cliff.formula, cliff.slope), cliff.magnify(), tempo=GENTLE)
            step.at("hinges", Draw(cliff.hinges), tempo=GENTLE)
            step.at("sum", Flow(cliff.ramp, color=self.theme.second), tempo=GENTLE)
            name = label("continuous", size=HUGE).beside(cliff.plot.point(-0.03, 1.7), "left", 0.3)
            step.at(
                "name",
                self.clearing(cliff.plot, cliff.ramp, cliff.joints),
                Appear(name),
                Pulse(cliff.ramp),
            )

    def click(self, step: CuedStep, end: Network, beat: float) -> None:
        """Give the units these weights, from left to right."""
        drawing = self.drawing
        for unit in range(facts.units):
            turned = facts.corrected(drawing.network.value, end, unit)
            lighting = [drawing.light(unit)] if end is facts.FITTED else []
            step.play(drawing.network.to(turned), *lighting, tempo=beat)

    def close(self) -> None:
        self.drawing = drawing = Drawing()
        mountains, houses = drawing.mountains, roofs(drawing.plot)
        with self.step("summary") as step:
            step.play(self.clearing(), Appear(drawing.plot))
            step.at("other", Draw(houses), tempo=GENTLE)
            step.play(Appear(drawing.output, *drawing.units))
            base = label("base", facts.base, size=40).place(drawing.plot.point(3, 2.55))
            step.at("base", drawing.network.to(facts.BASE), Appear(base), tempo=STEADY)
            step.at("hinges", Appear(*drawing.joints, lag_ratio=0.5))
            step.at("build", Vanish(base), tempo=0.2)
            self.click(step, facts.ROOFS, 0.42)
            mountains.lit.value = KNOTS[0]
            guess = drawing.network.to(facts.ON_NEAR_PEAK)
            step.at(
                "count",
                Vanish(houses),
                Appear(mountains.rock, mountains.ridge),
                guess,
                tempo=STEADY,
            )
            step.at("bends")
            self.click(step, facts.FITTED, 0.42)
        with self.step("next") as step:
            lower = drawing.plot.to(Box(-6.75, 6.75, -2.94, 2.3), y=(-1, 4))
            step.at("handed", self.clearing(drawing.plot), lower, tempo=STEADY)
            row = [
                Formula(number(value), LARGE).place((1.3 * n - 5.85, 3.1))
                for n, value in enumerate(facts.HANDED)
            ]
            step.play(Appear(*row, lag_ratio=0.2))
            step.at("shape", Appear(Formula("?", 1.6 * GIANT).place((0, 0.2))))
