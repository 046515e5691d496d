"""Sums up several moves in a few words. It is given only events that the viewer may know."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import frozen
from PySide6.QtCore import QCoreApplication

from bldr_desktop.model.bldr import words
from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.cards import Card, Deck
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Rob
from bldr_desktop.rules.bldr.seat_view import View

translate = QCoreApplication.translate

_UNKNOWN = -1
"""The attacker, when the events begin after the attack."""


@frozen
class RecapLine:
    seat: int | None
    text: str


def recap(happened: Iterable[Event], viewer: int | None, names: Sequence[str]) -> list[RecapLine]:
    """A line for each other seat that did more than draw."""
    deeds: dict[int, list[str]] = {}
    won: Counter[int] = Counter()
    attacker = _UNKNOWN
    for event in happened:
        match event:
            case events.Drew(seat, Deck.ACTION, count):
                won[seat] += count
                deeds.setdefault(seat, [])
            case events.Attacked(seat):
                attacker = seat
            case _ if deed := _deed(event, attacker, viewer, names):
                deeds.setdefault(deed[0], []).append(deed[1])
    for seat, count in won.items():
        deeds[seat].insert(0, translate("Recap", "won %n action card(s)", "", count))
    line = translate(
        "Recap", "{name} {deeds}.", "deeds are a list such as: won 2 action cards, built piece 1"
    )
    return [
        RecapLine(seat, line.format(name=names[seat], deeds=words.in_a_row(done)))
        for seat, done in deeds.items()
        if seat not in (viewer, _UNKNOWN)
    ] or [RecapLine(None, translate("Recap", "Nobody else exchanged, built or attacked."))]


def _deed(event: Event, attacker: int, viewer: int | None, names: Sequence[str]) -> tuple[int, str] | None:
    match event:
        case events.Built(seat, piece):
            return seat, translate("Recap", "built piece {piece}").format(piece=piece)
        case events.Robbed(thief, victim, _, cards) if victim == viewer and cards:
            return thief, translate("Recap", "robbed you of {cards}").format(cards=words.card_names(cards))
        case events.Robbed(thief, victim):
            return thief, translate("Recap", "robbed {name}").format(name=names[victim])
        case events.Wrecked(owner, piece) if owner == viewer:
            return attacker, translate("Recap", "wrecked your piece {piece}").format(piece=piece)
        case events.Wrecked(owner, piece):
            text = translate("Recap", "wrecked piece {piece} of {name}")
            return attacker, text.format(piece=piece, name=names[owner])
        case events.Blocked(seat) if attacker == viewer:
            return seat, translate("Recap", "stopped your attack")
        case events.Blocked(seat):
            text = translate("Recap", "attacked {name}, but the police came")
            return attacker, text.format(name=names[seat])
    return None


def standings(view: View, names: Sequence[str]) -> str:
    """Who has built how much."""
    seats = [f"{name} {len(seat.built)}" for name, seat in zip(names, view.seats, strict=True)]
    return translate("Recap", "Pieces built: {seats}.").format(seats=words.in_a_row(seats))


def why_it_landed(asked: View) -> str:
    """For a viewer who was attacked in `asked` and had no choice; otherwise empty."""
    if asked.attack is None or len(asked.legal_moves) != 1:
        return ""
    if isinstance(asked.attack, Rob):
        return translate("Recap", "One policeman stops a robber; you had none.")
    if Card.POLICE in asked.own.action:
        return translate("Recap", "A wrecking ball takes two policemen; you had one.")
    return translate("Recap", "A wrecking ball takes two policemen; you had none.")
