"""Which files lie beside the course page. It links only to those."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from netlecture.core.manifest import Manifest

_OF_THE_COURSE = (
    "lab.html",
    "handout.pdf",
    "exercises.pdf",
    "highlights.pptx",
    "lecture.pptx",
    "lecture.mp4",
)


@dataclass(frozen=True)
class PageFiles:
    sizes: Mapping[str, int]
    """In bytes, by the file's name in the output folder."""
    notes_pages: Mapping[str, int] = field(default_factory=dict)
    """The page of handout.pdf on which each lesson starts."""

    def __contains__(self, name: str) -> bool:
        return name in self.sizes

    def only(self, names: Iterable[str]) -> "PageFiles":
        return replace(self, sizes={name: self.sizes[name] for name in names if name in self})


def page_files(out: Path, manifest: Manifest, notes_pages: Mapping[str, int]) -> PageFiles:
    """Those that a folder may lack, and those that may be large."""
    names = list(_OF_THE_COURSE)
    for video in manifest.videos:
        names += [video.file("mp4"), video.deck, video.slide_file(0, "jpg")]
        names += map(video.highlight_file, ("jpg", "mp4"))
    sizes = {name: (out / name).stat().st_size for name in names if (out / name).is_file()}
    return PageFiles(sizes, notes_pages)
