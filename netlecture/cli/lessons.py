"""The commands for finding, starting and checking lessons."""

import json
import re
import shutil
import textwrap
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from netlecture.cli.options import course_option, course_with, jobs_option, theme_option
from netlecture.core.catalog import EXAMPLES, course_lessons
from netlecture.errors import InputError, TaskError, suggestion
from netlecture.notation import counted
from netlecture.script.copying import copy_lesson
from netlecture.script.titles import title_of
from netlecture.system import command_line, route_to


@click.command("list")
@course_option
def list_lessons(course: Path | None) -> None:
    """Show the ids and titles of the course's lessons."""
    lessons = course_with(course).lessons
    width = max(len(source.id) for source in lessons)
    for position, source in enumerate(lessons, 1):
        click.echo(f"{position:2}  {source.id:{width}}  {title_of(source)}")


@click.command()
@click.argument("lessons", nargs=-1, metavar="[LESSON|FILE]...")
@theme_option
@click.option(
    "--sheets",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="Write contact sheets here.",
)
@jobs_option
@course_option
def check(
    lessons: tuple[str, ...], theme: str | None, sheets: Path | None, jobs: int, course: Path | None
) -> int:
    """Play lessons without encoding, and report what could not be read or heard."""
    from netlecture.pipeline.pool import run_each
    from netlecture.pipeline.tasks.check import Verdict, verdict_on
    from netlecture.pipeline.validate import validate_lesson
    from netlecture.speech.narrator import Narrator

    settings = course_with(course, theme=theme)
    narrator = Narrator(None, settings.pronunciations, settings.speaking_rate)
    sources = settings.select(lessons) or settings.lessons
    for source in sources:
        validate_lesson(source)
    tasks = {
        source.id: partial(
            verdict_on,
            settings.in_sequence(source),
            settings.palette,
            narrator,
            sheets and sheets / f"{source.id}-{settings.theme}",
        )
        for source in sources
    }
    failures = 0

    def report(name: str, result: Verdict | TaskError) -> None:
        nonlocal failures
        faults = [str(result)] if isinstance(result, TaskError) else result.faults
        failures += bool(faults)
        for fault in faults:
            click.echo(f"{name}: {fault}")
        if not isinstance(result, TaskError):
            for note in result.notes:
                click.echo(f"{name}: note: {note}")
            click.echo(f"{name}: {'FAILED' if faults else 'ok'}; {result.summary}")

    run_each(tasks, jobs, report)
    click.echo(f"{counted(len(tasks), 'lesson')} checked, {failures} failed.")
    return 1 if failures else 0


@click.command()
@click.argument("lesson", metavar="LESSON|FILE")
@click.option("--json", "as_json", is_flag=True, help='Print a list of {"id", "text", "spoken"}.')
@course_option
def script(lesson: str, as_json: bool, course: Path | None) -> None:
    """Print a lesson's steps, with their ids, and the files to record them in."""
    from netlecture.pipeline.validate import lines_of, start_notes

    settings = course_with(course)
    (source,) = settings.select([lesson])
    lines = lines_of(settings.in_sequence(source), settings)
    start_notes(settings, source)
    if as_json:
        click.echo(json.dumps([asdict(line) for line in lines], indent=1))
    else:
        folder = settings.recordings and route_to(settings.recordings_folder(source))
        for line in lines:
            file = f"  {Path(folder, line.id)}.wav" if folder else ""
            click.echo(f"[{line.id}]{file}\n{textwrap.fill(line.text, 100)}\n")


@click.command()
@click.argument("lesson")
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), required=False)
def copy(lesson: str, folder: Path | None) -> None:
    """Copy one of the course's lessons into DIR, to edit. `examples` copies the examples."""
    known = {source.id: source.path.parent for source in course_lessons()}
    numbered = {str(number): name for number, name in enumerate(known, 1)}
    known["examples"] = EXAMPLES
    name = numbered.get(lesson) or lesson.lower()
    if name not in known:
        raise InputError(f"no lesson {lesson!r}; {suggestion(name, known)}")
    folder = folder or Path(name)
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} exists already; name a new folder, such as {folder}/{name}")
    folder.mkdir(parents=True, exist_ok=True)
    if known[name] == EXAMPLES:
        for file in filter(Path.is_file, EXAMPLES.iterdir()):
            shutil.copyfile(file, folder / file.name)
        click.echo(f"Wrote {folder}.")
        return
    copy_lesson(known[name], folder)
    typed = command_line(folder)
    click.echo(
        f"Wrote {folder}. Its words are in script.toml, and its numbers in facts.py. Next:\n"
        f"  netlecture check {typed} --sheets sheets\n  netlecture render {typed}"
    )


@click.command()
@click.argument("name")
def new(name: str) -> None:
    """Write NAME.py, a small working lesson to start from."""
    typed = Path(name.removesuffix(".py"))
    words = re.findall(r"[^\W_]+", typed.name)
    if not words:
        raise InputError(f"{name!r} has no letters; try a name such as my_lesson")
    path = typed.with_name(re.sub(r"[^\w-]+", "_", typed.name).strip("_") + ".py")
    if path.exists():
        raise InputError(f"{path} exists already; choose another name")
    title = " ".join(words[1:] if words[0].isdigit() and words[1:] else words)
    class_name = title.title().replace(" ", "")
    if not class_name.isidentifier():
        class_name = f"My{class_name}"
    template = (Path(__file__).parent / "starter_lesson.py").read_text(encoding="utf-8")
    text = template.replace("class Starter(", f"class {class_name}Lesson(")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.replace("My first lesson", title[0].upper() + title[1:]), encoding="utf-8")
    quoted = command_line(path)
    click.echo(
        f"Wrote {path}. Next:\n  netlecture check {quoted} --sheets sheets\n"
        f"  netlecture render {quoted}"
    )
