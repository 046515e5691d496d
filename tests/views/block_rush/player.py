"""A person at a Block Rush table, with real mouse and key events and a clock that the test winds."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.model.block_rush.scene import tray_place
from bldr_desktop.model.block_rush.words import block_key
from bldr_desktop.rules.block_rush.blocks import UNIT
from bldr_desktop.views.widgets.tab_order import first_focus

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def put_on_screen(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(1024, 535)
    widget.show()
    widget.activateWindow()
    qtbot.waitUntil(widget.isActiveWindow)
    first_focus(widget).setFocus()


class Person:
    def __init__(self, board, clock):
        self.board, self.area, self._clock = board, board.area, clock
        self.now = self.slept = 0.0
        running = clock.running
        clock.stop()
        clock.now = lambda: self.now
        clock.time_of_day = lambda: self.now + self.slept
        if running:
            clock.run(16)

    def wait(self, seconds, step=1 / 32):
        for _ in range(round(seconds / step)):
            self.now += step
            self._clock.catch_up()

    def sleep(self, seconds):
        """As on macOS and Linux, where only the time of day goes on."""
        self.slept += seconds
        self._clock.catch_up()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget(), key, modifier)

    def click(self, button):
        QTest.mouseClick(button, LEFT)

    def point(self, x, y):
        return self.area.transform.point(x, y).toPoint()

    def grab(self, colour):
        QTest.mousePress(self.area, LEFT, pos=self.point(*tray_place(colour)[:2]))

    def move(self, x, y):
        QTest.mouseMove(self.area, self.point(x, y))

    def release(self, x, y):
        QTest.mouseRelease(self.area, LEFT, pos=self.point(x, y))

    def scroll(self, eighths):
        at, none = QPointF(self.point(0, 5)), Qt.KeyboardModifier.NoModifier
        wheel = QWheelEvent(
            at, at, QPoint(), QPoint(0, eighths), LEFT, none, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(self.area, wheel)

    def drag(self, pose):
        """A little off, as a hand is."""
        x, y = pose.x / UNIT + 0.15, pose.y / UNIT + 0.3
        self.grab(pose.colour)
        self.move(x, 11.6)
        if pose.angle:
            QTest.mouseClick(self.area, RIGHT, pos=self.point(x, 11.6))
        self.move(x, y)
        self.release(x, y)
        self.wait(0.125)

    def key_in(self, pose):
        self.press(block_key(pose.colour))
        if pose.angle:
            self.press(Qt.Key.Key_Up)
        steps = round(2 * (pose.x / UNIT - self.area.controls.build.scene().landing.x))
        self.press(*[Qt.Key.Key_Right if steps > 0 else Qt.Key.Key_Left] * abs(steps), Qt.Key.Key_Down)
        self.wait(0.125)

    def build(self, card, place):
        for pose in card.solution():
            place(pose)
        self.wait(0.375)
