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
"""Several rounds; the replay has the rest."""
_ROOT = QModelIndex()


@frozen
class LogLine:
    seat: int | None
    text: str
    is_heading: bool = False


class LogModel(QAbstractListModel):
    def __init__(self, names: Sequence[str], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._names = names
        self.lines: list[LogLine] = []

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.lines[index.row()].text
        return None

    def retell(self, opening: Opening, past: Sequence[Sequence[Event]]) -> None:
        recent = [self._line(event) for move in past for event in move]
        self.beginResetModel()
        self.lines = [*self._opening_lines(opening), *recent][-KEPT_LINES:]
        self.endResetModel()

    def add(self, happened: Iterable[Event]) -> None:
        lines = [self._line(event) for event in happened]
        self.beginInsertRows(_ROOT, len(self.lines), len(self.lines) + len(lines) - 1)
        self.lines += lines
        self.endInsertRows()
        if (excess := len(self.lines) - KEPT_LINES) > 0:
            self.beginRemoveRows(_ROOT, 0, excess - 1)
            del self.lines[:excess]
            self.endRemoveRows()

    def _opening_lines(self, opening: Opening) -> list[LogLine]:
        lines = [
            self._say(
                seat, self.tr("{name} turned up {card} in the draw to start."), card=words.card_name(card)
            )
            for drawn in opening
            for seat, card in drawn
        ]
        if opening:
            starter, _ = max(opening[-1], key=lambda pair: pair[1])
            lines.append(self._line(events.TurnBegan(starter)))
        return lines

    def _say(self, seat: int, template: str, **fields: object) -> LogLine:
        return LogLine(seat, template.format(name=self._names[seat], **fields))

    def _line(self, event: Event) -> LogLine:
        match event:
            case events.TurnBegan(seat):
                return LogLine(seat, self.tr("{name}’s turn").format(name=self._names[seat]), is_heading=True)
            case events.Drew(seat, _, _, cards) if cards:
                return self._say(seat, self.tr("{name} drew: {cards}"), cards=words.card_names(cards))
            case events.Drew(seat, Deck.PLAYING):
                return self._say(seat, self.tr("{name} drew a card."))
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
