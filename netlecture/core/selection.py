"""Reads a choice of steps, such as `squash@all..bend,cut`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from netlecture.errors import InputError, suggestion


class Place(NamedTuple):
    """The part of a step from one cue to the next. With no cue, the part before the first."""

    step: str
    cue: str = ""


def chosen_places(chosen: str, cues: Mapping[str, Sequence[str]]) -> list[Place]:
    """`cues` has those of each step, by the step's id and in the lesson's order.

    Commas part the items. Each is a step's id or number, perhaps with @ and a cue, or two of
    those with .. between them. An end that is left out is open.
    """
    places = [Place(step, cue) for step in cues for cue in ("", *cues[step])]
    found: list[Place] = []
    for item in (item.strip() for item in chosen.split(",")):
        if not item:
            raise InputError(f"{chosen!r} has an empty item; list steps as in 2,5..7")
        first, dots, last = (part.strip() for part in item.partition(".."))
        start = places.index(_named(first or "1", cues)[0])
        end = places.index(_named((last or str(len(cues))) if dots else first, cues)[-1])
        if end < start:
            raise InputError(f"step {first} comes after step {last}; write {last}..{first}")
        if found and start <= places.index(found[-1]):
            raise InputError(f"{item} is out of place; list steps in their order, and once each")
        found += places[start : end + 1]
    return found


def _named(name: str, cues: Mapping[str, Sequence[str]]) -> list[Place]:
    step, _, cue = (part.strip() for part in name.partition("@"))
    if step not in cues:
        if not step.isdecimal():
            raise InputError(f"no step {step!r}; {suggestion(step, cues)}")
        if not 1 <= int(step) <= len(cues):
            raise InputError(f"no step {step}; the steps are 1 to {len(cues)}")
        step = list(cues)[int(step) - 1]
    if cue and cue not in cues[step]:
        advice = suggestion(cue, cues[step]) if cues[step] else "it has none"
        raise InputError(f"step {step!r} has no cue {cue!r}; {advice}")
    return [Place(step, one) for one in ([cue] if cue else ["", *cues[step]])]
