import wave

import numpy as np
import pytest

from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.platform.sounds import SAMPLE_RATE, Sound, samples_of
from tools.sounds.score import recordings

FOLDER = shipped_path("resources", "sounds")


def test_the_shipped_sounds_are_what_the_script_makes():
    made = recordings()
    assert {path.stem for path in FOLDER.iterdir()} == set(made) == set(Sound)
    for sound, samples in made.items():
        # Sines may round differently on another processor.
        np.testing.assert_allclose(np.array(samples_of(sound)), samples, atol=1, err_msg=sound)


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_in_the_format_of_the_mixer(sound):
    with wave.open(str(FOLDER / f"{sound}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, SAMPLE_RATE)
        assert file.getnframes() < 2.5 * SAMPLE_RATE


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_audible_soft_and_free_of_clicks(sound):
    signal = np.array(samples_of(sound)) / 32767
    assert 0.1 < np.abs(signal).max() < 0.6
    assert np.abs(signal[[0, 1, -2, -1]]).max() < 0.001
    assert abs(signal.mean()) < 0.005
    # A click spreads over the whole spectrum, where these sounds have next to nothing at the top.
    power = np.abs(np.fft.rfft(signal)) ** 2
    assert power[int(len(power) * 0.85) :].sum() < 1e-4 * power.sum()
