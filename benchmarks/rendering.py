"""Times `netlecture render` beside stock `manim render`, and compares their pictures."""

import filecmp
import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fidelity import Fidelity, against_lossless
from runs import kept, lessons_and_folder
from timing import Cost, Run

from netlecture.core.catalog import Source

OURS = ["netlecture", "render", "--voice", "none", "--videos-only"]
STOCK = ["manim", "render", "--silent", "--resolution", "1920,1080", "--fps", "30"]
TURNS = 0.45, 0.45, 3.0
"""Seconds for our lesson, our joint build and stock's lesson. A shared machine's speed drifts, so
they take turns, of lengths that make them end at about the same time."""
TOGETHER = 4
"""So many lessons make a joint build. Their times are kept, so that a long run can be resumed."""


@dataclass(frozen=True)
class Render:
    cost: Cost
    size: int
    picture: Fidelity


@dataclass(frozen=True)
class Row:
    lesson: str
    stock: Render
    ours: Render

    def __str__(self) -> str:
        stock, ours = self.stock, self.ours
        return (
            f"| {self.lesson} | {_times(stock.cost.cpu, ours.cost.cpu)} "
            f"| {_times(stock.cost.wall, ours.cost.wall)} "
            f"| {stock.picture.psnr:.1f} | {ours.picture.psnr:.1f} "
            f"| {stock.picture.ghosts:.1f} | {ours.picture.ghosts:.1f} "
            f"| {ours.size / stock.size:.2f} |"
        )


HEADER = (
    "| Lesson | Stock CPU | Our CPU | Ratio | Stock wall | Our wall | Ratio "
    "| Stock PSNR | Our PSNR | Stock ghosts | Our ghosts | Size ratio |"
)
RANGES: dict[str, Callable[[Row], float]] = {
    "CPU ratio": lambda row: row.stock.cost.cpu / row.ours.cost.cpu,
    "Wall ratio": lambda row: row.stock.cost.wall / row.ours.cost.wall,
    "PSNR above stock's": lambda row: row.ours.picture.psnr - row.stock.picture.psnr,
    "Our ghosts": lambda row: row.ours.picture.ghosts,
    "Stock ghosts": lambda row: row.stock.picture.ghosts,
    "Size ratio": lambda row: row.ours.size / row.stock.size,
}


def _times(stock: float, ours: float) -> str:
    return f"{stock:.0f} s | {ours:.0f} s | {stock / ours:.1f}"


def _against(name: str, stock: float, ours: float) -> str:
    return f"{name}: {stock:.0f} s against {ours:.0f} s, ratio {stock / ours:.2f}"


def time_all(sources: Sequence[Source], folder: Path) -> tuple[list[tuple[Cost, Cost]], Cost]:
    """Stock's and ours for each lesson, and that of one build of them all."""
    pairs = []
    # In reverse, no lesson is followed by the one that its closing step leads to.
    with our_run(sources[::-1], folder / "together") as together:
        for source in sources:
            print(f"Timing {source.id}", file=sys.stderr)
            with (
                Run([*STOCK, str(source.path)], emptied(folder / "stock" / source.id)) as stock,
                # Listed alone, a lesson ends without its closing step, as under stock Manim.
                our_run([source], folder / "ours" / source.id) as ours,
            ):
                while not stock.cost:
                    for run, seconds in zip((ours, together, stock), TURNS, strict=True):
                        run.take_turn(seconds)
                pairs.append((stock.cost, ours.finish()))
        return pairs, together.finish()


def our_run(sources: Sequence[Source], folder: Path) -> Run:
    (emptied(folder) / "course.toml").write_text(f"lessons = {[one.id for one in sources]}")
    return Run([*OURS, "--course", "course.toml"], folder)


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def compare(source: Source, costs: tuple[Cost, Cost], folder: Path) -> Row:
    stock, ours = folder / "stock" / source.id, folder / "ours" / source.id
    video = f"renders/videos/{source.id}.mp4"
    if not filecmp.cmp(ours / video, folder / "together" / video, shallow=False):
        sys.exit(f"{source.id} differs when it is built with other lessons")
    videos = [*stock.glob("media/videos/*/*/*.mp4"), ours / video]
    with_matrices = list(zip(videos, ("ITU601", "ITU709"), strict=True))
    pictures = kept(ours / "pictures", lambda: against_lossless(source, with_matrices))
    sizes = [video.stat().st_size for video in videos]
    return Row(source.id, *map(Render, costs, sizes, pictures))


def summary(rows: Sequence[Row], together: Sequence[Cost]) -> str:
    stock, ours = [row.stock for row in rows], [row.ours for row in rows]
    cpu = [sum(render.cost.cpu for render in side) for side in (stock, ours)]
    wall = [sum(render.cost.wall for render in side) for side in (stock, ours)]
    size = sum(render.size for render in ours) / sum(render.size for render in stock)
    lines = [
        _against("Together, CPU", cpu[0], sum(one.cpu for one in together)),
        _against("Together, wall", wall[0], sum(one.wall for one in together)),
        _against("One at a time, CPU", *cpu),
        _against("One at a time, wall", *wall),
        f"Size: {size:.2f} times stock's",
    ]
    for name, measure in RANGES.items():
        ends = min(rows, key=measure), max(rows, key=measure)
        lines.append(f"{name}: " + " to ".join(f"{measure(r):.2f} ({r.lesson})" for r in ends))
    return "\n".join(lines)


def main() -> None:
    with lessons_and_folder(__doc__) as (sources, folder):
        timed, together = [], []
        for first in range(0, len(sources), TOGETHER):
            group = sources[first : first + TOGETHER]
            own = folder / "+".join(source.id for source in group)
            pairs, joint = kept(own / "costs", partial(time_all, group, own))
            timed += [(source, pair, own) for source, pair in zip(group, pairs, strict=True)]
            together.append(joint)
        with ProcessPoolExecutor() as pool:
            rows = list(pool.map(compare, *zip(*timed, strict=True)))
        print(HEADER, *rows, summary(rows, together), sep="\n")


if __name__ == "__main__":
    main()
