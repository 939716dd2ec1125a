import subprocess

import av
import numpy as np
import pytest
from lxml import etree
from PIL import Image, ImageSequence
from support import frames, needs_poppler, netlecture, scene, soft_subtitles

SCRIPT = """
    x = Knob(-5)
    self.add(Live(lambda: dots((x.value, 0), "#D02010", 0.5, "square")))
    self.add(dots((0, -2), "#1020D0", 0.5, "square"))
    for place, words in ((-4, "One."), (2, "Two."), (5, "Three.")):
        with self.say(words):
            self.play(x.to(place, 0.5))
"""


@pytest.fixture
def export(tmp_path):
    scene(tmp_path / "mine.py", SCRIPT, "A very long title that reaches across the frame")

    def run(name, *arguments, **options):
        return netlecture("export", "mine.py", "-o", name, *arguments, cwd=tmp_path, **options)

    return run


def red_place(picture):
    pixels = np.asarray(picture, int)
    columns = np.nonzero(pixels[..., 0] - pixels[..., 2] > 120)[1]
    return (columns.mean() / pixels.shape[1] - 0.5) * 128 / 9


@needs_poppler
def test_a_figure_is_cropped_to_its_step_without_the_title_and_is_made_of_paths(export, tmp_path):
    for name in ("new/a.PNG", "a.svg", "a.pdf"):
        export(name, "--step", "1", "--theme", "light")
    picture = np.asarray(Image.open(tmp_path / "new/a.PNG"), int)
    # The squares' centres are 4 across and 2 down from each other, at 135 pixels a unit.
    assert picture.shape[1] - picture.shape[0] == pytest.approx(2 * 135, abs=3)
    assert picture[0, 0].tolist() == [255] * 3 and picture[40, 40].tolist() == [0xD0, 0x20, 0x10]
    kinds = {etree.QName(node).localname for node in etree.parse(tmp_path / "a.svg").iter()}
    assert "path" in kinds and "image" not in kinds
    subprocess.run(
        ["pdftoppm", "-r", "144", "-png", "-singlefile", "a.pdf", "b"], cwd=tmp_path, check=True
    )
    assert np.abs(np.asarray(Image.open(tmp_path / "b.png"), int) - picture).mean() < 1
    assert b"/Image" not in (tmp_path / "a.pdf").read_bytes()


def test_a_range_of_steps_is_a_gif_or_a_captioned_clip(export, tmp_path):
    export("a.gif", "--step", "2")
    places = [
        red_place(p.convert("RGB")) for p in ImageSequence.Iterator(Image.open(tmp_path / "a.gif"))
    ]
    assert places == sorted(places) and len(places) > 5
    assert (places[0], places[-1]) == pytest.approx((-4, 2), abs=0.15)
    (tmp_path / "course.toml").write_text("quality = 'draft'")
    export("a.mp4", "--step", "2..", "--voice", "none")
    first, *_, last = frames(tmp_path / "a.mp4")
    assert (red_place(first), red_place(last)) == pytest.approx((-4, 5), abs=0.15)
    assert [text for _, text in soft_subtitles(tmp_path / "a.mp4")] == ["Two.", "Three."]
    with av.open(str(tmp_path / "a.mp4")) as clip:
        picture, sound = (float(one.duration * one.time_base) for one in list(clip.streams)[:2])
    assert picture == pytest.approx(sound, abs=0.1)


@pytest.mark.parametrize(
    ("name", "step", "message"),
    [
        ("a.jpg", "1", "has to end in one of .svg"),
        ("a.svg", "4", "mine: no step 4; the steps are 1 to 3"),
        ("a.svg", "1..2", "holds one step"),
    ],
)
def test_a_bad_request_leaves_the_file_alone(export, tmp_path, name, step, message):
    (tmp_path / name).write_text("mine")
    assert message in export(name, "--step", step, "--force", status=2).stderr
    assert (tmp_path / name).read_text() == "mine" and not list(tmp_path.glob(".netlecture*"))


def test_a_file_that_exists_is_replaced_only_with_force(export, tmp_path):
    (tmp_path / "fig.svg").write_text("mine")
    assert "fig.svg exists already" in export("fig.svg", status=2).stderr
    assert (tmp_path / "fig.svg").read_text() == "mine"
    export("fig.svg", "--force")
    assert "<svg" in (tmp_path / "fig.svg").read_text()
