import os
import re
import shutil

import pytest
from support import QUICK, ROOT, in_process, netlecture

from netlecture.core.catalog import course_lessons
from netlecture.script.copying import copy_lesson


@pytest.mark.parametrize("source", course_lessons(), ids=lambda source: source.id)
def test_every_relative_import_of_a_copy_leads_to_a_file_in_it(tmp_path, source):
    copy_lesson(source.path.parent, tmp_path)
    for file in tmp_path.rglob("*.py"):
        for module in re.findall(r"from \.(\S+) import", file.read_text()):
            place = file.parent / module.replace(".", "/")
            assert not module.startswith(".") and (
                place.is_dir() or place.with_suffix(".py").exists()
            )


def test_a_copy_draws_the_same_with_the_courses_shared_files_gone(tmp_path):
    library = tmp_path / "library"
    shutil.copytree(ROOT / "netlecture", library / "netlecture")
    shutil.copytree(ROOT / "scenes", library / "scenes", ignore=shutil.ignore_patterns("shared"))
    without_shared = {"cwd": tmp_path, "env": {"PYTHONPATH": f"{library}{os.pathsep}{ROOT}"}}
    in_process("copy", "bikes", "mine", cwd=tmp_path)
    assert "shared" in netlecture("check", "bikes", status=1, **without_shared).stdout
    in_process("export", "bikes", "-o", "original.png", cwd=tmp_path)
    netlecture("export", "mine", "-o", "copy.png", **without_shared)
    assert (tmp_path / "copy.png").read_bytes() == (tmp_path / "original.png").read_bytes()
    netlecture("quiz", "mine", **without_shared)
    assert not (tmp_path / "mine/shared/remembered.py").exists()


# All that the lessons of 92b84d8 import from the course's shared folder, which their copies lack.
EARLIER_COPY = """
from netlecture.stage import Appear, Lesson

from ..shared.bike_plot import BikePlot
from ..shared.bikes import (
    DAY, DAY_OFF_JOINTS, DAYS_OFF, RUSH_HOUR_JOINTS, WORKING_DAYS, fitted, records, typical_error
)
from ..shared.drills import (
    Drawn, equations, evaluation, formula, hinges, names, point, small_network, sums, units_at,
    value, wholes, without_biases,
)
from ..shared.remembered import remembered, train, train_each

class Mine(Lesson):
    def construct(self):
        plot, network = BikePlot(self.stage), fitted(DAYS_OFF, DAY_OFF_JOINTS)
        with self.step("day") as step:
            step.play(Appear(plot, plot.credit(), plot.averages(DAYS_OFF)))
            step.play(Appear(plot.errors(network, DAYS_OFF)))
"""


def test_a_copy_from_an_earlier_release_still_finds_the_shared_files(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/scene.py").write_text(EARLIER_COPY)
    (tmp_path / "mine/script.toml").write_text(
        "title = 'Mine'\nlabels = { hour = '{}:00', hires = 'hires', credit = 'UCI' }\n"
        "steps.day.say = 'A day.'"
    )
    in_process("render", "mine", *QUICK, cwd=tmp_path)
    assert (tmp_path / "renders/videos/mine.mp4").exists()
