"""The card in hand, or the back of the stack."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bldr_desktop.model.block_rush import words
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.views.block_rush.art.cards import card_within, paint_card, paint_card_back
from bldr_desktop.views.block_rush.art.drawing import faint, letter, painting, pen, plate
from bldr_desktop.views.block_rush.table.tween import Tween
from bldr_desktop.views.style.block_rush import INK, YELLOW
from bldr_desktop.views.style.presentation import Presentation
from bldr_desktop.views.style.theme import Timing
from bldr_desktop.views.widgets.text import tooltip


class CardStand(QWidget):
    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self._presentation = presentation
        self.card: Card | None = None
        self._points = 0
        self._ribbon = ""
        self._flip = Tween(self)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._describe()

    def show_card(self, card: Card | None, points: int = 0, ribbon: str = "", flip: bool = True) -> None:
        if (card, points, ribbon) == (self.card, self._points, self._ribbon):
            return
        if card != self.card:
            self._flip.play(self._presentation.duration(Timing.SLIDE) if card and flip else 0)
        self.card, self._points, self._ribbon = card, points, ribbon
        self._describe()
        self.update()

    def _describe(self) -> None:
        card = self.card
        self.setAccessibleName(words.card_title(card, self._points) if card else self.tr("Card, face down"))
        self.setAccessibleDescription(words.card_plan(card) if card else "")
        self.setToolTip(tooltip(words.card_help(card, self._points)) if card else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = card_within(QRectF(self.rect()).adjusted(4, 4, -4, -8))
        radius = rect.width() * 0.07
        turned = self._flip.progress
        with painting(self) as painter:
            plate(painter, rect.translated(2, 6), faint(INK, 0.25), radius)
            if self.card is None or turned < 1:
                paint_card_back(painter, rect)
            if self.hasFocus():
                ring = pen(self._presentation.theme.focus, 4)
                plate(painter, rect.adjusted(-2, -2, 2, 2), faint(INK, 0), radius, ring)
            if self.card and turned > 0:
                painter.translate(rect.center().x() * (1 - turned), 0)
                painter.scale(turned, 1)
                paint_card(painter, rect, self.card, self._points)
                self._paint_ribbon(painter, rect)

    def _paint_ribbon(self, painter: QPainter, card: QRectF) -> None:
        if self._ribbon:
            side = card.width()
            band = QRectF(card.left() + side * 0.15, card.top() - 2, side * 0.7, side * 0.095)
            plate(painter, band, YELLOW, band.height() / 2, pen(INK, 2))
            letter(painter, band.adjusted(6, 0, -6, 0), self._ribbon, INK, side * 0.06)
