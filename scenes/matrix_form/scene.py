from netlecture.stage import *

from . import arithmetic, facts, wall
from .arithmetic import INPUTS, LEVEL, SIZE, UNITS, by_unit, lying, of_inputs, opened
from .facts import BIASES, DEEP, INPUT, NETWORK, PRODUCT, SUMS, VALUES, WEIGHTS, WIDE, ZIGZAG
from .plane import TITLED, Plane, view
from .sheet import EDGE, FLAT, HALF_FLAT, MOVES, SKEWED, SLID, moved, stretch, two_tone
from .wall import LETTERS, bold, layer_line, layer_sum, output_line, plain_nodes, term, under

WHOLE_TRIP, FINALE = view(-3.5, -6.4, 12.7), view(-1.2, -1.35, 5)


class MatrixForm(Lesson):
    def construct(self) -> None:
        self.open_on_the_wall()
        plane = Plane(view(-4.5, -0.9, 9, TITLED))
        product = self.multiply(*self.tabulate(*self.two_sums()))
        self.skew_and_slide(plane, *self.one_step(plane, product))
        self.flatten(plane)
        self.sum_up(formula := self.name_the_moves(plane), self.generalise(formula))

    def open_on_the_wall(self) -> None:
        diagram = NetworkDiagram(WIDE, Box(-5.5, 5.5, -2.3, 2.9), **plain_nodes(WIDE))
        letters, beside = under(diagram, LETTERS, -2.6), Box(-6.6, -2.3, -2.8, 0.1)
        crooked = two_tone(Plane(view(-2.8, -0.1, 4.2, TITLED)), 0)
        straight = two_tone(Plane(view(-4.3, -0.1, 4.7, TITLED)), 3 * FLAT)
        count = label("equations", facts.equations, size=HUGE).place((-4.3, -1.3))
        with self.step("wall") as step:
            step.play(Appear(diagram, *letters, lag_ratio=0.5))
            step.at("write", Vanish(letters), diagram.into(beside), tempo=STEADY)
            for column, block in enumerate(wall.blocks(), 1):
                units = zip(block, diagram.column(column), strict=True)
                seeds = [line.copy().scale(0.01).move_to(node) for line, node in units]
                step.play(*map(Become, seeds, block), Flow(diagram.edges(column - 1)), tempo=1.4)
            step.at("all", Vanish(diagram), Appear(count))
            step.at("line", self.clearing(), Appear(*wall.two_lines(-4.4)))
            step.at("picture", self.clearing(), Appear(crooked))
            step.at("straighten", Become(crooked, straight), tempo=GENTLE)
            self.wait(1)
            step.play(Become(straight, crooked), tempo=1)

    def two_sums(self) -> list[Figure]:
        slot, units = Box(-6.5, -0.8, -2.2, 2.6), [self.theme.unit(unit) for unit in range(2)]
        names, colors = [INPUTS, ["", ""]], [[self.theme.ink] * 2, units]
        diagram = NetworkDiagram(NETWORK.up_to(0), slot, names=names, colors=colors, radius=0.7)
        sums = [arithmetic.written_sum(unit, diagram.centre(1, unit)[1]) for unit in range(2)]
        frames = [outline(Figure(sums[0][n], sums[1][n]), padding=0.08) for n in (2, 4)]
        with self.step("small") as step:
            step.play(self.clearing(), Appear(diagram))
            for unit, name in enumerate(UNITS):
                tag, terms = label(name, color=units[unit]), sums[unit]
                tag.beside(diagram.node(1, unit), "below" if unit else "above")
                step.at(name, Appear(tag), diagram.write(*diagram.weights(0, target=unit)))
                step.at(f"{name}_bias", Appear(terms[0]))
                step.at(f"{name}_a", Appear(*terms[1:3]), Flow(diagram.edges(0, 0, unit)))
                step.at(f"{name}_b", Appear(*terms[3:]), Flow(diagram.edges(0, 1, unit)))
            step.at("repeat", Draw(*frames))
            step.at("news", Vanish(*frames), Pulse(*(one[n] for one in sums for n in (0, 1, 3))))
        return sums

    def tabulate(self, top: Figure, bottom: Figure) -> tuple[Matrix, Matrix]:
        biases, matrix, vector = by_unit(BIASES, -3), by_unit(WEIGHTS, 1.4), of_inputs(INPUTS, 4.6)
        raised, heads = top[2::2].copy().shift((0, 1, 0)), lying(vector, matrix.row(0), 2.1)
        standing = Figure(*vector.entries).copy().shift((0, 2.4, 0))
        parts = {"matrix": matrix, "inputs": vector, "biases": biases}
        tags = {name: label(name).beside(part, "below", 0.35) for name, part in parts.items()}
        names = (Formula(phrase(name), BODY, self.theme.unit(n)) for n, name in enumerate(UNITS))
        rows = list(map(biases.beside, range(2), names))
        with self.step("slide") as step:
            self.clear_to(top, bottom)
            aside = map(Become, (top[0], bottom[0]), biases.entries)
            step.at("table", Vanish(*bottom[2::2]), *aside, *map(Become, top[2::2], raised))
            weights = map(Become, [*top[1::2], *bottom[1::2]], matrix.entries)
            step.play(*weights, Become(raised, heads), tempo=1.4)
            step.at("matrix", Draw(matrix.brackets), Appear(tags["matrix"]))
            step.at("rows", Appear(*rows), Pulse(matrix.row(0), matrix.row(1), lag_ratio=0.6))
            columns = map(Figure, map(matrix.column, range(2)), heads)
            step.at("columns", Pulse(*columns, lag_ratio=0.6))
            step.at("inputs", Become(heads, standing), tempo=1)
            step.play(*map(Become, standing, vector.entries), tempo=0.8)
            step.play(Draw(vector.brackets), Appear(tags["inputs"]))
            plus = Formula("+", SIZE).place((-1.15, LEVEL))
            step.at("biases", Vanish(*rows), Draw(biases.brackets), Appear(plus, tags["biases"]))
        return matrix, vector

    def multiply(self, weights: Matrix, named: Matrix) -> Figure:
        matrix, vector, equals, result = large = arithmetic.product_line(-1.3, 0.3, GIANT)
        product, fed = arithmetic.product_line(-1.1, 2.3, SIZE), of_inputs(INPUTS, 0.37, 0.3, GIANT)
        rows, entries = [opened(matrix).row(0), matrix.row(1)], Figure(*vector.entries)
        laid = [lying(vector, row, y) for row, y in zip(rows, (2.85, 0.15), strict=True)]
        tipped, top, bottom = laid[0].copy().shift((4.7, 0, 0)), *map(arithmetic.working, range(2))
        with self.step("multiply") as step:
            step.play(self.clearing(weights, named), Become(weights, matrix), Become(named, fed))
            step.at("feed", Become(fed, vector), Appear(equals, opened(result).brackets))
            step.at("turn", Become(entries.copy(), tipped), tempo=1)
            step.at("lay", Become(tipped, laid[0]), Dim(rows[1]), tempo=1)
            pairs = [outline(Figure(laid[0][n], rows[0][n]), self.theme.ink) for n in range(2)]
            step.at("pair", Draw(pairs[0]), tempo=0.6)
            step.at("six", Appear(top.part("left")))
            step.at("next", Vanish(pairs[0]), Draw(pairs[1]), tempo=0.6)
            step.at("minus", Appear(top.part("right")))
            step.at("add", Vanish(pairs[1]), Appear(top.part("", "total")))
            step.at("gives", Become(top.part("total"), result.entry(0), keep=True))
            framed = Figure(laid[1], outline(laid[1], padding=0.1))
            step.at("row", Vanish(top, laid[0]), Dim(rows[0]), Undim(rows[1]), Appear(framed))
            step.at("same", Appear(bottom))
            step.at("eight", Become(bottom.part("total"), result.entry(1), keep=True), tempo=1.6)
            step.play(Vanish(bottom, framed), Undim(rows[0]), tempo=0.3)
            step.play(*map(Become, large, product), tempo=1)
            step.at("bias", Appear(by_unit(PRODUCT, -2.2, -1)), Pulse(product[3]), tempo=0.5)
            step.play(Appear(by_unit(BIASES, -5.4, -1), Formula("+", SIZE).place((-3.6, -1))))
            step.play(Appear(Formula("=", SIZE).place((-0.7, -1)), by_unit(SUMS, 1.1, -1)))
            relu = Formula('"ReLU"', LARGE).place((3.6, -0.55))
            step.at("relu", Draw(arrow((2.6, -1), (4.6, -1), width=5, head=0.25), relu))
            step.at("leaves", Appear(by_unit(VALUES, 5.6, -1)))
        return Figure(*product)

    def one_step(self, plane: Plane, product: Figure) -> tuple[Matrix, list[Figure]]:
        matrix, aside = by_unit(WEIGHTS, 5.2, -0.9, 76), arithmetic.product_line(2.3, 0.4, 70)
        first, colors = Live(lambda: plane.trip(INPUT)), plane.step_colors
        source = Live(lambda: plane.coordinates(INPUT, "below", self.theme.accent))
        landing = Live(lambda: plane.coordinates(PRODUCT, "left"))
        with self.step("point") as step:
            step.play(self.clearing(*product), *map(Become, product, aside), Appear(plane.grid))
            step.at("start", Appear(first.picture[0], source), Pulse(aside[1]))
            step.at("move", Appear(plane.dot), tempo=0.2)
            step.play(plane.moves.to(SKEWED), Draw(first.picture[2]), tempo=GENTLE)
            step.play(Appear(landing), Pulse(aside[3]))
            self.remove(plane.dot, *first.picture).add(first)
        with self.step("predict") as step:
            nudge = Live(lambda: plane.step(INPUT, 0)[0])
            step.at("step", Vanish(*aside[1:]), Become(aside[0], matrix), Draw(nudge))
            step.play(Appear(query := Formula("?", 76).beside(plane.point(*PRODUCT), "right", 0.3)))
        rows = [outline(matrix.entry(row, 0), self.theme.unit(row)) for row in range(2)]
        heads = [matrix.above(n, Formula(INPUTS[n], LARGE, colors[n])) for n in range(2)]
        by_input = Matrix(WEIGHTS, 76, colors).move_to(matrix)
        with self.step("columns") as step:
            step.play(Vanish(query), plane.to(*view(-3.4, -0.5, 10.6)))
            right, up = (plane.step(INPUT, column) for column in range(2))
            legs = plane.legs(PRODUCT, WEIGHTS[:, 0], "below", "right")
            step.at("three", Draw(rows[0]), Appear(*heads))
            step.at("further", Draw(legs[0]))
            step.at("up", Pulse(matrix.row(1)))
            step.at("one", Draw(rows[1], legs[1]))
            step.at("column", Draw(right[1]), Pulse(nudge), tempo=GENTLE)
            step.play(Vanish(*rows), Become(matrix, by_input), tempo=0.6)
            step.play(Pulse(by_input.column(0), right[1]))
            step.at("other", Vanish(source, landing, *legs), Draw(up[0]))
            step.play(Pulse(by_input.column(1)), Draw(up[1]), tempo=GENTLE)
            legs = plane.legs(PRODUCT, WEIGHTS[:, 1], "below left", "left")
            step.at("back", Draw(*legs, lag_ratio=0.9))
            step.at("anywhere", Vanish(*legs), tempo=0.3)
            for start in (0, 2), (3, 1):
                there = Figure(plane.trip(start), plane.step(start, 0), plane.step(start, 1))
                step.play(Become(Figure(plane.trip(INPUT), right, up).copy(), there), tempo=1.5)
            self.add(sides := Live(lambda: Figure(plane.step(INPUT, 0), plane.step(INPUT, 1))))
            step.at("every", self.clearing(plane.grid, by_input, *heads, first, sides), tempo=0.3)
            step.play(plane.to(*view(-3.4, -0.5, 12.7)), tempo=STEADY)
            corners = (2, 3), (3, 3), (3, 2), (2, 2)
            squares, tiles = ([plane.tile(one, moves) for one in corners] for moves in (0, SKEWED))
            step.play(Appear(*squares))
            step.at("tile", Become(squares[0], tiles[0], keep=True), tempo=GENTLE)
            step.play(*map(Become, Figure(*squares[1:]).copy(), tiles[1:]), tempo=GENTLE)
        return by_input, tiles

    def skew_and_slide(self, plane: Plane, matrix: Matrix, tiles: list[Figure]) -> None:
        biases, name = by_unit(BIASES, 5.4, 1.6, 76), label("skew", size=HUGE)
        rulings = [[(0, n), (4, n)] for n in range(5)], [[(n, 0), (n, 4)] for n in range(5)]
        ruled = Figure(*map(plane.lines, moved(NETWORK, rulings, SKEWED), plane.step_colors))
        with self.step("skew") as step:
            plane.moves.value = 0
            step.play(self.clearing(plane.grid, matrix, *tiles), Appear(plane.sheet, plane.dot))
            step.at("go", plane.moves.to(SKEWED).taking(GRAND))
            step.at("straight", Vanish(*tiles))
            step.at("lines", Draw(*ruled.at_depth(0.4), lag_ratio=1))
            step.at("name", Vanish(*ruled), Appear(name.beside(matrix, "above")))
            step.at("bias", Vanish(matrix, name), plane.to(*WHOLE_TRIP), tempo=1.1)
            step.play(Appear(biases, label("slide", size=HUGE).beside(biases, "left", 0.3)))
            step.at("slide", plane.moves.to(SLID).taking(SLOW))
            legs = plane.legs(WEIGHTS @ EDGE[1], BIASES, "above", "right")
            step.at("left", Draw(legs[0]))
            step.at("down", Draw(legs[1]))

    def flatten(self, plane: Plane) -> None:
        with self.step("flatten") as step:
            self.clear_to(plane.grid, plane.sheet, plane.dot)
            step.play(plane.to(*view(-1.2, -6.4, 7.1)), tempo=STEADY)
            across, up = (label(name, color=self.theme.unit(n)) for n, name in enumerate(UNITS))
            names = across.place(plane.point(12, 0.7)), up.place(plane.point(-2.8, 6))
            stays = label("stays", size=LARGE).place(plane.point(10.4, 4))
            kept = Figure(plane.band((0, 20), opacity=0.08, heights=(0, 20)), stays)
            earlier = plane.path(moved(NETWORK, EDGE, SLID), self.theme.muted, 2.5, dashed=True)
            step.at("keep", Appear(*(name.backed() for name in names), kept, earlier))
            left = plane.band((-20, 0), opacity=0.08)
            arrows = [plane.arrow([(-10.3, y), (-8.3, y)]) for y in (-4.5, -1.5, 1.5, 4.5)]
            before = plane.coordinates(SUMS, "left").backed()
            step.at("left", Vanish(kept), Appear(left, before), Draw(*arrows))
            step.at("press", Vanish(before), plane.moves.to(HALF_FLAT).taking(GRAND))
            step.play(Appear(after := plane.coordinates(VALUES, "left").backed()))
            below = plane.band((-20, 20), opacity=0.08, heights=(-20, 0))
            rising = [plane.arrow([(x, -6), (x, -4)]) for x in (3.5, 5.5, 7.5)]
            step.at("below", Vanish(left, *arrows), Appear(below), Draw(*rising))
            step.at("lift", plane.moves.to(FLAT).taking(GRAND))
            starts = moved(NETWORK, facts.MERGED, SLID)
            rings = plane.dots(starts[:, 0], starts[:, 1], self.theme.second, 0.14, "ring")
            marked = [plane.bead(x, y, self.theme.second, 0.16) for x, y in starts]
            step.at("corner", Vanish(below, *rising, after, plane.dot), Appear(rings, *marked))
            step.wait_for("has landed")
            for start, mark in zip(starts, marked, strict=True):
                trail = Draw(plane.path([start, (0, 0)], self.theme.second, 2.5))
                step.play(Become(mark, plane.bead(0, 0, self.theme.second, 0.2)), trail, tempo=0.8)
            step.at("three", self.clearing(plane.grid, plane.sheet))
            for row, name in enumerate(MOVES):
                word = label(name, size=HUGE).place((4.2, -1.1 - 0.75 * row), "left")
                step.at(f"{name}s", Appear(word))

    def name_the_moves(self, plane: Plane) -> Equation:
        x, accent, slid = bold("x"), self.theme.accent, layer_sum("", bold("x"))
        formula = Equation(f"@source({x})", (3.7, 1.8), 72, colors={"source": accent})
        keys = {"omega": term("omega"), "beta": term("beta"), "apply": sign("activation_name")}
        stages = f"{term('omega')} @source({x})", slid, sign("activation", slid)
        with self.step("names") as step:
            step.play(plane.to(*WHOLE_TRIP).taking(0.7), plane.moves.to(0).taking(2.5))
            step.at("x", Appear(formula, plane.dot), Pulse(plane.sheet))
            for row, (cue, moves) in enumerate(zip(keys, MOVES.values(), strict=True)):
                key = Appear(Formula(keys[cue], HUGE).place((3.4, -1.1 - 0.75 * row)))
                move = plane.moves.to(moves).taking(1.5)
                step.at(cue, formula.rewrite(stages[row]), key, move, tempo=0.6)
            relu = Formula(f'{keys["apply"]} = "ReLU"', HUGE).place((4.6, 0.3))
            step.at("relu", Appear(relu))
            step.at("h", formula.rewrite(layer_line(1, "", x)), plane.to(*view(-4.6, -3.2, 6.6)))
            whole = label("whole").place((0.6, 2.9), "left")
            values = by_unit(VALUES, -5.6, plane.point(*VALUES)[1], HUGE)
            step.at("bold", Appear(whole, values), Pulse(formula.term("result")))
            step.at("zero", Vanish(whole, values, relu), formula.rewrite(layer_line(1, 0, x)))
            step.at("inputs", Appear(Formula(wall.INPUT_LINE, 72, accent).place((4.6, 0.3))))
        return formula

    def generalise(self, formula: Equation) -> NetworkDiagram:
        diagram = NetworkDiagram(DEEP, Box(-5.8, 5.8, -2.1, 0.6), **plain_nodes(DEEP))
        names = [wall.INPUT_LINE, *(bold("h", k) for k in (1, 2, 3)), bold("y")]
        letters, last = under(diagram, names, -2.5), Formula(output_line(), HUGE).place((0, 2.2))
        marks = under(diagram, ["k - 1"] * 3 + ["k"], 0.95)[-2:]
        with self.step("general") as step:
            step.play(self.clearing(formula), formula.into((0, 2.6), 76), Appear(diagram, letters))
            for cue, layer in ("two", 1), ("three", 2):
                lit = diagram.light(*diagram.weights(layer))
                step.at(cue, formula.rewrite(layer_line(layer + 1, layer)), lit)
                step.play(Flow(diagram.edges(layer)), Pulse(letters[layer + 1]))
            step.at("k", formula.rewrite(layer_line("k", "k - 1")), Appear(marks[1]))
            step.at("before", Appear(marks[0]), Pulse(formula.term("source")))
            step.at("output", Vanish(*marks), formula.into((0, 3.3), HUGE), tempo=0.6)
            step.play(Appear(last), diagram.light(*diagram.weights(3)))
            step.at("pass", Appear(label("forward", size=LARGE).place((0, 1))), diagram.light())
            for layer in range(len(DEEP.layers)):
                step.play(Flow(diagram.edges(layer)), tempo=0.6)
        return diagram

    def sum_up(self, formula: Equation, diagram: NetworkDiagram) -> None:
        matrix = Matrix(WIDE.layers[1].weights, BODY, wall.layer_color(2)).place((3.2, 0.2))
        rows, blocks = label("skew_in", facts.width).place((3.2, -2.6)), wall.blocks()
        merged, last = wall.two_lines(-2.3)
        sources = [*(layer_line(k + 1, k) for k in range(3)), output_line()]
        short = [Formula(text, LARGE, wall.layer_color(n)) for n, text in enumerate(sources, 1)]
        places = zip(short, (2.3, 0.7, -0.9, -2.3), strict=True)
        stacked = [line.copy().scale(1.5).place((-2.2, y), "left") for line, y in places]
        note = Formula(wall.INPUT_LINE, LARGE, self.theme.muted).place((-2.3, -1.9), "left")
        with self.step("summary") as step:
            self.clear_to(formula, diagram)
            step.at("wall", diagram.into(Box(-6.5, -0.6, -2.8, 2.6)), formula.into(TOP, LARGE))
            step.play(diagram.grow(WIDE, **plain_nodes(WIDE)))
            step.at("matrix", Appear(matrix, rows), Flow(diagram.edges(1)))
            step.at("each", Vanish(matrix, rows, diagram), Appear(*blocks))
            step.wait_for("collapse")
            for block, line in zip(blocks, short, strict=True):
                squashed = block.copy().stretch(0.01, 1).stretch_to_fit_width(line.width).faded(0)
                step.play(Become(block, squashed), Appear(line.move_to(block)), tempo=0.8)
                self.remove(squashed)
            step.at("thing", Vanish(formula), *map(Become, short, stacked), tempo=1)
            step.play(Appear(wall.ghost(), label("equations", facts.equations).place((-4.7, -2.4))))
            step.at("over", *map(Become, stacked, [merged] * 3 + [last]), tempo=1.6)
            step.at("lines", Pulse(merged, last, lag_ratio=0.6), Appear(note))
            sides = self.straighten(step, merged, last)
        with self.step("next") as step:
            start = two_tone(Plane(view(-6.5, -1.3, 5.7)), 0, dotted=True)
            end = two_tone(Plane(view(-0.1, -1.3, 5.7)), 3 * FLAT)
            step.play(self.clearing(sides), Become(sides, end), tempo=1)
            step.play(Appear(start), Draw(arrow((-2.2, 0.3), (-0.6, 0.3), width=8, head=0.3)))

    def straighten(self, step: CuedStep, *two_lines: Formula) -> Figure:
        plane, ends, red = Plane(view(-1.2, -1, 4.3)), PointKnob([(4, 0), (0, 2)]), self.theme.unit3
        moves, sheet = plane.moves, Live(lambda: two_tone(plane, plane.moves.value, dotted=True))
        layer, output = (line.copy().scale(0.55) for line in two_lines)
        small = layer.place((-6.55, -2.4), "left").backed(), output.place((3.2, -2.4), "left")
        tally = [label(f"bends{n}", size=HUGE).place((-6.5, 3.2), "left") for n in (3, 2, 1, 0)]
        mark = Live(lambda: stretch(plane, moves.value, (3, 0, 2)[int(moves.value - 0.01) // FLAT]))
        cut = Live(lambda: plane.path(ends.value, self.theme.unit5, 10).at_depth(0.5))
        wrong = Live(lambda: plane.area([[*ZIGZAG, *ends.value[::-1]]], red, 0.9).at_depth(0.25))
        step.at("watch", self.clearing(*two_lines), *map(Become, two_lines, small))
        step.play(Appear(plane.grid, sheet))
        step.at("busy", Appear(label("busy", size=HUGE, color=self.theme.accent).place((5.2, 2))))
        step.at("quiet", Appear(label("quiet", size=HUGE, color=self.theme.second).place((-3, -1))))
        step.at("cut", Appear(cut, wrong, label("wrong", size=LARGE, color=red).place((-4, 1))))
        for other in [(2.4, 0), (0, 4)], [(3.7, 0), (0, 3.2)]:
            step.play(ends.to(other), tempo=1.8)
        step.at("skew", self.clearing(plane.grid, sheet, layer), Appear(tally[0]), tempo=0.2)
        step.play(plane.to(*FINALE), moves.to(SKEWED), Pulse(layer.part("omega")), tempo=1.6)
        step.at("slide", moves.to(SLID), Pulse(layer.part("beta")), tempo=1.4)
        step.at("stretch", plane.to(*view(0.6, 1.3, 4.3)), Appear(mark), tempo=STEADY)
        step.at("points", Draw(pointer := plane.arrow([(-2.9, 3.06), (-2, 3.06)], red)))
        ghost = two_tone(plane, SLID).faded()
        step.at("crush", Vanish(pointer), Appear(ghost), moves.to(HALF_FLAT).taking(SLOW))
        step.at("gone", Vanish(tally[0]), Appear(tally[1]))
        for n, cue in (1, "second"), (2, "third"):
            step.at(cue, Vanish(ghost, mark), moves.to(FLAT * n), tempo=0.15)
            step.play(plane.to(*FINALE), moves.to(FLAT * n + SKEWED), tempo=1.4)
            step.play(moves.to(FLAT * n + SLID), Appear(mark), tempo=1)
            ghost = two_tone(plane, moves.value).faded()
            step.play(Appear(ghost), moves.to(FLAT * n + FLAT), tempo=GENTLE)
            step.play(Vanish(tally[n]), Appear(tally[n + 1]), tempo=0.3)
        ends.value = facts.CUT
        step.at("enough", Vanish(ghost, mark), Draw(cut), Appear(output), tempo=1)
        quiet, busy = sheet.snapshot()[:2]
        parted = Figure(quiet.shift((0.1, -0.2, 0)), busy.shift((-0.1, 0.2, 0)))
        step.play(Become(sheet, parted), tempo=STEADY)
        return parted
