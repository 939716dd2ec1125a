"""Makes the lesson for a network file or a table."""

from netlecture.core.catalog import Source
from netlecture.explain.plane import OverAPlane
from netlecture.explain.row_steps import ByHand
from netlecture.explain.story import story_of
from netlecture.explain.verdict_steps import WithVerdict
from netlecture.script.titles import title_of
from netlecture.stage import Lesson


def explanation(source: Source) -> type[Lesson]:
    class Explained(OverAPlane, WithVerdict, ByHand):
        story, title = story_of(source), title_of(source)
        _chosen_script = story.script(source.adaptation)

    return Explained
