"""The same repair to India's coast, made with one unit of each network."""

from netlecture.stage import *
from netmath import Floats

from .facts import DAMAGES, FED, FINISH, REPAIRS
from .fields import WORLD, grid, scores, shores
from .maps import FULL, LANES, Lane, title
from .units import IS_ELSEWHERE, straight_creases


class Repair:
    """The pictures of one network's repair. They follow its map, and its clock makes the turn."""

    def __init__(self, lane: Lane) -> None:
        theme, (loops, crease), side = current_theme(), shores(FED[lane.side]), lane.side
        self.crease = Live(lambda: lane.lines(crease, width=5))
        self.on = Live(lambda: lane.area(loops, theme.ink, 0.13).at_depth(Depth.GRID))
        self.arrow = Live(lambda: lane.arrows(78, 5, -5, theme.accent, 7))

        def changes(is_far: bool) -> Floats:
            return grid()[(lane.field() * scores(lane.final) < 0) & (is_far == IS_ELSEWHERE)]

        gains = Live(lambda: lane.spots(changes(False), theme.accent, 1.2))
        self.marks = gains, Live(lambda: lane.spots(changes(True), theme.second, 1.4))
        slot, span = Box(2.6, 6.4, 3.1, 3.9), (FINISH, FINISH + 1)
        self.slider = Slider(lane.clock, slot, phrase("weight"), span, decimals=None, size=34)
        self.count = Live(lambda: title("disturbed", len(changes(True)), color=theme.second))
        spread = label("spread", min(DAMAGES[side]), max(DAMAGES[side]), size=SMALL)
        total = Label(number(REPAIRS[side][2]), GIANT, theme.second)
        texts = total, label("spots_disturbed", color=theme.second), spread
        self.verdict = Figure(*map(lane.aside, texts, (0.68, 0.42, 0.22)))


def straight(lesson: Lesson, lane: Lane) -> None:
    repair, name = Repair(lane), label("india", size=HUGE).place(lane.point(79, 24))
    push = lane.arrows([76, 77.7, 79.4], [17.5, 17, 16.5], [12.5, 10, 12], width=9)
    with lesson.step("straight") as step:
        step.play(lesson.clearing(), Appear(*lane.picture, lane.truth, name))
        step.at("push", Draw(push), tempo=GENTLE)
        step.at("one", Vanish(push, name, lane.truth), lane.to(FULL, *WORLD), tempo=SLOW)
        step.at("line", Appear(repair.arrow), Draw(repair.crease).taking(GRAND))
        step.at("on", Appear(repair.on, on := label("on", size=HUGE).place(lane.point(-15, -35))))
        step.at("turn", Appear(repair.slider, *repair.marks, repair.count))
        step.play(lane.clock.to(FINISH + 1), tempo=GRAND)
        others = lane.lines(straight_creases(lane.final), width=0.7).faded(0.2)
        step.at("cancel", Vanish(repair.slider, repair.on, on), Draw(others))
        step.play(lane.clock.to(FINISH + 2), tempo=SLOW)


def compare(lesson: Lesson, step: CuedStep, lane: Lane) -> None:
    deep, shallow = Repair(lane), Repair(rival := Lane(0, LANES[0], FINISH + 1))
    step.at("fourth", lesson.clearing(), Appear(*lane.picture, name := title("layer", 4)))
    step.play(Draw(deep.crease), Appear(deep.on, deep.arrow), tempo=GENTLE)
    step.at("turn", Vanish(name), Appear(deep.slider, *deep.marks, deep.count))
    step.play(lane.clock.to(FINISH + 1), tempo=SLOW)
    step.play(Vanish(deep.slider, deep.count), lane.to(LANES[1]), tempo=STEADY)
    above = *rival.picture, shallow.crease, shallow.on, *shallow.marks, shallow.arrow
    step.play(Appear(*above, shallow.verdict, deep.verdict))
