"""The game's sounds: mixed and played off the GUI thread, and silent where there is no device."""

import atexit
import contextlib
import math
import queue
import sys
import threading
import time
import wave
from array import array
from collections.abc import Generator
from enum import StrEnum
from functools import cache
from typing import Any

from bldr_desktop.shipped import shipped_path

SAMPLE_RATE = 22_050
MAX_VOICES = 8
FULL_SCALE = 32_767
KNEE = 20_000
"""Above this level, which no sound reaches alone, a mix is bent rather than clipped."""
BUFFER_MILLISECONDS = 30
LINGER_SECONDS = 1.0
"""How long the device stays open after the last sound, since sounds come in bursts."""
STALL_SECONDS = 2.0
"""A device that asks for no samples for this long is gone. Not every system says so."""
RETRY_SECONDS = 5.0
WATCH_SECONDS = 0.1


class Sound(StrEnum):
    DEAL = "deal"
    DRAW = "draw"
    LIFT = "lift"
    DROP = "drop"
    REFUSE = "refuse"
    SHUFFLE = "shuffle"
    EXCHANGE = "exchange"
    COINS = "coins"
    BUILD = "build"
    ROB = "rob"
    WRECK = "wreck"
    POLICE = "police"
    TURN = "turn"
    WIN = "win"
    CLICK = "click"
    KNOCK = "knock"
    TUMBLE = "tumble"
    DICE = "dice"
    TICK = "tick"
    START = "start"
    MATCH = "match"
    TIME_UP = "time-up"
    WHOOSH = "whoosh"
    WINCH = "winch"
    THUD = "thud"
    PERK = "perk"
    FANFARE = "fanfare"
    VERSUS = "versus"
    NOTE_1 = "note-1"
    NOTE_2 = "note-2"
    NOTE_3 = "note-3"
    NOTE_4 = "note-4"
    NOTE_5 = "note-5"
    NOTE_6 = "note-6"
    NOTE_7 = "note-7"
    NOTE_8 = "note-8"
    NOTE_9 = "note-9"
    NOTE_10 = "note-10"


RISING_NOTES = tuple(sound for sound in Sound if sound.startswith("note-"))
"""A scale, for counting things off one by one."""


@cache
def samples_of(sound: Sound) -> "array[int]":
    with wave.open(str(shipped_path("resources", "sounds", f"{sound}.wav"))) as recording:
        return array("h", recording.readframes(recording.getnframes()))


def _softened(sample: float) -> int:
    room = FULL_SCALE - KNEE
    return int(math.copysign(KNEE + room * math.tanh((abs(sample) - KNEE) / room), sample))


class Mixer:
    """Adds up the sounds in play. The device calls `read` from a thread of its own."""

    def __init__(self) -> None:
        self.gain = 0.0
        self.last_read = self.last_sound = time.monotonic()
        self._voices: list[tuple[memoryview, float]] = []
        self._lock = threading.Lock()

    def add(self, samples: "array[int]", strength: float) -> None:
        with self._lock:
            self._voices = [*self._voices, (memoryview(samples), strength)][-MAX_VOICES:]
            self.last_sound = time.monotonic()

    def clear(self) -> None:
        with self._lock:
            self._voices = []

    def read(self, frames: int) -> "array[int]":
        with self._lock:
            voices = self._voices
            self._voices = [(rest[frames:], strength) for rest, strength in voices if len(rest) > frames]
            self.last_read = time.monotonic()
            if not voices:
                return array("h", bytes(2 * frames))
            self.last_sound = self.last_read
        total = [0.0] * frames
        for rest, strength in voices:
            gain = self.gain * strength
            total[: len(rest)] = [mixed + gain * sample for mixed, sample in zip(total, rest, strict=False)]
        return array("h", [int(x) if -KNEE < x < KNEE else _softened(x) for x in total])

    def stream(self) -> Generator["array[int]", int, None]:
        """`read` in the shape that miniaudio wants."""
        frames = 0
        while True:
            frames = yield self.read(frames)


class Sounds:
    """Muted until `set_volume` is called. No method blocks on the device or raises for it."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._requests: queue.SimpleQueue[tuple[Sound, float] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._closed = False

    def set_volume(self, percent: int, muted: bool) -> None:
        # Squared, so that equal steps of the slider sound about equal.
        self._mixer.gain = 0.0 if muted else (min(max(percent, 0), 100) / 100) ** 2

    def play(self, sound: Sound, strength: float = 1.0) -> None:
        """Start a sound over those in play. `strength`, from 0 to 1, scales this one alone."""
        if self._closed or not (self._mixer.gain > 0 and strength > 0):
            return
        self._requests.put((sound, min(strength, 1.0)))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sounds", daemon=True)
            self._thread.start()
            # A device must not call into an interpreter that is shutting down.
            atexit.register(self.close)

    def close(self) -> None:
        self._closed = True
        if self._thread is not None:
            self._requests.put(None)
            self._thread.join(STALL_SECONDS)
            self._thread = None
            atexit.unregister(self.close)

    def _serve(self) -> None:
        retry_at = 0.0
        while request := self._requests.get():
            if time.monotonic() < retry_at:
                continue
            try:
                self._play_burst(*request)
            except Exception:  # whatever is wrong with the device, its driver or a file, the game goes on
                retry_at = time.monotonic() + RETRY_SECONDS
            self._mixer.clear()

    def _play_burst(self, sound: Sound, strength: float) -> None:
        """Hold the device open for this sound and those that follow it closely."""
        mixer = self._mixer
        with contextlib.closing(open_device()) as device:
            stream = mixer.stream()
            next(stream)
            mixer.add(samples_of(sound), strength)
            device.start(stream)
            while device.running and time.monotonic() - mixer.last_read < STALL_SECONDS:
                try:
                    request = self._requests.get(timeout=WATCH_SECONDS)
                except queue.Empty:
                    if mixer.last_read - mixer.last_sound > LINGER_SECONDS:
                        return
                    continue
                if request is None:
                    self._requests.put(None)
                    return
                mixer.add(samples_of(request[0]), request[1])


def open_device() -> Any:
    import miniaudio

    if sys.platform == "linux":
        _silence_alsa()
    # Not JACK, which complains on stderr, nor the null device, which would spin for nobody.
    backends = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
    # A device that fails to open is left in a reference cycle. Collected on the GUI thread, it would
    # uninitialise COM under Qt on Windows, so it is made in two steps and closed here.
    device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    try:
        device.__init__(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=BUFFER_MILLISECONDS,
            backends=[miniaudio.Backend[name] for name in backends],
            app_name="BLDR Desktop",
        )
    except Exception:
        device.close()
        raise
    return device


@cache
def _silence_alsa() -> object:
    """ALSA prints to stderr for each device that it lacks. The cache keeps its new handler alive."""
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with contextlib.suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
