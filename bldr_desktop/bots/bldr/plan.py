"""A plan: some moves of a turn, and where they lead."""

from typing import NamedTuple

from bldr_desktop.rules.bldr.cards import Cards
from bldr_desktop.rules.bldr.moves import Attack, Move
from bldr_desktop.rules.bldr.seat_view import View
from bldr_desktop.rules.bldr.state import Phase


class Plan(NamedTuple):
    """Some moves, and where they leave the seat before any hidden card is turned."""

    moves: tuple[Move, ...]
    playing: Cards
    action: Cards
    built: tuple[int, ...]
    turn: int
    """Whose turn it then is, counted from this seat."""
    drawn: bool
    """Whether that turn's card has been drawn."""
    coming: int = 0
    """Action cards about to be drawn."""
    attack: Attack | None = None
    robbed: bool = False
    fresh: int = 0
    """Playing cards that perks are about to draw."""
    coins: int = 0
    used: tuple[str, ...] = ()
    """The perks that act in the course of it."""


def standing(view: View) -> Plan:
    """The plan of no moves: the seat as it stands."""
    own, turn = view.own, (view.turn - (view.seat or 0)) % len(view.seats)
    return Plan((), own.playing, own.action, own.built, turn, view.phase is not Phase.DRAW)
