"""How long things take, in seconds."""

import math
from typing import Self

from manim import Animation

QUICK, STEADY, GENTLE, SLOW, GRAND = 0.5, 1.2, 2.0, 3.0, 4.5
UNTIL_NEXT_CUE = math.inf


class Paced(Animation):
    """In a script's step it takes `tempo` seconds, but ends by the next cue."""

    tempo = UNTIL_NEXT_CUE
    leaves_first = False
    """Whether what is played with it waits until it is done."""

    def taking(self, seconds: float) -> Self:
        """Give this its own tempo, apart from what it is played with."""
        self.tempo = self.run_time = seconds
        return self
