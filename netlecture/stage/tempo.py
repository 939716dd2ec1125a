"""How long things take, in seconds."""

import math
from typing import Self

from manim import Animation

QUICK = 0.5
"""The seconds for a fade."""
STEADY = 1.2
"""For drawing a line, or changing a formula."""
GENTLE = 2.0
"""For a picture that changes its shape or its place."""
SLOW = 3.0
"""For a move that the audience should follow closely."""
GRAND = 4.5
"""For a lesson's key move."""

UNTIL_NEXT_CUE = math.inf


class Paced(Animation):
    """An animation with a tempo of its own, as all of the stage's are.

    In a script's step it takes `tempo` seconds, but ends by the next cue.
    """

    tempo = UNTIL_NEXT_CUE
    leaves_first = False
    """Whether what is played with it waits until it is done."""

    def taking(self, seconds: float) -> Self:
        """Give this its own tempo, apart from what it is played with."""
        self.tempo = self.run_time = seconds
        return self
