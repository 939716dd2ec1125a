from netlecture.stage import *

from ..shared.bike_plot import HOURS as WHOLE_DAY
from . import facts
from .chart import INSET, Chart
from .counts import Tug, cloud, misses, put_aside, scores, strokes
from .facts import BEST, COUNTS, FITS, OTHERS, SLICE_HOUR, STRAYS, TRUTH, many, shown
from .pile import CORNER, Pile, corner_label
from .slice import CLOSE_HEIGHTS, CLOSE_HOURS, INSTANT, Slice
from .square import ASIDE, LARGEST, WITH_NOISE, Square


def gathering(share: float) -> float:
    """A start slow enough to follow, and then ever faster."""
    return share * share


class BiasVariance(Lesson):
    def construct(self) -> None:
        pile, inset = Pile(), Pile(INSET)
        cut, square, inset.turn.value = Slice(pile), Square(pile), shown - 1
        self.choose(pile)
        self.pile_up(pile)
        self.cut_through(pile, cut)
        self.drag(pile)
        with self.step("square") as step:
            self.square_the_miss(step, square, pile, cut)
            squares = self.add_noise(step, square)
        self.stack(inset, squares)
        self.summarise(inset)

    def choose(self, pile: Pile) -> None:
        table, others, second = scores(), Live(lambda: cloud(pile.plot, OTHERS)), self.theme.second
        three, close, one = table.rows
        rough, credit = Live(lambda: pile.curve(FITS[BEST - 1, 0])), pile.plot.credit(lift=0.05)
        own = Live(lambda: strokes(pile, pile.heights.value, second))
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
            step.at("many", Appear(Live(lambda: misses(pile, OTHERS)), close[2]), Pulse(close[0]))
            step.at("three", pile.heights.to(FITS[BEST - 1, 0]), Appear(three[2]), tempo=STEADY)
            step.at("one", pile.heights.to(FITS[0, 0]), Appear(one), tempo=STEADY)
            step.at("two", Pulse(close[2], one[2], lag_ratio=1))

    def pile_up(self, pile: Pile) -> None:
        plot, theme = pile.plot, self.theme
        noise = strokes(pile, TRUTH, theme.muted)
        shower = plot.note(label("noise", size=LARGE, color=theme.muted), SLICE_HOUR, 215, "right")
        truth = label("truth", size=LARGE, color=theme.accent).place(plot.point(21, 375))
        counter = Readout("data_set", lambda: int(pile.turn.value + 0.9) + 1, (CORNER[0], 2.05))
        joint = plot.joints(facts.REFITS[0].networks[facts.DRAWN[0]], [theme.ink], 0.16)
        with self.step("pile") as step:
            step.play(self.clearing(plot, pile.heading, pile.dots, pile.fit), Undim(pile.dots))
            step.play(Dim(pile.fit), Appear(pile.width))
            step.at("truth", Draw(pile.truth), Appear(truth), tempo=GENTLE)
            step.at("noise", Draw(noise), Appear(shower))
            step.at("collect", Vanish(noise, shower), Undim(pile.fit), Appear(counter), tempo=0.3)
            self.remove(pile.dots, pile.fit).add(pile.fits, pile.newest)
            step.play(pile.turn.to(1), tempo=SLOW)
            step.at("again", pile.turn.to(2), tempo=GENTLE)
            step.at("more", pile.turn.to(shown - 1, rate_func=gathering), tempo=9)
            step.at("agree", Vanish(pile.newest))
            step.at("wrong", Appear(pile.bias), tempo=STEADY)
            step.at("name", Vanish(counter), Appear(pile.fit, joint))
            step.at("under", Appear(corner_label("underfitting", pile.bias_color)))

    def cut_through(self, pile: Pile, cut: Slice) -> None:
        plot = pile.plot
        with self.step("slice") as step:
            step.at("cut", self.clearing(plot, pile.heading, pile.fits, pile.truth))
            step.play(Draw(cut.line), plot.to(UNDER_HEADLINE, CLOSE_HOURS, CLOSE_HEIGHTS))
            step.at("dots", Appear(cut.dots))
            step.play(plot.to(x=INSTANT), tempo=SLOW)
            average, truth = cut.level("average"), cut.level("truth")
            bias, variance = cut.measures(facts.FORECASTS)
            gap = plot.gap(SLICE_HOUR - 0.004, facts.AVERAGE, TRUTH[SLICE_HOUR], pile.bias_color, 7)
            step.at("average", Vanish(pile.fits), Draw(average[0]), Appear(average[1]))
            step.at("truth", Vanish(pile.truth), Draw(truth[0]), Appear(truth[1]))
            step.at("bias", Draw(gap), Appear(bias.beside(gap, "left")))
            step.at("unlucky", Pulse(bias))
            step.at("stray", Appear(cut.strays).taking(QUICK), cut.fanned.to(1).taking(SLOW))
            step.at("variance", cut.squared.to(1), tempo=STEADY)
            step.at("merge", cut.merged.to(1), tempo=GENTLE)
            step.play(Appear(variance.beside(cut.strays)))
            step.at("small", Pulse(bias, variance, lag_ratio=1))
        with self.step("predict") as step:
            guess = label("bias_asked", many, size=LARGE, color=pile.bias_color).beside(
                gap, gap=1.4
            )
            step.at("if", Vanish(variance, cut.strays), Appear(guess))
            step.at("nearer", Pulse(*truth))
        with self.step("answer") as step:
            step.at("grow", self.clearing(plot, pile.heading, cut.line, cut.dots), tempo=0.3)
            step.play(Appear(pile.fits, pile.truth, pile.average, pile.bias), tempo=0.3)
            step.play(plot.to(STAGE, WHOLE_DAY, facts.HEIGHTS), tempo=GENTLE)
            step.play(Appear(pile.width, cut.readings), tempo=0.3)
            step.play(pile.units.to(many, rate_func=gathering), tempo=GRAND)
            step.at("bias", Dim(pile.fits, cut.dots), Flow(pile.average).taking(SLOW))
            step.at("spread", Undim(pile.fits, cut.dots), Appear(pile.variance), tempo=STEADY)
            step.at("gone", Pulse(*cut.readings.picture[1:], lag_ratio=1))
            pile.heights.value = FITS[-1, 0]
            leaving = cut.line, cut.dots, cut.readings, pile.average, pile.bias, pile.variance
            step.at("one", Vanish(*leaving), Dim(pile.fits), Draw(pile.fit).taking(SLOW))

    def drag(self, pile: Pile) -> None:
        tug, three = Tug(pile), label("units", BEST, size=LARGE).place(CORNER, "left")
        with self.step("why") as step:
            self.remove(pile.fit).add(tug.large)
            step.play(Vanish(pile.fits, pile.truth), Appear(tug.dots))
            step.at("point", Draw(tug.ring))
            step.at("down", tug.count.to(facts.WET), tempo=GRAND)
            step.at("up", tug.count.to(facts.BUSY), tempo=GENTLE)
            step.at("three", Vanish(pile.width), Dim(tug.large), Appear(three), Draw(tug.small))
            step.play(Appear(tug.region), tug.count.to(facts.WET).taking(GRAND))
            leaving = Vanish(three, tug.region, tug.small)
            step.at("name", leaving, Undim(tug.large), Appear(pile.width))
            step.play(Appear(corner_label("overfitting", pile.variance_color)))
            step.at("shower", Appear(label("rain", color=self.theme.accent).beside(tug.ring)))

    def square_the_miss(self, step: CuedStep, square: Square, pile: Pile, cut: Slice) -> None:
        plot, tiles = pile.plot, square.of(STRAYS[0])
        step.play(self.clearing(plot, pile.heading))
        pile.units.value = 1
        step.play(Undim(pile.fits), Appear(pile.truth, cut.line, cut.dots, pile.width))
        step.play(Vanish(pile.width), plot.to(x=INSTANT, y=CLOSE_HEIGHTS))
        legs, base = cut.legs(STRAYS[0]), square.base()
        fit = plot.bead(SLICE_HOUR, facts.AVERAGE - STRAYS[0])
        levels = *cut.level("average"), *cut.level("truth")
        step.at("miss", Vanish(pile.fits, pile.truth, cut.dots), Appear(fit, *levels))
        for n, cue in enumerate(("bias", "stray")):
            name = label(cue, size=LARGE, color=square.colors[n]).beside(legs[n])
            step.at(cue, Draw(legs[n]), Appear(name), tempo=0.8)
        step.at("square", self.clearing(*legs), *map(Become, legs, base), tempo=STEADY)
        step.play(Draw(tiles.frame), Appear(tiles.sides))
        step.at("parts", Appear(tiles.first))
        step.at("second", Appear(tiles.second))
        step.at("rectangles", Vanish(*base), Appear(tiles.rectangles))
        step.at("times", Pulse(tiles.rectangles), tempo=GENTLE)
        self.remove(*tiles.get_family()).add(square.tiles)
        step.play(square.corner.to(ASIDE), tempo=STEADY)
        step.play(Appear(square.tally))
        step.at("other", square.turn.to(1), tempo=GENTLE)
        step.at("many", square.turn.to(shown - 1, rate_func=gathering), tempo=8)
        step.at("balance", Pulse(square.tally.picture[3], square.tally.picture[6]))

    def add_noise(self, step: CuedStep, square: Square) -> list[Figure]:
        terms = f"@bias({phrase('bias')}^2) + @variance({phrase('variance')})"
        colors = {"bias": square.colors[0], "variance": square.colors[1]}
        total, last = Formula(terms, HUGE, colors=colors).place((3.9, 0.6)), square.of(STRAYS[-1])
        old, rest = [last.first.body, last.second.body], [last.rectangles, last.frame, last.sides]
        self.remove(*square.tiles.get_family())
        self.add(*old, *rest, *(names := (last.first.text, last.second.text)))
        step.at("cancel", square.left.to(0), Dim(*rest), tempo=GENTLE)
        large, small = square.diagonal(LARGEST)[:2], square.diagonal(WITH_NOISE)
        step.at(
            "left", Vanish(*rest, *names, square.tally), *map(Become, old, large), Appear(total)
        )
        step.at("noise", *map(Become, large, small), tempo=0.8)
        step.play(Appear(square.noise_tiles), square.noise.to(60), tempo=STEADY)
        step.at("low", square.noise.to(-45), tempo=GENTLE)
        step.at("high", square.noise.to(facts.NOISE), tempo=GENTLE)
        self.add(small[2])
        step.at("too", Vanish(square.noise_tiles), tempo=STEADY)
        bodies, texts = square.row()
        step.at("third", Vanish(total), *map(Become, small, bodies))
        step.play(Appear(texts))
        return [bodies[2], *bodies[:2]]

    def stack(self, pile: Pile, squares: list[Figure]) -> None:
        chart = Chart(pile)
        totals = [chart.total(units) for units in (1, 2, BEST)]
        blocks = [chart.first[n].copy().set_x(squares[n].get_x()) for n in range(3)]
        with self.step("chart") as step:
            step.at("day", self.clearing(*squares), *map(Become, squares, blocks), tempo=GENTLE)
            step.at("stack", *map(Become, blocks, chart.first), tempo=STEADY)
            self.remove(*chart.first).add(chart.bars)
            step.play(Appear(chart.plot, chart.names, totals[0]))
            step.at("one", Pulse(chart.names[1]))
            step.play(*map(Become, chart.names, chart.keys), tempo=0.8)
            step.play(Appear(pile.plot, pile.truth, pile.bias, pile.variance, pile.width))
            for cue, units in (("two", 2), ("three", BEST)):
                turns = chart.reached.to(units), pile.units.to(units)
                step.at(cue, *turns, Appear(totals[units - 1]), tempo=STEADY)
            step.at("grow", Vanish(*totals), chart.plot.to(x=(0.4, many + 0.6)))
            step.play(*(knob.to(many, rate_func=linear) for knob in (chart.reached, pile.units)))
            step.at("training", Appear(chart.training))
            step.play(chart.trained.to(many), tempo=GRAND)
            step.at("best", Draw(chart.best()), pile.units.to(BEST).taking(STEADY))

    def summarise(self, pile: Pile) -> None:
        plot, kept = pile.plot, (pile.plot, pile.truth, pile.bias, pile.variance)
        with self.step("summary") as step:
            step.at("stiff", self.clearing(*kept), plot.to(STAGE), pile.units.to(1), tempo=1.5)
            step.play(Appear(pile.heading, pile.fits, pile.width))
            step.at("swayed", pile.units.to(many, rate_func=gathering), tempo=GENTLE)
            training, choosing, testing = (cloud(plot, share) for share in facts.SHARES)
            step.at("data", Vanish(pile.bias), Appear(training))
            step.play(pile.steadied.to(1), tempo=SLOW)
            step.at("test", Vanish(pile.variance), Appear(choosing, testing))
            step.at("choose", *put_aside(choosing, "choosing", 2.2), tempo=1.5)
            step.at("final", *put_aside(testing, "final", 1.35), tempo=1.5)
        with self.step("next") as step:
            step.play(self.clearing(plot, pile.heading, pile.fits, pile.truth, training))
