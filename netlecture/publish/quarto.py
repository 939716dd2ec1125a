"""slides/ID.qmd: a reveal.js slide for each step, to include in a Quarto deck."""

from urllib.parse import quote

from netlecture.core.manifest import Video
from netlecture.publish.markdown import as_markdown


def quarto_slides(video: Video, background: str) -> str:
    timeline, slides = video.timeline, []
    for index, step in enumerate(timeline.steps):
        clip = quote(video.slide_file(index, "mp4"))
        name = f"{timeline.title} ({index + 1})"
        attributes = {
            "background-video": clip,
            "background-video-muted": "true",
            "background-size": "contain",
            "background-color": background,
            "background-transition": "none",
            "transition": "none",
            "menu-title": as_markdown(name),
            "aria-label": as_markdown(f"{name}. {step.shows or step.text}"),
        }
        listing = " ".join(f'{key}="{value}"' for key, value in attributes.items())
        slides.append(f"## {{{listing}}}\n\n::: {{.notes}}\n{as_markdown(step.text)}\n:::\n")
    return "\n".join(slides)
