"""The set-up script, on a machine made of stand-in commands that log what they are asked."""

import shutil
import subprocess

import pytest
from support import ROOT


@pytest.fixture
def machine(tmp_path):
    """An ordinary user's machine with Python and a compiler, but without Cairo's headers."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "bin").mkdir()
    (tmp_path / "Python.h").touch()
    for tool in ("sh", "dirname", "mkdir", "cp"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    python = """case "$*" in *conda*) exit 1;; *include*) echo .;; "-m pip"*) echo "$*" >> log;;
        "-m venv"*) mkdir -p .venv/bin; cp "$0" .venv/bin/python;; esac"""
    basics = {
        "python3": python,
        "cc": "",
        "id": "echo 1000",
        "uname": "echo Linux",
        "pkg-config": "[ -f headers ]",
    }

    def set_up(**commands):
        for name, body in {**basics, **commands}.items():
            (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / "bin" / name).chmod(0o755)
        command, env = ["sh", "scripts/setup.sh", "voice"], {"PATH": str(tmp_path / "bin")}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return set_up


@pytest.mark.parametrize(
    ("manager", "package"),
    [("apt-get", "libcairo2-dev"), ("dnf", "cairo-devel"), ("pacman", "cairo"), ("brew", "cairo")],
)
def test_missing_headers_are_named_and_installed(machine, tmp_path, manager, package):
    done = machine(sudo='printf "sudo " >> log; "$@"', **{manager: 'echo "$*" >> log; : > headers'})
    assert done.returncode == 0, done.stderr
    assert "Missing: Cairo's headers, Pango's headers." in done.stdout
    *_, system, pip = (tmp_path / "log").read_text().splitlines()
    assert package in system.split()
    assert system.startswith("sudo") == (manager != "brew")
    assert pip.endswith("--constraint constraints.txt --editable .[voice]")


def test_without_sudo_it_stops_with_the_command_and_the_conda_route(machine, tmp_path):
    done = machine(**{"apt-get": "exit 1"})
    assert done.returncode == 1
    assert "sudo apt-get install -y" in done.stderr and "conda-forge" in done.stderr
    assert not (tmp_path / ".venv").exists()
