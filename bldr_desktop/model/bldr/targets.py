"""Where cards can be dropped."""

from typing import TypeAlias

from attrs import frozen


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
    pass


Target: TypeAlias = ToHand | ToZone | ToSeat | ToDiscard
