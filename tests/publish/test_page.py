import io
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect
from support import AWKWARD_TITLE, manifest

PLAYER = "document.querySelector('.lesson:not([hidden]) video')"
SCREEN = "document.querySelector('.screen video')"


def press_and_hold(page, key):
    page.keyboard.press(key)
    page.wait_for_selector("#presenter[data-state=holding]")
    return page.evaluate(f"{SCREEN}.paused && Math.floor({SCREEN}.currentTime * 30)")


def present(page):
    page.locator(".present").first.focus()
    assert press_and_hold(page, "Enter") == 0


def square_position(page):
    """Where the green square is, in the frame's units, as the browser shows it."""
    picture = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), int)
    row = picture[len(picture) // 2]
    columns = np.flatnonzero(row[:, 1] - row[:, 0] > 120)
    return (columns.mean() / len(row) - 0.5) * 128 / 9


def test_titles_stay_text_and_links_lead_to_files(page):
    assert page.title() == page.inner_text("h1") == AWKWARD_TITLE
    assert page.locator("b").count() == 0
    addresses = page.evaluate("[...document.querySelectorAll('a, img')].map(e => e.href ?? e.src)")
    assert len(addresses) > 20
    assert all(Path(url2pathname(urlparse(address).path)).is_file() for address in addresses)


def test_the_transcript_plays_the_video_with_captions(page, pack):
    step = manifest(pack)["lessons"][0]["steps"][2]
    page.get_by_role("button", name=AWKWARD_TITLE).click()
    shown = f"{PLAYER}.textTracks[0].activeCues[0]?.getCueAsHTML().textContent"
    page.wait_for_function(f"text => {shown} === text", arg=AWKWARD_TITLE)
    page.wait_for_function(f"{PLAYER}.currentTime > {step['start'] + 0.3}")
    assert page.evaluate(f"{PLAYER}.textTracks[0].mode") == "showing"
    assert page.evaluate(f"{PLAYER}.getVideoPlaybackQuality().totalVideoFrames") > 0


def test_a_card_opens_its_lesson_and_snippets_can_be_copied(page):
    page.locator(".cards a").nth(1).click()
    lesson = page.locator(".lesson:visible")
    expect(lesson.locator("h2")).to_contain_text("Second")
    lesson.locator("summary").click()
    assert 'src="videos/second%20%232.mp4"' in lesson.locator("code").first.inner_text()
    lesson.locator(".copy").first.click()
    expect(lesson.locator(".copy").first).to_have_text("Copied")


def test_presenter_steps_stop_on_their_last_frame_by_keyboard(page, pack):
    first, second = manifest(pack)["lessons"]
    ends = [round(step["end"] * 30) - 1 for step in first["steps"]]
    present(page)
    assert page.evaluate("document.fullscreenElement !== null")
    assert press_and_hold(page, "PageDown") == ends[0]
    assert square_position(page) == pytest.approx(-2, abs=0.03)
    page.keyboard.press("ArrowRight")
    assert press_and_hold(page, "ArrowRight") == ends[2]
    assert square_position(page) == pytest.approx(2, abs=0.03)
    assert press_and_hold(page, "PageUp") == ends[1]
    assert square_position(page) == pytest.approx(-2, abs=0.03)

    page.keyboard.press("m")
    page.keyboard.press("n")
    assert page.evaluate(f"{SCREEN}.muted")
    expect(page.locator(".notes .now")).to_have_text("Where next?")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    assert press_and_hold(page, "ArrowRight") == round(second["duration"] * 30) - 1
    assert page.evaluate(f"{SCREEN}.muted")


def test_going_back_to_another_lesson_never_shows_an_empty_screen(page):
    page.locator(".cards a").nth(1).click()
    second = page.locator(".lesson").nth(1).locator(".present")
    expect(second).to_be_visible()
    second.focus()
    press_and_hold(page, "Enter")
    page.evaluate("""() => {
        window.blanks = 0;
        const screen = document.querySelector('.screen');
        new MutationObserver(() => {
            const top = screen.lastElementChild;
            blanks += !top || top.readyState < 2 || top.seeking;
        }).observe(screen, { childList: true });
    }""")
    assert press_and_hold(page, "ArrowLeft") > 0
    assert square_position(page) == pytest.approx(5, abs=0.03)
    assert page.evaluate("blanks") == 0


def test_seeking_works_on_a_host_without_byte_ranges(page, pack):
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=pack)
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        page.goto(f"http://127.0.0.1:{server.server_port}/#lesson=first&t=6")
        page.wait_for_function(f"Math.abs({PLAYER}.currentTime - 6) < 0.05 && !{PLAYER}.seeking")
    finally:
        server.shutdown()
        server.server_close()


@pytest.mark.parametrize(("scheme", "width"), [("dark", 1920), ("light", 360)])
def test_axe_finds_nothing_serious_and_nothing_overflows(page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})
    for opener in ("summary", "#tab-compose", ".present"):
        page.locator(opener).first.click()
        violations = Axe().run(page).response["violations"]
        assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
