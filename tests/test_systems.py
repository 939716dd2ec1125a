"""What Windows and macOS need, as far as any system can show it."""

import ast
import multiprocessing
import ntpath
import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from support import QUICK, ROOT, in_process, netlecture, not_on_windows, published, scene

from netlecture import system
from netlecture.errors import TaskError
from netlecture.pipeline import pool

SOUNDING_OUT_AS_ON_A_MAC = """
import os
from piper import PhonemeType, PiperConfig, espeakbridge
from netlecture.speech.espeak import VoiceWithESpeak

def initialize(path, start=espeakbridge.initialize):
    assert len(path) < 160 and path.isascii(), path
    start(path)

espeakbridge.initialize, before = initialize, os.getcwd()
voice = VoiceWithESpeak(None, PiperConfig(0, 1, 16000, "en-us", {}, PhonemeType.ESPEAK))
print(ascii(["".join(voice.phonemize(word)[0]) for word in ("see", "two")]))
assert os.getcwd() == before
"""


def test_workers_are_not_forked_on_macos_and_make_the_same_files(tmp_path, monkeypatch):
    scene(tmp_path / "a.py", "self.play(Appear(dots((3, 0))))")
    (tmp_path / "manim.cfg").write_text("[CLI]\nframe_width = 8\n")
    in_process("render", "a.py", *QUICK, "--jobs", 1, "--out", "here", cwd=tmp_path)
    method = pool._start_method("darwin")
    assert method == "spawn"
    monkeypatch.setattr(pool, "_start_method", lambda platform: method)
    in_process("render", "a.py", *QUICK, "--jobs", 1, "--out", "mac", cwd=tmp_path)
    assert published(tmp_path / "mac") == published(tmp_path / "here")


@not_on_windows("sends Ctrl-C to a whole console, as in test_faults.py")
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_start_method", lambda platform: "spawn")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    pipe, worker = pool._start(str(tmp_path), needs_manim=False)
    signal.signal(signal.SIGINT, before)
    os.kill(worker.pid, signal.SIGINT)
    assert pipe.recv() == "ready"
    pipe.send(os.getpid)
    assert pipe.recv() == worker.pid
    worker.join()
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])


def test_a_worker_that_dies_while_it_starts_is_not_waited_for(monkeypatch):
    other_ends = []

    def start_and_die(temporary, needs_manim):
        ours, theirs = multiprocessing.Pipe()
        other_ends.append(theirs)
        worker = multiprocessing.get_context("spawn").Process(target=os._exit, args=[3])
        worker.start()
        return ours, worker

    monkeypatch.setattr(pool, "_start", start_and_die)
    with pytest.raises(TaskError, match="quit with status 3"):
        pool.run_alone(partial(len, bytes(10**7)))


def test_a_task_is_awaited_without_add_reader_which_windows_lacks(monkeypatch):
    monkeypatch.delattr("asyncio.selector_events.BaseSelectorEventLoop.add_reader")
    assert pool.run_alone(os.getpid) != os.getpid()


def test_espeak_finds_its_data_under_a_long_path_with_accents(tmp_path):
    piper = pytest.importorskip("piper")
    library = tmp_path / "OneDrive - Universität für Lehre".ljust(160 - len(str(tmp_path)), "n")
    unneeded = shutil.ignore_patterns("*_dict", "*.onnx", "train")
    shutil.copytree(Path(piper.__file__).parent, library / "piper", ignore=unneeded)
    english = "espeak-ng-data/en_dict"
    shutil.copyfile(Path(piper.__file__).parent / english, library / "piper" / english)
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(library), str(ROOT)])}
    command = [sys.executable, "-c", SOUNDING_OUT_AS_ON_A_MAC]
    assert subprocess.check_output(command, env=env).decode().strip() == ascii(["sˈiː", "tˈuː"])


def test_redirected_output_keeps_every_character_under_a_western_code_page(tmp_path):
    scene(tmp_path / "a.py", "print('Printed ϕ')\nself.say('Said θ = −1.')")
    said = netlecture("script", "a.py", cwd=tmp_path, env={"PYTHONIOENCODING": "cp1252"}).stdout
    assert "Printed ϕ" in said and "Said θ = −1." in said


def test_a_file_on_another_drive_is_named_in_full(monkeypatch):
    monkeypatch.setattr(os.path, "relpath", ntpath.relpath)
    assert system.route_to(Path("C:/course/a.py"), Path("C:/course/out")) == r"..\a.py"
    lesson = Path("C:/course/a.py")
    assert system.route_to(lesson, Path("D:/out")) == str(lesson.absolute())


@pytest.mark.parametrize(
    ("platform", "expected"),
    [("win32", r'keep "week 1\a" Übung'), ("darwin", r"keep 'week 1\a' 'Übung'")],
)
def test_a_suggested_command_is_quoted_for_the_systems_shell(monkeypatch, platform, expected):
    monkeypatch.setattr(sys, "platform", platform)
    assert system.command_line("keep", r"week 1\a", "Übung") == expected


def calls_with_the_systems_encoding(source):
    """The lines that read or write a text file, and name no encoding."""
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call) or any(one.arg == "encoding" for one in call.keywords):
            continue
        name, arguments = ast.unparse(call.func), [ast.unparse(one) for one in call.args]
        if (
            name.endswith((".read_text", ".write_text"))
            or (name == "open" and "b" not in "".join(arguments[1:2]))
            or (name.endswith(".open") and arguments in (["'r'"], ["'w'"], ["'a'"], ["'x'"]))
        ):
            yield call.lineno


def test_no_text_file_is_left_to_the_systems_encoding():
    sample = "p.read_text()\nopen(p)\np.open('w')\np.open('rb')\nav.open(p)\nopen(p, encoding=e)"
    assert list(calls_with_the_systems_encoding(sample)) == [1, 2, 3]
    folders = ("netlecture", "netmath", "scenes", "examples")
    assert [
        f"{path.relative_to(ROOT)}:{line}"
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        for line in calls_with_the_systems_encoding(path.read_bytes())
    ] == []
