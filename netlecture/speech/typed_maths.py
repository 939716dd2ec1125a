"""Mathematics as it is typed on a keyboard, turned into the signs or the words that were meant."""

import re
from collections.abc import Callable

_VARIABLE = r"[A-Za-zα-ωϕΩ]"
_OPERAND_BEFORE = rf"(?:(?<![\w'’-]){_VARIABLE}[₀-₉′²³]*|\b\d+{_VARIABLE}|[)\]])"
_OPERAND_AFTER = rf"(?=\.?\d|\(|{_VARIABLE}(?![A-Za-z'’-]))"
_LOOKS_LIKE_A_WORD = r"(?![ijklmn]+\b)(?=[a-z]*[aeiou])[a-z]{3,}\b|in\b|min\b"
_ALTERNATIVE = (
    "on|off|yes|no|true|false|his|her|he|she|up|down|left|right|in|out|inputs?|outputs?"
    "|train|training|test|pass|fail|plus|minus|positive|negative|active|inactive"
)
_SIGNS = {"!=": "≠", "<=": "≤", ">=": "≥", "==": "=", "->": "→", "=>": "→", "**": "^", "+/-": "±"}
_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<![\w.])\.(\d+)", lambda m: f"point {' '.join(m[1])}"),
    (
        r"(?<=\d)[eE](?:([-−–])|\+)?0*(\d+)\b",
        lambda m: f" times ten to the {'minus ' if m[1] else ''}{m[2]}",
    ),
    (r"(?i)\b(and)/(or)\b", r"\1 \2"),
    (rf"(?i)\b({_ALTERNATIVE})/({_ALTERNATIVE})\b", r"\1 or \2"),
    (r"(?<=\d)–(?=\d)", " to "),
    (r"(?<![\w)\]])[-–](?=[\w(])", "−"),
    (rf"({_OPERAND_BEFORE})[-–]{_OPERAND_AFTER}(?!D\b)", r"\1 − "),
    (rf"({_OPERAND_BEFORE}|\d) – {_OPERAND_AFTER}", r"\1 − "),
    (r"(?<=\d)[-–](?=[a-z](?![A-Za-z'’-]))", " − "),
    (r"(?<= )-(?= )", "−"),
    (rf"(?<![\w'])({_VARIABLE})('+)(?![A-Za-z])", lambda m: m[1] + "′″"[len(m[2]) > 1]),
    (rf"(\d|\b{_VARIABLE}|\))!(?=[.,;:)/]| (?![A-Z]))", r"\1 factorial"),
    (rf"((?:^|[=+−×/] ?)(?:\d+|{_VARIABLE}))!", r"\1 factorial"),
    (rf"(?<=[A-Za-z]{{2}})_(?=[A-Za-z]{{2}})|(?<=\w)_(?={_LOOKS_LIKE_A_WORD})", " "),
]
_AMBIGUOUS = [
    (
        rf"(?i)\b(?!(?:and|{_ALTERNATIVE})/(?:or|{_ALTERNATIVE})\b)[a-z]{{3,}}/[a-z]{{3,}}\b",
        'a quotient or a choice; write "over" or "or"',
    ),
    (
        r"(?<![\w.,-])\d[\d.,]*(?:-| – )\d[\d.]*(?<!\.)(?![\w-])",
        'a range or a difference; write "to" or −',
    ),
    (
        rf"(?<=[A-Za-z] )(?:\d+|{_VARIABLE})!(?= [A-Z]|$)",
        'a factorial or an exclamation; write "factorial", or a full stop',
    ),
]


def as_meant(text: str) -> str:
    for typed, sign in _SIGNS.items():
        text = text.replace(typed, sign)
    for pattern, meaning in _RULES:
        text = re.sub(pattern, meaning, text)
    return text


def ambiguities(text: str) -> list[str]:
    """What the voice may read in a way that was not meant."""
    return [
        f'"{match[0]}" could be {readings}'
        for pattern, readings in _AMBIGUOUS
        for match in re.finditer(pattern, text)
    ]
