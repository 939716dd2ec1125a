"""Hands a lesson the words of its script, and notices any that it never asks for."""

from netlecture.errors import InputError, suggestion
from netlecture.notation import number
from netlecture.script.passage import BLANK
from netlecture.script.words import Script, StepWords
from netlecture.stage.layout import TOP
from netlecture.stage.text import BODY, HEADLINE, Label
from netlecture.text.typst_source import quoted

_current: "Prompter | None" = None


class Prompter:
    def __init__(self, script: Script) -> None:
        self.script = script
        self._steps_left, self.unused_labels = list(script.steps), list(script.labels)
        if script.is_excerpt:
            self.unused_labels = []

    def place(self, step: str) -> str:
        return f"{self.script.path}: step {step!r}"

    def step(self, name: str) -> StepWords:
        if name not in self.script.steps:
            raise InputError(
                f"{self.place(name)} is missing; {suggestion(name, self.script.steps)}"
            )
        if name not in self._steps_left:
            raise InputError(f"{self.place(name)} is played twice")
        if name != (due := self._steps_left.pop(0)):
            raise InputError(f"{self.place(due)} is not used, or not before {name!r}")
        return self.script.steps[name]

    def label(self, name: str) -> str:
        if name not in self.script.labels:
            advice = suggestion(name, self.script.labels) if self.script.labels else "it has none"
            raise InputError(f"{self.script.path}: label {name!r} is missing; {advice}")
        self.unused_labels = [other for other in self.unused_labels if other != name]
        return self.script.labels[name]

    def refuse_unused_steps(self) -> None:
        if self._steps_left:
            raise InputError(f"{self.place(self._steps_left[0])} is not used")


def use_prompter(prompter: Prompter | None) -> None:
    global _current
    _current = prompter


def current_prompter() -> Prompter:
    if _current is None:
        raise RuntimeError("steps and labels by name need a script.toml beside scene.py")
    return _current


def filled_label(name: str, *numbers: str) -> str:
    text = current_prompter().label(name)
    if text.count(BLANK) != len(numbers):
        path = current_prompter().script.path
        raise InputError(f"{path}: label {name!r} needs {{}} {len(numbers)} times")
    for written in numbers:
        text = text.replace(BLANK, written, 1)
    return text


def label(name: str, *numbers: float, size: float = BODY, color: str | None = None) -> Label:
    """A label from the script, with `numbers` in the places of its {}."""
    return Label(filled_label(name, *map(number, numbers)), size, color, variables=True)


def phrase(name: str, *numbers: float) -> str:
    """A label from the script as Typst mathematics, for a formula or the name of an axis."""
    return quoted(filled_label(name, *map(number, numbers)))


def headline(name: str, *numbers: float, color: str | None = None) -> Label:
    """A label from the script, at the top of the frame."""
    return label(name, *numbers, size=HEADLINE, color=color).place(TOP).pinned()
