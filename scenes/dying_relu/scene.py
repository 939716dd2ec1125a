from netlecture.stage import (
    QUICK,
    SLOW,
    STEADY,
    Appear,
    Become,
    Draw,
    Figure,
    Lesson,
    Pulse,
    Vanish,
)

from . import facts
from .facts import EVENING, NUDGE, NUDGE_DOWN
from .fit import BESIDE_WIRING, UPPER, WHOLE, Fit
from .ground import Bend, Ground, SmallLine, gradient_list
from .history import CROSSING, HEALTHY, LEAPT, REVIVED, START, STUCK, History
from .inside import Inside
from .wiring import Wiring


class DyingRelu(Lesson):
    def construct(self) -> None:
        history = History()
        large, wiring = Fit(history, BESIDE_WIRING), Wiring(history)
        fit, last = Fit(history, UPPER), Fit(history, WHOLE)
        unit, credit = Inside(history, fit), fit.credit()
        self.one_bad_step(history, large, wiring, credit)
        self.alive(history, large, wiring, fit, unit)
        self.dead(history, fit, unit)
        self.level_ground(history, unit)
        self.revive(history, fit, unit, credit)
        with self.step("next") as step:
            step.play(Vanish(*unit.parts, unit.leak_name), Become(fit, last))
            step.at("new", Vanish(last.loss), Appear(last.new_points()))

    def one_bad_step(self, history: History, fit: Fit, wiring: Wiring, credit: Figure) -> None:
        count, warning, evening = fit.count(), fit.warning(), fit.evening()
        with self.step("healthy") as step:
            step.play(Appear(fit, wiring, credit))
            step.at("train", Appear(count), history.run_to(HEALTHY))
            step.at("bends", *(Pulse(*each, lag_ratio=0.5) for each in (fit.joints, wiring.nodes)))
        with self.step("broken") as step:
            step.at("rewind", history.clock.to(START), tempo=STEADY)
            step.play(Appear(warning))
            step.at("leap", history.clock.to(LEAPT))
            step.at("small", Vanish(warning), history.run_to(STUCK))
            step.at("evening", Appear(evening), Pulse(fit.errors), Draw(wiring.evening_mark))

    def alive(self, history: History, large: Fit, wiring: Wiring, fit: Fit, unit: Inside) -> None:
        pull, mark, before = fit.pull(), wiring.evening_mark, (fit.before(), unit.ghost())
        weight, origin, warning = fit.output_weight(), unit.origin(), fit.warning()
        with self.step("inside") as step:
            self.clear_to(large, wiring, mark)
            step.at("rewind", history.rewound.to(1), Pulse(mark))
            history.restart()
            step.at("unit", Vanish(wiring, mark), Become(large, fit))
            step.play(Appear(unit.plot), Pulse(fit.joints[EVENING]))
            step.at("line", Appear(unit.line, unit.line_name))
            step.at("relu", Appear(unit.hinge, unit.hinge_name), unit.clipped.to(1))
            step.at("on", Appear(unit.status), Draw(unit.link))
            step.at("pull", Draw(pull), Appear(weight))
        with self.step("live") as step:
            step.at("bias", Vanish(pull, weight), Appear(unit.handle, unit.bias, origin))
            step.at("loss", Pulse(fit.loss, fit.errors))
            step.at("down", Appear(*before), history.lift.to(NUDGE_DOWN), tempo=2.2)
            step.play(Pulse(fit.loss))
        with self.step("death") as step:
            step.at("warn", Vanish(before[0], origin), Appear(warning))
            step.at("leap", history.clock.to(LEAPT), history.lift.to(0))
            step.at("off", Vanish(warning, before[1]), Pulse(unit.status, unit.hinge))
            step.at("dead", Appear(unit.dead))

    def dead(self, history: History, fit: Fit, unit: Inside) -> None:
        nudge, lifts, evening, loss = unit.nudge(), unit.lifts(), fit.evening(), fit.pinned_loss()
        with self.step("predict") as step:
            step.at("others", history.run_to(STUCK))
            step.at("need", Appear(evening))
            step.at("nudge", Vanish(evening), Draw(nudge))
        with self.step("still") as step:
            step.at("wiggle", Vanish(nudge[1]), history.wiggle(history.lift, NUDGE, 2))
            step.at("hour", Vanish(unit.dead, nudge[0]), Appear(unit.hour, unit.probe))
            step.at("in", Appear(unit.given), self.focus(unit.close_up()))
            step.at("out", Appear(unit.result, loss))
            step.at("nudge", history.lift.to(NUDGE))
            step.at("same", Pulse(unit.result, loss))
            step.at("all", Vanish(loss), self.focus(), Draw(lifts))
        with self.step("knobs") as step:
            step.at("tilt", Vanish(lifts, *unit.working), history.lift.to(0), tempo=QUICK)
            step.play(history.wiggle(history.tilt, -1.3 * NUDGE))
            step.at("output", Appear(unit.times_zero()), Pulse(unit.hinge))

    def level_ground(self, history: History, unit: Inside) -> None:
        ground, small, bend = Ground(history), SmallLine(history), Bend(history)
        tangent, gradient, move = ground.tangent(), gradient_list(), ground.move()
        with self.step("plateau") as step:
            self.clear_to(unit.line, unit.handle)
            moving = Become(unit.handle, ground.ball), Become(unit.line, small.line)
            step.at("plot", Appear(ground.axes, small.axes), *moving)
            step.play(Draw(ground.curve))
            step.at("far", Appear(ground.band, ground.zones), history.lift.to(facts.TO_WAKE))
            step.at("wake", history.lift.to(facts.TO_VALLEY))
            step.at("back", history.lift.to(0))
            step.at("flat", Draw(tangent))
            step.at("gradient", Vanish(small.axes, small.line), Appear(*gradient, lag_ratio=1))
            step.at("move", Appear(move), Pulse(ground.ball))
        with self.step("leak") as step:
            step.play(Vanish(gradient, move), Pulse(tangent[0]))
            step.at("relu", Draw(bend.graph), Appear(bend.axes, bend.relu))
            leak = history.leak.to(facts.leak), Become(bend.relu, bend.leaky)
            step.play(Appear(ground.level))
            step.at("leak", Vanish(tangent, ground.zones), Appear(bend.slope), *leak, tempo=SLOW)
            step.at("tilt", Draw(ground.downhill()))

    def revive(self, history: History, fit: Fit, unit: Inside, credit: Figure) -> None:
        count, end, before = fit.count(), unit.end_mark(), fit.before()
        with self.step("through") as step:
            self.clear_to()
            step.at("lines", Appear(fit, *unit.parts, unit.leak_name))
            step.play(Appear(*unit.working))
            step.at("tenth", Pulse(fit.errors, fit.loss))
            step.at("wiggle", history.lift.to(NUDGE), tempo=STEADY)
            step.play(Pulse(unit.result, fit.loss))
        with self.step("revival") as step:
            step.play(Vanish(*unit.working), history.lift.to(0), tempo=QUICK)
            step.at("train", Appear(count, end, credit), history.run_to(CROSSING))
            step.at("cross", Vanish(end), history.run_to(CROSSING + 0.1))
            step.at("bend", history.run_to(REVIVED), tempo=5)
            step.play(Pulse(fit.joints[EVENING]))
        with self.step("summary") as step:
            rewind = history.rewound.to(1), history.leak.to(0)
            step.at("rewind", Vanish(count, unit.leak_name), Appear(unit.hinge_name), *rewind)
            history.restart()
            step.at("live", Appear(before), history.wiggle(history.lift, NUDGE_DOWN))
            step.at("leap", Vanish(before), history.clock.to(STUCK))
            step.at("dead", Appear(unit.dead), history.wiggle(history.lift, NUDGE, 2))
            leak = Appear(unit.leak_name), history.leak.to(facts.leak)
            step.at("leak", Vanish(unit.dead, unit.hinge_name), *leak, tempo=QUICK)
            step.play(history.run_to(REVIVED), tempo=2.2)
