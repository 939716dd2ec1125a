import subprocess
import sys
from fractions import Fraction
from itertools import islice

import av
import numpy as np
import pytest
from PIL import Image
from support import (
    AWKWARD_TITLE,
    QUICK,
    ROOT,
    frames,
    in_process,
    manifest,
    scene,
    soft_subtitles,
)


def test_default_video_is_1080p_h264_in_bt709_with_sound_and_starts_fast(tmp_path):
    scene(tmp_path / "a.py", 'self.add(dots((0, 0), "#00C040", 1))\nself.say("Green.")')
    in_process("render", "a.py", "--voice", "none", "--videos-only", cwd=tmp_path)
    path = tmp_path / "renders/videos/a.mp4"
    with av.open(str(path)) as container:
        video = container.streams.video[0].codec_context
        assert (video.name, video.pix_fmt, video.width, video.height) == (
            "h264",
            "yuv420p",
            1920,
            1080,
        )
        assert (video.colorspace, video.color_primaries, video.color_trc, video.color_range) == (
            1,
            1,
            1,
            1,
        )
        assert container.streams.audio[0].codec_context.name == "aac"
        decoded = list(container.decode(video=0))
    assert [f.pts * f.time_base for f in decoded] == [Fraction(n, 30) for n in range(len(decoded))]
    luma = 16 + 219 * (0.7152 * 0xC0 + 0.0722 * 0x40) / 255
    assert decoded[-1].to_ndarray()[540, 960] == pytest.approx(luma, abs=1.5)
    assert np.abs(next(frames(path))[540, 960] - np.array([0, 0xC0, 0x40])).max() <= 3
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")
    (entry,) = manifest(tmp_path / "renders")["lessons"]
    assert entry["duration"] == pytest.approx(len(decoded) / 30, abs=1e-3)
    assert entry["narrated"] is False


def test_chapters_and_soft_subtitles_follow_the_steps(pack):
    entry = manifest(pack)["lessons"][0]
    steps = entry["steps"]
    with av.open(str(pack / entry["video"])) as container:
        chapters = [
            (float(c["start"] * c["time_base"]), c["metadata"]["title"])
            for c in container.chapters()
        ]
    assert chapters == [
        (0, AWKWARD_TITLE),
        (pytest.approx(steps[2]["start"], abs=2e-3), "The answer"),
    ]
    assert soft_subtitles(pack / entry["video"]) == [
        (pytest.approx(step["start"], abs=2e-3), step["text"]) for step in steps
    ]


def test_first_frame_has_the_title_and_the_last_is_complete(pack):
    entry = manifest(pack)["lessons"][1]
    first, *_, last = frames(pack / entry["video"])
    assert first[10:60, 300:660].max() > 200
    assert last[359:361, 372:908].min() > 150
    poster = np.asarray(Image.open(pack / entry["poster"]), float)
    assert np.abs(poster - last).mean() < 2


def test_a_fade_leaves_no_trace_on_the_picture_that_follows(tmp_path):
    script = """
    curves = [path([(-6, y), (0, 2 - y), (6, y)], width=2) for y in (0, 0.3, 0.6, 0.9)]
    band = area([[(-6, -3), (6, -3), (6, 2), (-6, 2)]], "#FFFFFF", 0.06)
    with self.say("A band and some curves are shown, and then they slowly fade away."):
        self.add(band, *curves)
        self.play(Vanish(band, *curves), run_time=2)
    """
    scene(tmp_path / "a.py", script)
    in_process("render", "a.py", *QUICK, cwd=tmp_path)
    (after_the_fade,) = islice(frames(tmp_path / "renders/videos/a.mp4"), 40, 41)
    assert np.ptp(after_the_fade[120:], axis=(0, 1)).max() <= 1


@pytest.mark.slow
def test_stock_manim_renders_a_scene_in_the_theme(tmp_path):
    command = [sys.executable, "-m", "manim", "render", "--silent", "-r", "320,180", "--fps", "2"]
    subprocess.run(
        [*command, "--disable_caching", ROOT / "scenes/folding/scene.py", "Folding"],
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    (video,) = tmp_path.glob("media/videos/*/*/Folding.mp4")
    with av.open(str(video)) as container:
        (frame,) = islice(container.decode(video=0), 100, 101)
    picture = frame.to_ndarray(format="rgb24").astype(int)
    assert np.abs(picture[-1, -1] - (0x11, 0x15, 0x1C)).max() <= 4
    assert picture[40:150].max() > 150
