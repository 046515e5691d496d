"""A player's wins as a table."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QLocale, QModelIndex, QObject, QPersistentModelIndex, Qt

from bldr_desktop.career.statistics import Career, Tally
from bldr_desktop.model.words.formats import percent
from bldr_desktop.model.words.games import bot_level

SHARE_ROLE = Qt.ItemDataRole.UserRole
STARTS_LEVELS_ROLE = SHARE_ROLE + 1
"""True for the first row after the table sizes."""
SHARE_COLUMN = 2


class WinsModel(QAbstractTableModel):
    """A row for each table size, then one for each rival met, the strongest first."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[tuple[str, Tally]] = []
        self._size_rows = 0
        self._headers = (self.tr("Table"), self.tr("Won"), self.tr("Share won"))

    def show(self, career: Career, ratings: Mapping[str, int]) -> None:
        sizes = [
            (self.tr("%n player(s)", "", size), tally) for size, tally in sorted(career.by_table_size.items())
        ]
        levels = [
            (bot_level(level) if level else self.tr("People only"), tally)
            for level, tally in sorted(career.by_bot.items(), key=lambda row: -ratings.get(row[0], 0))
        ]
        self.beginResetModel()
        self._rows, self._size_rows = sizes + levels, len(sizes)
        self.endResetModel()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._rows)

    def columnCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._headers)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        wanted = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headers[section] if wanted else None

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if not index.isValid():
            return None
        name, tally = self._rows[index.row()]
        share = tally.wins / tally.games
        if role == Qt.ItemDataRole.DisplayRole:
            number = QLocale().toString
            won = self.tr("{wins} of {games}").format(wins=number(tally.wins), games=number(tally.games))
            return (name, won, percent(share))[index.column()]
        if role == STARTS_LEVELS_ROLE:
            return index.row() == self._size_rows
        return share if role == SHARE_ROLE else None
