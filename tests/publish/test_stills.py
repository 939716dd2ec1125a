from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from netlecture.core.quality import Quality
from netlecture.publish import stills
from netlecture.publish.mp4 import cut, splice
from netlecture.render.encoder import Encoder
from netlecture.render.tiles import Grid

SMALL = Quality(160, 90, 30)


def film(path, levels):
    with Encoder(path, SMALL) as encoder:
        for level in levels:
            pixels = np.full((SMALL.height, SMALL.width, 4), level, np.uint8)
            encoder.write(pixels, Grid(SMALL.width, SMALL.height).everything, 1)
    return path


def closing_level(clip):
    return np.mean(Image.open(BytesIO(stills.closing_jpeg(clip, 3))))


def test_a_clip_is_decoded_again_only_when_it_has_changed(tmp_path, monkeypatch):
    for last in (200, 90):
        clip = film(tmp_path / "a.mp4", [10, 50, last])
        assert closing_level(clip) == pytest.approx(last, abs=2)
    monkeypatch.delattr(stills, "stills")
    assert closing_level(film(tmp_path / "b.mp4", [10, 50, 200])) == pytest.approx(200, abs=2)


def test_a_still_is_made_where_the_cache_cannot_be_written(tmp_path, monkeypatch):
    clip = film(tmp_path / "a.mp4", [10, 50, 120])
    monkeypatch.setenv("NETLECTURE_CACHE", str(clip))
    assert closing_level(clip) == pytest.approx(120, abs=2)


def test_a_clip_has_the_same_bytes_whatever_the_rest_of_its_video_holds(tmp_path):
    step, clips = film(tmp_path / "step.mp4", [10] * 60), []
    for name, levels in {"calm": [90] * 30, "busy": range(0, 250, 9)}.items():
        other, video = film(tmp_path / f"{name}.mp4", levels), tmp_path / "video.mp4"
        splice(video, [(step, range(60)), (other, range(len(levels)))], SMALL.fps)
        cut(video, SMALL.fps, [(tmp_path / "clip.mp4", range(60))])
        clips.append((tmp_path / "clip.mp4").read_bytes())
    assert clips[0] == clips[1]
