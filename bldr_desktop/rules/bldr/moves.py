"""Moves and their notation. Seats count from 0 and pieces from 1."""

from collections.abc import Iterable
from functools import lru_cache
from typing import ClassVar, TypeAlias

from attrs import field, frozen

from bldr_desktop.rules.bldr.cards import Card, Cards, in_order, parse_card
from bldr_desktop.rules.bldr.perks import perk_named

MAX_NOTATION_LENGTH = 1000


def _dearest_first(money: Iterable[Card]) -> Cards:
    return tuple(sorted(money, reverse=True))


@frozen
class Draw:
    def __str__(self) -> str:
        return "draw"


@frozen
class Exchange:
    cards: Cards = field(converter=in_order)

    def __str__(self) -> str:
        return " ".join(["exchange", *map(str, self.cards)])


@frozen
class Take:
    piece: int

    def __str__(self) -> str:
        return f"take {self.piece}"


@frozen
class Buy:
    piece: int
    money: Cards = field(converter=_dearest_first)

    def __str__(self) -> str:
        return " ".join(["buy", str(self.piece), *map(str, self.money)])


@frozen
class Rob:
    card: ClassVar[Card] = Card.ROBBER
    target: int

    def __str__(self) -> str:
        return f"rob {self.target}"


@frozen
class Wreck:
    card: ClassVar[Card] = Card.BALL
    target: int
    piece: int

    def __str__(self) -> str:
        return f"wreck {self.target} {self.piece}"


@frozen
class Block:
    def __str__(self) -> str:
        return "block"


@frozen
class Allow:
    def __str__(self) -> str:
        return "allow"


@frozen
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@frozen
class Use:
    """An active perk always takes one card of the hand. Some let the seat say which card it wants back."""

    perk: str
    card: Card
    wanted: Card | None = None

    def __str__(self) -> str:
        return f"use {self.perk} {self.card}" + ("" if self.wanted is None else f" {self.wanted}")


@frozen
class End:
    def __str__(self) -> str:
        return "end"


Attack: TypeAlias = Rob | Wreck
Move: TypeAlias = Draw | Exchange | Take | Buy | Rob | Wreck | Block | Allow | Discard | Use | End

_BARE: dict[str, Move] = {str(move): move for move in (Draw(), Block(), Allow(), End())}


def parse_move(text: str) -> Move:
    """Read a move. Letter case, spacing and the order of cards do not matter."""
    if not isinstance(text, str) or len(text) > MAX_NOTATION_LENGTH:
        raise ValueError(f"a move is text of at most {MAX_NOTATION_LENGTH} characters")
    return _parse(text)


@lru_cache(maxsize=2048)
def _parse(text: str) -> Move:
    match text.lower().split():
        case [word] if word in _BARE:
            return _BARE[word]
        case ["exchange", *cards] if cards:
            return Exchange(map(parse_card, cards))
        case ["take", piece]:
            return Take(_number(piece))
        case ["buy", piece, *money] if money:
            return Buy(_number(piece), map(parse_card, money))
        case ["rob", target]:
            return Rob(_number(target))
        case ["wreck", target, piece]:
            return Wreck(_number(target), _number(piece))
        case ["discard", card]:
            return Discard(parse_card(card))
        case ["use", perk, card]:
            return Use(perk_named(perk).id, parse_card(card))
        case ["use", perk, card, wanted]:
            return Use(perk_named(perk).id, parse_card(card), parse_card(wanted))
    raise ValueError(f"{text!r:.60} is not a move")


def _number(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise ValueError(f"{word!r:.40} is not a seat or piece number")
    return int(word)
