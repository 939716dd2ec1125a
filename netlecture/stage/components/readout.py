"""A label with a number that changes."""

from collections.abc import Callable

from numpy.typing import ArrayLike

from netlecture.notation import number
from netlecture.stage.live import Live
from netlecture.stage.playing.prompter import filled_label
from netlecture.stage.text import LARGE, Label


class Readout(Live[Label]):
    """The script's label `name`, with what `read` returns in place of its {}.

    It starts at the point `at`, so that its words stay still while the number changes.
    """

    def __init__(
        self,
        name: str,
        read: Callable[[], float],
        at: ArrayLike,
        *,
        decimals: int = 0,
        size: float = LARGE,
        color: str | None = None,
    ) -> None:
        def reading() -> Label:
            text = filled_label(name, number(read(), decimals))
            return Label(text, size, color, variables=True).place(at, "left")

        super().__init__(reading)
