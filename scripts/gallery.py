"""Remakes docs/images/ and docs/lessons.md, from the scripts and from renders/."""

import html
import sys
from pathlib import Path

from PIL import Image

from netlecture.core.catalog import Source, course_lessons, course_parts
from netlecture.core.manifest import Video, read_manifest
from netlecture.core.timeline import clock
from netlecture.publish.stills import stills
from netlecture.publish.templating import typeset
from netlecture.script.words import load_script

ROOT = Path(__file__).parents[1]
RENDERS, IMAGES = ROOT / "renders", ROOT / "docs/images"
GALLERY = ["race", "shallow_limits", "folding_space", "digits", "bikes", "multivariate"]
ANIMATED_LESSON, ANIMATED_STEP = "race", "race"
STRIDE, SPEED = 12, 4
SIZE, GAP = (800, 400), 6
INTRODUCTION = """\
<!-- `make gallery` writes this page from the lessons' scripts. -->
# The lessons

Each lesson works alone, and asks the audience to predict once. The notation is that of Prince,
*Understanding Deep Learning*. Under each still are the pitfalls: mistakes that are common in course
notes, and limits of the example shown. Lengths are with the default voice.

The bike hires are from H. Fanaee-T, *Bike Sharing*, UCI Machine Learning Repository,
doi:10.24432/C5W894, under CC BY 4.0: Washington, D.C., May to September 2011, averaged by hour.
The digits are from E. Alpaydin and C. Kaynak, *Optical Recognition of Handwritten Digits*,
UCI Machine Learning Repository, doi:10.24432/C50P49, under CC BY 4.0.
The map of the world is made from Natural Earth's 1:110m land, which is in the public domain."""


def shrunk(frame: Image.Image) -> Image.Image:
    above_captions = frame.crop((0, 0, frame.width, frame.width // 2))
    return above_captions.resize(SIZE, Image.Resampling.LANCZOS)


def key_picture(video: Video, source: Source) -> Image.Image:
    index = [step.id for step in video.timeline.steps].index(
        load_script(source.path.parent).key_move
    )
    return shrunk(Image.open(RENDERS / video.slide_file(index, "jpg")))


def write_stills(videos: dict[str, Video]) -> None:
    pictures = {source.id: key_picture(videos[source.id], source) for source in course_lessons()}
    for name, still in pictures.items():
        still.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)
    across, down = SIZE[0] + GAP, SIZE[1] + GAP
    sheet = Image.new("RGB", (2 * across - GAP, 3 * down - GAP), "white")
    for index, name in enumerate(GALLERY):
        sheet.paste(pictures[name], (index % 2 * across, index // 2 * down))
    sheet.save(IMAGES / "gallery.png", optimize=True)


def write_animation(video: Video) -> None:
    (step,) = [step for step in video.timeline.steps if step.id == ANIMATED_STEP]
    wanted = range(step.sentences[1].start, step.end, STRIDE)
    first, *rest = map(shrunk, stills(RENDERS / video.file("mp4"), wanted))
    milliseconds = round(1000 * STRIDE / SPEED / video.timeline.fps)
    first.save(IMAGES / "world.webp", append_images=rest, duration=milliseconds, quality=55)


def write_lessons_page(videos: dict[str, Video]) -> None:
    blocks = [INTRODUCTION]
    for number, (part, sources) in enumerate(course_parts().items(), 1):
        blocks.append(f"## Part {number}: {part}")
        for source in sources:
            script, length = load_script(source.path.parent), videos[source.id].timeline.duration
            blocks += [
                f"### {list(videos).index(source.id) + 1}. {script.title}",
                f"`{source.id}`, {clock(length)}. **Goal:** {script.goal}",
                f"![A frame of the lesson](images/{source.id}.png)",
                "\n".join(f"- {html.unescape(typeset(pitfall))}" for pitfall in script.pitfalls),
            ]
    (ROOT / "docs/lessons.md").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


def main() -> None:
    manifest = read_manifest(RENDERS / "manifest.json")
    rendered = {video.id: video for video in manifest.videos} if manifest else {}
    if missing := [source.id for source in course_lessons() if source.id not in rendered]:
        sys.exit(f"render these lessons first: {' '.join(missing)}")
    videos = {source.id: rendered[source.id] for source in course_lessons()}
    IMAGES.mkdir(exist_ok=True)
    write_stills(videos)
    write_animation(videos[ANIMATED_LESSON])
    write_lessons_page(videos)


if __name__ == "__main__":
    main()
