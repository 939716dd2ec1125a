"""What all builds of one user share: spoken sentences, training runs, stills, and what names
local paths, which an output folder must not hold."""

import hashlib
import os
import re
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from netlecture.errors import InputError

_CHECKSUM_BYTES = 32
_PATIENCE = 120
"""In seconds. The process that is waited for may have been suspended."""

_USUAL_MEGABYTES = 2000
_BLOCK = 4096
"""In bytes. No file takes less of a disk."""

_BETWEEN_PRUNINGS, _ABANDONED_AFTER = 60, 3600
"""In seconds."""

_ENTRY, _PARTIAL = re.compile(r"[0-9a-f]{64}"), re.compile(r"[0-9a-f]{64}\.[0-9a-f]+\.partial")


def cache_folder() -> Path:
    return Path(os.environ.get("NETLECTURE_CACHE") or user_cache_path("netlecture")).absolute()


def recall(*key: object) -> bytes | None:
    """What was stored under `key`, unless it is missing or damaged."""
    path = _path(key)
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        # Its time of change stands for its last use, which many disks do not record.
        os.utime(path)
    checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return content if hashlib.sha256(content).digest() == checksum else None


def store(content: bytes, *key: object) -> None:
    """All that is kept here can be made again, so a cache that cannot be written is no error."""
    with suppress(OSError):
        _write(content, _path(key))
        _prune_if_due()


def why_unusable() -> str:
    """A message for the user if the cache cannot be written, and otherwise nothing."""
    _most_bytes()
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
    from filelock import FileLock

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


def _most_bytes() -> int:
    typed = os.environ.get("NETLECTURE_CACHE_MB", "").strip() or str(_USUAL_MEGABYTES)
    if not typed.isdecimal():
        raise InputError(f"NETLECTURE_CACHE_MB: {typed!r} is not a whole number, such as 2000")
    return int(typed) * 10**6


def _prune_if_due() -> None:
    """It needs no lock: an entry is read in one go, and whoever finds it gone makes it again."""
    most, stamp = _most_bytes(), cache_folder() / "locks" / "pruned"
    if stamp.exists() and abs(time.time() - stamp.stat().st_mtime) < _BETWEEN_PRUNINGS:
        return
    stamp.parent.mkdir(exist_ok=True)
    stamp.touch()
    for path, status in (*_files("locks", _ENTRY), *_files("kept", _PARTIAL)):
        if time.time() - status.st_mtime > _ABANDONED_AFTER:
            _delete(path)
    # The smallest go last: they free next to nothing, and only they say where a lesson's files are.
    entries = sorted(
        (status.st_size < _BLOCK, status.st_mtime, max(status.st_size, _BLOCK), path)
        for path, status in _files("kept", _ENTRY)
    )
    total = sum(size for _, _, size, _ in entries)
    for _, _, size, path in entries:
        if total > most and _delete(path):
            total -= size


def _files(folder: str, name: re.Pattern[str]) -> Iterator[tuple[Path, os.stat_result]]:
    """Only ours, since NETLECTURE_CACHE may name a folder that holds other things."""
    for path in (cache_folder() / folder).iterdir():
        if name.fullmatch(path.name):
            with suppress(FileNotFoundError):
                yield path, path.stat()


def _delete(path: Path) -> bool:
    """Windows refuses while another process has the file open."""
    try:
        path.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def _path(key: tuple[object, ...]) -> Path:
    return cache_folder() / "kept" / hashlib.sha256(repr(key).encode()).hexdigest()
