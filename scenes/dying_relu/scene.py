from netlecture.stage import *

from . import facts
from .day import Day
from .facts import BEST, EDGE, EVENING, HOURS, LANDED, LAST, NUDGE, SPAN, START, revival
from .ground import CLOSE, PLATEAU, RIGHT, ROW, TALL, WHOLE, WIDE, Ground
from .state import State
from .unit import NIGHT, SUNK, Unit
from .wiring import WIRES, Wiring

LEFT, AFTERNOON = Box(-6.6, -0.5, -2.94, 3.1), (12.6, 23.4)
UPPER, LOWER = Box(-6.53, -0.5, -0.2, 3.65), Box(-6.6, -0.5, -2.94, -0.25)


def counter(steps: Knob, at: tuple[float, float] = (3.8, ROW)) -> Readout:
    return Readout("count", lambda: int(steps.value), at)


class DyingRelu(Lesson):
    def construct(self) -> None:
        state, self.red = State(), self.theme.unit(EVENING)
        day, unit, ground = self.twins(state), Unit(state, LOWER, *SUNK), Ground(state, RIGHT)
        self.one_knob(state, day, unit)
        self.trace(state, day, unit, ground)
        self.replay(state, day, unit, ground, self.leap(state, ground))
        self.nudge(state, unit)
        ground = self.leak(state, self.other_knobs(state))
        self.sum_up(state, self.revive(state, ground))

    def twins(self, state: State) -> Day:
        left, right = Box(-6.6, 6.6, -2.94, 2.45).columns(1, 1)
        first = Day(left, lambda: facts.CAREFUL.at(state.trained.value))
        second = Day(right, state.network)
        careful = label("careful", size=42).place((-3.2, 2.7))
        reckless = label("reckless", size=42).place((3.6, 2.7))
        with self.step("pair") as step:
            step.play(Appear(*first.picture, *second.picture))
            step.at("step", Appear(careful, reckless, counter(state.trained, (3.8, TOP[1]))))
            step.at("leap", state.trained.to(1), tempo=STEADY)
            step.at("train", state.train())
            step.at("good", Appear(first.errors, score := first.score()))
            step.at("bad", Appear(second.errors, second.score()))
            step.at("why", Dim(*first.picture, first.errors, score, careful), tempo=STEADY)
        return second

    def one_knob(self, state: State, day: Day, unit: Unit) -> None:
        wiring, self.tie = Wiring(state), Live(lambda: unit.tie(day.plot))
        at = wiring.own[1].get_center() + (0.45, 0, 0)
        bias = Readout("bias", lambda: state.bias, at, decimals=1, size=42, color=self.red)
        with self.step("knob") as step:
            step.play(self.clearing(*day.picture), day.plot.to(LEFT), state.rewind(0), tempo=1.4)
            step.play(Appear(wiring.diagram))
            step.at("unit", wiring.diagram.light(*WIRES), Appear(wiring.own[1], bias))
            step.at("line", day.plot.to(UPPER), tempo=0.8)
            step.play(Appear(unit.plot, unit.name), Draw(unit.line))
            step.at("joint", Appear(self.tie))
            step.at("on", Draw(unit.hinge))
            pull = day.plot.between(state.network(), facts.DEAD, self.red, over=(0, LAST))
            step.at("pull", Appear(pull))
            step.at("early", Vanish(pull), Appear(day.errors))
            step.at("lower", state.hand.to(-15), tempo=GENTLE)

    def trace(self, state: State, day: Day, unit: Unit, ground: Ground) -> None:
        kept = *day.picture, day.errors, *unit.picture, self.tie
        ground.traced.value = START, START
        with self.step("valley") as step:
            step.at("plot", self.clearing(*kept), state.hand.to(START), tempo=1)
            step.play(Appear(*ground.picture))
            step.at("left", *ground.trace_to(-14.2))
            step.at("falls", *ground.trace_to(-15.5))
            step.at("best", *ground.trace_to(BEST), tempo=0.8)
            time = label("half_past", int(-BEST), size=LARGE, color=self.red)
            step.play(Appear(time.beside(day.plot.point(-BEST, 400), "above")))
            step.at("rises", *ground.trace_to(-20.5))
            step.at("edge", Vanish(time), *ground.trace_to(EDGE - 0.5))
            step.at("level", *ground.trace_to(-28))
            step.at("name", Vanish(*kept), ground.plot.to(WHOLE), ground.traced.to(SPAN), tempo=1)
            step.play(Appear(ground.plot.note(label("valley", size=LARGE), BEST + 0.2, 2400)))
            self.plateau = ground.plot.note(label("plateau", size=LARGE), -24.4, 6600)
            step.at("plateau", Appear(self.plateau))

    def leap(self, state: State, ground: Ground) -> Knob:
        prints, flown = [ground.footprint(bias) for bias in facts.WALK[:-1]], Knob(0)
        with self.step("leap") as step:
            step.at("start", Vanish(ground.ball), state.hand.to(START), tempo=0.15)
            step.play(Appear(ground.ball, ground.tangent))
            step.at("careful", Vanish(ground.tangent), Appear(ground.sums))
            step.at("walk")
            for index, (mark, bias) in enumerate(zip(prints, facts.WALK[1:], strict=True)):
                self.add(mark)
                step.play(state.hand.to(bias), tempo=0.65 * 0.8**index)
            step.at("again", Vanish(*prints), state.hand.to(START), tempo=STEADY)
            step.play(Appear(ground.tangent))
            step.at("larger", ground.step_size.to(facts.large_step), tempo=STEADY)
            step.at("leap")
            self.remove(ground.ball, ground.tangent, ground.sums)
            self.flight = Live(lambda: ground.flight(LANDED, flown.value))
            self.add(self.flight, sums := ground.sums.snapshot())
            step.play(flown.to(1), state.hand.to(LANDED), tempo=SLOW)
            ground.step_size.value = facts.step_size
            shorter = ground.flight(facts.FAR_SLOPE, color=self.theme.muted)
            step.at("before", Draw(shorter), tempo=GENTLE)
            step.at("back", Draw(back := ground.downhill(facts.FAR_SLOPE)), tempo=QUICK)
            step.at("lands", Vanish(shorter, back, sums), Pulse(self.plateau), tempo=STEADY)
        return flown

    def replay(self, state: State, day: Day, unit: Unit, ground: Ground, flown: Knob) -> None:
        gone = self.clearing(*ground.land, ground.setting, self.flight)
        with self.step("inside") as step:
            step.play(gone, ground.plot.to(RIGHT), flown.to(0), state.hand.to(START), tempo=STEADY)
            step.play(Appear(*day.picture, *unit.picture, self.tie))
            step.at("fall", flown.to(1, rate_func=linear), state.hand.to(LANDED, rate_func=linear))
            step.at("off", self.clearing(*unit.picture), unit.plot.to(STAGE, y=(-28, 5)), tempo=1.5)
            step.play(Appear(*unit.hours, unit.name, unit.hinge_name))
            step.at("every", Appear(unit.arrows), tempo=0.2)
            step.play(unit.lifted.to(len(HOURS), rate_func=linear), tempo=GENTLE)
            self.dead = label("dead", size=GIANT, color=self.red).place((4.4, -1.3))
            step.at("dead", Appear(self.dead))

    def nudge(self, state: State, unit: Unit) -> None:
        day, ground = Day(UPPER.inset(right=-7.1), state.network), Ground(state, WHOLE)
        loss = Readout("loss_is", lambda: float(facts.loss_at(state.bias)), (3.8, ROW))
        with self.step("still") as step:
            step.at("up", Vanish(self.dead), Appear(unit.landed), state.hand.to(LANDED + NUDGE))
            close = unit.plot.to(STAGE, *NIGHT), state.hand.to(LANDED), Appear(unit.tip)
            step.at("hour", Vanish(unit.name, unit.hinge_name), *close, tempo=GENTLE)
            at = unit.plot.point(LAST + 0.3, facts.received + NUDGE / 2)
            step.at("in", Appear(Readout("receives", lambda: LAST + state.bias, at, decimals=1)))
            passed = label("gives", 0, size=LARGE).place(unit.plot.point(LAST + 0.3, 0.7), "left")
            step.at("out", Appear(passed))
            step.at("nudge", state.hand.to(LANDED + NUDGE), tempo=STEADY)
            step.at("same", Pulse(passed))
            back = unit.plot.to(LOWER.inset(right=-7.1), SUNK[0], (-33, 3))
            step.at("all", self.clearing(*unit.picture, unit.landed), back, tempo=1.6)
            step.at("forecast", Appear(*day.picture), state.hand.to(LANDED - 5), tempo=0.7)
            step.play(state.hand.to(LANDED + 2), tempo=0.8)
            step.at("loss", Appear(loss), tempo=0.3)
            for lift in (-5, 2, -5, 0):
                step.play(state.hand.to(LANDED + lift), tempo=1)
            step.at("slope", self.clearing(), Appear(*ground.picture, ground.sums))
            step.at("zero", Draw(ground.tangent), Pulse(ground.sums.picture[2]))
            step.at("stays", Pulse(ground.sums.picture[1]))
            step.at("again", Appear(counter(steps := Knob(2), (1.5, 1.3))))
            step.play(steps.to(facts.STEPS, rate_func=lambda time: time**8), tempo=GRAND)

    def other_knobs(self, state: State) -> Animation:
        unit, day = Unit(state, LEFT, (13.6, 23.4), (-12.5, 2.4)), Day(UPPER, state.forecast)
        wiring = Wiring(state)
        diagram, (first, middle, last) = wiring.diagram, wiring.own
        diagram.at_once(diagram.light(*WIRES))
        names = [label(name, color=self.red) for name in ("input_weight", "output_weight")]
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(diagram, middle, *unit.picture, unit.tip))
            step.at("input", Appear(first, names[0].place((1.3, -1.7))))
            step.at("output", Appear(last, names[1].place((5.35, -1.7))))
        with self.step("others") as step:
            step.at("tilt", Appear(unit.landed), state.weight.to(1 + facts.TILT), tempo=GENTLE)
            product = Readout("product", lambda: state.pull.value, (-5.2, 2.65), color=self.red)
            step.at("output", Appear(product), state.weight.to(1), tempo=QUICK)
            step.play(state.pull.to(-60), tempo=STEADY)
            step.play(state.pull.to(facts.PULL), tempo=0.8)
            frames = [outline(dial, self.theme.ink, 0.06) for dial in wiring.own]
            frozen = label("frozen", size=LARGE).beside(middle, "right", 0.35)
            step.at("frozen", Vanish(*names), Draw(*frames), Appear(frozen))
            state.trained.value = 1
            gone = Vanish(unit.landed, unit.tip, product)
            step.at("rest", gone, unit.plot.to(LOWER, *SUNK), diagram.light(), tempo=0.7)
            step.play(Appear(*day.picture, *wiring.others, steps := counter(state.trained)))
            step.meanwhile(state.train(), until="near")
            step.at("never", Flow(diagram.edges(0, 0, EVENING), unit.line), tempo=GENTLE)
            step.at("near", self.clearing(*day.picture, steps), day.plot.to(STAGE), tempo=STEADY)
            step.play(Appear(twin := label("reckless", size=LARGE).place((0, ROW))))
            step.at("feel", Appear(day.errors, score := day.score()))
        return Vanish(twin, score)

    def leak(self, state: State, unlabel: Animation) -> Ground:
        ground, day = Ground(state, RIGHT), Day(UPPER, state.forecast, AFTERNOON)
        slot, across, hours = LEFT.inset(top=-0.55), phrase("pre_activation"), HOURS[::3]
        bend = Plot(slot, (-28, 12), (-4, 12), x_name=across, y_name="", zero_line=True, grid=False)
        graph = Live(lambda: bend.graph(state.passed, self.red, 4))
        side = Live(lambda: bend.graph(state.passed, self.red, 9, over=(-28, 0)))
        beads = Live(lambda: bend.dots(hours + state.bias, state.passed(hours + state.bias)))
        level = Live(lambda: ground.plot.graph(ground.loss_at, self.red, 9, over=PLATEAU))
        was = Live(lambda: ground.plot.graph(facts.loss_at, width=3, over=PLATEAU, dashed=True))
        plain, name = (bend.note(label(one, size=LARGE), -15, 1.5) for one in ("relu", "leaky"))
        amount = Readout("leak", lambda: state.leak.value, (3.8, ROW), decimals=2, color=self.red)
        with self.step("leak") as step:
            step.at("rewind", unlabel, state.rewind(1), tempo=GENTLE)
            state.trained.value = 0
            step.at("plateau", self.clearing(), Appear(*ground.picture, bend, graph, plain))
            step.play(Draw(level), tempo=0.7)
            step.at("relu", Draw(side), tempo=0.7)
            step.play(Appear(was), ground.plot.to(RIGHT, *TALL), tempo=STEADY)
            step.at("tip", Appear(amount), state.leak.to(facts.LARGE_LEAK), tempo=GENTLE)
            step.at("name", Vanish(plain), Appear(name))
            step.at("through", Appear(beads), tempo=GENTLE)
            step.play(bend.to(LOWER, y=(-4, 3.5)), tempo=STEADY)
            before = day.plot.graph(state.forecast(), self.theme.muted, 3, dashed=True)
            step.play(Appear(*day.picture, day.errors, before))
            step.at("raise", state.hand.to(EDGE))
            down = day.plot.arrows([19.5, 20.5, 21.5, 22.5], 345, 270, self.red, 7)
            step.at("needs", Draw(down), tempo=0.7)
            step.at("tilt", Vanish(down, before), state.hand.to(LANDED), tempo=0.8)
            step.play(Draw(downhill := ground.downhill(LANDED)))
            step.at("large", Pulse(amount), tempo=STEADY)
            small = state.leak.to(facts.LEAK), ground.plot.to(RIGHT, *CLOSE)
            step.at("small", Vanish(downhill), *small, tempo=SLOW)
            step.play(Draw(ground.downhill(LANDED)), tempo=QUICK)
        return ground

    def revive(self, state: State, ground: Ground) -> Day:
        unit, steps = Unit(state, LEFT, (18.6, 23.6), (-6, 2)), counter(state.crept)
        day = Day(STAGE, state.forecast, AFTERNOON)
        name = label("pre_activation", size=42, color=self.red).place((-4, 2.5))
        with self.step("revival") as step:
            step.play(self.clearing(*ground.picture), Appear(*unit.picture, unit.tip, name, steps))
            step.at("creep", state.creep_to(revival))
            step.at("cross", Pulse(steps, unit.tip), tempo=STEADY)
            step.at("on", ground.plot.to(RIGHT, *WIDE), tempo=1.4)
            step.at("away", state.creep_to(revival + 2), tempo=STEADY)
            step.at("back", self.clearing(steps), Appear(*day.picture, day.errors), tempo=0.6)
            step.play(state.creep_to(facts.HOME), tempo=7)
            step.play(day.plot.to(STAGE, SUNK[0]), tempo=GENTLE)
        return day

    def sum_up(self, state: State, day: Day) -> None:
        (top, bottom), stuck = Box(-6.6, 6.6, -2.85, 3.05).rows(3, 2), State()
        above, below = top.columns(1, 1), bottom.columns(1, 1)
        home, ground = Ground(state, bottom, bare=True), Ground(stuck, below[1], bare=True)
        other, kept = Day(above[1], stuck.network), (*day.picture, day.errors)
        twin = *other.picture, other.errors, *ground.land, ground.ball
        names = [label(one, size=LARGE).place((x, ROW)) for one, x in (("leaky", -4), ("relu", 4))]
        with self.step("summary") as step:
            step.play(self.clearing(*kept), day.plot.to(top), tempo=0.8)
            step.play(Appear(*home.land, home.ball))
            state.hand.value, state.crept.value = state.bias, 0
            step.at("home", state.hand.to(START), tempo=STEADY)
            step.play(day.plot.to(above[0]), home.plot.to(below[0]), tempo=STEADY)
            step.at("twins", Appear(*twin, *names))
            step.at("leap", state.hand.to(LANDED), stuck.hand.to(LANDED), tempo=1.5)
            step.at("follow", Appear(counter(state.crept, (-1, ROW))))
            step.at("tiny", state.creep_to(revival), tempo=SLOW)
            step.play(state.creep_to(facts.HOME), tempo=GENTLE)
            step.at("none", state.crept.to(facts.STEPS), Pulse(other.errors), tempo=GENTLE)
        with self.step("next") as step:
            step.at("well", self.clearing(*kept), day.plot.to(STAGE), tempo=STEADY)
            step.play(Appear(day.plot.credit()))
