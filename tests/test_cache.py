import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from netlecture import cache
from netlecture.errors import InputError

LARGE = bytes(300_000)


@pytest.fixture
def small_cache(tmp_path, monkeypatch):
    """It has room for three large entries, and is pruned at every write."""
    monkeypatch.setenv("NETLECTURE_CACHE", str(tmp_path))
    monkeypatch.setenv("NETLECTURE_CACHE_MB", "1")
    monkeypatch.setattr(cache, "_BETWEEN_PRUNINGS", 0)
    return tmp_path


def let_pass(folder, seconds):
    for path in folder.glob("*/*"):
        os.utime(path, (time.time(), path.stat().st_mtime - seconds))


def test_what_has_been_unused_longest_goes_first_but_small_notes_stay(small_cache):
    cache.store(b"/a/lesson", "note")
    for name in "abc":
        let_pass(small_cache, 10)
        cache.store(LARGE, name)
    let_pass(small_cache, 10)
    cache.recall("a")
    cache.store(LARGE, "d")
    assert [name for name in [*"abcd", "note"] if cache.recall(name)] == [*"acd", "note"]


def test_small_entries_are_bounded_too(small_cache, monkeypatch):
    monkeypatch.setattr(cache, "_BLOCK", 400_000)
    for number in range(5):
        cache.store(b"note", number)
    assert len([*small_cache.glob("kept/*")]) == 2


def test_old_locks_and_partial_files_go_and_nothing_of_anyone_elses(small_cache):
    cache.store(b"", "first")
    old = [f"locks/{'a' * 64}", f"kept/{'a' * 64}.1f.partial"]
    new = [name.replace("a" * 64, "b" * 64) for name in old]
    foreign = ["kept/thesis.partial", "kept/thesis.pdf", "locks/bicycle.jpg"]
    for name in (*old, *foreign):
        (small_cache / name).write_bytes(4 * LARGE)
    let_pass(small_cache, 7200)
    for name in new:
        (small_cache / name).touch()
    cache.store(b"", "second")
    left = [name for name in (*old, *new, *foreign) if (small_cache / name).exists()]
    assert left == [*new, *foreign]


def test_it_is_pruned_only_once_in_a_while(small_cache, monkeypatch):
    monkeypatch.setattr(cache, "_BETWEEN_PRUNINGS", 60)
    for number in range(5):
        cache.store(LARGE, number)
    assert len([*small_cache.glob("kept/*")]) == 5
    let_pass(small_cache, 61)
    cache.store(LARGE, 5)
    assert len([*small_cache.glob("kept/*")]) == 3


def test_builds_that_prune_each_others_entries_still_get_their_own(small_cache):
    def is_right(number):
        content = bytes([number % 7]) * 300_000
        return cache.recall_or_share_out([(lambda: content, number % 7)]) == [content]

    with ThreadPoolExecutor(4) as builds:
        assert all(builds.map(is_right, range(100)))


@pytest.mark.parametrize("size", ["2GB", "-1", "1.5"])
def test_a_size_that_is_no_number_is_refused(small_cache, monkeypatch, size):
    monkeypatch.setenv("NETLECTURE_CACHE_MB", size)
    with pytest.raises(InputError, match=f"NETLECTURE_CACHE_MB: '{size}' is not a whole number"):
        cache.why_unusable()


def test_work_that_another_holds_too_long_is_done_anyway(tmp_path, monkeypatch):
    monkeypatch.setenv("NETLECTURE_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "_PATIENCE", 0.01)
    order = []

    def made(name):
        order.append(name)
        return name.encode()

    def while_holding_the_first():
        wanted = [(lambda: made("first"), 1), (lambda: made("second"), 2)]
        return b" ".join(cache.recall_or_share_out(wanted))

    assert cache.recall_or_share_out([(while_holding_the_first, 1)]) == [b"first second"]
    assert order == ["second", "first"]
