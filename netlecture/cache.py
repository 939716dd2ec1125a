"""Spoken sentences, training runs and stills, kept on disk for all builds of one user."""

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
    path = _path(key)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(hashlib.sha256(content).digest() + content)
        partial.replace(path)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path.parent)) from None


def recall_or_make(make: Callable[[], bytes], *key: object) -> bytes:
    """For what is merely slow to make again, so a cache that cannot be written is no error."""
    if (content := recall(*key)) is None:
        content = make()
        with suppress(OSError):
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


def _path(key: tuple[object, ...]) -> Path:
    return cache_folder() / "kept" / hashlib.sha256(repr(key).encode()).hexdigest()
