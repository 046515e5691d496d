"""A row of cards: a hand, a zone, a payment or a discard pile."""

from collections.abc import Iterable
from typing import Any

from attrs import define
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr.cards import Card, Cards

_ROOT = QModelIndex()


@define(eq=False)
class HandCard:
    """One physical card. Unlike a `Card`, it tells two sevens apart."""

    card: Card


def faces(held: Iterable[HandCard]) -> Cards:
    return tuple(each.card for each in held)


def matching(cards: Cards, among: Iterable[HandCard]) -> list[HandCard]:
    """A physical card for each of these, the first that fits. Those that are missing are left out."""
    free, found = list(among), []
    for card in cards:
        if held := next((held for held in free if held.card is card), None):
            free.remove(held)
            found.append(held)
    return found


class CardListModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.held: list[HandCard] = []

    @property
    def cards(self) -> Cards:
        return faces(self.held)

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.held)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if not index.isValid():
            return None
        held = self.held[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole | Qt.ItemDataRole.AccessibleTextRole:
                return words.card_name(held.card)
            case Qt.ItemDataRole.ToolTipRole | Qt.ItemDataRole.AccessibleDescriptionRole:
                return words.card_help(held.card)
        return None

    def insert(self, row: int, held: HandCard) -> None:
        self.beginInsertRows(_ROOT, row, row)
        self.held.insert(row, held)
        self.endInsertRows()

    def remove(self, held: HandCard) -> None:
        row = self.held.index(held)
        self.beginRemoveRows(_ROOT, row, row)
        del self.held[row]
        self.endRemoveRows()

    def replace(self, held: Iterable[HandCard]) -> None:
        fresh = list(held)
        self.beginResetModel()
        self.held = fresh
        self.endResetModel()
