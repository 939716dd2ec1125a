from netlecture.stage import *

from . import catches, chart, copying, facts, hinges, price
from .facts import DOMAIN, FINE
from .graphs import Graph, unit_plot, wide_and_deep, zoom

SLIVER = FINE.knots[164], FINE.knots[172]


def price_bar(name: Label, parameters: int, height: float, color: str) -> tuple[Animation, ...]:
    ends = [(-6.2, height), (-6.2 + 12.3 * parameters / facts.wide_price, height)]
    return Draw(path(ends, color, 14)), Appear(name.place((-6.3, height + 0.38), "left"))


class DepthVsWidth(Lesson):
    def construct(self) -> None:
        self.pull_back()
        copying.stack_layers(self, *hinges.four_sweeps(self))
        price.count_regions(self, *price.count_parameters(self))
        chart.spend(self)
        catches.tied_together(self, graph := catches.at_random(self))
        catches.sum_up(self, graph)

    def pull_back(self) -> None:
        plot, (red, yellow) = unit_plot(UNDER_HEADLINE, SLIVER), wide_and_deep()
        joints = Live(lambda: plot.dots(FINE.joints, FINE.values[1:-1], red, 0.04))
        count = plot.note(label("count", facts.regions, size=LARGE), 1, 1, "above left", 0.35)
        wide = label("one_layer", facts.joints, facts.wide_price, size=HEADLINE, color=red)
        deep = label("this_network", facts.price, size=HEADLINE, color=yellow)
        with self.step("hook") as step:
            step.play(Appear(plot), Draw(Graph(plot, FINE).line).taking(GENTLE))
            step.at("out", Appear(sliver := Live(lambda: plot.band(SLIVER, opacity=0.2))))
            step.play(zoom(plot, DOMAIN), tempo=GRAND)
            step.at("all", Vanish(sliver), Appear(count))
            step.at("wide", plot.to(UNDER_HEADLINE.inset(top=1.8)), Appear(joints), tempo=GENTLE)
            step.at("price", *price_bar(wide, facts.wide_price, 2.4, red))
            step.at("deep", *price_bar(deep, facts.price, 1.5, yellow))
            step.at("fewer", Pulse(joints))
            step.at("how", Vanish(joints), Pulse(deep))
