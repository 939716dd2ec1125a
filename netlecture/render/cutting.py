"""Decides which of a lesson's moves a short film shows, and for how long."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate, groupby, pairwise

from netlecture.core.selection import Place

SHORTEST_LOOP, LONGEST_LOOP = 8, 25
"""In seconds, as are the other times here."""

_OPENING, _CLOSING, _FADE, _LONGEST_REST = 0.6, 1.8, 0.3, 0.45
_LONGEST_FREE_MOVE = 3.5
_HASTE = 2.5
"""How much faster a drift plays, and the part of a move that is only there to fill its words."""


class Kind(Enum):
    MOTION = auto()
    DRIFT = auto()
    """Only what turns meanwhile is moving."""
    CLEARING = auto()
    """Things are only fading out."""
    REST = auto()
    ASIDE = auto()
    """Only the heading is moving."""


@dataclass(frozen=True)
class Move:
    """One animation or wait. They are numbered as they are played."""

    number: int
    place: Place
    kind: Kind
    frames: int


class Join(Enum):
    """What a film shows besides moves."""

    OPENING = auto()
    """The next move's first picture."""
    CLOSING = auto()
    """The last move's last picture."""
    FADE_OUT = auto()
    FADE_IN = auto()
    """To the next move's first picture, or at the end of a loop, to the film's."""


@dataclass(frozen=True)
class Cut:
    """A film, as the things that it shows in turn, each with its length in frames."""

    takes: tuple[tuple[Move | Join, float], ...]

    @property
    def frames(self) -> float:
        return sum(length for _, length in self.takes)

    def faster(self, speed: float) -> "Cut":
        return replace(self, takes=tuple((take, length / speed) for take, length in self.takes))

    def within(self, frames: float) -> "Cut":
        return self.faster(max(1, self.frames / frames))

    def in_whole_frames(self) -> list[tuple[Move | Join, int]]:
        """Rounding errors do not add up."""
        ends = accumulate((length for _, length in self.takes), initial=1e-6)
        lengths = (int(end) - int(start) for start, end in pairwise(ends))
        return [(take, length) for (take, _), length in zip(self.takes, lengths, strict=True)]


def as_played(moves: Sequence[Move], places: Collection[Place]) -> Cut:
    """At the pace of the voice."""
    return Cut(tuple((move, move.frames) for move in moves if move.place in places))


def as_loop(moves: Sequence[Move], places: Collection[Place], fps: int) -> Cut:
    """At the pace of the motion. It fades past what it leaves out, and back to its start."""
    fade = ((Join.FADE_OUT, _FADE * fps), (Join.FADE_IN, _FADE * fps))
    takes: list[tuple[Move | Join, float]] = []
    for passage in _passages(moves, places):
        takes += [(Join.OPENING, _OPENING * fps), *_paced(passage, fps)]
        takes += [(Join.CLOSING, _LONGEST_REST * fps), *fade]
    if takes:
        takes[-1 - len(fade)] = Join.CLOSING, _CLOSING * fps
    return Cut(tuple(takes))


def as_highlight(loop: Cut, fps: int) -> Cut:
    """A long loop is sped up, and a short one rests longer at its end."""
    *moves, (closing, length), fade_out, fade_in = loop.takes
    lacking = max(0, SHORTEST_LOOP * fps - loop.frames)
    return Cut((*moves, (closing, length + lacking), fade_out, fade_in)).within(LONGEST_LOOP * fps)


def loop_around(step: str, moves: Sequence[Move], fps: int) -> Cut:
    """That step, after as many earlier ones as it takes to fill a loop.

    If no such step is played, the one with the most motion stands in for it.
    """
    motion = dict.fromkeys((move.place.step for move in moves), 0)
    for move in moves:
        motion[move.place.step] += move.frames if move.kind is Kind.MOTION else 0
    steps = list(motion)
    last = steps.index(step if step in motion else max(reversed(steps), key=motion.__getitem__))
    for first in reversed(range(last + 1)):
        places = {move.place for move in moves if move.place.step in steps[first : last + 1]}
        if (loop := as_loop(moves, places, fps)).frames >= SHORTEST_LOOP * fps:
            break
    return loop


def _passages(moves: Sequence[Move], places: Collection[Place]) -> Iterator[list[Move]]:
    """Runs of chosen moves with no motion left out between them.

    Each starts once what came before it has been cleared away, and has no rest at either end.
    """
    seen = (
        move
        for move in moves
        if move.kind is not Kind.ASIDE and (move.place in places or move.kind is not Kind.REST)
    )
    for is_chosen, members in groupby(seen, lambda move: move.place in places):
        if is_chosen:
            run = list(members)
            moving = [n for n, move in enumerate(run) if move.kind is not Kind.REST]
            start = next((n for n in moving if run[n].kind is not Kind.CLEARING), None)
            yield run[-1:] if start is None else run[start : moving[-1] + 1]


def _paced(passage: Sequence[Move], fps: int) -> Iterator[tuple[Move, float]]:
    for kind, members in groupby(passage, lambda move: move.kind):
        moves = list(members)
        if kind is Kind.REST:
            yield moves[-1], min(sum(move.frames for move in moves), _LONGEST_REST * fps)
            continue
        for move in moves:
            free = min(move.frames, _LONGEST_FREE_MOVE * fps) if kind is not Kind.DRIFT else 0
            yield move, free + (move.frames - free) / _HASTE
