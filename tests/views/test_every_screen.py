"""What every screen and dialog owes to those who play by keyboard, by screen reader or on a small display."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QRadioButton,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QTextEdit,
    QWidget,
)

from bldr_desktop.views.bldr.house_rules.card_counter import CardCounter
from bldr_desktop.views.platform import languages
from bldr_desktop.views.screens.challenges.city_map import CityMap
from bldr_desktop.views.table import TableView
from tests.storage.games import shelve
from tests.views.driving import activate, dialog, finished, settle
from tests.views.screen_tour import screen_openers

CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QAbstractSlider, QAbstractSpinBox, QAbstractItemView)
CONTROLS += (QTabBar, QTextEdit)
COMPOUND = (QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QAbstractItemView)


def each_screen(app):
    shelve(app.services.autosave.store, finished())
    for name, open_it in screen_openers(app).items():
        app.navigator.home()
        open_it()
        settle()
        activate((dialog() or app.window).window())
        yield name, dialog() or app.window.top
        app.window.dismiss_dialogs()
        settle()


def ancestors(widget):
    while (widget := widget.parentWidget()) is not None:
        yield widget


def controls(screen):
    """Without the parts of another control."""
    return [
        widget
        for widget in screen.findChildren(QWidget)
        if isinstance(widget, CONTROLS)
        and not isinstance(widget, QScrollBar | QHeaderView)
        and widget.isVisible()
        and widget.isEnabled()
        and not any(isinstance(parent, COMPOUND) for parent in ancestors(widget))
    ]


def spoken_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def reached_by_keys(screen):
    """Tab, and the arrow keys within a group of buttons, as in any program."""
    window, reached = screen.window().windowHandle(), set()
    for _ in range(2 * len(controls(screen)) + 4):
        QTest.keyClick(window, Qt.Key.Key_Tab)
        focus = QApplication.focusWidget()
        reached |= {focus, *ancestors(focus)}
        if isinstance(focus, QAbstractButton) and focus.group() is not None:
            reached |= set(focus.group().buttons())
        elif isinstance(focus, QRadioButton):
            reached |= set(focus.parentWidget().findChildren(QRadioButton))
        elif isinstance(counter := focus.parentWidget(), CardCounter):
            reached |= {counter.fewer, counter.more}  # Down and Up on the number
    return reached


def test_tab_reaches_every_control_and_each_has_a_name(app):
    faults = []
    for name, screen in each_screen(app):
        reached = reached_by_keys(screen)
        for control in controls(screen):
            label = f"{name}: {type(control).__name__} {spoken_name(control)!r}"
            # Tables and the map have keys of their own, which their own tests play by.
            has_own_keys = any(isinstance(parent, TableView | CityMap) for parent in ancestors(control))
            if control not in reached and not has_own_keys:
                faults.append(f"{label} is not reached")
            if not spoken_name(control):
                faults.append(f"{label} has no name")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", languages.available())
def test_every_screen_fits_the_smallest_window(app, language):
    app.services.presentation.preferences.change(language=language)
    app.window.resize(1024, 600)
    faults = []
    for name, screen in each_screen(app):
        size = screen.window().size().expandedTo(screen.window().minimumSizeHint())
        if size.width() > 1024 or size.height() > 600:
            faults.append(f"{name} needs {size.toTuple()}")
        page = screen.layout().itemAt(0).widget()
        if isinstance(page, QScrollArea):
            hidden = (page.horizontalScrollBar().maximum(), page.verticalScrollBar().maximum())
            if any(hidden):
                faults.append(f"{name} scrolls by {hidden}")
    assert not faults, "\n".join(faults)
