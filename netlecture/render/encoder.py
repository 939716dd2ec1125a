"""One H.264 stream for a whole lesson, converted to BT.709 tile by tile."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from types import TracebackType
from typing import Self

import av
import numpy as np
from av.video.frame import PictureType
from av.video.reformatter import (
    ColorPrimaries,
    ColorRange,
    Colorspace,
    ColorTrc,
    Interpolation,
    VideoReformatter,
)

from netlecture.quality import Quality
from netlecture.render.canvas import Pixels
from netlecture.render.tiles import strips

_X264_PARAMETERS = (
    # x264's bytes depend on its thread count.
    "threads=1",
    # Without B-frames, a clip can end on any frame.
    "bframes=0:keyint=600:scenecut=0",
    # These shrink the file, and cost time only where the picture moves.
    "cabac=1:me=hex:partitions=i4x4,p8x8",
    # Keeping small differences wipes away most of the traces that a fade would leave.
    "deadzone-inter=6:deadzone-intra=6",
)
X264_OPTIONS = {
    "preset": "ultrafast",
    # A fixed quantiser needs no look-ahead, and spends nothing on frames that stand still.
    "qp": "27",
    "forced-idr": "1",
    "x264-params": ":".join(_X264_PARAMETERS),
}
_LAYOUT = "nv12"
"""4:2:0 as x264 keeps it, with the two chroma planes interleaved."""

# Area averaging reads no pixel outside a 2×2 block, so tiles join without seams.
# Chroma is quicker to work out for every pixel, where swscale has vector code.
_AVERAGING = Interpolation.AREA | Interpolation.FULL_CHR_H_INP


class Encoder:
    def __init__(self, path: Path, quality: Quality) -> None:
        self._container = av.open(str(path), "w", format="mp4")
        self._stream = self._container.add_stream("libx264", quality.fps, options=X264_OPTIONS)
        self._stream.width, self._stream.height = quality.width, quality.height
        self._stream.pix_fmt = _LAYOUT
        self._stream.time_base = Fraction(1, quality.fps)
        codec = self._stream.codec_context
        codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        self.frame = av.VideoFrame(quality.width, quality.height, _LAYOUT)
        self.frame.colorspace, self.frame.color_range = Colorspace.ITU709, ColorRange.MPEG
        self._planes = _planes(self.frame)
        self._converters: dict[int, VideoReformatter] = {}
        self._written = 0
        # x264 works on one frame while the next is painted, which a spare core turns into speed.
        self._thread = ThreadPoolExecutor(1)
        self._encoding = self._thread.submit(lambda: None)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        with self._container, self._thread:
            if kind is None:
                self._encoding.result()
                self._container.mux(self._stream.encode())

    def take(self, pixels: Pixels, tiles: int) -> None:
        """Bring these tiles of the next frame up to date."""
        self._encoding.result()
        for rows, columns in strips(tiles, self.frame.width, self.frame.height):
            strip = av.VideoFrame.from_numpy_buffer(pixels[rows, columns], "rgba")
            if strip.width not in self._converters:
                self._converters[strip.width] = VideoReformatter()
            converted = to_bt709(strip, self._converters[strip.width])
            for plane, part, step in zip(self._planes, _planes(converted), (1, 2), strict=True):
                plane[rows.start // step : rows.stop // step, columns] = part

    def write(self, frames: int, is_key: bool) -> None:
        self._encoding.result()
        self._encoding = self._thread.submit(self._encode, frames, is_key)

    def _encode(self, frames: int, is_key: bool) -> None:
        for index in range(frames):
            self.frame.pts = self._written + index
            self.frame.pict_type = PictureType.I if is_key and not index else PictureType.NONE
            self._container.mux(self._stream.encode(self.frame))
        self._written += frames


def to_bt709(frame: av.VideoFrame, converter: VideoReformatter) -> av.VideoFrame:
    return converter.reformat(
        frame,
        format=_LAYOUT,
        dst_colorspace=Colorspace.ITU709,
        dst_color_range=ColorRange.MPEG,
        interpolation=_AVERAGING,
        threads=1,
    )


def _planes(frame: av.VideoFrame) -> list[Pixels]:
    return [
        np.asarray(plane, np.uint8).reshape(-1, plane.line_size)[: plane.height, : frame.width]
        for plane in frame.planes
    ]
