"""What just happened, in words. It is fed only events that the viewer may know."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import frozen
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.cards import Deck, total
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Rob, Wreck
from bldr_desktop.rules.bldr.state import Opening

KEPT_LINES = 80
"""Enough for the panel beside the zones."""
_ROOT = QModelIndex()


@frozen
class LogLine:
    seat: int | None
    text: str
    is_heading: bool = False


def is_routine(event: Event) -> bool:
    """Whether it could be part of a turn in which the player only drew."""
    is_turn_card = isinstance(event, events.Drew) and event.deck is Deck.PLAYING
    return is_turn_card or isinstance(event, events.TurnBegan | events.Reshuffled)


class LogModel(QAbstractListModel):
    """Turns in which the player only drew are folded into one line when they end."""

    def __init__(self, names: Sequence[str], limit: int | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._names, self._limit = names, limit
        self.lines: list[LogLine] = []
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
        text = self.tr("{name} turned up {card} in the draw to start.")
        lines = [self._say(seat, text, card=words.card_name(card)) for each in opening for seat, card in each]
        starters = [max(drawn, key=lambda pair: pair[1])[0] for drawn in opening[-1:]]
        self._turn, self._folded = [], []
        for event in (*map(events.TurnBegan, starters), *(event for move in past for event in move)):
            self._write(event, lines)
        self.beginResetModel()
        self.lines = lines[-self._limit :] if self._limit else lines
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
        if self._limit:
            self._remove(0, len(lines) - self._limit)

    def _remove(self, start: int, stop: int) -> None:
        if start < stop:
            self.beginRemoveRows(_ROOT, start, stop - 1)
            del self.lines[start:stop]
            self.endRemoveRows()

    def _write(self, event: Event, lines: list[LogLine]) -> None:
        if isinstance(event, events.TurnBegan):
            match self._turn:
                case [events.TurnBegan(seat), events.Drew(_, Deck.PLAYING)]:
                    del lines[-len(self._turn) - bool(self._folded) :]
                    self._folded.append(seat)
                    lines.append(self._fold())
                case _:
                    self._folded = []
            self._turn = []
        self._turn.append(event)
        lines.append(self.line(event))

    def _fold(self) -> LogLine:
        count = len(self._folded)
        if count > len(self._names):
            return LogLine(None, self.tr("%n turn(s) with only a draw.", "", count))
        names = words.in_a_row(self._names[seat] for seat in self._folded)
        return LogLine(None, self.tr("Only drew: {names}").format(names=names))

    def _say(self, seat: int, template: str, **fields: object) -> LogLine:
        return LogLine(seat, template.format(name=self._names[seat], **fields))

    def line(self, event: Event) -> LogLine:
        match event:
            case events.TurnBegan(seat):
                return LogLine(seat, self.tr("{name}’s turn").format(name=self._names[seat]), is_heading=True)
            case events.Drew(seat, _, _, cards) if cards:
                return self._say(seat, self.tr("{name} drew: {cards}"), cards=words.card_names(cards))
            case events.Drew(seat, Deck.PLAYING, 1):
                return self._say(seat, self.tr("{name} drew a card."))
            case events.Drew(seat, Deck.PLAYING, count):
                return self._say(seat, self.tr("{name} drew %n card(s).", "", count))
            case events.Drew(seat, _, count):
                return self._say(seat, self.tr("{name} got %n action card(s).", "", count))
            case events.Reshuffled(Deck.PLAYING):
                return LogLine(None, self.tr("The playing discards were shuffled into a new pile."))
            case events.Reshuffled():
                return LogLine(None, self.tr("The action discards were shuffled into a new pile."))
            case events.Exchanged(seat, cards):
                return self._say(seat, self.tr("{name} exchanged: {cards}"), cards=words.card_names(cards))
            case events.Built(seat, piece, ()):
                return self._say(seat, self.tr("{name} took piece {piece} for free."), piece=piece)
            case events.Built(seat, piece, money):
                paid = words.money_text(total(money))
                return self._say(
                    seat, self.tr("{name} bought piece {piece} for {money}."), piece=piece, money=paid
                )
            case events.Attacked(seat, Rob(target)):
                return self._say(
                    seat, self.tr("{name} sent a robber to {target}."), target=self._names[target]
                )
            case events.Attacked(seat, Wreck(target, piece)):
                text = self.tr("{name} swung a wrecking ball at piece {piece} of {target}.")
                return self._say(seat, text, piece=piece, target=self._names[target])
            case events.Blocked(seat):
                return self._say(seat, self.tr("{name} called the police and stopped it."))
            case events.Robbed(thief, victim, _, cards) if cards:
                text = self.tr("{name} robbed {target} of: {cards}")
                return self._say(thief, text, target=self._names[victim], cards=words.card_names(cards))
            case events.Robbed(thief, victim, count):
                text = self.tr("{name} took %n card(s) from {target}.", "", count)
                return self._say(thief, text, target=self._names[victim])
            case events.Wrecked(owner, piece):
                return self._say(owner, self.tr("{name} lost piece {piece}."), piece=piece)
            case events.Discarded(seat, card):
                return self._say(seat, self.tr("{name} discarded: {card}"), card=words.card_name(card))
            case events.Won(seat):
                return LogLine(seat, self.tr("{name} won!").format(name=self._names[seat]), is_heading=True)
        raise ValueError(f"no words for {event!r}")
