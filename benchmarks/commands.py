"""The CPU time and peak memory of every command, at a usual size and at ten times it."""

import argparse
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from timing import Run

# A child's peak memory starts from its parent's, so this process imports nothing large, and
# leaves it to another to write the inputs.
_GENERATED = Path(__file__).with_name("generated.py")
_SILENT = "--voice none --jobs 1"
_DRAFT = f"{_SILENT} --quality draft"


class Row(NamedTuple):
    """`inputs` names a function of generated.py, and `usual` is the size to give it."""

    command: str
    inputs: str = ""
    usual: int = 0
    after: str = ""
    """The row in whose folder it runs. Any other row starts with an empty folder and cache."""
    last_words: str = ""


ROWS = {
    "help": Row("--help"),
    "new": Row("new mine"),
    "copy": Row("copy xor"),
    "list": Row("list", "lessons", 22),
    "script": Row("script lesson", "steps", 15),
    "check": Row("check lesson --jobs 1", "steps", 15),
    "watch": Row("watch lesson", "steps", 15, last_words="Showing step"),
    "export": Row("export lesson -o figure.svg", "steps", 15),
    "export-gif": Row("export lesson -o film.gif", "steps", 15),
    "render": Row(f"render lesson {_SILENT}", "steps", 15),
    "render-again": Row(f"render lesson {_SILENT}", "steps", 15, after="render"),
    "pack": Row("pack", "steps", 15, after="render"),
    "clean": Row("clean", "steps", 15, after="render"),
    "render-recording": Row(f"render {_DRAFT}", "recording", 30),
    "render-recordings": Row(f"render {_DRAFT}", "recordings", 15),
    "keep": Row("keep lesson step1", "recordings", 15),
    "quiz": Row("quiz --variants 10 --jobs 1", "lessons", 22),
    "inspect": Row("inspect network.json", "units", 50),
    "inspect-data": Row("inspect network.json --data table.csv", "columns", 1000),
    "explain-data": Row(f"explain network.json --data table.csv {_DRAFT}", "columns", 1000),
    "explain-columns": Row(f"explain table.csv {_DRAFT}", "columns", 1000),
    "explain-rows": Row(f"explain table.csv {_DRAFT}", "rows", 1600),
}


def measured(name: str, times: int, seed: int, scratch: Path) -> str:
    row = ROWS[name]
    folder = scratch / f"{row.after or name}-{times}"
    if row.after and not folder.exists():
        measured(row.after, times, seed, scratch)
    elif not row.after:
        folder.mkdir()
        if row.inputs:
            arguments = row.inputs, str(times * row.usual), str(seed)
            subprocess.run([sys.executable, _GENERATED, *arguments], cwd=folder, check=True)
    with Run(["netlecture", *row.command.split()], folder) as run:
        cost, together = run.finish_watched(row.last_words)
    seconds = f"{cost.cpu:.2f}" if cost.cpu < 1 else f"{cost.cpu:.1f}"
    return f"{seconds} s | {cost.memory / 1e6:,.0f} | {together / 1e6:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"by default, all: {', '.join(ROWS)}")
    parser.add_argument("--seed", type=int, default=0, help="for other inputs")
    arguments = parser.parse_args()
    for unknown in set(arguments.rows) - ROWS.keys():
        parser.error(f"no row {unknown!r}; choose from {', '.join(ROWS)}")
    # A shell ignores Ctrl-C for a job in the background, and `watch` would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    print("| Row | Usual size | CPU | Largest, MB | All, MB | Ten times: CPU | Largest | All |")
    print("| --- " * 8 + "|")
    with TemporaryDirectory() as scratch:
        for name in (name for name in ROWS if name in (arguments.rows or ROWS)):
            row = ROWS[name]
            usual = measured(name, 1, arguments.seed, Path(scratch))
            large = measured(name, 10, arguments.seed, Path(scratch)) if row.inputs else "| |"
            size = f"{row.usual:,} {row.inputs}" if row.inputs else ""
            print(f"| `{name}` | {size} | {usual} | {large} |", flush=True)


if __name__ == "__main__":
    main()
