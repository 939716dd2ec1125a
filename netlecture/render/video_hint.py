"""Tells x264 which tiles of a frame changed, so that it need not search the others.

FFmpeg takes this as a frame's "video hint". PyAV can read such side data but not attach it, so
this calls FFmpeg itself. Where PyAV is not built as expected, frames go without: that is slower.
"""

import ctypes
from functools import cache
from pathlib import Path

import av
import numpy as np
from av.frame import Frame
from av.sidedata.sidedata import Type

from netlecture.render.tiles import TILE
from netmath import Ints

_RECTANGLES_HAVE_CHANGED = 1


class _PyAVFrame(ctypes.Structure):
    """As av/frame.pxd declares it."""

    _fields_ = (
        ("python_header", ctypes.c_byte * object.__basicsize__),
        ("methods", ctypes.c_void_p),
        ("ptr", ctypes.POINTER(ctypes.c_void_p)),
        ("time_base", ctypes.c_int * 2),
        ("is_read_only", ctypes.c_int),
    )


class _AVVideoHint(ctypes.Structure):
    """As libavutil/video_hint.h declares it."""

    _fields_ = (
        ("nb_rects", ctypes.c_size_t),
        ("rect_offset", ctypes.c_size_t),
        ("rect_size", ctypes.c_size_t),
        ("type", ctypes.c_int),
    )


def set_changed_tiles(frame: av.VideoFrame, tiles: Ints) -> None:
    """`tiles` has a row and a column for each."""
    if not (ffmpeg := _ffmpeg()):
        return
    pointer = _PyAVFrame.from_address(id(frame)).ptr
    ffmpeg.av_frame_remove_side_data(pointer, Type.VIDEO_HINT.value)
    hint = ffmpeg.av_video_hint_create_side_data(pointer, ctypes.c_size_t(len(tiles))).contents
    hint.type = _RECTANGLES_HAVE_CHANGED
    rectangles = np.full((len(tiles), 4), TILE, np.uint32)
    rectangles[:, :2] = TILE * tiles[:, ::-1]
    start = ctypes.addressof(hint) + hint.rect_offset
    ctypes.memmove(start, rectangles.tobytes(), rectangles.nbytes)


@cache
def _ffmpeg() -> ctypes.CDLL | None:
    """The FFmpeg that PyAV is linked to, if a frame can be handed to it."""
    # Windows finds a function only in the library that defines it, and not through PyAV's.
    bundled = Path(av.__file__).parents[1].glob("av.libs/avutil-*.dll")
    library = ctypes.CDLL(str(next(bundled, av.frame.__file__)))
    if Frame.__basicsize__ != ctypes.sizeof(_PyAVFrame):
        return None
    probe = av.VideoFrame(TILE, TILE)
    # FFmpeg's frame starts with the address of its first plane.
    is_found = _PyAVFrame.from_address(id(probe)).ptr[0] == probe.planes[0].buffer_ptr
    if not (is_found and hasattr(library, "av_video_hint_create_side_data")):
        return None
    library.av_video_hint_create_side_data.restype = ctypes.POINTER(_AVVideoHint)
    return library
