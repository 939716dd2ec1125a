import numpy as np

from netlecture.stage import *

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF
from . import facts, floor, formulas
from .facts import EVENING, HIRES, RAIN, RETURNS, ROWS, STARTS, UNITS, only_first, with_ends
from .floor import ABOVE, FRONT, HIGHER, MOST_BIKES, OBLIQUE, Landscape
from .formulas import any_output, any_unit, output_formula, switching, unit_formula
from .recalled import rainfall, xor_cut

LARGE_DIAGRAM = Box(-4.3, 4.3, -2.7, 2.4)
UNDER_A_SUM = Box(-3.9, 3.9, -2.95, 1.4)
OVER_THE_FLOOR = Box(-6.5, -2.2, 0.75, 3.75)
BESIDE_THE_FLOOR = Box(3, 6.6, -1.5, 2.5)
OVER_THE_NIGHT = (-3.6, 2.55)
"""The surface is low there, which leaves room for a line of text."""


def captions(diagram: NetworkDiagram, column: int, *names: str) -> list[Label]:
    side: Side = "right" if column else "left"
    return [label(name).beside(diagram.node(column, n), side) for n, name in enumerate(names)]


class Multivariate(Lesson):
    def construct(self) -> None:
        self.orbit = Orbit(FRONT)
        self.ask_about_rain()
        land = Landscape(self.orbit, "activation", floor.MOST_ACTIVATION, (0, 1, 0, 0))
        formula = Equation(unit_formula(0, rain_weight=None))
        self.turn_the_crease(land, formula)
        self.other_units(land, formula)
        self.add_the_sheets()
        self.second_output()
        self.any_size()
        self.sum_up()

    def ask_about_rain(self) -> None:
        left, right = UNDER_HEADLINE.columns(4, 7, gap=0.5)
        plot, fallen = BikePlot(right), Knob(0)
        diagram = NetworkDiagram(facts.FORECAST, left.inset(bottom=0.6, top=0.6))
        forecast = NetworkKnob(facts.FORECAST)
        fit = Fit(plot, DAYS_OFF, forecast)
        hour = label("time").beside(diagram.node(0), "above")
        with self.step("forecast") as step:
            hired = label("hired").beside(diagram.node(2), "above")
            step.play(Appear(diagram, hour, hired, plot, credit := plot.credit(), fit.points))
            step.play(Draw(fit.graph), tempo=GENTLE)
            step.at("joints", Appear(fit.joints), Pulse(*diagram.column(1), lag_ratio=0.4))
            step.at("pour")
            step.meanwhile(fallen.to(7, rate_func=linear))
            step.play(Appear(Live(lambda: rainfall(plot.box, fallen.value))), tempo=GENTLE)
            wet = facts.at_rain(facts.output(HIRES), RAIN[1])
            step.at("wait", Vanish(credit), Dim(fit.points).taking(QUICK), forecast.to(wet))
        with self.step("wishes") as step:
            step.meanwhile(fallen.to(23, rate_func=linear))
            step.at("rain", Vanish(hour), diagram.grow(with_ends(2, 1)))
            rain = label("rain").beside(diagram.node(0, 1), "below")
            step.play(Appear(hour.beside(diagram.node(0), "above"), rain))
            invented = diagram.light(*diagram.weights(0, source=1))
            step.at("invent", invented, Appear(headline("invented")))
            step.at("what", diagram.light(), forecast.to(facts.FORECAST), tempo=GENTLE)
            joint = fit.joints.picture[0]
            name = label("joint").beside(joint, "above left", 0.1).backed()
            step.at("joint", Pulse(joint), Appear(name))

    def turn_the_crease(self, land: Landscape, formula: Equation) -> None:
        camera, rain = self.orbit, Knob(0)
        land.rows.value, land.back.value = facts.UNWEIGHTED_ROWS, 0
        land.creased.value = land.tinted.value = (1, 0, 0)
        hinge = land.graph_at(rain, units=1)
        starts = [floor.start_mark(land, millimetres) for millimetres in range(3)]
        with self.step("hinge") as step:
            self.clear_to()
            step.play(Appear(land.axes, formula))
            step.at("graph", Draw(hinge), tempo=SLOW)
            step.at("joint", Appear(starts[0]))
        with self.step("drag") as step:
            step.at("axis", Vanish(starts[0]), camera.to(OBLIQUE), tempo=GRAND)
            upright = land.upright(hour=16, rain=1.5)
            step.at("floor", Draw(*upright[:2]))
            step.at("height", Draw(upright[2]))
            step.at("zero", Vanish(upright), formula.rewrite(unit_formula(0, rain_weight=0)))
            self.add(land.surface)
            step.at("drag", rain.to(RAIN[1]), land.back.to(RAIN[1]))
            step.at("sheet", rain.to(0))
            crease = path(land.point(STARTS[0], RAIN), self.theme.unit(0), 14)
            name = label("crease", size=LARGE).beside(land.point(STARTS[0], 1), "left", 0.5)
            step.at("crease", Draw(crease), Appear(name.backed()))

        before, working = land.unturned(0), Equation("", OVER_THE_NIGHT, align="left")
        with self.step("weight") as step:
            step.play(Vanish(crease, name))
            step.at("weight", formula.rewrite(unit_formula(0, facts.weight)), Appear(before))
            step.play(land.back.to(0), tempo=STEADY)
            land.rows.value = ROWS
            step.at("why", working.rewrite(switching("x_1", "@rain(x_2)")))
            for millimetres, cue in enumerate(("dry", "damp", "wet")):
                so_much = f"times @rain({millimetres})"
                step.at(cue, working.rewrite(switching("x_1", so_much)))
                solved = working.rewrite(switching(number(STARTS[millimetres]), so_much))
                sweep = rain.to(millimetres), land.back.to(millimetres)
                step.at(f"{cue}_start", solved, *sweep, tempo=STEADY)
                step.play(Appear(starts[millimetres]))
            step.at("turned", Flow(path(land.point(STARTS, range(3)))), tempo=GENTLE)
        with self.step("slant") as step:
            step.play(Vanish(working, hinge, before, *starts), camera.to(ABOVE), tempo=SLOW)
            stairs = [floor.stair(land, millimetres) for millimetres in range(2)]
            step.at("steps", Draw(*stairs, lag_ratio=1))
            sides = land.named_side("off", hour=2.5), land.named_side("on", hour=19.5)
            step.at("sides", Appear(*sides, lag_ratio=3))
            step.at("cut", Vanish(*stairs), camera.to(floor.ABOVE_TO_THE_LEFT), tempo=STEADY)
            step.play(Appear(cut := xor_cut(BESIDE_THE_FLOOR)))
            step.at("turned", Vanish(cut), camera.to(ABOVE), tempo=STEADY)
            step.play(Appear(starts[0], starts[2], lag_ratio=2))

    def other_units(self, land: Landscape, formula: Equation) -> None:
        with self.step("others") as step:
            self.clear_to(land.axes, land.surface, formula)
            step.play(self.orbit.to(HIGHER), tempo=GENTLE)
            for unit, cue in ((1, "second"), (2, "third")):
                alone, so_far = np.equal(UNITS, unit), np.less_equal(UNITS, unit)
                step.at(cue, land.numbers.to([0] * 4), land.tinted.to([0] * 3), tempo=QUICK)
                step.play(
                    formula.rewrite(unit_formula(unit, facts.RAIN_WEIGHTS[unit])),
                    land.numbers.to([0, *alone]),
                    land.creased.to(so_far),
                    land.tinted.to(alone),
                    tempo=STEADY,
                )
            step.at("slants", Draw(land.unturned(EVENING)))

    def add_the_sheets(self) -> None:
        camera, rain = self.orbit, Knob(0)
        land = Landscape(camera, "hired", MOST_BIKES, only_first(HIRES, 0))
        land.top.value = 3 * MOST_BIKES
        land.tinted.value = land.creased.value = (0, 0, 0)
        formula = Equation(output_formula("hired", HIRES, 0))

        sheets = [floor.thumbnail(unit) for unit in UNITS]

        def name(units: int) -> list[Paced]:
            marks = (
                one.to(np.less(UNITS, units)).taking(STEADY) for one in (land.tinted, land.creased)
            )
            sheet = [Vanish(*sheets[: units - 1][-1:]), Appear(sheets[units - 1])]
            return [formula.rewrite(output_formula("hired", HIRES, units)), *marks, *sheet]

        def bend(units: int) -> Paced:
            return land.numbers.to(only_first(HIRES, units)).taking(GENTLE)

        with self.step("add") as step:
            self.clear_to()
            step.play(Appear(land.axes, land.surface))
            step.play(camera.to(OBLIQUE))
            step.at("bias", Appear(formula))
            step.at("first", *name(1))
            step.at("up", bend(1))
            step.at("second", *name(2))
            step.at("down", bend(2))
            step.at("closer", land.top.to(MOST_BIKES), camera.to(HIGHER))
            step.at("third", *name(3))
            step.at("again", bend(3))
        with self.step("regions") as step:
            step.at(
                "front", Vanish(sheets[-1]), Draw(graph := land.graph_at(rain)), camera.to(FRONT)
            )
            dry = path(land.space().along(land.network(), *((h, 0) for h in DAY)), dashed=True)
            wetness = Readout("wetness", lambda: rain.value, OVER_THE_NIGHT, decimals=1, size=BODY)
            marks = [dry, wetness, floor.peak_mark(land, RAIN[0], "above")]
            step.at("wetter", Vanish(land.surface), Appear(*marks), tempo=QUICK)
            step.play(rain.to(RAIN[1]), tempo=SLOW)
            step.play(Appear(lower := floor.peak_mark(land, RAIN[1], "below right")))
            step.at(
                "walk",
                Vanish(graph, *marks, lower),
                Appear(land.surface).taking(QUICK),
                camera.to(HIGHER),
            )
            step.at("lamps", Appear(*floor.lamps(land, facts.CELLS), lag_ratio=1))

    def second_output(self) -> None:
        camera, delay = self.orbit, Knob(0)
        hires, camera.value = Landscape(camera, "hired", MOST_BIKES, HIRES), ABOVE
        guess = Live(lambda: Figure(*(hires.crease(row, 5, delay.value) for row in ROWS)))
        diagram = NetworkDiagram(with_ends(2, 1), LARGE_DIAGRAM, radius=0.55)
        with self.step("predict") as step:
            self.clear_to()
            (hired,) = captions(diagram, 2, "hired")
            step.play(Appear(diagram, *captions(diagram, 0, "time", "rain"), hired))
            step.at("output", Vanish(hired), diagram.grow(with_ends(2, 2)))
            step.play(Appear(*captions(diagram, 2, "hired", "returned")))
            wires = diagram.weights(1, target=1)
            step.at("weights", diagram.write(*wires, Bias(1, 1)), diagram.light(*wires))
            step.at("floor", self.clearing(), Appear(hires.axes, hires.surface))
            step.at("later", Appear(guess).taking(QUICK), delay.to(facts.GUESSED_DELAY))

        beside = Orbit(floor.SIDE_BY_SIDE[1])
        land = Landscape(
            beside, "returned", MOST_BIKES, [RETURNS[0], 0, 0, 0, 0], facts.WITH_A_LATE_UNIT
        )
        land.creased.value = land.tinted.value = (0, 0, 0, 0)
        land.top.value = 260
        names = [
            label(name, size=LARGE).place((x, 2.75))
            for name, x in (("hired", -3.45), ("returned", 3.45))
        ]
        with self.step("second") as step:
            step.play(
                Vanish(guess, hires.axes),
                camera.to(floor.SIDE_BY_SIDE[0]),
                hires.top.to(260),
                tempo=STEADY,
            )
            step.play(Appear(land.surface, *names))
            step.play(land.numbers.to([*RETURNS, 0]), tempo=GENTLE)
            step.play(land.creased.to((1, 1, 1, 0)), land.tinted.to((1, 1, 1, 0)))
            step.at("unlike", camera.swing(turn=8, tilt=-10), beside.swing(turn=8, tilt=-10))
        creases = Live(lambda: Figure(*(hires.crease(row, 6) for row in ROWS)))
        with self.step("rise") as step:
            lowering = (one.top.to(MOST_BIKES) for one in (hires, land))
            step.play(camera.to(floor.TWO_MAPS[0]), beside.to(floor.TWO_MAPS[1]), *lowering)
            step.at("match", Appear(creases))
            step.play(Vanish(hires.surface, *names), camera.to(ABOVE), beside.to(ABOVE), tempo=SLOW)
            step.play(Appear(land.axes, headline("same")))

        diagram = NetworkDiagram(with_ends(2, 2), OVER_THE_FLOOR, radius=0.33)
        place, color = (2.2, TOP[1]), self.theme.unit(EVENING)
        weight = Readout("weight", lambda: land.numbers.value[3], place, size=BODY, color=color)
        with self.step("why") as step:
            self.clear_to(land.axes, land.surface)
            step.play(Vanish(land.axes), beside.to(floor.LOWER_RIGHT), tempo=GENTLE)
            step.at("switch", Appear(diagram, label("returned").beside(land.surface, "below")))
            step.play(diagram.light(*diagram.weights(0, target=EVENING)))
            step.at("feeds", diagram.light(*diagram.path_through(1, EVENING)))
            step.play(Flow(diagram.edges(1, source=EVENING)))
            step.at("after", diagram.light(Weight(1, EVENING, 1)), Appear(weight))
            step.at("fold", land.numbers.to([*facts.GENTLER, 0]))
            step.at("where", land.numbers.to([*RETURNS, 0]), tempo=SLOW)
            step.at(
                "another", Vanish(weight), diagram.light(), diagram.grow(facts.with_a_late_unit())
            )
            late = *diagram.weights(0, target=3), Weight(1, 3, 1)
            step.at("grow", diagram.light(*late), land.creased.to([1] * 4), tempo=QUICK)
            step.play(land.numbers.to(facts.LATE_RETURNS), tempo=GENTLE)

    def any_size(self) -> None:
        diagram = NetworkDiagram(with_ends(2, 2), UNDER_A_SUM, radius=0.5)
        hidden, last = (Equation(one, (0, 3.1), 52) for one in (formulas.first_sum(), ""))
        with self.step("sums") as step:
            ends = *captions(diagram, 0, "time", "rain"), *captions(diagram, 2, "hired", "returned")
            step.play(self.clearing(), Appear(diagram, *ends, hidden))
            wires = diagram.weights(0, target=0)
            step.play(diagram.write(*wires, Bias(0, 0)), diagram.light(*wires))
            step.at(
                "names",
                hidden.swap(bias1=sign("unit_bias", 1)),
                diagram.write(Bias(0, 0), form="symbol"),
            )
            step.at("one")
            for index, wire in enumerate(wires):
                named = diagram.write(wire, form="symbol"), diagram.light(wire)
                symbol = {f"weight{index}_1": sign("unit_weight", 1, index + 1)}
                step.play(hidden.swap(**symbol), *named, tempo=GENTLE)
            step.at("weight", Vanish(*ends[:2]), diagram.grow(with_ends(3, 2)), tempo=STEADY)
            step.play(Appear(*captions(diagram, 0, "time", "rain", "heat")))
            wires = diagram.weights(0, target=0)
            third = hidden.extend(formulas.input_term(2, sign("unit_weight", 1, 3)))
            step.at("three", third, diagram.write(wires[2], form="symbol"), diagram.light(*wires))
            xs = (hidden.term(f"weight{n}_1", f"input{n}_").get_x() for n in range(3))
            marks = [Formula(f"i = {n}").place((x, 2.38)) for n, x in enumerate(xs, 1)]
            step.at("letter", Appear(*marks, lag_ratio=1.5))
            step.at(
                "gather", Vanish(*marks), hidden.rewrite(any_unit(1, applied=False)), tempo=GENTLE
            )
            step.at("turn")
            for index in range(3):
                step.play(Flow(diagram.edges(0, index, 0)), tempo=QUICK)
            step.at("apply", hidden.rewrite(any_unit(1)))
            lit = diagram.rub_out(), diagram.light(*diagram.weights(0))
            step.at("any", hidden.rewrite(any_unit("d")), *lit)

        with self.step("outputs") as step:
            wires = diagram.weights(1, target=0)
            step.play(Vanish(hidden), diagram.light(*wires))
            step.at("digit", diagram.write(*wires, Bias(1, 0), form="symbol"))
            step.at("bias", last.rewrite(any_output(1, with_sum=False)))
            step.at("terms")
            for unit in UNITS:
                term = last.extend(formulas.output_term(unit))
                step.play(term, Flow(diagram.edges(1, unit, 0)), tempo=0.8)
            step.at("gather", last.rewrite(any_output(1)))
            lit = diagram.rub_out(), diagram.light(*diagram.weights(1))
            step.at("any", last.rewrite(any_output("j")), *lit)
            step.at("both", self.clearing(last), last.into((0, -1.6), HUGE))
            first, muted = Equation(any_unit("d"), (0, 1.6), HUGE), self.theme.muted
            notes = zip(("inputs", "units"), (first, last), strict=True)
            step.play(Appear(first, *(label(n, color=muted).beside(f, "above") for n, f in notes)))

    def sum_up(self) -> None:
        camera, color = self.orbit, self.theme.unit(EVENING)
        land = Landscape(camera, "hired", MOST_BIKES, HIRES)
        camera.value, land.back.value = floor.LOWER_RIGHT, 0

        def setting(name: str, symbol: str, value: float, x: float) -> Formula:
            source = f"{phrase(name)} quad {symbol} = {number(value, 1)}"
            return Formula(source, HEADLINE, color).place((x, TOP[1]), "left")

        where = Live(
            lambda: setting("where", sign("unit_weight", 3, 2), land.rows.value[EVENING, 2], -5.6)
        )
        how_much = Live(
            lambda: setting("how_much", sign("output_weight", 1, 3), land.numbers.value[-1], 0.6)
        )
        with self.step("summary") as step:
            step.at(
                "drag", self.clearing(), Appear(land.axes, land.surface, land.graph_at(land.back))
            )
            step.play(land.back.to(RAIN[1]))
            step.at("later", Appear(where))
            step.meanwhile(camera.swing(turn=-6, tilt=-4))
            step.play(land.rows.to([*ROWS[:EVENING], (*ROWS[EVENING, :2], -2)]), tempo=SLOW)
            step.play(land.rows.to(ROWS), tempo=GENTLE)
            step.at("fold", Appear(how_much))
            step.play(land.numbers.to([*HIRES[:-1], 10]), tempo=SLOW)
            step.play(land.numbers.to(HIRES), tempo=GENTLE)

        def terrain(units: int) -> list[Figure]:
            hills = facts.landscape(units)
            return [Live(lambda: land.space().terrain(hills)), headline("count", units)]

        with self.step("more") as step:
            step.play(self.clearing(land.surface))
            crossing = land.rows.to(facts.CROSSED_ROWS), land.numbers.to(facts.CROSSED_NUMBERS)
            step.at("cross", camera.to(floor.LANDSCAPE), *crossing, land.tinted.to([0.6] * 3))
            step.meanwhile(camera.swing(turn=22))
            for cue, units in (("more", facts.several), ("many", facts.many)):
                step.at(cue, self.clearing(), Appear(*terrain(units)))
        with self.step("next") as step:
            step.play(camera.swing(turn=14))
