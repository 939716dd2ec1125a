"""How much of a lesson moves."""

from dataclasses import dataclass


@dataclass
class Pace:
    """Counts of frames. Only what explains counts as motion: not the heading or its countdown."""

    frames: int = 0
    moving: int = 0
    longest_still: int = 0
    _still: int = 0

    def add(self, frames: int, has_moved: bool) -> None:
        self.frames += frames
        self.moving += frames * has_moved
        self._still = 0 if has_moved else self._still + frames
        self.longest_still = max(self.longest_still, self._still)

    @property
    def moving_share(self) -> float:
        return self.moving / self.frames
