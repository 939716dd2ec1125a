from netlecture.stage import *
from netmath import relu, sigmoid

from ..shared.bike_plot import BikePlot
from . import facts
from .chain import SLOT, UPPER, Chain, bar, upright
from .close_up import Day, Nudge, axes
from .facts import BLOCKED, CURE, EVENING, RUNS, THREE_SIGMOIDS, depth, start, units
from .learner import EarlyLoss, Learner
from .web import ON_UNITS, ROUTE_UNITS, ROUTE_WEIGHTS, Web, color_of, nudge_color

WHOLE, INSET = Box(-6.6, 6.6, -2.9, 2.95), Box(-5.2, -0.9, 0.6, 2.95)
TOP_RIGHT, LOW = Box(3.2, 6.4, 2.1, 3.1), Box(0.6, 4.6, -2.1, -1.1)
TAILS, CLOSE_LOSS = ((-6.4, 0), (2.5, 0.78)), (31_000, 44_000)
NOON_INSET, EVENING_INSET = Box(-5.9, -1.1, 0.55, 3.05), Box(0.7, 5.5, -1.85, 0.65)
WHOLE_S, RAMP, MIDDLE = ((-6.4, 6.4), (0, 1.05)), ((-6.4, 6.4), (-1.2, 5.2)), (-1.5, 1.5)


class WhyRelu(Lesson):
    def construct(self) -> None:
        web = Web(THREE_SIGMOIDS, INSET.inset(0.1, 0.5))
        learner, day = Learner(RUNS[sigmoid], BikePlot(STAGE)), Day(axes(*WHOLE_S))
        losses = Plot(STAGE, (-2.5, 3), (0, 80_000), x_name=phrase("early"), y_name=phrase("loss"))
        self.get_stuck(web, learner)
        self.follow_a_path(web, learner, fading := Chain(sigmoid))
        self.quarter(web, fading, level := EarlyLoss(losses, sigmoid))
        self.saturate(web, day, day.plot)
        self.keep_climbing(day, day.plot, lasting := Chain(relu))
        self.go_round(lasting.web, lasting)
        self.survive(lasting.web, learner, level)

    def get_stuck(self, web: Web, learner: Learner) -> None:
        plot, color = learner.plot, color_of(sigmoid)
        size = label("units", units, size=LARGE, color=color).place((-4.2, 3.4))
        layers = label("layers", depth, size=LARGE, color=color).place((4.2, 3.4))
        average = plot.note(label("average", round(facts.AVERAGE)), 15, facts.AVERAGE, "above")
        with self.step("stuck") as step:
            step.play(Appear(*learner.data))
            step.at("three", Appear(*web.parts), Draw(plot.graph(THREE_SIGMOIDS, over=(0, 23))))
            step.at("deep", self.clearing(*web.parts), *web.grow(start(sigmoid), WHOLE))
            step.play(Appear(size, layers))
            step.at("train", Vanish(size, layers), *web.into(INSET))
            step.play(Appear(*learner.parts))
            step.play(learner.train())
            step.at("stuck", Appear(average), Pulse(learner.fit.graph))
            step.at("wrong", Draw(learner.fit.errors), Vanish(average), tempo=GENTLE)

    def follow_a_path(self, web: Web, learner: Learner, chain: Chain) -> None:
        last = learner.slider(learner.last, LOW, (-1, 1)), web.marked(*ROUTE_WEIGHTS[-1].ends)
        early = learner.slider(learner.early, LOW, (0, 6)), web.marked(*ROUTE_WEIGHTS[0].ends)
        with self.step("path") as step:
            step.at("loss", Vanish(learner.count), Pulse(learner.error, learner.fit.errors))
            step.at("last", Appear(*last), *web.light(ROUTE_UNITS[-1:]))
            step.at("moves", learner.last.to(facts.LAST_NUDGE), tempo=STEADY)
            step.at("early", learner.last.to(0), tempo=QUICK)
            step.play(Vanish(*last), Appear(*early), *web.light(ROUTE_UNITS[:1]), tempo=QUICK)
            step.play(learner.early.to(facts.EARLY_TURN), tempo=SLOW)
            step.at("turn", self.clearing(*web.parts), *web.into(WHOLE))
            x, y, _ = web.diagram.centre(1, facts.ROUTE[1])
            nudge = Figure(bar(upright(x - 0.55, y - 0.45, 0.7, 0.2)))
            name = label("nudge", color=nudge_color()).place((x - 0.75, y - 0.15), "right")
            step.at("receives", Appear(nudge, name), Pulse(web.diagram.node(1, facts.ROUTE[1])))
            step.at("path", *web.light(ROUTE_UNITS, *ROUTE_WEIGHTS[1:]), tempo=QUICK)
            step.play(Flow(web.marked(*ROUTE_UNITS), color=nudge_color()), tempo=SLOW)
            growing = *web.grow(facts.chain(sigmoid), SLOT), Become(nudge, chain.bars)
            step.at("chain", Vanish(name), *growing, tempo=GENTLE)
            step.play(Appear(chain.name))
            ones = chain.over(5.5, label("weights", 1, size=HUGE, color=color_of(sigmoid)), 0.2)
            step.at("ones", web.diagram.write(*web.diagram.weights()), Appear(ones))

    def quarter(self, web: Web, chain: Chain, loss: EarlyLoss) -> None:
        nudge, sketch = Nudge(axes(*WHOLE_S), sigmoid, Knob(1), size=1), web.sketch()
        ratio, slope = nudge.slope(-0.6, 3, decimals=2)
        with self.step("one") as step:
            step.play(self.clearing(), Become(sketch, nudge.curve), Appear(nudge.plot))
            step.at("close", *nudge.slide(0, MIDDLE, (0, 1.15)))
            step.at("in", Appear(nudge.run, nudge.names[0]))
            step.at("out", Appear(nudge.rise, nudge.names[1]))
            step.at("slope", Appear(ratio))
            step.at("name", Appear(label("derivative", size=LARGE).place((2.4, 3), "left")))
            step.at("slide", Vanish(*nudge.names), Appear(slope), *nudge.slide(3.3, (-0.5, 4.5)))
            self.wait(1)
            step.play(*nudge.slide(-3.3, (-4.5, 0.5)), tempo=SLOW)
            step.at("middle", *nudge.slide(0, MIDDLE))
            step.play(Appear(*nudge.names), nudge.parts.to(CURE), tempo=STEADY)

        stuck, plot = Web(start(sigmoid), INSET), loss.plot
        with self.step("million") as step:
            self.clear_to(nudge.curve, nudge.run)
            step.play(Become(nudge.curve, sketch := web.sketch()), Become(nudge.run, chain.bars))
            step.play(Appear(*web.parts, *chain.parts[1:]), tempo=0.3)
            self.remove(sketch)
            step.at("quarter", chain.reach.to(1), tempo=STEADY)
            step.at("second", chain.reach.to(2), tempo=STEADY)
            step.at("zoom", Appear(chain.lens), chain.opened.to(1), tempo=STEADY)
            step.at("third")
            for column in range(3, depth + 1):
                beat = 0.15 * step.until("After")
                step.play(chain.reach.to(column), chain.zoom.to(column - 1), tempo=beat)
                self.wait(beat)
            step.at("end", chain.opened.to(0), tempo=STEADY)
            step.play(Vanish(chain.lens), Appear(chain.result(GIANT, 0.7)))
            step.at("back", self.clearing(), Appear(plot, *stuck.parts), tempo=0.3)
            step.play(Appear(stuck.marked(*ROUTE_WEIGHTS[0].ends)), Draw(loss.curve), tempo=STEADY)
            step.play(Appear(loss.ball, loss.tangent))
            step.at("frozen", plot.to(y=CLOSE_LOSS), tempo=GENTLE)
            step.play(Pulse(loss.ball))
            step.at("name", Appear(label("vanishing", size=HUGE).place((3.1, 1.4)).backed()))

        hopes, fours = chain.hopes(), headline("weights", CURE, color=color_of(sigmoid))
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(*web.parts, chain.bars, chain.factors, chain.name))
            step.at("quarters", Pulse(*chain.factors.picture, lag_ratio=0.1))
            step.at("four", *web.grow(facts.chain(sigmoid, CURE), SLOT), Appear(fours))
            step.play(Become(chain.bars, Chain(sigmoid).bars), Draw(*hopes, lag_ratio=0.15))
            step.at("first", Vanish(fours), Dim(*hopes[1:]), Appear(chain.over(1, Label("?", 70))))

    def saturate(self, web: Web, day: Day, plot: Plot) -> None:
        noon = Live(lambda: day.inset(facts.NOON, NOON_INSET, [(0, 1), (3, 2)]))
        evening = Live(lambda: day.inset(EVENING, EVENING_INSET, [(1, 2), (0, 3)]))
        tails = [plot.band((z, z + 3.9), heights=(y, y + 0.22)) for z, y in TAILS]
        names = [label("saturated", size=LARGE).place(tail.get_center()) for tail in tails]
        with self.step("tails") as step:
            step.play(self.clearing(), Become(web.sketch(), day.curve), Appear(plot))
            step.at("hours", Appear(day.dots))
            step.at("zero", Appear(day.noon))
            step.at("one", Appear(day.evening))
            step.at("weight", Appear(day.slider))
            step.at("quarter", Vanish(day.noon), Appear(noon))
            step.at("later", Vanish(day.evening), Appear(evening))
            step.at("up", Dim(evening), day.weight.to(CURE).taking(GRAND))
            step.at("whole", Pulse(noon.picture[-1]))
            step.at("input", Dim(noon), Undim(evening), day.weight.to(1), tempo=STEADY)
            step.at("pushed", day.weight.to(CURE), tempo=GRAND)
            step.at("long", Pulse(evening.picture[3]))
            step.at("share", Undim(noon), Pulse(evening.picture[-1]))
            step.at("wide", Vanish(noon, evening), Appear(*tails))
            step.at("name", Appear(*names))
            step.at("care", Pulse(day.dots))
            step.at("tanh", Pulse(day.curve))
            step.at("too", Pulse(*tails))
            step.at("better", Pulse(*names))

    def keep_climbing(self, day: Day, plot: Plot, chain: Chain) -> None:
        nudge, web = Nudge(plot, relu, day.weight, size=0.3), chain.web
        nudge.x.value, slope = 0.3, nudge.slope(-1.6, 1, decimals=0)
        ceiling = Live(lambda: plot.path([(-1, 1), (6.4, 1)], self.theme.muted, 3, dashed=True))
        name = label("relu", size=HUGE, color=color_of(relu)).place((0.4, 2.7))
        with self.step("relu") as step:
            step.play(self.clearing(*day.parts), Appear(ceiling))
            gap = plot.gap(6, 0, 1)
            step.at("height", Draw(gap), Appear(Formula("1", HUGE).beside(gap, "left")))
            step.at("used", Appear(day.evening), Draw(plot.gap(CURE, 0, float(sigmoid(CURE)))))
            step.at("room", self.clearing(*day.parts, ceiling), plot.to(None, *RAMP, equal=True))
            step.at("line", day.line.to(1), tempo=GENTLE)
            step.at("bends", day.line.to(0), tempo=STEADY)
            low, high = (path(arc(plot.point(z, sigmoid(z)), 0.6)) for z in (-1.6, 1.6))
            step.play(Draw(low, high), tempo=QUICK)
            step.at("keep", Vanish(high), Pulse(low))
            step.at("climb", day.straight.to(0.5), tempo=SLOW)
            step.at("relu", Vanish(ceiling, low), day.straight.to(1), Appear(name), tempo=STEADY)
            step.at("far", Appear(nudge.run, nudge.rise))
            step.play(nudge.x.to(1), tempo=GENTLE)
            step.at("slope", Appear(*slope, *nudge.names))
            step.at("ones", Vanish(*nudge.names, *slope), day.weight.to(1), tempo=GENTLE)
            step.play(plot.to(None, (-1.8, 1.8), (-0.3, 1.5)), tempo=GENTLE)
            step.at("chain", self.clearing(nudge.rise), Become(nudge.rise, chain.bars))
            web.diagram.at_once(web.diagram.write(*web.diagram.weights()))
            step.play(Appear(*web.parts, *chain.parts[1:], headline("weights", 1)), tempo=0.3)
            step.play(chain.reach.to(depth, rate_func=linear))
            step.at("whole", Appear(chain.result()))

    def go_round(self, web: Web, chain: Chain) -> None:
        reach, push, on = Knob(0), Knob(2), [one for one in ROUTE_UNITS if one.column != BLOCKED]
        count = headline("off_count", EVENING, units - len(ON_UNITS), units)
        with self.step("off") as step:
            blocking = *web.light(on, *web.diagram.weights()[: BLOCKED - 1]), chain.passing.to(0)
            step.at("block", self.clearing(*web.parts, *chain.parts), *blocking, tempo=STEADY)
            step.play(Appear(chain.over(BLOCKED - 0.3, label("off", size=LARGE), 0.08)))
            step.at("wide", self.clearing(*web.parts), web.diagram.rub_out(), tempo=0.3)
            step.play(*web.grow(start(relu), WHOLE))
            step.at("half", Appear(count), *web.light(ON_UNITS))
            ways = Live(lambda: web.ways_round(reach.value).set_stroke(width=push.value))
            step.at("round", Appear(ways), reach.to(depth + 1, rate_func=linear))
            step.at("scale", Vanish(count), Appear(headline("scaled")))
            step.at("push", push.to(4.5), tempo=STEADY)

    def survive(self, web: Web, stuck: Learner, level: EarlyLoss) -> None:
        learner, loss = Learner(RUNS[relu], plot := stuck.plot), EarlyLoss(level.plot, relu)
        fading, lasting = Chain(sigmoid, UPPER, 1.5), Chain(relu, SLOT, 1.5)
        stuck.early.value, graph, color, red = 0, stuck.fit.graph, color_of(relu), color_of(sigmoid)
        slider = learner.slider(learner.early, TOP_RIGHT, (0, 6))
        count = Readout("relus", lambda: lasting.reach.value, (-1.5, 3), size=HUGE, color=color)
        ghost = plot.path([(0, facts.AVERAGE), (23, facts.AVERAGE)], red, 4).faded(0.6)
        name = plot.note(label("stuck", color=red), 14.5, 215)
        lost = plot.note(label("lost", facts.stuck_error, size=LARGE, color=red), 15.2, 220)
        won = plot.note(label("won", facts.relu_error, size=LARGE, color=color), 15.2, 280)
        with self.step("survive") as step:
            step.play(self.clearing(*web.parts), *web.grow(start(sigmoid), INSET))
            step.play(Appear(*stuck.data, graph, stuck.count))
            step.at("start", Appear(ghost, name), stuck.step.to(0), tempo=STEADY)
            swapping = *web.grow(start(relu), INSET), Become(graph, learner.fit.graph)
            step.at("swap", Vanish(stuck.count), *swapping, tempo=GENTLE)
            step.at("same", Appear(slider, wire := web.marked(*ROUTE_WEIGHTS[0].ends)))
            step.at("turn", learner.early.to(facts.EARLY_TURN), tempo=SLOW)
            step.play(learner.early.to(0), tempo=GENTLE)
            step.at("back", self.clearing(*web.parts, wire), Appear(loss.plot, level.curve))
            step.play(Become(level.curve, loss.curve), tempo=STEADY)
            step.play(Appear(loss.ball, loss.tangent))
            step.play(loss.weight.to(facts.VALLEY), tempo=SLOW)
            step.at("train", self.clearing(*web.parts), Appear(*learner.parts, ghost))
            step.play(learner.train(), tempo=2 * GRAND)
            step.play(Vanish(learner.error), Appear(lost, won))
            step.at("moral", self.clearing(*web.parts), *web.grow(facts.chain(relu), SLOT))
            for diagram in web.diagram, fading.web.diagram:
                diagram.at_once(diagram.write(*diagram.weights()))
            step.play(Appear(*fading.web.parts, *fading.parts[:3], *lasting.parts[:3]))
            step.at("quarter", fading.reach.to(depth, rate_func=linear), tempo=GENTLE)
            step.play(Appear(fading.result(LARGE, 0.1)))
            step.at("one", lasting.reach.to(depth, rate_func=linear), tempo=GENTLE)
            step.play(Appear(lasting.result()))
            step.at(
                "ever", self.clearing(*lasting.parts[:3]), Appear(lasting.units, count), tempo=0.3
            )
            step.play(lasting.height.to(3.6), tempo=QUICK)
            step.play(lasting.reach.to(30), lasting.scroll.to(23), tempo=7)

        day = Day(axes((-3.3, 1.9), (0, 2.3), equal=True), straight=1)
        unit = unit_icons((-2.6, 1.2), 1.2, color)
        unit[0].set_fill(self.theme.tint(color, 0.35), 1)
        with self.step("next") as step:
            step.play(self.clearing(), Appear(day.plot, day.curve, day.dots, unit))
            step.at("off", Appear(day.plot.note(label("zero", size=LARGE), -1.65, 0.25)))
            step.at("slide", day.bias.to(-1.6), tempo=GENTLE)
            step.play(Dim(unit, day.curve), tempo=STEADY)
