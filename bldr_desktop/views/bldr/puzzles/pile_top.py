"""The face-up cards of a puzzle's action pile."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.model.bldr.words import card_names
from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.widgets.text import tooltip

_STEP = 1.08


class PileTop(QWidget):
    """In a row, the top card on the left. Tab reaches it, so that a screen reader can read it out."""

    def __init__(self, presentation: Presentation, title: str) -> None:
        super().__init__()
        self._presentation, self._title = presentation, title
        self.cards: Cards = ()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_cards(self, cards: Cards) -> None:
        self.cards = cards
        self.setAccessibleName(f"{self._title} {card_names(cards)}")
        self.setToolTip(tooltip(card_names(cards)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(20, 2) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 2) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min((self.height() - 2) / CARD_SHAPE, (self.width() - 2) / max(1, len(self.cards)) / _STEP)
        top = (self.height() - width * CARD_SHAPE) / 2
        with QPainter(self) as painter:
            for place, card in enumerate(self.cards):
                slot = QRectF(2 + place * width * _STEP, top, width, width * CARD_SHAPE)
                self._presentation.art.draw(painter, f"cards/{card}", QRectF(slot.toRect()))
            if self.hasFocus():
                painter.setPen(QPen(QColor(self._presentation.theme.focus), 2))
                painter.drawRect(QRectF(1, 1, max(1, len(self.cards)) * width * _STEP, self.height() - 2))
