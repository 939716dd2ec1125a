import numpy as np
import pytest
from scipy.io import wavfile
from support import peak_megabytes

from netlecture.core.timeline import RECORDED, Step, Timeline
from netlecture.errors import InputError
from netlecture.speech.recordings import read_recording
from netlecture.speech.soundtrack import write_soundtrack

RATE = 22_050


def silence(seconds):
    return np.random.default_rng(0).normal(0, 1e-4, round(seconds * RATE))


def tone(seconds, hertz=700):
    return 0.2 * np.sin(np.arange(seconds * RATE) * 2 * np.pi * hertz / RATE)


def read(folder, *channels):
    wavfile.write(folder / "a.wav", RATE, np.array(channels, np.float32).T)
    return read_recording(folder / "a.wav")


@pytest.mark.parametrize("other", [1, -1, 0, -0.9])
def test_the_voice_survives_any_wiring_of_two_channels(tmp_path, other):
    voice = np.concatenate([silence(1), tone(3), silence(1)])
    recording = read(tmp_path, voice, other * voice + silence(5))
    samples = np.concatenate([*recording.pieces()]) / 32767
    assert len(samples) / 48_000 == recording.seconds == pytest.approx(3.36, abs=0.05)
    # A sine at full scale, after 0.12 s of silence.
    assert samples[6500:148_000].std() == pytest.approx(0.5**0.5, abs=0.03)
    assert abs(samples[:5000]).max() < 0.01


def test_a_file_that_is_recorded_again_is_measured_again(tmp_path):
    for seconds in (1, 2):
        voice = np.concatenate([silence(1), tone(seconds), silence(1)])
        assert read(tmp_path, voice).seconds == pytest.approx(seconds + 0.36, abs=0.05)


def test_a_long_recording_is_refused_before_it_is_held(tmp_path):
    wavfile.write(tmp_path / "a.wav", 2000, np.zeros(2000 * 60 * 30, np.int16))

    def refuse():
        with pytest.raises(InputError, match=r"a\.wav: is over 10 minutes"):
            read_recording(tmp_path / "a.wav")

    assert peak_megabytes(refuse)[1] < 5


def test_a_soundtrack_holds_only_a_moment_of_a_recording(tmp_path):
    recording = read(tmp_path, np.concatenate([silence(1), tone(20), silence(1)]))
    timeline = Timeline("", "", 10, (Step(0, 210, "", voice=RECORDED),), ())
    _, peak = peak_megabytes(
        lambda: write_soundtrack(tmp_path / "a.m4a", timeline, None, {"1": recording})
    )
    # As 16-bit samples, the whole would take 2 MB.
    assert peak < 1.5


@pytest.mark.parametrize("sample", [np.nan, np.inf])
def test_a_sample_that_is_no_number_is_refused(tmp_path, sample):
    with pytest.raises(InputError, match=r"a\.wav: is damaged"):
        read(tmp_path, np.concatenate([tone(1), [sample], tone(1)]))


@pytest.mark.parametrize(
    "bump", [tone(0.2), tone(0.4, hertz=60), silence(0.3) * 3000], ids=["knock", "thump", "rustle"]
)
def test_a_bump_before_or_after_the_speech_is_trimmed(tmp_path, bump):
    parts = [silence(0.5), bump, silence(3), tone(3), silence(2), bump, silence(0.2)]
    assert read(tmp_path, np.concatenate(parts)).seconds == pytest.approx(3.36, abs=0.05)


@pytest.mark.parametrize(
    "word", ["So.", "Two.", "Six.", "Yes.", "Why?", "Eight.", "Off.", "Three."]
)
def test_a_word_on_its_own_is_no_bump(tmp_path, speaker, word):
    alone, rest = (speaker.samples(text) / 2**15 for text in (word, "This is the whole answer."))
    sound = np.concatenate([alone, silence(2), rest, silence(2), alone])
    assert read(tmp_path, sound).seconds > 5
