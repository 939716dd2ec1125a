"""Joins and cuts MP4 files by copying packets, never by encoding again."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any

import av
import langcodes
from av.container import OutputContainer
from av.stream import Stream

from netlecture.core.adaptation import Language
from netlecture.core.timeline import Timeline
from netlecture.publish.captions import Cue, cues_of

_AAC_PACKET = 1024
_SUBTITLE_TICK = Fraction(1, 48_000)
"""With milliseconds, FFmpeg writes empty samples between cues that touch."""
_SUBTITLE_STYLE = b"""[Script Info]
ScriptType: v4.00+
PlayResX: 384
PlayResY: 288

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, BackColour, Alignment
Style: Default,Arial,12,&Hffffff,&H0,2

[Events]
Format: Layer, Start, End, Style, Text
"""


@dataclass(frozen=True)
class Part:
    picture: Path
    sound: Path
    timeline: Timeline


def join(
    path: Path,
    title: str,
    parts: Sequence[Part],
    chapters: Sequence[tuple[int, str]],
    language: str = "en",
    translations: Sequence[Language] = (),
) -> None:
    """The parts in a row, with their captions, and with chapters as (frame, title)."""
    fps = parts[0].timeline.fps
    with (
        _writing(path) as output,
        av.open(str(parts[0].picture)) as picture,
        av.open(str(parts[0].sound)) as sound,
    ):
        video = output.add_stream_from_template(picture.streams.video[0])
        audio = output.add_stream_from_template(sound.streams.audio[0])
        timelines = [part.timeline for part in parts]
        subtitles = [
            _subtitle_packets(output, cues, track)
            for track in (Language(language, ""), *translations)
            if (cues := joined_cues(timelines, track.tag if track.name else ""))
        ]
        output.metadata["title"] = title
        audio.metadata["language"] = _three_letters(language)
        ends = [*(start for start, _ in chapters[1:]), sum(p.timeline.frames for p in parts)]
        output.set_chapters(
            [
                {
                    "id": n,
                    "start": start,
                    "end": end,
                    "time_base": Fraction(1, fps),
                    "metadata": {"title": name},
                }
                for n, ((start, name), end) in enumerate(zip(chapters, ends, strict=True))
            ]
        )
        streams = _picture_packets(parts, video), _sound_packets(parts, audio), *subtitles
        for packet in heapq.merge(*streams, key=_seconds):
            output.mux(packet)


def joined_cues(timelines: Sequence[Timeline], language: str = "") -> list[Cue]:
    cues, frames = [], 0
    for timeline in timelines:
        cues += cues_of(timeline, frames / timeline.fps, language)
        frames += timeline.frames
    return cues


def cut(video: Path, fps: int, clips: Sequence[tuple[Path, range]]) -> None:
    """Silent clips of these frames, in order. Each range starts on a key frame."""
    with av.open(str(video)) as source:
        stream = source.streams.video[0]
        packets = enumerate(packet for packet in source.demux(stream) if packet.size)
        for path, frames in clips:
            with _writing(path) as output:
                copy = output.add_stream_from_template(stream)
                # With the whole video's bit rate in its header, any edit would change every clip.
                copy.codec_context.bit_rate = 0
                for frame, packet in packets:
                    if frame in frames:
                        output.mux(
                            _retimed(packet, copy, frame - frames.start, 1, Fraction(1, fps))
                        )
                    if frame == frames[-1]:
                        break


def splice(path: Path, pieces: Sequence[tuple[Path, range]], fps: int) -> None:
    """These frames of these videos in a row, silent. Each range starts on a key frame."""
    with _writing(path) as output, av.open(str(pieces[0][0])) as first:
        stream, frame = output.add_stream_from_template(first.streams.video[0]), 0
        for file, frames in pieces:
            with av.open(str(file)) as source:
                packets = (packet for packet in source.demux(video=0) if packet.size)
                for packet in islice(packets, frames.start, frames.stop):
                    output.mux(_retimed(packet, stream, frame, 1, Fraction(1, fps)))
                    frame += 1


@contextmanager
def _writing(path: Path) -> Iterator[OutputContainer]:
    options = {"movflags": "+faststart", "video_track_timescale": "30000"}
    with av.open(str(path), "w", format="mp4", options=options) as output:
        yield output


def _picture_packets(parts: Sequence[Part], stream: Stream) -> Iterator[Any]:
    frame, unit = 0, Fraction(1, parts[0].timeline.fps)
    for part in parts:
        with av.open(str(part.picture)) as source:
            for packet in source.demux(video=0):
                if packet.size:
                    yield _retimed(packet, stream, frame, 1, unit)
                    frame += 1


def _sound_packets(parts: Sequence[Part], stream: Stream) -> Iterator[Any]:
    """Each part starts on the packet nearest its first frame, so that errors never add up.

    A part's first packet only primes the decoder; it replaces the silent end of the part before.
    """
    index, seconds = -1, Fraction(0)
    for number, part in enumerate(parts, 1):
        seconds += Fraction(part.timeline.frames, part.timeline.fps)
        with av.open(str(part.sound)) as source:
            rate = source.streams.audio[0].rate
            unit = Fraction(1, rate)
            stop = round(seconds * rate / _AAC_PACKET) - (number < len(parts))
            for packet in source.demux(audio=0):
                if packet.size and index < stop:
                    yield _retimed(packet, stream, index * _AAC_PACKET, _AAC_PACKET, unit)
                    index += 1


def _subtitle_packets(
    output: OutputContainer, cues: Sequence[Cue], language: Language
) -> list[Any]:
    stream: Any = output.add_stream("mov_text")
    stream.codec_context.subtitle_header = _SUBTITLE_STYLE
    stream.time_base, stream.metadata["language"] = _SUBTITLE_TICK, _three_letters(language.tag)
    if language.name:
        stream.metadata["handler_name"] = stream.metadata["title"] = language.label
    packets = []
    for cue in cues:
        text = cue.text.encode()
        start, end = (round(seconds / _SUBTITLE_TICK) for seconds in (cue.start, cue.end))
        packet = av.Packet(len(text).to_bytes(2) + text)
        packets.append(_retimed(packet, stream, start, end - start, _SUBTITLE_TICK))
    return packets


def _seconds(packet: Any) -> float:
    unit = packet.time_base
    return float(packet.pts * unit.numerator / unit.denominator)


def _three_letters(tag: str) -> str:
    return langcodes.Language.get(tag).to_alpha3()


def _retimed(packet: Any, stream: Stream, start: int, duration: int, unit: Fraction) -> Any:
    packet.stream, packet.time_base = stream, unit
    packet.pts = packet.dts = start
    packet.duration = duration
    return packet
