"""Single frames of a video."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import av
from av.video.reformatter import Colorspace
from PIL import Image


def background_of(still: Path) -> str:
    """The colour of its corner, as #RRGGBB."""
    with Image.open(still) as image:
        return "#" + image.crop((0, 0, 1, 1)).tobytes().hex().upper()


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
            yield Image.fromarray(
                picture.to_ndarray(format="rgb24", src_colorspace=Colorspace.ITU709)
            )
