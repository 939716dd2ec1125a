import html
import re
from itertools import pairwise

import av
import numpy as np
import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st
from support import AWKWARD_TITLE, soft_subtitles, sound

from netlecture.core.quality import Quality
from netlecture.core.timeline import Chapter, Sentence, Step, Timeline
from netlecture.publish.captions import Cue, cues_of, srt, webvtt
from netlecture.publish.mp4 import Part, join
from netlecture.render.encoder import Encoder
from netlecture.render.tiles import Grid
from netlecture.speech.narrator import Narrator
from netlecture.speech.soundtrack import write_soundtrack


def timeline_of(text, fps=30, rate=1.0):
    sentences = Narrator(rate=rate).place(text, None, 0, fps)
    return Timeline("", "", fps, (Step(0, sentences[-1].end, text, sentences),), (Chapter(0, ""),))


WORDS = st.sampled_from(
    ["a", "the", "network,", "and", "x", "=", "−2.", "13,432,735,556", "pre-activations", "w" * 50]
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(WORDS, min_size=1, max_size=70),
    st.sampled_from([15, 30]),
    st.sampled_from([0.5, 1, 2]),
)
def test_cues_keep_every_word_within_the_limits(words, fps, rate):
    cues = cues_of(timeline_of(" ".join(words), fps, rate))
    assert "".join("".join(cue.text.split()) for cue in cues) == "".join(words)
    assert all(a.end <= b.start for a, b in pairwise(cues))
    for cue in cues:
        lines = cue.text.split("\n")
        assert len(lines) <= 2 and max(map(len, lines)) <= 42
        assert len(cue.text) / 20 <= cue.end - cue.start + 1e-9 <= 7.001


def test_cues_break_at_phrases_and_keep_formulas_whole():
    text = (
        "When the input reaches x = −2, every unit is off, "
        "and so the output of the network is zero."
    )
    assert [cue.text for cue in cues_of(timeline_of(text))] == [
        "When the input reaches x = −2,\nevery unit is off,",
        "and so the output of the network is zero.",
    ]


def lines_in(language, text):
    end = 7 * len(text)
    step = Step(0, end, "Words.", (Sentence(0, end, "Words."),), translations={language: text})
    cues = cues_of(Timeline("", "", 30, (step,), ()), language=language)
    return [line for cue in cues for line in cue.text.split("\n")]


def test_japanese_lines_fit_and_break_between_phrases():
    text = (
        "最初は、隠れ層のユニットのうち一つだけが有効になっているので、グラフは原点から"
        "まっすぐに上っていきます。このとき傾きは−2.5で、活性化関数ReLUは入力をそのまま通します。"
    )
    lines = lines_in("ja", text)
    assert "".join(lines) == text
    # Shift JIS spends two bytes on a wide character, and one on a narrow one.
    assert max(len(line.encode("shift_jis")) for line in lines) <= 42
    assert not any(line[0] in "、。っッ" for line in lines)
    for word in ("ユニット", "ReLU", "−2.5", "活性化関数", "上っていきます"):
        assert any(word in line for line in lines)


@pytest.mark.parametrize("player_direction", ["L", "R"])
@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("הוא −2. מה?", "?המ .−2 אוה"),
        ("ReLU היא זו.", ".וז איה ReLU"),
        ("אז 3 − 1 = 2.", ".3 − 1 = 2 זא"),
        ("הם −1, −2", "−2 ,−1 םה"),
        ("ל-2 או ל−2", "−2ל וא 2-ל"),
    ],
)
def test_hebrew_runs_leftwards_and_its_formulas_do_not(text, left_to_right, player_direction):
    (line,) = lines_in("he", text)
    shown = get_display(line, base_dir=player_direction)
    assert re.sub("[\u200e-\u202e]", "", shown) == left_to_right


def test_markup_stays_text():
    cues = [Cue(0, 3661.5, AWKWARD_TITLE)]
    header, _, timing, line = webvtt(cues).splitlines()
    assert (header, timing) == ("WEBVTT", "00:00:00.000 --> 01:01:01.500")
    assert not re.search("[<>]", line) and html.unescape(line) == AWKWARD_TITLE
    index, timing, line = srt(cues).splitlines()
    assert (index, timing) == ("1", "00:00:00,000 --> 01:01:01,500")
    assert not re.search("</?b>|-->", line) and line.replace("\u2060", "") == AWKWARD_TITLE


class Beeper:
    sample_rate = 22050

    def samples(self, spoken):
        return (9000 * np.sin(np.arange(2205) * 0.3)).astype(np.int16)


def test_two_hundred_short_steps_stay_in_sync_even_when_joined(tmp_path):
    length, count, copies = round(0.38 * 30), 200, 3
    spans = [(n * length, (n + 1) * length) for n in range(count)]
    steps = tuple(Step(a, b, "Go.", (Sentence(a, b, "Go.", "Go."),)) for a, b in spans)
    timeline = Timeline("", "", 30, steps, (Chapter(0, ""),))
    with Encoder(tmp_path / "picture.mp4", Quality(32, 18, 30)) as encoder:
        encoder.write(np.ones((18, 32, 4), np.uint8), Grid(32, 18).everything, timeline.frames)
    write_soundtrack(tmp_path / "sound.m4a", timeline, Beeper())
    one, joined = tmp_path / "one.mp4", tmp_path / "joined.mp4"
    join(one, "", [Part(tmp_path / "picture.mp4", tmp_path / "sound.m4a", timeline)], [(0, "a")])
    join(joined, "", [Part(one, one, timeline)] * copies, [(0, "a")])

    expected = np.arange(count * copies) * length / 30
    samples, rate = sound(joined)
    loud = np.flatnonzero(np.abs(samples) > 0.05) / rate
    assert loud[np.diff(loud, prepend=-1) > 0.1] == pytest.approx(expected, abs=0.015)
    assert [time for time, _ in soft_subtitles(joined)] == pytest.approx(expected, abs=0.001)
    with av.open(str(joined)) as container:
        assert container.streams.video[0].frames == copies * timeline.frames
