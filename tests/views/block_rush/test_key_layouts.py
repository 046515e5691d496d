"""Keys as X11 delivers them: the symbol that the layout types, and the code of the physical key."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from bldr_desktop.rules.block_rush.blocks import COLOURS
from bldr_desktop.views.block_rush.practice.screen import Practice
from tests.views.block_rush.player import put_on_screen

RUSSIAN = {"R": ("к", 27), "C": ("с", 54), "D": ("в", 40), "H": ("р", 43), "A": ("ф", 38), "N": ("т", 57)}
# For macOS's virtual keys; those of Windows are the US labels.
MAC = dict(zip("1234567890RCDHAN", (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 15, 8, 2, 4, 0, 45), strict=True))


@pytest.fixture
def board(qtbot, presentation):
    practice = Practice(presentation)
    put_on_screen(qtbot, practice)
    practice.open_card(0)
    yield practice.board  # a return would let the screen be collected


def type_key(label, symbol, code, modifiers=Qt.KeyboardModifier.NoModifier):
    virtual = MAC[label] if sys.platform == "darwin" else ord(label)
    event = QKeyEvent(QEvent.Type.KeyPress, ord(symbol.upper()), modifiers, code, virtual, 0, symbol)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_the_digit_row_picks_up_blocks_on_azerty_with_or_without_shift(board):
    for code, (label, symbol, colour) in enumerate(
        zip("1234567890", "&é\"'(-è_çà", COLOURS, strict=True), 10
    ):
        for typed in ((symbol, code), (label, code, Qt.KeyboardModifier.ShiftModifier)):
            board.area.controls.build.put_back()
            type_key(label, *typed)
            assert board.area.controls.build.held is colour


@pytest.mark.parametrize("label", RUSSIAN)
def test_a_commands_letter_works_with_only_a_russian_layout(board, qtbot, label):
    action = next(action for action in board.actions() if action.shortcut().toString() == label)
    with qtbot.assertNotEmitted(action.triggered):
        type_key(label, *RUSSIAN[label], Qt.KeyboardModifier.ControlModifier)
    with qtbot.waitSignal(action.triggered, timeout=100):
        type_key(label, *RUSSIAN[label])
