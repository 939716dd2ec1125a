"""What an explanation says about the data. Every figure in it is measured."""

import numpy as np

from netlecture.analysis.evidence import Evidence, left_out_clause, percentage
from netlecture.analysis.subject import Subject
from netlecture.explain.names import Names
from netlecture.explain.points import MOST_POINTS
from netlecture.notation import compact, counted, listed, number, word

_CAVEAT = "If these examples set its weights, it may do worse on new ones."


class DataNarration:
    def __init__(self, subject: Subject, evidence: Evidence, names: Names) -> None:
        self._subject, self._evidence, self._names = subject, evidence, names
        self._inputs = listed(name.text for name in names.inputs)
        self._left_out = left_out_clause(evidence.left_out)
        self._has_hidden_inputs = len(subject.domain) > len(subject.varied)

    def opening(self) -> str:
        evidence, classes, target = self._evidence, self._names.classes, self._names.target.text
        examples, inputs = counted(len(evidence), "example"), len(self._subject.domain)
        text = f"Here we have {examples}, placed by {self._inputs}"
        if inputs > len(self._names.inputs):
            text += f", out of {word(inputs)} inputs in all"
        if not classes:
            is_sized = len(self._names.inputs) > 1
            cue = (
                f"The larger the dot, the higher its {target}"
                if is_sized
                else f"The height of a dot is its {target}"
            )
            return f"{text}. {cue}. Could a network predict that for us?{self._undrawn()}"
        kinds = (
            listed(classes).replace(" and ", " or ")
            if len(classes) <= 4
            else f"in one of {len(classes)} classes"
        )
        question = "Could a network tell which, from its inputs alone?"
        return f"{text}. Each is {kinds}. {question}{self._undrawn()}"

    def _undrawn(self) -> str:
        is_sampled = len(self._evidence) > MOST_POINTS
        text = f" We draw a random {MOST_POINTS} of them." if is_sampled else ""
        low, high = np.transpose(self._subject.box)
        places = self._evidence.inputs[:, self._subject.varied]
        outside = int(((places < low) | (places > high)).any(axis=1).sum())
        if outside:
            text += f" The picture leaves out the {number(outside)} beyond its edges."
        return text

    def mistakes(self) -> str:
        evidence = self._evidence
        wrong, total = len(evidence) - evidence.correct, number(len(evidence))
        text = "So how well does it do? "
        if wrong:
            text += "The rings mark the examples that it gets wrong. "
        score = f"It gets {number(evidence.correct)} of the {total} right, or {self._accuracy}"
        return f"{text}{score}{self._left_out}. {_CAVEAT}"

    def slice_caveat(self) -> str:
        if not self._has_hidden_inputs:
            return ""
        return (
            "That score is for the whole network, with every input. The picture is only a "
            "slice, so a point can lie on the wrong colour here and still be right."
        )

    def diagonal(self) -> str:
        text = "To judge it, put each example's prediction across, and its true value up. "
        text += "A perfect network would have every dot on this diagonal."
        whole = " These predictions come from the whole network, and not just from our slice."
        return text + whole if self._has_hidden_inputs else text

    def misses(self) -> str:
        evidence = self._evidence
        return (
            "Suppose we always guessed the average. Each stick is then one miss. Square them, "
            "average, and take the root, and we get a typical error of "
            f"{compact(evidence.error_of_the_mean)}. "
            "Now move the guesses to the network's predictions, and "
            f"the typical error is {compact(evidence.typical_error)}{self._left_out}. {_CAVEAT}"
        )

    def score(self) -> str:
        evidence = self._evidence
        left_out = f"; {counted(evidence.left_out, 'row')} left out" if evidence.left_out else ""
        if not evidence.classes:
            error, baseline = map(compact, (evidence.typical_error, evidence.error_of_the_mean))
            return f"typical error: {error}, against {baseline}{left_out}"
        whose = "whole network: " if self._subject.is_slice else ""
        right = f"{number(evidence.correct)} of {number(len(evidence))} right"
        return f"{whose}{right} ({self._accuracy}){left_out}"

    @property
    def _accuracy(self) -> str:
        return percentage(self._evidence.correct / len(self._evidence))
