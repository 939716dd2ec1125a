"""Fills in the templates for HTML and XML, in which all text is escaped."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from netlecture.core.timeline import clock


def filled(template: str, **values: Any) -> bytes:
    """`template` is a path under templates/, and includes files from its own folder."""
    path = Path(__file__).parent / "templates" / template
    templates = Environment(
        loader=FileSystemLoader(path.parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["clock"] = clock
    return legal_in_xml(templates.get_template(path.name).render(values)).encode()


def legal_in_xml(text: str) -> str:
    return re.sub(r"[\x00-\x08\x0b-\x1f]", " ", text)
