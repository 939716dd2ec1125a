from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from lab_support import challenge_of
from playwright.sync_api import expect
from support import AWKWARD_TITLE, link_folder, manifest

from netlecture.core.manifest import read_manifest
from netlecture.core.study import Choice, Exercise, Study
from netlecture.publish.page import course_page

PLAYER = "document.querySelector('.lesson:not([hidden]) video')"


def expect_moment(page, lesson, seconds):
    expect(page.locator(".lesson:visible")).to_have_attribute("data-id", lesson)
    page.wait_for_function(f"Math.abs({PLAYER}.currentTime - {seconds}) < 0.1 && !{PLAYER}.seeking")


def test_titles_stay_text_and_links_lead_to_files(page):
    assert page.title() == page.inner_text("h1") == AWKWARD_TITLE
    assert page.locator("b").count() == 0
    addresses = page.evaluate("[...document.querySelectorAll('a, img')].map(e => e.href ?? e.src)")
    assert len(addresses) > 20
    assert all(Path(url2pathname(urlparse(address).path)).is_file() for address in addresses)


def test_the_transcript_plays_the_video_with_captions(page, pack):
    step = manifest(pack)["lessons"][0]["steps"][2]
    expect(page.get_by_role("button", name=AWKWARD_TITLE)).to_be_hidden()
    page.get_by_text("Show the answer, and the rest").click()
    page.get_by_role("button", name=AWKWARD_TITLE).click()
    shown = f"{PLAYER}.textTracks[0].activeCues?.[0]?.getCueAsHTML().textContent"
    page.wait_for_function(f"text => {shown} === text", arg=AWKWARD_TITLE)
    page.wait_for_function(f"{PLAYER}.currentTime > {step['start'] + 0.3}")
    assert page.evaluate(f"{PLAYER}.textTracks[0].mode") == "showing"
    assert page.evaluate(f"{PLAYER}.getVideoPlaybackQuality().totalVideoFrames") > 0


def test_a_card_opens_its_lesson_and_snippets_can_be_copied(page):
    page.locator(".cards a").nth(1).click()
    lesson = page.locator(".lesson:visible")
    expect(lesson.locator("h2")).to_contain_text("Second")
    lesson.locator(".embed summary").click()
    assert 'src="videos/second%20%232.mp4"' in lesson.locator("code").first.inner_text()
    lesson.locator(".copy").first.click()
    expect(lesson.locator(".copy").first).to_have_text("Copied")


@pytest.mark.parametrize("ranges", [False, True])
def test_links_and_the_seek_bar_work_with_and_without_byte_ranges(page, pack, serve, ranges):
    page.goto(serve(pack, ranges).url + "#lesson=first&t=0:06")
    expect_moment(page, "first", 6)
    assert page.evaluate(f"{PLAYER}.src.startsWith('blob:')") != ranges
    page.evaluate(f"{PLAYER}.currentTime = 9")
    expect_moment(page, "first", 9)
    page.wait_for_function("location.hash == '#lesson=first&t=9'")


def test_the_address_follows_so_that_reload_and_back_return_to_the_moment(page, pack):
    asked = manifest(pack)["lessons"][0]["steps"][1]["start"]
    page.get_by_role("button", name="Where next?").click()
    page.wait_for_function(f"!{PLAYER}.paused && ({PLAYER}.pause(), true)")
    moment = page.evaluate(f"{PLAYER}.currentTime")
    assert asked <= moment < asked + 3
    page.wait_for_timeout(300)
    page.get_by_role("link", name="Lessons").click()
    page.wait_for_timeout(300)
    page.reload()
    expect_moment(page, "first", moment)
    page.locator(".cards a").nth(1).click()
    expect_moment(page, "second #2", 0)
    page.go_back()
    expect_moment(page, "first", moment)
    page.evaluate("() => { navigator.clipboard.writeText = async text => window.copied = text }")
    page.get_by_role("button", name="Link to this moment").click()
    page.goto(page.evaluate("copied"))
    expect_moment(page, "first", moment)


def test_times_are_read_as_people_write_them_and_a_bad_link_says_so(page):
    typed = ["90", "90s", "1:30", "1m30s", "0:01:30", "90,0"]
    assert page.evaluate("typed => typed.map(secondsIn)", typed) == [90] * len(typed)
    page.goto((home := page.url.split("#")[0]) + "#lesson=first&t=soon")
    expect(page.locator("#notice")).to_contain_text("“soon” is not a time")
    page.goto(home + "#lesson=third")
    expect(page.locator("#notice")).to_contain_text("no lesson “third”")


def test_a_copy_that_fails_offers_the_text(page):
    page.evaluate("""() => {
        navigator.clipboard.writeText = () => Promise.reject();
        document.execCommand = () => false;
    }""")
    page.locator(".link-here").first.click()
    expect(page.locator(".link-here").first).to_have_text("Press Ctrl+C to copy")
    assert page.locator(".uncopied").input_value().endswith("index.html#lesson=first")


def test_the_full_video_plays_in_the_page_with_captions(page, pack):
    page.get_by_role("link", name="Full video").click()
    page.locator(".whole .chapters a").last.click()
    page.wait_for_function(f"{PLAYER}.textTracks[0].activeCues?.[0]?.text === 'A line.'")
    assert page.evaluate(f"{PLAYER}.currentTime") >= manifest(pack)["lessons"][0]["duration"]


def test_a_phone_shows_the_lesson_that_was_chosen(phone):
    phone.locator(".cards a").nth(1).tap()
    for part in ("h2", "video"):
        expect(phone.locator(f".lesson:visible {part}")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("sandbox", ["", "sandbox", "sandbox='allow-scripts'"])
def test_a_frame_works_with_or_without_scripts_and_leaves_its_host_alone(
    page, pack, serve, tmp_path, sandbox
):
    link_folder(tmp_path / "course", pack)
    frame = f"<iframe {sandbox} width=900 height=600 src='course/#lesson=first'></iframe>"
    (tmp_path / "index.html").write_text(f"<div style='height: 2000px'></div>{frame}")
    page.goto(serve(tmp_path, ranges=True).url)
    inside = page.frames[1]
    expect(inside.locator(".lesson:visible")).to_have_count(1)
    assert sandbox == "sandbox" or page.evaluate("scrollY") == 0
    inside.locator(".cards a").nth(1).click()
    expect(inside.locator(".lesson:visible h2")).to_contain_text("Second")
    inside.evaluate("document.querySelectorAll('video')[1].load()")
    cues = "document.querySelectorAll('video')[1].textTracks[0].cues?.length"
    assert any(inside.evaluate(cues) or page.wait_for_timeout(100) for _ in range(100))


def test_self_checks_pitfalls_and_the_lessons_own_network(page, pack, tmp_path):
    exercise = Exercise(
        "a", "1 < <b>2</b>?", (Choice("No", "Look <again>."), Choice("Yes")), ("Count.",)
    )
    study = Study(["Mind <this>."], (exercise,), challenge_of("xor").setup)
    link_folder(tmp_path / "videos", pack / "videos")
    text = course_page(read_manifest(pack / "manifest.json"), {"first": study})
    (tmp_path / "index.html").write_bytes(text)
    page.goto((tmp_path / "index.html").as_uri())
    page.get_by_text("Pitfalls").click()
    expect(page.get_by_text("Mind <this>.")).to_be_visible()
    page.get_by_text("Check yourself").click()
    for choice, verdict in (("No", "Not quite. Look <again>."), ("Yes", "Right.")):
        expect(page.get_by_text("Count.")).to_be_hidden()
        page.get_by_role("group", name="1 < <b>2</b>?").get_by_label(choice).check()
        page.get_by_role("button", name="Check", exact=True).click()
        expect(page.locator(".verdict")).to_have_text(verdict)
    expect(page.get_by_text("Count.")).to_be_visible()
    link = page.get_by_role("link", name="Try it in the lab")
    expect(link).to_have_attribute("href", "lab.html#lesson=first")


@pytest.mark.parametrize(("scheme", "width"), [("dark", 1920), ("light", 360)])
def test_axe_finds_nothing_serious_and_nothing_overflows(page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    for opener in (".embed summary", ".present"):
        page.locator(opener).first.click()
        violations = Axe().run(page).response["violations"]
        assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
