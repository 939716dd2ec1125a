import gc
import locale
import os
from multiprocessing import forkserver

import pytest
from filelock import FileLock
from support import AWKWARD_TITLE, lasting_cache, netlecture, scene

from netlecture.script.symbols import use_notation
from netlecture.speech.speaker import Speaker
from netlecture.speech.voices import DEFAULT_VOICE, VoiceError, find_voice

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

pytest_plugins = ["quick_tier"]

LOADED_BY_MANY_WORKERS = [
    "netlecture.pipeline.targets",
    "netlecture.render.film",
    "netlecture.render.loading",
    "netlecture.speech.soundtrack",
    "jinja2",
    "langcodes",
    "pptx",
]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail tests that would be skipped")


def pytest_configure():
    if locale.getpreferredencoding().lower() != "utf-8":
        raise pytest.UsageError("the tests keep their files in UTF-8; set PYTHONUTF8=1")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Importing a lesson's facts trains its networks."""
    with lasting_cache():
        return (yield)


def pytest_collection_finish():
    """Otherwise each full collection of garbage visits every library and every test."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session", autouse=True)
def fresh_cache(shared_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NETLECTURE_CACHE", str(shared_folder / "cache"))
        yield


@pytest.fixture(scope="session", autouse=True)
def commands_get_the_systems_encoding():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONUTF8", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def workers_start_loaded():
    """For `in_process`. A user's build cannot do this: each target would depend on all of them."""
    preload = forkserver.set_forkserver_preload
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            forkserver,
            "set_forkserver_preload",
            lambda usual: preload([*usual, *LOADED_BY_MANY_WORKERS]),
        )
        yield


@pytest.fixture(autouse=True)
def usual_notation():
    use_notation("prince")


@pytest.fixture(scope="session")
def voice(fresh_cache):
    try:
        return find_voice(DEFAULT_VOICE)
    except VoiceError as error:
        pytest.skip(f"no voice: {error}")


@pytest.fixture(scope="module")
def speaker(voice):
    return Speaker(voice, 1.0)


@pytest.fixture(scope="session")
def pack(shared_folder):
    """A whole lecture pack of two lessons, in an awkward folder. Built once; do not change it."""
    home = shared_folder / "pack"
    out = home / "Bob's lectures/{week 2}/é"
    with FileLock(shared_folder / "pack.lock"):
        if not (out / "index.html").exists():
            home.mkdir(exist_ok=True)
            script = f"""
                x = Knob(-5)
                self.add(Live(lambda: dots((x.value, 0), "#00C040", 0.5, "square")))
                self.chapter({AWKWARD_TITLE!r})
                with self.say("It moves."):
                    self.play(x.to(-2, 1.5, linear))
                self.ask("Where next?", answer="To the right.")
                self.chapter("The answer")
                with self.say({AWKWARD_TITLE!r}):
                    self.play(x.to(2, 0.5))
                with self.say("And on."):
                    self.play(x.to(5, 0.5))
            """
            scene(home / "first.py", script, AWKWARD_TITLE)
            script = """
                with self.say("A line."):
                    self.play(Draw(lines([[(-3, 0), (3, 0)]])))
            """
            scene(home / "second #2.py", script, "Second")
            (home / "course.toml").write_text(
                f"title = '{AWKWARD_TITLE}'\nauthor = 'The Staff'\n"
                "quality = '720p'\nvoice = 'none'\n"
                "speaking_rate = 1.5\n"
                "lessons = ['first.py', 'second #2.py']"
            )
            netlecture("render", "--out", out, cwd=home)
    return out
