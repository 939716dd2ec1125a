"""Sets x264 up for pictures that are mostly flat and mostly still.

Flat tiles need a finer quantiser than the rest, or fades and motion leave traces on them. x264
would study the whole of every frame to choose them, unless it is given the files of a first pass.
So it gets a blank log, a bit rate so low that every frame has the coarsest quantiser allowed, and
our own refinement for each tile, as its "macroblock tree".
"""

from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from av import Packet, VideoCodecContext, VideoFrame, VideoStream
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc
from numpy.typing import NDArray

from netlecture.core.quality import Quality
from netlecture.render.yuv import LAYOUT
from netmath import Floats

MOST_FRAMES = 600
"""What one run can take. Its first frame is its only key frame."""

_KEY_FRAME_QUANTISER, _QUANTISER = 17, 23
_PARAMETERS = (
    # x264's bytes depend on its thread count, and shots are joined by copying their packets.
    "threads=1:stitchable=1",
    # Without B-frames, a clip can end on any frame.
    "bframes=0",
    # With a finite interval, x264 silently drops the tree.
    "mbtree=1:keyint=infinite:scenecut=0",
    f"bitrate=1:qblur=0:qpmax={_QUANTISER}:zones=0,0,q={_KEY_FRAME_QUANTISER}",
    # These shrink the file, and cost time only where the picture moves.
    "cabac=1:me=hex:partitions=i4x4:8x8dct=1",
)
_KEY_FRAME, _OTHER_FRAME = b"\2", b"\0"


def tree_entries(refinements: Floats) -> NDArray[np.int16]:
    """From the number of steps by which each tile's quantiser is finer than the frame's."""
    return (-256 * refinements).astype(">i2")


class X264Run:
    def __init__(self, codec: VideoCodecContext, quality: Quality) -> None:
        self._folder = TemporaryDirectory(prefix="netlecture-", ignore_cleanup_errors=True)
        log = Path(self._folder.name, "first-pass.log")
        log.write_bytes(_blank_log(quality).encode())
        # x264 reads a frame's entries only when it is given that frame.
        self._tree = Path(f"{log}.mbtree").open("wb")  # noqa: SIM115
        self._codec = codec
        _open(codec, quality, log)

    def encode(self, frame: VideoFrame, entries: NDArray[np.int16]) -> "list[Packet[VideoStream]]":
        self._tree.write((_OTHER_FRAME if self._tree.tell() else _KEY_FRAME) + entries.tobytes())
        self._tree.flush()
        return self._codec.encode(frame)

    def last_packets(self) -> "list[Packet[VideoStream]]":
        return self._codec.encode(None)

    def close(self) -> None:
        with self._folder:
            self._tree.close()


def set_format(codec: VideoCodecContext, quality: Quality) -> None:
    codec.width, codec.height, codec.pix_fmt = quality.width, quality.height, LAYOUT
    codec.framerate, codec.time_base = Fraction(quality.fps), Fraction(1, quality.fps)
    codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
    codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709


def _open(codec: VideoCodecContext, quality: Quality, log: Path) -> None:
    set_format(codec, quality)
    codec.options = {
        "preset": "ultrafast",
        "flags": "+global_header+pass2",
        "stats": str(log),
        "mb_info": "1",
        "x264-params": ":".join(_PARAMETERS),
    }
    codec.open()


def _blank_log(quality: Quality) -> str:
    costs = "dur:2 cpbdur:2 q:20 aq:20 tex:1000 mv:0 misc:0 imb:0 pmb:0 smb:0 d:- ref:0"
    frames = (f"in:{n} out:{n} type:{'P' if n else 'I'} {costs} ;\n" for n in range(MOST_FRAMES))
    header = f"#options: {quality.width}x{quality.height} timebase=1/{quality.fps} \n"
    return header + "".join(frames)
