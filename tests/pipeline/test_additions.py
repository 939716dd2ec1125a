"""A lecturer's own voice, logo and captions."""

import shutil
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image
from support import frames, in_process, manifest, sound, video_details

from netlecture.speech.recordings import read_recording
from netlecture.speech.soundtrack import loudness

SCRIPT = """
title = "Two steps"
[steps.one]
say = "First comes a short one. {@go}Then comes the second sentence."
[steps.two]
say = "It has moved by {distance}."
"""
SCENE = """
from netlecture.stage import *
class Mine(Lesson):
    def construct(self):
        with self.step("one") as step:
            step.at("go", Appear(dots((0, 0), radius=1)))
        with self.step("two") as step:
            step.play(self.focus(Box(0, 1, 0, 1)))
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / "mine").mkdir()
    for name, text in (
        ("script.toml", SCRIPT),
        ("scene.py", SCENE),
        ("facts.py", "distance = 1.5"),
    ):
        (tmp_path / "mine" / name).write_text(text)
    return tmp_path


def render(home, settings, *flags, **options):
    (home / "course.toml").write_text(f"lessons = ['mine']\nquality = 'draft'\n{settings}")
    return in_process("render", *flags, cwd=home, **options)


def shots_drawn(home):
    return video_details(home / "renders", "mine").shots_drawn


def record(path, parts, codec="pcm_s16le", rate=44_100):
    """`parts` are (seconds, amplitude) of a tone, over faint noise, in stereo."""
    envelope = np.concatenate([np.full(round(seconds * rate), size) for seconds, size in parts])
    noise = np.random.default_rng(0).normal(0, 1e-4, len(envelope))
    wave = (envelope * np.sin(np.arange(len(envelope)) * 0.1) + noise).astype(np.float32)
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate)
        frame = av.AudioFrame.from_ndarray(np.array([wave, wave]), "fltp", "stereo")
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode(None)])


TWO_SENTENCES = [(0.5, 0), (0.01, 0.5), (1, 0), (2.5, 0.02), (0.5, 0), (2, 0.02), (2, 0)]


@pytest.mark.parametrize(
    ("name", "codec"), [("a.wav", "pcm_s16le"), ("a.m4a", "aac"), ("a.mp3", "mp3")]
)
def test_a_recording_is_trimmed_past_the_buttons_click(tmp_path, name, codec):
    record(tmp_path / name, TWO_SENTENCES, codec)
    recording = read_recording(tmp_path / name)
    assert recording.seconds == pytest.approx(5.35, abs=0.1)
    assert recording.sentence_starts([1, 1]) == pytest.approx([0, 3.1], abs=0.06)


def test_recordings_set_the_pace_at_the_synthetic_voices_level_and_are_credited(home, voice):
    record(home / "voice/mine/One.wav", TWO_SENTENCES)
    done = render(home, "recordings = 'voice'")
    assert "the synthetic voice speaks where there is no recording: two" in done.stderr
    one, two = manifest(home / "renders")["lessons"][0]["steps"]
    assert (one["voice"], two["voice"]) == ("recorded", "synthetic")
    assert one["sentences"][1]["start"] == pytest.approx(3.1, abs=0.12) and one["end"] < 6.2
    assert "(synthetic) It has moved" in (home / "renders/videos/mine.txt").read_text()
    assert "partly recorded" in (home / "renders/index.html").read_text()
    assert str(Path("voice/mine/two.wav")) in in_process("script", "mine", cwd=home).stdout

    samples, rate = sound(home / "renders/videos/mine.mp4")
    for part in np.split(samples, [round(one["end"] * rate)]):
        frame = av.AudioFrame.from_ndarray(part[None], "flt", "mono")
        frame.sample_rate, frame.time_base, frame.pts = rate, Fraction(1, rate), 0
        assert loudness([frame]) == pytest.approx(-16, abs=1.5)

    record(home / "voice/mine/two.wav", [(0.3, 0), (2, 0.5), (0.3, 0)])
    render(home, "recordings = 'voice'", "--videos-only")
    assert shots_drawn(home) == 1
    assert "synthetic" not in (home / "renders/videos/mine.txt").read_text()


def test_a_useless_recording_is_named(home):
    folder = home / "voice/mine"
    for name, write, cause in (
        ("one.wav", lambda path: record(path, [(2, 0)]), "is silent"),
        ("one.m4a", lambda path: path.write_text("not sound"), "is damaged"),
        ("onee.wav", lambda path: record(path, TWO_SENTENCES), "did you mean 'one'"),
    ):
        folder.mkdir(parents=True)
        write(folder / name)
        (line,) = render(home, "recordings = 'voice'", status=2).stderr.splitlines()
        assert name in line and cause in line
        shutil.rmtree(folder)


def test_a_logo_stays_in_the_caption_band_through_every_step(home):
    (home / "crest.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<rect x="2" y="2" width="4" height="2" fill="#FF8000"/></svg>'
    )
    render(home, "logo = 'crest.svg'\nvoice = 'none'", "--videos-only")
    poster = np.asarray(Image.open(home / "renders/videos/mine.png"))
    for picture in (poster, *frames(home / "renders/videos/mine.mp4")):
        rows, columns = np.nonzero(picture[..., 0].astype(int) - picture[..., 2] > 150)
        assert rows.min() > 0.88 * 540 and columns.min() > 0.85 * 960 and len(rows) > 3000


def test_a_translation_becomes_a_track_a_file_and_draws_nothing(home):
    render(home, "voice = 'none'", "--videos-only")
    (home / "fr.toml").write_text(
        "name = 'Français'\ndecimal_mark = ','\n[steps.mine.two]\nsay = 'Il <b>a</b> {distance}.'"
    )
    done = render(home, "voice = 'none'\ncaptions = ['fr.toml']\nlanguage = 'en-GB'")
    assert shots_drawn(home) == 0 and "fr.toml lacks the present words of one" in done.stderr
    for name in ("videos/mine.fr.vtt", "lecture.fr.vtt"):
        text = (home / "renders" / name).read_text()
        assert "Il &lt;b&gt;a&lt;/b&gt; 1,5." in text and "First comes" in text
    start = manifest(home / "renders")["lessons"][0]["steps"][1]["start"]
    with av.open(str(home / "renders/videos/mine.mp4")) as container:
        english, french = container.streams.subtitles
        assert (english.language, french.language) == ("eng", "fra")
        (cue,) = (packet for packet in container.demux(french) if b"1,5" in bytes(packet))
        assert float(cue.pts * cue.time_base) == pytest.approx(start, abs=0.002)
    assert "Français" in (home / "renders/index.html").read_text()
