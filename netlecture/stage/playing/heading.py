"""The line at the top of the frame: the lesson's title, or the question being asked."""

import textwrap

import numpy as np

from netlecture.stage.knobs import Knob
from netlecture.stage.layout import FRAME, STAGE, TOP
from netlecture.stage.live import Live
from netlecture.stage.palette import current_theme
from netlecture.stage.shapes import Figure, path
from netlecture.stage.text import HEADLINE, SMALL, Label

_SMALLEST_SINGLE_LINE = 32
_TWO_LINE_HEIGHTS = (3.68, 3.3)


def banner(text: str) -> Figure:
    """A title or a question, shrunk to fit, and at the smallest size broken into two lines."""
    width = max(Label(text, HEADLINE, variables=True).width, 1e-9)
    size = HEADLINE * min(1, 0.99 * STAGE.width / width)
    if size >= _SMALLEST_SINGLE_LINE:
        return Label(text, size, variables=True).place(TOP)
    characters_a_line = int(0.92 * len(text) * size / SMALL)
    rows = textwrap.wrap(text, characters_a_line, max_lines=2, placeholder=" …")
    return Figure(
        *(
            Label(row, SMALL, variables=True).place((0, height))
            for row, height in zip(rows, _TWO_LINE_HEIGHTS, strict=False)
        )
    )


def countdown(time_left: Knob, question: Figure) -> Live[Figure]:
    """A ring after the question, which unwinds while the audience thinks."""
    centre = np.array([min(question.get_right()[0] + 0.45, FRAME.right - 0.25), TOP[1]])

    def ring() -> Figure:
        angles = np.linspace(0, 2 * np.pi * time_left.value, 40 if time_left.value > 0 else 1)
        corners = centre + 0.17 * np.column_stack([-np.sin(angles), np.cos(angles)])
        return path(corners, current_theme().muted, 5).pinned()

    return Live(ring)
