"""The gaps under the chords: they are alike, tiles show why, and one wave mends them all."""

from netlecture.stage import *

from ..shared.tiles import Tile, Tiles
from .facts import estimate, gap, wave
from .parabola import LEFT, MIDDLE, RIGHT, Parabola, band, colored, fraction, tile_colors, wave_in

ASKING, FEET = MIDDLE.inset(top=0.65), (-0.4, -1.5, -2.1, -2.6)
M, D, EDGE, FOOT = 3.2, 1.9, 0.9, -2.2  # The large squares' m and d, and their bottom left.
PLACES = ((EDGE, FOOT), 1), ((-5.6, 0.9), 0.38)  # The grown square, and where it waits.


def _row(op: str, strip: str, y: float) -> tuple[list[Tile], list[Formula]]:
    """The four tiles of (m + d)² or (m − d)², and then its name and the signs between them."""
    (green, violet, _), m, d = tile_colors(), 0.57 * M, 0.57 * D
    shapes = (m, m, green, "m^2"), (m, d, strip, "m d"), (d, m, strip, "m d"), (d, d, violet, "d^2")
    places = zip((-1, 1.4, 3.8, 5.46), shapes, strict=True)
    tiles = [Tile((x, y - shape[1] / 2), *shape, 42) for x, shape in places]
    signs = [colored(s, 40).beside(tiles[k], "left", 0.1) for k, s in enumerate(2 * op + "+", 1)]
    return tiles, [colored(f"(m {op} d)^2 =", BODY).place((-1, y + 1.25), "left"), *signs]


def _shrink(step: CuedStep) -> list[Figure]:
    """Peels two strips off m², and gives the corner back. Returns the tiles of its row."""
    (green, violet, _), red, rest, out = tile_colors(), current_theme().unit(2), M - D, D + 0.1
    x, y, sizes = EDGE + rest, FOOT + rest, ((M, M, "m^2"), (rest, M, ""), (rest, rest, ""))
    whole, tall, small = (Tile((EDGE, FOOT), w, h, green, name, HUGE) for w, h, name in sizes)
    upright, level = Tile((x, FOOT), D, M, red, "-m d"), Tile((EDGE, y), M, D, red, "-m d")
    step.play(Appear(whole, ghost := Tile((EDGE, FOOT), M, M, green).set_fill(opacity=0)))
    step.play(Become(outline(whole, padding=0), outline(small, current_theme().ink, 0)))
    step.at("peel", Become(whole, tall), Appear(upright), tempo=0.6)
    step.play(Become(upright, upright := upright.copy().shift((out, 0, 0))), tempo=1)
    step.at("other", Become(tall, small), Appear(level), tempo=0.6)
    owed, corner = Tile((x, y), D, D, red, "-d^2"), Tile((x, y), D, D, violet, "+d^2")
    step.play(Become(level, level := level.copy().shift((0, out, 0))), Appear(owed), tempo=STEADY)
    step.at("back", Become(owed, corner), tempo=1)
    step.play(Pulse(corner.text), tempo=1.5)
    return [ghost, level, upright, corner]


def _average(step: CuedStep, lesson: Lesson, graph: Parabola, m: float, d: float) -> list[Tile]:
    """Plays the squares at the chord's ends, and returns the two tiles that make their mean."""
    big, mini = (Tiles(at, k * M, k * D, tile_colors(), "md") for at, k in PLACES)
    grown, parked = ([one.first, *one.rectangles, one.second] for one in (big, mini))
    kept, ends = lesson.everything(), [graph.point(x, x**2) for x in (m - d, m + d)]
    more, less = colored("(m + d)^2", 42).place((3.4, 3.2)), colored("(m - d)^2", 42)
    low, high = (Figure(path([(x, y), (EDGE, y + 0.7)]), bead((x, y))) for x, y, _ in ends)
    step.at("right", Draw(high), Appear(big.first, big.sides[0]), tempo=1)
    step.at("grown", Draw(big.frame), Appear(more, big.sides[2]))
    step.at("strips", Appear(*big.rectangles, lag_ratio=1), tempo=STEADY)
    step.at("corner", Appear(big.second), tempo=GENTLE)
    name = colored("(m + d)^2", BODY).beside(mini.frame, "above")
    away = Vanish(high, big.frame, *big.sides[::2]), Become(more, name)
    step.play(*away, *map(Become, grown, parked), tempo=STEADY)
    step.at("left", Draw(low), Appear(less.place((-0.3, -1))), tempo=QUICK)
    shrunk, (plus, adds) = _shrink(step), _row("+", tile_colors()[2], 2)
    minus, takes = _row("-", current_theme().unit(2), -1.8)
    step.play(lesson.clearing(*kept, *parked, name, *shrunk), *map(Become, shrunk, minus))
    step.play(Vanish(name), *map(Become, parked, plus), tempo=STEADY)
    step.play(Appear(*adds, *takes), tempo=QUICK)
    middle, word = (ends[0] + ends[1]) / 2, label("average").place((-1, 0.1), "left")
    tie = path([tuple(middle), (middle[0], 0.1, 0), (-1.1, 0.1, 0)], width=3)
    step.at("average", Draw(tie, bead(middle)), Appear(word), tempo=1)
    strips = plus[1:3] + minus[1:3]
    met = [one.copy().set_y(0.1 + one.height / (2 if one in plus else -2)) for one in strips]
    step.at("cancel", Vanish(*adds[:3], *takes[:3]), *map(Become, strips, met), tempo=STEADY)
    flat = [Tile((one.get_left()[0], 0.1), one.width, 0.01, current_theme().muted) for one in met]
    step.play(*map(Become, met, flat), tempo=0.8)
    mean = [plus[k].copy().move_to((x, 0.1, 0)) for k, x in ((0, 2.1), (3, 4.5))]
    merged = map(Become, plus[::3] + minus[::3], mean * 2)
    step.at("both", Vanish(adds[3], takes[3], *flat), *merged, tempo=STEADY)
    step.play(Appear(colored("+").place((3.48, 0.1))))
    return mean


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
        step.play(m.to(0.42), tempo=SLOW)

    def why(self, step: CuedStep) -> None:
        graph, m, d, (green, violet, _) = self.graph, self.m, self.d, tile_colors()

        def bar(foot: float, side: Knob, color: str) -> Figure:
            (x, low, _), (_, high, _) = graph.point(m.value, [foot, foot + side.value**2])
            return Tile((x - 0.1, low), 0.2, high - low, color).at_depth(Depth.DOT)

        step.play(self.clearing(graph, graph.target), graph.to(STAGE), tempo=0.8)
        base = graph.path([(0, 0), (m.value, 0)], green, 12)
        step.play(Draw(base, colored("@a(m)", 40).beside(graph.point(m.value, 0), "below", 0.15)))
        step.at("area", Appear(Tile(graph.point(0, 0), base.width, base.width, green, "m^2")))
        step.at("height", Appear(post := bar(0, m, green), colored("@a(m^2)").beside(post)))
        kept = graph, graph.target, self.chord, Live(lambda: graph.feet(m.value, d.value))
        step.at("middle", self.clearing(*kept), Appear(*kept[2:]))
        step.at("aside", graph.to(Box(-6.6, -1.2, -2.94, 2.2)), tempo=STEADY)
        mean = _average(step, self.lesson, graph, m.value, d.value)
        held, wide = [t.copy().shift((-6.3, 2.3, 0)) for t in mean], graph.to(STAGE, y=(0, 0.46))
        step.at("high", self.clearing(*kept, *mean), wide, *map(Become, mean, held), tempo=STEADY)
        name = colored("@a(m^2)").beside(below := bar(0, m, green))
        step.at("curve", Become(held[0], below), Appear(name), tempo=STEADY)
        size = Live(lambda: colored("@b(d^2)").beside(bar(m.value**2, d, violet), "above", 0.4))
        step.at("gap", Become(held[1], Live(lambda: bar(m.value**2, d, violet))), tempo=1.5)
        step.play(Appear(size), tempo=0.3)
        step.at("wherever", Vanish(below, name), m.to(0.25), tempo=1.5)
        step.play(m.to(0.42), tempo=1.5)
        old, new = (colored(f"({fraction(x)})^2 = @b({fraction(x * x)})") for x in (1 / 4, 1 / 8))
        step.at("half", Appear(old.place((-5.4, 3), "left")))
        step.play(d.to(1 / 8), Appear(new.place((-5.4, 1.9), "left")), tempo=GENTLE)

    def mend(self, step: CuedStep) -> None:
        graph, arches = self.graph, self.arches
        terms = [Figure(Formula("x^2 approx x", LARGE).place((-4.3, 3)))]
        for layer, x in enumerate((-2.4, 0.5, 3.4)):
            weight = Formula(f"- thin {fraction(gap(layer), '/')}", LARGE).place((x, 3), "right")
            terms.append(Figure(weight, wave_in(Box(x + 0.15, x + 1.55, 2.65, 3.35), layer + 1)))
        terms.append(Figure(Formula("- thin dots.c", LARGE).place((5.7, 3))))
        level = arches, arches.gaps, arches.levels
        step.play(self.clearing(graph, graph.target), graph.to(LEFT, y=(0, 1)), tempo=1)
        step.play(Appear(arches, arches.levels, graph.square, graph.output))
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
