"""Makes the lesson for a network file."""

from netlecture.analysis.subject import subject_to_explain
from netlecture.core.catalog import Source
from netlecture.explain.line import AlongALine
from netlecture.explain.plane import OverAPlane, has_classes
from netlecture.explain.sections import InSections
from netlecture.script.titles import title_of
from netlecture.stage import Lesson


def explanation(source: Source) -> type[Lesson]:
    subject = subject_to_explain(source)
    of_two_inputs = InSections if subject.is_smooth and not has_classes(subject) else OverAPlane
    kind = AlongALine if len(subject.varied) == 1 else of_two_inputs
    return type("Explained", (kind,), {"subject": subject, "title": title_of(source)})
