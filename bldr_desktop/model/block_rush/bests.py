"""Block Rush's personal bests: the time for each card in practice, and the points in a solo game."""

from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.deck import DECK
from bldr_desktop.rules.block_rush.setup import Setup, Variant


def card_key(card: Card) -> str:
    return f"block-rush/card/{card.name}"


def solo_key(setup: Setup) -> str | None:
    """Scores are kept apart by pace and by stack. `None` unless this is a solo game with all the cards."""
    if setup.players > 1 or len(setup.cards) != len(DECK):
        return None
    key = f"block-rush/solo/{setup.paces[0].value}"
    if setup.variant is Variant.NOVICE:
        return f"{key}/{'blue' if setup.beginners[0] else 'red'}"
    return key
