"""A fit's squared miss, cut into tiles. It hangs from the truth, at the scale of the slice."""

from netlecture.stage import *

from ..shared.tiles import Tile
from .facts import AVERAGE, HIGH, LOW, SLICE_HOUR, TRUE
from .pile import Pile
from .slice import Slice, Strays

_LEFT = 0.3


class Square:
    def __init__(self, pile: Pile, cut: Slice) -> None:
        self.plot, self.cut = pile.plot, cut
        self.orange, self.blue = pile.bias_color, pile.variance_color
        self.top, self.level = pile.plot.point(SLICE_HOUR, [TRUE, AVERAGE])[:, 1]
        self.low, self.low_stray, self.low_frame = self._fit(LOW)
        self.high, self.high_stray, self.high_frame = self._fit(HIGH)
        self.plus, self.adds = _row(self.low, "+", -2.25)
        self.minus, self.takes = _row(self.high, "-", -0.75)

    def _fit(self, forecast: float) -> tuple[list[Tile], Figure, Figure]:
        """Its tiles (the bias squared, two strips, the corner), its stray, and its whole square."""
        level, height = self.level, self.plot.point(SLICE_HOUR, forecast)[1]
        a, b = self.top - level, level - height
        x, y, side = _LEFT + a + min(b, 0), level - max(b, 0), abs(b)
        bias, stray, violet = phrase("bias"), phrase("stray"), current_theme().second
        tiles = [
            Tile((_LEFT, level), a, a, self.orange, f"{bias}^2", HUGE),
            Tile((x, level), side, a, violet, f"vec(delim: #none, {bias}, times, {stray})", 34),
            Tile((_LEFT, y), a, side, violet, f"{bias} times {stray}", 34),
            Tile((x, y), side, side, self.blue, f"{stray}^2", 32),
        ]
        leg = arrow((-0.1, level), (-0.1, height), self.blue, 8)
        name = label("stray", color=self.blue).place((-0.6, height - 0.1 * b), "right")
        frame = outline(Tile((_LEFT, height), a + b, a + b, violet), current_theme().ink, 0)
        return tiles, Figure(self.plot.bead(SLICE_HOUR, forecast, self.blue), leg, name), frame

    def _gain(self, step: CuedStep) -> None:
        tiles, (fit, leg, name) = self.low, self.low_stray
        gap = arrow((-0.45, self.top), (-0.45, self.level), self.orange, 8)
        bias = label("bias", color=self.orange).place((-0.65, self.top - 0.6), "right")
        step.at("miss", Appear(fit), Dim(self.cut.dots))
        step.at("bias", Draw(gap), Appear(bias))
        step.at("stray", Draw(leg), Appear(name))
        step.at("square", Draw(self.low_frame), tempo=GENTLE)
        for cue, shown in (("parts", tiles[:1]), ("strips", tiles[1:3]), ("corner", tiles[3:])):
            step.at(cue, Appear(*shown, lag_ratio=0.6))
        filed = map(Become, (tile.body for tile in tiles), self.plus)
        step.at("named", Pulse(tiles[3].text), tempo=GENTLE)
        step.play(Vanish(self.low_frame, *(t.text for t in tiles)), *filed, tempo=STEADY)
        step.play(Appear(*self.adds))

    def _lose(self, step: CuedStep) -> None:
        (whole, upright, level, corner), row, signs = self.high, self.minus, self.takes
        tall = Tile(
            (_LEFT, self.level), short := self.high_frame.width, whole.width, self.orange
        ).body
        rest = Tile((_LEFT, self.top - short), short, short, self.orange).body
        owed = outline(corner.body, current_theme().second, 0)
        step.at("other", Vanish(self.low_stray), Appear(self.high_stray, whole))
        step.play(Become(whole.body, row[0], keep=True), tempo=1)
        step.at("loses", Vanish(whole.text), Become(whole.body, tall), Appear(upright), tempo=0.8)
        step.play(Vanish(upright.text), Become(upright.body, row[1]), Appear(signs[0]), tempo=1.3)
        step.play(Become(tall, rest), Appear(level), tempo=0.8)
        step.play(Vanish(level.text), Become(level.body, row[2]), Appear(signs[1], owed), tempo=1.3)
        step.at("still", Appear(corner), Draw(self.high_frame), tempo=GENTLE)
        name = Formula(f"({phrase('bias')} - {phrase('stray')})^2", LARGE).beside(rest)
        step.play(Vanish(owed, corner.text), Become(corner.body, row[3]), Appear(signs[2], name))

    def play(self, step: CuedStep, lesson: Lesson, *kept: Figure) -> None:
        self._gain(step)
        self._lose(step)
        plus, minus, blue, level = self.plus, self.minus, self.blue, self.level
        strays = Strays(self.plot, self.cut.forecasts, blue, -0.5, 6.4)
        ends = lines([[(x, level + 1), (x, level + 1.9)] for x in (-0.5, 6.4)])
        ups, downs = (label(name, color=blue) for name in ("ups", "downs"))
        step.at("strays", lesson.clearing(*kept), Undim(self.cut.dots))
        step.play(Appear(strays.picture).taking(QUICK), strays.fanned.to(1).taking(GENTLE))
        step.at("ups", strays.laid.to(1, rate_func=linear), tempo=GRAND)
        step.play(Appear(ends, ups.place((3, level + 2)), downs.place((3, level + 0.9))))
        step.at("rows", Appear(*plus, *self.adds, *minus, *self.takes))
        strips, signs = (*plus[1:3], *minus[1:3]), (*self.adds[:2], *self.takes[:2])
        met = [strip.copy().set_y(-1.5) for strip in strips]
        step.at("cancel", Vanish(*signs), *map(Become, strips, met), tempo=STEADY)
        step.play(Vanish(*met))
        bias, corners = self._fit(LOW)[0][0], Strays(self.plot, self.cut.forecasts, blue, 4.1, 4.3)
        corners.fanned.value = corners.squared.value = 1
        both = Become(plus[0], bias.body), Become(minus[0], bias.body.copy())
        step.at("left", lesson.clearing(*kept, *plus[::3], *minus[::3]), *both, tempo=STEADY)
        step.play(Appear(bias.text, Formula("+", HUGE).place((3.7, level + 0.3))))
        step.at("corners", Vanish(plus[3], minus[3]), Appear(corners.picture), tempo=0.6)
        step.play(corners.merged.to(1), tempo=GENTLE)
        step.play(Appear(label("variance", size=LARGE, color=blue).place((4.6, level - 0.45))))


def _row(tiles: list[Tile], sign: str, y: float) -> tuple[list[Figure], list[Formula]]:
    """Small copies of the tiles, and the signs of their sum."""
    small = [t.body.copy().scale(0.42).move_to((0.6 + 1.8 * n, y, 0)) for n, t in enumerate(tiles)]
    marks = zip((sign, sign, "+"), small[1:], strict=True)
    return small, [Formula(mark, LARGE).beside(tile, "left", 0.15) for mark, tile in marks]
