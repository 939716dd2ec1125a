"""What an explanation calls the inputs, the output and the classes."""

from dataclasses import dataclass

from netlecture.analysis.subject import Subject
from netlecture.notation import subscript
from netlecture.text.typst_source import quoted

_LONGEST = 30


@dataclass(frozen=True)
class Name:
    """In a sentence, and in Typst mathematics."""

    text: str
    typeset: str


class Names:
    def __init__(self, subject: Subject) -> None:
        evidence, has_many = subject.evidence, len(subject.domain) > 1
        self.inputs = [
            _named(evidence.input_names[index] if evidence else "")
            or (
                Name(f"x{subscript(index + 1)}", f"x_({index + 1})") if has_many else Name("x", "x")
            )
            for index in subject.varied
        ]
        others = enumerate(evidence.input_names if evidence else ())
        held = (_named(header) for index, header in others if index not in subject.varied)
        self.held = [name.text for name in held if name]
        self.target = _named(evidence.target_name if evidence else "") or Name("y", "y")
        self.classes = [
            f"class {label}" if not any(map(str.isalpha, label)) else shortened(label, 18)
            for label in (evidence.classes if evidence else ())
        ]


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def _named(header: str) -> Name | None:
    """A header without a letter, such as pandas's 0 and 1, names nothing."""
    if not any(map(str.isalpha, header)):
        return None
    return Name(shortened(header, 2 * _LONGEST), quoted(shortened(header, _LONGEST)))
