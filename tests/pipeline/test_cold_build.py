"""After any edits and any builds, one whole build gives the files of a build from nothing."""

import shutil
from random import Random

import pytest
from support import in_process, published, small_drafts, small_lesson

READS_DATA = """
from pathlib import Path
peak = sum(int(file.read_text()) for file in Path(__file__).with_name("data").glob("*.txt"))
"""
# The values are TOML.
SETTINGS = {
    "theme": ["'dark'", "'light'"],
    "seed": [0, 1, 2],
    "title": ["'One'", "'Two'"],
    "speaking_rate": [1.5, 2],
    "words": ["{}", "{ peak = 'top' }"],
}


class Lecturer:
    def __init__(self, home, random):
        self.home, self.random = home, random
        self.lessons, self.settings = ["a", "b"], {"speaking_rate": 2}
        for name in "abc":
            small_lesson(home / name, "It climbs to {peak}.")
            (home / name / "facts.py").write_text(READS_DATA)
            (home / name / "data").mkdir()

    def render(self, *arguments):
        lines = [f"{key} = {value}" for key, value in self.settings.items()]
        lines += [f"lessons = {self.lessons}", "quality = 'draft'", "voice = 'none'"]
        (self.home / "course.toml").write_text("\n".join(lines))
        return in_process("render", *arguments, cwd=self.home).stdout

    def rewrite(self, file, old, new):
        path = self.home / self.random.choice(self.lessons) / file
        path.write_text(path.read_text().replace(old, new, 1))

    def reword(self):
        self.rewrite("script.toml", *self.random.choice([("It ", "It now "), ("is at", "is at,")]))

    def edit_the_picture(self):
        self.rewrite("scene.py", "radius=", "radius=0.8 * ")

    def edit_an_exercise(self):
        self.rewrite("exercises.toml", "How many", "Say: How many")

    def write_data(self):
        lesson, number = self.random.choice(self.lessons), self.random.randrange(2)
        (self.home / lesson / f"data/{number}.txt").write_text(str(self.random.randint(1, 99)))

    def change_a_setting(self):
        key = self.random.choice(list(SETTINGS))
        values = [value for value in SETTINGS[key] if value != self.settings.get(key)]
        self.settings[key] = self.random.choice(values)

    def add_or_withdraw_a_lesson(self):
        others = [name for name in "abc" if name not in self.lessons]
        if len(self.lessons) > 1 and (not others or self.random.random() < 0.6):
            self.lessons.remove(self.random.choice(self.lessons))
        else:
            self.lessons.insert(self.random.randrange(2), self.random.choice(others))

    def lose_an_output(self):
        paths = sorted((self.home / "renders").glob("[!.]*"))
        path = self.random.choice(paths)
        shutil.rmtree(path) if path.is_dir() else path.unlink()

    def edit_and_render_a_part(self):
        edits = [
            self.reword,
            self.edit_the_picture,
            self.edit_an_exercise,
            self.write_data,
            self.change_a_setting,
            self.add_or_withdraw_a_lesson,
            self.lose_an_output,
        ]
        for edit in self.random.sample(edits, 3):
            edit()
        lesson = self.random.choice("abc")
        self.render(*self.random.choice([[lesson], ["--videos-only"], [lesson, "--videos-only"]]))


@pytest.mark.parametrize("seed", range(2))
@small_drafts()
def test_a_rebuild_equals_a_cold_build(tmp_path, seed):
    lecturer = Lecturer(tmp_path, Random(seed))
    lecturer.render()
    for _ in range(3):
        lecturer.edit_and_render_a_part()
    lecturer.render()
    assert "up to date" in lecturer.render()
    lecturer.render("--out", "cold", "--jobs", "3")
    assert published(tmp_path / "renders") == published(tmp_path / "cold")
