"""Which nodes a diagram shows of a column. An explanation must know before anything is drawn."""


def shown_of(count: int, most: int) -> list[int]:
    """All, or if they are more than `most`, a few at each end."""
    if count <= most:
        return list(range(count))
    at_each_end = max(most // 4, 1)
    return [*range(at_each_end), *range(count - at_each_end, count)]
