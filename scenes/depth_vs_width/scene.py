from netlecture.stage import *

from . import catches, copying, facts, hinges, price
from .facts import DOMAIN, FINE
from .graphs import Graph, price_bar, unit_plot, wide_and_deep, zoom

SLIVER = FINE.knots[164], FINE.knots[172]


class DepthVsWidth(Lesson):
    def construct(self) -> None:
        self.pull_back()
        picture = copying.second_layer(self, hinges.four_sweeps(self), relay := copying.Relay())
        copying.fall_short(self, relay, picture, copying.stack_layers(self, relay.both))
        price.count_parameters(self)
        price.spend(self)
        catches.sum_up(self, *catches.tied_together(self))

    def pull_back(self) -> None:
        plot, (red, yellow) = unit_plot(UNDER_HEADLINE, SLIVER), wide_and_deep()
        joints = Live(lambda: plot.dots(FINE.joints, FINE.values[1:-1], red, 0.04))
        count = plot.note(label("count", facts.regions, size=LARGE), 1, 1, "above left", 0.35)
        with self.step("hook") as step:
            step.play(Appear(plot), Draw(Graph(plot, FINE).line).taking(GENTLE))
            step.at("out", Appear(sliver := Live(lambda: plot.band(SLIVER, opacity=0.2))))
            step.play(zoom(plot, DOMAIN), tempo=GRAND)
            step.at("all", Vanish(sliver), Appear(count))
            step.at("wide", plot.to(UNDER_HEADLINE.inset(top=1.8)), Appear(joints), tempo=GENTLE)
            step.at("price", Draw(price_bar("one_layer", facts.wide_price, 2.4, red)))
            step.at("deep", Draw(deep := price_bar("this_network", facts.price, 1.5, yellow)))
            step.at("fewer", Pulse(joints))
            step.at("how", Vanish(joints), Pulse(deep[1]))
