"""What a course changes in one lesson."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class StepChange:
    """What is left empty stays as the script has it."""

    say: str = ""
    answer: str = ""
    shows: str = ""
    spoken: str = ""
    skip: bool = False


@dataclass(frozen=True)
class Adaptation:
    """`place` names the lesson's table of steps in the course file, for messages."""

    notation: str = "prince"
    words: Mapping[str, str] = field(default_factory=dict)
    steps: Mapping[str, StepChange] = field(default_factory=dict)
    place: str = field(default="", repr=False)


@dataclass(frozen=True)
class Language:
    """Of a caption track. `tag` is such as de or pt-BR, and `name` is in that language."""

    tag: str
    name: str
    is_machine_translated: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} (machine-translated)" if self.is_machine_translated else self.name


@dataclass(frozen=True)
class TranslatedStep:
    """`english` is the checksum of the words that were translated, if it is known."""

    say: str
    english: str = ""
    wb: str = ""

    def words_in(self, notation: str) -> str:
        return self.wb if self.wb and notation == "wb" else self.say


@dataclass(frozen=True)
class Translation:
    """`steps` is by lesson, and then by step. One that comes with the course has no `file`."""

    language: Language
    decimal_mark: str
    conjunction: str
    steps: Mapping[str, Mapping[str, TranslatedStep]]
    place: str = field(default="", repr=False)
    file: Path | None = field(default=None, repr=False)
