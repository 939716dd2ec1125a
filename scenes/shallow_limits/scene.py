import numpy as np
from manim import smoothstep

from netlecture.notation import number
from netlecture.stage import *

from . import boxes, facts
from .egg_box import Building, EggBox, numbered, ramp_marks
from .facts import COPY, DEEP_UNITS, LAYERS, PEAKS, RIDGE, SIDE, UNITS, VALLEY, folding_network
from .paper import Sheet
from .prices import WideLayer, painted, regrown, shaped
from .ruler import Ruler
from .table import HEIGHT_SCALE, ROOMY, WHOLE, Tabletop, folding_color, shallow_color

CORNER, UNDER_CORNER = (-6.5, 3.35), (-6.5, 2.6)
"""The square is seen askew, which leaves room for two lines at the top left."""
WITH_MARGIN = STAGE.inset(left=0.4, bottom=0.35, top=0.1)
BESIDE_DIAGRAM = STAGE.inset(left=3.9, bottom=0.5)


class ShallowLimits(Lesson):
    def construct(self) -> None:
        self.table = Tabletop(UNDER_HEADLINE.inset(bottom=0.15))
        self.box = EggBox(self.table)
        self.build()
        self.make_finer()
        self.fold_paper()
        self.open_paper()
        self.fold_with_units()
        self.compare()
        self.many_inputs()
        self.sum_up()

    def build(self) -> None:
        table, box, color = self.table, self.box, shallow_color()
        rows = [
            numbered(table, axis, np.arange(1.0, SIDE, 2), 1, self.theme.ink) for axis in (0, 1)
        ]
        network = shaped(2, 1, 1)
        diagram = NetworkDiagram(network, Box(-6.6, -3, -2.2, 2.4), colors=painted(network, color))
        with self.step("box") as step:
            step.meanwhile(table.seen_from(-18, 20))
            step.play(Appear(box.surface))
            step.at("ridge", box.dims.to(1), tempo=QUICK)
            step.at("copies", box.picked.to((SIDE, 2)), Appear(*rows[0], lag_ratio=0.4), tempo=1)
            step.play(box.picked.to((SIDE, SIDE)), Appear(*rows[1], lag_ratio=0.4), tempo=1)
            step.play(box.dims.to(0), tempo=QUICK)
            step.at("layer", Vanish(*rows[0], *rows[1]), box.counted.to(UNITS[0], rate_func=linear))
            step.at("price", box.inked.to(0), tempo=GENTLE)
            step.play(Appear(price := label("price", size=HUGE, color=color).place(CORNER, "left")))

        sheet, bought = Building(table), Knob(0)
        count = Readout("units", lambda: bought.value, CORNER, size=HUGE, color=color)

        def name(text: str, x1: float, color: str | None = None) -> Figure:
            def draw() -> Figure:
                foot = table.point((x1, 0, 0)) - (0, 0.5, 0)
                text_below = label(text, size=LARGE, color=color).place(foot)
                return Figure(bead(sheet.edge(x1), color, 0.13), text_below)

            return Live(draw)

        def buy(units: int) -> list[Paced]:
            bought.value = units
            return [*sheet.buy(units), regrown(diagram, shaped(2, units, 1), color)]

        ridge, valley, copy = name("ridge", RIDGE), name("valley", VALLEY), name("copy", COPY)
        with self.step("pay") as step:
            step.at("build", Draw(sheet.target), box.rise.to(0), tempo=1)
            self.remove(price)
            self.add(count)
            step.play(Appear(sheet.surface), tempo=0.25)
            self.remove(box.surface)
            close = table.extent.to((4, 2.8, 2)), table.into(BESIDE_DIAGRAM)
            step.play(*close, table.seen_from(-14, 24), tempo=STEADY)
            step.at("start")
            bought.value = 1
            step.play(Appear(diagram), sheet.shown.to(np.arange(SIDE) < 1), tempo=STEADY)
            step.at("climb", *sheet.buy(1), tempo=STEADY)
            for units, cue, mark in ((2, "ridge", ridge), (3, "valley", valley)):
                step.at(cue)
                step.play(*buy(units), Appear(mark), tempo=GENTLE)
        with self.step("reuse") as step:
            step.at("copy", Vanish(valley), Appear(copy))
            step.meanwhile(table.seen_from(-20, 27))
            lit = diagram.light(*diagram.path_through(1, RIDGE))
            step.at("own", lit, sheet.bold_ridge.to(1), Pulse(ridge), tempo=STEADY)
            note = label("retuned", color=self.theme.muted).place((6.5, -2.7), "right")
            step.at("slide", sheet.network.to(facts.first_units(3, slid=True)), Appear(note))
            step.at("lost", Vanish(ridge), Appear(lost := name("lost", RIDGE, self.theme.second)))
            line = Live(lambda: path(table.point([(COPY, -0.1, 1), (COPY, 3.2, 1)]), color, 16))
            step.at("line", Draw(line), tempo=GENTLE)
            back = sheet.network.to(facts.first_units(3)), sheet.bold_ridge.to(0)
            step.at("buy", Vanish(line, lost, note), *back, diagram.light(), tempo=STEADY)
            step.play(*buy(4), Appear(ridge), tempo=STEADY)

        places = facts.crease_places(facts.peaks)
        tags = [numbered(table, axis, places, 1 + axis * len(places), color) for axis in (0, 1)]
        with self.step("count") as step:
            sheet.network.value, sheet.shown.value = facts.CLIMB, np.ones(SIDE)
            whole = table.extent.to(WHOLE), table.into(WITH_MARGIN), table.seen_from(-22, 27)
            step.at("across", Vanish(diagram, count, ridge, copy), *whole)
            step.at("inside", sheet.shown.to(np.arange(SIDE) > 0), Appear(*tags[0], lag_ratio=0.3))
            step.at("down", Vanish(sheet.target), sheet.second.to(1))
            step.at("there", sheet.finished.to(1), tempo=STEADY)
            box.rise.value = box.inked.value = 1
            self.remove(sheet.surface)
            self.add(box.surface)
            step.meanwhile(table.seen_from(-27, 27))
            step.at("total", Appear(*tags[1], lag_ratio=0.3))
            self.bill = Readout("least", lambda: box.counted.value, CORNER, color=color, size=52)
            step.at("least", Appear(self.bill))

    def make_finer(self) -> None:
        table, box = self.table, self.box
        with self.step("finer") as step:
            step.meanwhile(table.seen_from(-19, 28))
            for size, (finer, pay) in enumerate([("finer", "pay"), ("again", "pay_again")], 1):
                step.at(finer, self.clearing(box.surface), box.inked.to(0), tempo=0.3)
                step.play(box.peaks.to(PEAKS[size]), tempo=SLOW)
                box.counted.value, box.inked.value = 0, 1
                counting = box.counted.to(UNITS[size], rate_func=linear)
                step.at(pay, Appear(self.bill, box.tally).taking(0.2), counting.taking(STEADY))

    def fold_paper(self) -> None:
        table, box, sheet, color = self.table, self.box, Sheet(self.table), folding_color()

        def creases() -> Figure:
            made = [len(facts.pressed_by(fold % facts.layers)) for fold in range(sheet.made())]
            terms = made if len(made) <= 3 else [sum(made[:3]), *made[3:]]
            total = " + ".join(map(str, terms)) + (f" = {sum(made)}" if len(made) > 1 else "")
            source = f"{phrase('creases')} med med {total}"
            return Formula(source, 50, color).place((6.6, -2.75), "right") if made else Figure()

        count = Readout("folds", sheet.made, (4.5, CORNER[1]), size=HUGE, color=color)
        with self.step("fold") as step:
            box.inked.value = 0
            step.play(self.clearing(box.surface), box.peaks.to(PEAKS[0]), tempo=STEADY)
            box.counted.value = UNITS[0]
            step.play(box.inked.to(1), Appear(self.bill), tempo=QUICK)
            raised = table.seen_from(-20, 28), table.extent.to((SIDE, SIDE, 4.6))
            step.at("sheet", Vanish(self.bill), box.rise.to(0), box.inked.to(0), tempo=0.7)
            step.play(Appear(sheet.paper, sheet.trace, count), *raised, tempo=0.8)
            self.remove(box.surface)
            self.add(Live(creases))
            step.at("first", sheet.folded.to(1), tempo=GENTLE)
            step.play(table.extent.to(WHOLE), tempo=STEADY)
            step.at("second", sheet.folded.to(2), tempo=SLOW)
            step.at("third", sheet.folded.to(3), tempo=STEADY)
            step.play(table.extent.to((SIDE, SIDE, 2.3)), tempo=STEADY)
            step.at("more", sheet.folded.to(4, rate_func=linear), tempo=1.7)
            nearer = table.extent.to((SIDE, SIDE, 0.2))
            step.play(sheet.folded.to(facts.folds, rate_func=linear), nearer)
            step.at("total", Pulse(count))
        with self.step("predict") as step:
            close = (
                table.opened.to(0),
                table.extent.to(WHOLE),
                table.into(UNDER_HEADLINE.inset(bottom=0.2)),
            )
            step.at("square", self.clearing(sheet.paper), tempo=0.3)
            step.play(*close, table.headroom.to(-1.3), table.seen_from(-24, 22), tempo=GENTLE)
            step.at(
                "ramp", sheet.ramp.to(1), sheet.spread.to(0.12), table.headroom.to(0.1), tempo=SLOW
            )
            box.rise.value, box.counted.value = 1, 0
            step.play(Appear(marks := Live(lambda: ramp_marks(box))))
            leaves = label("leaves", 2**facts.folds, size=LARGE).place((2.6, 0.3), "left")
            room = table.headroom.to(0.9)
            step.at(
                "every", Vanish(marks), sheet.spread.to(2.2), room, Appear(leaves), tempo=GENTLE
            )
            step.at("same", sheet.spread.to(0), table.headroom.to(0.1), tempo=STEADY)
            step.play(Appear(box.surface), tempo=0.2)
            step.play(Vanish(sheet.paper, leaves), Appear(marks))
            step.meanwhile(table.seen_from(-12, 27))

    def open_paper(self) -> None:
        table, box = self.table, self.box
        count = Readout("ramps", box.ramps, (3.9, -2.65), size=HUGE, color=folding_color())

        def ramp_name() -> Label:
            name = label("one_ramp", size=HUGE, color=folding_color())
            return name.beside(table.point((1.1, 0.3, 1.3)), gap=0.3).backed(0.15)

        with self.step("open") as step:
            step.at("last", self.clearing(box.surface), Appear(count), tempo=0.3)
            step.play(
                table.opened.to(1),
                table.into(STAGE),
                table.headroom.to(0),
                tempo=GRAND,
            )
            step.at("quarter", table.opened.to(2), table.seen_from(-16, 60), tempo=GRAND)
            step.play(table.seen_from(-20, 24), table.headroom.to(0.75), tempo=GENTLE)
            doubling = table.opened.to(facts.folds, rate_func=lambda t: (t + smoothstep(t)) / 2)
            wider = table.seen_from(-24, 27), table.extent.to(ROOMY), table.headroom.to(0)
            step.at("twice", doubling, *wider)
            step.at("all")
            step.meanwhile(table.seen_from(-15, 24))
            step.play(table.extent.to(WHOLE))
            box.picked.value = (1, 1)
            step.at("one", Vanish(count), box.dims.to(1), tempo=0.7)
            step.play(Appear(name := Live(ramp_name)))
            step.play(Pulse(name), tempo=2.5)
            step.play(Vanish(name), box.dims.to(0), tempo=STEADY)

    def fold_with_units(self) -> None:
        ruler, color = Ruler(), folding_color()
        right, left = ruler.hinge(0, '"ReLU"[x]'), ruler.hinge(1, '"ReLU"[-x]')
        formula = Formula('@h1("ReLU"[x]) + @h2("ReLU"[-x]) = abs(x)', LARGE).place((0.1, 3.2))
        with self.step("unit") as step:
            step.at("ruler", self.clearing(), Appear(ruler.halves))
            step.at("zero", Draw(middle := ruler.plot.vertical(0, color)))
            self.add(ruler.route)
            step.at("land", Vanish(middle), ruler.folded.to(1), tempo=SLOW)
            zero, one = ruler.plot.point([0, 1], 0.47)
            step.at("distance", Draw(span := arrow(zero, one, color, 5)))
            step.at("hinges", Vanish(ruler.route, span), ruler.folded.to(0), tempo=STEADY)
            step.play(Appear(ruler.plot))
            step.at("right", Draw(*right))
            step.at("left", Draw(*left))
            step.at("sum", Draw(ruler.graph), Dim(right[0], left[0]), Appear(formula))
            price = label("fold_price", 2, size=LARGE, color=color).place((0.1, 2.2))
            step.at("cost", Appear(price, ruler.twins()))
            crease = ruler.plot.horizontal(1, color)
            step.at("catch", self.clearing(ruler.plot, ruler.halves, ruler.graph), Draw(crease))
            step.play(ruler.again.to(1), tempo=GENTLE)
            step.play(Vanish(crease), ruler.again.to(2), tempo=0.8)

            ink, pair = [self.theme.ink], [self.theme.unit(0), self.theme.unit(1)]
            names = [["x"], ["h_1", "h_2", "h'_1", "h'_2"], ["y"]]
            self.deep = diagram = NetworkDiagram(
                shaped(1, 4, 1),
                Box(-5.5, 5.5, -2.7, 3.4),
                names=names,
                colors=[ink, [*pair, color, color], ink],
                radius=0.62,
            )
            step.at("layer", self.clearing(), Appear(diagram))
            step.play(Draw(no := cross((-2.1, -0.55), self.theme.second, 0.55)), tempo=QUICK)
            moved = {Node(1, 2 + unit): Node(2, unit) for unit in (0, 1)}
            names = [["x"], names[1][:2], names[1][2:], ["y"]]
            colors = [ink, pair, [color] * 2, ink]
            deeper = diagram.grow(facts.TWO_FOLDS, moved, names=names, colors=colors)
            step.at("after", Vanish(no), deeper, tempo=STEADY)
            step.play(diagram.fill("graph", over=[(-2, 2)]), tempo=QUICK)
            step.play(diagram.into(STAGE, 0.95), tempo=STEADY)

    def compare(self) -> None:
        table, box, deep, wide = self.table, self.box, self.deep, WideLayer()
        orange, cyan = shallow_color(), folding_color()
        bills = [
            Equation(number(prices[0]), (x, -2.05), HUGE, color=color)
            for prices, x, color in ((UNITS, -4.2, orange), (DEEP_UNITS, 2.7, cyan))
        ]
        names = [
            label("wide", color=orange).place((-4.2, -2.75)),
            label("deep", color=cyan).place((2.7, -2.75)),
        ]
        with self.step("compare") as step:
            table.slot.value, table.angles.value = (-0.4, 6.6, -2.2, 3), (-20, 27)
            first = (
                regrown(deep, folding_network(1), cyan),
                deep.into(Box(-6.6, -0.8, -2.3, 3), 0.46),
            )
            step.at("deep", *first, deep.fill("name"), tempo=STEADY)
            step.play(Appear(box.surface))
            step.at("once", table.opened.to(facts.folds - 2))
            more = regrown(deep, folding_network(facts.layers), cyan)
            step.at("three", more.taking(STEADY), table.opened.to(0).taking(GENTLE))
            step.at("make")
            step.meanwhile(table.opened.to(facts.folds), until="hardly")
            lower = deep.into(Box(-6.6, -0.8, -1.55, 0.1), 0.17)
            step.play(lower, table.into(Box(-1, 6.4, 0.3, 3.3)), table.headroom.to(0.4), tempo=0.6)
            step.play(deep.into(Box(-1.1, 6.5, -1.55, 0.1)), tempo=0.7)
            step.at("cost", Appear(bills[1], names[1]))
            step.at("against", Appear(wide.figure, bills[0], names[0]))
            step.at("hardly", Pulse(*bills), table.headroom.to(0))
            for size, cue in enumerate(("finer", "finest"), 1):
                step.at(cue, box.peaks.to(PEAKS[size]), tempo=STEADY)
                doubling = wide.units.to(UNITS[size]), bills[0].extend(f"arrow.r {UNITS[size]}")
                step.at(f"{cue}_wide", *doubling, tempo=STEADY)
                more = regrown(deep, folding_network(LAYERS[size]), cyan)
                price = bills[1].extend(f"arrow.r {DEEP_UNITS[size]}")
                step.at(f"{cue}_deep", more, price, tempo=STEADY)
            growth = [
                Formula(source, HUGE, color).place(place)
                for source, color, place in (
                    ("approx times 2", orange, (-2.4, 3)),
                    (f"+ {facts.layer_units}", cyan, (5.7, -2.05)),
                )
            ]
            step.at("price", Appear(growth[0]), Pulse(bills[0]))
            step.at("adds", Appear(growth[1]), Pulse(deep.column(LAYERS[2])))
            far = regrown(deep, folding_network(LAYERS[3]), cyan)
            aside = deep.into(Box(3.1, 6.7, 0, 2.05), 0.07)
            old = Vanish(box.surface, *growth, *bills, *names)
            step.at("far", old, far, aside, tempo=STEADY)
            centres = [node.get_center() for n in range(LAYERS[3]) for node in deep.column(n + 1)]
            fineness = label("peaks", PEAKS[3], color=self.theme.accent).place((4.9, 3))
            step.play(Appear(dots(centres, cyan, 0.07).at_depth(Depth.BACKING), fineness))
            for cue, prices, x, color in (
                ("wide", UNITS, -1.85, orange),
                ("deep", DEEP_UNITS, 4.9, cyan),
            ):
                total = Formula(number(prices[3]), GIANT, color).place((x, -1.85))
                name = label(cue, color=color).place((x, -2.75))
                step.at(f"far_{cue}", Appear(total, name), wide.packed.to(1).taking(GENTLE))

    def many_inputs(self) -> None:
        table, box, color, counts = self.table, self.box, shallow_color(), PointKnob(boxes.grown(1))

        def total(inputs: int) -> Figure:
            amount = label("boxes", facts.BOXES**inputs, size=HUGE, color=color)
            name = label("one_input" if inputs == 1 else "some_inputs", inputs, size=LARGE)
            return Figure(name.place(CORNER, "left"), amount.place(UNDER_CORNER, "left"))

        with self.step("inputs") as step:
            self.clear_to()
            box.peaks.value, table.slot.value = PEAKS[0], (-6.6, 6.6, -2.9, 3.6)
            step.play(Appear(box.surface))
            step.meanwhile(table.seen_from(-28, 24), until="cells")
            row = Live(lambda: path(table.point(box.relief().over(np.arange(9.0), 1)), color, 10))
            box.picked.value = (SIDE, 2)
            step.at("row", Draw(row), box.dims.to(1), tempo=GENTLE)
            step.at("cells", self.clearing())
            table.extent.value, table.slot.value = (facts.BOXES, 1, 1.4), (-5.8, 6.4, -2.8, 3.5)
            counts.value = (1, 1, 1)
            step.play(Appear(Live(lambda: boxes.block(table, counts.value))))
            step.play(counts.to(boxes.grown(1)), tempo=SLOW)
            step.at("ten", Appear(shown := total(1)))
            for inputs, cue in ((2, "square"), (3, "cube")):
                size, old, shown = boxes.grown(inputs), shown, total(inputs)
                view = table.extent.to(size * (1, 1, 1.05 / HEIGHT_SCALE))
                aside = table.into(STAGE.inset(left=2.6))
                step.at(cue, Vanish(old), counts.to(size), view, aside, Appear(shown).taking(QUICK))
            picture = boxes.photograph(Box(-6.6, -2, -2.55, 2.05))
            name = label("some_inputs", facts.pixels, size=HUGE).place((-4.3, 2.9))
            side = Formula(f"{facts.PICTURE_SIDE} times {facts.PICTURE_SIDE}").place((-4.3, -2.82))
            step.at("picture", self.clearing(), Appear(picture, name, side))
            power = Formula(f"{facts.BOXES}^{facts.pixels} med {phrase('many_boxes')}", HUGE, color)
            step.at("huge", Appear(power.place((2.7, 3.1), "center")))
            step.play(Appear(*boxes.huge_number(-1.2, 2.3), lag_ratio=0.4))
            plot, deep, wide = boxes.gap()
            step.at("proof", self.clearing(), Appear(plot, headline("proved")))
            step.at("two", Draw(deep), tempo=GENTLE)
            step.at("single", Draw(wide), tempo=GRAND)

    def sum_up(self) -> None:
        table, box = self.table, self.box
        with self.step("summary") as step:
            self.clear_to()
            table.extent.value, table.slot.value = WHOLE, (-6.2, 6.6, -2.9, 3.4)
            box.dims.value, box.counted.value, box.inked.value = 0, 0, 1
            step.meanwhile(table.seen_from(-24, 28))
            step.at("box", Appear(box.surface))
            counting = box.counted.to(UNITS[0], rate_func=linear)
            step.at("pay", Appear(self.bill).taking(QUICK), counting.taking(SLOW))
            step.at("fold", Vanish(self.bill), box.inked.to(0), tempo=0.2)
            step.play(table.opened.to(0), table.extent.to(ROOMY).taking(0.6))
            step.at("open", table.opened.to(facts.folds), tempo=4.6)
            step.play(table.extent.to(WHOLE), tempo=STEADY)
        with self.step("next") as step:
            step.play(table.seen_from(-14, 24), table.into(STAGE))
