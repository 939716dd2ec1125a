"""The set-ups that the lab has in every course. standard.toml declares them."""

from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from netlecture.core.catalog import SCENES
from netlecture.core.study import LabSetup
from netlecture.lab.names import Names
from netlecture.lab.setups import Challenge, challenge
from netlecture.script.modules import module_in
from netlecture.script.vocabulary import reworded
from netlecture.text.documents import parse_document
from netmath import Dataset, datasets, examples, shallow


def standard_challenges(words: Mapping[str, str]) -> dict[str, tuple[str, Challenge]]:
    """Each one's title and challenge, by its name in a link. The first opens the lab."""
    named = _named()
    names, found = Names(lambda: named), {}
    for name, typed in parse_document(Path(__file__).with_name("standard.toml")).items():
        title = reworded(typed.pop("title"), words, is_template=False)
        found[name] = title, challenge(typed, names, words)
    return found


def standard_setups(words: Mapping[str, str]) -> dict[str, tuple[str, LabSetup]]:
    return {name: (title, one.setup) for name, (title, one) in standard_challenges(words).items()}


def _named() -> SimpleNamespace:
    bikes: Any = module_in(SCENES / "shared", "bikes")
    world: Any = module_in(SCENES / "race", "experiment")
    land, unseen_land = (
        Dataset(world.in_degrees(part.inputs), part.targets)
        for part in (world.TRAINING, world.TEST)
    )
    return SimpleNamespace(
        DAYS_OFF=bikes.DAYS_OFF,
        WORKING_DAYS=bikes.WORKING_DAYS,
        ROUGH_GUESS=shallow([(-4, 1), (-10, 1), (-19, 1)], (40, 30, -32, -20)),
        FORECAST=bikes.FORECAST,
        TEN_PARAMETERS=examples.TEN_PARAMETERS,
        FIRST_FOLD=examples.FIRST_FOLD,
        SECOND_FOLD=examples.SECOND_FOLD,
        FOUR_SWEEPS=examples.FOUR_SWEEPS,
        XOR=datasets.xor(),
        RING=datasets.disc_and_ring(80),
        NEW_RING=datasets.disc_and_ring(40, seed=1),
        SPIRALS=datasets.two_spirals(120, noise=0.03),
        NEW_SPIRALS=datasets.two_spirals(50, noise=0.03, seed=1),
        WORLD=land,
        NEW_WORLD=unseen_land,
    )
