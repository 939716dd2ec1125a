"""Bounds for the lab's goals."""


def round_above(value: float, step: int = 5) -> int:
    """The next multiple of `step`, so that a student need not match the lesson exactly."""
    return step * (int(value // step) + 1)
