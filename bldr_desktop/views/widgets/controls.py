"""Small widgets that the shared screens are made of. Their sizes go by the text, so they grow with it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QPushButton, QSizePolicy, QWidget

from bldr_desktop.views.platform.keys import ENTER
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.text import tooltip, without_shortcut

Choice = TypeVar("Choice")


class Button(QPushButton):
    """Its icon follows the theme, and Enter presses it as well as Space."""

    def __init__(
        self,
        presentation: Presentation,
        text: str,
        act: Callable[[], object],
        icon: str | None = None,
        role: str | None = None,
    ) -> None:
        super().__init__(without_shortcut(text))
        self._presentation = presentation
        self._label = text
        self._act = act
        self._icon_name = icon
        self.setProperty("role", role)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._press)
        presentation.theme_changed.connect(self._draw_icon)
        self._draw_icon()

    def show_only_icon(self, icon: str, name: str) -> None:
        self._icon_name = icon
        self.setText("")
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))
        self._draw_icon()

    def show_words(self, shown: bool) -> None:
        self.setAccessibleName(self._label)
        if shown != bool(self.text()):
            self.setText(without_shortcut(self._label) if shown else "")
            self.setToolTip(self.toolTip() or tooltip(self._label))
            self._draw_icon()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._draw_icon()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def _press(self) -> None:
        self._presentation.sounds.play(Sound.CLICK)
        self._act()

    def _draw_icon(self) -> None:
        if self._icon_name is None:
            return
        theme, size = self._presentation.theme, QSize(1, 1) * round(self.fontMetrics().height() * 1.2)
        colour = theme.on_accent if self.property("role") == "primary" else theme.text
        ratio = self.devicePixelRatio()
        # Qt sets an icon tight against its text, so the gap is made part of the picture.
        room = size + QSize(size.width() // 4 if self.text() else 0, 0)
        pixmap = QPixmap(room * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self._presentation.art.draw(painter, f"icons/{self._icon_name}", QRectF(QPointF(), size), colour)
        self.setIcon(QIcon(pixmap))
        self.setIconSize(room)


class Picture(QWidget):
    """Art that keeps its shape. Its height is `lines` of text, and may shrink to `least`."""

    def __init__(
        self, presentation: Presentation, name: str, lines: float, least: float | None = None
    ) -> None:
        super().__init__()
        self._art = presentation.art
        self._name = name
        self._lines = lines
        self._least = lines if least is None else least
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)

    def set_name(self, name: str) -> None:
        self._name = name
        self.update()

    def sizeHint(self) -> QSize:
        return self._size_at(self._lines)

    def minimumSizeHint(self) -> QSize:
        return self._size_at(self._least)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._shape().scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
        with QPainter(self) as painter:
            self._art.draw(painter, self._name, QRectF(left, top, size.width(), size.height()))

    def _shape(self) -> QSizeF:
        return self._art.renderer(self._name).viewBoxF().size()

    def _size_at(self, lines: float) -> QSize:
        shape = self._shape()
        return (shape * (lines * self.fontMetrics().height() / shape.height())).toSize()


class NameLabel(QLabel):
    """Text with a player's name in it, elided beyond a width of `lines` times the line height."""

    def __init__(self, text: str, role: str | None, lines: float, keep_end: bool = False) -> None:
        super().__init__()
        self._cut = Qt.TextElideMode.ElideMiddle if keep_end else Qt.TextElideMode.ElideRight
        self._lines = lines
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)

    def sizeHint(self) -> QSize:
        return super().sizeHint().boundedTo(QSize(round(self._lines * self.fontMetrics().height()), 999))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(3 * self.fontMetrics().height(), 999))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), self._cut, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def panel(role: str = "panel") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    return frame


def divider() -> QFrame:
    line = panel("divider")
    line.setFixedHeight(2)
    return line


def choice_box(names: Mapping[Choice, str], current: Choice, act: Callable[[Choice], object]) -> QComboBox:
    box, choices = QComboBox(), list(names)
    box.addItems(list(names.values()))
    box.setCurrentIndex(choices.index(current) if current in choices else 0)
    box.currentIndexChanged.connect(lambda index: act(choices[index]))
    return box
