import numpy as np

from netlecture.stage import *

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY_OFF_JOINTS, DAYS_OFF, fitted
from . import facts
from .facts import DOMAIN, NETWORK, OFFSET, UNITS, changed, from_list, listed, term, total
from .hinges import WRITING_PLACE, Hinge, Sum, curve_of, division, shade_under, slope_name, stairs
from .listing import PARAMETERS, Reading, in_a_row, live_row, wall
from .names import CloseUp, Rows
from .working import Working

CURVE_HEIGHTS, LINE_HEIGHTS, SECOND_HEIGHTS = (-1.3, 2.9), (-1.9, 5.8), (-4.9, 3)
HINGE_HEIGHTS, ANNOTATED_HEIGHTS, STEERED_HEIGHTS = (-6.7, 6), (-2.2, 3), (-4.6, 3.4)
UNDER_THE_LIST = STAGE.inset(top=1.5)
BESIDE_NAMES = STAGE.inset(right=0.9)
RIGHT_HALF = STAGE.inset(left=7, top=0.7, bottom=0.3)
UNDER_THE_CLOSE_UP = STAGE.inset(left=6.4, top=2)
LARGE_DIAGRAM = Box(-5.4, 5.4, -2.9, 1.95)


def axes(slot: Box, heights: tuple[float, float]) -> Plot:
    return Plot(slot, DOMAIN, heights, y_name="", zero_line=True, x_ticks=range(10))


class ShallowNetwork(Lesson):
    def construct(self) -> None:
        diagram = self.ten_numbers()
        self.one_input(diagram)
        plot = axes(STAGE, LINE_HEIGHTS)
        hinges = [Hinge(plot, unit) for unit in UNITS]
        self.first_hinge(plot, hinges[0])
        self.other_hinges(plot, *hinges)
        rows = self.write_down(plot, self.add_up(plot, *hinges))
        numbers = PointKnob(listed(NETWORK))
        curve = Live(lambda: curve_of(plot, from_list(numbers.value)))
        self.name_everything(rows, plot, curve, numbers)
        self.read_the_list(plot, curve, numbers)

    def ten_numbers(self) -> NetworkDiagram:
        row, raised = in_a_row(2.6), in_a_row(TOP[1] - 0.1)
        plot, peak = axes(UNDER_THE_LIST, CURVE_HEIGHTS), (facts.peak, float(NETWORK(facts.peak)))
        curve, top = plot.graph(NETWORK, width=8), bead(plot.point(*peak))
        with self.step("hook") as step:
            step.play(Appear(Figure(*row), *(more := wall(1.75)), lag_ratio=0.6))
            step.at("tiny", Vanish(*reversed(more), lag_ratio=0.5))
            step.at("curve", Appear(plot), Draw(curve, shade_under(plot, NETWORK)).taking(GENTLE))
            step.at("where", Pulse(*row, lag_ratio=0.2))
            place = Formula(f"x = {number(facts.peak)}", LARGE).beside(top, "above")
            guide = plot.drop(*peak, self.theme.ink)
            step.at("peak", Appear(top, place), Draw(guide))

        diagram = NetworkDiagram(NETWORK, LARGE_DIAGRAM, radius=0.55, decimals=None)
        texts = dict(zip(PARAMETERS, raised, strict=True))
        with self.step("places") as step:
            self.clear_to(*row)
            step.play(*map(Become, row, raised), Appear(diagram))
            kinds: dict[str, list[Weight | Bias]] = {
                "weights": [*diagram.weights()],
                "biases": [*diagram.biases()],
            }
            for (cue, kind), x in zip(kinds.items(), (-4.3, 4.3), strict=True):
                flight = diagram.write(*kind, taken_from=[texts[one] for one in kind])
                step.at(cue, flight, tempo=GENTLE)
                step.play(Appear(label(cue).place((x, 2.1))))
            step.at("layer", Pulse(diagram.column(1)))
            step.at("shallow", Appear(headline("shallow")))
        return diagram

    def one_input(self, diagram: NetworkDiagram) -> None:
        working = Working(diagram)
        with self.step("feed") as step:
            self.clear_to(diagram)
            step.play(diagram.feed(facts.sample))
            step.at("bias", diagram.light(Weight(0, 0, 0)))
            step.play(working.bias(0))
            step.at("times", working.product(0))
            step.at("sum", *working.sum(0))
            for unit, cue in ((1, "others"), (2, "third")):
                step.at(cue, *working.whole_sum(unit), tempo=STEADY)
            clipped = working.line.extend("quad -> quad @sum3(0)")
            step.at(
                "relu",
                clipped,
                diagram.light(),
                diagram.fill("value", *(Node(1, d) for d in UNITS)),
            )

        working, plot = Working(diagram), axes(UNDER_HEADLINE, CURVE_HEIGHTS)
        point, xs = bead(plot.point(facts.sample, facts.result)), np.linspace(*DOMAIN, num=19)
        with self.step("output") as step:
            step.at("weigh", self.clearing(diagram), *working.weighted(0), tempo=QUICK)
            for unit in (1, 2):
                step.play(*working.weighted(unit))
            step.at("offset", *working.offset())
            step.at("total", *working.total())
            step.at("point", Vanish(diagram), Appear(plot))
            landing = Formula(number(facts.result), LARGE).beside(point, "above")
            step.play(Become(working.line.term("y"), landing, keep=True), Appear(point))
            others = [plot.dots(x, NETWORK(x), radius=0.07) for x in xs]
            step.at("more", Vanish(working.line), Appear(*others, lag_ratio=0.4))

    def first_hinge(self, plot: Plot, hinge: Hinge) -> None:
        line, x, far = term(0, clipped=0, scaled=0), Knob(facts.sample), Knob(facts.sample)

        def riding() -> Figure:
            height = float(line(x.value))
            point = bead(plot.point(x.value, height), hinge.color, 0.15)
            value = Formula(number(height, 1), LARGE, hinge.color)
            return Figure(point, value.beside(point, "below right", 0.1).backed())

        with self.step("line") as step:
            self.clear_to()
            step.play(Appear(plot, hinge.diagram, hinge.formula))
            step.play(hinge.wire_up())
            step.at("point", Appear(rider := Live(riding)))
            self.add(
                trace := Live(lambda: plot.graph(line, hinge.color, 7, over=(x.value, far.value)))
            )
            step.at("sweep", x.to(DOMAIN[0]), far.to(DOMAIN[1]))
            self.remove(trace).add(hinge.graph)
            bias = hinge.bias_mark()
            step.at(
                "bias", Vanish(rider), Draw(bias, hinge.shade), Pulse(hinge.formula.term("bias"))
            )
            step.at("slope", Draw(slope := hinge.slope_mark(6)), Pulse(hinge.formula.term("slope")))
        with self.step("clip") as step:
            step.at("cross", Vanish(bias, slope), Appear(hinge.joint))
            step.at("clip", *hinge.clip())
            name = label("joint").beside(hinge.joint, "below")
            step.at("hinge", Appear(name), Pulse(hinge.joint))
            post = label("post", color=hinge.color).beside(plot.point(7, line(7)), "above left")
            function = label("function").beside(
                hinge.formula.get_corner((-1, -1, 0)), "below right", 0.25
            )
            start = hinge.formula.get_corner((-1, -1, 0)) - (0, 0.08, 0)
            named = path([start, start + (Formula('"ReLU"', LARGE).width, 0, 0)], width=4)
            before_clipping = plot.graph(line, width=4, dashed=True)
            pre = label("pre").beside(plot.point(0.1, -1.1), "below right", 0.1)
            step.at("post", Appear(post))
            step.at("function", Appear(function), Draw(named))
            step.at("pre", Draw(before_clipping), Appear(pre))
        with self.step("scale") as step:
            before = plot.graph(term(0, scaled=0), hinge.color, 3, dashed=True)
            heights = Live(lambda: hinge.heights([4, 6, 8]))
            step.play(Vanish(post, function, named, pre, before_clipping), Draw(heights))
            step.at("stretch", *hinge.scale(), Appear(before))
            step.at("steeper", Appear(slope_name(plot, term(0), 6.6, "above left", hinge.color)))
            step.at("joint", Pulse(hinge.joint, name))

    def other_hinges(self, plot: Plot, first: Hinge, second: Hinge, third: Hinge) -> None:
        row, formula = in_a_row(2.7, colored=True), second.formula
        bias, slope = row[2:4]
        with self.step("predict") as step:
            for terms in (("bias", "slope", "x"), ("clip",), ("scale",)):
                step.play(Pulse(first.formula.term(*terms)), tempo=QUICK)
            step.at("yours", self.clearing(plot), plot.to(UNDER_THE_LIST, y=SECOND_HEIGHTS))
            step.play(Appear(bias, slope, Figure(*row[:2], *row[4:]).faded()))
            step.at("bias", Become(bias, formula.term("bias"), keep=True))
            step.at("weight", Become(slope, formula.term("slope"), keep=True))
            step.play(Appear(formula.term("", "x")))
            self.remove(*formula.get_family()).add(formula)
        with self.step("second") as step:
            step.play(Draw(second.bias_mark()))
            step.at(
                "climb",
                Draw(*stairs(plot, *facts.LINES[1]), lag_ratio=1),
                Draw(second.graph).taking(SLOW),
            )
            steps = division(1, HUGE).place(plot.point(4.4, -2.6), "left")
            step.at("found", Appear(second.joint, steps))
            top = facts.peak, float(NETWORK(facts.peak))
            link = plot.path([(facts.peak, 0), top], width=4, dashed=True)
            step.at(
                "peak", Draw(plot.graph(NETWORK, width=4), link), Appear(bead(plot.point(*top)))
            )
            step.at("two", Pulse(bias, slope))
            clearing = self.clearing(plot, formula, *second.parts)
            step.at("clip", clearing, Appear(second.shade), *second.clip(), tempo=STEADY)
            step.play(plot.to(BESIDE_NAMES, y=HINGE_HEIGHTS))
            step.at("room", second.diagram.write(Bias(0, 0), *second.diagram.weights()))
            step.at("flip", *second.scale())
            step.at("slope", Appear(slope_name(plot, term(1), 6.6, "below left", second.color)))
        with self.step("third") as step:
            step.play(
                self.clearing(plot, *second.parts),
                Dim(*second.parts),
                Appear(third.diagram, third.formula),
            )
            step.play(third.wire_up())
            step.at("line", Draw(third.graph, third.shade), Appear(third.joint))
            step.at("clip", *third.clip())
            step.at("scale", *third.scale())

    def add_up(self, plot: Plot, first: Hinge, second: Hinge, third: Hinge) -> Sum:
        curve, names = Sum(plot), [hinge.name() for hinge in (first, second, third)]
        up, down = curve.sample_arrow(0), curve.sample_arrow(1)
        heights = Equation(f"@term1({number(facts.term_1)})", WRITING_PLACE, HUGE, align="left")
        landed = total(2)(facts.sample)
        with self.step("add") as step:
            step.play(
                Vanish(third.diagram, third.formula),
                Appear(*first.parts, *names),
                Undim(*second.parts),
            )
            step.at("two", Vanish(*third.parts, names[2]))
            step.at("stack", Draw(up), Appear(heights))
            step.at("down", Draw(down), heights.extend(f"- @term2({number(facts.fall_2)})"))
            step.play(
                curve.sample_lifted.to(1), heights.extend(f"= {number(landed)}"), tempo=GENTLE
            )
            step.at("sweep", Vanish(up, down, heights), Appear(curtain := curve.curtain(1)))
            step.play(curve.lifted[1].to(1), tempo=GENTLE)
            step.play(Vanish(*second.parts, *names), plot.to(STAGE, y=(-0.5, LINE_HEIGHTS[1])))
            step.at("peak", Draw(curve.graph), tempo=GENTLE)
            step.play(Appear(curve.joints))
            (left, bottom, _), (right, top, _) = plot.point((3.4, 7.6), (0.9, 4))
            step.at("slopes", Dim(curtain).taking(QUICK), self.focus(Box(left, right, bottom, top)))
            run, gain, loss = curve.one_step()
            step.at("gains", Draw(run, gain))
            step.at("loses", Draw(loss))
            step.play(Appear(slope_name(plot, total(2), 6.1, "below left", None)))
            step.at(
                "closer",
                self.clearing(plot, curve.graph, curve.joints),
                self.focus(),
                Appear(*third.parts),
                plot.to(y=CURVE_HEIGHTS),
            )
            step.at("third", Appear(curve.curtain(2)))
            step.play(Vanish(*third.parts), curve.lifted[2].to(1), tempo=STEADY)
            step.play(curve.network.to(total(3)), tempo=STEADY)

        with self.step("lower") as step:
            self.clear_to(plot, curve.graph, curve.joints)
            goal = plot.graph(NETWORK, self.theme.muted, 4, dashed=True)
            xs = np.arange(0.5, DOMAIN[1])
            falls = plot.arrows(xs, total(3)(xs), NETWORK(xs), self.theme.muted)
            amount = label("bias", OFFSET, size=LARGE).beside(plot.point(1, 0), "above", 0.3)
            step.play(Appear(goal, amount))
            step.at("lower", curve.network.to(NETWORK), Draw(falls), tempo=GENTLE)
            step.at("match", Vanish(goal, falls, amount), Flow(curve.graph), Appear(curve.shade))
        return curve

    def write_down(self, plot: Plot, curve: Sum) -> Rows:
        rows, hinge = Rows(), Hinge(plot, 0)
        with self.step("formula") as step:
            step.play(plot.to(RIGHT_HALF), tempo=STEADY)
            step.play(Appear(rows.first))
            step.at("terms", Appear(*rows.terms, lag_ratio=1))
            dimming = Dim(curve.graph, curve.joints, rows.first, *rows.terms[1:])
            step.at("inside", dimming, plot.to(y=LINE_HEIGHTS))
            step.at("line", Draw(line := rows.underline(0, "bias", "x"), hinge.graph, hinge.shade))
            step.at("clip", Become(line, clip := rows.underline(0, "clip")), hinge.clipped.to(1))
            step.at("scale", Become(clip, rows.underline(0, "scale", "clip")), hinge.scaled.to(1))
        return rows

    def name_everything(self, rows: Rows, plot: Plot, curve: Figure, numbers: PointKnob) -> None:
        bias = CloseUp(sign("unit_bias", 1), label("a_bias"), (0.1, 3.1))
        weight = CloseUp(sign("unit_weight", 1, 1), label("a_weight"), (3.7, 3.1))

        def first_line() -> Figure:
            pre_activation = from_list(numbers.value).up_to(0).output(0)
            return plot.graph(pre_activation, self.theme.unit(0), 5)

        def nudge(place: int, value: float) -> None:
            step.play(numbers.to(changed(place, value)), tempo=STEADY)
            step.play(numbers.to(listed(NETWORK)), tempo=STEADY)

        with self.step("symbols") as step:
            lowering = plot.to(UNDER_THE_CLOSE_UP, y=(-2, 4.7))
            step.play(self.clearing(plot, *rows.all), Undim(*rows.all), Appear(curve), lowering)
            step.at("names", Pulse(*(row.term("scale", "bias", "slope") for row in rows.terms)))
            step.at("enlarge", Dim(rows.first, *rows.terms[1:]), Appear(line := Live(first_line)))
            step.play(
                Appear(bias.letter, weight.letter), Pulse(rows.terms[0].term("bias", "slope"))
            )
            step.at("unit", Appear(bias.unit, weight.unit))
            step.at("bias", Appear(bias.role), rows.name_bias(0))
            nudge(0, -0.2)
            step.at("weight", Appear(weight.role), rows.name_weight(0), tempo=QUICK)
            nudge(1, 0.62)
            mark = rows.underline(2, "bias")
            step.at("yours", Vanish(line), Undim(*rows.terms[1:]), Draw(mark))
            step.at("third", Vanish(mark), rows.name_bias(2), tempo=QUICK)
            step.at("last", rows.name_weight(2), rows.name_bias(1), rows.name_weight(1))

        with self.step("outputs") as step:
            widening = plot.to(STAGE.inset(left=6.4, top=0.5))
            step.play(self.clearing(plot, curve, *rows.all), Undim(rows.first), widening)
            for unit, cue in enumerate(("weights", "two", "three")):
                step.at(cue, rows.name_scale(unit))
            step.at("bias", rows.name_offset())
            step.at("before", Draw(mark := rows.underline(1, "bias", "slope")), tempo=0.3)
            nudge(2, -4.4)
            step.at("after", Become(mark, mark := rows.underline(1, "scale")), tempo=0.3)
            nudge(8, -3.1)
            step.at("any", Vanish(mark), rows.name_function(0))
            step.play(rows.name_function(1), rows.name_function(2))

    def read_the_list(self, plot: Plot, curve: Figure, numbers: PointKnob) -> None:
        row = live_row(2.5, numbers)
        with self.step("function") as step:
            step.play(Pulse(*self.everything(but=(plot, curve))), tempo=GENTLE)
            short = Formula(f"y = {sign('model')}", HUGE).place((0, 3.4))
            widening = plot.to(UNDER_THE_LIST, y=CURVE_HEIGHTS)
            step.at("short", self.clearing(plot, curve), Appear(short), widening)
            step.at("list", Appear(row), tempo=STEADY)

        def second_line() -> Figure:
            (bias, slope), color = numbers.value[2:4], self.theme.unit(1)
            x = -bias / slope
            link = plot.drop(x, from_list(numbers.value)(x), color, to=0)
            line = plot.graph(lambda xs: bias + slope * xs, color, 6, over=(0, x))
            return Figure(line, link, bead(plot.point(x, 0), color), *stairs(plot, bias, slope))

        with self.step("turn") as step:
            raised = live_row(TOP[1] - 0.1, numbers)
            step.play(
                Vanish(short), Become(row, raised), plot.to(STAGE.inset(top=0.8), y=STEERED_HEIGHTS)
            )
            step.play(Draw(goal := plot.vertical(facts.new_peak, self.theme.ink)))
            step.at("line", Draw(line := Live(second_line)), tempo=GENTLE)
            step.at("bias", Draw(mark := underline(raised.picture[2], self.theme.ink, 0.15)))
            step.play(numbers.to(facts.MOVED), tempo=GRAND)

        built, fixed = NetworkKnob(total(0)), in_a_row(TOP[1] - 0.1, colored=True)
        reach, ends = Knob(facts.JOINTS[0]), (*facts.JOINTS[1:], DOMAIN[1])
        with self.step("summary") as step:
            restoring = numbers.to(listed(NETWORK)), plot.to(y=ANNOTATED_HEIGHTS)
            step.play(Vanish(goal, line, mark), *restoring, tempo=STEADY)
            self.remove(raised).add(*fixed)
            graph = Live(lambda: curve_of(plot, built.value, reach.value))
            reading = Reading(plot, fixed)
            lines = [reading.line(unit) for unit in UNITS]
            step.at(
                "lines", Vanish(curve), Draw(*map(reading.bracket, UNITS), *lines, lag_ratio=0.2)
            )
            joints = [reading.joint(unit) for unit in UNITS]
            step.at("clip", Draw(*joints, lag_ratio=1.2))
            step.at("scale", Vanish(*lines), Appear(graph), Pulse(*reading.scales))
            for unit, cue in enumerate(("up", "down", "again")):
                mark = underline(reading.scales[unit], self.theme.unit(unit), 0.15)
                swing = built.to(total(unit + 1)), reach.to(ends[unit])
                step.at(cue, Draw(mark), *swing, tempo=STEADY)
            mark = underline(reading.offset, self.theme.ink, 0.15)
            step.at(
                "shift",
                Vanish(*(one[:2] for one in joints)),
                Draw(mark),
                built.to(NETWORK),
                tempo=GENTLE,
            )
            step.at("along", Flow(graph.picture[1]), Pulse(*fixed, lag_ratio=0.15), tempo=SLOW)

        bikes, attempt = BikePlot(STAGE.inset(top=0.9)), NetworkKnob(facts.OVER_A_DAY)
        fit = Live(lambda: curve_of(bikes, attempt.value))
        with self.step("next") as step:
            unknowns = in_a_row(TOP[1] - 0.1, "?" * facts.count, colored=True)
            step.play(
                self.clearing(graph, *fixed), Become(graph, fit), *map(Become, fixed, unknowns)
            )
            step.at("data", Appear(bikes, bikes.credit(), bikes.averages()))
            nearly = facts.OVER_A_DAY.towards(fitted(DAYS_OFF, DAY_OFF_JOINTS), 0.8)
            step.at("find", attempt.to(nearly))
