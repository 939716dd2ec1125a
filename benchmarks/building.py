"""Times a cold build with voice and pack, a build with nothing to do, and one after a rewording."""

import argparse
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import timed

from netlecture.catalog import SCRIPT, Source, course_lessons, find

RENDER = ["netlecture", "render"]


def whole_build(names: list[str], folder: Path) -> None:
    cold = timed([*RENDER, *names], folder)
    lessons = json.loads((folder / "renders/manifest.json").read_bytes())["lessons"]
    running_time = sum(lesson["duration"] for lesson in lessons)
    print(
        f"Cold build: {cold.wall:.0f} s for {running_time:.0f} s of lessons, "
        f"or {cold.wall / running_time:.2f} of the running time\n"
        f"Largest process: {cold.memory / 1e6:.0f} MB\n"
        f"Nothing changed: {timed([*RENDER, *names], folder).wall:.2f} s",
        flush=True,
    )


def rewording(source: Source, folder: Path) -> None:
    """Makes the third step of a copy longer. Both runs make the deck, the page and the rest."""
    copy = shutil.copytree(source.path.parent, folder / source.id)
    cold = timed([*RENDER, str(copy)], folder)
    *before, after = (copy / SCRIPT).read_text().split('say = """', 3)
    (copy / SCRIPT).write_text('say = """'.join([*before, f"Now watch this. {after}"]))
    share = timed([*RENDER, str(copy)], folder).cpu / cold.cpu
    print(f"Rewording a step of {source.id}: {share:.2f} of its cold CPU time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="by default, the whole course")
    names = [name for name in parser.parse_args().lessons if name != "all"]
    with TemporaryDirectory() as scratch:
        whole_build(names, Path(scratch, "whole"))
        rewording(find("folding", course_lessons()), Path(scratch, "reworded"))


if __name__ == "__main__":
    main()
