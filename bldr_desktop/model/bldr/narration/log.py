"""What just happened, in words. It is fed only events that the viewer may know."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bldr_desktop.model.bldr.narration.wording import NewsLine, Wording
from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.state import Opening

_ROOT = QModelIndex()


def is_routine(event: Event) -> bool:
    """Whether it could be part of a turn in which the player only drew."""
    is_turn_card = isinstance(event, events.Drew) and event.deck is Deck.PLAYING
    return is_turn_card or isinstance(event, events.TurnBegan | events.Reshuffled)


class LogModel(QAbstractListModel):
    """Turns in which the player only drew are folded into one line when they end."""

    def __init__(self, wording: Wording, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.wording = wording
        self.lines: list[NewsLine] = []
        self._turn: list[Event] = []
        self._folded: list[int] = []
        """The seats of the empty turns just before this one."""

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.lines[index.row()].text
        return None

    def retell(self, opening: Opening, past: Sequence[Sequence[Event]]) -> None:
        lines = [self.wording.turned_up(seat, card) for each in opening for seat, card in each]
        starters = [max(drawn, key=lambda pair: pair[1])[0] for drawn in opening[-1:]]
        self._turn, self._folded = [], []
        for event in (*map(events.TurnBegan, starters), *(event for move in past for event in move)):
            self._write(event, lines)
        self.beginResetModel()
        self.lines = lines
        self.endResetModel()

    def add(self, happened: Iterable[Event]) -> None:
        lines = list(self.lines)
        for event in happened:
            self._write(event, lines)
        kept = sum(old is new for old, new in zip(self.lines, lines, strict=False))
        self._remove(kept, len(self.lines))
        self.beginInsertRows(_ROOT, kept, len(lines) - 1)
        self.lines = lines
        self.endInsertRows()

    def _remove(self, start: int, stop: int) -> None:
        if start < stop:
            self.beginRemoveRows(_ROOT, start, stop - 1)
            del self.lines[start:stop]
            self.endRemoveRows()

    def _write(self, event: Event, lines: list[NewsLine]) -> None:
        if isinstance(event, events.TurnBegan):
            match self._turn:
                case [events.TurnBegan(seat), events.Drew(_, Deck.PLAYING)]:
                    del lines[-len(self._turn) - bool(self._folded) :]
                    self._folded.append(seat)
                    lines.append(self.wording.only_drew(self._folded))
                case _:
                    self._folded = []
            self._turn = []
        self._turn.append(event)
        lines.append(self.wording.line(event))
