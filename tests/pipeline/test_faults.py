import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from support import (
    QUICK,
    frames,
    in_process,
    manifest,
    netlecture,
    not_on_windows,
    press_ctrl_c,
    published,
    scene,
    started,
)

from netlecture.pipeline.dependencies import digest
from netlecture.pipeline.output import OutputFolder
from netlecture.pipeline.records import Record, Seal

STALLING = """
self.play(Appear(dots((0, 0), radius={})))
while os.environ.get("STALL"):
    Path("stalled").touch()
    time.sleep(0.05)
"""

COPYING_BEFORE_EACH_RENAME = """
import itertools, shutil, sys
from netlecture.cli import main

renames = itertools.count()

def watch(event, details):
    if event == "os.rename" and "renders" in str(details[1]):
        # Windows would not let the lock be read.
        shutil.copytree("renders", f"left/{next(renames)}", ignore=shutil.ignore_patterns("*lock"))

sys.addaudithook(watch)
main()
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start(folder, *arguments, **env):
    return started("render", *arguments, cwd=folder, env=env)


@pytest.fixture
def earlier(tmp_path):
    """What a good build wrote, after which its scene was changed."""
    scene(tmp_path / "a.py", STALLING.format(1))
    in_process("render", "a.py", *QUICK, cwd=tmp_path)
    scene(tmp_path / "a.py", STALLING.format(2))
    return published(tmp_path / "renders")


def test_after_a_kill_or_ctrl_c_nothing_is_broken_or_left_running(tmp_path, earlier):
    stops = [subprocess.Popen.kill, press_ctrl_c]
    if sys.platform != "win32":
        stops.append(lambda build: os.killpg(build.pid, signal.SIGKILL))
    for stop in stops:
        build = start(tmp_path, "a.py", *QUICK, STALL="1")
        wait_until((tmp_path / "stalled").exists)
        stop(build)
        # The pipes close only when the last process that inherited them has gone.
        _, errors = build.communicate(timeout=60)
        (tmp_path / "stalled").unlink()
        assert published(tmp_path / "renders") == earlier
        if stop is press_ctrl_c:
            assert build.returncode == 130
            assert errors.strip().startswith("error: interrupted") and "Traceback" not in errors

    in_process("render", "a.py", *QUICK, cwd=tmp_path)
    assert published(tmp_path / "renders")["videos/a.mp4"] != earlier["videos/a.mp4"]
    assert not (tmp_path / "renders/.build/staging").exists()


def test_a_kill_between_two_renames_leaves_the_target_stale(tmp_path):
    folder, key = OutputFolder(tmp_path, pytest.fail), {"settings": "same"}

    def install(content, *made):
        staging = folder.new_staging()
        staging.mkdir()
        for name in made:
            (staging / name).write_text(content)
        seal = Seal(len(content), 0, digest(staging / made[0]))
        folder.install("videos/a", staging, Record(key=key, outputs={"a.mp4": seal, "a.vtt": seal}))

    with folder.locked():
        install("old", "a.mp4", "a.vtt")
        assert folder.has_key("videos/a", key)
        with pytest.raises(FileNotFoundError):
            install("new", "a.mp4")
        assert not folder.has_key("videos/a", key)


def test_a_kill_before_any_rename_leaves_whole_files_and_the_next_run_finishes(tmp_path, earlier):
    """A kill leaves what is on the disk at that moment, so one build gives every case."""
    command = [sys.executable, "-c", COPYING_BEFORE_EACH_RENAME, "render", "a.py", *QUICK]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    out, remains = tmp_path / "renders", list((tmp_path / "left").iterdir())
    finished = published(out)
    assert finished != earlier and len(remains) >= len(finished)
    for left in remains:
        shutil.rmtree(out)
        left.rename(out)
        assert all(
            content in (earlier[name], finished[name]) for name, content in published(out).items()
        )
        in_process("render", "a.py", *QUICK, cwd=tmp_path)
        assert published(out) == finished and not (tmp_path / "renders-kept").exists()


def test_two_builds_into_one_folder_take_turns(tmp_path):
    for name in "ab":
        scene(tmp_path / f"{name}.py", STALLING.format(1))
    builds = [start(tmp_path, f"{name}.py", *QUICK) for name in "ab"]
    said = "".join(build.communicate(timeout=120)[0] for build in builds)
    assert [build.returncode for build in builds] == [0, 0]
    assert "Waiting for another build" in said
    entries = manifest(tmp_path / "renders")["lessons"]
    assert sorted(entry["id"] for entry in entries) == ["a", "b"]
    for entry in entries:
        assert len(list(frames(tmp_path / "renders" / entry["video"]))) == 15 * entry["duration"]


def test_a_killed_worker_leaves_no_temporary_files(tmp_path, tmp_path_factory):
    temporary = tmp_path_factory.mktemp("t")
    scene(tmp_path / "dies.py", "os.kill(os.getpid(), 9)")
    netlecture("render", "dies.py", *QUICK, cwd=tmp_path, status=1, env={"TMPDIR": str(temporary)})
    assert list(temporary.iterdir()) == []


def test_failing_lessons_are_named_and_stop_no_other(tmp_path, earlier):
    scene(tmp_path / "a.py", "self.wait(1)\nheight = 1 / 0")
    scene(tmp_path / "dies.py", "os.kill(os.getpid(), 9)")
    scene(tmp_path / "typo.py", "self.say(")
    scene(tmp_path / "good.py", "pass")
    (tmp_path / "empty.py").touch()
    names = ("a.py", "dies.py", "typo.py", "empty.py", "good.py")
    errors = netlecture("render", *names, *QUICK, cwd=tmp_path, status=1).stderr
    assert "a.py:11: ZeroDivisionError: division by zero\n    height = 1 / 0" in errors
    fate = "quit with status 9" if sys.platform == "win32" else "was killed by SIGKILL"
    assert f"videos/dies FAILED: its worker {fate}" in errors
    assert "typo.py:10: SyntaxError" in errors
    assert "empty.py: needs exactly one subclass of Lesson" in errors
    assert published(tmp_path / "renders")["videos/a.mp4"] == earlier["videos/a.mp4"]
    assert [entry["id"] for entry in manifest(tmp_path / "renders")["lessons"]] == ["a", "good"]


@not_on_windows("has no limit on the size of a process's files")
def test_a_disk_that_takes_no_more_gives_one_message(tmp_path, earlier):
    import resource

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

    scene(tmp_path / "b.py", STALLING.format(1))
    env = {"PYTHONDONTWRITEBYTECODE": "1"}
    done = netlecture(
        "render",
        "a.py",
        "b.py",
        *QUICK,
        cwd=tmp_path,
        status=1,
        env=env,
        preexec_fn=limit_file_size,
    )
    (line,) = done.stderr.splitlines()
    assert line.startswith("error: cannot finish writing renders")
    assert published(tmp_path / "renders") == earlier


@not_on_windows("has no POSIX permissions")
def test_a_read_only_folder_gives_one_message(tmp_path, earlier):
    as_plain_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if as_plain_user and not shutil.which("setpriv"):
        pytest.skip("root ignores permissions, and setpriv is not installed")
    subprocess.run(["chmod", "-R", "a-w", tmp_path / "renders"], check=True)
    done = netlecture("render", "a.py", *QUICK, cwd=tmp_path, status=2, prefix=as_plain_user)
    subprocess.run(["chmod", "-R", "u+w", tmp_path / "renders"], check=True)
    (line,) = done.stderr.splitlines()
    assert "cannot write to" in line and "Permission denied" in line
    assert published(tmp_path / "renders") == earlier


def test_a_closed_pipe_is_not_blamed_on_a_lesson(tmp_path, earlier):
    build = start(tmp_path, "a.py", *QUICK)
    build.stdout.close()
    assert "FAILED" not in build.stderr.read()
    build.wait()
    assert published(tmp_path / "renders") != earlier
