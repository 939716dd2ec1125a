import re
from contextlib import nullcontext

import pytest
from support import few_looks

from netlecture.checks.report import check_lesson
from netlecture.core.catalog import NOTES, course_lessons
from netlecture.course import Course
from netlecture.publish.captions import cues_of
from netlecture.render.loading import lesson_from
from netlecture.script.titles import title_of
from netlecture.script.words import load_script
from netlecture.theme import THEMES


@pytest.mark.parametrize(
    ("theme", "notation", "looks"),
    [("dark", "prince", nullcontext), ("light", "wb", few_looks)],
    ids=["dark-prince", "light-wb"],
)
@pytest.mark.parametrize("source", course_lessons(), ids=lambda source: source.id)
def test_lesson_passes_the_check_and_keeps_its_pace(source, theme, notation, looks):
    adapted = Course(notation=notation).in_sequence(source)
    with looks():
        report = check_lesson(lambda: lesson_from(adapted), THEMES[theme])
    timeline = report.timeline
    assert report.faults == []
    assert 150 <= timeline.duration <= 420
    assert timeline.notes == ()
    assert report.pace.longest_still <= 10 * timeline.fps

    assert timeline.title == title_of(source)
    assert timeline.goal
    assert all(step.text for step in timeline.steps)
    assert [bool(step.answer) for step in timeline.steps if step.is_question] == [True]
    for cue in cues_of(timeline):
        assert len(cue.text) / 20 <= cue.end - cue.start + 1e-9 <= 7.001, cue


@pytest.mark.parametrize("source", course_lessons(), ids=lambda source: source.id)
def test_a_script_describes_its_pictures_and_leads_to_the_next_lesson(source):
    script = load_script(source.path.parent)
    assert all(step.shows for step in script.steps.values()) and script.pitfalls
    assert [text for text in script.labels.values() if len(re.findall(r"[^\W\d]+", text)) > 6] == []
    *_, last = script.steps.values()
    assert last.before == Course().in_sequence(source).followed_by and script.key_move
    assert script.highlight
    for file in (*source.path.parent.glob("*.py"), script.path, script.path.with_name(NOTES)):
        spelt = r"[θϕφΩβ]|phi\.alt|theta_|Omega|beta_|ReLU\"?\[|\ba\[z"
        assert not re.search(spelt, file.read_text()), file.name
