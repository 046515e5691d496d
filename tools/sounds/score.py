"""What each sound is, and how loud. Tunes share the key of C, so that any two can overlap."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from bldr_desktop.views.platform.sounds import RISING_NOTES, Sound
from tools.sounds.instruments import Signal, bell, faded, marimba, mix, paper, pitch, whistle, wood

SEED = 2024
_PENTATONIC = (-5, -3, 0, 2, 4, 7, 9, 12, 14, 16)


def _tune(instrument: Callable[[float], Signal], notes: Sequence[float], step: float) -> Signal:
    return mix((place * step, instrument(note)) for place, note in enumerate(notes))


def _clatter(chance: np.random.Generator, times: Sequence[float], hertz: float, decay: float) -> Signal:
    """Knocks that grow fainter."""
    return mix(
        (time, wood(hertz * chance.uniform(0.8, 1.3), decay) * 0.84**place)
        for place, time in enumerate(times)
    )


def _score() -> dict[Sound, tuple[float, Signal]]:
    """Each sound's peak, as a share of full scale, and its signal. The commonest are the quietest."""
    chance = np.random.default_rng(SEED)
    riffle = mix(
        (0.03 * i, paper(chance, 0.035, 1700 + 45 * i, 0.15) * np.sin(0.4 + i / 7)) for i in range(17)
    )
    rubble = _clatter(chance, (0, 0.09, 0.15, 0.26, 0.33, 0.46, 0.6), 330, 0.022)
    crash = mix([(0, whistle(0.3, (130, 70, 50))), (0, paper(chance, 0.7, 420, 0.02)), (0.03, rubble * 0.5)])
    chord = mix((0.012 * place, bell(note, 0.26) * 0.5) for place, note in enumerate((-12, 0, 4, 7, 12)))
    hammering = mix((0.13 * i, wood(400 + 40 * i, 0.02)) for i in range(3))
    siren = mix((0.21 * i, whistle(0.25, [pitch(2 if i % 2 else 7)] * 2)) for i in range(4))
    tiptoe = _tune(lambda note: marimba(note, 0.04), (-12, -9, -6, -5), 0.12)
    return {
        Sound.DEAL: (0.2, mix([(0, paper(chance, 0.08, 2200)), (0.055, wood(260, 0.008) * 0.3)])),
        Sound.DRAW: (
            0.22,
            mix([(0, paper(chance, 0.17, 1700, 0.7)), (0.13, paper(chance, 0.04, 2800) * 0.7)]),
        ),
        Sound.LIFT: (0.13, mix([(0, paper(chance, 0.06, 2400)), (0, whistle(0.06, (420, 620)) * 0.3)])),
        Sound.DROP: (0.26, mix([(0, paper(chance, 0.05, 1100, 0.08)), (0, wood(200, 0.014) * 0.6)])),
        Sound.REFUSE: (0.28, _tune(lambda note: marimba(note, 0.055), (-8, -12), 0.11)),
        Sound.SHUFFLE: (0.24, mix([(0, riffle), (0.52, paper(chance, 0.16, 1400)), (0.68, wood(240) * 0.4)])),
        Sound.EXCHANGE: (0.34, _tune(marimba, (0, 4, 7, 12), 0.065)),
        Sound.COINS: (0.24, _tune(lambda note: bell(note, 0.06), (24, 28, 26, 31, 28), 0.052)),
        Sound.BUILD: (0.42, mix([(0, hammering), (0.42, _tune(bell, (7, 12), 0.08) * 0.8)])),
        Sound.ROB: (0.32, mix([(0, tiptoe), (0.48, whistle(0.2, (400, 520, 980)) * 0.45)])),
        Sound.WRECK: (0.55, mix([(0, paper(chance, 0.16, 600, 0.8) * 0.4), (0.12, crash)])),
        Sound.POLICE: (0.18, siren),
        Sound.TURN: (0.24, _tune(bell, (7, 12), 0.12)),
        Sound.WIN: (0.46, mix([(0, _tune(marimba, (-5, 0, 4, 7, 4, 7, 11), 0.125)), (0.9, chord)])),
        Sound.CLICK: (0.14, wood(900, 0.007)),
        Sound.KNOCK: (0.42, mix([(0, wood(520)), (0, paper(chance, 0.012, 2000, 0.2) * 0.5)])),
        Sound.TUMBLE: (0.44, _clatter(chance, (0, 0.08, 0.13, 0.24, 0.29, 0.39, 0.45, 0.49), 470, 0.016)),
        Sound.DICE: (0.32, _clatter(chance, (0, 0.13, 0.24, 0.33, 0.4, 0.455, 0.5, 0.53), 1050, 0.008)),
        Sound.TICK: (0.16, wood(1300, 0.009)),
        Sound.START: (0.34, mix([(0, marimba(7)), (0.1, marimba(12, 0.14)), (0.1, bell(19) * 0.35)])),
        Sound.MATCH: (0.36, _tune(bell, (4, 7, 12, 16), 0.075)),
        Sound.TIME_UP: (0.36, _tune(lambda note: bell(note, 0.18), (7, 4, 0, -5), 0.17)),
        Sound.WHOOSH: (
            0.2,
            mix([(0, paper(chance, 0.3, 700, 0.75)), (0.1, paper(chance, 0.2, 1300, 0.7) * 0.5)]),
        ),
        Sound.WINCH: (0.16, mix((0.048 * i, wood(760 - 22 * i, 0.007)) for i in range(9))),
        Sound.THUD: (0.5, mix([(0, whistle(0.2, (150, 80, 60))), (0, paper(chance, 0.16, 380, 0.05) * 0.7)])),
        Sound.PERK: (0.2, mix([(0, whistle(0.1, (520, 1050)) * 0.5), (0.05, _tune(bell, (19, 24), 0.05))])),
        Sound.FANFARE: (0.46, mix([(0, _tune(marimba, (0, 0, 4, 7), 0.08)), (0.34, chord * 1.4)])),
        Sound.VERSUS: (
            0.4,
            mix(
                [(0, whistle(0.18, (140, 75))), (0, marimba(-12)), (0.14, marimba(-5)), (0.14, bell(7) * 0.5)]
            ),
        ),
        **{
            sound: (0.2 + 0.012 * step, mix([(0, marimba(note, 0.07)), (0, bell(note + 12, 0.08) * 0.3)]))
            for step, (sound, note) in enumerate(zip(RISING_NOTES, _PENTATONIC, strict=True))
        },
    }


def recordings() -> dict[Sound, NDArray[np.int16]]:
    finished = {}
    for sound, (peak, signal) in _score().items():
        smooth = faded(signal, 0.001, 0.005)
        finished[sound] = np.round(smooth / np.abs(smooth).max() * peak * 32767).astype(np.int16)
    return finished
