"""Makes lab pages without rendering any video, and reaches into their scripts."""

from functools import cache
from types import SimpleNamespace

from playwright.sync_api import expect
from support import ROOT, lasting_cache

from netlecture.core.adaptation import Adaptation
from netlecture.core.study import LabLook, Study
from netlecture.lab.setups import lesson_challenge
from netlecture.publish.lab import lab_page


@cache
def challenge_of(lesson):
    with lasting_cache():
        return lesson_challenge(ROOT / "scenes" / lesson, Adaptation())


def write_lab(path, challenges, look=None, notation="prince"):
    """The page has the scripts' exports in `modules`."""
    videos = [SimpleNamespace(id=name, timeline=SimpleNamespace(title=name)) for name in challenges]
    manifest = SimpleNamespace(title="Neural networks", notation=notation, videos=videos)
    studies = {name: Study(lab=one.setup) for name, one in challenges.items()}
    page = lab_page(manifest, studies, look or LabLook())
    path.write_bytes(page.replace(b"<script>(() =>", b"<script>window.modules = (() =>"))
    return path.as_uri()


def settled(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false", timeout=30_000)


def readout(page, measure):
    return page.locator(f"[data-measure={measure}] b")
