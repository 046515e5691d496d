"""Every seat as the viewer knows it."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bldr_desktop.match.match import Player
from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr.cards import Structure
from bldr_desktop.rules.bldr.seat_view import SeatView, View

_ROOT = QModelIndex()


@frozen
class SeatSummary:
    seat: int
    player: Player
    structure: Structure
    prices: tuple[int, ...]
    holds: SeatView
    has_turn: bool
    is_viewer: bool


class SeatListModel(QAbstractListModel):
    def __init__(self, view: View, players: Sequence[Player], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows = _rows(view, players)

    def follow(self, view: View, players: Sequence[Player]) -> None:
        before, self.rows = self.rows, _rows(view, players)
        for old, new in zip(before, self.rows, strict=True):
            if old != new:
                self.dataChanged.emit(self.index(new.seat), self.index(new.seat))

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.rows[index.row()].player.name
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return self.summary(index.row())
        return None

    def summary(self, seat: int) -> str:
        row = self.rows[seat]
        playing, action = row.holds.playing_count, row.holds.action_count
        text = words.in_a_row(
            [
                row.player.name,
                words.structure_name(row.structure),
                words.pieces_built(len(row.holds.built)),
                self.tr("%n playing card(s)", "", playing),
                self.tr("%n action card(s)", "", action),
            ]
        )
        if not row.is_viewer and (known := row.holds.playing + row.holds.action):
            text += "\n" + self.tr("Known to hold: {cards}").format(cards=words.card_names(known))
        return text


def _rows(view: View, players: Sequence[Player]) -> list[SeatSummary]:
    return [
        SeatSummary(
            seat,
            player,
            view.setup.structures[seat],
            view.setup.prices,
            view.seats[seat],
            seat == view.turn,
            seat == view.seat,
        )
        for seat, player in enumerate(players)
    ]
