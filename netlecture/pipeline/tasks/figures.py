"""The figures of a lesson: the last picture of each step, as SVG."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from netlecture.core.manifest import figure_file
from netlecture.core.timeline import Timeline
from netlecture.pipeline.records import Details
from netlecture.pipeline.tasks.video import VideoSettings, play_to

if TYPE_CHECKING:
    from netlecture.render.snapshot import Snapshot


def figures(settings: VideoSettings, words: list[str], folder: Path) -> Details:
    """Writes none if the lesson no longer has the steps of its video, whose `words` these are."""
    timeline, snapshots = last_pictures(settings)
    if [step.text for step in timeline.steps] != words:
        return Details()
    for index, snapshot in enumerate(snapshots):
        path = folder / figure_file(settings.source.id, index)
        path.parent.mkdir(parents=True, exist_ok=True)
        snapshot.save(path)
    return Details()


def last_pictures(settings: VideoSettings) -> tuple[Timeline, list["Snapshot"]]:
    from netlecture.render.snapshot import FIGURE, LastPictures

    pictures = LastPictures()
    timeline = play_to(pictures, replace(settings, quality=FIGURE))
    return timeline, pictures.of(timeline)
