from itertools import pairwise

from netlecture.notation import number
from netlecture.stage import *
from netlecture.stage.playing.cued_step import CuedStep

from ..shared.bikes import DAY
from . import day, facts, valley
from .day import HIRES, HOURS, Forecast, Progress
from .facts import BIAS, LEAPS, SMALL_STEPS, WEIGHT, start_bias
from .landscape import ABOVE, OBLIQUE, RAISED, Landscape
from .learner import Learner
from .sliders import Panel, color_of, following, real_sliders
from .squares import Squares
from .valley import Valley

AT_ONCE = 0.15
"""A leap visits none of the settings that it passes over."""
ARRIVALS = {"morning": 330, "noon": 800, "evening": facts.steps}
OVER_THE_NIGHT = Box(-5.6, -1.6, 1.55, 2.35), Box(-5.6, -1.6, 0.5, 1.3)


class Training(Lesson):
    def construct(self) -> None:
        self.learner, self.plot = Learner(facts.RUN), day.day_plot(day.WHOLE)
        self.fit = Forecast(self.plot, self.learner)
        self.hires = Live(lambda: self.plot.dots(HOURS, HIRES, self.theme.accent))
        self.picture = self.plot, self.hires, self.fit.graph, self.fit.joints
        scales = facts.middle_hour, facts.hour_scale, facts.bike_scale
        self.scaling = label("scaling", *scales, size=SMALL, color=self.theme.muted)
        self.scaling.place((STAGE.right, TOP[1]), "right")
        self.one_knob(self.score(), slopes := Valley(self.learner))
        self.descend(slopes)
        self.two_knobs()
        self.all_ten()
        self.walk()
        self.sum_up()

    def score(self) -> Label:
        learner, fit, plot = self.learner, self.fit, self.plot
        sliders = real_sliders(learner)
        cover = area(
            [[day.LEFT.at(*corner)[:2] for corner in ((0, 0), (1, 0), (1, 1), (0, 1))]],
            self.theme.muted,
            0.08,
        )
        score = Live(
            lambda: Formula(number(learner.error**2, 0), GIANT, self.theme.second).place((-3.5, 0))
        )
        with self.step("by_hand") as step:
            credit = label("credit", size=SMALL, color=self.theme.muted).place((6.6, 2.9), "right")
            step.play(Appear(plot, self.hires, credit, fit.joints), Draw(fit.graph))
            step.at("knobs", Vanish(credit), plot.to(day.LEFT), tempo=0.8)
            step.play(Appear(*sliders, lag_ratio=0.2))
            step.at("blind", Vanish(*self.picture), tempo=STEADY)
            step.play(Appear(cover))
            step.at("fiddle", Appear(score))
            for moves in ({8: 0.3}, {8: 0.3, 4: -0.5}, {8: 0.3, 4: -0.5, BIAS: -0.2}, {9: 0.4}, {}):
                step.play(learner.turn(moves), tempo=1.4)
        with self.step("square") as step:
            step.play(Vanish(score, cover, *sliders), Appear(*self.picture))
            step.play(plot.to(day.WHOLE), tempo=STEADY)
            squares = Squares(fit.gaps())
            boxes = squares.boxes
            step.at("error", Appear(squares.noon, squares.short))
            step.at("square", Vanish(squares.short), boxes.to(squares.opened), tempo=0.9)
            step.play(Appear(squares.noon_area))
            step.at("all", Vanish(squares.noon_area), Appear(squares.others))
            step.play(Vanish(*self.picture), boxes.to(squares.shelved), tempo=0.9)
            step.play(boxes.to(squares.spread), tempo=0.8)
            step.play(boxes.to(squares.squared), Appear(squares.hours), tempo=0.9)
            step.at("average", boxes.to(squares.averaged), tempo=GENTLE)
            step.at(
                "side", Vanish(squares.others, squares.hours), boxes.to(squares.enlarged), tempo=0.7
            )
            step.play(Appear(squares.side))
            step.at("loss", Appear(squares.area))
        return squares.area

    def one_knob(self, loss: Label, ground: Valley) -> None:
        learner, plot = self.learner, self.plot
        slider = following(lambda: learner.bias, OVER_THE_NIGHT[0], phrase("output_bias"), (0, 400))
        with self.step("valley") as step:
            step.play(self.clearing(loss), Become(loss, ground.reading), tempo=0.6)
            step.play(Appear(*self.picture, self.fit.errors, slider))
            step.at("lifts", learner.lift_to(1.7 * start_bias), tempo=0.8)
            step.play(learner.lift_to(start_bias), tempo=0.8)
            step.at("plot", Vanish(slider), plot.to(day.LEFT), tempo=0.9)
            step.play(Appear(ground.plot, ground.slider, ground.ball, ground.curve))
            step.at("fall", *ground.trace_to(facts.best_bias))
            step.at("rise", *ground.trace_to(310), tempo=SLOW)
            step.at("bottom", learner.lift_to(facts.best_bias), ground.traced.to(valley.WIDE[0]))
        with self.step("slope") as step:
            step.play(
                Vanish(*self.picture, self.fit.errors),
                ground.plot.to(valley.WHOLE, *valley.CLOSE),
                learner.lift_to(start_bias),
                tempo=STEADY,
            )
            step.at("hide", Vanish(ground.curve), tempo=STEADY)
            step.at("feel", Draw(felt := ground.ground()))
            run, fall = ground.magnified_nudge()
            step.at("nudge", learner.lift_to(start_bias + 1), Appear(run), tempo=STEADY)
            step.at("drop", Draw(fall), Pulse(ground.reading))
            slope, downhill = ground.slope(), ground.downhill()
            step.at("slope", Vanish(felt), Draw(ground.tangent), Appear(slope))
            step.at("right", Appear(downhill))
        with self.step("step") as step:
            step.play(Vanish(run, fall), learner.lift_to(start_bias), tempo=QUICK)
            step.at("steep", Pulse(ground.tangent))
            step.at("proportional", Become(Figure(slope), ground.term))
            step.at("size", Appear(ground.factor))
            step.at("move", Appear(ground.move))
            self.prints = [ground.footprint(bias) for bias in SMALL_STEPS]
            move = ground.first_move()
            self.add(self.prints[0])
            step.at("go", Vanish(downhill), Draw(move), learner.lift_to(SMALL_STEPS[1]))
            self.add(self.prints[1])
            step.at("again", Vanish(move), ground.measured.to(SMALL_STEPS[1]), tempo=0.8)
            step.play(learner.lift_to(SMALL_STEPS[2]), tempo=STEADY)
            step.at("settle")
            for footprint, bias in zip(self.prints[2:], SMALL_STEPS[3:], strict=False):
                self.add(footprint)
                step.play(*ground.step_to(bias), tempo=0.3)

    def descend(self, ground: Valley) -> None:
        with self.step("predict") as step:
            whole = ground.plot.to(valley.WHOLE, *valley.WIDE)
            step.at(
                "back",
                Vanish(*self.prints),
                Appear(ground.curve),
                whole,
                *ground.step_to(start_bias),
                tempo=STEADY,
            )
            step.at(
                "size", ground.step_size.to(facts.large_step), Appear(ground.bottom()), tempo=STEADY
            )
            step.at("move", Pulse(ground.move.picture[-1]))
        leaps = [ground.leap(*ends) for ends in pairwise(LEAPS)]
        with self.step("overshoot") as step:
            step.at("leap", Draw(leaps[0]), tempo=GENTLE)
            step.at("lands", self.learner.lift_to(LEAPS[1]), tempo=AT_ONCE)
            step.at("worse")
            for before, bias, leap in zip(LEAPS[1:], LEAPS[2:], leaps[1:], strict=False):
                step.play(ground.measured.to(before), tempo=AT_ONCE)
                step.play(Draw(leap))
                step.play(self.learner.lift_to(bias), tempo=AT_ONCE)
            step.at("nearby", ground.measured.to(LEAPS[-1]), tempo=AT_ONCE)
            step.play(Pulse(ground.tangent))

    def two_knobs(self) -> None:
        land = Landscape()
        with self.step("two") as step:
            self.clear_to()
            self.rescale(step)
            step.at("map", self.clearing(self.scaling), Appear(land.axes, land.ball))
            for nudge in ((0.6, 0), (0.6, 0.4), (0, 0)):
                step.play(land.nudge.to(nudge), tempo=0.7)
            step.at("contours", land.camera.to(OBLIQUE), tempo=STEADY)
            step.play(
                Appear(land.valley, land.reading).taking(QUICK), land.raised.to(1), tempo=STEADY
            )
            step.play(land.camera.to(RAISED), tempo=GENTLE)
            step.at("above", land.camera.to(ABOVE), land.lit.to(0), land.raised.to(0), tempo=2.4)
            self.remove(land.valley)
            self.add(land.map)
            step.play(Appear(ring := land.ring()), tempo=AT_ONCE)
            step.play(land.lap.to(1), tempo=SLOW)
            step.play(land.move_in(), tempo=GENTLE)
            parts = []
            for cue, knob, nudge in (("across", BIAS, (0, 0.04)), ("along", WEIGHT, (0.04, 0))):
                pointer, slope = land.part(knob)
                step.at(cue, land.nudge.to(nudge), tempo=STEADY)
                step.play(land.nudge.to((0, 0)), tempo=0.7)
                step.at(f"{cue}_slope", Appear(slope))
                step.at(f"{cue}_up", Draw(pointer))
                parts += [pointer, slope]
            step.at("arrow", Draw(corner := land.corner()))
            step.play(Draw(land.arrow))
            square = land.right_angle()
            step.at("square", Vanish(corner, *parts), Draw(square), Pulse(ring))
            step.at("follow", Vanish(square, ring), Appear(land.trail), land.clock.to(1), tempo=0.9)
            step.at("new", Pulse(land.arrow))
            step.at("repeat", land.clock.to(len(facts.PAIR_STEPS) - 1))

    def rescale(self, step: CuedStep) -> None:
        """The same nudge to the weight and to the bias, and then new numbers on the axes."""
        learner, plot = Learner(facts.RUN), day.day_plot(day.WHOLE)
        fit, nudge = Forecast(plot, learner), facts.WEIGHT_NUDGE

        def real(knob: int) -> float:
            return float(facts.settings_of(learner.network)[knob])

        sliders = (
            following(lambda: real(BIAS), OVER_THE_NIGHT[0], phrase("output_bias"), (0, 400)),
            following(
                lambda: real(WEIGHT),
                OVER_THE_NIGHT[1],
                phrase("output_weight"),
                (-20, 20),
                color_of(WEIGHT),
            ),
        )
        hires = plot.dots(HOURS, HIRES, self.theme.accent)
        step.play(Appear(plot, hires, fit.graph, fit.joints, sliders[0]))
        step.at("second", Appear(sliders[1]), Pulse(fit.joints.picture[-1]))
        before, end = plot.graph(learner.network, self.theme.muted, 3, dashed=True), DAY[1]
        low, wait = float(learner.network(end)), facts.LONGEST_WAIT
        self.add(before.at_depth(Depth.GUIDE))
        step.at(
            "touchy",
            learner.turn({WEIGHT: nudge * facts.hour_scale / facts.bike_scale}),
            tempo=STEADY,
        )
        rise = plot.arrows([end], [low], [low + nudge * wait], color_of(WEIGHT), 6)
        working = label("touchy", nudge, wait, nudge * wait, size=40, color=color_of(WEIGHT))
        step.play(Draw(rise), Appear(working.place(plot.point(11.3, 165), "left")))
        step.at("rescale", Vanish(rise, working, *sliders), learner.turn({}), tempo=STEADY)
        step.at("numbers", Become(plot, day.rescaled(plot)), Appear(self.scaling), tempo=GENTLE)

    def all_ten(self) -> None:
        self.learner = Learner(facts.RUN)
        panel, clock = Panel(self.learner), self.learner.clock
        name = label("gradient", size=LARGE).place((0, 3.3))
        method = label("descent", size=LARGE).place((0.8, 3.3), "right")
        with self.step("gradient") as step:
            step.at("others", self.clearing(self.scaling), Appear(*panel.sliders, lag_ratio=0.5))
            step.at("slopes", Appear(panel.heads), Appear(*panel.slopes, lag_ratio=0.1), tempo=0.7)
            listing = Become(panel.slopes, panel.gradient)
            step.at("gradient", Vanish(panel.heads), listing, tempo=GENTLE)
            step.play(Appear(name))
            step.at("calculus", Pulse(*panel.gradient.picture))
            step.at("step", Draw(panel.arrows), tempo=0.7)
            step.play(clock.to(1))
            step.at("again", clock.to(2))
            step.at("name", Become(name, method), tempo=QUICK)
            step.play(clock.to(3))

    def walk(self) -> None:
        self.plot = plot = day.day_plot(day.WHOLE)
        self.hires = Live(lambda: plot.dots(HOURS, HIRES, self.theme.accent))
        self.fit = fit = Forecast(plot, self.learner)
        clock, names = self.learner.clock, [fit.time_of_day(unit) for unit in range(facts.UNITS)]
        with self.step("walk") as step:
            step.play(self.clearing(self.scaling), Appear(plot, self.hires, *fit.shown))
            step.at("watch", Appear(fit.trails), Pulse(*fit.joints.picture))
            step.at("go", clock.to(40))
            step.at("on", clock.to(180))
            for name, (cue, count) in zip(names, ARRIVALS.items(), strict=True):
                step.at(cue, Appear(name), clock.to(count))
            step.at(
                "end",
                Flow(plot.graph(self.learner.network, over=(0, 8)), color=self.theme.unit(0)),
                tempo=GENTLE,
            )
            step.at("error", Pulse(fit.reading, fit.errors))
        other, progress = Forecast(plot, Learner(facts.STUCK)), Progress()
        with self.step("stuck") as step:
            step.play(Vanish(*names), Pulse(*(trail[-1] for trail in fit.trails.picture)))
            step.at("other", Vanish(*fit.shown, fit.trails), Appear(*other.shown))
            step.at("go", other.learner.clock.to(200))
            step.at("rest", other.learner.clock.to(facts.steps))
            step.at("hollow", plot.to(day.LEFT), tempo=STEADY)
            step.play(Appear(progress.plot))
            step.play(Draw(progress.stuck), Appear(progress.stuck_name), tempo=GENTLE)
            step.at("deeper", Draw(progress.first), Appear(progress.first_name), tempo=GENTLE)
            step.at("often", Draw(*progress.others, lag_ratio=0.1), tempo=GRAND)

    def sum_up(self) -> None:
        fit, plot, clock = self.fit, self.plot, self.learner.clock
        size = label("chosen_step", facts.step_size, size=LARGE).place((1.9, 0.55))
        units = label("chosen_width", facts.UNITS, size=LARGE).place((1.9, -0.1))
        frame = outline(Figure(size, units), self.theme.muted, 0.2)
        choices = Figure(frame, label("hyperparameters", size=HUGE).beside(frame, "below", 0.3))
        stages = [
            label(name, size=42).place((-5.1, 2.05 - 0.65 * row), "left")
            for row, name in enumerate(("measure", "slopes", "downhill"))
        ]
        back = Figure(
            path([(-5.25, 0.75), (-5.7, 0.75), (-5.7, 2.05)], self.theme.muted),
            arrow((-5.7, 2.05), (-5.25, 2.05), self.theme.muted),
        )
        with self.step("summary") as step:
            step.play(self.clearing(plot, self.hires, self.scaling), plot.to(day.WHOLE), tempo=0.7)
            step.play(Appear(fit.graph, fit.joints))
            step.at("size", Appear(size))
            step.at("units", Appear(units), Pulse(*fit.joints.picture))
            step.at("chosen", Draw(choices))
            step.at("rewind", Vanish(size, units, choices), clock.to(0), tempo=STEADY)
            step.at("measure", Appear(stages[0], fit.errors, fit.reading, fit.counter))
            step.at("slopes", Appear(stages[1]), Draw(pulls := fit.pulls()))
            step.at("step", Vanish(pulls), Appear(stages[2]), clock.to(1), tempo=0.7)
            step.at("repeat", Appear(back), clock.to(30))
            name = label("training", size=HUGE).place((-3.6, 1.4))
            step.at("name", Vanish(*stages, back), Appear(name), clock.to(60))
            step.at("shape", clock.to(facts.steps), tempo=6)
        with self.step("next") as step:
            self.clear_to(plot, self.hires, fit.graph, fit.joints)
            peaks = plot.graph(facts.two_peaks, self.theme.accent, 6, over=DAY)
            step.at("working", Vanish(self.hires), Draw(peaks), tempo=GENTLE)
