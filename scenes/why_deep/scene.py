"""The product that opens the lesson and closes it, and the order of the steps between."""

from functools import partial

import numpy as np

from netlecture.stage import *
from netmath import Network, square_network

from ..shared.tiles import Tile, Tiles
from .chart import price
from .facts import DEEP, LAYERS, NETWORK, SCRAMBLED, a, b, product
from .gaps import Gaps
from .layers import diagram, drop, looks, triangle
from .parabola import MIDDLE, Parabola, colored, filled, tile_colors


class WhyDeep(Lesson):
    def construct(self) -> None:
        gaps, graph = Gaps(self), Parabola(MIDDLE, Knob(0))
        with self.step("multiply") as step:
            multiply(step, self)
        for play in (gaps.guess, gaps.predict, gaps.same, gaps.why, gaps.mend):
            with self.step(play.__name__) as step:
                play(step)
        with self.step("triangle") as step:
            triangle(step, self)
        with self.step("drop") as step:
            zoomed = drop(step, self)
        with self.step("price") as step:
            price(step, self, zoomed)
        with self.step("summary") as step:
            three_networks(step, self)
            fill_in(step, self, graph)
        with self.step("next") as step:
            scramble(step, self, graph)


def multiply(step: CuedStep, lesson: Lesson) -> None:
    green, violet, blue = tile_colors()
    unit, names = Network([([[2, 3]], [0]), ([[1]], [0])]), [["a", "b"], [""], ["y"]]
    slot, colors = Box(-6, 1.4, -2.6, 2.6), [[green, violet], [blue], [lesson.theme.ink]]
    network = NetworkDiagram(unit, slot, names=names, colors=colors, radius=0.7)
    step.play(Appear(network), network.fill("activation"))
    step.at("wish", Appear(wish := colored("@a(a) times @b(b) thin ?", GIANT).place((4.2, 0))))
    step.at("sum", network.write(*network.weights(0)))
    weighted = colored("2 @a(a) + 3 @b(b)").beside(network.node(1), "above", 0.8)
    step.at("add", Flow(network.edges(0)), Appear(weighted))
    step.at("never", Pulse(wish))
    tiles = Tiles((-5.5, -2.3), 3.2, 2, tile_colors(), size=HUGE)
    whole, less = "@w((a + b)^2)", "@a(- thin a^2) @b(- thin b^2)"
    left = Equation(whole, (3.4, 1.2), HUGE, colors={"a": green, "b": violet})
    step.at("square", lesson.clearing(), Draw(tiles.frame), Appear(tiles.sides, left))
    step.at("parts", Appear(tiles.first))
    step.at("small", Appear(tiles.second))
    step.at("rectangles", Appear(tiles.rectangles))
    step.at("take", Vanish(tiles.first, tiles.second, tiles.frame), left.extend(less))
    halved = left.rewrite(rf"@h(1/2 \[) {whole} {less} @c(\])")
    step.at("halve", Vanish(tiles.rectangles[1], tiles.sides), halved)
    step.at("so", Become(tiles.rectangles[0], Tile((-4.6, -2.3), 3.2, 5.12, blue, "a b", GIANT)))
    step.play(Appear(colored("= @r(a times b)", GIANT).place((3.4, -0.8))))


def three_networks(step: CuedStep, lesson: Lesson) -> None:
    depth, places, (green, violet, blue) = Knob(1), (-4, 0, 4), tile_colors()
    networks = [diagram(square_network(1), Box(x - 1.8, x + 1.8, 0.2, 1.7), 0.2) for x in places]

    def digits(index: int, x: float, y: float, size: float, color: str) -> Formula:
        return Formula(number(product(round(depth.value))[index], 6), size, color).place((x, y))

    step.play(lesson.clearing(), Appear(*networks))
    step.at("numbers", Appear(colored(f"@a({a}) times @b({b})").place((0, 3.25))))
    terms = ("sum", f"({a} + {b})", lesson.theme.ink), ("first", a, green), ("second", b, violet)
    for k, (x, (cue, side, color)) in enumerate(zip(places, terms, strict=True)):
        name = Formula(f"{side}^2", LARGE, color).place((x, 2.2))
        minus = [colored("-").place((x - 2, -0.6))] if k else []
        step.at(cue, Appear(name, Live(partial(digits, k, x, -0.6, HUGE, color)), *minus))
    brackets = colored(r"1/2 \[").place((-5.85, -0.6)), colored(r"\]").place((5.45, -0.6))
    step.at("halve", Appear(*brackets))
    result = colored("=", GIANT).place((-2, -2.2)), Live(partial(digits, 3, 1.3, -2.2, GIANT, blue))
    step.at("rough", Appear(Readout("layers", lambda: depth.value, (-6.3, -2.2)), *result))
    step.at("deeper")
    for layers, deeper in enumerate(map(square_network, range(2, len(DEEP) + 1)), 2):
        grown = (one.grow(deeper, **looks(deeper)) for one in networks)
        step.play(*grown, depth.to(layers), tempo=0.8 if layers < 4 else 0.45)


def fill_in(step: CuedStep, lesson: Lesson, graph: Parabola) -> None:
    def repair(layer: int, index: int) -> Figure:
        xs = (index + np.array([0, 0.5, 1])) / 2 ** (layer - 1)
        corners = graph.point(xs, xs**2)
        return filled(corners[1:2], corners[[1, 0, 2, 1]], min(1, 0.3 * layer))

    graph.target = Live(lambda: graph.graph(np.square, lesson.theme.accent, 3))
    step.at("curve", lesson.clearing(), Appear(graph, graph.square, graph.target))
    step.play(graph.to(STAGE.inset(right=0.3), equal=False))
    rows = [[repair(k, index) for index in range(2 ** (k - 1))] for k in LAYERS]
    step.at("pattern", Appear(*rows[0]), tempo=STEADY)
    for k, cue in enumerate(("scale", "layers", "before"), 1):
        copies = (Become(rows[k - 1][n // 2], new, keep=True) for n, new in enumerate(rows[k]))
        step.at(cue, *copies, tempo=GENTLE)


def scramble(step: CuedStep, lesson: Lesson, graph: Parabola) -> None:
    knob, network = NetworkKnob(NETWORK), diagram(NETWORK, Box(-5.8, 1.4, 0.9, 3.6), 0.34)

    def wire(one: Weight) -> Figure:
        thickness = 0.3 + 3 * abs(knob.value.layers[one.layer].weights[one.target, one.source])
        return network.edges(one.layer, one.source, one.target).copy().set_stroke(width=thickness)

    nodes = [network.column(k) for k in range(len(LAYERS) + 2)]
    wires = Live(lambda: Figure(*map(wire, network.weights())))
    output = Live(lambda: graph.graph(knob.value))
    step.play(lesson.clearing(graph, graph.square, graph.target), Appear(*nodes, wires, output))
    step.at("scramble", knob.to(SCRAMBLED), tempo=SLOW)
