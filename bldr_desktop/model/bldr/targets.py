"""Where cards can be dropped."""

from typing import TypeAlias

from attrs import frozen

from bldr_desktop.rules.bldr.cards import Deck
from bldr_desktop.rules.bldr.moves import Block, Buy, Discard, Exchange, Move, Rob, Take, Use, Wreck


@frozen
class ToHand:
    row: int | None = None


@frozen
class ToZone:
    zone: int


@frozen
class ToSeat:
    """With no piece named, money and wrecking balls find the likeliest one."""

    seat: int
    piece: int | None = None


@frozen
class ToDiscard:
    """A card dropped on either pile goes to its own."""

    deck: Deck


@frozen
class ToPerk:
    seat: int
    perk: str


Target: TypeAlias = ToHand | ToZone | ToSeat | ToDiscard | ToPerk


def target_of(move: Move, seat: int, zone: int) -> Target | None:
    """Where the cards of this seat's move are dropped. `zone` is a free one."""
    match move:
        case Exchange() | Block():
            return ToZone(zone)
        case Take(piece) | Buy(piece):
            return ToSeat(seat, piece)
        case Rob(target):
            return ToSeat(target)
        case Wreck(target, piece):
            return ToSeat(target, piece)
        case Discard(card):
            return ToDiscard(card.deck)
        case Use(perk):
            return ToPerk(seat, perk)
    return None
