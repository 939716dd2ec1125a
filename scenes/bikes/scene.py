from netlecture.stage import *

from ..shared.bikes import DAY, FORECAST
from . import facts, recipe
from .bicycle import bicycle
from .day import ALL_DAY, USUAL, WITH_CLOUD, Day
from .facts import ASKED, LATE, PUSHES, RATES, UNITS, base, first_units, noon, straight, wake
from .layer import BESIDE, Layer, first
from .pushes import CLOSE_HOUR, amount, push, tug, verdict
from .score import Score, line_formula

DAWN, MORNING = ((4.6, 10.3), (-20, 290)), ((4.6, 13.3), (-30, 520))
RUNAWAY, UNDER_FORMULA, UNDER_LARGE_FORMULA = (-35, 1190), (-35, 700), (-35, 900)
ONE_HOUR = (CLOSE_HOUR - 0.55, CLOSE_HOUR + 1.6), (306, 428)
COVERED_HOUR = (ASKED - 4.4, ASKED + 4.4), (-20, 460)


class Bikes(Lesson):
    def construct(self) -> None:
        day = Day()
        score = Score(day)
        self.the_data(day)
        self.a_line(day, score)
        self.bends(day, score)
        terms = self.one_unit(day)
        self.more_units(day, terms)
        diagram, hour = recipe.diagram(), Knob(0)
        kept = self.network(diagram, hour, *self.formula(day, terms))
        self.afternoon(day, diagram, hour, kept)
        self.reveal(day)
        self.sum_up(day)

    def the_data(self, day: Day) -> None:
        hour = Knob(3.8)
        rider = Live(lambda: bicycle(day.plot.point(hour.value, 0), 0.75))
        asked = Label("?", GIANT).place(day.plot.point(ASKED, 330))
        guide = day.plot.path([(ASKED, 0), (ASKED, 270)], width=3, dashed=True)
        time = label("hour", ASKED, size=30).place(
            (day.plot.point(ASKED, 0)[0], day.plot.box.bottom - 0.3)
        )
        with self.step("question") as step:
            step.meanwhile(hour.to(ASKED - 4.3), until="dots")
            step.play(Appear(rider, *day.axes))
            step.at("ask", Draw(guide), Appear(asked, time))
            record = Appear(day.cloud, day.credit).taking(GENTLE)
            step.at("dots", Vanish(rider, asked, guide), Appear(day.cover), record)
            step.at("cover", Pulse(day.cover, time))
            step.at("average", Vanish(time), day.gathered.to(1), tempo=SLOW)
            step.play(Appear(day.averages))

    def a_line(self, day: Day, score: Score) -> None:
        formula, name = Live(lambda: line_formula(day)), headline("model")
        with self.step("line") as step:
            step.play(Vanish(day.cloud, day.credit), day.view())
            step.play(Pulse(day.averages))
            step.at("whole", Flow(day.shape(), color=self.theme.accent), tempo=SLOW)
            step.at("model", Appear(name))
            step.at("line", Vanish(name), Draw(day.graph), Appear(formula))
            step.at("height", day.network.to(straight(130, 0)))
            step.at("slope", day.network.to(straight(130, 3)), tempo=GENTLE)
            numbers = [formula.picture.part(one) for one in ("height", "slope")]
            marks = [underline(one, self.theme.ink) for one in numbers]
            word = label("parameters").beside(Figure(*marks), "below", 0.15)
            step.at("name", Draw(*marks), Appear(word))

        square = f"@error({phrase('one_error')})^@power(2)"
        mean = f"@mean({phrase('average')} space) {square}"
        root = f"@root(sqrt({mean}))"
        words = Equation(f"@error({phrase('one_error')})", (0, 3.35), color=self.theme.second)
        with self.step("errors") as step:
            step.at("errors", Vanish(formula, word, *marks), Draw(score.errors), Appear(words))
            high, low = score.example(5), score.example(noon)
            step.at("signs", Dim(score.errors), Appear(*high[:2]))
            step.at("low", Appear(*low[:2]))
            step.at(
                "square", high[1].rewrite(high[2]), low[1].rewrite(low[2]), words.rewrite(square)
            )
            step.at("mean", Undim(score.errors), words.rewrite(mean))
            step.at("root", Vanish(*high[:2], *low[:2]), words.rewrite(root))
            step.at("score", Appear(score.reading))
            step.at("tune", day.network.to(straight(20, 17)), tempo=GENTLE)
            step.play(day.network.to(facts.LINE), tempo=SLOW)
            step.at("best", Pulse(score.reading))

    def bends(self, day: Day, score: Score) -> None:
        with self.step("bend") as step:
            self.clear_to(
                *day.axes, day.cover, day.averages, day.graph, score.errors, score.reading
            )
            step.at("shape", Flow(day.shape(), color=self.theme.accent), tempo=SLOW)
            step.at("bend", Appear(day.bends[2]), day.network.to(facts.BENT))
            step.at("drop", Pulse(score.reading))
        runs = score.runs()
        with self.step("predict") as step:
            for cue, run in zip(("first", "second", "third"), runs, strict=True):
                step.at(cue, Appear(run))
        with self.step("bends") as step:
            step.at("morning", Vanish(*runs), Appear(day.bends[0]))
            step.at("night", day.network.to(facts.ON_THE_WAY[0]))
            step.at("noon", Appear(day.bends[1]), day.network.to(facts.ON_THE_WAY[1]))
            step.at("evening", day.network.to(first_units(3)))
            step.at("result", Pulse(*(bend.picture[1] for bend in day.bends), lag_ratio=0.5))
            before = label("was", facts.line_error, color=self.theme.second)
            step.play(Appear(before.beside(score.reading, "below", 0.25)))
            step.at("just", Pulse(score.reading))

    def one_unit(self, day: Day) -> list[Figure]:
        blue, terms = self.theme.unit(0), recipe.formula(recipe.GROWING)
        with self.step("units") as step:
            self.clear_to(*day.axes, day.cover, day.averages, day.graph, *day.bends)
            step.play(day.plot.to(STAGE))
            step.at("how", Flow(day.graph, color=self.theme.accent), tempo=GENTLE)
            step.at("level", Vanish(day.cover, *day.bends), day.reach.to(wake), tempo=STEADY)
            day.network.value = first_units(1)
            step.play(day.view(*DAWN), tempo=STEADY)
            level = day.words("base", 5.4, 66, base, color=self.theme.ink)
            step.play(Appear(level, push(day, 0), terms[-1]), tempo=QUICK)
            step.at("first", Appear(day.bends[0]))
            step.at("up", Appear(terms[0]))
            step.play(day.reach.to(wake + 1), tempo=SLOW)
            amounts = amount(day, wake + 1), amount(day, wake + 2)
            step.at("eight", Appear(amounts[0]))
            step.at("nine", day.reach.to(wake + 2), tempo=0.7)
            step.play(Appear(amounts[1]))
            name = day.words("unit", 7.2, 175, color=blue)
            step.at("name", Flow(day.graph, color=blue), tempo=GENTLE)
            step.at("unit", Appear(name))
            on_to_noon = day.view(*MORNING), day.reach.to(noon)
            step.at("fits", Vanish(level, name, *amounts), *on_to_noon, tempo=GENTLE)
            step.at("zoom", day.view(y=RUNAWAY), day.reach.to(LATE), tempo=SLOW)
        return [terms[0], *(day.term(unit) for unit in UNITS[1:]), terms[-1]]

    def more_units(self, day: Day, terms: list[Figure]) -> None:
        shown = [*day.axes, day.cover, day.averages, day.graph, *day.bends, *terms]
        level = Live(lambda: day.plot.graph(facts.LEVELLED, self.theme.muted, 3, dashed=True))
        with self.step("against") as step:
            step.play(self.clearing(*shown))
            step.at("second", Appear(day.bends[1], push(day, 1)))
            step.at("hard", Appear(terms[1]))
            step.at("cancel", day.network.to(facts.LEVELLED), tempo=GRAND)
            step.at("sinks", self.clearing(*shown), day.view(y=UNDER_FORMULA), tempo=STEADY)
            step.play(Appear(level, day.cover), tempo=0.3)
            step.at("down", day.network.to(first_units(2)), tempo=GENTLE)
            aside: list[Figure] = [day.averages, day.cover, *day.bends[:2]]
            step.at("closer", Vanish(level, *aside), day.view(*ONE_HOUR), tempo=STEADY)
            hour, up, down, net = tug(day)
            step.play(Draw(hour[0]), Appear(hour[1]), tempo=QUICK)
            for cue, (stroke, name) in {"adds": up, "takes": down, "net": net}.items():
                step.at(cue, Draw(stroke), Appear(name))
            step.at("calm", Pulse(*terms[:2], lag_ratio=0.5))
            step.at("strong", Pulse(up[1], down[1], lag_ratio=0.5))
            step.at("third", self.clearing(*shown), day.view(y=UNDER_FORMULA), tempo=STEADY)
            step.play(Appear(*aside, day.bends[2], push(day, 2), terms[2]))
            step.at("further", day.network.to(first_units(3)), tempo=SLOW)

    def formula(self, day: Day, terms: list[Figure]) -> tuple[list[Formula], list[Figure]]:
        large, panels = recipe.formula(recipe.FINISHED), [recipe.panel(unit) for unit in UNITS]
        hour = Knob(0)
        hinges: list[Figure] = [recipe.hinge(d, panels[d][0].box) for d in UNITS]
        beads = Live(
            lambda: Figure(*(recipe.hinge(d, panels[d][0].box, hour.value)[1] for d in UNITS))
        )
        with self.step("formula") as step:
            tidy = self.clearing(*day.axes, day.cover, day.averages, day.graph, *day.bends, *terms)
            step.play(tidy, day.view(y=UNDER_LARGE_FORMULA), *map(Become, terms, large))
            step.at("base", Pulse(large[-1]))
            step.at("terms", Pulse(*large[:-1], lag_ratio=0.5))
            pieces = [day.piece(unit) for unit in UNITS]
            step.at("peel", Draw(*pieces), tempo=QUICK)
            step.play(self.clearing(*large, *pieces), *map(Become, pieces, hinges), tempo=GENTLE)
            step.play(Appear(*(part for panel in panels for part in panel), beads), tempo=QUICK)
            step.play(hour.to(LATE, rate_func=linear))
        return large, hinges

    def network(
        self, diagram: NetworkDiagram, hour: Knob, large: list[Formula], hinges: list[Figure]
    ) -> list[Figure]:
        short, centres = recipe.formula(LARGE, is_short=True), [diagram.centre(1, d) for d in UNITS]
        still = [recipe.icon(centres[d], d) for d in UNITS]
        icons = Live(lambda: Figure(*(recipe.icon(centres[d], d, hour.value) for d in UNITS)))
        plot = Plot(recipe.TRACE, DAY, (0, 400), x_name="", y_name="", x_ticks=(), y_ticks=())
        trace = Live(lambda: plot.graph(FORECAST, over=(0, max(hour.value, 0.01))))
        with self.step("network") as step:
            step.play(self.clearing(*large, *hinges), *map(Morph, large, short), tempo=GENTLE)
            step.at("nodes", *map(Become, hinges, still), tempo=STEADY)
            step.play(Appear(diagram.column(1)), tempo=QUICK)
            step.at("input", Appear(diagram.node(0)))
            step.at("sees", Draw(diagram.edges(0)))
            step.play(Draw(diagram.edges(1)), Appear(diagram.node(2)), tempo=QUICK)
            self.remove(*diagram.get_family()).add(diagram)
            # The numbers slide along the top first, so that none flies through a circle.
            numbers = [Formula(f"{RATES[d]}", LARGE, self.theme.unit(d)) for d in UNITS]
            numbers = [one.place((1.6 + 1.3 * d, 3.4)) for d, one in enumerate(numbers)]
            step.at("weights", *map(Become, short, numbers), tempo=STEADY)
            step.play(diagram.write(*diagram.weights(1), taken_from=numbers), tempo=GENTLE)
            weight = label("weight", color=self.theme.unit(0))
            step.at("weight", Appear(weight.beside(diagram.text_of(Weight(1, 0, 0)), "above")))
            word = label("the_base").place(diagram.centre(2) + (-0.2, 1.8, 0))
            over = short[-1].copy().place((4.7, 3.4))
            step.at("sum", Become(short[-1], over), Flow(diagram.edges(1)), tempo=0.9)
            step.play(diagram.write(Bias(1, 0), taken_from=[over]), tempo=0.8)
            step.play(Appear(word), tempo=0.3)
            names = []
            for cue, column in (("in", 0), ("out", 2), ("hidden", 1)):
                names.append(label(cue, size=LARGE).place((diagram.centre(column)[0], 3.35)))
                step.at(cue, Appear(names[-1]), Pulse(diagram.column(column)))
            values = diagram.feed(hour), diagram.fill("value", recipe.OUTPUT)
            step.at(
                "name",
                Vanish(*names, weight),
                Appear(headline("network"), plot, icons, trace),
                *values,
                tempo=QUICK,
            )
            self.remove(*still)
            step.play(hour.to(LATE, rate_func=linear))
        return [trace, plot, icons, word]

    def afternoon(self, day: Day, diagram: NetworkDiagram, hour: Knob, kept: list[Figure]) -> None:
        total = Equation(f"@push1({PUSHES[0]})", (-3.6, 3.4), HUGE, align="left")

        def signal(unit: int) -> list[Paced]:
            return [Flow(diagram.edges(0, target=unit)), Appear(recipe.product(unit))]

        with self.step("afternoon") as step:
            step.at("ask", self.clearing(diagram, *kept), diagram.fill("name", recipe.OUTPUT))
            step.play(hour.to(ASKED), tempo=STEADY)
            step.at("first", *signal(0))
            step.at("gives", Appear(total), Flow(diagram.edges(1, 0)))
            step.at("second", *signal(1))
            step.at("takes", total.extend(f"- @push2({-PUSHES[1]})"), Flow(diagram.edges(1, 1)))
            step.at("third", *signal(2), total.extend(f"+ @push3({PUSHES[2]})"))
            step.at("total", total.extend(f"+ @base({base})"))
            answer = total.extend(f"= @answer({facts.predicted})")
            step.at("makes", answer, diagram.fill("value", recipe.OUTPUT))
            self.wait(GENTLE)
            step.play(self.clearing(), Appear(*day.axes, day.cover, day.averages, day.graph))
            step.play(day.view(*COVERED_HOUR), tempo=STEADY)

    def reveal(self, day: Day) -> None:
        predicted, real, line, gap = verdict(day)
        with self.step("reveal") as step:
            step.play(Appear(predicted))
            self.add(day.hidden_average)
            step.at("lift", day.lifted.to(1), tempo=GENTLE)
            self.remove(day.cover)
            step.at("real", Appear(real))
            step.at("line", Draw(line))
            step.at("close", Draw(gap))
            step.at(
                "cloud",
                Vanish(predicted, real, line, gap),
                day.view(COVERED_HOUR[0], WITH_CLOUD),
                tempo=STEADY,
            )
            step.play(Appear(day.cloud), day.gathered.to(0), tempo=GENTLE)

    def sum_up(self, day: Day) -> None:
        layer, data = Layer(day), (day.averages, day.hidden_average)
        day.network.value = facts.hourly(FORECAST)
        with self.step("summary") as step:
            step.play(Vanish(day.cloud), day.plot.to(BESIDE, ALL_DAY, USUAL), tempo=STEADY)
            step.play(Appear(layer.diagram, layer.count, layer.bends))
            step.at("line", day.network.to(facts.hourly(first_units(0))), tempo=0.8)
            for count, cue in enumerate(("bends", "two", "three"), 1):
                swing = day.network.to(facts.hourly(first_units(count)))
                step.at(cue, swing, layer.lit.to(first(count)), tempo=STEADY)
            step.at("more", Pulse(layer.count), tempo=QUICK)
            for count, network in facts.GROWN.items():
                units = layer.present.to(first(count)), layer.lit.to(first(count))
                step.play(day.network.to(network), *units, tempo=GENTLE)
            step.at("inside", layer.hour.to(0), tempo=STEADY)
            step.play(Appear(layer.rider), tempo=QUICK)
            step.play(layer.hour.to(LATE, rate_func=linear))
        with self.step("next") as step:
            step.at(
                "both",
                Vanish(layer.rider, layer.bends, layer.count, *data),
                day.view(y=WITH_CLOUD),
                tempo=STEADY,
            )
            curve, marks, name = day.working_day()
            day_off = day.words("day_off", 12.7, 420, color=self.theme.ink)
            step.play(Draw(curve), Appear(marks, name, day_off), tempo=GENTLE)
            step.at("two", layer.second_input.to(1), tempo=GENTLE)
            step.at("hour", Pulse(layer.diagram.picture[0]))
            step.at("kind", Pulse(layer.diagram.picture[2], name, day_off))
