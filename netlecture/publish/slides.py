"""A lesson's slides: a silent clip and a still for each step, and the decks that show them."""

import json
from pathlib import Path

from netlecture.core.manifest import Manifest, Video
from netlecture.publish.beamer import beamer_frame
from netlecture.publish.deck import write_deck
from netlecture.publish.markdown import as_markdown
from netlecture.publish.mp4 import cut
from netlecture.publish.quarto import quarto_slides
from netlecture.publish.stills import background_of, closing_jpeg


def write_slides(folder: Path, manifest: Manifest, out: Path) -> None:
    (video,) = manifest.videos
    timeline, source = video.timeline, out / video.file("mp4")
    (folder / video.slide_file(0, "mp4")).parent.mkdir(parents=True)
    clips = [
        (folder / video.slide_file(index, "mp4"), timeline.clip(index))
        for index in range(len(timeline.steps))
    ]
    cut(source, timeline.fps, clips)
    for index, (clip, frames) in enumerate(clips):
        (folder / video.slide_file(index, "jpg")).write_bytes(closing_jpeg(clip, len(frames)))
    write_deck(folder / video.deck, timeline.title, manifest.author, [video], folder)
    background = background_of(folder / video.slide_file(0, "jpg"))
    writers = {".json": _presentation, ".qmd": quarto_slides, ".tex": beamer_frame}
    for suffix, writer in writers.items():
        (folder / video.deck).with_suffix(suffix).write_bytes(writer(video, background).encode())


def _presentation(video: Video, background: str) -> str:
    """For manim-slides."""
    slides = [
        {
            "type": "video",
            "file": video.slide_file(index, "mp4"),
            "rev_file": video.slide_file(index, "mp4"),
            "notes": as_markdown(step.text),
        }
        for index, step in enumerate(video.timeline.steps)
    ]
    size = [video.quality.width, video.quality.height]
    return json.dumps(
        {"slides": slides, "resolution": size, "background_color": background}, indent=1
    )
