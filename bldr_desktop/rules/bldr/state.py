"""Everything about a game at one moment, hidden cards included."""

from enum import StrEnum
from typing import TypeAlias

from attrs import frozen

from bldr_desktop.rules.bldr.cards import Card, Cards
from bldr_desktop.rules.bldr.moves import Attack
from bldr_desktop.rules.bldr.setup import Setup

Opening: TypeAlias = tuple[tuple[tuple[int, Card], ...], ...]
"""The draw for who starts: (seat, card) pairs, and again for each tie."""


class Phase(StrEnum):
    DRAW = "draw"
    PLAY = "play"
    TAKE = "take"
    ANSWER = "answer"
    OVER = "over"


@frozen
class Seat:
    """Hands and pieces are in canonical order."""

    playing: Cards = ()
    action: Cards = ()
    built: tuple[int, ...] = ()


@frozen
class Piles:
    """One deck's cards outside the hands, tops first."""

    draw: Cards
    discard: Cards = ()


@frozen(order=True)
class Sighting:
    """After a robbery, `observer` knows for sure that `holder` has this card."""

    observer: int
    holder: int
    card: Card


@frozen
class PastAttack:
    """An attack on another seat, whether or not it was blocked. Everyone saw it."""

    turns_played: int
    attacker: int
    attack: Attack


@frozen
class Usage:
    """What perks have to remember. Everyone knows it, and it stays empty in a game without perks."""

    this_game: tuple[tuple[int, str], ...] = ()
    """A seat and a perk, in order, for each use of a perk that has only so many."""
    this_turn: tuple[tuple[int, str], ...] = ()
    exchanges: int = 0
    """Those made in this turn."""


UNUSED = Usage()


@frozen
class State:
    setup: Setup
    seed: int
    counter: int
    """How often chance has been asked."""
    seats: tuple[Seat, ...]
    playing: Piles
    action: Piles
    turn: int
    phase: Phase
    attack: Attack | None = None
    free_pieces: int = 0
    turns_played: int = 0
    sightings: tuple[Sighting, ...] = ()
    opening: Opening = ()
    past_attacks: tuple[PastAttack, ...] = ()
    """Oldest first. Like sightings, they are no part of a position."""
    usage: Usage = UNUSED

    @property
    def to_move(self) -> int:
        """The seat that must act: the target, while an attack waits for its answer."""
        return self.turn if self.attack is None else self.attack.target

    @property
    def winner(self) -> int | None:
        return self.turn if self.phase is Phase.OVER else None

    @property
    def round(self) -> int:
        return self.turns_played // len(self.seats) + 1
