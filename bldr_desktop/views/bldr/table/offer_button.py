"""An exchange that the hand offers, for those who would rather press than drag."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.bldr import card_handling, words
from bldr_desktop.model.bldr.groups import in_reading_order
from bldr_desktop.model.bldr.judgement import judge_zone
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.rules.bldr.cards import Cards, Deck
from bldr_desktop.rules.bldr.exchange import Reward
from bldr_desktop.rules.bldr.moves import Exchange
from bldr_desktop.views.bldr.table.buttons import GlassButton
from bldr_desktop.views.bldr.table.painter import TablePainter
from bldr_desktop.views.widgets.text import tooltip

_KEY_WIDTH, _TILE_WIDTH, _REWARD_WIDTH = 24, 15, 40


class OfferButton(GlassButton):
    """Shows its key, the corners of its cards, and what they pay."""

    def __init__(self, model: TableModel, paint: TablePainter, parent: QWidget) -> None:
        super().__init__(paint, parent)
        self._model = model
        self._key, self._reward = "", Reward()
        self.clicked.connect(self._exchange)
        self.hide()

    @property
    def wanted_width(self) -> int:
        return self.paint.px(_KEY_WIDTH + _TILE_WIDTH * len(self.cards) + _REWARD_WIDTH)

    def offer(self, cards: Cards, key: str) -> None:
        """With no cards it hides, and forgets its words: hidden widgets stay in the accessibility tree."""
        reward = self._model.reading(cards).reward if cards else Reward()
        if (cards, key, reward) == (self.cards, self._key, self._reward):
            return
        self.cards, self._key, self._reward = cards, key, reward
        verdict = str(judge_zone(cards, self._model.view)) if cards else ""
        self.setAccessibleName(words.move_text(Exchange(cards), ()) if cards else "")
        self.setAccessibleDescription(verdict)
        self.setToolTip(tooltip(f"{self.accessibleName()} ({key})\n{verdict}" if cards else ""))
        self.setVisible(bool(cards))
        self.update()

    def state(self) -> object:
        return self.cards, self._key, self._reward

    def paint_label(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        paint, px = self.paint, self.paint.px
        paint.text(
            painter,
            QRectF(px(3), rect.top(), px(_KEY_WIDTH - 5), rect.height()),
            self._key,
            paint.on_glass.muted,
            0.85,
        )
        step = (rect.width() - px(_KEY_WIDTH + _REWARD_WIDTH)) / len(self.cards)
        for index, card in enumerate(in_reading_order(self.cards, self._model.rules)):
            tile = QRectF(
                px(_KEY_WIDTH) + step * index, rect.center().y() - px(10), px(_TILE_WIDTH - 1), px(20)
            )
            paint.card_index(painter, tile, card)
        pay = rect.adjusted(rect.width() - px(_REWARD_WIDTH), px(3), -px(2), -px(3))
        paint.reward(painter, pay, self._reward, ink, 1.1)

    def _exchange(self) -> None:
        arrangement = self._model.arrangement
        card_handling.exchange(
            self._model, arrangement.find(self.cards, arrangement.hands[Deck.PLAYING].held)
        )
