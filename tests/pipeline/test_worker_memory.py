import platform

import pytest

from netlecture.pipeline.pool import run_alone

BLOCK = 64 << 20


def pages_faulted_by_each_block():
    import resource

    counts = []
    for _ in range(4):
        before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        assert len(b"x" * BLOCK) == BLOCK
        counts.append(resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before)
    return counts


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is set up")
def test_a_worker_reuses_a_large_block_that_it_has_freed():
    first, *later = run_alone(pages_faulted_by_each_block)
    assert max(later) < first / 10
