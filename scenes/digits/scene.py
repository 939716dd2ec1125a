import numpy as np

from netlecture.stage import *
from netmath import Network, as_piecewise
from netmath.examples import FIRST_FOLD, SECOND_FOLD

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAYS_OFF, FORECAST
from . import facts, sums
from .facts import ANSWERS, COLUMN, FIRST, NEAT, PARTNER, READER, ROW, SECOND, STYLES, TARTANS
from .pixels import digit, frames, grid, ink, shaded, tiles
from .sums import diagram, marker, slot_of, token
from .table import AdditionTable, Layer, Probe

LEFT, RIGHT = UNDER_HEADLINE.columns(1, 1, gap=0.9)
CORNER = (2, 7), (7, 2), (2, 2), (7, 7)
TWO_AND_SEVEN = FIRST[[facts.ROW_READERS[2], facts.COLUMN_READERS[7]]]
FEEDERS = (-5.1, 1.5), (-5.1, -1.5)


class Digits(Lesson):
    def construct(self) -> None:
        self.sides = self.shallow, self.deep = self.theme.unit(2), self.theme.unit(1)
        self.wide = AdditionTable((0.35, 0.04), (12.2, 5.9))
        self.table, self.layer = AdditionTable((3.7, -0.25), (5.3, 5.3)), Layer(self.deep)
        self.set_the_task()
        self.rule_out_a_sum(self.find_xor(self.wide))
        self.look_inside(self.table, Probe(self.table, self.deep), facts.row_digit)
        self.reuse(self.table)
        self.one_layer(self.table, self.shallow)
        self.close(self.wide)

    def over(self, side: int, name: str, *values: float, y: float = 3.4) -> Label:
        """A label for the shallow network, on the left, or for the deep one."""
        return label(name, *values, size=LARGE, color=self.sides[side]).place((7 * side - 3.5, y))

    def set_the_task(self) -> None:
        pair = [digit(NEAT[n], (x, 0.7), 4.3) for n, x in ((2, -3), (7, 3))]
        close = [digit(NEAT[n], (x, 0), 5.7) for n, x in ((2, -3.7), (7, 3.7))]
        counts = [sums.numbers(NEAT[n], (x, 0)) for n, x in ((2, -3.7), (7, 3.7))]
        terms = zip("279+=14", (-3, 3, 6, 0, 4.7, -0.9, 0.4), strict=True)
        *read, one, four = (Formula(text, GIANT).place((x, -2.25)) for text, x in terms)
        plus, beside = (Formula("+", GIANT).place(at) for at in ((0, 0.7), (-1.4, -0.2)))
        credit = label("credit", size=SMALL, color=self.theme.muted).place((0, -2.4))
        sevens, scores = [digit(NEAT[7], (0.4, y), 2.05) for y in (2, -0.2)], sums.scores()
        with self.step("task") as step:
            step.play(Appear(pair[0], plus, pair[1], lag_ratio=0.8), Appear(credit))
            step.at("nine", Appear(read[2]))
            step.at("read", Vanish(credit), Appear(*read[:2], lag_ratio=1))
            step.at("added", Appear(*read[3:]))
            step.at("pixels", Vanish(plus, *read), *map(Become, pair, close))
            count = Formula(number(facts.inputs), HUGE).place((0, 0))
            step.at("ink", Dim(*close), Appear(*counts, count, lag_ratio=0.8))
            step.at("column", self.clearing(close[1]), Become(close[1], sevens[1]))
            rule = path([(-2, -1.45), (1.6, -1.45)])
            step.play(Become(sevens[1], sevens[0], keep=True), Appear(beside, rule))
            step.at("four", Appear(one, four), Draw(mark := outline(four, self.theme.ink)))
            column = Figure(*sevens, beside, rule, one, four, mark)
            step.at("scores", Become(column, column.copy().shift((-4.4, 0, 0))), tempo=0.9)
            step.play(Appear(scores[0]))
            step.at("wins", Appear(scores[1]))
            many = label("pairs", size=HUGE).place((4.3, -2.2))
            step.at("told", self.clearing(), Appear(many))
            step.play(Appear(*map(sums.example, range(11)), lag_ratio=0.8))

    def find_xor(self, table: AdditionTable) -> list[Figure]:
        linear_model = diagram(facts.LINEAR, UNDER_HEADLINE.inset(1.5, 1.5), self.shallow)
        names = label("pixels").beside(linear_model, "left"), label("scores").beside(linear_model)
        is_corner = np.outer(*[np.isin(facts.DIGITS, (2, 7))] * 2)
        others, corner = table.answers(~is_corner), table.answers(is_corner)
        bands = table.bands(2, 7)
        square = {(a, b): (0.72 * b - 2.34, 1.47 - 0.46 * a) for a, b in CORNER}
        markers = [marker(cell, square[cell], 0.95) for cell in CORNER]
        plain = [Formula(str(ANSWERS[at]), GIANT).place(square[at]) for at in sorted(CORNER)]
        small = ink(NEAT[[2, 7, 2, 7]], table.heads[:, [2, 7]], table.side)
        large = ink(NEAT[[2, 7, 2, 7]], [(-3.8, 0.55), (-3.8, -1.75), (-0.9, 2.7), (2.7, 2.7)], 1.7)
        with self.step("table") as step:
            step.at("linear", self.clearing(), Appear(linear_model, *names))
            step.play(Flow(linear_model.edges(0, target=4)), tempo=GENTLE)
            step.at("guess", Appear(headline("guess")))
            step.at("table", self.clearing(), Appear(table.blank, others, corner, lag_ratio=1))
            step.at("row", Draw(bands[0]))
            step.at("column", Draw(bands[1]))
            rings = table.ringed(table.places[is_corner])
            step.at("corner", Vanish(*bands), Dim(others), Draw(rings), Appear(small), tempo=1)
            moves = Become(small, large), *map(Become, corner, plain)
            step.play(Vanish(others, table.blank, rings), *moves)
            boxes = frames([*square.values()], (3.6, 2.3))
            step.at("yes", Vanish(*plain[1:3]), Appear(*markers[:2], boxes))
            step.at("no", Vanish(*plain[::3]), Appear(*markers[2:]))
            step.at("xor", Pulse(*markers[:2]))
            step.at("same", Pulse(*markers[2:]))
            step.at("name", Appear(label("xor", size=80).place((-4.2, 2.7))))
        return markers

    def rule_out_a_sum(self, markers: list[Figure]) -> None:
        given = [token(cell, part) for part in (0, 1) for cell in CORNER[:2]]
        moved = [marker(cell, slot_of(cell, 2), 0.6) for cell in CORNER]
        shallow = diagram(facts.LINEAR, UNDER_HEADLINE.inset(1.5, 1.5), self.shallow)
        with self.step("why") as step:
            step.play(self.clearing(*markers[:2]), *map(Become, markers[:2], moved))
            divide = path([(0, 2.8), (0, -2.8)], width=2)
            step.at("left", Appear(headline("lead"), *given[:2], *moved[2:], divide))
            step.at("right", Appear(*given[2:]))
            step.at("same", Pulse(*moved[:2]), tempo=0.8)
            for old, cell, part in ((2, (7, 7), 1), (3, (2, 2), 1), (0, (2, 2), 0), (1, (7, 7), 0)):
                step.play(Become(given[old], token(cell, part), keep=True), tempo=1)
            step.at("cannot", Appear(*sums.totals(*CORNER[:2]), lag_ratio=1))
            step.at("those", Appear(*sums.totals(*CORNER[2:])[::-1], lag_ratio=1))
            step.at("mistake", Draw(cross((5.9, -2.6), self.theme.second, 0.28)), Pulse(moved[3]))
            step.at("need", self.clearing(), Appear(shallow))
            step.play(shallow.grow(facts.SHALLOW, colors=sums.colors(facts.SHALLOW, self.shallow)))

        prices = [self.over(n, "price", facts.RIVALS[n].n_parameters) for n in (0, 1)]
        steps = [self.over(n, "step", facts.STEP_SIZES[n], y=-2.05) for n in (0, 1)]
        learnt = [self.over(n, "learnt", facts.LEARNT[n], y=-2.7) for n in (0, 1)]
        wrong = self.over(0, "shallow_wrong"), self.over(1, "deep_wrong")
        (chart, half), (wall, slips) = sums.every_start(*self.sides), sums.hundred()
        with self.step("rivals") as step:
            step.at("shallow", shallow.into(LEFT.inset(bottom=1.4)), Appear(prices[0]))
            step.at("deep", Appear(diagram(facts.DEEP, RIGHT.inset(bottom=1.4), self.deep)))
            step.at("price", Appear(prices[1]))
            step.at("tuned", Appear(*steps))
            step.at("train", Appear(*learnt, lag_ratio=1))
            step.at("new", self.clearing(), Appear(wall))
            step.at("slips", Appear(wrong[0]), Draw(slips[0]))
            step.at("half", Vanish(slips[0]), Appear(wrong[1], slips[1]))
            step.at("starts", self.clearing(*wrong), Appear(chart))
            step.at("most", Draw(half))

    def look_inside(self, table: AdditionTable, probe: Probe, row: int) -> None:
        deep, layer = diagram(facts.DEEP, UNDER_HEADLINE, self.deep), self.layer
        nines, name = ANSWERS == 9, headline("reader", color=self.deep)
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(deep))
            step.play(deep.light(*deep.weights(0, target=0)), tempo=STEADY)
            one = deep.node(1)
            step.at("wired", self.clearing(one), Become(one, probe.unit), tempo=0.8)
            step.play(Appear(probe.pictures), Draw(probe.wires))
            step.at("table", Appear(table.blank))
            step.at("cell", Draw(probe.cursor), tempo=QUICK)
            step.play(probe.show(*((2, 7, hand) for hand in facts.HANDS[2][:7])))

        answers = table.answers(~nines, self.theme.muted), table.answers(nines)
        styles = [(row, COLUMN, style) for style in STYLES]
        others = [(n, COLUMN, NEAT[n]) for n in facts.IN_ROW[:, READER].argsort()[:2]]
        with self.step("row") as step:
            step.at("fill", Vanish(probe.cursor), Appear(*answers))
            step.at("diagonals", Draw(diagonal := table.ringed(table.places[nines])))
            lit = table.lit(FIRST[READER], self.deep)
            step.at("row", Vanish(*answers, diagonal), Appear(lit), tempo=STEADY)
            step.play(Appear(probe.value, probe.cursor), probe.show(others[0]), tempo=QUICK)
            step.at("left", probe.show(styles[0], others[1], styles[1]))
            step.at("hands", probe.show(*styles[2:5]))
            step.at("right", probe.show(*((row, n, STYLES[-2]) for n in range(10))))
            step.at("reads", Appear(name), probe.show(*styles))

        with self.step("readers") as step:
            for cue, unit in (("next", facts.ROW_READERS[ROW]), ("column", PARTNER)):
                leaving, lit = Vanish(lit, name), table.lit(FIRST[unit], self.deep)
                step.at(cue, leaving, Appear(lit), probe.show((ROW, COLUMN, NEAT[ROW]), unit=unit))
            step.at("right", probe.show(*((n, COLUMN, NEAT[n]) for n in (0, 3, 6)), unit=PARTNER))
            step.at("all", self.clearing(lit), Become(lit, layer.tiles[PARTNER]))
            step.play(Appear(*layer.tiles[:PARTNER], *layer.tiles[PARTNER + 1 :], lag_ratio=0.2))
            step.at("sort", layer.sorting.to(1, rate_func=linear))
            mixed = (layer.tiles[unit] for unit in np.flatnonzero(facts.SIDES == 0))
            step.at("count", Appear(count := headline("count")), Dim(*mixed))
            step.at("split", Vanish(count), Appear(*map(layer.favourites, (-1, 1)), lag_ratio=1))
            for cue, side in (("lefts", -1), ("rights", 1)):
                step.at(cue, Appear(label(cue, size=LARGE).place((3.7 * side, 3.45))))

    def reuse(self, table: AdditionTable) -> None:
        added, color, white, share = Knob(0), self.deep, self.theme.ink, facts.share_of_nine
        chosen = [self.layer.tiles[READER], self.layer.tiles[PARTNER]]
        feeders = map(tiles, FIRST[[READER, PARTNER]], FEEDERS, [2.6] * 2, [color] * 2)
        wires = [arrow((-3.7, y), (-2.15, 0.3 * y), color) for _, y in FEEDERS]
        unit = unit_icons((-1.5, 0), 0.65, color), arrow((-0.75, 0), (0.2, 0), color)
        lit, row = table.lit(SECOND[facts.CROSSING], color), facts.row_digit
        places, ten = grid(Box(-6.6, -0.2, -2.7, 2.3), 6, 8), grid(Box(-6.5, 6.5, -2, -0.4), 1, 10)
        second = [tiles(*one, 0.72, color) for one in zip(SECOND, places, strict=True)]
        total = Live(lambda: shaded(table.places, table.cell, share(added.value), white))
        count = Readout("added", lambda: added.value, (-6.5, 2.8), color=color)
        results = [Formula(str(ANSWERS[row, n]), HUGE).place((ten[n, 0], -2.35)) for n in range(10)]
        fan = [arrow((0, 1.4), place + (0, 0.65), color, 3) for place in ten]
        with self.step("reuse") as step:
            step.at("second", self.clearing(*chosen), *map(Become, chosen, feeders), tempo=GENTLE)
            step.play(Draw(*wires), Appear(*unit, table.blank, headline("second")))
            step.at("told", Flow(*wires), Draw(*table.bands(row, COLUMN)), tempo=GENTLE)
            step.at("combine", Appear(lit), tempo=GENTLE)
            shrinking = Become(lit, second.pop(facts.CROSSING))
            step.at("answer", self.clearing(lit, table.blank), shrinking, tempo=0.8)
            step.play(Appear(total, count, label("nine", size=LARGE).place((3.7, 3.4))), tempo=0.2)
            step.play(added.to(len(SECOND)), Appear(*second, lag_ratio=1), tempo=4)
            cells = table.ringed(table.places[row])
            step.play(Appear(table.answers(ANSWERS == 9, self.theme.background)))
            step.at("reuse", self.clearing(table.blank), Draw(cells), tempo=0.7)
            step.play(Vanish(table.blank), Become(cells, frames(ten, (1.3, 1.2), color, 4)))
            name = label("reader", size=LARGE, color=color).place((1.2, 2.3), "left")
            reader = unit_icons((0, 2.3), 0.85, color)
            step.play(Appear(reader, name, ink(NEAT, ten, 0.9), *results), Draw(*fan))
            hand = digit(STYLES[-2], (-3.2, 2.3), 2.4), arrow((-1.9, 2.3), (-0.95, 2.3))
            step.at("someone", Appear(*hand))
            step.at("one", Draw(frames(ten[COLUMN], (1.3, 1.2), white, 8)), Flow(fan[COLUMN]))
            step.at("others", Flow(*fan), Draw(frames(ten, (1.3, 1.2), white, 8)))

    def one_layer(self, table: AdditionTable, color: str) -> None:
        summed = table.lit((TWO_AND_SEVEN.T / TWO_AND_SEVEN.max(axis=(1, 2))).T.sum(axis=0), color)
        corner = [marker(cell, table.places[cell], 0.27) for cell in CORNER]
        signs = Formula("+", GIANT).place((-2.7, 0)), arrow((-1.7, 0), (0, 0))
        wall = [tiles(*one, 1.36, color) for one in zip(TARTANS, grid(STAGE, 4, 9), strict=True)]
        beside = [tiles(*one, 0.9, color) for one in zip(TARTANS, grid(LEFT, 6, 6), strict=True)]
        stripes = tiles(FIRST[self.layer.order], grid(RIGHT, 5, 5)[: len(FIRST)], 1.08, self.deep)
        one, large = wall[facts.TARTAN], self.wide.lit(TARTANS[facts.TARTAN], color)
        with self.step("shallow") as step:
            step.play(self.clearing(), Appear(diagram(facts.SHALLOW, UNDER_HEADLINE, color)))
            feeders = tiles(TWO_AND_SEVEN, FEEDERS, 2.6, color)
            step.at("if", self.clearing(), Appear(headline("only"), feeders, table.blank))
            step.at("back", Appear(*signs, summed))
            step.at("fails", Appear(*corner), Draw(cross((-0.85, 0), self.theme.second, 0.35)))
            step.at("blotches", self.clearing(), Appear(*wall, lag_ratio=0.2))
            step.at("both", self.clearing(one), Become(one, large))
            step.play(Appear(self.wide.blank))
            step.at("enough", Vanish(self.wide.blank), Become(large, beside.pop(facts.TARTAN)))
            step.play(Appear(*beside, self.over(0, "shallow")))
            step.at("room", Appear(stripes, self.over(1, "deep")))

    def close(self, table: AdditionTable) -> None:
        plot, (hinges, (weights, bias)) = BikePlot(STAGE), FORECAST.layers
        grown = [Network([hinges, (weights * (np.arange(3) < n), bias)]) for n in range(4)]
        fit, inked = Fit(plot, DAYS_OFF, network := NetworkKnob(grown[0]), width=7), Knob(0)
        credit = label("bike_credit", size=SMALL, color=self.theme.muted).place((4, 3.45))
        fold, drawing = as_piecewise(FIRST_FOLD, (-1, 1)), as_piecewise(SECOND_FOLD, (-1, 1))
        strip = PaperStrip(fold, Perspective((0, 0.35), -14, 10, 40), scale=2.2, height=5)
        strip.stretch.value = 1
        shape = drawing.knots, 0.5 + 0.4 * drawing.values / abs(drawing.values).max()
        paper = Live(lambda: strip.panels(lambda n: [strip.print_on(n, *shape).faded(inked.value)]))
        units, at = unit_icons(self.layer.sorted, 0.55, self.deep), table.places[2, 7]
        nine = dots(at, radius=0.62), Formula("9", GIANT, self.theme.background).place(at)
        with self.step("course") as step:
            step.at("bend", self.clearing(), Appear(plot, credit, fit.points), Draw(fit.graph))
            step.at("unit", Appear(fit.joints), network.to(grown[1]), tempo=GENTLE)
            step.at("day", network.to(grown[2]), tempo=STEADY)
            step.play(network.to(grown[3]), tempo=STEADY)
            step.at("fold", self.clearing(), Appear(paper))
            step.play(*(crease.to(1) for crease in strip.creases), strip.splay.to(5), tempo=SLOW)
            step.at("drawn", inked.to(1), tempo=QUICK)
            step.at("many", *(one.to(0.1) for one in strip.creases), tempo=SLOW)
            step.at("here", self.clearing(), Appear(units), tempo=STEADY)
            step.at("own", Vanish(units), Appear(*self.layer.tiles, lag_ratio=0.2))
            step.at("table", self.clearing(), Appear(table.blank))
            read = (table.lit(values, self.deep) for values in TWO_AND_SEVEN)
            step.at("end", Appear(*read, lag_ratio=0.6))
            step.at("add", Appear(*nine))
