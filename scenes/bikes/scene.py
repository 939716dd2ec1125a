import numpy as np

from netlecture.stage import *

from ..shared.bikes import FORECAST
from . import facts, recipe
from .bicycle import bicycle
from .day import WITH_CLOUD, Day
from .facts import ASKED, LATE, PUSHES, UNITS, base, evening, first_units, noon, straight, wake
from .pushes import CLOSE_HOUR, Tug, amount, push, rate_name, verdict
from .score import Score, line_formula

DAWN, MORNING, RUNAWAY = ((4.6, 10.3), (-20, 290)), ((4.6, 13.3), (-30, 440)), (-35, 1190)
ONE_HOUR = (CLOSE_HOUR - 0.55, CLOSE_HOUR + 1.6), (308, 414)
COVERED_HOUR = (ASKED - 1.7, ASKED + 1.7), (328, 386)
NEAR = ASKED - 1, ASKED, ASKED + 1


class Bikes(Lesson):
    def construct(self) -> None:
        day = Day()
        score = Score(day)
        self.the_data(day)
        self.a_line(day, score)
        self.bends(day, score)
        self.one_unit(day)
        self.more_units(day)
        hour = Knob(0)
        diagram = recipe.diagram_at(hour)
        names = self.network(day, diagram, hour)
        self.afternoon(day, diagram, names, hour)
        self.reveal(day)
        self.sum_up(day)

    def the_data(self, day: Day) -> None:
        hour = Knob(3.8)
        rider = Live(lambda: bicycle(day.plot.point(hour.value, 0), 0.75))
        asked = Label("?", GIANT).place(day.plot.point(ASKED, 330))
        guide = day.plot.path([(ASKED, 0), (ASKED, 270)], width=3, dashed=True)
        with self.step("question") as step:
            step.meanwhile(hour.to(ASKED - 4.3), until="dots")
            step.play(Appear(rider, *day.axes))
            step.at("ask", Draw(guide), Appear(asked))
            record = Appear(day.cloud, day.credit).taking(GENTLE)
            step.at("dots", Vanish(rider, asked, guide), Appear(day.cover), record)
            step.at("cover", Pulse(day.cover, day.clock.picture[3]))
            step.at("average", day.gathered.to(1), tempo=SLOW)
            step.play(Appear(day.averages))

    def a_line(self, day: Day, score: Score) -> None:
        formula, name = Live(lambda: line_formula(day)), headline("model")
        with self.step("line") as step:
            step.play(Vanish(day.cloud, day.credit), day.view())
            step.play(Pulse(day.averages))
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
            examples = score.signed(5), score.signed(noon)
            step.at("signs", Dim(score.errors), Appear(examples[0]))
            step.at("low", Appear(examples[1]))
            self.add(score.squares)
            growing = score.squared.to(1), words.rewrite(square), Undim(score.errors)
            step.at("square", Vanish(*examples), *growing, tempo=STEADY)
            step.at("mean", score.averaged.to(1), words.rewrite(mean), tempo=GENTLE)
            self.remove(score.squares).add(score.square)
            step.at("root", words.rewrite(root), Draw(score.side))
            step.at("score", Appear(score.reading))
            step.at("tune", day.network.to(straight(20, 17)), tempo=GENTLE)
            step.play(day.network.to(facts.LINE), tempo=SLOW)
            step.at("best", Pulse(score.reading))

    def bends(self, day: Day, score: Score) -> None:
        shape = day.plot.path(np.hstack([facts.KNOWN.inputs, facts.KNOWN.targets]))
        with self.step("bend") as step:
            self.clear_to(*day.axes, day.cover, day.averages, day.graph, *score.parts)
            step.at("shape", Flow(shape, color=self.theme.accent), tempo=SLOW)
            step.at("bend", Appear(day.bends[2]), day.network.to(facts.BENT))
            step.at("drop", Pulse(score.reading))
        runs = score.runs()
        with self.step("predict") as step:
            for cue, run in zip(("first", "second", "third"), runs, strict=True):
                step.at(cue, Appear(run))
        with self.step("bends") as step:
            step.at("morning", Vanish(*runs), Appear(day.bends[0]), *day.mark_bends())
            step.play(day.network.to(facts.ON_THE_WAY[0]))
            step.at("noon", Appear(day.bends[1]), day.network.to(facts.ON_THE_WAY[1]))
            step.at("evening", day.network.to(first_units(3)))
            step.at("result", Pulse(*(bend.picture[1] for bend in day.bends), lag_ratio=0.5))
            before = label("was", facts.line_error, color=self.theme.second)
            step.play(Appear(before.beside(score.reading, "below", 0.25)))
            step.at("just", Pulse(score.reading))

    def one_unit(self, day: Day) -> None:
        plot, blue, arrows = day.plot, self.theme.unit(0), push(day, 0)
        with self.step("units") as step:
            self.clear_to(*day.axes, day.cover, day.averages, day.graph, *day.bends)
            step.play(day.take_the_headline())
            step.at("how", Flow(day.graph, color=self.theme.accent), tempo=GENTLE)
            step.at("level", Vanish(*day.bends), day.reach.to(wake), tempo=STEADY)
            day.network.value = first_units(1)
            step.play(day.view(*DAWN), day.mark(wake), tempo=STEADY)
            level = label("base", base, size=LARGE).beside(plot.point(5.7, base), "above", 0.3)
            step.play(Appear(level, arrows), day.mark(*range(5, 14)), tempo=QUICK)
            step.at("first", Appear(day.bends[0]))
            step.at("up", Appear(rate := rate_name(day, 0, 7.4, 165)))
            step.play(day.reach.to(wake + 1), tempo=SLOW)
            amounts = amount(day, wake + 1), amount(day, wake + 2)
            step.at("eight", Appear(amounts[0]))
            step.at("nine", day.reach.to(wake + 2), tempo=0.7)
            step.play(Appear(amounts[1]))
            name = day.words("unit", 7.4, 205, color=blue)
            step.at("name", Flow(day.graph, color=blue), tempo=GENTLE)
            step.at("unit", Appear(name))
            on_to_noon = day.view(*MORNING), day.reach.to(noon)
            step.at("fits", Vanish(level, rate, name, *amounts), *on_to_noon, tempo=GENTLE)
            away = day.view(y=RUNAWAY).taking(SLOW), day.reach.to(LATE).taking(SLOW)
            step.at("zoom", *away, *day.mark_bends())
            step.play(Appear(rate_name(day, 0, 9.4, 700)))

    def more_units(self, day: Day) -> None:
        shown = [*day.axes, day.cover, day.averages, day.graph, *day.bends]
        tugs = [Tug(day, hour) for hour in range(noon, evening)]
        tug = tugs[CLOSE_HOUR - noon]
        with self.step("against") as step:
            step.play(self.clearing(*shown))
            step.at("second", Appear(day.bends[1], push(day, 1)))
            rate = rate_name(day, 1, 8, 700)
            step.at("down", Appear(rate), day.network.to(first_units(2)).taking(SLOW))
            closer = day.view(*ONE_HOUR), day.mark(CLOSE_HOUR, CLOSE_HOUR + 1)
            step.at("closer", Vanish(day.averages, *self.everything(but=tuple(shown))), *closer)
            hour, up, down, net = tug.names()
            step.play(Draw(tug.run), Appear(hour), tempo=QUICK)
            total = Equation(f"@push1({facts.rate_1})", (-5.5, 2.4), 66, align="left")
            step.at("adds", Draw(tug.climb, tug.up), Appear(up, total))
            step.at(
                "takes", Draw(tug.down), Appear(down), total.extend(f"- @push2({facts.pull_2})")
            )
            step.at("net", Draw(tug.net), Appear(net), total.extend(f"= -{facts.drift}"))
            leaving = Vanish(hour, up, down, net, tug.run, tug.net, total)
            wider = day.view(y=(-35, 530))
            step.at("calm", leaving, wider, *day.mark_bends())
            others = [Figure(one.climb, one.up, one.down) for one in tugs if one is not tug]
            step.play(Appear(day.averages, total), Appear(*others, lag_ratio=0.4))
            step.at("third", self.clearing(*shown), Appear(day.bends[2], push(day, 2)))
            rate = rate_name(day, 2, 20.4, 385)
            step.at("further", Appear(rate), day.network.to(first_units(3)).taking(SLOW))
            step.at("back", self.clearing(*shown), Appear(day.shade))

    def network(self, day: Day, diagram: NetworkDiagram, hour: Knob) -> list[Label]:
        counters, names = recipe.counters(hour), recipe.unit_names(diagram)
        with self.step("network") as step:
            beads = [bend.picture[1][1].copy() for bend in day.bends]
            step.play(Pulse(*(bend.picture[1] for bend in day.bends), lag_ratio=0.4))
            self.add(*beads)
            circles = [node[0].copy() for node in counters.picture[:-1]]
            step.at("nodes", self.clearing(*beads), *map(Become, beads, circles))
            step.play(Appear(counters, *names), tempo=0.3)
            self.remove(*circles)
            step.play(hour.to(20, rate_func=linear))
            diagram.update(0)
            step.at("input", Pulse(counters.picture[-1]))
            step.at("sees", Draw(diagram.edges(0)))
            step.at("weights", Draw(diagram.edges(1)), Appear(diagram.node(2)[0]), tempo=QUICK)
            self.remove(counters, *diagram.get_family()).add(diagram)
            step.play(diagram.write(*diagram.weights(1)))
            weight = label("weight", color=self.theme.unit(0))
            step.at("weight", Appear(weight.beside(diagram.text_of(Weight(1, 0, 0)), "above")))
            word = label("the_base").place(diagram.centre(2) + (-0.2, 1.65, 0))
            step.at("sum", diagram.write(Bias(1, 0)), Flow(diagram.edges(1)), Appear(word))
            for cue, column in (("in", 0), ("out", 2), ("hidden", 1)):
                name = recipe.layer_name(diagram, cue, column)
                step.at(cue, Appear(name), Pulse(diagram.column(column)))
            step.at("name", Appear(headline("network")), Flow(diagram.edges(0)))
            step.play(Flow(diagram.edges(1)))
        return [word, *names]

    def afternoon(self, day: Day, diagram: NetworkDiagram, names: list[Label], hour: Knob) -> None:
        total = Equation(f"@push1({PUSHES[0]})", (-3.6, 3.4), HUGE, align="left")
        first, second, third = map(recipe.product, UNITS)

        def signal(unit: int) -> list[Paced]:
            return [Flow(diagram.edges(0, target=unit)), Pulse(diagram.node(1, unit))]

        with self.step("afternoon") as step:
            step.at("ask", self.clearing(diagram, *names), diagram.fill("name", recipe.OUTPUT))
            step.play(hour.to(ASKED), tempo=STEADY)
            step.at("first", *signal(0), Appear(first))
            step.at(
                "gives", first.extend(f"= {PUSHES[0]}"), Appear(total), Flow(diagram.edges(1, 0))
            )
            step.at("second", Vanish(first), *signal(1), Appear(second))
            taken = second.extend(f"= {PUSHES[1]}"), total.extend(f"- @push2({-PUSHES[1]})")
            step.at("takes", *taken, Flow(diagram.edges(1, 1)))
            step.at("third", Vanish(second), *signal(2), Appear(third))
            step.play(total.extend(f"+ @push3({PUSHES[2]})"))
            step.at("total", Vanish(third), total.extend(f"+ @base({base})"))
            answer = total.extend(f"= @answer({facts.predicted})")
            step.at("makes", answer, diagram.fill("value", recipe.OUTPUT))
            self.wait(SLOW)
            step.play(self.clearing(), Appear(*day.forecast))
            step.play(day.view(*COVERED_HOUR), day.mark(*NEAR))

    def reveal(self, day: Day) -> None:
        predicted, real, gap = verdict(day)
        with self.step("reveal") as step:
            step.play(Appear(predicted))
            self.add(day.hidden_average)
            step.at("lift", day.lifted.to(1), tempo=GENTLE)
            self.remove(day.cover)
            step.at("real", Appear(real))
            step.at("cloud", Vanish(predicted, real), day.view(y=WITH_CLOUD), *day.mark_bends())
            step.play(Appear(day.cloud), day.gathered.to(0), tempo=STEADY)
            step.at("close", day.gathered.to(1), tempo=QUICK)
            step.play(Vanish(day.cloud), day.view(*COVERED_HOUR), day.mark(*NEAR), tempo=STEADY)
            step.play(Appear(predicted, real), Draw(gap), tempo=QUICK)

    def sum_up(self, day: Day) -> None:
        hour = Knob(0)
        counters, data = recipe.counters_over_bends(day, hour), (day.averages, day.hidden_average)
        rider = Live(lambda: bead(day.plot.point(hour.value, FORECAST(hour.value)), radius=0.15))
        with self.step("summary") as step:
            step.play(self.clearing(*day.axes, *data, day.graph), day.view(), *day.mark_bends())
            step.at("line", day.network.to(first_units(0)), tempo=STEADY)
            for unit, (cue, end) in enumerate(
                {"bends": noon, "two": evening, "three": LATE}.items()
            ):
                swing = day.network.to(first_units(unit + 1)), day.reach.to(end)
                step.at(cue, Appear(day.bends[unit], counters[unit]), *swing, tempo=STEADY)
            step.play(Appear(day.shade))
            step.at("inside", Appear(rider))
            step.play(hour.to(LATE, rate_func=linear))
        with self.step("next") as step:
            step.at("both", Vanish(rider, *counters, *day.bends, *data), day.view(y=WITH_CLOUD))
            curve, marks, name = day.working_day()
            day_off = day.words("day_off", 13, 430, color=self.theme.ink)
            step.play(Draw(curve), Appear(marks, name, day_off), tempo=GENTLE)
            step.at("hour", Pulse(day.clock))
            step.at("kind", Pulse(name, day_off))
