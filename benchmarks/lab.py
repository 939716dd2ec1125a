"""The lab in Chromium, while 2-32-32-32-32-1 learns the world: its frame rate, and its progress."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import sync_playwright

from netlecture.core.manifest import Manifest
from netlecture.core.study import LabLook
from netlecture.publish.lab import lab_page

SECONDS = 10
_FRAME_TIMES = """(seconds) => new Promise((done) => {
    const times = [];
    const note = (time) => {
        times.push(time);
        if (time < times[0] + 1000 * seconds) requestAnimationFrame(note);
        else done(times);
    };
    requestAnimationFrame(note);
})"""


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder) / "lab.html"
        file.write_bytes(lab_page(Manifest("", "", [], "prince"), {}, LabLook()))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(f"{file.as_uri()}#bench=world")
        page.get_by_role("button", name="Train", exact=True).click()
        times = np.array(page.evaluate(_FRAME_TIMES, SECONDS))
        page.get_by_role("button", name="Pause", exact=True).click()
        page.wait_for_selector("#stage[aria-busy=false]")
        steps = int(re.sub(r"\D", "", page.inner_text("#step")))
        wrong = page.inner_text("[data-measure=held_out_wrong] b")
    by_second = np.bincount(((times - times[0]) // 1000).astype(int))[:SECONDS]
    print(f"Frames a second: {by_second.mean():.0f}, and {by_second.min()} in the worst second")
    print(f"After {SECONDS} s: {steps:,} steps, and {wrong} of the held-out spots wrong")


if __name__ == "__main__":
    main()
