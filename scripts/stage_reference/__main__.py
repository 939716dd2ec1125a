from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.stage_reference.examples import EXAMPLES
from scripts.stage_reference.page import PAGE, PICTURES, page
from scripts.stage_reference.pictures import picture_of, save


def main() -> None:
    PAGE.write_text(page(), encoding="utf-8")
    PICTURES.mkdir(exist_ok=True)
    wanted = {PICTURES / example.picture_name: example for example in EXAMPLES}
    for path, example in wanted.items():
        with TemporaryDirectory() as folder:
            save(picture_of(example.write_lesson(Path(folder)), example.moments), path)
    for stale in set(PICTURES.glob("*.png")) - wanted.keys():
        stale.unlink()


if __name__ == "__main__":
    main()
