import subprocess
import sys
import threading
from array import array

import miniaudio
import pytest

from bldr_desktop.views.platform import sounds as sounds_module
from bldr_desktop.views.platform.sounds import MAX_VOICES, Mixer, Sound, Sounds, samples_of


class Speakers:
    """Stands in for miniaudio's device. A test pulls the samples, as the sound card would."""

    def __init__(self):
        self.plugged_in = True
        self.openers = []
        self.running = False

    def open(self, **_settings):
        self.openers.append(threading.current_thread())
        if not self.plugged_in:
            raise miniaudio.MiniaudioError("failed to init device")
        return self

    def start(self, stream):
        self.pull = stream.send
        self.running = True

    def close(self):
        self.running = False


@pytest.fixture
def speakers(monkeypatch):
    speakers = Speakers()
    monkeypatch.setattr(sounds_module, "open_device", speakers.open)
    monkeypatch.setattr(sounds_module, "WATCH_SECONDS", 0.005)
    return speakers


@pytest.fixture
def sounds(speakers):
    sounds = Sounds()
    sounds.set_volume(100, muted=False)
    yield sounds
    sounds.close()


@pytest.fixture
def start(qtbot, sounds, speakers):
    def play_and_wait(sound, strength=1.0):
        sounds.play(sound, strength)
        qtbot.waitUntil(lambda: speakers.running)

    return play_and_wait


def mixer_of(*voices):
    mixer = Mixer()
    mixer.gain = 1.0
    for voice in voices:
        mixer.add(array("h", voice), 1.0)
    return mixer


def test_overlapping_sounds_add_up_and_then_fall_silent():
    mixer = mixer_of([1, 2, 3, 4], [10])
    assert [list(mixer.read(3)) for _ in range(3)] == [[11, 2, 3], [4, 0, 0], [0, 0, 0]]


def test_a_loud_mix_is_bent_and_neither_clips_nor_wraps_round():
    loud, louder, low = mixer_of(*[[17000, 22000, -22000]] * 2).read(3)
    assert 25000 < loud < louder < 32767
    assert low == -louder


def test_a_flood_of_sounds_keeps_only_the_newest():
    assert list(mixer_of([1000], *[[1]] * MAX_VOICES).read(1)) == [MAX_VOICES]


@pytest.mark.parametrize(
    ("percent", "strength", "gain"), [(100, 1, 1), (50, 1, 0.25), (100, 0.5, 0.5), (900, 7, 1)]
)
def test_volume_and_strength_scale_a_sound(sounds, speakers, start, percent, strength, gain):
    sounds.set_volume(percent, muted=False)
    start(Sound.KNOCK, strength)
    assert list(speakers.pull(500)) == [int(sample * gain) for sample in samples_of(Sound.KNOCK)[:500]]


def test_muting_silences_a_sound_in_play(sounds, speakers, start):
    start(Sound.WIN)
    assert any(speakers.pull(500))
    sounds.set_volume(100, muted=True)
    assert not any(speakers.pull(500))


def test_a_second_sound_joins_the_open_device(qtbot, sounds, speakers, start):
    start(Sound.CLICK)
    speakers.pull(len(samples_of(Sound.CLICK)))
    sounds.play(Sound.WIN)
    qtbot.waitUntil(lambda: any(speakers.pull(500)))
    assert len(speakers.openers) == 1


@pytest.mark.parametrize(
    ("volume", "strength"), [(None, 1), ((80, True), 1), ((0, False), 1), ((80, False), 0)]
)
def test_what_cannot_be_heard_opens_no_device(speakers, volume, strength):
    sounds = Sounds()
    if volume:
        sounds.set_volume(*volume)
    sounds.play(Sound.WIN, strength)
    sounds.close()
    assert speakers.openers == []


def test_the_device_opens_off_the_gui_thread(speakers, start):
    start(Sound.CLICK)
    assert speakers.openers[0] is not threading.current_thread()


def test_the_device_closes_once_all_is_quiet(qtbot, monkeypatch, speakers, start):
    monkeypatch.setattr(sounds_module, "LINGER_SECONDS", 0.0)
    monkeypatch.setattr(sounds_module, "STALL_SECONDS", 600)
    start(Sound.CLICK)
    qtbot.waitUntil(lambda: not any(speakers.pull(500)) and not speakers.running)


def test_a_missing_device_is_not_asked_for_at_every_sound(sounds, speakers):
    speakers.plugged_in = False
    for _ in range(20):
        sounds.play(Sound.DEAL)
    sounds.close()
    assert len(speakers.openers) == 1


def test_a_device_plugged_in_later_is_used(qtbot, monkeypatch, sounds, speakers, start):
    monkeypatch.setattr(sounds_module, "RETRY_SECONDS", 0.0)
    speakers.plugged_in = False
    sounds.play(Sound.DEAL)
    qtbot.waitUntil(lambda: len(speakers.openers) == 1)
    speakers.plugged_in = True
    start(Sound.WIN)
    assert any(speakers.pull(500))


@pytest.mark.parametrize("says_so", [True, False])
def test_a_device_lost_in_play_is_dropped_with_its_sounds(
    qtbot, monkeypatch, capfd, speakers, start, says_so
):
    start(Sound.WIN)
    closed = threading.Event()
    with monkeypatch.context() as lost:
        lost.setattr(speakers, "close", closed.set)
        if says_so:
            speakers.running = False
        else:
            lost.setattr(sounds_module, "STALL_SECONDS", 0.0)
        assert closed.wait(5)
    speakers.running = False
    start(Sound.KNOCK)
    assert speakers.pull(500) == samples_of(Sound.KNOCK)[:500]
    assert capfd.readouterr().err == ""


def test_closing_stops_the_device_for_good(sounds, speakers, start):
    start(Sound.WIN)
    sounds.close()
    sounds.play(Sound.WIN)
    sounds.close()
    assert not speakers.running
    assert len(speakers.openers) == 1


def test_the_real_library_loads_late_and_prints_nothing_with_or_without_a_device():
    script = """
import sys
from bldr_desktop.views.platform.sounds import Sound, Sounds
sounds = Sounds()
sounds.play(Sound.CLICK)
sounds.set_volume(1, False)
assert "miniaudio" not in sys.modules
sounds.play(Sound.CLICK)
sounds.close()
assert "miniaudio" in sys.modules
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_device_that_fails_to_open_is_closed_on_the_thread_that_made_it(monkeypatch):
    threads = []

    class Broken:
        def __init__(self, **_settings):
            threads.append(threading.current_thread())
            raise miniaudio.MiniaudioError("failed to init device")

        def close(self):
            threads.append(threading.current_thread())

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Broken)
    sounds = Sounds()
    sounds.set_volume(100, muted=False)
    sounds.play(Sound.CLICK)
    sounds.close()
    maker, closer = threads
    assert maker is closer is not threading.main_thread()
