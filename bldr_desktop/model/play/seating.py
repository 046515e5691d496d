"""Who sits down to a new game, and with which deal."""

import os
from collections.abc import Sequence

from attrs import evolve
from PySide6.QtCore import QCoreApplication

from bldr_desktop.bots.rivals import cast
from bldr_desktop.match.match import Match
from bldr_desktop.match.record import Player, Record
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.registry import GAMES, part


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
    )[seat]


def rival_player(level: str, seat: int = 1) -> Player:
    """A rival under its own name, or a plain level under the seat's."""
    return Player(default_name(seat, level), level)


def seated(levels: Sequence[str | None]) -> tuple[Player, ...]:
    return tuple(Player(default_name(seat, level), level) for seat, level in enumerate(levels))


def rematch(record: Record, same_deal: bool) -> Match:
    """The same table again. Its players have seen the same deal before, so that game is assisted."""
    players = tuple(
        evolve(player, stand_in=None, was_away=False, resigned=False) for player in record.players
    )
    seed = record.seed if same_deal else new_seed()
    setup = record.setup
    if not same_deal and "rematch_setup" in GAMES[record.game].parts:
        setup = part(record.game, "rematch_setup")(setup, seed)
    return Match.begin(Record(record.game, setup, seed, players, assisted=same_deal, start=record.start))
