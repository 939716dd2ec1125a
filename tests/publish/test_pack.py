import json
import math
import shutil
import subprocess
from dataclasses import replace
from itertools import islice
from zipfile import ZipFile

import av
import numpy as np
import pytest
from lxml import html
from PIL import Image
from pptx import Presentation
from support import (
    AWKWARD_TITLE,
    ROOT,
    frames,
    in_process,
    manifest,
    needs_poppler,
    published,
    small_drafts,
    small_lesson,
    soft_subtitles,
)

from netlecture.core.catalog import course_cover, course_lessons
from netlecture.core.manifest import read_manifest
from netlecture.core.study import LabLook
from netlecture.course import Course
from netlecture.pipeline import packing
from netlecture.pipeline.records import read_record
from netlecture.publish.handout import Handout
from netlecture.publish.lecture import write_lecture
from netlecture.publish.page import course_page
from netlecture.publish.page_files import PageFiles


def packets(path):
    with av.open(str(path)) as container:
        return [bytes(packet) for packet in container.demux(video=0) if packet.size]


def test_manifest_lists_existing_files_and_reads_back_whole(pack):
    data = manifest(pack)
    assert (data["format"], data["title"]) == (1, AWKWARD_TITLE)
    for entry in data["lessons"]:
        assert all((pack / entry[key]).is_file() for key in ("video", "captions", "poster"))
        assert entry["steps"][-1]["end"] == entry["duration"]
    assert (
        read_manifest(pack / "manifest.json").text().encode()
        == (pack / "manifest.json").read_bytes()
    )
    assert (pack / "videos/first.txt").read_text().startswith(AWKWARD_TITLE)


def test_clips_are_silent_copies_that_end_on_the_settled_picture(pack):
    entry = manifest(pack)["lessons"][0]
    whole = packets(pack / entry["video"])
    for number, step in enumerate(entry["steps"], 1):
        clip = pack / f"slides/first/{number:02}.mp4"
        start, end = round(step["start"] * 30), round(step["end"] * 30)
        copied = packets(clip)
        assert copied == whole[start : start + len(copied)]
        with av.open(str(clip)) as container:
            assert [stream.type for stream in container.streams] == ["video"]
        *_, last = frames(clip)
        (final,) = islice(frames(pack / entry["video"]), end - 1, end)
        assert np.abs(last.astype(int) - final).max() < 60
        assert np.abs(np.asarray(Image.open(clip.with_suffix(".jpg")), int) - final).mean() < 2
    assert len(copied) < end - start - 30


@pytest.mark.parametrize(("name", "lessons"), [("lecture.pptx", 2), ("slides/first.pptx", 1)])
def test_each_step_is_a_slide_that_plays_by_itself(pack, name, lessons):
    deck = Presentation(pack / name)
    steps = [step for entry in manifest(pack)["lessons"][:lessons] for step in entry["steps"]]
    assert deck.slide_width * 9 == deck.slide_height * 16
    assert deck.core_properties.title == AWKWARD_TITLE
    assert deck.slides[0].shapes.title.text.startswith(AWKWARD_TITLE)
    for slide, step in zip(deck.slides, steps, strict=True):
        _, movie = slide.shapes
        assert (movie.width, movie.height) == (deck.slide_width, deck.slide_height)
        assert step["text"] in movie.element.xpath(".//p:cNvPr/@descr")[0]
        assert slide.notes_slide.notes_text_frame.text.startswith(step["text"])
        autoplay = './/p:cTn[@nodeType="afterEffect"]//p:cmd[@cmd="playFrom(0.0)"]//p:spTgt/@spid'
        assert slide.element.xpath(autoplay) == [str(movie.shape_id)]


def test_the_poster_after_a_question_does_not_show_the_answer(pack):
    posters = [
        s.shapes[1].poster_frame.blob for s in Presentation(pack / "slides/first.pptx").slides
    ]
    assert posters[2] == posters[1] != (pack / "slides/first/03.jpg").read_bytes()
    assert len({posters[0], posters[1], posters[3]}) == 3


def test_manim_slides_json_names_each_clip(pack):
    presentation = json.loads((pack / "slides/first.json").read_bytes())
    assert presentation["resolution"] == [1280, 720]
    assert [(pack / slide["file"]).is_file() for slide in presentation["slides"]] == [True] * 4
    assert "<b>" not in presentation["slides"][2]["notes"]


def test_the_lecture_is_the_lessons_packets_in_order(pack):
    first, second = manifest(pack)["lessons"]
    lecture = pack / "lecture.mp4"
    assert packets(lecture) == packets(pack / first["video"]) + packets(pack / second["video"])
    assert sum(1 for _ in frames(lecture)) == round(30 * (first["duration"] + second["duration"]))
    assert soft_subtitles(lecture)[-1] == (pytest.approx(first["duration"], abs=2e-3), "A line.")
    with av.open(str(lecture)) as container:
        assert [c["metadata"]["title"] for c in container.chapters()] == [AWKWARD_TITLE, "Second"]


@needs_poppler
def test_a_lesson_without_notes_gets_a_page_with_its_figure_and_its_words(pack):
    text = subprocess.check_output(["pdftotext", pack / "handout.pdf", "-"], text=True)
    cover, first, second = text.split("\f")[:-1]
    assert AWKWARD_TITLE in cover and "The Staff" in cover
    assert all(words in first for words in ("It moves.", "Where next?", "To the right.", "And on."))
    assert "A line." in second and b"/DCTDecode" not in (pack / "handout.pdf").read_bytes()
    assert read_record(pack / ".build/handout.pdf.json").details.pages == {
        "first": 2,
        "second #2": 3,
    }


@needs_poppler
def test_the_parts_of_the_course_head_the_page_the_handout_and_the_chapters(pack, tmp_path):
    course = read_manifest(pack / "manifest.json")
    assert [video.part for video in course.videos] == ["", ""]
    assert Course().parts["folding"] == "Part 2: Depth"
    names = ["Part 1: <One>", "Part 2: Two"]
    videos = [replace(video, part=name) for video, name in zip(course.videos, names, strict=True)]
    course = replace(course, videos=videos)
    assert Handout(pack, course, {}, [], None).write(tmp_path / "handout.pdf").warnings == []
    write_lecture(tmp_path, course, pack)
    page = html.fromstring(course_page(course, {}, PageFiles({}), LabLook()))
    headings = page.xpath("//*[@id='lessons']//h3")
    assert [one.text_content() for one in headings] == ["Part 1 <One>", "Part 2 Two"]
    text = subprocess.check_output(["pdftotext", tmp_path / "handout.pdf", "-"], text=True)
    assert [text.count(name) for name in names] == [2, 2]
    with av.open(str(tmp_path / "lecture.mp4")) as container:
        assert container.chapters()[1]["metadata"]["title"] == "Part 2: Two – Second"


def test_a_deck_lists_its_notes_master_where_the_schema_has_it(pack):
    deck = Presentation(pack / "lecture.pptx")
    tags = [child.tag.rpartition("}")[2] for child in deck.element]
    assert tags[:3] == ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst"]
    (link,) = deck.element.xpath("p:notesMasterIdLst/p:notesMasterId/@r:id")
    assert deck.part.related_part(link) is deck.notes_master.part


def test_a_lessons_poster_shows_its_question_and_not_the_answer(pack):
    poster, question, answer = (
        np.asarray(Image.open(pack / name).convert("RGB"), float)
        for name in ("videos/first.png", "slides/first/02.jpg", "slides/first/04.jpg")
    )
    assert 10 * (abs(poster - question) > 60).sum() < (abs(poster - answer) > 60).sum()


def test_only_the_built_in_course_has_a_description_of_its_own():
    assert set(course_cover()) <= {source.id for source in course_lessons()}
    usual = Course().description_of(["xor", "mine"])
    reworded = Course(words={"unit": "neuron", "layer": "tier"})
    assert "units" in usual and "units" not in reworded.description_of(["xor"])
    assert reworded.parts["xor"] == "Part 1: One hidden tier"
    assert Course().description_of(["mine"]) == ""
    for changed in ({"lists_lessons": True}, {"language": "de"}, {"description": ""}):
        assert Course(**changed).description_of(["xor"]) == ""


@small_drafts()
def test_the_page_and_its_zip_follow_the_course_file_and_a_description_changes_no_more(tmp_path):
    def render(description):
        (tmp_path / "course.toml").write_text(
            f"description = '''{description}'''\nlessons = ['a', 'b']\nlanguage = 'en-GB'\n"
            f"quality = 'draft'\nvoice = 'none'\nlogo = '{ROOT / 'examples/crest.svg'}'\n"
            "colors.accent = '#FFAA55'"
        )
        in_process("render", "--jobs", 1, cwd=tmp_path)
        records = (out / ".build").rglob("*.json")
        return published(out), {path.name: path.stat().st_mtime_ns for path in records}

    out = tmp_path / "renders"
    for name in "ab":
        small_lesson(tmp_path / name)
    _, before = render("Old.")
    files, after = render("Two\n<i>tents</i>.")
    assert {name for name in after if after[name] != before[name]} == {
        "index.html.json",
        "manifest.json.json",
    }
    assert json.loads(files["manifest.json"])["description"] == "Two <i>tents</i>."
    # A lesson that is added without the course file leaves the course as it is.
    small_lesson(tmp_path / "c")
    flags = "--quality", "draft", "--voice", "none", "--jobs", 1
    in_process("render", tmp_path / "c", "--out", out, *flags, cwd=tmp_path / "c")
    in_process("pack", cwd=tmp_path)
    with ZipFile(out / "lms/course.zip") as archive:
        for text in (files["index.html"], archive.read("index.html")):
            page = html.fromstring(text)
            (description,) = page.find_class("description")
            assert (description.text, description.get("lang")) == ("Two <i>tents</i>.", "en-GB")
            assert page.xpath("//header//img/@src")[0].startswith("data:image/png")
            assert "--accent: #FFAA55" in page.findtext(".//style")


def test_a_zip_takes_the_highlights_where_they_fit(pack, highlights, tmp_path):
    def packed(limit):
        (path,) = packing.pack(out, limit, print)
        with ZipFile(path) as archive:
            names, page = archive.namelist(), archive.read("index.html").decode()
        assert path.stat().st_size <= limit
        for name in ("highlights/first.jpg", "highlights/first.mp4"):
            assert (name in page) == (name in names)
        return path.stat().st_size, {name for name in names if name.startswith("highlights/")}

    out = shutil.copytree(pack, tmp_path / "renders")
    (out / "highlights").mkdir(exist_ok=True)
    for name, content in highlights.items():
        (out / name).write_bytes(content)
    size, names = packed(math.inf)
    assert names == set(highlights)
    assert packed(size - 1)[1] == {name for name in highlights if name.endswith(".jpg")}
