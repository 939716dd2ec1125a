from netlecture.stage import *

from . import arithmetic, facts, wall
from .arithmetic import COLUMNS, INPUTS, LEVEL, SIZE, UNITS, by_unit, lying, of_inputs
from .facts import BIASES, DEEP, INPUT, NETWORK, PRODUCT, SUMS, VALUES, WEIGHTS, WIDE
from .plane import BORDER, TITLED, Plane, view
from .sheet import FLAT, HALF_FLAT, MOVES, SKEWED, SLID, moved
from .wall import LETTERS, bold, layer_line, layer_sum, output_line, plain_nodes, term, under


class MatrixForm(Lesson):
    def construct(self) -> None:
        self.open_on_the_wall()
        plane = Plane(view(-4.5, -0.9, 9, TITLED))
        product = self.multiply(*self.tabulate(*self.two_sums()))
        self.skew_and_slide(plane, *self.one_step(plane, product))
        self.flatten(plane)
        formula = self.name_the_moves(plane)
        self.sum_up(formula, self.generalise(formula))

    def open_on_the_wall(self) -> None:
        diagram = NetworkDiagram(WIDE, Box(-5.5, 5.5, -2.3, 2.9), **plain_nodes(WIDE))
        aside = NetworkDiagram(WIDE, wall.BESIDE, **plain_nodes(WIDE))
        letters, small = under(diagram, LETTERS, -2.6, HUGE), under(aside, LETTERS, -2.7, BODY)
        glimpse = Plane(view(-2.6, -0.3, 12.3, TITLED))
        count = label("equations", facts.equations, size=HUGE).place((-4.3, -1.3))
        with self.step("wall") as step:
            step.play(Appear(diagram, letters))
            step.play(Pulse(*letters[1:4], lag_ratio=0.6))
            step.at("write", diagram.into(wall.BESIDE), Become(letters, small), tempo=STEADY)
            for column, block in enumerate(wall.blocks(), 1):
                units = zip(block, diagram.column(column), strict=True)
                seeds = [line.copy().scale(0.01).move_to(node) for line, node in units]
                step.play(*map(Become, seeds, block), Flow(diagram.edges(column - 1)), tempo=1.4)
            step.at("all", Vanish(diagram, small), Appear(count))
            step.at("line", self.clearing(), Appear(glimpse.sheet), tempo=STEADY)
            step.at("picture", glimpse.moves.to(SKEWED), tempo=SLOW)

    def two_sums(self) -> list[Figure]:
        slot, units = Box(-6.5, -0.8, -2.2, 2.6), [self.theme.unit(unit) for unit in range(2)]
        names, colors = [INPUTS, ["", ""]], [[self.theme.ink] * 2, units]
        diagram = NetworkDiagram(NETWORK.up_to(0), slot, names=names, colors=colors, radius=0.7)
        sums = [arithmetic.written_sum(unit, diagram.centre(1, unit)[1]) for unit in range(2)]
        frames = [outline(Figure(sums[0][n], sums[1][n]), padding=0.08) for n in (1, 3)]
        with self.step("small") as step:
            self.clear_to()
            step.play(Appear(diagram))
            for unit, name in enumerate(UNITS):
                tag, terms = label(name, color=units[unit]), sums[unit]
                tag.beside(diagram.node(1, unit), "below" if unit else "above")
                step.at(name, Appear(tag), diagram.write(*diagram.weights(0, target=unit)))
                step.at(f"{name}_a", Appear(*terms[:2]), Flow(diagram.edges(0, 0, unit)))
                step.at(f"{name}_b", Appear(*terms[2:4]), Flow(diagram.edges(0, 1, unit)))
                step.at(f"{name}_c", Appear(terms[4]))
            step.at("repeat", Draw(*frames))
            step.at("news", Vanish(*frames), Pulse(*sums[0][::2], *sums[1][::2]))
        return sums

    def tabulate(self, top: Figure, bottom: Figure) -> tuple[Matrix, Matrix]:
        matrix, vector, biases = by_unit(WEIGHTS, -1.6), of_inputs(INPUTS, 1.4), by_unit(BIASES, 5)
        raised = Figure(*top[1::2]).copy().shift((0, 1, 0))
        heads = lying(Figure(*vector.entries), [one.get_x() for one in matrix.row(0)], 2.1)
        standing = Figure(*vector.entries).copy().shift((0, 2.4, 0))
        bare = Formula(number(WEIGHTS[1, 1]), 72, self.theme.unit(1))
        bare.move_to(bottom[2], aligned_edge=(1, 0, 0))
        entries = map(Become, [top[0], top[2], bottom[0], bare], matrix.entries)
        parts = {"matrix": matrix, "inputs": vector, "biases": biases}
        tags = {name: label(name).beside(part, "below", 0.35) for name, part in parts.items()}
        rows = [label(name, color=self.theme.unit(row)) for row, name in enumerate(UNITS)]
        for row, tag in enumerate(rows):
            tag.beside((matrix.get_left()[0], matrix.row(row).get_y()), "left", 0.3)
        with self.step("slide") as step:
            self.clear_to(top, bottom)
            lifts = map(Become, [*top[1::2], bottom[2]], [*raised, bare])
            step.at("table", Vanish(*bottom[1::2]), *lifts, tempo=0.6)
            step.play(*entries, Become(raised, heads), tempo=GENTLE)
            step.at("matrix", Draw(matrix.brackets), Appear(tags["matrix"]))
            step.at("rows", Appear(*rows), Pulse(matrix.row(0), matrix.row(1), lag_ratio=0.6))
            columns = map(Figure, map(matrix.column, range(2)), heads)
            step.at("columns", Pulse(*columns, lag_ratio=0.6))
            step.at("inputs", Become(heads, standing), tempo=1)
            step.play(*map(Become, standing, vector.entries), tempo=0.8)
            step.play(Draw(vector.brackets), Appear(tags["inputs"]))
            step.at("biases", *map(Become, (top[4], bottom[4]), biases.entries))
            plus = Formula("+", SIZE).place((3.1, LEVEL))
            step.play(Draw(biases.brackets), Appear(plus, tags["biases"]))
        return matrix, vector

    def multiply(self, weights: Matrix, named: Matrix) -> Figure:
        product, fed = arithmetic.product_line(0, 2.4, SIZE), of_inputs(INPUTS, 1.4, 2.4)
        matrix, vector, equals, result = product
        tipped, laid = (lying(Figure(*vector.entries), xs, -1.15) for xs in ((1.4, 3), COLUMNS))
        times = Figure(*(Formula("times", HUGE).place((x - 0.85, -1.15)) for x in COLUMNS))
        rules = lines([[(x - 1.1, -1.7), (x + 0.7, -1.7)] for x in COLUMNS], self.theme.muted, 3)
        rows = [lying(matrix.row(row), COLUMNS, -0.2) for row in range(2)]
        top, bottom = arithmetic.working(0), arithmetic.working(1)
        with self.step("multiply") as step:
            self.clear_to(weights, named)
            step.play(Become(weights, matrix), Become(named, fed))
            step.play(Appear(equals, result.brackets))
            step.at("feed", Become(fed, vector))
            step.at("turn", Become(Figure(*vector.entries).copy(), tipped), tempo=1)
            drawn_out = matrix.row(0).copy().shift((-3.7, 0, 0))
            step.at("lay", Become(tipped, laid), Become(matrix.row(0).copy(), drawn_out), tempo=0.8)
            step.play(Become(drawn_out, rows[0]), tempo=0.9)
            step.at("each", Appear(times, rules))
            step.at("pair", Pulse(Figure(rows[0][0], laid[0])))
            step.at("six", Appear(top[0]))
            step.at("next", Pulse(Figure(rows[0][1], laid[1])))
            step.at("minus", Appear(top[1]))
            step.at("add", Appear(*top[2:], lag_ratio=0.6))
            step.at("gives", Become(top[4], result.entry(0), keep=True))
            step.at("row", Vanish(*top, rows[0]), Become(matrix.row(1).copy(), rows[1]))
            step.at("one", Appear(bottom[0]))
            step.at("two", Appear(*bottom[1:3]))
            step.at("eight", Appear(*bottom[3:]))
            step.play(Become(bottom[4], result.entry(1), keep=True))
            self.wait(1.2)
            dropped = by_unit(PRODUCT, 4.6, -1)
            step.play(self.clearing(*product), Become(result, dropped, keep=True), tempo=0.8)
            step.at("bias", Become(dropped, by_unit(PRODUCT, -5.6, -1)), tempo=0.7)
            for symbol, entries, x in (("+", BIASES, -2.6), ("=", SUMS, 1.1)):
                added = Formula(symbol, SIZE).place((x - 1.8, -1)), by_unit(entries, x, -1)
                step.play(Appear(*added))
            relu = Formula('"ReLU"', LARGE).place((3.6, -0.55))
            step.at("relu", Draw(arrow((2.6, -1), (4.6, -1), width=5, head=0.25), relu))
            step.at("leaves", Appear(by_unit(VALUES, 5.6, -1)))
        return Figure(*product)

    def one_step(self, plane: Plane, product: Figure) -> tuple[Matrix, list[Figure]]:
        matrix, aside = by_unit(WEIGHTS, 5.2, -0.9, 76), arithmetic.product_line(2.3, 0.4, 70)
        accent, moving = self.theme.accent, PointKnob(INPUT)
        first, rider = Live(lambda: plane.trip(INPUT)), Live(lambda: plane.trip(moving.value)[:2])
        source = Live(lambda: plane.coordinates(INPUT, "below", accent))
        landing = Live(lambda: plane.coordinates(PRODUCT, "left"))
        with self.step("point") as step:
            self.clear_to(*product)
            step.play(*map(Become, product, aside))
            step.play(Appear(plane.grid))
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
        frames = [outline(matrix.column(column), self.theme.ink) for column in range(2)]
        heads = [matrix.above(n, Formula(name, LARGE, accent)) for n, name in enumerate(INPUTS)]
        with self.step("columns") as step:
            step.play(Vanish(query), plane.to(*view(-3.4, 1.7, 10.3)))
            right, up = (plane.step(INPUT, column) for column in range(2))
            legs = plane.legs(PRODUCT, WEIGHTS[:, 0], "below", "right")
            step.at("three", Draw(rows[0]), Appear(*heads))
            step.at("further", Draw(legs[0]))
            step.at("up", Pulse(matrix.row(1)))
            step.at("one", Draw(rows[1], legs[1]))
            step.at("column", Appear(rider), tempo=0.2)
            step.play(moving.to(end := INPUT + (1, 0)), Draw(right[1]), tempo=GENTLE)
            moved_input = plane.coordinates(end, "right", accent)
            ends = moved_input, plane.coordinates(WEIGHTS @ end, "above right")
            step.play(Vanish(*rows), Draw(frames[0]), Appear(*ends))
            step.at("other", Vanish(frames[0], rider, source, landing, *ends, *legs))
            moving.value = INPUT
            step.play(Appear(rider), Draw(frames[1]), tempo=0.4)
            step.play(moving.to(INPUT + (0, 1)), Draw(up[0]), Draw(up[1]), tempo=GENTLE)
            legs = plane.legs(PRODUCT, WEIGHTS[:, 1], "below left", "left")
            step.at("back", Draw(*legs, lag_ratio=0.9))
            step.at("anywhere", Vanish(frames[1], rider, *legs), tempo=0.3)
            for start in (0, 3), (4, 2):
                there = Figure(plane.trip(start), plane.step(start, 0), plane.step(start, 1))
                step.play(Become(Figure(plane.trip(INPUT), right, up).copy(), there), tempo=1.5)
            pair = Live(lambda: Figure(plane.step(INPUT, 0), plane.step(INPUT, 1)))
            step.wait_for("So every")
            self.add(pair)
            step.play(self.clearing(plane.grid, matrix, first, pair), tempo=0.3)
            step.play(plane.to(*view(-3.2, -0.8, 12.5)), tempo=STEADY)
            corners = (2, 3), (3, 3), (3, 2), (2, 2)
            squares, tiles = ([plane.tile(one, moves) for one in corners] for moves in (0, SKEWED))
            step.play(Appear(squares[0]))
            step.at("tile", Become(squares[0], tiles[0], keep=True), tempo=GENTLE)
            step.play(Vanish(pair, first), Appear(*squares[1:]))
            for square, tile in zip(squares[1:], tiles[1:], strict=True):
                step.play(Become(square, tile, keep=True), tempo=1)
        return matrix, tiles

    def skew_and_slide(self, plane: Plane, matrix: Matrix, tiles: list[Figure]) -> None:
        biases, name = by_unit(BIASES, 5.6, -1.7, 76), label("skew", size=HUGE)
        rulings = [[(n, 0), (n, 4)] for n in range(5)], [[(0, n), (4, n)] for n in range(5)]
        ruled = [plane.lines(moved(NETWORK, one, SKEWED)).at_depth(0.4) for one in rulings]
        with self.step("skew") as step:
            plane.moves.value = 0
            step.at("grid", self.clearing(plane.grid, matrix, *tiles), Appear(plane.sheet))
            step.at("go", plane.moves.to(SKEWED).taking(GRAND))
            step.at("straight", Vanish(*tiles))
            step.at("lines", Draw(*ruled, lag_ratio=1))
            step.at("name", Vanish(*ruled), Appear(name.beside(matrix, "above")))
            step.at("bias", Vanish(matrix, name), plane.to(*view(-1.2, -6.2, 7.1)), tempo=1.1)
            step.play(Appear(biases, label("slide", size=HUGE).beside(biases, "left", 0.3)))
            step.at("slide", plane.moves.to(SLID).taking(SLOW))
            legs = plane.legs(WEIGHTS @ BORDER[1], BIASES, "above", "right")
            step.at("left", Draw(legs[0]))
            step.at("down", Draw(legs[1]))

    def flatten(self, plane: Plane) -> None:
        with self.step("flatten") as step:
            self.clear_to(plane.grid, plane.sheet)
            step.play(Appear(plane.dot))
            across, up = (label(name, color=self.theme.unit(n)) for n, name in enumerate(UNITS))
            names = across.place(plane.point(12, 0.7)), up.place(plane.point(-2.8, 6))
            stays = label("stays", size=LARGE).place(plane.point(10.4, 4))
            kept = Figure(plane.band((0, 20), opacity=0.08, heights=(0, 20)), stays)
            outline_before = plane.dashes(moved(NETWORK, BORDER, SLID))
            step.at("keep", Appear(*(name.backed() for name in names), kept, outline_before))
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
            for order, (start, mark) in enumerate(zip(starts, marked, strict=True)):
                trail = plane.path([start, (0, 0)], self.theme.second, 2.5)
                arrival = Become(mark, plane.bead(0, 0, self.theme.second, 0.16 + 0.02 * order))
                step.play(arrival, Draw(trail), tempo=0.8)
            step.at("three", self.clearing(plane.grid, plane.sheet))
            for row, name in enumerate(MOVES):
                word = label(name, size=HUGE).place((4.2, -1.1 - 0.75 * row), "left")
                step.at(f"{name}s", Appear(word))

    def name_the_moves(self, plane: Plane) -> Equation:
        x, accent = bold("x"), self.theme.accent
        formula = Equation(f"@source({x})", (3.9, 1.3), HUGE, colors={"source": accent})
        keys = {"omega": term("omega"), "beta": term("beta"), "apply": sign("activation_name")}
        slid = layer_sum("", x)
        stages = f"{term('omega')} @source({x})", slid, sign("activation", slid)
        with self.step("names") as step:
            step.play(Vanish(plane.sheet), plane.to(*view(-3.4, -6.2, 12.4)))
            plane.moves.value = 0
            step.play(Appear(plane.sheet))
            step.at("x", Appear(formula))
            for row, (cue, moves) in enumerate(zip(keys, MOVES.values(), strict=True)):
                key = Appear(Formula(keys[cue], HUGE).place((3.4, -1.1 - 0.75 * row)))
                step.at(cue, formula.rewrite(stages[row]), key, plane.moves.to(moves), tempo=GENTLE)
            closer = plane.to(*view(-4.6, -3.2, 6.4))
            step.at("h", formula.rewrite(layer_line(1, "", x)), closer)
            whole = label("whole").place((formula.get_left()[0], 2.2), "left")
            step.at("bold", Appear(whole), Pulse(formula.term("result")))
            step.at("zero", Vanish(whole), formula.rewrite(layer_line(1, 0, x)))
            zero = label("zero", color=accent).beside(formula.term("source"), "below", 0.5)
            step.at("inputs", Appear(zero), Pulse(formula.term("source")))
        return formula

    def generalise(self, formula: Equation) -> NetworkDiagram:
        diagram = NetworkDiagram(DEEP, Box(-6, 6, -2.1, 0.6), **plain_nodes(DEEP))
        names = [bold("x"), *(bold("h", k) for k in (1, 2, 3)), bold("y")]
        letters = under(diagram, names, -2.5, HUGE)
        marks = [under(diagram, ["k - 1", "k"], 0.95, HUGE, first) for first in range(3)]
        with self.step("general") as step:
            self.clear_to(formula)
            step.play(formula.into((0, 2.6), 76), Appear(diagram, letters), tempo=0.8)
            for cue, layer in ("two", 1), ("three", 2):
                lit = diagram.light(*diagram.weights(layer))
                step.at(cue, formula.rewrite(layer_line(layer + 1, layer)), lit)
                step.play(Flow(diagram.edges(layer)), Pulse(letters[layer + 1]))
            lit = diagram.light(*diagram.weights(0))
            step.at("k", formula.rewrite(layer_line("k", "k - 1")), Appear(marks[0]), lit)
            for layer in (1, 2):
                self.wait(0.6)
                lit = diagram.light(*diagram.weights(layer))
                step.play(Become(marks[layer - 1], marks[layer]), lit, tempo=0.9)
            lit = diagram.light(*diagram.weights(3))
            step.at("output", Vanish(marks[2]), formula.into((0, 3.3), HUGE), lit)
            step.play(Appear(Formula(output_line(), HUGE).place((0, 2.2))), Flow(diagram.edges(3)))
            name = label("forward", size=LARGE).place((0, 1))
            step.at("pass", Appear(name), diagram.light(), tempo=0.3)
            for layer in range(len(DEEP.layers)):
                step.play(Flow(diagram.edges(layer)), tempo=0.6)
        return diagram

    def sum_up(self, formula: Equation, diagram: NetworkDiagram) -> None:
        matrix = Matrix(WIDE.layers[1].weights, BODY, wall.layer_color(2)).place((3.2, 0.2))
        rows = label("rows", facts.width).place((3.2, -2.6))
        blocks, plane = wall.blocks(), Plane(view(-1, -2.35, 5), DEEP, (-2, 2))
        sources = [layer_line(1, 0, bold("x")), layer_line(2, 1), layer_line(3, 2), output_line()]
        short = [Formula(text, LARGE, wall.layer_color(n)) for n, text in enumerate(sources, 1)]
        stacked = [line.copy().scale(1.5) for line in short]
        for row, line in enumerate(stacked):
            line.place((-3.4, 1.95 - 1.35 * row), "left")
        count = Equation("k = @k(1)", (5.4, -1.8), LARGE)
        with self.step("summary") as step:
            self.clear_to(formula, diagram)
            step.at("wall", diagram.into(Box(-6.5, -0.6, -2.8, 2.6)), tempo=0.8)
            step.play(diagram.grow(WIDE, **plain_nodes(WIDE)))
            step.at("matrix", Appear(matrix, rows), Flow(diagram.edges(1)))
            smaller = diagram.into(wall.BESIDE), formula.into((0, 3.45), LARGE)
            step.at("each", Vanish(matrix, rows), *smaller, tempo=0.7)
            step.play(Appear(*blocks))
            step.wait_for("into that")
            for block, line in zip(blocks, short, strict=True):
                squashed = block.copy().stretch(0.01, 1).stretch_to_fit_width(line.width).faded(0)
                step.play(Become(block, squashed), Appear(line.move_to(block)), tempo=1.1)
                self.remove(squashed)
            step.at("thing", Vanish(diagram), *map(Become, short, stacked))
            step.at("over", Pulse(*stacked[:3], lag_ratio=0.6))
            step.at("watch", Vanish(*stacked), formula.into((4.4, -2.55), 42))
            step.play(Appear(plane.grid, plane.two_tone, count))
            for layer in range(3):
                step.at(f"skew{layer}", count.swap(k=str(layer + 1)), tempo=0.3)
                for (name, moves), part in zip(MOVES.items(), ("omega", "beta", ""), strict=True):
                    move = plane.moves.to(FLAT * layer + moves), Pulse(formula.term(part))
                    if layer < 2 and name != "skew":
                        step.at(f"{name}{layer}", *move, tempo=1.9)
                    else:
                        step.play(*move, tempo=1.9)
        with self.step("next") as step:
            step.play(self.clearing(plane.two_tone), plane.to(*view(0.8, -1.2, 6.15)))
            start = Plane(view(-4.3, -3.5, 3.85), DEEP, (-2, 2))
            step.at("before", Appear(start.two_tone))
            step.at("push", Draw(arrow((-1.9, 0.3), (0.3, 0.3), width=8, head=0.3)))
