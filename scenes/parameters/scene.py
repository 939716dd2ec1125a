from netlecture.stage import *
from netmath import Network

from ..shared.bikes import DAY, FORECAST, RUSH_HOUR_JOINTS, TURNED_FORECAST
from . import facts, unit, working_day
from .day import HEIGHTS, HOURS, NIGHT_HEIGHTS, NIGHT_HOURS, SLOT, TOP_LINE, DayOff, HourBeforeDawn
from .facts import DAWN, EVENING, NOON, TURNED_JOINTS, bias_1, built_from, double, joint_1, single
from .marks import foot
from .unit import MorningUnit, hinge_source, joint_source
from .working_day import WorkingDay, numbered_regions

DEEP_HEIGHTS, DAWN_HEIGHTS = (-600, 440), (-105, 125)
TOP_RIGHT = (STAGE.right, TOP_LINE)


class Parameters(Lesson):
    def construct(self) -> None:
        day, morning = DayOff(), MorningUnit()
        self.miss_the_night(day)
        self.find_the_joint(day, morning)
        self.move_the_joint(morning)
        self.turn_round(morning)
        self.build_outwards(day)
        self.count_regions(day.plot)
        self.sum_up(day)

    def miss_the_night(self, day: DayOff) -> None:
        plot = day.plot
        diagram = NetworkDiagram(FORECAST, Box(-5.4, -1.9, -0.1, 2.3), radius=0.33)
        size = label("size", facts.units, facts.parameters).place((-3.65, 2.65))
        credit = label("credit", size=SMALL, color=self.theme.muted).place((3.9, -1.6))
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
            self.wait(GENTLE)
            step.play(formula.swap(bias=f"-{sign('unit_bias', 1)}"))
            step.play(formula.swap(weight=sign("unit_weight", 1, 1)))

        with self.step("repair") as step:
            step.play(Vanish(*climb, rate, steep, gentle), plot.to(y=unit.WIDEST))
            ratio = formula.rewrite(joint_source(2 * joint_1, double))
            step.at("both", morning.bias.to(2 * bias_1).taking(GENTLE), ratio)
            doubled = hinge_source(2 * bias_1, double)
            step.at("weight", Vanish(morning.bias_mark, morning.line), formula.rewrite(doubled))
            halved = formula.rewrite(f"@scale(0.5) thin {doubled}")
            step.play(halved, morning.scale.to(0.5).taking(SLOW))
            same = hinge_source().replace("@", "@first_")
            step.at("same", formula.extend(f"= {same}"), Flow(morning.graph))
            self.remove(first)
            morning.bias.value, morning.weight.value, morning.scale.value = bias_1, single, 1
            step.at("seem", plot.to(y=unit.NEAR))

    def turn_round(self, morning: MorningUnit) -> None:
        plot, formula, muted = morning.plot, morning.formula, self.theme.muted
        with self.step("predict") as step:
            step.play(plot.to(unit.SLOT.inset(top=0.7)), formula.into((0, 2.6)))
            restored = formula.rewrite(hinge_source())
            step.at("this", restored, Appear(morning.line), Draw(morning.arrow))
            mark = underline(formula.term("bias", "weight"), self.theme.ink, 0.22)
            factor = Formula("times (-1)", LARGE).beside(mark, "below")
            step.at("negate", Draw(mark), Appear(factor), tempo=QUICK)
            step.play(formula.rewrite(hinge_source(-bias_1, -single)))

        up, across = Knob(1), Knob(1)
        guess = Live(lambda: morning.first_hinge(up=up.value))
        with self.step("turn") as step:
            self.add(guess)
            widening = plot.to(unit.SLOT), formula.into(unit.FORMULA_PLACE)
            step.play(Vanish(mark, factor), *widening, up.to(-1), tempo=GENTLE)
            wrong = cross(plot.point(11, -4), self.theme.second, 0.3)
            step.at("never", Draw(wrong), Pulse(formula.term("clip")))
            step.at("line", Vanish(guess, wrong), morning.clipped.to(0), tempo=QUICK)
            self.remove(morning.line)
            step.play(*morning.set_to(-bias_1, -single), tempo=GRAND)
            step.at("starts", Draw(morning.bias_mark), Pulse(formula.term("bias")))
            step.at("falls", Draw(*(fall := morning.climb()), lag_ratio=0.8))
            step.at("cross", Pulse(morning.joint, morning.time))
            step.at("clip", Vanish(*fall, morning.bias_mark))
            clipped = plot.path([(joint_1, 0), (unit.END, -joint_1)], morning.color, 3, dashed=True)
            self.add(clipped)
            step.play(morning.clipped.to(1), tempo=SLOW)
            on = label("on", size=HUGE).place(plot.point(2, 2))
            off = label("off", size=HUGE, color=muted).place(plot.point(11, 2))
            step.at("left", Appear(on))
            step.at("off", Appear(off))
            mirrored = Live(lambda: morning.first_hinge(across=across.value))
            sign_mark = underline(
                Formula("- 1", HUGE).place(formula.term("weight").get_right(), "right"),
                self.theme.ink,
                0.22,
            )
            step.at("faces", Vanish(on, off, clipped, morning.time), Appear(mirrored, sign_mark))
            step.play(across.to(-1), tempo=GENTLE)
            name = label("left", size=LARGE, color=morning.color)
            name.beside(foot(plot, joint_1, -1), "left")
            step.play(Vanish(mirrored), Appear(name), Pulse(morning.arrow))

    def build_outwards(self, day: DayOff) -> None:
        plot, network, theme = day.plot, day.network, self.theme
        with self.step("level") as step:
            step.play(self.clearing(), Appear(*day.picture, *day.joints))
            step.at("right", Draw(*day.arrows, lag_ratio=0.6), tempo=GENTLE)
            all_off = label("all_off", size=42).place(plot.point(joint_1 / 2, 260))
            step.at("off", Appear(day.band, all_off))
            level = plot.graph(FORECAST, width=12, over=facts.NIGHT)
            step.at("level", Draw(level))
            step.at("wasted", Draw(day.errors))
            moving = day.span.to(facts.AFTERNOON)
            step.at("afternoon", Vanish(all_off, level, day.errors), moving, tempo=STEADY)
            nearly = label("nearly_level").place(plot.point(14.2, 410))
            step.play(Appear(nearly))
            step.at("start", Vanish(*day.arrows, *day.joints), Dim(day.graph))

        times = [day.time(one) for one in facts.UNITS]

        def hinge(one: int) -> list[Paced]:
            return [Appear(day.joints[one], times[one]), Draw(day.arrows[one])]

        with self.step("outwards") as step:
            level_line = facts.with_output(FORECAST, facts.height, [0] * facts.units)
            step.at(
                "height", Vanish(nearly), Undim(day.graph), network.to(level_line), tempo=GENTLE
            )
            network.value = built_from()
            height = label("output_bias", facts.height, size=LARGE)
            step.play(Appear(height.beside(plot.point(14, 388), "above")))
            step.at("evening", Vanish(day.band), *hinge(EVENING))
            step.at("down", network.to(built_from(EVENING)), tempo=SLOW)
            step.at("noon", *hinge(NOON))
            weight = label(
                "output_weight", facts.morning_weight, size=LARGE, color=theme.unit(NOON)
            )
            step.at("morning", Vanish(height), Appear(weight.place(TOP_RIGHT, "right")))
            step.play(network.to(built_from(EVENING, NOON)), plot.to(y=DEEP_HEIGHTS), tempo=SLOW)
            fall = day.steps_back(TURNED_JOINTS[NOON], 11, theme.unit(NOON))
            rate = label("drop", facts.morning_drop, size=LARGE, color=theme.unit(NOON))
            rate.beside(plot.point(8.6, 290), "left")
            step.at("drop", Draw(*fall, lag_ratio=0.8).taking(GENTLE), Appear(rate))

            leaving = Vanish(*fall, rate, weight, times[NOON], times[EVENING])
            step.at("dawn", leaving, plot.to(x=NIGHT_HOURS, y=DAWN_HEIGHTS))
            hour = HourBeforeDawn(day)
            step.play(*hinge(DAWN), Draw(hour.drop), tempo=STEADY)
            self.add(hour.old_arm, hour.lift)
            weight = label("output_weight", facts.night_weight, size=LARGE, color=theme.unit(DAWN))
            swing = network.to(TURNED_FORECAST).taking(SLOW)
            step.at("night", Appear(weight.place(TOP_RIGHT, "right")), swing)
            step.play(Appear(hour.lift_name, hour.sum))
            step.at("rise", Draw(hour.rise), hour.sum.extend(f"= {facts.night_rise}"))
            climb = day.steps_back(TURNED_JOINTS[DAWN] - 1, 5, theme.ink)
            step.play(Draw(*climb, lag_ratio=0.8), tempo=SLOW)

            kept = *day.picture, *day.joints, *day.arrows
            step.at("result", self.clearing(*kept), plot.to(y=NIGHT_HEIGHTS))
            old = Live(lambda: plot.graph(FORECAST, theme.muted, 3, over=DAY, dashed=True))
            step.play(Appear(old))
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
        work, facing = WorkingDay(plot), Knob(1)
        with self.step("count") as step:
            step.at("working", self.clearing(plot), plot.to(y=working_day.HEIGHTS), tempo=STEADY)
            step.play(Appear(work.heading, work.points))
            stretches = numbered_regions(plot, RUSH_HOUR_JOINTS)
            cues = "quiet", "up", "down", "middle", "second", "evening"
            for cue, stretch in zip(cues, stretches, strict=True):
                step.at(cue, Appear(stretch))
            step.at("needed", Pulse(*(stretch[1] for stretch in stretches), lag_ratio=0.2))
            line = Live(lambda: work.lone_line(facing.value))
            step.at("used", Vanish(*stretches), Appear(line))
            step.play(facing.to(-1), tempo=GENTLE)
            step.at("once", facing.to(1), tempo=GENTLE)
            step.at("three", Vanish(line), Draw(work.graph), Appear(work.joints))
            step.at("regions", Appear(work.regions))
            step.play(Draw(work.errors), Appear(work.error), tempo=QUICK)
            for cue, attempt in zip(("try", "missed"), facts.TRIES[1:], strict=True):
                step.at(cue, work.to(attempt), tempo=STEADY + QUICK)
            for cue, wider in (("add", facts.FOUR_UNITS), ("fifth", facts.FIVE_UNITS)):
                step.at(cue)
                work.add_joint_of(wider)
                step.play(work.to(wider), tempo=STEADY)

            leaving = Vanish(work.heading, work.error, work.errors)
            step.at("rule", leaving, Dim(work.graph, work.points), tempo=QUICK)
            work.cuts.value = 0
            step.play(work.cuts.to(facts.needed - 0.5, rate_func=linear), tempo=SLOW)
            lowering = plot.to(SLOT.inset(top=0.7))
            step.at("conditions", Undim(work.graph, work.points), lowering, tempo=STEADY)
            source = f"@units({facts.needed - 1}) thick {phrase('give')} thick "
            source += f"@regions({facts.needed}) thick {phrase('regions')}"
            bound = Equation(source, (0, 2.8), HUGE - 6)
            step.play(Appear(label("conditions").place((0, 3.47)), bound))
            step.at("bound", bound.swap(units="D", regions="D + 1"))

    def sum_up(self, day: DayOff) -> None:
        plot, network, joint = day.plot, day.network, TURNED_JOINTS[EVENING]

        def reading(name: str) -> Live[Label]:
            def text() -> Label:
                hidden, output = network.value.layers
                line = round(hidden.biases[EVENING], 1), round(hidden.weights[EVENING, 0], 1)
                numbers = {
                    "line": line,
                    "output_weight": [round(output.weights[0, EVENING])],
                    "output_bias": [round(output.biases[0])],
                }
                color = None if name == "output_bias" else self.theme.unit(EVENING)
                return label(name, *numbers[name], size=42, color=color).place(
                    (0.2, TOP_LINE), "left"
                )

            return Live(text)

        def there_and_back(changed: Network, heights: tuple[float, float] = HEIGHTS) -> None:
            step.play(network.to(changed), plot.to(y=heights), tempo=STEADY + QUICK)
            self.wait(QUICK)
            step.play(network.to(TURNED_FORECAST), plot.to(y=HEIGHTS), tempo=STEADY)

        line, weight, bias = map(reading, ("line", "output_weight", "output_bias"))
        with self.step("summary") as step:
            step.at("back", self.clearing(plot), plot.to(SLOT, y=HEIGHTS), tempo=STEADY)
            step.play(Appear(day.heading, day.points), Draw(day.graph))
            step.play(Appear(*day.joints, lag_ratio=0.5))
            step.at("spend", Draw(*day.arrows, lag_ratio=0.5))
            step.at("joints", Appear(line))
            there_and_back(facts.with_evening_line(-joint - 3, 1))
            step.at("faces")
            there_and_back(facts.with_evening_line(joint, -1), (-680, HEIGHTS[1]))
            step.at("bends", Vanish(line), Appear(weight))
            there_and_back(facts.with_output(network.value, facts.height, [*facts.WEIGHTS[:2], 8]))
            step.at("height", Vanish(weight), Appear(bias))
            there_and_back(facts.with_output(network.value, facts.height + 60, facts.WEIGHTS))
            day.span.value = facts.NIGHT[0], TURNED_JOINTS[DAWN]
            step.at("fit", Vanish(bias), Appear(day.band, day.error))
            step.at("afternoon", day.span.to(facts.AFTERNOON), tempo=STEADY)
            self.wait(STEADY)
            step.play(Vanish(day.band))

        with self.step("next") as step:
            step.at("itself", Vanish(*day.arrows), Appear(day.errors))
            step.play(network.to(facts.POOR_GUESS), tempo=GENTLE)
