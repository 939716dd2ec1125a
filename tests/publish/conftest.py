import re
import shutil
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from support import link_folder

from netlecture.core.manifest import read_manifest
from netlecture.core.study import LabLook
from netlecture.publish.page import course_page
from netlecture.publish.page_files import page_files

BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
"""The first has no window to build for each test, and needs under half the time."""


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, pack):
    """The first lesson, from file://. A script error or a network request fails the test."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on(
        "request",
        lambda r: (
            r.url.startswith(("file:", "data:", "blob:", "http://127.0.0.1"))
            or faults.append(r.url)
        ),
    )
    page.goto((pack / "index.html").as_uri() + "#lesson=first")
    yield page
    page.close()
    assert faults == []


class Host(SimpleHTTPRequestHandler):
    """Like `python -m http.server`, unless the server has `ranges`.

    Videos wait for its `gate`, and as many of them fail as it has `failures` left.
    """

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        if file.suffix == ".mp4":
            self.server.videos_asked.append(f"{file.parent.name}/{file.name}")
            self.server.gate.wait()
            if self.server.failures:
                self.server.failures -= 1
                return None
        wanted = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        with suppress(ConnectionError):
            if not (self.server.ranges and wanted and file.is_file()):
                return super().do_GET()
            content = file.read_bytes()
            start, end = int(wanted[1]), int(wanted[2] or len(content) - 1)
            self.send_response(206)
            self.send_header("Content-Range", f"bytes {start}-{end}/{len(content)}")
            self.send_header("Content-Length", end + 1 - start)
            self.end_headers()
            self.wfile.write(content[start : end + 1])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def serve():
    servers = []

    def start(folder, ranges=False):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder))
        server.ranges, server.gate = ranges, threading.Event()
        server.failures, server.videos_asked = 0, []
        server.url = f"http://127.0.0.1:{server.server_port}/"
        server.gate.set()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.gate.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def phone(browser, pack):
    context = browser.new_context(
        viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True
    )
    page = context.new_page()
    page.goto((pack / "index.html").as_uri())
    yield page
    context.close()


@pytest.fixture
def site(pack, tmp_path):
    """Writes a page with the pack's videos and only these other files. Returns its address."""

    def write(course=None, studies=(), look=None, files=(), notes_pages=()):
        course = course or read_manifest(pack / "manifest.json")
        link_folder(tmp_path / "videos", pack / "videos")
        (tmp_path / "highlights").mkdir()
        for name, content in dict(files).items():
            (tmp_path / name).write_bytes(content)
        present = page_files(tmp_path, course, dict(notes_pages))
        text = course_page(course, dict(studies), present, look or LabLook())
        (tmp_path / "index.html").write_bytes(text)
        return (tmp_path / "index.html").as_uri()

    return write


@pytest.fixture
def highlights(pack):
    """Files for `site`: each lesson's first clip stands in for its highlight."""
    return {
        f"highlights/{lesson}.{suffix}": (pack / f"slides/{lesson}/01.{suffix}").read_bytes()
        for lesson in ("first", "second #2")
        for suffix in ("mp4", "jpg")
    }


@pytest.fixture
def framed(page, pack, serve, tmp_path):
    """Opens the pack's page in a frame, far down a host's page, and returns the frame."""

    def open_frame(attributes, link="", ranges=True):
        link_folder(tmp_path / "course", pack)
        frame = f"<iframe {attributes} width=1200 src='course/{link}'></iframe>"
        (tmp_path / "index.html").write_text(f"<div style='height: 2000px'></div>{frame}")
        page.goto(serve(tmp_path, ranges).url)
        return page.frames[1]

    return open_frame
