"""Single frames of a video."""

import hashlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

import av
import PIL
from av.video.reformatter import Colorspace
from PIL import Image

from netlecture.cache import recall_or_make

JPEG: dict[str, Any] = {"quality": 85, "subsampling": 0}
_SOFTWARE = av.__version__, PIL.__version__, Path(__file__).read_bytes()


def background_of(still: Path) -> str:
    """The colour of its corner, as #RRGGBB."""
    with Image.open(still) as image:
        return "#" + image.crop((0, 0, 1, 1)).tobytes().hex().upper()


def closing_jpeg(clip: Path, frames: int) -> bytes:
    """It is cached, since finding it means decoding the whole clip, and few clips change."""
    key = _SOFTWARE, hashlib.sha256(clip.read_bytes()).digest(), frames
    return recall_or_make(lambda: _jpeg(clip, frames - 1), *key)


def save_opening_jpeg(clip: Path, path: Path) -> float:
    """Returns the clip's length in seconds."""
    with av.open(str(clip)) as source:
        _picture_of(next(source.decode(video=0))).save(path, "JPEG", **JPEG)
        return (source.duration or 0) / av.time_base


def _jpeg(clip: Path, frame: int) -> bytes:
    (still,), file = stills(clip, [frame]), BytesIO()
    still.save(file, "JPEG", **JPEG)
    return file.getvalue()


def stills(video: Path, frames: Iterable[int]) -> Iterator[Image.Image]:
    """These frames, which must not go backwards. Decoding starts at the key frame before each."""
    with av.open(str(video)) as source:
        stream = source.streams.video[0]
        stream.thread_count = 1
        packets = (packet for packet in source.demux(stream) if packet.size)
        position = 0
        for wanted in frames:
            needed: list[av.Packet[av.VideoStream]] = []
            for packet in islice(packets, wanted + 1 - position):
                needed = [packet] if packet.is_keyframe else [*needed, packet]
            for packet in needed:
                (picture,) = packet.decode()
            position = wanted + 1
            yield _picture_of(picture)


def _picture_of(frame: av.VideoFrame) -> Image.Image:
    return Image.fromarray(frame.to_ndarray(format="rgb24", src_colorspace=Colorspace.ITU709))
