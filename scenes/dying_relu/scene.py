from netlecture.stage import *

from . import facts
from .day import Day
from .facts import BEST, EDGE, EVENING, HOURS, LANDED, LAST, NUDGE, SPAN, START, revival
from .ground import BELOW, CLOSE, PLATEAU, ROW, TALL, WHOLE, WIDE, Ground
from .state import State
from .unit import NIGHT, SUNK, Unit
from .wiring import WIRES, Wiring

LEFT, ABOVE = Box(-6.6, -0.5, -2.94, 3.1), Box(-6.3, 6.6, 0.55, 3.65)
UPPER, LOWER = Box(-6.53, 6.6, -0.2, 3.65), Box(-6.6, 6.6, -2.94, -0.25)


def counter(steps: Knob, at: tuple[float, float] = (3.8, ROW)) -> Readout:
    return Readout("count", lambda: round(steps.value), at)


class DyingRelu(Lesson):
    def construct(self) -> None:
        state, self.red = State(), self.theme.unit(EVENING)
        day, unit, ground = self.twins(state), Unit(state, LOWER, *SUNK), Ground(state, BELOW)
        self.one_knob(state, day, unit, ground)
        self.leap(state, ground)
        self.look_inside(state, unit)
        self.revive(state, ground := self.leak(state, self.other_knobs(state)))
        self.sum_up(state, ground)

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

    def one_knob(self, state: State, day: Day, unit: Unit, ground: Ground) -> None:
        wiring, kept = Wiring(state), (*day.picture, day.errors)
        self.bias = Readout("bias", lambda: state.bias, (3.8, ROW), decimals=1, color=self.red)
        by_dial = label("bias", START, size=LARGE, color=self.red).beside(wiring.own[1])
        with self.step("knob") as step:
            step.play(self.clearing(*day.picture), day.plot.to(LEFT), state.rewind(0), tempo=1.4)
            step.play(Appear(wiring.diagram))
            step.at("unit", wiring.diagram.light(*WIRES), Appear(wiring.own[1], by_dial))
            step.at("line", self.clearing(*day.picture), day.plot.to(UPPER), tempo=0.8)
            step.play(Appear(unit.plot, unit.name, self.bias), Draw(unit.line))
            step.at("joint", Appear(Live(lambda: unit.tie(day.plot))))
            step.at("on", Draw(unit.hinge))
            pull = day.plot.between(state.network(), facts.DEAD, self.red, over=(0, LAST))
            step.at("pull", Appear(pull))
            step.at("early", Vanish(pull), Appear(day.errors))
            step.at("lower", state.hand.to(-15), tempo=GENTLE)
        ground.traced.value = START, START
        with self.step("valley") as step:
            step.at("plot", self.clearing(*kept), day.plot.to(ABOVE), state.hand.to(START), tempo=1)
            step.play(Appear(*ground.picture))
            step.at("left", *ground.trace_to(-14.2))
            step.at("falls", *ground.trace_to(-15.5))
            step.at("best", *ground.trace_to(BEST), tempo=0.8)
            time = label("half_past", int(-BEST), size=LARGE, color=self.red)
            step.play(Appear(time.beside(day.plot.point(-BEST, 400), "above")))
            step.at("rises", Vanish(time), *ground.trace_to(-20.5))
            step.at("edge", *ground.trace_to(EDGE - 0.1), tempo=3.5)
            step.at("level", *ground.trace_to(-28))
            step.at("name", Vanish(*kept), ground.plot.to(WHOLE), ground.traced.to(SPAN), tempo=1)
            step.play(Appear(ground.plot.note(label("valley", size=LARGE), BEST + 0.2, 2400)))
            self.plateau = ground.plot.note(label("plateau", size=LARGE), -24.4, 6600)
            step.at("plateau", Appear(self.plateau))

    def walk(self, step: CuedStep, state: State, ground: Ground) -> list[Figure]:
        prints = [ground.footprint(bias) for bias in facts.WALK[:-1]]
        step.at("walk")
        for index, (mark, bias) in enumerate(zip(prints, facts.WALK[1:], strict=True)):
            self.add(mark)
            step.play(state.hand.to(bias), tempo=0.65 * 0.8**index)
        return prints

    def leap(self, state: State, ground: Ground) -> None:
        flown = Knob(0)
        with self.step("leap") as step:
            step.at("start", Vanish(ground.ball), state.hand.to(START), tempo=0.15)
            step.play(Appear(ground.ball, ground.tangent))
            step.at("careful", Vanish(ground.tangent), Appear(ground.sums))
            prints = self.walk(step, state, ground)
            step.at("again", Vanish(*prints), state.hand.to(START), tempo=STEADY)
            step.play(Appear(ground.tangent))
            step.at("larger", ground.step_size.to(facts.large_step), tempo=STEADY)
            step.at("leap")
            self.remove(ground.ball, ground.tangent, ground.sums)
            self.add(Live(lambda: ground.flight(LANDED, flown.value)))
            self.add(sums := ground.sums.snapshot())
            step.play(flown.to(1), state.hand.to(LANDED), tempo=SLOW)
            shorter = ground.flight(facts.FAR_SLOPE, color=self.theme.muted)
            step.at("before", Draw(shorter), tempo=GENTLE)
            step.at("back", Draw(back := ground.downhill(facts.FAR_SLOPE)), tempo=QUICK)
            step.at("lands", Vanish(shorter, back, sums), Pulse(self.plateau), tempo=STEADY)

    def look_inside(self, state: State, unit: Unit) -> None:
        day, ground = Day(UPPER, state.network), Ground(state, WHOLE)
        tie = Live(lambda: unit.tie(day.plot))
        loss = Readout("loss_is", lambda: float(facts.loss_at(state.bias)), (3.8, ROW))
        with self.step("inside") as step:
            step.play(self.clearing(), Appear(*day.picture, *unit.picture, tie, self.bias))
            step.play(state.hand.to(START), tempo=STEADY)
            step.at("fall", state.hand.to(LANDED, rate_func=linear))
            step.at("off", self.clearing(*unit.picture), unit.plot.to(STAGE, y=(-28, 5)), tempo=1.5)
            step.play(Appear(*unit.hours, unit.name, unit.hinge_name))
            step.at("every", Appear(unit.arrows), tempo=0.2)
            step.play(unit.lifted.to(len(HOURS), rate_func=linear), tempo=GENTLE)
            dead = label("dead", size=GIANT, color=self.red).place((4.4, -1.3))
            step.at("dead", Appear(dead))
        with self.step("still") as step:
            step.at("up", Vanish(dead), Appear(unit.landed), state.hand.to(LANDED + NUDGE))
            close = unit.plot.to(STAGE, *NIGHT), state.hand.to(LANDED), Appear(unit.tip)
            step.at("hour", Vanish(unit.name, unit.hinge_name), *close, tempo=GENTLE)
            receives, gives = unit.readings(decimals=0)
            step.at("in", Appear(receives))
            step.at("out", Appear(gives))
            step.at("nudge", state.hand.to(LANDED + NUDGE), tempo=STEADY)
            step.at("same", Pulse(gives))
            back = unit.plot.to(LOWER, SUNK[0], (-28, 3))
            step.at("all", self.clearing(*unit.picture, unit.landed), back, tempo=1.6)
            step.at("forecast", Appear(*day.picture), state.hand.to(LANDED), tempo=0.7)
            step.play(state.hand.to(LANDED + 2.5), tempo=0.8)
            step.at("loss", Appear(loss), tempo=0.3)
            for lift in (0, 2.5, 0):
                step.play(state.hand.to(LANDED + lift), tempo=STEADY)
            step.at("slope", self.clearing(), Appear(*ground.picture, ground.sums))
            step.at("zero", Draw(ground.tangent), Pulse(ground.sums.picture[2]))
            step.at("stays", Pulse(ground.sums.picture[1]))
            step.at("again", Appear(counter(steps := Knob(2), (1.5, 1.3))))
            step.play(steps.to(facts.STEPS, rate_func=lambda time: time**8), tempo=GRAND)

    def other_knobs(self, state: State) -> Animation:
        upper, lower = UPPER.inset(right=7.1), LOWER.inset(right=7.1)
        unit, day = Unit(state, LEFT, (-1, 23.6), (-28, 3)), Day(upper, state.forecast)
        pivot = unit.plot.bead(0, LANDED), unit.plot.note(label("pivot"), 2.5, LANDED, "right")
        wiring, tilted = Wiring(state), 1 + facts.TILT
        diagram, (first, middle, last) = wiring.diagram, wiring.own
        diagram.at_once(diagram.light(*WIRES))
        names = [label(name, color=self.red) for name in ("input_weight", "output_weight")]
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(diagram, middle, *unit.picture, unit.tip))
            step.at("input", Appear(first, names[0].place((1.3, -1.95))))
            step.at("output", Appear(last, names[1].place((5.35, -1.95))))
        with self.step("others") as step:
            step.at("tilt", Appear(unit.landed, *pivot), state.weight.to(tilted), tempo=GENTLE)
            product = Readout("product", lambda: state.pull.value, (4.25, -1.35), size=38)
            step.at("output", Appear(product), state.weight.to(1), tempo=QUICK)
            step.play(state.pull.to(-60), tempo=STEADY)
            step.play(state.pull.to(facts.PULL), tempo=0.8)
            frames = [outline(dial, self.theme.ink, 0.06) for dial in wiring.own]
            frozen = label("frozen", size=LARGE).beside(middle, "right", 0.35)
            step.at("frozen", Vanish(*names), Draw(*frames), Appear(frozen))
            state.trained.value = 1
            gone = Vanish(unit.landed, unit.tip, product, *pivot)
            step.at("rest", gone, unit.plot.to(lower, *SUNK), diagram.light(), tempo=0.7)
            step.play(Appear(*day.picture, *wiring.others, steps := counter(state.trained)))
            step.meanwhile(state.train(), until="near")
            step.at("never", Flow(diagram.edges(0, 0, EVENING), unit.line), tempo=GENTLE)
            step.at("near", self.clearing(*day.picture, steps), day.plot.to(STAGE), tempo=STEADY)
            step.play(Appear(twin := label("reckless", size=LARGE).place((0, ROW))))
            step.at("feel", Appear(day.errors, score := day.score()))
        return Vanish(twin, score)

    def leak(self, state: State, unlabel: Animation) -> Ground:
        ground, self.only = Ground(state, WHOLE), label("only", size=32, color=self.red).place(TOP)
        level = Live(lambda: ground.plot.graph(ground.loss_at, self.red, 9, over=PLATEAU))
        was = Live(lambda: ground.plot.graph(facts.loss_at, width=3, over=PLATEAU, dashed=True))
        amount = Readout("leak", lambda: state.leak.value, (3.8, ROW), decimals=2, color=self.red)
        with self.step("leak") as step:
            step.at("rewind", unlabel, state.rewind(1), tempo=GENTLE)
            state.trained.value = 0
            step.at("only", self.clearing(), Appear(*ground.picture, self.only))
            step.at("plateau", Draw(level), tempo=0.7)
            self.tip_relu(step, state, amount)
            self.nudge_again(step, state, amount)
            step.at("ground", self.clearing(self.only), tempo=0.3)
            state.hand.value, state.leak.value = LANDED, 0
            step.play(Appear(*ground.picture, level, was))
            step.play(ground.plot.to(WHOLE, *TALL), tempo=STEADY)
            step.at("tilt", Appear(amount), state.leak.to(facts.LARGE_LEAK), tempo=2.5)
            step.play(Draw(downhill := ground.downhill(LANDED)), tempo=QUICK)
            step.at("large", Pulse(amount), tempo=STEADY)
            step.at("small", Vanish(downhill), state.leak.to(facts.LEAK), tempo=GENTLE)
            step.at("magnify", ground.plot.to(WHOLE, *CLOSE), tempo=SLOW)
            step.play(Draw(ground.downhill(LANDED)), tempo=QUICK)
        return ground

    def tip_relu(self, step: CuedStep, state: State, amount: Readout) -> None:
        x, y = phrase("pre_activation"), phrase("activation")
        bend = Plot(STAGE, (-28, 12), (-4, 12), x_name=x, y_name=y, zero_line=True, grid=False)
        graph = Live(lambda: bend.graph(state.passed, self.red, 4))
        side = Live(lambda: bend.graph(state.passed, self.red, 9, over=(-28, 0)))
        plain, name = (bend.note(label(one, size=HUGE), -13, 4) for one in ("relu", "leaky"))
        step.at("relu", self.clearing(self.only), Appear(bend, graph, plain))
        step.play(Draw(side))
        step.at("tip", Appear(amount), state.leak.to(facts.LARGE_LEAK), tempo=GENTLE)
        step.at("name", Vanish(plain), Appear(name))
        sunk = HOURS[::2] + LANDED
        step.at("through", Draw(bend.arrows(sunk, 0, state.passed(sunk))), tempo=GENTLE)

    def nudge_again(self, step: CuedStep, state: State, amount: Readout) -> None:
        unit, day = Unit(state, STAGE.inset(top=0.5), *NIGHT), Day(STAGE, state.forecast)
        unit.lifted.value, (receives, gives) = len(HOURS), unit.readings(decimals=2)
        close = *unit.picture, *unit.hours, unit.arrows, unit.tip, unit.landed
        step.at("hour", self.clearing(self.only, amount), Appear(*close))
        step.at("in", Appear(receives))
        step.at("out", Appear(gives))
        self.add(unit.plot.graph(unit.activation(), width=2, over=(0, LAST), dashed=True))
        step.at("nudge", state.hand.to(LANDED + NUDGE), tempo=GENTLE)
        step.at("forecast", self.clearing(self.only, amount), tempo=0.3)
        state.hand.value = LANDED
        whole, ghost = (day.plot.x_range, day.plot.y_range), state.forecast()
        step.play(Appear(*day.picture, day.errors))
        step.play(day.plot.to(STAGE, NIGHT[0], (364, 392)), tempo=GENTLE)
        value = Readout("forecast", lambda: float(state.forecast()(LAST)), (2.6, -0.7), decimals=1)
        was = day.plot.graph(ghost, width=2, over=(0, LAST), dashed=True)
        step.play(Appear(value, was), tempo=0.3)
        step.at("drops", state.hand.to(LANDED + NUDGE), tempo=GENTLE)
        step.at("needs", Vanish(value, was), day.plot.to(STAGE, *whole), tempo=1.6)
        step.play(Draw(day.plot.arrows(HOURS[-5:-1] + 0.5, 355, 270, self.red, 7)), tempo=QUICK)

    def revive(self, state: State, ground: Ground) -> None:
        day, steps = Day(ABOVE, state.forecast), counter(state.crept)
        with self.step("revival") as step:
            step.play(self.clearing(self.only, *ground.picture), ground.plot.to(BELOW), tempo=1.2)
            step.play(Appear(*day.picture, day.errors, steps))
            step.at("creep")
            step.meanwhile(state.creep_to(revival), until="cross")
            step.at("wide", ground.plot.to(BELOW, *WIDE), tempo=GENTLE)
            step.at("cross", Pulse(steps, day.picture[-1]), tempo=STEADY)
            step.at("on", state.creep_to(facts.HOME))

    def sum_up(self, state: State, ground: Ground) -> None:
        top, bottom = (row.columns(8.2, 4.7, gap=0.3) for row in UNDER_HEADLINE.rows(1, 1))
        mended, stuck = State(LANDED, facts.LEAK), State(LANDED)
        lands = Ground(mended, top[0], bare=True), Ground(stuck, bottom[0], bare=True)
        day, other = Day(top[1], mended.forecast), Day(bottom[1], stuck.network)
        kept, slopes = (*day.picture, day.errors), [land.slope for land in lands]
        names = label("leaky").place((-4.4, 0.6)), label("relu").place((-4.4, -2.45))
        twins = *lands[0].land, *lands[1].land, *kept, *other.picture, other.errors
        with self.step("summary") as step:
            step.play(self.clearing(self.only, *ground.land), ground.plot.to(WHOLE), tempo=0.8)
            state.hand.value, state.crept.value, state.leak.value = START, 0, 0
            step.play(Appear(ground.ball, ground.flight(LANDED, color=self.theme.muted)), tempo=0.3)
            self.walk(step, state, ground)
            step.at("twins", self.clearing(self.only), Appear(*twins, *names))
            step.at("leap", Draw(*(arcs := [land.flight(LANDED) for land in lands])), tempo=STEADY)
            self.add(*(land.bead for land in lands))
            step.at("follow", Vanish(*arcs), Appear(*slopes, counter(mended.crept)))
            step.at("tiny", mended.creep_to(revival), tempo=SLOW)
            step.play(mended.creep_to(facts.HOME), tempo=GENTLE)
            step.at("none", Vanish(slopes[0]), Pulse(slopes[1]), tempo=0.8)
            step.play(mended.crept.to(facts.STEPS), tempo=STEADY)
        with self.step("next") as step:
            step.play(self.clearing(self.only, *kept), day.plot.to(STAGE), tempo=1.5)
            step.at("well", Appear(day.plot.credit()))
