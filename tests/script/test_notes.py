import subprocess
import zipfile

import av
import numpy as np
import pytest
from PIL import Image
from pptx import Presentation
from support import frames, in_process, needs_poppler

from netlecture.core.adaptation import Adaptation
from netlecture.errors import InputError
from netlecture.pipeline import targets
from netlecture.publish.templating import typeset
from netlecture.script.notes import lesson_notes
from netlecture.script.words import load_script
from netlecture.text.runs import runs

AWKWARD = "<b>R&D</b> costs $5 and $6, #1 *x* _y_ @z"
SCRIPT = """title = "A dot"
highlight = "go@right..back"
pitfalls = ["It is {$output_weight d}, and not D{^K}, in my_file."]
[steps.wait]
say = "First it {@up}rises."
[steps.go]
say = "It waits for a long time, and for longer, and then it goes {@right}right."
[steps.guess]
ask = "Where next?"
answer = "Back."
[steps.back]
say = "It comes {@left}back by {distance}."
"""
SCENE = """from netlecture.stage import *

class Dot(Lesson):
    def construct(self):
        x, y = Knob(-4), Knob(-2)
        self.add(Live(lambda: dots((x.value, y.value), "#D02010", 0.5, "square")))
        with self.step("wait") as step:
            step.at("up", y.to(0, 0.4))
        with self.step("go") as step:
            step.at("right", x.to(4, 0.4))
        with self.step("guess"):
            pass
        with self.step("back") as step:
            step.at("left", x.to(1, 0.4))
"""
NOTES = f'''question = "Where does the unit go? {AWKWARD}"
answer = "Back by {{distance}}."
summary = ["It costs 2{{^K}}.", "That is all."]
idea = """A unit moves by `{{distance}} + {{twice}}`.

{AWKWARD}"""
example = ["Find {{$unit_bias 1}}.", "It is {{twice}}."]
[figures]
go = "The unit, far right."
[formulas]
"The sum" = 'y = {{$relu {{$unit_bias 1}} + "unit" times {{twice}}}}'
[definitions]
Unit = "a dot."
[mistakes]
"Going left" = "It goes right."
'''


def write_lesson(folder, notes=NOTES):
    folder.mkdir(exist_ok=True)
    files = {"script.toml": SCRIPT, "scene.py": SCENE, "facts.py": "distance = 3"}
    files |= {
        "notes.py": "from .facts import distance\ntwice = 2000 * distance",
        "notes.toml": notes,
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def notes_of(folder, **options):
    adaptation = Adaptation(**options)
    return lesson_notes(load_script(folder, adaptation), adaptation)


def test_notes_follow_the_notation_and_the_words_and_compute_their_numbers(tmp_path):
    notes = notes_of(write_lesson(tmp_path), notation="wb", words={"unit": "neuron"})
    assert runs(notes.idea[0]) == [
        ("text", "A neuron moves by "),
        ("maths", '3 + "6,000"'),
        ("text", "."),
    ]
    assert notes.idea[1] == AWKWARD and notes.definitions == (("Neuron", "a dot."),)
    assert notes.formulas[0].maths.replace(" ", "") == 'y="ReLU"(b_(1)+"neuron"times"6,000")'
    assert runs(notes.example[0])[1] == ("maths", " b_(1)")


def test_a_pitfall_has_real_subscripts_and_powers_and_other_text_stays_text(tmp_path):
    (pitfall,) = load_script(write_lesson(tmp_path)).pitfalls
    assert typeset(f"<{pitfall}") == "&lt;It is ϕ<sub>d</sub>, and not D<sup>K</sup>, in my_file."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{twice}`.", "{twice}.", "idea: a ` has no partner"),
        ("It is {twice}", "It is {twise}", "example: facts.py or notes.py has no value 'twise'"),
        ("'y = ", "'slope = ", "formula 'The sum': .* unknown variable: slope. Put words in"),
        ("'y = ", "'y = {", "formula 'The sum': a brace has no partner"),
        ("go = ", "gone = ", "figures: the script has no step 'gone'"),
        ("go = ", "wait = 'A'\nback = 'B'\ngo = ", "room for 2, not 3"),
        ("That is all.", "`x`", "summary: a slide's text cannot hold"),
        ('Unit = "a dot."', 'example = ["A"]', r"example stands below \[definitions\]"),
        ("idea =", "ideas =", "unknown key 'ideas'; did you mean 'idea'"),
    ],
)
def test_a_fault_in_the_notes_names_the_file_the_place_and_the_cause(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"notes.toml: .*{message}"):
        notes_of(write_lesson(tmp_path, NOTES.replace(old, new)))


def test_a_highlight_that_names_no_cue_of_the_script_is_refused(tmp_path):
    (write_lesson(tmp_path) / "script.toml").write_text(SCRIPT.replace("go@right..", "go@rite.."))
    with pytest.raises(InputError, match=r"script\.toml: highlight: step 'go' has no cue 'rite'"):
        load_script(tmp_path)


@needs_poppler
def test_a_lesson_gets_its_loop_its_slides_and_its_page_and_edits_remake_only_those(
    tmp_path, monkeypatch
):
    folder, out = write_lesson(tmp_path / "dot"), tmp_path / "renders"
    Image.new("RGB", (60, 20), "#3070D0").save(tmp_path / "logo.png")
    (tmp_path / "course.toml").write_text(
        "lessons = ['dot']\nquality = 'draft'\nvoice = 'none'\nlogo = 'logo.png'"
    )
    in_process("render", cwd=tmp_path)

    loop = np.array(list(frames(out / "highlights/dot.mp4")), int)
    assert len(loop) == 8 * 15 and np.abs(loop[0] - loop[-1]).mean() < 1
    assert np.ptp(loop[:, :60], axis=(1, 2)).max() < 8, "a heading is shown"
    is_red = loop[..., 0] - loop[..., 2] > 150
    places = np.array([np.argwhere(one).mean(axis=0) for one in is_red if one.any()])
    rows, columns = ((places - (270, 480)) / 67.5).T
    assert np.abs(rows).max() < 0.1
    assert (columns[0], columns.max(), columns[-8]) == pytest.approx((-4, 4, 1), abs=0.7)
    with av.open(str(out / "highlights/dot.mp4")) as film:
        assert not film.streams.audio

    opening, question, playing, summary = Presentation(out / "highlights.pptx").slides
    assert "Logo" in opening.element.xpath(".//p:cNvPr/@descr")
    assert question.shapes.title.text == f"Where does the unit go? {AWKWARD}"
    assert question.notes_slide.notes_text_frame.text.startswith("Answer: Back by 3.")
    said = playing.notes_slide.notes_text_frame.text
    assert "goes right." in said and "comes back by 3." in said and "rises" not in said
    assert playing.element.xpath(".//p:cMediaNode/p:cTn/@repeatCount") == ["indefinite"]
    assert summary.placeholders[1].text == "It costs 2K.\nThat is all."
    assert summary.element.xpath(".//a:r[a:rPr/@baseline > 0]/a:t/text()") == ["K"]
    assert any("ReLU" in one for one in summary.element.xpath(".//p:pic//p:cNvPr/@descr"))
    with zipfile.ZipFile(out / "highlights.pptx") as deck:
        assert deck.read("ppt/media/media1.mp4") == (out / "highlights/dot.mp4").read_bytes()

    (page,) = subprocess.check_output(["pdftotext", out / "handout.pdf", "-"]).split(b"\f")[:-1]
    for words in (AWKWARD, "The unit, far right.", "It is 6,000.", "Going left. It goes right."):
        assert words in page.decode()
    assert b"First it rises" not in page and b"(Logo)" in (out / "handout.pdf").read_bytes()

    (folder / "notes.toml").write_text(NOTES.replace("That is all.", "No more."), encoding="utf-8")
    monkeypatch.setattr(targets, "_MOST_SLIDES", 3)
    assert (out / "lecture.pptx").exists()
    told = in_process("render", cwd=tmp_path).stdout
    assert "highlights.pptx" in told and "] highlights/" not in told and "] videos/" not in told
    assert not (out / "lecture.pptx").exists()
    page = (out / "index.html").read_text(encoding="utf-8")
    assert "lecture.pptx" not in page and "ϕ<sub>d</sub>" in page
