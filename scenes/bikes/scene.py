from netlecture.stage import *

from . import facts, machine, recipe, wall
from .bicycle import bicycle
from .day import USUAL, WITH_CLOUD, Day
from .facts import ASKED, LATE, PUSHES, RATES, UNITS, base, first_units, noon, straight, wake
from .machine import ALONE, ASIDE, BESIDE
from .pushes import CLOSE_HOUR, prediction, push, shortfall, stair, stretch, truth, tug
from .score import Score, line_formula

MORNING = (recipe.DAWN[0], 13.3), (-30, 520)
RUNAWAY, UNDER_FORMULA = (-35, 1190), (-35, 700)
ONE_HOUR = (CLOSE_HOUR - 0.55, CLOSE_HOUR + 1.6), (306, 428)
COVERED_HOUR = (ASKED - 4.4, ASKED + 4.4), (-20, 460)
MISSES = (ASKED - 2.4, ASKED + 2.4), (150, 400)


class Bikes(Lesson):
    def construct(self) -> None:
        day = Day()
        score = Score(day)
        self.the_data(day)
        self.a_line(day, score)
        self.bends(day, score)
        terms = recipe.formula(day)
        self.one_unit(day, terms)
        self.more_units(day, terms)
        diagram, hour = machine.diagram(*ALONE), Knob(0)
        times = self.network(day, diagram, hour, self.formula(day, terms))
        self.reveal(day, self.afternoon(day, diagram, hour, times))
        self.sum_up(day, score)

    def the_data(self, day: Day) -> None:
        hour = Knob(3.8)
        rider = Live(lambda: bicycle(day.plot.point(hour.value, 0), 0.75))
        asked = Label("?", GIANT).place(day.plot.point(ASKED, 330))
        guide = day.plot.path([(ASKED, 0), (ASKED, 270)], width=3, dashed=True)
        time = label("hour", ASKED, size=30).beside(day.plot.point(ASKED, WITH_CLOUD[0]), "below")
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
            step.at("square", words.rewrite(square), tempo=STEADY)
            high = day.words("too_high", 3.4, 195, color=self.theme.second)
            low = day.words("too_low", 10.3, 410, color=self.theme.second)
            step.at("high", Appear(high))
            step.at("low", Appear(low))
            step.at("mean", Vanish(high, low), words.rewrite(mean))
            step.at("root", words.rewrite(root), tempo=STEADY)
            step.at("score", Appear(score.reading))
            step.at("tune", day.network.to(straight(20, 17)), tempo=STEADY)
            step.play(day.network.to(facts.LINE), tempo=GENTLE)
            step.at("best", Pulse(score.reading))

    def bends(self, day: Day, score: Score) -> None:
        with self.step("bend") as step:
            self.clear_to(*day.fit, score.errors, score.reading)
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

    def one_unit(self, day: Day, terms: list[Figure]) -> None:
        count = recipe.Count()
        with self.step("units") as step:
            self.clear_to(*day.fit, *day.bends)
            step.play(Flow(day.graph, color=self.theme.accent), tempo=GENTLE)
            step.at("trick", day.plot.to(STAGE, recipe.DAWN, (-20, 290)), tempo=STEADY)
            step.at("count", self.clearing(), Appear(*count.parts))
            step.at("zero", count.hour.to(wake, rate_func=linear), tempo=2.4)
            step.at("since", count.hour.to(wake + 3.4, rate_func=linear), tempo=SLOW)
            ring = dots(count.plot.point(wake, 0), self.theme.ink, 0.26, "ring").set_fill(opacity=0)
            step.at("bend", Draw(ring))
            step.at("unit", Appear(label("unit", size=HUGE).place((-2.2, 1.3))))
            day.network.value, day.reach.value, day.asking.value = first_units(1), wake, 0
            small = recipe.small_hinge(Box(-3.4, -0.4, 0.9, 2.2))
            step.at("level", self.clearing(count.graph), Become(count.graph, small), tempo=STEADY)
            step.play(Appear(*day.axes, day.averages), Draw(day.graph))
            level = day.words("base", 5.4, 66, base, color=self.theme.ink)
            step.at("base", Appear(level, terms[0]))
            stairs = [stair(day, hour) for hour in range(wake, wake + 3)]
            step.at("climb", Draw(*stairs, lag_ratio=1), tempo=SLOW)
            step.at("add", Appear(terms[1], day.bends[0]), tempo=0.3)
            step.play(day.reach.to(recipe.DAWN[1]), tempo=GENTLE)
            on_to_noon = Appear(push(day, 0)), day.view(*MORNING), day.reach.to(noon)
            step.at("fits", Vanish(level, small, *stairs), *on_to_noon, tempo=GENTLE)
            self.add(day.cover)
            step.at("zoom", day.view(y=RUNAWAY), day.reach.to(LATE), tempo=SLOW)

    def more_units(self, day: Day, terms: list[Figure]) -> None:
        shown, data = [*day.fit, *day.bends, *terms], (day.averages, day.cover)
        level = Live(lambda: day.plot.graph(facts.LEVELLED, self.theme.muted, 3, dashed=True))
        with self.step("against") as step:
            step.play(self.clearing(*shown))
            step.at("second", Appear(day.bends[1], push(day, 1)))
            step.at("hard", Appear(terms[2]))
            step.at("cancel", day.network.to(facts.LEVELLED), tempo=GRAND)
            step.at("sinks", self.clearing(*shown), day.view(y=UNDER_FORMULA), tempo=STEADY)
            step.play(Appear(level), tempo=0.3)
            step.at("down", day.network.to(first_units(2)), tempo=GENTLE)
            step.at("closer", Vanish(level, *data), day.view(*ONE_HOUR), tempo=STEADY)
            hour, up, down, net = tug(day)
            step.play(Draw(hour[0]), Appear(hour[1]), tempo=QUICK)
            for cue, (stroke, name) in {"adds": up, "takes": down, "net": net}.items():
                step.at(cue, Draw(stroke), Appear(name))
            step.at("calm", Pulse(*terms[1:3], lag_ratio=0.5))
            step.at("strong", Pulse(up[1], down[1], lag_ratio=0.5))
            step.at("third", self.clearing(*shown), day.view(y=UNDER_FORMULA), tempo=STEADY)
            step.play(Appear(*data, day.bends[2], push(day, 2), terms[3]))
            step.at("further", day.network.to(first_units(3)), tempo=SLOW)

    def formula(self, day: Day, terms: list[Figure]) -> list[Formula]:
        rows = recipe.finished()
        name = Formula(f"{phrase('bikes')} =", HUGE).place((-2.95, 2.75), "right")
        with self.step("formula") as step:
            tidy = self.clearing(*day.fit, *day.bends, *terms)
            step.play(tidy, day.view(y=(-35, 900)), *map(Become, terms, rows), tempo=STEADY)
            step.play(Appear(name), tempo=0.3)
            step.at("base", Dim(*rows[1:]), Pulse(rows[0]), Draw(stretch(day, 0)), tempo=0.8)
            step.wait_for("plus")
            for unit in UNITS:
                lit = Undim(rows[unit + 1]).taking(QUICK), Pulse(day.bends[unit].picture[1])
                step.play(*lit, Draw(stretch(day, unit + 1)).taking(GENTLE))
        return rows

    def network(self, day: Day, diagram: NetworkDiagram, hour: Knob, rows: list[Formula]) -> Figure:
        times, done = machine.start_times(*ALONE), Knob(0)
        numbers = [diagram.text_of(one) for one in machine.NUMBERS]
        before, rows = rows, [row.copy() for row in rows]
        rows[0].place((-3.6, 2.9))
        for unit in UNITS:
            rows[unit + 1].place((-3.9, diagram.centre(1, unit)[1]), "left")
        weights = [rows[0], *(row.part("weight") for row in rows[1:])]
        rings = [machine.encircled(rows[d + 1].part("count"), diagram, d, done) for d in UNITS]
        with self.step("network") as step:
            step.play(self.clearing(*before), *map(Become, before, rows), tempo=GENTLE)
            step.at("input", Appear(diagram.node(0)))
            step.wait_for("and each unit")
            hops = [machine.hop(old, new, done) for old, new in zip(weights, numbers, strict=True)]
            self.remove(*rows).add(*rings, *hops)
            step.play(done.to(1), tempo=1.6)
            circles = Appear(diagram.column(1), diagram.node(2), times)
            step.play(circles, Draw(diagram.edges(0), diagram.edges(1)), tempo=QUICK)
            self.remove(*rings, *hops, *diagram.get_family()).add(diagram)
            weight = label("weight", color=self.theme.unit(0))
            step.at("weight", Appear(weight.beside(diagram.text_of(Weight(1, 0, 0)), "above")))
            step.at("sum", Flow(diagram.edges(1)))
            word = label("the_base").place(diagram.centre(2) + (-0.2, 1.6, 0))
            step.play(Appear(word), tempo=0.3)
            layer, name = headline("hidden"), headline("network")
            frame = outline(Figure(diagram.column(1), times), self.theme.muted, 0.1)
            step.at("hidden", Appear(layer), Draw(frame))
            step.at("record", Pulse(diagram.node(0), diagram.node(2), lag_ratio=0.5))
            step.at("counts", Pulse(*(node[1] for node in diagram.column(1))))
            step.at("name", Vanish(layer, frame, weight, word), Appear(name))
            step.at("split", Vanish(name), diagram.fill("name"), tempo=0.25)
            aside = machine.start_times(*ASIDE)
            move = diagram.into(*ASIDE), diagram.feed(hour), diagram.fill("value")
            step.play(*move, Become(times, aside), tempo=STEADY)
            day.reach.value, day.asking.value = 0, 1
            step.play(Appear(*day.fit, *day.bends), day.plot.to(BESIDE, y=USUAL), tempo=0.8)
            step.play(*machine.run(day, hour), tempo=14)
        return aside

    def afternoon(self, day: Day, diagram: NetworkDiagram, hour: Knob, times: Figure) -> Figure:
        products = [f"{facts.WAITED[d]} times {abs(RATES[d])}" for d in UNITS]
        total = Equation(f"@push1({products[0]})", (-3.6, 3.45), HUGE, align="left")

        def single_out(unit: int) -> Paced:
            return diagram.light(*diagram.path_through(1, unit))

        with self.step("afternoon") as step:
            move = diagram.into(*ALONE), diagram.fill("name", Node(2))
            tags = Become(times, machine.start_times(*ALONE))
            step.at("ask", self.clearing(diagram, times), *move, tags, tempo=STEADY)
            step.play(hour.to(ASKED), Flow(diagram.edges(0)), tempo=0.8)
            step.at("first", single_out(0))
            step.at("count", Pulse(diagram.node(1, 0)))
            step.at("times", Appear(total), Flow(diagram.edges(1, 0)))
            step.at("gives", total.swap(push1=f"{PUSHES[0]}"))
            step.at("second", single_out(1))
            step.play(total.extend(f"- @push2({products[1]})"), Flow(diagram.edges(1, 1)))
            step.at("takes", total.swap(push2=f"{-PUSHES[1]}"))
            step.at("third", single_out(2), total.extend(f"+ @push3({PUSHES[2]})"))
            step.at("total", diagram.light(), total.extend(f"+ @base({base})"))
            answer = total.extend(f"= @answer({facts.predicted})")
            step.at("makes", answer, diagram.fill("value", Node(2)))
            self.wait(SLOW)
            close = day.plot.to(UNDER_HEADLINE, *COVERED_HOUR)
            step.play(self.clearing(total), Appear(*day.fit), close, tempo=STEADY)
            step.play(Morph(total, planted := prediction(day)), day.asking.to(0), tempo=GENTLE)
        return planted

    def reveal(self, day: Day, planted: Figure) -> None:
        predicted, real = Live(lambda: prediction(day)), Live(lambda: truth(day))
        spot = Live(lambda: day.plot.bead(ASKED, facts.predicted, radius=0.1))
        with self.step("reveal") as step:
            self.remove(planted).add(predicted, day.hidden_average)
            step.play(Appear(spot), day.plot.to(STAGE, *MISSES), tempo=STEADY)
            step.at("lift", day.lifted.to(1), tempo=GENTLE)
            self.remove(day.cover, day.hidden_average)
            step.at("real", Appear(real))
            line = day.plot.graph(facts.LINE, self.theme.muted, 4)
            far, near = shortfall(day, float(facts.LINE(ASKED))), shortfall(day, facts.predicted)
            step.at("line", Draw(line))
            step.at("far", Draw(far))
            step.at("close", Draw(near))
            wide = day.view(COVERED_HOUR[0], WITH_CLOUD)
            step.at("cloud", Vanish(predicted, real, line, far, near), wide, tempo=STEADY)
            step.play(Appear(day.cloud), Dim(day.averages), day.gathered.to(0), tempo=GENTLE)
            step.play(Pulse(spot))

    def sum_up(self, day: Day, score: Score) -> None:
        away = Knob(0)
        circles, others = [wall.circle(day, d, away) for d in UNITS], wall.wall(day, away)
        scenery = *day.axes, day.averages
        with self.step("summary") as step:
            tidy = self.clearing(*scenery, day.graph)
            step.play(tidy, day.view(y=WITH_CLOUD), Undim(day.averages), tempo=STEADY)
            step.play(Appear(*day.bends, *circles))
            step.at("line", day.network.to(first_units(0)), tempo=1)
            for unit in UNITS:
                step.play(day.network.to(first_units(unit + 1)), tempo=STEADY)
            step.at("picked", Pulse(*circles, lag_ratio=0.5), tempo=GENTLE)
            step.at("millions", Vanish(*scenery, *day.bends))
            self.remove(day.graph).add(others)
            step.play(away.to(1), tempo=7)
        with self.step("next") as step:
            step.play(away.to(0), tempo=1)
            self.remove(others).add(day.graph)
            step.play(Vanish(*circles), Appear(*scenery), tempo=0.6)
            working, off = (
                day.words(kind, 12.5, 520, color=self.theme.accent)
                for kind in ("working_day", "day_off")
            )
            step.play(day.working.to(1), Appear(working, score.errors), tempo=GENTLE)
            step.at("hour", Flow(day.graph, color=self.theme.accent))
            step.at("kind", day.working.to(0), Become(working, off), tempo=STEADY)
            self.wait(STEADY)
            step.play(day.working.to(1), Become(off, working), tempo=GENTLE)
