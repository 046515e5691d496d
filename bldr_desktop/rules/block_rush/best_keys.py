"""The keys of Block Rush's personal bests: each card's time in practice, and a solo game's points."""

from bldr_desktop.rules import chance
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.deck import classic_cards
from bldr_desktop.rules.block_rush.setup import FRESH, OWN, OWN_ID, PRINTED_ROUNDS, Setup, Variant
from bldr_desktop.rules.block_rush.structure import layout_of

_CLASSIC = frozenset(classic_cards())


def card_key(card: Card) -> str:
    """Any but a classic card goes by its layout: renaming it keeps its time, and rebuilding it does not."""
    if card in _CLASSIC:
        return f"block-rush/card/{card.name}"
    return f"block-rush/layout/{chance.mix(str(layout_of(card.slots)), card.grey):016x}"


def solo_key(setup: Setup) -> str | None:
    """Scores are kept apart by pace, rounds, stack and deck. `None` for several players or other times."""
    rules = setup.deck_key
    is_own = rules.startswith((OWN, OWN_ID))
    if setup.players > 1 or setup.has_handicaps or not (rules in ("", FRESH) or is_own):
        return None
    key = f"block-rush/solo/{setup.paces[0].value}"
    if setup.rounds != PRINTED_ROUNDS:
        key += f"/{setup.rounds}-rounds"
    if setup.variant is Variant.NOVICE:
        key += "/blue" if setup.beginners[0] else "/red"
    if is_own:
        return f"{key}/{chance.mix(*sorted(f'{card_key(card)} {card.points}' for card in setup.cards)):016x}"
    return f"{key}/{rules}" if rules else key
