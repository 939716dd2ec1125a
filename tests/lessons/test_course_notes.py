import re
import subprocess

import pytest
from support import needs_poppler

from netlecture.core.catalog import course_lessons
from netlecture.core.manifest import Manifest, Video, figure_file
from netlecture.core.quality import QUALITIES
from netlecture.core.study import Study
from netlecture.core.timeline import Chapter, Step, Timeline
from netlecture.course import Course
from netlecture.publish.handout import Handout
from netlecture.script.notes import lesson_notes
from netlecture.script.words import load_script

WHOLE_FRAME = '<svg xmlns="http://www.w3.org/2000/svg" width="960pt" height="540pt"/>'


@needs_poppler
@pytest.mark.parametrize("notation", ["prince", "wb"])
def test_each_lesson_has_full_notes_that_fit_one_page_and_the_formulas_fit_another(
    tmp_path, notation
):
    course, videos, studies = Course(notation=notation), [], {}
    for source in map(course.in_sequence, course_lessons()):
        script = load_script(source.path.parent, source.adaptation)
        notes = lesson_notes(script, source.adaptation)
        assert all(vars(notes).values()), source.id
        studies[source.id] = Study(notes=notes)
        steps = tuple(Step(0, 1, "", id=name) for name, _ in notes.figures)
        timeline = Timeline(script.title, "", 30, steps, (Chapter(0, script.title),))
        videos.append(Video(source.id, timeline, QUALITIES["1080p"], True))
        for file in (tmp_path / figure_file(source.id, index) for index in range(len(steps))):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(WHOLE_FRAME)
    manifest = Manifest("Notes", "", videos)
    printed = Handout(tmp_path, manifest, studies, studies, None).write(tmp_path / "notes.pdf")
    assert printed.warnings == []
    assert [page for _, page in printed.report] == list(range(2, 2 + len(videos)))
    text = subprocess.check_output(["pdftotext", tmp_path / "notes.pdf", "-"]).decode()
    assert text.count("\f") == len(videos) + 2
    assert not re.search(r"[_^`{}]", text)
    assert bool(re.search("[𝜃𝜙𝛀𝜷]", text)) == (notation == "prince")
