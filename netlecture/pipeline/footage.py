"""Decides which shots of a lesson's last video can be copied into its next one.

A shot is copied if the same painter drew it from the same frames. Learning a shot's frames takes
playing all of them, so two quicker tests come first. A shot whose look has changed is drawn. One
whose look is the same is copied if nothing has changed but the steps' words, since those reach
the picture only through its timing and its heading.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from netlecture.core.catalog import SCRIPT
from netlecture.pipeline.dependencies import CHANGED, hashed, recall_inputs, state_of
from netlecture.pipeline.records import ShotRecord
from netlecture.pipeline.tasks.video import VideoSettings
from netlecture.pipeline.workshop import Workshop
from netlecture.render.shot import Plan

_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Footage:
    """Where a shot's frames are, and their digest. `settled` counts from the first of them."""

    file: Path
    frames: range
    settled: int
    digest: str


def painter_states() -> dict[str, str]:
    """Of the code that paints and encodes frames."""
    return {str(file): state_of(str(file)) for file in sorted(_PACKAGE.glob("render/*.py"))}


class Archive:
    """The shots of the last video, if there is one."""

    def __init__(self, settings: VideoSettings, software: str, shop: Workshop) -> None:
        self._settings, self._shop = settings, shop
        logo = [settings.logo, _PACKAGE / "theme.py"] if settings.logo else []
        states = painter_states() | {str(file): state_of(str(file)) for file in logo}
        # The video depends on these even if this build paints nothing, and so loads few of them.
        shop.inputs.update(states)
        self._painter = software, settings.quality, [*states.values()], logo and settings.theme
        self._shots = _shots_of_last_video(shop)

    def reworded(self, plan: Plan) -> dict[int, Footage]:
        """The shots that are sure to be the same, without playing their frames."""
        by_recipe = {record.recipe: footage for record, footage in self._shots}
        found = {n: by_recipe[one] for n, one in enumerate(self._recipes(plan)) if one in by_recipe}
        if not found or (inputs := self._inputs_if_only_reworded()) is None:
            return {}
        # A copied shot still depends on whatever only its own frames read.
        self._shop.inputs = inputs | self._shop.inputs
        return found

    def lookalikes(self, plan: Plan) -> list[int]:
        """The shots that may be the same."""
        known = {record.look for record, _ in self._shots}
        return [n for n, look in enumerate(self._looks(plan)) if look in known]

    def with_frames(self, plan: Plan, digests: Mapping[int, str]) -> dict[int, Footage]:
        """Those of these shots that are the same."""
        known = {(record.look, record.digest): footage for record, footage in self._shots}
        looks = self._looks(plan)
        return {n: known[looks[n], one] for n, one in digests.items() if (looks[n], one) in known}

    @property
    def is_empty(self) -> bool:
        return not self._shots

    def records(self, plan: Plan, shots: list[Footage]) -> tuple[ShotRecord, ...]:
        """For the next build. There are none if a file was edited while it was in use."""
        if CHANGED in self._shop.inputs.values():
            return ()
        return tuple(
            ShotRecord(look, recipe, shot.digest, len(shot.frames), shot.settled)
            for look, recipe, shot in zip(
                self._looks(plan), self._recipes(plan), shots, strict=True
            )
        )

    def _looks(self, plan: Plan) -> list[str]:
        return [hashed((self._painter, one, n == plan.poster)) for n, one in enumerate(plan.shots)]

    def _recipes(self, plan: Plan) -> list[str]:
        """With the input files, all that decides a shot's frames."""
        source, steps = self._settings.source, plan.timeline.steps
        unworded = replace(source, adaptation=replace(source.adaptation, steps={}))
        common = unworded, self._settings.theme, plan.labels, plan.needs_every_frame
        names = [*(step.id or str(n) for n, step in enumerate(steps)), "the closing hold"]
        # A lesson that says nothing has a single shot, and so a name too many.
        return [hashed((common, *pair)) for pair in zip(names, self._looks(plan), strict=False)]

    def _inputs_if_only_reworded(self) -> dict[str, str] | None:
        """The last video's inputs but for its words, unless any of them has changed."""
        earlier, settings = self._shop.earlier, self._settings
        if not earlier or not (inputs := recall_inputs(earlier.input_lists)):
            return None
        for file in (settings.source.path.with_name(SCRIPT), *settings.recordings.values()):
            inputs.pop(str(file), None)
        now = {name: self._shop.inputs.get(name) or state_of(name) for name in inputs}
        return inputs if now == inputs else None


def _shots_of_last_video(shop: Workshop) -> list[tuple[ShotRecord, Footage]]:
    if not shop.earlier or not (details := shop.earlier.details).video:
        return []
    file = shop.out / details.video.video
    starts = accumulate((shot.frames for shot in details.shots), initial=0)
    return [
        (shot, Footage(file, range(start, start + shot.frames), shot.settled, shot.digest))
        for shot, start in zip(details.shots, starts, strict=False)
    ]
