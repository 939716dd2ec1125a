"""Times `netlecture render` beside stock `manim render`, and compares their pictures."""

import filecmp
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from fidelity import Fidelity, against_lossless
from runs import kept, lessons_and_folder
from timing import Cost, timed

from netlecture.catalog import Source

OURS = ["netlecture", "render", "--voice", "none", "--videos-only"]
STOCK = ["manim", "render", "--silent", "--resolution", "1920,1080", "--fps", "30"]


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


def compare(source: Source, folder: Path) -> Row:
    stock, ours = folder / "stock" / source.id, folder / "ours" / source.id
    stock.mkdir(parents=True, exist_ok=True)
    ours.mkdir(parents=True, exist_ok=True)
    # Listed alone, a lesson ends without its closing step, as it does under stock Manim.
    (ours / "course.toml").write_text(f"lessons = ['{source.id}']")
    costs = [
        kept(stock / "cost", lambda: cold([*STOCK, str(source.path)], stock, "media")),
        kept(ours / "cost", lambda: cold([*OURS, "--course", "course.toml"], ours, "renders")),
    ]
    videos = [*stock.glob("media/videos/*/*/*.mp4"), ours / f"renders/videos/{source.id}.mp4"]
    with_matrices = list(zip(videos, ("ITU601", "ITU709"), strict=True))
    pictures = kept(ours / "pictures", lambda: against_lossless(source, with_matrices))
    sizes = [video.stat().st_size for video in videos]
    return Row(source.id, *map(Render, costs, sizes, pictures))


def cold(command: list[str], folder: Path, output: str) -> Cost:
    for leftover in (output, "cache"):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    return timed(command, folder)


def together(sources: Sequence[Source], folder: Path) -> Cost:
    """One build of them all. Its videos have to be those that were compared with stock's."""
    ids = [source.id for source in sources]
    build = folder / "ours" / f"together-{crc32(' '.join(ids).encode())}"
    build.mkdir(exist_ok=True)
    # In reverse, no lesson is followed by the one that its closing step leads to.
    (build / "course.toml").write_text(f"lessons = {ids[::-1]}")
    cost = kept(build / "cost", lambda: cold([*OURS, "--course", "course.toml"], build, "renders"))
    for name in ids:
        video = f"renders/videos/{name}.mp4"
        if not filecmp.cmp(build / video, folder / "ours" / name / video, shallow=False):
            sys.exit(f"{name} differs when it is built with other lessons")
    return cost


def summary(rows: Sequence[Row], whole: Cost) -> str:
    stock, ours = [row.stock for row in rows], [row.ours for row in rows]
    cpu = [sum(render.cost.cpu for render in side) for side in (stock, ours)]
    wall = [sum(render.cost.wall for render in side) for side in (stock, ours)]
    size = sum(render.size for render in ours) / sum(render.size for render in stock)
    lines = [
        _against("Together, CPU", cpu[0], whole.cpu),
        _against("Together, wall", wall[0], whole.wall),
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
        print(HEADER)
        rows = []
        for source in sources:
            rows.append(compare(source, folder))
            print(rows[-1], flush=True)
        print(summary(rows, together(sources, folder)))


if __name__ == "__main__":
    main()
