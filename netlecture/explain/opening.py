"""What every explanation shares: the architecture, the slice, the question and the count."""

from collections.abc import Sequence

import numpy as np

from netlecture.analysis.subject import Subject
from netlecture.explain.overview import Overview
from netlecture.explain.scales import Scale, ends_in_words
from netlecture.notation import compact, counted, listed, number, subscript
from netlecture.stage import SMALL, Appear, Box, Draw, Figure, Flow, Label, Lesson, Plot, Vanish
from netmath import region_bound

_ACTIVATIONS = {"relu": "ReLU", "leaky_relu": "leaky ReLU", "elu": "ELU"}
_MOST_LAYERS_SHOWN = 4
MOST_CURVES = 5


class Explanation(Lesson):
    goal = "See how this network's units combine into the function that it computes."
    subject: Subject

    def setup(self) -> None:
        self.network = self.subject.network
        top, self.footer = self.stage.rows(5.1, 0.5, gap=0.05)
        self.left, self.right = top.columns(5, 7, gap=0.5)
        self.overview = Overview(self.subject.model.network, self.left.inset(top=0.15, left=0.1))
        self._caption = Figure()

    def introduce(self) -> None:
        model = self.subject.model
        network, widths = model.network, model.network.widths
        self.chapter("The network")
        sizes = f"{counted(widths[0], 'unit')}" if len(set(widths)) == 1 else ""
        if len(set(widths)) > 1:
            few = len(widths) <= _MOST_LAYERS_SHOWN
            sizes = (
                f"{listed(map(number, widths)) if few else f'up to {number(max(widths))}'} units"
            )
        layers = (
            f"{counted(len(widths), 'hidden layer')} of {sizes}" if widths else "no hidden layer"
        )
        facts = [counted(network.n_inputs, "input"), layers, counted(network.n_outputs, "output")]
        activation = _ACTIVATIONS.get(network.activation.name, network.activation.name)
        details = [
            counted(model.parameters, "parameter"),
            *[f"{activation} activation"] * bool(widths),
        ]
        summary = [
            counted(network.n_inputs, "input"),
            *[counted(sum(widths), "hidden unit")] * bool(widths),
            facts[2],
            *details,
        ]
        rows = [
            Label(text, 42).place(
                self.right.at(0.2, 0.52 + 0.17 * ((len(summary) - 1) / 2 - row)), "left"
            )
            for row, text in enumerate(summary)
        ]
        with self.say(f"What does this network compute? It has {listed(facts)}.") as step:
            self.play(Draw(self.overview), run_time=2)
            self.play(Appear(*rows[: -len(details)], lag_ratio=1), run_time=step.remaining)
        text = f"That makes {details[0]}."
        if widths:
            text += (
                f" The activation is {activation}."
                if model.names_activation
                else " The file names no activation, so we assume ReLU."
            )
        with self.say(
            text
            + f" We show the scores before the final {model.head.replace('_', ' ')}."
            * bool(model.head)
        ) as step:
            self.play(Appear(*rows[-len(details) :], lag_ratio=1))
            self.send_signal(step.remaining)
        self._leaving = rows

    def show_axes(self, plot: Plot) -> None:
        """Within a step."""
        self.play(Vanish(*self._leaving), run_time=0.4)
        self.play(Appear(plot), run_time=0.6)

    def slice_in_words(self) -> str:
        if not self.subject.is_slice:
            return ""
        names = listed(f"x{subscript(index + 1)}" for index in self.subject.varied)
        fixed = np.delete(self.subject.through, self.subject.varied)
        rest = "the other input" if len(fixed) == 1 else "the other inputs"
        at = f" at {compact(fixed[0])}" if len(set(fixed)) == 1 else ""
        return f"We look at a slice: we vary {names}, and hold {rest} fixed{at}. "

    def plot_of(
        self, scales: Sequence[Scale], names: Sequence[str], slot: Box | None = None
    ) -> Plot:
        x_name, y_name = (scale.name(name) for scale, name in zip(scales, names, strict=True))
        title = "a slice through the inputs" * self.subject.is_slice
        return Plot(
            slot or self.right,
            scales[0].span,
            scales[1].span,
            x_name=x_name,
            y_name=y_name,
            title=title,
        )

    def input_names(self) -> list[str]:
        many = len(self.subject.domain) > 1
        return [f"x_({index + 1})" if many else "x" for index in self.subject.varied]

    def input_at(self, varied: Sequence[float]) -> np.ndarray:
        """The whole network's input, at this point of the slice."""
        point = self.subject.through.copy()
        point[list(self.subject.varied)] = varied
        return point

    def layers_to_show(self) -> list[int]:
        layers = [k - 1 for k in self.overview.columns if 0 < k <= len(self.network.widths)]
        return layers[: _MOST_LAYERS_SHOWN - 1] + layers[_MOST_LAYERS_SHOWN - 1 :][-1:]

    def send_signal(self, seconds: float) -> None:
        edges = list(self.overview.edges.values())
        for layer in edges:
            self.play(Flow(layer), run_time=seconds / len(edges))

    def caption(self, text: str) -> None:
        """Within a step: replaces the line at the foot of the frame."""
        size = min(36, 36 * 0.98 * self.footer.width / Label(text).width)
        fresh = Label(text, max(size, SMALL)).place(self.footer.center)
        self.play(Vanish(self._caption), run_time=0.2)
        self.play(Appear(fresh), run_time=0.4)
        self._caption = fresh

    def question(self) -> tuple[str, str]:
        """What to ask about the regions, and the answer."""
        bound = region_bound(self.network.sizes)
        limit = (
            number(bound)
            if bound < 10**9
            else f"about {compact(bound, 2)}"
            if bound < 10**300
            else "an astronomical number"
        )
        ask = f"For a network of this shape, the count of regions cannot exceed {limit}. How many will this one have?"
        return ask, f"{counted(self.subject.n_linear_regions, 'linear region')} {self.where()}."

    def where(self) -> str:
        box = self.subject.box
        if self.subject.is_slice or len(box) > 1:
            return "on this slice" if self.subject.is_slice else "on this domain"
        low, high = box[0]
        if np.isfinite(box).all():
            return ends_in_words(low, high)
        if np.isfinite(box).any():
            return f"for x {f'≥ {compact(low)}' if np.isfinite(low) else f'≤ {compact(high)}'}"
        return "on the whole line"

    def count_in_words(self) -> str:
        linear, cells = self.subject.n_linear_regions, len(self.subject.cells)
        text = f"So it has {counted(linear, 'linear region')} {self.where()}."
        if cells != linear:
            text += f" The units make {number(cells)} patterns of on and off, but some neighbours compute the same map."
        if dead := sum(map(len, self.subject.dead_units)):
            text += (
                f" {counted(dead, 'unit')} never {'switches' if dead == 1 else 'switch'} on there."
            )
        return text

    def count_caption(self) -> None:
        self.caption(f"{counted(self.subject.n_linear_regions, 'linear region')} {self.where()}")

    def outputs_in_words(self) -> str:
        if self.network.n_outputs <= MOST_CURVES:
            return ""
        return f" We draw the first {MOST_CURVES} of the {number(self.network.n_outputs)} outputs."
