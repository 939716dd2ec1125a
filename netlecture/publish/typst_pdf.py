"""Accessible PDFs from the Typst templates."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

import typst

from netlecture.text.typst_source import needs_system_fonts

_TEMPLATES = Path(__file__).parent / "templates" / "print"


class Titled(Protocol):
    """A course, or its manifest."""

    @property
    def title(self) -> str: ...
    @property
    def author(self) -> str: ...
    @property
    def language(self) -> str: ...


@dataclass(frozen=True)
class Printed:
    warnings: list[str]
    report: list[Any]
    """The values that the template labelled <report>."""


def write_pdf(
    path: Path,
    template: str,
    course: Titled,
    content: Mapping[str, Any],
    pictures: Mapping[str, Path] | None = None,
) -> Printed:
    """As PDF/UA, if the text allows."""
    about = {
        "title": course.title,
        "author": course.author,
        "language": course.language.split("-")[0],
    }
    # All text reaches Typst as data, so none of it can be taken for markup.
    data = json.dumps({**about, **content}, ensure_ascii=False)
    with TemporaryDirectory(dir=path.parent) as name:
        sources = Path(name)
        for file in (template, "style.typ"):
            (sources / file).write_bytes((_TEMPLATES / file).read_bytes())
        for file, picture in (pictures or {}).items():
            shutil.copyfile(picture, sources / file)
        compiler = typst.Compiler(
            sources / template,
            sys_inputs={"course": data},
            ignore_system_fonts=not needs_system_fonts(data),
        )
        warnings = []
        try:
            compiler.compile(output=path, pdf_standards="ua-1")
        except typst.TypstError as error:
            compiler.compile(output=path)
            warnings.append(f"{path.name} is tagged, but is not PDF/UA: {error.message}")
        return Printed(warnings, json.loads(compiler.query("<report>", field="value")))
