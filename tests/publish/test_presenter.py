import io
import shutil

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from support import AWKWARD_TITLE, manifest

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


def finish_next_step(page):
    page.keyboard.press("ArrowRight")
    return press_and_hold(page, "ArrowRight")


def ends_of(pack):
    return [round(step["end"] * 30) - 1 for step in manifest(pack)["lessons"][0]["steps"]]


def test_presenter_steps_stop_on_their_last_frame_by_keyboard(page, pack):
    second = manifest(pack)["lessons"][1]
    ends = ends_of(pack)
    present(page)
    assert page.evaluate("document.fullscreenElement !== null")
    assert press_and_hold(page, "PageDown") == ends[0]
    assert square_position(page) == pytest.approx(-2, abs=0.03)
    finish_next_step(page)
    assert finish_next_step(page) == ends[2]
    assert square_position(page) == pytest.approx(2, abs=0.03)
    assert press_and_hold(page, "PageUp") == ends[1]
    assert square_position(page) == pytest.approx(-2, abs=0.03)

    page.keyboard.press("m")
    page.keyboard.press("n")
    assert page.evaluate(f"{SCREEN}.muted")
    expect(page.locator(".notes .now")).to_have_text("Where next?")
    expect(page.locator(".notes .next")).to_have_text("Next: the answer.")
    for _ in range(2):
        finish_next_step(page)
    assert press_and_hold(page, "ArrowRight") == round(second["duration"] * 30) - 1
    assert page.evaluate(f"{SCREEN}.muted")


def test_going_back_to_another_lesson_never_shows_an_empty_screen(page):
    page.get_by_role("link", name="Next lesson").click()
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


def test_a_press_completes_the_picture_and_a_held_key_or_a_clicked_button_does_not_repeat(
    page, pack
):
    present(page)
    assert finish_next_step(page) == ends_of(pack)[0]
    assert square_position(page) == pytest.approx(-2, abs=0.03)
    page.get_by_role("button", name="Mute").click()
    for _ in range(4):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    expect(page.locator(".position")).to_contain_text("step 2 of 4")
    assert page.evaluate(f"{SCREEN}.muted && !{SCREEN}.paused")
    bar = page.locator(".bar").bounding_box()
    assert bar["y"] + bar["height"] < 0.2 * page.viewport_size["height"]


def test_it_starts_where_the_video_is_and_keeps_its_place_through_a_reload(page, pack):
    page.goto(page.url + "&t=5")
    page.locator(".present").first.focus()
    assert press_and_hold(page, "Enter") == 150
    assert finish_next_step(page) == ends_of(pack)[1]
    assert press_and_hold(page, "F5") == ends_of(pack)[1]
    page.wait_for_function(
        f"Math.floor(new URLSearchParams(location.hash).get('t') * 30) == {ends_of(pack)[1]}"
    )
    page.reload()
    assert press_and_hold(page, "f") == ends_of(pack)[1]
    # The browser keeps Esc to itself in full screen, and only leaves that.
    page.wait_for_function("document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")
    expect(page.locator("#presenter")).to_be_hidden()
    page.wait_for_function("!location.hash.includes('present')")


def test_the_speakers_window_shows_notes_and_steps_the_slides(page, pack):
    present(page)
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    window = opened.value
    expect(window.locator(".next")).to_have_text("It moves.")
    for key in ["PageDown"] * 4:
        window.keyboard.press(key)
    expect(window.locator(".now")).to_have_text("Where next?")
    expect(page.locator(".position")).to_contain_text("step 2 of 4")
    expect(page.locator(".notes")).to_be_hidden()
    expect(window.locator(".next")).to_be_hidden()
    window.locator("summary").click()
    expect(window.locator(".next")).to_have_text(AWKWARD_TITLE)
    window.wait_for_function("document.querySelector('img').naturalWidth == 1280")
    with window.expect_event("close"):
        page.keyboard.press("Escape")


def test_a_slow_host_shows_progress_and_loses_no_step(page, pack, serve):
    host = serve(pack)
    host.gate.clear()
    page.goto(host.url + "#lesson=first")
    page.locator(".present").first.click()
    expect(page.locator("#presenter .notice")).to_contain_text("Loading the video")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    host.gate.set()
    assert press_and_hold(page, "x") == 0
    expect(page.locator("#presenter .notice")).to_be_empty()


@pytest.mark.parametrize("is_served", [False, True])
def test_a_missing_video_is_named(page, pack, serve, tmp_path, is_served):
    shutil.copy(pack / "index.html", tmp_path)
    address = serve(tmp_path).url if is_served else (tmp_path / "index.html").as_uri()
    page.goto(address + "#lesson=first")
    expect(page.locator(".watch .notice").first).to_contain_text("videos/first.mp4 is missing")
    page.locator(".present").first.click()
    expect(page.locator("#presenter .notice")).to_contain_text("videos/first.mp4 is missing")


def test_an_outage_holds_the_place_and_the_next_press_goes_on(page, pack, serve):
    host = serve(pack)
    page.goto(host.url + "#lesson=second%20%232")
    page.locator(".present:visible").focus()
    press_and_hold(page, "Enter")
    host.failures = 1000
    press_and_hold(page, "ArrowLeft")
    expect(page.locator("#presenter .notice")).to_contain_text("could not be loaded")
    expect(page.locator(".position")).to_have_text("Second: step 1 of 1")
    host.failures = 0
    assert press_and_hold(page, "ArrowLeft") == ends_of(pack)[-1]
    expect(page.locator("#presenter .notice")).to_be_empty()


def test_the_next_lesson_is_fetched_ahead_from_a_host_without_ranges(page, pack, serve):
    host = serve(pack)
    page.goto(host.url + f"#lesson=first&t={ends_of(pack)[-1] / 30 + 0.01:.2f}")
    with page.expect_request_finished(lambda request: request.url.endswith("%232.mp4")):
        page.locator(".present").first.click()
    host.failures = 1000
    page.wait_for_selector("#presenter[data-state=holding]")
    page.keyboard.press("ArrowRight")
    page.wait_for_function(f"{SCREEN}.dataset.lesson == 'second #2' && {SCREEN}.currentTime > 0.1")


def test_a_frame_that_cannot_jump_still_steps_forward(page, pack, framed):
    inside = framed("sandbox=allow-scripts height=600", "#lesson=first", ranges=False)
    inside.locator(".present").first.click()
    inside.wait_for_selector("#presenter[data-state=holding]")
    page.keyboard.press("ArrowRight")
    inside.wait_for_selector("#presenter[data-state=holding]")
    page.keyboard.press("ArrowRight")
    inside.wait_for_function(f"{SCREEN}.currentTime * 30 > {ends_of(pack)[0] + 10}")
    expect(inside.locator(".position")).to_contain_text("step 2 of 4")


def test_a_phone_reaches_exit(phone):
    phone.locator(".card .name").first.tap()
    phone.locator(".present").first.tap()
    phone.wait_for_selector("#presenter[data-state=holding]")
    expect(phone.get_by_role("button", name="Exit")).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Exit").tap()
    expect(phone.locator("#presenter")).to_be_hidden()
