"""A lesson's sound: each sentence at its frame, at −16 LUFS, as AAC."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from pathlib import Path

import av
import numpy as np

from netlecture.core.timeline import RECORDED, Timeline
from netlecture.speech.recordings import Recording
from netlecture.speech.speaker import Samples, Speaker

SAMPLE_RATE = 48_000
LOUDNESS = -16.0
_SILENCE, _WITH_HEADROOM = -69.0, -26.0
_LIMITER = "limit=0.8:level=false:latency=true"

Clip = tuple[int, Callable[[], Iterable[Samples]]]
"""The frame at which it starts, and a function that gives its samples, in pieces."""


def write_soundtrack(
    path: Path,
    timeline: Timeline,
    speaker: Speaker | None,
    recordings: Mapping[str, Recording] | None = None,
) -> None:
    """Without a voice the track is silent, so that all videos have the same streams."""
    rate = speaker.sample_rate if speaker and not recordings else SAMPLE_RATE
    clips = [*(_mixed(timeline, speaker, recordings) if recordings else _spoken(timeline, speaker))]

    def frames() -> Iterator[av.AudioFrame]:
        return _frames(_pieces(clips, timeline, rate), rate)

    gain, is_heard = 0.0, bool(speaker or recordings)
    # Twice, because the limiter takes back a little of the first gain.
    for _ in range(2 * is_heard):
        heard = loudness(_levelled(frames(), gain))
        gain += LOUDNESS - heard if heard > _SILENCE else 0
    _write_aac(path, _levelled(frames(), gain) if is_heard else frames())


def change_speed(path: Path, speed: float) -> None:
    """The voice keeps its pitch."""
    hastened = path.with_stem("hastened")
    with av.open(str(path)) as source:
        _write_aac(hastened, _filtered(source.decode(audio=0), [("atempo", str(speed))]))
    hastened.replace(path)


def _write_aac(path: Path, frames: Iterable[av.AudioFrame]) -> None:
    with av.open(str(path), "w", format="mp4") as container:
        stream = container.add_stream("aac", SAMPLE_RATE, options={"aac_coder": "fast"})
        stream.layout, stream.bit_rate = "mono", 72_000
        for frame in frames:
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))


def loudness(frames: Iterable[av.AudioFrame]) -> float:
    """Integrated loudness in LUFS (ITU-R BS.1770)."""
    reading = _SILENCE - 1
    for frame in _filtered(frames, [("ebur128", "metadata=1")]):
        reading = float(frame.metadata.get("lavfi.r128.I", reading))
    return reading


def _levelled(frames: Iterable[av.AudioFrame], gain: float) -> Iterator[av.AudioFrame]:
    return _filtered(frames, [("volume", f"{gain:.2f}dB"), ("alimiter", _LIMITER)])


def _spoken(timeline: Timeline, speaker: Speaker | None) -> Iterator[Clip]:
    for sentence in timeline.sentences:
        if speaker and sentence.spoken:
            yield sentence.start, partial(_said, speaker, sentence.spoken)


def _said(speaker: Speaker, spoken: str) -> list[Samples]:
    return [speaker.samples(spoken)]


def _mixed(
    timeline: Timeline, speaker: Speaker | None, recordings: Mapping[str, Recording]
) -> Iterator[Clip]:
    """Recorded and synthetic steps, all equally loud."""
    for number, step in enumerate(timeline.steps, 1):
        if step.voice == RECORDED:
            recording = recordings[step.id.lower() or str(number)]
            yield _at_one_level((step.start, recording.pieces), SAMPLE_RATE)
        for sentence in step.sentences:
            if speaker and sentence.spoken:
                clip = sentence.start, partial(_said, speaker, sentence.spoken)
                yield _at_one_level(clip, speaker.sample_rate)


def _at_one_level(clip: Clip, rate: int) -> Clip:
    start, pieces = clip
    heard = loudness(_frames(pieces(), rate))
    gain = _WITH_HEADROOM - heard if heard > _SILENCE else 0
    stages = [("volume", f"{gain:.2f}dB"), ("aformat", f"s16:{SAMPLE_RATE}")]

    def levelled() -> Iterator[Samples]:
        for frame in _filtered(_frames(pieces(), rate), stages):
            yield np.asarray(frame.to_ndarray()[0], np.int16)

    return start, levelled


def _frames(pieces: Iterable[Samples], rate: int) -> Iterator[av.AudioFrame]:
    position = 0
    for samples in pieces:
        if len(samples):
            frame = av.AudioFrame.from_ndarray(samples[None], format="s16", layout="mono")
            frame.sample_rate, frame.time_base, frame.pts = rate, Fraction(1, rate), position
            position += len(samples)
            yield frame


def _pieces(clips: Iterable[Clip], timeline: Timeline, rate: int) -> Iterator[Samples]:
    def silence(count: int) -> Iterator[Samples]:
        return (np.zeros(min(rate, left), np.int16) for left in range(count, 0, -rate))

    position = 0
    for frame, speech in clips:
        start = max(frame * rate // timeline.fps, position)
        yield from silence(start - position)
        position = start
        for piece in speech():
            yield piece
            position += len(piece)
    yield from silence(timeline.frames * rate // timeline.fps - position)


def _filtered(
    frames: Iterable[av.AudioFrame], filters: list[tuple[str, str]]
) -> Iterator[av.AudioFrame]:
    graph = None
    for frame in frames:
        if graph is None:
            graph = av.filter.Graph()
            source = graph.add_abuffer(
                sample_rate=frame.sample_rate,
                format=frame.format.name,
                layout=frame.layout.name,
                time_base=frame.time_base,
            )
            stages = (graph.add(*stage) for stage in filters)
            graph.link_nodes(source, *stages, graph.add("abuffersink")).configure()
        graph.push(frame)
        yield from _ready(graph)
    if graph:
        graph.push(None)
        yield from _ready(graph)


def _ready(graph: av.filter.Graph) -> Iterator[av.AudioFrame]:
    while True:
        try:
            frame = graph.pull()
        except (BlockingIOError, EOFError):
            return
        assert isinstance(frame, av.AudioFrame)
        yield frame
