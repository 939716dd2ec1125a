"""The task that makes the lab."""

import base64
import io
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from netlecture.core.manifest import Manifest
from netlecture.core.quality import QUALITIES
from netlecture.core.study import LabLook, Study
from netlecture.pipeline.records import Details
from netlecture.pipeline.tasks import without_manim


@without_manim
def lab(
    manifest: Manifest, studies: Mapping[str, Study], look: LabLook, logo: Path | None, folder: Path
) -> Details:
    """The look is kept in the record, for the labs of an LMS's zips."""
    from netlecture.publish.lab import lab_page

    if logo:
        from netlecture.render.logo import Logo

        picture = io.BytesIO()
        Logo(logo, look.theme, QUALITIES["1080p"]).image.save(picture, "PNG")
        encoded = base64.b64encode(picture.getvalue()).decode()
        look = replace(look, logo=f"data:image/png;base64,{encoded}")
    (folder / "lab.html").write_bytes(lab_page(manifest, studies, look))
    return Details(lab_look=look)
