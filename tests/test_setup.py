"""The set-up script, on a machine made of stand-in commands that log what they are asked."""

import shutil
import subprocess

import pytest
from support import ROOT, not_on_windows

pytestmark = not_on_windows("is set up without this shell script")


def python(version, refuses="nothing"):
    """An interpreter whose pip fails on requests that match `refuses`."""
    return f"""case "$*" in *conda*) exit 1;; *include*) echo .;;
        *"version_info <"*) [ {version} != 3.10 ];; *version_info*) echo python{version};;
        *_base_executable*) echo "$0";;
        "-m pip"*{refuses}) echo "No matching distribution"; exit 1;;
        "-m pip"*) echo "pip's detail"; echo "{version} $*" >> log;;
        "-m venv"*) rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python;; esac"""


@pytest.fixture
def machine(tmp_path):
    """An ordinary user's machine with Python and a C compiler, but without Cairo's headers."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "bin").mkdir()
    (tmp_path / "Python.h").touch()
    for tool in ("sh", "dirname", "mkdir", "cp", "rm", "tail"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    basics = {
        "python3": python("3.11"),
        "cc": "",
        "id": "echo 1000",
        "uname": "echo Linux",
        "pkg-config": "[ -f headers ]",
    }

    def set_up(env=None, **commands):
        for name, body in {**basics, **commands}.items():
            (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / "bin" / name).chmod(0o755)
        command = ["sh", "scripts/setup.sh", "voice,weights"]
        env = {"PATH": str(tmp_path / "bin"), **(env or {})}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        (tmp_path / "log").touch()
        done.asked = (tmp_path / "log").read_text().splitlines()
        return done

    return set_up


SUDO = 'printf "sudo " >> log; "$@"'
MANAGER = 'echo "$*" >> log; echo "much detail"; : > headers'
COMPLETE = {"pkg-config": ""}


@pytest.mark.parametrize(
    ("manager", "package"),
    [("apt-get", "libcairo2-dev"), ("dnf", "cairo-devel"), ("pacman", "cairo"), ("brew", "cairo")],
)
def test_missing_headers_are_named_and_installed_quietly(machine, tmp_path, manager, package):
    done = machine(sudo=SUDO, **{manager: MANAGER})
    assert done.returncode == 0, done.stderr
    assert "Missing: Cairo's headers, Pango's headers." in done.stdout
    assert "detail" not in done.stdout + done.stderr
    assert (tmp_path / "setup.log").read_text().count("detail") >= 2
    *_, system, pip = done.asked
    assert package in system.split()
    assert system.startswith("sudo") == (manager != "brew")
    assert pip.endswith("--constraint constraints.txt --editable .[voice,weights]")


def test_without_sudo_it_stops_with_the_command_and_the_conda_route(machine, tmp_path):
    done = machine(**{"apt-get": "exit 1"})
    assert done.returncode == 1
    assert "sudo apt-get install -y" in done.stderr and "conda-forge" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_arm_gets_a_cpp_compiler(machine):
    dnf = 'echo "$*" >> log; cp bin/cc bin/c++'
    done = machine(sudo=SUDO, uname="echo aarch64", dnf=dnf, **COMPLETE)
    assert done.returncode == 0 and "gcc-c++" in done.asked[0].split()


def test_beside_an_old_python_a_recent_one_is_installed_if_there_is_one(machine):
    old = {"python3": python("3.10"), "sudo": SUDO, **COMPLETE}
    done = machine(**old, **{"apt-get": '[ "$1" = update ]'})
    assert done.returncode == 1 and "conda create" in done.stderr
    assert "apt-get install" not in done.stdout + done.stderr

    apt = """case "$*" in *--simulate*3.11-venv*) ;; *--simulate*) exit 100;;
        *python3.11-dev*) cp bin/offered bin/python3.11;; esac"""
    done = machine(**old, offered=python("3.11"), **{"apt-get": apt})
    assert done.returncode == 0 and "3.11 -m pip install" in done.asked[-1]


def test_a_failure_shows_the_log_and_another_python_gets_a_new_venv(machine, tmp_path):
    done = machine(python3=python("3.11", refuses=""), **COMPLETE)
    assert done.returncode == 1 and "No matching distribution" in done.stderr
    for version in ("3.12", "3.13"):
        done = machine(
            {"PYTHON": f"python{version}"}, **{f"python{version}": python(version)}, **COMPLETE
        )
        assert done.returncode == 0 and done.asked[-1].startswith(version)
    (tmp_path / ".venv/kept").touch()
    assert machine(**COMPLETE).asked[-1].startswith("3.13")
    assert (tmp_path / ".venv/kept").exists()


def test_without_onnxruntime_another_python_is_taken_or_else_the_voice_is_left_out(machine):
    lacking = {"python3": python("3.15", refuses='voice*|"-m pip"*onnxruntime'), **COMPLETE}
    done = machine(**lacking)
    assert done.returncode == 0 and "captions only" in done.stderr
    assert done.asked[-1].endswith(".[weights]")

    done = machine(**lacking, **{"python3.15": lacking["python3"], "python3.12": python("3.12")})
    assert done.returncode == 0 and done.stderr == ""
    assert done.asked[-1].startswith("3.12") and done.asked[-1].endswith(".[voice,weights]")


WITHOUT_H5PY = 'voice*|"-m pip"*weights*|"-m pip"*onnxruntime|"-m pip"*h5py'


def test_the_last_resort_asks_for_nothing_that_has_no_build(machine):
    done = machine(python3=python("3.15", refuses=WITHOUT_H5PY), **COMPLETE)
    assert done.returncode == 0 and done.asked[-1].endswith("--editable .")
    assert "captions only" in done.stderr and "Keras" in done.stderr


def test_without_h5py_alone_the_voice_stays(machine):
    done = machine(python3=python("3.15", refuses='weights*|"-m pip"*h5py'), **COMPLETE)
    assert done.returncode == 0 and done.asked[-1].endswith(".[voice]")
    assert "captions only" not in done.stderr


@pytest.mark.parametrize("present", ["3.10", "3.15"])
def test_homebrew_is_asked_for_a_python_that_has_every_build(machine, present):
    done = machine(
        python3=python(present, refuses=WITHOUT_H5PY),
        offered=python("3.13"),
        brew='echo "brew $*" >> log; cp bin/offered bin/python3.13',
        uname="echo Darwin",
        **COMPLETE,
    )
    assert done.returncode == 0 and done.stderr == ""
    (brew,) = [line.split() for line in done.asked if line.startswith("brew")]
    assert "python@3.13" in brew and not {"python", "pango"} & set(brew)
    assert done.asked[-1].startswith("3.13") and done.asked[-1].endswith(".[voice,weights]")
