"""The quiz's figures as PNG, since an LMS may strip SVG from a question."""

import hashlib
import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import typst
from PIL import Image

from netlecture.core.study import QuizSection
from netlecture.text.typst_source import needs_system_fonts

_PAGES = b"""
#set page(width: auto, height: auto, margin: 4pt, fill: white)
#for svg in json(bytes(sys.inputs.figures)) { page(image(bytes(svg), format: "svg")) }
"""
_SHARPNESS = 2
"""Pixels to each one that is shown, across."""


@dataclass(frozen=True)
class Picture:
    """`width` is the one to show it at."""

    name: str
    png: bytes
    width: int


Pictures = Mapping[str, Picture]
"""By their SVG."""


def pictures_of(sections: Sequence[QuizSection]) -> Pictures:
    exercises = (one for section in sections for versions in section.questions for one in versions)
    if not (figures := list(dict.fromkeys(one.figure for one in exercises if one.figure))):
        return {}
    data = json.dumps(figures, ensure_ascii=False)
    pages = typst.compile(
        _PAGES,
        format="png",
        ppi=80 * _SHARPNESS,
        sys_inputs={"figures": data},
        ignore_system_fonts=not needs_system_fonts(data),
    )
    assert pages
    return dict(
        zip(figures, map(_picture, [pages] if isinstance(pages, bytes) else pages), strict=True)
    )


def _picture(png: bytes) -> Picture:
    width = Image.open(io.BytesIO(png)).width // _SHARPNESS
    return Picture(f"{hashlib.sha256(png).hexdigest()[:16]}.png", png, width)
