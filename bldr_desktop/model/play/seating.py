"""Who sits down to a new game, and with which deal."""

import os
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from attrs import evolve
from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.profiles import name_key
from bldr_desktop.match.record import Player, Record
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.rivals import cast
from bldr_desktop.rules.game import Json


class NewTable(NamedTuple):
    game: str
    levels: tuple[str | None, ...]
    """Each seat's bot, or `None` for a person."""
    seed: int
    options: Json
    open_hands: bool = False


def new_seed() -> int:
    # Six bytes stay exact in any JSON reader.
    return int.from_bytes(os.urandom(6))


def default_name(seat: int, level: str | None) -> str:
    if level is None:
        return QCoreApplication.translate("Seating", "Player {number}").format(number=seat + 1)
    if level in cast():
        return bot_level(level)
    return (
        QCoreApplication.translate("Seating", "Digger", "a robot's name"),
        QCoreApplication.translate("Seating", "Rivet", "a robot's name"),
        QCoreApplication.translate("Seating", "Bolt", "a robot's name"),
        QCoreApplication.translate("Seating", "Sprocket", "a robot's name"),
    )[seat % 4]


def rival_player(level: str, seat: int = 1) -> Player:
    """A rival under its own name, or a plain level under the seat's."""
    return Player(default_name(seat, level), level)


def seated(levels: Sequence[str | None], first_person: Player | None = None) -> tuple[Player, ...]:
    players = [Player(default_name(seat, level), level) for seat, level in enumerate(levels)]
    if first_person and None in levels:
        players[list(levels).index(None)] = first_person
    return told_apart(players)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """With a number after a name that is taken, as a rival's may be. Profiles keep theirs."""
    named, taken = list(players), set()
    for seat in sorted(range(len(named)), key=lambda seat: named[seat].profile is None):
        names = chain([named[seat].name], (f"{named[seat].name} {number}" for number in count(2)))
        named[seat] = evolve(named[seat], name=next(name for name in names if name_key(name) not in taken))
        taken.add(name_key(named[seat].name))
    return tuple(named)


def rematch(record: Record, same_deal: bool) -> Record:
    """The same table again. Its players have seen the same deal before, so that game is assisted."""
    players = tuple(
        evolve(player, stand_in=None, was_away=False, resigned=False, hinted=False)
        for player in record.players
    )
    seed = record.seed if same_deal else new_seed()
    again = Record(record.game, record.setup, seed, players, assisted=same_deal, start=record.start)
    return evolve(again, open_hands=record.open_hands, family=record.family, unrated=record.unrated)
