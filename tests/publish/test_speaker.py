"""The speaker's window in a browser on a screen, with real keys and clicks.

Playwright would hide what is tested here: it gives every page the focus, and its scripts count as
a user's gesture. So each window reports on itself, in its title.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, suppress

import pytest

PROGRAMS = ("Xvfb", "openbox", "xdotool", "chromium")
FLAGS = (
    "--no-sandbox",
    "--no-first-run",
    "--disable-gpu",
    "--password-store=basic",
    "--ozone-platform=x11",
    "--window-size=1270,780",
    "--no-proxy-server",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
REPORTER = """<script>setInterval(() => {
  const find = (selector) => document.querySelector(selector);
  const video = find(".screen video");
  document.title = "report" + JSON.stringify({
    name: find(".speaker") ? "speaker" : "presenter",
    loaded: Math.round(performance.timeOrigin),
    step: Number(find(".position").textContent.match(/step (\\d+)/)?.[1]),
    state: find("#presenter")?.dataset.state,
    time: video && Math.floor(video.currentTime),
    isFull: Boolean(document.fullscreenElement),
    hasFocus: document.hasFocus(),
    asksForClick: find(".prompt")?.checkVisibility(),
  });
}, 50)</script>"""


class Desktop:
    def __init__(self, environment):
        self.environment = environment

    def do(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def reports(self):
        for window in self.do("search", "--name", "^report").split():
            with suppress(ValueError):
                title = self.do("getwindowname", window).removeprefix("report")
                yield json.JSONDecoder().raw_decode(title)[0] | {"window": window}

    def wait_for(self, name, when=lambda report: True, **wanted):
        deadline = time.monotonic() + 60
        while True:
            reports = list(self.reports())
            for report in reports:
                if report["name"] == name and wanted.items() <= report.items() and when(report):
                    return report
            assert time.monotonic() < deadline, f"{name} is not {wanted}: {reports}"
            time.sleep(0.1)

    def switch_to(self, name):
        self.do("windowactivate", self.wait_for(name)["window"])
        return self.wait_for(name, hasFocus=True)

    def click_on(self, name):
        """At the right, which the speaker's window leaves uncovered."""
        self.do("mousemove", "--window", self.wait_for(name)["window"], 1180, 500, "click", 1)

    def reload(self, name):
        before = self.switch_to(name)["loaded"]
        self.do("key", "ctrl+r")
        self.wait_for(name, lambda report: report["loaded"] != before and report["step"])


@pytest.fixture
def desktop(request, pack, serve, tmp_path):
    """After Present, F and S: the speaker's window has the focus."""
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"not installed: {', '.join(missing)}")
    (tmp_path / "videos").symlink_to(pack / "videos")
    (tmp_path / "index.html").write_bytes((pack / "index.html").read_bytes() + REPORTER.encode())
    with ExitStack() as running:

        def start(*command, **options):
            options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
            process = running.enter_context(subprocess.Popen(command, **options))
            running.callback(process.terminate)
            return process

        screen = start(
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            "1280x800x24",
            stdout=subprocess.PIPE,
        )
        environment = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
        start("openbox", env=environment)
        is_hosted = request.param == "hosted"
        address = serve(tmp_path).url if is_hosted else (tmp_path / "index.html").as_uri()
        profile = f"--user-data-dir={tmp_path / 'profile'}"
        start("chromium", *FLAGS, profile, f"{address}#lesson=first&present", env=environment)
        desktop = Desktop(environment)
        desktop.wait_for("presenter", state="holding")
        desktop.switch_to("presenter")
        desktop.do("key", "f")
        desktop.wait_for("presenter", isFull=True)
        desktop.do("key", "s")
        window = desktop.wait_for("speaker", step=1, hasFocus=True)["window"]
        desktop.do("windowsize", window, 600, 400, "windowmove", window, 0, 0)
        desktop.wait_for("presenter", isFull=False, asksForClick=True)
        yield desktop


@pytest.mark.parametrize("desktop", ["hosted"], indirect=True)
def test_a_key_in_the_speakers_window_fills_the_presenters_screen(desktop):
    desktop.do("key", "F5")
    desktop.wait_for("presenter", isFull=True, asksForClick=False, step=1, time=0)


@pytest.mark.parametrize("desktop", ["from a file"], indirect=True)
def test_clicks_for_the_focus_do_not_advance_and_either_window_can_be_reloaded(desktop):
    desktop.do("key", "f")
    desktop.click_on("presenter")
    desktop.wait_for("presenter", isFull=True, hasFocus=True)
    desktop.switch_to("speaker")
    desktop.click_on("presenter")
    desktop.wait_for("presenter", hasFocus=True)
    time.sleep(0.5)
    desktop.wait_for("presenter", step=1, state="holding", time=0)

    desktop.reload("speaker")
    desktop.do("key", "Next")
    first = desktop.wait_for("presenter", lambda report: report["time"], state="holding", step=1)
    desktop.do("key", "Next")
    desktop.wait_for("presenter", lambda report: report["time"] > first["time"], step=2)
    desktop.wait_for("speaker", step=2)

    desktop.reload("presenter")
    desktop.wait_for("presenter", state="holding")
    desktop.switch_to("speaker")
    desktop.do("key", "Prior")
    desktop.wait_for("presenter", state="holding", step=1, time=first["time"])
