"""One of the cards that a perk offers in a swap."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.prompts import CardChoice
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.exchange import Reward
from bldr_desktop.views.bldr.table.drop_area import DropArea
from bldr_desktop.views.bldr.table.geometry import card_size
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.bldr.table.pull import Pull

GAIN_HEIGHT = 22


class OfferedCard(DropArea):
    """It is taken with a click, or dragged away. Under it stands what it would add to the hand's pay."""

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(model, paint, parent)
        self.choice: CardChoice | None = None
        self.pull = Pull(self, self._picture, self.ring_rect)
        self.hide()

    def offer(self, choice: CardChoice | None) -> None:
        self.choice = choice
        self.setVisible(choice is not None)
        gain = words.reward_text(Reward(self._gain())) if self._gain() else ""
        self.describe(words.card_name(choice.card) if choice else "", gain and f"+{gain}")
        self.refresh()

    def choose(self) -> None:
        if self.choice is not None:
            self.choice.choose()

    def state(self) -> object:
        return self._picture(), self._gain()

    def ring_rect(self) -> QRectF:
        return QRectF(self.rect().topLeft(), card_size(self.width()))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint, theme, card = self.paint, self.paint.on_glass, self.ring_rect()
        if picture := self._picture():
            paint.art.draw(painter, picture, card)
        if gain := self._gain():
            tag = rect.adjusted(0, card.height() + paint.px(2), 0, 0)
            paint.badge(painter, tag, f"+{gain}", theme.highlight, theme.on_highlight, 1.1)

    def _picture(self) -> str:
        return f"cards/{self.choice.card}" if self.choice else ""

    def _gain(self) -> int:
        return max(0, self.choice.gain) if self.choice and self.model.shows_groups else 0
