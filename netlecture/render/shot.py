"""A lesson's picture comes in shots: one for each step, and one for the closing hold."""

from dataclasses import dataclass

from netlecture.core.timeline import Timeline


@dataclass(frozen=True)
class Shot:
    """`look` is a digest of its timing, its pictures at rest, and one frame of each animation."""

    frames: int
    look: str


@dataclass(frozen=True)
class Plan:
    """The last frame of the shot `poster` stands for the lesson."""

    timeline: Timeline
    shots: tuple[Shot, ...]
    poster: int
    labels: str
    """All that the script may put on screen."""
    needs_every_frame: bool
    """Whether a frame can depend on those before it, so that none of them may be left out."""
