"""Checks an argument that must be one of a few words."""

from typing import get_args


def require_choice(word: str, choices: object) -> None:
    """`choices` is a `Literal` type."""
    if word not in get_args(choices):
        raise ValueError(f"{word!r} is not one of {', '.join(map(repr, get_args(choices)))}")
