"""`explain`'s training beside scikit-learn's MLP of the same size, behind a scaler.

Both get the same ten splits, and one thread. Ours also chooses its step size and its number of
steps, and then takes the best of three starts. scikit-learn's runs until it converges.
"""

import time
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn import datasets
from sklearn.compose import TransformedTargetRegressor
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from netlecture.analysis.examples import Examples
from netlecture.analysis.training import train_afresh
from netlecture.core.catalog import Reading
from netmath import Floats, Network

SPLITS = 10


def tables() -> Iterator[tuple[str, Examples]]:
    for name in ("iris", "wine", "diabetes", "breast_cancer"):
        table = getattr(datasets, f"load_{name}")()
        classes = tuple(table.get("target_names", ()))
        yield name, Examples((), "", table.data, table.target.astype(float), classes, 0, ())
    hours = np.linspace(0.5, 12, 12)
    marks = 80 * (1 - np.exp(-hours / 3)) + np.random.default_rng(0).normal(0, 2, 12)
    yield "a dozen rows", Examples((), "", hours[:, None], marks, (), 0, ())


def peer(table: Examples, widths: tuple[int, ...], seed: int) -> Any:
    kind = MLPClassifier if table.classes else MLPRegressor
    model = make_pipeline(
        StandardScaler(), kind(hidden_layer_sizes=widths, max_iter=5000, random_state=seed)
    )
    return (
        model if table.classes else TransformedTargetRegressor(model, transformer=StandardScaler())
    )


def answers(network: Network, table: Examples, inputs: Floats) -> Floats:
    scores = network.trace(inputs).outputs
    if not table.classes:
        return scores[:, 0]
    return np.asarray(scores.argmax(axis=1) if scores.shape[1] > 1 else scores[:, 0] > 0, float)


def score(table: Examples, given: Floats, truth: Floats) -> float:
    if table.classes:
        return float(100 * np.mean(given == truth))
    return float(np.sqrt(np.mean((given - truth) ** 2)))


def measured(table: Examples, seed: int) -> list[float]:
    began = time.process_time()
    training = train_afresh(table, Reading(seed=seed))
    choosing, network, held = time.process_time() - began, training.run.final, training.is_held
    began = time.process_time()
    train_afresh(table, Reading(seed=seed, hidden=network.widths))
    ours, began = time.process_time() - began, time.process_time()
    model = peer(table, network.widths, seed).fit(table.inputs[~held], table.targets[~held])
    theirs, inputs = time.process_time() - began, table.inputs[held]
    given = answers(network, table, inputs), model.predict(inputs)
    return [*(score(table, one, table.targets[held]) for one in given), ours, theirs, choosing]


def main() -> None:
    warnings.simplefilter("ignore")
    print("| Table | Ours | scikit-learn | Our time | Its time | Ratio | Ours, choosing the size |")
    for name, table in tables():
        rows = [measured(table, seed) for seed in range(SPLITS)]
        score_ours, score_theirs, ours, theirs, choosing = np.mean(rows, axis=0)
        unit = "% right" if table.classes else " typical error"
        print(
            f"| {name} | {score_ours:.1f}{unit} | {score_theirs:.1f} | {ours:.2f} s "
            f"| {theirs:.2f} s | {theirs / ours:.1f} | {choosing:.2f} s |"
        )


if __name__ == "__main__":
    main()
