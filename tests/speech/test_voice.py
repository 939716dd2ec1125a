import re

import numpy as np
import pytest
from scipy.signal import lfilter
from support import in_process, manifest, netlecture, published, scene, sound

from netlecture.speech.narrator import Narrator
from netlecture.speech.speaker import Speaker
from netlecture.speech.voices import VoiceError, find_voice

DRAFT = ["--quality", "draft", "--videos-only"]
SCRIPT = """
self.say("First we speak, and x = −2.")
self.wait(2)
self.say("Then, after a silence, we speak once more.")
"""


def lufs(samples):
    """ITU-R BS.1770 for one channel at 48 kHz, from the standard's filter coefficients."""
    shelf = (
        [1.53512485958697, -2.69169618940638, 1.19839281085285],
        [1, -1.69065929318241, 0.73248077421585],
    )
    high_pass = [1, -2, 1], [1, -1.99004745483398, 0.99007225036621]
    weighted = lfilter(*high_pass, lfilter(*shelf, samples))
    power = np.lib.stride_tricks.sliding_window_view(weighted**2, 19200)[::4800].mean(axis=1)
    power = power[power > 10 ** ((-70 + 0.691) / 10)]
    return -0.691 + 10 * np.log10(power[power > power.mean() / 10].mean())


def without_a_hub(folder):
    return {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(folder / "no models")}


def test_speech_is_level_in_place_and_the_same_each_time(voice, tmp_path):
    scene(tmp_path / "a.py", SCRIPT)
    for run, jobs in (("one", 1), ("two", 2)):
        cache = {"NETLECTURE_CACHE": str(tmp_path / f"cache {run}")}
        netlecture("render", "a.py", *DRAFT, "--out", run, "-j", jobs, cwd=tmp_path, env=cache)
    assert published(tmp_path / "one") == published(tmp_path / "two")

    samples, rate = sound(tmp_path / "one/videos/a.mp4")
    assert lufs(samples) == pytest.approx(-16, abs=0.5)
    assert np.abs(samples).max() < 0.95
    (entry,) = manifest(tmp_path / "one")["lessons"]
    _, silence, second = entry["steps"]
    loud = np.flatnonzero(np.abs(samples) > 0.003) / rate
    assert loud[loud > silence["start"]][0] == pytest.approx(second["start"], abs=1 / 30)
    assert entry["narrated"]
    assert "The voice is synthetic." in (tmp_path / "one/videos/a.txt").read_text()


def test_a_missing_default_voice_stops_any_build_that_needs_it(voice, tmp_path):
    def without_the_voice(status):
        offline = without_a_hub(tmp_path)
        return netlecture("render", "a.py", *DRAFT, cwd=tmp_path, env=offline, status=status)

    scene(tmp_path / "a.py", 'self.say("Hello.")')
    assert "--voice none" in without_the_voice(2).stderr and not (tmp_path / "renders").exists()
    in_process("render", "a.py", *DRAFT, cwd=tmp_path)
    narrated = published(tmp_path / "renders")
    assert "up to date" in without_the_voice(0).stdout
    scene(tmp_path / "a.py", 'self.say("Hello again.")')
    without_the_voice(2)
    silenced = in_process("render", "a.py", *DRAFT, "--voice", "none", cwd=tmp_path, status=2)
    assert "is narrated, and would lose its voice" in silenced.stderr
    assert published(tmp_path / "renders") == narrated


@pytest.mark.parametrize(
    "name", ["en_US-nobody-medium", "missing.onnx", "broken.onnx", "kokoro:af_nobody", "gone.bin"]
)
def test_a_voice_asked_for_by_name_must_exist(tmp_path, name):
    (tmp_path / "broken.onnx").write_text("no model")
    (tmp_path / "broken.onnx.json").write_text("{}")
    done = netlecture(
        "render", "xor", "--voice", name, cwd=tmp_path, env=without_a_hub(tmp_path), status=2
    )
    assert name in done.stderr
    assert not (tmp_path / "renders").exists()


@pytest.mark.parametrize("name", ["kokoro:ff_siwis", "voices/jf_alpha.bin"])
def test_a_kokoro_voice_of_another_language_is_refused(voice, name):
    with pytest.raises(VoiceError, match="English only"):
        find_voice(name)


@pytest.mark.parametrize(
    "text",
    ["Take a melon, which is the melon: no more.", "Is it a melon?", "Melon melon. Then a melon"],
)
def test_given_phonemes_leave_the_words_and_marks_around_them_as_they_are(voice, text):
    engine = voice.load()
    given = re.sub("[Mm]elon", f"[[{''.join(engine.phonemes('melon'))}]]", text)
    with_given, plain = ("".join(engine.phonemes(one)) for one in (given, text))
    assert with_given.replace(". ", ".") == plain.replace(". ", ".")


def test_sentences_are_cached_and_damaged_entries_are_spoken_again(voice, tmp_path, monkeypatch):
    monkeypatch.setenv("NETLECTURE_CACHE", str(tmp_path))
    speaker = Speaker(voice, 1.0)
    first = speaker.samples("A short sentence.")
    (entry,) = (tmp_path / "kept").iterdir()
    written = entry.stat().st_ino
    assert np.array_equal(speaker.samples("A short sentence."), first)
    assert entry.stat().st_ino == written

    entry.write_bytes(entry.read_bytes()[:1000])
    assert np.array_equal(speaker.samples("A short sentence."), first)
    assert len(Speaker(voice, 1.5).samples("A short sentence.")) < 0.9 * len(first)


def test_speaking_leaves_no_device_id_or_other_file_at_home(voice, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    scene(tmp_path / "a.py", 'self.say("Hello.")')
    home = tmp_path / "home"
    home.mkdir()
    env = {"HOME": home, "XDG_CACHE_HOME": home, "NETLECTURE_CACHE": tmp_path / "cache"}
    netlecture("render", "a.py", *DRAFT, "--voice", voice.model, "-j1", cwd=tmp_path, env=env)
    assert manifest(tmp_path / "renders")["lessons"][0]["narrated"]
    assert [path for path in home.rglob("*") if path.is_file()] == []

    done = in_process("render", "a.py", *DRAFT, "--voice", "none", cwd=tmp_path, status=2)
    assert "would lose its voice" in done.stderr


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("When x = −1,234.5 and h₁ = ReLU[x], apples fall.", "apples"),
        ("Of the units in the layer, all are of a kind.", "all"),
    ],
)
def test_a_word_after_a_pause_is_timed_where_the_sound_resumes(speaker, text, word):
    narrator = Narrator(speaker.seconds, word_starts=speaker.word_starts)
    (sentence,) = narrator.place(text, None, 0, 1000)
    samples, hop = speaker.samples(sentence.spoken).astype(float), speaker.sample_rate // 100
    level = np.sqrt((samples[: len(samples) // hop * hop].reshape(-1, hop) ** 2).mean(axis=1))
    loud = np.flatnonzero(level > 0.04 * level.max())
    resumes = loud[np.diff(loud).argmax() + 1] / 100
    assert sentence.frames[text.split().index(word)] / 1000 == pytest.approx(resumes, abs=0.1)


def test_kokoro_speaks_from_a_voice_file_and_times_its_words(voice, tmp_path):
    # The published voice files are no part of the model; a blank style will do for timing.
    np.zeros((510, 256), "<f4").tofile(tmp_path / "blank.bin")
    try:
        kokoro = find_voice(str(tmp_path / "blank.bin"))
    except VoiceError as error:
        pytest.skip(f"no Kokoro: {error}")
    piper = voice.load()
    before = piper.phonemes("A wonderful day.")
    speaker, text = Speaker(kokoro, 1), "A wonderful day."
    starts, seconds = speaker.word_starts(text), speaker.seconds(text)
    loudest = abs(speaker.samples(text)).max()
    assert piper.phonemes(text) == before
    assert 0 <= starts[0] < starts[1] < starts[1] + 0.3 < starts[2] < seconds < 3
    assert loudest > 1000
