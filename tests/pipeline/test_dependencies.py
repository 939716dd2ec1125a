"""A change to anything that a lesson depends on is noticed."""

import os
import sysconfig
from pathlib import Path

import h5py
import numpy as np
import pytest
from safetensors.numpy import save_file
from support import QUICK, in_process, netlecture, scene, small_lesson


def spoken(out, lesson="a"):
    return (out / f"videos/{lesson}.vtt").read_text()


def write_text(name):
    def write(home, size):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(str(size))

    return write


def write_tensors(home, size):
    save_file({"w": np.array([size])}, home / "w.safetensors")


def write_hdf5(home, size):
    with h5py.File(home / "w.h5", "w") as file:
        file["w"] = [size]


def write_later(name, text=""):
    return lambda home, size: size == 2 and (home / name).write_text(text)


CASES = {
    "under figures": (
        "size = Path('figures/size.txt').read_text()",
        write_text("figures/size.txt"),
    ),
    "under videos": ("size = open('videos/size.txt').read()", write_text("videos/size.txt")),
    "safetensors": (
        "from safetensors.numpy import load_file\nsize = load_file('w.safetensors')['w'][0]",
        write_tensors,
    ),
    "hdf5": ("import h5py\nsize = h5py.File('w.h5')['w'][0]", write_hdf5),
    "any native reader": (
        "show, file = 'type' if os.name == 'nt' else 'cat', Path(__file__).parent / 'size.txt'\n"
        "size = os.popen(f'{show} \"{file}\"').read()",
        write_text("size.txt"),
    ),
    "glob": (
        "size = len(list(Path('data').glob('*.csv')))",
        lambda home, size: write_text(f"data/{size}.csv")(home, size),
    ),
    "looked for": ("size = 1 + os.path.exists('extra.txt')", write_later("extra.txt")),
    "failed import": (
        "try:\n    from extra import size\nexcept ImportError:\n    size = 1",
        write_later("extra.py", "size = 2"),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_changed_input_is_noticed_also_in_the_output_folder(tmp_path, case):
    code, write = CASES[case]
    scene(tmp_path / "a.py", f"{code}\nself.say(f'Size {{size}}.')")
    for size in (1, 2):
        write(tmp_path, size)
        in_process("render", "a.py", *QUICK, "--out", ".", cwd=tmp_path)
        assert f"Size {size}." in spoken(tmp_path)
    assert "up to date" in in_process("render", "a.py", *QUICK, "--out", ".", cwd=tmp_path).stdout


def test_an_edited_installed_package_is_noticed(tmp_path):
    scheme = sysconfig.get_preferred_scheme("user")
    packages = Path(sysconfig.get_path("purelib", scheme, {"userbase": tmp_path / "user"}))
    packages.mkdir(parents=True)
    env = {
        "PYTHONUSERBASE": str(tmp_path / "user"),
        "PYTHONPATH": os.pathsep.join([str(packages), os.environ.get("PYTHONPATH", "")]),
    }
    scene(tmp_path / "a.py", "from mylib import size\nself.say(f'Size {size}.')")
    for size in (1, 22):
        (packages / "mylib.py").write_text(f"size = {size}")
        netlecture("render", "a.py", *QUICK, cwd=tmp_path, env=env)
        assert f"Size {size}." in spoken(tmp_path / "renders")


def test_facts_that_are_added_later_are_noticed(tmp_path):
    small_lesson(tmp_path / "tent")
    (tmp_path / "tent/script.toml").write_text("title = 'T'\n[steps.up]\nsay = '{@go}It climbs.'")
    (tmp_path / "tent/facts.py").unlink()
    in_process("render", "tent", *QUICK, cwd=tmp_path)
    (tmp_path / "tent/facts.py").write_text("CLAIMS = {'up': {'It climbs': False}}")
    assert "It climbs" in in_process("render", "tent", *QUICK, cwd=tmp_path, status=1).stderr


def test_an_older_file_that_is_moved_into_place_during_a_build_is_noticed(tmp_path):
    small_lesson(tmp_path / "tent", "The first words.")
    script = (tmp_path / "tent/script.toml").read_text()
    (tmp_path / "other.toml").write_text(script.replace("first", "other"))
    os.utime(tmp_path / "other.toml", (0, 0))
    with (tmp_path / "tent/scene.py").open("a") as file:
        file.write(
            "        import contextlib, os\n"
            "        with contextlib.suppress(OSError):\n"
            "            os.replace('other.toml', 'tent/script.toml')\n"
        )
    in_process("render", "tent", *QUICK, cwd=tmp_path)
    assert "first words" in spoken(tmp_path / "renders", "tent")
    in_process("render", "tent", *QUICK, cwd=tmp_path)
    assert "other words" in spoken(tmp_path / "renders", "tent")
