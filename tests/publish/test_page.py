"""What the course page shows and links to. Its videos are in test_player.py."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from lab_support import challenge_of
from lxml import html
from playwright.sync_api import expect
from support import AWKWARD_TITLE

from netlecture.core.manifest import read_manifest
from netlecture.core.study import Choice, Exercise, LabLook, Study
from netlecture.theme import THEMES

COVER = "document.querySelector('.cover video')"
PICKED = Exercise("a", "1 < <b>2</b>?", (Choice("No", "Look <again>."), Choice("Yes")), ("Count.",))
TYPED = Exercise(
    "b",
    "What is the slope at (4, −2)?",
    (Choice("2.5", "Mind the <sign>.", 2.5), Choice("−2.5", value=-2.5)),
    ("It falls.",),
    figure='<svg width="20" height="10"><path d="M0 0L20 10" stroke="currentColor"/></svg>',
    figure_alt='A "falling" <line>',
    tolerance=0.01,
)


@pytest.fixture
def course(pack):
    return read_manifest(pack / "manifest.json")


@pytest.fixture
def home(page, pack):
    page.goto((pack / "index.html").as_uri())
    return page


def test_it_opens_with_the_course_and_links_lead_to_files(home):
    assert home.title() == home.inner_text("h1:visible") == AWKWARD_TITLE
    expect(home.locator(".card .name")).to_have_text([f"1 {AWKWARD_TITLE}", "2 Second"])
    expect(home.locator(".lesson:visible")).to_have_count(0)
    assert home.locator("b", has_text="R&D").count() == 0
    addresses = home.evaluate("[...document.querySelectorAll('a, img')].map(e => e.href ?? e.src)")
    assert len(addresses) > 20
    assert all(Path(url2pathname(urlparse(address).path)).is_file() for address in addresses)


def test_a_card_opens_its_lesson_which_the_tab_names_and_back_returns_to_the_card(home):
    home.locator(".card").nth(1).click(position={"x": 60, "y": 60})
    expect(home.locator("h1:visible")).to_have_text("2 Second")
    expect(home.locator("h1:visible")).to_be_focused()
    assert home.title() == f"Second · {AWKWARD_TITLE}"
    home.go_back()
    expect(home.locator(".card .name").nth(1)).to_be_focused()
    assert home.title() == AWKWARD_TITLE


@pytest.mark.parametrize(
    ("link", "after"), [("Lessons", ".card .name"), ("For lecturers", "#lecturers a")]
)
def test_the_focus_follows_a_link(page, link, after):
    page.get_by_role("link", name=link, exact=True).press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator(after).first).to_be_focused()
    expect(page.locator(after).first).to_be_in_viewport()


def test_snippets_and_caption_files_are_under_a_fold(page):
    page.get_by_role("link", name="Next lesson").click()
    lesson = page.locator(".lesson:visible")
    for folded in ("code", "[href$='.vtt']", "[href$='.srt']"):
        expect(lesson.locator(folded).first).to_be_hidden()
    lesson.get_by_text("For lecturers").click()
    expect(lesson.locator("[href$='.vtt']")).to_be_visible()
    assert 'src="videos/second%20%232.mp4"' in lesson.locator("code").first.inner_text()
    lesson.locator(".copy").first.click()
    expect(lesson.locator(".copy").first).to_have_text("Copied")


def test_it_links_to_what_the_folder_has_and_gives_large_sizes(site, tmp_path):
    files = {
        "handout.pdf": bytes(3_840_000),
        "highlights.pptx": bytes(12_400_000),
        "lecture.mp4": b"",
        "lab.html": b"",
        "highlights/first.jpg": b"",
    }
    study = Study(lab=challenge_of("xor").setup)
    site(studies={"first": study}, files=files, notes_pages={"first": 7})
    page = html.parse(tmp_path / "index.html").getroot()
    first, second = page.find_class("card")
    assert first.xpath(".//@src") == ["highlights/first.jpg"]
    assert second.xpath(".//@src") == ["videos/second%20%232.png"]
    beside = ["handout.pdf#page=7", "lab.html#lesson=first"]
    assert first.xpath(".//a/@href") == ["#lesson=first", *beside]
    assert second.xpath(".//a/@href") == ["#lesson=second%20%232", "handout.pdf"]
    assert page.find_class("lesson-heading")[0].xpath(".//a/@href") == beside
    sizes = {one.getparent().get("href"): one.text for one in page.find_class("size")}
    assert sizes == {"handout.pdf": "3.8 MB", "highlights.pptx": "12 MB"}
    assert not {"lecture.pptx", "exercises.pdf", "slides/first.pptx"} & set(page.xpath("//@href"))


def test_a_course_of_one_lesson_opens_at_that_lesson(page, site, course):
    page.goto(site(replace(course, videos=course.videos[1:], description="Just <one>.")))
    expect(page.locator("h1:visible")).to_have_text("Second")
    expect(page.get_by_text("Just <one>.")).to_be_visible()
    expect(page.get_by_role("link", name="Lessons")).to_have_count(0)


def test_loops_play_one_at_a_time_and_can_be_paused(page, site, highlights, serve, tmp_path):
    site(files=highlights)
    host = serve(tmp_path)
    page.goto(host.url)
    page.wait_for_function(f"{COVER}.currentTime > 0")
    assert set(host.videos_asked) == {"highlights/first.mp4"}
    page.wait_for_function(f"{COVER}.src.endsWith('%232.mp4') && {COVER}.currentTime > 0")
    page.locator(".card").first.hover()
    page.wait_for_function("document.querySelector('.card video')?.currentTime > 0")
    page.get_by_role("button", name="Pause the animations").click()
    assert page.evaluate("[...document.querySelectorAll('video')].every(one => one.paused)")
    page.reload()
    expect(page.get_by_role("button", name="Play the animations")).to_be_visible()


def test_with_reduced_motion_nothing_moves_or_loads_until_asked(
    page, site, highlights, serve, tmp_path
):
    site(files=highlights)
    host = serve(tmp_path)
    page.emulate_media(reduced_motion="reduce")
    page.goto(host.url)
    page.locator(".card").first.hover()
    page.wait_for_timeout(500)
    assert host.videos_asked == []
    page.get_by_role("button", name="Play the animations").click()
    page.wait_for_function(f"{COVER}.currentTime > 0")
    page.get_by_role("link", name="Start with lesson 1").click()
    page.wait_for_function(f"{COVER}.paused")


def test_self_checks_mark_choices_and_typed_numbers(page, site):
    page.goto(site(studies={"first": Study(("Mind <this>.",), (PICKED, TYPED))}) + "#lesson=first")
    expect(page.get_by_text("Mind <this>.")).to_be_visible()
    picked, typed = page.locator(".check").all()
    for choice, verdict in (("No", "Not quite. Look <again>."), ("Yes", "Right.")):
        expect(page.get_by_text("Count.")).to_be_hidden()
        picked.get_by_role("group", name="1 < <b>2</b>?").get_by_label(choice).check()
        picked.get_by_role("button", name="Check").click()
        expect(picked.locator(".verdict")).to_have_text(verdict)
    expect(page.get_by_text("Count.")).to_be_visible()

    expect(typed.get_by_role("img", name=TYPED.figure_alt).locator("path")).to_be_visible()
    assert "2.5" not in typed.inner_text() and "at (4,\xa0−2)?" in typed.inner_text()
    verdicts = {
        "2,5": "Not quite. Mind the <sign>.",
        "-2.52": "Not quite. Try again, or look at the working.",
        "2½": "“2½” is not a number.",
        "": "The field was empty.",
        **dict.fromkeys(("−2,5", " -2.50 ", "– 5/2", "-2.51"), "Right."),
    }
    for answer, verdict in verdicts.items():
        typed.get_by_label("Your answer").fill(answer)
        page.keyboard.press("Enter")
        expect(typed.locator(".verdict")).to_have_text(verdict)


@pytest.mark.parametrize(("scheme", "width"), [("dark", 1440), ("light", 390)])
def test_axe_finds_nothing_and_nothing_overflows(page, site, course, highlights, scheme, width):
    """The course's accent is pale, so a light page has to darken it."""
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": 900})
    address = site(
        replace(course, description="Long" * 30),
        {"first": Study(("Mind this.",), (PICKED, TYPED), challenge_of("xor").setup)},
        LabLook(replace(THEMES["dark"], accent="#FFD0A0")),
        highlights | dict.fromkeys(("handout.pdf", "lab.html", "lecture.mp4"), b""),
    )
    page.goto(address)
    for opener in ("[href='#lecturers']", ".card .name", ".shown .lecturers summary", ".present"):
        page.locator(opener).first.click()
        if opener != ".card .name":
            violations = Axe().run(page).response["violations"]
            assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == []
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
