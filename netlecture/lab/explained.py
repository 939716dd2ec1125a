"""The lab for an explanation. It has a lecturer's rows only if they ask for that."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from netlecture.analysis.subject import Subject
from netlecture.core.adaptation import Adaptation
from netlecture.core.study import LabSetup
from netlecture.errors import InputError
from netlecture.explain.case import Case
from netlecture.lab.file import MOST_ROWS, ONE_INPUT, TWO_INPUTS
from netlecture.lab.names import Names
from netlecture.lab.setups import challenge
from netlecture.script.symbols import use_notation
from netmath import Dataset

_TRY = "Move the input, or change a weight, and watch the output."
_TRY_A_SLICE = "This is a slice through the network, with its other inputs held still. " + _TRY
_TRAIN = "Press Train to go on from the lesson's network, or change its size and start afresh."
_TRAIN_ON_TWO = "The lab has room for two of the inputs. How well can a network do with just these?"


def explained_setup(case: Case, has_rows: bool, adaptation: Adaptation) -> LabSetup | None:
    """None for a network that is past the lab's limits, unless the rows were asked for."""
    use_notation(adaptation.notation)
    typed, values = (_with_rows if has_rows else _without_rows)(case)
    try:
        named = Names(lambda: SimpleNamespace(**values))
        return challenge(typed, named, adaptation.words, are_names_reworded=False).setup
    except InputError as error:
        if has_rows:
            raise InputError(f"--lab-data: the lab cannot take this: {error}") from None
        return None


def _without_rows(case: Case) -> tuple[dict[str, Any], dict[str, Any]]:
    subject = case.subject
    if len(subject.varied) > 2:
        subject = subject.sliced(case.telling_inputs)
    box = case.box if subject is case.subject else subject.box
    network = subject.network
    typed = _bench(subject, subject.varied) | {
        "say": _TRY_A_SLICE if len(subject.varied) < len(subject.domain) else _TRY,
        "network": "NETWORK",
        "domain": "DOMAIN",
        "controls": ["input", "weights"] + ["drag"] * (network.n_inputs == 1),
    }
    return typed, {"NETWORK": network, "DOMAIN": box}


def _with_rows(case: Case) -> tuple[dict[str, Any], dict[str, Any]]:
    """Rows with more than two inputs lie in no slice, so those start a network of their own."""
    if case.has_classes and case.whole.n_inputs == 1:
        raise InputError(
            "--lab-data: the lab shows a lesson's classes only with two inputs or more"
        )
    is_whole = case.whole.n_inputs <= 2
    columns = list(range(case.whole.n_inputs)) if is_whole else case.telling_inputs
    typed = _bench(case.subject, columns) | {
        "say": _TRAIN if is_whole else _TRAIN_ON_TWO,
        "domain": "DOMAIN",
        "controls": ["train", "width", "depth"],
    }
    values: dict[str, Any] = {"DOMAIN": [case.subject.domain[index] for index in columns]}
    if is_whole:
        typed["network"], values["NETWORK"] = "NETWORK", case.whole
    for key, rows in {"data": case.seen, "held_out": case.unseen}.items():
        if len(rows):
            kept = rows.rows(np.random.default_rng(0).permutation(len(rows))[:MOST_ROWS])
            typed[key], values[key] = key, Dataset(kept.inputs[:, columns], kept.targets)
    return typed, values


def _bench(subject: Subject, columns: tuple[int, ...] | list[int]) -> dict[str, Any]:
    names, outputs = subject.names, subject.model.network.n_outputs
    classes = list(names.classes) or [f"output {n + 1}" for n in range(outputs) if outputs > 1]
    is_line = len(columns) == 1
    output = f"score for {classes[-1]}" if classes and is_line else names.target or "y"
    return {
        "bench": ONE_INPUT if is_line else TWO_INPUTS,
        "axes": [*map(names.input, columns), output],
        "classes": [] if is_line else classes,
    }
