"""Finds text that comes to rest, and leaves again before it can be read."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from netlecture.checks.contents import Thing
from netlecture.checks.rules import Finding
from netlecture.render.marks import Mark

_SECONDS_TO_FIND, _SECONDS_A_TERM = 0.3, 0.25
"""The eye moves to a text, and then reads 240 words or symbols a minute."""
_FAINTEST = 0.25
"""The least opacity that counts as shown. Dimmed text has a little more."""

_MARKUP = re.compile(r"@\w+\(|\b[a-z.]{2,}\(|[_^](?:\([^()]*\)|[\w.]+)")
_TERM = re.compile(
    r"""(?P<number> [+−-]?\s*\d[\d.,:⁻⁰¹²³⁴-⁹]*%? )
    | [\u3040-\u9fff]                       # Japanese and Chinese have no spaces
    | [^\W\d_]+ (?:[.'’-][^\W\d_]+)*
    | [^\w\s()\[\]{}.,:;!?"“”'’&\\#^]+""",
    re.VERBOSE,
)
_NUMBER = "0"

Terms: TypeAlias = tuple[str, ...]


@lru_cache(maxsize=4096)
def terms_of(text: str) -> Terms:
    """Its words and symbols. All numbers are alike, so a readout stays one text as it changes."""
    found = _TERM.finditer(_MARKUP.sub(" ", text))
    return tuple(_NUMBER if match["number"] else match[0] for match in found)


@dataclass
class _Stay:
    """A text's time on the frame. Times are in frames."""

    words: str
    terms: list[tuple[str, int]]
    """Each term and when it came, which is earlier if it was carried over from another text."""
    came: int
    last_seen: int = 0
    glyphs: int = 0
    """The most that were shown at once, since a formula may show only some of its parts."""
    has_rested: bool = False


class Reading:
    """Follows each text from frame to frame.

    Where one text goes as another comes, as in a `Morph`, the terms that they share stay.
    """

    def __init__(self) -> None:
        self._stays: dict[Terms, _Stay] = {}
        self._shown: dict[Terms, list[Thing]] = {}
        self._read: set[str] = set()
        self._frame = self._last_rest = 0

    def follow(
        self, things: list[Thing], changed: set[Mark], frames: int, is_moving: bool, fps: int
    ) -> Iterator[Finding]:
        """`things` fill the next `frames` frames. They are only looked at if a mark changed."""
        if changed:
            self._shown = _texts_among(things)
        start, self._frame = self._frame, self._frame + frames
        for terms, parts in self._shown.items():
            if terms not in self._stays:
                self._stays[terms] = _Stay("", [(term, start) for term in terms], start)
            stay = self._stays[terms]
            stay.words, stay.last_seen = parts[0].words, self._frame
            stay.glyphs = max(stay.glyphs, sum(len(part.glyph_bounds) for part in parts))
            stay.has_rested |= not is_moving or changed.isdisjoint(part.mark for part in parts)
        if not is_moving:
            yield from self._departures(fps)
            self._last_rest = self._frame

    def _departures(self, fps: int) -> Iterator[Finding]:
        gone = [self._stays.pop(terms) for terms in list(self._stays) if terms not in self._shown]
        arrived = [stay for stay in self._stays.values() if stay.came >= self._last_rest]
        for stay in gone:
            if not stay.has_rested:
                continue
            lost = _hand_over(stay, arrived)
            if stay.words in self._read:
                continue
            if shortfall := _shortfall(stay, lost, fps):
                yield f'the text "{stay.words}" leaves before it can be read', shortfall
            else:
                self._read.add(stay.words)


def _texts_among(things: list[Thing]) -> dict[Terms, list[Thing]]:
    """The parts of each text that can be seen. A number alone, such as a tick, takes a glance."""
    texts: dict[Terms, list[Thing]] = {}
    for thing in things:
        if thing.text and thing.mark.fill[3] >= _FAINTEST:
            texts.setdefault(terms_of(thing.words), []).append(thing)
    texts.pop((_NUMBER,), None)
    return texts


def _hand_over(stay: _Stay, arrived: list[_Stay]) -> list[int]:
    """Passes terms on to the new text that shares most of them. Returns when the others came."""
    own, left = Counter(term for term, _ in stay.terms), list(stay.terms)
    heir = max(
        arrived, key=lambda new: (own & Counter(t for t, _ in new.terms)).total(), default=None
    )
    if heir:
        for index, (term, came) in enumerate(heir.terms):
            if carried := next((old for old in left if old[0] == term), None):
                left.remove(carried)
                heir.terms[index] = term, min(came, carried[1])
    return [came for _, came in left]


def _shortfall(stay: _Stay, arrivals: list[int], fps: int) -> str:
    """Says so if the terms that came at these times did not stay long enough to be read."""
    for start in sorted(set(arrivals)):
        terms = min(sum(came >= start for came in arrivals), stay.glyphs)
        needed, had = _SECONDS_TO_FIND + _SECONDS_A_TERM * terms, (stay.last_seen - start) / fps
        if had < needed:
            return f"it has {had:.1f} s, and needs {needed:.1f} s"
    return ""
