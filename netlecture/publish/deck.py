"""Decks with a slide for each step, whose clip plays by itself and then holds."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from netlecture.core.manifest import Video
from netlecture.publish.powerpoint import add_clip_slide, describe, new_deck, save_deck, set_notes
from netlecture.publish.stills import background_of


def write_deck(path: Path, title: str, author: str, videos: Sequence[Video], clips: Path) -> None:
    """`clips` is the folder that the videos' slide files are relative to."""
    deck = new_deck(background_of(clips / videos[0].slide_file(0, "jpg")))
    sections = [
        (
            video.timeline.title,
            [_add_slide(deck, video, index, clips) for index in range(len(video.timeline.steps))],
        )
        for video in videos
    ]
    save_deck(deck, path, title, author, sections)


def _add_slide(deck: Any, video: Video, index: int, clips: Path) -> int:
    timeline = video.timeline
    step, chapter = timeline.steps[index], timeline.chapter_at(timeline.steps[index].start)
    heading = timeline.title
    if chapter.title != timeline.title:
        heading += f": {chapter.title}"
    # A poster shows for a moment before its clip plays, so an answer keeps its question's.
    poster = clips / video.slide_file(index - timeline.is_answer(index), "jpg")
    clip, seconds = clips / video.slide_file(index, "mp4"), len(timeline.clip(index)) / timeline.fps
    slide, movie = add_clip_slide(deck, f"{heading} ({index + 1})", clip, poster, seconds)
    describe(movie, f"Animation. {step.shows or step.text or heading}")
    answer = f"\nAnswer: {timeline.answer_to(step)}" if step.is_question else ""
    set_notes(slide, step.text + answer)
    return int(slide.slide_id)
