import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from bldr_desktop.views.platform.keys import is_shifted, plain_key, us_label

PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
# Each physical key: its XKB key code, and its virtual key on Windows and on macOS.
PLACES = {"1": (10, 0x31, 0x12), "5": (14, 0x35, 0x17), "0": (19, 0x30, 0x1D), "Q": (24, 0x51, 0x0C)}
PLACES |= {"E": (26, 0x45, 0x0E), "D": (40, 0x44, 0x02), "N": (57, 0x4E, 0x2D), "P": (33, 0x50, 0x23)}


def press(typed, place, modifiers=PLAIN, platform=sys.platform):
    xkb, windows, mac = PLACES[place]
    virtual = mac if platform == "darwin" else windows
    return QKeyEvent(QEvent.Type.KeyPress, ord(typed), modifiers, xkb, virtual, 0, typed.lower())


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_physical_key_has_its_us_label_on_every_system(platform):
    assert [us_label(press("?", place, platform=platform), platform) for place in PLACES] == list(PLACES)


@pytest.mark.parametrize(
    ("typed", "place", "modifiers", "meant"),
    [
        ("&", "1", PLAIN, "1"),  # AZERTY
        ("1", "1", SHIFT, "1"),
        ("À", "0", PLAIN, "0"),
        ("A", "Q", PLAIN, "A"),
        ("Ř", "5", PLAIN, "5"),  # Czech
        ("В", "D", PLAIN, "D"),  # Russian
        ("Ε", "E", PLAIN, "E"),  # Greek
        (".", "E", PLAIN, "."),  # Dvorak has its E elsewhere
    ],
)
def test_a_key_means_what_the_help_calls_it(typed, place, modifiers, meant):
    event = press(typed, place, modifiers)
    assert (plain_key(event), is_shifted(event)) == (ord(meant), False)


def test_shift_still_counts_with_a_letter():
    assert is_shifted(press("D", "D", SHIFT))
