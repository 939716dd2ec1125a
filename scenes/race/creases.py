"""How many creases there are, and how a second layer bends them."""

import numpy as np

import netmath as nm
from netlecture.stage import *

from . import repairs, units
from .experiment import as_inputs, in_degrees
from .facts import CELLS, DEEP, ISLAND, SHALLOW, deep_regions, shallow_regions
from .fields import WORLD, Window, shores
from .maps import FULL, TRUE_COAST, Lane, color_of, title, water

CAPE: Window = (73, 83), (10.5, 17)


def flooded(network: nm.Network, window: Window, camera: Orbit, size: Box, tide: Knob) -> Figure:
    """A part of a graph, in space. As `tide` goes from 0 to 1, the water rises to zero."""
    cells = nm.partition(network, as_inputs(np.transpose(window)).T.tolist())
    theme, heights = current_theme(), network(cells.polygons.corners)
    low = heights.min() - 1e-3
    space = Space(camera, [*cells.domain, (low, heights.max())], (size.width, size.height, 3.4))

    def painted() -> Figure:
        cut = cells.decision(level := low * (1 - tide.value))
        facets = [np.column_stack([corners, network(corners)]) for corners in cut.polygons]
        colors = [theme.tint(color_of(1), 0.85) if dry else water(0.45) for dry in cut.classes]
        glow = 0.8 + 0.06 * (network.trace(cut.polygons.centres).activations[0] > 0).sum(1) % 0.3
        sea = Plane3D((0, 0, 1), level, water(0.8), 0.35 * min(5 * tide.value, 1))
        shore = Lines3D(np.insert(cut.boundary, 2, level, axis=2), theme.ink, 7)
        sheet = Facets(facets, colors, edges=water(0.3), glow=glow)
        return space.paint(sheet, sea, shore) if tide.value else space.paint(sheet)

    return Live(painted)


def predict(lesson: Lesson, lanes: list[Lane], maps: list[Figure]) -> None:
    camera = Orbit(Perspective((3.2, -1.05), turn=-45, tilt=35, distance=FAR, zoom=0.9))
    cape = flooded(DEEP, CAPE, camera, Box(0, 5.6, 0, 4.4), Knob(1))
    with lesson.step("predict") as step:
        moves = [
            lane.to(Box(-7.1, -0.9, 0.1 - 2.9 * lane.side, 2.9 - 2.9 * lane.side)) for lane in lanes
        ]
        step.play(lesson.clearing(*maps), Undim(*(one.land for one in lanes)), *moves, tempo=STEADY)
        ring = outline(lanes[1].band(CAPE[0], heights=CAPE[1]), lesson.theme.ink, 0.04)
        step.meanwhile(camera.swing(turn=30))
        step.play(Appear(ring, cape), Draw(arrow(ring.get_right(), (-0.3, ring.get_y()), width=3)))


def regions(lesson: Lesson, shallow: Lane, deep: Lane) -> None:
    with lesson.step("regions") as step:
        step.at("deep", lesson.clearing(*deep.picture), deep.to(FULL), tempo=STEADY)
        bent = deep.lines(in_degrees(CELLS.creases.segments), width=0.9).faded(0.6)
        step.play(Appear(bent, title("deep_regions", deep_regions, color=deep.hue)), tempo=STEADY)
        step.at("shallow", lesson.clearing(), Appear(*shallow.picture))
        ruled = shallow.lines(units.straight_creases(SHALLOW), width=0.9).faded(0.6)
        step.play(Draw(ruled), tempo=GENTLE)
        step.play(Appear(title("shallow_regions", shallow_regions, color=shallow.hue)))
        fewer = title("fewer", deep_regions, shallow_regions, color=deep.hue)
        step.at("both", lesson.clearing(), Appear(*deep.picture, bent, fewer))
        step.at("where", Dim(deep.land), tempo=GENTLE)


def bent(lesson: Lesson, lane: Lane) -> None:
    loop, straight = max(shores(ISLAND)[0], key=len), units.straight_creases(DEEP)
    middle = np.clip(loop[loop[:, 0].argmax()] - (16, 0), (-140, -42), (140, 62))
    window = (middle[0] - 40, middle[0] + 40), (middle[1] - 18, middle[1] + 18)
    # The crease is traced from the last corner before it enters the close-up.
    is_seen = (abs(loop - middle) < (40, 18)).all(axis=1)
    loop = loop[(np.arange(-1, len(loop)) + (is_seen & ~np.roll(is_seen, 1)).argmax()) % len(loop)]
    along = np.r_[0, np.linalg.norm(np.diff(loop, axis=0), axis=1).cumsum()]
    met = straight[abs(DEEP.up_to(0)(as_inputs(loop))).argmin(axis=1)]
    traced, lit, blue = Knob(0), Knob(1), lesson.theme.unit(0)

    def tracing() -> Figure:
        passed = int(np.searchsorted(along, traced.value))
        pen = [np.interp(traced.value, along, axis) for axis in loop.T]
        ages = np.clip((traced.value - along[1:passed]) / 12, 0, 1)
        fading = zip(met[1:], ages if lit.value else (), strict=False)
        earlier = [lane.lines(one, blue, 6 - 4 * age).faded(lit.value) for one, age in fading]
        turns = lane.dots(loop[1:passed, 0], loop[1:passed, 1], blue, 0.05 + 0.07 * lit.value)
        return Figure(*earlier, lane.path([*loop[:passed], pen], width=7), turns)

    camera = Orbit(above := Perspective(lane.box.center, tilt=90, distance=FAR))
    surface = flooded(ISLAND, window, camera, lane.box, tide := Knob(0))
    ghost = Live(lambda: lane.lines(TRUE_COAST, width=1.2).faded(0.25 * (1 - lit.value)))
    first = Live(lambda: lane.lines(straight, blue, 2))
    close_up = ghost, Live(lambda: lane.area([loop], lane.hue, 0.22)), Live(tracing)
    with lesson.step("bent") as step:
        step.play(lesson.clearing(), Appear(*lane.picture, name := title("layer", 1)))
        step.play(Draw(first), tempo=GENTLE)
        step.at("second", Vanish(lane.land, lane.tag, name), lane.to(FULL, *window), tempo=SLOW)
        step.at("fed", Appear(surface, name := title("fed")))
        aslant = Perspective((0, -1.15), tilt=20, distance=FAR, zoom=0.77)
        step.play(Vanish(first, lane.sea), camera.to(aslant), tempo=1.5)
        step.play(camera.swing(turn=62), tempo=GENTLE)
        step.at("flood", Vanish(name), Appear(title("flooded")), tide.to(1), tempo=SLOW)
        step.play(camera.swing(turn=-55, tilt=6), tempo=GRAND)
        step.play(camera.to(above), tempo=GENTLE)
        step.at("meets", lesson.clearing(), Appear(lane.sea, *close_up, title("crease")))
        step.play(traced.to(along[is_seen.sum() + 1], rate_func=lambda share: share**1.6))
        step.at("close", lane.to(FULL, *WORLD), lit.to(0), tempo=GENTLE)
        step.play(traced.to(along[-1]), tempo=GENTLE)
        repairs.compare(lesson, step, lane)
