"""Times a cold build with voice and pack, a build with nothing to do, and one after a rewording."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from runs import kept, lessons_and_folder
from timing import timed

from netlecture.core.catalog import SCRIPT, Source, course_lessons, find

RENDER = ["netlecture", "render"]


def whole_build(sources: Sequence[Source]) -> str:
    names = [] if sources == course_lessons() else [source.id for source in sources]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        cold, again = timed([*RENDER, *names], folder), timed([*RENDER, *names], folder)
        lessons = json.loads((folder / "renders/manifest.json").read_bytes())["lessons"]
    running_time = sum(lesson["duration"] for lesson in lessons)
    return (
        f"Cold build: {cold.wall:.0f} s for {running_time:.0f} s of lessons, "
        f"or {cold.wall / running_time:.2f} of the running time\n"
        f"Largest process: {cold.memory / 1e6:.0f} MB\n"
        f"Nothing changed: {again.wall:.2f} s"
    )


def rewording(source: Source) -> str:
    """Makes the third step of a copy longer. Both runs make the deck, the page and the rest."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        copy = shutil.copytree(source.path.parent, folder / source.id)
        cold = timed([*RENDER, str(copy)], folder)
        *before, after = (copy / SCRIPT).read_text().split('say = """', 3)
        (copy / SCRIPT).write_text('say = """'.join([*before, f"Now watch this. {after}"]))
        share = timed([*RENDER, str(copy)], folder).cpu / cold.cpu
    return f"Rewording a step of {source.id}: {share:.2f} of its cold CPU time"


def main() -> None:
    with lessons_and_folder(__doc__) as (sources, folder):
        print(kept(folder / "rewording", lambda: rewording(find("folding", course_lessons()))))
        choice = crc32(" ".join(source.id for source in sources).encode())
        print(kept(folder / f"build-{choice}", lambda: whole_build(sources)))


if __name__ == "__main__":
    main()
