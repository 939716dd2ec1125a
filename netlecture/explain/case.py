"""What an explanation is about: which picture suits the network, and what is picked out in it."""

from functools import cached_property

import numpy as np

from netlecture.analysis.evidence import MOST_CLASSES, Evidence
from netlecture.analysis.subject import Subject
from netlecture.explain.window import window_for
from netmath import (
    Bools,
    Dataset,
    Floats,
    Interval,
    Ints,
    Network,
    Partition,
    as_piecewise,
    least_squares,
    squared_loss,
)
from netmath.mesh import sampled_decision

MOST_DRAWN, MOST_CURVES, MOST_IN_A_COLUMN = 400, 5, 8
FINE_CELLS = 15_000
"""Past this many, cells are too small to see, and a mesh stands in for them."""
_MOST_COMPARED, _MOST_SECTIONS = 2000, 30


class Case:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.names, self.training = subject, subject.names, subject.training
        self.whole, self.network = subject.model.network, subject.network
        self.is_hinged = bool(self.whole.widths) and not subject.is_smooth

    @property
    def evidence(self) -> Evidence:
        assert self.subject.evidence
        return self.subject.evidence

    @cached_property
    def is_held(self) -> Bools:
        return self.training.is_held if self.training else np.zeros(len(self.evidence), bool)

    @cached_property
    def seen(self) -> Evidence:
        """The rows that the network may have learnt from."""
        return self.evidence.rows(~self.is_held) if self.training else self.evidence

    @cached_property
    def unseen(self) -> Evidence:
        return self.evidence.rows(self.is_held)

    @cached_property
    def sample(self) -> Ints:
        """The only rows that any picture shows."""
        rows = np.random.default_rng(0).permutation(len(self.evidence))
        share = min(1, MOST_DRAWN / len(rows))
        held, kept = (rows[self.is_held[rows] == is_held] for is_held in (True, False))
        held = held[: round(share * len(held))]
        return np.asarray(np.sort([*held, *kept[: MOST_DRAWN - len(held)]]))

    def drawn(self, held: bool | None = None) -> Evidence:
        rows = self.sample
        return self.evidence.rows(rows if held is None else rows[self.is_held[rows] == held])

    @property
    def has_classes(self) -> bool:
        if self.subject.evidence:
            return bool(self.evidence.classes)
        head, outputs = self.subject.model.head, self.whole.n_outputs
        is_classifier = "softmax" in head or not self.subject.is_smooth
        is_named = 0 < len(self.names.classes) <= MOST_CLASSES
        return is_named or head == "sigmoid" or (1 < outputs <= MOST_CLASSES and is_classifier)

    @property
    def level(self) -> float:
        return self.evidence.level if self.subject.evidence else 0

    @property
    def view(self) -> str:
        """The picture in which the rows can be held against the whole network."""
        if self.whole.n_inputs > 2 or (self.subject.model.head and not self.has_classes):
            return "leads" if self.has_classes else "diagonal"
        return self.rows_view

    @property
    def rows_view(self) -> str:
        """The picture of rows that have one input or two."""
        return [["curve", "lanes"], ["shades", "map"]][self.whole.n_inputs - 1][self.has_classes]

    @property
    def shows_rows(self) -> bool:
        """Whether the rows lie in the picture of the varied inputs."""
        return bool(self.subject.evidence) and not self.subject.is_slice

    @cached_property
    def box(self) -> tuple[Interval, ...]:
        """What is shown of the varied inputs."""
        return (window_for(self.subject),) if self.network.n_inputs == 1 else self.subject.box

    @property
    def is_exact(self) -> bool:
        return self.subject.has_regions and len(self.subject.cells) <= FINE_CELLS

    @cached_property
    def switches(self) -> Bools:
        """Which units of the first layer are on for some of the picture, and off for the rest."""
        (weights, biases), (low, high) = self.network.layers[0], np.transpose(self.box)
        middle, reach = weights @ (low + high) / 2 + biases, abs(weights) @ (high - low) / 2
        return np.asarray((abs(middle) < reach * (1 - 1e-9)) & self.is_hinged)

    @property
    def has_boundary(self) -> bool:
        cells = self.subject.cells if self.subject.has_regions else None
        if isinstance(cells, Partition):
            return bool(len(cells.decision(self.level).boundary))
        return bool(len(sampled_decision(self.network, self.box, self.level).boundary))

    @cached_property
    def sharpest_joint(self) -> tuple[float, float, float] | None:
        """Among the rows, with the slopes on either side. A tiny kink does not count."""
        xs = self.seen.inputs[:, 0]
        graph = as_piecewise(self.whole, (xs.min(), xs.max())) if np.ptp(xs) else None
        if graph is None or not len(graph.joints):
            return None
        widths, slopes = np.diff(graph.knots), np.ravel(graph.slopes)
        narrower = np.minimum(widths[:-1], widths[1:])
        best = (abs(np.diff(slopes)) * np.minimum(narrower, 0.05 * np.ptp(xs))).argmax()
        return float(graph.joints[best]), float(slopes[best]), float(slopes[best + 1])

    @cached_property
    def _compared(self) -> Evidence:
        rows = np.random.default_rng(0).permutation(len(self.seen))[:_MOST_COMPARED]
        return self.seen.rows(rows)

    @cached_property
    def telling_inputs(self) -> list[int]:
        """The input that says most about the target, and then the one that adds most to it."""
        rows = self._compared
        inputs = rows.inputs - rows.inputs.mean(axis=0)
        labels = rows.targets[:, None]
        targets = 1.0 * (labels == np.unique(labels)) if rows.classes else labels
        sizes, chosen = (inputs**2).sum(axis=0), list[int]()
        for _ in range(2):
            left = (inputs**2).sum(axis=0)
            gains = ((inputs.T @ targets) ** 2).sum(axis=1) / np.where(
                left > 1e-9 * sizes, left, np.inf
            )
            gains[chosen] = -1
            chosen.append(best := int(gains.argmax()))
            inputs = inputs - np.outer(inputs[:, best], inputs[:, best] @ inputs) / (
                left[best] or 1
            )
        return chosen

    def section(self, network: Network, index: int) -> Network:
        """A function of this input alone, with the others at their medians."""
        is_varied = np.arange(network.n_inputs) == index
        return network.slice(np.where(is_varied, 0, self._compared.centre), [is_varied])

    @cached_property
    def most_bent_input(self) -> int:
        """Among the inputs that the first layer heeds most, judged at the rows' own values."""
        heeded = np.linalg.norm(self.whole.layers[0].weights, axis=0) * self.spreads

        def bend(index: int) -> float:
            xs = self._compared.inputs[:, [index]]
            data = Dataset(xs - xs.mean(), self.section(self.whole, index)(xs))
            return squared_loss(least_squares(Network([([[0]], [0])]), data), data)

        return max(map(int, np.argsort(-heeded)[:_MOST_SECTIONS]), key=bend)

    @cached_property
    def leading_unit(self) -> int:
        """The unit of the first layer that most varies what the next layer receives."""
        values = self.whole.up_to(0).trace(self._compared.inputs).outputs
        reach = np.linalg.norm(self.whole.layers[1].weights, axis=0)
        return int((self.whole.activation(values).std(axis=0) * reach).argmax())

    @cached_property
    def spreads(self) -> Floats | None:
        """The inputs' deviations, if there is data."""
        return self._compared.inputs.std(axis=0) if self.subject.evidence else None

    @cached_property
    def pulls(self) -> Floats:
        """The leading unit's weights, each times its input's deviation."""
        weights = self.whole.layers[0].weights[self.leading_unit]
        return np.asarray(weights * self.spreads)

    def leading_sums(self, rows: Evidence) -> Floats:
        weights, biases = self.whole.layers[0]
        return np.asarray(rows.inputs @ weights[self.leading_unit] + biases[self.leading_unit])

    @cached_property
    def worked_row(self) -> Evidence:
        """One that the network does neither well nor badly on. It is best if unit 1 is on."""
        rows = self.drawn(held=False)
        ranks = np.argsort(np.argsort(rows.leads if rows.classes else rows.faults)) / len(rows)
        is_off = self.whole.up_to(0).trace(rows.inputs).outputs[:, 0] <= 0
        return rows.rows(np.argmin(abs(ranks - 0.5) + 0.2 * is_off, keepdims=True))

    @property
    def worked_inputs(self) -> Floats:
        if self.subject.points:
            return np.array(self.subject.points)
        return self.worked_row.inputs if self.subject.evidence else np.empty((0, 0))
