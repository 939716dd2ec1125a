"""Times `netlecture render` beside stock `manim render`, and compares their pictures."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fidelity import Fidelity, against_lossless
from runs import kept, lessons_and_folder
from timing import Cost, Run

from netlecture.core.catalog import Source

OURS = ["netlecture", "render", "--voice", "none", "--videos-only"]
STOCK = ["manim", "render", "--silent", "--resolution", "1920,1080", "--fps", "30"]
OUR_TURN, STOCKS_TURN = 0.45, 3.0
"""In seconds. A shared machine's speed drifts, so the two take turns, of lengths that make them
end at about the same time."""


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


def time_both(source: Source, folder: Path) -> tuple[Cost, Cost]:
    """Stock's cost, and ours."""
    # Listed alone, a lesson ends without its closing step, as under stock Manim.
    (emptied(folder / "ours") / "course.toml").write_text(f"lessons = {[source.id]}")
    with (
        Run([*STOCK, str(source.path)], emptied(folder / "stock")) as stock,
        Run(OURS, folder / "ours") as ours,
    ):
        while not stock.cost:
            ours.take_turn(OUR_TURN)
            stock.take_turn(STOCKS_TURN)
        return stock.cost, ours.finish()


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def compare(source: Source, costs: tuple[Cost, Cost], folder: Path) -> Row:
    videos = [*folder.glob("stock/media/videos/*/*/*.mp4"), *folder.glob("ours/*/videos/*.mp4")]
    with_matrices = list(zip(videos, ("ITU601", "ITU709"), strict=True))
    pictures = kept(folder / "pictures", lambda: against_lossless(source, with_matrices))
    sizes = [video.stat().st_size for video in videos]
    return Row(source.id, *map(Render, costs, sizes, pictures))


def summary(rows: Sequence[Row]) -> str:
    stock, ours = [row.stock for row in rows], [row.ours for row in rows]
    cpu = [sum(render.cost.cpu for render in side) for side in (stock, ours)]
    wall = [sum(render.cost.wall for render in side) for side in (stock, ours)]
    size = sum(render.size for render in ours) / sum(render.size for render in stock)
    lines = [_against("CPU", *cpu), _against("Wall", *wall), f"Size: {size:.2f} times stock's"]
    for name, measure in RANGES.items():
        ends = min(rows, key=measure), max(rows, key=measure)
        lines.append(f"{name}: " + " to ".join(f"{measure(r):.2f} ({r.lesson})" for r in ends))
    return "\n".join(lines)


def main() -> None:
    with lessons_and_folder(__doc__) as (sources, folder):
        print(HEADER)
        rows = []
        for source in sources:
            own = folder / source.id
            costs = kept(own / "costs", partial(time_both, source, own))
            rows.append(compare(source, costs, own))
            print(rows[-1], flush=True)
        print(summary(rows))


if __name__ == "__main__":
    main()
