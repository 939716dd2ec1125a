"""India's coast is brought to its true tip, with one unit of each network."""

from netlecture.stage import *
from netmath import Floats

from .facts import FED, FINISH, far_share
from .fields import IS_COASTAL, grid, scores, shores
from .maps import LANES, Lane, title
from .units import INDIA, IS_ELSEWHERE, TARGET, along_coasts, straight_creases

BESIDE, CLOSE_UP = Box(-7.2, 2.3, -2.5, 2.5), Box(2.2, 7.0, -2.94, 2.95)


class Repair:
    """The pictures of one network's repair. They follow its map, and its clock makes the turn."""

    def __init__(self, lane: Lane) -> None:
        theme, near = current_theme(), Lane(lane.side, CLOSE_UP, lane.clock, INDIA)
        self.on, self.crease = lane.reach(FED[lane.side], theme.ink, 0.1)
        frame = Live(lambda: outline(lane.band(INDIA[0], heights=INDIA[1]), theme.accent, 0))
        rim, before = outline(near.sea, theme.accent, 0), shores(lane.final)[1]
        name = label("india", size=LARGE).place(near.point(78.5, 23)).backed()
        self.close_up = near.sea, near.land, near.lines(before, dashed=True), frame, rim, name
        aim = label("target", color=theme.accent).beside(near.point(*TARGET), "below", 0.4)
        self.target = near.bead(*TARGET, theme.accent, 0.17), aim.backed()
        self.push = near.arrows(TARGET[0], 15.5, TARGET[1] + 1, width=9)

        def changed() -> Floats:
            return grid()[(lane.field() * scores(lane.final) < 0) & IS_ELSEWHERE]

        self.marks = Live(lambda: lane.spots(changed(), theme.second, 1.1))
        slot, span = Box(2.8, 6.6, 3.1, 3.9), (FINISH, FINISH + 1)
        self.slider = Slider(lane.clock, slot, phrase("weight"), span, decimals=None, size=34)
        self.count = Live(lambda: title("disturbed", len(changed()), color=theme.second))
        self.left = Live(lambda: title("retuned", len(changed()), color=theme.second))


def straight(lesson: Lesson, lane: Lane) -> None:
    repair, creases = Repair(lane), straight_creases(lane.final)
    coasts = lane.fill(IS_COASTAL.astype(float) - 0.5, lesson.theme.accent, 0.6)
    with lesson.step("straight") as step:
        step.play(Dim(lane.land), Appear(coasts.at_depth(Depth.GUIDE), title("far", far_share)))
        endless = lane.lines(along_coasts(creases), width=7)
        step.at("stop", Dim(lane.ruled), Draw(endless), tempo=SLOW)
        step.at("suppose", lesson.clearing(*lane.picture), lane.to(BESIDE), tempo=0.7)
        step.play(Undim(lane.land), Appear(*repair.close_up))
        step.at("push", Draw(repair.push), Appear(*repair.target))
        step.at("every", Appear(others := lane.lines(creases, width=0.7).faded(0.35)))
        step.at("one", Vanish(others), Draw(repair.crease), tempo=GENTLE)
        step.at("on", Appear(repair.on, on := label("on", size=HUGE).place(lane.point(-15, -40))))
        step.at("turn", Vanish(repair.push), Appear(repair.slider, repair.marks, repair.count))
        step.play(lane.clock.to(FINISH + 1), tempo=GRAND)
        done = Vanish(repair.slider, repair.on, on, repair.count, repair.crease)
        step.at("cancel", done, Draw(others.copy()), Appear(repair.left))
        step.play(lane.clock.to(FINISH + 2), tempo=SLOW)


def compare(lesson: Lesson, step: CuedStep, lane: Lane) -> None:
    deep, shallow = Repair(lane), Repair(rival := Lane(0, LANES[0], Knob(FINISH)))
    step.at("fourth", lesson.clearing(lane.sea), Appear(lane.land, name := title("crease", 4)))
    step.play(Draw(deep.crease), Appear(deep.on, lane.tag), tempo=GENTLE)
    step.at("same", Vanish(name), lane.to(BESIDE), tempo=0.9)
    step.play(Appear(*(aids := (*deep.close_up, *deep.target, deep.slider))))
    step.play(lane.clock.to(FINISH + 1), tempo=GENTLE)
    step.at("turn", Appear(deep.marks), tempo=STEADY)
    step.at("both", Vanish(*aids, deep.marks), lane.to(LANES[1]), tempo=0.8)
    names = [label("on", size=LARGE).place(one.point(78, -8)) for one in (rival, lane)]
    step.play(Appear(*rival.picture, shallow.crease, shallow.on, *names))
