"""Screens that are not tables: they stand before the building site, and grow with the window."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from bldr_desktop.views.presentation import Presentation
from bldr_desktop.views.shell.parts import Button, panel
from bldr_desktop.views.shell.screen import Screen
from bldr_desktop.views.shell.text_size import fit_text
from bldr_desktop.views.text import plain_label
from bldr_desktop.views.theme import CONTRAST, GAP


class Scenic(Screen):
    veil = 0.0
    """How far the scenery fades into the window's colour."""

    def __init__(self, presentation: Presentation) -> None:
        super().__init__(presentation)
        presentation.theme_changed.connect(self.update)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit_text(self, self.size())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, art = self.presentation.theme, self.presentation.art
        if theme is CONTRAST:
            return
        name = "scene/title-night" if theme.is_dark else "scene/title"
        shape = art.renderer(name).viewBoxF().size()
        size = shape.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatioByExpanding).toSize()
        left, top = (self.width() - size.width()) // 2, self.height() - size.height()
        with QPainter(self) as painter:
            art.draw(painter, name, QRectF(left, top, size.width(), size.height()))
            if self.veil:
                painter.setOpacity(self.veil)
                painter.fillRect(event.rect(), QColor(theme.window))


class Page(Scenic):
    """A board with a title and a way back. Escape goes back too."""

    veil = 0.35
    fills_window = True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Back):
            self.back_requested.emit()
        else:
            super().keyPressEvent(event)

    def _build(self) -> QWidget:
        board = panel("board")
        column = QVBoxLayout(board)
        column.setContentsMargins(GAP + 4, GAP, GAP + 4, GAP)
        self._header = QHBoxLayout()
        self._header.setSpacing(GAP + 4)
        back = Button(self.presentation, self.tr("Back"), self.back_requested.emit, "back")
        self._header.addWidget(back)
        self._header.addWidget(plain_label(self.caption(), "page title"), 1)
        column.addLayout(self._header)
        body = self._build_body()
        column.addWidget(body, 1)
        content = QWidget()
        outer = QVBoxLayout(content)
        outer.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        if self.fills_window:
            outer.addWidget(board)
        else:
            add_centred(outer, board)
        area = scrolling(content)
        area.setFocusProxy(
            body if body.focusProxy() or body.focusPolicy() != Qt.FocusPolicy.NoFocus else back
        )
        return area

    def _build_body(self) -> QWidget:
        raise NotImplementedError


def add_centred(column: QBoxLayout, widget: QWidget) -> None:
    """With stretches, since an aligned widget is not given the height that its wrapped text needs."""
    row = QHBoxLayout()
    row.addStretch()
    row.addWidget(widget)
    row.addStretch()
    column.addStretch()
    column.addLayout(row)
    column.addStretch()


def scrolling(content: QWidget) -> QScrollArea:
    """Shows the scenery through it, and scrolls only if very large text leaves no other way."""
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area
