from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from netlecture.publish import stills
from netlecture.quality import Quality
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
