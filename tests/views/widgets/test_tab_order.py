import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

import bldr_desktop
from bldr_desktop.views.widgets.tab_order import tab_out_of


@pytest.fixture
def row(qtbot):
    """A container between two buttons. Its own button was made last, as a card that is drawn later is."""
    window = QWidget()
    qtbot.addWidget(window)
    layout, parts = QHBoxLayout(window), [QPushButton(), QWidget(), QPushButton()]
    for part in parts:
        layout.addWidget(part)
    inner = QPushButton(parts[1])
    window.show()
    inner.setFocus()
    yield *parts, inner


@pytest.mark.parametrize("forward", [True, False])
def test_tab_leaves_a_container_for_its_neighbour(row, forward):
    before, container, after, inner = row
    assert tab_out_of(container, forward)
    assert container.window().focusWidget() is (after if forward else before)
    assert inner.focusPolicy() == before.focusPolicy() != Qt.FocusPolicy.NoFocus


def test_tab_stays_if_no_neighbour_can_take_it(row):
    before, container, after, _ = row
    before.hide()
    after.setEnabled(False)
    assert not tab_out_of(container, True)


def test_nothing_calls_the_getters_that_give_a_widget_a_false_owner_before_pyside_6_12():
    getters = re.compile(r"\.(nextInFocusChain|previousInFocusChain|buddy)\b")
    files = Path(bldr_desktop.__file__).parent.rglob("*.py")
    assert [file.name for file in files if getters.search(file.read_text(encoding="utf-8"))] == []
