"""The steps that take one input after another through the diagram, number by number."""

import numpy as np

from netlecture.explain.arithmetic import Working, as_typed, written
from netlecture.explain.explanation import ROOM, Explanation
from netlecture.explain.outputs import unit_color
from netlecture.explain.points import fitted
from netlecture.stage import (
    BODY,
    GENTLE,
    HEADLINE,
    LARGE,
    STEADY,
    TOP,
    Animation,
    Appear,
    CuedStep,
    Figure,
    Flow,
    Formula,
    Node,
    Vanish,
    outline,
    phrase,
)
from netlecture.stage.playing.prompter import filled_label
from netmath import Floats, Network

_MOST_WRITTEN = 8
_SECONDS_FOR_A_SUM, _SECONDS_FOR_A_RESULT = 3, 4


class ByHand(Explanation):
    def play_row(self, step: CuedStep) -> None:
        diagram, network = self.named.diagram, self.case.whole
        self.equation, (self.fed, self.results) = Figure(), self.names.submobjects
        step.play(*self.only(diagram, self.fed, self.results))
        if _has_room_for_weights(network):
            step.play(diagram.write(*diagram.weights()))
        step.at("feed", *self.feeding(self.case.worked_inputs[0]))

    def feeding(self, inputs: Floats) -> list[Animation]:
        named, diagram = self.named, self.named.diagram
        self.working, old = (
            Working(self.case.whole, inputs, self.case.spreads),
            (self.fed, self.results, self.equation),
        )
        self.fed = named.at_inputs([as_typed(inputs[index]) for index in named.inputs])
        self.results, self.equation = named.at_outputs(), Figure()
        changes = diagram.feed(inputs), diagram.fill("name"), diagram.light()
        return [Vanish(*old), Appear(self.fed, self.results), *changes]

    def written_sum(self, layer: int, unit: int) -> Formula:
        one, network = self.working.sum(layer, unit), self.case.whole
        products = [f"{_factor(weight)} times {_factor(value)}" for weight, value in one.terms]
        ending = f"@bias(+ {_factor(one.bias)}) @total({one.sign} {_number(one.total)})"
        color = unit_color(network, layer, unit) if layer < len(network.widths) else None
        rests = [[f"({phrase('others')} thick {_number(rest)})"] * bool(rest) for rest in one.rests]
        forms = [products[: count + 1] + rest for count, rest in enumerate(rests)][::-1]
        *tries, shortest = (
            Formula(f"@terms({' + '.join(terms)}) {ending}", size, color).place(TOP)
            for terms, size in (
                (forms[0], LARGE),
                *((form, BODY) for form in forms),
                (["dots.c"], BODY),
            )
        )
        return next((formula for formula in tries if formula.width <= ROOM.width), shortest)

    def replacing_sum(self, layer: int, unit: int) -> list[Animation]:
        diagram, old = self.named.diagram, self.equation
        self.equation = self.written_sum(layer, unit)
        lit = diagram.light(*diagram.weights(layer, target=unit))
        return [Vanish(old), Appear(self.equation), lit]

    def filling(self, *layers: int) -> Animation:
        return self.named.diagram.fill("value", *self.named.units(*layers))

    def summing(self, *units: Node) -> list[Animation]:
        has_room = units and self.named.has_room_for_sums
        return [self.named.diagram.fill("sum", *units)] if has_room else []

    def showing_results(self) -> list[Animation]:
        old, outputs = self.results, self.working.values[-1]
        self.results = self.named.at_outputs([written(outputs[k]) for k in self.named.outputs])
        return [Vanish(old), Appear(self.results)]

    def play_sum(self, step: CuedStep) -> None:
        diagram, unit = self.named.diagram, self.working.unit
        self.equation = equation = self.written_sum(0, unit)
        lit = diagram.light(*diagram.weights(0, target=unit))
        step.at("unit", lit, Appear(equation.part("terms")))
        step.play(Flow(diagram.edges(0, target=unit)), tempo=STEADY)
        step.at("bias", Appear(equation.part("bias")))
        step.at("total", Appear(equation.part("total")))

    def play_clip(self, step: CuedStep) -> None:
        step.at("value", self.named.diagram.fill("value", Node(1, self.working.unit)))

    def play_others(self, step: CuedStep) -> None:
        step.at("sums")
        diagram = self.named.diagram
        if step.planned.id != "others-few":
            step.play(Vanish(self.equation), diagram.light())
            self.signal(step, diagram, [0])
            self.play_activated(step)
            return
        for unit in self.working.others:
            leaving, *coming = self.replacing_sum(0, unit)
            self.play(leaving, run_time=0.2)
            self.play(*coming, *self.summing(Node(1, unit)), run_time=0.4)
            self.play(Flow(diagram.edges(0, target=unit)), run_time=_SECONDS_FOR_A_SUM)

    def play_activated(self, step: CuedStep) -> None:
        changes = self.named.diagram.light(), self.filling(0)
        step.at("values", Vanish(self.equation), *changes, tempo=GENTLE)

    def play_deeper(self, step: CuedStep) -> None:
        later = range(1, len(self.case.whole.widths))
        step.at("values", Vanish(self.equation), self.filling(*later))
        self.signal(step, self.named.diagram, later)

    def play_output(self, step: CuedStep) -> None:
        diagram, last = self.named.diagram, len(self.case.whole.widths)
        highest, old = self.working.highest, self.equation
        self.equation = self.written_sum(last, highest)
        is_shown = highest in self.named.outputs
        lit = diagram.weights(last, target=highest) if is_shown else []
        step.at("sum", Vanish(old), Appear(self.equation.without("total")), diagram.light(*lit))
        self.signal(step, diagram, [last, last])
        step.at("result", *self.showing_results(), Appear(self.equation.part("total")))
        if is_shown and len(self.named.outputs) > 1:
            step.play(
                Appear(outline(self.results[self.named.outputs.index(highest)], padding=0.08))
            )

    def play_truth(self, step: CuedStep) -> None:
        text = f"{filled_label('truth')} {self.story.values['truth']}"
        truth = fitted(text, ROOM.width, HEADLINE).place(TOP)
        step.at("truth", Vanish(self.equation), Appear(truth), self.named.diagram.light())

    def play_again(self, step: CuedStep) -> None:
        diagram, layers = self.named.diagram, range(len(self.case.whole.widths))
        step.play(*self.only(diagram, self.fed, self.results))
        step.at("feed", *self.feeding(self.case.worked_inputs[1]))
        step.at("sums", *self.summing(*self.named.units(*layers[:1])), Flow(diagram.edges(0)))
        step.at("values", *([self.filling(*layers)] if layers else []))
        step.at("result", *self.finishing())
        self.signal(step, diagram, [len(layers)] * 2)

    def finishing(self) -> list[Animation]:
        self.equation = self.written_sum(len(self.case.whole.widths), self.working.highest)
        return [*self.showing_results(), Appear(self.equation)]

    def play_rest(self, step: CuedStep) -> None:
        """The voice is brief, and the step lasts as long as its list."""
        diagram, layers = self.named.diagram, range(len(self.case.whole.widths))
        step.at("go", Flow(diagram.edges(0)), tempo=STEADY)
        self.wait(STEADY)
        for inputs in self.case.worked_inputs[2:]:
            leaving, *coming = self.feeding(inputs)
            self.play(leaving, run_time=0.3)
            self.play(*coming, run_time=0.6)
            self.play(*self.summing(*self.named.units(*layers[:1])), Flow(diagram.edges(0)))
            self.wait(0.8)
            self.play(*[self.filling(*layers)] if layers else [], Flow(diagram.edges(len(layers))))
            leaving, *coming = self.finishing()
            self.play(leaving, run_time=0.3)
            self.play(*coming, run_time=0.6)
            self.wait(_SECONDS_FOR_A_RESULT)


def _has_room_for_weights(network: Network) -> bool:
    weights = np.concatenate([layer.weights.ravel() for layer in network.layers])
    is_small = network.n_inputs == network.n_outputs == len(network.widths) == 1
    are_short = np.allclose(weights, weights.round(2)) and abs(weights).max() < 1000
    return bool(is_small and are_short and len(weights) <= _MOST_WRITTEN)


def _number(text: str) -> str:
    return f'"{text}"'


def _factor(text: str) -> str:
    return f"({_number(text)})" if text.startswith("−") or "×" in text else _number(text)
