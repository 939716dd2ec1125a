"""Numbers as they are written on screen and in captions."""

import math
from collections.abc import Iterable
from typing import SupportsFloat

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"


def number(value: SupportsFloat, decimals: int | None = None) -> str:
    """A number as text, with a true minus sign, thousands separated, and never "−0".

    Without `decimals`, integers are written in full and other numbers to four significant digits.
    """
    if isinstance(value, int) and decimals is None:
        return f"{value:,}".replace("-", "−")
    size = float(value)
    if not math.isfinite(size):
        raise ValueError(f"cannot show {size} as a number")
    if decimals is None:
        size = round(size, 12)
        places = max(0, 3 - math.floor(math.log10(abs(size)))) if size else 0
        text = f"{size:z,.{places}f}"
        return (text.rstrip("0").rstrip(".") if places else text).replace("-", "−")
    return f"{size:z,.{decimals}f}".replace("-", "−")


def scientific(value: float, digits: int = 2) -> str:
    """As 2.4 × 10⁻⁵, or 10⁻⁶ for a plain power of ten."""
    if value == 0:
        return "0"
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    power = f"10{superscript(int(exponent))}"
    if abs(float(mantissa)) == 1:
        return f"−{power}" if value < 0 else power
    return f"{number(float(mantissa))} × {power}"


def compact(value: float, digits: int = 3) -> str:
    """A number of any size in a few characters."""
    if 1e-3 <= abs(value) < 1e5:
        return f"{float(f'{value:.{digits}g}'):,.{max(digits, 6)}g}".replace("-", "−")
    return scientific(value, digits)


def word(count: int) -> str:
    """A count for prose: spelt out up to twelve."""
    return _WORDS.split()[count] if 0 <= count <= 12 else number(int(count))


def counted(count: int, noun: str) -> str:
    return f"{number(int(count))} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def numbered(letter: str, count: int) -> list[str]:
    """Such as h₁, h₂ and h₃, or just h if there is only one."""
    return [letter] if count == 1 else [letter + subscript(n + 1) for n in range(count)]


def superscript(exponent: int) -> str:
    return str(exponent).translate(_SUPERSCRIPTS)


def equals(exact: SupportsFloat, shown: SupportsFloat) -> str:
    """ "=" if what is shown is the exact value, and "≈" if rounding shows."""
    return "=" if math.isclose(exact, shown, rel_tol=1e-9, abs_tol=1e-12) else "≈"


def linear_sum(
    terms: Iterable[tuple[SupportsFloat, str]], decimals: int | None = None, times: str = " "
) -> str:
    """(coefficient, symbol) pairs as 2 h − g + 0.5, never "+ −3". A constant's symbol is "".

    Without `decimals`, zero terms and coefficients of one are left out.
    """
    text = ""
    for coefficient, symbol in terms:
        written = number(coefficient, decimals)
        size = written.removeprefix("−")
        if decimals is None and size == "0":
            continue
        is_bare = symbol and decimals is None and size == "1"
        term = symbol if is_bare else f"{size}{times}{symbol}" if symbol else size
        sign = "+" if written == size else "−"
        text += f" {sign} {term}" if text else sign.strip("+") + term
    return text or "0"
