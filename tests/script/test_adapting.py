"""What course.toml changes in a lesson's words."""

import json
import re

import pytest
from support import ROOT, few_looks, in_process, netlecture

from netlecture.checks.report import check_lesson
from netlecture.core.adaptation import Adaptation, StepChange
from netlecture.core.catalog import Source, course_lessons, find
from netlecture.render.loading import lesson_from
from netlecture.script.vocabulary import reworded
from netlecture.script.words import load_script
from netlecture.theme import THEMES

WORDS = {"joint": "elbow", "Unit": "neuron", "hidden layer": "hourglass", "error": "unit loss"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A joint, and a unit's joints.", "An elbow, and a neuron's elbows."),
        ("Units disjoint from unity", "Neurons disjoint from unity"),
        ("a {@joint}joint in {units} {=unit}", "an {@joint}elbow in {units} {=unit}"),
        ("a hidden\nlayer and an error", "an hourglass and a unit loss"),
        ("Two errors", "Two unit losses"),
    ],
)
def test_words_are_replaced_whole_with_their_capitals_plurals_and_articles(typed, meant):
    assert reworded(typed, WORDS) == meant


def test_words_reach_labels_and_may_hold_braces():
    script = load_script(ROOT / "scenes/switching_on", Adaptation(words={"joint": "{kink}"}))
    assert script.labels["joint"] == "{kink}"
    assert "each of those places a {kink}." in script.steps["joints"].text


def folding(**changes):
    source = find("folding", course_lessons())
    return Source(source.id, source.path, adaptation=Adaptation(steps=changes))


def test_cues_that_new_words_leave_out_keep_their_relative_places():
    before = load_script(ROOT / "scenes/folding").steps["unfold"]
    length, names = len(before.said.split()), list(before.cues)

    def cues(say):
        source = folding(unfold=StepChange(say))
        return load_script(source.path.parent, source.adaptation).steps["unfold"].cues

    assert cues("word " * 3 * length) == {name: 3 * at for name, at in before.cues.items()}
    early = cues(f"One two {{@{names[2]}}}" + "three " * 40)
    assert list(early) == names and list(early.values()) == sorted(early.values())
    assert early[names[1]] <= early[names[2]] == 2 < early[names[3]]


@pytest.mark.slow
def test_a_lesson_plays_with_any_words_and_without_any_step():
    def played(source):
        return check_lesson(lambda: lesson_from(source), THEMES["dark"])

    with few_looks():
        whole = played(folding())
    skip, short = StepChange(skip=True), StepChange("Look.")
    adapted = played(folding(budget=skip, fold=skip, predict=skip, same=short, print=short))
    assert [fault for fault in adapted.faults if "before it can be read" not in fault] == []
    lengths = [{s.id: s.end - s.start for s in one.timeline.steps} for one in (whole, adapted)]
    assert lengths[0].keys() - lengths[1].keys() == {"budget", "fold", "predict"}
    assert all(lengths[0][name] == lengths[1][name] for name in ("first", "count", "compare"))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("[steps.foldng.fold]", "steps: no lesson 'foldng'; did you mean 'folding'"),
        ("[steps.folding.unfolt]", "folding: no step 'unfolt'; did you mean 'unfold'"),
        ("[steps.folding.fold]\nskip = 'yes'", "folding.fold: skip: expected true or false"),
        ("[steps.folding]\nsay = 'Hello.'", "tables such as [steps.folding.unfold]"),
        ("[steps.folding.fold]\nanswer = 'No.'", "the step is not a question"),
        ("[steps.folding.fold]\nsay = '{copys}'", "steps.folding.fold: facts.py has no value"),
        ("[steps.folding.fold]\nsay = '{@ovr}Go.'", "no cue 'ovr'; did you mean 'over'"),
        ("notation = 'bw'", "notation: 'bw' is unknown"),
        ("[words]\njoint = ''", "both need a word"),
        ("captions = ['fr']", "the course has de; for another, name its file"),
        ("language = 'German'", "'German' is not a language's tag"),
        ("logo = 'crest.svg'", "crest.svg: no such file"),
        ("logo = 'course.toml'", "is not an SVG, PNG or JPEG picture"),
        ("recordings = 'voice'", "voice: no such folder"),
    ],
)
def test_a_bad_setting_is_one_line_before_any_work(tmp_path, settings, message):
    (tmp_path / "course.toml").write_text(settings)
    (line,) = in_process("render", "folding", cwd=tmp_path, status=2).stderr.splitlines()
    assert "course.toml" in line and message in line
    assert not (tmp_path / "renders").exists()


def test_the_script_follows_the_course_file(tmp_path):
    (tmp_path / "course.toml").write_text(
        "notation = 'wb'\n[words]\nunit = 'node'\n[steps.xor]\nrush.skip = true\n"
        "relu.say = 'It is a rectified linear {=unit}.'\n"
        "table.say = 'Of {cases:word} <b>units</b>, one is {$unit_bias 2} = {$relu x}.'"
    )
    lines = json.loads(in_process("script", "xor", "--json", cwd=tmp_path).stdout)
    assert lines[0]["text"] == "Of four <b>units</b>, one is b₂ = ReLU(x)."
    text = " ".join(line["text"] for line in lines[1:])
    assert "hidden node" in text and re.findall(r"\w+ units?\b", text) == ["linear unit"]


def test_a_copy_with_other_weights_is_true_or_refused(tmp_path):
    netlecture("copy", "switching_on", cwd=tmp_path)
    assert "exists already" in netlecture("copy", "switching_on", cwd=tmp_path, status=2).stderr
    facts = tmp_path / "switching_on/facts.py"
    original = facts.read_text()
    facts.write_text(original.replace("WORKED = (-2, 0, 1)", "WORKED = (-3, 0, 1)"))
    assert "When x is −3, all three" in " ".join(
        netlecture("script", "switching_on", cwd=tmp_path).stdout.split()
    )
    facts.write_text(original.replace("phi=(0, 2, -1, 1)", "phi=(0, 3, -1, 1)"))
    error = netlecture("script", "switching_on", cwd=tmp_path, status=2).stderr
    assert "step 'inside' claims that the output is twice the first unit" in error
