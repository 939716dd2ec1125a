"""Fills in the templates for HTML and XML, in which all text is escaped."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from netlecture.core.timeline import clock
from netlecture.text.runs import runs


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
    templates.filters["typeset"] = typeset
    return legal_in_xml(templates.get_template(path.name).render(values)).encode()


def typeset(text: str) -> Markup:
    """As HTML, with its subscripts and powers."""
    return Markup().join(
        Markup("<{0}>{1}</{0}>").format(*run) if run.kind in ("sub", "sup") else run.text
        for run in runs(text)
    )


def legal_in_xml(text: str) -> str:
    return re.sub(r"[\x00-\x08\x0b-\x1f]", " ", text)
