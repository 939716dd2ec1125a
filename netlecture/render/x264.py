"""Sets x264 up for pictures that are mostly flat and mostly still.

Flat blocks need a finer quantiser than the rest, or fades and motion leave traces on them. x264
offers that only with rate control, which studies every frame at a third of the whole cost, unless
it is given the log of a first pass. So it gets a blank log, and a bit rate so low that every frame
has the coarsest quantiser allowed.
"""

from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from av import VideoCodecContext
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

from netlecture.quality import Quality
from netlecture.render.yuv import LAYOUT

MOST_FRAMES = 600
"""What one encoder can take. Its first frame is its only key frame."""

_KEY_FRAME_QUANTISER, _QUANTISER = 17, 23
_PARAMETERS = (
    # x264's bytes depend on its thread count, and shots are joined by copying their packets.
    "threads=1:stitchable=1",
    # Without B-frames, a clip can end on any frame.
    f"bframes=0:keyint={MOST_FRAMES}:scenecut=0",
    f"bitrate=1:qblur=0:qpmax={_QUANTISER}:zones=0,0,q={_KEY_FRAME_QUANTISER}",
    "aq-mode=1:aq-strength=1.4",
    # These shrink the file, and cost time only where the picture moves.
    "cabac=1:me=hex:partitions=i4x4,p8x8:8x8dct=1",
)


def open_x264(codec: VideoCodecContext, quality: Quality) -> None:
    codec.width, codec.height, codec.pix_fmt = quality.width, quality.height, LAYOUT
    codec.framerate, codec.time_base = Fraction(quality.fps), Fraction(1, quality.fps)
    codec.colorspace, codec.color_range = Colorspace.ITU709, ColorRange.MPEG
    codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
    with TemporaryDirectory(prefix="netlecture-") as folder:
        log = Path(folder, "first-pass.log")
        log.write_text(_blank_log(quality))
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
