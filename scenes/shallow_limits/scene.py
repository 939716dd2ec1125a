from dataclasses import astuple
from typing import Any

import numpy as np

from netlecture.stage import *
from netmath import Network, random_network

from . import boxes, facts
from .egg_box import Building, EggBox, numbered, ramp_marks
from .facts import COPY, DEEP_UNITS, LAYERS, PEAKS, RIDGE, SIDE, UNITS, VALLEY, folding_network
from .paper import Sheet
from .prices import DEEP_AT, Rivals, light_layer, painted
from .ruler import Ruler
from .table import ROOMY, WHOLE, Tabletop, folding_color, shallow_color

CORNER, UNDER_CORNER = (-6.5, 3.35), (-6.5, 2.6)
"""The square is seen askew, which leaves room for two lines at the top left."""
WITH_MARGIN = STAGE.inset(left=0.4, bottom=0.35, top=0.1)
OVERHEAD = Box(-1.2, 5, -2.3, 3.6)
BESIDE_DIAGRAM = STAGE.inset(left=3.9, bottom=0.5)
UNDER_RIVALS = Box(-4.7, 2, -2.9, 0.6)
BESIDE_LAYERS = STAGE.inset(left=6.5, right=0.5, bottom=0.2)
LAYERS_SLOT = Box(-6.6, -1.1, -1.7, 2.4)


def one_layer(paid: int) -> Network:
    """Its diagram shows no numbers, so any weights will do."""
    return random_network([2, paid + 1, 1], seed=0)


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

        def looks(paid: int) -> dict[str, Any]:
            """The unit that starts the climb is muted, and is numbered 0."""
            names = [["x_1", "x_2"], [f"h_{n}" for n in range(paid + 1)], ["y"]]
            ink, hidden = self.theme.ink, [self.theme.muted, *[color] * paid]
            return {"names": names, "colors": [[ink, ink], hidden, [ink]]}

        diagram = NetworkDiagram(one_layer(0), Box(-6.6, -3, -2.4, 2), **looks(0))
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

        sheet = Building(table)
        self.bought = bought = Knob(0)
        count = Readout("units", lambda: bought.value, CORNER, size=HUGE, color=color)

        def name(text: str, x1: float, color: str | None = None) -> Figure:
            def draw() -> Figure:
                foot = table.point((x1, 0, 0)) - (0, 0.5, 0)
                text_below = label(text, size=LARGE, color=color).place(foot)
                return Figure(bead(sheet.edge(x1), color, 0.13), text_below)

            return Live(draw)

        def buy(paid: int) -> list[Paced]:
            bought.value = paid
            return [*sheet.buy(paid + 1), diagram.grow(one_layer(paid), **looks(paid))]

        free = label("free", size=LARGE, color=self.theme.muted).beside(diagram.node(1, 0), "above")
        ridge, valley, copy = name("ridge", RIDGE), name("valley", VALLEY), name("copy", COPY)
        with self.step("pay") as step:
            step.at("build", Draw(sheet.target), box.rise.to(0), tempo=1)
            self.remove(price)
            self.add(count)
            step.play(Appear(sheet.surface), tempo=0.25)
            self.remove(box.surface)
            close = table.extent.to((4, 2.8, 2)), table.into(BESIDE_DIAGRAM)
            step.play(*close, table.seen_from(-14, 24), tempo=STEADY)
            step.at("start", Appear(diagram), sheet.shown.to(np.arange(SIDE) < 1), tempo=STEADY)
            step.at("climb", *sheet.buy(1), tempo=STEADY)
            step.at("free", Appear(free))
            step.at("ridge", Vanish(free), tempo=0.2)
            step.play(*buy(1), Appear(ridge), tempo=GENTLE)
            step.at("valley")
            step.play(*buy(2), Appear(valley), tempo=GENTLE)
        with self.step("reuse") as step:
            step.at("copy", Vanish(valley), Appear(copy))
            step.meanwhile(table.seen_from(-20, 27))
            lit = diagram.light(*diagram.path_through(1, RIDGE))
            step.at("own", lit, sheet.bold_ridge.to(1), Pulse(ridge), tempo=STEADY)
            step.at("slide", sheet.network.to(facts.first_units(3, slid=True)), tempo=SLOW)
            step.at("lost", Vanish(ridge), Appear(lost := name("lost", RIDGE, self.theme.second)))
            line = Live(lambda: path(table.point([(COPY, -0.1, 1), (COPY, 3.2, 1)]), color, 16))
            step.at("line", Draw(line), tempo=GENTLE)
            back = sheet.network.to(facts.first_units(3)), sheet.bold_ridge.to(0)
            step.at("buy", Vanish(line, lost), *back, diagram.light(), tempo=STEADY)
            step.play(*buy(3), Appear(ridge), tempo=STEADY)

        places = facts.crease_places(facts.peaks)
        tags = [numbered(table, axis, places, 1 + axis * len(places), color) for axis in (0, 1)]
        with self.step("count") as step:
            sheet.network.value, sheet.shown.value = facts.CLIMB, np.ones(SIDE)
            inside = sheet.shown.to(np.arange(SIDE) > 0), bought.to(len(places))
            whole = table.extent.to(WHOLE), table.into(WITH_MARGIN), table.seen_from(-22, 27)
            step.at("across", Vanish(diagram, ridge, copy), *whole, *inside)
            step.at("down", Vanish(sheet.target), sheet.second.to(1), bought.to(UNITS[0]))
            step.at("there", sheet.finished.to(1), tempo=STEADY)
            step.at("above", table.seen_from(0, 90), table.into(OVERHEAD))
            step.at("inside", Appear(*tags[0], *tags[1], lag_ratio=0.3), tempo=GENTLE)
            box.rise.value = box.inked.value = 1
            self.remove(sheet.surface)
            self.add(box.surface)
            total = Formula(f"{len(places)} + {len(places)} = {UNITS[0]}", 76, color)
            step.at("total", Appear(total.place((-4.4, 0.6))))
            step.at("least", Vanish(count), tempo=0.2)
            self.bill = Readout("least", lambda: bought.value, CORNER, color=color, size=52)
            step.play(Appear(self.bill))

    def make_finer(self) -> None:
        table, box = self.table, self.box
        with self.step("finer") as step:
            step.play(self.clearing(box.surface, self.bill), tempo=0.2)
            for size, (finer, pay) in enumerate([("finer", "pay"), ("again", "pay_again")], 1):
                view = table.seen_from(3 * size - 25, 28), table.into(WITH_MARGIN.inset(1, top=0.2))
                step.at(finer, *view, box.inked.to(0), tempo=STEADY if size == 1 else 0.3)
                step.play(box.peaks.to(PEAKS[size]), tempo=SLOW)
                box.counted.value, box.inked.value = 0, 1
                self.add(box.tally)
                counting = box.counted.to(UNITS[size], rate_func=linear)
                step.at(pay, counting, self.bought.to(UNITS[size]), tempo=STEADY)

    def fold_paper(self) -> None:
        table, box, color = self.table, self.box, folding_color()
        sheet = Sheet(table, [0, 0, 0, 1, 1, 1])

        def creases() -> Figure:
            made = [len(facts.pressed_by(fold % facts.layers)) for fold in range(sheet.made())]
            terms = made if len(made) <= 3 else [sum(made[:3]), *made[3:]]
            total = " + ".join(map(str, terms)) + (f" = {sum(made)}" if len(made) > 1 else "")
            source = f"{phrase('creases')} med med {total}"
            return Formula(source, 50, color).place((6.6, -2.75), "right") if made else Figure()

        count = Readout("folds", sheet.made, (4.5, CORNER[1]), size=HUGE, color=color)
        bill = label("all_creases", UNITS[0], size=HUGE, color=shallow_color())
        bill.place(CORNER, "left")
        with self.step("fold") as step:
            step.play(Vanish(self.bill), box.inked.to(0), tempo=0.25)
            self.remove(box.tally)
            step.play(box.peaks.to(PEAKS[0]), table.into(WITH_MARGIN))
            box.counted.value, box.inked.value = 0, 1
            step.at("box", box.counted.to(UNITS[0], rate_func=linear), Appear(bill), tempo=GENTLE)
            raised = table.seen_from(-20, 28), table.extent.to((SIDE, SIDE, 4.6))
            step.at("sheet", Vanish(bill), box.rise.to(0), box.inked.to(0), tempo=0.7)
            step.play(Appear(sheet.paper, sheet.trace, count), *raised, tempo=0.8)
            self.remove(box.surface)
            self.add(Live(creases))
            step.at("first", sheet.fold_to(1), tempo=GENTLE)
            step.play(table.extent.to(WHOLE), tempo=STEADY)
            step.at("second", sheet.fold_to(2), tempo=SLOW)
            step.at("third", sheet.fold_to(3), tempo=STEADY)
            step.play(table.extent.to((SIDE, SIDE, 2.3)), tempo=STEADY)
            step.at("more", sheet.fold_to(4), tempo=1.7)
            nearer = table.extent.to((SIDE, SIDE, 0.2))
            step.play(sheet.fold_to(facts.folds), nearer)
            step.at("total", Pulse(count))
        with self.step("predict") as step:
            lower = table.into(UNDER_HEADLINE.inset(bottom=0.2))
            close = table.opened.to(0), table.extent.to(WHOLE), lower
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
            step.play(table.opened.to(1), table.into(STAGE), table.headroom.to(0), tempo=GRAND)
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
        terms = sign("relu", "x"), sign("relu", "-x")
        right, left = ruler.hinge(0, terms[0]), ruler.hinge(1, terms[1])
        formula = Formula(f"@h1({terms[0]}) + @h2({terms[1]}) = abs(x)", LARGE).place((0.1, 3.2))
        with self.step("unit") as step:
            step.at("ruler", self.clearing(), Appear(ruler.halves))
            step.at("zero", Draw(middle := ruler.plot.vertical(0, color)))
            self.add(ruler.route)
            step.at("land", Vanish(middle), ruler.swung.to(1), tempo=SLOW)
            zero, one = ruler.plot.point([0, 3], 1)
            step.at("distance", Vanish(ruler.route), Draw(span := arrow(zero, one, color, 5)))
            step.at("hinges", Vanish(span), ruler.swung.to(0), tempo=STEADY)
            step.play(Appear(ruler.plot))
            step.at("right", Draw(*right))
            step.at("left", Draw(*left))
            total = ruler.plot.graph(facts.FOLD, width=9)
            step.at("sum", Draw(total), Dim(right[0], left[0]), Appear(formula))
            price = label("fold_price", 2, size=LARGE, color=color).place((0.1, 2.2))
            step.at("cost", Appear(price))
        self.fold_again(ruler)

    def fold_again(self, ruler: Ruler) -> None:
        plot, theme, middle = ruler.plot, self.theme, facts.middle
        ink, pair, watched = [theme.ink], [theme.unit(0), theme.unit(1)], theme.unit(2)
        second = [watched, folding_color()]
        kept, other = (
            ruler.second_graph(facts.SECOND_FOLD.unit(0, n), second[n], 15) for n in (0, 1)
        )
        total = ruler.second_graph(facts.SECOND_FOLD, theme.ink, 6)
        joints = Live(lambda: ruler.joints(watched))
        diagram = NetworkDiagram(
            facts.TWO_FOLDS, Box(-2.6, 2.2, 1.7, 3.7), colors=[ink, pair, second, ink], radius=0.42
        )

        def heading(name: str, color: str | None = None) -> Label:
            return label(name, size=HUGE, color=color).place((0, 3.2))

        def creases(color: str, *places: float) -> Figure:
            return lines([plot.point(x, [0, middle + 0.3]) for x in places], color, 12)

        with self.step("again") as step:
            step.play(self.clearing(plot, ruler.halves), ruler.turned.to(1), tempo=GENTLE)
            step.at("runs", ruler.close_up(), tempo=STEADY)
            step.play(Vanish(plot), tempo=QUICK)
            step.at("middle", ruler.swung_again.to(1), tempo=2.4)
            step.at("back", ruler.swung_again.to(0), tempo=STEADY)
            step.at("hinges", Draw(other, kept), Appear(plot))
            step.at("joints", Appear(joints), Draw(total))
            step.at("read", Appear(diagram))
            step.play(Flow(diagram.edges(1)))
            step.at("layer", Pulse(*diagram.column(2)))
            step.at("one", Vanish(other, diagram))
            step.at("open", ruler.opened_out().taking(GENTLE), ruler.turned.to(0).taking(SLOW))
            for cue, x in (("here", middle), ("there", facts.mirrored)):
                step.at(cue, Appear(Formula(number(x), 76, watched).place(plot.point(x, 1.05))))
            angles = np.linspace(0.75, np.pi - 0.75, 40)
            leap = plot.point(middle * np.cos(angles) / np.cos(0.75), 4 * np.sin(angles) - 1.2)
            step.at("because", Draw(path(leap[::-1], watched, 6, dashed=True)), tempo=STEADY)
            step.at("over", Pulse(joints), tempo=0.5)
            step.play(self.clearing(plot, ruler.halves, total), tempo=0.3)
            step.play(
                Appear(name := heading("upturned")).taking(0.3), ruler.upturned.to(1), tempo=1.6
            )
            step.play(Appear(ruler.ridges()), tempo=QUICK)
            step.at("first", Vanish(name), tempo=0.2)
            step.play(
                Draw(line := creases(pair[0], 0)), Appear(name := heading("one_crease", pair[0]))
            )
            step.at("second", Vanish(line, name), tempo=0.2)
            both = creases(watched, facts.mirrored, middle)
            step.play(Appear(both, heading("two_creases", watched)))

    def compare(self) -> None:
        table, box, rivals, network = self.table, self.box, Rivals(), folding_network(facts.layers)
        orange, cyan, sheet = shallow_color(), folding_color(), Sheet(table, [0, 1] * facts.layers)
        deep = NetworkDiagram(network, LAYERS_SLOT, colors=painted(network, cyan))

        def bill(units: int, name: Label, color: str, x: float) -> Figure:
            amount = Formula(number(units), GIANT, color)
            return Figure(amount.place((x, 2.8)), name.place((x, 1.85)))

        def wide() -> Figure:
            name, units = label("wide", size=32, color=orange), facts.creases_after(rivals.depth())
            return bill(units, name, orange, rivals.right_edge() + 2.3)

        def folded() -> Figure:
            name = label("deep", rivals.depth(), size=32, color=cyan)
            return bill(rivals.depth() * facts.layer_units, name, cyan, DEEP_AT[0])

        wide_bill, deep_bill = Live(wide), Live(folded)
        output = Figure(
            Formula(f"y = {facts.ramp_top} - u_1 - u_2", 40).place((-3.85, 3.5)),
            label("folded_input", size=28, color=self.theme.muted).place((-3.85, 2.95)),
        )
        with self.step("compare") as step:
            step.play(self.clearing(), tempo=0.3)
            table.slot.value, table.angles.value = astuple(BESIDE_LAYERS), (-20, 30)
            table.extent.value = WHOLE
            step.play(Appear(deep, sheet.paper))
            step.at("units", light_layer(deep, 0), table.headroom.to(1.5))
            step.at("once", sheet.fold_to(2), tempo=2.4)
            for layer in (1, 2):
                nearer = table.opened.to(facts.folds - 1 - 2 * layer), table.headroom.to(0.5)
                lit = light_layer(deep, layer).taking(0.3)
                step.play(lit, sheet.fold_to(2 * layer + 2), *nearer, tempo=1.6)
            step.at("three", deep.light(*(one for n in range(3) for one in deep.weights(n))))
            tilt = sheet.ramp.to(1), sheet.spread.to(0), table.opened.to(0), table.headroom.to(0.1)
            step.at("ramp", light_layer(deep, facts.layers).taking(0.3), *tilt, tempo=STEADY)
            step.play(Appear(box.surface), tempo=QUICK)
            self.remove(sheet.paper)
            step.play(Appear(marks := Live(lambda: ramp_marks(box)), output))
            price = label("units", DEEP_UNITS[0], size=HUGE, color=cyan).place((-3.85, -2.5))
            step.at("make", Vanish(marks), tempo=0.2)
            step.play(
                table.opened.to(facts.folds), table.headroom.to(0), deep.light(), Appear(price)
            )
            below = table.into(UNDER_RIVALS), table.seen_from(-14, 22)
            step.at("bills", Vanish(price, output, deep), tempo=0.3)
            step.play(*below, tempo=0.6)
            step.at("against", Appear(rivals.wide, wide_bill, rivals.deep, deep_bill))
            step.at("hardly", Pulse(wide_bill, deep_bill))
            for size, cue in enumerate(("finer", "finest"), 1):
                step.at(
                    cue, rivals.layers.to(LAYERS[size]), box.peaks.to(PEAKS[size]), tempo=GENTLE
                )
                step.at(f"{cue}_wide", Pulse(wide_bill))
                step.at(f"{cue}_deep", Pulse(deep_bill))
            doubling = Formula("approx times 2", HUGE, orange).place((-3.5, 1.05))
            adding = Formula(f"+ {facts.layer_units}", HUGE, cyan).place(DEEP_AT - (0, 1))
            step.at("price", Appear(doubling))
            step.at("adds", Appear(adding))
            step.at("far", Vanish(box.surface, doubling, adding), tempo=0.4)
            step.play(rivals.layers.to(LAYERS[3], rate_func=linear), tempo=SLOW)
            wrapped = label("wrapped", size=32, color=orange).place((-3.75, 0.4)).backed(0.15)
            step.at("far_wide", Pulse(wide_bill), Appear(wrapped))
            step.at("far_deep", Pulse(deep_bill))
        box.peaks.value = PEAKS[0]

    def many_inputs(self) -> None:
        color, cyan, cells = shallow_color(), folding_color(), facts.CELLS
        table, counts = Tabletop(STAGE.inset(0.8, 0.8, 0.2, 1.2)), PointKnob((0, 0))
        table.angles.value, table.extent.value = (0, 0), (cells, 0.1, 4.6)

        def total(inputs: int) -> Figure:
            amount = label("cells", cells**inputs, size=HUGE, color=color)
            name = label("one_input" if inputs == 1 else "some_inputs", inputs, size=LARGE)
            return Figure(name.place(CORNER, "left"), amount.place(UNDER_CORNER, "left"))

        def verdict(name: str, y: float, color: str | None = None) -> Label:
            return label(name, size=HUGE, color=color).place((0, y)).backed(0.2)

        with self.step("inputs") as step:
            step.play(self.clearing(), Draw(curve := boxes.curve(table)), tempo=SLOW)
            self.add(Live(lambda: boxes.cover(table, counts.value)))
            step.at("cells", counts.to((cells, 0), rate_func=linear))
            step.at("ten", Appear(shown := total(1)))
            step.at("square")
            self.remove(curve, shown)
            self.add(total(2))
            view = table.extent.to((cells, cells, 4)), table.into(STAGE.inset(left=2.4))
            step.play(counts.to((cells, cells)), *view, table.seen_from(-24, 28), tempo=STEADY)
            more = label("tenfold", cells, size=40).place((-6.5, -2.6), "left")
            step.at("each", Appear(more))
            picture = boxes.photograph(Box(-6.6, -2, -2.55, 2.05))
            name = label("some_inputs", facts.pixels, size=HUGE).place((-4.3, 2.9))
            step.at("picture", self.clearing(), Appear(picture, name))
            power = Formula(f"{cells}^{facts.pixels} med {phrase('many_cells')}", HUGE, color)
            zeros = Appear(*boxes.huge_number(-1.2, 2.3), lag_ratio=0.4)
            step.at("huge", Appear(power.place((2.7, 3.1))), zeros.taking(STEADY))
            step.at("leave", Pulse(power), tempo=1.5)
            step.play(self.clearing(), tempo=0.4)
            self.table.slot.value, self.table.angles.value = astuple(WITH_MARGIN), (-26, 26)
            step.play(Appear(self.box.surface), tempo=QUICK)
            step.play(self.table.seen_from(-20, 30), tempo=GENTLE)
            veil = area([STAGE.corners], self.theme.background, 0.85).at_depth(Depth.DOT)
            step.at("some", Appear(veil, verdict("proved", 2.2)))
            step.at("single", Appear(verdict("one_layer", 0.6, color)))
            step.at("two", Appear(verdict("two_layers", -0.8, cyan)))

    def sum_up(self) -> None:
        table, box, network = self.table, self.box, folding_network(facts.layers)
        deep = NetworkDiagram(
            network, Box(-6.6, -2.2, -1, 2), colors=painted(network, folding_color())
        )
        with self.step("summary") as step:
            box.counted.value, box.inked.value = 0, 1
            step.play(self.clearing(box.surface))
            step.at("pay", box.counted.to(UNITS[0], rate_func=linear))
            aside = table.into(STAGE.inset(left=4.6, right=0.7)), table.extent.to(ROOMY)
            step.at("deep", *aside, box.inked.to(0), tempo=STEADY)
            step.play(Appear(deep))
            for layer, cue in enumerate(("first", "second", "third")):
                folding = table.opened.to(facts.folds - 2 - 2 * layer, rate_func=linear)
                step.at(cue, light_layer(deep, layer).taking(0.3), folding)
            step.at("ramp", light_layer(deep, facts.layers).taking(0.3))
            step.at("open", Vanish(deep), tempo=0.3)
            step.play(table.opened.to(facts.folds), table.into(STAGE).taking(STEADY), tempo=GRAND)
        with self.step("next") as step:
            step.play(table.seen_from(-28, 26), table.extent.to(WHOLE), tempo=GRAND)
