"""A zip for an LMS: some lessons as a plain site, which is also a SCORM 1.2 package."""

import hashlib
import shutil
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from netlecture.core.manifest import Manifest, Video
from netlecture.core.study import LabLook, Study
from netlecture.publish.lab import lab_page
from netlecture.publish.page import course_page
from netlecture.publish.page_files import PageFiles
from netlecture.publish.snippets import caption_files
from netlecture.publish.templating import filled

_HEADERS_AN_ENTRY, _END_RECORD = 76, 22


def files_of(video: Video) -> list[str]:
    captions = (file for _, _, file in caption_files(video))
    return [*map(video.file, ("mp4", "png", "srt", "txt")), *captions]


@dataclass(frozen=True)
class LmsZip:
    """`lessons` are places in the manifest. `extras` are more of the `files`, by their kind."""

    out: Path
    manifest: Manifest
    studies: Mapping[str, Study]
    lessons: range
    files: PageFiles
    look: LabLook
    extras: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        """In bytes, without writing it."""
        sizes = {name: (self.out / name).stat().st_size for name in self._copied}
        sizes |= {name: len(zlib.compress(text, wbits=-15)) for name, text in self._made.items()}
        entries = (
            size + _HEADERS_AN_ENTRY + 2 * len(name.encode()) for name, size in sizes.items()
        )
        return sum(entries) + _END_RECORD

    def write(self, path: Path) -> None:
        with ZipFile(path, "w") as archive:
            for name, text in self._made.items():
                archive.writestr(_entry(name), text, ZIP_DEFLATED)
            for name in self._copied:
                with (self.out / name).open("rb") as file, archive.open(_entry(name), "w") as copy:
                    shutil.copyfileobj(file, copy)

    @property
    def videos(self) -> list[Video]:
        return [self.manifest.videos[place] for place in self.lessons]

    @property
    def _copied(self) -> list[str]:
        return [*chain(*map(files_of, self.videos), *self.extras.values())]

    @property
    def _made(self) -> dict[str, bytes]:
        first, last, title = self.lessons.start + 1, self.lessons.stop, self.manifest.title
        if len(self.lessons) < len(self.manifest.videos):
            title += f": lessons {first} to {last}" if last > first else f": lesson {first}"
        part = replace(self.manifest, title=title, videos=self.videos)
        scorm = filled(
            "lms/scorm_manifest.xml",
            title=title,
            identity=hashlib.sha256(title.encode()).hexdigest()[:16],
            files=[quote(name) for name in ("index.html", "lab.html", *self._copied)],
        )
        files = self.files.only(("lab.html", *self._copied))
        page = course_page(part, self.studies, files, self.look, first, reports_to_lms=True)
        lab = lab_page(part, self.studies, self.look)
        return {"imsmanifest.xml": scorm, "index.html": page, "lab.html": lab}


def _entry(name: str) -> ZipInfo:
    """Undated, and readable by a web server once it is unpacked."""
    entry = ZipInfo(name)
    entry.external_attr = 0o100644 << 16
    return entry
