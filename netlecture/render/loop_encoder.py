"""A small H.264 file for a loop.

A lesson's encoder is made for long rests, and for files that can be cut at any frame. A loop is
nearly all motion, and is never cut, so x264's own choices make it a third of the size.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import OutputContainer

from netlecture.core.quality import Quality
from netlecture.render.canvas import Pixels
from netlecture.render.x264 import set_format
from netlecture.render.yuv import ChangeFinder, YuvFrame

# x264's bytes depend on its thread count.
_OPTIONS = {
    "preset": "superfast",
    "crf": "21",
    "x264-params": "threads=1:mbtree=1:rc-lookahead=10",
}


class LoopEncoder:
    def __init__(self, container: OutputContainer, quality: Quality) -> None:
        self._container, self._quality, self._frames = container, quality, 0
        self._stream = container.add_stream("libx264", quality.fps, options=_OPTIONS)
        set_format(self._stream.codec_context, quality)
        self._tools: tuple[ChangeFinder, YuvFrame] | None = None

    def write(self, pixels: Pixels, tiles: int, frames: int) -> None:
        """Adds a picture, which is like the last outside `tiles`, for so many frames."""
        if not self._tools:
            start = self._quality.width, self._quality.height, pixels[0, 0]
            self._tools = ChangeFinder(*start), YuvFrame(*start)
        finder, picture = self._tools
        picture.apply(finder.find(pixels, tiles))
        for time in range(self._frames, self._frames + frames):
            picture.frame.pts = time
            self._container.mux(self._stream.encode(picture.frame))
        self._frames += frames

    def finish(self) -> None:
        self._container.mux(self._stream.encode(None))


@contextmanager
def loop_encoder(path: Path, quality: Quality) -> Iterator[LoopEncoder]:
    with av.open(str(path), "w", format="mp4", options={"movflags": "+faststart"}) as container:
        yield (encoder := LoopEncoder(container, quality))
        encoder.finish()
