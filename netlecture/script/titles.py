"""A lesson's title, without running its code."""

import ast

from netlecture.core.catalog import SCRIPT, Source, lesson_folder
from netlecture.script.file import read_script


def title_of(source: Source) -> str:
    """The title where it is written out in the file."""
    if source.is_table and not source.title:
        return f"Learning from {source.path.name}"
    if source.reading and source.reading.data and not source.title:
        return f"A network for {source.reading.data.name}"
    if source.title or source.reading:
        return source.title or f"The network in {source.path.name}"
    if folder := lesson_folder(source.path):
        return read_script(folder / SCRIPT).title
    try:
        tree = ast.parse(source.path.read_bytes())
    except (SyntaxError, ValueError):
        return ""
    for lesson in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        for statement in lesson.body:
            match statement:
                case ast.Assign([ast.Name("title")], ast.Constant(str(title))):
                    return title
    return ""
