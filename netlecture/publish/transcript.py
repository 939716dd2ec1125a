"""A lesson's words as plain text."""

from netlecture.timeline import Timeline, clock

SYNTHETIC_VOICE = "The voice is synthetic."


def transcript(timeline: Timeline, narrated: bool) -> str:
    blocks = [timeline.title]
    for chapter, steps in timeline.by_chapter():
        blocks.append(f"[{clock(chapter.start / timeline.fps)}] {chapter.title}")
        blocks += [step.text for step in steps if step.text]
    return "\n\n".join([*blocks, *[SYNTHETIC_VOICE] * narrated]) + "\n"
