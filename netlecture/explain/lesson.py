"""Makes the lesson for a network file."""

from netlecture.analysis.subject import subject_to_explain
from netlecture.catalog import Source, title_of
from netlecture.explain.line import AlongALine
from netlecture.explain.plane import OverAPlane
from netlecture.stage import Lesson


def explanation(source: Source) -> type[Lesson]:
    subject = subject_to_explain(source)
    kind = AlongALine if len(subject.varied) == 1 else OverAPlane
    return type("Explained", (kind,), {"subject": subject, "title": title_of(source)})
