"""The cards of a deck, each with its best time in practice."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bldr_desktop.model.block_rush import words
from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.model.career.bests import Bests
from bldr_desktop.rules.block_rush.best_keys import card_key
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.deck import classic_cards

CARDS = classic_cards()
_ROOT = QModelIndex()


class CardList(QAbstractListModel):
    BEST_ROLE = Qt.ItemDataRole.UserRole

    def __init__(self, bests: Bests, parent: QObject) -> None:
        super().__init__(parent)
        self._bests = bests
        self.cards: Sequence[Card] = ()

    def set_cards(self, cards: Sequence[Card]) -> None:
        self.beginResetModel()
        self.cards = cards
        self.endResetModel()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> str | None:
        card = self.cards[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return card_name(card.name)
            case Qt.ItemDataRole.AccessibleTextRole:
                return words.card_help(card, card.points)
            case Qt.ItemDataRole.AccessibleDescriptionRole | CardList.BEST_ROLE:
                best = self._bests.get(card_key(card))
                return "" if best is None else words.best_time(best)
        return None
