"""How a network's diagram is drawn, from a description of what it shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage import geometry
from netlecture.stage.changing import Parts
from netlecture.stage.components.formulas import sign
from netlecture.stage.diagram.wiring import MOST_NODES, Bias, Node, Weight, Wiring
from netlecture.stage.knobs import AnyKnob, NetworkKnob, current
from netlecture.stage.layout import Box
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import DIMMED, Depth, Figure, Shape, arrow, dots, path
from netlecture.stage.text import BODY, SMALL, Formula
from netmath import Floats, Network, as_piecewise

Content: TypeAlias = Literal["name", "value", "sum", "graph"]
Written: TypeAlias = Literal["number", "symbol"]

_SMALLEST_WITH_TEXT = 0.3
_MOST_ARROWS_TO_A_NODE = 3
_MOST_COLORED_UNITS = 5
_BIAS_ARROW = 0.42


@dataclass(frozen=True)
class Look:
    networks: Sequence[Network | NetworkKnob]
    slot: Box
    radius: float
    at: ArrayLike | AnyKnob[Any, Any] | None
    names: Sequence[Sequence[str]] | None
    colors: Sequence[Sequence[str]] | None
    decimals: int | None
    usual_content: Content
    domains: Sequence[Sequence[float]] = ()
    contents: Mapping[Node, Content] = field(default_factory=dict)
    written: Mapping[Weight | Bias, Written] = field(default_factory=dict)
    lit: frozenset[Weight | Node] = frozenset()

    def wiring(self) -> Wiring:
        return Wiring([current(one) for one in self.networks], self.slot, self.radius)


class Drawing:
    def __init__(self, look: Look) -> None:
        self._look, self._theme = look, current_theme()
        self.wiring = wiring = look.wiring()
        self._radius = wiring.radius
        self._names = look.names or _names_in_a_row(wiring.networks)
        self._colors = look.colors or _usual_colors(wiring)
        self._text_size = float(np.clip(70 * self._radius, SMALL + 2, 42))
        at = look.at.value if isinstance(look.at, AnyKnob) else look.at
        self._sums, self._values = ([], []) if at is None else wiring.pass_forward(at)

    def parts(self) -> Parts:
        wiring, written = self.wiring, self._look.written
        elided = (column for column, size in enumerate(wiring.sizes) if size > MOST_NODES)
        return {
            **{wire: self._wire(wire) for wire in wiring.wires()},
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
        return "name" if content == "graph" and not node.column else content

    def _is_switched(self, node: Node, on: bool) -> bool:
        """Whether this is a unit that shows its value, and is on, or off."""
        if self._content(node) != "value" or not self.wiring.holds_units(node.column):
            return False
        return bool(self._sums[node.column][node.index] > 1e-12) == on

    def _is_dimmed(self, thing: Node | Weight | Bias) -> bool:
        lit = self._look.lit
        return bool(lit) and (thing.node if isinstance(thing, Bias) else thing) not in lit

    def _wire(self, wire: Weight) -> Figure:
        color, width = self.color_of(wire), min(4, 8 * self._radius)
        if self._is_dimmed(wire) or any(self._is_switched(end, on=False) for end in wire.ends):
            color, width = self._theme.tint(color, DIMMED), 0.7 * width
        elif self._look.lit:
            width *= 1.6
        start, end = self.wiring.ends_of(wire)
        is_crowded = self.wiring.sizes[wire.layer] > _MOST_ARROWS_TO_A_NODE
        head = 0 if is_crowded or self._radius < _SMALLEST_WITH_TEXT else 0.28 * self._radius
        return arrow(start, end, color, width, head=head).named("edge")

    def _node(self, node: Node) -> Figure:
        """Its circle, then any text or graph in it, its name beside it, and its glow."""
        theme, centre, color = self._theme, self.wiring.centres[node], self.color_of(node)
        is_on, strength = self._is_switched(node, on=True), DIMMED if self._is_dimmed(node) else 1
        is_hollow = self._is_switched(node, on=False) or not self.wiring.holds_units(node.column)
        # On a light ground, any wash would take a name below the contrast that it needs.
        wash = 0.14 if theme.is_dark and not is_hollow else 0
        circle = Shape(
            centre + self._radius * geometry.unit_circle(),
            stroke=theme.tint(color, strength),
            width=min(4.5, 14 * self._radius),
            fill=theme.tint(color, strength * (1 if is_on else wash)),
            depth=Depth.DOT,
        ).named("node")
        if self._radius < _SMALLEST_WITH_TEXT:
            return Figure(circle)
        inside = [part.faded(strength) for part in self._inside(node, is_on)]
        glows = [
            dots(centre, color, reach * self._radius).faded(0.13 * strength).named("glow")
            for reach in ((1.12, 1.24) if is_on else ())
        ]
        return Figure(circle, *inside, *(glow.at_depth(Depth.GRID) for glow in glows))

    def _inside(self, node: Node, is_on: bool) -> list[Figure]:
        centre, color, content = self.wiring.centres[node], self.color_of(node), self._content(node)
        name = self._names[node.column][node.index]
        if content == "name":
            return [Formula(name, min(self._text_size + 2, 95 * self._radius), color).place(centre)]
        if content == "graph":
            return [self._graph(node)]
        values = self._sums if content == "sum" else self._values
        text = number(values[node.column][node.index], self._look.decimals)
        ink = self._theme.background if is_on else color
        shown = Formula(text, self._text_size, ink).place(centre)
        beside = Formula(name, BODY - 2, color)
        if self.wiring.holds_units(node.column):
            is_low = centre[1] < self.wiring.middles[0][1] - 1e-6
            if is_low:
                return [shown, beside.beside(centre + self._radius * np.array([0.9, -0.6, 0]))]
            shoulder = centre + self._radius * np.array([0.7, 0.75, 0])
            return [shown, beside.beside(shoulder, "above right", 0.1)]
        return [shown, beside.beside(centre - (0, self._radius, 0), "below")]

    def _graph(self, node: Node) -> Figure:
        function, domains = self.wiring.function_at(node), self._look.domains
        domain = domains[min(self.wiring.network_of(node), len(domains) - 1)]
        is_exact = function.activation.is_piecewise_linear
        xs = as_piecewise(function, domain).knots if is_exact else np.linspace(domain[0], domain[1])
        ys = function(xs)
        shares = np.column_stack([(xs - xs[0]) / np.ptp(xs), (ys - ys.min()) / (np.ptp(ys) or 1)])
        corners = self.wiring.centres[node][:2] + self._radius * (shares - 0.5) * (1.25, 0.85)
        return path(corners, self.color_of(node), 5).at_depth(Depth.BACKING).named("graph")

    def _ellipsis(self, column: int) -> Figure:
        middle, muted = self.wiring.middles[column], self._theme.muted
        count = Formula(number(self.wiring.sizes[column]), SMALL, muted).place(middle).backed()
        reach = 0.25 + 0.45 * self._radius * np.arange(3)
        return Figure(count, dots([middle + (0, y, 0) for y in (*reach, *-reach)], muted, 0.025))

    def _bias_arrow(self, bias: Bias) -> Figure:
        tail, strength = self._bias_tail(bias), DIMMED if self._is_dimmed(bias) else 1
        color = self._theme.tint(self.color_of(bias), strength)
        return arrow(tail, tail - (0, _BIAS_ARROW, 0), color, 3.5, head=0.13)

    def _bias_tail(self, bias: Bias) -> Floats:
        x, y, _ = self.wiring.centres[bias.node]
        return np.array([x, y + self._radius + 0.06 + _BIAS_ARROW, 0])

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


def usual_names(sizes: Sequence[int]) -> list[list[str]]:
    letters = ["x", *("h" + "'" * k for k in range(len(sizes) - 2)), "y"]
    return [_numbered(letter, size) for letter, size in zip(letters, sizes, strict=True)]


def _names_in_a_row(networks: Sequence[Network]) -> list[list[str]]:
    """Each later hidden layer, and each later output, takes one more prime."""
    names, depth = [_numbered("x", networks[0].n_inputs)], 0
    for place, network in enumerate(networks):
        for width in network.widths:
            names.append(_numbered("h" + "'" * depth, width))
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
