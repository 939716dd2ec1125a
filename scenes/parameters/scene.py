from netlecture.stage import *

from ..shared.bike_plot import HOURS
from ..shared.bikes import DAY, DAYS_OFF, FORECAST, RUSH_HOUR_JOINTS, TURNED_FORECAST, WORKING_DAYS
from . import facts, unit
from .day import HEIGHTS, SLOT, TOP_LINE, DayOff, Hinge, heading, hourly_changes, parameter_table
from .facts import DAWN, EVENING, NOON, TURNED_JOINTS, bias_1, built_from, double, joint_1, single
from .marks import ARROW_LENGTH, foot, hinge_icon
from .outline import Outline, numbered_regions
from .unit import MorningUnit, hinge_source, joint_source, line_source, weighted_source

NIGHT_HOURS, NIGHT_HEIGHTS = (-0.25, 7.9), (-16, 125)


class Parameters(Lesson):
    def construct(self) -> None:
        day, morning = DayOff(), MorningUnit()
        self.miss_the_night(day)
        self.find_the_joint(day, morning)
        self.move_the_joint(morning)
        self.repair(day, morning.formula)
        self.turn_round(morning)
        self.build_outwards(day)
        self.count_regions(day.plot)
        self.sum_up(day)

    def miss_the_night(self, day: DayOff) -> None:
        plot = day.plot
        diagram = NetworkDiagram(FORECAST, Box(-5.4, -1.9, -0.1, 2.3), radius=0.33)
        size = label("size", facts.units, facts.parameters).place((-3.65, 2.65))
        credit = plot.credit(lift=0)
        with self.step("knobs") as step:
            step.play(Appear(plot, day.heading, day.points, credit))
            step.play(Draw(day.graph))
            step.at("units", Appear(diagram, size, *day.joints))
            step.at("error", Draw(day.errors), Appear(day.error))
            step.at("night", Vanish(diagram, size, credit, day.errors, day.error))
            step.play(plot.to(x=NIGHT_HOURS, y=NIGHT_HEIGHTS))
            step.at("start", Appear(most := day.count_at(0, "right")))
            step.at("sink", Appear(least := day.count_at(4, "left")))
            step.at("miss", Draw(day.errors), Flow(day.graph))
            step.at("spent", Vanish(most, least), plot.to(x=HOURS, y=HEIGHTS))
            step.play(Pulse(*day.joints, lag_ratio=0.4))
            ring = dots(plot.point(4, facts.HIRES[4]), self.theme.ink, 0.22, "ring")
            fourth = label("fourth", size=LARGE).place(plot.point(4, 190))
            pointer = arrow(plot.point(4, 165), plot.point(4, 60))
            step.at("fourth", Appear(fourth, ring), Draw(pointer))
            step.at("these", Vanish(fourth, ring, pointer), Pulse(*day.joints, lag_ratio=0.4))

    def find_the_joint(self, day: DayOff, morning: MorningUnit) -> None:
        formula = morning.formula
        arm = day.plot.graph(FORECAST, morning.color, 10, over=facts.joints(FORECAST)[:2].tolist())
        with self.step("inside") as step:
            step.play(Draw(arm.at_depth(0.5)), Pulse(day.joints[DAWN]))
            step.at("line", self.clearing(arm), Become(arm, morning.graph), Appear(morning.plot))
            step.play(Appear(formula, morning.shade))
            step.at("bias", Draw(morning.bias_mark), Pulse(formula.term("bias")))
            climb, rate = morning.climb(), morning.rate()
            step.at(
                "weight",
                Draw(*climb, lag_ratio=0.8).taking(GENTLE),
                Appear(rate),
                Pulse(formula.term("weight")),
            )
            step.at("flatten", Vanish(*climb, rate))
            self.add(morning.line)
            step.play(morning.clipped.to(1), formula.rewrite(hinge_source()), tempo=GENTLE)
            step.at("cross", Appear(morning.joint))
            step.at("time", Appear(morning.time), Pulse(morning.joint))

    def move_the_joint(self, morning: MorningUnit) -> None:
        plot, formula, first = morning.plot, morning.formula, Live(morning.first_hinge)

        def set_to(bias: float, weight: float) -> list[Paced]:
            turns = [turn.taking(GENTLE) for turn in morning.set_to(bias, weight)]
            return [*turns, formula.rewrite(hinge_source(bias, weight))]

        with self.step("slide") as step:
            step.play(plot.to(y=unit.WIDER))
            step.at("sink", *set_to(facts.LOWER_BIAS, single))
            step.at("later", Pulse(morning.joint, morning.time))
            step.at("back", *set_to(bias_1, single))
            step.at("double", Appear(first), *set_to(bias_1, double))
            climb, rate = morning.climb(), morning.rate()
            step.at("climb", Draw(*climb, lag_ratio=0.8).taking(GENTLE), Appear(rate))
            step.at("half", formula.rewrite(joint_source(joint_1, double)), Pulse(morning.time))
            steep = label("slope", double, size=42, color=morning.color)
            gentle = label("slope", single, size=42, color=self.theme.muted)
            steep.beside(plot.point(7, 7), "above left")
            gentle.beside(plot.point(12, 5), "above left")
            step.at("steep", Appear(steep, gentle))
            step.at("solve", formula.rewrite(joint_source(joint_1, double, solved=False)))
            step.at("minus", formula.swap(bias=f"-{phrase('a_bias')}"), Pulse(morning.bias_mark))
            step.at("over", formula.swap(weight=phrase("a_weight")), Pulse(rate))

    def repair(self, day: DayOff, formula: Equation) -> None:
        plot, network, full = day.plot, day.network, facts.output_weight
        old = plot.graph(FORECAST, self.theme.muted, 4, over=DAY, dashed=True)
        time = day.time(DAWN)

        def set_to(scale: float, bias: float) -> list[Paced]:
            turn = network.to(facts.with_morning(bias, double, scale)).taking(GENTLE)
            return [turn, formula.rewrite(weighted_source(scale, bias, double))]

        with self.step("repair") as step:
            network.value = facts.with_morning(bias_1, double, full)
            fit = plot, day.points, old, day.graph, day.joints[DAWN], day.arrows[DAWN], time
            weighted = formula.rewrite(weighted_source(full, bias_1, double))
            step.play(self.clearing(formula), Appear(*fit), weighted)
            name = Formula(f"{phrase('an_output_weight')} ->").place((-3.2, 3.36), "right")
            step.play(Appear(name), tempo=QUICK)
            step.at("both", *set_to(full, 2 * bias_1))
            step.at("seven", Pulse(day.joints[DAWN], time))
            step.at("weight", Pulse(formula.term("scale")))
            step.play(*set_to(facts.halved, 2 * bias_1))
            same = weighted_source(full, bias_1, single).replace("@", "@first_")
            step.at("same", Vanish(name), tempo=QUICK)
            step.play(formula.extend(f"= {same}"), Flow(day.graph), Vanish(old))
            closer = plot.to(x=(-0.25, 11.4), y=(-45, 280))
            step.at(
                "slide",
                Vanish(formula),
                Appear(day.heading, day.band, day.errors),
                closer,
                tempo=QUICK,
            )
            for joint, slid in zip(facts.SLIDES, facts.SLID, strict=True):
                step.play(network.to(slid), day.span.to((DAY[0], joint)), tempo=GENTLE)
            network.value = FORECAST

    def turn_round(self, morning: MorningUnit) -> None:
        plot, muted = morning.plot, self.theme.muted
        formula = unit.equation(hinge_source(), (0, 2.6))
        up, across = Knob(1), Knob(1)
        guess = Live(lambda: morning.first_hinge(up=up.value))
        hinge = morning.graph, morning.shade, morning.arrow
        with self.step("predict") as step:
            morning.weight.value = single
            lowering = plot.to(SLOT.inset(top=0.75), y=unit.NEAR)
            step.play(self.clearing(), lowering, tempo=QUICK)
            step.play(Appear(plot, *hinge, morning.joint, morning.time, formula))
            step.at("this", Appear(morning.line))
            mark = underline(formula.term("bias", "weight"), self.theme.ink, 0.22)
            factor = Formula("times (-1)", LARGE).beside(mark, "below")
            step.at("negate", Draw(mark), Appear(factor), tempo=QUICK)
            negated = formula.rewrite(hinge_source(-bias_1, -single))
            step.at("ghost", Vanish(mark, factor, *hinge, morning.line), Appear(guess), negated)

        with self.step("turn") as step:
            step.play(plot.to(SLOT), formula.into(unit.FORMULA_PLACE), up.to(-1), tempo=GENTLE)
            wrong = cross(plot.point(11, -4), self.theme.second, 0.3)
            step.at("never", Draw(wrong), Pulse(formula.term("clip")))
            morning.clipped.value = 0
            bare = formula.rewrite(line_source(bias_1, single))
            step.at("line", Vanish(guess, wrong), bare, Appear(*hinge), tempo=QUICK)
            negated = formula.rewrite(line_source(-bias_1, -single))
            turns = [turn.taking(GRAND) for turn in morning.set_to(-bias_1, -single)]
            step.play(*turns, negated.taking(GRAND))
            step.at("starts", Draw(morning.bias_mark), Pulse(formula.term("bias")))
            step.at("falls", Draw(*(fall := morning.climb()), lag_ratio=0.8))
            step.at("cross", Pulse(morning.joint, morning.time))
            step.at("clip", Vanish(*fall, morning.bias_mark))
            clipped = plot.path([(joint_1, 0), (unit.END, -joint_1)], morning.color, 3, dashed=True)
            self.add(clipped)
            closing = formula.rewrite(hinge_source(-bias_1, -single))
            step.play(morning.clipped.to(1).taking(SLOW), closing)
            on = label("on", size=HUGE).place(plot.point(2, 2))
            off = label("off", size=HUGE, color=muted).place(plot.point(11, 2))
            step.at("left", Appear(on))
            step.at("off", Appear(off))
            mirrored = Live(lambda: morning.first_hinge(across=across.value))
            negative = Formula("- 1", HUGE).place(formula.term("weight").get_right(), "right")
            sign_mark = underline(negative, self.theme.ink, 0.22)
            step.at("faces", Vanish(on, off, clipped, morning.time), Appear(mirrored, sign_mark))
            step.play(across.to(-1), tempo=GENTLE)
            name = label("left", size=LARGE, color=morning.color)
            name.beside(foot(plot, joint_1, -1), "left")
            step.play(Vanish(mirrored), Appear(name), Pulse(morning.arrow))

    def build_outwards(self, day: DayOff) -> None:
        plot, network, theme = day.plot, day.network, self.theme
        with self.step("level") as step:
            step.play(self.clearing(), plot.to(x=HOURS, y=HEIGHTS), tempo=QUICK)
            step.play(Appear(*day.picture, *day.joints))
            step.at("right", Draw(*day.arrows, lag_ratio=0.6), tempo=GENTLE)
            all_off = label("all_off", size=42).place(plot.point(joint_1 / 2, 260))
            step.at("off", Appear(day.band, all_off))
            level = plot.graph(FORECAST, width=12, over=facts.NIGHT)
            step.at("level", Draw(level))
            step.at("why", Vanish(all_off, level), Appear(day.error), tempo=QUICK)
            step.at("flip", network.to(facts.FLIPPED), day.span.to(facts.MORNING), tempo=SLOW)
            step.at("tilt", Flow(plot.graph(facts.FLIPPED, over=facts.NIGHT)))
            step.at("lost", Draw(day.errors))
            level = plot.graph(facts.FLIPPED, width=12, over=facts.MORNING)
            step.at("region", Vanish(day.errors, day.error), Draw(level))
            band_name = Live(lambda: label("all_off").place(plot.point(day.span.value.mean(), 415)))
            step.at("moved", Appear(band_name), Pulse(*day.arrows[:EVENING]))
            leaving = Vanish(level, band_name, *day.arrows, *day.joints)
            step.at("afternoon", leaving, Dim(day.graph), tempo=QUICK)
            step.play(day.span.to(facts.AFTERNOON), tempo=GENTLE)
            level_line = facts.with_output(facts.FLIPPED, facts.height, [0] * facts.units)
            step.at("there", Undim(day.graph), network.to(level_line), tempo=GENTLE)
            network.value = built_from()
            step.play(Appear(band_name), Draw(*day.arrows[NOON:]))

        times = [day.time(one) for one in facts.UNITS]
        dawn, noon, evening = hinges = [Hinge(day, one) for one in facts.UNITS]

        def stand(one: int) -> list[Paced]:
            return [Draw(hinges[one].picture), Appear(day.joints[one], times[one])]

        with self.step("outwards") as step:
            height = label("output_bias", facts.height, size=LARGE).place(plot.point(14, 415))
            step.play(Vanish(band_name, day.band), tempo=QUICK)
            step.play(Appear(height))
            step.at("evening", Vanish(height), Appear(evening.name), *stand(EVENING))
            step.at("down", evening.swing(), tempo=SLOW)
            step.at("noon", Vanish(evening.name, evening.picture), tempo=QUICK)
            step.play(Appear(noon.name), *stand(NOON))
            step.at("morning", noon.swing(), tempo=SLOW)
            fall = day.steps_back(TURNED_JOINTS[NOON], 5, theme.unit(NOON))
            rate = label("drop", facts.morning_drop, size=LARGE, color=theme.unit(NOON))
            rate.beside(plot.point(8.3, 270), "left")
            step.at("drop", Draw(*fall, lag_ratio=0.8).taking(GENTLE), Appear(rate))
            step.at("never", Vanish(*fall, rate, noon.name, *times[NOON:]), tempo=QUICK)
            step.play(plot.to(x=NIGHT_HOURS, y=(-115, 125)), tempo=GENTLE)

            step.at("dawn", Appear(dawn.name), Draw(day.arrows[DAWN]), *stand(DAWN))
            step.at("up", dawn.swing(), tempo=GRAND)
            lift, drop, rise = hourly_changes(plot)
            step.at("adds", Draw(lift))
            step.at("drop_again", Draw(drop))
            step.play(Draw(rise))
            climb = day.steps_back(TURNED_JOINTS[DAWN] - 2, 4, theme.ink)
            step.at("midnight", Draw(*climb, lag_ratio=0.8), tempo=GENTLE)

            step.at("result", self.clearing(*day.picture, *day.joints, *day.arrows))
            old = Live(lambda: plot.graph(FORECAST, theme.muted, 3, over=DAY, dashed=True))
            step.play(Appear(old), Flow(day.graph))
            step.at("whole", plot.to(x=HOURS, y=HEIGHTS))
            errors = f"{phrase('errors')} thick @old({facts.error_fit})"
            colors = {"old": theme.muted}
            score = Equation(
                errors, (1.3, TOP_LINE), align="left", color=theme.second, colors=colors
            )
            step.at("error", Appear(score))
            step.at("fallen", score.extend(f"-> {facts.error_turned}"), Draw(day.errors))
            step.play(Vanish(old))

    def count_regions(self, plot: Plot) -> None:
        work, facing = Outline(plot, WORKING_DAYS, facts.TRIES[0], 0.45), PointKnob((1, 1, 1))
        title, once = heading("working_day"), headline("once")
        icons = Live(lambda: Figure(*map(hinge_icon, facts.UNITS, facing.value)))
        with self.step("count") as step:
            step.at("working", self.clearing(plot), plot.to(y=(-150, 640)), tempo=QUICK)
            step.play(Appear(title, work.points))
            stretches = numbered_regions(plot, RUSH_HOUR_JOINTS)
            step.at("needed", Appear(*stretches, lag_ratio=0.5), tempo=GENTLE)
            step.at("used", self.clearing(), tempo=QUICK)
            step.play(Appear(icons), tempo=QUICK)
            step.play(facing.to((-1, 1, -1)), tempo=GENTLE)
            step.at("once", facing.to((1, -1, -1)), Appear(once), tempo=GENTLE)
            fit = work.points, work.graph, work.joints, work.arrows, work.regions
            step.at("three", Vanish(icons, once), tempo=QUICK)
            step.play(Appear(plot, title, *fit, work.errors, work.error), tempo=QUICK)
            for cue, attempt in zip(("try", "missed"), facts.TRIES[1:], strict=True):
                step.at(cue, work.to(attempt), tempo=STEADY + QUICK)
            for cue, wider in (("add", facts.FOUR_UNITS), ("fifth", facts.FIVE_UNITS)):
                step.at(cue)
                work.add_joint_of(wider)
                step.play(work.to(wider), tempo=STEADY)

            leaving = Vanish(title, work.error, work.errors)
            step.at("conditions", leaving, plot.to(SLOT.inset(top=0.5)), tempo=STEADY)
            source = f"@units({facts.needed - 1}) thick {phrase('give')} thick "
            source += f"@regions({facts.needed}) thick {phrase('regions')}"
            bound = Equation(source, (0, 2.8), HUGE - 6)
            step.play(Appear(label("conditions").place((0, 3.47)), bound))
            step.at("bound", bound.swap(units="D", regions="D + 1"))

    def sum_up(self, day: DayOff) -> None:
        plot, (weights, bias) = day.plot, FORECAST.layers[1]
        fit = Outline(plot, DAYS_OFF, FORECAST, ARROW_LENGTH)
        with self.step("summary") as step:
            step.play(self.clearing(plot), plot.to(SLOT, y=HEIGHTS), tempo=QUICK)
            step.play(Appear(day.heading, day.points), Draw(fit.graph))
            step.at("joints", Appear(fit.joints))
            step.at("go", Pulse(*fit.joints, lag_ratio=0.4))
            step.at("face", Draw(fit.arrows))
            step.at("swing", fit.to(facts.with_output(FORECAST, bias[0], weights / 2)))
            step.play(fit.to(FORECAST))
            day.span.value = facts.NIGHT
            step.at("night", Appear(day.band, fit.errors, fit.error))
            step.at("turned", Vanish(day.band, fit.errors, fit.error), tempo=QUICK)
            step.play(fit.to(facts.HALF_TURNED), tempo=STEADY)
            step.play(fit.to(TURNED_FORECAST), tempo=GENTLE)
            day.span.value = facts.AFTERNOON
            step.play(Appear(day.band, fit.errors, fit.error))

        with self.step("next") as step:
            step.play(self.clearing(plot, day.points, fit.graph, fit.joints), tempo=QUICK)
            self.remove(fit.graph, fit.joints)
            self.add(day.graph, *day.joints)
            step.play(plot.to(y=(-70, 540)))
            step.at("ten", Appear(Live(lambda: parameter_table(day.network.value))))
            step.at("itself")
            for network in (*map(facts.nudged, range(3)), TURNED_FORECAST):
                step.play(day.network.to(network), tempo=STEADY)
