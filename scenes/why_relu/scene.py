from netlecture.stage import *
from netmath import relu, sigmoid, tanh

from . import facts
from .chain import Chain, felt_bars
from .close_up import Day, Nudge, axes, gauge
from .facts import BLOCKED, CURE, EVENING, HOURS, NOON, THREE_SIGMOIDS, depth, start, units
from .learner import Learner
from .web import ON_UNITS, ROUTE_UNITS, ROUTE_WEIGHTS, Web, color_of, nudge_color

WHOLE, OVER_THE_NIGHT = Box(-6.6, 6.6, -2.9, 2.95), Box(-5.6, -0.9, 0.45, 2.95)
OVER_THE_BARS, BARS = Box(-6.6, 6.6, 0.1, 3.65), Box(-6.6, 6.6, -2.85, -0.55)
WHOLE_S, HINGE = ((-6.4, 6.4), (0, 1.05)), ((-2.4, 2.6), (0, 2.1))


class WhyRelu(Lesson):
    def construct(self) -> None:
        web, learner = Web(THREE_SIGMOIDS, OVER_THE_NIGHT.inset(0.5, 0.5)), Learner(sigmoid)
        fading, lasting, day = Chain(sigmoid), Chain(relu), Day(axes((-1.7, 1.7), WHOLE_S[1]))
        self.get_stuck(web, learner)
        self.follow_a_path(web, learner, fading)
        self.quarter(web, fading)
        self.saturate(web, day, day.plot)
        self.balance(day, day.plot)
        self.keep(day, lasting.web, lasting)
        self.survive(lasting.web)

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
            step.at("train", Vanish(size, layers), *web.into(OVER_THE_NIGHT))
            step.play(Appear(*learner.parts))
            step.play(learner.train())
            step.at("stuck", Appear(average), Pulse(learner.fit.graph))
            step.at("wrong", Draw(learner.fit.errors), Vanish(average), tempo=GENTLE)

    def follow_a_path(self, web: Web, learner: Learner, chain: Chain) -> None:
        def dial(knob: Knob, name: str, weight: Weight) -> Figure:
            slot, span = Box(0.4, 4.6, -2.1, -1.1), (-facts.EARLY_TURN, facts.EARLY_TURN)
            slider = Slider(knob, slot, phrase(name), span, nudge_color(), decimals=1, size=BODY)
            return Figure(slider, web.marked(*weight.ends))

        last = dial(learner.last, "last", ROUTE_WEIGHTS[-1])
        early = dial(learner.early, "early", ROUTE_WEIGHTS[0])
        with self.step("path") as step:
            step.at("loss", Vanish(learner.count), Pulse(learner.error, learner.fit.errors))
            step.at("last", Appear(last), *web.light(ROUTE_UNITS[-1:]))
            step.at("moves", learner.last.to(facts.LAST_NUDGE), tempo=STEADY)
            step.at("early", learner.last.to(0), tempo=QUICK)
            step.play(Vanish(last), Appear(early), *web.light(ROUTE_UNITS[:1]), tempo=QUICK)
            step.play(learner.early.to(facts.EARLY_TURN), tempo=SLOW)
            step.at("path", self.clearing(*web.parts), *web.into(WHOLE))
            step.play(*web.light(ROUTE_UNITS, *ROUTE_WEIGHTS), tempo=QUICK)
            step.play(Flow(web.marked(Node(0), *ROUTE_UNITS, Node(depth + 1)), color=nudge_color()))
            step.at("chain", *web.grow(facts.chain(sigmoid), chain.slot), tempo=GENTLE)
            step.play(Appear(chain.bars, chain.over(0, label("nudge", color=nudge_color()), 1.1)))
            ones = chain.over(5.5, label("weights", 1, size=HUGE, color=color_of(sigmoid)), 0.2)
            step.at("ones", web.diagram.write(*web.diagram.weights()), Appear(ones))

    def quarter(self, web: Web, chain: Chain) -> None:
        nudge, sketch, middle = Nudge(axes(*WHOLE_S), sigmoid, 0), web.sketch(), (-1.5, 1.5)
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
            self.back_to_the_chain(step, nudge, web, chain)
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
            step.at("four", *web.grow(facts.chain(sigmoid, CURE), chain.slot), Appear(fours))
            step.play(Become(chain.bars, Chain(sigmoid).bars), Draw(*hopes, lag_ratio=0.15))
            step.at("first", Vanish(fours), Dim(*hopes[1:]), Appear(chain.over(1, Label("?", 70))))

    def back_to_the_chain(self, step: CuedStep, nudge: Nudge, web: Web, chain: Chain) -> None:
        self.clear_to(nudge.curve, nudge.run)
        step.play(Become(nudge.curve, sketch := web.sketch()), Become(nudge.run, chain.bars))
        step.play(Appear(*web.parts, chain.rules, chain.factors), tempo=0.3)
        self.remove(sketch)

    def saturate(self, web: Web, day: Day, plot: Plot) -> None:
        cure = Formula(f"{CURE} times frac(1, {CURE}) = 1", HUGE, nudge_color()).place((-3.6, 2.2))
        slot, tangent = Box(-6, -2.1, 1.9, 2.9), Live(lambda: day.tangent(EVENING))
        slider = Slider(day.weight, slot, phrase("weight"), (0, CURE), decimals=1, size=LARGE)
        with self.step("tails") as step:
            step.play(self.clearing(), Become(web.sketch(), day.curve), Appear(plot))
            for cue, picture in (("hours", day.dots), ("zero", day.noon), ("one", day.evening)):
                step.at(cue, Appear(picture))
            step.at("noon", day.lifted.to(HOURS == 0), tempo=STEADY)
            step.at("cure", Appear(cure, at_noon := day.tangent(NOON)))
            step.at("wider", Vanish(cure, at_noon), day.lifted.to([1] * len(HOURS)), tempo=STEADY)
            step.play(Vanish(day.noon), plot.to(x=WHOLE_S[0]), Appear(slider), tempo=STEADY)
            step.at("spread", day.weight.to(CURE), tempo=GRAND)
            step.at("evening", Pulse(day.evening), Appear(tangent))
            for cue, weight, level in (("before", 1, 0.75), ("after", CURE, -0.5)):
                step.at(cue, day.weight.to(weight), tempo=STEADY)
                step.play(Appear(gauge(weight, level)))
            kept, tails = (plot, day.curve, day.dots, day.evening), day.tails(2.5, "saturated")
            step.at("name", self.clearing(*kept), Appear(tails))
            step.at("ceiling", Vanish(tails), Draw(plot.horizontal(1)))
            for cue, z, height in (("height", -5.5, 1), ("used", CURE, float(sigmoid(CURE)))):
                gap, amount = plot.gap(z, 0, height), Formula(number(round(height, 2)), HUGE)
                step.at(cue, Draw(gap), Appear(amount.beside(gap)))

    def balance(self, day: Day, plot: Plot) -> None:
        learner, color, band = Learner(tanh), color_of(sigmoid), plot.band((-0.6, 0.6))
        middle = plot.note(label("middle", size=40), -0.6, 0.8, "left")
        ghost = Live(lambda: plot.graph(sigmoid, color, 3, dashed=True))
        name = plot.note(label("tanh", size=LARGE, color=color), 2.2, 1.1, "above", 0.1)
        old_name = plot.note(label("sigmoid", color=color), -1.2, 0.25, "above left")
        with self.step("balance") as step:
            step.play(self.clearing(plot, day.curve, day.dots), Appear(band, middle))
            step.at("narrow", day.weight.to(0.38), tempo=SLOW)
            squaring = plot.to(None, (-3, 3), (-1.1, 1.1), equal=True)
            step.at("tanh", Vanish(band, middle, day.dots), Appear(ghost), squaring)
            step.play(Appear(old_name))
            step.at("stretch", day.stretched.to(1), tempo=GENTLE)
            steep = plot.note(label("steep", size=40, color=nudge_color()), -0.2, -0.4, "right")
            slope = plot.path([(-0.6, -0.6), (0.6, 0.6)], nudge_color())
            step.play(Appear(name, steep), Draw(slope))
            shrinking = plot.to(OVER_THE_NIGHT.inset(right=0.8)).taking(0.8)
            step.at("learns", Vanish(steep, slope, ghost, old_name), shrinking)
            step.play(Appear(*learner.parts))
            step.play(learner.train(), tempo=GRAND)
            step.at("tails", Vanish(*learner.parts), plot.to(STAGE), tempo=0.8)
            step.play(Appear(day.tails(1.5, "tail")))

    def keep(self, day: Day, web: Web, chain: Chain) -> None:
        nudge = Nudge(plot := axes(*HINGE, equal=True), relu, 1)
        name = label("relu", size=HUGE, color=color_of(relu)).place((-3.6, 0.6))
        with self.step("relu") as step:
            step.play(self.clearing(day.curve), Become(day.curve, nudge.curve), Appear(plot, name))
            step.at("on", Appear(nudge.slope(2.2)))
            step.at("in", Appear(nudge.run, nudge.names[0]))
            step.at("out", Appear(nudge.rise, nudge.names[1]))
            step.at("far", *nudge.slide(3.2, (-4.8, 6.4), (0, 4.7)))
            step.at("farther", *nudge.slide(6.3, (-7, 11), (0, 7.6)))
            step.at("arm", Flow(plot.graph(relu, over=(0, plot.y_range[1]))), tempo=GENTLE)
            step.at("chain")
            self.back_to_the_chain(step, nudge, web, chain)
            step.play(chain.reach.to(depth, rate_func=linear))
            step.at("whole", Appear(result := chain.result()))

        reach, push, on = Knob(0), Knob(2), [one for one in ROUTE_UNITS if one.column != BLOCKED]
        count = headline("off_count", EVENING, units - len(ON_UNITS), units)
        with self.step("off") as step:
            blocking = web.light(on, *web.diagram.weights()[: BLOCKED - 1])
            step.at("block", Vanish(result), *blocking, chain.open.to(0), tempo=STEADY)
            step.play(Appear(chain.over(BLOCKED, label("off", size=LARGE), 0.08)))
            step.at("wide", self.clearing(*web.parts), *web.grow(start(relu), WHOLE))
            step.at("half", Appear(count), *web.light(ON_UNITS))
            ways = Live(lambda: web.ways_round(reach.value).set_stroke(width=push.value))
            step.at("round", Appear(ways), reach.to(depth + 1, rate_func=linear))
            step.at("scale", Vanish(count), Appear(headline("scaled")))
            step.at("push", push.to(4.5), tempo=STEADY)

    def survive(self, web: Web) -> None:
        learner, shares = Learner(relu), PointKnob(facts.FELT[sigmoid])
        fading, lasting = Chain(sigmoid, 1.4, 1.55), Chain(relu, -1.95, 1.55)
        name = label("felt", color=nudge_color()).place((BARS.left, -0.35), "left")
        with self.step("survive") as step:
            step.play(self.clearing(*web.parts), *web.grow(start(sigmoid), OVER_THE_BARS))
            step.at("bars", Appear(bars := Live(lambda: felt_bars(web, shares.value, BARS)), name))
            step.at("fade", Flow(path(BARS.corners[1::-1]), color=nudge_color()), tempo=GENTLE)
            step.at("swap", *web.grow(start(relu), OVER_THE_BARS), tempo=GENTLE)
            step.at("rise", shares.to(facts.FELT[relu]), tempo=GENTLE)
            step.at("train", Vanish(bars, name), *web.into(OVER_THE_NIGHT))
            step.play(Appear(*learner.parts))
            step.play(learner.train(), tempo=GRAND)
            step.at("moral", self.clearing(*web.parts), *web.grow(facts.chain(relu), lasting.slot))
            step.play(Appear(*fading.web.parts), tempo=0.3)
            for cue, chain in (("multiply", fading), ("keep", lasting)):
                step.at(cue, Appear(chain.bars, chain.factors, chain.name), tempo=0.2)
                step.play(chain.reach.to(depth), tempo=GENTLE)
                step.play(Appear(chain.result()), tempo=0.3)

        hinge = Nudge(plot := axes(*HINGE, equal=True), relu, 1).curve
        with self.step("next") as step:
            step.play(self.clearing(), Become(web.sketch(), hinge), Appear(plot))
            level = plot.graph(relu, self.theme.ink, 12, over=(HINGE[0][0], 0))
            step.at("off", Draw(level), Appear(label("zero", size=HUGE).beside(level, "above")))
