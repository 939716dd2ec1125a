"""Some steps of a lesson as a file of their own: a figure, a GIF or a clip."""

from pathlib import Path

from msgspec.structs import replace

from netlecture.core.catalog import Source, lesson_folder
from netlecture.core.timeline import Timeline
from netlecture.errors import InputError, suggestion
from netlecture.pipeline.tasks.figures import last_pictures
from netlecture.pipeline.tasks.video import VideoSettings, draw, plan, play_to, sound
from netlecture.script.words import load_script


def export_steps(settings: VideoSettings, chosen: str | None, path: Path) -> list[str]:
    """Writes the file, and returns any notes. Its folder is scratch space."""
    if path.suffix == ".mp4":
        _write_clip(settings, chosen, path)
    elif path.suffix == ".gif":
        _write_gif(settings, chosen, path)
    else:
        return _write_figure(settings, chosen, path)
    return []


def _write_gif(settings: VideoSettings, chosen: str | None, path: Path) -> None:
    from netlecture.render.gif import GIF, Flipbook

    settings = replace(settings, quality=GIF)
    flipbook = Flipbook(_steps(chosen, plan(settings).timeline))
    play_to(flipbook, settings)
    flipbook.save(path)


def _write_figure(settings: VideoSettings, chosen: str | None, path: Path) -> list[str]:
    timeline, snapshots = last_pictures(settings)
    steps = _steps(chosen or _key_move(settings.source, timeline), timeline)
    if len(steps) > 1:
        raise InputError(f"a {path.suffix} file holds one step; for {chosen}, use .gif or .mp4")
    snapshot = snapshots[steps.start]
    snapshot.save(path)
    if snapshot.raster is None or path.suffix == ".png":
        return []
    return ["the step has an image, a gradient or a moving camera, so the file holds pixels"]


def _write_clip(settings: VideoSettings, chosen: str | None, path: Path) -> None:
    from netlecture.publish.mp4 import Part, join, splice

    planned, folder = plan(settings), path.parent / "shots"
    steps = _steps(chosen, planned.timeline)
    # The closing hold is a shot of its own.
    is_to_the_end = steps.stop == len(planned.timeline.steps)
    shots = range(steps.start, len(planned.shots) if is_to_the_end else steps.stop)
    folder.mkdir()
    drawn = draw(settings, planned, shots, folder).plan
    timeline = drawn.timeline.excerpt(steps)
    part = Part(folder / "picture.mp4", folder / "sound.m4a", timeline)
    pieces = [(folder / f"{n}.mp4", range(drawn.shots[n].frames)) for n in shots]
    splice(part.picture, pieces, timeline.fps)
    sound(settings, timeline, part.sound)
    languages = [translation.language for translation in settings.translations]
    join(path, timeline.title, [part], [(0, timeline.title)], settings.language, languages)


def _key_move(source: Source, timeline: Timeline) -> str:
    folder = lesson_folder(source.path)
    name = load_script(folder, source.adaptation).key_move if folder else ""
    is_played = name and any(step.id == name for step in timeline.steps)
    return name if is_played else str(len(timeline.steps))


def _steps(chosen: str | None, timeline: Timeline) -> range:
    """From a step's id or number, or two with .. between; an end that is left out is open."""
    ids = [step.id or str(number) for number, step in enumerate(timeline.steps, 1)]

    def index(name: str) -> int:
        if name in ids:
            return ids.index(name)
        if not name.isdecimal():
            raise InputError(f"no step {name!r}; {suggestion(name, ids)}")
        if not 1 <= int(name) <= len(ids):
            raise InputError(f"no step {name}; the steps are 1 to {len(ids)}")
        return int(name) - 1

    first, dots, last = (part.strip() for part in (chosen or "..").partition(".."))
    start = index(first or "1")
    end = index(last or str(len(ids))) if dots else start
    if end < start:
        raise InputError(f"step {first} comes after step {last}; write {last}..{first}")
    return range(start, end + 1)
