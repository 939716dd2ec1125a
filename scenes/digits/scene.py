import numpy as np

from netlecture.stage import *
from netmath import Network, as_piecewise
from netmath.examples import FIRST_FOLD, SECOND_FOLD

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAYS_OFF, FORECAST
from . import facts, sums
from .facts import ANSWERS, COLUMN, DIGITS, FIRST, NEAT, ORDER, PARTNER, READER, SECOND, STYLES
from .pixels import cells, digit, frames, grid, ink, shaded, tiles
from .sums import Blocks, diagram, marker
from .table import AdditionTable, Layer, Probe, weighted

LEFT, RIGHT = UNDER_HEADLINE.columns(1, 1, gap=0.9)
CORNER = (2, 7), (7, 2), (2, 2), (7, 7)
ROWS, COLUMNS = np.indices((10, 10))
IN_ROW, IN_COLUMN = 1.0 * (ROWS == 2), 1.0 * (COLUMNS == 7)


class Digits(Lesson):
    def construct(self) -> None:
        self.sides = self.shallow, self.deep = self.theme.unit(2), self.theme.unit(1)
        wide = AdditionTable((0.35, -0.25), (12.2, 5.3))
        table, self.layer = AdditionTable((3.7, -0.25), (5.3, 5.3)), Layer(self.deep)
        self.set_the_task()
        self.compare(self.rule_out_a_sum(wide))
        self.look_inside(table, wide, facts.row_digit, self.deep)
        self.reuse(table, wide, self.deep)
        self.one_layer(wide, self.shallow)
        self.close(self.deep)

    def over(self, side: int, name: str, *values: float) -> Label:
        """A label for the shallow network, on the left, or for the deep one."""
        return label(name, *values, size=LARGE, color=self.sides[side]).place((7 * side - 3.5, 3.4))

    def set_the_task(self) -> None:
        pair = [digit(NEAT[n], (x, 0.7), 4.3) for n, x in ((2, -3), (7, 3))]
        close = [digit(NEAT[n], (x, 0), 5.7) for n, x in ((2, -3.7), (7, 3.7))]
        inks = zip(16 * NEAT[[2, 7]].ravel(), cells([(-3.7, 0), (3.7, 0)], 5.7), strict=True)
        counts = Figure(*(Formula(number(count), 34).place(at) for count, at in inks))
        terms = zip("279+=14", (-3, 3, 6, 0, 4.7, -0.9, 0.4), strict=True)
        *read, one, four = (Formula(text, GIANT).place((x, -2.25)) for text, x in terms)
        plus, beside = (Formula("+", GIANT).place(at) for at in ((0, 0.7), (-1.4, -0.2)))
        credit = label("source", size=SMALL, color=self.theme.muted).place((0, -2.4))
        sevens, scores = [digit(NEAT[7], (0.4, y), 2.05) for y in (2, -0.2)], sums.scores()
        count, rule = Formula(number(facts.inputs), HUGE), path([(-2, -1.45), (1.6, -1.45)])
        with self.step("task") as step:
            step.play(Appear(pair[0], plus, pair[1], lag_ratio=0.8), Appear(credit))
            step.at("nine", Appear(read[2]))
            step.at("read", Vanish(credit), Appear(*read[:2], lag_ratio=1))
            step.at("added", Appear(*read[3:]))
            step.at("pixels", Vanish(plus, *read), *map(Become, pair, close))
            step.at("ink", Dim(*close), Appear(counts, count, lag_ratio=0.8))
            step.at("column", self.clearing(close[1]), Become(close[1], sevens[1]))
            step.play(Become(sevens[1], sevens[0], keep=True), Appear(beside, rule))
            step.at("four", Appear(one, four), Draw(mark := outline(four, self.theme.ink)))
            column = Figure(*sevens, beside, rule, one, four, mark)
            step.at("scores", Become(column, column.copy().shift((-4.4, 0, 0))), tempo=0.9)
            step.play(Appear(scores[0]))
            step.at("wins", Appear(scores[1]))
            step.at("told", self.clearing(), Appear(label("pairs", size=HUGE).place((4.3, -2.2))))
            step.play(Appear(*map(sums.example, range(11)), lag_ratio=0.8))

    def rule_out_a_sum(self, table: AdditionTable) -> NetworkDiagram:
        model = diagram(facts.LINEAR, UNDER_HEADLINE.inset(1.5, 1.5), self.shallow)
        names = label("pixels").beside(model, "left"), label("scores").beside(model)
        is_corner = np.outer(*[np.isin(DIGITS, (2, 7))] * 2)
        others, corner = table.answers(~is_corner), table.answers(is_corner)
        square = {(a, b): (0.72 * b - 2.34, 1.47 - 0.46 * a) for a, b in CORNER}
        rings, boxes = table.ringed(is_corner), frames([*square.values()], (3.6, 2.3))
        markers = [marker(cell, square[cell], 0.95) for cell in CORNER]
        plain = [Formula(str(ANSWERS[at]), GIANT).place(square[at]) for at in sorted(CORNER)]
        small = ink(NEAT[[2, 7, 2, 7]], table.heads[:, [2, 7]], table.side)
        large = ink(NEAT[[2, 7, 2, 7]], [(-3.8, 0.55), (-3.8, -1.75), (-0.9, 2.7), (2.7, 2.7)], 1.7)
        with self.step("table") as step:
            step.at("linear", self.clearing(), Appear(model, *names))
            step.play(Flow(model.edges(0, target=4)), tempo=GENTLE)
            step.at("guess", Appear(guess := headline("guess")))
            step.at("fact", Vanish(guess), Appear(headline("never")))
            step.at("table", self.clearing(), Appear(table.blank, others, corner, lag_ratio=1))
            step.at("row", Draw(row := table.ringed(2)))
            step.at("column", Draw(column := table.ringed(np.s_[:, 7])))
            step.at("corner", Vanish(row, column), Dim(others), Draw(rings), Appear(small), tempo=1)
            moves = Become(small, large), *map(Become, corner, plain)
            step.play(Vanish(others, table.blank, rings), *moves)
            step.at("yes", Vanish(*plain[1:3]), Appear(*markers[:2], boxes))
            step.at("no", Vanish(*plain[::3]), Appear(*markers[2:]))
            step.at("xor", Pulse(*markers[:2]))
            step.at("same", Pulse(*markers[2:]))
            step.at("name", Appear(label("xor", size=80).place((-4.2, 2.7))))

        places = np.array([(0.35 * b - 3.6, 0.5 - 0.35 * a) for a, b in CORNER])
        moved, blocks = map(marker, CORNER, places, [0.6] * 4), Blocks()
        heads = ink(NEAT[[2, 7, 2, 7]], [(-4.5, -0.2), (-4.5, -2), (-2.9, 1.4), (-1.15, 1.4)], 1.2)
        nines, fours = (frames(pair, 1.75, self.theme.ink, 8) for pair in (places[:2], places[2:]))
        with self.step("why") as step:
            moves = Become(large, heads), Become(boxes, frames(places, 1.75))
            step.play(self.clearing(*markers, large, boxes), *moves, *map(Become, markers, moved))
            step.play(Appear(label("lead", size=LARGE).place((3.5, 3.4)), *blocks.zero))
            step.at("left", Appear(*blocks.own[:2], lag_ratio=0.6))
            step.at("right", Appear(*blocks.own[2:], lag_ratio=0.6))
            step.at("nines", Draw(nines), tempo=QUICK)
            for n, block in blocks.nines.items():
                step.play(Become(blocks.own[n], block, keep=True), tempo=0.8)
            step.at("above", Appear(*blocks.brackets[:2], *blocks.above))
            step.at("fours", Vanish(nines), Draw(fours), Appear(*blocks.below))
            step.at("same", Pulse(*blocks.own), tempo=QUICK)
            for n, block in blocks.fours.items():
                step.play(Become(blocks.nines[n], block, keep=True), tempo=0.9)
            step.play(Vanish(fours), Appear(Live(blocks.level), *blocks.brackets[2:]))
            step.at("vary", blocks.leads.to((1.1, 0.55, 0.55, 0.7)), tempo=1.6)
            step.play(blocks.leads.to((0.55, 0.8, 1.2, 1)), tempo=1.6)
            step.play(Vanish(*blocks.brackets), blocks.leads.to([-0.57] * 4), tempo=GENTLE)
            step.at("need", self.clearing(), Appear(model))
            step.play(model.grow(facts.SHALLOW, colors=sums.colors(facts.SHALLOW, self.shallow)))
        return model

    def compare(self, shallow: NetworkDiagram) -> None:
        prices = [self.over(n, "price", facts.RIVALS[n].n_parameters) for n in (0, 1)]
        low = Box(-6.6, -2.3, -2.9, 0.5), Box(0.4, 4.7, -2.9, 0.5)
        hard = digit(facts.HARD_SUM, [(-2.1, 2.2), (2.1, 2.2)], 2.8)
        said = [Formula(str(facts.SAID[n]), GIANT).place((7 * n - 1.7, -1.2)) for n in (0, 1)]
        marks = cross((-0.85, -1.2), self.theme.second, 0.3), tick((6.15, -1.2), size=0.3)
        with self.step("rivals") as step:
            step.play(shallow.into(LEFT))
            step.at("deep", Appear(deep := diagram(facts.DEEP, RIGHT, self.deep)))
            step.at("price", Appear(*prices))
            step.at("train", Flow(*(one.edges(0, target=0) for one in (shallow, deep))))
            step.at("new", Vanish(*prices), shallow.into(low[0]), deep.into(low[1]), tempo=0.9)
            step.play(Appear(hard, Formula("+", GIANT).place((0, 2.2))))
            step.at("sum", Appear(*map(Figure, said, marks), lag_ratio=1))
            step.at("slips", self.clearing(), Appear(*(worse := sums.hundred(0, self.shallow))))
            step.at("half", Appear(*(better := sums.hundred(1, self.deep))))
            step.at("halves", Dim(worse[1], better[1]))

    def look_inside(self, table: AdditionTable, wide: AdditionTable, row: int, color: str) -> None:
        deep, layer = diagram(facts.DEEP, UNDER_HEADLINE, color), self.layer
        probe, name = Probe(table, (row, COLUMN), color), headline("reader", color=color)
        values, is_cell = FIRST[READER], np.outer(row == DIGITS, DIGITS == COLUMN)
        shown, hands = PointKnob(1.0 * is_cell), (STYLES[:4], facts.PARTNERS)
        glow = Live(lambda: wide.lit(values * shown.value, color))
        answers = wide.answers(~is_cell), wide.answers(is_cell, self.theme.background)
        diagonals = [*map(wide.ringed, (ANSWERS == 4, ANSWERS == 9), self.theme.class_colors)]
        ys, box, seen = (2.25, 0.75, -0.75, -2.25), (5.4, 0), facts.reading(READER, *hands).round(1)
        amounts = [Formula(number(seen[n], 1), LARGE, color).place((3.3, ys[n])) for n in range(4)]
        mean = Formula(number(seen.mean(), 1), 80, self.theme.background).place(box)
        cell = Figure(shaded(box, 2.4, 1, color), frames(box, 2.4))
        with self.step("predict") as step:
            step.play(self.clearing(), Appear(deep))
            step.play(deep.light(*deep.weights(0, target=0)), tempo=STEADY)
            step.at("wired", self.clearing(one := deep.node(1)), Become(one, probe.unit), tempo=0.8)
            step.play(Appear(probe.pictures), Draw(probe.wires))
            step.at("many", Appear(probe.readings[0], frames(box, 2.4)), tempo=0.3)
            for n, (y, left, right) in enumerate(zip(ys, *hands, strict=True)):
                pair = digit([left, right], [(0.5, y), (1.85, y)], 1.3)
                step.play(probe.show((row, COLUMN, left, right)), Appear(pair, amounts[n]), tempo=1)
            inside = [amounts[n].copy().place((5.4, y / 2.7)) for n, y in enumerate(ys)]
            step.at("cell", *(Become(amounts[n], inside[n], keep=True) for n in range(4)))
            step.play(Vanish(*inside), Appear(cell, mean, label("average").beside(cell, "below")))
            step.at("taught", self.clearing(cell), Become(cell, glow), Appear(wide.blank))
            step.play(Appear(*answers))
            step.at("diagonals", Draw(*diagonals, lag_ratio=1), tempo=GENTLE)

        styles, two = [(row, COLUMN, style, NEAT[COLUMN]) for style in STYLES], STYLES[0]
        plain = [(n, COLUMN, NEAT[n], NEAT[COLUMN]) for n in range(10)]
        with self.step("row") as step:
            step.play(Vanish(*answers), Dim(*diagonals), tempo=QUICK)
            for column in DIGITS:
                step.play(shown.to(1.0 * (is_cell | (column >= DIGITS))), tempo=0.3)
            step.at("row", Vanish(*diagonals))
            self.wait(2.2)
            lit = table.lit(values, color)
            step.play(Become(wide.blank, table.blank), Become(glow, lit))
            step.at("on", Appear(probe.unit, probe.wires, probe.pictures, *probe.readings))
            step.at("hands", probe.show(*styles[:4]))
            step.at("right", probe.show(*((row, n, two, NEAT[n]) for n in range(10))), tempo=SLOW)
            step.play(probe.show(*(plain[n] for n in facts.IN_ROW[:, READER].argsort()[:3])))
            step.at("reads", Appear(name), probe.show(*styles))

        odd, several = np.flatnonzero(facts.SIDES == 0), layer.sorted[facts.SEVERAL]
        with self.step("readers") as step:
            for cue, unit in (("next", facts.ROW_READERS[facts.ROW]), ("column", PARTNER)):
                leaving, lit = Vanish(lit, name), table.lit(FIRST[unit], color)
                step.at(cue, leaving, Appear(lit), probe.show(plain[facts.ROW], unit=unit))
            step.at("right", probe.show(*plain[:9:3], unit=PARTNER))
            step.at("all", self.clearing(lit), Become(lit, layer.tiles[PARTNER]))
            step.play(Appear(*layer.tiles[:PARTNER], *layer.tiles[PARTNER + 1 :], lag_ratio=0.2))
            step.at("sort", layer.sorting.to(1, rate_func=linear))
            step.at("count", Appear(name := headline("count")), Dim(*(layer.tiles[n] for n in odd)))
            step.at("few", Draw(rings := frames(several, layer.side, self.theme.ink, 6)))
            step.at("split", Vanish(name, rings), Appear(*map(layer.favourites, (-1, 1))))
            for cue, side in (("lefts", -1), ("rights", 1)):
                step.at(cue, Appear(label(cue, size=LARGE).place((3.7 * side, 3.45))))

    def reuse(self, table: AdditionTable, wide: AdditionTable, color: str) -> None:
        values, added, white, row = PointKnob(IN_ROW), Knob(0), self.theme.ink, facts.row_digit
        terms, more = f"@row({phrase('row')})", f"@column(+ {phrase('column')})"
        ideal, ideals = (label(n, size=LARGE, color=color) for n in ("ideal", "ideals"))
        worked = Live(lambda: wide.worked(values.value, color))
        cell = Live(lambda: wide.lit(values.value, color))
        total = Live(lambda: table.lit(facts.scores(added.value)[..., 9], white))
        hand = Live(lambda: weighted(added.value, color))
        count = Readout("added", lambda: added.value, (-6.5, 3.4), color=color)
        names = [label(name, size=LARGE).place((3.7, 3.4)) for name in ("nines_score", "nine")]
        ten, in_row = grid(Box(-6.5, 6.5, -2, -0.4), 1, 10), table.ringed(row)
        results = [Formula(str(ANSWERS[row, n]), HUGE).place((ten[n, 0], -2.35)) for n in range(10)]
        reader = unit_icons((0, 2.3), 0.85, color), label("reader", size=LARGE).place((3.6, 2.3))
        fan = [arrow((0, 1.4), place + (0, 0.65), color, 3) for place in ten]
        with self.step("reuse") as step:
            step.play(Pulse(*(self.layer.tiles[n] for n in facts.OPENING_READERS)), tempo=GENTLE)
            step.at("ideal", self.clearing(), Appear(wide.blank, ideal.place((-4.3, 3.45))))
            step.at("row", Appear(worked, equation := Equation(terms, (2.6, 3.45))))
            step.at("column", values.to(IN_ROW + IN_COLUMN), equation.extend(more), tempo=0.8)
            step.at("cross", Draw(ring := wide.ringed((2, 7))))
            step.at("bias", values.to(IN_ROW + IN_COLUMN - 1), equation.extend("@b(- 1)"), tempo=1)
            whole = equation.rewrite(sign("relu", f"{terms} {more} @b(- 1)"))
            step.at("relu", values.to(IN_ROW * IN_COLUMN), whole, tempo=STEADY)
            step.at("left", Vanish(worked), Appear(cell))
            step.at("ten", Vanish(ideal, ring), Appear(ideals.place((-4.1, 3.45))), tempo=QUICK)
            for n in (0, 1, *range(3, 10)):
                on = np.choose(1 * (n == ROWS) + (9 - n == COLUMNS), (0, 0.2 if n < 9 else 0, 1))
                step.play(values.to(np.maximum(values.value > 0.9, on)), tempo=0.4)
            large, name = Figure(wide.lit(SECOND[ORDER[0]], color)), headline("real", color=color)
            step.at("real", Vanish(ideals, equation, cell), Appear(name, large))
            step.at("output", Vanish(name, wide.blank), Become(large, hand), tempo=0.9)
            step.play(Appear(table.blank, total, count, names[0]), tempo=QUICK)
            for n, unit in enumerate(ORDER[:3]):
                landed = table.lit(SECOND[unit], color)
                step.play(Become(weighted(n, color)[0], landed, keep=True), tempo=STEADY)
                step.play(Vanish(landed), added.to(n + 1), tempo=0.6)
            step.play(added.to(len(ORDER)))
            step.at("wins", Become(total, table.lit(1.0 * facts.NINE_WINS, white)), Become(*names))
            step.play(Appear(table.answers(facts.NINE_WINS, self.theme.background)))
            step.at("reuse", self.clearing(table.blank), Draw(in_row), tempo=0.7)
            step.play(Vanish(table.blank), Become(in_row, frames(ten, (1.3, 1.2), color, 4)))
            step.play(Appear(*reader, ink(NEAT, ten, 0.9), *results), Draw(*fan))
            step.at("someone", Appear(digit(STYLES[0], (-2.2, 2.4), 2.3)))
            step.at("one", Draw(frames(ten[COLUMN], (1.3, 1.2), white, 8)), Flow(fan[COLUMN]))
            step.at("others", Flow(*fan), Draw(frames(ten, (1.3, 1.2), white, 8)))

    def one_layer(self, table: AdditionTable, color: str) -> None:
        values, tartan, wall = PointKnob(IN_ROW), facts.TARTAN, grid(STAGE, 4, 9)
        worked, name = Live(lambda: table.worked(values.value, color)), self.over(0, "shallow")
        small = AdditionTable((-3.3, -0.25), (5.3, 5.3))
        shades, blocks = small.lit(IN_ROW + IN_COLUMN, color).faded(0.5), Blocks()
        corner = [marker(cell, small.places[cell], 0.27) for cell in CORNER]
        towers = *blocks.nines.values(), *blocks.fours.values(), *blocks.brackets, *blocks.zero
        pair = tiles(tartan, (-3.5, 0), 5.7, color), tiles(FIRST[READER], (3.5, 0), 5.7, self.deep)
        with self.step("shallow") as step:
            step.play(self.clearing(), Appear(diagram(facts.SHALLOW, UNDER_HEADLINE, color)))
            step.at("if", self.clearing(), Appear(table.blank, worked))
            step.at("back", values.to(IN_ROW + IN_COLUMN), Appear(headline("only")), tempo=0.8)
            step.at("narrow", Become(table.blank, small.blank), Become(worked, shades), tempo=0.8)
            step.at("fails", Appear(*corner, *towers, *blocks.above, *blocks.below, blocks.level()))
            step.at("blotches", self.clearing(), Appear(tiles(facts.TARTANS, wall, 1.36, color)))
            step.at("both", self.clearing(), Appear(table.blank, large := table.lit(tartan, color)))
            step.at("enough", Vanish(table.blank), Become(large, pair[0]), Appear(name))
            step.at("room", Appear(pair[1], self.over(1, "deep")))

    def close(self, color: str) -> None:
        plot, (hinges, (weights, bias)) = BikePlot(STAGE), FORECAST.layers
        grown = [Network([hinges, (weights * (np.arange(3) < n), bias)]) for n in range(2)]
        fit, inked = Fit(plot, DAYS_OFF, network := NetworkKnob(grown[0]), width=7), Knob(0)
        fold, drawing = as_piecewise(FIRST_FOLD, (-1, 1)), as_piecewise(SECOND_FOLD, (-1, 1))
        strip = PaperStrip(fold, Perspective((0, 0.35), -14, 10, 40), scale=2.2, height=5)
        strip.stretch.value = 1
        shape = drawing.knots, 0.5 + 0.4 * drawing.values / abs(drawing.values).max()
        paper = Live(lambda: strip.panels(lambda n: [strip.print_on(n, *shape).faded(inked.value)]))
        second, ys = grid(Box(1, 2, -2.85, 2.85), facts.UNITS_DRAWN, 1), (1.55, -1.55)
        old = [self.layer.tiles[unit] for unit in facts.OPENING_READERS]
        new = [tiles(FIRST[facts.OPENING_READERS[n]], (-2.1, ys[n]), 2.3, color) for n in (0, 1)]
        wires = lines([((-0.95, y), at - (0.45, 0)) for y in ys for at in second], color, 2)
        out = lines([(at + (0.45, 0), (3.9, 0)) for at in second], color, 2)
        lamps = area([arc(at, 0.45) for at in second], color, 0.45).at_depth(Depth.BACKING)
        reads = [arrow((-4.15, y), (-3.35, y), color, 6) for y in ys]
        plus, nine = Formula("+", HUGE).place((-5.4, 0)), Formula("9", 200).place((5.2, 0))
        with self.step("course") as step:
            step.play(self.clearing(), Appear(plot, plot.credit(), fit.points), Draw(fit.graph))
            step.at("unit", Appear(fit.joints), network.to(grown[1]), tempo=GENTLE)
            step.at("day", network.to(FORECAST), tempo=1.5)
            step.at("fold", self.clearing(), Appear(paper), tempo=0.3)
            step.play(*(crease.to(1) for crease in strip.creases), strip.splay.to(5), tempo=SLOW)
            step.at("drawn", inked.to(1), tempo=QUICK)
            step.at("many", *(one.to(0.1) for one in strip.creases), tempo=SLOW)
            step.at("here", self.clearing(), Appear(unit_icons(self.layer.sorted, 0.55, color)))
            step.at("own", self.clearing(), Appear(*self.layer.tiles))
            step.at("keep", self.clearing(*old), *map(Become, old, new))
            step.play(Appear(unit_icons(second, 0.45, color), wires, out))
            step.at("this", Appear(digit(NEAT[2], (-5.4, ys[0]), 2.3)))
            step.at("plus", Appear(digit(NEAT[7], (-5.4, ys[1]), 2.3), plus))
            step.at("read", Draw(*reads), Appear(label("reads", size=LARGE).place((-2.1, 3.35))))
            step.at("add", Flow(wires), Appear(label("adds", size=LARGE).place((1.5, 3.35))))
            step.play(Appear(lamps), Flow(out))
            step.play(Appear(nine, path(arc((5.2, 0), 1.3))))
