"""A deck that a player put together."""

from collections.abc import Container
from pathlib import Path
from typing import Self

from attrs import evolve, frozen

from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.flaws import CardError, Flaw
from bldr_desktop.rules.block_rush.setup import MAX_CARDS, OWN
from bldr_desktop.rules.block_rush.structure import check_distinct
from bldr_desktop.rules.fields import tidy_title
from bldr_desktop.rules.game import Json


@frozen
class NamedDeck:
    name: str
    cards: tuple[Card, ...] = ()
    path: Path | None = None
    """Where it is kept, if it is one of the player's own."""

    @property
    def id(self) -> str:
        """What its statistics go by, so that they follow it through a change of name."""
        return tidy_title(self.path.stem) if self.path else ""

    def options(self) -> Json:
        """For `Game.setup`. The cards repeat, since a player's deck may be too small to last a turn."""
        options = {
            "cards": [card.line() for card in self.cards],
            "deck": OWN + self.name,
            "repeat_cards": True,
        }
        return options | {"deck_id": self.id} if self.id else options

    def kept_as(self, name: str, path: Path | None) -> Self:
        return evolve(self, name=name, path=path)

    def with_card(self, card: Card, replacing: Card | None = None) -> Self:
        """Raises `CardError` if the deck has no room for it, or has its name or layout already."""
        cards = list(self.cards)
        if replacing in cards:
            cards[cards.index(replacing)] = card
        else:
            cards.append(card)
        return evolve(self, cards=tuple(cards)).checked()

    def without(self, cards: Container[Card]) -> Self:
        return evolve(self, cards=tuple(card for card in self.cards if card not in cards))

    def checked(self) -> Self:
        if len(self.cards) > MAX_CARDS:
            raise CardError(Flaw.DECK_FULL)
        check_distinct(self.cards)
        return self
