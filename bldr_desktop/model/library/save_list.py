"""The saved games as a list that can be searched and sorted."""

import unicodedata
from datetime import datetime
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
from bldr_desktop.storage.saves.entry import SaveEntry, modified
from bldr_desktop.storage.saves.save_file import read_snapshot
from bldr_desktop.storage.saves.store import SaveStore

ENTRY_ROLE = Qt.ItemDataRole.UserRole
_PAGE = 60
_ALL = 2**31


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
    """It sorts and filters by itself: a proxy would call into Python for every comparison.

    In the order of time, finished games are read a page at a time, as the player scrolls.
    """

    def __init__(self, store: SaveStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self._entries: list[SaveEntry] = []
        self._rows: list[SaveEntry] = []
        self._search_texts: dict[Path, str] = {}
        self._wanted: list[str] = []
        self._order = Order.LATEST
        self._finished: dict[tuple[Path, datetime], SaveEntry] = {}
        self._pages_end = _PAGE
        self._has_more = False
        self.showing = Showing.ALL
        DayWatch(self).changed.connect(self._reword_times)

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing, even without the search and the filter."""
        has_unread = self.showing is Showing.IN_PROGRESS and self._store.index.finished(1)
        return not (self._entries or has_unread)

    def reload(self, from_folder: bool = False) -> None:
        """With `from_folder` it also finds the saves that came or went without the app's knowing."""
        if from_folder:
            self._store.index.catch_up()
        self._read()
        self._search_texts.clear()
        self._arrange()

    def show_only(self, showing: Showing) -> None:
        self.showing = showing
        self.reload()

    def search(self, text: str) -> None:
        """Keep the games that mention every word, whatever its case and accents."""
        self._wanted = _folded(text).split()
        if self._wanted and self._has_more:
            self._read()
        self._arrange()

    def order_by(self, order: Order) -> None:
        self._order = order
        self._read()
        self._arrange()

    def index_of(self, path: Path | None) -> QModelIndex:
        return self.index(next((row for row, entry in enumerate(self._rows) if entry.path == path), -1))

    def fetch_up_to(self, path: Path) -> None:
        while self._has_more and all(entry.path != path for entry in self._entries):
            self.fetchMore()

    def canFetchMore(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> bool:
        return self._has_more and not (parent is not None and parent.isValid())

    def fetchMore(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> None:
        if not self.canFetchMore(parent):
            return
        self._pages_end += max(_PAGE, self._pages_end // 2)
        self._read()
        listed = {entry.path for entry in self._rows}
        if more := [entry for entry in self._arranged() if entry.path not in listed]:
            self.beginInsertRows(QModelIndex(), len(self._rows), len(self._rows) + len(more) - 1)
            self._rows += more
            self.endInsertRows()

    def has_only_guests(self, entry: SaveEntry) -> bool:
        return entry.header is not None and bool(self._store.index.unclaimed_seats(entry.header.record))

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

    def _read(self) -> None:
        store, self._has_more = self._store, False
        if self.showing is Showing.DELETED:
            self._entries = store.trash.entries()
            return
        is_paged = self._order in (Order.LATEST, Order.OLDEST) and not self._wanted
        most, latest_first = self._pages_end if is_paged else _ALL, self._order is not Order.OLDEST
        paths = [] if self.showing is Showing.IN_PROGRESS else store.index.finished(most, latest_first)
        others = [
            *store.damaged.entries(),
            *(store.entry(path) for path in store.index.unfinished() if path.exists()),
        ]
        known, stamps = self._finished, [(path, modified(path)) for path in paths]
        self._finished = {
            stamp: known.get(stamp) or store.entry(stamp[0]) for stamp in stamps if stamp[0].exists()
        }
        finished = list(self._finished.values())
        self._finished = {stamp: entry for stamp, entry in self._finished.items() if not entry.error}
        if len(paths) == most and finished:
            # An unfinished game waits for the page that it belongs on.
            self._has_more, edge = True, finished[-1].played
            others = [each for each in others if each.is_damaged or (each.played >= edge) == latest_first]
        self._entries = others + finished

    def _arrange(self) -> None:
        self.beginResetModel()
        self._rows = self._arranged()
        self.endResetModel()

    def _arranged(self) -> list[SaveEntry]:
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
        return rows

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
