"""The script and the values of any lesson, be it a folder or an explanation.

Explanations are imported only when they are needed, so a change to them rebuilds no other lesson.
"""

from collections.abc import Mapping

from netlecture.core.catalog import Source
from netlecture.script.words import Script, facts_in, load_script


def script_of(source: Source) -> Script | None:
    if source.reading:
        from netlecture.explain.story import story_of

        return story_of(source).script(source.adaptation)
    return load_script(source.script_folder, source.adaptation) if source.script_folder else None


def facts_of(source: Source) -> Mapping[str, object]:
    if source.reading:
        from netlecture.explain.story import story_of

        return story_of(source).values
    return facts_in(source.script_folder)
