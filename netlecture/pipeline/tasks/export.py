"""Some of a lesson as a file of its own: a figure, a GIF or a clip."""

from pathlib import Path

import msgspec

from netlecture.core.selection import chosen_places
from netlecture.errors import InputError
from netlecture.pipeline.tasks import films
from netlecture.pipeline.tasks.figures import last_pictures
from netlecture.pipeline.tasks.video import VideoSettings


class Wanted(msgspec.Struct, frozen=True):
    """`steps` is as the user typed it."""

    steps: str | None
    is_highlight: bool
    speed: float


def export(settings: VideoSettings, wanted: Wanted, path: Path) -> list[str]:
    """Writes the file, and returns any notes. Its folder is scratch space."""
    if path.suffix not in (".gif", ".mp4"):
        return _write_figure(settings, wanted.steps, path)
    if wanted.is_highlight:
        return films.write_highlight(settings, wanted.speed, path)
    is_heard = path.suffix == ".mp4" and settings.is_narrated
    write = films.write_narrated if is_heard else films.write_silent
    write(settings, wanted.steps or "..", wanted.speed, path)
    return []


def _write_figure(settings: VideoSettings, chosen: str | None, path: Path) -> list[str]:
    from netlecture.pipeline.scripts import script_of

    timeline, snapshots = last_pictures(settings)
    script, ids = script_of(settings.source), timeline.step_ids
    if not chosen:
        chosen = script.key_move if script and script.key_move in ids else ids[-1]
    if "@" in chosen:
        raise InputError(f"a {path.suffix} file holds the end of a step, so it takes no cue")
    places = chosen_places(chosen, dict.fromkeys(ids, ()))
    if len(places) > 1:
        raise InputError(f"a {path.suffix} file holds one step; for {chosen}, use .gif or .mp4")
    snapshot = snapshots[ids.index(places[0].step)]
    snapshot.save(path)
    if snapshot.raster is None or path.suffix == ".png":
        return []
    return ["the step has an image, a gradient or a moving camera, so the file holds pixels"]
