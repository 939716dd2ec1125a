"""The diagram of a real network."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Self

from manim import Mobject

from netlecture.stage.changing import Changing, Parts
from netlecture.stage.choices import require_choice
from netlecture.stage.diagram.drawing import Content, Drawing, Input, Look, Source, Written
from netlecture.stage.diagram.wiring import Arrangement, Bias, Node, Weight
from netlecture.stage.layout import Box
from netlecture.stage.shapes import Figure
from netlecture.stage.tempo import GENTLE, QUICK, STEADY, Paced
from netlecture.stage.text import Formula
from netmath import Floats

Networks = Source | Sequence[Source]


class NetworkDiagram(Changing[Look]):
    """A network, or several in a row, as nodes and arrows.

    The network and `at` may be knobs, or functions that read knobs. Without `at`, nodes hold their
    names. With it, they hold their values at that input, and a unit that is on is lit. `content`,
    `over` and `heights` start them with something else, as for `fill`. `names` gives each column's
    names in Typst mathematics, and `colors` each column's colours. Text grows with `radius`, and
    nodes too small for it get none. `end_radius` is for the inputs and outputs. A column of more
    than `most_shown` nodes shows only its ends. With `downward`, the inputs are at the top.
    """

    def __init__(
        self,
        network: Networks,
        slot: Box,
        at: Input | None = None,
        *,
        names: Sequence[Sequence[str]] | None = None,
        colors: Sequence[Sequence[str]] | None = None,
        radius: float = 0.46,
        end_radius: float | None = None,
        decimals: int | None = 1,
        most_shown: int = 16,
        downward: bool = False,
        content: Content | None = None,
        over: Sequence[Sequence[float]] = (),
        heights: Sequence[float] | None = None,
    ) -> None:
        content = content or ("name" if at is None else "value")
        arrangement = Arrangement(slot, radius, end_radius, most_shown, downward)
        networks = _in_a_row(network)
        look = Look(networks, arrangement, at, names, colors, decimals, content, over, heights)
        _require_showable(content, look)
        super().__init__(look)

    @property
    def radius(self) -> float:
        """The nodes' radius, which is less than was asked for where they would not fit."""
        return self._state.wiring().radius

    def node(self, column: int, index: int = 0) -> Figure:
        """A node's circle, then any texts. Column 0 holds the inputs."""
        node = Node(column, index)
        if node not in self._places:
            self._state.wiring().require(node)
        return self._part(node)

    def column(self, column: int) -> Figure:
        """The nodes of a column."""
        return Figure(*map(self._part, self._state.wiring().column(column)))

    def centre(self, column: int, index: int = 0) -> Floats:
        """Where on the frame a node's middle is."""
        return self.node(column, index).submobjects[0].get_center()

    def edges(self, layer: int, source: int | None = None, target: int | None = None) -> Figure:
        """The arrows from column `layer` to the next: all, or those of one source or target.

        A layer of more than 48 is drawn in bundles, so these are then copies, as for `Flow`.
        """
        wires = self.weights(layer, source, target)
        if wires and self._aim.wiring().is_dense(layer):
            return Figure(*map(Drawing(self._aim).wire, wires))
        return Figure(*map(self._part, wires))

    def edge_label(
        self, text: str, layer: int, source: int, target: int, along: float = 0.5
    ) -> Formula:
        """A formula that sits on an arrow, in its colour."""
        wire = Weight(layer, source, target)
        start, end = self.edges(layer, source, target)[0].points[[0, 3]]
        label = Formula(text, 30, Drawing(self._state).color_of(wire))
        return label.place(start + along * (end - start)).backed()

    def weights(
        self, layer: int | None = None, source: int | None = None, target: int | None = None
    ) -> list[Weight]:
        """Each `Weight` that matches, for `write` and `light`."""
        return [
            wire
            for wire in self._aim.wiring().wires()
            if layer in (None, wire.layer)
            and source in (None, wire.source)
            and target in (None, wire.target)
        ]

    def biases(self, layer: int | None = None) -> list[Bias]:
        """Each `Bias` of a layer, or of all layers, for `write`."""
        nodes = (node for node in self._aim.wiring().centres if node.column)
        found = (Bias(node.column - 1, node.index) for node in nodes)
        return [bias for bias in found if layer in (None, bias.layer)]

    def text_of(self, parameter: Weight | Bias) -> Formula:
        """A weight's or a bias's number or symbol, once that has been written."""
        text = self._part(("text", parameter))
        return text if isinstance(text, Formula) else Formula("")

    def into(self, slot: Box, radius: float | None = None) -> Paced:
        """An animation to another place and size."""
        old = self._aim.arrangement
        return self._change(
            STEADY, arrangement=replace(old, slot=slot, radius=radius or old.radius)
        )

    def feed(self, at: Input) -> Paced:
        """An animation that puts this input into the first column."""
        self._change(QUICK, at=at)
        return self.fill("value", *self._aim.wiring().column(0))

    def fill(
        self,
        content: Content,
        *nodes: Node,
        over: Sequence[Sequence[float]] = (),
        heights: Sequence[float] | None = None,
    ) -> Paced:
        """An animation after which these nodes, or all, hold other `content`.

        That is "name", "sum" (what a node receives), "value" (what it passes on), "unknown" (a
        question mark), "activation" (that function's graph) or "graph" (of its value). A graph
        needs `over`, a range of inputs for each network, as in `over=[(0, 1)]`. Each is scaled to
        fit its node, unless `heights` gives one range for all.
        """
        aim = self._aim
        aim.wiring().require(*nodes)
        _require_showable(content, replace(aim, domains=over or aim.domains))
        self._change(QUICK, domains=over or aim.domains, heights=heights or aim.heights)
        if not nodes:
            return self._change(QUICK, contents={}, usual_content=content)
        return self._change(QUICK, contents={**aim.contents, **dict.fromkeys(nodes, content)})

    def write(
        self,
        *parameters: Weight | Bias,
        form: Written = "number",
        taken_from: Iterable[Mobject] = (),
    ) -> Paced:
        """An animation that writes weights and biases on their arrows, as "number" or "symbol".

        The texts `taken_from`, one for each, fly there.
        """
        require_choice(form, Written)
        self._aim.wiring().require(*parameters)
        written = {**self._aim.written, **dict.fromkeys(parameters, form)}
        origins = {("text", key): text for key, text in zip(parameters, taken_from, strict=False)}
        return self._change(STEADY, origins, used_up=True, written=written)

    def rub_out(self) -> Paced:
        """An animation that takes away all that was written."""
        return self._change(QUICK, written={})

    def light(self, *things: Weight | Node) -> Paced:
        """An animation that dims all but these, and the nodes that they join; with none, undims."""
        self._aim.wiring().require(*things)
        ends = (node for wire in things if isinstance(wire, Weight) for node in wire.ends)
        return self._change(QUICK, lit=frozenset([*things, *ends]))

    def path_through(self, column: int, index: int) -> list[Weight]:
        """Each `Weight` into a node and out of it, for `light`."""
        return [*self.weights(column - 1, target=index), *self.weights(column, source=index)]

    def grow(
        self,
        network: Networks,
        moved: Mapping[Node, Node | None] | None = None,
        *,
        names: Sequence[Sequence[str]] | None = None,
        colors: Sequence[Sequence[str]] | None = None,
    ) -> Paced:
        """An animation into a network of another shape. `moved` says where some nodes go.

        The others keep their places in the columns, and the outputs stay the outputs.
        """
        before = self._state.wiring()
        self._change(GENTLE, networks=_in_a_row(network), names=names, colors=colors)
        after = self._aim.wiring()
        outputs = before.column(len(before.layers))
        goals: dict[Node, Node | None] = {
            one: Node(len(after.layers), one.index) for one in outputs
        }
        goals.update(moved or {})
        staying = (node for node in before.centres if node not in goals)
        goals |= {node: node for node in staying if node not in goals.values()}
        for wire in before.wires():
            source, target = (goals.get(end) for end in wire.ends)
            if source and target and target.column == source.column + 1:
                self._renamed[wire] = Weight(source.column, source.index, target.index)
            else:
                self._renamed[wire] = "leaving", wire
        for node in before.centres:
            self._renamed[node] = goals.get(node) or ("leaving", node)
            self._renamed["fan", node] = "fan", self._renamed[node]
        held = self._aim.contents.items()
        contents = {goal: one for node, one in held if (goal := goals.get(node)) in after.centres}
        return self._change(GENTLE, contents=contents)

    def at_once(self, *changes: Paced) -> Self:
        """Makes these changes of its own now, in place of playing them."""
        self._arrive()
        self._redraw()
        return self

    def _parts_for(self, state: Look) -> Parts:
        return Drawing(state).parts()


def _require_showable(content: Content, look: Look) -> None:
    require_choice(content, Content)
    if content in ("sum", "value") and look.at is None:
        raise ValueError("the diagram has no input yet; give it `at`, or play `feed`")
    if content == "graph" and not look.domains:
        raise ValueError("graphs need a range of inputs, as in over=[(0, 1)]")


def _in_a_row(network: Networks) -> Sequence[Source]:
    return network if isinstance(network, Sequence) else [network]
