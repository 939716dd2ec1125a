"""A lesson's script as its course adapts it, with its values filled in and its claims checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from netlecture.core.adaptation import Adaptation, StepChange
from netlecture.core.catalog import SCRIPT
from netlecture.core.selection import Place, chosen_places
from netlecture.errors import Faults, InputError, at, suggestion
from netlecture.script.cues import cues_carried_over
from netlecture.script.file import StepEntry, read_faulty_script
from netlecture.script.modules import module_in
from netlecture.script.passage import Passage, Values, passage
from netlecture.script.symbols import use_notation
from netlecture.script.vocabulary import reworded


@dataclass(frozen=True)
class StepWords:
    """`cues` and `beats` count words of `said`."""

    id: str
    text: str
    said: str
    cues: Mapping[str, int]
    beats: tuple[int, ...]
    answer: str
    shows: str
    chapter: str
    before: str
    is_skipped: bool = False


@dataclass(frozen=True)
class Script:
    path: Path
    title: str
    goal: str
    pitfalls: tuple[str, ...]
    labels: Mapping[str, str]
    steps: Mapping[str, StepWords]
    key_move: str
    highlight: tuple[Place, ...] = ()
    unused: tuple[str, ...] = ()
    """A finding for each value of facts.py that no text uses. These stop only `check`."""
    is_excerpt: bool = False
    """Whether its file has other steps, and labels for them."""

    @property
    def cues(self) -> dict[str, list[str]]:
        return {name: list(step.cues) for name, step in self.steps.items()}


def facts_in(folder: Path | None) -> Mapping[str, object]:
    module = module_in(folder, "facts") if folder else None
    return vars(module) if module else {}


def load_script(
    folder: Path,
    adaptation: Adaptation | None = None,
    facts: Mapping[str, object] | None = None,
    played: Sequence[str] = (),
) -> Script:
    """Raises one error with every fault of the script and every claim that is false.

    A script that serves many cases is given its `facts`, and the steps that are `played`.
    """
    adaptation, path = adaptation or Adaptation(), folder / SCRIPT
    use_notation(adaptation.notation)
    (file, file_faults), faults = read_faulty_script(path), Faults()
    facts = facts_in(folder) if facts is None else facts
    with faults.collecting(), at(str(path)):
        file_faults.raise_any()
    writer = _Writer(Values(facts), adaptation, path, faults)
    script = Script(
        path,
        reworded(" ".join(file.title.split()), adaptation.words, is_template=False),
        writer.text("goal", file.goal),
        tuple(writer.pitfall(pitfall) for pitfall in file.pitfalls),
        {name: writer.text(f"label {name!r}", one, True) for name, one in file.labels.items()},
        {name: writer.step(name, file.steps[name]) for name in played or file.steps},
        file.key_move,
        is_excerpt=bool(played),
    )
    unused = tuple(
        f"{path}: no step uses the value {name!r} from facts.py; "
        "use it, or write its name in capitals"
        for name in writer.values.unused
        if script.steps and not played
    )
    with faults.collecting(), at(str(folder / "facts.py")):
        _check_claims(facts.get("CLAIMS", {}), file.steps)
    for name in (name for name in adaptation.steps if name not in script.steps):
        advice = suggestion(name, script.steps)
        faults.add(f"{adaptation.place}: this lesson does not play the step {name!r}; {advice}")
    changed = {
        name: writer.changed(script.steps[name], change)
        for name, change in adaptation.steps.items()
        if name in script.steps
    }
    faults.raise_any()
    with at(f"{path}: highlight"):
        highlight = tuple(chosen_places(file.highlight, script.cues) if file.highlight else ())
    return replace(script, steps={**script.steps, **changed}, highlight=highlight, unused=unused)


@dataclass(frozen=True)
class _Writer:
    """Fills in texts. One with a fault is left empty, and the fault goes to `faults`."""

    values: Values
    adaptation: Adaptation
    path: Path
    faults: Faults

    def text(self, place: str, template: str, is_label: bool = False) -> str:
        template = reworded(template, self.adaptation.words)
        return self._passage(f"{self.path}: {place}", template, is_label=is_label).text

    def pitfall(self, template: str) -> str:
        template = reworded(template, self.adaptation.words)
        return self._passage(f"{self.path}: pitfalls", template, is_printed=True).text

    def step(self, name: str, step: StepEntry) -> StepWords:
        answer, shows, chapter = (
            self.text(f"step {name!r}: {key}", getattr(step, key))
            for key in ("answer", "shows", "chapter")
        )
        say, spoken, wb = (
            reworded(one, self.adaptation.words)
            for one in (step.say or step.ask, step.spoken, step.wb)
        )
        place = f"{self.path}: step {name!r}"
        words = StepWords(name, "", "", {}, (), answer, shows, chapter, step.before)
        words = self._saying(place, words, say, spoken)
        if wb and self.adaptation.notation == "wb":
            return self._saying(f"{place}: wb", words, wb, "")
        return words

    def changed(self, words: StepWords, change: StepChange) -> StepWords:
        """A lecturer's own sentences are taken as they are."""
        place = f"{self.adaptation.place}.{words.id}"
        answer, shows = (self._passage(place, one).text for one in (change.answer, change.shows))
        if change.say or change.spoken:
            kept = words.text.replace("{", "{{").replace("}", "}}")
            words = self._saying(place, words, change.say or kept, change.spoken)
        return replace(
            words, answer=answer or words.answer, shows=shows or words.shows, is_skipped=change.skip
        )

    def _saying(self, place: str, words: StepWords, say: str, spoken: str) -> StepWords:
        caption = self._passage(place, say, has_cues=not spoken)
        voice = self._passage(place, spoken, has_cues=True) if spoken else caption
        cues = voice.cues
        if words.said:
            with self.faults.collecting(), at(place):
                cues = cues_carried_over(words.said, words.cues, voice)
        return replace(words, text=caption.text, said=voice.said, cues=cues, beats=voice.beats)

    def _passage(self, place: str, template: str, **options: bool) -> Passage:
        filled = Passage("", "", {}, ())
        with self.faults.collecting(), at(place):
            filled = passage(template, self.values, **options)
        return filled


def _check_claims(claims: object, steps: Mapping[str, StepEntry]) -> None:
    if not isinstance(claims, dict) or not all(isinstance(one, dict) for one in claims.values()):
        raise InputError('CLAIMS must be such as {"step": {"the claim": its_truth}}')
    faults = Faults()
    for step, stated in claims.items():
        if step not in steps:
            faults.add(f"CLAIMS: the script has no step {step!r}; {suggestion(step, steps)}")
        for claim, holds in stated.items():
            if not holds:
                faults.add(f"step {step!r} claims that {claim}, but that is false here")
    faults.raise_any()
