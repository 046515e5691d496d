"""Where cards can be dropped."""

from typing import TypeAlias

from attrs import frozen

from bldr_desktop.rules.bldr.cards import Deck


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


Target: TypeAlias = ToHand | ToZone | ToSeat | ToDiscard
