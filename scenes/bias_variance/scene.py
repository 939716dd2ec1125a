from netlecture.stage import *
from netmath import random_network

from . import facts
from .chart import ASIDE, FLOOR, Chart
from .counts import Tug, cloud, misses, scores, verdict
from .facts import BEST, COUNTS, FITS, HEIGHTS, SLICE_HOUR, TRUTH, many, repeats
from .pile import BELOW, CORNER, Pile
from .slice import INSTANT, Slice, Strays
from .square import Square, Towers, new_count


class BiasVariance(Lesson):
    def construct(self) -> None:
        self.choose(pile := Pile())
        self.pile_up(pile)
        self.cut_through(pile, cut := Slice(pile), tug := Tug(pile))
        self.drag(pile, tug)
        chart = Chart(day := Pile(STAGE.inset(bottom=3.9), repeats - 1))
        self.square_the_miss(pile, cut, chart)
        self.add_noise(chart)
        self.stack(day, chart)
        self.summarise()

    def choose(self, pile: Pile) -> None:
        table, others, second = scores(), Live(lambda: cloud(pile.plot)), self.theme.second
        three, close, one = table.rows
        rough, credit = Live(lambda: pile.curve(FITS[BEST - 1, 0])), pile.plot.credit(lift=0.05)
        own = Live(lambda: pile.strokes(pile.heights.value, second))
        kind = label("typical", color=second).beside(three[1], "above", 0.3)
        with self.step("choose") as step:
            step.play(Appear(pile.plot, pile.heading, credit, pile.dots))
            step.at("summer", Appear(others), tempo=STEADY)
            step.at("draw", pile.counts.to(COUNTS[0]), tempo=GENTLE)
            pile.heights.value = FITS[BEST - 1, 0]
            step.at("three", Vanish(others, credit), Draw(pile.fit), Appear(three[0]))
            step.at("error", Draw(own), Appear(kind, three[1]))
            self.add(rough.faded())
            step.at("many", pile.heights.to(FITS[-1, 0]), Appear(close[0]), tempo=GENTLE)
            step.at("tiny", Appear(close[1]))
            step.at("which", Pulse(three[0], close[0], lag_ratio=1))
        with self.step("test") as step:
            step.play(pile.plot.to(STAGE), Become(kind, kind.copy().place((-2.9, 2.95))))
            step.at("training", Vanish(own), Appear(table.head[1]))
            step.at("new", Vanish(rough), Dim(pile.dots), Appear(others, table.head[2]))
            step.at("many", Appear(Live(lambda: misses(pile)), close[2]), Pulse(close[0]))
            step.at("three", pile.heights.to(FITS[BEST - 1, 0]), Appear(three[2]), tempo=STEADY)
            step.at("one", pile.heights.to(FITS[0, 0]), Appear(one), tempo=STEADY)
            step.at("two", Pulse(close[2], one[2], lag_ratio=1))

    def pile_up(self, pile: Pile) -> None:
        plot, theme, noise = pile.plot, self.theme, pile.strokes(TRUTH, self.theme.muted)
        under = label("underfitting", size=LARGE, color=pile.bias_color)
        shower = plot.note(label("noise", size=LARGE, color=theme.muted), SLICE_HOUR, 215, "right")
        truth = label("truth", size=LARGE, color=theme.accent).place(plot.point(21, 330))
        counter = Readout("data_set", lambda: int(pile.turn.value + 0.9) + 1, BELOW)
        joint = plot.joints(facts.REFITS[0].networks[facts.DRAWN[0]], [theme.ink], 0.16)
        with self.step("pile") as step:
            step.play(self.clearing(plot, pile.heading, pile.dots, pile.fit), Undim(pile.dots))
            step.play(Dim(pile.fit), Appear(pile.width))
            step.at("truth", Draw(pile.truth), Appear(truth), tempo=GENTLE)
            step.at("noise", Draw(noise), Appear(shower))
            step.at("collect", Vanish(noise, shower, truth), Undim(pile.fit), Appear(counter))
            self.remove(pile.dots, pile.fit).add(pile.fits, pile.newest)
            step.play(pile.turn.to(1), tempo=SLOW)
            step.at("again", pile.turn.to(2), tempo=GENTLE)
            step.at("more", pile.turn.to(repeats - 1, rate_func=lambda share: share**3), tempo=9)
            step.at("agree", Vanish(pile.newest))
            step.at("wrong", Appear(pile.bias), tempo=STEADY)
            step.at("name", Vanish(counter), Appear(pile.fit, joint))
            step.at("under", Appear(under.place(BELOW, "left")))

    def cut_through(self, pile: Pile, cut: Slice, tug: Tug) -> None:
        plot, day, line = pile.plot, pile.plot.x_range, Live(lambda: pile.plot.vertical(SLICE_HOUR))
        strays = Strays(cut.strays, 1.2, 4.2)
        with self.step("slice") as step:
            step.at("cut", self.clearing(plot, pile.heading, pile.fits, pile.truth))
            step.play(Draw(line), plot.to(UNDER_HEADLINE, (11, 16), (170, 400)))
            step.at("dots", Appear(cut.dots), plot.to(x=INSTANT))
            step.play(Vanish(pile.fits, line), cut.spread.to(1), tempo=GENTLE)
            step.at("average", Draw(cut.average))
            step.at("truth", Vanish(pile.truth), Appear(cut.truth))
            step.at("bias", Draw(cut.bias))
            step.at("stray", Appear(strays.picture).taking(QUICK), strays.fanned.to(1).taking(SLOW))
            step.at("variance", strays.squared.to(1), tempo=STEADY)
            step.at("merge", strays.merged.to(1), tempo=GENTLE)
            step.play(Appear(cut.variance))
            step.at("small", Pulse(cut.bias.picture[1], cut.variance, lag_ratio=1))
        with self.step("predict") as step:
            step.play(self.clearing(plot, pile.heading), plot.to(x=day, y=HEIGHTS), tempo=STEADY)
            step.play(Appear(pile.truth, label("units", many, size=LARGE).place(BELOW, "left")))
            for n, cue in enumerate(("first", "second", "third")):
                step.at(cue, Draw(pile.curve(FITS[-1, n], 4.5).faded(1 - n / 4)), tempo=GENTLE)
        with self.step("answer") as step:
            step.play(self.clearing(plot, pile.heading), plot.to(STAGE, INSTANT), tempo=0.8)
            marks = cut.truth, cut.bias, cut.average, cut.variance, strays.picture
            step.play(Appear(cut.dots, *marks, units := pile.width.shift((9.5, -4, 0))))
            step.at("grow", pile.units.to(BEST), tempo=GRAND)
            step.at("apart", pile.units.to(many), tempo=GRAND)
            step.at("gone", Pulse(cut.bias.picture[1], cut.variance, lag_ratio=1))
            step.at("day", self.clearing(plot, pile.heading, cut.dots), cut.spread.to(0), tempo=0.8)
            step.play(Appear(pile.fits, pile.truth, pile.average), plot.to(x=day), tempo=GENTLE)
            step.play(Vanish(cut.dots), Appear(units.shift((-9.5, 4, 0))))
            step.at("one", Vanish(pile.average), Dim(pile.fits), Draw(tug.large))

    def drag(self, pile: Pile, tug: Tug) -> None:
        three = label("units", BEST, size=LARGE).place(CORNER, "left")
        over = label("overfitting", size=LARGE, color=pile.variance_color)
        with self.step("why") as step:
            step.play(Vanish(pile.fits, pile.truth), Appear(tug.dots))
            step.at("point", Draw(tug.ring))
            step.at("down", tug.count.to(facts.WET), tempo=GRAND)
            step.at("up", tug.count.to(facts.BUSY), tempo=GENTLE)
            step.at("three", Vanish(pile.width), Dim(tug.large), Appear(three), Draw(tug.small))
            step.play(Appear(tug.region), tug.count.to(facts.WET).taking(GRAND))
            step.at("name", Vanish(three, tug.region, tug.small), Undim(tug.large))
            step.play(Appear(pile.width, over.place(BELOW, "left")))
            step.at("shower", Appear(label("rain", color=self.theme.accent).beside(tug.ring)))

    def square_the_miss(self, pile: Pile, cut: Slice, chart: Chart) -> None:
        plot, strays = pile.plot, chart.scale.value * (facts.FORECASTS - facts.AVERAGE)
        corners = Strays(lambda: (FLOOR, abs(strays)), -0.22, 3.4, at=1)
        with self.step("square") as step:
            step.play(self.clearing(plot), Undim(pile.fits), Appear(pile.truth, pile.width))
            step.at("back", pile.units.to(1), tempo=STEADY)
            step.play(Vanish(pile.width), plot.to(x=(12.965, 13.012), y=(201, 381)), tempo=STEADY)
            level, top = plot.point(SLICE_HOUR, [facts.AVERAGE, facts.TRUE])[:, 1]
            low, high = Square(facts.LOW, -5.1, level, top), Square(facts.HIGH, 1.6, level, top)
            step.play(self.clearing(), Appear(cut.dots, low.levels), cut.spread.to(1), tempo=1)
            step.at("miss", Become(plot.bead(SLICE_HOUR, facts.LOW), low.fit), tempo=STEADY)
            step.at("bias", Draw(*low.legs, lag_ratio=1), tempo=GENTLE)
            step.at("square", Draw(low.frame), tempo=GENTLE)
            step.at("parts", Appear(low.whole))
            step.at("strips", Appear(low.upright, low.level, lag_ratio=0.6))
            step.at("corner", Appear(low.corner))
            step.at("other", Become(plot.bead(SLICE_HOUR, facts.HIGH), high.fit), tempo=0.8)
            step.play(Vanish(cut.dots), Appear(*high.legs, high.whole), tempo=0.6)
            strips, was = (high.upright.body, high.level.body), high.whole.body[1].copy()
            step.at("loses", Vanish(high.whole.text), Appear(*strips, lag_ratio=1), tempo=STEADY)
            step.play(Vanish(high.whole.body), Appear(high.frame, was))
            step.at("overlap", Appear(high.corner.body.at_depth(0.5)))
            peeled = high.upright.copy().shift((1.55, 0, 0)), high.level.copy().shift((0, -1.55, 0))
            step.at("peel", *map(Become, strips, (one[0] for one in peeled)), tempo=STEADY)
            step.play(Appear(high.corner.text, *(one[1] for one in peeled)))
            towers, pair = Towers(top - level), (low.level.body, peeled[1][0])
            step.at("strays", self.clearing(*pair), *map(Become, pair, towers.sides), tempo=STEADY)
            step.play(towers.laid.to(1, rate_func=linear), tempo=8)
            step.at("level", towers.met.to(1), tempo=STEADY)
            step.at("cancel", towers.cancelled.to(1), tempo=GENTLE)
            step.at("left", self.clearing(), Appear(chart.squares[0], chart.sum[2]))
            step.at("corners", Appear(corners.picture, chart.sum[0]))
            step.play(corners.merged.to(1), tempo=GENTLE)
            self.remove(corners.picture).add(chart.squares[1])
            step.play(Appear(chart.sum[3]))

    def add_noise(self, chart: Chart) -> None:
        scale, truth, day, kept = 0.025, FLOOR + chart.lift.value, Knob(0), Knob(1)
        count = Live(lambda: new_count(day.value, truth, scale, kept.value)[0])
        strips = Live(lambda: new_count(day.value, truth, scale, kept.value)[1])
        low, plus = Square(facts.LOW, -5.15, FLOOR, truth), label("gained", color=self.theme.second)
        signs = plus.place((4.8, 3.4)), label("lost", color=self.theme.second).place((4.8, -2.75))
        with self.step("noise") as step:
            step.play(chart.scale.to(scale), tempo=STEADY)
            step.play(Appear(low.levels, *low.legs, low.fit))
            name = label("new_count", color=self.theme.accent).beside(count.picture[0], "left")
            step.at("count", Appear(name), Draw(count), tempo=GENTLE)
            step.at("miss", Pulse(*low.legs))
            step.at("known", Pulse(*chart.squares[:2]))
            step.at("strips", Vanish(name), Appear(strips, *signs))
            step.at("days", day.to(len(facts.NEW_COUNTS) - 1, rate_func=linear), tempo=GRAND)
            step.play(kept.to(0), tempo=STEADY)
            name = label("noise_squared", size=LARGE).place((4.1, truth + 1))
            step.at("third", Vanish(strips, *signs), Appear(chart.squares[2], name), tempo=STEADY)
            step.at("sum", self.clearing(*chart.squares, chart.sum[0], *chart.sum[2:4]))
            step.play(chart.lift.to(0), chart.scale.to(0.04), tempo=GENTLE)
            step.play(Appear(chart.sum[1], chart.sum[4], headline("sum", SLICE_HOUR)))

    def stack(self, day: Pile, chart: Chart) -> None:
        squares, bars, ink = chart.squares, chart.bars, self.theme.ink
        line, blocks = Live(lambda: day.plot.vertical(chart.hour.value, ink)), bars[0].snapshot()
        key = legend([Key(label("training_loss").name, ink)], (-0.8, 1.9), size=32)
        with self.step("chart") as step:
            step.play(self.clearing(*squares, *chart.sum), chart.scale.to(0.015), tempo=0.8)
            step.play(Appear(day.plot, day.fits, day.truth, day.bias, day.variance, line))
            step.play(chart.hour.to(23), tempo=1.5)
            step.play(chart.hour.to(0), tempo=SLOW)
            step.at("settle", Vanish(line), chart.averaged.to(1), tempo=0.8)
            step.at("stack", Vanish(*chart.sum), day.plot.to(ASIDE), *map(Become, squares, blocks))
            self.remove(*blocks).add(bars[0])
            step.play(Appear(chart.plot, chart.names, day.width.shift((8.9, 0.65, 0))))
            step.at("one", Pulse(chart.names[1]))
            for n, cue in enumerate(("two", "three", "grow", "five", "six", "last"), 1):
                step.at(cue, Appear(bars[n]), day.units.to(facts.WIDTHS[n]), tempo=1.5)
            step.play(Draw(chart.total), tempo=GENTLE)
            step.at("training", Appear(key), Draw(chart.training).taking(GRAND))
            best = label("best", size=LARGE).beside(bars[BEST - 1], "above", 0.6)
            step.at("best", Vanish(key, chart.training), Appear(best), day.units.to(BEST), tempo=1)
            more = label("plenty", facts.plenty, color=self.theme.accent).place((-0.8, 1.9))
            step.at("data", Vanish(best), Appear(more), day.steadied.to(1).taking(GENTLE))
            step.at("afford", day.units.to(many), tempo=GENTLE)

    def summarise(self) -> None:
        left, right = UNDER_HEADLINE.columns(1, 1, gap=0.6)
        stiff, swayed = Pile(left, repeats - 1), Pile(right, repeats - 1)
        swayed.units.value, muted = many, self.theme.muted
        fits, counts, gaps, old, new = zip(verdict(stiff, BEST), verdict(swayed, many), strict=True)
        with self.step("summary") as step:
            name = label("stiff", 1, size=HEADLINE, color=stiff.bias_color).place((-3.3, TOP[1]))
            step.play(self.clearing(), Appear(stiff.plot, stiff.truth, stiff.fits, name))
            step.at("same", Appear(stiff.bias), tempo=STEADY)
            name = label("swayed", many, size=HEADLINE, color=self.theme.unit1).place((3.6, TOP[1]))
            step.at("swayed", Appear(swayed.plot, swayed.truth, swayed.fits, name))
            step.at("new", Appear(swayed.variance), tempo=STEADY)
            step.at("have", self.clearing(stiff.plot, swayed.plot), Appear(*fits))
            step.at("plan", Appear(*counts), Draw(*gaps), tempo=STEADY)
            step.at("worse", Appear(*old))
            step.at("better", Appear(*new), Draw(outline(new[0], self.theme.ink)))
        with self.step("next") as step:
            self.clear_to()
            for kind, sizes, slot in (("wide", [2, 14, 1], left), ("deep", [2, 4, 4, 4, 1], right)):
                network, colors = random_network(sizes, seed=0), [[muted] * n for n in sizes]
                diagram = NetworkDiagram(network, slot.inset(0.4, 0.4), colors=colors, radius=0.17)
                step.play(Appear(diagram, label(kind, size=LARGE).place((slot.center[0], 3.35))))
