from netlecture.stage import (
    GENTLE,
    HUGE,
    LARGE,
    QUICK,
    SLOW,
    STEADY,
    Appear,
    Draw,
    Figure,
    Flow,
    Formula,
    Lesson,
    Live,
    PointKnob,
    Pulse,
    Vanish,
    label,
    linear,
    outline,
)
from netlecture.stage.playing.cued_step import CuedStep

from . import facts
from .cliff import Cliff
from .drawing import (
    FIRST_PEAK,
    ONE_HINGE,
    PEAK_STEP,
    QUESTION,
    VALLEY_STEP,
    WIDE,
    Drawing,
    color_of,
)
from .facts import FOOT, JOINTS, KNOTS, PEAK, SHOULDER, SKYLINE, SUMMIT, VALLEY
from .lone_hinge import LoneHinge
from .mountains import roofs
from .one_step import OneStep, change_of_slope, mountainside

LEFT_SKY, RIGHT_SKY = (-3.3, 2.35), (3.9, 2.9)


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
                Appear(drawing.plot, drawing.output, drawing.caption()),
                tempo=STEADY,
            )
            step.play(drawing.network.to(facts.GUESS), Appear(*drawing.joints), tempo=STEADY)
            step.play(Appear(*drawing.weights))
            for cue, unit, peak, network in (
                ("far", facts.FOR_FAR_PEAK, facts.FAR_PEAK, facts.ON_FAR_PEAK),
                ("near", facts.FOR_NEAR_PEAK, facts.NEAR_PEAK, facts.ON_NEAR_PEAK),
            ):
                frame = outline(
                    Formula("-0.0", 42).place(drawing.in_row(unit)), self.theme.ink, 0.08
                )
                step.at(cue, Appear(frame, mountains.ring(peak)))
                step.play(drawing.network.to(network), tempo=GENTLE)
                step.play(Vanish(frame), tempo=0.2)
            x = JOINTS[facts.FAR_PEAK]
            miss = drawing.plot.arrows(x, SKYLINE(x) + 0.3, network(x) - 0.25, self.theme.second, 9)
            step.at("lost", Draw(miss))

    def one_hinge(self) -> None:
        drawing, hinge = self.drawing, LoneHinge(self.drawing)
        with self.step("hinge") as step:
            step.at(
                "hinge",
                self.clearing(drawing.plot),
                drawing.view(ONE_HINGE),
                Appear(drawing.squares),
                tempo=STEADY,
            )
            step.play(Draw(hinge.graph), tempo=GENTLE)
            triangle, input_weight = hinge.triangle(), hinge.input_weight()
            step.at("input", Appear(input_weight))
            step.at("arm", Draw(triangle))
            step.at("weight", Vanish(triangle), Appear(hinge.reading))
            step.play(hinge.weight.to(2), tempo=STEADY)
            step.at("down", hinge.weight.to(-0.3), tempo=GENTLE)
            step.at("damage", Appear(hinge.reach), hinge.weight.to(0.4), tempo=GENTLE)
            off = hinge.off()
            step.at("still", Appear(hinge.behind, off))
            step.at("whatever", hinge.weight.to(2), tempo=STEADY)
            step.play(hinge.weight.to(-1), tempo=STEADY)
            step.play(hinge.weight.to(0.5), tempo=STEADY)
            step.at(
                "plan",
                Vanish(off, input_weight, hinge.reading, hinge.reach),
                drawing.view(WIDE),
                hinge.joint.to(JOINTS[FOOT]),
                Appear(*self.scenery),
                tempo=STEADY,
            )
            step.at("rightwards", hinge.joint.to(JOINTS[-1]), drawing.mountains.lit.to(JOINTS[-1]))

    def first_peak(self) -> None:
        drawing = self.drawing
        drawing.network.value, drawing.aside.value = facts.LEVEL, 0.5
        uphill, downhill = (
            drawing.slope(FOOT, -1.2, 2.4, named=True),
            drawing.slope(PEAK, 2.5, 3.1, named=True),
        )
        with self.step("first") as step:
            step.at(
                "level",
                self.clearing(drawing.plot, drawing.squares, *self.scenery),
                drawing.view(FIRST_PEAK),
                drawing.mountains.lit.to(KNOTS[0]),
                drawing.mountains.haze.to(1),
                Appear(drawing.output),
            )
            step.at(
                "hinge",
                Appear(
                    drawing.joints[FOOT],
                    drawing.hinges[FOOT],
                    drawing.heading,
                    drawing.weights[FOOT],
                ),
            )
            step.play(Pulse(drawing.joints[FOOT]))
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
            unknown = Live(lambda: Formula("?", LARGE, color_of(PEAK)).place(drawing.in_row(PEAK)))
            step.at("hinge", Appear(drawing.joints[PEAK], drawing.hinges[PEAK], unknown))
            face = drawing.plot.graph(SKYLINE, over=(JOINTS[PEAK], JOINTS[VALLEY]))
            step.at("climb", Appear(downhill), Flow(face))
        with self.step("change") as step:
            one = OneStep(drawing, JOINTS[PEAK], [(1.05, 5.7), (3.6, 5.4), (3.7, 3.5)])
            step.play(
                Vanish(unknown, downhill),
                Appear(drawing.weights[PEAK]),
                drawing.view(FIRST_PEAK),
                tempo=STEADY,
            )
            step.at("try", drawing.swing(PEAK, facts.descent), tempo=GENTLE)
            over = JOINTS[PEAK], JOINTS[VALLEY] + 1
            miss = drawing.plot.between(
                drawing.network.value, SKYLINE, self.theme.second, 0.45, over=over
            )
            step.at("miss", Appear(miss))
            step.at("still", Vanish(miss), drawing.view(PEAK_STEP), tempo=GENTLE)
            step.play(Pulse(drawing.hinges[FOOT]))
            step.at("step", Draw(one.tread), tempo=QUICK)
            step.play(Draw(one.arrows[FOOT]))
            step.at("pull", Draw(one.arrows[PEAK]))
            step.at("net", Draw(one.total))
            step.at("level", drawing.swing(PEAK, 0), tempo=GENTLE)
            step.at("cancel", drawing.swing(PEAK, facts.levelling), tempo=SLOW)
            step.at("climb", drawing.swing(PEAK), tempo=SLOW)
            step.play(drawing.light(PEAK), tempo=STEADY)
            self.rule = label("rule", size=44).place((LEFT_SKY[0], 3.3))
            step.at("rule", Vanish(uphill), Pulse(drawing.weights[PEAK]))
            step.at("change", Appear(self.rule))
            step.at("difference", Appear(change_of_slope(PEAK, LEFT_SKY)))

    def valley(self) -> None:
        drawing = self.drawing
        built = Figure(
            *drawing.hinges[:VALLEY], *drawing.joints[:VALLEY], *drawing.weights[:VALLEY]
        )
        kept = Figure(drawing.plot, drawing.squares, drawing.output, drawing.heading, *self.scenery)
        slopes = drawing.slope(PEAK, 1.95, 2.9), drawing.slope(VALLEY, 3.5, 1.8)
        one = OneStep(
            drawing, JOINTS[VALLEY] + 1, [(3.55, 4.1), (3.8, -0.8), (5.5, 0.6), (5.95, 2.5)]
        )
        with self.step("valley") as step:
            step.play(
                self.clearing(kept, built, self.rule),
                drawing.view(VALLEY_STEP),
                Appear(drawing.joints[VALLEY]),
                tempo=STEADY,
            )
            step.at("slopes", Appear(slopes[0]))
            step.at("leave", Appear(slopes[1]))
            working = change_of_slope(VALLEY, LEFT_SKY)
            step.at("weight", Appear(working, drawing.hinges[VALLEY], drawing.weights[VALLEY]))
            step.at("swing", Vanish(*slopes), drawing.swing(VALLEY), tempo=SLOW)
            step.at("arrows", Pulse(*drawing.hinges[: VALLEY + 1], lag_ratio=0.5), tempo=STEADY)
            step.play(Draw(one.tread), tempo=QUICK)
            step.at("first", Draw(one.arrows[FOOT]))
            step.at("down", Draw(one.arrows[PEAK]))
            step.at("up", Draw(one.arrows[VALLEY]))
            step.at("net", Draw(one.total))
            step.play(drawing.light(VALLEY), tempo=STEADY)
        with self.step("kept") as step:
            behind = drawing.strip(drawing.plot.x_range[0], JOINTS[VALLEY], color_of(VALLEY))
            step.at(
                "swing",
                Vanish(*one.whole, working, self.rule),
                Appear(behind),
                drawing.swing(VALLEY, 6),
                tempo=STEADY,
            )
            step.play(drawing.swing(VALLEY, 2.5), tempo=GENTLE)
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
                Vanish(
                    self.leftovers, drawing.heading, drawing.squares, *drawing.hinges[: VALLEY + 1]
                ),
                drawing.view(WIDE),
                drawing.aside.to(0),
                drawing.mountains.haze.to(0),
                tempo=GENTLE,
            )
            working = drawing.difference(SHOULDER)
            step.at(
                "shoulder", Appear(*slopes[:2], drawing.joints[SHOULDER], drawing.hinges[SHOULDER])
            )
            step.at(
                "steepen",
                Appear(working, drawing.weights[SHOULDER]).taking(QUICK),
                drawing.swing(SHOULDER),
                drawing.light(SHOULDER),
            )
            step.at(
                "summit",
                Vanish(slopes[0], drawing.hinges[SHOULDER]),
                Appear(drawing.joints[SUMMIT], drawing.hinges[SUMMIT]),
            )
            step.play(Vanish(working), drawing.swing(SUMMIT), drawing.light(SUMMIT), tempo=STEADY)
            step.play(Appear(slopes[2]))
            working = drawing.difference(SUMMIT)
            step.at("add", Vanish(drawing.hinges[SUMMIT]), Appear(working, drawing.weights[SUMMIT]))
        with self.step("run") as step:
            self.wait(STEADY)
            step.play(Vanish(working, *slopes[1:]))
            self.build(step, range(SUMMIT + 1, facts.units), 0.64 * step.remaining)
            step.at("done", Appear(drawing.caption()), Pulse(*drawing.weights, lag_ratio=0.3))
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

    def build(self, step: CuedStep, units: range, seconds: float) -> None:
        """Swing these hinges in, one after another. Each leaves its weight below its joint."""
        drawing, beat = self.drawing, seconds / (len(units) + 0.5)
        for unit in units:
            hinge = drawing.hinges[unit]
            step.play(Appear(drawing.joints[unit], hinge), tempo=0.15 * beat)
            step.play(drawing.swing(unit), drawing.light(unit), tempo=0.65 * beat)
            self.play(Vanish(hinge), Appear(drawing.weights[unit]), run_time=0.2 * beat)

    def cliff(self) -> None:
        cliff = Cliff()
        with self.step("cliff") as step:
            step.at("cases", self.clearing(), Appear(cliff.plot, cliff.formula))
            step.at("left", Pulse(cliff.formula.part("left")), Draw(cliff.left).taking(GENTLE))
            step.at("right", Pulse(cliff.formula.part("right")), Draw(cliff.right).taking(GENTLE))
            step.at("jump", Appear(cliff.ends))
            jump = cliff.jump()
            step.at("height", Draw(jump))
            step.at("ramp", Vanish(jump), Draw(cliff.ramp), Appear(cliff.joints), tempo=GENTLE)
            step.play(Appear(cliff.gap, cliff.slope))
            step.at("steep", cliff.width.to(facts.RAMP_WIDTHS[1]))
            step.at("walk", Vanish(cliff.formula), cliff.magnify(), tempo=GENTLE)
            step.play(Appear(cliff.walker), tempo=0.2)
            step.play(cliff.walked.to(1, rate_func=linear))
            step.at("hinges", Vanish(cliff.walker), Draw(cliff.hinges), tempo=GENTLE)
            step.at("sum", Flow(cliff.ramp, color=self.theme.second), tempo=GENTLE)
            name = label("continuous", size=HUGE).beside(cliff.plot.point(-0.03, 1.7), "left", 0.3)
            step.at("name", Vanish(cliff.hinges, cliff.slope), Appear(name), Pulse(cliff.ramp))

    def close(self) -> None:
        drawing, houses = self.drawing, roofs(self.drawing.plot)
        with self.step("summary") as step:
            step.play(self.clearing(), Appear(drawing.plot), Draw(drawing.output), tempo=GENTLE)
            step.at(
                "other", Appear(houses).taking(QUICK), drawing.network.to(facts.ROOFS), tempo=STEADY
            )
            step.play(Appear(*drawing.weights))
            drawing.mountains.lit.value = KNOTS[0]
            step.at(
                "start",
                Vanish(houses, *drawing.weights),
                Appear(*self.scenery),
                drawing.network.to(facts.LEVEL),
            )
            step.at("build")
            self.build(step, range(facts.units), 0.5 * step.remaining)
            step.at("count", Appear(drawing.caption()))
            pairs = zip(drawing.weights, drawing.joints, strict=True)
            step.at("bends", Pulse(*(Figure(*pair) for pair in pairs), lag_ratio=0.4), tempo=SLOW)
        with self.step("next") as step:
            step.at("handed", self.clearing(*drawing.weights), tempo=GENTLE)
            step.play(drawing.lift.to(1), tempo=GENTLE)
