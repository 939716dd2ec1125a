"""Three squares make a product."""

from netlecture.stage import *
from netmath import Network

from ..shared.tiles import Tile, Tiles
from .facts import NETWORK
from .layers import diagram


def tile_colors() -> tuple[str, str, str]:
    return current_theme().accent, current_theme().second, current_theme().unit(0)


def colored(source: str, size: float = HUGE) -> Formula:
    """A formula whose parts a, b and r have the colours of the two squares and the rectangles."""
    return Formula(source, size, colors=dict(zip("abr", tile_colors(), strict=True)))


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
    product = colored("= @r(a times b)", GIANT).place((3.4, -0.8))
    step.at("so", Become(tiles.rectangles[0], Tile((-4.6, -2.3), 3.2, 5.12, blue, "a b", GIANT)))
    step.play(Appear(product))


def three_networks(step: CuedStep, lesson: Lesson) -> None:
    (green, violet, blue), a, b, foot = tile_colors(), 2, 1.25, -2.6
    first, second = Tile((-2.2, foot), a, a, green, "a^2"), Tile((1, foot), b, b, violet, "b^2")
    step.at("multiply", lesson.clearing())
    for square in (Figure(*Tiles((-6.4, foot), a, b, tile_colors())[:4]), first, second):
        x, top, _ = square.get_top()
        network = diagram(NETWORK, Box(x - 1.3, x + 1.3, 1.7, 3.3), 0.13)
        step.play(Appear(network, arrow((x, 1.5), (x, top + 0.15)), square), tempo=0.6)
    signs = [colored(s).place((x, -2)) for s, x in (("-", -2.7), ("-", 0.4), ("=", 2.95))]
    step.at("product", Appear(*signs, *(Tile((x, foot), b, a, blue, "a b") for x in (3.7, 5.15))))
