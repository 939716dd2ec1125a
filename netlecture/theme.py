"""The colours of a course."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache

MIN_CONTRAST = 4.5


@dataclass(frozen=True)
class Theme:
    """Colours as #RRGGBB. `accent` and `second` mark what is not a hidden unit, such as classes."""

    background: str
    ink: str
    muted: str
    unit1: str
    unit2: str
    unit3: str
    accent: str
    second: str
    unit4: str
    unit5: str
    unit6: str

    def unit(self, index: int, layer: int = 0) -> str:
        """The colour of a hidden unit, counted from 0. Every other layer starts at `unit4`."""
        colors = self.unit1, self.unit2, self.unit3, self.unit4, self.unit5, self.unit6
        return colors[(index + 3 * layer) % len(colors)]

    @property
    def class_colors(self) -> tuple[str, ...]:
        return self.second, self.accent, self.unit1, self.unit2, self.unit3, self.muted

    def tint(self, color: str, strength: float) -> str:
        """An opaque colour `strength` of the way from the background to `color`."""
        return blend(self.background, color, strength)

    def shade(self, color: str, brightness: float) -> str:
        """Black at 0, the colour itself at 1, and white at 2, as nearly as the theme has those."""
        dark, pale = (self.background, self.ink) if self.is_dark else (self.ink, self.background)
        return blend(color, pale if brightness > 1 else dark, abs(brightness - 1))

    @property
    def is_dark(self) -> bool:
        return is_dark(self.background)

    def weak_colors(self) -> dict[str, float]:
        """The colours too close to the background to read, with their contrast."""
        ratios = {name: contrast(rgb(c), rgb(self.background)) for name, c in asdict(self).items()}
        return {
            n: ratio for n, ratio in ratios.items() if n != "background" and ratio < MIN_CONTRAST
        }


THEMES = {
    "dark": Theme(
        background="#11151C",
        ink="#F2F4F8",
        muted="#9AA5B5",
        unit1="#56B4E9",
        unit2="#F5C542",
        unit3="#F0647A",
        accent="#5FD3A0",
        second="#B99CFF",
        unit4="#A8EEF5",
        unit5="#FF9440",
        unit6="#F77FE8",
    ),
    "light": Theme(
        background="#FFFFFF",
        ink="#14181F",
        muted="#5A6473",
        unit1="#0B6BCB",
        unit2="#9A6A00",
        unit3="#A3154F",
        accent="#08744F",
        second="#6B3FC9",
        unit4="#00707F",
        unit5="#C24400",
        unit6="#B0189E",
    ),
}


@lru_cache(maxsize=1024)
def rgb(color: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(color[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=1024)
def blend(one: str, other: str, share: float) -> str:
    mixed = (a + share * (b - a) for a, b in zip(rgb(one), rgb(other), strict=True))
    return "#" + bytes(round(255 * min(max(channel, 0), 1)) for channel in mixed).hex().upper()


def gradient(colors: Sequence[str], share: float) -> str:
    """The colour that is `share` of the way along an even blend through these."""
    place = min(max(share, 0), 1) * (len(colors) - 1)
    before = min(int(place), len(colors) - 2)
    return blend(colors[before], colors[before + 1], place - before)


def is_dark(color: str) -> bool:
    return sum(rgb(color)) < 1.5


def contrast(one: Sequence[float], other: Sequence[float]) -> float:
    """The WCAG contrast ratio of two colours with channels from 0 to 1."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Sequence[float]) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
