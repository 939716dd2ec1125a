"""What a network's inputs, its output and its classes are called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from netlecture.errors import InputError, suggestion
from netlecture.notation import subscript

_JOINERS = re.compile(r"(?<=\w)_+(?=[^\W_])|(?<=[^\W\d]{2})\.(?=[^\W\d]{2})")


@dataclass(frozen=True)
class Names:
    """`headings` are the inputs' own, in the data file. A name is empty where there is none."""

    headings: tuple[str, ...]
    inputs: tuple[str, ...]
    target: str
    classes: tuple[str, ...]

    def input(self, index: int) -> str:
        return self.inputs[index] or (f"x{subscript(index + 1)}" if len(self.inputs) > 1 else "x")

    def index_of(self, typed: str, flag: str) -> int:
        """Of the input with this name or heading, or this number from 1."""
        wanted = " ".join(typed.split()).casefold()
        numbers = [str(number) for number in range(1, len(self.inputs) + 1)]
        for choices in (self.headings, self.inputs, numbers, [f"x{number}" for number in numbers]):
            if wanted and wanted in (folded := [choice.casefold() for choice in choices]):
                return folded.index(wanted)
        known = [*filter(None, dict.fromkeys([*self.headings, *self.inputs]))]
        advice = suggestion(typed, known) if known else f"they are numbered from 1 to {numbers[-1]}"
        raise InputError(f"{flag}: no input {typed!r}; {advice}")


def names_for(
    headings: Sequence[str], target: str, classes: Sequence[str], given: Sequence[tuple[str, str]]
) -> Names:
    """`given` pairs a column with a name for it. The output also answers to y."""
    inputs, output = list(map(_readable, headings)), _readable(target)
    usual = Names(tuple(headings), tuple(inputs), output, ())
    aliases = {target.casefold(), output.casefold(), "y"} - {one.casefold() for one in headings}
    for column, name in given:
        if column and column.casefold() in aliases:
            output = name
        else:
            inputs[usual.index_of(column, "--name")] = name
    labels = (_readable(label) or f"class {label}" for label in classes)
    return Names(tuple(headings), tuple(inputs), output, tuple(labels))


def _readable(heading: str) -> str:
    """A heading without a letter, such as pandas's 0 and 1, names nothing."""
    return _JOINERS.sub(" ", heading) if any(map(str.isalpha, heading)) else ""
