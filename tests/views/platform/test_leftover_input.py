"""Double clicks and held keys, sent to the window as the system sends them."""

import time

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPushButton, QSlider, QVBoxLayout

from bldr_desktop.views.widgets.screen import Screen
from tests.views.driving import settle

Key, NO_MODIFIER = Qt.Key, Qt.KeyboardModifier.NoModifier
MIDDLE = QPoint(200, 200)
QUICK_MS, SLOW_MS = 30, 450


class Holding(Screen):
    """A screen that is filled by one widget."""

    def __init__(self, app, widget):
        super().__init__(app.services.presentation)
        self.widget = widget

    def _build(self):
        return self.widget

    def take_focus(self):
        self.widget.setFocus()


def show(app, widget):
    app.window.push(Holding(app, widget))
    settle()
    return widget


def counted(parent=None):
    button = QPushButton("Buy", parent)
    button.count = 0
    button.clicked.connect(lambda: setattr(button, "count", button.count + 1))
    return button


def click(window, after_ms=SLOW_MS, at=MIDDLE, then=settle):
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, NO_MODIFIER, at, after_ms)
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, NO_MODIFIER, at, 1)
    then()


def hold(key, repeats=3, modifier=NO_MODIFIER):
    text = chr(key).lower() if key < 128 else ""
    for is_press, is_repeat in [(True, False), *[(False, True), (True, True)] * repeats, (False, False)]:
        QTest.simulateEvent(QApplication.focusWindow(), is_press, key, modifier, text, is_repeat)
        settle()


def leading_to(app, widget):
    door = show(app, QPushButton("Carry on"))
    door.clicked.connect(lambda: app.window.push(Holding(app, widget)))
    return door


@pytest.mark.parametrize("clicks", [2, 3, 6])
def test_quick_clicks_press_nothing_on_the_next_screen(app, clicks):
    leading_to(app, behind := counted())
    click(app.window)
    for _ in range(clicks - 1):
        click(app.window, QUICK_MS)
    assert (behind.isVisible(), behind.count) == (True, 0)
    click(app.window)
    assert behind.count == 1


def test_a_quick_click_somewhere_else_is_aimed_at_the_next_screen(app):
    leading_to(app, behind := counted())
    click(app.window)
    click(app.window, QUICK_MS, MIDDLE + QPoint(40, 0))
    assert behind.count == 1


def test_a_click_made_while_the_next_screen_loads_is_dropped(app):
    leading_to(app, behind := counted()).clicked.connect(lambda: time.sleep(2 * SLOW_MS / 1000))
    click(app.window, then=lambda: None)
    click(app.window)
    assert (behind.isVisible(), behind.count) == (True, 0)


@pytest.mark.parametrize("change", ["appears", "goes", "moves under the pointer"])
def test_a_double_click_presses_nothing_that_a_panel_brings_or_uncovers(app, change):
    table = show(app, counted())
    panel = counted(table)
    panel.setGeometry(0, 500 if change.startswith("moves") else 0, 400, 400)
    panel.setVisible(change != "appears")
    panel.clicked.connect(panel.hide)
    table.clicked.connect(lambda: (panel.move(0, 0), panel.show()))
    click(app.window)
    click(app.window, QUICK_MS)
    assert table.count + panel.count == 1


def test_a_double_click_does_not_press_a_button_that_now_says_something_else(app):
    button = show(app, counted())
    button.clicked.connect(lambda: button.setText("End turn"))
    click(app.window)
    click(app.window, QUICK_MS)
    assert button.count == 1


def test_a_button_that_stays_takes_every_quick_click(app):
    button = show(app, counted())
    for after_ms in (SLOW_MS, QUICK_MS, QUICK_MS, QUICK_MS):
        click(app.window, after_ms)
    assert button.count == 4


@pytest.mark.parametrize("first", ["window", "dialog"])
def test_a_double_click_passes_neither_into_a_dialog_nor_out_of_it(app, first):
    opener, question = show(app, counted()), QDialog(app.window)
    QVBoxLayout(question).addWidget(answer := counted())
    opener.clicked.connect(question.open)
    answer.clicked.connect(question.accept)
    opener.click()
    settle()
    place = answer.mapToGlobal(answer.rect().center())
    if first == "window":
        question.reject()
        settle()
    for after_ms in (SLOW_MS, QUICK_MS):
        front = QApplication.activeModalWidget() or app.window
        click(front, after_ms, front.mapFromGlobal(place))
    assert question.isVisible() == (first == "window")
    assert (opener.count, answer.count) == ((2, 0) if first == "window" else (1, 1))


@pytest.mark.parametrize("key", [Key.Key_E, Key.Key_Return, Key.Key_Escape, Key.Key_Delete])
def test_a_held_key_gives_one_command(app, key):
    button, given = show(app, QPushButton()), []
    QShortcut(QKeySequence(key), button, lambda: given.append(key))
    hold(key)
    assert given == [key]
    hold(key)
    assert given == [key, key]


def test_a_held_key_goes_on_typing_moving_and_undoing(app):
    field = show(app, QLineEdit())
    hold(Key.Key_A)
    assert field.text() == "aaaa"
    slider, undone = show(app, QSlider()), []
    hold(Key.Key_Up)
    assert slider.value() == 4
    QShortcut(QKeySequence("Ctrl+J"), slider, lambda: undone.append(1))
    hold(Key.Key_J, modifier=Qt.KeyboardModifier.ControlModifier)
    assert len(undone) == 4


@pytest.mark.parametrize("key", [Key.Key_A, Key.Key_Backspace, Key.Key_Left])
def test_a_held_key_does_not_follow_to_the_next_screen(app, key):
    field = QLineEdit("Ada")
    door = leading_to(app, field)
    QShortcut(QKeySequence(key), door, door.click)
    hold(key)
    assert (field.hasFocus(), field.text(), field.cursorPosition()) == (True, "Ada", 3)


@pytest.mark.parametrize(
    ("key", "repeats"), [(Key.Key_E, [False, False]), (Key.Key_Left, [False, True, False])]
)
def test_a_repeat_that_x11_does_not_mark_is_known_by_its_time(app, key, repeats):
    button, presses = show(app, QPushButton()), []
    button.keyPressEvent = lambda event: presses.append(event.isAutoRepeat())
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, at in [(press, 1000), (release, 1600), (press, 1600), (release, 1610), (press, 1700)]:
        event = QKeyEvent(kind, key, NO_MODIFIER, 26, 0, 0)
        event.setTimestamp(at)
        QApplication.sendEvent(app.window.windowHandle(), event)
        settle()
    assert presses == repeats
