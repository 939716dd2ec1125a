import pytest
from PIL import Image
from support import QUICK, ROOT, in_process, manifest, scene

from netlecture.core.catalog import Reading
from netlecture.course import load_course
from netlecture.errors import InputError


def course_from(tmp_path, text, encoding="utf-8"):
    (tmp_path / "course.toml").write_text(text, encoding=encoding)
    return load_course(tmp_path / "course.toml")


def test_the_example_course_loads_from_any_folder():
    course = load_course(ROOT / "examples/course.toml")
    assert [source.id for source in course.lessons] == [
        "switching_on",
        "folding",
        "zigzag",
        "island",
        "moons",
    ]
    assert (course.palette.unit1, course.palette.background) == ("#00558C", "#FFFFFF")
    assert (course.format.height, course.speaking_rate) == (720, 1.05)


def test_settings_are_read_as_people_type_them(tmp_path):
    (tmp_path / "net.json").touch()
    text = """Title = "A − B"\r\nTheme = "Light"\nspeaking-rate = 1\ncolours = {ink = "a0c"}
    lessons = ["folding", {file = "net.json", domain = [−2, 2], id = "mine"}]"""
    course = course_from(tmp_path, text, "utf-16")
    assert (course.title, course.theme, course.palette.ink) == ("A − B", "light", "#AA00CC")
    assert [(s.id, s.reading) for s in course.lessons] == [
        ("folding", None),
        ("mine", Reading(domain=((-2, 2),))),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("titel = 'x'", "unknown key 'titel'; did you mean 'title'"),
        ("title = 3", "title: must be text"),
        ("title = 'x", "not valid TOML"),
        ("theme = 'lite'", "theme: .*did you mean 'light'"),
        ("speaking_rate = 0", "speaking_rate: must be a number from 0.5"),
        ("colors.unit1 = 'blue'", "colors: unit1: 'blue' is not a colour"),
        ("lessons = 'xor'", "lessons: must be a list"),
        ("lessons = ['xor', 'fold']", "lessons: entry 2: no lesson 'fold'; did you mean 'folding'"),
        ("lessons = ['mine.py']", "lessons: entry 1: .*mine.py: no such file"),
        ("lessons = [{file = 'xor', id = '../up'}]", "names files"),
        ("lessons = ['xor', {file = 'folding', id = 'xor'}]", "both have the id 'xor'"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"course\.toml: .*{message}"):
        course_from(tmp_path, text)


def test_the_course_orders_lessons_flags_win_and_weak_colours_warn(tmp_path):
    for name in "abc":
        scene(tmp_path / f"{name}.py", "pass")
    course_from(
        tmp_path, "lessons = ['c.py', 'b.py', 'a.py']\ntheme = 'dark'\ncolors.unit2 = '#FFFF00'"
    )
    done = in_process("render", *QUICK, "--theme", "light", cwd=tmp_path)
    assert "unit2 has a contrast of 1.1:1" in done.stderr
    assert Image.open(tmp_path / "renders/videos/a.png").getpixel((0, 0)) == (255, 255, 255)
    assert [entry["id"] for entry in manifest(tmp_path / "renders")["lessons"]] == ["c", "b", "a"]

    course_from(tmp_path, "lessons = ['a.py', 'c.py']\ncolors.unit2 = '#FFFF00'")
    assert "[1/" not in in_process("render", *QUICK, "--theme", "light", cwd=tmp_path).stdout
    assert [entry["id"] for entry in manifest(tmp_path / "renders")["lessons"]] == ["a", "c"]


def test_lessons_answer_to_capitals_and_numbers_and_only_near_misses_are_suggested(tmp_path):
    path = tmp_path / "course.toml"
    path.write_text("quality = 1080\nlessons = ['XOR', 12]")
    course = load_course(path)
    assert course.quality == "1080p" and [one.id for one in course.lessons] == ["xor", "folding"]
    assert [one.id for one in course.select(["2", "Bikes"])] == ["folding", "bikes"]
    path.write_text("[notes]")
    with pytest.raises(ValueError, match="unknown key 'notes'; choose from"):
        load_course(path)
