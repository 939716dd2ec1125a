"""Slips in typing a TOML file get a message that names their cause."""

import pytest

from netlecture.course import load_course
from netlecture.errors import InputError


def course(tmp_path, text):
    (tmp_path / "course.toml").write_text(text, encoding="utf-8")
    return load_course(tmp_path / "course.toml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '[steps.xor.rush]\nsay = "The slope is \\theta \\times 2"',
            "line 2: the backslash in \\theta",
        ),
        ('title = """One\n\\nabla"""', "line 2: the backslash in \\nabla"),
        (r'title = "\alpha"', r"the backslash in \alpha"),
        (r'title = "\(x\)"', r"the backslash in \("),
        (r'logo = "art\theme.png"', r"the backslash in \theme"),
        (r'logo = "art\new.png"', "a backslash starts an escape"),
        (r'recordings = "C:\Users\me"', r"the backslash in \Users"),
        ("# “Mine”\ntitle = “Week three”", "line 2 has the curly quote “"),
        ('```toml\ntitle = "A"\n```', "line 1 is a Markdown fence"),
        ('title = "Week three”', "line 1 has the curly quote ”"),
        ('[words]\njoint = "kink"\ntheme = "light"', "theme stands below [words]"),
        ('[pronunciations]\ntitle = "Week 3"', "title stands below [pronunciations]"),
        ("[words]\nseed = 3", "seed stands below [words]"),
        ('[steps.xor.rush]\nskip = true\nvoice = "none"', "voice stands below [steps.xor.rush]"),
        ('[[lessons]]\nfile = "xor"\ntitle = "Or"\nlogo = "a.png"', "logo stands below [lessons]"),
    ],
)
def test_the_cause_is_named(tmp_path, text, message):
    with pytest.raises(InputError) as failure:
        course(tmp_path, text)
    assert message in str(failure.value) and "course.toml" in str(failure.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r'"a\\theta \"b\" \u03b8"', 'a\\theta "b" θ'),
        (r"'a\theta' # \beta", "a\\theta"),
        (r'"One\nnew line"', "One new line"),
        ('"""Joined \\\r\n   up"""', "Joined up"),
        ('"“Week” three"', "“Week” three"),
    ],
)
def test_escapes_and_quotes_that_were_meant_are_read(tmp_path, typed, meant):
    assert course(tmp_path, f"title = {typed}").title == meant


def test_a_word_may_be_spelt_like_a_setting(tmp_path):
    words = {"steps": "moves", "rate": "speed", "quality": "merit", "TITLE": "heading"}
    lines = (f"{old} = '{new}'" for old, new in words.items())
    assert course(tmp_path, "\n".join(["[words]", *lines])).words == words


def test_a_step_that_is_left_blank_counts_as_untranslated(tmp_path):
    (tmp_path / "fr.toml").write_text("name = 'F'\n[steps.xor]\na.say = ' '\nb.say = 'Oui.'")
    (french,) = course(tmp_path, "captions = ['fr.toml']").captions
    assert list(french.steps["xor"]) == ["b"]
