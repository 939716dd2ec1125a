"""Helpers for tests that run the command or read what it wrote."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
import textwrap
import tracemalloc
import zipfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from unittest import mock

import av
import numpy as np
import pytest

from netlecture.core.quality import QUALITIES, Quality

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-P", "-m", "netlecture"]
QUICK = ["--quality", "draft", "--voice", "none", "--videos-only"]
TRAINING_CACHE = ROOT / ".pytest_cache/training"
AWKWARD_TITLE = "<b>R&D</b> #1 $x$ -->"
CTRL_C_ON_WINDOWS = """
import ctypes, sys
windows = ctypes.windll.kernel32
windows.FreeConsole()
assert windows.AttachConsole(int(sys.argv[1]))
windows.SetConsoleCtrlHandler(None, True)
assert windows.GenerateConsoleCtrlEvent(0, 0)
"""

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")


def peak_megabytes(job):
    tracemalloc.start()
    try:
        return job(), tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def lasting_cache():
    """For training, whose keys cover the code that does it. Those of speech, for one, do not."""
    return mock.patch.dict(os.environ, NETLECTURE_CACHE=str(TRAINING_CACHE))


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=f"Windows {reason}")


def link_folder(link, folder):
    """Windows lets only some users make links, and Wine makes none."""
    try:
        link.symlink_to(folder, target_is_directory=True)
    except OSError:
        if sys.platform != "win32":
            raise
    if not link.exists():
        pytest.skip("this Windows makes no symbolic links")


def _environment(changes):
    return {**os.environ, **{name: str(value) for name, value in (changes or {}).items()}}


def started(*arguments, cwd, env=None):
    """The running command, as if in a terminal of its own."""
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_CONSOLE}
    else:
        heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        apart = {"start_new_session": True, "preexec_fn": heed_ctrl_c}
    return subprocess.Popen(
        [*COMMAND, *arguments],
        cwd=cwd,
        env=_environment(env),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        **apart,
    )


def press_ctrl_c(process):
    """It reaches the workers too, as from a keyboard."""
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", CTRL_C_ON_WINDOWS, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def netlecture(*arguments, cwd, status=0, env=None, prefix=(), **options):
    done = subprocess.run(
        [*prefix, *COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=_environment(env),
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        **options,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def scene(path, script, title="A test"):
    body = textwrap.indent(textwrap.dedent(script).strip(), " " * 8)
    path.write_text(
        "import os, time\nfrom pathlib import Path\nfrom manim import *\n"
        "from netlecture.stage import *\n\n"
        f"class Test(Lesson):\n    title = {title!r}\n\n    def construct(self):\n{body}\n"
    )
    return path


def lesson(script, *bases):
    """A Lesson whose construct is the function `script`."""
    from netlecture.stage import Lesson

    return type("Test", (Lesson, *bases), {"title": "A test", "construct": script})


def checked(script, theme="dark", sheets=None):
    from netlecture.checks.report import check_lesson
    from netlecture.theme import THEMES

    return check_lesson(lambda: lesson(script), THEMES[theme], sheets=sheets)


def few_looks():
    """The check then sees every rest, but a move only once a second, and takes far less time.

    It is for what differs only in colours, words or numbers from something that is checked in full.
    """
    return mock.patch("netlecture.checks.inspector.Inspector.stride", 30)


def manifest(out):
    return json.loads((out / "manifest.json").read_bytes())


def frames(path):
    with av.open(str(path)) as container:
        for frame in container.decode(video=0):
            yield frame.to_ndarray(format="rgb24", src_colorspace="ITU709")


def sound(path):
    """The samples, and how many there are a second."""
    with av.open(str(path)) as container:
        parts = [frame.to_ndarray()[0] for frame in container.decode(audio=0)]
        return np.concatenate(parts), container.streams.audio[0].rate


def soft_subtitles(path):
    with av.open(str(path)) as container:
        packets = (p for p in container.demux(subtitles=0) if p.size > 2)
        return [(float(p.pts * p.time_base), bytes(p)[2:].decode()) for p in packets]


def published(out):
    """The content of every file with a final name."""
    files = (path for path in out.rglob("*") if path.is_file() and ".build" not in path.parts)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


def network_file(path, network, **keys):
    layers = [{"weights": w.tolist(), "biases": b.tolist()} for w, b in network.layers]
    path.write_text(json.dumps({"layers": layers, **keys}))
    return path


def video_details(out, lesson):
    """From the record of the lesson's video."""
    from netlecture.pipeline.records import read_record

    return read_record(out / f".build/videos/{lesson}.json").details


def in_process(*arguments, cwd, status=0):
    """Like `netlecture`, but quicker: the workers' parent loads Manim once for all calls.

    It has one worker unless --jobs asks for more, and does not return what workers print.
    Facts that the command itself loads stay loaded, so it misses later edits to those.
    """
    from netlecture.cli import main

    stdout, stderr, code = io.StringIO(), io.StringIO(), None
    argv = mock.patch("sys.argv", ["netlecture", *map(str, arguments)])
    one_core = mock.patch("os.sched_getaffinity", lambda process: {0}, create=True)
    with argv, one_core, chdir(cwd), redirect_stdout(stdout), redirect_stderr(stderr):
        try:
            main()
        except SystemExit as end:
            code = end.code or 0
    assert code == status, stdout.getvalue() + stderr.getvalue()
    return subprocess.CompletedProcess(arguments, code, stdout.getvalue(), stderr.getvalue())


def small_drafts():
    """For `in_process`, where it matters which files are made and not what their frames show."""
    return mock.patch.dict(QUALITIES, draft=Quality(192, 108, 3))


def everything_in(folder):
    """The content of every file, also of hidden ones, with the members of each zip."""
    found = {}
    for path in filter(Path.is_file, folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        found[name] = path.read_bytes()
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                found |= {f"{name}/{member}": archive.read(member) for member in archive.namelist()}
    return found


def small_lesson(folder, words="It climbs.", radius=1):
    """A lesson folder with a pitfall and an exercise."""
    shutil.copytree(ROOT / "tests/compatibility/92b84d8/week3/tent", folder, dirs_exist_ok=True)
    (folder / "script.toml").write_text(
        f'title = "On {folder.name}"\npitfalls = ["The {folder.name} peak is at {{peak}}."]\n'
        f'[steps.up]\nsay = "{{@go}}{words}"\n'
    )
    scene = folder / "scene.py"
    scene.write_text(scene.read_text().replace("(0, 1))", f"(0, 1), radius={radius})"))
