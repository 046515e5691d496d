"""The options of a game with fresh cards."""

from bldr_desktop.rules.block_rush.setup import FRESH
from bldr_desktop.rules.game import Json


def fresh_options(seed: int) -> Json:
    """This takes about a second."""
    from bldr_desktop.physics.fresh.deck import fresh_deck  # pymunk is slow to load

    return {"cards": [card.line() for card in fresh_deck(seed)], "deck": FRESH}
