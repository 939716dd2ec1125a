"""The figures of a lesson: the last picture of each step, as SVG."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from netlecture.core.manifest import figure_file
from netlecture.core.timeline import Timeline
from netlecture.pipeline.records import Details
from netlecture.pipeline.tasks.video import VideoSettings, play_to

if TYPE_CHECKING:
    from netlecture.render.snapshot import Snapshot

Kept = TypeVar("Kept")


def figures(settings: VideoSettings, words: list[str], folder: Path) -> Details:
    """Writes none if the lesson no longer has the steps of its video, whose `words` these are."""
    timeline, drawings = _of_each_step(settings, lambda snapshot: snapshot.svg())
    if [step.text for step in timeline.steps] != words:
        return Details()
    for index, drawing in enumerate(drawings):
        path = folder / figure_file(settings.source.id, index)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(drawing)
    return Details()


def last_pictures(settings: VideoSettings) -> tuple[Timeline, list["Snapshot"]]:
    return _of_each_step(settings, lambda snapshot: snapshot)


def _of_each_step(
    settings: VideoSettings, keep: Callable[["Snapshot"], Kept]
) -> tuple[Timeline, list[Kept]]:
    from netlecture.render.snapshot import FIGURE, LastPictures

    pictures = LastPictures(keep)
    timeline = play_to(pictures, replace(settings, quality=FIGURE))
    return timeline, pictures.of(timeline)
