"""Turns caption text, such as "h₁ = ReLU[x − 2]", into words that the voice reads correctly."""

import re
import unicodedata
from collections.abc import Mapping

from netlecture.speech.typed_maths import as_meant

PRONUNCIATIONS = {
    "ReLU": "[[ɹˈɛlˌuː]]",
    "ReLUs": "[[ɹˈɛlˌuːz]]",
    "ReLU's": "[[ɹˈɛlˌuːz]]",
    "ELU": "[[ˈiːluː]]",
    "XOR": "ex or",
    "tanh": "tanch",
    "theta": "[[θˈeɪtɐ]]",
    "Theta": "[[θˈeɪtɐ]]",
    "thetas": "[[θˈeɪtɐz]]",
    "phi": "[[fˈaɪi]]",
    "affine": "[[ˈæfaɪn]]",
    "sin": "sine",
    "cos": "cosine",
    "exp": "e to the",
    "1-D": "one D",
    "2-D": "two D",
    "3-D": "three D",
    "e.g.": "for example",
    "i.e.": "that is",
    "vs.": "versus",
    "et al.": "and others",
    "cf.": "compare",
    "approx.": "about",
    "Fig.": "Figure",
    "Eq.": "Equation",
    "Sec.": "Section",
    "Ch.": "Chapter",
    "Dr.": "Doctor",
    "Prof.": "Professor",
}
_GREEK = [*range(0x391, 0x3A2), *range(0x3A3, 0x3AA), *range(0x3B1, 0x3CA)]
_SYMBOLS = {
    **{chr(code): unicodedata.name(chr(code)).split()[-1].lower() for code in _GREEK},
    **dict.fromkeys("ϕφΦ", PRONUNCIATIONS["phi"]), **dict.fromkeys("θϑΘ", PRONUNCIATIONS["theta"]),
    "ϵ": "epsilon", "λ": "lambda",
    "Λ": "lambda", "µ": "mu", "Σ": "the sum of", "∑": "the sum of", "∂": "partial",
    "ℝ": "R", "ℓ": "L", "∞": "infinity", "*": "times",
    "=": "equals", "≈": "is about", "≠": "is not equal to", "<": "is less than",
    ">": "is greater than", "≤": "is at most", "≥": "is at least", "∈": "in", "→": "to",
    "+": "plus", "−": "minus", "±": "plus or minus", "×": "times", "·": "times", "/": "over",
    "÷": "divided by", "√": "the square root of", "%": "percent", "°": "degrees", "&": "and",
    "′": "prime", "″": "double prime", "½": "one half", "¼": "one quarter", "¾": "three quarters",
    "⅓": "one third", "⅔": "two thirds",
}  # fmt: skip
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "—": ", ", "…": ", "})
_PHONEMES = re.compile(r"(\[\[.*?\]\])")
_MARKS = ".,;:!?'\"()-«»„¿¡、。，？！"
_GREEK_WORD = re.compile(r"([Ά-ώ]*[άέήίόύώ][Ά-ώ]*|[Ά-ώ]{4,})")
_LETTER = r"[^\W\d_]"


def spoken_form(text: str, pronunciations: Mapping[str, str] | None = None) -> str:
    """Words for Piper. Phonemes in [[double brackets]] pass through."""
    text = unicodedata.normalize("NFC", text).translate(_PUNCTUATION)
    if pronunciations:
        text = _replace_words(text, pronunciations)
    parts = _PHONEMES.split(text)
    parts[::2] = map(_read_aloud, parts[::2])
    return re.sub(r" (?=[.,;:!?)](?!\d))|(?<=\() ", "", " ".join("".join(parts).split()))


def unspeakable(spoken: str) -> list[str]:
    """The symbols left in a spoken form that the voice would drop or spell out."""
    return sorted({c for c in _PHONEMES.sub("", spoken) if not _is_speakable(c)})


def speakable_part(spoken: str) -> str:
    parts = _PHONEMES.split(spoken)
    parts[::2] = ("".join(c if _is_speakable(c) else " " for c in part) for part in parts[::2])
    return "".join(parts)


def spoken_words(spoken: str) -> list[str]:
    """Phonemes in double brackets count as one word."""
    return re.findall(r"(?:\[\[.*?\]\]|\S)+", spoken)


def _is_speakable(character: str) -> bool:
    """Letters of any script are the voice's business, but not mathematical ones, such as 𝑥."""
    is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lo", "Mn", "Mc", "Nd")
    is_styled = unicodedata.decomposition(character).startswith("<font>")
    return (is_letter and not is_styled) or character.isspace() or character in _MARKS


def speaking_effort(spoken: str) -> int:
    """Roughly how many letters' worth of time the words take: a digit is a whole word."""
    plain = re.sub(r"\[\[|\]\]|[ˈː]", "", spoken)
    return (
        len(plain) + 5 * len(re.findall(r"\d|\.\d", plain)) + 3 * len(re.findall(r"[,;:] ", plain))
    )


def _read_aloud(text: str) -> str:
    text = as_meant(text).replace("–", ", ")
    text = re.sub(r"\ba(?=\[)", "⟦", text)
    text = re.sub(r"\[·\]", "", text)
    text = re.sub(r"\[([^][()]*)\)|\(([^][()]*)\]|\[([^][]*)\]", _bracketed, text)
    text = re.sub(r"\[", " of ", text).replace("]", " ")
    text = re.sub(r"(\b[fghyPp][′″]?|\bPr)\((?=[^)]*\))", r"\1 of (", text)
    text = re.sub(r"(?<=\()([^()|]+)\|([^()|]+)(?=\))", r"\1 given \2", text)
    text = re.sub(r"(?:\|\||‖)([^|‖]+)(?:\|\||‖)", r"the norm of \1", text)
    text = re.sub(r"\|([^|]+)\|", r"the absolute value of \1", text)
    text = re.sub(r"[⁻⁰¹²³⁴-⁹ⁿᴷᵏᴰ]+", lambda m: _power(_plain(m[0])), text)
    text = re.sub(r"\^(?:\{(.*?)\}|(−?\w+))", lambda m: _power(m[1] or m[2]), text)
    text = re.sub(r"[₀-₉₊₋ᵢⱼₖₒₙ]+", lambda m: _indices(_plain(m[0])), text)
    text = re.sub(r"(?<=[\w′])_(?:\{(.*?)\}|(\w+))", lambda m: _indices(m[1] or m[2]), text)
    text = re.sub(rf"(?<=\d)(?!st\b|nd\b|rd\b|th\b)(?={_LETTER})", " ", text)
    text = re.sub(r"(?<=[^\s\d(])-(?=\d)|(?<=[ϕθεβΩ])-", " ", text)
    parts = _PHONEMES.split(_replace_words(text, PRONUNCIATIONS))
    parts[::2] = map(_name_symbols, parts[::2])
    return "".join(parts).replace("⟦", "[[ˈeɪ]]")


def _name_symbols(text: str) -> str:
    parts = _GREEK_WORD.split(text)
    parts[::2] = (
        "".join(f" {_SYMBOLS[c]} " if c in _SYMBOLS else c for c in part) for part in parts[::2]
    )
    return "".join(parts)


def _bracketed(match: re.Match[str]) -> str:
    """A function's arguments after a name; otherwise an interval, a reference or a list."""
    inside, before = match[0][1:-1], match.string[: match.start()]
    # A comma before three digits belongs to its number, unless it is the only one.
    ends = re.split(r"(?<!\d),|,(?!\d{3}(?!\d))", inside)
    ends = ends if len(ends) > 1 or inside.count(",") != 1 else inside.split(",")
    if match[3] is not None and re.search(r"[\w⟦]$", before):
        return f" of {' and '.join(ends)} "
    if len(ends) == 2:
        is_open = match[0][0] == "(", match[0][-1] == ")"
        left_out = [end for end, out in zip(ends, is_open, strict=True) if out and "∞" not in end]
        name = "" if before.endswith("interval ") else "the interval "
        return f"{name}from {ends[0]} to {ends[1]}" + "".join(f", without {e}" for e in left_out)
    return f"reference {inside}" if inside.isdigit() else f"({inside})"


def _replace_words(text: str, words: Mapping[str, str]) -> str:
    pattern = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.sub(rf"(?<![A-Za-z])(?:{pattern})(?![A-Za-z])", lambda m: words[m[0]], text)


def _plain(scripts: str) -> str:
    return unicodedata.normalize("NFKC", scripts)


def _power(exponent: str) -> str:
    return {"2": " squared ", "3": " cubed "}.get(exponent, f" to the power {exponent} ")


def _indices(indices: str) -> str:
    return f" {' '.join(indices)} "
