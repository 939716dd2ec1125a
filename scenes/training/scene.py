from itertools import pairwise

import numpy as np

from netlecture.stage import *

from ..shared.bikes import WORKING_DAYS
from . import day, facts, valley
from .day import HOURS, Forecast, day_plot
from .facts import BIAS, LEAPS, SMALL_STEPS, WEIGHT, start_bias
from .landscape import CLOSE, FACING, OBLIQUE, ROUND, Landscape
from .learner import Learner
from .ridge import Ridge
from .sliders import Panel, color_of, following
from .squares import Squares
from .valley import Valley

AT_ONCE = 0.15
"""A leap visits none of the settings that it passes over."""
ARRIVALS = {"morning": 330, "noon": 800, "evening": facts.steps}
OVER_THE_NIGHT = Box(-5.6, -1.6, 1.55, 2.35), Box(-5.6, -1.6, 0.5, 1.3)


def cover_at(lift: float) -> Figure:
    """Over the graph, and rolled up by this share."""
    corners = day.LEFT.inset(bottom=lift * day.LEFT.height).corners
    return area([corners], current_theme().tint(current_theme().muted, 0.1), 1)


def score_of(learner: Learner) -> Live[Formula]:
    """The loss, as it is written on the cover."""
    color = current_theme().second
    return Live(lambda: Formula(number(learner.error**2, 0), GIANT, color).place((-3.5, 0)))


def bias_slider(learner: Learner) -> Figure:
    return following(lambda: learner.bias, OVER_THE_NIGHT[0], phrase("output_bias"), (0, 400))


class Training(Lesson):
    def construct(self) -> None:
        fit = Forecast(day_plot(day.WHOLE))
        self.one_knob(fit, self.score(fit), slopes := Valley(fit.learner))
        self.descend(slopes)
        self.two_knobs()
        fit = Forecast(day_plot(day.LEFT))
        self.walk(fit, self.all_ten(fit))
        self.stuck(fit)
        self.sum_up(fit)

    def score(self, fit: Forecast) -> Label:
        learner, plot = fit.learner, fit.plot
        cover, score, sliders = cover_at(0), score_of(learner), Panel(learner).sliders
        with self.step("by_hand") as step:
            credit = plot.credit()
            step.play(Appear(plot, fit.points, credit, fit.joints), Draw(fit.graph))
            step.at("knobs", Vanish(credit), plot.to(day.LEFT), tempo=0.8)
            step.play(Appear(*sliders, lag_ratio=0.2))
            step.at("blind", Vanish(*fit.picture), tempo=STEADY)
            step.play(Appear(cover))
            step.at("fiddle", Appear(score))
            for moves in ({8: -0.3}, {8: -0.3, 4: -0.5}, {4: -0.5, BIAS: 0.2}, {9: -0.4}, {}):
                step.play(learner.turn(moves), tempo=1.4)
        with self.step("square") as step:
            step.play(Vanish(score, cover, *sliders), Appear(*fit.picture))
            step.play(plot.to(day.WHOLE), tempo=STEADY)
            squares = Squares(fit.gaps())
            boxes = squares.boxes
            step.at("error", Appear(squares.noon, squares.short))
            step.at("square", Vanish(squares.short), boxes.to(squares.opened), tempo=0.9)
            step.play(Appear(squares.noon_area))
            step.at("all", Vanish(squares.noon_area), Appear(squares.others))
            step.play(Vanish(*fit.picture), boxes.to(squares.shelved), tempo=0.9)
            step.play(boxes.to(squares.spread), tempo=0.8)
            step.play(boxes.to(squares.squared), Appear(squares.hours), tempo=0.9)
            step.at("average", boxes.to(squares.averaged), tempo=GENTLE)
            step.at(
                "side", Vanish(squares.others, squares.hours), boxes.to(squares.enlarged), tempo=0.7
            )
            step.play(Appear(squares.side))
            step.at("loss", Appear(squares.area))
        return squares.area

    def one_knob(self, fit: Forecast, loss: Label, ground: Valley) -> None:
        learner, plot, slider = fit.learner, fit.plot, bias_slider(fit.learner)
        with self.step("valley") as step:
            step.play(self.clearing(loss), Become(loss, ground.reading), tempo=0.6)
            step.play(Appear(*fit.picture, fit.errors, slider))
            step.at("lifts", learner.lift_to(1.7 * start_bias), tempo=0.8)
            step.play(learner.lift_to(start_bias), tempo=0.8)
            step.at("plot", Vanish(slider), plot.to(day.LEFT), tempo=0.9)
            step.play(Appear(ground.plot, ground.slider, ground.ball, ground.curve))
            step.at("fall", *ground.trace_to(facts.BEST_BIAS))
            step.at("rise", *ground.trace_to(310), tempo=SLOW)
            step.at("bottom", learner.lift_to(facts.BEST_BIAS), ground.traced.to(valley.WIDE[0]))
        with self.step("slope") as step:
            closer = ground.plot.to(valley.WHOLE, *valley.CLOSE), learner.lift_to(start_bias)
            step.play(Vanish(*fit.picture, fit.errors), *closer, tempo=STEADY)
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
            move = ground.stride(facts.first_move)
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
            whole = ground.plot.to(valley.WHOLE, *valley.PROMISED)
            step.at("back", Vanish(*self.prints), whole, *ground.step_to(start_bias), tempo=STEADY)
            step.at("size", ground.step_size.to(facts.large_step), tempo=STEADY)
            stride, promise = ground.stride(facts.large_move), ground.promise()
            step.at("move", Draw(stride), Pulse(ground.move.picture[-1]))
            step.play(Draw(promise), tempo=GENTLE)
        stretch = ground.plot.to(valley.WHOLE, *valley.STRETCHED)
        with self.step("overshoot") as step:
            step.play(Vanish(stride, promise), tempo=QUICK)
            step.play(stretch, Appear(ground.curve), tempo=GENTLE)
            leaps: list[Figure] = [Live(lambda: ground.leap(*LEAPS[:2]))]
            step.at("leap", Appear(level := ground.level()), Draw(leaps[0]), tempo=GENTLE)
            step.at("lands", ground.learner.lift_to(LEAPS[1]), tempo=AT_ONCE)
            step.at("worse", ground.plot.to(valley.WHOLE, *valley.WALLS), tempo=0.7)
            for before, bias in pairwise(LEAPS[1:]):
                leaps.append(ground.leap(before, bias))
                step.play(ground.measured.to(before), tempo=AT_ONCE)
                step.play(Draw(leaps[-1]), tempo=0.8)
                step.play(ground.learner.lift_to(bias), tempo=AT_ONCE)
            step.at("nearby", ground.measured.to(LEAPS[-1]), tempo=AT_ONCE)
            step.play(Pulse(ground.tangent))
            back = ground.step_size.to(facts.step_size), *ground.step_to(start_bias)
            step.at("care", Vanish(*leaps, level), *back, tempo=STEADY)
            frame = underline(ground.factor.picture[-1], self.theme.ink)
            step.play(Draw(frame), tempo=QUICK)
            for bias in SMALL_STEPS[1:]:
                step.play(*ground.step_to(bias), tempo=0.2)
            step.at("name", Appear(label("hyperparameter", size=LARGE).beside(frame, "below")))

    def two_knobs(self) -> None:
        land = Landscape()
        moves = {knob: land.move(knob) for knob in (BIAS, WEIGHT)}
        slopes = {knob: land.slope(knob) for knob in moves}
        with self.step("two") as step:
            self.clear_to()
            self.second_knob(step)
            step.at("map", self.clearing(), Appear(land.axes, land.ball, land.reading))
            for nudge in ((0.6, 0), (0.6, 0.4), (0, 0)):
                step.play(land.nudge.to(nudge), tempo=0.7)
            step.at("bowl", land.camera.to(OBLIQUE), tempo=STEADY)
            step.play(Appear(land.bowl), land.raised.to(1), tempo=1.5)
            step.play(land.camera.to(ROUND), tempo=GRAND)
            for cue, knob in (("bias", BIAS), ("weight", WEIGHT)):
                kept = land.axes, land.ball, land.bowl, land.reading, moves[BIAS]
                step.at(cue, self.clearing(*kept))
                if knob == BIAS:
                    step.play(land.slice_along(knob), tempo=STEADY)
                turn = land.camera.to(FACING[knob])
                step.play(land.slice_along(knob), turn, land.sliced.to(1), tempo=SLOW)
                edge, tilt = land.cut(knob)
                step.at(f"{cue}_valley", Draw(edge))
                step.at(f"{cue}_slope", Appear(slopes[knob]), Draw(tilt), tempo=QUICK)
                step.at(f"{cue}_up", Draw(moves[knob]))
        with self.step("arrow") as step:
            step.at("above", Vanish(edge, tilt), Appear(slopes[BIAS]), *land.flatten(), tempo=SLOW)
            step.at("ring", Draw(ring := land.ring()), tempo=STEADY)
            step.play(land.floor.to(CLOSE), tempo=GENTLE)
            step.at("moves", Pulse(*moves.values()))
            step.at("arrow", Draw(corner := land.corner(), land.arrow))
            step.at("doubt", Vanish(corner, *moves.values(), *slopes.values()))
            step.at("try", Appear(*(trial := (land.compass(), land.trial, land.drop))))
            step.play(land.swing.to(-0.45), tempo=GRAND)
            step.at("along", land.swing.to(-0.25), tempo=0.8)
            step.at("most", land.swing.to(0), tempo=SLOW)
            step.at("square", Draw(square := land.right_angle()), Pulse(land.arrow))
            first_step = Appear(land.trail), land.clock.to(1)
            step.at("follow", Vanish(square, ring, *trial), *first_step, tempo=0.9)
            step.at("new", Pulse(land.arrow))
            step.at("repeat", land.clock.to(len(facts.PAIR_STEPS) - 1))

    def second_knob(self, step: CuedStep) -> None:
        fit, hours_in_a_block, nudge = Forecast(day_plot(day.WHOLE)), Knob(1), 0.6
        learner, per_hour = fit.learner, facts.bike_scale / facts.hour_scale

        def shown() -> float:
            return float(learner.settings[WEIGHT] * per_hour * hours_in_a_block.value)

        name, color = phrase("output_weight"), color_of(WEIGHT)
        weight = following(shown, OVER_THE_NIGHT[1], name, (-80, 80), color)
        step.play(Appear(*fit.picture, bias_slider(learner)))
        step.at("second", Appear(weight))
        step.at("rescale", learner.turn({WEIGHT: nudge}), tempo=GENTLE)
        step.at("steep", learner.turn({}), tempo=GENTLE)
        step.at("practice", Appear(headline("scaling")))
        step.play(hours_in_a_block.to(facts.hour_scale), tempo=GENTLE)
        step.at("finely", learner.turn({WEIGHT: nudge / facts.hour_scale}), tempo=GENTLE)
        step.at("both", learner.turn({}), tempo=GENTLE)

    def all_ten(self, fit: Forecast) -> Panel:
        panel, clock = Panel(fit.learner), fit.learner.clock
        with self.step("gradient") as step:
            known = panel.known(), *(panel.sliders[knob] for knob in facts.PAIR)
            step.at("others", self.clearing(), Appear(*fit.picture, panel.loss, *known))
            others = (slider for slider in panel.sliders if slider not in known)
            step.play(Appear(*others, lag_ratio=0.3), tempo=GENTLE)
            step.at("slopes", Draw(panel.tangents), tempo=0.8)
            step.play(Draw(panel.arrows), tempo=0.8)
            step.at("gradient", Become(panel.tangents, panel.listed, keep=True), tempo=GENTLE)
            step.play(Appear(bracket := panel.bracket()))
            step.at("calculus", Become(panel.listed, panel.numbers), tempo=STEADY)
            step.at("step", clock.to(1), tempo=SLOW)
            step.at("name", Vanish(bracket, panel.numbers, known[0]), Appear(headline("descent")))
        return panel

    def walk(self, fit: Forecast, panel: Panel) -> None:
        plot, drawn = fit.plot, (fit.points, fit.graph, fit.joints)
        clock, names = fit.learner.clock, [fit.time_of_day(unit) for unit in range(facts.UNITS)]
        lift, score = Knob(1), score_of(fit.learner)
        blind = Live(lambda: cover_at(lift.value).at_depth(Depth.BACKING))
        with self.step("blind") as step:
            self.add(blind)
            step.play(Vanish(plot, panel.tangents, panel.arrows), lift.to(0), tempo=0.9)
            self.remove(*drawn)
            step.play(Vanish(panel.loss), Appear(score), tempo=0.3)
            step.at("turn", clock.to(facts.steps), tempo=9)
        with self.step("walk") as step:
            step.play(Vanish(score), tempo=AT_ONCE)
            self.add(*drawn)
            step.at("lift", lift.to(1), tempo=STEADY)
            self.remove(blind)
            step.play(self.clearing(*drawn), Appear(plot), tempo=0.3)
            step.play(plot.to(day.WHOLE), tempo=STEADY)
            night = plot.graph(fit.learner.network, over=(0, 8))
            step.at("dip", Flow(night, color=self.theme.unit(0)), tempo=GENTLE)
            step.at("error", Appear(fit.reading, fit.errors))
            step.at("replay", Appear(fit.counter), clock.to(0), tempo=STEADY)
            step.at("watch", Appear(fit.trails), Pulse(*fit.joints.picture))
            step.at("go", clock.to(180), tempo=6)
            for name, (cue, count) in zip(names, ARRIVALS.items(), strict=True):
                step.at(cue, Appear(name), clock.to(count))

    def stuck(self, fit: Forecast) -> None:
        other, ridge = Forecast(fit.plot, facts.STUCK), Ridge()
        with self.step("stuck") as step:
            step.play(Pulse(*(trail[-1] for trail in fit.trails.picture)))
            shown = other.graph, other.joints, other.errors, other.reading, other.counter
            step.at("other", self.clearing(fit.plot, fit.points), Appear(*shown))
            step.at("go", other.learner.clock.to(facts.steps), tempo=SLOW)
            step.at("shrink", self.clearing(fit.points, other.graph))
            sketch, home = ridge.sketch(0), ridge.marker(0)
            step.play(Become(fit.points, sketch[0]), Become(other.graph, sketch[1]), tempo=1)
            step.play(Appear(ridge.plot, ridge.ground, home))
            self.remove(*sketch)
            self.add(ridge.traveller)
            step.at("path", ridge.share.to(1), ridge.reach.to(facts.SHARES[-1]), tempo=GRAND)
            step.at("feel", Draw(ridge.level()), Appear(ridge.reading(0, facts.stuck_error)))
            reading = ridge.reading(1, facts.final_error)
            step.at("deeper", Pulse(ridge.traveller.picture[-1]), Appear(reading))

    def sum_up(self, fit: Forecast) -> None:
        plot, clock = fit.plot, fit.learner.clock
        stages = [
            label(name, size=42).place((-5.1, 2.05 - 0.65 * row), "left")
            for row, name in enumerate(("measure", "slopes", "downhill"))
        ]
        back = Figure(
            path([(-5.25, 0.75), (-5.7, 0.75), (-5.7, 2.05)], self.theme.muted),
            arrow((-5.7, 2.05), (-5.25, 2.05), self.theme.muted),
        )
        panel, places = Panel(fit.learner), np.linspace((0.6, 3.35), (6.3, 3.35), facts.knobs)
        tilts = Live(lambda: panel.tilts(list(places)))
        with self.step("summary") as step:
            self.clear_to()
            step.play(clock.to(0), tempo=AT_ONCE)
            step.play(Appear(*fit.picture))
            step.at("measure", Appear(stages[0], fit.errors, fit.reading))
            step.at("slopes", Appear(stages[1], tilts))
            step.at("step", Appear(stages[2]), clock.to(1), tempo=0.7)
            step.at("repeat", Appear(back), clock.to(20))
            step.at("shape", self.clearing(fit.points, fit.graph), clock.to(facts.steps), tempo=5.5)
        with self.step("next") as step:
            step.at("working", Appear(plot), plot.to(y=(-45, 560)), tempo=0.9)
            faint = self.theme.tint(self.theme.accent, 0.5)
            curve = plot.path(np.column_stack([HOURS, WORKING_DAYS.targets]), faint, 6)
            name = label("working", color=self.theme.accent).place(plot.point(12.5, 490))
            step.play(Draw(curve.at_depth(-0.5)), Appear(name), tempo=GENTLE)
