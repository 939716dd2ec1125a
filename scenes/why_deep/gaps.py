"""The gaps under the chords: they are alike, tiles show why, and one wave mends them all."""

from netlecture.stage import *

from ..shared.tiles import Tile
from .facts import estimate, gap, wave
from .parabola import LEFT, MIDDLE, RIGHT, Parabola, band, colored, fraction, tile_colors, wave_in

ASKING, FEET = MIDDLE.inset(top=0.65), (-0.4, -1.5, -2.1, -2.6)
M, D, EDGE, PLACES = 2, 0.9, -3.25, (0.3, 2.45, 3.72, 5.87)  # The last two are left edges.


def _tile(left: float, foot: float, width: float, height: float, color: str, name: str) -> Tile:
    return Tile((left, foot), width, height, color, name, min(HUGE, 40 * min(width, height)))


def _square(step: CuedStep, graph: Parabola, end: float, op: str, foot: float) -> list[Figure]:
    """Grows or shrinks m² beside an end of the chord. Gives its row: four tiles, and four signs."""
    (green, violet, blue), grows = tile_colors(), op == "+"
    strip, side, y = (blue, M, foot + 1.45) if grows else (current_theme().unit(2), M - D, foot + 1)
    x, top, row, signs, at = EDGE + side, foot + side, [], [], graph.point(end, end**2)
    shapes = (M, M, green, "m^2"), (D, M, strip, "m d"), (M, D, strip, "m d"), (D, D, violet, "d^2")
    places = zip((EDGE, x, EDGE, x), (foot, foot, top, top), shapes, strict=True)
    square, *parts = (_tile(left, bottom, *shape) for left, bottom, shape in places)
    for left, sign, (w, h, color, text) in zip(PLACES, f"={op}{op}+", shapes, strict=True):
        row.append(_tile(left, y - 0.4 * h, 0.8 * w, 0.8 * h, color, text))
        signs.append(colored(sign, 40).beside(row[-1], "left", 0.1))
    tie = Figure(path([(at[0], at[1]), (EDGE, at[1])], width=3), bead(at))
    name = colored(f"(m {op} d)^2", 40).place((EDGE, top + 0.35 + (D if grows else 0)), "left")
    step.at("right" if grows else "left", Draw(tie), Appear(square), tempo=1)
    step.play(Become(square, row[0], keep=True), tempo=STEADY)
    if grows:
        step.at("strips", Appear(*parts[:2], lag_ratio=1), tempo=STEADY)
        step.at("corner", Appear(parts[2], name))
        step.play(*(Become(parts[k], row[k + 1], keep=True) for k in range(3)), tempo=1.5)
        step.play(Appear(*signs))
        return [*row, *signs]
    tall, rest = (_tile(EDGE, foot, side, height, green, "") for height in (M, side))
    step.play(Become(square, tall), Appear(parts[0]), tempo=0.6)
    step.at("peel", Become(parts[0], row[1]), Appear(signs[1]), tempo=STEADY)
    step.at("other", Become(tall, rest), Appear(parts[1]), tempo=0.6)
    owed = Tile((x + D, top), -D, D, strip, "d^2", SMALL)
    step.play(Become(parts[1], row[2]), Appear(signs[2], owed.body[1], owed.text), tempo=STEADY)
    step.at("back", Vanish(owed.text), Appear(parts[2]), tempo=1)
    step.play(Vanish(owed.body[1]), Become(parts[2], row[3]), Appear(signs[3]), tempo=STEADY)
    step.play(Appear(signs[0], name))
    return [*row, *signs]


class Gaps:
    def __init__(self, lesson: Lesson) -> None:
        self.clearing, self.lesson = lesson.clearing, lesson
        self.waves, self.m, self.d = Knob(0), Knob(1 / 4), Knob(1 / 4)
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
        self.chord = Live(lambda: graph.chord(m.value, self.d.value))
        step.play(Appear(graph, graph.target, graph.square, self.chord))
        step.play(m.to(0.25), tempo=SLOW)
        step.play(m.to(0.55), tempo=SLOW)

    def why(self, step: CuedStep) -> None:
        graph, m, d = self.graph, self.m, self.d
        feet = Live(lambda: graph.feet(m.value, d.value))
        kept, (green, violet, _) = (graph, graph.target, self.chord), tile_colors()

        def corner() -> Tile:
            (x, y, _), side = graph.point(m.value, d.value**2), 7.2 * d.value
            return _tile(x - side / 2, y + 0.12, side, side, violet, "d^2")

        step.play(self.clearing(*kept), graph.to(STAGE))
        (x, y, _), side = graph.point(0, 0), m.value * graph.box.width
        step.at("area", Appear(_tile(x, y, side, side, green, "m^2")), tempo=1)
        height = graph.path([(m.value, 0), (m.value, m.value**2)], green, 12)
        step.at("height", Draw(height, colored("@a(m^2)").beside(height)), tempo=1)
        step.at("middle", self.clearing(*kept), Appear(feet))
        step.at("aside", graph.to(STAGE.inset(right=10.1), equal=False), tempo=STEADY)
        plus = _square(step, graph, m.value + d.value, "+", 0.1)
        minus = _square(step, graph, m.value - d.value, "-", -2.8)
        at, mean = graph.point(m.value, m.value**2 + d.value**2), {0: 0.7, 3: 2.6}
        tie = path([at, at + (2.5, 0, 0)], width=3), label("average").beside(at, "right", 2.7)
        rows = (*plus[:4], *plus[5:], *minus[:4], *minus[5:])
        step.at("average", self.clearing(*kept, feet, *rows), Draw(*tie, bead(at)), tempo=1)
        for k, cue in ((1, "cancel"), (2, "again")):
            pair, half = (plus[k], minus[k]), plus[k].height / 2
            met = pair[0].copy().set_y(half), pair[1].copy().set_y(-half)
            step.at(cue, Vanish(plus[k + 4], minus[k + 4]), *map(Become, pair, met), tempo=STEADY)
            step.play(Vanish(*met))
        tiles = {k: plus[k].copy().move_to((x, at[1], 0)) for k, x in mean.items()}
        merged = (Become(row[k], tiles[k]) for row in (plus, minus) for k in mean)
        step.at("both", Vanish(plus[7], minus[7]), *merged, tempo=STEADY)
        step.play(Appear(colored("+").place((1.87, at[1]))))
        raised, wide = tiles[3].copy().move_to((0.3, 2.9, 0)), graph.to(STAGE)
        step.at("high", self.clearing(*kept, feet, tiles[3]), wide, Become(tiles[3], raised))
        step.at("gap", graph.dropped.to(1), tempo=STEADY)
        step.play(graph.to(y=(0, 0.1)), tempo=STEADY)
        stroke = Live(lambda: graph.gap(m.value, 0, d.value**2))
        step.play(Become(raised, Live(corner)), Appear(stroke), tempo=0.8)
        step.at("wherever", m.to(0.3), tempo=1.5)
        step.play(m.to(0.65), tempo=1.5)
        step.at("half", d.to(1 / 8), tempo=GENTLE)
        step.play(Appear(graph.levels))

    def mend(self, step: CuedStep) -> None:
        graph, arches = Parabola(LEFT, self.waves), self.graph
        terms = [Figure(Formula("x^2 approx x", LARGE).place((-4.3, 3)))]
        for layer, x in enumerate((-2.4, 0.5, 3.4)):
            weight = Formula(f"- thin {fraction(gap(layer), '/')}", LARGE).place((x, 3), "right")
            terms.append(Figure(weight, wave_in(Box(x + 0.15, x + 1.55, 2.65, 3.35), layer + 1)))
        terms.append(Figure(Formula("- thin dots.c", LARGE).place((5.7, 3))))
        level = arches, arches.gaps, arches.levels
        step.play(self.clearing(*level), arches.to(RIGHT, y=(0, 0.07)), tempo=1)
        step.play(Appear(graph, graph.target, graph.square, graph.output))
        step.at("mistakes", Appear(graph.gaps, arches.gaps))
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
        rows = [wave_in(Box(-6, 6, y, y + 10.5 * gap(k)), k + 1) for k, y in enumerate(FEET)]
        step.at("formula", self.clearing(*terms), Appear(rows[0]))
        for k in range(1, len(rows)):
            step.play(Become(rows[k - 1], rows[k], keep=True), tempo=STEADY)
