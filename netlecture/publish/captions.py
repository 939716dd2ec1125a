"""Cuts narration into cues, and writes them as WebVTT and SRT."""

import html
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from netlecture.core.timeline import Sentence, Step, Timeline
from netlecture.publish.caption_text import (
    is_right_to_left,
    marked_right_to_left,
    unbreakable_parts,
    width,
)
from netlecture.speech.narrator import caption_frames
from netlecture.speech.sentences import sentences

LINE_LENGTH, LONGEST_CUE, CHARACTERS_A_SECOND = 42, 7, 20
_OPERATORS = set("=≈≠<>≤≥+−×·/")
_OPENS_PHRASE = {
    "and", "but", "or", "so", "because", "which", "that", "when", "where", "while", "if", "then",
    "until", "with", "to", "of", "in", "on", "at", "for", "from", "into", "as", "than",
}  # fmt: skip
_HIRAGANA = re.compile("[ぁ-ゖ]")
_LEANS_ON_NEXT = _OPENS_PHRASE | {"a", "an", "the", "its", "each", "every", "their", "this"}


@dataclass(frozen=True)
class Cue:
    """Times are seconds. `text` is one line or two."""

    start: float
    end: float
    text: str


def cues_of(timeline: Timeline, offset: float = 0, language: str = "") -> list[Cue]:
    """In the language of the narration, or of one of its translations."""
    fps = timeline.fps
    said = (one for step in timeline.steps for one in _sentences_in(language, step))
    spans = [
        (start, min(end, start + LONGEST_CUE * fps), text)
        for sentence in said
        for start, end, text in _timed(sentence, fps)
    ]
    # A scene's own subcaptions may overlap others, but an MP4 shows one cue at a time.
    changes = sorted({frame for span in spans for frame in span[:2]})
    cues = (
        Cue(
            offset + start / fps,
            offset + end / fps,
            "\n".join(text for first, last, text in spans if first <= start < last),
        )
        for start, end in pairwise(changes)
    )
    return [cue for cue in cues if cue.text]


def _sentences_in(language: str, step: Step) -> Sequence[Sentence]:
    """Sentence for sentence where they correspond, and otherwise spread over the step."""
    text, own = step.translations.get(language, step.text), step.sentences
    if text == step.text or not own:
        return own
    if len(parts := sentences(text)) == len(own) and all(
        width(part) * 0.6 <= width(one.text) for part, one in zip(parts, own, strict=True)
    ):
        return [Sentence(one.start, one.end, part) for part, one in zip(parts, own, strict=True)]
    return [Sentence(own[0].start, own[-1].end, text)]


def webvtt(cues: Sequence[Cue], title: str = "") -> str:
    blocks = (f"{_span(cue, '.')}\n{html.escape(cue.text, quote=False)}\n" for cue in cues)
    return "\n".join([f"WEBVTT {title.replace('-->', '→')}".strip() + "\n", *blocks])


def srt(cues: Sequence[Cue]) -> str:
    # SRT has no escapes, so an invisible word joiner breaks up what players would take as markup.
    texts = (re.sub(r"<(?=\S)|\{(?=\S)|--(?=>)", "\\g<0>\u2060", cue.text) for cue in cues)
    blocks = zip(cues, texts, strict=True)
    return "\n".join(f"{n}\n{_span(cue, ',')}\n{text}\n" for n, (cue, text) in enumerate(blocks, 1))


def _span(cue: Cue, decimal_mark: str) -> str:
    def stamp(seconds: float) -> str:
        whole, thousandths = divmod(round(seconds * 1000), 1000)
        time = f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}"
        return f"{time}{decimal_mark}{thousandths:03}"

    return f"{stamp(cue.start)} --> {stamp(cue.end)}"


def _timed(sentence: Sentence, fps: int) -> Iterator[tuple[int, int, str]]:
    """Each cue starts as near to its first word as leaves every cue time to be read."""
    parts, heard = _timed_parts(sentence)
    pieces = _pieces(parts, [frame / fps for frame in heard])
    needed = [math.ceil(width(text) * fps / CHARACTERS_A_SECOND) for _, text in pieces]
    if sum(needed) > (frames := sentence.end - sentence.start):
        needed = [share * frames // sum(needed) for share in needed]
    start = sentence.start
    for index, (last, text) in enumerate(pieces):
        latest = sentence.end - sum(needed[index + 1 :])
        end = min(max(round(heard[last]), start + needed[index]), latest)
        yield start, end, marked_right_to_left(text) if is_right_to_left(sentence.text) else text
        start = end


def _timed_parts(sentence: Sentence) -> tuple[list[str], list[float]]:
    """The parts that no line breaks, each with any space after it; their frames, and the end."""
    parts: list[str] = []
    heard: list[float] = []
    spans = pairwise([*caption_frames(sentence), sentence.end])
    for word, (start, end) in zip(sentence.text.split(), spans, strict=True):
        width_before = 0
        for part in unbreakable_parts(word, LINE_LENGTH):
            parts.append(part)
            heard.append(start + (end - start) * width_before / max(width(word), 1))
            width_before += width(part)
        parts[-1] += " "
    return parts, [*heard, sentence.end]


def _pieces(parts: list[str], times: list[float]) -> list[tuple[int, str]]:
    """The cheapest cut into cues, as (index after its last part, text)."""
    best: list[tuple[float, list[tuple[int, str]]]] = [(0, [])]
    for end in range(1, len(parts) + 1):
        options = []
        for start in range(end - 1, -1, -1):
            laid_out = _lines(parts[start:end])
            is_slow = times[end] - times[start] > LONGEST_CUE - 0.5 and start < end - 1
            if laid_out is None or is_slow:
                break
            cost, text = laid_out
            cost += 20 + (2 * _break_cost(parts, start) if start else 0) + max(0, 20 - width(text))
            options.append((best[start][0] + cost, [*best[start][1], (end, text)]))
        best.append(min(options))
    return best[-1][1]


def _lines(parts: list[str]) -> tuple[float, str] | None:
    """The best way to set these in one line or two, and its cost. None if they do not fit."""
    whole = "".join(parts).rstrip()
    if (whole_width := width(whole)) <= LINE_LENGTH:
        return 0, whole
    options, top_width = [], 0
    for index in range(1, len(parts)):
        top_width += width(parts[index - 1])
        widths = top_width - parts[index - 1].endswith(" "), whole_width - top_width
        if max(widths) <= LINE_LENGTH:
            top, bottom = "".join(parts[:index]).rstrip(), "".join(parts[index:]).rstrip()
            cost = _break_cost(parts, index) + abs(widths[0] - widths[1]) / 5
            options.append((cost, f"{top}\n{bottom}"))
    return min(options, default=None)


def _break_cost(parts: list[str], index: int) -> float:
    before, after = parts[index - 1].rstrip(), parts[index].rstrip()
    if before in _OPERATORS or after in _OPERATORS:
        return 40
    if before[-1] in ",;:.?!、。，；：？！،؛؟":
        return 0
    if not parts[index - 1].endswith(" "):
        # A Japanese phrase ends in hiragana, and the next one mostly starts in another script.
        return 8 if _HIRAGANA.match(before[-1]) and not _HIRAGANA.match(after) else 30
    if before.lower() in _LEANS_ON_NEXT:
        return 20
    return 6 if after in _OPENS_PHRASE else 12
