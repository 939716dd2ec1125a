from netlecture.stage import *
from netmath import leaky

from ..shared.bikes import DAY
from . import facts
from .day import Day
from .facts import BEST, EVENING, FAR_SLOPE, HOURS, LANDED, LAST, LOSS, NUDGE, START, revival
from .ground import CLOSE, RIGHT, ROW, WHOLE, WIDE, Ground
from .state import State
from .unit import NIGHT, SUNK, Unit

LEFT, BESIDE_DIAGRAM = Box(-6.6, -0.5, -2.94, 3.4), Box(0.2, 6.6, -2.94, 3.0)
UPPER, LOWER = Box(-6.53, 6.6, -0.2, 3.65), Box(-6.6, 6.6, -2.94, -0.25)
WIRES = Weight(0, 0, EVENING), Weight(1, EVENING, 0)


def counter(steps: Knob, at: tuple[float, float] = (4.2, ROW)) -> Readout:
    return Readout("count", lambda: int(steps.value), at)


class DyingRelu(Lesson):
    def construct(self) -> None:
        state, self.red = State(), self.theme.unit(EVENING)
        day = self.twins(state)
        self.one_knob(state, day)
        self.leap(state, self.trace(state, day))
        self.look_inside(state)
        ground = self.leak(state, self.other_knobs(state))
        self.revive(state, ground)
        self.sum_up(state, ground)

    def twins(self, state: State) -> Day:
        left, right = Box(-6.6, 6.6, -2.94, 2.45).columns(1, 1)
        first = Day(left, lambda: facts.CAREFUL.at(state.trained.value))
        second = Day(right, state.network)
        careful = label("careful", size=42).place((-3.2, 2.7))
        reckless = label("reckless", size=42).place((3.6, 2.7))
        with self.step("pair") as step:
            step.play(Appear(*first.picture, *second.picture))
            step.at("step", Appear(careful, reckless, counter(state.trained, (4.2, TOP[1]))))
            step.at("leap", state.trained.to(1), tempo=STEADY)
            step.at("train", state.train())
            step.at("good", Appear(first.errors, score := first.score()))
            step.at("bad", Appear(second.errors, second.score()))
            step.at("why", Dim(*first.picture, first.errors, score, careful), tempo=STEADY)
        return second

    def one_knob(self, state: State, day: Day) -> None:
        unit, slot = Unit(state, LOWER, SUNK[0], (-18, 12)), Box(-5.4, -2, 1.9, 2.7)
        name, span = phrase("bias_name"), (-18, -12)
        slider = Slider(state.hand, slot, name, span, self.red, decimals=1, size=LARGE)

        def tie() -> Figure:
            hour = -state.bias
            ends = [day.plot.point(hour, state.network()(hour)), unit.plot.point(hour, 0)]
            return Figure(path(ends, self.red, 3, dashed=True), bead(ends[1], self.red, 0.15))

        with self.step("knob") as step:
            step.play(self.clearing(*day.picture), day.plot.to(STAGE), state.rewind(0), tempo=2)
            step.at("unit", Appear(slider))
            step.at("line", day.plot.to(UPPER), tempo=0.8)
            step.play(Appear(unit.plot, unit.name), Draw(unit.line))
            step.at("joint", Appear(Live(tie)))
            step.at("on", Draw(unit.hinge))
            pull = day.plot.between(state.network(), facts.DEAD, self.red, over=DAY)
            step.at("pull", Appear(pull))
            step.at("early", Vanish(pull), Appear(day.errors))
            step.at("lower", state.hand.to(-15), tempo=GENTLE)

    def trace(self, state: State, day: Day) -> Ground:
        ground, kept = Ground(state, RIGHT), (*day.picture, day.errors)
        ground.traced.value = START, START
        with self.step("valley") as step:
            step.at("plot", self.clearing(*kept), day.plot.to(LEFT), state.hand.to(START), tempo=1)
            step.play(Appear(*ground.picture))
            step.at("left", *ground.trace_to(-14.2))
            step.at("falls", *ground.trace_to(-15.5))
            step.at("best", *ground.trace_to(BEST), tempo=0.8)
            time = label("half_past", int(-BEST), size=LARGE, color=self.red)
            step.play(
                Appear(time.place(day.plot.point(-BEST, 410)), best := day.plot.drop(-BEST, 385))
            )
            step.at("rises", *ground.trace_to(-20.5))
            step.at("edge", Vanish(time, best), *ground.trace_to(facts.EDGE - 0.5))
            step.at("level", *ground.trace_to(-28))
            step.at(
                "name", Vanish(*kept), ground.plot.to(WHOLE), ground.traced.to(WIDE[0]), tempo=1
            )
            step.play(Appear(ground.plot.note(label("valley", size=LARGE), BEST + 0.2, 2400)))
            self.plateau = ground.plot.note(label("plateau", size=LARGE), -24.4, 6600)
            step.at("plateau", Appear(self.plateau))
        return ground

    def leap(self, state: State, ground: Ground) -> None:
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
            self.add(
                Live(lambda: ground.flight(LANDED, flown.value)), sums := ground.sums.snapshot()
            )
            step.play(flown.to(1), tempo=SLOW)
            state.hand.value = LANDED
            step.play(Appear(ground.ball))
            shorter = ground.flight(FAR_SLOPE, color=self.theme.muted)
            step.at("before", Draw(shorter), tempo=GENTLE)
            step.at("back", Draw(back := ground.downhill(FAR_SLOPE)), tempo=QUICK)
            step.at("lands", Vanish(shorter, back, sums), Pulse(self.plateau), tempo=STEADY)

    def look_inside(self, state: State) -> None:
        unit, ground = Unit(state, STAGE, SUNK[0], (-28, 12)), Ground(state, RIGHT)
        with self.step("inside") as step:
            step.play(self.clearing(), tempo=0.4)
            state.hand.value = START
            step.play(Appear(*unit.picture, unit.name, unit.hinge_name))
            step.at("line", state.hand.to(LANDED), tempo=GENTLE)
            step.at("off", unit.plot.to(STAGE, *SUNK))
            tally = Readout("off", lambda: int(unit.lifted.value), (1.9, -1.6))
            step.at("every", Appear(unit.arrows, tally), tempo=0.2)
            step.play(unit.lifted.to(len(HOURS), rate_func=linear), tempo=STEADY)
            dead = label("dead", size=GIANT, color=self.red).place((3.8, -1.2))
            step.at("dead", Vanish(tally), Appear(dead))
        with self.step("still") as step:
            step.at("up", Vanish(dead), Appear(unit.landed), state.hand.to(LANDED + NUDGE))
            close = unit.plot.to(STAGE, *NIGHT), state.hand.to(LANDED), Appear(unit.tip)
            step.at("hour", Vanish(unit.name, unit.hinge_name), *close, tempo=GENTLE)
            at = unit.plot.point(LAST + 0.3, facts.received + NUDGE / 2)
            given = Readout("receives", lambda: LAST + state.bias, at, decimals=1)
            step.at("in", Appear(given))
            passed = label("gives", 0, size=LARGE).place(unit.plot.point(LAST + 0.3, 0.7), "left")
            step.at("out", Appear(passed))
            step.at("nudge", state.hand.to(LANDED + NUDGE), tempo=STEADY)
            step.at("same", Pulse(passed))
            step.at("all", Vanish(given, passed, unit.tip), unit.plot.to(STAGE, *SUNK), tempo=1)
            step.at("loss", Vanish(unit.arrows), unit.plot.to(LEFT), tempo=0.7)
            step.play(Appear(*ground.picture))
            for bias in (LANDED - NUDGE, LANDED + NUDGE, LANDED):
                step.play(state.hand.to(bias), tempo=0.8)
            step.at("slope", Vanish(*unit.picture, unit.landed), ground.plot.to(WHOLE), tempo=1)
            step.play(Appear(ground.sums))
            step.at("zero", Draw(ground.tangent))
            step.at("stays", Pulse(ground.sums.picture[-1]))
            step.at("again", Appear(counter(steps := Knob(2), (1.7, 1.6))))
            step.play(steps.to(facts.STEPS, rate_func=lambda time: time**8), tempo=GRAND)

    def other_knobs(self, state: State) -> Day:
        unit, day = Unit(state, BESIDE_DIAGRAM, *SUNK), Day(BESIDE_DIAGRAM, state.forecast)
        slot = UNDER_HEADLINE.inset(0.5, 0.5, 0.5)
        diagram = NetworkDiagram(state.network, slot, radius=0.62)
        diagram.at_once(diagram.fill("graph", Node(1, 0), Node(1, 1), Node(1, 2), over=[DAY]))
        bias = label("bias", round(LANDED, 1), size=42, color=self.red)
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(diagram, bias.beside(diagram.node(1, 2), "below")))
            step.play(diagram.light(*WIRES))
            for cue, wire, side in zip(("input", "output"), WIRES, (-1, 1), strict=True):
                middle = diagram.edges(wire.layer, wire.source, wire.target).get_center()
                name = label(f"{cue}_weight", size=LARGE, color=self.red)
                name.place(middle + (1.6 * side, -0.85, 0))
                step.at(cue, Appear(Label("?", GIANT).place(middle).backed(), name))
        with self.step("others") as step:
            aside = diagram.into(Box(-6.6, -0.2, -2.2, 3.5), 0.5), diagram.write(*WIRES)
            step.play(self.clearing(diagram), *aside, tempo=0.8)
            bias.beside(diagram.node(1, EVENING), "below", 0.3)
            step.at("tilt", Appear(bias, *unit.picture, unit.landed))
            step.play(state.weight.to(1 + facts.TILT), tempo=GENTLE)
            product = Readout("product", lambda: state.pull.value, (2.3, 2.8), color=self.red)
            step.at("output", Appear(product), state.weight.to(1), tempo=QUICK)
            step.play(state.pull.to(-60), tempo=STEADY)
            step.play(state.pull.to(facts.PULL), tempo=0.8)
            frames = Figure(
                *(outline(text, self.theme.ink) for text in (bias, *map(diagram.text_of, WIRES)))
            )
            frozen = label("frozen", size=LARGE).beside(bias, "right", 0.35)
            step.at("frozen", Draw(frames), Appear(frozen))
            state.trained.value = 1
            written = diagram.write(*diagram.weights(), Bias(0, 0), Bias(0, 1))
            base = Readout("base", state.base, (-1.45, 1.5), decimals=1, size=BODY)
            shown = Appear(*day.picture, base, counter(state.trained)), diagram.light(), written
            step.at("rest", Vanish(*unit.picture, unit.landed, product), *shown, tempo=QUICK)
            step.meanwhile(state.train(), until="near")
            step.at("never", diagram.light(*WIRES), Dim(base))
            step.play(Flow(diagram.edges(0, 0, EVENING)), tempo=GENTLE)
            gone = Vanish(diagram, bias, base, frames, frozen)
            step.at("near", gone, day.plot.to(STAGE), tempo=STEADY)
            step.play(Appear(twin := label("reckless", size=LARGE).place((0, ROW))))
            step.at("feel", Appear(day.errors, score := day.score()))
        self.verdict = twin, score
        return day

    def leak(self, state: State, day: Day) -> Ground:
        ground, across, up = Ground(state, RIGHT), phrase("pre_activation"), phrase("activation")
        axes = Plot(
            LEFT, (-28, 14), (-15, 22), x_name=across, y_name=up, zero_line=True, grid=False
        )
        graph = Live(lambda: axes.graph(leaky(state.leak.value), self.red, 8))
        plain = label("relu", size=LARGE, color=self.red).place((-4, 1.4))
        with self.step("leak") as step:
            step.at("rewind", Vanish(*self.verdict), state.rewind(1), tempo=GENTLE)
            step.play(self.clearing(*day.picture, day.errors), day.plot.to(LEFT), tempo=STEADY)
            state.trained.value = 0
            step.play(Appear(*ground.picture))
            step.at("relu", Vanish(*day.picture, day.errors), Appear(axes, graph, plain))
            step.at(
                "leak", Vanish(*ground.picture), axes.to(STAGE, (-28, 5), (-0.6, 1.4)), tempo=STEADY
            )
            name = label("leaky", size=LARGE, color=self.red).place((-3.4, 1.4))
            step.play(Vanish(plain), Appear(name), state.leak.to(facts.LEAK), tempo=STEADY)
            given, passed = -20, -20 * facts.LEAK
            example = axes.note(
                Formula(f"{given} -> {passed}", LARGE), given, passed, "below right"
            )
            step.at(
                "hundredth", Appear(axes.bead(given, passed), axes.drop(given, passed), example)
            )
            day, ground = Day(STAGE, state.forecast), Ground(state, WHOLE)
            before = day.plot.graph(facts.DEAD, self.theme.muted, 3, over=DAY, dashed=True)
            step.at("same", self.clearing(), Appear(*day.picture, before))
            last = Readout(
                "forecast", lambda: float(state.forecast()(LAST)), (2.1, 2.95), decimals=1
            )
            bias = Readout("bias", lambda: state.bias, (-5, 2.2), decimals=1, color=self.red)
            tip = Live(lambda: day.plot.bead(LAST, state.forecast()(LAST)))
            step.at("through", Appear(last, bias, tip))
            step.play(state.hand.to(LANDED + 2 * NUDGE), tempo=GENTLE)
            excess = label("too_high", size=LARGE, color=self.theme.second).place((3.3, 0))
            step.at("high", Appear(day.errors, excess), state.hand.to(LANDED), tempo=STEADY)
            step.at("loss", self.clearing(), Appear(*ground.picture))
            step.at("zoom", Appear(ground.unleaked), ground.plot.to(WHOLE, *CLOSE), tempo=SLOW)
            slope = label("tilt", round(ground.slope_at(LANDED)), size=LARGE).place((0.8, 1.7))
            plain = label("relu", size=42).beside(ground.plot.point(-24.6, LOSS(LANDED)), "above")
            step.at("tilt", Appear(ground.downhill(LANDED), slope, plain))
        return ground

    def revive(self, state: State, ground: Ground) -> None:
        unit, day = Unit(state, LEFT, (18.6, 23.6), (-6, 2)), Day(LEFT, state.forecast)
        name = label("pre_activation", size=42, color=self.red).place((-4, 2.6))
        line, steps = (
            (unit.plot, unit.line, unit.rings, unit.tip, name),
            counter(state.crept, (3.6, 1.6)),
        )
        with self.step("revival") as step:
            step.at("creep", self.clearing(*ground.picture), Appear(ground.sums, steps))
            step.play(state.creep_to(revival // 3))
            step.at("rise", Vanish(ground.sums), ground.plot.to(RIGHT), tempo=0.7)
            step.meanwhile(state.creep_to(revival), until="cross")
            step.play(Appear(*line))
            step.at("cross", Pulse(steps, unit.tip))
            above = Vanish(steps), Appear(counter(state.crept)), state.creep_to(revival + 3)
            step.at("fall", ground.plot.to(RIGHT, *WIDE), *above, tempo=STEADY)
            step.at("away", Vanish(*line), Appear(*day.picture, day.errors), tempo=0.3)
            step.play(state.creep_to(revival + 8))
            step.at("back", state.creep_to(facts.HOME), tempo=SLOW)

    def sum_up(self, state: State, ground: Ground) -> None:
        day = Day(STAGE, state.forecast)
        stuck = Live(lambda: ground.plot.dots(LANDED, LOSS(LANDED), radius=0.15, marker="ring"))
        plain = ground.plot.note(label("relu", size=LARGE), LANDED, LOSS(LANDED), "below right")
        with self.step("summary") as step:
            step.play(self.clearing(*ground.picture), ground.plot.to(WHOLE), tempo=STEADY)
            prints = [ground.footprint(bias) for bias in facts.WALK]
            step.at("smaller", Appear(*prints, lag_ratio=0.5), tempo=GENTLE)
            step.at("follow", Vanish(*prints, ground.ball), state.crept.to(0), tempo=0.15)
            step.play(Appear(ground.ball, ground.unleaked, stuck), tempo=0.3)
            step.play(ground.plot.to(WHOLE, *CLOSE), tempo=GENTLE)
            name = label("leaky", size=LARGE).place((0.8, 1.7))
            step.at("tiny", Appear(name), state.creep_to(revival))
            step.at("none", Appear(plain))
            step.play(Pulse(stuck), tempo=GENTLE)
            step.play(Vanish(name), ground.plot.to(WHOLE, *WIDE), tempo=STEADY)
            step.play(state.creep_to(facts.HOME), tempo=GENTLE)
            step.play(Appear(name.beside(ground.point(BEST), "above", 1.2)))
        with self.step("next") as step:
            step.play(self.clearing(), Appear(*day.picture, day.plot.credit()))
            step.at("well", Appear(day.errors))
