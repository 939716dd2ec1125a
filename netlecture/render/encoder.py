"""An H.264 file, from pictures that are given by what changed in them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Self

import av
import numpy as np

from netlecture.core.quality import Quality
from netlecture.render.canvas import Pixels
from netlecture.render.flatness import FINEST, refinement_of
from netlecture.render.tiles import Grid
from netlecture.render.video_hint import set_changed_tiles
from netlecture.render.x264 import MOST_FRAMES, X264Run, tree_entries
from netlecture.render.yuv import Change, ChangeFinder, YuvFrame

_NO_TILES = np.empty((0, 2), np.intp)
_BATCH_PICTURES, _BATCH_TILES = 60, 2**16


class Encoder:
    """x264 gets its pictures in batches, since it is quicker while its frames stay in the
    processor's cache. With a spare core, it works on one batch while the next is painted."""

    def __init__(
        self, path: Path, quality: Quality, has_spare_core: Callable[[], bool] = lambda: True
    ) -> None:
        self.frames, self._quality, self._has_spare_core = 0, quality, has_spare_core
        self._tools: tuple[ChangeFinder, YuvFrame] | None = None
        self._batch: list[Callable[[], None]] = []
        self._tiles_in_batch = 0
        self._container = av.open(str(path), "w", format="mp4")
        self._stream = self._container.add_stream("libx264", quality.fps)
        self._run = X264Run(self._stream.codec_context, quality)
        grid = Grid(quality.width, quality.height)
        self._entries = tree_entries(np.full((grid.rows, grid.columns), FINEST))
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
                    self._encode_batch(in_background=False)
                    self._mux(self._run.last_packets())
        finally:
            self._run.close()

    def write(self, pixels: Pixels, tiles: int, frames: int) -> None:
        """Adds a picture, which is like the last outside `tiles`, for so many frames."""
        if not self._tools:
            start = self._quality.width, self._quality.height, pixels[0, 0]
            self._tools = ChangeFinder(*start), YuvFrame(*start)
        finder, picture = self._tools
        change, times = finder.find(pixels, tiles), range(self.frames, self.frames + frames)
        self._batch.append(partial(self._encode, picture, change, times))
        self._tiles_in_batch += len(change.tiles)
        self.frames += frames
        if len(self._batch) >= _BATCH_PICTURES or self._tiles_in_batch >= _BATCH_TILES:
            self._encode_batch(in_background=self._has_spare_core())

    def _encode_batch(self, in_background: bool) -> None:
        batch, self._batch, self._tiles_in_batch = self._batch, [], 0

        def encode_all() -> None:
            for encode in batch:
                encode()

        self._encoding.result()
        if in_background:
            self._encoding = self._thread.submit(encode_all)
        else:
            encode_all()

    def _encode(self, picture: YuvFrame, change: Change, times: range) -> None:
        if len(change.tiles):
            picture.apply(change)
            self._entries[*change.tiles.T] = tree_entries(refinement_of(change.luma))
        frame = picture.frame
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
