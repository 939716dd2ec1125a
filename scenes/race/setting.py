"""Before the race: the task, the two networks, and the rules."""

import numpy as np

import netmath as nm
from netlecture.stage import *

from .experiment import BATCH, LAND, TEST, TRAINING, as_inputs, in_degrees
from .facts import FILMS, FINALS, budget
from .maps import NAMES, TRUE_COAST, TRUTH, Map, color_of, water

ATLAS, SPOT, MOST_SPOTS = Box(-6.9, 6.9, -3.0, 3.1), (20, 10), 5000


def task(lesson: Lesson) -> None:
    theme, atlas, progress = lesson.theme, Map(ATLAS, has_ticks=True), Knob(0)

    def spots() -> Figure:
        count, radius = int(MOST_SPOTS**progress.value), 0.12 - 0.09 * progress.value
        (x, y), is_land = in_degrees(TRAINING.inputs[:count]).T, TRAINING.targets[:count, 0] == 1
        sea = atlas.dots(x[~is_land], y[~is_land], water(0.5), 0.8 * radius, "diamond")
        return Figure(sea, atlas.dots(x[is_land], y[is_land], theme.accent, 1.2 * radius, "square"))

    guides = atlas.lines([[(SPOT[0], -60), SPOT], [(-180, SPOT[1]), SPOT]], width=3, dashed=True)
    place = label("spot", *SPOT, size=LARGE).beside(atlas.point(*SPOT), "above right")
    answer = label("land", size=LARGE, color=theme.accent).beside(atlas.point(*SPOT), "below right")
    credit = label("credit", size=SMALL, color=theme.muted).place(atlas.point(80, -55)).backed()
    with lesson.step("task") as step:
        step.at("point", Appear(atlas, atlas.sea, spot := atlas.bead(*SPOT)))
        step.at("place", Draw(guides), Appear(place.backed()))
        step.at("more", Appear(answer.backed(), marks := Live(spots)))
        step.meanwhile(progress.to(1, rate_func=linear), until="map")
        step.at("many", Vanish(guides, place, answer, spot))
        step.at("map", Appear(atlas.fill(TRUTH, theme.accent, 0.6)), tempo=STEADY)
        step.play(Vanish(marks), tempo=STEADY)
        step.at("nobody", Appear(credit), Draw(atlas.lines(TRUE_COAST, theme.ink, 2.5)).taking(9))


def _rival(side: int) -> tuple[Figure, ...]:
    network, color = FINALS[side], color_of(side)
    slot = (Box(-6.7, -0.3, -2.95, 3.9), Box(0.5, 6.7, -1.5, 0.9))[side]
    colors = [[current_theme().ink] * 2, *([color] * n for n in network.widths), [color]]
    diagram = NetworkDiagram(network, slot, colors=colors, most_shown=110, end_radius=0.12)
    sizes, (x, y) = (len(network.widths), network.widths[0]), ((-0.3, 3.45), (3.6, -1.95))[side]
    shape = label(f"{NAMES[side]}_shape", *sizes[1 - side :], size=HEADLINE, color=color)
    price = label("parameters", network.n_parameters).place((x, y - 0.6))
    return diagram, shape.place((x, y)), price


def rivals(lesson: Lesson) -> None:
    theme, span, east = lesson.theme, (-100, 140), np.arange(-99.5, 140)
    is_land, inputs = LAND[79, 80:320], as_inputs([(x, 0.5) for x in east])
    # Of the early slices, that which has the most of both kinds of mistake for its height.
    early = [network(inputs)[:, 0] for film in FILMS for network in film[9:22]]
    mistakes = [min(-y[is_land].clip(max=0).sum(), y[~is_land].clip(0).sum()) for y in early]
    y = early[np.argmax(mistakes / np.ptp(early, axis=1))]
    floor, profile, slot = 1.15 * y.min(), np.column_stack([east, y]), STAGE.inset(0.9, top=1.6)
    along, heights = phrase("equator"), (floor, y.max() + 0.22 * np.ptp(y))
    ground = theme.tint(theme.muted, 0.2)
    plot = Plot(slot, span, heights, x_name=along, y_name="", x_ticks=(), y_ticks=[0], grid=False)
    strip = Map(Box(plot.box.left - 0.3, plot.box.right + 0.2, 2.1, 3.9), (span, (-17, 18)))
    world = strip.sea, strip.fill(TRUTH, theme.accent, 0.6), strip.horizontal(0.5, theme.ink)
    hills = plot.area([[*profile, (span[1], floor), (span[0], floor)]], ground, 1)
    level, name = Knob(floor), label("score").beside(plot.point(span[0], 0), "left", 0.45)
    sea = Live(lambda: plot.band(span, water(0.4), 1, heights=(floor, level.value)).at_depth(-4))
    beads = [plot.bead(x + 0.5, 0) for x in east[:-1][np.diff(y > 0)]]
    coast = label("coastline", size=HEADLINE).beside(beads[-1], "above right", 0.1)
    bands = Figure(*(plot.band((x - 0.5, x + 0.5), theme.accent, 0.2) for x in east[is_land]))

    def costs(is_wrong: nm.Bools, name: str, side: Side) -> Figure:
        wrong = profile[is_wrong]
        worst = plot.point(*wrong[abs(wrong[:, 1]).argmax()])
        text = label(name, size=HEADLINE, color=theme.second).beside(worst, side, 0.25).backed()
        return Figure(plot.lines([[(end[0], 0), end] for end in wrong], theme.second, 3), text)

    with lesson.step("rivals") as step:
        step.play(Appear(headline("budget", budget)))
        step.at("wide", lesson.clearing(), Appear(*_rival(0)))
        step.at("deep", Appear(*_rival(1)))
        step.at("score", lesson.clearing(), Appear(plot, name, *world))
        step.play(Appear(hills), Draw(plot.path(profile)).taking(GENTLE))
        step.at("flood", Appear(sea), level.to(0))
        step.at("coast", Appear(plot.horizontal(0), *beads, coast))
        step.at("loss", Vanish(coast), Appear(bands), tempo=STEADY)
        step.at("drowned", Draw(costs(is_land & (y < 0), "drowned", "below left")))
        step.at("raised", Draw(costs(~is_land & (y > 0), "raised", "above right")))


def rules(lesson: Lesson) -> None:
    theme, atlas, taken = lesson.theme, Map(ATLAS, has_ticks=True), Knob(0)
    spots, is_land = in_degrees(TRAINING.inputs), TRAINING.targets[:, 0] == 1
    seen = atlas.spots(spots[~is_land], water(0.4)), atlas.spots(spots[is_land], theme.accent)
    batch = Live(lambda: atlas.spots(spots[BATCH * int(taken.value) :][:BATCH], theme.ink, 3))
    with lesson.step("rules") as step:
        step.play(lesson.clearing(), Appear(atlas, *seen, name := headline("training", len(spots))))
        step.at("batch", Vanish(name), Appear(batch, name := headline("batch", BATCH)))
        step.meanwhile(taken.to(20, rate_func=linear), until="test")
        step.at("adam", Vanish(name), Appear(name := headline("adam")))
        step.at("tune", Vanish(name), Appear(headline("settings")))
        hidden = atlas.spots(in_degrees(TEST.inputs), theme.muted), headline("test", len(TEST))
        step.at("test", lesson.clearing(atlas), Appear(*hidden))
