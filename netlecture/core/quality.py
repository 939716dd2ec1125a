"""The sizes and frame rates that videos come in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    width: int
    height: int
    fps: int


QUALITIES = {
    "draft": Quality(960, 540, 15),
    "720p": Quality(1280, 720, 30),
    "1080p": Quality(1920, 1080, 30),
    "4k": Quality(3840, 2160, 30),
}
GIF = Quality(800, 450, 20)
"""A GIF counts time in hundredths of a second, which this frame rate divides."""


def quality_name(typed: object) -> str:
    """1080 for 1080p, and so on. Anything else is returned as it is."""
    by_height = {str(quality.height): name for name, quality in QUALITIES.items()}
    return by_height.get(str(typed).strip().lower().removesuffix("p"), str(typed))
