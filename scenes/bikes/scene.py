from netlecture.stage import *

from . import facts, machine, recipe
from .bicycle import bicycle
from .day import ALL_DAY, USUAL, WITH_CLOUD, Day
from .facts import ASKED, LATE, PUSHES, UNITS, base, first_units, noon, straight, wake
from .machine import ALONE, ASIDE, BESIDE
from .pushes import CLOSE_HOUR, prediction, push, shortfall, stair, truth, tug
from .score import Score, line_formula

MORNING = (recipe.DAWN[0], 13.3), (-30, 520)
RUNAWAY, UNDER_FORMULA = (-35, 1190), (-35, 700)
ONE_HOUR = (CLOSE_HOUR - 0.55, CLOSE_HOUR + 1.6), (306, 428)
COVERED_HOUR = (ASKED - 4.4, ASKED + 4.4), (-20, 460)
CLOSE_UP = (ASKED - 0.8, ASKED + 0.8), (336, 374)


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
            self.add(score.squares)
            step.at("square", score.squared.to(1), words.rewrite(square), tempo=STEADY)
            high = day.words("too_high", 3.4, 195, color=self.theme.second)
            low = day.words("too_low", 10.3, 410, color=self.theme.second)
            step.at("high", Appear(high))
            step.at("low", Appear(low))
            step.at("mean", Vanish(high, low), score.averaged.to(1), words.rewrite(mean))
            step.at("root", score.squared.to(0), words.rewrite(root), tempo=STEADY)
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
            step.play(count.hour.to(wake + 3.4, rate_func=linear), tempo=SLOW)
            ring = dots(count.plot.point(wake, 0), self.theme.ink, 0.26, "ring").set_fill(opacity=0)
            step.at("bend", Draw(ring))
            step.at("unit", Appear(label("unit", size=HUGE).place((-2.2, 1.3))))
            day.network.value, day.reach.value, day.asking.value = first_units(1), wake, 0
            small = recipe.hinge(0, Box(-3.4, -0.4, 0.9, 2.2))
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
        shown = [*day.fit, *day.bends, *terms]
        level = Live(lambda: day.plot.graph(facts.LEVELLED, self.theme.muted, 3, dashed=True))
        with self.step("against") as step:
            step.play(self.clearing(*shown))
            step.at("second", Appear(day.bends[1], push(day, 1)))
            step.at("hard", Appear(terms[2]))
            step.at("cancel", day.network.to(facts.LEVELLED), tempo=GRAND)
            step.at("sinks", self.clearing(*shown), day.view(y=UNDER_FORMULA), tempo=STEADY)
            step.play(Appear(level), tempo=0.3)
            step.at("down", day.network.to(first_units(2)), tempo=GENTLE)
            step.at("closer", Vanish(level, day.averages), day.view(*ONE_HOUR), tempo=STEADY)
            hour, up, down, net = tug(day)
            step.play(Draw(hour[0]), Appear(hour[1]), tempo=QUICK)
            for cue, (stroke, name) in {"adds": up, "takes": down, "net": net}.items():
                step.at(cue, Draw(stroke), Appear(name))
            step.at("calm", Pulse(*terms[1:3], lag_ratio=0.5))
            step.at("strong", Pulse(up[1], down[1], lag_ratio=0.5))
            step.at("third", self.clearing(*shown), day.view(y=UNDER_FORMULA), tempo=STEADY)
            step.play(Appear(day.averages, day.bends[2], push(day, 2), terms[3]))
            step.at("further", day.network.to(first_units(3)), tempo=SLOW)

    def formula(self, day: Day, terms: list[Figure]) -> list[Figure]:
        rows, rule = recipe.formula(day, True), path([(-6.55, -0.6), (-1.1, -0.6)], width=3)
        total = Formula(f"= {phrase('bikes')}", HUGE).place((-6.55, -1.5), "left")
        with self.step("formula") as step:
            moves = day.plot.to(recipe.SUM, ALL_DAY, USUAL), *map(Become, terms, rows)
            tidy = self.clearing(*day.axes, day.cover, day.graph, *day.bends, *terms)
            step.play(tidy, *moves, tempo=STEADY)
            hinges = [recipe.weighted_hinge(day, unit) for unit in UNITS]
            step.at("base", Pulse(rows[0]), Draw(rule), Appear(total))
            step.at("terms", Draw(*hinges, lag_ratio=1), Pulse(*rows[1:], lag_ratio=1), tempo=GRAND)
            step.play(Flow(day.graph, color=self.theme.accent), tempo=GENTLE)
        return [*rows, *hinges]

    def network(self, day: Day, diagram: NetworkDiagram, hour: Knob, parts: list[Figure]) -> Figure:
        rows, hinges = parts[: -len(UNITS)], parts[-len(UNITS) :]
        icons, times = machine.icons(diagram), machine.start_times(*ALONE)
        numbers = machine.waiting_numbers(-6.2)
        with self.step("network") as step:
            step.play(self.clearing(*rows, *hinges), tempo=QUICK)
            step.play(*map(Become, hinges, icons), *map(Become, rows, numbers), tempo=STEADY)
            # They slide along the top first, so that none flies through a circle.
            before, numbers = numbers, machine.waiting_numbers(2)
            step.at("input", Appear(diagram.node(0)), *map(Become, before, numbers))
            step.at("nodes", Appear(diagram.column(1), times), Draw(diagram.edges(0)), tempo=0.8)
            step.play(Draw(diagram.edges(1)), Appear(diagram.node(2)), tempo=QUICK)
            self.remove(*diagram.get_family()).add(diagram)
            step.at("weights", diagram.write(*diagram.weights(1), taken_from=numbers[1:]))
            weight = label("weight", color=self.theme.unit(0))
            step.at("weight", Appear(weight.beside(diagram.text_of(Weight(1, 0, 0)), "above")))
            step.at("sum", Flow(diagram.edges(1)))
            step.play(diagram.write(Bias(1, 0), taken_from=numbers[:1]), tempo=0.8)
            word = label("the_base").place(diagram.centre(2) + (-0.2, 1.6, 0))
            step.play(Appear(word), tempo=0.3)
            layer, name = headline("hidden"), headline("network")
            frame = outline(Figure(diagram.column(1), times), self.theme.muted, 0.1)
            step.at("hidden", Appear(layer), Draw(frame))
            step.at("name", Vanish(layer, frame, weight, word), Appear(name))
            aside = machine.start_times(*ASIDE)
            move = diagram.into(*ASIDE), diagram.feed(hour), diagram.fill("value")
            step.at("split", Vanish(name, *icons), *move, Become(times, aside), tempo=STEADY)
            day.reach.value, day.asking.value = 0, 1
            step.play(Appear(*day.fit, *day.bends), day.plot.to(BESIDE), tempo=0.8)
            step.play(*machine.run(day, hour), tempo=9)
        return aside

    def afternoon(self, day: Day, diagram: NetworkDiagram, hour: Knob, times: Figure) -> Figure:
        total = Equation(f"@push1({PUSHES[0]})", (-3.6, 3.45), HUGE, align="left")
        along = [Knob(0.19) for _ in UNITS]

        def set_off(unit: int) -> list[Paced]:
            count = machine.signal(diagram, unit, along[unit])
            return [Appear(count).taking(0.3), along[unit].to(0.33)]

        def weigh(unit: int) -> list[Paced]:
            return [along[unit].to(0.7), Pulse(diagram.text_of(Weight(1, unit, 0)))]

        with self.step("afternoon") as step:
            move = diagram.into(*ALONE), diagram.fill("name", Node(2))
            tags = Become(times, machine.start_times(*ALONE))
            step.at("ask", self.clearing(diagram, times), *move, tags, tempo=STEADY)
            step.play(hour.to(ASKED), Flow(diagram.edges(0)), tempo=0.8)
            step.at("first", *set_off(0), tempo=GENTLE)
            step.at("gives", *weigh(0), tempo=STEADY)
            step.play(Appear(total))
            step.at("second", *set_off(1), tempo=GENTLE)
            step.at("takes", *weigh(1), tempo=STEADY)
            step.play(total.extend(f"- @push2({-PUSHES[1]})"))
            step.at("third", *set_off(2), tempo=STEADY)
            step.play(*weigh(2), tempo=STEADY)
            step.at("total", total.extend(f"+ @push3({PUSHES[2]}) + @base({base})"))
            answer = total.extend(f"= @answer({facts.predicted})")
            step.at("makes", answer, diagram.fill("value", Node(2)))
            self.wait(SLOW)
            close = day.plot.to(UNDER_HEADLINE, *COVERED_HOUR)
            step.play(self.clearing(total), Appear(*day.fit), close, tempo=STEADY)
            step.play(Morph(total, planted := prediction(day)), day.asking.to(0), tempo=GENTLE)
        return planted

    def reveal(self, day: Day, planted: Figure) -> None:
        predicted, real = Live(lambda: prediction(day)), Live(lambda: truth(day))
        spot = Live(lambda: bead(day.plot.point(ASKED, facts.predicted), radius=0.1).at_depth(1.5))
        line = day.plot.graph(facts.LINE, self.theme.muted, 4)
        far = shortfall(day, float(facts.LINE(ASKED)), LARGE)
        with self.step("reveal") as step:
            self.remove(planted).add(predicted, day.hidden_average)
            step.play(Appear(spot))
            step.at("lift", day.lifted.to(1), tempo=GENTLE)
            self.remove(day.cover)
            step.at("real", Appear(real))
            step.at("line", Draw(line, far))
            step.at("close", Vanish(line, far), day.plot.to(STAGE, *CLOSE_UP), tempo=GENTLE)
            step.play(Draw(gap := shortfall(day, facts.predicted, 72)), tempo=QUICK)
            wide = day.view(COVERED_HOUR[0], WITH_CLOUD)
            step.at("cloud", Vanish(predicted, real, gap), wide, tempo=STEADY)
            step.play(Appear(day.cloud), day.gathered.to(0), tempo=GENTLE)
            step.play(Pulse(spot), Flow(day.graph, color=self.theme.accent), tempo=GENTLE)

    def sum_up(self, day: Day) -> None:
        hour, times = Knob(LATE), machine.start_times(*ASIDE)
        diagram = machine.diagram(*ASIDE, hour)
        with self.step("summary") as step:
            tidy = self.clearing(*day.fit, day.hidden_average)
            step.play(tidy, day.plot.to(BESIDE, ALL_DAY, USUAL), tempo=STEADY)
            step.play(Appear(diagram, times, *day.bends), tempo=QUICK)
            step.play(diagram.write(*diagram.weights(1), Bias(1, 0)), tempo=QUICK)
            step.at("line", day.network.to(first_units(0)), tempo=0.8)
            for unit in UNITS:
                swing = day.network.to(first_units(unit + 1))
                step.play(swing, Pulse(diagram.node(1, unit)), tempo=1)
            step.at("inside", day.reach.to(0), hour.to(0), tempo=STEADY)
            step.play(*machine.run(day, hour), tempo=9)
        with self.step("next") as step:
            bare = diagram.fill("name"), diagram.rub_out(), diagram.into(*machine.TALL)
            model = Vanish(times, day.graph, *day.bends)
            step.at("both", model, day.view(y=WITH_CLOUD), *bare, tempo=0.8)
            working, *others = day.both_kinds()
            step.play(Appear(*others, *machine.icons(diagram)), Draw(working).taking(GENTLE))
            step.at("two", *machine.second_input(diagram), tempo=STEADY)
            step.play(Appear(label("of_day").beside(diagram.node(0, 1), "below")), tempo=0.3)
            step.at("hour", Pulse(diagram.node(0, 0)))
            step.at("kind", Pulse(diagram.node(0, 1)))
