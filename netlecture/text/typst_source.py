"""Plain text made safe for Typst source."""

import re

_BEYOND_BUNDLED_FONTS = re.compile("[\u0530-\u1cff\u2600-\u27bf\u2e80-\uffff\U0001f000-\U000fffff]")


def needs_system_fonts(text: str) -> bool:
    """Other text is set in Typst's own fonts alone, and so is the same on every machine."""
    return bool(_BEYOND_BUNDLED_FONTS.search(text))


def quoted(text: str) -> str:
    """A Typst string literal that holds `text`, whatever characters it has."""
    escaped = (f"\\u{{{ord(c):x}}}" if c in '"\\' or c < " " else c for c in text)
    return f'"{"".join(escaped)}"'
