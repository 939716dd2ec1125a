"""Whether a network that was trained on a table has beaten the straight line."""

from dataclasses import dataclass

import numpy as np

from netlecture.analysis.evidence import Evidence
from netlecture.analysis.training import Training
from netlecture.explain.arithmetic import written
from netlecture.explain.case import Case

SPLITS = 10
_CLEAR_GAIN = 2
"""In standard errors."""
_FEWEST_TO_BE_SURE, _MOST_FOR_REMATCHES = 8, 150
"""Both count held-out rows."""


@dataclass(frozen=True)
class Match:
    """The same held-out rows, for either rule. `guess` is the score of always giving one answer."""

    line: Evidence
    network: Evidence
    guess: float

    @property
    def lead(self) -> int:
        """1 if the network's score is the better as it is written, −1 if the line's is, else 0."""
        if score_of(self.line) == score_of(self.network):
            return 0
        return int(np.sign((self.line.faults - self.network.faults).mean()))

    @property
    def is_clear_win(self) -> bool:
        gains = self.line.faults - self.network.faults
        is_clear = gains.mean() * np.sqrt(len(gains)) > _CLEAR_GAIN * gains.std(ddof=1)
        return bool(self.lead > 0 and is_clear and len(gains) >= _FEWEST_TO_BE_SURE)

    @property
    def beats_guessing(self) -> bool:
        if self.line.classes:
            return max(self.line.correct, self.network.correct) > self.guess
        return min(self.line.typical_error, self.network.typical_error) < 0.97 * self.guess


def matches(case: Case) -> list[Match]:
    """The lesson's own; and others, if its few rows leave the result in doubt."""
    assert case.training
    first = _match(case.seen, case.unseen, case.training)
    if first.is_clear_win or not first.beats_guessing or len(first.line) > _MOST_FOR_REMATCHES:
        return [first]
    rows, again = case.evidence.rows, map(case.subject.rematch, range(1, SPLITS))
    return [first, *(_match(rows(~one.is_held), rows(one.is_held), one) for one in again)]


def tally(played: list[Match]) -> tuple[int, int, int]:
    """How often the network is ahead, behind and level."""
    leads = [one.lead for one in played]
    return leads.count(1), leads.count(-1), leads.count(0)


def verdict(played: list[Match]) -> str:
    first, (wins, losses, _) = played[0], tally(played)
    if not first.beats_guessing:
        return "commonest" if first.line.classes else "average"
    is_steady = wins >= 0.7 * SPLITS and losses <= 0.1 * SPLITS
    if first.is_clear_win or (is_steady and len(first.line) >= _FEWEST_TO_BE_SURE):
        return "better"
    return "unsure" if wins - losses > 0.1 * len(played) else "worse"


def guessed(seen: Evidence, scored: Evidence) -> float:
    """The score of always answering the average, or the commonest class, of the `seen` rows."""
    if seen.classes:
        return float((scored.targets == np.bincount(seen.targets.astype(int)).argmax()).sum())
    return float(np.sqrt(np.mean((scored.targets - seen.targets.mean()) ** 2)))


def score_of(rows: Evidence) -> int | str:
    return rows.correct if rows.classes else written(rows.typical_error)


def _match(seen: Evidence, held: Evidence, training: Training) -> Match:
    return Match(held.on(training.line), held.on(training.run.final), guessed(seen, held))
