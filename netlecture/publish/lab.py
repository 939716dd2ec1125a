"""lab.html: one file that holds its own styles, scripts and data, and so works anywhere."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from netlecture.core.manifest import Manifest
from netlecture.core.study import LabLook, Study
from netlecture.lab.file import LIMITS, MOST_EDITED
from netlecture.lab.standard import standard_setups
from netlecture.publish.linking import linked
from netlecture.publish.templating import filled
from netlecture.script.symbols import NOTATIONS, use_notation

SCRIPTS = Path(__file__).parent / "templates/lab"


def lab_page(manifest: Manifest, studies: Mapping[str, Study], look: LabLook) -> bytes:
    use_notation(manifest.notation)
    named = {f"bench={name}": one for name, one in standard_setups(look.words).items()}
    for video in manifest.videos:
        if setup := studies.get(video.id, Study()).lab:
            named[f"lesson={quote(video.id)}"] = video.timeline.title, setup
    return filled(
        "lab/lab.html",
        title=manifest.title,
        scheme="dark" if look.theme.is_dark else "light",
        logo=look.logo,
        script=linked(SCRIPTS / "main.js", look.words),
        worker=linked(SCRIPTS / "worker.js", {}),
        parser=_csv_parser(),
        data={
            "theme": asdict(look.theme),
            "symbols": _symbols(manifest.notation),
            "limits": {**LIMITS, "edited": (0, MOST_EDITED)},
            "setups": [
                {**json.loads(setup.description), "key": key, "title": title}
                for key, (title, setup) in named.items()
            ],
            "tables": {
                name: table
                for _, setup in named.values()
                for name, table in json.loads(setup.tables).items()
            },
        },
    )


def _symbols(notation: str) -> dict[str, list[str]]:
    """# stands for an index. A function's symbol is in two parts, to go round its argument."""
    return {
        name: symbol.written.format("#", "#", of="|").split("|")
        for name, symbol in NOTATIONS[notation].items()
    }


def _csv_parser() -> str:
    """The one function of D3 that the lab uses."""
    source = (files("xstatic.pkg.d3") / "data/d3.js").read_text(encoding="utf-8")
    return f"const d3 = {{}};\n{source[source.index('d3.dsv = ') : source.index('d3.csv = ')]}"
