"""A lesson's video on the course page: from files, on poor hosts, in frames and on phones."""

import shutil

import pytest
from playwright.sync_api import expect
from support import AWKWARD_TITLE, manifest

PLAYER = "document.querySelector('.lesson.shown video')"


def expect_moment(page, lesson, seconds):
    expect(page.locator(".lesson:visible")).to_have_attribute("data-id", lesson)
    page.wait_for_function(f"Math.abs({PLAYER}.currentTime - {seconds}) < 0.1 && !{PLAYER}.seeking")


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


def test_captions_that_were_turned_off_stay_off(page):
    page.wait_for_function(f"{PLAYER}.readyState > 1")
    page.evaluate(f"{PLAYER}.textTracks[0].mode = 'disabled'")
    for leave in (page.get_by_role("link", name="Next lesson").click, page.reload):
        leave()
        page.wait_for_function(f"{PLAYER}.dataset.lesson != 'first' && {PLAYER}.readyState > 1")
        assert page.evaluate(f"{PLAYER}.textTracks[0].mode") == "disabled"


@pytest.mark.parametrize(("ranges", "failures"), [(True, 0), (False, 0), (False, 1)])
def test_links_and_the_seek_bar_work_without_byte_ranges_and_after_a_failed_request(
    page, pack, serve, ranges, failures
):
    host = serve(pack, ranges)
    host.failures = failures
    page.goto(host.url + "#lesson=first&t=0:06")
    expect_moment(page, "first", 6)
    assert page.evaluate(f"{PLAYER}.src.startsWith('blob:')") != ranges
    page.evaluate(f"{PLAYER}.currentTime = 9")
    expect_moment(page, "first", 9)
    page.wait_for_function("location.hash == '#lesson=first&t=9'")


def test_an_outage_is_told_from_a_damaged_file_and_can_be_got_over(page, pack, serve, tmp_path):
    shutil.copy(pack / "index.html", tmp_path)
    shutil.copytree(pack / "videos", tmp_path / "videos")
    (tmp_path / "videos/second #2.mp4").write_text("not a video")
    host, notice = serve(tmp_path), page.locator(".shown .notice")
    host.failures = 1000
    page.goto(host.url + "#lesson=first&t=6")
    expect(notice).to_contain_text("could not be loaded. Check the connection", timeout=15_000)
    host.failures = 0
    page.get_by_role("button", name="Try again").click()
    expect_moment(page, "first", 6)
    expect(notice).to_be_empty()
    page.get_by_role("link", name="Next lesson").click()
    expect(notice).to_contain_text("videos/second #2.mp4 is damaged")


def test_a_browser_without_the_codec_is_not_told_that_the_file_is_damaged(page, pack, tmp_path):
    page.add_init_script("HTMLMediaElement.prototype.canPlayType = () => ''")
    shutil.copy(pack / "index.html", tmp_path)
    page.goto((tmp_path / "index.html").as_uri() + "#lesson=first")
    expect(page.locator(".shown .notice")).to_contain_text("cannot play H.264")


def test_a_jump_that_a_sandbox_prevents_says_so_and_does_not_play_from_the_start(framed):
    inside = framed("sandbox=allow-scripts height=900", "#lesson=first", ranges=False)
    inside.get_by_role("button", name="Where next?").click()
    expect(inside.locator(".shown .notice")).to_contain_text("a tab of its own", timeout=15_000)
    assert inside.evaluate(f"{PLAYER}.paused")


def test_the_address_follows_so_that_reload_and_back_return_to_the_moment(page, pack):
    asked = manifest(pack)["lessons"][0]["steps"][1]["start"]
    page.get_by_role("button", name="Where next?").click()
    page.wait_for_function(f"!{PLAYER}.paused && ({PLAYER}.pause(), true)")
    moment = page.evaluate(f"{PLAYER}.currentTime")
    assert asked <= moment < asked + 3
    page.wait_for_timeout(300)
    page.reload()
    expect_moment(page, "first", moment)
    page.get_by_role("link", name="Next lesson").click()
    expect_moment(page, "second #2", 0)
    page.go_back()
    expect_moment(page, "first", moment)
    page.evaluate("() => { navigator.clipboard.writeText = async text => window.copied = text }")
    page.get_by_role("button", name="Link to this moment").click()
    page.goto(page.evaluate("copied"))
    expect_moment(page, "first", moment)


def test_times_are_read_as_people_write_them_and_a_bad_link_says_so(page):
    home = page.url.split("#")[0]
    for seconds, typed in enumerate(["1", "2s", "0:03", "0m4s", "0:00:05", "6,0"], 1):
        page.goto(f"{home}#lesson=first&t={typed}")
        expect_moment(page, "first", seconds)
    page.goto(home + "#lesson=first&t=soon")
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
    page.locator(".brand").click()
    page.get_by_role("link", name="Full video").click()
    page.locator(".whole .chapters a").last.click()
    page.wait_for_function(f"{PLAYER}.textTracks[0].activeCues?.[0]?.text === 'A line.'")
    assert page.evaluate(f"{PLAYER}.currentTime") >= manifest(pack)["lessons"][0]["duration"]


def caption_pixels(page):
    """The browser draws captions inside the video's own tree, which only its debugger can see."""
    session = page.context.new_cdp_session(page)
    nodes = [session.send("DOM.getDocument", {"depth": -1, "pierce": True})["root"]]
    session.send("CSS.enable")
    while (node := nodes.pop()).get("attributes", [])[:2] != ["pseudo", "cue"]:
        nodes += node.get("children", []) + node.get("shadowRoots", [])
    style = session.send("CSS.getComputedStyleForNode", {"nodeId": node["nodeId"]})["computedStyle"]
    return next(float(one["value"][:-2]) for one in style if one["name"] == "font-size")


def test_a_phone_shows_the_chosen_lesson_whole_with_captions_that_can_be_read(phone):
    phone.locator(".card .name").nth(1).tap()
    for part in ("h1", "video"):
        expect(phone.locator(f".lesson:visible {part}")).to_be_in_viewport(ratio=0.99)
    phone.evaluate(f"{PLAYER}.currentTime = 0.5")
    phone.wait_for_function(f"{PLAYER}.textTracks[0].activeCues?.length && !{PLAYER}.seeking")
    assert caption_pixels(phone) >= 14
    phone.set_viewport_size({"width": 844, "height": 390})
    expect(phone.locator(".lesson:visible video")).to_be_in_viewport(ratio=0.99)


def test_the_transcript_still_follows_after_a_tap(phone, pack):
    phone.locator(".card .name").first.tap()
    phone.add_style_tag(content=".transcript { height: 6rem !important }")
    phone.get_by_role("button", name="It moves.").tap()
    phone.wait_for_function(f"!{PLAYER}.paused")
    last = manifest(pack)["lessons"][0]["steps"][-1]
    phone.evaluate(f"{PLAYER}.currentTime = {last['start'] + 0.1}")
    expect(phone.get_by_role("button", name="And on.")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("sandbox", ["", "sandbox", "sandbox=allow-scripts"])
def test_a_frame_works_with_or_without_scripts_and_leaves_its_host_alone(page, framed, sandbox):
    inside = framed(f"{sandbox} height=600", "#lesson=first")
    expect(inside.locator(".view:visible")).to_have_attribute("data-id", "first")
    assert sandbox == "sandbox" or page.evaluate("scrollY") == 0
    inside.get_by_role("link", name="Lessons", exact=True).click()
    inside.locator(".card .name").nth(1).click()
    expect(inside.locator("h1:visible")).to_contain_text("Second")
    video = "document.querySelectorAll('.lesson video')[1]"
    inside.evaluate(f"{video}.load()")
    cues = f"{video}.textTracks[0].cues?.length"
    assert any(inside.evaluate(cues) or page.wait_for_timeout(100) for _ in range(100))


@pytest.mark.parametrize("sandbox", ["", "sandbox=allow-scripts"])
def test_a_tall_frame_keeps_the_lesson_and_the_presenter_in_view(page, framed, sandbox):
    page.set_viewport_size({"width": 1280, "height": 600})
    inside = framed(f"{sandbox} height=2400 allow=\"fullscreen 'none'\"")
    page.evaluate("scrollTo(0, 2500)")
    inside.locator(".card .name").nth(1).click()
    expect(inside.locator(".lesson:visible video")).to_be_in_viewport(ratio=0.99)
    inside.locator(".present:visible").click()
    for part in (".screen video", ".bar"):
        expect(inside.locator(part)).to_be_in_viewport(ratio=0.99)
