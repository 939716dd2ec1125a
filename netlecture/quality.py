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
