import inspect
import re

import numpy as np
import pytest
from manim import Animation
from PIL import Image

from netlecture import stage
from netlecture.checks.report import check_lesson
from netlecture.render.loading import lesson_in
from netlecture.theme import THEMES
from scripts.stage_reference.entries import PLUMBING
from scripts.stage_reference.examples import EXAMPLES
from scripts.stage_reference.page import PAGE, PICTURES, page
from scripts.stage_reference.pictures import picture_of

REMAKE = "run python -m scripts.stage_reference"
TEXT = PAGE.read_text(encoding="utf-8")


def test_the_page_is_up_to_date():
    assert page() == TEXT, REMAKE


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.function.__name__)
def test_an_example_passes_the_check_and_draws_its_picture(example, tmp_path):
    scene = example.write_lesson(tmp_path)
    for theme in THEMES.values():
        assert check_lesson(lambda: lesson_in(scene), theme).faults == []
    drawn = picture_of(scene, example.moments)
    stored = Image.open(PICTURES / example.picture_name).convert("RGB")
    assert stored.size == drawn.size, REMAKE
    # The stored picture has fewer colours.
    assert abs(np.asarray(drawn, int) - np.asarray(stored, int)).max() < 64, REMAKE


@pytest.mark.parametrize("name", stage.__all__)
def test_each_name_is_documented_with_its_methods(name):
    entry = rf"^(\| `{name}` \||```python\n(class )?{name}(\(\n|\(.*\)\n```\n\n[^!]|\.[A-Z]))"
    (section,) = (one for one in TEXT.split("\n### ")[1:] if documents(one, entry))
    kind = getattr(stage, name)
    if not inspect.isclass(kind):
        return
    inherited = {*dir(stage.Figure), *dir(Animation), *dir(stage.Lesson.__mro__[-2])}
    inherited |= {*dir(stage.Paced), *dir(stage.Live)}
    for method, member in inspect.getmembers(kind):
        function = member.fget if isinstance(member, property) else member
        is_ours = inspect.isfunction(function) and function.__module__.startswith("netlecture")
        is_exempt = method in inherited or PLUMBING & {method, f"{name}.{method}"}
        if is_ours and not is_exempt and not method.startswith("_"):
            assert re.search(rf"`\.{method}[(`]", section), method


def documents(section, entry):
    return re.search(entry, section.partition("](images/stage/")[2], re.MULTILINE)


def test_signatures_are_readable():
    assert re.findall(r"netlecture\.stage\.\w|numpy\.|typing\.|_Supports|<\w|\b_[A-Z]", TEXT) == []


def test_the_pictures_are_those_of_the_page_and_stay_small():
    files = list(PICTURES.iterdir())
    assert sorted(file.name for file in files) == sorted(re.findall(r"images/stage/(.*)\)", TEXT))
    assert sum(file.stat().st_size for file in files) < 700_000
