"""Regions against parameters, on axes that have to keep growing for depth."""

import numpy as np

from netlecture.stage import *

from .facts import DEEP_COUNTS, PRICES, WIDE_COUNTS, WIDTH, layer_price
from .graphs import wide_and_deep

HEADROOM, ROUNDS = 1.1, (1, 2, 3)


def spend(lesson: Lesson) -> None:
    plot = Plot(
        STAGE,
        x=(0, 55),
        y=(0, HEADROOM * DEEP_COUNTS[1]),
        x_name=phrase("parameters"),
        y_name=phrase("regions"),
        x_ticks=[0, *PRICES],
        y_ticks=lambda span: np.linspace(0, round(span[1] / HEADROOM), 5).tolist(),
    )
    wide, deep, (red, yellow) = Knob(0), Knob(0), wide_and_deep()

    def curve(counts: list[int], rounds: float, color: str) -> Figure:
        along = np.append(np.arange(int(rounds) + 1), rounds)
        x, y = (np.interp(along, (0, *ROUNDS), values) for values in (PRICES, counts))
        marks = plot.dots(x[1:-1], y[1:-1], color, 0.12, "square" if color == red else "disc")
        return Figure(plot.path(np.column_stack([x, y]), color), marks)

    def note(source: str, counts: list[int], rounds: float, color: str | None) -> Live[Formula]:
        x, y = (float(np.interp(rounds, (0, *ROUNDS), values)) for values in (PRICES, counts))
        text = Formula(source, BODY if rounds % 1 else LARGE, color)
        return plot.note(text, x, y, "below right" if color == red else "above left")

    price = Formula(f"+ {layer_price}")
    paid = [plot.note(price, x + layer_price / 2, 0, "below", 0.17) for x in PRICES[:-1]]
    added = [note(f"+ {WIDTH + 1}", WIDE_COUNTS, n - 0.5, red) for n in ROUNDS]
    factors = [note(f"times {WIDTH + 1}", DEEP_COUNTS, n - 0.5, yellow) for n in ROUNDS]
    widths = [note(str(WIDE_COUNTS[n]), WIDE_COUNTS, n, red) for n in ROUNDS[:-1]]
    depths = [note(str(DEEP_COUNTS[n]), DEEP_COUNTS, n, yellow) for n in ROUNDS[:-1]]
    name = Formula(phrase("wide", WIDE_COUNTS[-1]), LARGE, red)
    widths.append(plot.note(name, PRICES[-1], WIDE_COUNTS[-1], "right", 0.25))
    depths.append(note(phrase("deep", DEEP_COUNTS[-1]), DEEP_COUNTS, 3, yellow))
    with lesson.step("chart") as step:
        step.play(lesson.clearing(), Appear(plot))
        start = Live(lambda: plot.bead(PRICES[0], DEEP_COUNTS[0]))
        step.at("start", Appear(start, note(str(DEEP_COUNTS[0]), DEEP_COUNTS, 0, None)))
        lesson.add(Live(lambda: curve(WIDE_COUNTS, wide.value, red)))
        lesson.add(Live(lambda: curve(DEEP_COUNTS, deep.value, yellow)))
        for n, cue in enumerate(("wide", "again", "thrice")):
            step.at(cue, wide.to(n + 1).taking(QUICK if n else SLOW), Appear(paid[n]))
            step.play(Appear(added[n], widths[n]), tempo=0.3)
        step.at("deep", deep.to(1), Pulse(paid[0]), tempo=GENTLE)
        step.play(Appear(factors[0], depths[0]))
        for n, cue, leaving in (2, "second", [*added, *widths[:2]]), (3, "third", []):
            taller = plot.to(y=(0, HEADROOM * DEEP_COUNTS[n]))
            step.at(cue, *map(Vanish, leaving), deep.to(n), taller, tempo=1.8)
            step.play(Appear(factors[n - 1], depths[n - 1]), tempo=0.3)
        step.at("moral", Pulse(*paid))
        step.at("multiply", Pulse(*factors))
