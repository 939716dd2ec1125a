"""The gaps under the chords: they are alike, the tiles show why, and one wave mends them all."""

from functools import partial
from itertools import pairwise

import numpy as np

from netlecture.stage import *

from ..shared.tiles import Tile, Tiles
from .facts import DOMAIN, gap, wave
from .parabola import LEFT, MIDDLE, RIGHT, Parabola
from .product import colored, tile_colors
from .waves import band, recipe, stack

ASKING = MIDDLE.inset(top=0.65)


class Gaps:
    def __init__(self, lesson: Lesson) -> None:
        self.clearing, self.lesson, self.waves = lesson.clearing, lesson, Knob(0)
        self.graph, self.arches = Parabola(MIDDLE, self.waves), Parabola(ASKING, self.waves)
        self.m, self.d = Knob(1 / 4), Knob(1 / 4)

    def guess(self, step: CuedStep) -> None:
        graph, line = self.graph, Formula("y = x", HUGE)
        step.at("curve", self.clearing(), Appear(graph, graph.square), Draw(graph.target))
        step.at("repeat", Draw(zigzag := graph.graph(wave(3), current_theme().muted, 3)))
        step.at("not", Vanish(zigzag))
        step.at("line", Draw(graph.output), Appear(graph.note(line, 0.8, 0.8, "above left")))
        step.at("gap", Appear(graph.mark(0.5, 0.5, colored(r"1\/2", LARGE))))
        quarter = graph.mark(0.5, 0.25, colored(r"@a(1\/4)", LARGE), "below right")
        step.at("want", Appear(quarter))
        pull = graph.arrows(0.5, 0.48, 0.27, current_theme().second)
        ghost = graph.path([(0, 0), (1, 1)], current_theme().muted, 2, dashed=True)
        step.at("pull", Appear(ghost), Draw(pull), self.waves.to(1), tempo=GENTLE)
        step.at("triangle", Vanish(pull), Appear(graph.repair(1)))

    def predict(self, step: CuedStep) -> None:
        graph, kept = self.graph, (self.graph.target, self.graph.square, self.graph.output)
        step.at("gaps", self.clearing(graph, *kept), Appear(graph.gaps), graph.to(ASKING))
        for cue, x in (("level", 0.25), ("steep", 0.75)):
            step.at(cue, Appear(graph.note(colored("@b(?)"), x, x**2 + gap(1), "above left")))

    def same(self, step: CuedStep) -> None:
        graph, arches, m = self.graph, self.arches, self.m
        self.lesson.clear_to(graph, graph.gaps, graph.target, graph.square, graph.output)
        self.lesson.remove(graph, graph.gaps).add(arches, arches.gaps)
        step.at("drop", arches.dropped.to(1), tempo=GENTLE)
        wide = arches.to(STAGE, y=(0, 0.07), equal=False)
        step.at("magnify", self.clearing(arches, arches.gaps), wide)
        step.at("same", Appear(arches.levels, Live(lambda: arches.chord(m.value))))
        step.play(m.to(0.75), tempo=GENTLE)
        step.at("slide", Vanish(arches.gaps), arches.to(RIGHT), tempo=1)
        graph = self.graph = Parabola(LEFT, self.waves)
        self.chord = Live(lambda: graph.chord(m.value, self.d.value))
        step.play(Appear(graph, graph.target, graph.square, self.chord))
        for place in (0.25, 0.55):
            step.play(m.to(place), tempo=SLOW)

    def why(self, step: CuedStep) -> None:
        graph, m, d, feet = self.graph, self.m.value, self.d.value, Live(self._feet)
        recalled = Tiles((1.7, -2), 3.2, 1.5, tile_colors())
        step.play(self.clearing(graph, graph.target, self.chord), Appear(recalled))
        step.at("middle", Appear(feet))
        plus, added = self._end(step, "right", 1, recalled)
        minus, taken = self._end(step, "left", -1)
        halfway = graph.mark(m, m**2 + d**2, colored("@a(m^2) + @b(d^2)", LARGE))
        step.at("average", Appear(dot := graph.bead(m, m**2 + d**2)))
        step.at("cancel", Pulse(added, taken), tempo=0.6)
        step.play(Dim(added, taken), Vanish(plus.rectangles, minus.rectangles), tempo=0.5)
        squares, kept = Live(self._squares), (graph, graph.target, self.chord, feet)
        pair = Figure(plus.first, plus.second)
        step.at("left_over", self.clearing(*kept, pair, dot), Become(pair, squares))
        mean = colored(f"{phrase('average')} quad @a(m^2) + @b(d^2)").place((3.4, -2.3))
        step.play(Appear(halfway, mean))
        on_curve = graph.mark(m, m**2, colored("@a(m^2)", LARGE), "below right")
        step.at("curve", Appear(on_curve))
        stroke = Live(lambda: graph.measure(self.m.value, self.d.value**2, "d^2"))
        result = colored(f"{phrase('gap_is')} quad @b(d^2)").place((3.4, -2.3))
        closer = graph.to(x=(0.15, 0.92), y=(0, 0.83))
        step.at("gap", self.clearing(*kept, squares), Appear(stroke, result), closer, tempo=1)
        step.at("wherever", self.m.to(0.42), tempo=STEADY)
        step.play(self.m.to(0.65), tempo=GENTLE)
        rules = [
            [(4.9, k - 1), (6.4, k - 1), (4.9 + k, -1), (4.9 + k, 0.5)] for k in (0, 0.75, 1.5)
        ]
        quarters = lines(np.reshape(rules, (-1, 2, 2)), tile_colors()[1], 2)
        step.at("half", self.d.to(d / 2), tempo=GENTLE)
        step.play(Appear(quarters))

    def _end(self, step: CuedStep, cue: str, sign: int, *old: Figure) -> tuple[Tiles, Figure]:
        """Squares one end of the chord. Gives its tiles, and the rectangles' term."""
        m, d, (op, x) = self.m.value, sign * self.d.value, ("+", 2.9) if sign > 0 else ("-", 0)
        tiles = Tiles((x, -1), 4.6 * m, 4.6 * d, tile_colors(), ("m^2", "d^2", "m d"), size=BODY)
        name = colored(f"(m {op} d)^2", LARGE).beside(Figure(tiles.first, tiles.frame), "above")
        total = colored(f"@a(m^2) @r({op} thin 2 m d) @b(+ thin d^2)", BODY)
        total.place((name.get_x(), -1.6))
        end = self.graph.mark(m + d, (m + d) ** 2, colored(f"(m {op} d)^2", 34))
        step.at(cue, *map(Vanish, old), Appear(end, name), Draw(tiles.frame))
        for part, tile in zip("arb", (tiles.first, tiles.rectangles, tiles.second), strict=True):
            step.at(f"{cue}_{part}", Appear(tile, total.part(part)))
        return tiles, total.part("r")

    def _feet(self) -> Figure:
        graph, m, d = self.graph, self.m.value, self.d.value
        marks = Figure(*(graph.drop(x, x**2) for x in (m - d, m, m + d)))
        for x, name in ((m, "@a(m)"), (m - 0.6 * d, "@b(d)"), (m + 0.6 * d, "@b(d)")):
            marks.add(colored(name, 40).beside(graph.point(x, 0), "below", 0.15))
        tips = graph.point([m - d, m + d], 0)
        return Figure(marks, *(arrow(graph.point(m, 0), tip, tile_colors()[1]) for tip in tips))

    def _squares(self) -> Figure:
        m, d, (green, violet, _) = 6 * self.m.value, 6 * self.d.value, tile_colors()
        first = Tile((4.6 - m, -1), m, m, green, "m^2", HUGE)
        return Figure(first, Tile((4.9, -1), d, d, violet, "d^2"))

    def mend(self, step: CuedStep) -> None:
        graph, arches, terms, rows = self.graph, self.arches, recipe(), stack(-5, 2.2, 0.45)
        step.play(self.clearing(graph, graph.target), graph.to(x=DOMAIN, y=DOMAIN), tempo=1)
        step.play(Appear(graph.square, graph.output, graph.gaps))
        step.at("mistakes", Appear(*(level := (arches, arches.gaps, arches.levels))))
        for layer, cue in ((2, "wave"), (3, "again"), (4, "eight")):
            teeth = Live(partial(self._sinking, layer, raised := Knob(0)))
            closer = [arches.to(y=(0, 1.12 * gap(layer - 1)))] if layer > 2 else []
            step.at(cue, *closer, tempo=1)
            step.play(Appear(teeth, *terms[layer : layer + len(closer)]), raised.to(1), tempo=1)
            if layer == 2:
                step.at("subtract")
            step.play(self.waves.to(layer), tempo=GENTLE)
            self.lesson.remove(teeth)
            if layer == 2:
                step.at("four", self.clearing(*level), arches.to(STAGE.inset(top=1.5)), tempo=1)
                step.play(Appear(*terms[:3]))
        step.at("formula", self.clearing(*terms), Appear(rows[0]))
        for above, below in pairwise(rows):
            step.play(Become(above[0], below[0], keep=True), tempo=STEADY)
            step.play(Appear(below[1]), tempo=0.3)

    def _sinking(self, layer: int, raised: Knob) -> Figure:
        left = raised.value * (layer - self.waves.value)
        return band(self.arches, layer, 0, left * gap(layer - 1))
