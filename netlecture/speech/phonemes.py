"""Sounds out text in which some words are given as [[phonemes]]."""

import re
from collections.abc import Callable

_STAND_IN = "lemon"
_MARKS = ".,;:!?"
_SOUNDED_WORD = rf"[^\s{_MARKS}()]+"


def sounded_out(text: str, sound: Callable[[str], str]) -> str:
    """The phonemes of the whole text, where `sound` gives those of plain words.

    The words on each side of given phonemes are sounded beside a stand-in. On their own, eSpeak
    would read "a" as the letter, drop a comma that follows nothing, and call a colon by its name.
    """
    parts = re.split(r"\[\[(.*?)\]\]", text)
    for index in range(0, len(parts), 2):
        words, follows, precedes = parts[index].strip(), index > 0, index < len(parts) - 1
        if follows:
            words = _STAND_IN + (words if words.startswith(tuple(_MARKS)) else f" {words}")
        sounds = sound(f"{words} {_STAND_IN}" if precedes else words).strip()
        if follows:
            sounds = re.sub(_SOUNDED_WORD, "", sounds, count=1)
        parts[index] = re.sub(rf"{_SOUNDED_WORD}$", "", sounds) if precedes else sounds
    return " ".join("".join(parts).split())
