import doctest
import re

import pytest
from support import QUICK, ROOT, in_process, manifest

from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import course_lessons
from netlecture.readers import read_network
from netlecture.script.exercises import graded_exercises
from netlecture.script.titles import title_of

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_netmath_examples_print_what_they_show():
    session = "\n".join(blocks("netmath.md", "python"))
    examples = doctest.DocTestParser().get_doctest(session, {}, "netmath.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0 and tried > 20


def test_the_example_lessons_pass_the_check_and_render(tmp_path):
    texts = [*blocks("writing-lessons.md", "toml"), *blocks("writing-lessons.md", "python")]
    names = [
        "tent/script.toml",
        "highlight.toml",
        "tent/notes.toml",
        "tent/exercises.toml",
        "tent/facts.py",
        "tent/scene.py",
        "tent/exercises.py",
        "hinge.py",
    ]
    (tmp_path / "tent").mkdir()
    for name, text in zip(names, texts, strict=True):
        (tmp_path / name).write_text(text, encoding="utf-8")
    script = tmp_path / "tent/script.toml"
    script.write_bytes((tmp_path / "highlight.toml").read_bytes() + script.read_bytes())
    in_process("check", "tent", "hinge.py", cwd=tmp_path)
    in_process("render", "tent", "hinge.py", *QUICK, cwd=tmp_path)
    lessons = {entry["id"]: entry for entry in manifest(tmp_path / "renders")["lessons"]}
    assert lessons["tent"]["steps"][2]["text"].startswith("At x = 1 it")
    graded = graded_exercises(tmp_path / "tent", Adaptation(), "0", "secret", 10)
    assert [len(versions) for versions in graded.values()] == [10, 10, 10]
    assert lessons["hinge"]["steps"][1]["answer"] == "One."


def test_the_example_network_file_is_read(tmp_path):
    (tmp_path / "net.json").write_text(blocks("networks.md", "json")[0])
    assert read_network(tmp_path / "net.json").network(3) == 5


def test_every_lesson_is_documented_and_the_pictures_stay_small():
    page = (ROOT / "docs/lessons.md").read_text(encoding="utf-8")
    for source in course_lessons():
        assert f"{title_of(source)}\n\n`{source.id}`" in page
    assert sum(path.stat().st_size for path in (ROOT / "docs/images").glob("*.*")) < 3_000_000


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", ["stage.md", "writing-lessons.md"])
def test_links_of_the_authors_pages_lead_to_headings(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", text):
        target = (ROOT / "docs" / (file or page)).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", target, re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
