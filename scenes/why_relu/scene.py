from netlecture.stage import *
from netmath import relu, sigmoid

from ..shared.bike_plot import BikePlot
from . import facts
from .chain import SLOT, Chain, bar, upright
from .close_up import Day, Nudge, axes, passage
from .facts import BLOCKED, CURE, EVENING, NOON, RUNS, THREE_SIGMOIDS, depth, start, units
from .learner import Learner, rivals
from .web import ON_UNITS, ROUTE_UNITS, ROUTE_WEIGHTS, Web, color_of, nudge_color

WHOLE, INSET = Box(-6.6, 6.6, -2.9, 2.95), Box(-5.2, -0.9, 0.6, 2.95)
TOP_RIGHT, UP_THE_ARM = Box(3.2, 6.4, 2.1, 3.1), ((-0.8, 10.4), (4, 9.3))
WHOLE_S, RAMP = ((-6.4, 6.4), (0, 1.05)), ((-4.8, 6.4), (0, 5.3))


class WhyRelu(Lesson):
    def construct(self) -> None:
        web = Web(THREE_SIGMOIDS, INSET.inset(0.1, 0.5))
        learner, day = Learner(RUNS[sigmoid], BikePlot(STAGE)), Day(axes(*WHOLE_S))
        fading, lasting = Chain(sigmoid), Chain(relu)
        self.get_stuck(web, learner)
        self.follow_a_path(web, learner, fading)
        self.quarter(web, fading)
        self.saturate(web, day, day.plot)
        self.keep_climbing(day, day.plot, lasting)
        self.go_round(lasting.web, lasting)
        self.survive(lasting.web, learner)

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
        slot, first = Box(0.6, 4.6, -2.1, -1.1), ROUTE_UNITS[0]
        last = learner.slider(learner.last, slot, (-1, 1)), web.marked(*ROUTE_WEIGHTS[-1].ends)
        early = learner.slider(learner.early, slot, (0, 6)), web.marked(Node(0), first)
        with self.step("path") as step:
            step.at("loss", Vanish(learner.count), Pulse(learner.error, learner.fit.errors))
            step.at("last", Appear(*last), *web.light(ROUTE_UNITS[-1:]))
            step.at("moves", learner.last.to(facts.LAST_NUDGE), tempo=STEADY)
            step.at("early", learner.last.to(0), tempo=QUICK)
            step.play(Vanish(*last), Appear(*early), *web.light(ROUTE_UNITS[:1]), tempo=QUICK)
            step.play(learner.early.to(facts.EARLY_TURN), tempo=SLOW)
            step.at("turn", self.clearing(*web.parts), *web.into(WHOLE))
            x, y, _ = web.diagram.centre(first.column, first.index)
            nudge = Figure(bar(upright(x - 0.55, y - 0.45, 0.7, 0.2)))
            name = label("nudge", color=nudge_color()).place((x - 0.75, y - 0.15), "right")
            step.at("receives", Appear(nudge, name), Pulse(web.diagram.node(1, first.index)))
            step.at("path", *web.light(ROUTE_UNITS, *ROUTE_WEIGHTS[1:]), tempo=QUICK)
            step.play(Flow(web.marked(*ROUTE_UNITS), color=nudge_color()), tempo=SLOW)
            growing = *web.grow(facts.chain(sigmoid), SLOT), Become(nudge, chain.bars)
            step.at("chain", Vanish(name), *growing, tempo=GENTLE)
            step.play(Appear(chain.over(0, label("nudge", color=nudge_color()), 1.1)))
            ones = chain.over(5.5, label("weights", 1, size=HUGE, color=color_of(sigmoid)), 0.2)
            step.at("ones", web.diagram.write(*web.diagram.weights()), Appear(ones))

    def quarter(self, web: Web, chain: Chain) -> None:
        nudge, sketch, middle = Nudge(axes(*WHOLE_S), sigmoid, Knob(0)), web.sketch(), (-1.5, 1.5)
        with self.step("one") as step:
            step.play(self.clearing(), Become(sketch, nudge.curve), Appear(nudge.plot))
            step.at("close", *nudge.slide(0, middle, (0, 1.15)))
            step.at("in", Appear(nudge.run, nudge.names[0]))
            step.at("out", Appear(nudge.rise, nudge.names[1]))
            step.at("slope", Appear(nudge.slope(3)))
            step.at("name", Appear(label("derivative", size=LARGE).place((2.4, 3), "left")))
            step.at("slide", Vanish(*nudge.names), *nudge.slide(3.3, (-0.5, 4.5)))
            self.wait(1)
            step.play(*nudge.slide(-3.3, (-4.5, 0.5)), tempo=SLOW)
            step.at("middle", *nudge.slide(0, middle))
            step.play(Appear(*nudge.names, nudge.quarters()))

        zoom = Readout("zoom", lambda: CURE ** round(chain.zoom.value), (3.7, 3.5), size=BODY)
        with self.step("million") as step:
            self.clear_to(nudge.curve, nudge.run)
            step.play(Become(nudge.curve, sketch := web.sketch()), Become(nudge.run, chain.bars))
            step.play(Appear(*web.parts, chain.rules, chain.factors), tempo=0.3)
            self.remove(sketch)
            step.at("quarter", chain.reach.to(1), tempo=STEADY)
            step.at("second", chain.reach.to(2), tempo=STEADY)
            step.at("zoom", Appear(zoom), chain.zoom.to(1), tempo=STEADY)
            step.at("third")
            beat = step.until("After") / (depth - 2) / 2
            for column in range(3, depth + 1):
                step.play(chain.reach.to(column), tempo=beat)
                step.play(chain.zoom.to(column - 1), tempo=beat)
            step.at("end", Appear(chain.result()))
            step.at("back", chain.zoom.to(0), tempo=GRAND)
            step.at("name", Vanish(zoom), Appear(headline("vanishing")))

        hopes, fours = chain.hopes(), headline("weights", CURE, color=color_of(sigmoid))
        with self.step("predict") as step:
            self.clear_to(*web.parts, chain.bars, chain.factors)
            step.at("quarters", Pulse(*chain.factors.picture, lag_ratio=0.1))
            step.at("four", *web.grow(facts.chain(sigmoid, CURE), SLOT), Appear(fours))
            step.play(Become(chain.bars, Chain(sigmoid).bars), Draw(*hopes, lag_ratio=0.15))
            step.at("first", Vanish(fours), Dim(*hopes[1:]), Appear(chain.over(1, Label("?", 70))))

    def saturate(self, web: Web, day: Day, plot: Plot) -> None:
        noon = Live(lambda: passage(day.weight.value, NOON, -5.7, 1.45))
        evening = Live(lambda: passage(day.weight.value, EVENING, 1.3, -1.05))
        pushed = arrow(plot.point(1, 0.73), plot.point(CURE, 0.73), self.theme.accent)
        was = label("was", facts.BEFORE, size=40).place((4.2, -0.4))
        with self.step("tails") as step:
            step.play(self.clearing(), Become(web.sketch(), day.curve), Appear(plot))
            for cue, picture in (("hours", day.dots), ("zero", day.noon), ("one", day.evening)):
                step.at(cue, Appear(picture))
            for cue, shown in (("weight", day.slider), ("quarter", noon), ("fifth", evening)):
                step.at(cue, Appear(shown))
            step.at("up", day.weight.to(CURE), tempo=GRAND)
            step.at("cure", Dim(evening), Pulse(day.noon))
            step.at("whole", Pulse(noon.picture[1]))
            step.at("input", Vanish(noon), Undim(evening))
            step.at("pushed", Draw(pushed), Appear(plot.drop(CURE, float(sigmoid(CURE)), to=0.73)))
            step.at("long", Pulse(evening.picture[0]))
            step.at("less", Appear(was), Pulse(evening.picture[1]))
            tail = plot.band((2.5, 6.4), heights=(0, 1))
            name = plot.note(label("saturated", size=LARGE), 4.45, 0.5)
            step.at("name", self.clearing(*day.parts), Appear(tail, name))

    def keep_climbing(self, day: Day, plot: Plot, chain: Chain) -> None:
        nudge = Nudge(plot, relu, day.weight, 2)
        ceiling = Live(lambda: plot.path([(-1, 1), (6.4, 1)], self.theme.muted, 3, dashed=True))
        name = label("relu", size=HUGE, color=color_of(relu)).place((-4.2, 0.9))
        with self.step("relu") as step:
            step.play(self.clearing(*day.parts), Appear(ceiling))
            for cue, z, height in (("height", 6, 1), ("used", CURE, float(sigmoid(CURE)))):
                gap, amount = plot.gap(z, 0, height), Formula(number(round(height, 2)), HUGE)
                step.at(cue, Draw(gap), Appear(amount.beside(gap, "left")))
            step.at("room", self.clearing(*day.parts, ceiling), plot.to(None, *RAMP, equal=True))
            step.at("climb", day.straight.to(0.5), tempo=SLOW)
            step.at("relu", Vanish(ceiling), day.straight.to(1), Appear(name), tempo=STEADY)
            step.at("test", Appear(nudge.run, nudge.rise))
            step.at("far", day.weight.to(2 * CURE), plot.to(None, *UP_THE_ARM), tempo=SLOW)
            step.at("slope", Appear(nudge.slope(2.3)))
            step.at("in", Appear(nudge.names[0]))
            step.at("out", Appear(nudge.names[1]))
            step.at("chain", self.clearing(nudge.rise), Become(nudge.rise, chain.bars))
            step.play(Appear(*chain.web.parts, chain.rules, chain.factors), tempo=0.3)
            step.play(chain.reach.to(depth, rate_func=linear))
            step.at("whole", Appear(chain.result()))

    def go_round(self, web: Web, chain: Chain) -> None:
        reach, push, on = Knob(0), Knob(2), [one for one in ROUTE_UNITS if one.column != BLOCKED]
        count = headline("off_count", EVENING, units - len(ON_UNITS), units)
        kept, (fits, training) = (*web.parts, chain.bars, chain.rules, chain.factors), rivals()
        with self.step("off") as step:
            blocking = *web.light(on, *web.diagram.weights()[: BLOCKED - 1]), chain.open.to(0)
            step.at("block", self.clearing(*kept), *blocking, tempo=STEADY)
            step.play(Appear(chain.over(BLOCKED - 0.3, label("off", size=LARGE), 0.08)))
            step.at("wide", self.clearing(*web.parts), *web.grow(start(relu), WHOLE))
            step.at("half", Appear(count), *web.light(ON_UNITS))
            ways = Live(lambda: web.ways_round(reach.value).set_stroke(width=push.value))
            step.at("round", Appear(ways), reach.to(depth + 1, rate_func=linear))
            step.at("scale", Vanish(count), Appear(headline("scaled")))
            step.at("push", push.to(4.5), tempo=STEADY)
            step.at("care", self.clearing(), Appear(*fits))
            step.play(*training, tempo=GRAND)
            step.at("less", self.clearing(), Appear(*web.parts, ways))

    def survive(self, web: Web, stuck: Learner) -> None:
        learner, fading, lasting = Learner(RUNS[relu], stuck.plot), Chain(sigmoid), Chain(relu)
        stuck.early.value, lasting.reach.value, graph = 0, depth, stuck.fit.graph
        slider, color = learner.slider(learner.early, TOP_RIGHT, (0, 6)), color_of(relu)
        count = Readout("relus", lambda: lasting.reach.value, (-1.2, -2.6), color=color)
        with self.step("survive") as step:
            step.play(self.clearing(*web.parts), *web.grow(start(sigmoid), INSET))
            step.play(Appear(*stuck.data, graph, stuck.count))
            step.at("start", stuck.step.to(0), tempo=STEADY)
            swapping = *web.grow(start(relu), INSET), Become(graph, learner.fit.graph)
            step.at("swap", Vanish(stuck.count), *swapping, tempo=GENTLE)
            step.at("same", Appear(slider, wire := web.marked(*ROUTE_WEIGHTS[0].ends)))
            step.at("turn", learner.early.to(facts.EARLY_TURN), tempo=SLOW)
            step.at("back", learner.early.to(0), tempo=STEADY)
            step.at("train", Vanish(slider, wire), Appear(learner.count, learner.error))
            step.play(learner.train(), tempo=GRAND)
            step.at("moral", self.clearing(*web.parts), *web.grow(facts.chain(sigmoid), SLOT))
            step.play(Appear(fading.bars, fading.factors, Chain(sigmoid).rules))
            step.at("quarter", fading.reach.to(depth), tempo=GENTLE)
            standing = Become(fading.bars, lasting.bars), Become(fading.factors, lasting.factors)
            step.at("one", *web.grow(facts.chain(relu), SLOT), *standing, tempo=STEADY)
            step.play(Appear(lasting.units, lasting.result()))
            step.at("ever", Vanish(*web.parts, lasting.factors), Appear(count), tempo=0.3)
            step.play(lasting.reach.to(100, rate_func=lambda t: smoothstep(t) ** 2), tempo=GRAND)

        day = Day(axes((-3.3, 1.9), (0, 2.3), equal=True), straight=1)
        unit = unit_icons((-2.6, 1.2), 1.2, color)
        unit[0].set_fill(self.theme.tint(color, 0.35), 1)
        with self.step("next") as step:
            step.play(self.clearing(), Appear(day.plot, day.curve, day.dots, unit))
            step.at("off", Appear(day.plot.note(label("zero", size=LARGE), -1.65, 0.25)))
            step.at("slide", day.bias.to(-1.6), tempo=GENTLE)
            step.play(Dim(unit, day.curve), tempo=STEADY)
