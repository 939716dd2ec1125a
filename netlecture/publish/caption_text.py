"""How a caption's text is measured, broken and ordered, in any writing system."""

import re
import unicodedata
from collections.abc import Iterator

_EMBED_RIGHT_TO_LEFT, _END_EMBEDDING = "\u202b", "\u202c"
_LEFT_TO_RIGHT_MARK, _RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uff65]")
"""Chinese and Japanese, which put no spaces between words."""

_OPERAND = r"[−+±-]?(?:\d+(?:[.,]\d+)*|[A-Za-zα-ωΑ-Ωϕ(])[A-Za-z\d₀-₉²³′()]*"
_FORMULA = re.compile(rf"(?<![^\s(\[]){_OPERAND}(?: ?[=≈≠<>≤≥+−×·/] ?{_OPERAND})*|−{_OPERAND}")


def width(text: str) -> int:
    """In Latin letters. A Chinese or Japanese character is as wide as two."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def unbreakable_parts(word: str, widest: int) -> Iterator[str]:
    """The parts of some text without spaces, between which a line may end."""
    units = [word]
    if _UNSPACED.search(word):
        from uniseg.linebreak import line_break_units

        units = list(line_break_units(word))
    for unit in units:
        part = ""
        for character in unit:
            if width(part + character) > widest:
                yield part
                part = ""
            part += character
        yield part


def is_right_to_left(text: str) -> bool:
    """Whether its words are mostly in a script such as Hebrew or Arabic."""
    kinds = [set(map(unicodedata.bidirectional, word)) for word in text.split() if len(word) > 1]
    return sum(bool(kind & {"R", "AL"}) for kind in kinds) > sum("L" in kind for kind in kinds) / 2


def marked_right_to_left(lines: str) -> str:
    """Adds the invisible marks that make each line run leftwards, and its formulas rightwards."""
    marked = _FORMULA.sub(_marked_formula, lines)
    return "\n".join(f"{_EMBED_RIGHT_TO_LEFT}{line}{_END_EMBEDDING}" for line in marked.split("\n"))


def _marked_formula(match: re.Match[str]) -> str:
    if re.fullmatch(r"[\w.,()]+", match[0]):
        return match[0]
    return f"{_LEFT_TO_RIGHT_MARK}{match[0]}{_RIGHT_TO_LEFT_MARK}"


def _character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
