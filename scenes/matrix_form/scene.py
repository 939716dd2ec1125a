from netlecture.stage import *

from ..shared.sheet import FLAT, HALF_FLAT, SKEWED, SLID, moved
from . import arithmetic, facts
from .arithmetic import INPUTS, LEVEL, SIZE, UNITS, RoomyMatrix, Tipping, by_unit, of_inputs
from .facts import BIASES, INPUT, NETWORK, PRODUCT, SQUARE, SUMS, VALUES, WEIGHTS, WIDE
from .plane import BORDER, Plane, Step, view
from .wall import ROWS, Wall, bold, layer_line, layer_sum, output_line, term

LEFT, NARROW, LOW = STAGE.inset(right=3.9), STAGE.inset(right=5.6), STAGE.inset(top=1.1)
PANEL, MOVES = 4.9, {"skew": SKEWED, "slide": SLID, "flatten": FLAT}


class MatrixForm(Lesson):
    def construct(self) -> None:
        self.wall()
        plane = Plane(view(LEFT.inset(top=0.65), 5.5, -0.4, 9.2))
        product = self.multiply(*self.tabulate(*self.two_sums()))
        self.skew_and_slide(plane, self.one_point(plane, product))
        self.flatten(plane)
        formula = self.name_the_moves(plane)
        self.sum_up(formula, self.generalise(plane, formula))

    def wall(self) -> None:
        wall, glimpse = Wall(), Plane(view(STAGE.inset(left=4.6, top=0.6), 4, -0.3, 12.3))
        count = label("equations", facts.equations, color=self.theme.accent, size=LARGE)
        layer = Equation(layer_line("k", "k - 1"), (0, 1), 76)
        last = Equation(output_line(), (0, -0.5), 76)
        with self.step("wall") as step:
            step.at("write", Appear(wall.picture), wall.risen.to(facts.equations).taking(7))
            step.at("all", Appear(count.place((0, -2.75))))
            step.at("line", Vanish(count), wall.risen.to(facts.equations + ROWS), tempo=0.9)
            step.play(Appear(layer, last))
            step.at("why", layer.into((-3.9, -1), LARGE), last.into((-3.9, -2), LARGE))
            step.play(Appear(glimpse.sheet))
            step.at("picture", glimpse.moves.to(SKEWED), tempo=GENTLE)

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

    def tabulate(self, top: Figure, bottom: Figure) -> tuple[Matrix, Figure]:
        matrix, vector, biases = by_unit(WEIGHTS, -1.6), of_inputs(INPUTS, 1.4), by_unit(BIASES, 5)
        inputs = Tipping(vector, [(entry.get_right()[0] - 0.2, 0) for entry in matrix.row(0)], 2)
        raised = Figure(*top[1::2]).copy().shift((0, 1, 0))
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
            step.play(*entries, Become(raised, inputs.picture), tempo=GENTLE)
            step.at("matrix", Draw(matrix.brackets), Appear(tags["matrix"]))
            step.at("rows", Appear(*rows), Pulse(matrix.row(0), matrix.row(1), lag_ratio=0.6))
            columns = map(Figure, map(matrix.column, range(2)), inputs.picture.picture)
            step.at("columns", Pulse(*columns, lag_ratio=0.6))
            step.at("inputs", inputs.progress.to(0, rate_func=linear), tempo=1.8)
            step.play(Draw(vector.brackets), Appear(tags["inputs"]))
            step.at("biases", *map(Become, (top[4], bottom[4]), biases.entries))
            plus = Formula("+", SIZE).place((3.1, LEVEL))
            step.play(Draw(biases.brackets), Appear(plus, tags["biases"]))
        return matrix, Figure(vector.brackets, inputs.picture)

    def multiply(self, narrow: Matrix, named: Figure) -> Figure:
        matrix, vector, result = RoomyMatrix(), of_inputs(INPUT, 1.4), by_unit(PRODUCT, 4.9)
        laid, equals = Tipping(vector, matrix.gaps(0), 0), Formula("=", SIZE).place((3.2, LEVEL))
        times, top, bottom = matrix.times(0), matrix.working(0), matrix.working(1)
        whole, product = Figure(matrix, vector, equals, result), arithmetic.product_line(0, 2.6, 58)
        with self.step("multiply") as step:
            self.clear_to(narrow, named)
            step.play(Become(narrow, matrix), Appear(equals, result.brackets))
            step.at("feed", *map(Become, named, (vector.brackets, laid.picture)))
            step.at("turn", laid.progress.to(3, rate_func=linear), tempo=2.6)
            step.play(Appear(*vector.entries, times))
            step.at("pair", Pulse(Figure(matrix.entry(0, 0), laid.picture.picture[0])))
            step.at("six", Appear(top[0]))
            step.at("next", Pulse(Figure(matrix.entry(0, 1), laid.picture.picture[1])))
            step.at("minus", Appear(top[1]))
            step.at("add", Appear(*top[2:], lag_ratio=0.6))
            step.at("gives", Become(top[4], result.entry(0), keep=True))
            step.at("row", Become(times, matrix.times(1)), laid.places.to(matrix.gaps(1)), tempo=1)
            step.at("one", Appear(bottom[0]))
            step.at("two", Appear(*bottom[1:3]))
            step.at("eight", Appear(*bottom[3:]))
            step.play(Become(bottom[4], result.entry(1), keep=True))
            self.wait(0.6)
            step.play(self.clearing(whole), Become(whole, product))
            step.play(Become(product[3], dropped := by_unit(PRODUCT, 2.3, -1), keep=True))
            step.at("bias", Become(dropped, by_unit(PRODUCT, -5.6, -1)), tempo=0.7)
            for symbol, entries, x in (("+", BIASES, -2.6), ("=", SUMS, 1.1)):
                added = Formula(symbol, SIZE).place((x - 1.8, -1)), by_unit(entries, x, -1)
                step.play(Appear(*added))
            relu = Formula('"ReLU"', LARGE).place((3.6, -0.55))
            step.at("relu", Draw(arrow((2.6, -1), (4.6, -1), width=5, head=0.25), relu))
            step.at("leaves", Appear(by_unit(VALUES, 5.6, -1)))
        return product

    def one_point(self, plane: Plane, product: Figure) -> Matrix:
        matrix, aside = by_unit(WEIGHTS, PANEL, 1.4, 76), arithmetic.product_line(4.8, 1.4, 42)
        start, accent = PointKnob(INPUT), self.theme.accent
        right, up = Step(plane, start, 0, "right"), Step(plane, start, 1, "left")
        source = Live(lambda: plane.bead(start.value[0], start.value[1], accent))
        landing = Live(lambda: plane.bead(*WEIGHTS @ start.value))
        with self.step("point") as step:
            self.clear_to(product)
            step.play(Become(product, aside))
            step.play(Appear(plane, plane.through_origin))
            step.at("start", Appear(source, plane.coordinates(INPUT, "below right", accent)))
            step.play(Draw(plane.dashes([INPUT * (0, 1), INPUT, INPUT * (1, 0)])), Pulse(aside[1]))
            step.at("move", Appear(plane.dot), tempo=0.2)
            trail = plane.dashes([INPUT, PRODUCT])
            step.play(plane.moves.to(SKEWED), Draw(trail), tempo=GENTLE)
            step.play(Appear(plane.coordinates(PRODUCT, "above left"), landing), Pulse(aside[3]))
        with self.step("predict") as step:
            step.at("step", Vanish(*aside[1:]), Become(aside[0], matrix), Draw(right.taken))
            step.play(Appear(Formula("?", 76).beside(landing, "right", 0.3)))
        rows = [outline(matrix.entry(row, 0), self.theme.unit(row)) for row in range(2)]
        first, second = (outline(matrix.column(column), self.theme.ink) for column in range(2))
        heads = [matrix.above(n, Formula(name, LARGE, accent)) for n, name in enumerate(INPUTS)]
        with self.step("columns") as step:
            self.clear_to(plane, plane.through_origin, matrix, source, landing, right.taken, trail)
            step.at("across", plane.to(*view(LEFT, 5.5, -0.4, 10.4)), Pulse(matrix.row(0)))
            step.at("three", Draw(rows[0]), Appear(*heads))
            step.at("further", Draw(right.across))
            step.at("up", Pulse(matrix.row(1)))
            step.at("one", Draw(rows[1], right.up))
            step.at("column", Vanish(*rows), Draw(right.made, first))
            step.at("other", Vanish(trail, first), Draw(up.taken, second))
            step.at("back", Draw(up.across, up.up, up.made, lag_ratio=0.7), tempo=GENTLE)
            step.at("anywhere", Vanish(second), start.to((3, 1)), tempo=2.6)
            step.play(Vanish(right.across, right.up, up.across, up.up), start.to((0, 0)), tempo=1)
            step.play(plane.to(*view(LEFT, 1, -0.4, 4.8)))
            tips = plane.coordinates(WEIGHTS.T[0], "right"), plane.coordinates(WEIGHTS.T[1], "left")
            step.at("cell", Appear(square := plane.area([SQUARE], accent, 0.36), *tips))
            tile = plane.area([SQUARE @ WEIGHTS.T], accent, 0.36)
            step.at("tile", Become(square, tile), tempo=GENTLE)
        return matrix

    def skew_and_slide(self, plane: Plane, matrix: Matrix) -> None:
        biases, corner = by_unit(BIASES, PANEL, -1.7, 76), WEIGHTS @ BORDER[1]
        with self.step("skew") as step:
            self.clear_to(plane, plane.through_origin, matrix)
            plane.moves.value = 0
            step.at("grid", Appear(plane.sheet, plane.dot), tempo=STEADY)
            self.wait(2.2)
            step.play(plane.to(*view(LEFT, 4, -0.3, 12.3)))
            step.at(
                "go", Appear(ghost := plane.dashes(BORDER)), plane.moves.to(SKEWED).taking(GRAND)
            )
            step.at("straight", Vanish(ghost), Pulse(plane.sheet.picture[2]), tempo=SLOW)
            step.at("name", Appear(label("skew", size=LARGE).beside(matrix, "above")))
            step.at("bias", plane.to(*view(LEFT, 2, -6.4, 12.4)), Appear(biases))
            tag = label("slide", size=LARGE).beside(biases, "above", 0.15)
            step.at("slide", Appear(tag), plane.moves.to(SLID).taking(GENTLE))
            step.at("left", Draw(plane.leg(corner, BIASES, 0, "above")))
            step.at("down", Draw(plane.leg(corner, BIASES, 1, "right")))

    def flatten(self, plane: Plane) -> None:
        presses = Knob(0)
        with self.step("flatten") as step:
            self.clear_to(plane, plane.through_origin, plane.sheet, plane.dot)
            step.play(plane.to(*view(STAGE, 0, -6.3, 6.3)))
            across, up = (label(name, color=self.theme.unit(n)) for n, name in enumerate(UNITS))
            names = across.place(plane.point(10.7, 0.7)), up.place(plane.point(-2.6, 5.8))
            stays = label("stays", size=LARGE).place(plane.point(9.4, 4))
            kept = Figure(plane.band((0, 20), opacity=0.08, heights=(0, 20)), stays)
            outline_before = plane.dashes(moved(NETWORK, BORDER, SLID))
            step.at("keep", Appear(*(name.backed() for name in names), kept, outline_before))
            left = plane.band((-20, 0), opacity=0.08)
            arrows = [plane.arrow([(-11.5, y), (-8.5, y)]) for y in (-4, -1.3, 1.3, 4)]
            before = plane.coordinates(SUMS, "left").backed()
            step.at("left", Vanish(kept), Appear(left, before), Draw(*arrows))
            step.at("press", Vanish(before), plane.moves.to(HALF_FLAT).taking(GRAND))
            step.play(Appear(after := plane.coordinates(VALUES, "left").backed()))
            below = plane.band((-20, 20), opacity=0.08, heights=(-20, 0))
            rising = [plane.arrow([(x, -6), (x, -4)]) for x in (3.5, 5.5, 7.5)]
            step.at("below", Vanish(left, *arrows), Appear(below), Draw(*rising))
            step.at("lift", plane.moves.to(FLAT).taking(GRAND))
            step.at("corner", Vanish(below, *rising, after), Appear(part := plane.negative_part()))
            gone = part.copy().scale(0.01, about_point=plane.point(0, 0))
            step.at("ended", Become(part, gone), tempo=GENTLE)
            step.play(Appear(corner := plane.bead(0, 0, self.theme.accent, 0.2)))
            xor = Live(lambda: plane.xor(presses.value))
            step.at("xor", Vanish(corner, plane.dot), Dim(plane.sheet), Appear(xor))
            step.play(presses.to(2, rate_func=linear), tempo=SLOW)
            leaving = self.clearing(plane, plane.through_origin)
            step.at("three", leaving, plane.to(*view(NARROW, 2, -6.4, 12.4)), tempo=1.2)
            plane.moves.value = 0
            step.play(Undim(plane.sheet), Appear(plane.dot), tempo=0.3)
            for row, (name, moves) in enumerate(MOVES.items()):
                word = label(name, size=HUGE).place((3.5, -0.3 - row), "left")
                step.at(f"{name}s", Appear(word), plane.moves.to(moves).taking(GENTLE))

    def name_the_moves(self, plane: Plane) -> Equation:
        x, accent = bold("x"), self.theme.accent
        formula = Equation(f"@source({x})", (3.9, 1.9), HUGE, colors={"source": accent})
        keys = {"omega": term("omega"), "beta": term("beta"), "apply": sign("activation_name")}
        slid = layer_sum("", x)
        stages = f"{term('omega')} @source({x})", slid, sign("activation", slid)
        with self.step("names") as step:
            step.play(Vanish(plane.sheet, plane.dot))
            plane.moves.value = 0
            step.play(Appear(plane.sheet, plane.dot))
            step.at("x", Appear(formula))
            for row, (cue, moves) in enumerate(zip(keys, MOVES.values(), strict=True)):
                key = Appear(Formula(keys[cue], HUGE).place((2.6, -0.3 - row)))
                step.at(cue, formula.rewrite(stages[row]), key, plane.moves.to(moves), tempo=GENTLE)
            closer = plane.to(*view(NARROW, 3.8, -2.9, 8.5))
            step.at("h", formula.rewrite(layer_line(1, "", x)), closer)
            whole = label("whole").place((formula.get_left()[0], 2.8), "left")
            step.at("bold", Appear(whole), Pulse(formula.term("result")))
            step.at("zero", Vanish(whole), formula.rewrite(layer_line(1, 0, x)))
            zero = label("zero", color=accent).beside(formula.term("source"), "below", 0.5)
            step.at("inputs", Appear(zero), Pulse(formula.term("source")))
            self.wait(2.5)
            step.play(Vanish(zero))
        return formula

    def generalise(self, plane: Plane, formula: Equation) -> NetworkDiagram:
        blank = [[""] * size for size in NETWORK.sizes]
        diagram = NetworkDiagram(NETWORK, Box(-6, 6, -2.3, 0.6), names=blank)
        letters = [bold("x"), *(bold("h", k) for k in (1, 2, 3)), bold("y")]

        def over(column: int, text: str, y: float = 0.9) -> Formula:
            return Formula(text, LARGE).place((diagram.centre(column)[0], y))

        marks = [Figure(over(k - 1, "k - 1"), over(k, "k")) for k in (1, 2, 3)]
        with self.step("general") as step:
            step.at("two", formula.rewrite(layer_line(2, 1)))
            step.at("skews", plane.moves.to(FLAT + SKEWED).taking(STEADY))
            step.play(plane.moves.to(FLAT + SLID).taking(STEADY))
            step.play(plane.moves.to(2 * FLAT).taking(GENTLE))
            step.at("three", formula.rewrite(layer_line(3, 2)))
            for moves in MOVES.values():
                step.play(plane.moves.to(2 * FLAT + moves).taking(STEADY))
            step.at("k", self.clearing(formula), formula.into((0, 2.6), 76))
            step.play(Appear(diagram, *(over(n, one, -2.6) for n, one in enumerate(letters))))
            step.at("call", formula.rewrite(layer_line("k", "k - 1")))
            step.at("made", Appear(marks[0]), Flow(diagram.edges(0)))
            for layer in (1, 2):
                self.wait(0.9)
                step.play(Become(marks[layer - 1], marks[layer]), Flow(diagram.edges(layer)))
            step.at("output", Vanish(marks[2]), formula.into((0, 3.2), HUGE))
            step.play(Appear(Formula(output_line(), HUGE).place((0, 2))), Flow(diagram.edges(3)))
            step.at("pass", Appear(label("forward", size=LARGE).place((0, 0.9))), tempo=0.3)
            for layer in range(len(NETWORK.layers)):
                step.play(Flow(diagram.edges(layer)), tempo=0.6)
        return diagram

    def sum_up(self, formula: Equation, diagram: NetworkDiagram) -> None:
        wall, plane = Wall(), Plane(view(LOW.inset(2, 2), 2, -6.4, 12.4))
        matrix = Matrix(WIDE.layers[1].weights, 32).place((2.3, 0.1))
        point = of_inputs([f"p_{n + 1}" for n in range(facts.width)], 5.9, size=32)
        rows = label("rows", facts.width).place((2.3, -2.4))
        size = label("coordinates", facts.width, color=self.theme.accent).place((5.2, -2.4))
        with self.step("summary") as step:
            self.clear_to(formula, diagram)
            step.at("wall", diagram.into(Box(-6.5, -1.2, -2.8, 2.4)), tempo=0.8)
            step.play(diagram.grow(WIDE, names=[[""] * size for size in WIDE.sizes]))
            step.at("matrix", Appear(matrix, rows), Flow(diagram.edges(1)))
            step.at("points", Appear(point, size), Pulse(diagram.column(1)))
            step.at("line", Pulse(formula))
            scroll = wall.risen.to(facts.equations + ROWS, rate_func=linear).taking(4)
            step.at("replay", self.clearing(formula), Appear(wall.picture), scroll)
            step.play(Appear(plane, plane.through_origin, plane.sheet))
            step.at("skew", plane.moves.to(SKEWED).taking(STEADY), Pulse(formula.term("omega")))
            step.at("slide", plane.moves.to(SLID).taking(STEADY), Pulse(formula.term("beta")))
            step.at("flatten", plane.moves.to(FLAT).taking(GENTLE), Pulse(formula.term("")))
            step.play(plane.to(*view(LOW, 4, -0.5, 6.4)))
        with self.step("next"):
            pass
