"""What stands beside or above the networks: their fits, their loss, and their formulas."""

import numpy as np

from netlecture.stage import (
    Box,
    Figure,
    Formula,
    Knob,
    Live,
    Plot,
    current_theme,
    label,
    lines,
    path,
)
from netmath import Activation, Network, relu, sigmoid

from ..shared.bike_plot import BikePlot
from ..shared.bikes import DAY, DAYS_OFF
from . import facts
from .chain import LAST_WEIGHT, Chain, dial, fraction
from .web import Web, colour, nudge_colour, unit

BESIDE = Box(-6.6, -1.6, -1.2, 2.4)
"""Where the network stands while its fit is shown."""


def caption(layers: int) -> Figure:
    words = label("one_layer", size=40) if layers == 1 else label("layers", layers, size=40)
    return words.place((BESIDE.left + 0.5, -1.95), "left")


class Fits:
    """The sigmoid network's graph is dashed, and the ReLU network's solid."""

    def __init__(self, top: float) -> None:
        self.plot, self.step = BikePlot(Box(-1.1, 6.8, -2.9, top), top=580), Knob(0)
        self.data = Figure(self.plot, self.plot.credit(), self.plot.averages(DAYS_OFF))
        self.turn = Knob(0.5)
        self.count = Live(self._count)

    def shallow(self, activation: Activation) -> Figure:
        return self._fit(facts.SHALLOW[activation])

    def deep(self, activation: Activation) -> Figure:
        def fit() -> Figure:
            network = facts.RUNS[activation].at(self.step.value)
            return self._fit(facts.in_bikes(facts.turned(network, 0, self.turn.value)))

        return Live(fit)

    def _count(self) -> Figure:
        words = label("count", round(self.step.value), size=40)
        return words.place((BESIDE.left + 0.5, -2.6), "left")

    def _fit(self, network: Network) -> Figure:
        is_relu = network.activation == relu
        hours, key = np.linspace(*DAY, 185), self.plot.point(0.3, 535) - (0, 0.6 * (not is_relu), 0)
        name = "relu_error" if is_relu else "sigmoid_error"
        words = label(name, facts.error(network), size=40, color=colour(network.activation))
        return Figure(
            self.plot.path(np.column_stack([hours, network(hours)]), dashed=not is_relu),
            path([key, key + (0.7, 0, 0)], width=5.5, dashed=not is_relu),
            words.place(key + (0.9, 0, 0), "left"),
        )


class Stuck:
    """The sigmoid network's line, as its first and last weights are turned."""

    def __init__(self, chain: Chain) -> None:
        self.turn, self._early = Knob(0.5), chain.turn
        plot = BikePlot(Box(-1.1, 6.8, 0, 3.8))
        self.line = Live(lambda: plot.graph(self._network(), over=DAY, dashed=True))
        self.fit = Figure(plot, plot.credit(), plot.averages(DAYS_OFF), self.line)
        centre = chain.centre(LAST_WEIGHT)
        self.dial = Figure(
            Live(lambda: dial(centre, self.turn.value)),
            label("last", size=40).place(centre + (0, 0.8)),
        )
        self.name = label("vanishing", size=60).place((0, -1))

    def loss(self) -> Figure:
        losses, level = facts.EARLY_LOSS, facts.EARLY_LOSS[0]
        slot, span = Box(-6.8, -1.7, 0.45, 3.25), (0, 1.7 * level)
        plot = Plot(slot, (0, 1), span, x_name="", y_name="", x_ticks=[], y_ticks=[0])
        return Figure(
            plot,
            label("loss", size=40).place(plot.point(0, span[1]) + (0, 0.35, 0)),
            label("early", size=40).place(plot.point(0.7, 0) - (0, 0.35, 0)),
            plot.path(np.column_stack([facts.TURNS, losses]), current_theme().second),
            label("flat", 0, size=44).place(plot.point(0.5, level) + (0, 0.55, 0)),
            Live(
                lambda: plot.dots(
                    self._early.value,
                    np.interp(self._early.value, facts.TURNS, losses),
                    radius=0.16,
                )
            ),
        )

    def _network(self) -> Network:
        network = facts.turned(facts.start(sigmoid), 0, self._early.value)
        return facts.in_bikes(facts.turned(network, facts.depth, self.turn.value))


def rivals(turn: Knob) -> tuple[Figure, Figure]:
    """The ReLU network, and then the sigmoid one with the dial that the two share."""
    upper, lower = Web(Box(-6.6, -1.6, 1.4, 3.6)), Web(Box(-6.6, -1.6, -1.9, 0.3))
    centre = np.array([-6.55, 0.85])
    wires = [(centre, web.first_weight()) for web in (upper, lower)]
    return upper.picture(relu), Figure(
        lower.picture(sigmoid),
        lines(wires, nudge_colour()),
        Live(lambda: dial(centre, turn.value)),
        label("early", size=40).place(centre + (0.55, 0), "left"),
    )


def options() -> list[Formula]:
    return [
        Formula(fraction(1 / option), 64).place((x, 1.4))
        for option, x in zip(facts.OPTIONS, (-1.8, 0.8, 4.2), strict=True)
    ]


def recipe(activation: Activation) -> tuple[Figure, Figure]:
    """A large unit, and how it is computed."""
    level, source, cost = (
        (2, "max(0, z)", "comparison")
        if activation == relu
        else (-1.3, "frac(1, 1 + e^(-z))", "exponential")
    )
    return unit(activation, (-5.2, level), 1.2), Figure(
        Formula(source, 64).place((-2.1, level)),
        label(cost, size=46).place((-0.1, level), "left"),
    )
