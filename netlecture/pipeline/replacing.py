"""Says when a video is about to give way to another lesson's, or to a poorer one."""

import re
from pathlib import Path

from netlecture.catalog import SCENE, Source, course_lessons, id_of
from netlecture.manifest import Video
from netlecture.pipeline.records import Record
from netlecture.quality import Quality


def replacement_warning(
    record: Record, source: Source, quality: Quality, narrated: bool
) -> str | None:
    if not record.details.video:
        return None
    old, origin = Video.from_entry(record.details.video), _origin(record, source.id)
    is_poorer = old.narrated > narrated or old.quality.height > quality.height
    if not is_poorer and (origin is None or _is_same_lesson(origin, source)):
        return None
    maker = f" from {_named(origin)}" if origin else ""
    return (
        f"{old.file('mp4')} is the {_kind(old.narrated, old.quality)} video of "
        f'"{old.timeline.title}"{maker}; it will be replaced by '
        f"a {_kind(narrated, quality)} one from {_named(source.path)}. "
        "To keep both, use another name or --out"
    )


def _named(path: Path) -> str:
    return f"{path.parent.name}/{path.name}" if path.name == SCENE else path.name


def _kind(narrated: bool, quality: Quality) -> str:
    return f"{'narrated' if narrated else 'silent'} {quality.height}p"


def _origin(record: Record, name: str) -> Path | None:
    if record.details.source:
        return Path(record.details.source)
    # Older records have the source only among their inputs.
    library = re.compile(r"[/\\](netmath|netlecture(?![/\\]_scenes))[/\\][\w/\\]+\.py$")
    inputs = (Path(path) for path in record.inputs if not library.search(path))
    return next((path for path in inputs if id_of(path) == name), None)


def _is_same_lesson(origin: Path, source: Source) -> bool:
    """A lesson stays the same when its folder is moved, or netlecture is upgraded."""
    if origin == source.path:
        return True
    if source in course_lessons():
        return not {"scenes", "_scenes"}.isdisjoint(origin.parts[-3:])
    return origin.name == source.path.name and not origin.exists()
