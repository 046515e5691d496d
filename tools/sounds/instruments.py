"""The few things that the sounds are made of: struck bars, paper and a soft whistle."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.views.platform.sounds import SAMPLE_RATE

Signal = NDArray[np.float64]


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def faded(signal: Signal, rise: float = 0.002, fall: float = 0.02) -> Signal:
    """Starts and ends at rest, so that it cannot click."""
    time = np.arange(len(signal)) / SAMPLE_RATE
    ramp = np.minimum(time / rise, time[::-1] / fall).clip(0, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Each signal from its own start, in seconds."""
    placed = [(round(start * SAMPLE_RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def pitch(semitones: float) -> float:
    """Hertz, counting from the C above middle C."""
    return float(523.25 * 2 ** (semitones / 12))


def _struck(hertz: float, decay: float, partials: Sequence[tuple[float, float]]) -> Signal:
    """Partials are (ratio, level). Higher ones die sooner, as in a real bar."""
    time = _clock(decay * 5.5)
    total = np.zeros(len(time))
    for ratio, level in partials:
        if hertz * ratio < SAMPLE_RATE * 0.4:
            total += level * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time * ratio**0.7 / decay)
    return faded(total, 0.0015, decay)


def marimba(semitones: float, decay: float = 0.1) -> Signal:
    return _struck(pitch(semitones), decay, ((1, 1), (2, 0.1), (4, 0.22)))


def bell(semitones: float, decay: float = 0.16) -> Signal:
    return _struck(pitch(semitones), decay, ((1, 1), (2, 0.3), (2.76, 0.14), (5.4, 0.04)))


def wood(hertz: float, decay: float = 0.016) -> Signal:
    return _struck(hertz, decay, ((1, 1), (1.59, 0.55), (2.76, 0.45), (4.1, 0.2)))


def noise(chance: np.random.Generator, seconds: float, centre: float) -> Signal:
    """About two octaves of noise around a frequency, peaking at 1."""
    white = chance.random(len(_clock(seconds))) - 0.5
    hertz = np.fft.rfftfreq(len(white), 1 / SAMPLE_RATE).clip(1)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(np.log2(hertz / centre) ** 2) * 1.2), len(white))
    return np.asarray(band / np.abs(band).max())


def paper(chance: np.random.Generator, seconds: float, centre: float, swell: float = 0.3) -> Signal:
    """A brush of noise that is loudest `swell` of the way through."""
    return faded(noise(chance, seconds, centre), seconds * swell, seconds * (1 - swell))


def whistle(seconds: float, hertz: Sequence[float]) -> Signal:
    """A round tone that glides through these frequencies."""
    time = _clock(seconds)
    glide = np.interp(time, np.linspace(0, seconds, len(hertz)), hertz)
    phase = 2 * np.pi * np.cumsum(glide) / SAMPLE_RATE
    return faded(np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase), 0.012, seconds * 0.4)
