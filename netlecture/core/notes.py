"""A lesson's page of notes, and what its slides say. Texts may hold the marks of `text.runs`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NamedFormula:
    name: str
    maths: str
    """In Typst's notation."""


@dataclass(frozen=True)
class Notes:
    question: str = ""
    answer: str = ""
    summary: tuple[str, ...] = ()
    idea: tuple[str, ...] = ()
    """In paragraphs."""
    example: tuple[str, ...] = ()
    """A problem, and then each step of its working."""
    mistakes: tuple[tuple[str, str], ...] = ()
    """Each with what is right."""
    figures: tuple[tuple[str, str], ...] = ()
    """A step's id, and a caption for its last picture."""
    formulas: tuple[NamedFormula, ...] = ()
    """The first is the key formula."""
    definitions: tuple[tuple[str, str], ...] = ()
