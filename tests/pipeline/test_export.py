import subprocess

import av
import numpy as np
import pytest
from lxml import etree
from PIL import Image, ImageSequence
from support import frames, in_process, needs_poppler, scene, soft_subtitles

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
        return in_process("export", "mine.py", "-o", name, *arguments, cwd=tmp_path, **options)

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


def pages_of(gif):
    """The red square's place on each page that shows it clearly, and the seconds in all."""
    with Image.open(gif) as film:
        pages = [
            (page.convert("RGB"), page.info["duration"]) for page in ImageSequence.Iterator(film)
        ]
        assert film.info["loop"] == 0
    places = [red_place(page) for page, _ in pages if np.asarray(page)[..., 0].max() > 200]
    return places, sum(duration for _, duration in pages) / 1000


def seconds_of(path):
    with av.open(str(path)) as clip:
        return [float(one.duration * one.time_base) for one in list(clip.streams)[:2]]


def test_a_silent_film_shows_the_listed_steps_and_ends_where_it_began(export, tmp_path):
    export("a.gif", "--step", "1,3")
    (*places, last), seconds = pages_of(tmp_path / "a.gif")
    assert places == sorted(places) and len(places) > 6
    assert (places[0], places[-1], last) == pytest.approx((-5, 5, -5), abs=0.2)
    assert not [place for place in places if -3.9 < place < 1.9]

    export("fast.mp4", "--step", "1,3", "--voice", "none", "--speed", "2", "--quality", "540")
    first, *_, last = shown = list(frames(tmp_path / "fast.mp4"))
    assert first.shape == (540, 960, 3) and np.abs(first.astype(int) - last).mean() < 1
    assert len(shown) / 15 == pytest.approx(seconds / 2, abs=0.2)
    # The title would be in the top tenth.
    assert max(np.ptp(frame[:54], axis=(0, 1)).max() for frame in shown) < 8


def test_a_narrated_clip_keeps_its_words_in_step_and_no_silent_one_is_longer(
    export, tmp_path, voice
):
    (tmp_path / "course.toml").write_text("quality = 'draft'\nspeaking_rate = 1.5")
    export("a.mp4", "--step", "1,3")
    export("fast.mp4", "--step", "1,3", "--speed", "1.5")
    export("silent.mp4", "--step", "1,3", "--voice", "none")
    first, *_, last = frames(tmp_path / "a.mp4")
    assert (red_place(first), red_place(last)) == pytest.approx((-5, 5), abs=0.2)
    usual, fast = (soft_subtitles(tmp_path / name) for name in ("a.mp4", "fast.mp4"))
    assert [text for _, text in usual] == [text for _, text in fast] == ["One.", "Three."]
    assert fast[1][0] == pytest.approx(usual[1][0] / 1.5, abs=0.1)
    picture, sound = seconds_of(tmp_path / "a.mp4")
    assert sound == pytest.approx(picture, abs=0.1)
    assert seconds_of(tmp_path / "fast.mp4") == pytest.approx([picture / 1.5] * 2, abs=0.1)
    assert seconds_of(tmp_path / "silent.mp4")[0] <= picture


def test_the_highlight_is_a_loop_of_the_usual_length(export, tmp_path):
    export("a.gif", "--highlight")
    assert pages_of(tmp_path / "a.gif")[1] == pytest.approx(8)


@pytest.mark.parametrize(
    ("name", "flags", "message"),
    [
        ("a.svg", ["--highlight"], "--highlight is for a film"),
        ("a.png", ["--speed", "2"], "--speed is for a film"),
        ("a.gif", ["--highlight", "--step", "1"], "either --step or --highlight"),
        ("a.gif", ["--speed", "nan"], "from 0.5 to 4"),
        ("a.gif", ["--step", "3,1"], "1 is out of place"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(export, tmp_path, name, flags, message):
    assert message in export(name, *flags, status=2).stderr
    assert not (tmp_path / name).exists()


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
