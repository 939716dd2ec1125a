"""How a network's diagram is drawn, from a description of what it shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import geometry
from netlecture.stage.changing import Parts
from netlecture.stage.components.formulas import sign
from netlecture.stage.diagram.icons import activation_graphs
from netlecture.stage.diagram.wiring import Arrangement, Bias, Node, Weight, Wiring
from netlecture.stage.knobs import AnyKnob, NetworkKnob
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import DIMMED, Depth, Figure, Shape, arrow, dots, lines
from netlecture.stage.text import SMALL, Formula
from netmath import Floats, Network, as_piecewise

Content: TypeAlias = Literal["name", "value", "sum", "graph", "activation", "unknown"]
Input: TypeAlias = ArrayLike | AnyKnob[Any, Any] | Callable[[], ArrayLike]
Source: TypeAlias = Network | NetworkKnob | Callable[[], Network]
Written: TypeAlias = Literal["number", "symbol"]

_SMALLEST_WITH_TEXT = 0.3
_MOST_ARROWS_TO_A_NODE = 3
_MOST_COLORED_UNITS = 5
_MOST_NAMED_LAYERS = 5
_BIAS_ARROW = 0.42
GRAPH_SHARE = 0.64
"""How far graphs with one scale reach from the middle of a node, as a share of its radius."""


@dataclass(frozen=True)
class Look:
    networks: Sequence[Source]
    arrangement: Arrangement
    at: Input | None
    names: Sequence[Sequence[str]] | None
    colors: Sequence[Sequence[str]] | None
    decimals: int | None
    usual_content: Content
    domains: Sequence[Sequence[float]] = ()
    heights: Sequence[float] | None = None
    contents: Mapping[Node, Content] = field(default_factory=dict)
    written: Mapping[Weight | Bias, Written] = field(default_factory=dict)
    lit: frozenset[Weight | Node] = frozenset()

    def wiring(self) -> Wiring:
        return Wiring([_network_now(one) for one in self.networks], self.arrangement)


def _network_now(source: Source) -> Network:
    if isinstance(source, Network):
        return source
    return source.value if isinstance(source, NetworkKnob) else source()


class Drawing:
    def __init__(self, look: Look) -> None:
        self._look, self._theme = look, current_theme()
        self.wiring = wiring = look.wiring()
        self._radius = wiring.radius
        self._names = look.names or _names_in_a_row(wiring.networks)
        self._colors = look.colors or _usual_colors(wiring)
        self._text_size = _text_size(self._radius)
        at = look.at.value if isinstance(look.at, AnyKnob) else look.at
        at = at() if callable(at) else at
        self._sums, self._values = ([], []) if at is None else wiring.pass_forward(at)

    def parts(self) -> Parts:
        wiring, written = self.wiring, self._look.written
        elided = (k for k, size in enumerate(wiring.sizes) if size > len(wiring.shown[k]))
        wires: Parts = {}
        for layer in range(len(wiring.layers)):
            if wiring.is_dense(layer):
                wires |= self._fans(layer)
            else:
                wires |= {wire: self.wire(wire) for wire in wiring.wires(layer)}
        return {
            **wires,
            **{node: self._node(node) for node in wiring.centres},
            **{("left out", column): self._ellipsis(column) for column in elided},
            **{key: self._bias_arrow(key) for key in written if isinstance(key, Bias)},
            **{("text", key): self._parameter(key, form) for key, form in written.items()},
        }

    def color_of(self, thing: Node | Weight | Bias) -> str:
        """A wire has the colour of the unit that it feeds, or else of the node that it leaves."""
        if isinstance(thing, Weight):
            source, target = thing.ends
            return self.color_of(target if self.wiring.holds_units(target.column) else source)
        node = thing.node if isinstance(thing, Bias) else thing
        return self._colors[node.column][node.index]

    def _content(self, node: Node) -> Content:
        content = self._look.contents.get(node, self._look.usual_content)
        if content == "activation" and not self.wiring.holds_units(node.column):
            return "name"
        return "name" if content in ("graph", "unknown") and not node.column else content

    def _is_switched(self, node: Node, on: bool) -> bool:
        """Whether this is a unit that shows its value, and is on, or off."""
        if self._content(node) != "value" or not self.wiring.holds_units(node.column):
            return False
        return bool(self._sums[node.column][node.index] > 1e-12) == on

    def _is_dimmed(self, thing: Node | Weight | Bias) -> bool:
        lit = self._look.lit
        return bool(lit) and (thing.node if isinstance(thing, Bias) else thing) not in lit

    def wire(self, wire: Weight) -> Figure:
        color, width = self.color_of(wire), min(4, 8 * self._radius)
        if self._is_dimmed(wire) or any(self._is_switched(end, on=False) for end in wire.ends):
            color, width = self._theme.tint(color, DIMMED), 0.7 * width
        elif self._look.lit:
            width *= 1.6
        start, end = self.wiring.ends_of(wire)
        is_crowded = self.wiring.sizes[wire.layer] > _MOST_ARROWS_TO_A_NODE
        is_plain = is_crowded or self._look.arrangement.downward
        head = 0 if is_plain or self._radius < _SMALLEST_WITH_TEXT else 0.28 * self._radius
        return arrow(start, end, color, width, head=head).named("edge")

    def _fans(self, layer: int) -> Parts:
        """A dense layer: a shape for all the wires into each node, under any wires that are lit.

        Off units dim only the wires into them.
        """
        wiring, parts = self.wiring, Parts()
        targets, width = wiring.column(layer + 1), min(2, 8 * self._radius)
        # So that many wires do not merge into a solid block.
        strength = max(0.4, min(1, 6 / len(wiring.shown[layer])))
        lit = [one for one in self._look.lit if isinstance(one, Weight) and one.layer == layer]
        for target, ends in zip(targets, wiring.ends_in(layer), strict=True):
            is_dimmed = self._look.lit or self._is_switched(target, on=False)
            color = self.color_of(Weight(layer, wiring.shown[layer][0], target.index))
            color = self._theme.tint(color, DIMMED * strength**0.5 if is_dimmed else strength)
            parts["fan", target] = lines(ends, color, width).at_depth(Depth.GUIDE).named("edge")
        shown = (wire for wire in lit if all(end in wiring.centres for end in wire.ends))
        return parts | {wire: self.wire(wire) for wire in sorted(shown)}

    def _node(self, node: Node) -> Figure:
        """Its circle, then any text or graph in it, its name beside it, and its glow."""
        theme, centre, color = self._theme, self.wiring.centres[node], self.color_of(node)
        radius = self.wiring.radii[node.column]
        is_on, strength = self._is_switched(node, on=True), DIMMED if self._is_dimmed(node) else 1
        is_hollow = self._is_switched(node, on=False) or not self.wiring.holds_units(node.column)
        # On a light ground, any wash would take a name below the contrast that it needs.
        wash = 0.14 if theme.is_dark and not is_hollow else 0
        circle = Shape(
            centre + radius * geometry.unit_circle(),
            stroke=theme.tint(color, strength),
            width=min(4.5, 14 * radius),
            fill=theme.tint(color, strength * (1 if is_on else wash)),
            depth=Depth.DOT,
        ).named("node")
        if radius < _SMALLEST_WITH_TEXT:
            return Figure(circle)
        inside = [part.faded(strength) for part in self._inside(node, is_on)]
        glows = [
            dots(centre, color, reach * radius).faded(0.13 * strength).named("glow")
            for reach in ((1.12, 1.24) if is_on else ())
        ]
        return Figure(circle, *inside, *(glow.at_depth(Depth.GRID) for glow in glows))

    def _inside(self, node: Node, is_on: bool) -> list[Figure]:
        wiring, color, content = self.wiring, self.color_of(node), self._content(node)
        centre, radius = wiring.centres[node], wiring.radii[node.column]
        name, size = self._names[node.column][node.index], _text_size(radius)
        if content == "name":
            return [_fitted(name, min(size + 2, 95 * radius), color, radius).place(centre)]
        if content == "unknown":
            return [Formula("?", size).place(centre)]
        if content == "graph":
            return self._graph(node)
        if content == "activation":
            activation = wiring.networks[wiring.network_of(node)].activation
            return [activation_graphs(centre, radius, color, activation)]
        values = self._sums if content == "sum" else self._values
        text = number(values[node.column][node.index], self._look.decimals)
        ink = self._theme.background if is_on else color
        shown = _fitted(text, size, ink, radius).place(centre)
        beside = Formula(name, max(34, size - 4), color)
        if wiring.holds_units(node.column):
            is_low = centre[1] < wiring.middles[0][1] - 1e-6
            if is_low:
                return [shown, beside.beside(centre + radius * np.array([0.9, -0.6, 0]))]
            shoulder = centre + radius * np.array([0.7, 0.75, 0])
            return [shown, beside.beside(shoulder, "above right", 0.1)]
        return [shown, beside.beside(centre - (0, radius, 0), "below")]

    def _graph(self, node: Node) -> list[Figure]:
        """The node's graph, and then its axes if all graphs have one scale."""
        function, domains = self.wiring.function_at(node), self._look.domains
        domain = domains[min(self.wiring.network_of(node), len(domains) - 1)]
        is_exact = function.activation.is_piecewise_linear
        xs = as_piecewise(function, domain).knots if is_exact else np.linspace(domain[0], domain[1])
        ys, heights = function(xs), self._look.heights
        low, high = heights or (ys.min(), ys.max())
        centre, radius = self.wiring.centres[node][:2], self.wiring.radii[node.column]
        shares = np.column_stack([(xs - xs[0]) / np.ptp(xs), (ys - low) / (high - low or 1)])
        size = radius * np.array((2 * GRAPH_SHARE,) * 2 if heights else (1.25, 0.85))
        segments = geometry.segments_of(centre + size * (shares - 0.5))[..., :2]
        inside = geometry.clipped_segments(segments, centre - 0.501 * size, centre + 0.501 * size)
        color = self.color_of(node)
        if color not in map(self._theme.unit, range(6)):
            color = self._theme.ink  # A grey graph would be lost among the wires.
        graph = lines(inside, color, max(5.5, 8 * radius)).at_depth(Depth.BACKING).named("graph")
        if not heights:
            return [graph]
        zero = np.clip(-low / (high - low), 0, 1) - 0.5
        rules = size * np.array([[(-0.5, zero), (0.5, zero)], [(-0.5, -0.5), (-0.5, 0.5)]])
        axes = lines(centre + rules, self._theme.muted, 2)
        return [graph, axes.at_depth(Depth.BACKING - 0.5).named("axes")]

    def _ellipsis(self, column: int) -> Figure:
        middle, muted = self.wiring.middles[column], self._theme.muted
        count = Formula(number(self.wiring.sizes[column]), SMALL, muted).place(middle).backed()
        reach = 0.25 + 0.45 * self._radius * np.arange(3)
        return Figure(
            count, dots(middle + np.outer([*reach, *-reach], self.wiring.across), muted, 0.025)
        )

    def _bias_arrow(self, bias: Bias) -> Figure:
        tail, strength = self._bias_tail(bias), DIMMED if self._is_dimmed(bias) else 1
        color = self._theme.tint(self.color_of(bias), strength)
        return arrow(tail, tail - (0, _BIAS_ARROW, 0), color, 3.5, head=0.13)

    def _bias_tail(self, bias: Bias) -> Floats:
        x, y, _ = self.wiring.centres[bias.node]
        return np.array([x, y + self.wiring.radii[bias.node.column] + 0.06 + _BIAS_ARROW, 0])

    def _parameter(self, parameter: Weight | Bias, form: Written) -> Figure:
        source = self._symbol(parameter) if form == "symbol" else self._number(parameter)
        text = Formula(source, self._text_size, self.color_of(parameter))
        if isinstance(parameter, Bias):
            text.beside(self._bias_tail(parameter) - (0, 0.15, 0), "left", 0.16)
        else:
            self._place_on_wire(text, parameter)
        if self._is_dimmed(parameter):
            text.part("").faded()
        return text

    def _number(self, parameter: Weight | Bias) -> str:
        size = self.wiring.size_of(parameter)
        if size > 0 and isinstance(parameter, Weight) and self._has_text_across(parameter):
            # The wire that leads into a bare number would pass for a minus sign.
            return f"+{number(size)}"
        return number(size)

    def _has_text_across(self, wire: Weight) -> bool:
        """Where wires cross, only a text that sits on its wire is sure to belong to it."""
        return min(self.wiring.sizes[wire.layer : wire.layer + 2]) > 1

    def _place_on_wire(self, text: Formula, wire: Weight) -> None:
        start, end = self.wiring.ends_of(wire)
        if self._has_text_across(wire):
            text.place(start + 0.26 * (end - start)).backed()
            return
        across, up, _ = (end - start) / np.linalg.norm(end - start)
        middle = (start + end) / 2
        side = -1 if middle[1] < self.wiring.middles[0][1] - 1e-6 else 1
        clearance = 0.13 + (abs(up) * text.width + across * text.height) / 2
        text.place(middle + side * clearance * np.array([-up, across, 0]))

    def _symbol(self, parameter: Weight | Bias) -> str:
        if len(self.wiring.layers) != 2:
            raise ValueError("only a shallow network has a symbol for each parameter")
        indices = [parameter.target + 1]
        if parameter.layer and self.wiring.sizes[-1] == 1:
            indices = []
        owner = "output" if parameter.layer else "unit"
        if isinstance(parameter, Bias):
            return sign(f"{owner}_bias", *indices)
        return sign(f"{owner}_weight", *indices, parameter.source + 1)


def _text_size(radius: float) -> float:
    return max(70 * radius, SMALL + 2)


def _fitted(source: str, size: float, color: str, radius: float) -> Formula:
    """A text for a node, made smaller if it is too wide, as far as it stays legible."""
    text, room = Formula(source, size, color), 1.75 * radius
    if text.width <= room or size <= SMALL + 2:
        return text
    return Formula(source, max(size * room / text.width, SMALL + 2), color)


def usual_names(sizes: Sequence[int]) -> list[list[str]]:
    letters = ["x", *("h" + "'" * k for k in range(len(sizes) - 2)), "y"]
    return [_numbered(letter, size) for letter, size in zip(letters, sizes, strict=True)]


def _names_in_a_row(networks: Sequence[Network]) -> list[list[str]]:
    """Each later hidden layer, and each later output, takes one more prime.

    Where there would be too many primes to read, the hidden units have no names.
    """
    is_deep = sum(len(network.widths) for network in networks) > _MOST_NAMED_LAYERS
    names, depth = [_numbered("x", networks[0].n_inputs)], 0
    for place, network in enumerate(networks):
        for width in network.widths:
            names.append([""] * width if is_deep else _numbered("h" + "'" * depth, width))
            depth += 1
        names.append(_numbered("y" + "'" * place, network.n_outputs))
    return names


def _numbered(letter: str, count: int) -> list[str]:
    return [letter if count == 1 else f"{letter}_({d + 1})" for d in range(count)]


def _usual_colors(wiring: Wiring) -> list[list[str]]:
    theme, colors, depth = current_theme(), [], 0
    for column, size in enumerate(wiring.sizes):
        if not wiring.holds_units(column):
            colors.append([theme.ink] * size)
            continue
        is_few = size <= _MOST_COLORED_UNITS
        colors.append([theme.unit(d, depth) if is_few else theme.muted for d in range(size)])
        depth += 1
    return colors
