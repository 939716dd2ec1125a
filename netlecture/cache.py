"""What all builds of one user share: spoken sentences, training runs, stills, and what names
local paths, which an output folder must not hold."""

import hashlib
import os
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_CHECKSUM_BYTES = 32
_PATIENCE = 120
"""In seconds. The process that is waited for may have been suspended."""


def cache_folder() -> Path:
    return Path(os.environ.get("NETLECTURE_CACHE") or user_cache_path("netlecture")).absolute()


def recall(*key: object) -> bytes | None:
    """What was stored under `key`, unless it is missing or damaged."""
    try:
        stored = _path(key).read_bytes()
    except OSError:
        return None
    checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return content if hashlib.sha256(content).digest() == checksum else None


def store(content: bytes, *key: object) -> None:
    """All that is kept here can be made again, so a cache that cannot be written is no error."""
    with suppress(OSError):
        _write(content, _path(key))


def why_unusable() -> str:
    """A message for the user if the cache cannot be written, and otherwise nothing."""
    try:
        _write(b"", _path(("trial",)))
    except OSError as error:
        return (
            f"cannot write to the cache folder {cache_folder()} ({error.strerror}), so every build "
            "starts afresh; set NETLECTURE_CACHE to another folder"
        )
    return ""


def recall_or_make(make: Callable[[], bytes], *key: object) -> bytes:
    if (content := recall(*key)) is None:
        content = make()
        store(content, *key)
    return content


def recall_or_share_out(wanted: Sequence[tuple[Callable[[], bytes], object]]) -> list[bytes]:
    """Takes a maker and a key for each. Processes that want the same things divide the work."""

    def in_turn(make: Callable[[], bytes], key: object, patience: float) -> bytes | None:
        lock = FileLock(cache_folder() / "locks" / _path((key,)).name)
        try:
            lock.acquire(patience)
        except OSError:
            return None
        try:
            return recall_or_make(make, key)
        finally:
            lock.release()

    at_once = [recall(key) or in_turn(make, key, 0) for make, key in wanted]
    return [
        content or in_turn(make, key, _PATIENCE) or recall_or_make(make, key)
        for content, (make, key) in zip(at_once, wanted, strict=True)
    ]


def _write(content: bytes, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(hashlib.sha256(content).digest() + content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _path(key: tuple[object, ...]) -> Path:
    return cache_folder() / "kept" / hashlib.sha256(repr(key).encode()).hexdigest()
