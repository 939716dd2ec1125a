import sys
from pathlib import Path

import click

from netlecture.catalog import course_lessons, find
from netlecture.theme import THEMES


@click.group()
def main() -> None: ...


@main.command()
@click.argument("lessons", nargs=-1)
@click.option("--theme", default="dark")
@click.option("--sheets", type=Path)
def check(lessons, theme, sheets):
    from netlecture.build.workers import TaskError, run_all
    from netlecture.checks.task import CheckTask
    from netlecture.speech.narrator import Narrator

    known = course_lessons()
    sources = [find(n, known) for n in lessons] or known
    bad = 0
    for done in run_all(
        {
            s.id: CheckTask(s, THEMES[theme], Narrator(), sheets and sheets / f"{s.id}-{theme}")
            for s in sources
        },
        2,
    ):
        if isinstance(done.result, TaskError):
            print(done.name, done.result)
            bad = 1
            continue
        for f in done.result.faults:
            print(f"{done.name}: {f}")
            bad = 1
        print(f"{done.name}: {done.result.summary}")
    sys.exit(bad)
