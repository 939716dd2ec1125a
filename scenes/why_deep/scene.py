"""The product that opens the lesson and closes it, and the order of the steps between."""

import numpy as np

from netlecture.stage import *
from netmath import Network, square_network

from ..shared.tiles import Tile, Tiles
from .chart import price
from .facts import LAYERS, NETWORK, SCRAMBLED, A, B, gap, product
from .gaps import Gaps
from .layers import diagram, drop, triangle
from .parabola import Parabola, colored, fraction, tile_colors, wave_in


class WhyDeep(Lesson):
    def construct(self) -> None:
        gaps, network = Gaps(self), diagram(NETWORK, STAGE.inset(right=10), 0.32, downward=True)
        with self.step("multiply") as step:
            multiply(step, self)
        for play in (gaps.guess, gaps.predict, gaps.same, gaps.why, gaps.mend):
            with self.step(play.__name__) as step:
                play(step)
        for show in (triangle, drop, price):
            with self.step(show.__name__) as step:
                show(step, self)
        with self.step("summary") as step:
            machine(step, self)
            surface(step, self)
            stack(step, self, network)
        with self.step("next") as step:
            scramble(step, self, network)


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
    tiles = Tiles((-5.5, -2.3), 3.2, 2, tile_colors(), "ab")
    whole, less = "@w((a + b)^2)", "@a(- thin a^2) @b(- thin b^2)"
    left = Equation(whole, (3.4, 1.2), HUGE, colors={"a": green, "b": violet})
    step.at("square", lesson.clearing(), Draw(tiles.frame), Appear(tiles.sides, left))
    step.at("parts", Appear(tiles.first))
    step.at("small", Appear(tiles.second))
    step.at("rectangles", Appear(tiles.rectangles))
    step.at("take", Vanish(tiles.first, tiles.second, tiles.frame), left.extend(less))
    halved = left.rewrite(rf"@h(1/2 \[) {whole} {less} @c(\])")
    step.at("halve", Vanish(tiles.rectangles[0], tiles.sides), halved)
    step.at("so", Become(tiles.rectangles[1], Tile((-4.6, -2.3), 3.2, 5.12, blue, "a b", GIANT)))
    step.play(Appear(colored("= @r(a times b)", GIANT).place((3.4, -0.8))))


def machine(step: CuedStep, lesson: Lesson) -> None:
    parts, wires = Figure(colored("approx @r(a times b)").place((4.05, 0), "left")), Figure()
    for y, source, color in zip((2, -2), "ab", tile_colors(), strict=False):
        parts.add(Formula(source, HUGE, color).place((-6.3, y)))
        wires.add(*(arrow((-5.9, y), (-4.1, end), color) for end in (y, y / 10)))
    for y, source, op in ((2, "a", "-"), (0, "(a + b)", "+"), (-2, "b", "-")):
        name = Formula(f"approx {source}^2").place((-0.2, y), "left")
        parts.add(diagram(square_network(1), Box(-4, -0.4, y - 0.85, y + 0.85), 0.26), name)
        parts.add(Formula(rf"{op}1\/2").place((2.7, 0.85 * y or 0.35)))
        wires.add(arrow((name.get_right()[0] + 0.15, y), (3.9, y / 4)))
    step.play(lesson.clearing(), Appear(parts), Draw(wires, lag_ratio=0.3), tempo=1)
    bounds = colored("@a(a), thick @b(b), thick @a(a) + @b(b) in [0, 1]", BODY)
    step.play(Appear(label("small").place((6.6, 3.3), "right"), bounds.place((6.6, 2.6), "right")))
    step.at("can", Flow(*wires), tempo=GENTLE)


def surface(step: CuedStep, lesson: Lesson) -> None:
    theme, depth, size, ticks = lesson.theme, Knob(1), (7, 7, 3.6), [(0, 0.5, 1), (0.5, 1), [0.25]]
    camera = Orbit(camera_for(Box(-7.6, 5.2, -3.1, 5.1), -62, 20, size))
    space = Space(camera, [(0, 1), (0, 1), (0, 0.25)], size, names=("a", "b", "y"), ticks=ticks)

    def sheet() -> Figure:
        """The creases lie where a, b or a + b is at a joint, so every facet is a triangle."""
        n, lower = 2 ** int(np.ceil(depth.value)), np.array([(0, 0), (1, 0), (0, 1)])
        floor = np.array([at + half for at in np.ndindex(n, n) for half in (lower, 1 - lower)]) / n
        floor = floor[floor.sum(axis=2).max(axis=1) <= 1]
        corners = np.dstack([floor, product(depth.value, floor[..., 0], floor[..., 1])])
        edges = gradient([theme.ink, blue := theme.tint(theme.unit(0), 0.7)], (depth.value - 1) / 4)
        dot, xs = space.point(A, B, product(depth.value)), np.linspace(0, 1)
        rim = path(space.point(xs, 1 - xs, xs * (1 - xs)), theme.accent, 5)
        facets = space.paint(Facets(corners, blue, edges=edges, bands=np.arange(1, 8) / 32))
        return Figure(facets, rim, bead(dot), path([tuple(dot), (3.7, 2.4, 0)], width=2))

    value = Live(lambda: colored(number(product(depth.value), 3), 80).place((3.9, 2.3), "left"))
    reading = colored(f"@a({A}) times @b({B}) approx", LARGE).place((3.7, 3.25), "left"), value
    layers = Readout("layers", lambda: np.ceil(depth.value), (4.4, 1.3))
    step.at("surface", lesson.clearing(), Appear(Live(space.axes), Live(sheet), *reading, layers))
    step.meanwhile(camera.swing(turn=28), until="pattern")
    step.at("deeper")
    for k in (2, 3, 4, 5):
        step.play(depth.to(k, rate_func=lambda t: smoothstep(min(1.7 * t, 1))), tempo=3.5)


def stack(step: CuedStep, lesson: Lesson, network: NetworkDiagram) -> None:
    heights = {k: network.centre(k)[1] for k in LAYERS}
    rows = {k: wave_in(Box(-2.9, 4.4, y - 0.5, y + 0.5), k) for k, y in heights.items()}
    step.at("pattern", lesson.clearing(), Appear(network, rows[1]))
    for k, cue in enumerate(("hiding", "scale", "layers", "before"), 1):
        share = Formula(f"times {fraction(gap(k - 1))}", LARGE, lesson.theme.unit(1))
        copied = Become(rows[k - 1], rows[k], keep=True) if k > 1 else Pulse(*network.column(1))
        step.at(cue, copied, Appear(share.place((4.6, heights[k]), "left")), tempo=1.5)


def scramble(step: CuedStep, lesson: Lesson, network: NetworkDiagram) -> None:
    knob, graph = NetworkKnob(NETWORK), Parabola(STAGE.inset(left=4), Knob(0), equal=False)

    def wire(one: Weight) -> Figure:
        thickness = 0.3 + 3 * abs(knob.value.layers[one.layer].weights[one.target, one.source])
        return network.edges(one.layer, one.source, one.target).copy().set_stroke(width=thickness)

    wires = Live(lambda: Figure(*map(wire, network.weights())))
    curves = graph.square, graph.target, Live(lambda: graph.graph(knob.value))
    step.play(lesson.clearing(network), Appear(graph, *curves, wires))
    step.at("scramble", knob.to(SCRAMBLED), tempo=SLOW)
