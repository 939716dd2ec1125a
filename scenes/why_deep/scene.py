from functools import partial
from itertools import pairwise

from netlecture.stage import *
from netmath import random_network

from .chart import chart
from .facts import DEPTH, DOMAIN, LAYERS, estimate
from .gaps import Gaps
from .layers import drop, triangle
from .parabola import LEFT, MIDDLE, RIGHT, Parabola
from .product import multiply, three_networks
from .waves import stack


class WhyDeep(Lesson):
    def construct(self) -> None:
        gaps, graph = Gaps(self), Parabola(LEFT, Knob(0))
        with self.step("multiply") as step:
            multiply(step, self)
        for play in (gaps.guess, gaps.predict, gaps.same, gaps.why, gaps.mend):
            with self.step(play.__name__) as step:
                play(step)
        with self.step("triangle") as step:
            triangle(step, self)
        with self.step("drop") as step:
            drop(step, self, graph)
        with self.step("price") as step:
            self.pay_for_joints(step, graph)
            chart(step, self)
        self.sum_up(Parabola(MIDDLE, Knob(0)))

    def pay_for_joints(self, step: CuedStep, graph: Parabola) -> None:
        xs, whole = estimate(DEPTH).knots[:-1], graph.to(LEFT, DOMAIN, DOMAIN, equal=True)
        step.play(self.clearing(graph, graph.target, graph.output), whole, graph.waves.to(DEPTH))
        rival = NetworkDiagram(random_network([1, len(xs), 1], seed=0), RIGHT.inset(bottom=0.2))
        step.play(Appear(rival))
        beads = Appear(*(graph.bead(x, x**2, radius=0.1) for x in xs), lag_ratio=0.3)
        step.at("joints", beads, Pulse(*reversed(rival.column(1)), lag_ratio=0.3), tempo=GENTLE)

    def sum_up(self, graph: Parabola) -> None:
        repairs, rows = [Live(partial(graph.repair, k)) for k in LAYERS], stack(1.6, 3.3, 0.8)
        with self.step("summary") as step:
            three_networks(step, self)
            step.at("curve", self.clearing(), Appear(graph, graph.square), Draw(graph.target))
            step.at("waves", graph.to(LEFT), Appear(graph.output), tempo=0.8)
            for layer, repair in enumerate(repairs, 1):
                step.play(graph.waves.to(layer), Appear(repair), tempo=0.5)
            step.at("scale", Become(repairs[0], rows[0][0], keep=True), tempo=1.5)
            step.at("layers", Appear(rows[0][1]))
            for above, below in pairwise(rows):
                step.play(Become(above[0], below[0], keep=True), tempo=STEADY)
                step.play(Appear(below[1]), tempo=0.3)
        with self.step("next") as step:
            step.play(Vanish(*(part for row in rows for part in row)), graph.to(MIDDLE))
