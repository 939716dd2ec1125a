"""Reads what can still be used of records that are damaged, or that earlier releases wrote.

Those records name local paths and hold the answers of the graded quiz, so none stays as it is.
"""

import json
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from netlecture.core.catalog import SCENE, SCENES, SCRIPT, id_of
from netlecture.pipeline.dependencies import hashed
from netlecture.pipeline.origin import Origin, remember_origin
from netlecture.pipeline.records import Details, Record, Seal

_LIBRARY = re.compile(r"[/\\](netmath|netlecture(?![/\\]_scenes))[/\\][\w/\\]+\.py$")


def salvaged(path: Path, out: Path) -> Record | None:
    """Which files the target made, and from which lesson. It counts as out of date."""
    data = _json_object(path)
    outputs = _part(data, "outputs", dict[str, Seal])
    if outputs is None:
        return None
    outputs = {file: seal for file, seal in outputs.items() if (out / file).exists()}
    if path.parent.name == "figures":
        # They stay of use for the video that they were made for.
        video = _part(data.get("key"), "video", str)
        return Record(key={"video": video} if video else {}, outputs=outputs)
    if path.parent.name != "videos":
        return Record(outputs=outputs)
    inputs = _part(data, "inputs", dict[str, str]) or {}
    origin = _old_origin(data, inputs, path.stem, out) or _part(
        data.get("details"), "origin", Origin
    )
    details = Details(origin=origin, old_inputs=tuple(inputs.values()))
    return Record(outputs=outputs, details=details)


def is_as_recorded(manifest: Path, video_records: Path) -> bool:
    """Whether the manifest says what old records say. The first release did not seal it."""
    lessons = _part(_json_object(manifest), "lessons", list[dict[str, Any]])
    records = (_json_object(video_records / f"{one.get('id')}.json") for one in lessons or ())
    recorded = [_part(one.get("facts"), "video", dict[str, Any]) for one in records]
    return bool(lessons == recorded)


def _old_origin(
    data: dict[str, Any], inputs: dict[str, str], lesson: str, out: Path
) -> Origin | None:
    # The first release has the source only among the inputs.
    named = (name for name in inputs if not _LIBRARY.search(name) and id_of(Path(name)) == lesson)
    source = _part(data.get("facts"), "source", str) or next(named, None)
    if not source:
        return None
    path, shipped = Path(source), SCENES / lesson / SCENE
    if {"scenes", "_scenes"} & set(path.parts[-3:]) and shipped.is_file():
        return remember_origin(shipped, out)
    files = [path, path.with_name(SCRIPT)] if path.name == SCENE else [path]
    by_path = {Path(name): digest for name, digest in inputs.items()}
    digests = [by_path[file] for file in files if file in by_path]
    return replace(remember_origin(path, out), content=hashed(digests))


def _json_object(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return {}
    return data if isinstance(data, dict) else {}


def _part(data: Any, key: str, kind: Any) -> Any:
    """`data[key]` as this type, or None."""
    try:
        return msgspec.convert(data[key], kind)
    except (KeyError, TypeError, msgspec.ValidationError):
        return None
