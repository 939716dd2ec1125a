"""The gaps under the chords: they are alike, tiles show why, and one wave mends them all."""

from itertools import pairwise

from netlecture.stage import *

from ..shared.tiles import Tile
from .facts import LAYERS, estimate, gap, wave
from .parabola import LEFT, MIDDLE, RIGHT, Parabola, band, colored, fraction, wave_in

ASKING = MIDDLE.inset(top=0.65)
M, D, EDGE, FOOT = 3, 1.25, 6, -1.9  # The large square changes at its left and at its top.


def _tile(right: float, foot: float, width: float, height: float, color: str, name: str) -> Tile:
    size = min(HUGE, 40 * min(width, height))
    return Tile((right - width, foot), width, height, color, name, size)


def _square(step: CuedStep, lesson: Lesson, op: str, y: float) -> list[Figure]:
    """Grows or shrinks m², and lays it out at the height y. Gives four tiles, and their signs."""
    green, violet, grows = lesson.theme.accent, lesson.theme.second, op == "+"
    strip, inward = (lesson.theme.unit(0), 0) if grows else (lesson.theme.unit(2), D)
    x, top, row, signs = EDGE - M + inward, FOOT + M - inward, [], []
    shapes = (M, M, green, "m^2"), (D, M, strip, "m d"), (M, D, strip, "m d"), (D, D, violet, "d^2")
    places = zip((EDGE, x, EDGE, x), (FOOT, FOOT, top, top), shapes, strict=True)
    square, *parts = (_tile(right, foot, *shape) for right, foot, shape in places)
    for right, (w, h, color, name) in zip((-4.5, -3, -0.35, 1.15), shapes, strict=True):
        row.append(_tile(right, y - h / 3, w / 1.5, h / 1.5, color, name))
        signs.append(colored("+" if name == "d^2" else op, LARGE).beside(row[-1], "left", 0.13))
    step.play(Appear(square, colored(f"(m {op} d)^2", LARGE).place((-6.5, y + 1.45), "left")))
    step.play(Become(square, row[0], keep=True), tempo=STEADY)
    if grows:
        step.at("strips", Appear(*parts[:2], lag_ratio=1), tempo=STEADY)
        step.at("corner", Appear(parts[2]))
        for part, tile, sign in zip(parts, row[1:], signs[1:], strict=True):
            step.play(Become(part, tile, keep=True), Appear(sign), tempo=0.9)
        step.at("left", Vanish(square, *parts))
        return [*row, *signs]
    tall, rest = (_tile(EDGE, FOOT, M - D, height, green, "") for height in (M, M - D))
    step.play(Become(square, tall), Appear(parts[0]), tempo=0.6)
    step.at("peel", Become(parts[0], row[1]), Appear(signs[1]), tempo=STEADY)
    step.at("other", Become(tall, rest), Appear(parts[1]), tempo=0.6)
    owed = Tile((x, top), -D, D, strip, "d^2", BODY)
    step.play(Become(parts[1], row[2]), Appear(signs[2], owed.body[1], owed.text), tempo=STEADY)
    step.at("back", Appear(given := _tile(x, top + 1.5, *shapes[3])))
    step.play(Vanish(owed.text), Become(given, parts[2]), tempo=1)
    step.play(Vanish(owed.body[1]), Appear(named := colored("(m - d)^2", 36).move_to(rest)))
    step.play(Become(parts[2], row[3]), Appear(signs[3]), tempo=STEADY)
    step.at("average", Vanish(rest, named))
    return [*row, *signs]


class Gaps:
    def __init__(self, lesson: Lesson) -> None:
        self.clearing, self.lesson = lesson.clearing, lesson
        self.waves, self.m = Knob(0), Knob(1 / 4)
        self.graph, self.arches = Parabola(MIDDLE, self.waves), Parabola(ASKING, self.waves)

    def guess(self, step: CuedStep) -> None:
        graph, line = self.graph, Formula("y = x", HUGE)
        step.at("curve", self.clearing(), Appear(graph, graph.square), Draw(graph.target))
        step.at("repeat", Draw(zigzag := graph.graph(wave(3), current_theme().muted, 3)))
        step.at("not", Vanish(zigzag))
        step.at("line", Draw(graph.output), Appear(graph.note(line, 0.8, 0.8, "above left")))
        step.at("gap", Appear(half := graph.callout(0.5, 0.5, colored("1/2", GIANT), "left")))
        step.at("want", Appear(graph.callout(0.5, 0.25, colored("@a(1/4)", GIANT), "right")))
        pull = graph.arrows(0.5, 0.48, 0.27, current_theme().second)
        ghost = graph.path([(0, 0), (1, 1)], current_theme().muted, 2, dashed=True)
        step.at("pull", Appear(ghost), Draw(pull), self.waves.to(1), tempo=GENTLE)
        taken = band(graph, 1, estimate(1).values, gap(0))
        step.at("triangle", Vanish(pull, half), Appear(taken))
        step.at("ground", Become(taken, band(graph, 1, 0, gap(0))), Dim(graph.output), tempo=GENTLE)

    def predict(self, step: CuedStep) -> None:
        graph, kept = self.graph, (self.graph.target, self.graph.square, self.graph.output)
        step.at("gaps", self.clearing(graph, *kept), Undim(graph.output), tempo=QUICK)
        step.play(Appear(graph.gaps), graph.to(ASKING))
        step.at("level", Appear(graph.callout(0.25, 0.094, colored("@b(?)", GIANT), "left")))
        step.at("steep", Appear(graph.callout(0.75, 0.594, colored("@b(?)", GIANT), "right")))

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
        self.chord = Live(lambda: graph.chord(m.value))
        step.play(Appear(graph, graph.target, graph.square, self.chord))
        step.play(m.to(0.25), tempo=SLOW)
        step.play(m.to(0.6), tempo=SLOW)

    def why(self, step: CuedStep) -> None:
        lesson, graph, m, d = self.lesson, self.graph, self.m, Knob(1 / 4)
        violet, at = lesson.theme.second, m.value
        ends = (at + 1 / 4, "(m + d)^2"), (at - 1 / 4, "(m - d)^2")

        def corner() -> Tile:
            x, y, _ = graph.point(m.value - 0.02, m.value**2 + 0.08)
            return _tile(x, y, side := d.value * graph.box.width, side, violet, "d^2")

        step.play(self.clearing(graph, graph.target, self.chord), graph.to(STAGE))
        step.at("middle", Appear(Live(lambda: graph.feet(m.value, d.value))))
        step.at("right", Appear(*(graph.mark(*end) for end in ends)))
        step.at("square", lesson.clearing())
        plus, minus = _square(step, lesson, "+", 1.75), _square(step, lesson, "-", -1.7)
        graph = self.graph = Parabola(STAGE.inset(left=8.1), graph.waves)
        chord = Live(lambda: Figure(graph.chord(m.value, d.value), graph.feet(m.value, d.value)))
        stroke = Live(lambda: graph.path([(m.value, m.value**2 + k) for k in (0, d.value**2)]))
        kept, dot = (graph, graph.target, chord), graph.bead(at, at**2 + d.value**2, radius=0.09)
        step.play(Appear(*kept, *(graph.mark(*end) for end in ends), dot))
        for k, cue in ((1, "cancel"), (2, "again")):
            pair, half = (plus[k], minus[k]), plus[k].height / 2
            met = pair[0].copy().set_y(half), pair[1].copy().set_y(-half)
            step.at(cue, Vanish(plus[k + 4], minus[k + 4]), *map(Become, pair, met), tempo=STEADY)
            step.play(Vanish(*met))
        step.at("both", lesson.clearing(*kept, dot, plus[0], plus[3], minus[0], minus[3]))
        mean = {k: plus[k].copy().move_to((x, 0, 0)) for k, x in ((0, -4), (3, -1.6))}
        step.play(*(Become(row[k], mean[k]) for row in (plus, minus) for k in mean), tempo=STEADY)
        step.play(Appear(label("average").place((-3, 1.5)), colored("+").place((-2.5, 0))))
        step.at("high", Appear(graph.mark(at, "@a(m^2)", "below right"), stroke))
        step.at("gap", self.clearing(*kept, stroke, mean[3]), graph.to(STAGE), tempo=1)
        step.play(Become(mean[3], Live(corner)), tempo=STEADY)
        step.at("wherever", m.to(0.42), tempo=STEADY)
        step.play(m.to(0.65), tempo=STEADY)
        step.at("half", Appear(outline(corner(), violet, 0)), d.to(1 / 8), tempo=GENTLE)

    def mend(self, step: CuedStep) -> None:
        graph, arches = self.graph, self.arches
        terms = [Figure(Formula("x^2 approx x", LARGE).place((-4.3, 3)))]
        for layer, x in enumerate((-2.4, 0.5, 3.4)):
            weight = Formula(f"- thin {fraction(gap(layer), '/')}", LARGE).place((x, 3), "right")
            terms.append(Figure(weight, wave_in(Box(x + 0.15, x + 1.55, 2.65, 3.35), layer + 1)))
        terms.append(Figure(Formula("- thin dots.c", LARGE).place((5.7, 3))))
        step.play(self.clearing(graph, graph.target), graph.to(LEFT), tempo=1)
        step.play(Appear(graph.square, graph.output, graph.gaps))
        step.at("mistakes", Appear(*(level := (arches, arches.gaps, arches.levels))))
        for layer, cue in ((2, "wave"), (3, "again"), (4, "eight")):
            step.at(cue, *([arches.to(y=(0, 1.12 * gap(layer - 1)))] if layer > 2 else []), tempo=1)
            teeth, flat = (band(arches, layer, 0, height) for height in (gap(layer - 1), 0))
            step.play(Appear(teeth, *([terms[layer]] if layer > 2 else [])), tempo=1)
            if layer == 2:
                step.at("subtract")
            step.play(self.waves.to(layer), Become(teeth, flat), tempo=GENTLE)
            self.lesson.remove(flat)
            if layer == 2:
                step.at("four", self.clearing(*level), arches.to(STAGE.inset(top=1.5)), tempo=1)
                step.play(Appear(*terms[:3]))
        feet = zip(LAYERS, (-0.4, -1.5, -2.1, -2.6), strict=True)
        rows = [wave_in(Box(-6, 6, y, y + 10.5 * gap(k - 1)), k) for k, y in feet]
        step.at("formula", self.clearing(*terms), Appear(rows[0]))
        for above, below in pairwise(rows):
            step.play(Become(above, below, keep=True), tempo=STEADY)
