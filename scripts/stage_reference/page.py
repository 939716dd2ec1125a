"""The text of docs/stage.md."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from scripts.stage_reference.entries import entries
from scripts.stage_reference.example import Example, preamble
from scripts.stage_reference.examples import EXAMPLES

_DOCS = Path(__file__).parents[2] / "docs"
PAGE, PICTURES = _DOCS / "stage.md", _DOCS / "images/stage"
_INTRODUCTION = Path(__file__).with_name("introduction.md")


def page() -> str:
    chapters = {title: list(run) for title, run in groupby(EXAMPLES, lambda one: one.chapter)}
    contents = "\n".join(
        f"- **{title}:** {', '.join(_link(example.title) for example in examples)}"
        for title, examples in chapters.items()
    )
    introduction = _INTRODUCTION.read_text(encoding="utf-8").strip()
    blocks = [introduction.format(contents=contents, preamble=preamble())]
    for title, examples in chapters.items():
        blocks += [f"## {title}", *(block for example in examples for block in _section(example))]
    return "\n\n".join(blocks) + "\n"


def _link(heading: str) -> str:
    return f"[{heading}](#{re.sub(r'[^a-z -]', '', heading.lower()).replace(' ', '-')})"


def _section(example: Example) -> Iterator[str]:
    yield f"### {example.title}"
    if example.prose:
        yield example.prose
    if example.script:
        yield f"```toml\n{example.script}\n```"
    yield f"```python\n{example.lines}\n```"
    yield f"![{example.title}: what these lines draw](images/stage/{example.picture_name})"
    yield from entries(example.names)
