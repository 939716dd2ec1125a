"""A lesson's words, and what its pictures show, as plain text."""

from collections.abc import Iterable

from netlecture.core.timeline import RECORDED, SYNTHETIC, Timeline, clock


def transcript(timeline: Timeline) -> str:
    is_mixed = {RECORDED, SYNTHETIC} <= {step.voice for step in timeline.steps}
    blocks = [timeline.title]
    for chapter, steps in timeline.by_chapter():
        blocks.append(f"[{clock(chapter.start / timeline.fps)}] {chapter.title}")
        for step in steps:
            blocks.append(step.text and f"({step.voice}) " * is_mixed + step.text)
            blocks.append(step.shows and f"[On screen: {step.shows}]")
    return "\n\n".join(filter(None, [*blocks, voice_note([timeline])])) + "\n"


def voice_note(timelines: Iterable[Timeline]) -> str:
    voices = {step.voice for timeline in timelines for step in timeline.steps}
    if {RECORDED, SYNTHETIC} <= voices:
        return "The voice is partly recorded and partly synthetic; the transcript says where."
    if SYNTHETIC in voices:
        return "The voice is synthetic."
    return "The voice is recorded." if RECORDED in voices else ""
