"""Places a step's cues in other words than its own."""

from collections.abc import Mapping

import numpy as np

from netlecture.errors import Faults, InputError, suggestion
from netlecture.script.passage import Passage


def cues_carried_over(said: str, cues: Mapping[str, int], new: Passage) -> dict[str, int]:
    """A cue that the new words leave out keeps its relative place, between those that they have."""
    faults = Faults()
    for name in new.cues:
        if name not in cues:
            advice = suggestion(name, cues) if cues else "it has none"
            faults.add(f"the step has no cue {name!r}; {advice}")
    faults.raise_any()
    if list(new.cues) != [name for name in cues if name in new.cues]:
        raise InputError(f"the cues must keep their order: {', '.join(cues)}")
    before = [0, *(cues[name] for name in new.cues), len(said.split())]
    after = [0, *new.cues.values(), len(new.said.split())]
    places = [
        new.cues.get(name, int(np.interp(word, before, after))) for name, word in cues.items()
    ]
    return dict(zip(cues, np.minimum.accumulate(places[::-1])[::-1].tolist(), strict=True))
