"""Reads letter and digit keys the same under every keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_DIGITS = "1234567890"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LAST_LATIN, _FIRST_SPECIAL = 0x24F, Qt.Key.Key_Escape
# What each physical key is on a US keyboard, by XKB's key codes and by macOS's virtual keys.
_XKB_ROWS = ((10, _DIGITS), (24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM,"))
_XKB = {code: label for first, row in _XKB_ROWS for code, label in enumerate(row, first)}
_WINDOWS_COMMA = 0xBC
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM"))


def plain_key(event: QKeyEvent) -> Qt.Key:
    """The key as the help names it.

    A Latin letter or a digit is itself. Otherwise the digit row gives digits, as AZERTY needs, and the
    letters of another script give the Latin letter in the same place.
    """
    key, label = event.key(), us_label(event)
    if not (key < 0x80 and chr(key).isalnum()) and key != Qt.Key.Key_Space:
        is_other_script = _LAST_LATIN < key < _FIRST_SPECIAL or key == Qt.Key.Key_unknown
        if label in set(_DIGITS) or (is_other_script and label in set(_LETTERS + ",")):
            key = ord(label)
    return Qt.Key(key)


def is_shifted(event: QKeyEvent) -> bool:
    """Some layouts need Shift for a digit, so it means nothing there."""
    is_digit = Qt.Key.Key_0 <= plain_key(event) <= Qt.Key.Key_9
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier) and not is_digit


def us_label(event: QKeyEvent, platform: str = sys.platform) -> str:
    if platform == "win32":  # its virtual keys for letters and digits are their ASCII codes
        return "," if event.nativeVirtualKey() == _WINDOWS_COMMA else chr(event.nativeVirtualKey() & 0xFF)
    if platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    return _XKB.get(event.nativeScanCode(), "")
