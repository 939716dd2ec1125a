from itertools import pairwise

import numpy as np

from netlecture.notation import number
from netlecture.stage import *
from netlecture.stage.playing.cued_step import CuedStep

from ..shared.bikes import WORKING_DAYS
from . import day, facts, valley
from .day import HIRES, HOURS, Forecast
from .facts import BIAS, LEAPS, SMALL_STEPS, WEIGHT, start_bias
from .landscape import ABOVE, CLOSE, FACING, OBLIQUE, ROUND, WIDE, Landscape
from .learner import Learner
from .ridge import Ridge
from .sliders import color_of, following, real_sliders
from .squares import Squares
from .tiles import KNOBS, Tiles, tangent
from .valley import Valley

AT_ONCE = 0.15
"""A leap visits none of the settings that it passes over."""
ARRIVALS = {"morning": 330, "noon": 800, "evening": facts.steps}
OVER_THE_NIGHT = Box(-5.6, -1.6, 1.55, 2.35), Box(-5.6, -1.6, 0.5, 1.3)


def cover_at(lift: float) -> Figure:
    """Over the graph, and rolled up by this share."""
    corners = [day.LEFT.at(*corner)[:2] for corner in ((0, lift), (1, lift), (1, 1), (0, 1))]
    return area([corners], current_theme().tint(current_theme().muted, 0.1), 1)


def blindfold(learner: Learner) -> tuple[Figure, Live[Formula], list[Live[Slider]]]:
    """The cover over the graph, the loss that is written on it, and the knobs."""
    theme = current_theme()
    score = Live(lambda: Formula(number(learner.error**2, 0), GIANT, theme.second).place((-3.5, 0)))
    return cover_at(0), score, real_sliders(learner)


class Training(Lesson):
    def construct(self) -> None:
        self.learner, self.plot = Learner(facts.RUN), day.day_plot(day.WHOLE)
        self.fit = Forecast(self.plot, self.learner)
        self.heights = PointKnob(HIRES)
        self.hires = Live(lambda: self.plot.dots(HOURS, self.heights.value, self.theme.accent))
        self.picture = self.plot, self.hires, self.fit.graph, self.fit.joints
        self.scaling = label("scaling", size=SMALL, color=self.theme.muted)
        self.scaling.place((STAGE.right, TOP[1]), "right")
        self.one_knob(self.score(), slopes := Valley(self.learner))
        self.descend(slopes)
        self.two_knobs()
        self.all_ten()
        self.walk()
        self.stuck()
        self.sum_up()

    def score(self) -> Label:
        learner, fit, plot = self.learner, self.fit, self.plot
        cover, score, sliders = blindfold(learner)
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
                "size",
                ground.step_size.to(facts.large_step),
                Appear(bottom := ground.bottom()),
                tempo=STEADY,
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
            step.at(
                "care",
                Vanish(*leaps, bottom),
                ground.step_size.to(facts.step_size),
                *ground.step_to(start_bias),
                tempo=STEADY,
            )
            frame = underline(ground.factor.picture[-1], self.theme.ink)
            step.play(Draw(frame), tempo=QUICK)
            for bias in SMALL_STEPS[1:]:
                step.play(*ground.step_to(bias), tempo=0.2)
            step.at("name", Appear(label("hyperparameter", size=LARGE).beside(frame, "below")))

    def two_knobs(self) -> None:
        land = Landscape()
        moves = {knob: land.move(knob) for knob in (BIAS, WEIGHT)}
        with self.step("two") as step:
            self.clear_to()
            self.rescale(step)
            step.at("map", self.clearing(self.scaling), Appear(land.axes, land.ball))
            for nudge in ((0.6, 0), (0.6, 0.4), (0, 0)):
                step.play(land.nudge.to(nudge), tempo=0.7)
            step.at("bowl", land.camera.to(OBLIQUE), tempo=STEADY)
            step.play(Appear(land.bowl), land.raised.to(1), tempo=1.5)
            step.play(land.camera.to(ROUND), tempo=GRAND)
            for cue, knob in (("bias", BIAS), ("weight", WEIGHT)):
                step.at(cue, self.clearing(self.scaling, land.axes, land.ball, land.bowl))
                if knob == BIAS:
                    step.play(land.slice_along(knob), tempo=STEADY)
                turn = land.camera.to(FACING[knob])
                step.play(land.slice_along(knob), turn, land.sliced.to(1), tempo=SLOW)
                edge, tilt, slope = land.cut(knob)
                step.at(f"{cue}_valley", Draw(edge))
                step.at(f"{cue}_slope", Appear(slope), Draw(tilt), tempo=QUICK)
                step.at(f"{cue}_up", Draw(moves[knob]))
        with self.step("arrow") as step:
            step.at(
                "above",
                Vanish(edge, tilt, slope, moves[WEIGHT]),
                land.camera.to(ABOVE),
                land.floor.to(WIDE),
                land.sliced.to(0),
                land.lit.to(0),
                land.raised.to(0),
                tempo=SLOW,
            )
            self.remove(land.bowl)
            self.add(land.map)
            step.at("ring", Appear(ring := land.ring(), land.reading), tempo=AT_ONCE)
            step.play(land.lap.to(1), tempo=GRAND)
            step.play(land.floor.to(CLOSE), tempo=GENTLE)
            step.at("moves", Draw(*moves.values()))
            step.at("arrow", Draw(corner := land.corner(), land.arrow))
            square = land.right_angle()
            step.at("square", Vanish(corner, *moves.values()), Draw(square), Pulse(ring))
            step.at("follow", Vanish(square, ring), Appear(land.trail), land.clock.to(1), tempo=0.9)
            step.at("new", Pulse(land.arrow))
            step.at("repeat", land.clock.to(len(facts.PAIR_STEPS) - 1))

    def rescale(self, step: CuedStep) -> None:
        """The second knob, and then new numbers on the axes."""
        learner, plot = Learner(facts.RUN), day.day_plot(day.WHOLE)
        fit, color = Forecast(plot, learner), color_of(WEIGHT)
        bias = following(lambda: learner.bias, OVER_THE_NIGHT[0], phrase("output_bias"), (0, 400))
        weight = following(
            lambda: facts.settings_of(learner.network)[WEIGHT],
            OVER_THE_NIGHT[1],
            phrase("output_weight"),
            (-20, 20),
            color,
        )
        hires = plot.dots(HOURS, HIRES, self.theme.accent)
        step.play(Appear(plot, hires, fit.graph, fit.joints, bias))
        step.at("second", Appear(weight))
        step.play(learner.turn({WEIGHT: 0.6}), tempo=STEADY)
        step.at("rescale", learner.turn({}), tempo=STEADY)
        step.play(
            Vanish(bias, weight),
            Become(plot, day.rescaled(plot)),
            Appear(self.scaling),
            tempo=GENTLE,
        )

    def all_ten(self) -> None:
        tiles = Tiles()
        clock = tiles.learner.clock
        with self.step("gradient") as step:
            step.at("others", self.clearing(self.scaling), Appear(tiles.known))
            step.play(Appear(tiles.others), tempo=GENTLE)
            step.at("slopes", Draw(tiles.tangents))
            step.play(Draw(tiles.arrows))
            step.at("gradient", tiles.aside.to(1), tempo=0.7)
            step.play(Become(tiles.tangents, tiles.listed, keep=True), tempo=1.5)
            step.play(Appear(tiles.bracket))
            step.at("calculus", Appear(tiles.numbers), tempo=STEADY)
            listing = tiles.listed, tiles.numbers, tiles.bracket, self.scaling
            step.at("step", Vanish(*listing), tiles.aside.to(0), tempo=0.6)
            step.play(clock.to(1))
            step.at("again", clock.to(2))
            step.at("name", Appear(headline("descent")), clock.to(5), tempo=GENTLE)

    def walk(self) -> None:
        self.learner, self.plot = Learner(facts.RUN), day.day_plot(day.LEFT)
        self.hires = Live(lambda: self.plot.dots(HOURS, self.heights.value, self.theme.accent))
        self.fit = fit = Forecast(plot := self.plot, self.learner)
        clock, names = self.learner.clock, [fit.time_of_day(unit) for unit in range(facts.UNITS)]
        cover, score, sliders = blindfold(self.learner)
        with self.step("blind") as step:
            step.play(self.clearing(), Appear(cover, score, *sliders))
            step.at("turn", clock.to(facts.steps), tempo=9)
        with self.step("walk") as step:
            lift = Knob(0)
            step.play(Vanish(score), tempo=AT_ONCE)
            self.remove(cover)
            self.add(blind := Live(lambda: cover_at(lift.value).at_depth(Depth.BACKING)))
            self.add(self.hires, fit.graph, fit.joints)
            step.at("lift", lift.to(1), tempo=STEADY)
            self.remove(blind)
            step.play(Vanish(*sliders), Appear(plot), tempo=0.3)
            step.play(plot.to(day.WHOLE), tempo=STEADY)
            night = plot.graph(self.learner.network, over=(0, 8))
            step.at("dip", Flow(night, color=self.theme.unit(0)), tempo=GENTLE)
            step.at("error", Appear(fit.reading, fit.errors))
            step.at("replay", Appear(fit.counter), clock.to(0), tempo=STEADY)
            step.at("watch", Appear(fit.trails), Pulse(*fit.joints.picture))
            step.at("go", clock.to(180), tempo=6)
            for name, (cue, count) in zip(names, ARRIVALS.items(), strict=True):
                step.at(cue, Appear(name), clock.to(count))

    def stuck(self) -> None:
        other, ridge = Forecast(self.plot, Learner(facts.STUCK)), Ridge()
        with self.step("stuck") as step:
            step.play(Pulse(*(trail[-1] for trail in self.fit.trails.picture)))
            step.at("other", self.clearing(self.plot, self.hires), Appear(*other.shown))
            step.at("go", other.learner.clock.to(200))
            step.at("rest", other.learner.clock.to(facts.steps))
            step.at("shrink", self.clearing(self.hires, other.graph))
            sketch, home = ridge.sketch(0), ridge.marker(0)
            step.play(Become(self.hires, sketch[0]), Become(other.graph, sketch[1]), tempo=1)
            step.play(Appear(ridge.plot, ridge.ground, home))
            self.remove(*sketch)
            self.add(ridge.traveller)
            step.at("path", ridge.share.to(1), ridge.reach.to(facts.SHARES[-1]), tempo=GRAND)
            step.at("shallow", Pulse(home[-1]), Appear(ridge.reading(0, facts.stuck_error)))
            step.at("feel", Draw(ridge.level()))
            step.at(
                "deeper",
                Pulse(ridge.traveller.picture[-1]),
                Appear(ridge.reading(1, facts.final_error)),
            )
            step.at("often", Appear(ridge.tally()), tempo=STEADY)

    def sum_up(self) -> None:
        fit, plot, clock = self.fit, self.plot, self.learner.clock
        hires = Live(lambda: plot.dots(HOURS, self.heights.value, self.theme.accent))
        stages = [
            label(name, size=42).place((-5.1, 2.05 - 0.65 * row), "left")
            for row, name in enumerate(("measure", "slopes", "downhill"))
        ]
        back = Figure(
            path([(-5.25, 0.75), (-5.7, 0.75), (-5.7, 2.05)], self.theme.muted),
            arrow((-5.7, 2.05), (-5.25, 2.05), self.theme.muted),
        )

        def tilts() -> Figure:
            slopes = facts.gradient_of(self.learner.settings)
            return Figure(
                *(tangent(k, slopes[k], np.array([1 + 0.6 * k, 3.35]), 0.22) for k in KNOBS)
            )

        with self.step("summary") as step:
            self.clear_to()
            step.play(clock.to(0), tempo=AT_ONCE)
            step.play(Appear(plot, hires, fit.graph, fit.joints))
            step.at("measure", Appear(stages[0], fit.errors, fit.reading))
            step.at("slopes", Appear(stages[1], Live(tilts)))
            step.at("step", Appear(stages[2]), clock.to(1), tempo=0.7)
            step.at("repeat", Appear(back), clock.to(20))
            name = label("training", size=HUGE).place((-3.6, 1.4))
            step.at("name", Vanish(*stages, back), Appear(name), clock.to(40))
            step.at("shape", self.clearing(hires, fit.graph), clock.to(facts.steps), tempo=5.5)
        busy = Forecast(plot, Learner(facts.WORKING, facts.SCALED_WORKING))
        with self.step("next") as step:
            step.play(Appear(plot, fit.joints))
            step.play(plot.to(y=(-45, 540)), tempo=GENTLE)
            self.remove(fit.graph, fit.joints)
            self.add(busy.graph, busy.joints)
            name = label("working", size=LARGE, color=self.theme.accent).place(
                (STAGE.right, TOP[1]), "right"
            )
            step.at(
                "working", Appear(name), self.heights.to(WORKING_DAYS.targets[:, 0]), tempo=STEADY
            )
            step.at("tries", Appear(busy.errors, busy.reading, busy.counter))
            step.play(busy.learner.clock.to(facts.steps), tempo=GRAND)
            step.at("fails", Vanish(busy.counter))
