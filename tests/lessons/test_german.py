import re

import pytest
from support import ROOT

from netlecture.core.catalog import course_lessons
from netlecture.course.steps import read_translation
from netlecture.script.file import read_script
from netlecture.script.translating import checksum

GERMAN = read_translation("de", ROOT)


def values_in(text):
    return set(re.findall(r"\{([a-z_]\w*|\$[^}]*)", text))


@pytest.mark.parametrize("source", course_lessons(), ids=lambda source: source.id)
def test_the_german_is_in_step_with_the_english(source):
    """After rewording a step, translate it again, and give it the checksum that this expects."""
    english, german = (
        read_script(source.path.with_name("script.toml")).steps,
        GERMAN.steps[source.id],
    )
    assert {name: step.english for name, step in german.items()} == {
        name: checksum(step) for name, step in english.items()
    }
    for name, step in english.items():
        assert values_in(german[name].say) == values_in(step.say + step.ask), name
        assert values_in(german[name].wb) == values_in(step.wb), name


def test_it_is_labelled_as_a_machines_work():
    assert GERMAN.language.label == "Deutsch (machine-translated)"
