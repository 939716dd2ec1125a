"""`netlecture watch`, as an author uses it."""

import re
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect
from support import netlecture, press_ctrl_c, scene, started

SCRIPT = """
title = "<b>Dots</b>"
[steps.one]
say = "A dot appears, far over on the left of the frame."
[steps.two]
say = "It waits."
[steps.three]
say = "Another comes."
"""
SCENE = """
from netlecture.stage import *
from .colors import LATE
class Mine(Lesson):
    def construct(self):
        with self.step("one"):
            self.add(dots((-3, 0)))
        with self.step("two"):
            pass
        with self.step("three"):
            self.add(dots((0, 0), LATE, 1))
"""
CENTRE_COLOR = """() => {
  const video = document.querySelector("video");
  const context = new OffscreenCanvas(9, 9).getContext("2d");
  context.drawImage(video, 0, 0, 9, 9);
  return [...context.getImageData(4, 4, 1, 1).data.slice(0, 3)].map((level) => +(level > 128));
}"""
PATIENCE = 60_000


@contextmanager
def watching(lesson, folder):
    with started("watch", lesson, cwd=folder) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            press_ctrl_c(process)
            told = process.communicate(timeout=60)[1]
    assert (process.returncode, told) == (0, "")


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_the_page_follows_edits_and_survives_a_broken_one(browser, tmp_path):
    (mine := tmp_path / "mine").mkdir()
    (mine / "script.toml").write_text(SCRIPT)
    (mine / "scene.py").write_text(SCENE)
    (mine / "colors.py").write_text("LATE = '#FF0000'")
    page = browser.new_page()

    def wait_for_text(selector, text):
        expect(page.locator(selector)).to_contain_text(text, timeout=PATIENCE)

    def wait_for_centre(*color):
        page.wait_for_function(
            f"({CENTRE_COLOR})().join('') == '{''.join(color)}'", timeout=PATIENCE
        )

    with watching("mine", tmp_path) as url:
        page.goto(url)
        wait_for_text("h1", "<b>Dots</b>")
        wait_for_text("#summary", "found nothing")

        edit(mine / "script.toml", "It waits.", "It waits for long.")
        wait_for_text("#words", "It waits for long.")
        page.keyboard.press("ArrowRight")
        wait_for_centre(*"100")
        page.get_by_role("button", name="one").click()
        wait_for_centre(*"000")
        edit(mine / "colors.py", "FF0000", "00FF00")
        wait_for_text("[aria-current=true]", "three")
        wait_for_centre(*"010")

        edit(mine / "scene.py", "pass", "self.add(Label('tiny', 9)")
        wait_for_text("#error", "scene.py:9: SyntaxError")
        edit(mine / "scene.py", "9)", "9).place((3, 2)))")
        wait_for_text("#findings", 'step two: the text "tiny" is too small')
        expect(page.locator("#error")).to_be_hidden(timeout=PATIENCE)
        wait_for_text("[aria-current=true]", "two")
    page.close()
    assert sorted(path.name for path in tmp_path.rglob("*")) == [
        "colors.py", "mine", "scene.py", "script.toml"
    ]  # fmt: skip


def test_a_lesson_may_start_broken_and_only_its_page_is_served(browser, tmp_path):
    scene(tmp_path / "a.py", "import helper\nself.say(helper.WORDS)")
    (tmp_path / "helper.py").write_text("WORDS = 1 / 0")
    page = browser.new_page()
    with watching("a.py", tmp_path) as url:
        page.goto(url)
        expect(page.locator("#error")).to_contain_text(
            "helper.py:1: ZeroDivisionError", timeout=PATIENCE
        )
        (tmp_path / "helper.py").write_text("WORDS = 'Mended.'")
        expect(page.locator("#words")).to_contain_text("Mended.", timeout=PATIENCE)
        refused = {404: Request(f"{url}a.py"), 403: Request(url, headers={"Host": "other.test"})}
        for status, request in refused.items():
            with pytest.raises(HTTPError, match=str(status)):
                urlopen(request)
        port = url.split(":")[2].strip("/")
        told = netlecture("watch", "a.py", "--port", port, cwd=tmp_path, status=2).stderr
        assert f"--port {port}: " in told and "address" in told.lower()
    page.close()
