import json
import re
import subprocess
import textwrap
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image
from support import QUICK, in_process, manifest, needs_poppler, small_drafts

from netlecture.checks.report import check_lesson
from netlecture.core.catalog import source_at
from netlecture.errors import TaskError
from netlecture.render.loading import lesson_from
from netlecture.script.failures import failures_explained
from netlecture.script.passage import Values, passage
from netlecture.script.words import load_script
from netlecture.theme import THEMES

FILES = {
    "script.toml": """
        title = "A dot"
        [labels]
        name = "$dot$ <{}>"
        [steps.one]
        chapter = "Start"
        say = '''We have {count:word} things. {...}
            They {@move}move to {$unit_bias 2}, {@stop}and stop.'''
        shows = "A dot moves by {count}."
        [steps.two]
        ask = "Think. Where next?"
        answer = "Nowhere."
        [steps.next]
        before = "xor"
        say = "On we go."
    """,
    "facts.py": """
        count = 3
        CLAIMS = {"one": {"there are several things": count > 1}}
    """,
    "scene.py": """
        from netlecture.stage import *
        from . import facts
        class Mine(Lesson):
            def construct(self):
                x, self.frames = Knob(0), []
                with self.step("one") as step:
                    step.play(Appear(Live(lambda: dots((x.value, 1))), label("name", 2)))
                    step.at("move", x.to(facts.count))
                    step.at("stop")
                    assert self.frame == step.planned.sentences[1].said_frames[-2] and x.value == 3
                with self.step("two"):
                    pass
                with self.step("next"):
                    self.clear_to()
    """,
}


def write_lesson(folder, old="", new=""):
    folder.mkdir()
    assert not old or sum(text.count(old) for text in FILES.values()) == 1
    for name, text in FILES.items():
        (folder / name).write_text(textwrap.dedent(text.replace(old, new) if old else text))
    return source_at(folder)


def played(source):
    with failures_explained(source.path):
        return check_lesson(lambda: lesson_from(source), THEMES["dark"])


def test_a_script_gives_the_words_and_its_cues_time_the_picture(tmp_path):
    report = played(write_lesson(tmp_path / "my lesson"))
    one, two = report.timeline.steps
    assert report.faults == [] and report.timeline.title == "A dot"
    assert one.text == "We have three things. They move to θ₂₀, and stop."
    assert one.sentences[1].spoken == "They move to [[θˈeɪtɐ]] 2 0, and stop."
    assert one.sentences[1].start - one.sentences[0].end == 30
    assert (one.id, one.shows, two.is_question, two.answer) == (
        "one",
        "A dot moves by 3.",
        True,
        "Nowhere.",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('step("two")', 'step("twoo")', "script.toml: step 'twoo' is missing; did you mean 'two'"),
        ('self.step("two")', "open(__file__)", "script.toml: step 'two' is not used"),
        ('self.step("next")', "open(__file__)", "script.toml: step 'next' is not used"),
        ('step("next")', 'step("two")', "step 'two' is played twice"),
        ('at("stop")', 'at("stp")', "step 'one': the cue 'stp' is not in the script; did you mean"),
        ("and stop.", "and {@more}stop.", "step 'one': the cue 'more' is not used"),
        ('step.at("move", ', "step.play(", "step 'one': the cue 'move' must be played before"),
        ("{@stop}", "{@move}", "step 'one': the cue {@move} is there twice"),
        ("{count:word}", "{cuont}", "step 'one': facts.py has no value 'cuont'; did you mean"),
        ("{count:word}", "{count.__class__}", "facts.py has no value"),
        ("{count:word}", "{count", "step 'one': { has no partner"),
        ("count = 3", "count = 1", "facts.py: step 'one' claims that there are several things"),
        ("unit_bias 2", "unit_bais 2", "no symbol 'unit_bais'; did you mean 'unit_bias'"),
        ("They {@move}", "They {...} {@move}", "goes after the end of a sentence"),
        ('label("name", 2)', 'label("nam")', "label 'nam' is missing"),
        ('answer = "Nowhere."', "", "step 'two': ask and answer go together"),
        ('chapter = "Start"', 'chaptre = "Start"', "step 'one': unknown key 'chaptre'; did you"),
        (
            'title = "A dot"',
            'title = "A"\nkey_move = "on"',
            "key_move: the script has no step 'on'",
        ),
        ('chapter = "Start"', "chapter = 3", "step 'one': chapter: expected text in quotes"),
    ],
)
def test_a_mismatch_is_one_line_with_the_file_and_the_step(tmp_path, old, new, message):
    with pytest.raises(TaskError) as failure:
        played(write_lesson(tmp_path / "mine", old, new))
    (line,) = str(failure.value).splitlines()
    assert line.startswith(str(tmp_path / "mine")) and message in line


def test_a_step_plays_manims_animate(tmp_path):
    shifting = """step.at("move", (dot := dots((0, 0))).animate.shift((2, 0, 0)), x.to(3))
                    assert dot.get_x() == 2"""
    source = write_lesson(tmp_path / "mine", 'step.at("move", x.to(facts.count))', shifting)
    assert played(source).faults == []


def test_a_knob_turns_meanwhile_through_cues_and_waits(tmp_path):
    drifting = """start, end = self.frame, step.planned.sentences[1].said_frames[-2]
                    step.meanwhile((clock := Knob(start)).to(end, rate_func=float), until="stop")
                    step.at("move", x.to(facts.count))
                    assert start < self.frame < end and abs(clock.value - self.frame) < 1e-6"""
    source = write_lesson(tmp_path / "mine", 'step.at("move", x.to(facts.count))', drifting)
    assert played(source).faults == []


def test_every_fault_of_a_script_and_every_false_claim_comes_in_one_message(tmp_path):
    write_lesson(tmp_path / "mine", "count = 3", "count = 0")
    facts, script = tmp_path / "mine/facts.py", tmp_path / "mine/script.toml"
    facts.write_text(facts.read_text() + "CLAIMS['two'] = {'it is odd': count % 2}")
    text = script.read_text() + "key_move = 'one'"
    for right, wrong in {
        "{count:word}": "{cuont} {total}",
        "{@stop}": "{@move}",
        "chapter =": "chaptre =",
        '"Nowhere."': "3",
        "<{}>": "{size}",
    }.items():
        text = text.replace(right, wrong)
    script.write_text(text)
    lines = in_process("script", "mine", cwd=tmp_path, status=2).stderr.splitlines()
    causes = [
        "unknown key 'chaptre'",
        "answer: expected text",
        "key_move stands below [steps.next]",
        "no value 'size'",
        "no value 'cuont'",
        "no value 'total'",
        "{@move} is there twice",
        "there are several things",
        "it is odd",
    ]
    assert len(lines) == len(causes)
    assert all(cause in line and "mine" in line for cause, line in zip(causes, lines, strict=True))


def test_an_unused_value_is_a_finding_and_does_not_stop_a_render(tmp_path):
    write_lesson(tmp_path / "mine", "count = 3", "count, spare, extra = 3, 4, 5")
    spare, extra = load_script(tmp_path / "mine").unused
    assert "no step uses the value 'spare'" in spare and "'extra'" in extra
    in_process("render", "mine", *QUICK, cwd=tmp_path)


def test_values_are_written_as_prose_and_stay_text():
    values = Values({"xs": (-1, 0.5, 1200), "n": 9, "name": "{n} & <b>"})
    assert (
        passage("{n:Word}: {xs}; {name} {{a}}", values).text
        == "Nine: −1, 0.5 and 1,200; {n} & <b> {a}"
    )


def test_the_closing_step_plays_only_before_its_lesson(tmp_path):
    write_lesson(tmp_path / "mine")
    for following, ids in (("xor", ["one", "two", "next"]), ("folding", ["one", "two"])):
        (tmp_path / "course.toml").write_text(f"lessons = ['mine', '{following}']")
        lines = json.loads(in_process("script", "mine", "--json", cwd=tmp_path).stdout)
        in_process("render", "mine", *QUICK, cwd=tmp_path)
        steps = manifest(tmp_path / "renders")["lessons"][0]["steps"]
        assert [line["id"] for line in lines] == [step["id"] for step in steps] == ids
    assert set(lines[0]) == {"id", "text", "spoken"} and steps[0]["shows"] == "A dot moves by 3."


def test_the_poster_is_the_end_of_the_question_and_never_of_the_closing_step(tmp_path):
    write_lesson(tmp_path / "mine")
    scene = tmp_path / "mine/scene.py"
    text = scene.read_text().replace('label("name", 2)', '(name := label("name", 2))')
    scene.write_text(text.replace("pass", "self.play(Vanish(name))"))
    (tmp_path / "course.toml").write_text("lessons = ['mine', 'xor']")
    in_process("render", "mine", *QUICK, cwd=tmp_path)
    brightness = np.asarray(Image.open(tmp_path / "renders/videos/mine.png").convert("L"))
    assert brightness[202, 682] > 200
    assert brightness[250:290, 400:560].max() < 200


@needs_poppler
@small_drafts()
def test_a_lessons_words_reach_the_handout_and_a_seed_changes_only_its_exercises(tmp_path):
    folder, out = tmp_path / "mine", tmp_path / "renders"
    write_lesson(folder, 'title = "A dot"', 'title = "A dot"\npitfalls = ["Mind the *gap*."]')
    (folder / "exercises.py").write_text("def guess(random): return {'n': random.randint(1, 999)}")
    (folder / "exercises.toml").write_text(
        "[guess]\nask = 'Is it {n}?'\nright = 'Yes'\nworking = ['Just look.']\nwrong.No = 'It is.'"
    )

    def built(seed):
        (tmp_path / "course.toml").write_text(f"lessons = ['mine']\nseed = {seed}")
        return in_process("render", "--quality", "draft", "--voice", "none", cwd=tmp_path).stdout

    def pages(name):
        return subprocess.check_output(["pdftotext", out / name, "-"], text=True).split("\f")

    built(2026)
    notes, _ = pages("handout.pdf")
    assert "Where next?" in notes and "Mind the *gap*." in notes and "Nowhere." in notes
    handout = (out / "handout.pdf").read_bytes()
    assert b"/Alt" in handout and b"pdfuaid:part>1" in handout
    assert b"DCTDecode" not in handout
    assert re.search('<rect [^>]*fill="#f{3,6}"', (out / "figures/mine/01.svg").read_text(), re.I)
    assert "[On screen: A dot moves by 3.]" in (out / "videos/mine.txt").read_text()
    assert (
        'descr="Animation. A dot moves by 3."'
        in ZipFile(out / "slides/mine.pptx").read("ppt/slides/slide1.xml").decode()
    )
    (question,) = re.findall(r"Is it \d+\?", pages("exercises.pdf")[0])
    assert "Just" not in pages("exercises.pdf")[0] and "2026" not in pages("exercises.pdf")[0]
    assert question in (out / "index.html").read_text()
    assert not [name for name in ("solutions.pdf", "quiz.xml") if (out / name).exists()]

    written = re.findall(r"renders[/\\](\S+): (?:1 )?written", built(2027))
    assert sorted(written) == ["exercises.pdf", "index.html"]
    assert question not in pages("exercises.pdf")[0]


def test_edits_to_a_script_or_its_facts_are_rendered_and_bad_ones_are_bad_input(tmp_path):
    write_lesson(tmp_path / "mine")
    in_process("render", "mine/scene.py", *QUICK, cwd=tmp_path)
    for name, old, new, said in (
        ("script.toml", "We have", "Behold", "Behold three"),
        ("facts.py", "= 3", "= 3.0 * 1", "Behold three"),
    ):
        file = tmp_path / "mine" / name
        file.write_text(file.read_text().replace(old, new))
        assert "videos/mine" in in_process("render", "mine", *QUICK, cwd=tmp_path).stdout
        assert said in (tmp_path / "renders/videos/mine.txt").read_text()
    (tmp_path / "mine/script.toml").write_text("title = ")
    assert (
        "script.toml: not valid TOML" in in_process("render", "mine", cwd=tmp_path, status=2).stderr
    )


def test_the_steps_of_a_one_file_lesson_are_printed_too(tmp_path):
    in_process("new", "short", cwd=tmp_path)
    assert in_process("script", "short.py", cwd=tmp_path).stdout.startswith(
        "[1]\nThis network has 2"
    )
