"""How many creases there are, and how later layers bend them."""

import numpy as np

import netmath as nm
from netlecture.stage import *

from . import repairs, units
from .experiment import as_inputs, in_degrees
from .facts import CELLS, DEEP, ISLANDS, REGIONS
from .fields import WORLD, shores
from .maps import FULL, LANES, TRUE_COAST, Lane, title, water

ASLANT = Perspective((0, -0.85), tilt=30, distance=FAR, zoom=0.86)


def flooded(network: nm.Network, lane: Lane, tide: Knob) -> tuple[Orbit, Figure, Figure]:
    """The graph over a map, from above at first. As `tide` goes to 1, the water rises to zero."""
    theme, camera, box = current_theme(), Orbit(lane.overhead), lane.box
    cells = nm.partition(network, as_inputs(np.transpose([lane.x_range, lane.y_range])).T.tolist())
    low, high = np.quantile(network(cells.polygons.corners), (0, 1)) - (1e-3, 0)
    space = Space(camera, [*cells.domain, (low, high)], (box.width, box.height, 2.8))
    coast = as_inputs(Box(*lane.x_range, *lane.y_range).crop_lines(TRUE_COAST)[..., :2])

    def lifted(points: nm.Floats) -> nm.Floats:
        return np.concatenate([points, network(points)], axis=-1)

    def painted() -> Figure:
        cut = cells.decision(level := low * (1 - tide.value))
        colors = [theme.tint(lane.hue, 0.62) if dry else water(0.25) for dry in cut.classes]
        sheet = Facets(list(map(lifted, cut.polygons)), colors, edges=water(0.7))
        sea = Plane3D((0, 0, 1), level, water(0.8), 0.25 * min(5 * tide.value, 1))
        shore = Lines3D(np.insert(cut.boundary, 2, level, axis=2), theme.ink, 7)
        return space.paint(sheet, sea, shore) if tide.value else space.paint(sheet)

    ghost = Live(lambda: lines(space.to_frame(lifted(coast)), width=1.5).faded(0.4))
    first = Live(lambda: lines(space.to_frame(lifted(cells.creases.of(0))), theme.unit(0), 6))
    return camera, Live(painted), Figure(ghost, first)


def predict(lesson: Lesson, shallow: Lane, deep: Lane) -> None:
    pair = Box(-4.4, 4.1, 0, 3.05), Box(-4.4, 4.1, -3, 0.05)
    with lesson.step("predict") as step:
        step.play(lesson.clearing(), Appear(*deep.picture))
        step.at("in", deep.to(FULL, (69.5, 86), (10, 17.5)), tempo=GENTLE)
        camera, cape, _ = flooded(DEEP, deep, Knob(1))
        step.at("flat", Appear(cape))
        step.play(Vanish(*deep.picture), camera.to(ASLANT), tempo=GENTLE)
        step.play(camera.swing(tilt=-12), tempo=SLOW)
        step.play(camera.to(deep.overhead), tempo=GENTLE)
        step.play(Appear(*deep.picture), tempo=0.2)
        step.play(Vanish(cape), deep.to(pair[1], *WORLD), shallow.to(pair[0]), tempo=GENTLE)
        step.play(Appear(*shallow.picture))


def regions(lesson: Lesson, shallow: Lane, deep: Lane) -> None:
    bent = Live(lambda: deep.lines(in_degrees(CELLS.creases.segments), width=0.9).faded(0.6))
    with lesson.step("regions") as step:
        step.at("deep", lesson.clearing(*deep.picture), deep.to(FULL), shallow.to(FULL), tempo=1)
        step.play(Appear(bent, title("deep_regions", REGIONS[1], color=deep.hue)), tempo=STEADY)
        step.at("shallow", lesson.clearing(), Appear(*shallow.picture))
        name = title("shallow_regions", REGIONS[0], color=shallow.hue)
        step.play(Draw(shallow.ruled), tempo=GRAND)
        step.at("count", Appear(name))
        step.at("both", Vanish(name), shallow.to(LANES[0]), deep.to(LANES[1]), tempo=1)
        counts = [one.tally(REGIONS[one.side], "regions") for one in (shallow, deep)]
        step.play(Appear(*deep.picture, bent, *counts, shallow.wrong(0.2), deep.wrong(0.2)))
        step.at("where", lesson.clearing(*shallow.picture, shallow.ruled), shallow.to(FULL))


def bent(lesson: Lesson, lane: Lane) -> None:
    loop, blue = max(shores(ISLANDS[0])[0], key=len), lesson.theme.unit(0)
    legs = (np.roll(loop, -1, axis=0) - loop) @ (1, 1j)
    turns = abs(np.angle(legs / np.roll(legs, 1), deg=True))
    x, y = loop[sharpest := (turns * (abs(loop - (0, 10)) < (130, 60)).all(axis=1)).argmax()]
    window, ways = ((x - 9, x + 9), (y - 4.1, y + 4.1)), legs[[sharpest - 1, sharpest]]
    ghost = Live(lambda: lane.lines(TRUE_COAST, width=1.5).faded(0.4))
    first = Live(lambda: lane.lines(units.straight_creases(DEEP), blue, 2))
    with lesson.step("bent") as step:
        step.play(lesson.clearing(), Appear(*lane.picture, ghost, name := title("layer", 1)))
        step.play(Draw(first), tempo=GENTLE)
        step.at("second", Vanish(lane.land, lane.tag, name), lane.to(FULL, *window), tempo=SLOW)
        camera, *sheet = flooded(ISLANDS[0], lane, tide := Knob(0))
        step.at("fed", Appear(*sheet, name := title("fed")))
        step.play(Vanish(first, ghost, lane.sea), camera.to(ASLANT), tempo=GENTLE)
        step.at("flood", tide.to(1), camera.swing(turn=13, tilt=4), tempo=6)
        step.play(Vanish(name), camera.to(lane.overhead), tempo=SLOW)
        along = np.column_stack([ways.real, ways.imag, (0, 0)]) / abs(ways)[:, None]
        tails = lane.point(x, y) + along * [[-1.6], [1.6]]
        downhill = Figure(*map(arrow, tails, tails + 1.3 * np.cross(along, (0, 0, 1))))
        names = [label("downhill").beside(one, "right").backed() for one in downhill]
        step.at("tilts", Draw(downhill), Appear(*names))
        corners = Live(lambda: lane.dots(loop[turns > 25, 0], loop[turns > 25, 1], blue, 0.17))
        step.at("turns", Appear(corners), Draw(path(arc(lane.point(x, y), 0.5), width=5)))
        flat = lane.sea, first, ghost, *lane.reach(ISLANDS[0], lane.hue, 0.4)
        step.at("close", Appear(*flat), tempo=0.2)
        step.play(lesson.clearing(*flat, corners), Appear(title("crease", 2)))
        step.play(lane.to(FULL, *WORLD), Dim(first), tempo=SLOW)
        second = lane.lines(in_degrees(CELLS.creases.of(1)), lesson.theme.unit(3), 2).faded(0.3)
        step.at("third", lesson.clearing(*flat[:3]), Appear(second, title("crease", 3)))
        step.play(Draw(*lane.reach(ISLANDS[1], lane.hue, 0.4)), tempo=GENTLE)
        repairs.compare(lesson, step, lane)
