import numpy as np
import pytest
from scipy.io import wavfile

from netlecture.errors import InputError
from netlecture.speech.recordings import read_recording
from netlecture.speech.speaker import Speaker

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
    assert recording.seconds == pytest.approx(3.36, abs=0.05) and recording.samples.std() > 0.08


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
def test_a_word_on_its_own_is_no_bump(tmp_path, voice, word):
    speaker = Speaker(voice, 1.0)
    alone, rest = (speaker.samples(text) / 2**15 for text in (word, "This is the whole answer."))
    sound = np.concatenate([alone, silence(2), rest, silence(2), alone])
    assert read(tmp_path, sound).seconds > 5
