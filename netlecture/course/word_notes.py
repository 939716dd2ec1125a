"""The note, kept with recordings or beside a translation, of the words that they were made for."""

import hashlib
import json
import re
import unicodedata
import uuid
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from netlecture.errors import InputError

_ABOUT = "Written by netlecture. For each recording or translated step, by digest: its words."
_LAST_UNNOTED_RELEASE = Path(__file__).with_name("words_of_92b84d8.json")


class _NoteFile(msgspec.Struct):
    words: dict[str, list[str]]
    about: str = _ABOUT


class WordNote:
    """Holds, by the digest of a recording or a translated step, the words that it is good for.

    One that was there before the note has an empty list until its words are known. The note is
    read from all of `places`, and written to the first that can be written.
    """

    def __init__(self, *places: Path) -> None:
        self._places = places
        self._words = self._stored()
        self._is_new = not any(place.is_file() for place in places)

    def start_with(self, digests: Iterable[str]) -> None:
        """If there is no note yet, says that these are older than it."""
        if self._is_new:
            self._words |= {digest: [] for digest in digests if digest not in self._words}

    def words_for(self, digest: str) -> list[str]:
        return self._words.get(digest, [])

    def is_older(self, digest: str) -> bool:
        return self._words.get(digest) == []

    def add(self, digest: str, words: str) -> None:
        self._words[digest] = list(dict.fromkeys([*self.words_for(digest), words]))

    def save(self) -> None:
        # Another build may have written since this one read.
        stored = self._stored()
        words = _merged([stored, self._words])
        if words == stored and not self._is_new:
            return
        text = json.dumps({"about": _ABOUT, "words": words}, ensure_ascii=False, indent=1)
        for place in self._places:
            with suppress(OSError):
                return _write(place, f"{text}\n")
        raise InputError(
            f"cannot write {' or '.join(map(str, self._places))}, the note of the words that "
            "were recorded or translated; make one of those folders writable"
        )

    def _stored(self) -> dict[str, list[str]]:
        return _merged(_read(place) for place in self._places if place.is_file())


def bare_words(text: str) -> str:
    """Without capitals, quotes and the punctuation after words, which change no word."""
    text = re.sub(r"[\"“”„'‘’—…]", " ", unicodedata.normalize("NFC", text).casefold())
    return " ".join(re.sub(r"[.,;:!?]+(?!\S)", "", text).split())


def words_digest(text: str) -> str:
    return hashlib.sha256(bare_words(text).encode()).hexdigest()[:16]


def reworded_since_notes_began(lesson: str, step: str, text: str) -> bool:
    """Whether a shipped step read otherwise in the last release that kept no notes."""
    released = _released_digests().get(lesson)
    return released is not None and words_digest(f"{step} {text}")[:8] not in released.split()


@cache
def _released_digests() -> dict[str, str]:
    """For each lesson, a short digest of each step's id and words, in each notation."""
    return msgspec.json.decode(_LAST_UNNOTED_RELEASE.read_bytes(), type=dict[str, str])


def _read(path: Path) -> dict[str, list[str]]:
    try:
        return msgspec.convert(json.loads(path.read_bytes()), _NoteFile).words
    except (ValueError, msgspec.ValidationError):
        raise InputError(
            f"{path}: is damaged; restore it, or delete it if all that it covers fits today's words"
        ) from None


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_text(text, encoding="utf-8")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _merged(notes: Iterable[dict[str, list[str]]]) -> dict[str, list[str]]:
    merged: dict[str, list[str]] = {}
    for note in notes:
        for digest, words in note.items():
            merged[digest] = list(dict.fromkeys([*merged.get(digest, []), *words]))
    return merged
