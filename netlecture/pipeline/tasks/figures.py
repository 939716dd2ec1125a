"""The figures of a lesson: the last picture of each step, as SVG."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from netlecture.manifest import figure_file
from netlecture.pipeline.records import Details
from netlecture.pipeline.tasks.video import VideoSettings, play_to
from netlecture.timeline import Timeline

if TYPE_CHECKING:
    from netlecture.render.snapshot import Snapshot


def figures(settings: VideoSettings, folder: Path) -> Details:
    _, snapshots = last_pictures(settings)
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
