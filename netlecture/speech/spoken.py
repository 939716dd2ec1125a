"""Turns caption text, such as "h₁ = ReLU[x − 2]", into words that the voice reads correctly."""

import re
import unicodedata
from collections.abc import Mapping

_PRONUNCIATIONS = {
    "ReLU": "[[ɹˈɛluː]]",
    "ReLUs": "[[ɹˈɛluːz]]",
    "ReLU's": "[[ɹˈɛluːz]]",
    "ELU": "[[ˈiːluː]]",
    "XOR": "ex or",
    "tanh": "tanch",
    "affine": "[[ˈæfaɪn]]",
    "sin": "sine",
    "cos": "cosine",
    "exp": "e to the",
    "1-D": "one D",
    "2-D": "two D",
    "3-D": "three D",
    "e.g.": "for example",
    "i.e.": "that is",
}
_SYMBOLS = {
    "ϕ": "[[fˈaɪ]]", "φ": "[[fˈaɪ]]", "θ": "theta", "Ω": "omega", "β": "beta", "ε": "epsilon",
    "ϵ": "epsilon", "α": "alpha", "σ": "sigma", "π": "pi", "λ": "lambda", "μ": "mu", "η": "eta",
    "δ": "delta", "Δ": "delta", "γ": "gamma", "Σ": "the sum of", "ℝ": "R", "∞": "infinity",
    "=": "equals", "≈": "is about", "≠": "is not equal to", "<": "is less than",
    ">": "is greater than", "≤": "is at most", "≥": "is at least", "∈": "in", "→": "to",
    "+": "plus", "−": "minus", "±": "plus or minus", "×": "times", "·": "times", "/": "over",
    "÷": "divided by", "√": "the square root of", "%": "percent", "°": "degrees", "&": "and",
    "′": "prime", "″": "double prime", "½": "one half", "¼": "one quarter", "¾": "three quarters",
    "⅓": "one third", "⅔": "two thirds",
}  # fmt: skip
_PUNCTUATION = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "—": ", ", "–": ", ", "…": ", "}
)
_PHONEMES = re.compile(r"(\[\[.*?\]\])")
_UNSPEAKABLE = re.compile(r"[^A-Za-zÀ-ÖØ-öø-ɏ0-9\s.,;:!?'\"()-]")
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
    return sorted(set(_UNSPEAKABLE.findall(_PHONEMES.sub("", spoken))))


def speakable_part(spoken: str) -> str:
    parts = _PHONEMES.split(spoken)
    parts[::2] = (_UNSPEAKABLE.sub(" ", part) for part in parts[::2])
    return "".join(parts)


def speaking_effort(spoken: str) -> int:
    """Roughly how many letters' worth of time the words take: a digit is a whole word."""
    plain = re.sub(r"\[\[|\]\]|[ˈː]", "", spoken)
    return (
        len(plain) + 5 * len(re.findall(r"\d|\.\d", plain)) + 3 * len(re.findall(r"[,;:] ", plain))
    )


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<!\w\.\w\.)(?<=[.?!]) ", " ".join(text.split())) if part]


def _read_aloud(text: str) -> str:
    text = re.sub(r"(?<![\w)])-(?=[\w.])|(?<= )-(?= )", "−", text)
    text = re.sub(r"\ba(?=\[)", "⟦", text)
    text = re.sub(r"\[·\]", "", text)
    text = re.sub(r"\[([^\[\]]*),([^\[\]]*)\]", _pair, text)
    text = re.sub(r"\[", " of ", text).replace("]", " ")
    text = re.sub(r"(?<=\b[fghy])\((?=[^)]*\))", " of (", text)
    text = re.sub(r"\|([^|]+)\|", r"the absolute value of \1", text)
    text = re.sub(r"[⁻⁰¹²³⁴-⁹ⁿᴷᵏᴰ]+", lambda m: _power(_plain(m[0])), text)
    text = re.sub(r"\^(?:\{(.*?)\}|(−?\w+))", lambda m: _power(m[1] or m[2]), text)
    text = re.sub(r"[₀-₉₊₋ᵢⱼₖₒₙ]+", lambda m: _indices(_plain(m[0])), text)
    text = re.sub(r"(?<=[\w′])_(?:\{(.*?)\}|(\w+))", lambda m: _indices(m[1] or m[2]), text)
    text = re.sub(rf"(?<=\d)(?!st\b|nd\b|rd\b|th\b)(?={_LETTER})", " ", text)
    text = re.sub(r"(?<=[^\s\d(])-(?=\d)|(?<=[ϕθεβΩ])-", " ", text)
    parts = _PHONEMES.split(_replace_words(text, _PRONUNCIATIONS))
    parts[::2] = (
        "".join(f" {_SYMBOLS[c]} " if c in _SYMBOLS else c for c in p) for p in parts[::2]
    )
    return "".join(parts).replace("⟦", "[[ˈeɪ]]")


def _pair(match: re.Match[str]) -> str:
    """Square brackets hold a function's arguments after a name, and otherwise an interval."""
    before = match.string[: match.start()]
    if re.search(r"[\w⟦]$", before):
        return f" of {match[1]} and {match[2]} "
    return f"{'' if before.endswith('interval ') else 'the interval '}from {match[1]} to {match[2]}"


def _replace_words(text: str, words: Mapping[str, str]) -> str:
    pattern = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.sub(rf"(?<![A-Za-z])(?:{pattern})(?![A-Za-z])", lambda m: words[m[0]], text)


def _plain(scripts: str) -> str:
    return unicodedata.normalize("NFKC", scripts)


def _power(exponent: str) -> str:
    return {"2": " squared ", "3": " cubed "}.get(exponent, f" to the power {exponent} ")


def _indices(indices: str) -> str:
    return f" {' '.join(indices)} "
