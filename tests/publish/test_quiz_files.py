import base64
import io
import re
import subprocess
from dataclasses import replace
from types import SimpleNamespace
from zipfile import ZipFile

import numpy as np
import pytest
from lxml import etree, html
from PIL import Image
from support import AWKWARD_TITLE, needs_poppler

from netlecture.core.study import Choice, Exercise, QuizSection
from netlecture.publish.moodle import write_moodle_quiz
from netlecture.publish.qti import write_qti
from netlecture.publish.quiz_pictures import pictures_of
from netlecture.publish.worksheets import write_papers, write_solutions
from netlecture.script.figures import graph

CHOICES = (Choice("a & b", "Not <so>."), Choice("<i>1</i>"), Choice("]]>", "No."))
CHOSEN = Exercise("a", "Is x < 1 <b>?", CHOICES, ("A <br>",))
NUMBERS = (Choice("0.00", "Too #small.", 0), Choice("−1,234.57", value=-1234.57))
ALT = 'A "wave" <b>'
TYPED = Exercise("b", "How $much$?", NUMBERS, ("So.",), graph(np.sin, (0, 6)).svg(), ALT, 0.005, 2)
VERSIONS = (CHOSEN, replace(CHOSEN, question="Or not?", choices=CHOICES[1:]))
SECTIONS = [QuizSection(3, AWKWARD_TITLE, (VERSIONS, (TYPED,)))]
COURSE = SimpleNamespace(title="*A* #course", author="", language="en")


def as_read(markup):
    return html.fromstring(markup).text_content()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, pictures = tmp_path_factory.mktemp("quiz"), pictures_of(SECTIONS)
    write_moodle_quiz(folder, AWKWARD_TITLE, SECTIONS, pictures)
    write_qti(folder, SECTIONS, pictures)
    return folder


@pytest.fixture(scope="module")
def moodle(folder):
    return etree.parse(folder / "quiz.xml").getroot()


@pytest.fixture(scope="module")
def canvas(folder):
    """The quiz, and the files that the manifest lists beside it."""
    with ZipFile(folder / "quiz-qti.zip") as archive:
        listed = etree.fromstring(archive.read("imsmanifest.xml")).iter("{*}file")
        quiz, *others = (one.get("href") for one in listed)
        return etree.fromstring(archive.read(quiz)), {name: archive.read(name) for name in others}


def test_moodle_gets_a_category_for_the_versions_of_each_question(moodle):
    kinds = [one.get("type") for one in moodle]
    assert kinds == ["category", "multichoice", "multichoice", "category", "numerical"]
    for name, category in zip(
        ("3.1 (1 mark)", "3.2 (2 marks)"), moodle.iterfind("*/category/text"), strict=True
    ):
        *_, lesson, question = names = re.split(r"(?<!/)/(?!/)", category.text)
        assert (lesson.replace("//", "/"), question) == (
            f"03 {AWKWARD_TITLE}",
            f"Question {name}",
        )
        assert len(names) == 5


def test_moodle_gets_one_right_choice_with_feedback_and_text_stays_text(moodle):
    question = moodle[1]
    assert as_read(question.findtext("questiontext/text")) == "Is x < 1 <b>?"
    assert as_read(question.findtext("generalfeedback/text")) == "A <br>"
    assert [
        (one.get("fraction"), as_read(one.findtext("text")), as_read(one.findtext("feedback/text")))
        for one in question.iter("answer")
    ] == [("0", "a & b", "Not <so>."), ("100", "<i>1</i>", "Right."), ("0", "]]>", "No.")]


def test_moodle_gets_plain_numbers_with_the_right_one_first_and_the_figure_as_png(moodle):
    question = moodle[-1]
    assert [
        (one.get("fraction"), one.findtext("text"), one.findtext("tolerance"))
        for one in question.iter("answer")
    ] == [("100", "-1234.57", "0.005"), ("0", "0", "0.005")]
    assert question.findtext("defaultgrade") == "2"
    file = question.find("questiontext/file")
    (image,) = html.fromstring(question.findtext("questiontext/text")).iter("img")
    assert (image.get("src"), image.get("alt")) == (f"@@PLUGINFILE@@/{file.get('name')}", ALT)
    picture = Image.open(io.BytesIO(base64.b64decode(file.text)))
    darkest, lightest = picture.convert("L").getextrema()
    assert picture.format == "PNG" and darkest < 50 and lightest > 250


def test_canvas_gets_groups_that_pick_one_and_references_that_resolve(canvas):
    quiz, files = canvas
    assert quiz[0].get("title") == f"3. {AWKWARD_TITLE}"
    assert [
        (
            one.findtext(".//{*}selection_number"),
            one.findtext(".//{*}points_per_item"),
            len(one.findall("{*}item")),
        )
        for one in quiz.iterfind(".//{*}section/{*}section")
    ] == [("1", "1", 2), ("1", "2", 1)]
    items = list(quiz.iter("{*}item"))
    assert len({item.get("ident") for item in items}) == 3
    for item in items:
        assert [one.get("linkrefid") for one in item.iter("{*}displayfeedback")] == [
            one.get("ident") for one in item.iter("{*}itemfeedback")
        ]
    (image,) = html.fromstring(items[-1].findtext(".//{*}mattext")).iter("img")
    assert files[image.get("src")].startswith(b"\x89PNG")


def test_canvas_is_told_to_grade_one_attempt_and_to_hide_the_working(canvas):
    quiz, files = canvas
    settings = etree.fromstring(files[f"{quiz[0].get('ident')}/assessment_meta.xml"])
    keys = "quiz_type", "points_possible", "allowed_attempts", "hide_results"
    assert [settings.findtext(f"{{*}}{key}") for key in keys] == ["assignment", "3", "1", "always"]


def test_canvas_scores_the_right_choice_and_no_number_but_the_right_one(canvas):
    chosen, _, typed = canvas[0].iter("{*}item")
    labels = {
        one.get("ident"): as_read(one.findtext(".//{*}mattext"))
        for one in chosen.iter("{*}response_label")
    }
    (scoring,) = (one.getparent() for one in chosen.iter("{*}setvar"))
    assert labels[scoring.findtext(".//{*}varequal")] == "<i>1</i>" and len(labels) == 3
    numbers = [one.text for one in typed.iter("{*}varequal", "{*}vargte", "{*}varlte")]
    assert numbers == ["-1234.57", "-1234.575", "-1234.565"]
    assert "Not 0.00. Too #small." in "".join(typed.itertext())


def pages_of(path):
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@needs_poppler
def test_each_paper_starts_a_sheet_with_its_letter_a_name_line_and_marks(tmp_path):
    assert write_papers(tmp_path, COURSE, SECTIONS, 2) == []
    first, back, second = pages_of(tmp_path / "quiz.pdf")
    assert back == ""
    for page, letter, question in (first, "A", "Is x < 1 <b>?"), (second, "B", "Or not?"):
        assert page.startswith(f"*A* #course: quiz Version {letter} Name Total of 3 marks")
        assert f"3.1 {question} 1 mark" in page and "3.2 How $much$? 2 marks" in page
        assert "1,234" not in page and "Too" not in page and page.endswith("Page 1 of 1")


@needs_poppler
def test_the_solutions_start_with_a_key_and_then_work_through_each_version(tmp_path):
    assert write_solutions(tmp_path, COURSE, SECTIONS, 2) == []
    key, first, second = pages_of(tmp_path / "solutions.pdf")
    assert "Question Marks A B 3.1 1 b a 3.2 2 −1,234.57 −1,234.57" in key
    assert first.startswith("Version A") and "(b) <i>1</i>" in first and "Too #small." in first
    assert second.startswith("Version B") and "(a) <i>1</i>" in second
