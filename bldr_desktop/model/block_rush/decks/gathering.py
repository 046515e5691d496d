"""Puts cards into a deck under names that it does not have yet."""

from collections.abc import Iterable

from attrs import evolve

from bldr_desktop.model.block_rush.card_names import card_name
from bldr_desktop.rules.block_rush.cards import Card, name_for
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.rules.block_rush.structure import layout_of
from bldr_desktop.rules.fields import free_name


def free_title(wanted: str, cards: Iterable[Card]) -> str:
    return free_name(wanted, (card_name(card.name) for card in cards))


def gathered(deck: NamedDeck, cards: Iterable[Card]) -> NamedDeck:
    """The deck with those of the cards whose structures it lacks."""
    kept = list(deck.cards)
    layouts = {layout_of(card.slots) for card in kept}
    for card in cards:
        if layout_of(card.slots) not in layouts:
            clashes = any(other.name == card.name for other in kept)
            kept.append(
                evolve(card, name=name_for(free_title(card_name(card.name), kept))) if clashes else card
            )
    return evolve(deck, cards=tuple(kept)).checked()
