import av
import numpy as np
import pytest
from av.sidedata.sidedata import Type
from av.video.reformatter import VideoReformatter

from netlecture.core.quality import Quality
from netlecture.render import video_hint
from netlecture.render.encoder import Encoder
from netlecture.render.tiles import TILE, Grid
from netlecture.render.x264 import MOST_FRAMES
from netlecture.render.yuv import ChangeFinder, YuvFrame, to_bt709

SMALL = Quality(160, 90, 30)
EVERYTHING = Grid(SMALL.width, SMALL.height).everything


def grey(level=30):
    return np.full((SMALL.height, SMALL.width, 4), (level, level, level, 255), np.uint8)


def lumas(path):
    with av.open(str(path)) as container:
        return [frame.to_ndarray()[: SMALL.height] for frame in container.decode(video=0)]


def luma_of(pixels):
    return 16 + pixels[..., :3] @ (0.2126, 0.7152, 0.0722) * 219 / 255


def test_just_the_tiles_with_a_changed_pixel_are_reported():
    rng, pixels = np.random.default_rng(0), grey()
    start = SMALL.width, SMALL.height, pixels[0, 0]
    finder, frame = ChangeFinder(*start), YuvFrame(*start)
    for count in range(30):
        places = rng.integers((SMALL.height, SMALL.width), size=(count, 2))
        for y, x in places:
            pixels[y, x, rng.integers(3)] += 1
        frame.apply(change := finder.find(pixels, EVERYTHING))
        assert change.tiles.tolist() == np.unique(places // TILE, axis=0).tolist()
        for (top, left), luma in zip(TILE * change.tiles, change.luma, strict=True):
            tile = frame.frame.to_ndarray()[: SMALL.height][top : top + TILE, left : left + TILE]
            assert np.array_equal(luma[: tile.size], tile.ravel())


@pytest.mark.parametrize("share", [0.01, 0.6, 1])
def test_any_number_of_tiles_is_converted_as_the_whole_frame_would_be(share):
    rng, pixels = np.random.default_rng(0), np.full((360, 640, 4), 255, np.uint8)
    finder, frame = ChangeFinder(640, 360, pixels[0, 0]), YuvFrame(640, 360, pixels[0, 0])
    is_changed = (rng.random((23, 40)) < share).repeat(TILE, 0).repeat(TILE, 1)[:360]
    pixels[is_changed, :3] = rng.integers(255, size=(is_changed.sum(), 3))
    frame.apply(finder.find(pixels, Grid(640, 360).everything))
    whole = to_bt709(av.VideoFrame.from_ndarray(pixels, "rgba"), VideoReformatter())
    assert np.array_equal(frame.frame.to_ndarray(), whole.to_ndarray())


def test_rectangles_cover_the_tiles_under_some_bounds_once():
    rng, grid = np.random.default_rng(0), Grid(SMALL.width, SMALL.height)
    for _ in range(100):
        tiles, wanted, covered = 0, *np.zeros((2, SMALL.height, SMALL.width), int)
        for _ in range(3):
            (left, right), (top, bottom) = (np.sort(rng.integers(n, size=2)) for n in (160, 90))
            tiles |= grid.under((left - 80, 45 - bottom, right - 80, 45 - top), 160, 90)
            wanted[top:bottom, left:right] = 1
        for rectangle in grid.rectangles(tiles):
            covered[rectangle] += 1
        assert (wanted <= covered).all() and covered.max() == 1


def test_ffmpeg_is_told_where_a_frame_changed():
    frame = av.VideoFrame(SMALL.width, SMALL.height, "nv12")
    video_hint.set_changed_tiles(frame, np.array([[0, 0]]))
    video_hint.set_changed_tiles(frame, np.array([[1, 2], [5, 9]]))
    words = np.frombuffer(frame.side_data[Type.VIDEO_HINT], np.uint32)
    assert words[-8:].tolist() == [32, 16, 16, 16, 144, 80, 16, 16]


@pytest.mark.parametrize("has_hints", [True, False])
def test_a_moving_mark_leaves_nothing_behind_however_long_the_shot(
    tmp_path, monkeypatch, has_hints
):
    if not has_hints:
        monkeypatch.setattr(video_hint, "_ffmpeg", lambda: None)
    rng, pictures = np.random.default_rng(0), []
    with Encoder(tmp_path / "a.mp4", SMALL) as encoder:
        while encoder.frames < 2 * MOST_FRAMES + 10:
            pixels, frames = grey(), int(rng.integers(1, 9))
            y, x = rng.integers((SMALL.height - 5, SMALL.width - 5))
            pixels[y : y + 5, x : x + 5, :3] = 230
            encoder.write(pixels, EVERYTHING, frames)
            pictures += [luma_of(pixels)[:80]] * frames
    decoded = np.array(lumas(tmp_path / "a.mp4"))[:, :80]
    wanted, error = (
        a.reshape(-1, 5, TILE, 10, TILE) for a in (np.array(pictures), abs(decoded - pictures))
    )
    is_flat = np.ptp(wanted, axis=(2, 4)) == 0
    assert error.max(axis=(2, 4))[is_flat].max() < 3
    assert error.max() < 40
    with av.open(str(tmp_path / "a.mp4")) as container:
        keys = [n for n, packet in enumerate(container.demux(video=0)) if packet.is_keyframe]
    assert keys == [0, MOST_FRAMES, 2 * MOST_FRAMES]


def test_quality_does_not_depend_on_how_much_has_been_spent(tmp_path):
    rng = np.random.default_rng(0)
    noise = rng.integers(256, size=(90, SMALL.height, SMALL.width, 1), dtype=np.uint8).repeat(4, 3)
    with Encoder(tmp_path / "a.mp4", SMALL) as encoder:
        for pixels in noise:
            encoder.write(pixels, EVERYTHING, 1)
    errors = abs(np.array(lumas(tmp_path / "a.mp4")) - luma_of(noise)).mean(axis=(1, 2))
    assert errors.max() < 4 and np.ptp(errors[1:]) < 0.3


def test_a_tile_is_quantised_finely_while_it_is_flat(tmp_path):
    rng, pictures = np.random.default_rng(0), []
    with Encoder(tmp_path / "a.mp4", SMALL) as encoder:
        for _ in range(20):
            is_busy = (rng.random((6, 10)) < 0.5).repeat(TILE, 0).repeat(TILE, 1)[: SMALL.height]
            pixels = grey()
            pixels[is_busy, :3] = rng.integers(256, size=(is_busy.sum(), 1))
            encoder.write(pixels, EVERYTHING, 1)
            pictures.append(is_busy[::TILE, ::TILE])
    with av.open(str(tmp_path / "a.mp4")) as container:
        container.streams.video[0].codec_context.options = {"export_side_data": "venc_params"}
        quantisers = [
            f.side_data[Type.VIDEO_ENC_PARAMS].qp_map() for f in container.decode(video=0)
        ]
    # A tile that needs no correction keeps the quantiser of the one before it.
    before, now, quantisers = (
        np.array(pictures[:-1]),
        np.array(pictures[1:]),
        np.array(quantisers[1:]),
    )
    assert np.median(quantisers[before & ~now]) < 5
    assert quantisers[now].min() > 20


def test_the_bytes_are_the_same_whenever_a_core_is_spare(tmp_path):
    def encoded(has_spare_core):
        rng, pixels = np.random.default_rng(0), grey()
        with Encoder(tmp_path / "a.mp4", SMALL, has_spare_core) as encoder:
            for _ in range(400):
                pixels[rng.integers(SMALL.height), :, :3] = rng.integers(256)
                encoder.write(pixels, EVERYTHING, int(rng.integers(1, 4)))
        assert len(lumas(tmp_path / "a.mp4")) == encoder.frames
        return (tmp_path / "a.mp4").read_bytes()

    answers = iter([True, False] * 400)
    assert encoded(lambda: False) == encoded(lambda: True) == encoded(lambda: next(answers))
