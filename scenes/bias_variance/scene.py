from netlecture.stage import *
from netmath import random_network

from . import facts
from .chart import Chart
from .counts import Tug, cloud, misses, scores
from .facts import BEST, COUNTS, FITS, HEIGHTS, SLICE_HOUR, TRUTH, many, repeats
from .pile import BELOW, CORNER, Pile
from .slice import INSTANT, Slice, Strays, lanes
from .square import Square


class BiasVariance(Lesson):
    def construct(self) -> None:
        self.choose(pile := Pile())
        self.pile_up(pile)
        self.cut_through(pile, cut := Slice(pile))
        self.drag(pile)
        self.square_the_miss(pile, cut)
        self.add_noise(pile, chart := Chart(pile))
        self.stack(chart)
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

    def cut_through(self, pile: Pile, cut: Slice) -> None:
        plot, day, line = pile.plot, pile.plot.x_range, Live(lambda: pile.plot.vertical(SLICE_HOUR))
        strays = Strays(plot, cut.forecasts, pile.variance_color, 1.2, 5.4)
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
            fit = path([(2.7 + x / 7, 0.3 + y / 350) for x, y in enumerate(FITS[-1, 0])], width=3)
            name = label("units", many, size=SMALL).place((2.7, 1.45), "left")
            step.play(Appear(inset := Figure(name, fit, outline(fit, self.theme.muted, 0.2))))
            step.at("nearer", Pulse(cut.truth))
        with self.step("answer") as step:
            units = pile.width.shift((9.5, -4.4, 0))
            step.play(Vanish(inset), plot.to(STAGE, y=(0, 520)), Appear(units))
            step.at("grow", pile.units.to(BEST), tempo=GRAND)
            step.at("apart", pile.units.to(many), tempo=GRAND)
            step.at("gone", Pulse(cut.bias.picture[1], cut.variance, lag_ratio=1))
            step.at("day", self.clearing(plot, pile.heading, cut.dots), cut.spread.to(0), tempo=0.8)
            step.play(Appear(pile.fits, pile.truth, pile.average), plot.to(x=day, y=HEIGHTS))
            step.play(Vanish(cut.dots), Appear(pile.variance, units.shift((-9.5, 4.4, 0))))
            pile.heights.value = FITS[-1, 0]
            step.at("one", Vanish(pile.average, pile.variance), Dim(pile.fits), Draw(pile.fit))

    def drag(self, pile: Pile) -> None:
        tug, three = Tug(pile), label("units", BEST, size=LARGE).place(CORNER, "left")
        over = label("overfitting", size=LARGE, color=pile.variance_color)
        with self.step("why") as step:
            self.remove(pile.fit).add(tug.large)
            step.play(Vanish(pile.fits, pile.truth), Appear(tug.dots))
            step.at("point", Draw(tug.ring))
            step.at("down", tug.count.to(facts.WET), tempo=GRAND)
            step.at("up", tug.count.to(facts.BUSY), tempo=GENTLE)
            step.at("three", Vanish(pile.width), Dim(tug.large), Appear(three), Draw(tug.small))
            step.play(Appear(tug.region), tug.count.to(facts.WET).taking(GRAND))
            step.at("name", Vanish(three, tug.region, tug.small), Undim(tug.large))
            step.play(Appear(pile.width, over.place(BELOW, "left")))
            step.at("shower", Appear(label("rain", color=self.theme.accent).beside(tug.ring)))

    def square_the_miss(self, pile: Pile, cut: Slice) -> None:
        plot, accent = pile.plot, self.theme.accent
        with self.step("square") as step:
            step.play(self.clearing(plot), Undim(pile.fits), Appear(pile.truth, pile.width))
            step.at("back", pile.units.to(1), tempo=STEADY)
            step.play(Vanish(pile.width), plot.to(STAGE.inset(right=7.6), INSTANT, (180, 380)))
            levels = Figure(plot.horizontal(facts.TRUE, accent), plot.horizontal(facts.AVERAGE))
            levels.add(label("truth", color=accent).beside(levels[0].get_left(), "below right"))
            levels.add(label("average").beside(levels[1].get_right() + (0.3, 0, 0), "above left"))
            step.play(Vanish(pile.fits, pile.truth), Appear(cut.dots, levels), cut.spread.to(0.6))
            Square(pile, cut).play(step, self, plot, cut.dots, levels)

    def add_noise(self, pile: Pile, chart: Chart) -> None:
        plot, counts, accent = pile.plot, facts.BY_HOUR[SLICE_HOUR], self.theme.accent
        gaps = Strays(plot, lambda: counts, self.theme.muted, 1, 4.9)
        with self.step("noise") as step:
            step.play(self.clearing(plot), plot.to(STAGE, y=(0, 520)), tempo=STEADY)
            places = plot.point(SLICE_HOUR, counts) + lanes(counts, 13)[:, None] * (0.17, 0, 0)
            truth, name = plot.horizontal(facts.TRUE, accent), label("truth", color=accent)
            step.at("true", Draw(truth), Appear(name.beside(truth.get_left(), "above right")))
            step.at("counts", Appear(pile.heading, dots(places, accent, 0.075)))
            step.at("gaps", Appear(gaps.picture).taking(QUICK), gaps.fanned.to(1).taking(STEADY))
            step.at("cancel", gaps.laid.to(1, rate_func=linear), tempo=GENTLE)
            step.at("third", gaps.laid.to(0), tempo=0.8)
            step.play(gaps.squared.to(1), tempo=STEADY)
            step.play(gaps.merged.to(1), tempo=GENTLE)
            grey = chart.squares[2].snapshot().replace(gaps.picture)
            self.remove(gaps.picture).add(grey, label("noise", size=LARGE).beside(grey))
            step.at("sum", self.clearing(grey), Become(grey, chart.squares[2]))
            step.play(Appear(*chart.squares[:2], chart.sum, headline("sum", SLICE_HOUR)))

    def stack(self, chart: Chart) -> None:
        squares, bars, errors = chart.squares, chart.bars, chart.errors
        day = Pile(STAGE.inset(bottom=3.9), repeats - 1)
        line = Live(lambda: day.plot.vertical(chart.hour.value, self.theme.ink))
        blocks = [bars[0][n].copy().set_x(squares[n].get_x()) for n in range(3)]
        root = Formula(f"{phrase('typical')} = sqrt({phrase('root')})", color=self.theme.second)
        key = legend([Key(label("training_loss").name, self.theme.ink)], (3.8, 2), size=BODY)
        with self.step("chart") as step:
            step.play(self.clearing(*squares, chart.sum), chart.scale.to(0.016), tempo=1)
            step.play(Appear(day.plot, day.fits, day.truth, day.bias, line))
            step.play(chart.hour.to(23), tempo=GENTLE)
            step.play(chart.hour.to(0), tempo=4)
            settling = chart.averaged.to(1), chart.scale.to(0.023), Appear(headline("all_day"))
            step.at("settle", self.clearing(*squares, chart.sum), *settling, tempo=1.5)
            step.at("stack", self.clearing(*squares), *map(Become, squares, blocks), tempo=1)
            step.play(*map(Become, blocks, bars[0]), tempo=1)
            step.play(Appear(chart.plot, *chart.names, errors[0], root.beside(errors[0], gap=0.4)))
            step.at("one", Pulse(chart.names[0]))
            for n, cue in enumerate(("two", "three", "grow", "five", "six", "last"), 1):
                step.at(cue, Become(bars[n - 1], bars[n], keep=True), tempo=STEADY)
                step.play(Appear(errors[n]), tempo=0.3)
            step.at("training", Appear(key), Draw(chart.training).taking(GRAND))
            best = label("best", size=LARGE).beside(errors[BEST - 1], "above")
            step.at("best", Vanish(key, chart.training), Appear(best), Pulse(errors[BEST - 1]))

    def summarise(self) -> None:
        left, right = UNDER_HEADLINE.columns(1, 1, gap=0.6)
        stiff, swayed = Pile(left, repeats - 1), Pile(right, repeats - 1)
        swayed.units.value, swayed.heights.value = many, FITS[BEST - 1, 0]
        plot, muted, (three, close, _) = swayed.plot, self.theme.muted, (table := scores()).rows
        with self.step("summary") as step:
            name = label("stiff", 1, size=HEADLINE, color=stiff.bias_color).place((-3.3, TOP[1]))
            step.play(self.clearing(), Appear(stiff.plot, stiff.truth, stiff.fits, name))
            step.at("same", Appear(stiff.bias), tempo=STEADY)
            name = label("swayed", many, size=HEADLINE, color=swayed.variance_color)
            step.at("swayed", Appear(plot, swayed.truth, swayed.fits, name.place((3.6, TOP[1]))))
            step.at("new", Appear(swayed.variance), tempo=STEADY)
            more = label("plenty", facts.plenty, color=self.theme.accent).place((4.7, -1.55))
            step.at("data", Appear(more).taking(QUICK), swayed.steadied.to(1).taking(GENTLE))
            step.at("have", Vanish(more), swayed.steadied.to(0), tempo=STEADY)
            step.at("plan", self.clearing(plot, swayed.fits), plot.to(STAGE), swayed.units.to(BEST))
            counts, ghost = swayed.points(COUNTS[0]), swayed.curve(FITS[-1, 0]).faded()
            step.at("three", Vanish(swayed.fits), Appear(counts, three[0]), Draw(swayed.fit))
            step.at("worse", Appear(swayed.heading, ghost, table.head[1], three[1], *close[:2]))
            step.at("better", Appear(cloud(plot), table.head[2], three[2], close[2]))
            step.play(Pulse(three[2]), tempo=SLOW)
            step.play(Vanish(ghost, counts, *table.head[1:3], *three[1:], *close))
        with self.step("next") as step:
            self.clear_to()
            for kind, sizes, slot in (("wide", [2, 14, 1], left), ("deep", [2, 4, 4, 4, 1], right)):
                network, colors = random_network(sizes, seed=0), [[muted] * n for n in sizes]
                diagram = NetworkDiagram(network, slot.inset(0.4, 0.4), colors=colors, radius=0.17)
                step.play(Appear(diagram, label(kind, size=LARGE).place((slot.center[0], 3.35))))
