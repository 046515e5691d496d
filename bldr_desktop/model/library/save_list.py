"""The saved games as a list that can be searched and sorted."""

import unicodedata
from enum import Enum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractListModel, QCollator, QModelIndex, QObject, QPersistentModelIndex, Qt

from bldr_desktop.model.day_watch import DayWatch
from bldr_desktop.model.words.faults import fault_text
from bldr_desktop.model.words.formats import when
from bldr_desktop.model.words.games import game_name, game_title, standing_line
from bldr_desktop.registry import rules_of
from bldr_desktop.storage.files.errors import Fault, SaveError
from bldr_desktop.storage.saves.entry import SaveEntry
from bldr_desktop.storage.saves.save_file import read_snapshot
from bldr_desktop.storage.saves.store import SaveStore

ENTRY_ROLE = Qt.ItemDataRole.UserRole


class Showing(Enum):
    ALL = auto()
    IN_PROGRESS = auto()
    FINISHED = auto()
    DELETED = auto()


class Order(Enum):
    LATEST = auto()
    OLDEST = auto()
    NAME = auto()
    GAME = auto()
    PROGRESS = auto()


class LibraryModel(QAbstractListModel):
    """It sorts and filters by itself: a proxy would call into Python for every comparison."""

    def __init__(self, store: SaveStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self._entries: list[SaveEntry] = []
        self._rows: list[SaveEntry] = []
        self._search_texts: dict[Path, str] = {}
        self._wanted: list[str] = []
        self._order = Order.LATEST
        self.showing = Showing.ALL
        DayWatch(self).changed.connect(self._reword_times)

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing, even without the search and the filter."""
        return not self._entries

    def reload(self) -> None:
        deleted = self.showing is Showing.DELETED
        self._entries = self._store.trash.entries() if deleted else self._store.entries()
        self._search_texts.clear()
        self._arrange()

    def show_only(self, showing: Showing) -> None:
        self.showing = showing
        self.reload()

    def search(self, text: str) -> None:
        """Keep the games that mention every word, whatever its case and accents."""
        self._wanted = _folded(text).split()
        self._arrange()

    def order_by(self, order: Order) -> None:
        self._order = order
        self._arrange()

    def index_of(self, path: Path | None) -> QModelIndex:
        return self.index(next((row for row, entry in enumerate(self._rows) if entry.path == path), -1))

    def public_view(self, entry: SaveEntry) -> Any:
        """The table as a bystander sees it, or `None` if the file does not say."""
        if entry.header is None or entry.error:
            return None
        try:
            return rules_of(entry.header.record.game).view(read_snapshot(entry.path), None)
        except SaveError:
            return None

    def lines(self, entry: SaveEntry) -> list[str]:
        """The name, then how the game stands, then when it was played."""
        played = when(entry.played)
        if entry.header is None:
            return [self._trouble(entry), self.tr("Cannot be opened"), played]
        record = entry.header.record
        if entry.error:
            return [game_title(record), self.tr("Damaged; has a backup"), played]
        status = [game_name(record.game), standing_line(entry.header)]
        # The last line has room to spare; a winner's name may fill the one before.
        notes = [self.tr("Assisted"), played] if record.assisted else [played]
        return [game_title(record), " · ".join(status), " · ".join(notes)]

    def _reword_times(self) -> None:
        """What was "Today" has become "Yesterday", or the clock is in another zone."""
        if self._rows:
            self.dataChanged.emit(self.index(0), self.index(len(self._rows) - 1))

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._rows)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if not index.isValid():
            return None
        entry = self._rows[index.row()]
        if role == ENTRY_ROLE:
            return entry
        if role == Qt.ItemDataRole.DisplayRole:
            return self._name(entry)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join(self.lines(entry))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self._description(entry)
        return None

    def _description(self, entry: SaveEntry) -> str:
        if entry.error or entry.header is None:
            return fault_text(entry.error) if entry.error else ""
        seats = zip(entry.header.record.players, entry.header.standing.progress, strict=True)
        return ", ".join(f"{player.name}: {progress}" for player, progress in seats)

    def _name(self, entry: SaveEntry) -> str:
        return game_title(entry.header.record) if entry.header else self._trouble(entry)

    def _trouble(self, entry: SaveEntry) -> str:
        if entry.error and entry.error.reason is Fault.NEWER:
            return self.tr("Saved by a newer version")
        return self.tr("Damaged save") if entry.is_damaged else self.tr("Unreadable save")

    def _arrange(self) -> None:
        rows = [entry for entry in self._entries if self._is_shown(entry)]
        rows.sort(key=lambda entry: entry.played, reverse=self._order is not Order.OLDEST)
        if self._order is Order.NAME:
            collator = QCollator()
            rows.sort(key=lambda entry: collator.sortKey(_folded(self._name(entry))))
        elif self._order is Order.GAME:
            rows.sort(key=lambda entry: entry.header.record.game if entry.header else "")
        elif self._order is Order.PROGRESS:
            rows.sort(key=_progress, reverse=True)
        rows.sort(key=lambda entry: not entry.is_damaged)  # these wait for a decision
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()

    def _is_shown(self, entry: SaveEntry) -> bool:
        finished = bool(entry.header and entry.header.standing.is_over)
        if self.showing is (Showing.IN_PROGRESS if finished else Showing.FINISHED):
            return False
        if self._wanted and entry.path not in self._search_texts:
            players = entry.header.record.players if entry.header else ()
            text = " ".join([*self.lines(entry), *(player.name for player in players)])
            self._search_texts[entry.path] = _folded(text)
        return all(word in self._search_texts[entry.path] for word in self._wanted)


def _progress(entry: SaveEntry) -> tuple[bool, int]:
    return (entry.header.standing.is_over, entry.header.standing.round) if entry.header else (False, 0)


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not "\u0300" <= c <= "\u036f")
