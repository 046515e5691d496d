"""What games and their players are called on screen. All of it is plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from bldr_desktop.match.record import Record
from bldr_desktop.model.words.formats import listed, single_line
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.registry import GAMES
from bldr_desktop.rivals import cast

if TYPE_CHECKING:
    from bldr_desktop.match.match import Match
    from bldr_desktop.storage.saves.header import SaveHeader

translate = QCoreApplication.translate


def game_name(key: str) -> str:
    return GAMES[key].title


def bot_level(level: str) -> str:
    """A level's name, or a rival's."""
    if level in cast():
        return translated(cast()[level]["name"])
    return {
        "random": translate("Games", "Random bot"),
        "greedy": translate("Games", "Greedy bot"),
        "easy": translate("Games", "Easy bot"),
        "normal": translate("Games", "Normal bot"),
        "expert": translate("Games", "Expert bot"),
    }.get(level, level)


def seat_names(match: Match) -> list[str]:
    """For labels. The only person at a table is "You"."""
    return [
        translate("Games", "You") if seat == match.lone_human else single_line(player.name)
        for seat, player in enumerate(match.record.players)
    ]


def players_line(record: Record) -> str:
    return ", ".join(single_line(player.name) for player in record.players)


def game_title(record: Record) -> str:
    return single_line(record.title) or players_line(record)


def standing_line(header: SaveHeader) -> str:
    winners = [single_line(header.record.players[seat].name) for seat in header.standing.winners]
    if not header.standing.is_over:
        return translate("Games", "Round {number}").format(number=header.standing.round)
    if len(header.record.players) == 1 or not winners:
        return translate("Games", "Finished")
    if len(winners) == 1:
        return translate("Games", "{name} won").format(name=winners[0])
    return translate("Games", "{names} shared the win").format(names=listed(winners))
