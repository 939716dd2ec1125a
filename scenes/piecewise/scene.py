from netlecture.stage import *

from . import facts, views
from .cliff import Cliff
from .drawing import Drawing, color_of, opening_diagram
from .facts import FOOT, JOINTS, KNOTS, PEAK, SHOULDER, SKYLINE, SUMMIT, VALLEY
from .lone_hinge import LoneHinge
from .mountains import roofs
from .one_step import OneStep, bend, change_of_slope, hinge_alone

LEFT_SKY, RIGHT_SKY = (-3.6, 2.55), (3.9, 2.9)


class Piecewise(Lesson):
    def construct(self) -> None:
        self.drawing = drawing = Drawing(views.UNDER_TITLE)
        self.scenery = drawing.mountains.rock, drawing.mountains.ridge
        self.guess()
        self.one_hinge()
        self.first_peak()
        self.the_rest(self.valley())
        self.cliff()
        self.close()

    def guess(self) -> None:
        drawing, mountains, diagram = self.drawing, self.drawing.mountains, opening_diagram()
        self.add(*self.scenery)
        with self.step("skyline") as step:
            step.at("mountain", Flow(drawing.plot.graph(SKYLINE, over=SKYLINE.domain)))
            step.at("room", drawing.view(views.FOOTHILLS), tempo=0.8)
            step.play(Appear(diagram), tempo=0.3)
            step.at("units", Pulse(*diagram.column(1), lag_ratio=0.2))
            wires = Vanish(diagram.edges(0), diagram.edges(1), diagram.node(0), diagram.node(2))
            step.at("descend", wires, *map(Become, diagram.column(1), drawing.units), tempo=STEADY)
            step.play(drawing.view(views.WIDE), mountains.lit.to(KNOTS[0]), tempo=0.8)
            step.play(Appear(drawing.output, drawing.caption()), tempo=0.3)
            step.play(drawing.network.to(facts.GUESS), tempo=STEADY)
            marks: list[Figure] = []
            tempos = {"far": GENTLE, "near": GENTLE, "again": 0.9, "more": 0.5}
            for n, (cue, tempo) in enumerate(tempos.items()):
                unit, peak = facts.REPAIRS[n]
                step.at(cue)
                drawing.tuning.value = unit
                ring = mountains.ring(peak)
                step.play(*map(Vanish, marks[:-1]), Appear(ring), tempo=0.3)
                step.play(drawing.network.to(facts.REPAIRED[n]), tempo=tempo)
                if cue == "near":
                    step.at("lost")
                if n:
                    marks = [marks[-1], drawing.miss(facts.REPAIRS[n - 1][1])]
                    step.play(Draw(marks[-1]), tempo=tempo / 3)
                marks.append(ring)
        drawing.tuning.value = -1

    def one_hinge(self) -> None:
        drawing, hinge = self.drawing, LoneHinge(self.drawing)
        with self.step("hinge") as step:
            first, *others = drawing.units
            step.at(
                "hinge",
                self.clearing(drawing.plot, first),
                drawing.view(views.ONE_HINGE),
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
                drawing.view(views.WIDE),
                drawing.network.to(facts.LEVEL),
                Appear(*self.scenery, *others),
                tempo=STEADY,
            )
            step.at("rightwards", hinge.joint.to(JOINTS[-1]), drawing.mountains.lit.to(JOINTS[-1]))

    def first_peak(self) -> None:
        drawing = self.drawing
        uphill = drawing.slope(FOOT, -1.2, 2.4, named=True)
        downhill = drawing.slope(PEAK, 2.5, 3.1, named=True)
        with self.step("first") as step:
            step.at(
                "level",
                self.clearing(drawing.plot, drawing.squares, *self.scenery, *drawing.units),
                drawing.view(views.FIRST_PEAK),
                drawing.mountains.lit.to(KNOTS[0]),
                drawing.mountains.haze.to(1),
                Appear(drawing.output),
            )
            step.at("hinge", Appear(drawing.joints[FOOT], drawing.first_hinge))
            step.play(Pulse(drawing.joints[FOOT], drawing.units[FOOT]))
            triangle = drawing.plot.slope(SKYLINE, JOINTS[FOOT] + 0.5, run=label("step", size=40))
            step.at("slope", Draw(triangle))
            step.play(Appear(uphill))
            step.at("swing", Vanish(triangle), drawing.swing(FOOT), tempo=GENTLE)
            step.play(drawing.light(FOOT), tempo=STEADY)
        with self.step("predict") as step:
            step.at("past", drawing.view(views.QUESTION), tempo=STEADY)
            step.play(
                Flow(drawing.plot.graph(facts.up_to(FOOT), over=(0, 2)), color=color_of(FOOT))
            )
            step.at("hinge", Appear(drawing.joints[PEAK]), drawing.asking.to(1), tempo=QUICK)
            step.play(Pulse(drawing.units[PEAK]))
            face = drawing.plot.graph(SKYLINE, over=(JOINTS[PEAK], JOINTS[VALLEY]))
            step.at("climb", Appear(downhill), Flow(face))
        with self.step("change") as step:
            one = OneStep(drawing, JOINTS[PEAK], [(1.84, 4.95), (2.38, 5.1), (2.5, 3.55)])
            drawing.asking.value = 0
            aim = label("slope", facts.descent, size=44, color=self.theme.accent).backed()
            target = drawing.plot.note(aim, 1.44, 0.7)
            step.play(
                Vanish(uphill, downhill),
                drawing.view(views.WHOLE_PEAK),
                Appear(target),
                tempo=STEADY,
            )
            alone, name = hinge_alone(drawing), label("alone", size=40)
            name.beside(drawing.plot.point(0.2, 0), "above")
            step.play(Draw(alone), Appear(name), tempo=STEADY)
            self.wait(STEADY)
            step.play(drawing.swing(PEAK, facts.descent), tempo=GENTLE)
            step.play(Vanish(alone, name))
            over = JOINTS[PEAK], JOINTS[VALLEY] + 1
            miss = drawing.plot.between(
                drawing.network.value, SKYLINE, self.theme.second, 0.45, over=over
            )
            step.at("miss", Appear(miss))
            again = drawing.plot.graph(
                facts.up_to(FOOT), color_of(FOOT), 13, over=(JOINTS[FOOT], 3)
            )
            step.at("still", Vanish(miss), Draw(again.at_depth(0.6)), tempo=GENTLE)
            step.at("step", Vanish(again), drawing.view(views.PEAK_STEP), tempo=0.9)
            step.play(Draw(one.tread, one.arrows[FOOT]))
            step.at("pull", Draw(one.arrows[PEAK]))
            step.at("net", Draw(one.total))
            step.at(
                "level",
                Vanish(one.total, one.tread, one.arrows[PEAK]),
                drawing.swing(PEAK, 0),
                tempo=STEADY,
            )
            self.add(one.jobs)
            step.at("cancel", drawing.swing(PEAK, facts.levelling), tempo=SLOW)
            step.at("climb", Appear(one.tread).taking(QUICK), drawing.swing(PEAK), tempo=SLOW)
            step.play(drawing.light(PEAK), tempo=STEADY)
            step.at("rule", Pulse(drawing.units[PEAK]))
            step.at("change", Appear(label("rule", size=42).place((-2.7, 3.4))))
            step.at("difference", Appear(change_of_slope(PEAK, LEFT_SKY)))

    def valley(self) -> Figure:
        """Gives what is left for the next step to clear."""
        drawing = self.drawing
        kept = drawing.plot, drawing.squares, drawing.output, *drawing.joints[:VALLEY]
        slopes = (
            drawing.slope(PEAK, 2.05, 3.15, named=True),
            drawing.slope(VALLEY, 2.8, 2.4, named=True),
        )
        one = OneStep(
            drawing, JOINTS[VALLEY], [(2.66, 2.6), (2.85, -1.3), (3.82, -1.6), (4.02, 1.5)]
        )
        with self.step("valley") as step:
            step.play(
                self.clearing(*kept, *drawing.units, *self.scenery),
                drawing.view(views.VALLEY_STEP),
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
                drawing.view(views.BEHIND),
                drawing.light(VALLEY),
                tempo=0.9,
            )
            behind = drawing.behind(JOINTS[VALLEY], color_of(VALLEY))
            step.play(Appear(behind), drawing.swing(VALLEY, 6), tempo=STEADY)
            step.play(drawing.swing(VALLEY, 3), tempo=GENTLE)
            off = label("third_off", size=LARGE, color=color_of(VALLEY)).place(LEFT_SKY)
            step.at("zero", Appear(off).taking(QUICK), drawing.swing(VALLEY))
        return Figure(behind, off)

    def the_rest(self, leftovers: Figure) -> None:
        drawing = self.drawing
        slopes = (
            drawing.slope(VALLEY, 2.7, 2.5),
            drawing.slope(SHOULDER, 3.95, 4.2),
            drawing.slope(SUMMIT, 6.2, 4.2),
        )
        with self.step("summit") as step:
            step.play(
                Vanish(leftovers, drawing.squares),
                drawing.view(views.WIDE),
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
            step.at("summit", Vanish(slopes[0]), Appear(drawing.joints[SUMMIT]))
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
                step.at(cue)
                span.value = SKYLINE.regions[piece]

    def cliff(self) -> None:
        cliff = Cliff()
        with self.step("cliff") as step:
            self.wait(STEADY)
            step.play(self.clearing(), tempo=0.8)
            step.play(Appear(cliff.plot))
            step.at("cases", Draw(cliff.left, cliff.right), Appear(cliff.formula), tempo=STEADY)
            low, high = cliff.heights()
            step.at("left", Pulse(cliff.formula.part("left")), Appear(low, cliff.ends))
            step.at("right", Pulse(cliff.formula.part("right")), Appear(high))
            step.at("ramp", Vanish(low, high), Draw(cliff.ramp), Appear(cliff.joints), tempo=GENTLE)
            step.play(Appear(cliff.gap, cliff.slope))
            step.at("steep", cliff.width.to(facts.RAMP_WIDTHS[1]), tempo=STEADY)
            step.at("magnify", Vanish(cliff.formula, cliff.slope), cliff.magnify(), tempo=GENTLE)
            step.at("hinges", Draw(cliff.hinges), Appear(cliff.earlier()), tempo=GENTLE)
            step.at("sum", Flow(cliff.ramp, color=self.theme.second), tempo=GENTLE)
            name = label("continuous", size=HUGE).beside(cliff.plot.point(-0.03, 1.7), "left", 0.3)
            step.at(
                "name",
                self.clearing(cliff.plot, cliff.ramp, cliff.joints),
                Appear(name),
                Pulse(cliff.ramp),
            )

    def close(self) -> None:
        drawing = Drawing()
        mountains, houses = drawing.mountains, roofs(drawing.plot)
        scenery, units = (mountains.rock, mountains.ridge), range(facts.units)

        with self.step("summary") as step:
            step.at("other", self.clearing(), Appear(drawing.plot))
            step.play(Draw(houses), tempo=GENTLE)
            step.at("base", Appear(drawing.output))
            base = label("base", facts.base, size=40).place(drawing.plot.point(-0.2, 2.55))
            step.play(drawing.network.to(facts.BASE), Appear(base), tempo=STEADY)
            step.at("build")
            for unit in units[PEAK:]:
                step.play(Appear(drawing.joints[unit], drawing.units[unit]), tempo=0.2)
                bent = facts.corrected(drawing.network.value, facts.ROOFS, unit)
                step.play(drawing.network.to(bent), tempo=0.4)
            mountains.lit.value = KNOTS[0]
            step.at(
                "count",
                Vanish(houses, base, *drawing.joints[PEAK:]),
                Appear(*scenery, drawing.units[FOOT]),
                drawing.network.to(facts.REPAIRED[-1]),
                drawing.view(views.ALL_ARROWS),
                tempo=STEADY,
            )
            guides, arrows, ends = zip(*(bend(drawing, unit) for unit in units), strict=True)
            step.at("bends", Draw(*guides, lag_ratio=0.3), tempo=0.7)
            step.play(Draw(*arrows, lag_ratio=0.3), tempo=STEADY)
            for unit in units:
                mended = facts.corrected(drawing.network.value, facts.FITTED, unit)
                step.play(
                    Vanish(guides[unit]),
                    Become(arrows[unit], ends[unit]),
                    drawing.light(unit),
                    drawing.network.to(mended),
                    tempo=max(0.5, 1.1 - 0.15 * unit),
                )
                self.remove(ends[unit])
        with self.step("next") as step:
            step.play(Pulse(*drawing.units, lag_ratio=0.2), tempo=STEADY)
            step.at(
                "read",
                self.clearing(drawing.plot, *scenery, drawing.output),
                drawing.view(views.PANORAMA),
                tempo=SLOW,
            )
