"""Times `netlecture render` beside stock `manim render`, and compares their pictures. Linux only.

Arguments: lesson ids. With none, or with "all", it takes the whole course.
"""

import ctypes
import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from similarity import ssim_against_lossless

from netlecture.catalog import Source, course_lessons, find

OURS = ["netlecture", "render", "--voice", "none", "--videos-only"]
STOCK = ["manim", "render", "--silent", "--resolution", "1920,1080", "--fps", "30"]
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float


def timed(command: list[str], folder: Path) -> Cost:
    """The cost of a Python module's run in a new folder, with every process that it starts."""
    folder.mkdir()
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    # Stock Manim runs as a user would run it, without this script's limit on threads.
    env = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    subprocess.run(
        [sys.executable, "-m", *command], cwd=folder, env=env, check=True, capture_output=True
    )
    wall = time.monotonic() - started
    with suppress(ChildProcessError):
        while True:
            os.wait()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Cost(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, wall)


def compare(source: Source, folder: Path) -> Cost:
    """Prints one lesson's row, and returns what stock Manim took."""
    stock = timed([*STOCK, str(source.path)], folder / f"stock-{source.id}")
    ours = timed([*OURS, source.id], folder / source.id)
    (stock_video,) = folder.glob(f"stock-{source.id}/media/videos/*/*/*.mp4")
    our_video = folder / source.id / "renders/videos" / f"{source.id}.mp4"
    stock_ssim, our_ssim = ssim_against_lossless(
        source, [(stock_video, "ITU601"), (our_video, "ITU709")]
    )
    print(
        f"| {source.id} | {stock.cpu:.0f} s | {ours.cpu:.0f} s | {stock.cpu / ours.cpu:.1f} "
        f"| {stock.wall:.0f} s | {ours.wall:.0f} s | {stock_ssim:.4f} | {our_ssim:.4f} "
        f"| {our_video.stat().st_size / stock_video.stat().st_size:.2f} |",
        flush=True,
    )
    return stock


def main() -> None:
    # Workers outlive their parent by a moment; adopting them keeps their time in our accounts.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    known, names = course_lessons(), sys.argv[1:] or ["all"]
    sources = known if names == ["all"] else [find(name, known) for name in names]
    print(
        "| Lesson | Stock CPU | Our CPU | Ratio | Stock wall | Our wall "
        "| Stock SSIM | Our SSIM | Size ratio |"
    )
    with TemporaryDirectory() as name:
        stock = [compare(source, Path(name)) for source in sources]
        ours = timed([*OURS, *(source.id for source in sources)], Path(name) / "together")
    cpu, wall = sum(cost.cpu for cost in stock), sum(cost.wall for cost in stock)
    print(f"Together, CPU: {cpu:.0f} s against {ours.cpu:.0f} s, ratio {cpu / ours.cpu:.1f}")
    print(f"Together, wall: {wall:.0f} s against {ours.wall:.0f} s, ratio {wall / ours.wall:.1f}")


if __name__ == "__main__":
    main()
