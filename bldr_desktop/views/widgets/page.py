"""Screens that are not tables: they have the building site as a backdrop, and scale with the window."""

from weakref import WeakValueDictionary

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from bldr_desktop.views.style.art import Art
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import CONTRAST, GAP
from bldr_desktop.views.style.zoom import zoom_for, zoom_gaps, zoom_text
from bldr_desktop.views.widgets.controls import Button, panel
from bldr_desktop.views.widgets.screen import Screen
from bldr_desktop.views.widgets.tab_order import first_focus, set_first_focus, tab_in_reading_order
from bldr_desktop.views.widgets.text import plain_label

_sceneries: WeakValueDictionary[object, QPixmap] = WeakValueDictionary()
"""As large as the window, so they are kept only while a screen holds one, and not in the art's cache."""


class BackdropScreen(Screen):
    scenery = "scene/title"
    """The dark theme shows the picture of this name with `-night` added."""

    def __init__(self, presentation: Presentation) -> None:
        super().__init__(presentation)
        self._zoom = 0.0
        self._scenery: QPixmap | None = None
        presentation.theme_changed.connect(self.update)

    def rebuild(self) -> None:
        super().rebuild()
        if self._zoom:
            zoom_gaps(self, self._zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (zoom := zoom_for(self.size())) != self._zoom:
            self._zoom = zoom
            zoom_text(self, zoom)
            zoom_gaps(self, zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (theme := self.presentation.theme) is not CONTRAST:
            name = f"{self.scenery}-night" if theme.is_dark else self.scenery
            self._scenery = _scenery(self.presentation.art, name, self.size(), self.devicePixelRatio())
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._scenery)


class Page(BackdropScreen):
    """A board with a title and a way back. Escape goes back too."""

    fills_window = True
    orders_tabs = True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Back):
            self._go_back()
        else:
            super().keyPressEvent(event)

    def _go_back(self) -> None:
        self.back_requested.emit()

    def _build(self) -> QWidget:
        board = panel("board")
        column = QVBoxLayout(board)
        column.setContentsMargins(GAP + 4, GAP, GAP + 4, GAP)
        self._header = QHBoxLayout()
        self._header.setSpacing(GAP + 4)
        back = Button(self.presentation, self.tr("Back"), self._go_back, "back")
        self._header.addWidget(back)
        self._header.addWidget(plain_label(self.caption(), "page title"), 1)
        column.addLayout(self._header)
        body = self._build_body()
        column.addWidget(body, 1)
        if self.orders_tabs:
            tab_in_reading_order(column)
        content = QWidget()
        outer = QVBoxLayout(content)
        outer.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        if self.fills_window:
            outer.addWidget(board)
        else:
            add_centred(outer, board)
        area = scrolling(content)
        set_first_focus(area, body if first_focus(body).focusPolicy() != Qt.FocusPolicy.NoFocus else back)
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


def _scenery(art: Art, name: str, size: QSize, ratio: float) -> QPixmap:
    """The picture, cut to this size with its ground at the bottom."""
    key = (name, size.width(), size.height(), ratio)
    if (pixmap := _sceneries.get(key)) is None:
        pixmap = _sceneries[key] = QPixmap(size * ratio + QSize(1, 1))
        pixmap.fill()
        renderer = art.renderer(name)
        whole = (
            renderer.viewBoxF().size().scaled(pixmap.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        left, top = (pixmap.width() - whole.width()) / 2, pixmap.height() - whole.height()
        with QPainter(pixmap) as painter:
            renderer.render(painter, QRectF(left, top, whole.width(), whole.height()))
        pixmap.setDevicePixelRatio(ratio)
    return pixmap
