"""Plays an explanation without rendering it."""

import csv
from dataclasses import replace

from support import lasting_cache

from netlecture.checks.report import check_lesson
from netlecture.core.catalog import Reading, source_at
from netlecture.render.loading import lesson_from
from netlecture.theme import THEMES


def narration(source, theme="dark"):
    with lasting_cache():
        report = check_lesson(lambda: lesson_from(source), THEMES[theme])
    assert not report.faults, report.faults
    assert report.pace.longest_still <= 10 * report.timeline.fps, "too long a still"
    return " ".join(step.text for step in report.timeline.steps)


def table(path, header, rows, **reading):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return replace(source_at(path), reading=Reading(**reading))
