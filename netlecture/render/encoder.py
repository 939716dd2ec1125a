"""An H.264 file, from pictures that are given by what changed in them."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import TracebackType
from typing import Self

import av
import numpy as np

from netlecture.quality import Quality
from netlecture.render.canvas import Pixels
from netlecture.render.flatness import FINEST, refinement_of
from netlecture.render.tiles import Grid
from netlecture.render.video_hint import set_changed_tiles
from netlecture.render.x264 import MOST_FRAMES, X264Run, tree_entries
from netlecture.render.yuv import Change, YuvFrame

_NO_TILES = np.empty((0, 2), np.intp)


class Encoder:
    def __init__(self, path: Path, quality: Quality) -> None:
        self.frames, self._quality = 0, quality
        self._picture: YuvFrame | None = None
        self._container = av.open(str(path), "w", format="mp4")
        self._stream = self._container.add_stream("libx264", quality.fps)
        self._run = X264Run(self._stream.codec_context, quality)
        grid = Grid(quality.width, quality.height)
        self._entries = tree_entries(np.full((grid.rows, grid.columns), FINEST))
        # x264 works on one frame while the next is painted, which a spare core turns into speed.
        self._thread = ThreadPoolExecutor(1)
        self._encoding = self._thread.submit(lambda: None)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        try:
            with self._container, self._thread:
                if kind is None:
                    self._encoding.result()
                    self._mux(self._run.last_packets())
        finally:
            self._run.close()

    def write(self, pixels: Pixels, tiles: int, frames: int) -> None:
        """Adds a picture, which is like the last outside `tiles`, for so many frames."""
        self._encoding.result()
        if not self._picture:
            self._picture = YuvFrame(self._quality.width, self._quality.height, pixels[0, 0])
        change, times = self._picture.take(pixels, tiles), range(self.frames, self.frames + frames)
        self._encoding = self._thread.submit(self._encode, self._picture.frame, change, times)
        self.frames += frames

    def _encode(self, frame: av.VideoFrame, change: Change, times: range) -> None:
        if len(change.tiles):
            self._entries[*change.tiles.T] = tree_entries(refinement_of(change.luma))
        for time in times:
            if time and time % MOST_FRAMES == 0:
                self._mux(self._run.last_packets())
                self._run.close()
                self._run = X264Run(av.CodecContext.create("libx264", "w"), self._quality)
            frame.pts = time
            # The frame keeps its last hint.
            if time in times[:2]:
                set_changed_tiles(frame, change.tiles if time == times.start else _NO_TILES)
            self._mux(self._run.encode(frame, self._entries))

    def _mux(self, packets: "list[av.Packet[av.VideoStream]]") -> None:
        for packet in packets:
            packet.stream = self._stream
            self._container.mux(packet)
