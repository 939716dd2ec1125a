"""Plain text made safe for Typst source."""


def quoted(text: str) -> str:
    """A Typst string literal that holds `text`, whatever characters it has."""
    escaped = (f"\\u{{{ord(c):x}}}" if c in '"\\' or c < " " else c for c in text)
    return f'"{"".join(escaped)}"'
