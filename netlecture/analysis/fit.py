"""Whether data belongs to a network, and if not, what is likely to be wrong."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, islice, permutations

import numpy as np

from netlecture.analysis.evidence import Evidence, left_out_clause
from netlecture.notation import compact, listed
from netmath import Floats

Spelling = Callable[[str, Sequence[str]], str]
"""Writes an option with any values, as the user would type it."""

_SAMPLED_ROWS, _MOST_ORDERS, _MOST_MULTIPLICATIONS = 1000, 500, 2 * 10**9
# Another reading does far better if it leaves at most this share of the loss, gains at least this
# share of the loss of always guessing the same, and wins by this many standard errors.
_LOSS_LEFT, _LEAST_GAIN, _STANDARD_ERRORS = 2 / 3, 0.1, 2.0
# One that leaves at most this share does so however small the loss was.
_TINY_LOSS_LEFT, _ROUNDING = 0.2, 1e-9
_ACTIVATIONS = ("relu", "tanh", "sigmoid", "leaky_relu", "elu", "gelu", "silu", "identity")
_SCALE_ADVICE = "save the data scaled as in training, or export the network with its scaler"


@dataclass(frozen=True)
class Alternative:
    """The same data and network with one `change`, which `option` with `values` would make."""

    evidence: Evidence
    change: str
    option: str = ""
    values: Sequence[str] = ()
    one_of: int = 1
    """How many changes of its kind are tried. The more, the likelier that one wins by chance."""


def misfit(
    evidence: Evidence,
    spelling: Spelling,
    columns: Sequence[str] = (),
    more: Iterable[Alternative] = (),
) -> str:
    """Why the data does not seem to belong to the network. Empty if it does.

    `columns` are what the user calls the inputs, and `more` further readings to try.
    """
    columns = columns or [str(place + 1) for place in range(evidence.inputs.shape[1])]
    # A reading that overflows has an infinite loss, and so drops out.
    with np.errstate(all="ignore"):
        if _losses(evidence).mean() < _ROUNDING:
            return ""
        is_useless = _is_no_better_than_guessing(evidence)
        sample = _sample(evidence)
        tried = chain(more, _class_orders(sample), _input_orders(sample, columns))
        causes = _likely_causes(sample, chain(tried, _scalings(sample), _activations(sample)))
    if not is_useless:
        causes = [cause for cause in causes if _is_beyond_chance(sample, cause)]
        if not causes:
            return ""
    verdict = _verdict(evidence, is_useless)
    if not causes:
        return f"{verdict}. {_general_advice(evidence, spelling)}"
    remedies = ", or ".join(_remedy(cause, spelling) for cause in causes[:2])
    return f"{verdict}. It does far better {remedies}"


def _losses(evidence: Evidence) -> Floats:
    """Each row's mistake or squared error, scaled so that always guessing the same averages 1."""
    if evidence.classes:
        losses = evidence.is_wrong.astype(float)
        baseline = 1 - _commonest(evidence) / len(evidence) or 0.5
    else:
        losses = (evidence.predictions - evidence.targets) ** 2
        baseline = float(evidence.targets.var() or np.mean(evidence.targets**2) or 1)
    return np.asarray(np.where(np.isnan(losses), np.inf, losses) / baseline)


def _commonest(evidence: Evidence) -> int:
    return int(np.bincount(evidence.targets.astype(int)).max())


def _is_no_better_than_guessing(evidence: Evidence) -> bool:
    if not evidence.classes:
        return bool(_losses(evidence).mean() >= 1 - _ROUNDING)
    present, sizes = np.unique(evidence.targets, return_counts=True)
    if evidence.correct > sizes.max():
        return False
    # A network that was trained to find a rare class makes more mistakes than one that ignores it,
    # so it is judged by its mistakes with every class counting alike.
    missed = np.mean([evidence.is_wrong[evidence.targets == one].mean() for one in present])
    by_chance = 1 - 1 / max(len(present), 2)
    standard_error = math.sqrt(by_chance * (1 - by_chance) * (1 / sizes).sum()) / len(present)
    return bool(missed > min(_LOSS_LEFT * by_chance, by_chance - _STANDARD_ERRORS * standard_error))


def _sample(evidence: Evidence) -> Evidence:
    if len(evidence) <= _SAMPLED_ROWS:
        return evidence
    rows = np.random.default_rng(0).permutation(len(evidence))[:_SAMPLED_ROWS]
    return replace(evidence, inputs=evidence.inputs[rows], targets=evidence.targets[rows])


def _likely_causes(evidence: Evidence, alternatives: Iterable[Alternative]) -> list[Alternative]:
    """Of the alternatives that do far better, the best of each kind, if it is near the best."""
    loss = _losses(evidence).mean()
    needed = max(min(_LOSS_LEFT * loss, loss - _LEAST_GAIN), _TINY_LOSS_LEFT * loss)
    needed = min(needed, 1 - _LEAST_GAIN)
    best: dict[str, tuple[float, Alternative]] = {}
    for alternative in alternatives:
        other = float(_losses(_sample(alternative.evidence)).mean())
        if other <= needed < loss and other < best.get(alternative.option, (math.inf,))[0]:
            best[alternative.option] = other, alternative
    ranked = sorted(best.values(), key=lambda pair: pair[0])
    margin = _LEAST_GAIN * min(loss, 1)
    return [alternative for other, alternative in ranked if other <= ranked[0][0] + margin]


def _is_beyond_chance(evidence: Evidence, other: Alternative) -> bool:
    """Compares them row by row. For classes, this is McNemar's test."""
    gains = _losses(evidence) - _losses(_sample(other.evidence))
    needed = math.sqrt(_STANDARD_ERRORS**2 + 2 * math.log(other.one_of))
    return bool(gains.sum() >= needed * np.linalg.norm(gains))


def _class_orders(evidence: Evidence) -> Iterator[Alternative]:
    """The order that pairs each class with the output that most often answers for it."""
    if not (count := len(evidence.classes)):
        return
    targets = evidence.targets.astype(int)
    pairs, sizes = np.unique(evidence.predictions * count + targets, return_counts=True)
    output_of: dict[int, int] = {}
    for pair in pairs[np.argsort(-sizes, kind="stable")].astype(int).tolist():
        output, label = divmod(pair, count)
        if label not in output_of and output not in output_of.values():
            output_of[label] = output
    free = sorted(set(range(count)) - set(output_of.values()))
    for label in range(count):
        if label not in output_of:
            output_of[label] = free.pop(0)
    moved = np.array([output_of[label] for label in targets.tolist()], float)
    names = [evidence.classes[label] for label in sorted(output_of, key=output_of.__getitem__)]
    # Labels such as 1 and 2 were taken for the outputs' numbers, which leaves the rest unnamed.
    present = {evidence.classes[label] for label in np.unique(targets)}
    names = [f"other{name}" if name.isdigit() and name not in present else name for name in names]
    change = "the classes in another order"
    yield Alternative(replace(evidence, targets=moved), change, "classes", names)


def _input_orders(evidence: Evidence, columns: Sequence[str]) -> Iterator[Alternative]:
    """Every order of a few inputs; of more, as many as there is time for."""
    count = len(columns)
    others = islice(permutations(range(count)), 1, None) if count <= 4 else _likely_orders(count)
    affordable = _MOST_MULTIPLICATIONS // (len(evidence) * evidence.model.network.n_parameters)
    orders = list(islice(others, min(_MOST_ORDERS, max(affordable, 1))))
    for order in orders:
        moved = replace(evidence, inputs=evidence.inputs[:, list(order)])
        names = [columns[index] for index in order]
        yield Alternative(moved, "the inputs in another order", "inputs", names, len(orders))


def _likely_orders(count: int) -> Iterator[Sequence[int]]:
    """Reversed, then with two inputs swapped."""
    places = range(count)
    yield places[::-1]
    for one, other in combinations(places, 2):
        order = list(places)
        order[one], order[other] = other, one
        yield order


def _scalings(evidence: Evidence) -> Iterator[Alternative]:
    x, y = evidence.inputs, evidence.targets
    for change, scale in (("standardised", _standardised), ("scaled to [0, 1]", _in_unit_range)):
        yield Alternative(replace(evidence, inputs=scale(x)), f"the inputs {change}")
        if not evidence.classes:
            yield Alternative(replace(evidence, targets=scale(y)), f"the target {change}")
            both = replace(evidence, inputs=scale(x), targets=scale(y))
            yield Alternative(both, f"the inputs and the target {change}")


def _standardised(values: Floats) -> Floats:
    spread = values.std(axis=0)
    return np.asarray((values - values.mean(axis=0)) / np.where(spread > 0, spread, 1))


def _in_unit_range(values: Floats) -> Floats:
    spread = np.ptp(values, axis=0)
    return np.asarray((values - values.min(axis=0)) / np.where(spread > 0, spread, 1))


def _activations(evidence: Evidence) -> Iterator[Alternative]:
    if evidence.model.names_activation or not evidence.model.network.widths:
        return
    for name in _ACTIVATIONS:
        try:
            other = replace(evidence, model=evidence.model.with_activation(name))
        except ValueError:
            continue
        yield Alternative(other, "another activation", "activation", [name])


def _score(evidence: Evidence) -> str:
    if evidence.classes:
        return f"{evidence.correct:,} of {len(evidence):,} right"
    error = evidence.typical_error
    return f"a typical error of {compact(error)}" if math.isfinite(error) else "an infinite error"


def _verdict(evidence: Evidence, is_useless: bool) -> str:
    target = f" for {evidence.target_name!r}" if evidence.target_name else ""
    text = f"the network gets {_score(evidence)}{target}{left_out_clause(evidence.left_out)}"
    if not is_useless:
        return text
    if evidence.classes:
        guess = f"the commonest class ({_commonest(evidence):,})"
    else:
        guess = f"the mean ({compact(evidence.error_of_the_mean)})"
    return f"{text}, which is no better than always guessing {guess}"


def _remedy(cause: Alternative, spelling: Spelling) -> str:
    advice = f"use {spelling(cause.option, cause.values)}" if cause.option else _SCALE_ADVICE
    return f"with {cause.change}: {advice}"


def _general_advice(evidence: Evidence, spelling: Spelling) -> str:
    suspects = [
        f"the target ({spelling('target', ())})",
        f"the order of the inputs ({spelling('inputs', ())})",
        "their units",
    ]
    if evidence.classes:
        suspects.append(f"the order of the classes ({spelling('classes', ())})")
    if not evidence.model.names_activation and evidence.model.network.widths:
        suspects.append(f"the activation ({spelling('activation', ())})")
    return f"Check {listed(suspects)}"
